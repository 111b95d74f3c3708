//! Leaving, resuming, and a store that changes or fails under a game.

use crate::support::{Parlor, TO_THE_BOARD, assert_says};

#[test]
fn a_game_left_before_its_first_move_leaves_no_trace() {
    let parlor = Parlor::new();
    for (game, input) in [
        ("connect4 --vs beginner", "1\n2\n\n"),
        ("memory", "1\n"),
        ("over-under", "1\n1\n0\n"),
        ("rps", "0\n"),
        ("odds", "quit\n"),
    ] {
        assert!(
            !parlor
                .pipe(&format!("play {game}"), input)
                .contains("saved")
        );
    }
    assert_eq!(parlor.history(), []);
    let output = parlor.output("resume", "");
    assert_eq!(output.status.code(), Some(1));
    assert_says(
        &String::from_utf8_lossy(&output.stderr),
        "no unfinished game",
    );
}

#[test]
fn a_zero_ends_the_game_for_good() {
    for (game, input) in [
        ("over-under", "1\n1\n5\nh\n0\n"),
        ("over-under", "1\n1\n5\nh\n1\n0\n"),
        ("rps", "1\n0\n"),
        ("odds", "5\n5\n0\n"),
    ] {
        let parlor = Parlor::new();
        assert_says(&parlor.pipe(&format!("play {game}"), input), "Goodbye");
        let (id, over) = parlor.history().remove(0);
        assert!(over, "{game}");
        let output = parlor.output(&format!("resume {id}"), "");
        assert_says(&String::from_utf8_lossy(&output.stderr), "is over");
    }
}

#[test]
fn resume_takes_the_latest_game_or_the_start_of_an_id() {
    let parlor = Parlor::new();
    parlor.pipe("play rps", "1\n");
    parlor.pipe("play odds", "5\n");
    assert_says(&parlor.pipe("resume", ""), "What Are the Odds");
    let first = &parlor.history()[1].0;
    assert_says(
        &parlor.pipe(&format!("resume {}", &first[..6]), ""),
        "Score: you ",
    );
    assert_eq!(parlor.output("resume nothing", "").status.code(), Some(1));
}

/// Seats and phases that a page can leave a game in, and a terminal would not.
#[test]
fn a_game_from_elsewhere_carries_on_from_any_point() {
    let two = "seat 1 person Ada\nseat 2 person Ben\n";
    for (game, seats, log, input, shown, then) in [
        (
            "connect4",
            two,
            "1 drop 4\n2 drop 4\n1 undo",
            "1",
            "(O)",
            "Ada took back 2 chips",
        ),
        (
            "connect4",
            two,
            "1 drop 4\n2 computer easy Robo",
            "",
            "(X)",
            "Robo dropped",
        ),
        (
            "rps",
            two,
            "2 throw rock",
            "p",
            "Ben has thrown",
            "Ada wins the round",
        ),
        (
            "rps",
            "seat 1 computer random The computer\nseat 2 person Ada\n",
            "2 throw rock",
            "",
            "Score: you 0, computer 0",
            "You threw rock. The computer threw",
        ),
        (
            "over-under",
            two,
            "2 bet 30 low",
            "skip",
            "with 30 on low",
            "The dice show",
        ),
        (
            "odds",
            two,
            "* dare Bow.\n1 odds 4\n2 pick 3",
            "3",
            "Dare: Bow.\nThe odds are 1 in 4.",
            "Ada must do the dare",
        ),
        (
            "memory\npairs 2",
            two,
            "* deal AH KS AH KS\n1 flip 1 1",
            "2 1",
            "A♥",
            "Ada found a match",
        ),
    ] {
        let parlor = Parlor::new();
        parlor.write(
            "game.txt",
            &format!("Parlor record 1\ngame {game}\n{seats}\n{log}\n"),
        );
        let import = parlor.output("import game.txt", "");
        assert!(import.status.success(), "{import:?}");
        let said = parlor.pipe("resume", format!("{input}\n"));
        assert_says(&said, then);
        assert_says(said.split_once(then).unwrap().0, shown);
    }
}

#[test]
fn a_move_made_elsewhere_is_shown_and_the_late_one_dropped() {
    let parlor = Parlor::new();
    let mut game = parlor.start("play connect4 --plain");
    game.answers(TO_THE_BOARD);
    game.answer("4");

    parlor.pipe("resume", "1\n");
    let said = game.answer("7");
    assert_says(&said, "moved on");
    assert_says(&said, "Column 1, from the bottom: black.");
    assert_says(&said, "Column 7 is empty.");
    assert_eq!(game.question(), "Red, which column?");

    parlor.pipe("resume", "resign\n");
    assert_says(&game.answer("look"), "The game is over. Red resigned.");
    game.finish();
}

#[test]
fn a_move_that_cannot_be_saved_is_refused_and_can_be_made_later() {
    let parlor = Parlor::new();
    let mut game = parlor.start("play over-under");
    game.answers(&["1", "1", "40", "h", "1"]);

    let database = rusqlite::Connection::open(parlor.folder().join("parlor.db")).unwrap();
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'no'); END";
    database.execute_batch(fail).unwrap();
    let said = game.answers(&["10", "h"]);
    assert_says(&said, "nothing was changed");
    assert!(!said.contains("dice"), "{said}");
    assert_eq!(game.question(), "How much do you bet? (0 to 60)");

    database.execute_batch("DROP TRIGGER fail").unwrap();
    assert_says(&game.answers(&["10", "h"]), "The dice show");
}

#[test]
fn a_damaged_database_is_named_and_the_game_is_not_called_saved() {
    let parlor = Parlor::new();
    parlor.write("parlor.db", &"not a database ".repeat(100));
    let output = parlor.output("play rps", "1\n");
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && !output.stderr.is_empty());
    assert_says(&said, "The computer threw");
    assert_eq!(
        said.contains("saved"),
        parlor.output("resume", "").status.success()
    );
}
