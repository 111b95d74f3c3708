//! A session with the solver, which can be cut short and resumed later.
//!
//! Proven results are cached for the whole process, so a page can show what is known so far and ask
//! again for the rest. On a large board each position gets limited effort, and some stay unsolved.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlor_solver::{Bounds, Column, Limits, MoveError, Position, Precision};

use super::SOLVER;
use super::best_move::{best_line, best_move, first_best};
use super::cache::PositionCache;
use super::effort::{Effort, MOVE_EFFORT, STUDY_EFFORT};
use crate::games::connect4::cells;
use crate::platform::{Instant, sliced};

/// What a search has found so far, and how many nodes it has used.
#[derive(Clone)]
struct Attempt<T> {
    found: T,
    spent: u64,
}

static SCORES: PositionCache<Attempt<Bounds>> = PositionCache::empty();
static COLUMNS: PositionCache<Attempt<Vec<Option<Bounds>>>> = PositionCache::empty();
static BEST_COLUMNS: PositionCache<Vec<Column>> = PositionCache::empty();
static BEST_MOVES: PositionCache<Column> = PositionCache::empty();

/// Each answer is `None` if it was not found in time.
pub struct SolverSession<'a> {
    pub cancel: &'a AtomicBool,
    deadline: Option<Instant>,
    /// Whether to ignore the deadline until one new answer is found.
    must_find_an_answer: bool,
    effort: Effort,
}

impl<'a> SolverSession<'a> {
    /// Answers everything, until `cancel` is set.
    pub fn thorough(cancel: &'a AtomicBool) -> Self {
        Self {
            cancel,
            deadline: None,
            must_find_an_answer: false,
            effort: Effort::up_to(STUDY_EFFORT),
        }
    }

    /// Like [`Self::thorough`], but on a large board it gives up sooner.
    pub fn for_a_move(cancel: &'a AtomicBool) -> Self {
        Self {
            effort: Effort::up_to(MOVE_EFFORT),
            ..Self::thorough(cancel)
        }
    }

    /// Answers what it can in `time`.
    pub fn brief(time: Duration, cancel: &'a AtomicBool) -> Self {
        Self {
            deadline: Some(Instant::now() + time),
            ..Self::thorough(cancel)
        }
    }

    /// Makes the session find at least one new answer even if it runs past its deadline, so that
    /// repeated sessions eventually find them all.
    pub fn at_least_one_answer(self) -> Self {
        Self {
            must_find_an_answer: true,
            ..self
        }
    }

    /// The proven bounds on the score for the player to move. They are exact unless the position is
    /// too hard, which never happens on 7x6.
    pub fn bounds(&mut self, position: Position) -> Option<Bounds> {
        let effort = self.effort.for_score(position);
        let bounds = self.attempt(&SCORES, position, effort, is_exact, |limits| {
            SOLVER.bounds(position, Precision::Exact, limits)
        })?;
        if !is_exact(&bounds) {
            self.effort.note_too_hard(position);
        }
        Some(bounds)
    }

    /// The bounds on the score of playing `column`, for the player who plays it. Also `None` if the
    /// column is full.
    pub fn column_bounds(&mut self, position: Position, column: Column) -> Option<Bounds> {
        match position.play(column) {
            Ok(next) => self.bounds(next).map(|bounds| -bounds),
            Err(MoveError::Wins) => {
                Some(SOLVER.bounds(position, Precision::Exact, Limits::default()))
            }
            Err(MoveError::Full) => None,
        }
    }

    /// The bounds for each column, from the left, after searching `effort` nodes in total. A cached
    /// exact score is used where there is one.
    pub fn bounds_by_column(
        &mut self,
        position: Position,
        effort: u64,
    ) -> Option<Vec<Option<Bounds>>> {
        let are_exact = |all: &Vec<Option<Bounds>>| all.iter().flatten().all(is_exact);
        let all = self.attempt(&COLUMNS, position, effort, are_exact, |limits| {
            SOLVER.bounds_by_column(position, Precision::Exact, limits)
        })?;
        let cached = |column| Some(-SCORES.get(position.play(column).ok()?)?.found);
        let columns = position.size().columns().zip(all);
        let best_known = columns.map(|(column, found)| cached(column).filter(is_exact).or(found));
        Some(best_known.collect())
    }

    /// The score for the player to move; `None` also if it is too hard.
    pub fn score(&mut self, position: Position) -> Option<i8> {
        self.bounds(position)?.exact()
    }

    /// The score of playing `column`; `None` also if it is full or too hard.
    pub fn column_score(&mut self, position: Position, column: Column) -> Option<i8> {
        self.column_bounds(position, column)?.exact()
    }

    /// The columns with the highest score, from the left.
    pub fn best_columns(&mut self, position: Position) -> Option<Vec<Column>> {
        self.look_up(&BEST_COLUMNS, position, |limits| {
            SOLVER.best_columns_within(position, limits)
        })
    }

    /// The best column that is nearest the middle. `score` must be the position's score, and the
    /// player must not be able to win at once.
    pub fn most_central_best(&mut self, position: Position, score: i8) -> Option<Column> {
        let columns: Vec<Column> = cells::middle_first(position).collect();
        self.search(|limits| first_best(position, score, &columns, limits))
    }

    /// The best column that shows the reason for the score most clearly. `score` must be the
    /// position's score.
    pub fn best_move(&mut self, position: Position, score: i8) -> Option<Column> {
        self.look_up(&BEST_MOVES, position, |limits| {
            best_move(position, score, limits)
        })
    }

    /// Best play to the end of the game. `score` must be the position's.
    pub fn best_line(&mut self, position: Position, score: i8) -> Option<Vec<Column>> {
        best_line(position, score, |position, score| {
            self.best_move(position, score)
        })
    }

    /// Whether there is no time left to start on a new answer.
    pub fn is_late(&self) -> bool {
        !self.must_find_an_answer && self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// Returns the cached answer, or else runs `search` and caches its answer.
    pub fn look_up<T: Clone>(
        &mut self,
        cache: &PositionCache<T>,
        position: Position,
        search: impl FnOnce(Limits<'_>) -> Option<T>,
    ) -> Option<T> {
        cache.get(position).or_else(|| {
            let answer = self.search(search)?;
            cache.insert(position, answer.clone());
            Some(answer)
        })
    }

    /// Runs `search` until its result is complete or it has used `effort` nodes, counting earlier
    /// attempts.
    fn attempt<T: Clone>(
        &mut self,
        cache: &PositionCache<Attempt<T>>,
        position: Position,
        effort: u64,
        is_complete: impl Fn(&T) -> bool,
        search: impl FnOnce(Limits<'_>) -> T,
    ) -> Option<T> {
        let is_over = |attempt: &Attempt<T>| is_complete(&attempt.found) || attempt.spent >= effort;
        let spent = match cache.get(position) {
            Some(earlier) if is_over(&earlier) => return Some(earlier.found),
            Some(earlier) => earlier.spent,
            None => 0,
        };
        self.search(|limits| {
            let start = SOLVER.nodes();
            let found = search(limits.nodes(effort - spent));
            // The solver's node count includes other threads' searches too.
            let spent = effort.min(spent + (SOLVER.nodes() - start));
            let attempt = Attempt { found, spent };
            cache.insert(position, attempt.clone());
            is_over(&attempt).then_some(attempt.found)
        })
    }

    /// Every search that can take long goes through here, so that in a browser it pauses to let
    /// moves be handled.
    fn search<T>(&mut self, search: impl FnOnce(Limits<'_>) -> Option<T>) -> Option<T> {
        let limits = Limits::default().cancel(self.cancel);
        let deadline = self.deadline.filter(|_| !self.must_find_an_answer);
        let answer = sliced(deadline, |deadline| {
            search(deadline.map_or(limits, |deadline| limits.deadline(deadline)))
        })?;
        self.must_find_an_answer = false;
        Some(answer)
    }
}

fn is_exact(bounds: &Bounds) -> bool {
    bounds.exact().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_canceled_search_gives_no_answer_and_spoils_no_later_one() {
        let position: Position = "11771177226622663".parse().unwrap();
        let stop = AtomicBool::new(true);
        let go_on = AtomicBool::new(false);
        assert_eq!(
            SolverSession::thorough(&stop)
                .at_least_one_answer()
                .score(position),
            None
        );
        let score = SolverSession::thorough(&go_on).score(position);
        assert_eq!(score, Some(SOLVER.score(position)));
    }

    #[test]
    fn a_position_that_was_too_hard_for_a_move_is_studied_further() {
        let never = AtomicBool::new(false);
        let position = Position::parse("8x7".parse().unwrap(), "112288771827").unwrap();
        let spent = |mut session: SolverSession<'_>| {
            assert_eq!(session.score(position), None);
            SCORES.get(position).unwrap().spent
        };
        assert_eq!(spent(SolverSession::for_a_move(&never)), MOVE_EFFORT);
        assert_eq!(spent(SolverSession::thorough(&never)), STUDY_EFFORT);
        assert_eq!(spent(SolverSession::for_a_move(&never)), STUDY_EFFORT);
    }
}
