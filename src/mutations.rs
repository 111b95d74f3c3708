//! Seeded damage to sample files, for the tests of everything that reads a file.
//!
//! `PARLOR_MUTATIONS=100000 cargo test --lib mutations` makes a longer run.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Runs `case` with one seed after another. `case` returns whether its file was accepted. Some
/// files must be accepted and some refused, or only half of the reader would be tested.
pub fn run(usual_cases: u64, case: impl Fn(&mut ChaCha8Rng) -> bool) {
    let cases = std::env::var("PARLOR_MUTATIONS").map_or(usual_cases, |it| it.parse().unwrap());
    let is_accepted = |&seed: &u64| {
        let case = AssertUnwindSafe(|| case(&mut ChaCha8Rng::seed_from_u64(seed)));
        catch_unwind(case).unwrap_or_else(|_| panic!("with seed {seed}"))
    };
    let accepted = (0..cases).filter(is_accepted).count() as u64;
    println!("{accepted} of {cases} files were accepted");
    assert!((cases / 20..cases).contains(&accepted));
}

/// Makes one change: cuts a range, or inserts a byte, part of a sample or one of `pieces`. `pieces`
/// lists strings that mean something to the reader, separated by `~`.
pub fn mutate(file: &mut Vec<u8>, samples: &[Vec<u8>], pieces: &str, rng: &mut ChaCha8Rng) {
    let pieces = Vec::from_iter(pieces.split('~'));
    let start = rng.random_range(0..=file.len());
    let other = samples.choose(rng).unwrap();
    let other = &other[rng.random_range(0..other.len())..];
    let (end, new) = match rng.random_range(0..10) {
        0 => (start, vec![rng.random()]),
        1 => (start, other[..other.len().min(80)].to_vec()),
        2 | 3 => (rng.random_range(start..=file.len()), Vec::new()),
        _ => (start, pieces.choose(rng).unwrap().as_bytes().to_vec()),
    };
    file.splice(start..end, new);
}
