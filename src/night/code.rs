//! The short code on the big screen.

use std::fmt;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// No two of these letters look alike, and without vowels a code cannot spell a word.
const LETTERS: &[u8; 16] = b"BCDFHJKLNPRSTWXZ";
const LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ShortCode(String);

impl ShortCode {
    pub fn fresh() -> Self {
        let mut rng = rand::rng();
        let letters = (0..LENGTH).filter_map(|_| LETTERS.choose(&mut rng));
        Self(letters.map(|&letter| char::from(letter)).collect())
    }

    /// Reads a typed code, ignoring case, spaces and dashes.
    pub fn typed(text: &str) -> Self {
        let letters = text.nfkc().filter(|letter| letter.is_alphanumeric());
        Self(letters.flat_map(char::to_uppercase).collect())
    }
}

impl fmt::Display for ShortCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        assert_eq!(ShortCode::typed(" bcd-Ｆhj\n"), ShortCode("BCDFHJ".into()));
    }
}
