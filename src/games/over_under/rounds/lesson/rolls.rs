//! A pupil's own rolls of two dice: a few one at a time, and then in batches.

use maud::{Markup, html};
use parlor_rules::over_under::Call;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::games::over_under::lab::odds;
use crate::games::over_under::page::{SCRIPT, dice};
use crate::html::assets;
use crate::html::night::answer_keys;
use crate::night::Question;
use crate::words::{Text, t};

/// How many rolls each press makes.
pub const BATCHES: [u32; 6] = [1, 1, 1, 7, 20, 30];
pub const SUMS: std::ops::RangeInclusive<u8> = 2..=12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rolls {
    /// How often each sum came up, from 2.
    counts: [u32; 11],
    last: Option<[u8; 2]>,
    pub batches: usize,
}

impl Rolls {
    pub fn roll(&mut self, rng: &mut ChaCha8Rng) {
        for _ in 0..BATCHES.get(self.batches).copied().unwrap_or(0) {
            let dice = [rng.random_range(1..=6), rng.random_range(1..=6)];
            self.counts[usize::from(dice[0] + dice[1] - 2)] += 1;
            self.last = Some(dice);
        }
        self.batches += 1;
    }

    pub fn together<'a>(all: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self::default();
        for rolls in all {
            for (total, count) in sum.counts.iter_mut().zip(rolls.counts) {
                *total += count;
            }
        }
        sum
    }

    pub fn total(&self) -> u32 {
        self.counts.iter().sum()
    }

    pub fn times(&self, sum: u8) -> u32 {
        self.counts[usize::from(sum - 2)]
    }

    pub fn wins(&self, call: Call) -> u32 {
        SUMS.filter(|&sum| call.wins(sum))
            .map(|sum| self.times(sum))
            .sum()
    }

    /// What a counter on `call` at every roll would have gained.
    pub fn gain(&self, call: Call, payout: u64) -> i64 {
        let wins = self.wins(call);
        i64::from(wins) * payout as i64 - i64::from(self.total() - wins)
    }

    /// The same by the exact odds.
    pub fn exact_gain(&self, call: Call, payout: u64) -> f64 {
        f64::from(self.total()) * odds::edge(call, payout)
    }

    pub fn ask(&self, question: &Question) -> (Text, Markup) {
        let count = BATCHES.get(self.batches).copied().unwrap_or(0);
        let prompt = t!(
            lesson_rolls_so_far,
            done = self.total(),
            of = BATCHES.iter().sum::<u32>()
        );
        (
            prompt,
            answer_keys(question, |_| Some(t!(lesson_roll, count))),
        )
    }

    /// Draws the last roll, animated, above `results`.
    pub fn under_dice(&self, results: Markup) -> Markup {
        html! {
            div.lesson-dice #lesson-dice data-moment=(self.batches) data-cue="roll" data-script=(assets::url(SCRIPT)) {
                (dice(self.total(), self.last.as_slice()))
                p.unseen role="status" { @if let Some([first, second]) = self.last { (first) " + " (second) " = " (first + second) } }
            }
            (results)
        }
    }
}
