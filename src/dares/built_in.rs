//! The packs that come with Parlor, compiled in from the text files in `packs/`.

use super::Pack;

const FILES: [(&str, &str); 4] = [
    ("family", include_str!("packs/family.txt")),
    ("friends", include_str!("packs/friends.txt")),
    ("office", include_str!("packs/office.txt")),
    ("car", include_str!("packs/car.txt")),
];

/// Every pack that comes with Parlor.
pub fn built_in() -> impl Iterator<Item = Pack> {
    FILES.into_iter().map(|(name, file)| Pack {
        name: name.to_owned(),
        dares: file
            .lines()
            .filter(|line| !line.starts_with('#'))
            .map(str::to_owned)
            .collect(),
    })
}
