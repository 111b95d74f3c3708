//! Loading one owner's download into another's data, for seeded pairs with data of every kind.

use std::collections::BTreeSet;
use std::thread;

use parlor_test_client::{Client, between};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::Parlor;
use crate::coach::solve;
use crate::photos::deck_with_a_photo;
use crate::public::{PUBLIC, UNHURRIED};
use crate::visitors::{Device, begin, everything, hold_a_night, load, play, upload};

/// An owner with a chance amount of each kind of data. Two of them share some pack names and dares.
fn owner(parlor: &Parlor, rng: &mut ChaCha8Rng) -> Device {
    let owner = parlor.newcomer();
    let mut name = || *["Ada", "Bo", "Cy"].choose(rng).unwrap();
    let ended = begin(&owner, "connect4", "", "resign");
    let rematch = owner
        .form(&format!("{ended}/rematch"), "")
        .expect(303)
        .location();
    play(&owner, &rematch, "resign");
    for (game, action) in [
        ("rps", "throw+rock"),
        ("over-under", "bet+5+high"),
        ("odds", "pass"),
    ] {
        begin(&owner, game, &format!("name1={}", name()), action);
    }
    hold_a_night(parlor, &owner, [name(), "Di"]);
    for pack in &["Ours", "ours 2", "été"][..rng.random_range(1..=3)] {
        let dares: String = (0..3)
            .map(|_| format!("Hop {} times.\n", rng.random_range(2..9)))
            .collect();
        upload(&owner, "/dares/add", &[("name", pack), ("text", &dares)]).expect(303);
    }
    owner
        .form(
            "/dares/hide",
            &format!("dare=Bow+{}+times.", rng.random_range(2..5)),
        )
        .expect(303);
    deck_with_a_photo(&owner, "Us", rng.random_range(3..60));
    let puzzles = owner.get("/connect4/puzzles").text();
    let links = puzzles
        .split("href=\"/connect4/puzzles/")
        .map(|rest| between(rest, "", "\""));
    let starts: Vec<_> = links
        .filter(|start| start.bytes().all(|it| it.is_ascii_digit()))
        .take(4)
        .collect();
    solve(
        &owner,
        &format!("/connect4/puzzles/{}", starts.choose(rng).unwrap()),
    );
    owner
}

/// Each separate thing in a download.
fn things(file: &Value) -> BTreeSet<String> {
    let list = |value: &Value| value.as_array().unwrap().clone();
    let fields = |value: &Value| value.as_object().unwrap().clone();
    let mut all: Vec<_> = list(&file["games"])
        .iter()
        .map(|game| json!([game["record"], game["series"], game["unnamed"]]))
        .collect();
    for (name, dares) in fields(&file["packs"]) {
        // A pack that is kept apart from another of its name gets a number.
        let name = name.trim_end_matches(|it: char| it == ' ' || it.is_ascii_digit());
        all.extend(
            list(&dares)
                .iter()
                .map(|dare| json!([name.to_lowercase(), dare])),
        );
    }
    for deck in list(&file["photo_decks"]) {
        all.extend(
            list(&deck["photos"])
                .iter()
                .map(|photo| json!([deck["id"], photo["jpeg"]])),
        );
    }
    for (name, value) in fields(&file["settings"]) {
        match name.as_str() {
            "connect4-puzzles" => all.extend(fields(&value).into_iter().map(|mark| json!(mark))),
            _ => all.push(json!([name, value["podium"]["standings"]])),
        }
    }
    all.extend(list(&file["hidden_dares"]));
    all.iter().map(Value::to_string).collect()
}

fn replays_of_nights(owner: &Client) -> Vec<u16> {
    let links = |page: &str, start: &str| -> Vec<String> {
        let page = owner.get(page).expect(200).text();
        page.split(start)
            .skip(1)
            .map(|rest| format!("{start}{}", between(rest, "", "\"")))
            .collect()
    };
    let games = links("/evenings", "/evenings/")
        .into_iter()
        .flat_map(|night| links(&night, "/games/"));
    games.map(|game| owner.get(&game).status).collect()
}

#[test]
fn nothing_of_either_is_lost_and_a_second_time_changes_nothing() {
    let parlor = Parlor::public(&UNHURRIED);
    for seed in 0..3 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let from = owner(&parlor, rng);
        let into = owner(&parlor, rng);
        let file = everything(&from);
        let before = everything(&into);
        assert!(file["settings"]["connect4-puzzles"].is_object());
        let summary = load(&into, &file).expect(303).location();
        assert!(
            summary.starts_with("/you?loaded=6&") && summary.ends_with("&photos=1&nights=1"),
            "{summary}"
        );
        let joined = everything(&into);
        assert_eq!(
            things(&joined),
            &things(&file) | &things(&before),
            "seed {seed}"
        );
        assert_eq!(replays_of_nights(&into), [200, 200]);

        let summary = load(&into, &file).expect(303).location();
        assert_eq!(summary, "/you?loaded=0&damaged=0&dares=0&photos=0&nights=0");
        assert_eq!(everything(&into), joined);

        let statistics = from.get("/stats").text();
        from.form("/you/delete", "").expect(303);
        load(&from, &file).expect(303);
        assert_eq!(from.get("/stats").text(), statistics);
    }
}

/// `file` with this many more games, each started in another second.
fn with_more_games(file: &Value, games: usize) -> Value {
    let game = |second| {
        let started = jiff::Timestamp::from_second(1_700_000_000 + second as i64).unwrap();
        json!({ "record": format!("Parlor record 1\ngame connect4\nstarted {started}\nseat 1 person A\nseat 2 person B\n1 drop 4\n2 resign\n") })
    };
    let mut file = file.clone();
    file["games"]
        .as_array_mut()
        .unwrap()
        .extend((0..games).map(game));
    file
}

#[test]
fn a_refused_file_changes_nothing() {
    let parlor = Parlor::public(&[&UNHURRIED[..], &["--visitor-megabytes", "1"]].concat());
    let rng = &mut ChaCha8Rng::seed_from_u64(9);
    let file = everything(&owner(&parlor, rng));
    let into = owner(&parlor, rng);
    let state = || (everything(&into), into.get("/you").text());
    let before = state();
    let deck = |number| json!({ "id": format!("{number:020}"), "name": "More", "photos": [] });
    for (place, value, words) in [
        (
            "/settings/connect4-puzzles",
            json!({ "4455": "glanced at" }),
            "cannot be read",
        ),
        (
            "/hidden_dares",
            json!(["x".repeat(200_000)]),
            "longer than 500",
        ),
        (
            "/packs/Ours",
            json!(["x".repeat(200_000)]),
            "longer than 500",
        ),
        ("/photo_decks", (0..20).map(deck).collect(), "20"),
    ] {
        let mut bad = file.clone();
        *bad.pointer_mut(place).unwrap() = value;
        load(&into, &bad).refused(422, words);
        assert_eq!(state(), before, "{place}");
    }
    assert!(load(&into, &with_more_games(&file, 1500)).status >= 400);
    assert_eq!(state(), before);

    let mut crowded = file.clone();
    crowded["photo_decks"] = (0..20).map(deck).collect();
    let loaded = upload(
        &into,
        "/you/load?without_photos=true",
        &[("everything", &crowded.to_string())],
    );
    assert!(loaded.expect(303).location().contains("photos=0&nights=1"));
}

#[test]
fn a_kill_part_way_changes_nothing() {
    let parlor = Parlor::public(&UNHURRIED);
    let into = parlor.newcomer();
    begin(&into, "connect4", "", "drop+4");
    let before = everything(&into);
    let file = with_more_games(&before, 3000);
    let database = parlor.database();
    let games = || -> usize {
        database
            .query_row("SELECT count(*) FROM games", [], |row| row.get::<_, u32>(0))
            .unwrap() as usize
    };
    let body = format!(
        "--cut\r\nContent-Disposition: form-data; name=\"everything\"\r\n\r\n{file}\r\n--cut--\r\n"
    );
    let mut connection = into.connect();
    connection.write(
        into.with("Content-Type", "multipart/form-data; boundary=cut")
            .request("POST", "/you/load", &body),
    );
    while games() == 1 {
        assert!(!connection.has_reply());
        thread::yield_now();
    }
    let parlor = parlor.killed_and_restarted(&[&PUBLIC[..], &UNHURRIED].concat());
    assert!((2..3001).contains(&games()));
    let into = into.at(&parlor);
    assert_eq!(everything(&into), before);
    assert!(
        load(&into, &file)
            .expect(303)
            .location()
            .starts_with("/you?loaded=3000&")
    );
    assert_eq!(games(), 3001);
}

#[test]
fn packs_that_share_only_a_name_stay_apart_and_missing_captions_are_filled_in() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    upload(
        &host,
        "/dares/add",
        &[("name", "party"), ("text", "Hop twice.")],
    )
    .expect(303);
    deck_with_a_photo(&host, "Us", 9);
    let mut file = everything(&host);
    file["packs"] = json!({ "Party": ["Text your ex."] });
    file["photo_decks"][0]["photos"][0]["caption"] = json!("At the lake");
    load(&host, &file).expect(303);
    file["packs"] = json!({ "Party": ["Text your ex.", "Call your boss."] });
    file["photo_decks"][0]["photos"][0]["caption"] = json!("At the sea");
    load(&host, &file).expect(303);

    let joined = everything(&host);
    assert_eq!(
        joined["packs"],
        json!({ "Party 2": ["Text your ex.", "Call your boss."], "party": ["Hop twice."] })
    );
    assert_eq!(
        joined["photo_decks"][0]["photos"][0]["caption"],
        "At the lake"
    );
}

#[test]
fn a_childs_head_start_and_who_you_play_with_come_back_from_a_download() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    begin(&host, "rps", "with=here", "throw+rock");
    let game = host.form("/children/memory", "choice=animals&with=here");
    let game = game.expect(303).location();
    let is_matched = |card: usize| {
        let page = host.get(&game).text();
        let state = page.split("data-state=\"").nth(card + 1).unwrap();
        state.starts_with("matched")
    };
    for pair in (0..6).flat_map(|first| (0..first).map(move |second| [first, second])) {
        if !pair.into_iter().any(is_matched) {
            for card in pair {
                play(
                    &host,
                    &game,
                    &format!("flip+{}+{}", card / 3 + 1, card % 3 + 1),
                );
            }
        }
    }

    let file = everything(&host);
    assert!(file["games"].to_string().contains("head-start 1"));
    let elsewhere = Parlor::new(&[]);
    let restored = elsewhere.host();
    load(&restored, &file).expect(303);
    assert_eq!(everything(&restored)["games"], file["games"]);
    let start_page = restored.get("/new/rps").text();
    assert!(start_page.contains("value=\"here\" checked"));
}
