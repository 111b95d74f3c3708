//! The questions that can be asked, each answered by a series of yes-or-no searches.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::score::win_at;
use crate::search::Search;
use crate::table::Table;
use crate::{Bounds, Column, Limits, MoveError, Options, OptionsError, Position, Precision};

/// Scores positions, and remembers what it learns from one question to the next.
///
/// Any number of threads may use one solver at once. Its table is allocated by the first search.
#[derive(Default)]
pub struct Solver {
    options: Options,
    table: OnceLock<Table>,
    nodes: AtomicU64,
}

impl Solver {
    /// A solver with other than the default options.
    ///
    /// # Errors
    ///
    /// If the table's size or the number of threads is out of range.
    pub fn new(options: Options) -> Result<Self, OptionsError> {
        options.check()?;
        Ok(Self {
            options,
            ..Self::default()
        })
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
    pub fn bounds(&self, position: Position, precision: Precision, limits: Limits<'_>) -> Bounds {
        self.ask(limits, |search| narrow(search, position, precision))
    }

    /// What can be proven of each column's score within `limits`; `None` for a full column.
    pub fn column_bounds(
        &self,
        position: Position,
        precision: Precision,
        limits: Limits<'_>,
    ) -> [Option<Bounds>; 7] {
        self.ask(limits, |search| {
            Column::ALL.map(|column| match position.play(column) {
                Ok(child) => Some(-narrow(search, child, precision)),
                Err(MoveError::Wins) => Some(Bounds::exactly(win_at(position.chips()) as i8)),
                Err(MoveError::Full) => None,
            })
        })
    }

    /// As [`best_columns`](Self::best_columns), or `None` if `limits` are reached first.
    pub fn best_columns_within(
        &self,
        position: Position,
        limits: Limits<'_>,
    ) -> Option<Vec<Column>> {
        self.ask(limits, |search| {
            let score = i32::from(narrow(search, position, Precision::Exact).exact()?);
            let mut best = Vec::new();
            for column in position.playable_columns() {
                let is_best = match position.play(column) {
                    Ok(child) => match obvious(child).exact() {
                        Some(reply) => -i32::from(reply) == score,
                        None => search.probe(child, 1 - score)? <= -score,
                    },
                    Err(_) => true,
                };
                best.extend(is_best.then_some(column));
            }
            Some(best)
        })
    }

    /// How many positions this solver has searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    fn ask<T>(&self, limits: Limits<'_>, question: impl FnOnce(&mut Search<'_>) -> T) -> T {
        let table = self.table.get_or_init(|| Table::new(self.options.table_mb));
        let mut search = Search {
            table,
            limits,
            nodes: 0,
        };
        let answer = question(&mut search);
        self.nodes.fetch_add(search.nodes, Ordering::Relaxed);
        answer
    }
}

fn obvious(position: Position) -> Bounds {
    let chips = position.chips();
    if position.is_full() {
        Bounds::exactly(0)
    } else if Column::ALL
        .into_iter()
        .any(|column| position.wins_now(column))
    {
        Bounds::exactly(win_at(chips) as i8)
    } else {
        Bounds {
            lower: -win_at(chips + 1) as i8,
            upper: win_at(chips + 2) as i8,
        }
    }
}

fn narrow(search: &mut Search<'_>, position: Position, precision: Precision) -> Bounds {
    let mut bounds = obvious(position);
    while !bounds.meets(precision) {
        let middle = bounds.lower + (bounds.upper - bounds.lower) / 2;
        let target = 1 + match middle {
            ..=0 => middle.min(bounds.lower / 2),
            _ => middle.max(bounds.upper / 2),
        };
        match search.probe(position, target.into()) {
            Some(found) if found >= target.into() => bounds.lower = found as i8,
            Some(found) => bounds.upper = found as i8,
            None => break,
        }
    }
    bounds
}
