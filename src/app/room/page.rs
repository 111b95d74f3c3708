//! The room as each screen sees it: the door, the lobby, or the game on the table.

use maud::{Markup, html};

use super::entry::{self, Onlooker, seating};
use super::{invitation, panel};
use crate::app::state::App;
use crate::games;
use crate::html::Page;
use crate::html::scene::{self, Controls};
use crate::html::widgets::{back_to_games, icon, picture, title_bar};
use crate::record::Name;
use crate::room::Party;
use crate::table::Table;
use crate::words::{Text, t};

const PICTURE: &str = "html/art/party";

pub fn draw(app: &App, party: &Party, onlooker: Onlooker) -> Page {
    let revision = app.room.revision();
    let (title, content, entries) = match seating(app).current(party) {
        _ if onlooker == Onlooker::Newcomer => (t!(room_title), door(party), 0),
        Some(live) => live.read(|table| {
            (
                games::of(table.kind()).title(),
                game(app, party, onlooker, table),
                table.progress().entries(),
            )
        }),
        None => (t!(room_title), lobby(app, party, onlooker), 0),
    };
    // The address differs by screen, so that the script connects again once a newcomer has joined.
    let query = if onlooker == Onlooker::Newcomer {
        "?outside"
    } else {
        ""
    };
    let feed = format!("{}/live{query}", entry::path(&party.token));
    let page = Page::new(title, content).live(feed, [revision, entries]);
    if onlooker == Onlooker::Host {
        page
    } else {
        page.for_guest()
    }
}

/// A guest's last page. Its feed has no address, which tells the script to hang up.
pub fn farewell(app: &App, words: Text, standings: &[(Name, u32)]) -> Page {
    let best = standings.first().map_or(0, |(_, points)| *points);
    let content = html! {
        section.box.narrow #farewell {
            div.felt { (picture(PICTURE)) }
            div.box-label.stack {
                h1 #say { (words) }
                ol.standings { @for (name, points) in standings {
                    li { (panel::standing(name, *points, best, Markup::default())) }
                } }
            }
        }
    };
    Page::new(t!(room_title), content).live(String::new(), [app.room.revision(), 0])
}

fn door(party: &Party) -> Markup {
    html! {
        section.box.narrow #door {
            div.felt { (picture(PICTURE)) }
            form.box-label.stack method="post" action={ (entry::path(&party.token)) "/join" } {
                h1 { (t!(room_welcome)) }
                label.field { span { (t!(room_your_name)) } input name="name" required autocomplete="given-name" dir="auto"; }
                button.button.primary.large { (t!(room_take_a_seat)) }
            }
        }
    }
}

fn lobby(app: &App, party: &Party, onlooker: Onlooker) -> Markup {
    let is_host = onlooker == Onlooker::Host;
    html! {
        (title_bar(t!(room_title), back_to_games().filter(|_| is_host), html! { @if is_host { (panel::guests_button()) } }))
        div.room #lobby {
            @if is_host {
                div.stack {
                    (invitation::draw(app, party, true))
                    h2 { (t!(room_choose_a_game)) }
                    ul.shelf.small { @for game in games::all() {
                        li.box {
                            div.felt { (picture(game.picture())) }
                            div.box-label { h3 { a.box-link href={ "/room/new/" (game.kind()) } { (game.title()) } } }
                        }
                    } }
                }
            } @else {
                section.box {
                    div.felt { (picture(PICTURE)) }
                    div.box-label.centred { p #say { (t!(room_you_are_in)) } }
                }
            }
            div.stack { (panel::scoreboard(party, onlooker, seating(app).status(party), None)) }
        }
    }
}

fn game(app: &App, party: &Party, onlooker: Onlooker, table: &Table) -> Markup {
    let (game, is_host, is_over) = (
        games::of(table.kind()),
        onlooker == Onlooker::Host,
        table.status().is_over(),
    );
    let controls = Controls {
        base: entry::path(&party.token),
        access: onlooker.access(party, table),
        is_in_room: true,
        away: party
            .seated()
            .filter(|(_, member)| member.is_away())
            .map(|(seat, _)| seat)
            .collect(),
        hint: None,
        after: after_game(party, onlooker, table),
    };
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
