//! The links at which a device asks for an owner's data. The owner must still approve the request.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::platform::Instant;
use crate::token::{OwnerId, random_letters};

/// Counted from the last time that the owner's page showed the link.
const LIFETIME: Duration = Duration::from_secs(30 * 60);
/// Sixty bits: short enough to type, and far too many to try.
const GROUPS: usize = 3;
const GROUP_LETTERS: usize = 4;

#[derive(Default)]
pub struct DeviceLinks(Mutex<Links>);

#[derive(Default)]
struct Links {
    by_owner: HashMap<OwnerId, (String, Instant)>,
    by_code: HashMap<String, OwnerId>,
}

impl DeviceLinks {
    /// The code in this owner's link.
    pub fn code_of(&self, owner: OwnerId) -> String {
        let mut links = self.0.lock();
        let known = links.by_owner.remove(&owner).map(|(code, _)| code);
        let code = known.unwrap_or_else(|| typed_code(&random_letters()[..GROUPS * GROUP_LETTERS]));
        links.by_owner.insert(owner, (code.clone(), Instant::now()));
        links.by_code.insert(code.clone(), owner);
        code
    }

    pub fn owner_of(&self, code: &str) -> Option<OwnerId> {
        self.0
            .lock()
            .by_code
            .get(&code.to_ascii_lowercase())
            .copied()
    }

    pub fn sweep(&self, now: Instant) {
        let Links { by_owner, by_code } = &mut *self.0.lock();
        for (_, (code, _)) in by_owner.extract_if(|_, (_, shown)| now >= *shown + LIFETIME) {
            by_code.remove(&code);
        }
    }
}

/// Normalizes a typed code: ignores case, spaces and dashes, and reads o as 0, and i and l as 1.
pub fn typed_code(text: &str) -> String {
    let plain = |letter: char| match letter.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    };
    let letters: Vec<char> = text
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(plain)
        .collect();
    let groups: Vec<String> = letters
        .chunks(GROUP_LETTERS)
        .map(String::from_iter)
        .collect();
    groups.join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_however_it_is_typed_until_it_lapses() {
        let links = DeviceLinks::default();
        let code = links.code_of(OwnerId::HOST);
        let typed = code.to_uppercase().replace('-', " ").replace('0', "O");
        links.sweep(Instant::now());
        assert_eq!(links.owner_of(&typed_code(&typed)), Some(OwnerId::HOST));
        assert_eq!(links.code_of(OwnerId::HOST), code);
        links.sweep(Instant::now() + LIFETIME);
        assert_eq!(links.owner_of(&code), None);
    }
}
