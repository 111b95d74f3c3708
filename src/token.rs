//! Unguessable names for games, rooms and seats. They never come from `--seed`.

use rand::seq::IndexedRandom;

/// Digits and the letters that are not mistaken for them.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// At five bits each, a hundred bits.
const LENGTH: usize = 20;

/// A new token, from a cryptographic generator that the operating system seeds.
pub fn fresh() -> String {
    let mut rng = rand::rng();
    (0..LENGTH)
        .filter_map(|_| ALPHABET.choose(&mut rng))
        .map(|&letter| char::from(letter))
        .collect()
}

/// Compares in a time that does not depend on where the two differ.
pub fn matches(known: &str, offered: &str) -> bool {
    known.len() == offered.len()
        && known
            .bytes()
            .zip(offered.bytes())
            .fold(0, |seen, (a, b)| seen | (a ^ b))
            == 0
}
