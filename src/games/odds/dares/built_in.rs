//! The built-in packs. Games, records and the terminal use the English text of each dare. A page
//! shows it in the reader's language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::pack::Pack;
use crate::words::{Language, Text, numbered};

const NAMES: [&str; 4] = ["family", "friends", "office", "car"];

/// The packs that a game draws from when none is chosen. The `car` pack is left out because its
/// dares need a car.
pub const DEFAULT_PACKS: [&str; 3] = ["family", "friends", "office"];

static PACKS: LazyLock<[Pack; 4]> = LazyLock::new(|| {
    NAMES.map(|name| {
        let dares = (1..).map_while(|number| Some(dare(name, number)?.to_string()));
        Pack {
            name: name.to_owned(),
            dares: Language::ENGLISH.speak(|| dares.collect()),
            built_in: true,
        }
    })
});

/// Each dare's pack, and its number there.
static PLACES: LazyLock<HashMap<&str, (&str, usize)>> = LazyLock::new(|| {
    let places = |pack: &'static Pack| {
        let numbered = pack.dares.iter().zip(1..);
        numbered.map(|(dare, number)| (dare.as_str(), (pack.name.as_str(), number)))
    };
    PACKS.iter().flat_map(places).collect()
});

fn dare(pack: &str, number: usize) -> Option<Text> {
    numbered(&format!("dare_{pack}"), number)
}

/// Every pack that comes with Parlor.
pub fn built_in() -> impl Iterator<Item = Pack> {
    PACKS.iter().cloned()
}

/// The built-in pack with this name, ignoring case.
pub fn named(name: &str) -> Option<Pack> {
    let is_it = |pack: &&Pack| pack.name.eq_ignore_ascii_case(name);
    PACKS.iter().find(is_it).cloned()
}

/// A dare for a page: a built-in one in the reader's language, any other as it was typed.
pub fn localized_dare(drawn: &str) -> Text {
    let ours = PLACES.get(drawn);
    ours.and_then(|&(pack, number)| dare(pack, number))
        .unwrap_or_else(|| Text::verbatim(drawn))
}
