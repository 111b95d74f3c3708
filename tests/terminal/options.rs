//! The flags of `parlor play`.

use crate::support::{Parlor, assert_says};

#[test]
fn an_option_that_does_not_fit_is_a_wrong_call() {
    let parlor = Parlor::new();
    for (args, cause) in [
        ("chess", "The games are"),
        (
            "rps --pairs 8",
            "--pairs is for Memory, not Rock Paper Scissors",
        ),
        ("rps --pause 1", "--pause is for Memory"),
        ("rps --pack family", "--pack is for What Are the Odds"),
        ("memory --dares x.txt", "--dares is for What Are the Odds"),
        ("memory --moves 44", "--moves is for Connect 4"),
        ("connect4 --first-to 2", "--first-to is for"),
        ("connect4 --moves 4444444", "Move 7 cannot be played"),
        ("connect4 --moves 1212121", "Move 7 ends the game"),
        ("connect4 --placement sideways", "cell, strict or column"),
        ("connect4 --vs sharp", "beginner, easy"),
        ("connect4 --vs easy --players 2", "for 2 players"),
        ("connect4 --vs easy --vs hard", "for 2 players"),
        ("memory --pairs 1", "from 2 to 26"),
        ("memory --pairs 27", "from 2 to 26"),
        ("memory --deal thirds", "halves or mixed"),
        ("memory --pause NaN", "0 to 60 seconds"),
        ("memory --players 4 --vs sharp", "1 to 4 players"),
        ("over-under --players 61", "1 to 60 players"),
        ("over-under --seven-pays 0", "from 1 to 100"),
        ("over-under --players 0", "--players"),
        ("over-under --rolls 5", "--rolls is for several people"),
        ("over-under --vs computer", "no computer opponents"),
        ("rps --first-to 0", "from 1 to"),
        ("rps --players 1 --name A --name B", "2 names"),
        (
            &format!("rps --name {}", "a".repeat(41)),
            "up to 40 characters",
        ),
        ("odds --players 61", "1 to 60 players"),
        ("odds --rebound", "--rebound is for several people"),
        ("odds --cap 0", "from 1 to"),
        ("odds --column 2", "--dares"),
    ] {
        let output = parlor.output(&format!("play {args}"), "");
        assert_eq!(output.status.code(), Some(2), "{args}");
        assert!(output.stdout.is_empty(), "{args}");
        assert_says(&String::from_utf8_lossy(&output.stderr), cause);
    }
}

#[test]
fn the_last_name_is_remembered() {
    let parlor = Parlor::new();
    assert_says(&parlor.pipe("play rps --players 2", ""), "Player 1, your");
    parlor.pipe("play odds --name Ada", "");
    assert_says(
        &parlor.pipe("play rps --players 2", ""),
        "Ada 0, Player 2 has 0",
    );
}

#[test]
fn one_person_at_connect4_gets_the_usual_computer() {
    for args in ["--players 1", "--vs computer"] {
        let said = Parlor::new().pipe(&format!("play connect4 {args}"), "1\n1\n\n");
        assert_says(&said, "The computer (black), on medium");
    }
}

fn dares_drawn(parlor: &Parlor, args: &str, input: &str) -> Vec<String> {
    let said = parlor.pipe(&format!("play odds {args}"), input);
    let dares = said.lines().filter_map(|line| line.strip_prefix("Dare: "));
    let mut dares: Vec<String> = dares.map(String::from).collect();
    dares.sort();
    dares
}

#[test]
fn files_and_packs_make_one_deck_with_each_dare_once() {
    let parlor = Parlor::new();
    parlor.write("list.txt", "Bow to a chair.\nHum a tune.\n");
    parlor.write(
        "sheet.csv",
        "English,French\nHum a tune.,Fredonne un air.\nWave.,Salue.\n",
    );
    parlor.write("own.txt", "Wink twice.\n");
    assert!(parlor.output("dares add own.txt", "").status.success());
    let args = "--dares list.txt --dares sheet.csv --column English --pack own";
    let dares = dares_drawn(&parlor, args, &"pass\n".repeat(3));
    assert_eq!(
        dares,
        ["Bow to a chair.", "Hum a tune.", "Wave.", "Wink twice."]
    );
}

#[test]
fn a_long_dare_is_one_line_in_a_pipe() {
    let parlor = Parlor::new();
    let dare = "Hop once. ".repeat(20) + "Then bow.";
    parlor.write("long.txt", &dare);
    assert_eq!(dares_drawn(&parlor, "--dares long.txt", ""), [dare]);
}

#[test]
fn a_hidden_dare_stays_out_of_later_games() {
    let parlor = Parlor::new();
    parlor.write("two.txt", "Bow to a chair.\nHum a tune.\n");
    let hidden = dares_drawn(&parlor, "--dares two.txt", "").remove(0);
    parlor.pipe("play odds --dares two.txt", "hide\n");
    let later = dares_drawn(&parlor, "--dares two.txt", "pass\npass\n");
    assert!(later.len() == 3 && !later.contains(&hidden), "{later:?}");
}

#[test]
fn hiding_the_last_dare_ends_the_game_and_none_comes_back_on_resume() {
    let parlor = Parlor::new();
    parlor.write("two.txt", "Bow to a chair.\nHum a tune.\n");
    parlor.pipe("play odds --dares two.txt", "pass\n");
    let shown = parlor.pipe("play odds --dares two.txt", "hide\nhide\n");
    assert_says(&shown, "No other dare is left");
    assert_eq!(shown.matches("Dare: ").count(), 2);

    let resumed = parlor.pipe("resume", "pass\npass\n");
    let (_, later) = resumed.split_once("What are the odds").unwrap();
    assert_says(later, "All of these dares have been hidden.");
    assert!(!later.contains("Dare: "), "{later}");
}

#[test]
fn an_example_of_odds_keeps_to_the_cap() {
    let shown = Parlor::new().pipe("play odds --cap 5", "6\n");
    assert_says(&shown, "like 5 or 1 in 5");
    assert!(!shown.contains("1 in 10"), "{shown}");
}

#[test]
fn dares_that_cannot_be_had_are_named() {
    let parlor = Parlor::new();
    parlor.write("empty.txt", "");
    for (args, cause) in [
        ("--dares gone.txt", "gone.txt"),
        ("--dares empty.txt", "empty.txt"),
        ("--pack pirates", "no pack called \"pirates\""),
    ] {
        let output = parlor.output(&format!("play odds {args}"), "");
        assert_eq!(output.status.code(), Some(1));
        assert_says(&String::from_utf8_lossy(&output.stderr), cause);
    }
}

#[test]
fn players_with_one_name_are_told_apart() {
    let parlor = Parlor::new();
    let twins = parlor.pipe("play rps --name Ada --name ada", "1\n2\n0\n");
    assert_says(&twins, "ada 2 wins the round");
    let by_color = parlor.pipe("play connect4", "1\n1\nBlack\n\nresign\n");
    assert_says(&by_color, "Black 2 wins");

    let long = "é".repeat(40);
    let crowd = format!("play over-under --name {long} --name {long} --name {long}");
    assert_says(
        &parlor.pipe(&crowd, "1\n1\nlook\n"),
        &format!("{} 3", "é".repeat(38)),
    );
}

#[test]
fn the_menu_takes_an_opponent_after_the_game() {
    for choice in [
        "1 hard",
        "connect4  HARD",
        "Connect 4 hard",
        "3 hard\n1 sharp\n１ hard",
    ] {
        let said = Parlor::new().pipe("play", format!("{choice}\n1\n1\n\n"));
        assert_says(&said, "The computer (black), on hard");
    }
    let said = Parlor::new().pipe("play", "Connect 4\n1\n1\n\n");
    assert_says(&said, "What is the other player's name?");
}
