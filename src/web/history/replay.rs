//! Stepping through a saved game, or a string of Connect 4 moves.

use axum::extract::{Path, Query, State};
use maud::{Markup, html};
use parlor_rules::Kind;
use serde::Deserialize;

use super::public_record;
use crate::record::{Reading, Record, Replay};
use crate::stats::standing;
use crate::web::coach::review_url;
use crate::web::error::{WebError, WebResult};
use crate::web::layout::Page;
use crate::web::pool::blocking;
use crate::web::widgets::{icon, title_bar};
use crate::web::{App, play, scene};

#[derive(Deserialize)]
pub struct Place {
    step: Option<usize>,
    #[serde(default)]
    moves: String,
}

/// Where a replay is served.
struct Address {
    path: String,
    moves: Option<String>,
}

impl Address {
    fn at(&self, step: usize) -> String {
        match &self.moves {
            Some(moves) => format!("{}?moves={moves}&step={step}", self.path),
            None => format!("{}?step={step}", self.path),
        }
    }
}

/// A saved game opens at its start.
pub async fn saved(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(place): Query<Place>,
) -> WebResult<Page> {
    blocking(|| {
        let record = public_record(&app, &id)?;
        let (game, end) = (play::url(&id), record.progress()?);
        let tools = html! {
            @if !end.status().is_over() {
                (tool(&game, "next", "Continue"))
            } @else if !end.tally().moves.is_empty() {
                (tool(&review_url(&end.tally().moves), "search", "Review"))
            }
            a.button.quiet.tool href={ (game) "/record" } download { (icon("download")) span { "Download" } }
        };
        let address = Address {
            path: format!("{game}/replay"),
            moves: None,
        };
        page(&record, place.step.unwrap_or(0), &address, tools)
    })
}

/// A string of moves opens at the position that it names.
pub async fn typed(Query(place): Query<Place>) -> WebResult<Page> {
    let Reading { record, end, .. } = Reading::of_moves(&place.moves).map_err(WebError::refused)?;
    let moves = &end.tally().moves;
    let tools = html! {
        @if !end.status().is_over() {
            (tool(&format!("/new/{}?opening={moves}", Kind::Connect4), "next", "Play on"))
        }
        @if !moves.is_empty() { (tool(&review_url(moves), "search", "Review")) }
    };
    let address = Address {
        path: "/connect4/replay".into(),
        moves: Some(moves.clone()),
    };
    page(&record, place.step.unwrap_or(usize::MAX), &address, tools)
}

fn tool(href: &str, picture: &str, label: &str) -> Markup {
    html! { a.button.quiet.tool href=(href) { (icon(picture)) span { (label) } } }
}

/// A step past the end shows the end.
fn page(record: &Record, step: usize, address: &Address, tools: Markup) -> WebResult<Page> {
    let last = Replay::last_step(record)?;
    let mut replay = Replay::new(record)?;
    while replay.step() < step && replay.forward()? {}
    let (kind, step) = (record.setup.kind(), replay.step());
    let sentences = replay.sentences();
    let title = format!("Replay of {}", kind.title());
    let content = html! {
        (title_bar(&title, Some(("/history", "History")), tools))
        div.replay {
            div.paper.replay-desk {
                (stepper(step, last, address))
                p #say {
                    strong { "Step " (step) " of " (last) "." } " "
                    @if sentences.is_empty() { "The table is ready." } @else { (sentences.join(" ")) }
                    @if step == last && !replay.progress().status().is_over() {
                        " " (standing(kind, replay.progress().tally())) "."
                    }
                }
            }
            (scene::still(replay.progress()))
        }
    };
    Ok(Page::new(title, content).script("app/assets/replay.js"))
}

/// The links stay links at either end, so that one which has the focus keeps it.
fn stepper(step: usize, last: usize, address: &Address) -> Markup {
    let link = |picture: &str, label: &str, key: &str, to: usize| {
        html! {
            a.button id={ "step-" (picture) } href=(address.at(to)) data-patch data-key=(key) aria-label=(label) title=(label)
                aria-keyshortcuts=(key) aria-disabled=[(to == step).then_some("true")] { (icon(picture)) }
        }
    };
    html! {
        nav.stepper aria-label="Steps" {
            (link("first", "To the start", "Home", 0))
            (link("previous", "Back a step", "ArrowLeft", step.saturating_sub(1)))
            form method="get" action=(address.path) data-patch {
                @if let Some(moves) = &address.moves { input type="hidden" name="moves" value=(moves); }
                input #step type="range" name="step" min="0" max=(last) value=(step) aria-label="Step";
            }
            (link("next", "Forward a step", "ArrowRight", last.min(step + 1)))
            (link("last", "To the end", "End", last))
        }
    }
}
