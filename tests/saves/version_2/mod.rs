//! What release a8b8a46 stored opens whole, at the same links and with the same cookies.
//! `tests/fixtures/v2/README.md` says what each folder holds.

mod facts;
mod opened;
mod pages;
mod whole;

use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{io, thread};

use parlor_test_client::{PATIENCE, between, parlor};

use facts::{FACTS, Room, fixture, unzipped};
use opened::{Opened, copy_of};
use pages::{answer_anything, assert_has, assert_number_after, links, page, play, submit, visit};
use whole::{assert_only_grown, assert_owner, assert_room, assert_things, assert_whole};
use whole::{program, record};

const FOLDERS: [&str; 2] = ["home", "public"];

#[test]
fn every_folder_is_whole_at_the_first_start_and_at_the_next() {
    for name in FOLDERS {
        let opened = Opened::new(name);
        assert_whole(&opened);
        assert_whole(&opened.killed_and_restarted());
    }
}

#[test]
fn a_command_that_opens_the_folder_first_finds_the_same_statistics() {
    let folder = copy_of("home");
    let facts = &FACTS.folders["home"];
    let printed = parlor(folder.path())
        .args(["stats", "--json"])
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&printed.stderr), "");
    assert_only_grown(
        &facts.stats,
        &serde_json::from_slice(&printed.stdout).unwrap(),
    );
    assert_whole(&Opened::on(folder, facts));
}

#[test]
fn nobody_gains_another_owners_games() {
    for opened in FOLDERS.map(Opened::new) {
        for owner in &opened.facts.owners {
            let history = page(&opened.device(&owner.cookie), "/history");
            for link in links(&history, "/games/") {
                let is_own = owner.games.iter().any(|game| link.ends_with(&game.id));
                let mut known = opened.facts.owners.iter().flat_map(|it| &it.games);
                let is_new = !known.any(|game| link.ends_with(&game.id));
                assert!(is_own || is_new, "{link}");
            }
            let first = format!("/games/{}/record", owner.games[0].id);
            assert!(visit(&opened.stranger(), &first).status >= 400);
        }
    }
}

#[test]
fn games_at_one_screen_and_at_json_tables_go_on() {
    for opened in FOLDERS.map(Opened::new) {
        for owner in &opened.facts.owners {
            let Some(things) = &owner.things else {
                continue;
            };
            let client = opened.device(&owner.cookie);
            play(&client, &things.to_play.link, &things.to_play.action);

            let fields = format!("vs=adaptive&colour=red&name1={}", things.name);
            let game = client.form("/new/connect4", &fields).location();
            play(&client, &game, "resign");
            assert_number_after(&page(&client, &game), "strength", things.adaptive_strength);
        }
        for table in &opened.facts.tables {
            let next = &table.to_play;
            let state = table
                .seats()
                .play(&program(&opened), next.seat, &next.action);
            // The first seat's rock was hidden until now.
            assert_eq!(state["view"]["rounds"], 2, "{state}");
        }
    }
}

#[test]
fn invitations_go_on_with_everyone_in_their_own_seat() {
    for opened in FOLDERS.map(Opened::new) {
        for invitation in &opened.facts.invitations {
            let link = &invitation.link;
            if invitation.game.is_none() {
                let door = opened.stranger().get(link).expect(200);
                let given = door.headers.iter().filter(|(name, _)| name == "set-cookie");
                let given: Vec<_> = given.map(|(_, line)| between(line, "", ";")).collect();
                let third = opened.device(&given.join("; "));
                submit(&third, &door.text(), "name", "name=Tariq");
            }
            for next in &invitation.to_play {
                let player = opened.device(&invitation.players[next.player].cookie);
                play(&player, link, &next.action);
            }
            if let Some(game) = &invitation.game {
                let record = record(&opened.device(&invitation.players[0].cookie), game);
                let last = &invitation.to_play.last().unwrap().action;
                assert!(record.contains(last), "{}: {record}", invitation.about);
                if invitation.about == "one throw is hidden" {
                    assert_has(&record, "2 throw scissors");
                }
            }
        }
    }
}

#[test]
fn one_game_for_a_few_goes_on() {
    for opened in FOLDERS.map(Opened::new) {
        let room = &opened.facts.rooms[0];
        for next in &room.to_play {
            let guest = opened.device(&room.guests[next.player].cookie);
            play(&guest, &room.link, &next.action);
        }
        let record = record(&opened.device(&room.host), room.game.as_ref().unwrap());
        assert!(
            record.ends_with("1 drop 3\n2 drop 5\n1 drop 2\n"),
            "{record}"
        );
        assert_room(&opened, room);
    }
}

/// The round may start again, so this asks only that somebody can answer and that points stay.
fn play_on_to_the_podium(opened: &Opened, room: &Room) {
    let guests = room.guests.iter();
    let phones: Vec<_> = guests.map(|it| opened.device(&it.cookie)).collect();
    let feed =
        |phone| between(&page(phone, &room.link), "data-live=\"", "\"").replace("&amp;", "&");
    let _open_pages: Vec<_> = phones.iter().map(|it| it.watch(&feed(it))).collect();
    let host = opened.device(&room.host);
    let remote = room.remote.map_or(&host, |guest| &phones[guest]);
    let is_paused = page(&host, &room.link).contains("value=\"resume\"");
    assert!(is_paused || !room.is_paused);
    if is_paused {
        opened.command(remote, room, "resume");
    }
    let start = Instant::now();
    while !phones.iter().any(|it| answer_anything(it, &room.link)) {
        assert!(start.elapsed() < PATIENCE, "{}: no question", room.about);
        opened.command(remote, room, "hurry");
    }
    opened.command(remote, room, "finish");
    for (guest, phone) in room.guests.iter().zip(&phones) {
        let points = pages::numbers_after(&page(phone, &room.link), &guest.name);
        assert!(points[0] >= guest.points, "{}: {points:?}", room.about);
    }
}

#[test]
fn each_round_that_was_half_played_goes_on_or_starts_again() {
    let opened = Opened::new("public");
    let rooms = opened.facts.rooms.iter().filter(|it| it.round.is_some());
    let played: Vec<_> = rooms
        .inspect(|room| play_on_to_the_podium(&opened, room))
        .map(|room| room.about.as_str())
        .collect();
    assert_eq!(
        played.join(" "),
        "standings rules dice knockout swiss teams race dares"
    );
    for owner in &opened.facts.owners {
        assert_owner(&opened, owner);
    }
}

#[test]
fn of_two_servers_rooms_one_goes_on_and_the_other_is_a_past_night() {
    let opened = Opened::new("two-servers");
    let host = opened.host();
    let rooms = opened.facts.rooms.iter();
    let (open, past): (Vec<_>, Vec<_>) =
        rooms.partition(|room| visit(&host, &room.link).status == 200);
    assert_eq!((open.len(), past.len()), (1, 1));
    assert_room(&opened, open[0]);
    play_on_to_the_podium(&opened, open[0]);
    let scores = host.get(&past[0].link).text();
    for guest in &past[0].guests {
        assert_number_after(&scores, &guest.name, guest.points);
    }
    assert_owner(&opened, &opened.facts.owners[0]);
}

#[test]
fn a_download_is_restored_whole() {
    let facts = &FACTS.folders["home"];
    let opened = Opened::on(tempfile::tempdir().unwrap(), facts);
    let host = opened.host();
    let things = facts.owners[0].things.as_ref().unwrap();
    let file = String::from_utf8(unzipped(&fixture("download.json.gz"))).unwrap();
    let head = "Content-Disposition: form-data; name=\"everything\"; filename=\"parlor.json\"";
    let uploader = host.with("Content-Type", "multipart/form-data; boundary=cut");
    let body = format!("--cut\r\n{head}\r\n\r\n{file}\r\n--cut--\r\n");
    uploader.send("POST", "/you/load", &body).expect(303);

    assert_things(&host, things);
    let games = links(&page(&host, "/history"), "/games/");
    let records = games.iter().map(|it| host.get(&format!("{it}/record")));
    let records: Vec<_> = records.map(|reply| reply.text()).collect();
    let file: serde_json::Value = serde_json::from_str(&file).unwrap();
    let saved = file["games"].as_array().unwrap();
    assert_eq!(games.len(), saved.len());
    for record in saved.iter().map(|it| it["record"].as_str().unwrap()) {
        // An unfinished game of Memory keeps its record to itself.
        let is_there = record.contains("game memory") || records.iter().any(|it| it == record);
        assert!(is_there, "{record}");
    }
    let shows_photo = |game: &String| page(&host, game).contains("/photos/");
    assert!(games.iter().any(shows_photo));

    let night = &facts.nights[0];
    let winner = night.guests.iter().max_by_key(|it| it.points).unwrap();
    assert_has(&page(&host, "/evenings"), &winner.name);
}

/// Kills a server at even steps from its start until just after it says that it is ready.
fn kill_while_opening(name: &str) {
    const KILLS: u32 = 20;
    let facts = &FACTS.folders[name];
    let folder = copy_of(name);
    let start = Instant::now();
    let opened = Opened::on(folder, facts);
    let span = start.elapsed();
    drop(opened);

    let mut cut_short = 0;
    for kill in 0..KILLS {
        let folder = copy_of(name);
        // The second kill falls on whatever the first has left half done.
        for share in [kill, (kill * 7) % KILLS] {
            let mut command = parlor(folder.path());
            command.args(["serve", "--port", "0", "--no-open"]);
            let mut server = command
                .args(&facts.flags)
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            thread::sleep((span + Duration::from_millis(5)) * share / (KILLS - 1));
            server.kill().unwrap();
            server.wait().unwrap();
            let printed = io::read_to_string(server.stdout.unwrap()).unwrap();
            cut_short += u32::from(printed.is_empty());
        }
        assert_whole(&Opened::on(folder, facts));
    }
    assert!(cut_short > 2, "no kill fell before the folder was open");
}

#[test]
fn a_kill_at_any_point_of_the_first_start_at_home_loses_nothing() {
    kill_while_opening("home");
}

#[test]
fn a_kill_at_any_point_of_the_first_start_in_public_loses_nothing() {
    kill_while_opening("public");
}
