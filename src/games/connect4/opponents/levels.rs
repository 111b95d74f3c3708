//! The column that each level plays.

use std::sync::atomic::AtomicBool;

use parlor_rules::{Action, View};
use parlor_solver::{Column, Position};
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::adaptive::AdaptiveStrength;
use super::fitting::strength_from_notes;
use super::guess::strongest_reply;
use super::{look_ahead, style};
use crate::games::connect4::cells;
use crate::record::Level;
use crate::table::Opponent;

/// The fixed levels from the weakest to the strongest, and then the adaptive level.
pub const LEVELS: [Level; 7] = [
    Level::Beginner,
    Level::Easy,
    Level::Medium,
    Level::Hard,
    Level::Expert,
    Level::Perfect,
    Level::Adaptive,
];

#[derive(Clone)]
pub struct SeatedLevel {
    level: Level,
    strength: AdaptiveStrength,
}

impl SeatedLevel {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            strength: AdaptiveStrength::default(),
        }
    }
}

impl Opponent for SeatedLevel {
    fn tune(&mut self, tuning: &serde_json::Value) {
        self.strength = strength_from_notes(tuning);
    }

    fn choose(&self, view: View, rng: &mut ChaCha8Rng, cancel: &AtomicBool) -> Option<Action> {
        let View::Connect4(view) = view else {
            return None;
        };
        let position = cells::position_of(&view)?;
        let column = match self.level {
            Level::Adaptive => self.strength.reply(position, rng, cancel),
            level => reply(level, position, rng, cancel),
        };
        column.map(cells::number).map(Action::Drop)
    }

    fn searches(&self) -> bool {
        true
    }
}

/// The column to play; `None` once `cancel` is set, or on a full board.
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
        Level::Perfect => return strongest_reply(position, rng, cancel),
        Level::Adaptive => return AdaptiveStrength::default().reply(position, rng, cancel),
        _ => &style::MEDIUM,
    };
    look_ahead::choose(style, position, position.playable_columns(), rng, cancel)
}
