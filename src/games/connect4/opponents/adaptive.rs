//! The adaptive level. It plays at one strength for a whole game, and adjusts that to the player
//! before the next.

use std::sync::atomic::AtomicBool;

use parlor_solver::{Column, Position};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::guess::strongest_reply;
use super::look_ahead;
use super::style::{self, PlayingStyle};
use crate::games::connect4::cells;
use crate::stats::Outcome;

const STRONGEST: u8 = 100;
/// Below this strength it never looks for a four, and from here up it never overlooks one.
const SEES_FOURS: u8 = 10;
/// The strength at which it plays like each fixed level; `perfect` is at [`STRONGEST`].
const LEVEL_STRENGTHS: [(u8, &PlayingStyle); 5] = [
    (SEES_FOURS, &style::BEGINNER),
    (30, &style::EASY),
    (48, &style::MEDIUM),
    (62, &style::HARD),
    (84, &style::EXPERT),
];
/// How far each game changes the strength. The first few are large enough to reach either end of
/// the scale, and the last applies to all later games.
const CHANGES: [u8; 8] = [20, 16, 13, 10, 8, 6, 5, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdaptiveStrength {
    /// From 0 to 100.
    pub strength: u8,
    /// How many won or lost games the strength is based on.
    games: u8,
}

impl Default for AdaptiveStrength {
    fn default() -> Self {
        Self {
            strength: 30,
            games: 0,
        }
    }
}

impl AdaptiveStrength {
    /// The strength for the next game, after one with this outcome for the person.
    pub fn after(self, outcome: Outcome) -> Self {
        let change = CHANGES[usize::from(self.games).min(CHANGES.len() - 1)];
        let strength = match outcome {
            Outcome::Won => self.strength.saturating_add(change).min(STRONGEST),
            Outcome::Lost => self.strength.saturating_sub(change),
            Outcome::Tied => return self,
        };
        Self {
            strength,
            games: self.games.saturating_add(1),
        }
    }

    /// At a strength between two levels, it plays some moves like the stronger level and the rest
    /// like the weaker.
    pub fn reply(
        self,
        position: Position,
        rng: &mut impl Rng,
        cancel: &AtomicBool,
    ) -> Option<Column> {
        let Some(level) = LEVEL_STRENGTHS
            .iter()
            .rposition(|&(from, _)| from <= self.strength)
        else {
            return self.random_reply(position, rng);
        };
        let from = LEVEL_STRENGTHS[level].0;
        let to = LEVEL_STRENGTHS
            .get(level + 1)
            .map_or(STRONGEST, |&(to, _)| to);
        let plays_stronger = rng.random_range(from..to) < self.strength;
        match LEVEL_STRENGTHS.get(level + usize::from(plays_stronger)) {
            Some((_, style)) => look_ahead::choose(
                &style.never_missing_fours(),
                position,
                position.playable_columns(),
                rng,
                cancel,
            ),
            None => strongest_reply(position, rng, cancel),
        }
    }

    /// A random column, chosen without looking for fours. The lowest strengths favor the edges, and
    /// the others the middle.
    fn random_reply(self, position: Position, rng: &mut impl Rng) -> Option<Column> {
        let open: Vec<Column> = cells::middle_first(position).collect();
        let half = open.len().div_ceil(2);
        let choices = match rng.random_range(0..2 * SEES_FOURS) {
            SEES_FOURS.. => &open[..],
            draw if draw < self.strength => &open[..half],
            _ => &open[open.len() - half..],
        };
        choices.choose(rng).copied()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::games::connect4::opponents::levels::reply;
    use crate::games::connect4::opponents::tests::late_positions;
    use crate::record::Level;

    static NEVER: AtomicBool = AtomicBool::new(false);

    /// The outcome for a scripted player: a fixed level, or one who moves at random.
    fn game(
        player: Option<Level>,
        seat: u32,
        fitted: AdaptiveStrength,
        rng: &mut ChaCha8Rng,
    ) -> Outcome {
        let mut position = Position::default();
        while !position.is_full() {
            let (column, outcome) = match player {
                _ if position.chips() % 2 != seat => {
                    (fitted.reply(position, rng, &NEVER), Outcome::Lost)
                }
                Some(level) => (reply(level, position, rng, &NEVER), Outcome::Won),
                None => (position.playable_columns().choose(rng), Outcome::Won),
            };
            let Ok(next) = position.play(column.unwrap()) else {
                return outcome;
            };
            position = next;
        }
        Outcome::Tied
    }

    #[test]
    fn after_ten_games_players_far_apart_each_win_about_half() {
        let settled = [None, Some(Level::Easy), Some(Level::Hard)].map(|player| {
            let mut fitted = AdaptiveStrength::default();
            let mut wins = 0;
            let rng = &mut ChaCha8Rng::seed_from_u64(1);
            for number in 0..50 {
                let outcome = game(player, number % 2, fitted, rng);
                wins += u32::from(number >= 10 && outcome == Outcome::Won);
                fitted = fitted.after(outcome);
            }
            assert!((14..=26).contains(&wins), "{player:?} won {wins} of 40");
            fitted.strength
        });
        assert!(settled.is_sorted(), "{settled:?}");
    }

    #[test]
    fn from_the_strength_that_first_sees_a_four_none_is_ignored() {
        let rng = &mut ChaCha8Rng::seed_from_u64(2);
        let mut fours = 0;
        for moves in late_positions(30) {
            let position = cells::position_after(Default::default(), &moves).unwrap();
            let ([0, urgent] | [urgent, _]) = cells::immediate_wins(position);
            for strength in (SEES_FOURS..=STRONGEST).filter(|_| urgent != 0) {
                let column = AdaptiveStrength { strength, games: 0 }
                    .reply(position, rng, &NEVER)
                    .unwrap();
                assert_ne!(
                    urgent & cells::landing(position, column),
                    0,
                    "{strength} {moves:?}"
                );
                fours += 1;
            }
        }
        assert!(fours > 1000);
    }
}
