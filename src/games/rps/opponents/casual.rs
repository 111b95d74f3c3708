//! The `casual` level: a person who is not thinking very hard, and whose habits can be learned.
//!
//! It likes to open with rock, stays with a winner, drops a loser for the throw that would have
//! won, tires of one throw after three, and notices when the other side keeps throwing the same.

use parlor_rules::rps::Throw;
use rand::Rng;
use rand::seq::IndexedRandom;

/// One side's last throw, and how many times running it has been made.
#[derive(Clone, Copy)]
struct Run {
    throw: Throw,
    length: u8,
}

impl Run {
    fn after(before: Option<Self>, throw: Throw) -> Self {
        let so_far = before.filter(|run| run.throw == throw);
        let length = so_far.map_or(1, |run| run.length.saturating_add(1));
        Self { throw, length }
    }
}

/// A run this long is noticed.
const LONG_RUN: u8 = 3;

#[derive(Clone, Default)]
pub struct Casual {
    own: Option<Run>,
    other: Option<Run>,
}

impl Casual {
    pub fn see(&mut self, own: Throw, other: Throw) {
        self.own = Some(Run::after(self.own, own));
        self.other = Some(Run::after(self.other, other));
    }

    pub fn throw(&self, rng: &mut impl Rng) -> Throw {
        let (first, percents) = self.inclination();
        let throws = [first, first.counter(), first.counter().counter()];
        let place = [0, 1, 2].choose_weighted(rng, |&place| percents[place]);
        place.map_or(first, |&place| throws[place])
    }

    /// A throw, and the chances of it, of what beats it and of what it beats.
    fn inclination(&self) -> (Throw, [u32; 3]) {
        let (Some(own), Some(other)) = (self.own, self.other) else {
            return (Throw::Rock, [45, 33, 22]);
        };
        if other.length >= LONG_RUN {
            (other.throw, [10, 80, 10])
        } else if own.length >= LONG_RUN {
            (own.throw, [10, 45, 45])
        } else if own.throw.beats(other.throw) {
            (own.throw, [62, 19, 19])
        } else if other.throw.beats(own.throw) {
            (other.throw, [22, 63, 15])
        } else {
            (own.throw, [20, 35, 45])
        }
    }
}
