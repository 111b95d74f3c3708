//! Reports, `parlor visitors`, and the page on what is stored.

use std::path::Path;
use std::process::Output;

use parlor_test_client::{Client, Socket, between};

use super::{PUBLIC, open_room};
use crate::Parlor;
use crate::photos::{add_stripes, deck_with_a_photo};
use crate::visitors::{begin, everything, furnish, invite, play, upload};

const RUDE: &str = "Zanzibar";

fn run(folder: &Path, args: &[&str]) -> Output {
    parlor_test_client::parlor(folder)
        .args(args)
        .output()
        .unwrap()
}

#[track_caller]
fn visitors(parlor: &Parlor, args: &[&str]) -> String {
    let done = run(parlor.folder.path(), &[&["visitors"], args].concat());
    assert!(done.status.success(), "{done:?}");
    String::from_utf8(done.stdout).unwrap()
}

/// Presses the button beside these words.
#[track_caller]
fn report(client: &Client, link: &str, words: &str) {
    let address = format!("{link}/report");
    let page = client.get(&address).expect(200).text();
    let key = between(between(&page, words, "</button>"), "value=\"", "\"");
    client.form(&address, &format!("what={key}")).expect(303);
}

fn only_reported(parlor: &Parlor) -> String {
    let list = visitors(parlor, &["list", "--reported"]);
    assert_eq!(list.matches("Reports about").count(), 1, "{list}");
    between(&list, "Reports about ", ":").into()
}

fn next_without(socket: &mut Socket, words: &str) -> String {
    let mut pages = std::iter::from_fn(|| socket.next());
    pages.find(|page| !page.contains(words)).unwrap()
}

fn is_on_disk(parlor: &Parlor, words: &str) -> bool {
    let files = std::fs::read_dir(parlor.folder.path()).unwrap();
    files
        .map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .any(|bytes| bytes.windows(words.len()).any(|it| it == words.as_bytes()))
}

#[test]
fn a_reported_photo_leaves_the_open_page_and_the_friend_keeps_the_game() {
    let parlor = Parlor::public(&[]);
    let rude = parlor.newcomer();
    let bystander = parlor.newcomer();
    furnish(&bystander, "Bystander");
    let bystanders = everything(&bystander);
    let own_game = furnish(&rude, RUDE).remove(0);
    let (deck, _) = deck_with_a_photo(&rude, RUDE, 7);
    add_stripes(&rude, &deck, 11);
    let deck = deck.rsplit('/').next().unwrap();
    let link = invite(
        &rude,
        "memory",
        &format!("name1={RUDE}&pairs=2&deck={deck}"),
    );
    let friend = parlor.friend(&link, "Bo");
    let choices = || friend.get(&format!("{link}/report")).text();
    assert!(!choices().contains("/photos/"), "it has not been turned up");
    play(&rude, &link, "flip+1+1");
    let photo = format!("/photos/{}", between(&choices(), "/photos/", "\""));
    assert_eq!(choices().matches("/photos/").count(), 1);
    report(&friend, &link, &photo);
    report(&friend, &link, &photo);

    let id = only_reported(&parlor);
    assert!(visitors(&parlor, &["list", "--reported"]).contains(&format!("by 1  photo  {photo}")));
    for path in [&photo, &link, &own_game] {
        let shown = visitors(
            &parlor,
            &["show", &format!("<https://games.example.org{path}>.")],
        );
        assert!(shown.lines().nth(1).unwrap().starts_with(&id) && shown.contains(&photo));
    }
    assert!(visitors(&parlor, &["show", &link]).contains("  Bo\n"));

    let mut theirs = friend.watch(&format!("{link}/live"));
    let mut own = rude.watch(&format!("{own_game}/live"));
    assert!(theirs.next().unwrap().contains(RUDE) && own.next().is_some());
    visitors(&parlor, &["remove", &photo]);
    let page = next_without(&mut theirs, RUDE);
    assert!(page.contains("Player 1") && !page.contains("/photos/"));
    while own.next().is_some() {}
    friend.get(&photo).expect(404);
    assert!(friend.get("/history").text().contains("Player 1"));
    assert_eq!(everything(&bystander), bystanders);
    assert!(!visitors(&parlor, &["list"]).contains(&id));
    assert!(!is_on_disk(&parlor, RUDE));
}

#[test]
fn a_senders_dares_and_waiting_invitations_go_too() {
    let parlor = Parlor::public(&[]);
    let rude = parlor.newcomer();
    let dare = format!("Bow to {RUDE} three times.");
    upload(&rude, "/dares/add", &[("name", "own"), ("text", &dare)]).expect(303);
    let link = invite(&rude, "odds", "name1=Al&pack=own");
    let waiting = invite(&rude, "rps", "name1=Al");
    let friend = parlor.friend(&link, "Bo");
    report(&friend, &link, &dare);
    let mut sockets = [&link, &waiting].map(|it| friend.watch(&format!("{it}/live")));
    assert!(sockets[0].next().unwrap().contains(RUDE) && sockets[1].next().is_some());
    visitors(&parlor, &["remove", &only_reported(&parlor)]);
    next_without(&mut sockets[0], RUDE);
    next_without(&mut sockets[1], "id=\"sit\"");
    friend.get(&waiting).expect(404);
    assert!(!is_on_disk(&parlor, RUDE));
}

#[test]
fn a_reported_guest_leaves_the_room_and_the_night_goes_on() {
    let parlor = Parlor::public(&[]);
    let host = parlor.newcomer();
    let room = open_room(&host);
    let [ada, rude] = ["Ada", RUDE].map(|name| parlor.guest_at(&room, name));
    rude.form(&format!("{room}/dare"), &format!("dare=Salute+{RUDE}."))
        .expect(303);
    assert!(
        !ada.get(&format!("{room}/report")).text().contains("Salute"),
        "it has not been drawn"
    );
    host.form("/room/new/connect4", "guest=1&guest=2")
        .expect(303);
    play(&ada, &room, "drop+4");

    let address = format!("{room}/report");
    parlor.device_at(&room).get(&address).expect(403);
    ada.form(&address, "what=0123").refused(422, "no longer");
    ada.form(&address, "note=+")
        .refused(422, "Say what happened");
    report(&ada, &room, RUDE);
    let id = only_reported(&parlor);
    assert!(visitors(&parlor, &["show", &room]).contains(&format!("{id}  {RUDE}")));

    let mut screens = [
        host.watch("/room/screen/live"),
        ada.watch(&format!("{room}/live")),
    ];
    assert!(
        screens
            .iter_mut()
            .all(|it| it.next().unwrap().contains(RUDE))
    );
    visitors(&parlor, &["remove", &id]);
    for screen in &mut screens {
        assert!(next_without(screen, RUDE).contains("Ada"));
    }
    assert!(!everything(&host).to_string().contains(RUDE));
    assert!(!is_on_disk(&parlor, RUDE));

    ada.form(&address, "note=The+host+is+rude.%1B[2J")
        .expect(303);
    let list = visitors(&parlor, &["list", "--reported"]);
    assert!(list.contains("The host is rude.") && !list.contains('\x1b'));
    visitors(&parlor, &["dismiss", &room]);
    assert_eq!(
        visitors(&parlor, &["list", "--reported"]),
        "Nobody has been reported.\n"
    );

    visitors(&parlor, &["remove", &room]);
    assert!(next_without(&mut screens[1], "Ada").contains("Game night is over"));
    ada.get(&room).expect(404);
}

#[test]
fn a_guests_dare_that_is_on_the_screen_leaves_no_trace() {
    let parlor = Parlor::public(&[]);
    let host = parlor.newcomer();
    let room = open_room(&host);
    let [ada, _ben, rude] = ["Ada", "Ben", "Cleo"].map(|name| parlor.guest_at(&room, name));
    let command = |fields| host.form(&format!("{room}/remote"), fields).expect(303);
    command("command=audience&audience=friends");
    let lobby = host.get(&room).text();
    let code = between(between(&lobby, "short-code", "/b>"), ">", "<").to_owned();
    let dare = format!("Salute {RUDE}.");
    rude.form(&format!("{room}/dare"), &format!("dare=Salute+{RUDE}."))
        .expect(303);
    command("command=start&round=dares");
    command("command=hurry");
    report(&ada, &room, &dare);
    assert!(host.get(&room).text().contains(&format!("{room}/report")));

    assert!(visitors(&parlor, &["show", &code]).contains("  Cleo\n"));
    visitors(&parlor, &["remove", &only_reported(&parlor)]);
    assert!(!is_on_disk(&parlor, RUDE));
}

#[test]
fn removing_needs_no_server_and_spares_the_host() {
    let parlor = Parlor::at_home();
    let hosts_game = begin(&parlor.host(), "rps", "name1=Ada", "throw+rock");
    let parlor = parlor.killed_and_restarted(&PUBLIC);
    let room = open_room(&parlor.newcomer());
    parlor.guest_at(&room, RUDE);
    let shown = visitors(&parlor, &["show", &room]);
    let id = between(&shown, "their room:\n  ", " ");
    let Parlor { server, folder } = parlor;
    drop(server);

    for (given, words) in [
        (hosts_game.as_str(), "the host's own"),
        (&"0".repeat(32), "no such visitor"),
        (&id[..8], "whole ID"),
        ("/photos/0", "no such photo"),
        ("/room/0", "no such room"),
    ] {
        let refused = run(folder.path(), &["visitors", "remove", given]);
        assert!(
            !refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains(words),
            "{refused:?}"
        );
    }
    assert!(
        run(folder.path(), &["visitors", "remove", id])
            .status
            .success()
    );
    let shown = run(folder.path(), &["visitors", "show", &room]).stdout;
    assert!(
        String::from_utf8(shown)
            .unwrap()
            .contains(&format!("{id}  Player 1"))
    );
}

#[test]
fn visitors_are_told_what_is_stored_and_whom_to_ask() {
    let parlor = Parlor::public(&["--keep-days", "30", "--contact", "<ops@example.org>"]);
    let visitor = parlor.newcomer();
    for page in ["/".into(), invite(&visitor, "rps", ""), open_room(&visitor)] {
        assert!(
            parlor
                .visitor()
                .get(&page)
                .text()
                .contains("href=\"/privacy\""),
            "{page}"
        );
    }
    let page = visitor.get("/privacy").expect(200).text();
    assert!(page.contains("30 days") && page.contains("&lt;ops@example.org&gt;"));
}

#[test]
fn a_backup_goes_through_a_pipe_and_is_restored_only_whole_and_into_an_empty_folder() {
    let parlor = Parlor::public(&[]);
    let ada = parlor.newcomer();
    furnish(&ada, "Ada");
    let before = everything(&ada);
    let backup = run(parlor.folder.path(), &["backup", "-"]).stdout;
    let folder = tempfile::tempdir().unwrap();
    let restore = |bytes: &[u8]| {
        let mut command = assert_cmd::Command::from_std(parlor_test_client::parlor(folder.path()));
        command.args(["restore", "-"]).write_stdin(bytes).assert()
    };
    let size = backup.len();
    for broken in [
        &[],
        &b"Hello"[..],
        &backup[..size - 1],
        &backup[..size - 512],
        &backup[..size - 4096],
    ] {
        restore(broken).failure();
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
    }
    restore(&backup).success();
    restore(&backup).failure();
    let server = parlor_test_client::Server::start(folder.path(), &PUBLIC);
    let restored = Parlor { server, folder };
    assert_eq!(everything(&ada.at(&restored)), before);
}
