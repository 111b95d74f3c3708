//! Killing the program never loses or changes what it has shown.

use std::io::Read;
use std::thread::sleep;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::{Connection, OpenFlags};

use super::{Folder, assert_has};

const KILLS: usize = 240;
/// A fresh folder now and then puts some kills in the making of the database.
const KILLS_A_FOLDER: usize = 8;

/// A game that can be played without end, and how to find the same results on screen and in its
/// record.
struct Script {
    game: &'static str,
    opening: &'static str,
    round: &'static str,
    on_screen: &'static str,
    in_record: &'static str,
    /// Whether a resumed game takes the same answers and shows no old result.
    resumes: bool,
}

const SCRIPTS: [Script; 4] = [
    Script {
        game: "rps",
        opening: "",
        round: "1\n3\n",
        on_screen: "The computer threw ",
        in_record: "2 throw ",
        resumes: true,
    },
    Script {
        game: "over-under",
        opening: "1\n1\n",
        round: "1\nH\n1\n",
        on_screen: "The dice show ",
        in_record: "* roll ",
        resumes: false,
    },
    Script {
        game: "memory",
        opening: "1\n",
        round: "1 1\n1 2\n2 3\n2 13\n",
        on_screen: "Row ",
        in_record: "1 flip ",
        resumes: false,
    },
    Script {
        game: "odds",
        opening: "",
        round: "1000\n7\n1\n",
        on_screen: "The computer picked ",
        in_record: "* number ",
        resumes: false,
    },
];

/// The numbers or the throw after each `marker`, in whole lines.
fn results(text: &str, marker: &str) -> Vec<String> {
    let result = |line: &str| {
        let (_, rest) = line.strip_suffix('\n')?.split_once(marker)?;
        let clause = rest.split(['.', ':']).next()?.split(", for").next()?;
        let words = clause.split([' ', ',']);
        let words = words.filter(|word| !["", "and", "column"].contains(word));
        Some(words.collect::<Vec<_>>().join(" "))
    };
    text.split_inclusive('\n').filter_map(result).collect()
}

/// Plays until a random moment, and gives all that had been shown by then.
fn play_and_kill(folder: &Folder, script: &Script, resume: bool, rng: &mut ChaCha8Rng) -> String {
    let mut game = if resume {
        folder.start(&["resume", "--plain"])
    } else {
        folder.start(&["play", script.game, "--plain"])
    };
    game.answer(&format!("{}{}", script.opening, script.round.repeat(90)));
    let mut shown = String::new();
    if rng.random_ratio(1, 4) {
        sleep(Duration::from_micros(rng.random_range(0..20_000)));
    } else {
        for _ in 0..rng.random_range(1..6) {
            shown += &game.read_until(script.on_screen);
        }
        sleep(Duration::from_micros(rng.random_range(0..3_000)));
    }
    assert_eq!(game.child.try_wait().unwrap(), None, "it left by itself");
    // On Unix this is SIGKILL.
    game.child.kill().unwrap();
    game.child.wait().unwrap();
    let mut rest = Vec::new();
    game.output.read_to_end(&mut rest).unwrap();
    shown + &String::from_utf8_lossy(&rest)
}

fn check_integrity(folder: &Folder) {
    let database = Connection::open_with_flags(folder.database(), OpenFlags::SQLITE_OPEN_READ_ONLY);
    let verdict = database
        .unwrap()
        .query_row("PRAGMA integrity_check", [], |row| row.get(0));
    assert_eq!(verdict, Ok("ok".to_owned()));
}

#[test]
fn kills_at_random_moments_lose_nothing_that_was_shown() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut kills_in_play = 0;
    for script in SCRIPTS.iter().cycle().take(KILLS / KILLS_A_FOLDER) {
        let folder = Folder::new();
        // How many games there are, and the results in the latest.
        let mut games = 0;
        let mut saved = Vec::new();
        for _ in 0..KILLS_A_FOLDER {
            let resume = script.resumes && games > 0;
            let shown = results(
                &play_and_kill(&folder, script, resume, rng),
                script.on_screen,
            );
            kills_in_play += usize::from(!shown.is_empty());

            // The program is the first to open what the kill left, and must find nothing amiss.
            let ids = folder.ids();
            check_integrity(&folder);
            if !resume && ids.len() == games {
                assert_eq!(shown, [""; 0], "a game was shown and not saved");
                continue;
            }
            let expected = if resume {
                [saved, shown].concat()
            } else {
                shown
            };
            games = ids.len();
            saved = results(&folder.export(&ids[0]), script.in_record);
            assert!(saved.starts_with(&expected), "{saved:?} {expected:?}");
        }
    }
    assert!(kills_in_play > KILLS / 2, "{kills_in_play}");
}

#[test]
fn a_lost_bet_stays_lost() {
    for seed in 1.. {
        let folder = Folder::new();
        let mut game = folder.start(&["play", "over-under", "--seed", &seed.to_string()]);
        game.answer("1\n1\n40\nS\n");
        let shown = game.read_until("The dice show");
        drop(game);
        if !shown.contains("sum of 7") {
            return assert_has(&folder.output(&["resume"], ""), "You have 60 dollars");
        }
    }
}

#[test]
fn resuming_does_not_roll_again() {
    let folder = Folder::new();
    folder.output(&["play", "over-under"], "1\n1\n1\nH\n");
    let copy = Folder::new();
    std::fs::copy(folder.database(), copy.database()).unwrap();
    let [first, second] = [folder, copy].map(|folder| {
        let shown = folder.output(&["resume"], "1\nH\n1\n".repeat(10));
        results(&shown, "The dice show ")
    });
    assert!(first.len() >= 10);
    assert_eq!(first, second);
}
