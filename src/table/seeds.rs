//! The seeds for a table's random numbers.

use std::sync::Arc;

use parking_lot::Mutex;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Hands each new table its secret seed: from `--seed`, or else from the operating system.
/// Clones share their streams.
#[derive(Clone)]
pub struct Seeds {
    tables: Option<Arc<Mutex<ChaCha8Rng>>>,
    /// A stream of its own, so that a simulation changes no game.
    simulations: Option<Arc<Mutex<ChaCha8Rng>>>,
}

impl Seeds {
    pub fn new(seed: Option<u64>) -> Self {
        let stream = |seed| Arc::new(Mutex::new(ChaCha8Rng::seed_from_u64(seed)));
        Self {
            tables: seed.map(stream),
            simulations: seed.map(|seed| stream(!seed)),
        }
    }

    pub fn fresh(&self) -> [u8; 32] {
        self.tables
            .as_ref()
            .map_or_else(rand::random, |rng| rng.lock().random())
    }

    pub fn for_a_simulation(&self) -> u32 {
        self.simulations
            .as_ref()
            .map_or_else(rand::random, |rng| rng.lock().random())
    }
}

/// The random numbers for one place in a log. They are the same every time, so nothing can be rerolled.
pub(super) fn rng_at(seed: [u8; 32], place: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::from_seed(seed);
    rng.set_stream(place as u64);
    rng
}
