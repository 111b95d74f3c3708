//! The Connect 4 coach's pages: the analysis board, the review of a game, and puzzles.
//!
//! A page's whole state is in its address. It is sent at once with what the solver knows, and its
//! script asks again, with `more`, until nothing is missing.

mod analysis;
mod board;
mod graph;
mod parts;
mod puzzle;
mod puzzle_list;
mod review;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use parlor_solver::Column;
use serde::Deserialize;

use super::App;
use super::error::{WebError, WebResult};
use super::pool::blocking;
use crate::coach::connect4::{Line, LineError, Study};
use crate::opponents::connect4::cells;

/// How long a page is held back in the hope of sending it whole.
const GLANCE: Duration = Duration::from_millis(50);
/// How long further answers are gathered before they are shown.
const SITTING: Duration = Duration::from_millis(200);

pub fn review_url(moves: impl Display) -> String {
    format!("{}?moves={moves}", review::PATH)
}

pub fn routes() -> Router<App> {
    Router::new()
        .route(analysis::PATH, get(analysis::show))
        .route(review::PATH, get(review::show))
        .route(puzzle_list::PATH, get(puzzle_list::show))
        .route(
            "/connect4/puzzles/{start}",
            get(puzzle::show).post(puzzle::answer),
        )
}

/// The query of the analysis board and the review.
#[derive(Deserialize)]
struct Place {
    #[serde(default)]
    moves: String,
    /// How many of the moves are on the board.
    at: Option<usize>,
    /// A move to make from there.
    column: Option<u8>,
    step: Option<Step>,
    /// Whether to wait for at least one new answer.
    #[serde(default)]
    more: bool,
}

/// A step is sent, and not where it leads, so that quick presses add up.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    First,
    Previous,
    Next,
    Last,
}

impl Step {
    /// Where it leads from `at`, staying within `range`.
    fn taken(self, at: usize, range: &RangeInclusive<usize>) -> usize {
        let to = match self {
            Self::First => 0,
            Self::Previous => at.saturating_sub(1),
            Self::Next => at.saturating_add(1),
            Self::Last => usize::MAX,
        };
        to.clamp(*range.start(), *range.end())
    }
}

/// Runs `work` for a moment or, if `more` is asked for, until it learns something or the request
/// goes away.
async fn study<T: Send + 'static>(
    app: &App,
    more: bool,
    work: impl FnOnce(&mut Study<'_>) -> T + Send + 'static,
) -> WebResult<T> {
    if !more {
        return Ok(blocking(|| {
            work(&mut Study::brief(GLANCE, &AtomicBool::new(false)))
        }));
    }
    let sitting = |cancel: &AtomicBool| work(&mut Study::brief(SITTING, cancel).insisting());
    app.pool.run(sitting).await
}

fn column(number: u8) -> WebResult<Column> {
    cells::numbered(number).ok_or_else(|| parlor_rules::Refusal::NoSuchColumn.into())
}

/// Refuses a move in the words that a game would use.
fn extended(line: Line, column: Column) -> WebResult<Line> {
    line.then(column).map_err(|error| match error {
        LineError::Full(..) => parlor_rules::Refusal::ColumnFull(cells::number(column)).into(),
        _ => parlor_rules::Refusal::GameOver.into(),
    })
}

impl From<LineError> for WebError {
    fn from(error: LineError) -> Self {
        Self::refused(error)
    }
}
