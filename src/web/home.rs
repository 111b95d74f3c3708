//! The front page: the five games, game night, and games left unfinished.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use maud::{Markup, html};
use parlor_rules::{Config, Kind};

use super::layout::Page;
use super::pool::blocking;
use super::server::guard::Caller;
use super::widgets::{flourish, icon, picture, when};
use super::{App, play, room, scene};
use crate::store::Summary;

const MOST_UNFINISHED: u32 = 4;

pub fn routes() -> Router<App> {
    Router::new().route("/", get(home))
}

pub fn blurb(kind: Kind) -> &'static str {
    match kind {
        Kind::Connect4 => "Four in a line wins. Play a friend, or climb six levels of computer.",
        Kind::Memory => "Fifty-two cards, face down. How few guesses do you need?",
        Kind::OverUnder => "Two dice and a hundred dollars. High, low or lucky seven?",
        Kind::Rps => "Three hands, and an opponent that can learn your habits.",
        Kind::Odds => "Draw a dare, name your odds, and count down from three.",
    }
}

async fn home(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Response {
    if caller == Caller::Visitor {
        return blocking(|| room::way_back(&app, &headers)).into_response();
    }
    let unfinished = blocking(|| app.store.unfinished(MOST_UNFINISHED));
    let content = html! {
        div.welcome {
            h1 { "What shall we play?" }
            (flourish())
        }
        @if let Some(warning) = app.store.warning() { p.warning { (warning) } }
        @match &unfinished {
            Ok(games) if games.is_empty() => {}
            Ok(games) => (unfinished_games(games)),
            Err(error) => p.warning { (error) },
        }
        ul.shelf {
            @for &kind in Kind::ALL { (game_box(kind)) }
            (party_box(app.door.is_open()))
        }
        nav.more aria-label="Practice" {
            a.button href="/connect4/puzzles" { (icon("puzzle")) "Connect 4 puzzles" }
            a.button href="/connect4/analysis" { (icon("search")) "Analysis board" }
        }
    };
    Page::new("Five games for game night", content).into_response()
}

fn game_box(kind: Kind) -> Markup {
    let rules = format!("rules-{kind}");
    html! {
        li.box {
            div.felt { (picture(&format!("games/{}/assets/picture", kind.id().replace('-', "_")))) }
            div.box-label {
                h2 { a.box-link href={ "/new/" (kind) } { (kind.title()) } }
                p { (blurb(kind)) }
                button.button.quiet.tool type="button" data-open=(rules) aria-label={ "Rules of " (kind.title()) } {
                    (icon("rules"))
                }
            }
            (scene::rules_dialog(&rules, &Config::new(kind)))
        }
    }
}

fn party_box(is_open: bool) -> Markup {
    html! {
        li.box.party {
            div.felt { (picture("html/art/party")) }
            form.box-label method="post" action="/room/open" {
                h2 { button.box-link { (if is_open { "Back to game night" } else { "Host a game night" }) } }
                p { "Let phones on this network in. Everyone scans a code and plays from their own." }
            }
        }
    }
}

fn unfinished_games(games: &[Summary]) -> Markup {
    html! {
        section.unfinished aria-labelledby="unfinished" {
            h2 #unfinished { "Carry on where you left off" }
            ul { @for game in games {
                li { a href=(play::url(&game.id)) {
                    span.felt { (picture(&format!("games/{}/assets/picture", game.kind.id().replace('-', "_")))) }
                    span {
                        strong { (game.kind.title()) }
                        span.names { (game.names.join(", ")) }
                        (when(game.updated))
                    }
                } }
            } }
        }
    }
}
