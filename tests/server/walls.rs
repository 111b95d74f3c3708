//! Every route of the Router, tried by a second visitor and by nobody against all that a first
//! visitor has.

use parlor_test_client::{Client, Reply};
use serde_json::json;

use crate::access::{GUESS, known_routes};
use crate::public::{PUBLIC, UNHURRIED, open_room};
use crate::site::InBrowser;
use crate::visitors::{AT_HOME, Device, everything, furnish, invite, play, table_of, upload};
use crate::{Parlor, move_on_page};

/// In all that the first visitor stores, and in nothing that the others send.
const MARK: &str = "Zanzibar";
/// The others know this much: the pack's name, and a dare that they can ask to have restored.
const NAMED: &str = "zanzibar";

struct Belongings {
    games: Vec<String>,
    invitation: String,
    /// A move that would be taken in the first of the games.
    move_form: String,
}

impl Belongings {
    fn of(owner: &Client, parlor: &Parlor) -> Self {
        let mut pages = furnish(owner, MARK);
        let invitation = invite(owner, "connect4", &format!("name1={MARK}"));
        parlor.friend(&invitation, "Friend");
        play(owner, &invitation, "drop+4");
        pages.push(table_of(owner, &invitation));
        Self {
            move_form: move_on_page(owner, &pages[0], "drop+3"),
            games: pages
                .iter()
                .map(|it| it.rsplit('/').next().unwrap().into())
                .collect(),
            invitation,
        }
    }

    fn are_not_in(&self, path: &str, reply: &Reply) {
        let seen = format!("{:?}{}", reply.headers, reply.text());
        assert!(reply.status < 500, "{path}: {seen}");
        assert!(
            !seen.contains(MARK) && !seen.contains(&self.invitation),
            "{path}: {seen}"
        );
        if let Some(id) = self.games.iter().find(|id| path.contains(*id)) {
            assert!(reply.status >= 400, "{path} answered for {id}");
        }
        assert!(!self.games.iter().any(|id| seen.contains(id)), "{path}");
    }
}

/// Asks for every route in every way, with the IDs of those games. `token` stands in the links.
fn walk(client: &Client, theirs: &Belongings, token: &str, mut see: impl FnMut(&str, Reply)) {
    let pack = format!("{NAMED}-pack");
    let fields = format!(
        "{}&name={pack}&pack={pack}&player={NAMED}&dare=Wave+at+{NAMED}.&agree=true&code={GUESS}",
        theirs.move_form
    );
    for route in known_routes() {
        let ids = if route.contains("{id}") {
            &theirs.games[..]
        } else {
            &theirs.games[..1]
        };
        for id in ids {
            let fill = |part| match part {
                "{id}" => id.as_str(),
                "{game}" => "odds",
                "{token}" => token,
                part if part.starts_with('{') => GUESS,
                part => part,
            };
            let path = route.split('/').map(fill).collect::<Vec<_>>().join("/");
            let parts = [
                ("pack", &*pack),
                ("name", &pack),
                ("text", "Take it over at once."),
            ];
            for reply in [
                client.get(&path),
                client.get(&format!("{path}?{fields}")),
                client.with("X-Parlor-Poll", "0").get(&path),
                client.form(&path, &fields),
                client.post(&path, json!({ "ask": "s2q0", "action": "drop 3" })),
                upload(client, &path, &parts),
            ] {
                see(&path, reply);
            }
        }
    }
}

/// `first` has data of every sort; none of the `others` can read or change any of it.
pub fn hold(parlor: &Parlor, first: &Client, others: &[Client]) {
    let theirs = Belongings::of(first, parlor);
    let state = || {
        (
            everything(first),
            first.get(&theirs.invitation).text(),
            first.get("/").text(),
            // Guests who open no socket come and go in it.
            first.get("/room/screen").text().contains(MARK),
        )
    };
    let before = state();
    for other in others {
        walk(other, &theirs, GUESS, |path, reply| {
            theirs.are_not_in(path, &reply)
        });
        // With the invitation's link they may watch its game, and still change nothing.
        let token = theirs.invitation.rsplit('/').next().unwrap();
        walk(other, &theirs, token, |path, reply| {
            assert!(
                path.starts_with(&theirs.invitation) || !reply.text().contains(MARK),
                "{path}"
            );
        });
        assert_eq!(state(), before);
    }

    // The same walk does find and change things when they are the walker's own.
    let mut found = 0;
    walk(first, &theirs, GUESS, |_, reply| {
        found += usize::from(reply.text().contains(MARK))
    });
    assert!(found > 20, "{found}");
    assert_ne!(everything(first), before.0);
}

#[test]
fn a_family_phones_data_is_its_own() {
    let parlor = Parlor::at_home();
    let first = parlor.let_in("Ada");
    let second = parlor.let_in("Bo");
    hold(&parlor, &first, &[second.clone(), parlor.visitor()]);
}

#[test]
fn the_hosts_data_is_no_family_phones() {
    let parlor = Parlor::at_home();
    let phone = parlor.let_in("Bo");
    hold(&parlor, &parlor.host(), std::slice::from_ref(&phone));
}

/// A bare `proxy_pass` in nginx sends exactly what a program on this machine does.
#[test]
fn the_hosts_data_is_not_for_others_on_this_machine_or_behind_a_proxy() {
    let parlor = Parlor::at_home();
    let browser = Device::given(&parlor.local().get("/"), &parlor.local());
    hold(&parlor, &parlor.host(), &[browser.clone(), parlor.local()]);
}

#[test]
fn on_a_public_server_a_visitors_data_and_room_are_their_own() {
    let parlor = Parlor::public(&UNHURRIED);
    let first = parlor.newcomer();
    let second = parlor.newcomer();
    let room = open_room(&first);
    parlor.guest_at(&room, MARK);
    assert!(first.get("/room/screen").text().contains(MARK));
    hold(&parlor, &first, &[second.clone(), parlor.visitor()]);
}

#[test]
fn a_public_server_serves_nothing_of_the_hosts_even_on_loopback_with_its_links() {
    let parlor = Parlor::at_home();
    let theirs = Belongings::of(&parlor.host(), &parlor);
    let room = open_room(&parlor.host());
    let table = parlor.table("rps");
    parlor.join(MARK);
    let before = everything(&parlor.host());

    let parlor = parlor.killed_and_restarted(&[&PUBLIC[..], &UNHURRIED].concat());
    for link in [&theirs.invitation, &room] {
        let token = link.rsplit('/').next().unwrap();
        walk(&parlor.host(), &theirs, token, |path, reply| {
            assert!(!path.contains(token) || reply.status >= 400, "{path}");
            theirs.are_not_in(path, &reply);
        });
    }
    let seat = table.seat(&parlor.host(), 1);
    seat.get(&table.path("")).expect(404);

    let parlor = parlor.killed_and_restarted(&AT_HOME);
    assert_eq!(everything(&parlor.host()), before);
    assert_eq!(parlor.room(), room);
}

#[test]
fn a_guest_of_the_site_reaches_only_the_link_that_they_came_by() {
    let parlor = Parlor::at_home();
    let theirs = Belongings::of(&parlor.host(), &parlor);
    let Parlor { server, folder } = parlor;
    drop(server);
    let site = InBrowser::with_data(folder.path());
    let host = site.host();
    open_room(&host);
    let before = everything(&host);

    let links = [site.links_of("/room"), site.links_of(&theirs.invitation)].concat();
    assert_eq!(links.len(), 4);
    let token_of = |link: &str| link.rsplit('/').next().unwrap().to_owned();
    for (link, other) in links.iter().zip(links.iter().cycle().skip(1)) {
        let guest = site.guest(link);
        let mut answered = 0;
        // Knowing another link's secret does not help on this connection.
        for token in [token_of(link), token_of(other)] {
            walk(&guest, &theirs, &token, |path, reply| {
                if path.starts_with(link) {
                    answered += usize::from(reply.status < 400);
                } else {
                    assert!(reply.status >= 400, "{path} answered a guest of {link}");
                    theirs.are_not_in(path, &reply);
                }
            });
        }
        // A code's own pages are not among the program's routes.
        assert!(answered > 0 || link.starts_with("/code/"), "{link}");
        assert_eq!(everything(&host), before);
    }
}
