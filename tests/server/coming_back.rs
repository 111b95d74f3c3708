//! Coming back on another device.

use parlor_test_client::between;

use crate::public::PUBLIC;
use crate::visitors::{
    AT_HOME, answer, ask_for, begin, device_link, everything, invite, play, request_on, table_of,
};
use crate::{Parlor, move_on_page};

const OWN: &str = "The other device is mine";

#[test]
fn a_second_device_gets_an_owners_data_only_once_the_first_allows_it() {
    let parlor = Parlor::public(&[]);
    let ada = parlor.newcomer();
    let stranger = parlor.newcomer();
    let game = begin(&ada, "rps", "vs=friend", "throw+rock");
    let link = device_link(&ada);
    let typed = between(&link, "/device/", "/")
        .to_uppercase()
        .replace('-', "+");
    let tablet = parlor.device_at("/device");
    assert_eq!(
        tablet.form("/device", &format!("code={typed}")).location(),
        link
    );
    let mut adas_page = ada.watch("/you/live");
    adas_page.next().unwrap();

    let waiting = ask_for(&tablet, &link, OWN);
    let number = between(
        between(&tablet.get(&waiting).text(), "back-number", "/strong>"),
        ">",
        "<",
    )
    .to_owned();
    let shown = adas_page.next().unwrap();
    assert!(shown.contains("all your games") && shown.contains(&number));
    let (address, request) = request_on(&ada, "/you");
    for other in [&tablet, &stranger] {
        other
            .form(&address, &format!("{request}&allow=true"))
            .expect(403);
    }
    let mut tablets_page = tablet.watch(&format!("{link}/live"));
    tablets_page.next().unwrap();
    answer(&ada, "/you", false).expect(204);
    assert!(tablets_page.next().unwrap().contains("was declined"));

    ask_for(&tablet, &link, OWN);
    ada.form(&address, &format!("{request}&allow=true"))
        .refused(409, "no longer needs an answer");
    tablet.get(&game).expect(404);
    answer(&ada, "/you", true).expect(204);
    assert_eq!(tablet.get(&waiting).expect(303).location(), "/");
    stranger.get(&waiting).expect(200);
    stranger.get(&game).expect(404);

    let parlor = parlor.killed_and_restarted(&PUBLIC);
    let on_phone = ada.at(&parlor);
    let on_tablet = tablet.at(&parlor);
    play(&on_tablet, &game, "throw+paper");
    on_tablet.form("/you/delete", "").expect(303);
    begin(&on_phone, "rps", "vs=friend", "throw+rock");
    assert_eq!(everything(&on_tablet), everything(&on_phone));
    for file in std::fs::read_dir(parlor.folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        for device in [&ada, &tablet] {
            let (_, secret) = device.cookie.split_once('=').unwrap();
            assert!(!String::from_utf8_lossy(&bytes).contains(secret));
        }
    }
}

#[test]
fn a_device_that_blocks_cookies_is_told_and_nobody_is_asked() {
    let parlor = Parlor::public(&[]);
    let ada = parlor.newcomer();
    let link = device_link(&ada);
    parlor
        .visitor()
        .form(&link, "place=own")
        .refused(422, "cookies");
    let other = parlor.newcomer();
    for wrong in ["place=other", "name=Bo"] {
        other.form(&link, wrong).refused(422, "no longer rejoin");
    }
    assert!(!ada.get("/you").text().contains("request-"));
}

#[test]
fn the_host_gives_a_family_phone_its_data_back_at_a_new_address() {
    let parlor = Parlor::at_home();
    let phones = [parlor.let_in("Sam"), parlor.let_in("Sam")];
    let games = phones
        .each_ref()
        .map(|it| begin(it, "rps", "", "throw+rock"));
    let parlor = parlor.killed_and_restarted(&AT_HOME);
    let host = parlor.host();
    let link = device_link(&host);
    host.get(&link).refused(422, "on this computer");

    // A browser keeps its cookies by address, so at a new one it has none.
    let found = ["Sam<", "Sam (2)"].map(|name| {
        let phone = parlor.device_at(&link);
        phone.get("/history").expect(403);
        ask_for(&phone, &link, name);
        let (address, request) = request_on(&host, "/you");
        phones[0]
            .at(&parlor)
            .form(&address, &format!("{request}&allow=true"))
            .expect(403);
        answer(&host, "/you", true).expect(204);
        games.each_ref().map(|game| phone.get(game).status)
    });
    assert!(found == [[200, 404], [404, 200]] || found == [[404, 200], [200, 404]]);

    let page = host.get("/you").text();
    assert_eq!(page.matches("name=\"phone\"").count(), 2);
    let row = between(&page, "name=\"phone\" value=\"", "\"");
    host.form("/you/family/remove", &format!("phone={row}"))
        .expect(303);
    let mut statuses = phones.map(|it| it.at(&parlor).get("/history").status);
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 403]);
}

#[test]
fn a_family_phone_that_types_the_new_address_is_shown_the_way_back() {
    let parlor = Parlor::at_home();
    parlor.let_in("Gran");
    let browser = parlor.visitor().with("Accept", "text/html");
    assert_eq!(browser.get("/").expect(303).location(), "/device");
}

#[test]
fn the_host_or_the_remote_gives_a_guests_place_and_none_of_their_data() {
    let parlor = Parlor::on_lan(&["--max-rate", "100000"]);
    let host = parlor.host();
    let room = parlor.room();
    let ada = parlor.let_in("Ada");
    let private = begin(&ada, "connect4", "", "drop+4");
    ada.form(&format!("{room}/join"), "name=Ada").expect(303);
    let bo = parlor.guest("Bo");
    parlor.start_in_room("rps");
    let mut old_page = ada.watch(&format!("{room}/live"));
    let mut hosts_page = host.watch(&format!("{room}/live"));
    hosts_page.next().unwrap();

    let phone = parlor.device_at(&room);
    let link = format!("{room}/back");
    assert!(phone.get(&room).text().contains(&link));
    let waiting = ask_for(&phone, &link, "Ada");
    while !hosts_page.next().unwrap().contains("wants to play as") {}
    let (address, request) = request_on(&host, "/room/screen");
    for guest in [&*ada, &bo, &phone] {
        assert!(!guest.get(&room).text().contains("request-"));
        guest
            .form(&address, &format!("{request}&allow=true"))
            .expect(403);
    }
    answer(&host, &room, false).expect(204);
    assert!(phone.get(&waiting).text().contains("was declined"));

    ask_for(&phone, &link, "Ada");
    host.form(&format!("{room}/remote"), "command=hand&guest=2");
    answer(&bo, &room, true).expect(204);
    assert_eq!(phone.get(&waiting).expect(303).location(), room);
    while !old_page.next().unwrap().contains("id=\"door\"") {}
    let actions = format!("{}/actions", table_of(&phone, &room));
    let throw = move_on_page(&phone, &room, "throw+rock");
    ada.form(&actions, &throw).expect(404);
    phone.form(&actions, &throw).expect(303);
    phone.get(&private).expect(403);
    ada.get(&private).expect(200);
}

#[test]
fn a_guest_who_was_removed_has_to_ask_and_one_who_left_does_not() {
    let parlor = Parlor::on_lan(&[]);
    let host = parlor.host();
    let room = parlor.room();
    let ada = parlor.guest("Ada");
    let join = format!("{room}/join");
    let is_out = || ada.get(&room).text().contains("id=\"door\"");
    ada.form(&format!("{room}/leave"), "");
    assert!(is_out());
    assert_eq!(ada.form(&join, "name=Ada").location(), room);

    host.form(&format!("{room}/remote"), "command=remove&guest=1");
    assert_eq!(
        ada.form(&join, "name=Other").location(),
        format!("{room}/back/wait")
    );
    assert!(is_out());
    answer(&host, &room, true).expect(204);
    assert!(!is_out());
}

#[test]
fn an_invitations_seat_and_game_pass_when_that_seat_or_the_sender_agrees() {
    let parlor = Parlor::public(&[]);
    let ada = parlor.newcomer();
    let page = invite(&ada, "over-under", "name1=Ada&people=3");
    let link = format!("{page}/back");
    let in_chat_app = parlor.friend(&page, "Bo");

    // Before the game has started, the seat's own device agrees.
    let in_browser = parlor.device_at(&page);
    assert!(in_browser.get(&page).text().contains(&link));
    ask_for(&in_browser, &link, "Bo");
    answer(&in_chat_app, &page, true).expect(204);
    let cy = parlor.friend(&page, "Cy");
    play(&in_browser, &page, "bet+5+high");
    assert!(in_chat_app.get(&page).text().contains("You are watching"));

    // During it the sender does, and no other player can.
    let laptop = parlor.device_at(&page);
    assert!(laptop.get(&page).text().contains(&link));
    let waiting = ask_for(&laptop, &link, "Cy");
    let (address, request) = request_on(&ada, &page);
    assert!(!in_browser.get(&page).text().contains("request-"));
    in_browser
        .form(&address, &format!("{request}&allow=true"))
        .expect(403);
    answer(&ada, &page, true).expect(204);
    assert_eq!(laptop.get(&waiting).location(), page);

    // The sender's own seat moves too, and the game stays theirs.
    let adas_phone = parlor.device_at(&page);
    ask_for(&adas_phone, &link, "Ada");
    answer(&ada, &page, true).expect(204);

    let parlor = parlor.killed_and_restarted(&PUBLIC);
    for device in [&laptop, &adas_phone] {
        play(&device.at(&parlor), &page, "bet+5+low");
    }
    for (device, has_it) in [
        (ada, true),
        (adas_phone, true),
        (laptop, true),
        (cy, false),
        (in_chat_app, false),
    ] {
        let history = device.at(&parlor).get("/history").text();
        assert_eq!(history.contains("/games/"), has_it);
    }
}
