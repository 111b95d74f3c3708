//! Whole dialogues, as a player would read them. Answers are the lines that start with `>`.

use insta::assert_snapshot;
use unicode_width::UnicodeWidthStr;

use crate::support::{Parlor, assert_says};

/// `answers` are separated by `|`. The dares are the test's own, so the packs can change freely.
fn transcript(args: &str, answers: &str) -> String {
    let parlor = Parlor::new();
    parlor.write(
        "dares.txt",
        "Hum a tune.\nBow to a chair.\nWave at a wall.\n",
    );
    let mut dialogue = parlor.start(args);
    dialogue.answers(&answers.split('|').collect::<Vec<_>>());
    let transcript = dialogue.finish();
    for line in transcript.lines().skip(1) {
        assert!(line.width() <= 80 && !line.contains('\x1b'), "{line:?}");
        assert!(line.is_ascii() || !args.contains("--plain"), "{line:?}");
    }
    let lines: Vec<&str> = transcript.lines().map(str::trim_end).collect();
    lines.join("\n")
}

#[test]
fn menu() {
    assert_snapshot!(transcript("play", "6|over-under|1|0"));
}

#[test]
fn connect4() {
    let answers = "yes|1|2|Ada|山田太郎|help|6 1|1 4";
    assert_snapshot!(transcript("play connect4 --moves 112233", answers));
}

#[test]
fn connect4_plain_with_take_backs() {
    let answers = "1|1||Ben|undo|5 4|6 4|undo|0|4|undo|1|3|look|resign";
    assert_snapshot!(transcript(
        "play connect4 --plain --placement strict",
        answers
    ));
}

#[test]
fn connect4_declined() {
    assert_snapshot!(transcript("play connect4", "0"));
}

#[test]
fn memory() {
    assert_snapshot!(transcript(
        "play memory --pairs 2",
        "0||1 1|1 2|1 1|2 2|2 2|1 2|2 1"
    ));
}

#[test]
fn memory_plain_for_two() {
    let args = "play memory --pairs 2 --plain --name Ada --name Ben";
    assert_snapshot!(transcript(args, "1|1 1|look|1 2|1 1|2 2|1 2|2 1"));
}

#[test]
fn memory_full_table() {
    assert_snapshot!(transcript("play memory --deal mixed", "1|4 13|quit"));
}

#[test]
fn over_under() {
    let answers = "0|1|$20|h|1|10|SEVEN|1|5|low|0";
    assert_snapshot!(transcript("play over-under", answers));
}

#[test]
fn over_under_ruin() {
    assert_snapshot!(transcript("play over-under --plain", "1|1|100|h"));
}

#[test]
fn over_under_for_several() {
    let args = "play over-under --plain --name Ada --name Ben --rolls 3";
    let answers =
        "1|1|join ada|join Cy|10|h|skip|20|l|1|leave Zed|leave ben|5|s|look|0|1|join Ben|1|h|1|l";
    assert_snapshot!(transcript(args, answers));
}

#[test]
fn rps() {
    assert_snapshot!(transcript("play rps", "1|P|scissors|0"));
}

#[test]
fn rps_plain_for_two() {
    let answers = "r|s|p|p|r|p|look|1|look|3|2|1";
    assert_snapshot!(transcript("play rps --players 2 --plain", answers));
}

#[test]
fn odds() {
    let answers = "1/1|1|1|pass|1 in 1,000|7|0";
    assert_snapshot!(transcript("play odds --dares dares.txt", answers));
}

#[test]
fn odds_for_several() {
    let args = "play odds --dares dares.txt --players 3 --cap 20 --rebound";
    let answers = "21|2|1|pass|2|1|pass|join Dee|skip|3|3|leave|3|1|look|leave Zed|leave dee|leave";
    assert_snapshot!(transcript(args, answers));
}

// What a computer chooses is its own business, so these look only for the dialogue around it.

#[test]
fn against_the_computer_one_name_is_asked_and_undo_takes_back_both_moves() {
    let parlor = Parlor::new();
    let mut game = parlor.start("play connect4 --vs beginner --plain");
    assert_says(
        &game.answers(&["1", "2", "Ada"]),
        "The computer dropped a red chip",
    );
    let before = game.answer("look");
    assert_says(&game.answer("4"), "The computer dropped a red chip");
    assert_says(&game.answer("undo"), "You took back 2 chips.");
    assert_eq!(game.answer("look"), before);
}

#[test]
fn a_hint_names_its_column_and_goes_on_the_record() {
    let parlor = Parlor::new();
    let mut game = parlor.start("play connect4 --moves 67247255621426311721563156153562737334");
    let hint = game.answers(&["1", "1", "", "", "hint"]);
    assert!(
        hint.starts_with("Hint: ") && hint.to_lowercase().contains("column "),
        "{hint}"
    );
    game.answer("resign");
    let record = parlor.pipe(&format!("export {}", parlor.history()[0].0), "");
    assert_says(&record, "1 hint");
}

#[test]
fn memory_is_played_to_its_end_against_three_computers() {
    let picks = "1 1\n1 2\n1 3\n2 1\n2 2\n2 3\n2 2\n".repeat(30);
    let args = "play memory --pairs 3 --vs perfect --vs computer --vs forgetful --plain";
    let said = Parlor::new().pipe(args, format!("1\n{picks}"));
    assert_says(&said, "Computer 1 is picking.");
    assert_eq!(said.matches("found a match").count(), 3);
    assert!(!said.contains("Goodbye"), "{said}");
}

#[test]
fn a_habit_is_told_after_the_final_score() {
    let said = Parlor::new().pipe("play rps --plain", "r\n".repeat(30));
    let (_, afterward) = said.split_once("Final score").unwrap();
    assert_says(afterward, "rock");
}

#[test]
fn a_seed_repeats_every_game_and_another_seed_does_not() {
    for (game, answers) in [
        ("connect4 --vs beginner", "1\n2\n\n1\n7\n2\n6\n"),
        ("memory --vs sharp", "1\n1 1\n1 2\n"),
        ("over-under", "1\n1\n1\nh\n1\n1\nl\n"),
        ("rps", "1\n2\n3\n1\n2\n3\n"),
        ("odds", "1000\n1\n1\n"),
    ] {
        let parlor = Parlor::new();
        let play = |seed| parlor.pipe(&format!("play {game} --seed {seed}"), answers);
        let first = play(5);
        assert_eq!(play(5), first);
        assert!((6..10).any(|seed| play(seed) != first), "{game}");
    }
}
