//! Two runs that differ only in a secret send the same bytes to everyone who may not know it.

use serde_json::{Value, json};

use crate::Parlor;
use parlor_test_client::{Client, between};

struct Sent {
    to_others: Vec<String>,
    /// To seat 1, after it has played `reveal`. This shows that the runs did differ.
    to_keeper: Value,
}

/// Takes out what differs between any two runs: tokens, the short code, the port, and the QR code.
fn masked(text: &str, port: u16) -> String {
    let mut text = text.replace(&format!(":{port}"), ":PORT");
    while text.contains("<svg class=\"qr\"") {
        let code = between(&text, "<svg class=\"qr\"", "</svg>");
        text = text.replace(&format!("<svg class=\"qr\"{code}"), "");
    }
    if text.contains("id=\"short-code\"") {
        let code = between(between(&text, "id=\"short-code\"", "/b>"), ">", "<");
        text = text.replace(code, "");
    }
    let is_gap = |c: char| !c.is_ascii_alphanumeric();
    let words = text.split_inclusive(is_gap);
    words
        .filter(|word| word.trim_end_matches(is_gap).len() != 20)
        .collect()
}

/// Seat 1 plays `actions` in a room and at a table of the JSON routes.
fn run(game: &str, seed: &str, actions: &[&str], reveal: &[&str]) -> Sent {
    let parlor = Parlor::on_lan(&["--seed", seed]);
    let room = parlor.room();
    let host = parlor.host();
    let [keeper, rival, watcher] = ["Ada", "Bo", "Cy"].map(|name| parlor.guest(name));
    parlor.start_in_room(game);
    let table = host.table(json!({ "game": game, "players": 2 }));
    let screens = [&rival, &watcher, &parlor.visitor(), &host];
    let programs = [&table.seat(&rival, 2), &parlor.visitor()];
    let mut room_sockets = screens.map(|screen| screen.watch(&format!("{room}/live")));
    let mut table_sockets = programs.map(|program| program.watch(&table.path("/live")));

    let mut sent = Vec::from(table_sockets.each_mut().map(|s| s.next().unwrap()));
    for action in actions {
        crate::visitors::play(&keeper, &room, action);
        table.play(&keeper, 1, action);
        sent.extend(table_sockets.each_mut().map(|s| s.next().unwrap()));
    }
    let get = |client: &Client, path: &str| client.get(path).expect(200).text();
    for (screen, socket) in screens.into_iter().zip(&mut room_sockets) {
        let page = get(screen, &room);
        let revision = |html: &str| between(html, "data-revision=\"", "\"").to_owned();
        socket.check();
        let mut pushes = std::iter::from_fn(|| socket.next());
        let pushed = pushes.find(|html| revision(html) == revision(&page));
        sent.extend([pushed.unwrap(), page]);
    }
    sent.extend(programs.map(|program| get(program, &table.path(""))));
    sent.push(table.answer(&rival, 2, &json!("old"), "pass").text());
    sent.push(get(&host, &format!("/games/{}", table.id)));

    for action in reveal {
        table.play(&keeper, 1, action);
    }
    Sent {
        to_others: sent.iter().map(|text| masked(text, parlor.port)).collect(),
        to_keeper: table.state(&keeper, 1),
    }
}

#[track_caller]
fn assert_kept(one: Sent, other: Sent) {
    assert_ne!(one.to_keeper, other.to_keeper);
    assert_eq!(one.to_others.len(), other.to_others.len());
    for (one, other) in one.to_others.iter().zip(&other.to_others) {
        assert_eq!(one, other);
    }
}

#[test]
fn a_throw() {
    let throw = |throw| run("rps", "1", &[throw], &[]);
    assert_kept(throw("throw rock"), throw("throw scissors"));
}

#[test]
fn a_pick() {
    let pick = |pick| run("odds", "1", &["odds 500", pick], &[]);
    assert_kept(pick("pick 3"), pick("pick 417"));
}

#[test]
fn the_deal() {
    let deal = |seed| run("memory", seed, &[], &["flip 1 1", "flip 1 2"]);
    assert_kept(deal("1"), deal("2"));
}
