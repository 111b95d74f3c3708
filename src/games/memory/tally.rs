//! What is counted in a game of Memory.

use parlor_rules::{Config, Event};
use serde::{Deserialize, Serialize};

use crate::stats::{Counts, Scoresheet};
use crate::words::{Text, t};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MemoryCounts {
    /// The number of pairs, and the deal.
    pub cards: (usize, String),
}

impl Counts for MemoryCounts {
    fn begin(&mut self, config: &Config, _: &mut Scoresheet) {
        self.cards = (config.pairs(), config.deal().id().into());
    }

    fn see(&mut self, event: &Event, sheet: &mut Scoresheet) {
        sheet.rounds += u64::from(matches!(event, Event::Matched(_) | Event::Missed(_)));
        if let Event::Matched(seat) = event {
            sheet.scores[seat.index()] += 1;
        }
    }

    fn standing(&self, sheet: &Scoresheet) -> Text {
        let guesses = t!(memory_guesses, guesses = sheet.rounds);
        match sheet.scores[..] {
            [pairs] if sheet.winners.is_some() => t!(
                memory_standing_alone,
                pairs = t!(memory_pairs, pairs),
                guesses
            ),
            _ => sheet.standing(t!(standing_after, rounds = guesses)),
        }
    }
}
