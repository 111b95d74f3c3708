//! The host's page between games: the link that lets guests in, and what to play next.

use maud::{Markup, html};

use super::links::{RoomLinks, own_addresses};
use super::remote::{Controls, other_screen};
use super::role::Role;
use super::scoreboard::scoreboard;
use crate::app::state::App;
use crate::app::{qr, site};
use crate::games;
use crate::html::Page;
use crate::html::widgets::{back_to_games, dialog, icon, picture, title_bar};
use crate::night::{Address, OpenRoom, Room, RoomState};
use crate::words::t;

pub fn page(app: &App, open: &OpenRoom, state: &RoomState) -> Page {
    let controls = Controls::of(app, state, Role::Host, false);
    let guests = state.room.guests.here.len();
    let content = html! {
        (title_bar(t!(room_title), back_to_games(), Markup::default()))
        div.room #lobby {
            div.stack {
                section.paper.to-big-screen {
                    ol { @for step in 1..=3 { li { (t!(night_hosting_step, step)) } } }
                    a.button.primary href="/room/screen" { (icon("computer")) (t!(night_open_big_screen)) }
                    (other_screen(app, &state.room))
                }
                (invitation(app, &state.room, true))
                section.paper.stack #line-up aria-labelledby="line-up-title" {
                    h2 #line-up-title { (t!(night_everyone_plays)) @if guests > 0 { " " small.soft { (t!(night_guest_count, count = guests)) } } }
                    (controls.planner)
                    (controls.one_round)
                }
                section.paper.stack {
                    p { (t!(night_about_remote)) }
                    div.actions { (controls.button) (controls.offer) }
                }
                (controls.dialog)
                h2 { (t!(night_one_game)) }
                ul.shelf.small { @for game in games::all() {
                    li.box {
                        div.felt { (picture(game.picture())) }
                        div.box-label { h3 { a.box-link href={ "/room/new/" (game.kind()) } { (game.title()) } } }
                    }
                } }
            }
            div.stack { (scoreboard(open, state)) }
        }
    };
    Page::new(t!(room_title), content)
}

/// The link, QR code and short code, with tips for when a phone cannot connect.
pub fn invitation(app: &App, room: &Room, large: bool) -> Markup {
    let RoomLinks {
        link,
        address,
        bare,
        ..
    } = RoomLinks::of(app, room);
    let is_at_home = app.outside_url().is_none();
    html! {
        section.paper.invitation.large[large] #invitation aria-labelledby="scan" {
            @if app.is_open() {
                (qr::picture(&link))
                div {
                    h2 #scan { (t!(room_scan)) }
                    @if large && is_at_home { p { (t!(room_scan_how)) } }
                    p { (t!(room_or_type, address = bare)) " " b #short-code translate="no" { (room.code) } }
                    @if is_at_home && address.is_none() { p.warning { (t!(room_no_network)) } }
                    div.link {
                        input #link readonly value=(link) aria-label=(t!(room_link)) data-fresh=(link);
                        button.button type="button" data-copy="link" { (icon("copy")) span.unseen[!large] { (t!(room_copy_link)) } }
                    }
                    @if large { (site::hosting_note(app)) }
                    @if is_at_home { button.button.quiet type="button" data-open="trouble" { (icon("phone")) (t!(room_trouble)) } }
                }
                @if is_at_home { (dialog("trouble", t!(room_trouble_title), troubleshooting(app, address))) }
            } @else { (reopen_form()) }
        }
    }
}

fn troubleshooting(app: &App, in_use: Option<Address>) -> Markup {
    let checks = [
        t!(room_check_wifi),
        t!(room_check_isolation),
        t!(room_check_firewall),
        t!(room_check_address),
    ];
    html! {
        ul.checklist { @for check in checks { li { (check) } } }
        form.actions method="post" action="/room/address" {
            @for (name, address) in own_addresses(app) { button.button name="address" value=(address) { (address) " " small { (name) } } }
        }
        form.typed #own-address method="post" action="/room/address" {
            label.field { span { (t!(room_address)) } input name="address" required autocomplete="off" value=[in_use]; }
            button.button { (t!(room_use_address)) }
        }
    }
}

fn reopen_form() -> Markup {
    html! {
        form method="post" action="/room/open" {
            h2 #scan { (t!(room_closed)) }
            p { (t!(room_closed_why)) }
            button.button.primary { (t!(room_open)) }
        }
    }
}

/// What the big screen shows while the room is closed, instead of a code that would not work.
pub fn closed_page() -> Page {
    let content = html! {
        h1.unseen { (t!(room_title)) }
        section.paper.invitation.large { (reopen_form()) }
    };
    Page::new(t!(room_title), content)
}
