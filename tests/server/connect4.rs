//! Connect 4 from one game to the next, through its pages' forms.

use parlor_test_client::{Client, between};

use crate::visitors::{begin, everything, load, upload};
use crate::{Parlor, move_on_page};

pub fn start(host: &Client, fields: &str) -> String {
    host.form("/new/connect4", fields).expect(303).location()
}

fn act(host: &Client, game: &str, action: &str) {
    let form = move_on_page(host, game, action);
    host.form(&format!("{game}/actions"), &form).expect(303);
}

pub fn play(host: &Client, game: &str, columns: &str) {
    for column in columns.chars() {
        act(host, game, &format!("drop+{column}"));
    }
}

fn rematch(host: &Client, game: &str) -> String {
    host.form(&format!("{game}/rematch"), "")
        .expect(303)
        .location()
}

/// Each player's name and wins.
fn wins(server: &Parlor) -> Vec<(String, u64)> {
    let mut command = parlor_test_client::parlor(server.folder.path());
    let output = command.args(["stats", "--json"]).output().unwrap();
    let stats: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let players = stats["players"].as_array().unwrap().iter();
    let row = |player: &serde_json::Value| {
        (
            player["name"].as_str().unwrap().to_owned(),
            player["results"][0]["won"].as_u64().unwrap(),
        )
    };
    let mut wins: Vec<_> = players.map(row).collect();
    wins.sort();
    wins
}

#[test]
fn a_cell_of_a_full_column_is_refused_for_both_causes() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let game = start(&host, "vs=friend&opening=444444");
    for cause in ["Choose an empty", "Column 4 is full"] {
        let form = move_on_page(&host, &game, "place+3+4");
        host.form(&format!("{game}/actions"), &form)
            .refused(422, cause);
    }
}

#[test]
fn an_unnamed_winner_who_takes_a_rematch_stays_one_person() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let game = start(&host, "vs=friend&name2=Bo");
    play(&host, &game, "1212121");
    let again = rematch(&host, &game);
    play(&host, &again, "12123272");
    assert!(host.get(&again).text().contains("Black wins!"));
    assert_eq!(wins(&parlor), [("Bo".into(), 0), ("Red".into(), 2)]);

    let elsewhere = Parlor::new(&[]);
    for game in [game, again] {
        let record = host.get(&format!("{game}/record")).text();
        upload(&elsewhere.host(), "/history/upload", &[("record", &record)]).expect(303);
    }
    assert_eq!(wins(&elsewhere), wins(&parlor));
}

#[test]
fn someone_who_never_gives_a_name_is_one_person_in_every_game() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    begin(&host, "connect4", "with=computer&vs=easy", "drop+4");
    begin(&host, "over-under", "with=nobody", "bet+5+high");
    let people = [("Computer (easy)".into(), 0), ("Player".into(), 0)];
    assert_eq!(wins(&parlor), people);
}

#[test]
fn going_back_and_asking_again_leads_to_the_rematch_that_exists() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let game = start(&host, "vs=friend");
    play(&host, &game, "1212121");
    let again = rematch(&host, &game);
    play(&host, &again, "4");
    assert_eq!(rematch(&host, &game), again);
}

#[test]
fn someone_who_typed_red_keeps_that_name_in_a_rematch() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let game = start(&host, "vs=friend&name1=Red&name2=Bo");
    play(&host, &game, "1212121");
    let again = rematch(&host, &game);
    play(&host, &again, "12123272");
    assert!(host.get(&again).text().contains(">Red</bdi> wins!"));
}

#[test]
fn only_a_name_that_parlor_gave_is_translated() {
    let parlor = Parlor::new(&[]);
    let game = start(&parlor.host(), "vs=friend&name2=Black");
    play(&parlor.host(), &game, "12123272");
    let record = parlor.host().get(&format!("{game}/record")).text();
    assert!(record.contains("seat 2 person Black\n"), "{record}");

    let elsewhere = Parlor::new(&[]);
    load(&elsewhere.host(), &everything(&parlor.host())).expect(303);
    let parlor = parlor.killed_and_restarted(&[]);
    for (server, path) in [
        (&parlor, &*game),
        (&parlor, "/stats"),
        (&elsewhere, "/history"),
    ] {
        let page = server.host().with("Accept-Language", "de").get(path).text();
        assert!(page.contains(">Black<") && page.contains("Rot"), "{path}");
        assert!(!page.contains(">Red<"), "{path}");
    }
}

#[test]
fn the_adaptive_level_carries_each_persons_strength_over_a_restart() {
    let resign = |parlor: &Parlor, name: &str| {
        let host = parlor.host();
        let game = start(&host, &format!("vs=adaptive&colour=red&name1={name}"));
        act(&host, &game, "resign");
        between(&host.get(&game).text(), "played at strength ", "</p>").to_owned()
    };
    let parlor = Parlor::new(&[]);
    assert_eq!(
        resign(&parlor, "Ada"),
        "30 of 100. Next game it plays at 10."
    );
    assert_eq!(
        resign(&parlor, "Bo"),
        "30 of 100. Next game it plays at 10."
    );
    let parlor = parlor.killed_and_restarted(&[]);
    assert_eq!(
        resign(&parlor, "ada"),
        "10 of 100. Next game it plays at 0."
    );
    assert_eq!(resign(&parlor, "Ada"), "0 of 100, and stays there.");
}

#[test]
fn the_coachs_addresses_refuse_bad_input_by_its_cause() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    for (path, status, cause) in [
        ("lessons/juggling", 404, "no such lesson"),
        ("lessons/four/0", 404, "exercises 1 to 4"),
        ("lessons/four/5", 404, "exercises 1 to 4"),
        ("lessons/four/1?played=9", 422, "from 1 to 7"),
        ("lessons/following/1?played=3", 422, "Column 3 is full"),
        ("puzzles/next?theme=luck", 400, "theme"),
        ("puzzles/4455?hint=all", 400, "hint"),
        ("review?moves=4455&you=blue", 400, "you"),
        ("review?moves=4215752565&column=8", 422, "from 1 to 7"),
        ("rush?puzzle=first", 400, "puzzle"),
    ] {
        host.get(&format!("/connect4/{path}"))
            .refused(status, cause);
    }
    let far_past_the_end = host.get("/connect4/review?moves=4455&show=999&red=%3Cb%3E&more=true");
    assert!(!far_past_the_end.expect(200).text().contains("<b>"));
}

#[test]
fn the_daily_puzzle_is_the_same_on_every_server() {
    let daily = |seed| {
        Parlor::new(&["--seed", seed])
            .host()
            .get("/connect4/puzzles/daily")
            .expect(303)
            .location()
    };
    // Midnight can fall between two of these, but not between both pairs.
    let [first, second, third] = ["1", "2", "3"].map(daily);
    assert!(first == second || second == third);
}

#[test]
fn a_game_keeps_its_size_in_its_record_links_rematch_and_statistics() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let game = start(&host, "vs=friend&opening=8&size=8x7");
    play(&host, &game, "181818");
    let shows = |path: &str, words: &str| {
        let page = host.get(path).expect(200).text();
        assert!(page.contains(words), "{path} lacks {words}: {page}");
    };
    shows(&game, "/connect4/review?moves=8181818&amp;size=8x7");
    shows("/history", "on 8 × 7");
    shows(&rematch(&host, &game), "c4-columns-8 c4-rows-7");
    shows("/connect4/replay?moves=88&size=8x7", "size=8x7&amp;step=1");
    shows(
        "/connect4/analysis?moves=88&size=8x7",
        "/new/connect4?opening=88&amp;size=8x7",
    );
    let run = |args: &[&str]| {
        let output = parlor_test_client::parlor(parlor.folder.path())
            .args(args)
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(run(&["stats"]).contains("Connect 4 on 8x7: 1 played, 1 won"));
    shows(
        &format!("/games/{}/record", game.rsplit('/').next().unwrap()),
        "size 8x7",
    );
    host.get("/connect4/review?moves=1&size=3x3")
        .refused(422, "4 to 9 columns");
}

#[test]
fn a_program_chooses_the_size() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let wanted =
        |size| serde_json::json!({"game": "connect4", "settings": {"opening": "9", "size": size}});
    let state = host.table(wanted("9x4")).play(&host, 2, "drop 9");
    let rows = state["view"]["board"].as_array().unwrap();
    assert_eq!((rows.len(), rows[0].as_array().unwrap().len()), (4, 9));
    assert_eq!((&rows[3][8], &rows[2][8]), (&1.into(), &2.into()));
    host.post("/api/tables", wanted("9x7"))
        .refused(422, "4 to 9 columns");
}
