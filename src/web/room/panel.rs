//! What stands beside the table: the scoreboard, the invitation, and the host's tools.

use std::cmp::Reverse;

use maud::{Markup, html};
use parlor_rules::{Action, Kind, count};

use super::page::Screen;
use super::party::{Member, Party};
use super::{network, seating};
use crate::table::Table;
use crate::web::App;
use crate::web::setup::fields;
use crate::web::widgets::{dialog, icon, select};

/// Who a seat can go to, as the options of a list: these people, then the game's computers.
pub fn sitters<'a>(people: impl Iterator<Item = &'a Member>, kind: Kind) -> Vec<(String, String)> {
    let computers =
        fields::levels(kind).map(|(id, label)| (id.into(), format!("Computer: {label}")));
    people
        .map(|member| (member.id.0.to_string(), member.name.to_string()))
        .chain(computers)
        .collect()
}

pub fn scoreboard(app: &App, party: &Party, screen: Screen, table: Option<&Table>) -> Markup {
    let status = table.map(Table::status);
    let mut members: Vec<(&Member, u32)> = party
        .members
        .iter()
        .map(|member| (member, party.points(member, status.as_ref())))
        .collect();
    members.sort_by_key(|(_, points)| Reverse(*points));
    html! {
        section.paper.scoreboard #scoreboard aria-labelledby="evening" {
            h2 #evening { "This evening" }
            @if members.is_empty() { p.soft { "Nobody is here yet." } }
            ol { @for (member, points) in members {
                li {
                    span {
                        bdi { (member.name) }
                        @if screen == Screen::Guest(member.id) { " " small { "you" } }
                        @if member.token.is_none() { " " small { "on the host's screen" } }
                        @if app.hall.is_away(member) { " " small.away { (icon("away")) "away" } }
                    }
                    " " b { (count(points, "point")) }
                }
            } }
            @if screen == Screen::Host {
                @if let Some(table) = table { (skips(party, table)) }
                button.button type="button" data-open="guests" { (icon("people")) "Guests and seats" }
                (dialog("guests", "Guests and seats", guests(party, table.filter(|table| !table.status().is_over()))))
            }
        }
    }
}

fn skips(party: &Party, table: &Table) -> Markup {
    let waiting = party
        .seated()
        .filter_map(|(seat, member)| Some((seat, member, table.progress().ask(seat)?)));
    html! {
        div.skips { @for (seat, member, ask) in waiting.filter(|_| table.kind().has_open_seating()) {
            form id={ "skip-" (seat) } method="post" action={ (party.path()) "/actions" } data-move {
                input type="hidden" name="table" value=(table.id());
                input type="hidden" name="seat" value=(seat);
                input type="hidden" name="ask" value=(ask);
                button.button.quiet name="action" value=(Action::Skip) { (icon("next")) span { "Skip " bdi { (member.name) } } }
            }
        } }
    }
}

fn guests(party: &Party, running: Option<&Table>) -> Markup {
    let is_playing = |member: &Member, table| {
        party
            .seat_of(member.id)
            .is_some_and(|seat| seating::is_present(table, seat))
    };
    let unseated = || {
        party
            .members
            .iter()
            .filter(|member| party.seat_of(member.id).is_none())
    };
    html! {
        div.stack {
            ul.guests { @for member in &party.members {
                li id={ "member-" (member.id.0) } { form method="post" action="/room/remove" {
                    input type="hidden" name="member" value=(member.id.0);
                    bdi { (member.name) }
                    @if running.is_some_and(|table| table.kind().has_open_seating() && !is_playing(member, table)) {
                        button.button.quiet formaction="/room/join" { "Deal in" span.unseen { " " (member.name) } }
                    }
                    button.button.quiet { (icon("close")) "Remove" span.unseen { " " (member.name) } }
                } }
            } }
            @if let Some(table) = running.filter(|table| !table.kind().has_open_seating()) {
                @for (seat, player) in table.progress().seats() {
                    form.typed id={ "seat-" (seat) } method="post" action="/room/seat" {
                        input type="hidden" name="seat" value=(seat);
                        (select(&format!("Give the seat of {} to", player.name), "to", "", sitters(unseated(), table.kind())))
                        button.button { "Hand over" span.unseen { " the seat of " (player.name) } }
                    }
                }
            }
            form.typed #add-player method="post" action={ (party.path()) "/join" } {
                label.field {
                    span { "Add someone who plays on this screen" }
                    input name="name" required autocomplete="off" dir="auto" data-fresh=(party.members.len());
                }
                button.button { "Add" }
            }
            form #end-evening method="post" action="/room/end" {
                p.soft { "Ending the evening shuts other devices out and clears the scoreboard. The games stay in your history." }
                button.button { (icon("flag")) "End the evening" }
            }
        }
    }
}

pub fn invitation(app: &App, party: &Party, large: bool) -> Markup {
    let invitation = party.invitation();
    html! {
        section.paper.invitation.large[large] #invitation aria-labelledby="scan" {
            @if app.door.is_open() {
                (invitation.picture())
                div {
                    h2 #scan { "Scan to join" }
                    @if large { p { "Point a phone's camera at the code, on the same Wi-Fi as this computer. Or send the link." } }
                    @if invitation.address.is_none() { p.warning { "This computer is on no network, so no phone can reach it yet." } }
                    div.link {
                        input #link readonly value=(invitation.link) aria-label="Link to join" data-fresh=(invitation.link);
                        button.button type="button" data-copy="link" { (icon("copy")) "Copy link" }
                    }
                    button.button.quiet type="button" data-open="trouble" { (icon("phone")) "Cannot connect?" }
                }
                (dialog("trouble", "If a phone cannot connect", trouble(&invitation)))
            } @else {
                form method="post" action="/room/open" {
                    h2 #scan { "The room is closed" }
                    p { "Other devices cannot reach it. Open it, and everyone is back in their seat." }
                    button.button.primary { "Open the room" }
                }
            }
        }
    }
}

fn trouble(invitation: &network::Invitation) -> Markup {
    let interfaces = network::interfaces();
    html! {
        ul.checklist {
            li { "Put the phone on the same Wi-Fi as this computer, with mobile data and any VPN off." }
            li { "Guest and public networks often keep devices apart. A phone's hotspot works instead." }
            li { "Let Parlor through this computer's firewall." }
            li { "Try another of this computer's addresses." }
        }
        form.actions method="post" action="/room/address" {
            @for (name, address) in &interfaces { button.button name="address" value=(address) { (address) " " small { (name) } } }
        }
        form.typed #own-address method="post" action="/room/address" {
            label.field { span { "Address in the code" } input name="address" required autocomplete="off" value=[&invitation.address]; }
            button.button { "Use it" }
        }
    }
}
