//! Where a table's luck comes from.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Hands each new table its secret seed: from `--seed`, or else from the operating system.
pub struct Seeds(Option<ChaCha8Rng>);

impl Seeds {
    pub fn new(seed: Option<u64>) -> Self {
        Self(seed.map(ChaCha8Rng::seed_from_u64))
    }

    pub fn fresh(&mut self) -> [u8; 32] {
        self.0.as_mut().map_or_else(rand::random, RngExt::random)
    }
}

/// The random numbers for one place in a log. They are the same however often they are asked for,
/// so nothing can be rolled again.
pub(super) fn rng_at(seed: [u8; 32], place: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::from_seed(seed);
    rng.set_stream(place as u64);
    rng
}
