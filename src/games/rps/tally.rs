//! What is counted in a game of Rock Paper Scissors.

use parlor_rules::rps::Throw;
use parlor_rules::{Event, Seat};
use serde::{Deserialize, Serialize};

use crate::stats::{Counts, Outcome, Scoresheet, is_default};
use crate::words::{Text, t};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RpsCounts {
    pub parts: Vec<RpsPart>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RpsPart {
    #[serde(default, skip_serializing_if = "is_default")]
    pub throws: Option<Throws>,
}

impl Counts for RpsCounts {
    fn see(&mut self, event: &Event, sheet: &mut Scoresheet) {
        if let Event::Thrown { throws, scores } = event {
            sheet.rounds += 1;
            sheet.scores = scores.map(u64::from).into();
            for seat in [Seat::FIRST, Seat::SECOND] {
                let round = [throws[seat.index()], throws[seat.other().index()]];
                sheet
                    .own(&mut self.parts, seat)
                    .throws
                    .get_or_insert_default()
                    .note(round);
            }
        }
    }

    fn standing(&self, sheet: &Scoresheet) -> Text {
        let [first, second] = [0, 1].map(|seat| sheet.scores.get(seat).unwrap_or(&0));
        sheet.standing(match sheet.winners.as_deref() {
            Some([0]) => t!(rps_standing_won, first, second),
            Some([1]) => t!(rps_standing_won, first = second, second = first),
            _ => t!(rps_standing_at, first, second),
        })
    }

    /// A match has no outcome if it was left before it began, or with neither a winner nor a tie.
    fn outcome(&self, sheet: &Scoresheet, seat: usize) -> Option<Outcome> {
        let is_level = sheet.scores.first() == sheet.scores.last();
        let is_settled = if is_level {
            sheet.rounds > 0
        } else {
            !sheet.winners.as_ref()?.is_empty()
        };
        sheet.outcome(seat).filter(|_| is_settled)
    }
}

/// One player's rounds of Rock Paper Scissors.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throws {
    pub won: u64,
    pub lost: u64,
    /// How often each throw was made at the start of a game, and after each of the nine possible
    /// rounds.
    after: [[u64; 3]; 10],
    /// The row of `after` that the next throw belongs in.
    #[serde(skip)]
    row: usize,
}

impl Throws {
    fn note(&mut self, [own, other]: [Throw; 2]) {
        self.won += u64::from(own.beats(other));
        self.lost += u64::from(other.beats(own));
        self.after[self.row][own as usize] += 1;
        self.row = 1 + 3 * own as usize + other as usize;
    }

    /// Adds another game's counts to these.
    pub fn add(&mut self, other: &Self) {
        self.won += other.won;
        self.lost += other.lost;
        let sums = self.after.as_flattened_mut().iter_mut();
        for (sum, count) in sums.zip(other.after.as_flattened()) {
            *sum += count;
        }
    }

    /// How often the player threw `throw`.
    pub fn count(&self, throw: Throw) -> u64 {
        self.after.iter().map(|row| row[throw as usize]).sum()
    }

    /// How often each throw was made at the start (`None`), and after each possible round (own
    /// throw first).
    pub fn by_round_before(&self) -> Vec<(Option<[Throw; 2]>, [u64; 3])> {
        let rounds = Throw::ALL.map(|own| Throw::ALL.map(|other| Some([own, other])));
        let rounds = [None].into_iter().chain(rounds.into_iter().flatten());
        rounds.zip(self.after).collect()
    }
}
