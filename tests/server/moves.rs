//! Whose moves are taken, and that each is taken once.

use std::collections::HashSet;
use std::sync::Barrier;
use std::thread;

use serde_json::{Value, json};

use crate::{Parlor, move_on_page};
use parlor_test_client::parlor as program;

/// The statuses of `count` requests that are let go together.
fn at_once(count: usize, send: impl Fn(usize) -> u16 + Sync) -> Vec<u16> {
    let line = &Barrier::new(count);
    let send = &send;
    let mut statuses: Vec<u16> = thread::scope(|scope| {
        let start = |number| {
            scope.spawn(move || {
                line.wait();
                send(number)
            })
        };
        let senders: Vec<_> = (0..count).map(start).collect();
        senders.into_iter().map(|s| s.join().unwrap()).collect()
    });
    statuses.sort_unstable();
    statuses
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let table = parlor.table("connect4");
    let before = table.state(&host, 1);
    let ask = &before["ask"];
    let path = table.path("/actions");
    let sent = json!({ "ask": ask, "action": "drop 4" });

    let bare = host.post(&path, sent.clone()).refused(401, "token");
    assert_eq!(bare.header("www-authenticate"), Some("Bearer"));
    let elsewhere = parlor.table("connect4").tokens.remove(0);
    for token in [&elsewhere, "", &table.tokens[0][1..]] {
        let forger = host.bearing(token);
        forger.post(&path, sent.clone()).refused(403, "token");
        forger.get(&table.path("")).refused(403, "token");
        forger.upgrade(&table.path("/live")).0.refused(403, "token");
    }
    for (seat, ask, action, status, words) in [
        (1, &json!("old"), "drop 4", 409, "moved on"),
        (1, &Value::Null, "drop 4", 409, "moved on"),
        (2, ask, "drop 4", 409, "moved on"),
        (2, &Value::Null, "drop 4", 422, "turn"),
        (1, ask, "drop 8", 422, "column"),
        (1, ask, "drop 99999999999999999999", 422, "column"),
        (1, ask, "throw rock", 422, ""),
        (1, ask, "roll 6 6", 422, ""),
        (1, ask, "", 422, ""),
    ] {
        let reply = table.answer(&host, seat, ask, action);
        assert_eq!(reply.refused(status, words).json()["view"], before["view"]);
    }
    assert_eq!(table.state(&host, 1), before);
}

#[test]
fn two_throws_at_once_are_both_taken() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let table = host.table(json!({ "game": "rps", "settings": { "first-to": 20 } }));
    for _ in 0..20 {
        let asks = [1, 2].map(|seat| table.state(&host, seat)["ask"].take());
        let throws = ["throw rock", "throw scissors"];
        let throw = |n: usize| table.answer(&host, n + 1, &asks[n], throws[n]).status;
        assert_eq!(at_once(2, throw), [200, 200]);
    }
    assert_eq!(table.state(&host, 1)["view"]["scores"], json!([20, 0]));
}

#[test]
fn a_retry_acts_once_though_it_is_the_same_seats_turn_again() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let table = parlor.table("over-under");
    let ask = table.state(&host, 1)["ask"].take();
    let bet = |_| table.answer(&host, 1, &ask, "bet 1 high").status;
    assert_eq!(at_once(4, bet), [200, 409, 409, 409]);
    let late = table.answer(&host, 1, &ask, "bet 1 high").expect(409);
    assert_eq!(late.json()["view"]["rolls"], 1);

    let page = format!("/games/{}", table.id);
    let form = move_on_page(&host, &page, "bet+1+low");
    let tap = |_| host.form(&format!("{page}/actions"), &form).status;
    assert_eq!(at_once(2, tap), [303, 409]);
    assert_eq!(table.state(&host, 1)["view"]["rolls"], 2);
}

#[test]
fn a_seed_repeats_the_dice_and_never_a_token() {
    let mut tokens = HashSet::new();
    let dice = ["/", "/lab"].map(|visited| {
        let parlor = Parlor::on_lan(&["--seed", "7"]);
        parlor.host().get(visited).expect(200);
        let table = parlor.table("over-under");
        let dice = [(); 5].map(|()| table.play(&parlor.host(), 1, "bet 1 low"));
        tokens.extend([parlor.room(), parlor.join("Ada"), table.id]);
        tokens.extend(table.tokens);
        dice
    });
    assert_eq!(dice[0], dice[1]);
    assert_eq!(tokens.len(), 8);
}

#[test]
fn a_table_and_a_room_survive_a_kill() {
    let parlor = Parlor::on_lan(&[]);
    let table = parlor.table("rps");
    let asked = table.state(&parlor.visitor(), 2)["ask"].take();
    let thrown = table.play(&parlor.visitor(), 1, "throw paper");
    let room = parlor.room();
    let cookie = parlor.join("Ada");
    parlor.join("Bo");
    parlor.start_in_room("connect4");
    let ada = |parlor: &Parlor| parlor.visitor().with("Cookie", &cookie);
    let form = move_on_page(&ada(&parlor), &room, "drop+4");

    let parlor = parlor.killed_and_restarted(&[]);
    ada(&parlor).get(&room).expect(403);
    let parlor = parlor.killed_and_restarted(&crate::LAN);
    assert_eq!(table.state(&parlor.visitor(), 1), thrown);
    let after = table.answer(&parlor.visitor(), 2, &asked, "throw rock");
    assert_eq!(after.expect(200).json()["view"]["scores"], json!([1, 0]));
    let played = ada(&parlor).form(
        &(crate::visitors::table_of(&ada(&parlor), &room) + "/actions"),
        &form,
    );
    played.expect(303);
}

#[test]
fn a_terminal_and_the_server_move_in_one_game() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let table = parlor.table("connect4");
    let in_terminal = |answers: &str| {
        let mut resume = assert_cmd::Command::from_std(program(parlor.folder.path()));
        let resume = resume.args(["resume", &table.id]).write_stdin(answers);
        resume.assert().success();
    };
    table.play(&host, 1, "drop 1");
    let stale = table.state(&host, 2)["ask"].take();
    in_terminal("2\n");
    let late = table.answer(&host, 2, &stale, "drop 7").expect(409);
    assert_eq!(late.json()["view"]["moves"], json!([1, 2]));
    table.play(&host, 1, "drop 3");

    let mut socket = host.watch(&table.path("/live"));
    assert_eq!(socket.json()["view"]["moves"], json!([1, 2, 3]));
    in_terminal("4\n");
    assert_eq!(socket.json()["view"]["moves"], json!([1, 2, 3, 4]));
}
