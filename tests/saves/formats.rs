//! Files written by version 1, which every later version must open. Never regenerate them.

use std::fs;

use super::{Folder, GAMES, assert_has, fixture};

fn version_1() -> Folder {
    let folder = Folder::new();
    fs::write(folder.database(), fs::read(fixture("v1.db")).unwrap()).unwrap();
    folder
}

fn record(game: &str) -> String {
    fs::read_to_string(fixture(&format!("{game}.txt"))).unwrap()
}

/// The ID of the one finished, or unfinished, game of a kind.
fn id_of(folder: &Folder, game: &str, over: bool) -> String {
    let history = folder.json("history");
    let mut games = history.as_array().unwrap().iter();
    let found = games.find(|it| it["game"] == game && it["over"] == over);
    found.unwrap()["id"].as_str().unwrap().into()
}

#[test]
fn the_records_of_version_1_replay_to_their_endings() {
    let endings = [
        "Ada won after 19 moves.",
        "26 pairs in 42 guesses.",
        "Ada won after 4 rolls.",
        "Ada won 3 to 2.",
        "Took on 1 of 3 dares.",
    ];
    for (game, ending) in GAMES.into_iter().zip(endings) {
        let shown = Folder::new().output(&["replay", "-"], record(game));
        assert_eq!(shown.lines().last(), Some(ending));
    }
}

#[test]
fn a_record_saved_again_by_notepad_loads_the_same() {
    for game in GAMES {
        let folder = Folder::new();
        let record = record(game);
        let saved = format!("\u{feff}{}", record.replace('\n', "\r\n"));
        let utf16 = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let ansi = encoding_rs::WINDOWS_1252.encode(&saved[3..]).0.into_owned();
        for bytes in [utf16, ansi, saved.into_bytes()] {
            folder.output(&["import", "-"], bytes);
        }
        let ids = folder.ids();
        assert_eq!((ids.len(), folder.export(&ids[0])), (1, record));
    }
}

#[test]
fn the_database_of_version_1_holds_those_records_and_its_dares() {
    let folder = version_1();
    assert_eq!(folder.ids().len(), 10);
    for game in GAMES {
        assert_eq!(folder.export(&id_of(&folder, game, true)), record(game));
    }
    assert_has(&folder.output(&["dares", "list"], ""), "picnic");
}

#[test]
fn its_unfinished_games_go_on() {
    let folder = version_1();
    let answers = ["4\n", "1 1\n1 2\n", "1\nH\n", "1\n", "1\n1\n1\n"];
    for (game, answers) in GAMES.into_iter().zip(answers) {
        let id = id_of(&folder, game, false);
        let before = folder.export(&id);
        folder.run(&["resume", &id], answers).success().stderr("");
        let after = folder.export(&id);
        assert!(after.len() > before.len() && after.starts_with(&before));
    }
}

#[test]
fn its_hidden_dare_stays_hidden() {
    let shown = version_1().output(&["play", "odds", "--pack", "picnic"], "1\n1\n1\n".repeat(6));
    assert_has(&shown, "Dare: Thank the sandwiches");
    assert!(!shown.contains("Dare: Interview an ant"));
}

#[test]
fn its_statistics_are_the_same_from_its_tallies_and_from_its_logs() {
    let kept = version_1();
    let imported = Folder::new();
    for id in kept.ids() {
        imported.output(&["import", "-"], kept.export(&id));
    }
    assert_eq!(kept.json("stats"), imported.json("stats"));
    assert_eq!(kept.json("stats")["finished"], 5);
}
