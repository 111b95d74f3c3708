//! The room as each screen sees it: the door, the lobby, a picked game or the programme.

use std::ops::Deref;

use maud::{Markup, html};

use super::entry::{self, Onlooker, RoomKeys, seating};
use super::screens::{self, RoomLinks};
use super::{invitation, panel};
use crate::app::qr;
use crate::app::state::App;
use crate::games;
use crate::html::scene::{self, Controls};
use crate::html::widgets::{back_to_games, icon, picture, title_bar};
use crate::html::{Page, PageResult};
use crate::record::Name;
use crate::room::{Party, PastEvening, RoomState};
use crate::table::Table;
use crate::token::RoomToken;
use crate::words::{Text, t};

/// It lets go of the room before it draws anything that needs only a view.
pub fn draw(
    app: &App,
    state: impl Deref<Target = RoomState>,
    keys: &RoomKeys,
    onlooker: Onlooker,
) -> PageResult<Page> {
    let (party, revision) = (&state.party, app.room.revision());
    let (links, picked) = (invitation::links(app, party), seating(app).current(party));
    let mut entries = 0;
    let page = match (onlooker, picked) {
        (Onlooker::Newcomer, _) => {
            screens::door(&party.roster.door_view(keys.guest.as_ref()), &links)
        }
        (_, Some(live)) => live.read(|table| {
            entries = table.progress().entries();
            Page::new(
                games::of(table.kind()).title(),
                game(app, party, onlooker, table),
            )
        }),
        (Onlooker::Host, None) if party.evening.is_on() => {
            let (view, remote) = (state.show_view(), party.remote_view());
            drop(state);
            screens::show(&view, &links, Some(&remote))
        }
        (Onlooker::Host, None) => Page::new(t!(room_title), lobby(app, party, &links)),
        (Onlooker::Guest(id), None) => {
            let view = state.phone_view(id)?;
            let remote = view.has_remote.then(|| party.remote_view());
            let scoreboard = (!party.evening.is_on())
                .then(|| panel::scoreboard(party, onlooker, seating(app).status(party), None));
            drop(state);
            screens::phone(
                &view,
                &links,
                remote.as_ref(),
                scoreboard.unwrap_or_default(),
            )
        }
    };
    // The address differs by screen, so that the script connects again once a newcomer has joined.
    let query = if onlooker == Onlooker::Newcomer {
        "?outside"
    } else {
        ""
    };
    let page = page.live(format!("{}/live{query}", links.base), [revision, entries]);
    Ok(if onlooker == Onlooker::Host {
        page
    } else {
        page.for_guest()
    })
}

/// What is left of an evening that has ended: its podium, or else the `standings` last seen.
pub fn last_page(app: &App, evening: &RoomToken, standings: &[(Name, u32)]) -> Page {
    let best = standings.first().map_or(0, |(_, points)| *points);
    let result = match PastEvening::find(&app.store, evening) {
        Some(evening) => screens::podium(&evening.podium, None),
        None => html! {
            ol.standings { @for (name, points) in standings { li { (panel::standing(name, *points, best, Markup::default())) } } }
        },
    };
    farewell(app, t!(room_thank_you), result)
}

/// A guest's last page. Its feed has no address, which tells the script to hang up.
pub fn farewell(app: &App, words: Text, result: Markup) -> Page {
    let content = html! {
        section.box.narrow #farewell {
            div.felt { (picture("html/art/party")) }
            div.box-label.stack { h1 #say { (words) } (result) }
        }
    };
    Page::new(t!(room_title), content)
        .live(String::new(), [app.room.revision(), 0])
        .for_guest()
}

fn lobby(app: &App, party: &Party, links: &RoomLinks) -> Markup {
    html! {
        (title_bar(t!(room_title), back_to_games(), panel::guests_button()))
        div.room #lobby {
            div.stack {
                (invitation::draw(app, party, true))
                (screens::lobby_controls(&party.remote_view(), links))
                h2 { (t!(room_choose_a_game)) }
                ul.shelf.small { @for game in games::all() {
                    li.box {
                        div.felt { (picture(game.picture())) }
                        div.box-label { h3 { a.box-link href={ "/room/new/" (game.kind()) } { (game.title()) } } }
                    }
                } }
            }
            div.stack { (panel::scoreboard(party, Onlooker::Host, seating(app).status(party), None)) }
        }
    }
}

fn game(app: &App, party: &Party, onlooker: Onlooker, table: &Table) -> Markup {
    let (game, is_host, is_over) = (
        games::of(table.kind()),
        onlooker == Onlooker::Host,
        table.status().is_over(),
    );
    let controls = controls(party, onlooker, table);
    let another = html! { (icon("back")) span { (t!(room_another_game)) } };
    let tools = html! {
        (scene::rules_button())
        @if is_host { (panel::guests_button()) }
        @if is_host && is_over {
            form method="post" action="/room/lobby" { button.button.quiet.tool { (another) } }
        } @else if is_host {
            button.button.quiet.tool type="button" data-open="confirm-lobby" { (another) }
            (panel::confirm("confirm-lobby", t!(room_abandon_question), t!(room_abandon_outcome), ("/room/lobby", t!(room_choose_another))))
        }
    };
    html! {
        (title_bar(game.title(), None, tools))
        div.room #game {
            div.stack {
                @if !is_host && !is_over && controls.access.seats.is_empty() {
                    form.warning.watching #watching method="post" action={ (controls.base) "/sit" } {
                        (t!(room_watching, may_join = table.has_room()))
                        @if table.has_room() { " " button.button.primary { (t!(room_join_the_game)) } }
                    }
                }
                (scene::in_play(game, table, &controls))
                (game.beside(table, &controls.access.seats))
            }
            div.stack {
                @if is_host { (invitation::draw(app, party, false)) }
                (panel::scoreboard(party, onlooker, Some(table.status()), Some(table)))
            }
        }
    }
}

/// A picked game for a screen that can only watch.
pub fn watched_game(party: &Party, table: &Table, links: &RoomLinks) -> Page {
    let (game, onlooker) = (games::of(table.kind()), Onlooker::Newcomer);
    let content = html! {
        (title_bar(game.title(), None, Markup::default()))
        div.room #game data-watched {
            div.stack { (scene::in_play(game, table, &controls(party, onlooker, table))) }
            div.stack {
                section.paper.invitation #invitation aria-labelledby="scan" {
                    (qr::picture(&links.join))
                    div {
                        h2 #scan { (t!(room_scan)) }
                        p { (t!(room_or_type, address = links.bare)) " " b translate="no" { (party.code) } }
                    }
                }
                (panel::scoreboard(party, onlooker, Some(table.status()), None))
            }
        }
    };
    Page::new(game.title(), content)
}

fn controls(party: &Party, onlooker: Onlooker, table: &Table) -> Controls {
    let away = party.seated().filter(|(_, member)| member.is_away());
    Controls {
        base: entry::path(&party.token),
        access: onlooker.access(party, table),
        is_in_room: true,
        away: away.map(|(seat, _)| seat).collect(),
        hint: None,
        after: after_game(party, onlooker, table),
    }
}

fn after_game(party: &Party, onlooker: Onlooker, table: &Table) -> Markup {
    html! {
        @if onlooker.may_call_rematch(party) {
            form.actions method="post" action={ (entry::path(&party.token)) "/rematch" } data-move {
                input type="hidden" name="table" value=(table.id());
                button.button.primary autofocus { (t!(room_rematch)) }
                @if party.next_challenge(table).is_some() {
                    button.button name="winner_stays" value="yes" { (t!(room_winner_stays)) }
                }
            }
        }
        @if onlooker == Onlooker::Host { form method="post" action="/room/lobby" { button.button { (t!(room_another_game)) } } }
    }
}
