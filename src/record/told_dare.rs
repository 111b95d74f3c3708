//! Filling a player's name into a dare. The log stores the dare as drawn, so it can be found in its pack.

use super::Name;
use crate::typed::is_direction_override;

/// Replaced by another player's name. It matches in any letter case.
const PLACEHOLDER: &str = "{player}";
/// Used when there is no other player: at the start of a sentence, and within one.
const NOBODY: [&str; 2] = ["Someone", "someone"];

/// `drawn` with the name of one of `others` filled in. The choice depends only on the dare and its
/// place in the log, so it is the same in every replay.
pub fn with_name(drawn: &str, place: usize, others: &[&Name]) -> String {
    // An imported record may contain direction overrides, which would reverse the rest of the page.
    let drawn = drawn.replace(is_direction_override, "");
    let mix = |mixed: u64, byte| {
        (mixed ^ u64::from(byte))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
            .rotate_left(29)
    };
    let mixed = drawn.bytes().fold(place as u64, mix);
    match others.get((mixed % others.len().max(1) as u64) as usize) {
        Some(name) => filled(&drawn, [&*name.to_string(); 2]),
        None => filled(&drawn, NOBODY),
    }
}

fn filled(dare: &str, [opening, within]: [&str; 2]) -> String {
    let mut text = String::new();
    let mut copied = 0;
    for (at, _) in dare.to_ascii_lowercase().match_indices(PLACEHOLDER) {
        let before = dare[..at].trim_end();
        let opens = before.is_empty() || before.ends_with(['.', '!', '?']);
        text.extend([&dare[copied..at], if opens { opening } else { within }]);
        copied = at + PLACEHOLDER.len();
    }
    text + &dare[copied..]
}
