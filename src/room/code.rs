//! The short code on the shared screen, and the limit on guessing it.

use std::collections::HashMap;
use std::fmt;
use std::net::IpAddr;
use std::time::Duration;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::error::{RoomError, RoomResult};
use crate::platform::Instant;

/// No two look alike, and with no vowel they spell no word.
const LETTERS: &[u8; 16] = b"BCDFHJKLNPRSTWXZ";
const LENGTH: usize = 6;
/// Enough for the slips of a class behind one address.
const WRONG_GUESSES: u32 = 30;
const GUESSING_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ShortCode(String);

impl ShortCode {
    pub fn fresh() -> Self {
        let mut rng = rand::rng();
        let letters = (0..LENGTH).filter_map(|_| LETTERS.choose(&mut rng));
        Self(letters.map(|&letter| char::from(letter)).collect())
    }

    /// In any case, and with any spaces or dashes.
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

/// By address: when its wrong guesses began, and how many there have been.
#[derive(Default)]
pub struct GuessLimit(HashMap<IpAddr, (Instant, u32)>);

impl GuessLimit {
    /// What `look_up` finds. An address that has guessed too often is not told even when it is right.
    pub fn guess<T>(
        &mut self,
        from: IpAddr,
        now: Instant,
        look_up: impl FnOnce() -> Option<T>,
    ) -> RoomResult<T> {
        self.0.retain(|_, (since, _)| now < *since + GUESSING_TIME);
        if let Some(&(since, WRONG_GUESSES..)) = self.0.get(&from) {
            return Err(RoomError::TooManyGuesses(
                (since + GUESSING_TIME - now).as_secs() + 1,
            ));
        }
        look_up().ok_or_else(|| {
            self.0.entry(from).or_insert((now, 0)).1 += 1;
            RoomError::WrongCode
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        assert_eq!(ShortCode::typed(" bcd-Ｆhj\n"), ShortCode("BCDFHJ".into()));
    }

    #[test]
    fn wrong_guesses_stop_one_address_for_a_while() {
        let (mut limit, start) = (GuessLimit::default(), Instant::now());
        let [guesser, other] = [[10, 0, 0, 1], [10, 0, 0, 2]].map(IpAddr::from);
        for _ in 0..WRONG_GUESSES {
            assert!(limit.guess(guesser, start, || Some(())).is_ok());
            assert!(matches!(
                limit.guess(guesser, start, || None::<()>),
                Err(RoomError::WrongCode)
            ));
        }
        assert!(matches!(
            limit.guess(guesser, start, || Some(())),
            Err(RoomError::TooManyGuesses(_))
        ));
        assert!(limit.guess(other, start, || Some(())).is_ok());
        assert!(
            limit
                .guess(guesser, start + GUESSING_TIME, || Some(()))
                .is_ok()
        );
    }
}
