//! The home page: unfinished games, the five games, game night, learning and the children's table.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use maud::{Markup, html};

use super::identity::Identity;
use super::parlor::Parlor;
use super::state::App;
use super::{home_screen, invite, night, site, unfinished};
use crate::games::{self, Game};
use crate::html::widgets::{flourish, icon, picture, warning};
use crate::html::{Page, PageResult, children};
use crate::platform::blocking;
use crate::token::OwnerId;
use crate::words::{Text, t};

pub fn routes() -> Router<Parlor> {
    Router::new().route("/", get(home))
}

async fn home(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    app: PageResult<App>,
    headers: HeaderMap,
) -> Response {
    match app {
        Ok(app) => blocking(|| page(&app)).into_response(),
        Err(_) => blocking(|| for_a_friend(&parlor, &you, &headers)).into_response(),
    }
}

/// At home, a device with no data of its own sees only the games that it was invited to.
fn for_a_friend(parlor: &Parlor, you: &Identity, headers: &HeaderMap) -> PageResult<Response> {
    let host = parlor.app_of(OwnerId::HOST);
    let own = parlor.app_of(you.owner);
    let invited = invite::invited_games(&own)?;
    if invited.is_empty() || night::has_joined(&host, you) {
        return night::home_for_other_device(&host, you, headers);
    }
    let content = html! {
        h1.unseen { (t!(home_title)) }
        (unfinished::invited_only(&invited))
        @if host.has_game_night() { div.more { a.button href="/join" { (icon("phone")) (t!(home_join_game_night)) } } }
    };
    Ok(Page::new(t!(home_title), content)
        .for_guest()
        .into_response())
}

fn page(app: &App) -> Page {
    let _ = app.store.note_visit();
    let (invited, unreadable) = match invite::invited_games(app) {
        Ok(invited) => (invited, None),
        Err(error) => (Vec::new(), Some(error.sentence)),
    };
    let title = match invited.iter().filter(|game| game.waits_for_you()).count() {
        0 => t!(home_title),
        games => t!(home_title_your_turn, games),
    };
    let content = html! {
        div.welcome {
            h1 { (t!(home_welcome)) }
            (flourish())
        }
        (warning(app.store.warning()))
        (warning(unreadable))
        (warning(app.how_to_be_host()))
        @if !invited.is_empty() || app.site().is_some() && app.has_game_night() { (site::warning_in_site(app, t!(site_open_again))) }
        (home_screen::offer(app))
        (unfinished::for_the_home_page(app, &invited).unwrap_or_else(|error| warning(Some(error.sentence))))
        ul.shelf {
            @for game in games::all() { (game_box(game)) }
            @if app.network().is_err() { (super::no_server::game_night_box()) }
            @else if app.may_host() { (game_night_box(app)) }
        }
        ul.more-ways {
            @for link in games::all().filter_map(Game::lessons) {
                (way(link.address, icon("hint"), t!(home_learn), link.about))
            }
            (way(children::HOME, children::toy("", "child"), t!(home_children), t!(children_blurb)))
        }
        div.more {
            @if app.is_public() || app.site().is_some() || app.is_open() && !app.is_host() { a.button href="/join" { (icon("phone")) (t!(home_join_game_night)) } }
            (super::privacy::link(app))
        }
        (home_screen::advice(app))
    };
    Page::new(title, content).shared_as(super::previews::of_parlor(app))
}

fn game_box(game: &dyn Game) -> Markup {
    html! {
        li.box {
            div.felt { (picture(game.picture())) }
            div.box-label {
                h2 { a.box-link href={ "/new/" (game.kind()) } { (game.title()) } }
                p { (game.blurb()) }
            }
        }
    }
}

fn way(href: &str, picture: Markup, title: Text, about: Text) -> Markup {
    html! { li { a href=(href) { (picture) strong { (title) } " " span { (about) } } } }
}

fn game_night_box(app: &App) -> Markup {
    let is_open = app.has_game_night();
    html! {
        li.box.game-night {
            div.felt { (picture("html/art/party")) }
            form.box-label method="post" action="/room/open" {
                h2 { button.box-link { (t!(home_game_night, is_open)) } }
                p { (t!(home_game_night_blurb)) }
            }
        }
    }
}
