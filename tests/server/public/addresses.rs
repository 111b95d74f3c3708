//! What follows the public address, and whose word about a client's is believed.

use parlor_test_client::{Client, parlor};
use serde_json::json;

use super::{URL, open_room};
use crate::Parlor;
use crate::visitors::invite;

#[test]
fn links_origins_and_cookies_follow_the_url() {
    let parlor = Parlor::public(&[]);
    let ada = parlor.newcomer();
    let invitation = invite(&ada, "rps", "name1=Ada");
    let room = open_room(&ada);
    let lied_to = ada.with("X-Forwarded-Host", "other.test");
    for path in [&invitation, &room] {
        let page = lied_to.get(path).expect(200);
        assert!(page.text().contains(&format!("\"{URL}{path}\"")));
        let policy = page.header("content-security-policy").unwrap();
        assert!(policy.ends_with("connect-src 'self' wss://parlor.test"));
    }

    let door = parlor.visitor().get(&room);
    let language = ada.form("/language", "language=en");
    let headers = door.headers.iter().chain(&language.headers);
    let cookies: Vec<_> = headers.filter(|it| it.0 == "set-cookie").collect();
    assert_eq!(cookies.len(), 2);
    for (_, cookie) in cookies {
        let flags = ["; Secure", "; HttpOnly", "; SameSite=Lax"];
        assert!(flags.iter().all(|flag| cookie.contains(flag)), "{cookie}");
    }

    let local = format!("http://127.0.0.1:{}", parlor.port);
    let live = format!("{invitation}/live");
    for origin in ["http://parlor.test", "https://other.test", "null", &local] {
        let foreign = ada.with("Origin", origin);
        foreign.form("/you/delete", "").expect(403);
        foreign.upgrade(&live).0.expect(403);
    }
    ada.with("Origin", URL).watch(&live).next().unwrap();
    parlor.called("other.test").get("/").expect(403);
}

#[test]
fn nobody_is_the_host() {
    let parlor = Parlor::public(&[]);
    for client in [parlor.host(), parlor.called("localhost"), parlor.visitor()] {
        client.form("/you/open", "").refused(403, "Only the host");
        assert!(client.get("/").header("set-cookie").is_some());
    }
}

#[test]
fn an_address_that_cannot_be_served_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, reason) in [
        ("--public parlor.test", "whole address"),
        ("--public http://parlor.test", "https://"),
        ("--public https://parlor.test/games", "name of its own"),
        ("--public https://parlor.test --lan", "cannot be used with"),
        ("--proxy 127.0.0.1", "--public"),
    ] {
        let mut serve = parlor(folder.path());
        let ended = serve.arg("serve").args(flags.split(' ')).output().unwrap();
        let said = String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(2), "{flags}");
        assert!(said.contains(reason), "{said}");
    }
}

const ONE_TABLE_AN_ADDRESS: [&str; 4] = ["--visitor-tables", "1", "--address-share", "1"];

fn gets_a_table(client: &Client) -> bool {
    client.post("/api/tables", json!({ "game": "rps" })).status == 201
}

#[test]
fn a_named_proxy_is_believed_as_far_as_it_wrote_the_header() {
    let parlor = Parlor::public(&[&ONE_TABLE_AN_ADDRESS[..], &["--proxy", "192.0.2.200"]].concat());
    for (header, is_a_new_address) in [
        ("192.0.2.1", true),
        ("192.0.2.2", true),
        ("192.0.2.3, 192.0.2.1", false),
        ("192.0.2.4, 192.0.2.2, 192.0.2.200", false),
        ("::ffff:192.0.2.1", false),
        ("2001:db8::1", true),
        ("2001:db8::2", false),
        ("2001:db8:0:1::1", true),
    ] {
        let client = parlor.forwarded_for(header);
        assert_eq!(gets_a_table(&client), is_a_new_address, "{header}");
    }
}

#[test]
fn a_range_of_proxies_is_believed_and_none_leaves_this_machine_out() {
    let with = |proxy| {
        Parlor::new(
            &[
                &ONE_TABLE_AN_ADDRESS[..],
                &["--public", URL, "--proxy", proxy],
            ]
            .concat(),
        )
    };
    let parlor = with("198.51.100.0/24, 2001:db8::/32");
    for (header, is_a_new_address) in [
        ("192.0.2.1, 198.51.100.9", true),
        ("192.0.2.2, 198.51.100.9", true),
        ("192.0.2.1, 2001:db8::5", false),
        ("192.0.2.1, 198.51.101.9", true),
    ] {
        let client = parlor.forwarded_for(header);
        assert_eq!(gets_a_table(&client), is_a_new_address, "{header}");
    }
    let parlor = with("none");
    assert!(gets_a_table(&parlor.forwarded_for("192.0.2.1")));
    assert!(!gets_a_table(&parlor.forwarded_for("192.0.2.2")));
}

#[test]
fn a_proxy_on_this_machine_needs_no_naming_so_one_guesser_locks_nobody_else_out() {
    let parlor = Parlor::new(&["--public", URL]);
    let guess = |address| parlor.forwarded_for(address).form("/join", "code=BCDFHJ");
    let refusal = (0..100)
        .map(|_| guess("192.0.2.1"))
        .find(|it| it.status != 422);
    refusal.unwrap().refused(429, "Too many wrong codes");
    guess("192.0.2.3, 192.0.2.1").expect(429);
    guess("192.0.2.2").expect(422);
}

#[test]
fn a_program_with_no_cookie_plays_as_it_does_at_home() {
    let parlor = Parlor::public(&[]);
    let bot = parlor.visitor();
    let table = bot.table(json!({ "game": "connect4", "vs": "beginner" }));
    let mut socket = table.seat(&bot, 1).watch(&table.path("/live"));
    table.play(&bot, 1, "drop 4");
    while socket.json()["view"]["moves"].as_array().unwrap().len() < 2 {}

    let party = bot.table(json!({ "game": "odds", "players": 3 }));
    party.answer(&bot, 2, &json!(null), "stop").expect(403);
    assert_eq!(party.play(&bot, 1, "stop")["over"], true);
}
