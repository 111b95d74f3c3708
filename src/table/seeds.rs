//! Where a table's luck comes from.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Hands each new table its secret seed: from `--seed`, or else from the operating system.
pub struct Seeds {
    tables: Option<ChaCha8Rng>,
    /// A stream of its own, so that a visit to the lab changes no game.
    lab: Option<ChaCha8Rng>,
}

impl Seeds {
    pub fn new(seed: Option<u64>) -> Self {
        Self {
            tables: seed.map(ChaCha8Rng::seed_from_u64),
            lab: seed.map(|seed| ChaCha8Rng::seed_from_u64(!seed)),
        }
    }

    pub fn fresh(&mut self) -> [u8; 32] {
        self.tables
            .as_mut()
            .map_or_else(rand::random, RngExt::random)
    }

    pub fn for_the_lab(&mut self) -> u32 {
        self.lab.as_mut().map_or_else(rand::random, RngExt::random)
    }
}

/// The random numbers for one place in a log. They are the same however often they are asked for,
/// so nothing can be rolled again.
pub(super) fn rng_at(seed: [u8; 32], place: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::from_seed(seed);
    rng.set_stream(place as u64);
    rng
}
