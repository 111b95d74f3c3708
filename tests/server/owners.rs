//! Family phones, other devices, and everything in one file.

use parlor_test_client::between;
use serde_json::json;

use crate::Parlor;
use crate::visitors::{
    AT_HOME, answer, begin, device_link, everything, furnish, load, play, upload,
};

#[test]
fn a_family_phone_has_its_own_games_until_it_is_shut_out() {
    let parlor = Parlor::at_home();
    let phone = parlor.let_in("Gran");
    let game = begin(&phone, "rps", "name1=Gran", "throw+rock");
    assert!(phone.get("/stats").text().contains("Gran"));
    assert!(!parlor.host().get("/stats").text().contains("Gran"));
    parlor.host().get(&game).expect(404);
    phone.form("/you/open", "").refused(403, "Only the host");
    parlor.visitor().get("/history").expect(403);

    let parlor = parlor.killed_and_restarted(&AT_HOME);
    let host = parlor.host();
    let back = phone.at(&parlor);
    assert!(back.get("/").expect(200).text().contains(&game));
    let row = between(&host.get("/you").text(), "name=\"phone\" value=\"", "\"").to_owned();
    host.form("/you/family/remove", &format!("phone={row}"))
        .expect(303);
    back.get(&game).expect(403);
    back.form(&device_link(&host), "name=Gran").expect(303);
    answer(&host, "/you", true).expect(204);
    back.get(&game).expect(200);

    host.form("/you/close", "").expect(303);
    back.get(&game).expect(403);
    let parlor = parlor.killed_and_restarted(&AT_HOME);
    phone.at(&parlor).get(&game).expect(403);
}

#[test]
fn game_night_and_friends_open_and_close_apart() {
    let parlor = Parlor::on_lan(&[]);
    let room = parlor.room();
    let parlor = parlor.killed_and_restarted(&AT_HOME);
    let phone = parlor.let_in("Gran");
    parlor.visitor().get(&room).expect(403);
    parlor.host().form("/room/open", "").expect(303);
    parlor.visitor().get(&room).expect(200);
    parlor.host().form("/room/end", "").expect(303);
    phone.get("/").expect(200);
}

#[test]
fn family_phones_connect_after_the_host_has_deleted_everything_and_restarted() {
    let parlor = Parlor::at_home();
    let phone = parlor.let_in("Gran");
    assert!(!phone.get("/history").text().contains("/evenings"));
    parlor.host().form("/you/delete", "").expect(303);
    let parlor = parlor.killed_and_restarted(&AT_HOME);
    phone.at(&parlor).get("/history").expect(200);
}

#[test]
fn everything_moves_to_another_parlor_and_nothing_is_doubled() {
    let old = Parlor::on_lan(&[]);
    let new = Parlor::at_home();
    let games = furnish(&old.host(), "Ada");
    let table = old.table("rps");
    table.play(&old.host(), 1, "throw rock");
    // A game with hidden cards stays behind.
    old.host()
        .form(&format!("{}/delete", games[1]), "")
        .expect(303);
    let file = everything(&old.host());
    assert_eq!(file["games"].as_array().unwrap().len(), 4);
    for secret in [&table.tokens[0], old.room().rsplit('/').next().unwrap()] {
        assert!(!file.to_string().contains(secret));
    }

    let phone = new.let_in("Ada");
    for (games, dares) in [(4, 2), (0, 0)] {
        assert_eq!(
            load(&phone, &file).expect(303).location(),
            format!("/you?loaded={games}&damaged=0&dares={dares}&photos=0&nights=0")
        );
        assert_eq!(everything(&phone), file);
    }
    // Only the host has a tab for game nights.
    let stats = |page: String| page.split_once("class=\"stats\"").unwrap().1.to_owned();
    assert_eq!(
        stats(phone.get("/stats").text()),
        stats(old.host().get("/stats").text())
    );

    play(&old.host(), &games[0], "drop+5");
    let mut later = everything(&old.host());
    later["packs"]["Ada-pack"][0] = json!("Hop on one foot.");
    assert_eq!(
        load(&phone, &later).expect(303).location(),
        "/you?loaded=1&damaged=0&dares=1&photos=0&nights=0"
    );
    let merged = everything(&phone);
    assert_eq!(merged["games"], later["games"]);
    assert_eq!(merged["packs"]["Ada-pack"].as_array().unwrap().len(), 3);
}

#[test]
fn a_file_that_notepad_saved_again_loads_the_same() {
    let old = Parlor::new(&[]);
    let new = Parlor::new(&[]);
    furnish(&old.host(), "Ada");
    let file = everything(&old.host());
    let saved = format!("\u{FEFF}{file:#}\n").replace('\n', "\r\n");
    upload(&new.host(), "/you/load", &[("everything", &saved)]).expect(303);
    assert_eq!(everything(&new.host()), file);
}

#[test]
fn a_bad_file_loads_nothing() {
    let source = Parlor::new(&[]);
    let parlor = Parlor::new(&[]);
    furnish(&source.host(), "Ada");
    let good = everything(&source.host());
    let host = parlor.host();
    let empty = everything(&host);
    for (place, value, words) in [
        ("/parlor", json!(2), "newer version"),
        ("/games", json!(7), "changed or damaged"),
        ("/games/2/record", json!("44444444"), "Game 3"),
        ("/games/1/deck", json!(9), "dares are missing"),
        ("/packs", json!({ "": ["Bow."] }), "name"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(place).unwrap() = value;
        load(&host, &bad).refused(422, words);
    }
    upload(&host, "/you/load", &[("everything", "4453")]).refused(422, "did not come from");
    assert_eq!(everything(&host), empty);

    let mut sly = empty.clone();
    sly["settings"]["room"] = json!({});
    sly["hidden_dares"] = json!(["Bow\u{202e}\n\u{1b}[2J low."]);
    sly["packs"] = json!({ "family": ["Bow."] });
    load(&host, &sly).expect(303);
    assert_eq!(everything(&host)["packs"], json!({ "family 2": ["Bow."] }));
    assert_eq!(everything(&host)["hidden_dares"], json!(["Bow low."]));
}

#[test]
fn deleting_everything_leaves_nothing_and_touches_nobody_else() {
    let parlor = Parlor::at_home();
    let phone = parlor.let_in("Ada");
    let host = parlor.host();
    let empty = everything(&phone);
    let games = furnish(&phone, "Ada");
    furnish(&host, "Bo");
    let hosts = everything(&host);
    phone.form("/you/delete", "").expect(303);
    assert_eq!(everything(&phone), empty);
    phone.get(&games[0]).expect(404);
    assert_eq!(everything(&host), hosts);
}

#[test]
fn every_unfinished_game_and_a_fresh_rematch_can_be_found_from_home() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let mut games: Vec<_> = (0..5)
        .map(|_| begin(&host, "connect4", "", "drop+4"))
        .collect();
    let ended = begin(&host, "connect4", "", "resign");
    let rematch = host
        .form(&format!("{ended}/rematch"), "")
        .expect(303)
        .location();
    let home = host.get("/").text();
    assert!(home.contains(&rematch) && home.contains("href=\"/unfinished\""));
    games.push(rematch);
    let all = host.get("/unfinished").text();
    assert!(games.iter().all(|game| all.contains(game)) && !all.contains(&ended));
}
