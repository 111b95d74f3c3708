//! What is counted in a game of Over/Under Seven.

use parlor_rules::over_under::STARTING_POOL;
use parlor_rules::{Config, Event};
use serde::{Deserialize, Serialize};

use crate::stats::{Counts, Outcome, Scoresheet, is_default};
use crate::words::{Text, t};

/// When the history of a player's money grows past this length, every other point is dropped.
const LONGEST_TRACE: usize = 64;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OverUnderCounts {
    pub parts: Vec<OverUnderPart>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OverUnderPart {
    #[serde(default, skip_serializing_if = "is_default")]
    pub pool: Option<PoolTrace>,
}

impl Counts for OverUnderCounts {
    fn begin(&mut self, _: &Config, sheet: &mut Scoresheet) {
        sheet.opening_score = STARTING_POOL;
    }

    fn see(&mut self, event: &Event, sheet: &mut Scoresheet) {
        sheet.rounds += u64::from(matches!(event, Event::Rolled(_)));
        if let Event::Settled { seat, profit, pool } = *event {
            sheet.scores[seat.index()] = pool;
            let start = || PoolTrace::new(pool.saturating_add_signed(-profit));
            sheet
                .own(&mut self.parts, seat)
                .pool
                .get_or_insert_with(start)
                .settle(profit, pool);
        }
    }

    fn standing(&self, sheet: &Scoresheet) -> Text {
        let rolls = t!(dice_rolls, rolls = sheet.rounds);
        match (&sheet.scores[..], sheet.winners.is_some()) {
            ([0], true) => t!(dice_standing_ruined, rolls),
            ([pool], true) => t!(
                dice_standing_left,
                progress = t!(dice_standing_pool, pool, rolls)
            ),
            ([pool], false) => sheet.standing(t!(dice_standing_pool, pool, rolls)),
            _ => sheet.standing(t!(standing_after, rounds = rolls)),
        }
    }

    fn outcome(&self, sheet: &Scoresheet, seat: usize) -> Option<Outcome> {
        match sheet.winners.as_deref()? {
            _ if sheet.rounds == 0 => None,
            // With no winners the house has won, unless a solo player left with their starting
            // money.
            [] if sheet.scores != [STARTING_POOL] => Some(Outcome::Lost),
            _ => sheet.outcome(seat),
        }
    }
}

/// One player's money in a game of Over/Under Seven.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PoolTrace {
    pub bets: u64,
    pub profit: i64,
    pub highest: u64,
    last: u64,
    /// The money before the first bet, and after every `stride` bets.
    trace: Vec<u64>,
    stride: u64,
}

impl PoolTrace {
    fn new(start: u64) -> Self {
        Self {
            bets: 0,
            profit: 0,
            highest: start,
            last: start,
            trace: vec![start],
            stride: 1,
        }
    }

    fn settle(&mut self, profit: i64, pool: u64) {
        self.bets += 1;
        self.profit = self.profit.saturating_add(profit);
        self.highest = self.highest.max(pool);
        self.last = pool;
        if self.bets.is_multiple_of(self.stride) {
            self.trace.push(pool);
        }
        if self.trace.len() > LONGEST_TRACE {
            self.trace = self.trace.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }

    /// Pairs of (bets made, money) from start to end: every bet of a short game, and evenly spaced
    /// bets of a long one.
    pub fn points(&self) -> impl Iterator<Item = (u64, u64)> {
        let traced = (0u64..).zip(&self.trace);
        traced
            .map(|(place, &pool)| (place.saturating_mul(self.stride), pool))
            .filter(|&(bets, _)| bets < self.bets)
            .chain([(self.bets, self.last)])
    }
}
