//! A bad request gets a 4xx and a sentence, in the form that its sender reads.

use serde_json::json;

use crate::Parlor;

#[test]
fn tables_that_cannot_be_made() {
    let parlor = Parlor::new(&[]);
    let deep = "[".repeat(5000);
    for (body, status, words) in [
        ("", 400, "JSON"),
        ("{", 400, "JSON"),
        (&deep, 400, "JSON"),
        ("{}", 400, "game"),
        (r#"{"game": 4}"#, 400, "JSON"),
        (r#"{"game": "memory", "pairs": 4}"#, 400, "pairs"),
        (r#"{"game": "rps", "players": -1}"#, 400, "-1"),
        (r#"{"game": "chess"}"#, 422, "connect4"),
        (r#"{"game": "rps", "players": 0}"#, 422, "player"),
        (r#"{"game": "rps", "players": 3}"#, 422, "2"),
        (r#"{"game": "odds", "players": 61}"#, 422, "60"),
        (r#"{"game": "odds", "players": 255}"#, 422, "60"),
        (r#"{"game": "rps", "vs": "oracle"}"#, 422, "expert"),
        (r#"{"game": "odds", "vs": "expert"}"#, 422, "computer"),
        (r#"{"game": "rps", "settings": {"cap": 4}}"#, 422, "cap"),
        (
            r#"{"game": "odds", "settings": {"players": 3}}"#,
            422,
            "beside",
        ),
        (r#"{"game": "memory", "settings": {"pairs": 1}}"#, 422, "26"),
    ] {
        let reply = parlor.host().send("POST", "/api/tables", body);
        assert_eq!(reply.header("content-type"), Some("application/json"));
        reply.refused(status, words);
    }
}

#[test]
fn a_bad_setting_in_a_form_is_called_by_its_label() {
    let parlor = Parlor::new(&[]);
    let reply = parlor.host().form("/new/rps", "first-to=-1");
    let words = "“Points to win” must be a whole number";
    assert!(reply.expect(422).text().contains(words));
}

#[test]
fn wrong_addresses_methods_and_bodies() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let table = parlor.table("connect4");
    let before = table.state(&host, 1);
    for (path, status) in [
        ("/nowhere", 404),
        ("/api/nowhere", 404),
        ("/api/tables/%00", 404),
        ("/api/tables/%ff", 400),
        ("/api/tables", 405),
        ("/games/'%20OR%201=1", 404),
        ("/new/chess", 404),
        ("/new/memory?pairs=99", 422),
        ("/assets/any/../../Cargo.toml", 404),
        ("/assets/any/%2e%2e/mod.rs", 404),
        (&table.path("/live"), 400),
    ] {
        host.get(path).refused(status, "");
    }
    host.send("DELETE", &table.path(""), "").refused(405, "");

    let seat = table.seat(&host, 1);
    let actions = table.path("/actions");
    for body in [json!({}), json!({ "action": 4 }), json!("drop 4")] {
        seat.post(&actions, body).refused(400, "JSON");
    }
    let mut not_utf8 = seat.request("POST", &actions, "\"?\"").into_bytes();
    let question_mark = not_utf8.len() - 2;
    not_utf8[question_mark] = 0xff;
    seat.connect().exchange(not_utf8).refused(400, "JSON");

    let actions = format!("/games/{}/actions", table.id);
    host.post(&actions, json!({})).refused(415, "");
    for (fields, status, words) in [
        ("", 422, "no move"),
        ("seat=-1", 422, "no move"),
        ("seat=0", 403, "seat"),
        ("seat=1&ask=s1q0", 422, "no move"),
        ("seat=1&ask=s1q0&action=%ff%00", 422, ""),
    ] {
        host.form(&actions, fields).refused(status, words);
    }
    host.connect().exchange("not http\r\n\r\n").expect(400);
    assert_eq!(table.state(&host, 1), before);
}

#[test]
fn a_browser_gets_a_page_in_which_what_was_sent_stays_text() {
    let parlor = Parlor::on_lan(&[]);
    parlor.join("<b>Ada");
    let browser = parlor
        .device_at(&parlor.room())
        .with("Accept", "text/html,*/*");
    let again = browser.form(&format!("{}/join", parlor.room()), "name=<b>Ada");
    let page = again.expect(422).text();
    assert!(page.starts_with("<!DOCTYPE html>"));
    assert!(page.contains("&lt;b&gt;Ada") && !page.contains("<b>Ada"));
}

#[test]
fn a_link_that_was_copied_with_the_punctuation_after_it_opens() {
    let parlor = Parlor::on_lan(&[]);
    let invitation = crate::visitors::invite(&parlor.host(), "rps", "name1=Ada");
    for link in [parlor.room(), invitation, "/join".into()] {
        for end in [".", ")", ")."] {
            let mended = parlor.visitor().get(&format!("{link}{end}"));
            assert_eq!(mended.expect(303).location(), link);
        }
    }
    parlor.visitor().get("//other.test/.").expect(404);
}

#[test]
fn a_refused_value_cannot_turn_its_sentence_round() {
    let parlor = Parlor::new(&[]);
    for (path, fields) in [
        ("/new/memory", "deal=%E2%80%AEx"),
        ("/new/odds", "pack=%E2%80%AEx"),
        ("/new/rps", "vs=%E2%80%AEx"),
        ("/games/x/rematch?winner_stays=%E2%80%AEx", ""),
    ] {
        let refusal = parlor.host().form(path, fields);
        assert!(
            refusal.status >= 400 && !refusal.text().contains('\u{202E}'),
            "{path}"
        );
    }
}
