//! The page of a single game, for each kind of screen in the room.

use maud::{Markup, html};
use parlor_rules::Action;

use super::links::{RoomLinks, action, path};
use super::lobby::invitation;
use super::remote::{Controls, Remote};
use super::role::Role;
use super::scoreboard::scoreboard;
use crate::app::state::App;
use crate::app::table_page::{self, Surroundings};
use crate::app::{qr, reports};
use crate::games;
use crate::html::reactions;
use crate::html::widgets::{dialog, icon, title_bar};
use crate::html::{Page, scene};
use crate::night::{OpenRoom, Room, RoomState, is_seated};
use crate::table::{Access, Table};
use crate::words::t;

/// A big screen only watches the game, even if it is the host's.
pub fn page(
    app: &App,
    open: &OpenRoom,
    state: &RoomState,
    role: Role,
    is_big: bool,
    table: &Table,
) -> Page {
    let room = &state.room;
    let role = if is_big { Role::Newcomer } else { role };
    let game = games::of(table.kind());
    let access = role.requester(room).access(table);
    let is_over = table.status().is_over();
    let is_watching = matches!(role, Role::Guest(id) if !is_seated(table, id)) && !is_over;
    let controls = role
        .has_remote(room)
        .then(|| Controls::at_table(app, state, role, false, Some(table)));
    let remote = Remote::new(room, false);
    let tools = html! {
        @if matches!(role, Role::Guest(_)) && !room.bars_reactions { (reactions::buttons(&action(&room.token, "react"))) }
        @if !is_big { (scene::rules_button()) }
        @if let Some(controls) = &controls { (controls.button) (lobby_button(&remote, is_over)) }
    };
    let skips = html! { @if access.is_host { (skip_buttons(table, &access)) } };
    let felt = if access.seats.is_empty() && controls.is_none() {
        open.draw_cached(state, "table", table.progress().entries(), || {
            felt(room, table, access, Markup::default())
        })
    } else {
        let exit = html! { @if controls.is_some() { (remote.button("lobby", Markup::default(), t!(room_another_game))) } };
        felt(room, table, access, exit)
    };
    let content = html! {
        (title_bar(game.title(), None, tools))
        div.room #game data-watched[is_big] {
            div.stack {
                @if is_watching {
                    form.warning.watching #watching method="post" action={ (table_page::url(table.id())) "/join" } {
                        (t!(room_watching, may_join = table.has_room()))
                        @if table.has_room() { " " button.button.primary { (t!(room_join_the_game)) } }
                    }
                }
                (felt)
                (skips)
            }
            div.stack {
                @if is_big { (codes(app, room)) } @else if role == Role::Host { (invitation(app, room, false)) }
                (scoreboard(open, state))
                @if !is_big { (reports::link(app, &path(&room.token))) }
            }
        }
        @if let Some(controls) = controls { (controls.dialog) }
    };
    Page::new(game.title(), content)
}

fn felt(room: &Room, table: &Table, access: Access, exit: Markup) -> Markup {
    let is_away = |id| room.guests.guest(id).is_ok_and(|guest| guest.is_away());
    let seated = table.seating().guests();
    let around = Surroundings {
        hint: None,
        away: seated
            .filter_map(|(seat, id)| is_away(id).then_some(seat))
            .collect(),
        may_rematch: true,
        has_challenger: room.next_challenge(table).is_some(),
        exit,
    };
    table_page::in_play(table, access, around)
}

fn codes(app: &App, room: &Room) -> Markup {
    let links = RoomLinks::of(app, room);
    html! {
        section.paper.invitation #invitation aria-labelledby="scan" {
            (qr::picture(&links.link))
            div {
                h2 #scan { (t!(room_scan)) }
                p { (t!(room_or_type, address = links.bare)) " " b translate="no" { (room.code) } }
            }
        }
    }
}

/// Asks for confirmation if leaving would abandon the game.
fn lobby_button(remote: &Remote, is_over: bool) -> Markup {
    let words = html! { (icon("back")) span { (t!(room_another_game)) } };
    html! {
        @if is_over {
            (remote.form("lobby", true, html! { button.button.quiet.tool { (words) } }))
        } @else {
            button.button.quiet.tool type="button" data-open="confirm-lobby" { (words) }
            (dialog("confirm-lobby", t!(room_abandon_question), html! {
                div.stack {
                    p { (t!(room_abandon_outcome)) }
                    div.actions {
                        form method="dialog" { button.button autofocus { (t!(table_keep_playing)) } }
                        (remote.form("lobby", true, html! { button.button.primary { (t!(room_choose_another)) } }))
                    }
                }
            }))
        }
    }
}

/// For the host, a button for each guest whom the game waits for and could go on without.
fn skip_buttons(table: &Table, access: &Access) -> Markup {
    let may_skip = |seat| !access.seats.contains(&seat) && access.offers(table, seat, Action::Skip);
    html! {
        div.actions #skips { @for (seat, player) in table.progress().seats().filter(|(seat, _)| may_skip(*seat)) {
            form id={ "skip-" (seat) } method="post" action={ (table_page::url(table.id())) "/actions" } data-move {
                input type="hidden" name="seat" value=(seat);
                input type="hidden" name="ask" value=[table.progress().question(seat)];
                button.button name="action" value=(Action::Skip) { (icon("away")) span { (t!(room_skip_name, name = player.name).markup()) } }
            }
        } }
    }
}
