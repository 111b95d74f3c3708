//! Each game, played to its end through the JSON routes.

use std::collections::HashMap;
use std::process::Command;

use serde_json::{Value, json};

use crate::Parlor;
use parlor_test_client::Table;

/// Plays for whichever seat is waited for, and gives the last state as a spectator sees it.
fn play_out(parlor: &Parlor, table: &Table, mut choose: impl FnMut(&Value) -> String) -> Value {
    let host = parlor.host();
    for _ in 0..200 {
        let state = host.get(&table.path("")).expect(200).json();
        assert_eq!(state["ask"], Value::Null);
        if state["over"] == true {
            assert_eq!(state["waiting"], json!([]));
            return state;
        }
        let seat = state["waiting"][0].as_u64().unwrap() as usize;
        table.play(&host, seat, &choose(&state));
    }
    panic!("the game did not end");
}

fn script<'a>(actions: &'a [&str]) -> impl FnMut(&Value) -> String + 'a {
    let mut actions = actions.iter().cycle();
    move |_| actions.next().unwrap().to_string()
}

#[test]
fn connect4() {
    let parlor = Parlor::new(&[]);
    let table = parlor.table("connect4");
    let end = play_out(&parlor, &table, script(&["drop 4", "place 1 5"]));
    assert_eq!(end["winners"], json!([1]));
    assert_eq!(end["view"]["moves"], json!([4, 5, 4, 5, 4, 5, 4]));
    assert_eq!(
        end["view"]["board"][5],
        json!([null, null, null, 1, 2, null, null])
    );
    let late = table.answer(&parlor.host(), 2, &Value::Null, "drop 1");
    late.refused(422, "over");
}

#[test]
fn memory() {
    let parlor = Parlor::new(&[]);
    let wanted = json!({ "game": "memory", "players": 2, "settings": { "pairs": 6 } });
    let table = parlor.host().table(wanted);
    let mut seen = HashMap::new();
    let end = play_out(&parlor, &table, |state| {
        let cards = state["view"]["cards"].as_array().unwrap();
        let flip = |card: &Value| format!("flip {} {}", card["row"], card["column"]);
        let shown = cards.iter().filter(|card| card["state"] != "down");
        seen.extend(shown.map(|card| (flip(card), card["card"].clone())));
        let up = cards.iter().find(|card| card["state"] == "up");
        let free = cards
            .iter()
            .filter(|card| card["state"] == "down" || card["state"] == "missed");
        let promise = |flip: &String| match seen.get(flip) {
            Some(face) if up.is_some_and(|up| up["card"] == *face) => 2,
            Some(_) => 0,
            None => 1,
        };
        free.map(flip).max_by_key(promise).unwrap()
    });
    let pairs = end["view"]["pairs"].as_array().unwrap();
    assert_eq!(pairs.iter().filter_map(Value::as_u64).sum::<u64>(), 6);
}

#[test]
fn over_under() {
    let parlor = Parlor::new(&["--seed", "1"]);
    let for_two = json!({ "game": "over-under", "players": 2 });
    let table = parlor.host().table(for_two);
    let end = play_out(&parlor, &table, script(&["bet 1 high", "bet 2 seven"]));
    let rolls = end["view"]["recent"].as_array().unwrap().iter();
    let sums: Vec<u64> = rolls
        .map(|dice| dice[0].as_u64().unwrap() + dice[1].as_u64().unwrap())
        .collect();
    let highs = sums.iter().filter(|&&sum| sum > 7).count();
    let sevens = sums.iter().filter(|&&sum| sum == 7).count();
    assert_eq!(sums.len(), 10);
    assert_eq!(end["view"]["players"][0]["pool"], 90 + 2 * highs);
    assert_eq!(end["view"]["players"][1]["pool"], 80 + 10 * sevens);

    let ruin = play_out(&parlor, &parlor.table("over-under"), |state| {
        format!("bet {} seven", state["view"]["players"][0]["pool"])
    });
    assert_eq!(ruin["view"]["players"][0]["pool"], 0);
}

#[test]
fn rps() {
    let parlor = Parlor::new(&[]);
    let throws = script(&["throw rock", "throw paper"]);
    let end = play_out(&parlor, &parlor.table("rps"), throws);
    assert_eq!(end["view"]["scores"], json!([0, 3]));
    assert_eq!(end["winners"], json!([2]));
}

#[test]
fn odds() {
    let parlor = Parlor::new(&[]);
    let table = parlor.host().table(json!({ "game": "odds", "players": 2 }));
    let rounds = [
        "odds 5", "pick 3", "pick 3", "odds 9", "pick 1", "pick 2", "pass", "stop",
    ];
    let end = play_out(&parlor, &table, script(&rounds));
    assert_eq!(end["view"]["dares_taken"], json!([1, 0]));
    assert_eq!(end["winners"], json!([1]));

    let alone = script(&["odds 1", "pick 1", "stop"]);
    let end = play_out(&parlor, &parlor.table("odds"), alone);
    assert_eq!(end["view"]["last"]["picks"], json!([1, 1]));
}

#[test]
fn a_computer_answers_down_the_socket() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let table = host.table(json!({ "game": "rps", "vs": "expert" }));
    assert_eq!(table.tokens.len(), 1);
    let mut socket = table.seat(&host, 1).watch(&table.path("/live"));
    for round in 0..10 {
        let mut state = socket.json();
        while state["view"]["rounds"] != round {
            state = socket.json();
        }
        table
            .answer(&host, 1, &state["ask"], "throw rock")
            .expect(200);
    }
}

#[test]
fn the_example_player_finishes_a_game() {
    let parlor = Parlor::new(&["--seed", "1"]);
    let mut player = Command::new(if cfg!(windows) { "python" } else { "python3" });
    player
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/player.py"))
        .arg(format!("http://127.0.0.1:{}/", parlor.port));
    let played = assert_cmd::Command::from_std(player)
        .timeout(parlor_test_client::PATIENCE)
        .assert()
        .success();
    let said = String::from_utf8_lossy(&played.get_output().stdout);
    let id = parlor_test_client::between(&said, "/games/", "\n").trim();
    let end = parlor.host().get(&format!("/api/tables/{id}")).json();
    assert_eq!(end["over"], true);
    assert_eq!(said.contains("I won"), end["winners"] == json!([1]));
}
