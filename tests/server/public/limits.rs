//! What one visitor and one address may use.

use std::thread;
use std::time::Duration;

use parlor_test_client::{Client, Connection, Reply, between};
use serde_json::json;

use super::{UNHURRIED, arrive, open_room};
use crate::Parlor;
use crate::access::known_routes;
use crate::visitors::{Device, begin, everything, invite, play, upload};

/// A simulation that takes minutes.
const LONG_RUN: &str = "/lab?players=20000&rounds=1000&strategy=flat&bet=1";

/// Checks that the sentence and the header both say when to try again, and gives that.
#[track_caller]
fn told_to_wait(reply: Reply, words: &str) -> Duration {
    let reply = reply.refused(429, words).refused(429, "ry again in ");
    Duration::from_secs(reply.header("retry-after").unwrap().parse().unwrap())
}

#[track_caller]
fn first_refusal(most: usize, ask: impl FnMut(usize) -> Reply) -> Reply {
    let refusal = (0..most).map(ask).find(|reply| reply.status >= 400);
    refusal.expect("nothing was refused")
}

#[test]
fn one_visitors_flood_leaves_their_neighbor_alone_and_the_wait_is_true() {
    let parlor = Parlor::public(&["--max-rate", "1"]);
    let greedy = parlor.newcomer();
    let neighbor = parlor.newcomer();
    let refusal = first_refusal(100, |_| greedy.get("/join"));
    (0..300).for_each(|_| drop(greedy.get("/join")));
    neighbor.get("/").expect(200);
    thread::sleep(told_to_wait(refusal, "Too many requests"));
    greedy.get("/").expect(200);
}

#[test]
fn new_cookies_do_not_get_round_the_limits_of_an_address() {
    let parlor = Parlor::public(&["--max-rate", "1", "--address-share", "2"]);
    let address = parlor.forwarded_for("192.0.2.1");
    let made_up = |number| address.with("Cookie", &format!("parlor-owner={number:020}"));
    let refusal = first_refusal(90, |number| made_up(number).get("/join"));
    told_to_wait(refusal, "Too many requests");
    parlor.forwarded_for("192.0.2.2").get("/").expect(200);
}

#[test]
fn tables_until_one_is_finished() {
    let parlor = Parlor::public(&["--visitor-tables", "2"]);
    let ada = parlor.newcomer();
    let first = ada.table(json!({ "game": "rps" }));
    ada.form("/new/memory", "").expect(303);
    told_to_wait(ada.form("/new/memory", ""), "Too many games");
    parlor.newcomer().form("/new/memory", "").expect(303);
    first.play(&ada, 1, "stop");
    ada.form("/new/memory", "").expect(303);
}

#[test]
fn rooms_and_open_pages() {
    let parlor = Parlor::public(&[]);
    let ada = parlor.newcomer();
    let refusal = first_refusal(10, |_| {
        ada.form("/room/end", "");
        ada.form("/room/open", "")
    });
    told_to_wait(refusal, "Too many game nights");

    let bo = parlor.newcomer();
    (0..10).for_each(|_| drop(open_room(&bo)));
    let table = bo.table(json!({ "game": "rps" }));
    let mut sockets = Vec::new();
    let refusal = first_refusal(101, |_| {
        let (reply, socket) = bo.upgrade(&table.path("/live"));
        sockets.push(socket);
        reply
    });
    told_to_wait(refusal, "Too many pages");
    ada.get("/").expect(200);
}

/// About 300 KB.
fn add_pack(client: &Client, number: usize) -> Reply {
    let dare = |line| format!("Count to {line}{}.\n", " and then count on".repeat(8));
    let name = format!("pack {number}");
    let text = (0..1900).map(dare);
    let text: String = text.collect();
    upload(client, "/dares/add", &[("name", &name), ("text", &text)])
}

#[test]
fn stored_bytes_until_something_is_deleted_and_a_game_can_still_be_finished() {
    let flags = "--visitor-megabytes 1 --address-share 1 --visitor-solver-seconds 600";
    let parlor = Parlor::public(&flags.split(' ').collect::<Vec<_>>());
    let ada = parlor.newcomer();
    let game = begin(&ada, "connect4", "vs=friend", "drop+4");
    first_refusal(5, |number| add_pack(&ada, number)).refused(507, "1 MB");
    play(&ada, &game, "drop+4");
    ada.form("/you/delete", "").expect(303);
    add_pack(&ada, 0).expect(303);

    let refusal = first_refusal(6, |_| add_pack(&parlor.newcomer(), 0));
    told_to_wait(refusal, "Too much has been saved");
    ada.form("/you/delete", "").expect(303);
    assert_eq!(everything(&ada)["packs"], serde_json::json!({}));
    add_pack(&arrive(&parlor.forwarded_for("192.0.2.1")), 0).expect(303);
}

/// Sends the head of an upload. The server answers 100 once it has begun to read the body.
fn begin_upload(sender: &Client, bytes: usize) -> (Connection, String) {
    let head = "--cut\r\nContent-Disposition: form-data; name=\"everything\"\r\n\r\n";
    let file = everything(sender);
    let body = format!("{head}{file}{}\r\n--cut--\r\n", " ".repeat(bytes));
    let sender = sender
        .with("Content-Type", "multipart/form-data; boundary=cut")
        .with("Expect", "100-continue");
    let mut connection = sender.connect();
    connection.write(
        sender
            .request("POST", "/you/load", &body)
            .strip_suffix(&body)
            .unwrap(),
    );
    (connection, body)
}

#[test]
fn sixty_uploads_from_one_address_are_all_received() {
    let parlor = Parlor::public(&[]);
    let begin = |_| begin_upload(&parlor.newcomer(), 300_000);
    let mut uploads: Vec<_> = (0..60).map(begin).collect();
    for (connection, _) in &mut uploads {
        connection.reply().unwrap().expect(100);
    }
    for (mut connection, body) in uploads {
        connection.exchange(body).expect(303);
    }
}

#[test]
fn uploads_past_an_addresses_memory_wait_and_hold_up_no_other_address() {
    let parlor = Parlor::public(&[]);
    let begin = |address, bytes| begin_upload(&arrive(&parlor.forwarded_for(address)), bytes);
    let fill = |_| {
        let (mut connection, _) = begin("192.0.2.1", 16 << 20);
        connection.reply().unwrap().expect(100);
        connection
    };
    let under_way: Vec<_> = (0..8).map(fill).collect();
    let (mut waiting, body) = begin("192.0.2.1", 300_000);
    let (mut elsewhere, _) = begin("192.0.2.2", 300_000);
    elsewhere.reply().unwrap().expect(100);
    elsewhere.exchange(&body).expect(303);
    assert!(!waiting.has_reply());
    drop(under_way);
    waiting.reply().unwrap().expect(100);
    waiting.exchange(&body).expect(303);
}

/// The niceness of each of the server's threads.
#[cfg(target_os = "linux")]
fn niceness(parlor: &Parlor) -> Vec<i8> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", parlor.process.id())).unwrap();
    let read = |thread: std::fs::DirEntry| {
        let stat = std::fs::read_to_string(thread.path().join("stat")).ok()?;
        stat.rsplit_once(") ")?.1.split(' ').nth(16)?.parse().ok()
    };
    threads.flatten().filter_map(read).collect()
}

#[cfg(target_os = "linux")]
#[test]
fn analysis_runs_last_and_one_at_a_time_and_its_time_runs_out() {
    let parlor = Parlor::public(&["--visitor-solver-seconds", "1"]);
    let analyst = parlor.newcomer();
    let player = parlor.newcomer();
    let ask = |_| {
        let mut connection = analyst.connect();
        connection.write(analyst.request("GET", LONG_RUN, ""));
        connection
    };
    let flood: Vec<_> = (0..90).map(ask).collect();
    let table = player.table(json!({ "game": "connect4", "vs": "easy" }));
    let mut socket = table.seat(&player, 1).watch(&table.path("/live"));
    table.play(&player, 1, "drop 4");
    while socket.json()["view"]["moves"].as_array().unwrap().len() < 2 {}
    player.get("/lab?players=10&rounds=10").expect(200);

    let is_lowered = |_| {
        thread::sleep(Duration::from_millis(10));
        niceness(&parlor).contains(&19)
    };
    assert!((0..500).any(is_lowered));
    // Ten seconds can be saved up.
    let mut replies = flood.into_iter().map(|mut asked| asked.reply().unwrap());
    let refusal = replies.find(|reply| reply.status != 200);
    told_to_wait(refusal.unwrap(), "thinking time");
    analyst.get("/connect4/analysis?moves=4453").expect(200);
    let own = analyst.table(json!({ "game": "connect4", "vs": "easy" }));
    let mut socket = own.seat(&analyst, 1).watch(&own.path("/live"));
    own.play(&analyst, 1, "drop 4");
    while socket.json()["view"]["moves"].as_array().unwrap().len() < 2 {}
}

#[test]
fn a_class_of_sixty_behind_one_address_meets_no_limit() {
    let parlor = Parlor::public(&[]);
    let school = parlor.forwarded_for("192.0.2.1");
    let teacher = arrive(&school);
    let room = open_room(&teacher);
    let sheet = between(&teacher.get("/").text(), "href=\"/assets/", "\"").to_owned();
    let lesson = |number| {
        let pupil: Device = arrive(&school);
        let mut connection = pupil.connect();
        for _ in 0..40 {
            let asset = pupil.request("GET", &format!("/assets/{sheet}"), "");
            connection.exchange(asset).expect(200);
        }
        let name = format!("name=Pupil+{number}");
        pupil.form(&format!("{room}/join"), &name).expect(303);
        let game = pupil
            .form("/new/connect4", "vs=easy")
            .expect(303)
            .location();
        let hint = crate::move_on_page(&pupil, &game, "hint");
        pupil.form(&format!("{game}/hint"), &hint).expect(303);
        play(&pupil, &game, "drop+4");
        invite(&pupil, "rps", "name1=Me");
        open_room(&pupil);
        pupil.watch(&format!("{game}/live"))
    };
    thread::scope(|scope| {
        let pupils: Vec<_> = (0..60).map(|it| scope.spawn(move || lesson(it))).collect();
        let _open: Vec<_> = pupils.into_iter().map(|it| it.join().unwrap()).collect();
    });
}

#[test]
fn looking_at_every_page_stores_nothing() {
    let parlor = Parlor::public(&UNHURRIED);
    let invitation = invite(&parlor.newcomer(), "rps", "name1=Ada");
    let database = parlor.database();
    let commits = || -> i64 {
        let version = database.query_row("PRAGMA data_version", [], |row| row.get(0));
        version.unwrap()
    };
    let before = commits();
    let looker = parlor.newcomer();
    for route in known_routes().iter().chain([&invitation]) {
        let path = route.replace("{game}", "odds").replace(['{', '}'], "");
        for client in [&*looker, &parlor.visitor()] {
            if let Some(next) = client.get(&path).header("location") {
                client.get(next);
            }
            assert_eq!(commits(), before, "{path}");
        }
    }
    looker.form("/new/rps", "").expect(303);
    assert_ne!(commits(), before);
}
