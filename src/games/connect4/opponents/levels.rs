//! The column that each level plays.

use std::sync::atomic::AtomicBool;

use parlor_rules::{Action, View};
use parlor_solver::{Column, Position};
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{look_ahead, style};
use crate::games::connect4::cells;
use crate::games::connect4::solver::best_columns;
use crate::record::Level;
use crate::table::Opponent;

/// Weakest first.
pub const LEVELS: [Level; 6] = [
    Level::Beginner,
    Level::Easy,
    Level::Medium,
    Level::Hard,
    Level::Expert,
    Level::Perfect,
];

#[derive(Clone)]
pub struct SeatedLevel(pub Level);

impl Opponent for SeatedLevel {
    fn choose(&self, view: View, rng: &mut ChaCha8Rng, cancel: &AtomicBool) -> Option<Action> {
        let View::Connect4(view) = view else {
            return None;
        };
        choose(self.0, &view.moves, rng, cancel).map(Action::Drop)
    }

    fn searches(&self) -> bool {
        true
    }
}

/// The column, from 1, to play after `moves`; `None` once `cancel` is set, or if the game is over.
pub fn choose(level: Level, moves: &[u8], rng: &mut impl Rng, cancel: &AtomicBool) -> Option<u8> {
    reply(level, cells::position_after(moves)?, rng, cancel).map(cells::number)
}

/// As [`choose`], for a position.
pub fn reply(
    level: Level,
    position: Position,
    rng: &mut impl Rng,
    cancel: &AtomicBool,
) -> Option<Column> {
    let style = match level {
        Level::Beginner => &style::BEGINNER,
        Level::Easy => &style::EASY,
        Level::Hard => &style::HARD,
        Level::Expert => &style::EXPERT,
        Level::Perfect => return best_columns(position, cancel)?.choose(rng).copied(),
        _ => &style::MEDIUM,
    };
    look_ahead::choose(style, position, rng, cancel)
}
