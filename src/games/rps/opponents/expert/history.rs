//! The latest rounds, and what followed the last time that the same sequence was played.

use super::lean::Lean;

/// Both throws of a round: rock is 0, paper 1 and scissors 2.
#[derive(Clone, Copy, Default)]
pub struct Round {
    pub mine: u8,
    pub theirs: u8,
}

impl Round {
    /// 0 for a tie, 1 if they won, 2 if they lost.
    pub fn outcome(self) -> u8 {
        step(self.mine, self.theirs)
    }
}

/// The number of steps from one throw to another, in the cycle rock, paper, scissors.
pub fn step(from: u8, to: u8) -> u8 {
    (3 + to - from) % 3
}

/// How many rounds are kept. This limits the time and memory that a throw takes.
const WINDOW: usize = 1024;
/// A longer repeat than this is no stronger evidence.
const LONGEST_REPEAT: u8 = 32;
/// Which bits of a packed round must agree: their throw, mine, or both.
const MASKS: [u8; 3] = [0b0011, 0b1100, 0b1111];

#[derive(Clone, Default)]
pub struct History {
    /// Packed rounds, newest first.
    rounds: Vec<u8>,
    /// For each mask, at `i`: how many of the latest rounds agree with those `i + 1` earlier.
    repeats: [Vec<u8>; 3],
}

impl History {
    pub fn push(&mut self, round: Round) {
        let packed = round.mine << 2 | round.theirs;
        self.rounds.truncate(WINDOW);
        for (lengths, mask) in self.repeats.iter_mut().zip(MASKS) {
            lengths.resize(self.rounds.len(), 0);
            for (length, earlier) in lengths.iter_mut().zip(&self.rounds) {
                let agrees = (earlier ^ packed) & mask == 0;
                *length = (*length + 1).min(LONGEST_REPEAT) * u8::from(agrees);
            }
        }
        self.rounds.insert(0, packed);
    }

    /// The round `ago` rounds before the latest.
    pub fn get(&self, ago: usize) -> Option<Round> {
        self.rounds.get(ago).map(|packed| Round {
            mine: packed >> 2,
            theirs: packed & 0b11,
        })
    }

    /// Both throws of the round `ago` rounds back, or [`Lean::NONE`] if there was no such round.
    pub fn leans(&self, ago: usize) -> [Lean; 2] {
        self.get(ago).map_or([Lean::NONE; 2], |round| {
            [round.theirs, round.mine].map(Lean::toward)
        })
    }

    /// Finds the longest earlier run that matches the latest rounds, preferring the most recent,
    /// and adds the throws that followed it.
    pub fn add_continuations(&self, predictions: &mut Vec<Lean>) {
        for lengths in &self.repeats {
            let longest = lengths.iter().copied().fold(0, u8::max);
            let sequel = lengths.iter().position(|&n| n == longest && n > 0);
            predictions.extend(sequel.map_or([Lean::NONE; 2], |ago| self.leans(ago)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_repeat_outranks_the_latest() {
        let mut history = History::default();
        for theirs in [0, 1, 2, 1, 1, 0, 0, 1] {
            history.push(Round { mine: 0, theirs });
        }
        let mut predictions = Vec::new();
        history.add_continuations(&mut predictions);
        assert_eq!(predictions[0], Lean::toward(2));
    }

    #[test]
    fn old_rounds_are_dropped() {
        let mut history = History::default();
        for _ in 0..WINDOW + 50 {
            history.push(Round::default());
        }
        assert!(history.get(WINDOW + 1).is_none());
        assert!(history.repeats.iter().all(|all| all.len() == WINDOW));
    }
}
