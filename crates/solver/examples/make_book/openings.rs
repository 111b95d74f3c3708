//! Which positions people are likely to ask about.
//!
//! The model player makes each move in one of three moods: any column, a column near the middle,
//! or a best column. Nine times in ten they see a threat and block it.

use std::collections::HashMap;

use parlor_solver::internals::{Node, key, position};
use parlor_solver::{Column, Position, Size};

const ANY: f64 = 0.35;
const CENTRAL: f64 = 0.45;
const BEST: f64 = 0.2;
const BLOCKS: f64 = 0.9;
const LIKING: [f64; 7] = [1.0, 2.0, 4.0, 6.0, 4.0, 2.0, 1.0];

/// The chance that a game passes through each position with some number of chips, by key.
pub struct Layer(HashMap<u64, f64>);

impl Layer {
    pub fn first() -> Self {
        Self(HashMap::from([(key(Position::default()), 1.0)]))
    }

    pub fn empty() -> Self {
        Self(HashMap::new())
    }

    /// The positions with at least that chance, in an order that keeps similar ones together.
    pub fn likely(&self, least: f64) -> Vec<(Position, f64)> {
        let mut likely: Vec<_> = self
            .0
            .iter()
            .filter(|&(_, &chance)| chance >= least)
            .collect();
        likely.sort_by_key(|&(&key, _)| key.rotate_right(14));
        likely
            .into_iter()
            .map(|(&key, &chance)| (position(Size::STANDARD, key), chance))
            .collect()
    }

    /// Adds the children of `parent`, whose columns have the given scores.
    pub fn spread(&mut self, parent: Position, chance: f64, scores: [Option<i8>; 7]) {
        let best = scores.into_iter().max().flatten();
        let must_block = Node::new(parent).moves.is_power_of_two();
        let is_best = |column: Column| f64::from(scores[column.index()] == best);
        let total =
            |weight: &dyn Fn(Column) -> f64| parent.playable_columns().map(weight).sum::<f64>();
        let (columns, likings, bests) = (
            total(&|_| 1.0),
            total(&|column| LIKING[column.index()]),
            total(&is_best),
        );
        let can_win = parent
            .playable_columns()
            .any(|column| parent.wins_now(column));
        let alert = if must_block || can_win { BLOCKS } else { 0.0 };
        for column in parent.playable_columns() {
            let mood = ANY / columns
                + CENTRAL * LIKING[column.index()] / likings
                + BEST * is_best(column) / bests;
            if let Ok(child) = parent.play(column) {
                *self.0.entry(key(child)).or_default() +=
                    chance * (alert * is_best(column) / bests + (1.0 - alert) * mood);
            }
        }
    }
}
