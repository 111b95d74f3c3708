//! The `casual` level: plays like a person who is not thinking very hard, with habits that can be
//! learned.
//!
//! It likes to open with rock, repeats a winning throw, and after a loss switches to the throw that
//! would have won. It tends to change after three of the same throw, and notices when the other
//! side keeps repeating one.

use parlor_rules::rps::Throw;
use rand::Rng;
use rand::seq::IndexedRandom;

/// One side's last throw, and how many times in a row it has been made.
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
        let (first, percents) = self.throw_chances();
        let throws = [first, first.counter(), first.counter().counter()];
        let place = [0, 1, 2].choose_weighted(rng, |&place| percents[place]);
        place.map_or(first, |&place| throws[place])
    }

    /// A reference throw, and the percent chances of throwing it, what beats it, and what it beats.
    fn throw_chances(&self) -> (Throw, [u32; 3]) {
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
