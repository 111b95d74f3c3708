//! The names that Parlor gives to players who have none. Records keep them in English, and a page
//! shows them in its reader's language.

use crate::words::{Text, t};

pub fn name_text(name: &str) -> Text {
    let numbered = name.rsplit_once(' ');
    let numbered = numbered.and_then(|(stem, number)| Some((stem, number.parse::<u8>().ok()?)));
    match (
        name,
        numbered.filter(|(stem, number)| name == format!("{stem} {number}")),
    ) {
        (parlor_rules::Narrator::COMPUTER, _) => t!(name_computer),
        ("Player", _) => t!(name_player),
        ("Red", _) => t!(name_red),
        ("Black", _) => t!(name_black),
        (_, Some(("Computer", number))) => t!(name_numbered_computer, number),
        (_, Some(("Player", number))) => t!(name_numbered_player, number),
        _ => Text::verbatim(name),
    }
}
