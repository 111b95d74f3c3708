//! The query parameters of the coach's pages, and how long the solver gets to answer.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlor_solver::{Column, Size};
use serde::Deserialize;

use crate::games::connect4::move_list::{MoveList, MoveListError};
use crate::games::connect4::solver::SolverSession;
use crate::games::connect4::{cells, sizes};
use crate::html::{PageError, PageResult, Visit};
use crate::platform::blocking;
use crate::words::Text;

/// How long the first response waits for the solver, in the hope of sending a complete page.
const FIRST_RESPONSE_TIME: Duration = Duration::from_millis(50);
/// How long a request for `more` collects answers before it responds.
const LATER_RESPONSE_TIME: Duration = Duration::from_millis(200);

/// The query of the analysis board and the review.
#[derive(Deserialize)]
pub struct BoardQuery {
    #[serde(default)]
    moves: String,
    size: Option<String>,
    /// How many of the moves are on the board.
    pub at: Option<usize>,
    /// A move to make from there.
    pub column: Option<u8>,
    pub step: Option<MoveStep>,
    /// Whether to wait for at least one new answer.
    #[serde(default)]
    pub more: bool,
}

impl BoardQuery {
    pub fn line(&self) -> PageResult<MoveList> {
        Ok(MoveList::read(
            sizes::asked(self.size.as_deref())?,
            &self.moves,
        )?)
    }
}

/// The form sends a step rather than a move number, so that quick presses add up.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveStep {
    First,
    Previous,
    Next,
    Last,
}

impl MoveStep {
    /// The move number after this step from `at`, clamped to `range`.
    pub fn taken(self, at: usize, range: &RangeInclusive<usize>) -> usize {
        let to = match self {
            Self::First => 0,
            Self::Previous => at.saturating_sub(1),
            Self::Next => at.saturating_add(1),
            Self::Last => usize::MAX,
        };
        to.clamp(*range.start(), *range.end())
    }
}

/// Runs `work` briefly. With `more`, runs it until the solver finds a new answer or the request is
/// dropped.
pub async fn run_solver<T: Send + 'static>(
    visit: &Visit,
    more: bool,
    work: impl FnOnce(&mut SolverSession<'_>) -> T + Clone + Send + 'static,
) -> PageResult<T> {
    if !more {
        let glance = |time| work(&mut SolverSession::brief(time, &AtomicBool::new(false)));
        return Ok(blocking(|| {
            visit.searches.glance(FIRST_RESPONSE_TIME, glance)
        }));
    }
    let search = |cancel: &AtomicBool| {
        work(&mut SolverSession::brief(LATER_RESPONSE_TIME, cancel).at_least_one_answer())
    };
    Ok(visit.searches.run(search).await?)
}

pub fn column(size: Size, number: u8) -> PageResult<Column> {
    cells::numbered(size, number).ok_or_else(|| {
        parlor_rules::Refusal::NoSuchColumn {
            columns: size.width(),
        }
        .into()
    })
}

/// `line` with `column` added. An illegal move gets the same error as it would in a game.
pub fn extended(line: MoveList, column: Column) -> PageResult<MoveList> {
    line.then(column).map_err(|error| match error {
        MoveListError::Full(..) => parlor_rules::Refusal::ColumnFull(cells::number(column)).into(),
        _ => parlor_rules::Refusal::GameOver.into(),
    })
}

impl From<MoveListError> for PageError {
    fn from(error: MoveListError) -> Self {
        Self::refused(Text::plain(error))
    }
}
