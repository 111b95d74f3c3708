//! Which rounds a programme has, so that it suits the party's size and the time that they have.
//!
//! The plan is fitted again after every round, so it also suits a party that is quicker or slower
//! than expected.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::error::{RoomError, RoomResult};
use super::round_kind::RoundKind;

const MOST_UPCOMING: usize = 40;
/// Three games of Connect 4 would be most of a shorter programme.
const LEAST_SECONDS_FOR_SWISS: f64 = 20.0 * 60.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// In seconds. `None` for a plan that is left as the host made it.
    length: Option<f64>,
    /// The last is being played.
    pub begun: Vec<RoundKind>,
    pub upcoming: Vec<RoundKind>,
}

/// About how many seconds a round takes, with its rules and standings, when answers take two to
/// eight. The figures come from the simulated evenings of `tests/evening`.
fn seconds(kind: RoundKind, players: usize) -> f64 {
    let players = players.max(2) as f64;
    let slowest_of = |people: f64| 8.0 - 6.0 / (people + 1.0);
    let (doublings, stages) = ((players / 2.0).log2(), players.log2().ceil());
    14.0 + match kind {
        RoundKind::Dice => 8.0 * (slowest_of(players) + 4.0),
        RoundKind::Knockout => stages * (26.0 + 3.5 * doublings),
        RoundKind::Race => 118.0 + 6.0 * doublings,
        RoundKind::Swiss => 3.0 * (115.0 + 20.0 * doublings),
        RoundKind::Teams => 24.0 * slowest_of(players / 2.0),
        RoundKind::Dares => 6.0 * 22.0,
    }
}

pub fn expected_time(kind: RoundKind, players: usize) -> Duration {
    Duration::from_secs(seconds(kind, players) as u64)
}

impl Plan {
    pub fn lasting(length: Duration) -> Self {
        Self {
            length: Some(length.as_secs_f64()),
            begun: Vec::new(),
            upcoming: Vec::new(),
        }
    }

    pub fn only(kind: RoundKind) -> Self {
        Self {
            length: None,
            begun: Vec::new(),
            upcoming: vec![kind],
        }
    }

    fn planned(&self, players: usize) -> f64 {
        self.upcoming
            .iter()
            .map(|&kind| seconds(kind, players))
            .sum()
    }

    fn current(&self, players: usize) -> f64 {
        self.begun
            .last()
            .map_or(0.0, |&kind| seconds(kind, players))
    }

    pub fn is_out_of_time(&self, elapsed: Duration) -> bool {
        self.length
            .is_some_and(|length| elapsed.as_secs_f64() >= length)
    }

    pub fn time_left(&self, elapsed: Duration, players: usize) -> Duration {
        let current = self.current(players);
        let left = self
            .length
            .map_or(current + self.planned(players), |length| {
                length - elapsed.as_secs_f64()
            });
        Duration::from_secs(left as u64)
    }

    /// Adds rounds at the end, or takes them off, for as long as that brings the end nearer its time.
    fn fit(&mut self, length: f64, left: f64, players: usize) {
        while self
            .upcoming
            .last()
            .is_some_and(|&last| self.planned(players) - left > seconds(last, players) / 2.0)
        {
            self.upcoming.pop();
        }
        while self.upcoming.len() < MOST_UPCOMING {
            let (spare, all) = (
                left - self.planned(players),
                [&self.begun[..], &self.upcoming].concat(),
            );
            let fits = |&kind: &RoundKind| match kind {
                RoundKind::Swiss => {
                    length >= LEAST_SECONDS_FOR_SWISS && seconds(kind, players) < spare
                }
                _ => seconds(kind, players) / 2.0 < spare,
            };
            let times = |kind: &RoundKind| all.iter().filter(|other| *other == kind).count();
            let candidates = RoundKind::ALL
                .into_iter()
                .filter(|kind| all.last() != Some(kind));
            match candidates.filter(fits).min_by_key(times) {
                Some(kind) => self.upcoming.push(kind),
                None => break,
            }
        }
    }

    /// Begins the next round, if there is one.
    pub fn next(&mut self, elapsed: Duration, players: usize) -> Option<RoundKind> {
        if let Some(length) = self.length {
            self.fit(length, length - elapsed.as_secs_f64(), players);
        }
        let kind = (!self.upcoming.is_empty()).then(|| self.upcoming.remove(0))?;
        self.begun.push(kind);
        Some(kind)
    }

    /// How many times its usual length the round just begun should be, if it can choose.
    pub fn stretch(&self, elapsed: Duration, players: usize) -> f64 {
        let current = self.current(players);
        let share = |length| (length - elapsed.as_secs_f64()) / (current + self.planned(players));
        self.length.map_or(1.0, share).clamp(0.5, 2.0)
    }

    /// `kind` is what the host saw at `index`.
    fn check(&self, index: usize, kind: RoundKind) -> RoomResult<()> {
        (self.upcoming.get(index) == Some(&kind))
            .then_some(())
            .ok_or(RoomError::MOVED_ON)
    }

    pub fn bring_forward(&mut self, index: usize, kind: RoundKind) -> RoomResult<()> {
        self.check(index, kind)?;
        self.upcoming.swap(index, index.saturating_sub(1));
        Ok(())
    }

    /// The programme gets shorter, so that no other round takes its place.
    pub fn remove(&mut self, index: usize, kind: RoundKind, players: usize) -> RoomResult<()> {
        self.check(index, kind)?;
        self.upcoming.remove(index);
        self.length = self.length.map(|length| length - seconds(kind, players));
        Ok(())
    }

    /// The same for what is left of the round just begun, after `played` of it.
    pub fn drop_the_rest(&mut self, played: Duration, players: usize) {
        let rest = (self.current(players) - played.as_secs_f64()).max(0.0);
        self.length = self.length.map(|length| length - rest);
    }

    pub fn add(&mut self, kind: RoundKind, players: usize) -> RoomResult<()> {
        if self.upcoming.len() >= MOST_UPCOMING {
            return Err(RoomError::TooManyRounds(MOST_UPCOMING));
        }
        self.upcoming.push(kind);
        self.length = self.length.map(|length| length + seconds(kind, players));
        Ok(())
    }
}
