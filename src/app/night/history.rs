//! The game nights in the host's history, and one of them with its games.

use axum::Router;
use axum::extract::Path;
use axum::routing::get;
use maud::{Markup, html};

use super::podium::{podium, winners};
use super::scores_file;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::games::{self, saved};
use crate::html::night::avatar;
use crate::html::widgets::{title_bar, when};
use crate::html::{Page, PageError, PageResult};
use crate::night::{PastNight, Podium};
use crate::platform::blocking;
use crate::store::StoreError;
use crate::token::{GameId, NightId};
use crate::words::t;

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/evenings", get(list))
        .route("/evenings/{id}", get(show))
}

async fn list(app: App) -> PageResult<Page> {
    Ok(list_page(&app, &blocking(|| PastNight::all(&app.store))?))
}

async fn show(app: App, Path(id): Path<NightId>) -> PageResult<Page> {
    blocking(|| {
        let night = PastNight::find(&app.store, &id)?;
        let night = night.ok_or_else(|| PageError::not_found(t!(room_no_such_night)))?;
        let earlier = night.earlier.iter().enumerate().rev();
        let podiums = [(None, &night.podium)]
            .into_iter()
            .chain(earlier.map(|(index, podium)| (Some(index), podium)));
        let results =
            podiums.map(|(index, podium)| results(&app, podium, scores_file::link(&id, index)));
        Ok(night_page(
            &night,
            &results.collect::<PageResult<Vec<_>>>()?,
        ))
    })
}

fn list_page(app: &App, all: &[(NightId, PastNight)]) -> Page {
    let content = html! {
        (crate::app::history::heading(app, "/evenings"))
        @if all.is_empty() {
            p.paper { (t!(room_no_nights)) }
        } @else {
            ul.nights.stack { @for (id, past) in all {
                @let result = &past.podium;
                li.paper {
                    @if let Some(first) = result.standings.first() { (avatar(first.guest.avatar)) }
                    div {
                        h2 { a.box-link href={ "/evenings/" (id) } { (when(past.ended)) } }
                        p { (winners(result).markup()) }
                        p.soft { (t!(night_size, guests = result.standings.len(), rounds = result.rounds.len())) }
                    }
                }
            } }
        }
    };
    Page::new(t!(room_nights), content)
}

/// Each game with its players and result, as a link to its replay.
fn round(app: &App, kind: &str, ids: &[GameId]) -> PageResult<Markup> {
    let mut played = Vec::new();
    for id in ids {
        match app.store.game(id) {
            // The game may have been deleted since, or left out of a restored download.
            Err(StoreError::NoSuchGame | StoreError::BadGame(_)) => {}
            game => played.extend(saved::tally(&game?.record).map(|tally| (id, tally))),
        }
    }
    let title = match (games::catalog().round(kind), played.first()) {
        (Some(round), _) => (round.title)(),
        (None, Some((_, tally))) => games::of(tally.kind).title(),
        (None, None) => t!(room_single_game),
    };
    Ok(html! {
        h3 { (title) }
        ul.stack { @for (id, tally) in played {
            li { a href={ "/games/" (id) "/replay" } { (tally.sheet.names().markup()) } " · " (tally.standing().markup()) }
        } }
    })
}

fn results(app: &App, view: &Podium, download: Markup) -> PageResult<Markup> {
    let rounds = view.rounds.iter();
    let rounds = rounds.map(|(kind, games)| round(app, kind, games));
    let rounds = rounds.collect::<PageResult<Vec<_>>>()?;
    Ok(html! {
        (podium(view, None))
        p.actions { (download) }
        @if !rounds.is_empty() {
            section.paper.stack {
                h2 { (t!(night_rounds_played)) }
                @for round in rounds { (round) }
            }
        }
    })
}

/// `results` has the results of each line-up, newest first.
fn night_page(past: &PastNight, results: &[Markup]) -> Page {
    let back = Some(("/evenings", t!(room_nights)));
    let content = html! {
        (title_bar(t!(room_title), back, when(past.ended)))
        @for (index, result) in results.iter().enumerate() {
            @if index > 0 { h2 { (t!(lobby_earlier)) } }
            (result)
        }
    };
    Page::new(t!(room_title), content)
}
