//! The `expert` level: predicts the other side's next throw, and answers it.
//!
//! Some two hundred hunches ([`contexts`], [`history`]) are mixed into five forecasts
//! ([`mixers`]). A last weighted sum, which starts as it was fitted to people ([`prior`]) and goes
//! on learning, blends those. `docs/opponents-rps-memory.md` has the method and the figures.

mod contexts;
pub mod history;
pub mod lean;
mod mixers;
mod prior;
pub mod reader;

use rand::{Rng, RngExt};

use history::Round;
use lean::{Lean, weighted_sum};
use reader::{FORECASTS, HabitReader};

/// The step by which the blend of forecasts learns.
const BLEND_RATE: f32 = 0.015;
/// Throws whose expected scores are closer than this may be swapped, so that no line of play wins
/// twice for certain.
const WHIM: f32 = 0.08;
/// More whim for the opening, which would otherwise be the same in every game, and what it is
/// multiplied by each round.
const OPENING_WHIM: f32 = 1.2;
const SETTLING: f32 = 0.8;
/// What the running score is multiplied by each round: it spans about a hundred.
const FORM_MEMORY: f32 = 0.99;
/// A running score below this means that the other side is reading us.
const OUTPLAYED: f32 = -8.0;

#[derive(Clone)]
pub struct Expert {
    reader: HabitReader,
    weights: Vec<Lean>,
    /// The running score of the forecast's best answer, whether or not it was thrown.
    form: f32,
    whim: f32,
}

impl Default for Expert {
    fn default() -> Self {
        Self::with_weights(prior::WEIGHTS.to_vec())
    }
}

impl Expert {
    /// Starts from one weight for each of [`HabitReader::signals`].
    pub fn with_weights(weights: Vec<Lean>) -> Self {
        Self {
            reader: HabitReader::default(),
            weights,
            form: 0.0,
            whim: OPENING_WHIM,
        }
    }

    /// The next throw: rock is 0, paper 1 and scissors 2.
    pub fn throw(&self, rng: &mut impl Rng) -> u8 {
        let payoffs = if self.form < OUTPLAYED {
            Lean::NONE
        } else {
            self.forecast().payoffs()
        };
        let worth = Lean::THROWS.map(|throw| payoffs.dot(throw) + self.whim * rng.random::<f32>());
        (0..3)
            .zip(worth)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(0, |(throw, _)| throw)
    }

    pub fn learn(&mut self, round: Round) {
        let (forecast, theirs) = (self.forecast(), Lean::toward(round.theirs));
        let answer = forecast.payoffs().likeliest();
        self.form = self.form * FORM_MEMORY + theirs.payoffs().dot(answer);
        self.whim = WHIM.max(self.whim * SETTLING);

        let forecasts = &self.reader.signals()[..FORECASTS];
        // Dividing by the forecasts' size keeps the step from overshooting, however bold they are.
        let energy: f32 = forecasts.iter().map(|lean| lean.energy()).sum();
        let step = (theirs - forecast) * (BLEND_RATE / (1.0 + BLEND_RATE * energy));
        for (weight, lean) in self.weights.iter_mut().zip(forecasts) {
            *weight += step * lean.conjugate();
        }
        self.reader.learn(round);
    }

    fn forecast(&self) -> Lean {
        weighted_sum(&self.weights, self.reader.signals())
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Net wins against a player who sees the expert as it stands and the rounds so far.
    fn net_wins(
        expert: &mut Expert,
        rounds: usize,
        mut other: impl FnMut(&Expert, &[Round]) -> u8,
    ) -> i32 {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut played = Vec::new();
        for _ in 0..rounds {
            let round = Round {
                theirs: other(expert, &played) % 3,
                mine: expert.throw(&mut rng),
            };
            expert.learn(round);
            played.push(round);
        }
        let score = |round: &Round| [0, -1, 1][usize::from(round.outcome())];
        played.iter().map(score).sum()
    }

    #[test]
    fn the_prior_has_a_weight_for_each_signal() {
        assert_eq!(prior::WEIGHTS.len(), HabitReader::default().signals().len());
    }

    #[test]
    fn its_first_throw_cannot_be_learned_by_heart() {
        let (expert, mut rng) = (Expert::default(), ChaCha8Rng::seed_from_u64(1));
        let mut counts = [0; 3];
        (0..300).for_each(|_| counts[usize::from(expert.throw(&mut rng))] += 1);
        assert!(counts.iter().all(|&count| count < 200), "{counts:?}");
    }

    #[test]
    fn it_learns_patterns_and_reactions() {
        let players: [fn(&Expert, &[Round]) -> u8; 4] = [
            |_, _| 2,
            |_, played| [0, 0, 1, 2, 1, 0, 2][played.len() % 7],
            |_, played| played.last().map_or(0, |round| round.mine + 1),
            |_, played| {
                let count = |throw: &u8| played.iter().filter(|r| r.mine == *throw).count();
                (0..3).max_by_key(count).unwrap() + 1
            },
        ];
        for (index, player) in players.into_iter().enumerate() {
            let net = net_wins(&mut Expert::default(), 200, player);
            assert!(net > 150, "player {index}: {net}");
        }
    }

    #[test]
    fn it_follows_a_change_of_habit_late_in_a_long_game() {
        let mut expert = Expert::default();
        net_wins(&mut expert, 2000, |_, _| 0);
        let net = net_wins(&mut expert, 100, |_, played| played.len() as u8);
        assert!(net > 70, "{net}");
    }

    #[test]
    fn it_hides_in_randomness_from_a_player_who_knows_its_mind() {
        let net = net_wins(&mut Expert::default(), 600, |expert, _| {
            let answer = expert.forecast().payoffs().likeliest();
            (0..3).find(|&t| Lean::toward(t) == answer).unwrap_or(0) + 1
        });
        assert!(net > -60, "{net}");
    }
}
