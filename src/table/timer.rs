//! The timer of a game by invitation. Callers pass elapsed time in, so it stops while Parlor is down.

use std::time::Duration;

use parlor_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::record::{Entry, Progress};

/// After this many missed moves in a row, the game continues without the player.
const MAX_MISSED: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeLimit {
    /// When the time runs out, Parlor moves for the player.
    SecondsPerMove(u16),
    /// A chess clock. When the time runs out, the player loses.
    MinutesPerPlayer(u16),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameTimer {
    pub limit: TimeLimit,
    /// How long it has run.
    elapsed: Duration,
    /// By seat.
    seats: Vec<SeatTime>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct SeatTime {
    used: Duration,
    has_moved: bool,
    /// How many moves they have missed in a row.
    missed: u8,
}

impl TimeLimit {
    pub fn total(self) -> Duration {
        match self {
            Self::SecondsPerMove(seconds) => Duration::from_secs(seconds.into()),
            Self::MinutesPerPlayer(minutes) => Duration::from_secs(60 * u64::from(minutes)),
        }
    }

    pub fn is_chess_clock(self) -> bool {
        matches!(self, Self::MinutesPerPlayer(_))
    }
}

impl GameTimer {
    pub fn new(limit: TimeLimit) -> Self {
        Self {
            limit,
            elapsed: Duration::ZERO,
            seats: Vec::new(),
        }
    }

    /// The timer starts once two people have moved, since the sender may not be at their screen yet.
    pub fn has_started(&self) -> bool {
        self.seats.iter().filter(|seat| seat.has_moved).count() >= 2
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn used(&self, seat: Seat) -> Duration {
        self.seat(seat).used
    }

    pub(super) fn has_run_out(&self, seat: Seat) -> bool {
        self.used(seat) >= self.limit.total()
    }

    /// Whether Parlor made this player's last move.
    pub fn has_missed(&self, seat: Seat) -> bool {
        self.seat(seat).missed > 0
    }

    pub fn is_last_chance(&self, seat: Seat) -> bool {
        self.seat(seat).missed + 1 >= MAX_MISSED
    }

    pub(super) fn spend(&mut self, time: Duration, awaited: &[Seat]) {
        let total = self.limit.total();
        if !awaited.is_empty() {
            self.elapsed += time;
        }
        for &seat in awaited {
            let used = &mut self.seat_mut(seat).used;
            *used = total.min(*used + time);
        }
    }

    /// The timer after `entry`, and any entries that follow from it, took the game from `before` to
    /// `after`.
    pub(super) fn after(&self, entry: Option<&Entry>, before: &Progress, after: &Progress) -> Self {
        let mut next = self.clone();
        if let Some(&Entry::Act(seat, _)) = entry {
            let time = next.seat_mut(seat);
            time.has_moved = true;
            time.missed = if self.has_run_out(seat) {
                time.missed.saturating_add(1)
            } else {
                0
            };
        }
        for (seat, time) in Seat::all().zip(&mut next.seats) {
            if !self.limit.is_chess_clock() && before.question(seat) != after.question(seat) {
                time.used = Duration::ZERO;
            }
        }
        next
    }

    fn seat(&self, seat: Seat) -> SeatTime {
        self.seats.get(seat.index()).copied().unwrap_or_default()
    }

    fn seat_mut(&mut self, seat: Seat) -> &mut SeatTime {
        if self.seats.len() <= seat.index() {
            self.seats.resize_with(seat.index() + 1, SeatTime::default);
        }
        &mut self.seats[seat.index()]
    }
}
