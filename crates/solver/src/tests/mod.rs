//! Tests that need no outside data, and what they share.

mod book;
mod limits;
mod parts;
mod scores;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::book::{Book, MOST_CHIPS};
use crate::children::{Children, Node};
use crate::cpu::Routine;
use crate::narrow::{evident, narrow};
use crate::ordering::{NETWORK, Network};
use crate::search::Search;
use crate::table::Table;
use crate::{
    Bounds, Column, Limits, Options, OptionsError, Outlook, Position, Precision, Solver, key,
};

/// Positions of `chips` chips, from random games in which nobody has had a win to take.
fn quiet_positions(chips: u32, count: usize) -> Vec<Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(chips.into());
    let mut attempt = || {
        (0..chips).try_fold(Position::default(), |position, _| {
            let children = Column::ALL
                .into_iter()
                .filter_map(|column| position.play(column).ok());
            let quiet: Vec<_> = children
                .filter(|child| !Column::ALL.iter().any(|&column| child.wins_now(column)))
                .collect();
            quiet.choose(&mut rng).copied()
        })
    };
    std::iter::repeat_with(&mut attempt)
        .flatten()
        .take(count)
        .collect()
}

fn without_book(options: Options) -> Solver {
    Solver::new(options.book(false)).unwrap()
}

/// Minimax over every move, with no pruning.
#[derive(Default)]
struct Naive(HashMap<Position, i8>);

impl Naive {
    fn columns(&mut self, position: Position) -> [Option<i8>; 7] {
        Column::ALL.map(|column| {
            let after_move = position.chips() as i8 / 2 + 1;
            position.can_play(column).then(|| {
                position
                    .play(column)
                    .map_or(22 - after_move, |child| -self.score(child))
            })
        })
    }

    fn score(&mut self, position: Position) -> i8 {
        if let Some(&score) = self.0.get(&position) {
            return score;
        }
        let score = self
            .columns(position)
            .into_iter()
            .flatten()
            .max()
            .unwrap_or(0);
        self.0.insert(position, score);
        score
    }
}
