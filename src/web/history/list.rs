//! The history page, and deleting a game from it.

use axum::extract::{Path, Query, State};
use axum::response::Redirect;
use maud::{Markup, html};
use parlor_rules::Kind;
use serde::Deserialize;

use crate::record::Tally;
use crate::stats::{names, standing};
use crate::store::Listed;
use crate::web::coach::review_url;
use crate::web::error::{WebError, WebResult};
use crate::web::layout::Page;
use crate::web::pool::blocking;
use crate::web::widgets::{dialog, flourish, icon, picture, title_bar, when};
use crate::web::{App, play};

const GAMES_A_PAGE: u32 = 20;

#[derive(Deserialize)]
pub struct PlaceQuery {
    game: Option<String>,
    page: Option<u32>,
}

/// One page of the history of one game, or of all.
#[derive(Clone, Copy)]
struct Place {
    kind: Option<Kind>,
    /// Counted from 1.
    page: u32,
}

impl PlaceQuery {
    fn read(self) -> WebResult<Place> {
        let game = self.game.filter(|game| !game.is_empty());
        Ok(Place {
            kind: game.map(|game| game.parse()).transpose()?,
            page: self.page.unwrap_or(1).max(1),
        })
    }
}

impl Place {
    fn query(self) -> String {
        let game = self.kind.map(|kind| format!("game={kind}"));
        let page = (self.page > 1).then(|| format!("page={}", self.page));
        match game.into_iter().chain(page).collect::<Vec<_>>().as_slice() {
            [] => String::new(),
            fields => format!("?{}", fields.join("&")),
        }
    }

    fn url(self) -> String {
        format!("/history{}", self.query())
    }

    fn at(self, page: u32) -> Self {
        Self { page, ..self }
    }

    /// Its games, and one more if there is another page.
    fn games(self, app: &App) -> WebResult<Vec<Listed>> {
        let skip = (self.page - 1).saturating_mul(GAMES_A_PAGE);
        Ok(app.store.history(self.kind, skip, GAMES_A_PAGE + 1)?)
    }
}

pub async fn show(State(app): State<App>, Query(query): Query<PlaceQuery>) -> WebResult<Page> {
    let place = query.read()?;
    let mut games = blocking(|| place.games(&app))?;
    let has_older = games.len() > GAMES_A_PAGE as usize;
    games.truncate(GAMES_A_PAGE as usize);
    let tools = html! {
        button.button.quiet.tool type="button" data-open="upload" { (icon("upload")) span { "Upload a record" } }
        button.button.quiet.tool type="button" data-open="moves" { (icon("search")) span { "Open moves" } }
    };
    let content = html! {
        (title_bar("History", Some(("/", "Games")), tools))
        @if let Some(warning) = app.store.warning() { p.warning { (warning) } }
        (filters(place.kind))
        @if games.is_empty() {
            (nothing_here(place))
        } @else {
            ol.paper.history { @for game in &games { (row(game, place)) } }
            (pages(place, has_older))
        }
        (dialog("upload", "Upload a record", upload_form()))
        (dialog("moves", "Open Connect 4 moves", moves_form()))
    };
    Ok(Page::new("History", content))
}

pub async fn delete(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(query): Query<PlaceQuery>,
) -> WebResult<Redirect> {
    let mut place = query.read()?;
    blocking(|| {
        if app.door.is_open() && app.hall.is_playing(&id) {
            return Err(WebError::refused(
                "That game is on the table at game night. Move on from it there first.",
            ));
        }
        app.store.delete_game(&id)?;
        app.tables.forget(&id);
        if place.page > 1 && place.games(&app)?.is_empty() {
            place.page -= 1;
        }
        Ok(Redirect::to(&place.url()))
    })
}

fn filters(chosen: Option<Kind>) -> Markup {
    let kinds = Kind::ALL.iter().copied().map(Some);
    html! {
        nav.history-filters aria-label="Which games" {
            @for kind in [None].into_iter().chain(kinds) {
                a.button href=(Place { kind, page: 1 }.url()) aria-current=[(kind == chosen).then_some("page")] {
                    (kind.map_or("All", Kind::title))
                }
            }
        }
    }
}

fn nothing_here(place: Place) -> Markup {
    html! {
        section.paper.narrow.centred {
            @if place.page > 1 {
                h2 { "The history ends before this page" }
                a.button.primary href=(place.at(1).url()) { "Back to the newest" }
            } @else {
                h2 { "Nothing played yet" }
                (flourish())
                p { "Every game is saved here as you play, to be continued, replayed or passed on." }
                @match place.kind {
                    Some(kind) => a.button.primary href={ "/new/" (kind) } { "Play " (kind.title()) },
                    None => a.button.primary href="/" { "Choose a game" },
                }
            }
        }
    }
}

fn row(listed: &Listed, place: Place) -> Markup {
    let id = &listed.id;
    let (title, players) = match &listed.game {
        Some((kind, tally)) => (kind.title(), names(tally)),
        None => ("A damaged game", "It cannot be read".into()),
    };
    let confirmation = html! {
        div.stack {
            p { (title) ": " (players) ", " (when(listed.started)) "." }
            p { "It will leave the history and the statistics for good." }
            div.actions {
                form method="dialog" { button.button autofocus { "Keep it" } }
                form method="post" action={ (play::url(id)) "/delete" (place.query()) } {
                    button.button.primary { (icon("trash")) "Delete" }
                }
            }
        }
    };
    html! {
        li id={ "game-" (id) } {
            span.felt.history-picture { @if let Some((kind, _)) = &listed.game { (picture(&format!("games/{}/assets/picture", kind.id().replace('-', "_")))) } }
            div.history-words id={ "about-" (id) } {
                h2 { (title) " " bdi { (players) } }
                @if let Some((kind, tally)) = &listed.game {
                    p { (standing(*kind, tally)) @if tally.assisted { " " span.history-mark { "assisted" } } }
                }
                (when(listed.started))
            }
            div.history-actions role="group" aria-labelledby={ "about-" (id) } {
                @if let Some((kind, tally)) = &listed.game { (links(id, *kind, tally)) }
                button.button.quiet type="button" data-open={ "delete-" (id) } aria-label="Delete" title="Delete" {
                    (icon("trash"))
                }
            }
            (dialog(&format!("delete-{id}"), "Delete this game?", confirmation))
        }
    }
}

fn links(id: &str, kind: Kind, tally: &Tally) -> Markup {
    let (game, over) = (play::url(id), tally.winners.is_some());
    html! {
        @if !over {
            a.button.primary href=(game) { "Continue" }
        } @else if kind == Kind::Connect4 && !tally.moves.is_empty() {
            a.button href=(review_url(&tally.moves)) { "Review" }
        }
        @if over || kind != Kind::Memory {
            a.button href={ (game) "/replay" } { "Replay" }
            a.button.quiet href={ (game) "/record" } download aria-label="Download" title="Download" { (icon("download")) }
        }
    }
}

fn pages(place: Place, has_older: bool) -> Markup {
    html! {
        @if place.page > 1 || has_older {
            nav.history-pages aria-label="Pages" {
                @if place.page > 1 {
                    a.button rel="prev" href=(place.at(place.page - 1).url()) { (icon("previous")) "Newer" }
                }
                span { "Page " (place.page) }
                @if has_older {
                    a.button rel="next" href=(place.at(place.page + 1).url()) { "Older" (icon("next")) }
                }
            }
        }
    }
}

fn upload_form() -> Markup {
    html! {
        form.stack method="post" action="/history/upload" enctype="multipart/form-data" {
            p { "A record is a small text file, downloaded from this page on any computer. Its game joins your history and statistics." }
            label.field { span { "Record" } input type="file" name="record" required; }
            button.button.primary { (icon("upload")) "Upload" }
        }
    }
}

fn moves_form() -> Markup {
    html! {
        form.stack method="get" action="/connect4/replay" {
            p { "Step through any game, given as the columns played, red first. It is not saved." }
            label.field {
                span { "Columns, like 4453" }
                input type="text" name="moves" inputmode="numeric" autocomplete="off" required
                    pattern="[1-7, ]+" title="Columns from 1 to 7";
            }
            button.button.primary { "Open" }
        }
    }
}
