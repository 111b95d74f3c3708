//! The packs that come with Parlor, compiled in from the text files in `packs/`.

use super::pack::Pack;

const FILES: [(&str, &str); 4] = [
    ("family", include_str!("packs/family.txt")),
    ("friends", include_str!("packs/friends.txt")),
    ("office", include_str!("packs/office.txt")),
    ("car", include_str!("packs/car.txt")),
];

/// The packs that a game draws from when none is chosen. The car's dares need a car.
pub const DEFAULT_PACKS: [&str; 3] = ["family", "friends", "office"];

/// Every pack that comes with Parlor.
pub fn built_in() -> impl Iterator<Item = Pack> {
    FILES.into_iter().map(unpack)
}

/// The built-in pack of this name, in any case.
pub fn named(name: &str) -> Option<Pack> {
    let file = FILES
        .into_iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name));
    file.map(unpack)
}

fn unpack((name, file): (&str, &str)) -> Pack {
    let dares = file.lines().filter(|line| !line.starts_with('#'));
    Pack {
        name: name.to_owned(),
        dares: dares.map(str::to_owned).collect(),
        built_in: true,
    }
}
