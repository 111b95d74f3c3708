//! Computer players. Each knows only its seat's view and the events that everyone saw.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use dyn_clone::DynClone;
use parlor_rules::{Action, Event, Seat, View};
use rand_chacha::ChaCha8Rng;

use crate::record::QuestionId;

/// A computer in one seat, with whatever it remembers.
pub trait Opponent: DynClone + Send + Sync {
    /// Receives the data that its game's `tuning` returned when the game started.
    fn tune(&mut self, _tuning: &serde_json::Value) {}

    fn see(&mut self, _event: &Event) {}

    /// Its move, or `None` once `cancel` is set.
    fn choose(&self, view: View, rng: &mut ChaCha8Rng, cancel: &AtomicBool) -> Option<Action>;

    /// Whether choosing can take long enough to need a thread of its own.
    fn searches(&self) -> bool {
        false
    }
}

/// Everything that a computer needs to choose its move without locking the table.
#[derive(Clone)]
pub struct ComputerTurn {
    pub seat: Seat,
    pub question: QuestionId,
    pub(super) opponent: Arc<dyn Opponent>,
    pub(super) view: View,
    pub(super) rng: ChaCha8Rng,
    pub(super) cancel: Arc<AtomicBool>,
}

impl ComputerTurn {
    /// The move, or `None` if the game moved on meanwhile. This can take seconds.
    pub fn think(mut self) -> Option<Action> {
        self.opponent.choose(self.view, &mut self.rng, &self.cancel)
    }
}
