//! The front page: the games, game night, and games left unfinished.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use maud::{Markup, html};
use parlor_rules::Config;

use super::caller::Caller;
use super::state::App;
use super::{play, room};
use crate::games::{self, Game, saved};
use crate::html::widgets::{flourish, icon, picture, warning, when};
use crate::html::{Page, scene};
use crate::platform::blocking;
use crate::stats::{SeatHolder, Tally};
use crate::store::ListedGame;
use crate::words::{comma_list, t};

const MOST_UNFINISHED: u32 = 4;

pub fn routes() -> Router<App> {
    Router::new().route("/", get(home))
}

async fn home(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Response {
    if caller == Caller::Visitor {
        return blocking(|| room::way_back(&app, &headers)).into_response();
    }
    let unfinished = blocking(|| saved::unfinished(&app.store, MOST_UNFINISHED));
    let content = html! {
        div.welcome {
            h1 { (t!(home_welcome)) }
            (flourish())
        }
        (warning(app.store.warning()))
        @match &unfinished {
            Ok(games) if games.is_empty() => {}
            Ok(games) => (unfinished_games(games)),
            Err(error) => p.warning { (error) },
        }
        ul.shelf {
            @for game in games::all() { (game_box(game)) }
            @if app.network().is_ok() { (party_box(app.is_open())) } @else { (super::no_server::party_box()) }
        }
        nav.more aria-label=(t!(home_practice)) {
            @for (href, picture, label) in games::all().flat_map(Game::practice_links) {
                a.button href=(href) { (icon(picture)) (label) }
            }
        }
    };
    Page::new(t!(home_title), content).into_response()
}

fn game_box(game: &dyn Game) -> Markup {
    let rules = format!("rules-{}", game.kind());
    html! {
        li.box {
            div.felt { (picture(game.picture())) }
            div.box-label {
                h2 { a.box-link href={ "/new/" (game.kind()) } { (game.title()) } }
                p { (game.blurb()) }
                button.button.quiet.tool type="button" data-open=(rules) aria-label=(t!(home_rules_of, game = game.title())) {
                    (icon("rules"))
                }
            }
            (scene::rules_dialog(&rules, game, &Config::new(game.kind())))
        }
    }
}

fn party_box(is_open: bool) -> Markup {
    html! {
        li.box.party {
            div.felt { (picture("html/art/party")) }
            form.box-label method="post" action="/room/open" {
                h2 { button.box-link { (t!(home_game_night, is_open)) } }
                p { (t!(home_game_night_blurb)) }
            }
        }
    }
}

fn unfinished_games(games: &[ListedGame<Tally>]) -> Markup {
    html! {
        section.unfinished aria-labelledby="unfinished" {
            h2 #unfinished { (t!(home_unfinished)) }
            ul { @for listed in games { @if let Some(tally) = &listed.tally {
                @let game = games::of(tally.kind);
                li { a href=(play::url(&listed.id)) {
                    span.felt { (picture(game.picture())) }
                    span {
                        strong { (game.title()) }
                        span.names { (comma_list(tally.sheet.seated().into_iter().map(SeatHolder::title)).markup()) }
                        (when(listed.updated))
                    }
                } }
            } } }
        }
    }
}
