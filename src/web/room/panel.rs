//! What stands beside the table: the scoreboard, the invitation, and the host's tools.

use maud::{Markup, html};
use parlor_rules::{Action, Kind, count};

use super::network;
use super::page::Screen;
use super::party::{Member, Party};
use crate::record::Name;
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

/// A line of the scoreboard. Whoever has the `best` score wears the crown.
pub fn standing(name: &Name, points: u32, best: u32, notes: Markup) -> Markup {
    html! {
        span { @if points == best && best > 0 { (icon("crown")) " " } bdi { (name) } (notes) }
        " " b { (count(points, "point")) }
    }
}

pub fn scoreboard(app: &App, party: &Party, screen: Screen, table: Option<&Table>) -> Markup {
    let status = table.map(Table::status);
    let standings = party.standings(status.as_ref());
    let best = standings.first().map_or(0, |(_, points)| *points);
    html! {
        section.paper.scoreboard #scoreboard aria-labelledby="evening" {
            h2 #evening { "This evening" }
            @if standings.is_empty() { p.soft { "Nobody is here yet." } }
            ol.standings { @for (member, points) in standings {
                @let is_away = app.hall.is_away(member);
                li id={ "standing-" (member.id.0) } data-name=(member.name) data-away[is_away] {
                    (standing(&member.name, points, best, html! {
                        @if screen == Screen::Guest(member.id) { " " small { "you" } }
                        @if member.token.is_none() { " " small { "on the host's screen" } }
                        @if is_away { " " small.away { (icon("away")) "away" } }
                    }))
                    @if let (Screen::Host, Some(table)) = (screen, table) { (skip(party, table, member)) }
                }
            } }
            @if screen == Screen::Host {
                (dialog("guests", "Guests and seats", guests(party, table.filter(|table| !table.status().is_over()))))
                (confirm(
                    "confirm-end",
                    "End the evening?",
                    "This shuts other devices out and clears the scoreboard. The games stay in your history.",
                    ("/room/end", "End it"),
                ))
            }
        }
    }
}

/// Opens the host's tools, which come with the scoreboard.
pub fn guests_button() -> Markup {
    html! { button.button.quiet.tool type="button" data-open="guests" { (icon("people")) span { "Guests and seats" } } }
}

/// A message box that asks before the host posts to `action`.
pub fn confirm(id: &str, question: &str, outcome: &str, (action, label): (&str, &str)) -> Markup {
    let body = html! {
        div.stack {
            p { (outcome) }
            div.actions {
                form method="dialog" { button.button autofocus { "Keep playing" } }
                form method="post" action=(action) data-move { button.button.primary { (label) } }
            }
        }
    };
    dialog(id, question, body)
}

/// A button that has a member sit the round out, if the game is waiting for them.
fn skip(party: &Party, table: &Table, member: &Member) -> Markup {
    let seat = party
        .seat_of(member.id)
        .filter(|_| table.kind().has_open_seating());
    html! {
        @if let Some((seat, ask)) = seat.and_then(|seat| Some((seat, table.progress().ask(seat)?))) {
            form method="post" action={ (party.path()) "/actions" } data-move {
                input type="hidden" name="table" value=(table.id());
                input type="hidden" name="seat" value=(seat);
                input type="hidden" name="ask" value=(ask);
                button.button.quiet name="action" value=(Action::Skip) { "Skip" span.unseen { " " (member.name) } }
            }
        }
    }
}

fn guests(party: &Party, running: Option<&Table>) -> Markup {
    let is_playing = |member: &Member, table: &Table| {
        party
            .seat_of(member.id)
            .is_some_and(|seat| table.progress().is_present(seat))
    };
    let unseated = || {
        party
            .members
            .iter()
            .filter(|member| party.seat_of(member.id).is_none())
    };
    // The field empties when its name is taken, and not when a guest comes or goes.
    let last_added = party.members.iter().rfind(|member| member.token.is_none());
    html! {
        div.stack {
            ul.guests { @for member in &party.members {
                li id={ "member-" (member.id.0) } { form method="post" action="/room/remove" {
                    input type="hidden" name="member" value=(member.id.0);
                    bdi { (member.name) }
                    @if running.is_some_and(|table| table.has_room() && !is_playing(member, table)) {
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
                    input name="name" required autocomplete="off" dir="auto" data-fresh=[last_added.map(|member| member.id.0)];
                }
                button.button { "Add" }
            }
            div #end-evening { button.button type="button" data-open="confirm-end" { (icon("flag")) "End the evening" } }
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
                        button.button type="button" data-copy="link" { (icon("copy")) span.unseen[!large] { "Copy link" } }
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
