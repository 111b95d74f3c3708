//! The room as each screen sees it: the door, the lobby, or the game on the table.

use maud::{Markup, html};
use parlor_rules::{Kind, Seat};

use super::party::{MemberId, Party};
use super::{panel, seating};
use crate::record::Name;
use crate::table::Table;
use crate::web::App;
use crate::web::layout::Page;
use crate::web::scene::{self, Controls};
use crate::web::server::guard::Caller;
use crate::web::widgets::{icon, picture, title_bar};

const TITLE: &str = "Game night";

/// Whose screen a page is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    /// The shared table, which also plays for anyone without a device.
    Host,
    Guest(MemberId),
    /// Has the link, and has not given a name.
    Newcomer,
}

impl Screen {
    pub fn seats(self, party: &Party, table: &Table) -> Vec<Seat> {
        let screen_of = |seat| {
            let guest = party.holder(seat).filter(|member| member.token.is_some());
            guest.map_or(Self::Host, |member| Self::Guest(member.id))
        };
        let people = table
            .progress()
            .seats()
            .filter(|(seat, player)| player.is_person() && table.progress().is_present(*seat));
        people
            .map(|(seat, _)| seat)
            .filter(|&seat| screen_of(seat) == self)
            .collect()
    }

    pub fn may_call_rematch(self, party: &Party) -> bool {
        match self {
            Self::Host => true,
            Self::Guest(id) => party.seat_of(id).is_some(),
            Self::Newcomer => false,
        }
    }
}

pub fn draw(app: &App, party: &Party, screen: Screen) -> Page {
    let revision = app.hall.revision();
    let (title, content, entries) = match seating::current(app, party) {
        _ if screen == Screen::Newcomer => (TITLE, door(party), 0),
        Some(live) => live.read(|table| {
            (
                table.kind().title(),
                game(app, party, screen, table),
                table.progress().entries(),
            )
        }),
        None => (TITLE, lobby(app, party, screen), 0),
    };
    // The address differs by screen, so that the script connects again once a newcomer has joined.
    let socket = format!(
        "{}/live{}",
        party.path(),
        if screen == Screen::Newcomer {
            "?outside"
        } else {
            ""
        }
    );
    let page = Page::new(title, content).live(socket, [revision, entries]);
    if screen == Screen::Host {
        page
    } else {
        page.for_guest()
    }
}

/// A guest's last page. Its socket has no address, which tells the script to hang up.
pub fn farewell(app: &App, words: &str, standings: &[(Name, u32)]) -> Page {
    let best = standings.first().map_or(0, |(_, points)| *points);
    let content = html! {
        section.box.narrow #farewell {
            div.felt { (picture("html/art/party")) }
            div.box-label.stack {
                h1 #say { (words) }
                ol.standings { @for (name, points) in standings {
                    li { (panel::standing(name, *points, best, Markup::default())) }
                } }
            }
        }
    };
    Page::new(TITLE, content).live(String::new(), [app.hall.revision(), 0])
}

fn door(party: &Party) -> Markup {
    html! {
        section.box.narrow #door {
            div.felt { (picture("html/art/party")) }
            form.box-label.stack method="post" action={ (party.path()) "/join" } {
                h1 { "Welcome to game night" }
                label.field { span { "Your name" } input name="name" required autocomplete="given-name" dir="auto"; }
                button.button.primary.large { "Take a seat" }
            }
        }
    }
}

fn lobby(app: &App, party: &Party, screen: Screen) -> Markup {
    html! {
        (title_bar(TITLE, (screen == Screen::Host).then_some(("/", "Games")), html! {
            @if screen == Screen::Host { (panel::guests_button()) }
        }))
        div.room #lobby {
            @if screen == Screen::Host {
                div.stack {
                    (panel::invitation(app, party, true))
                    h2 { "Choose a game" }
                    ul.shelf.small { @for kind in Kind::ALL {
                        li.box {
                            div.felt { (picture(&format!("games/{}/assets/picture", kind.id().replace('-', "_")))) }
                            div.box-label { h3 { a.box-link href={ "/room/new/" (kind) } { (kind.title()) } } }
                        }
                    } }
                }
            } @else {
                section.box {
                    div.felt { (picture("html/art/party")) }
                    div.box-label.centred { p #say { "You are in! The host is choosing a game." } }
                }
            }
            div.stack { (panel::scoreboard(app, party, screen, None)) }
        }
    }
}

fn game(app: &App, party: &Party, screen: Screen, table: &Table) -> Markup {
    let is_host = screen == Screen::Host;
    let controls = Controls {
        base: party.path(),
        table: Some(table.id().into()),
        seats: screen.seats(party, table),
        caller: if is_host {
            Caller::Host
        } else {
            Caller::Visitor
        },
        away: party
            .seated()
            .filter(|(_, member)| app.hall.is_away(member))
            .map(|(seat, _)| seat)
            .collect(),
        hint: None,
        after: after_game(app, party, screen, table),
    };
    let is_watching = !is_host && controls.seats.is_empty() && !table.status().is_over();
    let another = html! { (icon("back")) span { "Another game" } };
    let tools = html! {
        (scene::rules_button())
        @if is_host { (panel::guests_button()) }
        @if is_host && table.status().is_over() {
            form method="post" action="/room/lobby" { button.button.quiet.tool { (another) } }
        } @else if is_host {
            button.button.quiet.tool type="button" data-open="confirm-lobby" { (another) }
            (panel::confirm(
                "confirm-lobby",
                "Leave this game unfinished?",
                "Everyone goes back to the lobby, and nobody gets the point.",
                ("/room/lobby", "Choose another"),
            ))
        }
    };
    html! {
        (title_bar(table.kind().title(), None, tools))
        div.room #game {
            div.stack {
                @if is_watching {
                    form.warning.watching #watching method="post" action={ (party.path()) "/sit" } {
                        "You are watching. "
                        @if table.has_room() { button.button.primary { "Join the game" } }
                        @else { "You can play in the next game." }
                    }
                }
                (scene::in_play(table, &controls))
                (crate::web::lab::beside_game(table, &controls.seats))
            }
            div.stack {
                @if is_host { (panel::invitation(app, party, false)) }
                (panel::scoreboard(app, party, screen, Some(table)))
            }
        }
    }
}

fn after_game(app: &App, party: &Party, screen: Screen, table: &Table) -> Markup {
    html! {
        @if screen.may_call_rematch(party) {
            form.actions method="post" action={ (party.path()) "/rematch" } data-move {
                input type="hidden" name="table" value=(table.id());
                button.button.primary autofocus { "Rematch" }
                @if seating::next_challenge(app, party, table).is_some() {
                    button.button name="winner_stays" value="yes" { "Winner stays on" }
                }
            }
        }
        @if screen == Screen::Host { form method="post" action="/room/lobby" { button.button { "Another game" } } }
    }
}
