//! Game night's doors and controls.

use serde_json::json;

use parlor_test_client::{Client, Server, between};

use crate::visitors::{hold_a_night, play};
use crate::{LAN, Parlor};

fn command(parlor: &Parlor, by: &Client, fields: &str) -> u16 {
    by.form(&format!("{}/remote", parlor.room()), fields).status
}

fn page(parlor: &Parlor, of: &Client) -> String {
    of.get(&parlor.room()).expect(200).text()
}

#[test]
fn a_link_retyped_in_capitals_or_with_a_slash_finds_the_room() {
    let parlor = Parlor::on_lan(&[]);
    let room = parlor.room();
    let token = room.trim_start_matches("/room/").to_uppercase();
    for typed in [format!("{room}/"), room.to_uppercase()] {
        assert_eq!(parlor.visitor().get(&typed).expect(303).location(), room);
    }
    let door = parlor.visitor().get(&format!("/room/{token}")).expect(200);
    assert!(door.text().contains("Join the room"));
}

#[test]
fn the_short_code_leads_to_the_room_until_too_many_are_wrong() {
    let parlor = Parlor::on_lan(&[]);
    let lobby = page(&parlor, &parlor.host());
    let code = between(between(&lobby, "id=\"short-code\"", "/b>"), ">", "<").to_lowercase();
    let visitor = parlor.visitor().with("Accept", "text/html");
    assert!(visitor.get("/").text().contains("name=\"code\""));
    let typed = |code: &str| visitor.form("/join", &format!("code={code}"));
    assert_eq!(typed(&code).expect(303).location(), parlor.room());
    let wrong = (0..100).take_while(|_| typed("AAAAAA").status == 422);
    // One more guess is earned every two seconds.
    assert!((30..40).contains(&wrong.count()));
    typed(&code).expect(429);
}

#[test]
fn taking_a_seat_again_after_a_lost_answer_finds_the_same_seat() {
    let parlor = Parlor::on_lan(&[]);
    let door = parlor.visitor().get(&parlor.room());
    let cookie = between(door.header("set-cookie").unwrap(), "", ";");
    let phone = parlor.visitor().with("Cookie", cookie);
    let join = format!("{}/join", parlor.room());
    for _ in 0..2 {
        phone.form(&join, "name=Ada").expect(303);
    }
    assert_eq!(page(&parlor, &phone).matches("id=\"standing-").count(), 1);
    let other = parlor.device_at(&parlor.room()).form(&join, "name=Ada");
    other.refused(422, "is here already");
}

#[test]
fn a_game_under_way_is_replaced_only_from_a_page_that_warned_of_it() {
    let parlor = Parlor::on_lan(&[]);
    let ada = parlor.guest("Ada");
    parlor.join("Ben");
    parlor.start_in_room("connect4");
    play(&ada, &parlor.room(), "drop+4");

    let start = |more: &str| {
        let fields = format!("guest=1&guest=2{more}");
        parlor.host().form("/room/new/rps", &fields)
    };
    start("").refused(422, "game is still going");
    assert_eq!(command(&parlor, &parlor.host(), "command=start"), 422);
    let settings = parlor.host().get("/room/new/rps").text();
    assert!(settings.contains("that game ends"));
    let game = between(&settings, "name=\"replacing\" value=\"", "\"");
    start(&format!("&replacing={game}")).expect(303);
}

#[test]
fn only_the_host_and_whoever_holds_the_remote_give_commands() {
    let parlor = Parlor::on_lan(&[]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| parlor.guest(name));
    assert_eq!(command(&parlor, &ada, "command=hand&guest=1"), 403);
    assert_eq!(
        command(&parlor, &parlor.host(), "command=hand&guest=1"),
        303
    );
    assert_eq!(command(&parlor, &ada, "command=start"), 303);
    assert_eq!(command(&parlor, &ada, "command=hand&guest=2"), 303);
    let pauses = [&ada, &ben].map(|guest| command(&parlor, guest, "command=pause"));
    assert_eq!(pauses, [403, 303]);
}

#[test]
fn whoever_holds_the_remote_starts_one_game_with_the_usual_settings() {
    let parlor = Parlor::on_lan(&[]);
    let [ada, ben, _cleo] = ["Ada", "Ben", "Cleo"].map(|name| parlor.guest(name));
    command(&parlor, &parlor.host(), "command=hand&guest=1");
    let address = format!("{}/game", parlor.room());
    assert!(page(&parlor, &ada).contains(&address));
    ben.form(&address, "game=rps&guest=1&guest=2").expect(403);
    ada.form(&address, "game=connect4&guest=1&guest=2&guest=3")
        .refused(422, "is for 2 players");

    // Settings could name the host's own packs, so they are not even looked up.
    ada.form(&address, "game=odds&guest=1&guest=2&pack=secret")
        .expect(303);
    ada.form(&address, "game=connect4&guest=2").expect(303);
    assert!(page(&parlor, &ben).contains("The computer"));
    play(&ben, &parlor.room(), "drop+4");
    ada.form(&address, "game=rps&guest=1&guest=2")
        .refused(422, "game is still going");
}

#[test]
fn a_television_follows_the_show_and_has_no_controls() {
    let parlor = Parlor::on_lan(&[]);
    let lobby = page(&parlor, &parlor.host());
    let link = format!("/watch/{}", between(&lobby, "/watch/", "\""));
    let mut television = parlor.visitor().watch(&format!("{link}/live"));
    let _guests = ["Ada", "Ben"].map(|name| parlor.guest(name));
    let mut sees = |words: &str| loop {
        let shown = television.next().unwrap();
        assert!(!shown.contains("method=\"post\""), "{shown}");
        if shown.contains(words) {
            break;
        }
    };
    sees("Ben");
    parlor.start_in_room("connect4");
    sees("class=\"c4");
    command(&parlor, &parlor.host(), "command=start&round=race");
    sees("The Memory Race");
    let as_a_room = link.replace("/watch/", "/room/");
    parlor.visitor().get(&as_a_room).expect(404);
}

#[test]
fn each_guest_reads_a_dare_in_their_own_language_and_records_are_english() {
    let parlor = Parlor::on_lan(&["--max-rate", "100000"]);
    let in_pseudo = |client: Client| client.with("Accept-Language", "en-XA");
    let ada = parlor.guest("Ada");
    let ben = in_pseudo(parlor.guest("Ben"));
    let host = in_pseudo(parlor.host());
    let play = |round: &str| {
        for fields in [&format!("command=start&round={round}"), "command=hurry"] {
            assert_eq!(command(&parlor, &host, fields), 303);
        }
    };
    play("dares");
    let english = page(&parlor, &ada);
    let dare = between(&english, "data-spoken=\"", "\"");
    assert_eq!(english.matches(dare).count(), 2);
    for reader in [&ben, &host] {
        assert!(!page(&parlor, reader).contains(dare));
    }
    command(&parlor, &host, "command=finish");
    play("teams");
    let mut hurried = std::iter::repeat_with(|| command(&parlor, &host, "command=hurry"));
    assert_eq!(hurried.find(|status| *status != 303), Some(409));
    let evening = host.get(&host.form("/room/end", "").expect(303).location());
    let evening = evening.text();
    let game = between(evening.rsplit("/games/").next().unwrap(), "", "/replay");
    let record = host.get(&format!("/games/{game}/record")).text();
    assert!(record.contains("The red team"), "{record}");
}

#[test]
fn sixty_sit_at_one_table_of_the_json_routes() {
    let parlor = Parlor::new(&[]);
    for game in ["over-under", "odds"] {
        let seats = |players| {
            let wanted = json!({ "game": game, "players": players });
            parlor.host().post("/api/tables", wanted)
        };
        let made = seats(60).expect(201).json();
        assert_eq!(made["seats"].as_array().unwrap().len(), 60);
        seats(61).refused(422, "60");
    }
}

#[cfg(unix)]
fn on_a_small_disk() -> Parlor {
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let limited = r#"trap "" XFSZ; ulimit -f 1024; exec "$0" serve --port 0 --no-open "$@""#;
    let server = Server::spawn(
        Command::new("sh")
            .args(["-c", limited, env!("CARGO_BIN_EXE_parlor")])
            .args(LAN)
            .env("PARLOR_DATA_DIR", folder.path())
            .stdout(Stdio::piped()),
    );
    Parlor { server, folder }
}

#[cfg(unix)]
#[test]
fn a_full_disk_pauses_the_night_and_tells_the_host_why() {
    let parlor = on_a_small_disk();
    let ([ada, _], host, room) = (
        ["Ada", "Ben"].map(|name| parlor.guest(name)),
        parlor.host(),
        parlor.room(),
    );
    for fields in ["command=start&round=race", "command=hurry"] {
        assert_eq!(command(&parlor, &host, fields), 303);
    }
    let fits = |number: &u32| {
        command(
            &parlor,
            &host,
            &format!("command=timer&seconds={}", 100 + number % 2),
        ) == 303
    };
    assert!((0..1000).take_while(fits).count() < 1000);
    let ask = between(&page(&parlor, &ada), "name=\"ask\" value=\"", "\"").to_owned();
    let answer = ada.form(
        &format!("{room}/answer"),
        &format!("ask={ask}&action=flip+1+1"),
    );
    assert!(
        answer.text().contains("The host can see why"),
        "{}",
        answer.text()
    );
    assert!(page(&parlor, &host).contains("disk"));
    let phone = page(&parlor, &ada);
    assert!(phone.contains("Paused") && !phone.contains("disk"));
}

#[cfg(unix)]
#[test]
fn ending_the_night_on_a_full_disk_still_closes_its_link() {
    let parlor = on_a_small_disk();
    let ada = parlor.guest("Ada");
    let room = parlor.room();
    let fits = |&seconds: &u32| {
        let fields = format!("command=timer&seconds={}", 10 + seconds % 2);
        parlor
            .host()
            .form(&format!("{room}/remote"), &fields)
            .status
            == 303
    };
    assert!((0..1000).take_while(fits).count() < 1000);

    let ended = parlor.host().form("/room/end", "");
    assert!(ended.status >= 500, "{}", ended.text());
    assert!([403, 404].contains(&ada.get(&room).status));
    // Its points are not lost: the host can end it again once there is room.
    assert_eq!(parlor.room(), room);
}

#[test]
fn a_browser_that_keeps_no_cookies_is_told_so_and_takes_no_place() {
    let parlor = Parlor::on_lan(&[]);
    let join = format!("{}/join", parlor.room());
    let refused = parlor.visitor().form(&join, "name=Ada");
    assert!(refused.status >= 400 && refused.text().contains("cookies"));
    assert!(!page(&parlor, &parlor.host()).contains("standing-"));
}

#[test]
fn the_host_cannot_move_on_a_guests_board() {
    let parlor = Parlor::on_lan(&[]);
    let [ada, _] = ["Ada", "Ben"].map(|name| parlor.guest(name));
    let host = parlor.host();
    for fields in ["command=start&round=race", "command=hurry"] {
        assert_eq!(command(&parlor, &host, fields), 303);
    }
    let phone = page(&parlor, &ada);
    let (game, ask) = between(&phone, "name=\"ask\" value=\"", "\"").split_at(20);
    let flip = format!("seat=1&ask={ask}&action=flip+1+1");
    host.form(&format!("/games/{game}/actions"), &flip)
        .refused(403, "not your seat");
}

#[test]
fn the_boards_of_a_race_that_is_cut_short_belong_to_its_night_and_open() {
    let parlor = Parlor::on_lan(&[]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| parlor.guest(name));
    // A night is kept once someone has scored.
    parlor.start_in_room("connect4");
    play(&ada, &parlor.room(), "drop+4");
    play(&ben, &parlor.room(), "resign");
    let host = parlor.host();
    for fields in ["command=start&round=race", "command=hurry"] {
        assert_eq!(command(&parlor, &host, fields), 303);
    }
    let phone = page(&parlor, &ada);
    let ask = between(&phone, "name=\"ask\" value=\"", "\"");
    let answer = &format!("{}/answer", parlor.room());
    ada.form(answer, &format!("ask={ask}&action=flip+1+1"))
        .expect(303);
    assert_eq!(command(&parlor, &host, "command=finish"), 303);
    let night = host.form("/room/end", "").expect(303).location();
    let game = format!("/games/{}", &ask[..20]);
    assert!(!host.get("/").text().contains(&game));
    let replay = format!("{game}/replay");
    assert!(host.get(&night).text().contains(&replay));
    host.get(&replay).expect(200);
}

#[test]
fn after_the_end_the_host_and_a_phone_that_slept_get_the_final_scores() {
    let parlor = Parlor::on_lan(&[]);
    let room = parlor.room();
    let (scores, [ada, _]) = hold_a_night(&parlor, &parlor.host(), ["Ada", "Ben"]);
    assert!(parlor.host().get(&scores).text().contains("100 points"));
    assert!(ada.get(&room).text().contains("100 points"));
    ada.get("/assets/any/html/art/party.svg").expect(200);
    ada.get(&scores).expect(403);
}

#[test]
fn after_a_restart_without_the_network_the_big_screen_offers_to_open_the_room() {
    let parlor = Parlor::on_lan(&[]);
    let _guests = ["Ada", "Ben"].map(|name| parlor.guest(name));
    assert_eq!(command(&parlor, &parlor.host(), "command=start"), 303);
    let parlor = parlor.killed_and_restarted(&[]);
    let screen = || parlor.host().get("/room/screen").text();
    assert!(screen().contains("/room/open") && !screen().contains("class=\"qr\""));
    parlor.host().form("/room/open", "").expect(303);
    assert!(screen().contains("class=\"qr\""));
}

#[test]
fn a_past_night_says_what_was_played_and_its_games_cannot_be_continued() {
    let parlor = Parlor::on_lan(&[]);
    let host = parlor.host();
    let room = parlor.room();
    let [ada, ben] = ["Ada", "Ben"].map(|name| parlor.guest(name));
    parlor.start_in_room("connect4");
    play(&ada, &room, "drop+4");
    play(&ben, &room, "resign");
    parlor.start_in_room("rps");
    play(&ada, &room, "throw+rock");
    assert!(host.get("/history").text().contains("Continue"));
    let night = host.form("/room/end", "").expect(303).location();
    let night = host.get(&night).text().replace("</bdi>", "");
    assert!(night.contains("<h3>Connect 4</h3>") && night.contains("Ada won"));
    assert!(!host.get("/history").text().contains("Continue"));
}

#[test]
fn at_the_door_a_browser_on_the_hosts_machine_is_told_how_to_be_the_host() {
    let parlor = Parlor::on_lan(&[]);
    assert!(page(&parlor, &parlor.local()).contains("class=\"warning"));
    assert!(!page(&parlor, &parlor.visitor()).contains("class=\"warning"));
}
