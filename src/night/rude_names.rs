//! Detects rude names. It catches the obvious ones, and the host can remove the rest.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::record::Name;
use crate::typed::name_key;

const LIST: &str = include_str!("rude_names.txt");

pub(super) fn is_rude(name: &Name) -> bool {
    let letter = |sign| match sign {
        '0' => 'o',
        '1' | '!' => 'i',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        other => other,
    };
    let typed: String = name_key(name.as_str())
        .nfkd()
        .filter(|&it| !is_combining_mark(it))
        .collect();
    let spelled: String = typed.chars().map(letter).collect();
    let joined = spelled.replace(|it: char| !it.is_alphabetic(), "");
    let words = [&typed, &spelled].map(|text| text.split(|it: char| !it.is_alphabetic()));
    let words: Vec<&str> = words
        .into_iter()
        .flatten()
        .chain([joined.as_str()])
        .collect();
    let lines = LIST.lines().filter(|line| !line.starts_with('#'));
    lines
        .flat_map(str::split_whitespace)
        .any(|rude| match rude.strip_prefix('*') {
            Some(part) => joined.contains(part),
            None => words.contains(&rude),
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn disguises_are_seen_through_and_real_names_pass() {
        let judge = |name: &str| is_rude(&name.parse().unwrap());
        for name in [
            "Sh1t",
            "f u c k",
            "Mr. A$$",
            "Penis69",
            "ＳＨＩＴ",
            "Enculé",
            "大傻逼",
            "s.e.x",
        ] {
            assert!(judge(name), "{name}");
        }
        for name in [
            "Cassandra",
            "Dick",
            "Scunthorpe",
            "Hancock",
            "Assad",
            "Essex 4",
            "Nazim",
            "Shital",
            "Fanny",
            "زبير",
            "曹操",
        ] {
            assert!(!judge(name), "{name}");
        }
    }
}
