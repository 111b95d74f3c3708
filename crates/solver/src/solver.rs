//! The questions that can be asked, each answered by a series of yes-or-no searches.

use std::fmt;

use crate::engine::Engine;
use crate::narrow::{narrow, next_target};
use crate::{
    BookError, Bounds, Column, Limits, MoveError, Options, OptionsError, Position, Precision,
};

/// Scores positions, and remembers what it learns from one question to the next.
///
/// Any number of threads may use one solver at once. Its table is allocated by the first search.
#[derive(Default)]
pub struct Solver {
    engine: Engine,
}

impl Solver {
    /// A solver with the given options.
    ///
    /// # Errors
    ///
    /// If the table's size or the number of threads is out of range, or the system would refuse
    /// that much memory.
    pub fn new(options: Options) -> Result<Self, OptionsError> {
        options.check()?;
        Ok(Self {
            engine: Engine::new(options),
        })
    }

    /// Gives a part of the opening books to a solver that lacks it, at any time. On WebAssembly the
    /// books are not compiled in, so that a page can start without them and fetch them later.
    /// `bytes` are those of one of this crate's files: `data/book.bin`, which has the first moves,
    /// or `data/deep-book.bin`, which has later ones.
    ///
    /// # Errors
    ///
    /// If the bytes are damaged, or are another version's book.
    pub fn load_book(&self, bytes: Vec<u8>) -> Result<(), BookError> {
        self.engine.load_book(bytes)
    }

    /// The score for the player to move.
    pub fn score(&self, position: Position) -> i8 {
        self.bounds(position, Precision::Exact, Limits::default())
            .lower
    }

    /// 1 if the player to move wins, 0 for a draw, -1 for a loss.
    pub fn weak_score(&self, position: Position) -> i8 {
        self.bounds(position, Precision::Weak, Limits::default())
            .lower
            .signum()
    }

    /// The score of playing each column, for the player who plays it; `None` for a full column.
    /// For a board of any width, see [`bounds_by_column`](Self::bounds_by_column).
    pub fn column_scores(&self, position: Position) -> [Option<i8>; 7] {
        self.column_bounds(position, Precision::Exact, Limits::default())
            .map(|bounds| bounds.map(|bounds| bounds.lower))
    }

    /// The columns with the highest score, from the left; none on a full board. This is much
    /// quicker than scoring them all.
    pub fn best_columns(&self, position: Position) -> Vec<Column> {
        self.best_columns_within(position, Limits::default())
            .unwrap_or_default()
    }

    /// What can be proven of the score within `limits`.
    pub fn bounds(
        &self,
        position: Position,
        precision: Precision,
        mut limits: Limits<'_>,
    ) -> Bounds {
        self.narrow(position, precision, &mut limits)
    }

    /// The first seven of [`bounds_by_column`](Self::bounds_by_column), which on 7x6 is all.
    pub fn column_bounds(
        &self,
        position: Position,
        precision: Precision,
        limits: Limits<'_>,
    ) -> [Option<Bounds>; 7] {
        let columns = self.bounds_by_column(position, precision, limits);
        std::array::from_fn(|index| *columns.get(index)?)
    }

    /// What can be proven of each column's score within `limits`, from the left; `None` for a full
    /// column.
    ///
    /// The columns are narrowed together, so a search that is cut short knows something of each.
    pub fn bounds_by_column(
        &self,
        position: Position,
        precision: Precision,
        mut limits: Limits<'_>,
    ) -> Vec<Option<Bounds>> {
        let (size, whole) = (position.size(), self.engine.known(position));
        let ceiling = Bounds {
            upper: whole.upper,
            ..Bounds::ANY
        };
        let mut columns: Vec<_> = position
            .size()
            .columns()
            .map(|column| match position.play(column) {
                Ok(child) => Some(ceiling.and(-self.engine.known(child))),
                Err(MoveError::Wins) => Some(Bounds::exactly(
                    position.grid().win_at(position.chips()) as i8,
                )),
                Err(MoveError::Full) => None,
            })
            .collect();
        loop {
            credit_the_only_candidate(&mut columns, whole.lower);
            let questions = size
                .columns()
                .zip(&mut columns)
                .filter_map(|(column, bounds)| {
                    let bounds = bounds.as_mut()?;
                    Some((next_target(size, -*bounds, precision)?, column, bounds))
                });
            // The target furthest from a draw is the cheapest to search. But whether a column
            // reaches the position's own score is asked last, since the others may settle it.
            let Some((target, column, bounds)) = questions.max_by_key(|&(target, ..)| {
                let may_follow = whole
                    .exact()
                    .is_some_and(|score| 1 - target == score.into());
                (!may_follow, (2 * target - 1).abs())
            }) else {
                return columns;
            };
            let child = position.with(position.landing(column));
            let Some(answer) = self.engine.probe(child, target, &mut limits) else {
                return columns;
            };
            *bounds = bounds.and(-Bounds::from_answer(answer, target));
        }
    }

    /// As [`best_columns`](Self::best_columns), or `None` if `limits` are reached first.
    pub fn best_columns_within(
        &self,
        position: Position,
        mut limits: Limits<'_>,
    ) -> Option<Vec<Column>> {
        let score = self
            .narrow(position, Precision::Exact, &mut limits)
            .exact()?;
        // A column is among the best unless the opponent's score after it reaches this.
        let target = 1 - i32::from(score);
        let mut best = Vec::new();
        let mut open = Vec::new();
        for column in position.playable_columns() {
            let Ok(child) = position.play(column) else {
                best.push(column);
                continue;
            };
            match self.engine.known(child).answer(target) {
                Some(answer) if answer < target => best.push(column),
                Some(_) => {}
                None => open.push((column, child)),
            }
        }
        // Some column is best, so if all the others fall short the last needs no search. The one
        // nearest the middle is the likeliest to be best, so it is left for last.
        let last = usize::from(position.size().width()) - 1;
        open.sort_by_key(|(column, _)| (2 * column.index()).abs_diff(last));
        while let Some((column, child)) = open.pop() {
            if best.is_empty() && open.is_empty()
                || self.engine.probe(child, target, &mut limits)? < target
            {
                best.push(column);
            }
        }
        best.sort_by_key(|column| column.index());
        Some(best)
    }

    /// Whether the score is at least `score`, or `None` if `limits` are reached first. This is one
    /// search, where finding the score takes several.
    pub fn reaches(&self, position: Position, score: i8, mut limits: Limits<'_>) -> Option<bool> {
        let target = i32::from(score);
        let known = self.engine.known(position).answer(target);
        let answer = known.or_else(|| self.engine.probe(position, target, &mut limits))?;
        Some(answer >= target)
    }

    /// How many positions this solver has searched so far. It rises during a search.
    pub fn nodes(&self) -> u64 {
        self.engine.nodes()
    }

    fn narrow(&self, position: Position, precision: Precision, limits: &mut Limits<'_>) -> Bounds {
        narrow(
            position.size(),
            self.engine.known(position),
            precision,
            |target| self.engine.probe(position, target, limits),
        )
    }
}

/// Some column must reach `least`, the position's known lower bound. If only one column still can,
/// this raises its lower bound to that.
fn credit_the_only_candidate(columns: &mut [Option<Bounds>], least: i8) {
    let playable = columns.iter_mut().flatten();
    let mut candidates = playable.filter(|bounds| bounds.upper >= least);
    if let (Some(only), None) = (candidates.next(), candidates.next()) {
        only.lower = only.lower.max(least);
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Solver")
            .field("nodes", &self.nodes())
            .finish_non_exhaustive()
    }
}
