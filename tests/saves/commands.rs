//! `history`, `export`, `replay`, `import`, `delete` and `stats`.

use serde_json::json;

use super::{Folder, assert_has, fixture};

#[test]
fn a_new_folder_has_an_empty_history() {
    let folder = Folder::new();
    assert_eq!(folder.json("history"), json!([]));
    assert_eq!(folder.json("stats")["players"], json!([]));
    assert_has(&folder.output(&["history"], ""), "No saved games");
    assert_has(&folder.refusal(&["export", "abc"], ""), "no saved game");
}

#[test]
fn the_history_is_newest_first_and_leaves_out_games_that_were_not_begun() {
    let folder = Folder::new();
    folder.output(&["play", "rps", "--name", "Ada"], "1\n0\n");
    folder.output(&["play", "memory"], "1\n1 1\n");
    folder.output(&["play", "odds"], "quit\n");
    folder.output(&["play", "rps"], "0\n");
    let history = folder.json("history");
    let games = history.as_array().unwrap().iter();
    let games: Vec<_> = games.map(|it| json!([it["game"], it["over"]])).collect();
    assert_eq!(games, [json!(["memory", false]), json!(["rps", true])]);
    assert_eq!(history[1]["players"], json!(["Ada", "Computer (random)"]));

    for filter in [["--game", "memory"], ["--limit", "1"]] {
        let listed = folder.output(&["history", filter[0], filter[1]], "");
        assert_has(&listed, "Unfinished after 0 guesses");
        assert_eq!(listed.lines().count(), 2);
    }
}

#[test]
fn a_game_moves_to_another_folder_and_goes_on_there() {
    let home = Folder::new();
    let away = Folder::new();
    home.output(&["play", "rps", "--name", "Zoë"], "1\n2\n");
    let record = home.export(&home.ids()[0][..6]);
    assert_has(&away.output(&["import", "-"], &*record), "is saved");
    assert_has(&away.output(&["import", "-"], &*record), "already saved");
    assert_eq!(away.json("stats"), home.json("stats"));

    away.output(&["resume"], "3\n0\n");
    let finished = away.export(&away.ids()[0]);
    assert!(finished.starts_with(&record));
    assert_has(&home.output(&["import", "-"], finished), "up to date");
    assert_eq!(away.json("stats"), home.json("stats"));
    assert_eq!(home.json("stats")["finished"], 1);
}

#[test]
fn a_deleted_game_leaves_the_statistics() {
    let folder = Folder::new();
    folder.output(&["import", "-"], "1212121");
    assert_has(&folder.output(&["stats"], ""), "Black at Connect 4: 1 won");
    folder.output(&["delete", &folder.ids()[0]], "");
    assert_eq!(folder.json("stats")["players"], json!([]));
}

#[test]
fn replay_tells_and_draws_a_game_up_to_any_step() {
    let folder = Folder::new();
    let whole = folder.output(&["replay", "-"], "1212121\r\n");
    assert_has(
        &whole,
        "7. Red dropped a red chip in column 1, row 3. Red wins",
    );
    let part = folder.output(&["replay", "-", "--step", "2"], "1212121");
    assert_eq!(part, folder.output(&["replay", "-"], "12"));
    assert!(part.lines().count() > 10, "no board in {part}");
    let too_far = folder.refusal(&["replay", "-", "--step", "3"], "12");
    assert_has(&too_far, "only 2 steps");
    assert!(!folder.database().exists());
}

#[test]
fn an_illegal_record_is_refused_with_its_line_and_nothing_is_added() {
    let folder = Folder::new();
    let record = std::fs::read_to_string(fixture("connect4.txt")).unwrap();
    let line = format!("Line {}: ", record.lines().count() + 1);
    for command in ["replay", "import"] {
        let refusal = folder.refusal(&[command, "-"], format!("{record}1 drop 4\n"));
        assert_has(&refusal, &line);
        assert_has(&folder.refusal(&[command, "gone.txt"], ""), "gone.txt");
    }
    assert_eq!(folder.ids(), [""; 0]);
}
