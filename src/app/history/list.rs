//! The history page, and deleting a game from it.

use axum::extract::{Path, Query};
use axum::response::Redirect;
use maud::{Markup, html};
use parlor_rules::Kind;
use serde::Deserialize;

use super::heading;
use super::records::FILE_LIMIT;
use crate::app::state::App;
use crate::app::table_page;
use crate::app::upload;
use crate::games::{self, Game, saved};
use crate::html::widgets::{dialog, flourish, icon, picture, warning, when};
use crate::html::{Page, PageError, PageResult};
use crate::platform::blocking;
use crate::stats::Tally;
use crate::store::{ListedGame, Store};
use crate::table::GameNotes;
use crate::token::GameId;
use crate::words::t;

const GAMES_A_PAGE: u32 = 20;

#[derive(Deserialize)]
pub struct HistoryQuery {
    game: Option<String>,
    page: Option<u32>,
}

/// One page of the history of one game, or of all.
#[derive(Clone, Copy)]
struct HistoryPage {
    kind: Option<Kind>,
    /// Counted from 1.
    page: u32,
}

impl HistoryQuery {
    fn read(self) -> PageResult<HistoryPage> {
        let game = self.game.filter(|game| !game.is_empty());
        Ok(HistoryPage {
            kind: game.map(|game| game.parse()).transpose()?,
            page: self.page.unwrap_or(1).max(1),
        })
    }
}

impl HistoryPage {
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
    fn games(self, store: &Store) -> PageResult<Vec<ListedGame<Tally>>> {
        let skip = (self.page - 1).saturating_mul(GAMES_A_PAGE);
        Ok(saved::history(store, self.kind, skip, GAMES_A_PAGE + 1)?)
    }
}

pub async fn show(app: App, Query(query): Query<HistoryQuery>) -> PageResult<Page> {
    let store = &app.store;
    let place = query.read()?;
    let mut games = blocking(|| place.games(store))?;
    let has_older = games.len() > GAMES_A_PAGE as usize;
    games.truncate(GAMES_A_PAGE as usize);
    let rows = blocking(|| {
        games
            .iter()
            .map(|game| {
                let is_unfinished = game.tally.as_ref().is_some_and(|tally| !tally.is_over());
                Ok(row(
                    game,
                    place,
                    is_unfinished && is_left_over(&app, &game.id)?,
                ))
            })
            .collect::<PageResult<Vec<_>>>()
    })?;
    let (buttons, dialogs): (Vec<_>, Vec<_>) = games::all().filter_map(Game::history_tool).unzip();
    let content = html! {
        (heading(&app, "/history"))
        (warning(store.warning()))
        (warning(app.how_to_be_host()))
        @if place.kind.is_some() || !games.is_empty() { (filters(place.kind)) }
        @if games.is_empty() {
            (nothing_here(place))
        } @else {
            ol.paper.history { @for row in rows { (row) } }
            (pages(place, has_older))
        }
        div.actions {
            button.button type="button" data-open="upload" { (icon("upload")) (t!(history_upload_title)) }
            @for button in buttons { (button) }
        }
        (dialog("upload", t!(history_upload_title), upload_form(&app)))
        @for dialog in dialogs { (dialog) }
    };
    Ok(Page::new(t!(history_title), content))
}

pub async fn delete(
    app: App,
    Path(id): Path<GameId>,
    Query(query): Query<HistoryQuery>,
) -> PageResult<Redirect> {
    let mut place = query.read()?;
    blocking(|| {
        if app.is_at_game_night(&id) {
            return Err(PageError::refused(t!(history_at_game_night)));
        }
        app.store.delete_game(&id)?;
        app.tables.forget(&id);
        if place.page > 1 && place.games(&app.store)?.is_empty() {
            place.page -= 1;
        }
        Ok(Redirect::to(&place.url()))
    })
}

fn filters(chosen: Option<Kind>) -> Markup {
    let kinds = Kind::ALL.iter().copied().map(Some);
    html! {
        nav.history-filters aria-label=(t!(history_filters)) {
            @for kind in [None].into_iter().chain(kinds) {
                a.button href=(HistoryPage { kind, page: 1 }.url()) aria-current=[(kind == chosen).then_some("page")] {
                    (kind.map_or(t!(history_all), |kind| games::of(kind).title()))
                }
            }
        }
    }
}

fn nothing_here(place: HistoryPage) -> Markup {
    html! {
        section.paper.narrow.centered {
            @if place.page > 1 {
                h2 { (t!(history_past_the_end)) }
                a.button.primary href=(place.at(1).url()) { (t!(history_newest)) }
            } @else {
                h2 { (t!(history_empty)) }
                (flourish())
                p { (t!(history_empty_about)) }
                @match place.kind {
                    Some(kind) => a.button.primary href={ "/new/" (kind) } { (t!(history_play, game = games::of(kind).title())) },
                    None => a.button.primary href="/" { (t!(app_choose_a_game)) },
                }
            }
        }
    }
}

fn is_left_over(app: &App, id: &GameId) -> PageResult<bool> {
    let (_, notes) = app.store.length_and_notes(id)?;
    // A damaged game is listed as such.
    Ok(GameNotes::read(&notes).is_ok_and(|notes| app.is_left_over(id, &notes)))
}

fn row(listed: &ListedGame<Tally>, place: HistoryPage, is_left_over: bool) -> Markup {
    let id = &listed.id;
    let (title, players) = match &listed.tally {
        Some(tally) => (games::of(tally.kind).title(), tally.sheet.names()),
        None => (t!(history_damaged), t!(history_unreadable)),
    };
    let confirmation = html! {
        div.stack {
            p { (t!(history_game_named, title, players).markup()) " " (when(listed.started)) }
            p { (t!(history_delete_warning)) }
            div.actions {
                form method="dialog" { button.button autofocus { (t!(history_keep)) } }
                form method="post" action={ (table_page::url(id)) "/delete" (place.query()) } {
                    button.button.primary.danger { (icon("trash")) (t!(history_delete)) }
                }
            }
        }
    };
    html! {
        li id={ "game-" (id) } {
            span.felt.history-picture { @if let Some(tally) = &listed.tally { (picture(games::of(tally.kind).picture())) } }
            div.history-words id={ "about-" (id) } {
                h2 { (title) " " span { (players.markup()) } }
                @if let Some(tally) = &listed.tally {
                    p { (tally.standing().markup()) @if tally.sheet.assisted { " " span.history-mark { (t!(history_assisted)) } } }
                }
                (when(listed.started))
            }
            div.history-actions role="group" aria-labelledby={ "about-" (id) } {
                @if let Some(tally) = &listed.tally { (links(id, tally, is_left_over)) }
                button.button.quiet type="button" data-open={ "delete-" (id) } aria-label=(t!(history_delete)) title=(t!(history_delete)) {
                    (icon("trash"))
                }
            }
            (dialog(&format!("delete-{id}"), t!(history_delete_question), confirmation))
        }
    }
}

fn links(id: &GameId, tally: &Tally, is_left_over: bool) -> Markup {
    let game = table_page::url(id);
    let over = tally.is_over();
    html! {
        @if !over && !is_left_over {
            a.button.primary href=(game) { (t!(history_continue)) }
        } @else if let Some(review) = tally.review_url() {
            a.button href=(review) { (t!(history_review)) }
        }
        @if over || is_left_over || !games::of(tally.kind).has_secret_log() {
            a.button href={ (game) "/replay" } { (t!(history_replay)) }
        }
    }
}

fn pages(place: HistoryPage, has_older: bool) -> Markup {
    html! {
        @if place.page > 1 || has_older {
            nav.history-pages aria-label=(t!(history_pages)) {
                @if place.page > 1 {
                    a.button rel="prev" href=(place.at(place.page - 1).url()) { (icon("previous")) (t!(history_newer)) }
                }
                span { (t!(history_page, number = place.page)) }
                @if has_older {
                    a.button rel="next" href=(place.at(place.page + 1).url()) { (t!(history_older)) (icon("next")) }
                }
            }
        }
    }
}

fn upload_form(app: &App) -> Markup {
    html! {
        form.stack method="post" action="/history/upload" enctype="multipart/form-data" data-transfer {
            p { (t!(history_upload_about)) }
            label.field { span { (t!(history_record)) } (upload::input(app, "record", &FILE_LIMIT)) }
            button.button.primary { (icon("upload")) (t!(history_upload)) }
        }
    }
}
