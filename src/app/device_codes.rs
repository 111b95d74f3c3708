//! Codes that bring a device in, once, for a few minutes. They are kept only in memory.

use std::collections::HashMap;
use std::fmt;
use std::time::Duration;

use parking_lot::Mutex;

use crate::platform::Instant;
use crate::record::Name;
use crate::token::{OwnerId, OwnerSecret, random_letters};

pub const CODE_LIFE: Duration = Duration::from_secs(10 * 60);
/// Sixty bits: short enough to type, and far too many to try in a code's life.
const LETTERS: usize = 12;
const MOST_CODES: usize = 10_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DeviceCode(String);

/// What the device that uses a code gets.
#[derive(Clone)]
pub enum Grant {
    /// It becomes this owner.
    Carry(OwnerSecret),
    /// The host lets it in under this name.
    LetIn(Name),
}

struct Offer {
    from: OwnerId,
    grant: Grant,
    made: Instant,
}

#[derive(Default)]
pub struct DeviceCodes(Mutex<HashMap<DeviceCode, Offer>>);

impl DeviceCodes {
    /// Replaces any earlier code `from` this owner. `None` while too many are out.
    pub fn offer(&self, from: OwnerId, grant: Grant, now: Instant) -> Option<DeviceCode> {
        let mut offers = self.0.lock();
        offers.retain(|_, offer| offer.from != from && now < offer.made + CODE_LIFE);
        let code = DeviceCode(random_letters().chars().take(LETTERS).collect());
        (offers.len() < MOST_CODES).then(|| {
            offers.insert(
                code.clone(),
                Offer {
                    from,
                    grant,
                    made: now,
                },
            );
            code
        })
    }

    pub fn look(&self, code: &DeviceCode, now: Instant) -> Option<Grant> {
        let offers = self.0.lock();
        let offer = offers.get(code).filter(|it| now < it.made + CODE_LIFE)?;
        Some(offer.grant.clone())
    }

    pub fn use_up(&self, code: &DeviceCode, now: Instant) -> Option<Grant> {
        let offer = self.0.lock().remove(code)?;
        (now < offer.made + CODE_LIFE).then_some(offer.grant)
    }
}

impl DeviceCode {
    /// Case, spaces and dashes do not matter, and letters that look like 0 or 1 are those.
    pub fn typed(text: &str) -> Self {
        let letters = text.chars().filter(char::is_ascii_alphanumeric);
        let plain = |letter: char| match letter.to_ascii_lowercase() {
            'o' => '0',
            'i' | 'l' => '1',
            other => other,
        };
        Self(letters.map(plain).collect())
    }
}

/// In groups of four.
impl fmt::Display for DeviceCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = self.0.as_bytes().chunks(4).map(String::from_utf8_lossy);
        f.pad(&groups.collect::<Vec<_>>().join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_works_once_for_ten_minutes_however_it_is_typed() {
        let (codes, now) = (DeviceCodes::default(), Instant::now());
        let offer = || {
            codes
                .offer(OwnerId::HOST, Grant::Carry(OwnerSecret::fresh()), now)
                .unwrap()
        };
        let (replaced, code) = (offer(), offer());
        let typed = code
            .to_string()
            .to_uppercase()
            .replace('-', " ")
            .replace('0', "O");
        assert!(codes.look(&replaced, now).is_none());
        assert!(codes.look(&code, now + CODE_LIFE).is_none());
        assert!(codes.use_up(&DeviceCode::typed(&typed), now).is_some());
        assert!(codes.use_up(&code, now).is_none());
        assert!(codes.use_up(&offer(), now + CODE_LIFE).is_none());
    }
}
