//! Computer players. Each knows only its seat's view and the events that everyone saw.

pub mod connect4;
mod level;
pub mod memory;
pub mod rps;

use std::sync::atomic::AtomicBool;

use parlor_rules::{Action, Event, Kind, Seat, View};
use rand::Rng;

pub use level::Level;

/// A computer in one seat, with whatever it remembers.
#[derive(Clone)]
pub enum Opponent {
    Connect4(Level),
    Memory(Box<memory::Player>),
    Rps(Box<rps::Player>, Seat),
}

impl Opponent {
    /// `None` for the games that seat no computers.
    pub fn new(kind: Kind, level: Level, seat: Seat) -> Option<Self> {
        match kind {
            Kind::Connect4 => Some(Self::Connect4(level)),
            Kind::Memory => Some(Self::Memory(Box::new(memory::Player::new(level)))),
            Kind::Rps => Some(Self::Rps(Box::new(rps::Player::new(level)), seat)),
            Kind::OverUnder | Kind::Odds => None,
        }
    }

    pub fn see(&mut self, event: &Event) {
        match (self, event) {
            (Self::Memory(player), event) => player.see(event),
            (Self::Rps(player, seat), Event::Thrown { throws, .. }) => {
                player.see(throws[seat.index()], throws[seat.other().index()]);
            }
            _ => {}
        }
    }

    /// Its move, or `None` once `cancel` is set.
    pub fn choose(&self, view: &View, rng: &mut impl Rng, cancel: &AtomicBool) -> Option<Action> {
        match (self, view) {
            (Self::Connect4(level), View::Connect4(view)) => {
                connect4::choose(*level, &view.moves, rng, cancel).map(Action::Drop)
            }
            (Self::Memory(player), View::Memory(view)) => {
                player.choose(view, rng).map(Action::Flip)
            }
            (Self::Rps(player, _), _) => Some(Action::Throw(player.choose(rng))),
            _ => None,
        }
    }
}
