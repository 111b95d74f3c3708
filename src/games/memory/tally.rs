//! What is counted in a game of Memory.

use parlor_rules::{Config, Event, Seat};
use serde::{Deserialize, Serialize};

use crate::stats::{Counts, Scoresheet, is_default};
use crate::words::{Text, t};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MemoryCounts {
    /// The number of pairs, and the deal.
    pub cards: (usize, String),
    /// The pairs that the first player starts with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub head_start: u32,
}

impl Counts for MemoryCounts {
    fn begin(&mut self, config: &Config, _: &mut Scoresheet) {
        self.cards = (config.pairs(), config.deal().id().into());
        self.head_start = config.head_start();
    }

    fn see(&mut self, event: &Event, sheet: &mut Scoresheet) {
        sheet.rounds += u64::from(matches!(event, Event::Matched(_) | Event::Missed(_)));
        match event {
            Event::Dealt { .. } if self.head_start > 0 => {
                sheet.scores[Seat::FIRST.index()] += u64::from(self.head_start);
                sheet.help(Seat::FIRST);
            }
            Event::Matched(seat) => sheet.scores[seat.index()] += 1,
            _ => {}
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
