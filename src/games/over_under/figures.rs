//! A player's money over all their games.

use std::collections::VecDeque;

use maud::{Markup, html};
use parlor_rules::count;
use parlor_rules::over_under::STARTING_POOL;
use serde::Serialize;
use serde_json::{Value, json};

use super::tally::OverUnderCounts;
use crate::html::Plot;
use crate::html::figures::{headline, sheet};
use crate::stats::{Figures, POINTS, Tally};
use crate::words::{Text, grouped, t};

/// How many of the latest balances the terminal lists.
const BALANCES_LISTED: usize = 12;

#[derive(Default, Serialize)]
pub struct PoolFigures {
    bets: u64,
    profit: i64,
    highest: u64,
    /// The player's money after each of their most recent bets.
    over_time: VecDeque<PoolPoint>,
}

/// A player's money after their `bet`th bet. A new game adds a second point for the same bet.
#[derive(Serialize)]
struct PoolPoint {
    bet: u64,
    dollars: u64,
}

impl Figures for PoolFigures {
    fn add(&mut self, tally: &Tally, holder: usize) {
        let part = tally
            .counts::<OverUnderCounts>()
            .and_then(|counts| counts.parts.get(holder));
        let Some(game) = part.and_then(|part| part.pool.as_ref()) else {
            return;
        };
        let point = |(bets, dollars)| PoolPoint {
            bet: self.bets + bets,
            dollars,
        };
        self.over_time.extend(game.points().map(point));
        self.over_time
            .drain(..self.over_time.len().saturating_sub(POINTS));
        self.bets += game.bets;
        self.profit = self.profit.saturating_add(game.profit);
        self.highest = self.highest.max(game.highest);
    }

    fn json(&self) -> (&'static str, Value) {
        ("pool", json!((self.bets > 0).then_some(self)))
    }

    fn lines(&self) -> Vec<String> {
        let dollars = count(self.profit.unsigned_abs(), "dollar");
        let balance = match self.profit {
            0 => "even".into(),
            1.. => format!("up {dollars}"),
            _ => format!("down {dollars}"),
        };
        let latest = self.over_time.iter().rev().take(BALANCES_LISTED).rev();
        let latest: Vec<String> = latest.map(|point| point.dollars.to_string()).collect();
        let bets = count(self.bets, "bet");
        let highest = self.highest;
        let latest = latest.join(", ");
        Vec::from_iter(
            (self.bets > 0).then(|| {
                format!("Pool: {balance} after {bets}; highest {highest}; lately {latest}.")
            }),
        )
    }

    fn sheet(&self) -> Option<Markup> {
        let points = self
            .over_time
            .iter()
            .map(|point| (point.bet as f64, point.dollars as f64));
        let sign = ["loss", "even", "gain"][(self.profit.signum() + 1) as usize];
        let body = html! {
            (headline([
                (t!(dice_bets), Text::plain(grouped(self.bets))),
                (t!(dice_in_all), t!(dice_balance, sign, dollars = grouped(self.profit.unsigned_abs()))),
                (t!(dice_highest), t!(dice_dollars, dollars = grouped(self.highest))),
            ]))
            (Plot::new(t!(dice_over_time), t!(dice_bets_made), t!(dice_dollars_title)).line(t!(dice_pool), points))
            p.stats-note { (t!(dice_starts_again, dollars = STARTING_POOL)) }
        };
        (self.bets > 0).then(|| sheet(t!(dice_title), body))
    }
}
