//! Games by invitation, from the link to the rematch.

use parlor_test_client::Client;
use serde_json::json;

use crate::visitors::{AT_HOME, Device, everything, invite, play, table_of, upload};
use crate::{Parlor, move_on_page};

fn shows(client: &Client, page: &str, words: &str) -> bool {
    client.get(page).expect(200).text().contains(words)
}

/// The host as Ada, and Bo on a family phone.
fn seated(game: &str, fields: &str) -> (Parlor, String, Device) {
    let parlor = Parlor::at_home();
    let link = invite(&parlor.host(), game, &format!("name1=Ada&{fields}"));
    let bo = parlor.let_in("Bo");
    bo.form(&format!("{link}/sit"), "name=Bo").expect(303);
    (parlor, link, bo)
}

fn go_on_at(client: &Client, link: &str) -> String {
    table_of(client, link).replace("/games", link) + "/go-on"
}

fn let_days_pass(parlor: &Parlor, days: u32) {
    let database = rusqlite::Connection::open(parlor.folder.path().join("parlor.db")).unwrap();
    for table in ["games", "invitations"] {
        let age = format!("UPDATE {table} SET updated = updated - {days} * 86400000");
        database.execute(&age, []).unwrap();
    }
}

#[test]
fn every_game_can_be_played_by_link() {
    let parlor = Parlor::at_home();
    let host = parlor.host();
    for (game, moves) in [
        ("connect4", ["drop+4", "drop+4"].as_slice()),
        ("memory", &["flip+1+1"]),
        ("over-under", &["bet+5+high", "bet+5+low"]),
        ("rps", &["throw+rock", "throw+paper"]),
        ("odds", &["odds+4", "pick+2"]),
    ] {
        assert!(shows(&host, &format!("/new/{game}"), "Invite a friend"));
        let link = invite(&host, game, "name1=Ada");
        let whole = format!("http://parlor.test:{}{link}", parlor.port);
        assert!(shows(&host, &link, &whole) && shows(&host, &link, "class=\"qr\""));
        let bo = parlor.friend(&link, "Bo");
        for (player, action) in [&host, &bo].into_iter().zip(moves) {
            assert!(shows(player, &link, "<title>Your turn!"), "{game}");
            play(player, &link, action);
        }
    }
}

#[test]
fn a_preview_takes_no_seat_and_latecomers_only_watch() {
    let parlor = Parlor::at_home();
    let host = parlor.host();
    let link = invite(&host, "rps", "name1=Ada");
    let mut screen = host.watch(&format!("{link}/live"));
    (0..3).for_each(|_| {
        assert!(shows(
            &parlor.visitor(),
            &link,
            "Waiting for one more player"
        ))
    });
    let sit = format!("{link}/sit");
    parlor
        .device_at(&link)
        .form(&sit, "name=ada")
        .refused(422, "ada");
    let bo = parlor.friend(&link, "Bo");
    bo.form(&sit, "name=Bo").expect(303);
    while !screen.next().unwrap().contains("id=\"table-") {}

    let late = parlor.device_at(&link);
    late.form(&sit, "name=Cy").refused(409, "you can watch");
    assert!(shows(&late, &link, "You are watching"));
    let actions = table_of(&bo, &link) + "/actions";
    let bos = move_on_page(&bo, &link, "throw+rock");
    late.form(&actions, &bos).expect(404);
    host.form(&actions, &bos).refused(403, "not your seat");
    bo.get("/history").expect(403);
}

#[test]
fn a_game_outlasts_a_restart_and_home_says_whose_turn_it_is() {
    let (parlor, link, bo) = seated("connect4", "colour=black");
    assert!(shows(&bo, "/", "<title>(1) Your turn!") && shows(&bo, "/", &link));
    assert!(shows(&parlor.host(), "/", "Their turn"));
    play(&bo, &link, "drop+4");
    let parlor = parlor.killed_and_restarted(&AT_HOME);
    assert!(shows(&parlor.host(), "/", "Your turn"));
    assert!(!shows(&bo.at(&parlor), &link, "Your turn!"));
    play(&parlor.host(), &link, "drop+4");
    play(&bo.at(&parlor), &link, "drop+5");
}

#[test]
fn hints_take_backs_and_a_rematch_need_both_sides() {
    let (parlor, link, bo) = seated("connect4", "");
    let ada = parlor.host();
    let first = table_of(&bo, &link);
    let hint = || ada.form(&format!("{first}/hint"), &move_on_page(&ada, &link, "hint"));
    for player in [&ada, &bo] {
        hint().refused(403, "both players");
        assert!(!shows(&ada, &link, "id=\"hint\""));
        player
            .form(&format!("{link}/hints"), "agree=true")
            .expect(303);
    }
    assert!(shows(&ada, &link, "id=\"hint\""));
    hint().expect(303);
    assert!(shows(&ada, &link, "Hint:") && !shows(&bo, &link, "Hint:"));

    play(&ada, &link, "drop+4");
    play(&ada, &link, "undo");
    let allow = move_on_page(&ada, &link, "allow");
    assert_ne!(ada.form(&format!("{first}/actions"), &allow).status, 303);
    play(&bo, &link, "allow");
    play(&ada, &link, "resign");

    for _ in 0..2 {
        ada.form(&format!("{first}/rematch"), "").expect(303);
    }
    assert_eq!(table_of(&ada, &link), first);
    assert!(
        shows(&bo, &link, "Accept the rematch")
            && shows(&bo, "/", "Rematch?")
            && !shows(&ada, "/", "Rematch?")
    );
    bo.form(&format!("{first}/rematch"), "").expect(303);
    let second = table_of(&bo, &link);
    bo.form(&format!("{first}/rematch"), "").expect(303);
    assert_eq!(table_of(&bo, &link), second);
    assert!(shows(&bo, &link, "<title>Your turn!") && shows(&bo, "/", "Your turn"));
    let stale = move_on_page(&bo, &link, "drop+4");
    bo.form(&format!("{first}/actions"), &stale).expect(403);
    play(&bo, &link, "drop+4");
}

#[test]
fn a_game_is_in_both_histories_until_each_has_deleted_it() {
    for host_first in [true, false] {
        let (parlor, link, bo) = seated("connect4", "");
        play(&parlor.host(), &link, "drop+4");
        play(&bo, &link, "resign");
        let game = table_of(&bo, &link);
        let mut owners = [parlor.host(), bo.clone()];
        owners.rotate_left(usize::from(!host_first));
        for owner in &owners {
            assert!(shows(owner, "/history", &game) && shows(owner, "/stats", "Ada"));
            owner.get(&format!("{game}/replay")).expect(200);
            owner.form(&format!("{game}/delete"), "").expect(303);
            owner.get(&format!("{game}/replay")).expect(404);
        }
        bo.get(&link).refused(404, "invitation was not found");
    }
}

#[test]
fn nobody_holds_a_game_for_ever() {
    for (game, first_moves, outcome) in [
        ("connect4", ["drop+4"].as_slice(), "Ada won"),
        ("rps", &["throw+rock"], "Computer"),
        ("memory", &["flip+1+1", "flip+1+2"], "Computer"),
        ("over-under", &["bet+5+high"], "Ada"),
        ("odds", &["pass"], "Ada"),
    ] {
        let (parlor, link, bo) = seated(game, "");
        let ada = parlor.host();
        first_moves
            .iter()
            .for_each(|action| play(&ada, &link, action));
        let go_on = go_on_at(&ada, &link);
        let_days_pass(&parlor, 2);
        ada.form(&go_on, "seat=2").refused(403, "still have time");
        let_days_pass(&parlor, 1);
        assert!(shows(&ada, &link, "go-on"), "{game}");
        bo.form(&go_on, "seat=1").expect(403);
        parlor.visitor().form(&go_on, "seat=2").expect(403);
        ada.form(&go_on, "seat=2").expect(303);
        assert!(!shows(&bo, &link, "Your turn!"), "{game}");
        let history = ada.get("/history").text().replace("</bdi>", "");
        assert!(history.contains(outcome), "{game}");
    }
}

#[test]
fn someone_who_deletes_everything_need_not_be_waited_for() {
    let (parlor, link, bo) = seated("connect4", "colour=black");
    play(&bo, &link, "drop+4");
    parlor.host().form("/you/delete", "").expect(303);
    assert!(shows(&bo, "/", "The other player left"));
    assert!(shows(&parlor.host(), &link, "You are watching"));
    bo.form(&go_on_at(&bo, &link), "seat=2").expect(303);
    assert!(!shows(&bo, &link, "/rematch"));
}

#[test]
fn no_file_reads_or_makes_the_other_sides_move() {
    let (parlor, link, bo) = seated("rps", "");
    play(&bo, &link, "throw+scissors");
    let ada = parlor.host();
    let record = everything(&ada)["games"][0]["record"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(!record.contains("scissors"));
    for guess in ["rock", "scissors"] {
        let forged =
            format!("{record}2 throw {guess}\n1 throw rock\n2 throw scissors\n1 throw rock");
        upload(&ada, "/history/upload", &[("record", &forged)]).expect(303);
        // A right guess and a wrong one must look alike.
        assert_eq!(everything(&ada)["games"], json!([{ "record": record }]));
    }

    let (parlor, link, _) = seated("memory", "");
    play(&parlor.host(), &link, "flip+1+1");
    assert_eq!(everything(&parlor.host())["games"], json!([]));
}

#[test]
fn a_terminal_does_not_play_a_friends_seat() {
    let (parlor, link, bo) = seated("connect4", "");
    let ada = parlor.host();
    play(&ada, &link, "drop+4");
    let before = everything(&ada)["games"].take();
    let id = table_of(&ada, &link).replace("/games/", "");
    let mut resume =
        assert_cmd::Command::from_std(parlor_test_client::parlor(parlor.folder.path()));
    let refused = resume
        .args(["resume", &id])
        .write_stdin("1\n")
        .assert()
        .failure();
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("their own devices"));
    assert_eq!(everything(&ada)["games"], before);
    play(&bo, &link, "drop+1");
}

#[test]
fn a_larger_table_waits_for_its_sender_who_can_start_early_or_withdraw() {
    let parlor = Parlor::at_home();
    let host = parlor.host();
    let link = invite(&host, "over-under", "people=4&name1=");
    let bo = parlor.friend(&link, "Bo");
    let start = format!("{link}/start");
    host.form(&start, "").expect(403);
    host.form(&format!("{link}/sit"), "name=Ada").expect(303);
    bo.form(&start, "").expect(403);
    bo.form(&format!("{link}/withdraw"), "").expect(403);
    host.form(&start, "").expect(303);
    play(&bo, &link, "bet+5+low");

    let [withdrawn, forgotten] = [(); 2].map(|()| invite(&host, "rps", ""));
    assert!(shows(&host, "/", &withdrawn));
    host.form(&format!("{withdrawn}/withdraw"), "").expect(303);
    bo.get(&withdrawn).expect(404);
    let_days_pass(&parlor, 8);
    bo.get(&forgotten).expect(404);
    host.form("/new/memory", "with=link&pairs=99").expect(422);
}

#[test]
fn a_friends_statistics_open_on_their_own() {
    let (parlor, link, bo) = seated("connect4", "");
    play(&parlor.host(), &link, "drop+4");
    play(&bo, &link, "resign");
    for (player, name) in [(&parlor.host(), "Ada"), (&bo, "Bo")] {
        assert!(
            parlor_test_client::between(&player.get("/stats").text(), "id=\"say\"", "</p>")
                .contains(name)
        );
    }
}

/// The milliseconds left on each player's clock.
fn clocks(client: &Client, link: &str) -> Vec<u64> {
    let page = client.get(link).expect(200).text();
    let figures = page.split("data-left=\"").skip(1);
    figures
        .map(|it| it.split('"').next().unwrap().parse().unwrap())
        .collect()
}

#[test]
fn the_sender_sets_a_timer_and_the_server_keeps_it_through_a_restart() {
    let parlor = Parlor::at_home();
    let ada = parlor.host();
    let dice = invite(&ada, "over-under", "name1=Ada");
    ada.form(&format!("{dice}/timer"), "timer=1m")
        .refused(422, "timer is not available");
    let link = invite(&ada, "connect4", "name1=Ada");
    let timer = format!("{link}/timer");
    ada.form(&timer, "timer=1m").expect(303);
    let stranger = parlor.device_at(&link);
    assert!(shows(&stranger, &link, "one minute for the whole game"));
    stranger
        .form(&timer, "timer=none")
        .refused(403, "person who sent");
    let bo = parlor.friend(&link, "Bo");
    ada.form(&timer, "timer=none").refused(422, "has started");
    assert_eq!(clocks(&bo, &link), [60_000, 60_000]);
    play(&ada, &link, "drop+4");
    play(&bo, &link, "drop+4");
    while clocks(&bo, &link)[0] == 60_000 {}
    play(&ada, &link, "drop+3");
    let left = clocks(&bo, &link)[0];

    let parlor = parlor.killed_and_restarted(&AT_HOME);
    let database = rusqlite::Connection::open(parlor.folder.path().join("parlor.db")).unwrap();
    let nearly_out = "UPDATE games SET notes = json_set(notes, '$.timer.seats[1].used.secs', 59)";
    database.execute(nearly_out, []).unwrap();
    let ada = parlor.host();
    assert_eq!(clocks(&ada, &link)[0], left);
    let mut screen = ada.watch(&format!("{link}/live"));
    while !screen.next().unwrap().contains("ran out of time") {}
    assert!(shows(
        &ada,
        &(table_of(&ada, &link) + "/replay?step=99"),
        "ran out of time"
    ));
}

#[test]
fn both_players_are_told_of_a_move_that_the_timer_made_and_of_the_last_chance() {
    let parlor = Parlor::at_home();
    let link = invite(&parlor.host(), "connect4", "name1=Ada");
    let timer = format!("{link}/timer");
    parlor.host().form(&timer, "timer=30s").expect(303);
    let bo = parlor.friend(&link, "Bo");
    play(&parlor.host(), &link, "drop+4");
    play(&bo, &link, "drop+4");

    let parlor = parlor.killed_and_restarted(&AT_HOME);
    let once_missed = "UPDATE games SET notes =
        json_set(notes, '$.timer.seats[0].used.secs', 29, '$.timer.seats[0].missed', 1)";
    parlor.database().execute(once_missed, []).unwrap();
    let mut screen = parlor.host().watch(&format!("{link}/live"));
    let first = screen.next().unwrap();
    assert!(first.contains("so Parlor moved for") && !first.contains("will lose"));
    while !screen.next().unwrap().contains("will lose this game") {}
}

#[test]
fn only_players_react_and_within_a_limit() {
    let (parlor, link, bo) = seated("rps", "");
    let react = |client: &Client| client.form(&format!("{link}/react"), "reaction=wow");
    react(&parlor.device_at(&link)).refused(403, "not your seat");
    react(&bo).expect(204);
    assert!(shows(&parlor.host(), &link, "id=\"reaction-1\""));
    assert!((0..50).any(|_| react(&bo).status == 429));
}
