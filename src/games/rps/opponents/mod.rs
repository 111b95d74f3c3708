//! Computer players for Rock Paper Scissors. They see the other side's throw only after choosing
//! their own.

mod casual;
pub mod expert;

use std::sync::atomic::AtomicBool;

use parlor_rules::rps::Throw;
use parlor_rules::{Action, Event, Seat, View};
use rand::{Rng, RngExt};
use rand_chacha::ChaCha8Rng;

use crate::record::Level;
use crate::table::Opponent;
use casual::Casual;
use expert::Expert;
use expert::history::Round;

/// A computer player and what it has learned, which depends only on the rounds it was shown.
#[derive(Clone)]
pub struct Thrower(ThrowStrategy);

#[derive(Clone)]
enum ThrowStrategy {
    Random,
    Casual(Casual),
    Expert(Box<Expert>),
}

impl Thrower {
    /// A level that belongs to another game throws at random.
    pub fn new(level: Level) -> Self {
        Self(match level {
            Level::Casual => ThrowStrategy::Casual(Casual::default()),
            Level::Expert => ThrowStrategy::Expert(Box::default()),
            _ => ThrowStrategy::Random,
        })
    }

    pub fn see(&mut self, own: Throw, other: Throw) {
        match &mut self.0 {
            ThrowStrategy::Random => {}
            ThrowStrategy::Casual(casual) => casual.see(own, other),
            ThrowStrategy::Expert(expert) => expert.learn(Round {
                mine: own as u8,
                theirs: other as u8,
            }),
        }
    }

    pub fn choose(&self, rng: &mut impl Rng) -> Throw {
        match &self.0 {
            ThrowStrategy::Random => Throw::ALL[rng.random_range(0..3)],
            ThrowStrategy::Casual(casual) => casual.throw(rng),
            ThrowStrategy::Expert(expert) => Throw::ALL[usize::from(expert.throw(rng))],
        }
    }
}

/// A thrower in one seat of a table.
#[derive(Clone)]
pub struct SeatedThrower(Thrower, Seat);

impl SeatedThrower {
    pub fn new(level: Level, seat: Seat) -> Self {
        Self(Thrower::new(level), seat)
    }
}

impl Opponent for SeatedThrower {
    fn see(&mut self, event: &Event) {
        if let Event::Thrown { throws, .. } = event {
            self.0
                .see(throws[self.1.index()], throws[self.1.other().index()]);
        }
    }

    fn choose(&self, _: View, rng: &mut ChaCha8Rng, _: &AtomicBool) -> Option<Action> {
        Some(Action::Throw(self.0.choose(rng)))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::games::rps::habits;

    /// The rounds of a match, with the computer's throw first.
    fn play(
        level: Level,
        seed: u64,
        length: usize,
        mut other: impl FnMut(&[[Throw; 2]]) -> Throw,
    ) -> Vec<[Throw; 2]> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut player = Thrower::new(level);
        let mut rounds = Vec::new();
        for _ in 0..length {
            let own = player.choose(&mut rng);
            let other = other(&rounds);
            player.see(own, other);
            rounds.push([own, other]);
        }
        rounds
    }

    fn net_wins(rounds: &[[Throw; 2]]) -> i32 {
        let score =
            |&[own, other]: &[Throw; 2]| i32::from(own.beats(other)) - i32::from(other.beats(own));
        rounds.iter().map(score).sum()
    }

    fn against(level: Level) -> impl FnMut(&[[Throw; 2]]) -> Throw {
        let mut player = Thrower::new(level);
        let mut rng = ChaCha8Rng::seed_from_u64(99);
        move |rounds| {
            if let Some(&[other, own]) = rounds.last() {
                player.see(own, other);
            }
            player.choose(&mut rng)
        }
    }

    #[test]
    fn random_is_even_and_ignores_the_other_side() {
        let rounds = play(Level::Random, 1, 3000, |_| Throw::Rock);
        for throw in Throw::ALL {
            let times = rounds.iter().filter(|round| round[0] == throw).count();
            assert!((900..1100).contains(&times), "{throw}: {times}");
        }
    }

    #[test]
    fn casual_has_habits_that_the_coach_can_name() {
        let rounds = play(Level::Casual, 1, 500, against(Level::Random));
        let told = habits::of(rounds.into_iter());
        assert!(!told.is_empty());
    }

    #[test]
    fn casual_loses_to_a_player_who_knows_its_habits() {
        // Win or lose, it tends to throw what beats the other side's last throw.
        let rounds = play(Level::Casual, 1, 300, |rounds| {
            let last = rounds.last().map_or(Throw::Rock, |round| round[1]);
            last.counter().counter()
        });
        assert!(net_wins(&rounds) < -60);
    }

    #[test]
    fn casual_catches_on_to_one_throw_repeated() {
        assert!(net_wins(&play(Level::Casual, 1, 100, |_| Throw::Scissors)) > 40);
    }

    #[test]
    fn expert_beats_casual() {
        let net = net_wins(&play(Level::Expert, 1, 500, against(Level::Casual)));
        assert!(net > 75, "{net}");
    }

    #[test]
    fn a_line_that_beat_the_expert_does_not_keep_winning() {
        // Made by looking at each of its throws before answering, so it wins every round.
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut expert = Thrower::new(Level::Expert);
        let line = [(); 40].map(|()| {
            let throw = expert.choose(&mut rng);
            expert.see(throw, throw.counter());
            throw.counter()
        });
        let replay = |seed| net_wins(&play(Level::Expert, seed, 40, |past| line[past.len()]));
        assert_eq!(replay(0), -40);
        let mean = (1..=20).map(replay).sum::<i32>() / 20;
        assert!(mean > -10, "{mean}");
    }
}
