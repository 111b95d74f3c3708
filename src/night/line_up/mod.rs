//! The rounds of a game night.
//!
//! The number of rounds is fixed at the start. Each round is told how much to stretch or shrink, so
//! that the line-up ends on time even if guests are quicker or slower than expected.

mod draw;
mod wishes;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use wishes::{LENGTHS, RecentNights, Wishes};

use super::catalog::{Catalog, Style};
use super::error::{RoomError, RoomResult};
use super::variant::Variant;

const MOST_UPCOMING: usize = 40;

/// Rounds are stored as the names of their variants.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LineUp {
    /// The planned length in seconds, or `None` if there is no target.
    length: Option<f64>,
    /// The rounds that have begun. The last one is being played.
    pub begun: Vec<String>,
    pub upcoming: Vec<String>,
    /// The factor that performing rounds are planned to be stretched by. `None` means 1.
    performing_stretch: Option<f64>,
    /// Whether its last round is a finale.
    pub has_finale: bool,
    /// During the finale, the factor that its points are multiplied by.
    pub finale_factor: Option<u32>,
}

/// What a line-up needs to know to estimate its remaining time.
#[derive(Clone, Copy)]
pub struct Pace {
    pub catalog: &'static Catalog,
    pub players: usize,
    pub elapsed: Duration,
}

/// About how many seconds the last of these `people` takes to answer, when each takes two to eight.
pub fn slowest_answer(people: f64) -> f64 {
    8.0 - 6.0 / (people + 1.0)
}

impl LineUp {
    pub fn only(round: Variant) -> Self {
        Self {
            upcoming: vec![round.to_string()],
            ..Self::default()
        }
    }

    pub fn current(&self, catalog: &'static Catalog) -> Option<Variant> {
        catalog.variant(self.begun.last()?)
    }

    pub fn to_come(&self, catalog: &'static Catalog) -> Vec<Variant> {
        let names = self.upcoming.iter();
        names.filter_map(|name| catalog.variant(name)).collect()
    }

    fn planned_stretch(&self, round: Variant) -> f64 {
        let stretch = self
            .performing_stretch
            .filter(|_| round.kind.style == Style::Performing);
        stretch.unwrap_or(1.0)
    }

    /// How long a round is planned to take.
    pub fn seconds(&self, round: Variant, players: usize) -> f64 {
        round.seconds(players) * self.planned_stretch(round)
    }

    /// The seconds left of the planned length, if there is one.
    fn left(&self, pace: Pace) -> Option<f64> {
        Some(self.length? - pace.elapsed.as_secs_f64())
    }

    /// The seconds that the current round and the upcoming ones should take.
    fn planned(&self, pace: Pace) -> f64 {
        let rounds = self
            .current(pace.catalog)
            .into_iter()
            .chain(self.to_come(pace.catalog));
        rounds.map(|round| self.seconds(round, pace.players)).sum()
    }

    pub fn is_out_of_time(&self, pace: Pace) -> bool {
        self.left(pace).is_some_and(|left| left <= 0.0)
    }

    pub fn time_left(&self, pace: Pace) -> Duration {
        Duration::from_secs(self.left(pace).unwrap_or_else(|| self.planned(pace)) as u64)
    }

    /// Begins the next round, and returns whether there was one. If it is the finale, its points
    /// are multiplied by `finale_factor`.
    pub fn begin_next(&mut self, finale_factor: u32) -> bool {
        self.finale_factor = None;
        if self.upcoming.is_empty() {
            return false;
        }
        self.begun.push(self.upcoming.remove(0));
        if self.has_finale && self.upcoming.is_empty() {
            self.finale_factor = Some(finale_factor);
        }
        true
    }

    /// The factor to multiply the current round's usual length by.
    pub fn stretch(&self, round: Variant, pace: Pace) -> f64 {
        let share = self.left(pace).map(|left| left / self.planned(pace));
        // A finale is not rushed to make up for the rounds before it.
        let least = if self.finale_factor.is_some() {
            0.8
        } else {
            0.5
        };
        (share.unwrap_or(1.0) * self.planned_stretch(round)).clamp(least, 2.0)
    }

    /// Checks that `round`, which the host saw at `index`, is still there.
    fn check(&self, index: usize, round: Variant) -> RoomResult<()> {
        let is_there = self.upcoming.get(index) == Some(&round.to_string());
        is_there.then_some(()).ok_or(RoomError::MOVED_ON)
    }

    fn lengthen(&mut self, seconds: f64) {
        self.length = self.length.map(|length| length + seconds);
    }

    pub fn bring_forward(&mut self, index: usize, round: Variant) -> RoomResult<()> {
        self.check(index, round)?;
        self.upcoming.swap(index, index.saturating_sub(1));
        Ok(())
    }

    /// Removes a round and shortens the line-up, so that the other rounds do not stretch to fill
    /// the gap.
    pub fn remove(&mut self, index: usize, round: Variant, pace: Pace) -> RoomResult<()> {
        self.check(index, round)?;
        self.upcoming.remove(index);
        self.lengthen(-self.seconds(round, pace.players));
        Ok(())
    }

    /// Shortens the line-up by what is left of the current round, which has run for `played`.
    pub fn drop_the_rest(&mut self, played: Duration, pace: Pace) {
        let round = self.current(pace.catalog);
        let seconds = round.map_or(0.0, |round| self.seconds(round, pace.players));
        self.lengthen(-(seconds - played.as_secs_f64()).max(0.0));
    }

    /// Adds a round at the end, or before the finale if that is still to come.
    pub fn add(&mut self, round: Variant, pace: Pace) -> RoomResult<()> {
        if self.upcoming.len() >= MOST_UPCOMING {
            return Err(RoomError::TooManyRounds(MOST_UPCOMING));
        }
        let place = self.upcoming.len().saturating_sub(self.has_finale.into());
        self.upcoming.insert(place, round.to_string());
        self.lengthen(self.seconds(round, pace.players));
        Ok(())
    }
}
