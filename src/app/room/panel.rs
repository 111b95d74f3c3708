//! What stands beside the table: the scoreboard and the host's tools.

use maud::{Markup, html};
use parlor_rules::{Action, Status};

use super::entry::{self, Onlooker};
use super::screens;
use crate::games::{self, Game};
use crate::html::widgets::{dialog, icon, select};
use crate::record::Name;
use crate::room::{Member, Party};
use crate::table::Table;
use crate::words::{Text, t};

/// Who a seat can go to, as the options of a list: these people, then the game's computers.
pub fn sitters<'a>(
    people: impl Iterator<Item = &'a Member>,
    game: &dyn Game,
) -> Vec<(String, Text)> {
    let computers = game
        .levels()
        .iter()
        .map(|level| (level.id().into(), t!(room_computer, level = level.title())));
    people
        .map(|member| (member.id.0.to_string(), member.name.text()))
        .chain(computers)
        .collect()
}

/// A line of the scoreboard. Whoever has the `best` score wears the crown.
pub fn standing(name: &Name, points: u32, best: u32, notes: Markup) -> Markup {
    html! {
        span { @if points == best && best > 0 { (icon("crown")) " " } (name.text().markup()) (notes) }
        " " b { (t!(room_points, points)) }
    }
}

pub fn scoreboard(
    party: &Party,
    onlooker: Onlooker,
    status: Option<Status>,
    table: Option<&Table>,
) -> Markup {
    let standings = party.standings(status.as_ref());
    let best = standings.first().map_or(0, |(_, points)| *points);
    html! {
        section.paper.scoreboard #scoreboard aria-labelledby="evening" {
            h2 #evening { (t!(room_this_evening)) }
            @if standings.is_empty() { p.soft { (t!(room_nobody_yet)) } }
            ol.standings { @for (member, points) in standings {
                @let name = &member.name;
                li id={ "standing-" (member.id.0) } data-name=(name) data-away[member.is_away()]
                    data-arrived=(t!(room_has_arrived, name)) data-gone=(t!(room_has_gone, name))
                    data-presence=(t!(room_presence, name, is_away = member.is_away())) {
                    (screens::pawn(member.piece))
                    (standing(name, points, best, html! {
                        @if onlooker == Onlooker::Guest(member.id) { " " small { (t!(room_you)) } }
                        @if member.token.is_none() { " " small { (t!(room_on_hosts_screen)) } }
                        @if member.is_away() { " " small.away { (icon("away")) (t!(room_away)) } }
                    }))
                    @if let (Onlooker::Host, Some(table)) = (onlooker, table) { (skip(party, table, member)) }
                }
            } }
            @if onlooker == Onlooker::Host {
                (dialog("guests", t!(room_guests), guests(party, table.filter(|table| !table.status().is_over()))))
                (confirm("confirm-end", t!(room_end_question), t!(room_end_outcome), ("/room/end", t!(room_end_it))))
            }
        }
    }
}

/// Opens the host's tools, which come with the scoreboard.
pub fn guests_button() -> Markup {
    html! { button.button.quiet.tool type="button" data-open="guests" { (icon("people")) span { (t!(room_guests)) } } }
}

/// A message box that asks before the host posts to `action`.
pub fn confirm(id: &str, question: Text, outcome: Text, (action, label): (&str, Text)) -> Markup {
    let body = html! {
        div.stack {
            p { (outcome) }
            div.actions {
                form method="dialog" { button.button autofocus { (t!(table_keep_playing)) } }
                form method="post" action=(action) data-move { button.button.primary { (label) } }
            }
        }
    };
    dialog(id, question, body)
}

/// A short label for the eye, and one that says who it is about for a screen reader.
fn label(seen: Text, heard: Text) -> Markup {
    html! { span aria-hidden="true" { (seen) } span.unseen { (heard) } }
}

/// A button that has a member sit the round out, if the game is waiting for them.
fn skip(party: &Party, table: &Table, member: &Member) -> Markup {
    let seat = party
        .seat_of(member.id)
        .filter(|_| table.kind().has_open_seating());
    html! {
        @if let Some((seat, question)) = seat.and_then(|seat| Some((seat, table.progress().question(seat)?))) {
            form method="post" action={ (entry::path(&party.token)) "/actions" } data-move {
                input type="hidden" name="table" value=(table.id());
                input type="hidden" name="seat" value=(seat);
                input type="hidden" name="ask" value=(question);
                button.button.quiet name="action" value=(Action::Skip) { (label(t!(room_skip), t!(room_skip_name, name = member.name))) }
            }
        }
    }
}

fn guests(party: &Party, running: Option<&Table>) -> Markup {
    let unseated = || {
        party
            .roster
            .members
            .iter()
            .filter(|member| party.seat_of(member.id).is_none())
    };
    // The field empties when its name is taken, and not when a guest comes or goes.
    let last_added = party
        .roster
        .members
        .iter()
        .rfind(|member| member.token.is_none());
    html! {
        div.stack {
            ul.guests { @for Member { id, name, .. } in &party.roster.members {
                li id={ "member-" (id.0) } { form method="post" action="/room/remove" {
                    input type="hidden" name="member" value=(id.0);
                    (name.text().markup())
                    @if running.is_some_and(|table| table.has_room() && !party.is_at(table, *id)) {
                        button.button.quiet formaction="/room/join" { (label(t!(room_deal_in), t!(room_deal_in_name, name))) }
                    }
                    button.button.quiet { (icon("close")) (label(t!(room_remove), t!(room_remove_name, name))) }
                } }
            } }
            @if !party.roster.gone.is_empty() {
                ul.guests { @for Member { id, name, .. } in &party.roster.gone {
                    li id={ "gone-" (id.0) } { form method="post" action="/room/restore" {
                        input type="hidden" name="member" value=(id.0);
                        span.soft { (name.text().markup()) }
                        button.button.quiet { (label(t!(room_bring_back), t!(room_bring_back_name, name))) }
                    } }
                } }
            }
            @if let Some(table) = running.filter(|table| !table.kind().has_open_seating()) {
                @for (seat, player) in table.progress().seats() {
                    form.typed id={ "seat-" (seat) } method="post" action="/room/seat" {
                        input type="hidden" name="seat" value=(seat);
                        (select(t!(room_give_seat, name = player.name), "to", "", sitters(unseated(), games::of(table.kind()))))
                        button.button { (label(t!(room_hand_over), t!(room_hand_over_name, name = player.name))) }
                    }
                }
            }
            form.typed #add-player method="post" action={ (entry::path(&party.token)) "/join" } {
                label.field {
                    span { (t!(room_add_someone)) }
                    input name="name" required autocomplete="off" dir="auto" data-fresh=[last_added.map(|member| member.id.0)];
                }
                button.button { (t!(room_add)) }
            }
            div #end-evening { button.button type="button" data-open="confirm-end" { (icon("flag")) (t!(room_end)) } }
        }
    }
}
