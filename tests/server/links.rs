//! No page offers a link that its reader cannot follow.

use std::collections::{BTreeSet, VecDeque};

use parlor_test_client::{Client, between};

use crate::Parlor;
use crate::public::UNHURRIED;
use crate::visitors::{furnish, invite, play};

const REVIEW: &str = "/connect4/review?moves=4215752565";

/// Addresses that differ only in their numbers, IDs and values lead to pages of one kind.
fn kind_of(address: &str) -> String {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let is_word = |part: &&str| part.len() < 16 && !part.starts_with(char::is_numeric);
    let names = query.split('&').filter_map(|field| field.split('=').next());
    let parts: Vec<_> = path.split('/').filter(is_word).chain(names).collect();
    parts.join(" ")
}

/// Follows a link of every kind that can be reached from these pages, and gives their addresses.
fn follow_links(device: &Client, pages: &[&str]) -> Vec<String> {
    let browser = device.with("Accept", "text/html");
    let mut ahead: VecDeque<_> = pages.iter().map(|&it| (it.to_owned(), None)).collect();
    let mut kinds = BTreeSet::new();
    let mut followed = Vec::new();
    while let Some((address, from)) = ahead.pop_front() {
        let reply = browser.get(&address);
        if let Some(from) = from {
            assert!(
                reply.status < 400,
                "{from} links to {address}: {}",
                reply.status
            );
        }
        let text = reply.text();
        let links = text
            .split(" href=\"")
            .skip(1)
            .map(|it| between(it, "", "\""));
        for link in links.chain(reply.header("location")) {
            let link = link.replace("&amp;", "&");
            // With `more`, a page waits for the solver.
            let is_page =
                link.starts_with('/') && !link.starts_with("/assets/") && !link.contains("&more=");
            if is_page && kinds.insert(kind_of(&link)) {
                ahead.push_back((link, Some(address.clone())));
            }
        }
        followed.push(address);
    }
    followed
}

fn has(addresses: &[String], part: &str) -> bool {
    addresses.iter().any(|it| it.contains(part))
}

#[test]
fn an_invited_friend_can_follow_every_link_from_a_game_and_its_review() {
    let parlor = Parlor::at_home();
    let link = invite(&parlor.host(), "connect4", "name1=Ada");
    let friend = parlor.friend(&link, "Bo");
    play(&parlor.host(), &link, "drop+4");
    play(&friend, &link, "resign");
    assert!(has(&follow_links(&friend, &[&link]), "/review"));
    let followed = follow_links(&friend, &[REVIEW, &format!("{REVIEW}&at=8")]);
    assert!(has(&followed, "answer="));
}

#[test]
fn a_guest_can_follow_every_link_before_during_and_after_a_night() {
    let parlor = Parlor::on_lan(&["--max-rate", "100000"]);
    let room = parlor.room();
    follow_links(&parlor.device_at(&room), &[&room]);
    let guests = ["Ada", "Bo"].map(|name| parlor.guest_at(&room, name));
    follow_links(&guests[0], &[&room]);
    let host = parlor.host();
    host.form("/room/new/connect4", "guest=1&guest=2")
        .expect(303);
    play(&guests[0], &room, "drop+4");
    play(&guests[1], &room, "resign");
    follow_links(&guests[1], &[&room]);
    host.form("/room/end", "").expect(303);
    follow_links(&guests[1], &[&room]);
}

#[test]
fn a_family_phone_and_a_public_visitor_can_follow_every_link() {
    let home = Parlor::at_home();
    let public = Parlor::public(&UNHURRIED);
    for device in [home.let_in("Gran"), public.newcomer()] {
        furnish(&device, "Gran");
        let followed = follow_links(&device, &["/", REVIEW]);
        assert!(has(&followed, "/lessons/") && has(&followed, "/replay"));
    }
}

#[test]
fn a_withdrawn_invitation_says_what_to_do_and_leads_on() {
    let parlor = Parlor::at_home();
    let link = invite(&parlor.host(), "over-under", "people=4&name1=Ada");
    let friend = parlor.friend(&link, "Bo");
    let mut screen = friend.watch(&format!("{link}/live"));
    parlor
        .host()
        .form(&format!("{link}/withdraw"), "")
        .expect(303);
    let open_page = std::iter::from_fn(|| screen.next())
        .find(|page| page.contains("for a new link"))
        .unwrap();
    let reloaded = friend
        .with("Accept", "text/html")
        .get(&link)
        .expect(404)
        .text();
    for page in [open_page, reloaded] {
        assert!(between(&page, "for a new link", "</main>").contains("href=\"/\""));
    }
    assert!(has(&follow_links(&friend, &[&link]), "/device"));
}
