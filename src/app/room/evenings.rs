//! The evenings in the host's history.

use axum::Router;
use axum::extract::{Path, State};
use axum::routing::get;
use maud::html;

use super::screens;
use crate::app::state::App;
use crate::games;
use crate::html::widgets::{title_bar, when};
use crate::html::{Page, PageError, PageResult};
use crate::platform::blocking;
use crate::room::PastEvening;
use crate::token::RoomToken;
use crate::words::{and_list, t};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/evenings", get(list))
        .route("/evenings/{token}", get(show))
}

async fn list(State(app): State<App>) -> Page {
    let evenings = blocking(|| PastEvening::all(&app.store));
    let content = html! {
        (title_bar(t!(room_evenings), Some(("/history", t!(frame_history))), html! {}))
        section.paper.stack {
            @if evenings.is_empty() { p.soft { (t!(room_no_evenings)) } }
            ul.checklist { @for evening in &evenings {
                @let standings = &evening.podium.standings;
                @let winners: Vec<_> = standings.iter().filter(|line| line.place == 1).map(|line| &line.guest.name).collect();
                li {
                    a href={ "/evenings/" (evening.token) } { (when(evening.ended())) }
                    " " (t!(room_evening_won, count = winners.len(), winners = and_list(winners), people = standings.len()).markup())
                }
            } }
        }
    };
    Page::new(t!(room_evenings), content)
}

async fn show(State(app): State<App>, Path(token): Path<RoomToken>) -> PageResult<Page> {
    let evening = blocking(|| PastEvening::find(&app.store, &token));
    let evening = evening.ok_or_else(|| PageError::not_found(t!(room_no_such_evening)))?;
    let content = html! {
        (title_bar(t!(room_title), Some(("/evenings", t!(room_evenings))), when(evening.ended())))
        div.stack {
            (screens::podium(&evening.podium, None))
            @for (index, (kind, boards)) in evening.podium.rounds.iter().enumerate() {
                section.paper.stack {
                    h2 { (t!(room_round_of, number = index + 1, game = games::of(kind.game()).title())) }
                    div.actions { @for (index, id) in boards.iter().enumerate() {
                        a.button href={ "/games/" (id) "/replay" } { (t!(room_table_number, number = index + 1)) }
                    } }
                }
            }
        }
    };
    Ok(Page::new(t!(room_title), content))
}
