//! Files that cannot be used, disks that fill, and programs that meet in one database.

use std::fs;

use rusqlite::Connection;

use super::{Folder, assert_has, fixture, stderr, stdout};

fn good_database() -> Vec<u8> {
    fs::read(fixture("v1.db")).unwrap()
}

fn with_database(bytes: &[u8]) -> Folder {
    let folder = Folder::new();
    fs::write(folder.database(), bytes).unwrap();
    folder
}

fn after_sql(bytes: &[u8], statements: &str) -> Vec<u8> {
    let folder = with_database(bytes);
    let run = Connection::open(folder.database()).unwrap();
    run.execute_batch(statements).unwrap();
    drop(run);
    fs::read(folder.database()).unwrap()
}

/// The good database with the first page of one table or index overwritten.
fn with_spoilt(name: &str) -> Vec<u8> {
    let mut bytes = good_database();
    let folder = with_database(&bytes);
    let select = "SELECT rootpage FROM sqlite_schema WHERE name = ?1";
    let page: u32 = Connection::open(folder.database())
        .and_then(|database| database.query_row(select, [name], |row| row.get(0)))
        .unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0xAA);
    bytes
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_kept_and_people_still_play() {
    let good = good_database();
    for (bytes, fault) in [
        (Vec::new(), "is empty"),
        (good[..1].to_vec(), "is damaged"),
        (good[..100].to_vec(), "is damaged"),
        (good[..good.len() / 2].to_vec(), "is damaged"),
        (good[..good.len() - 100].to_vec(), "is damaged"),
        (vec![0; good.len()], "is damaged"),
        ("Dear diary,\n".repeat(500).into(), "is damaged"),
        (with_spoilt("entries"), "is damaged"),
        (after_sql(&good, "DROP TABLE entries"), "is damaged"),
        (
            after_sql(&[], "CREATE TABLE cats (name)"),
            "is not Parlor's",
        ),
        (
            after_sql(&good, "PRAGMA user_version = 99"),
            "is from a newer",
        ),
    ] {
        let folder = with_database(&bytes);
        let warning = format!("{} {fault}", folder.database().display());
        let played = folder.run(&["play", "rps"], "1\n2\n0\n").success();
        assert_has(&stderr(&played), &warning);
        assert_eq!(stdout(&played).matches("The computer threw").count(), 2);
        assert_has(&folder.refusal(&["import", "-"], "4453"), &warning);
        assert_has(&stderr(&folder.run(&["history"], "")), &warning);
        assert!(fs::read(folder.database()).unwrap() == bytes, "{fault}");

        fs::rename(folder.database(), folder.0.path().join("kept.db")).unwrap();
        folder.run(&["play", "rps"], "1\n").success().stderr("");
        assert_eq!(folder.ids().len(), 1);
    }
}

#[test]
fn games_can_be_got_out_of_a_partly_damaged_file() {
    let good = good_database();
    let damaged = with_spoilt("packs");
    let whole = with_database(&good);
    let folder = with_database(&damaged);
    assert_eq!(folder.ids(), whole.ids());
    let id = &folder.ids()[0];
    assert_eq!(folder.export(id), whole.export(id));
    assert!(fs::read(folder.database()).unwrap() == damaged);
}

#[test]
fn the_log_of_a_database_that_was_moved_away_is_kept_apart() {
    let folder = Folder::new();
    let mut game = folder.start(&["play", "rps"]);
    game.answer("1\n");
    game.read_until("The computer threw");
    drop(game);
    let log = fs::read(folder.0.path().join("parlor.db-wal")).unwrap();
    fs::remove_file(folder.database()).unwrap();

    assert_eq!(folder.ids(), [""; 0]);
    let mut files = fs::read_dir(folder.0.path()).unwrap();
    assert!(files.any(|file| fs::read(file.unwrap().path()).unwrap() == log));
}

#[test]
fn a_folder_that_cannot_be_made_is_named_and_play_is_unsaved() {
    let folder = with_database(b"a file, where a folder is needed");
    let inside = folder.database().join("games");
    let inside = inside.to_str().unwrap();
    let played = folder.run(&["play", "rps", "--data-dir", inside], "1\n");
    assert_has(&stdout(&played), "The computer threw");
    assert_has(&stderr(&played), inside);
    assert_has(&stderr(&played.success()), "will not be saved");
}

#[cfg(unix)]
#[test]
fn when_the_file_cannot_grow_moves_are_refused_and_the_rest_are_kept() {
    let folder = Folder::new();
    folder.output(&["play", "rps"], "1\n");
    let limited = r#"trap "" XFSZ; ulimit -f 256; exec "$0" resume"#;
    let played = assert_cmd::Command::new("sh")
        .args(["-c", limited, env!("CARGO_BIN_EXE_parlor")])
        .env("PARLOR_DATA_DIR", folder.0.path())
        .write_stdin("1\n".repeat(100))
        .assert();
    let said = stdout(&played) + &stderr(&played);
    assert_has(&said, "nothing was changed: the disk is full");
    let shown = said.matches("The computer threw").count();
    let record = folder.export(&folder.ids()[0]);
    assert!((1..100).contains(&shown));
    assert_eq!(record.matches("2 throw").count(), 1 + shown);
    assert_has(&folder.output(&["resume"], "1\n"), "The computer threw");
}

#[test]
fn programs_that_start_together_all_save() {
    for _ in 0..3 {
        let folder = Folder::new();
        std::thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| {
                    let played = folder.run(&["play", "rps"], "1\n2\n3\n0\n");
                    played.success().stderr("");
                });
            }
        });
        let stats = folder.json("stats");
        assert_eq!(stats["finished"], 6);
        assert_eq!(stats["players"][0]["throws"]["paper"], 6);
    }
}

#[test]
fn of_two_programs_in_one_game_the_later_is_told_that_it_has_moved_on() {
    let folder = Folder::new();
    let mut first = folder.start(&["play", "rps"]);
    first.answer("rock\n");
    first.read_until("The computer threw");
    folder.output(&["resume"], "paper\n");
    first.answer("scissors\nrock\n");
    assert_has(&first.read_until("You threw rock"), "has moved on");

    let record = folder.export(&folder.ids()[0]);
    let own = record.lines().filter_map(|it| it.strip_prefix("1 throw "));
    assert_eq!(own.collect::<Vec<_>>(), ["rock", "paper", "rock"]);
}

#[test]
fn one_bad_game_does_not_hide_the_others() {
    let spoil = "UPDATE games SET setup = 'nonsense', tally = NULL WHERE number = 1";
    let folder = with_database(&after_sql(&good_database(), spoil));
    let ids = folder.ids();
    assert_eq!(ids, with_database(&good_database()).ids());
    let bad = ids.last().unwrap();
    assert_has(&folder.output(&["history"], ""), "Damaged");
    assert_has(&folder.refusal(&["export", bad], ""), "damaged");
    assert_eq!(folder.json("stats")["damaged"], 1);
    folder.output(&["delete", bad], "");
    assert_eq!(folder.ids(), ids[..ids.len() - 1]);
}

#[cfg(unix)]
#[test]
fn escape_codes_in_a_folders_name_are_shown_as_text() {
    let folder = Folder::new();
    let odd = folder.0.path().join("a\u{1b}[2J\u{9b}\u{202e}b");
    fs::create_dir(&odd).unwrap();
    fs::write(odd.join("parlor.db"), "").unwrap();
    for command in [["play", "rps"], ["history", "--json"]] {
        let said = stderr(&folder.run(
            &[&command[..], &["--data-dir", odd.to_str().unwrap()]].concat(),
            "",
        ));
        assert_has(&said, r"a\u{1b}[2J\u{9b}\u{202e}b");
        assert!(said.is_ascii() && !said.contains('\u{1b}'), "{said:?}");
    }
}

#[test]
fn after_the_clock_is_set_back_resume_opens_the_game_last_played() {
    let folder = Folder::new();
    folder.output(&["play", "rps"], "1\n");
    let ahead = "UPDATE games SET started = started + 86400000, updated = updated + 86400000, played = played + 86400000";
    Connection::open(folder.database())
        .unwrap()
        .execute(ahead, [])
        .unwrap();
    folder.output(&["play", "over-under"], "1\n1\n5\nH\n");
    assert_has(&folder.output(&["resume"], ""), "dollars");
}
