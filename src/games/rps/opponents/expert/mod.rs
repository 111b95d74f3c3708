//! The `expert` level: predicts the other side's next throw, and answers it.
//!
//! About two hundred simple predictions ([`contexts`], [`history`]) are mixed into five forecasts
//! ([`mixers`]). A final weighted sum blends those. Its weights start from a fit to human games
//! ([`prior`]) and keep learning. `docs/contributing/methods.md` has the method and the figures.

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

/// The learning rate for the blend of forecasts.
const BLEND_RATE: f32 = 0.015;
/// Random noise added to each throw's expected score. Close throws may swap places, so no sequence
/// of throws is sure to win twice.
const NOISE: f32 = 0.08;
/// The opening gets more noise, because it would otherwise be the same in every game. The noise is
/// multiplied by `NOISE_DECAY` each round.
const OPENING_NOISE: f32 = 1.2;
const NOISE_DECAY: f32 = 0.8;
/// What the running score is multiplied by each round, so that it covers about a hundred rounds.
const SCORE_DECAY: f32 = 0.99;
/// A running score below this means that the other side is predicting our throws.
const OUTPLAYED: f32 = -8.0;

#[derive(Clone)]
pub struct Expert {
    reader: HabitReader,
    weights: Vec<Lean>,
    /// The running score of the forecast's best answer, whether or not it was thrown.
    running_score: f32,
    noise: f32,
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
            running_score: 0.0,
            noise: OPENING_NOISE,
        }
    }

    /// The next throw: rock is 0, paper 1 and scissors 2.
    pub fn throw(&self, rng: &mut impl Rng) -> u8 {
        let payoffs = if self.running_score < OUTPLAYED {
            Lean::NONE
        } else {
            self.forecast().payoffs()
        };
        let worth = Lean::THROWS.map(|throw| payoffs.dot(throw) + self.noise * rng.random::<f32>());
        (0..3)
            .zip(worth)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(0, |(throw, _)| throw)
    }

    pub fn learn(&mut self, round: Round) {
        let forecast = self.forecast();
        let theirs = Lean::toward(round.theirs);
        let answer = forecast.payoffs().likeliest();
        self.running_score = self.running_score * SCORE_DECAY + theirs.payoffs().dot(answer);
        self.noise = NOISE.max(self.noise * NOISE_DECAY);

        let forecasts = &self.reader.signals()[..FORECASTS];
        // Dividing by the forecasts' size keeps the step from overshooting, however large they are.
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
        let expert = Expert::default();
        let mut rng = ChaCha8Rng::seed_from_u64(1);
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
