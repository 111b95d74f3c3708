//! Text that comes from people: the digits of any script, and characters that cannot be seen.

use std::borrow::Cow;
use std::path::Path;

use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

/// `typed` with all digits converted to ASCII, along with the separators and signs used in numbers.
///
/// This is for whatever a person types. Records and protocols take ASCII digits only.
pub fn ascii_digits(typed: &str) -> String {
    let in_ascii = |letter| match letter {
        '，' | '、' | '،' | '٬' => ',',
        '．' | '٫' => '.',
        '／' => '/',
        '＄' => '$',
        _ => digit(letter).unwrap_or(letter),
    };
    typed.chars().map(in_ascii).collect()
}

/// Parses a typed whole number, with or without thousands separators.
pub fn whole_number(typed: &str) -> Option<u64> {
    let typed = ascii_digits(typed);
    let groups: Vec<_> = typed
        .trim()
        .split([',', '.', ' ', '\u{A0}', '\u{202F}', '\''])
        .collect();
    let is_grouped =
        (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    groups
        .concat()
        .parse()
        .ok()
        .filter(|_| groups.len() == 1 || is_grouped)
}

/// Unicode guarantees that decimal digits come in runs from 0 to 9. Some runs are adjacent.
fn digit(letter: char) -> Option<char> {
    let is_digit = |&code: &u32| {
        CodePointMapData::<GeneralCategory>::new().get32(code) == GeneralCategory::DecimalNumber
    };
    let run = (0..=letter.into()).rev().take_while(is_digit).count();
    char::from_digit(run.checked_sub(1)? as u32 % 10, 10)
}

/// Whether the character changes the direction of the text around it.
pub fn is_direction_control(letter: char) -> bool {
    CodePointSetData::new::<BidiControl>().contains(letter)
}

/// Whether the character starts or ends a direction override, embedding or isolate.
pub fn is_direction_override(letter: char) -> bool {
    matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether the character shows anything when displayed.
pub fn is_visible(letter: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    let is_ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter);
    !(letter.is_whitespace() || letter.is_control() || is_ignorable || letter == BLANK_BRAILLE)
}

/// Equal for names that differ only in capitals, in how their accents are encoded, or in
/// characters that cannot be seen.
pub fn name_key(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    let seen = name
        .chars()
        .filter(|&letter| letter == ' ' || is_visible(letter));
    seen.collect::<String>()
        .trim()
        .to_lowercase()
        .nfc()
        .collect()
}

/// `text` with control characters escaped, as in `\u{1b}`, so that it is safe to print.
pub fn escape_controls(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        if letter.is_control() || is_direction_control(letter) {
            shown.extend(letter.escape_default())
        } else {
            shown.push(letter)
        }
    }
    shown
}

/// A file's or folder's name, for a message.
pub fn file_name(path: &Path) -> String {
    escape_controls(&path.to_string_lossy())
}

/// `raw` as one line with single spaces, without control characters or direction overrides.
pub fn tidy(raw: &str) -> String {
    if is_plainly_tidy(raw) {
        return raw.trim().to_owned();
    }
    let raw = if raw.contains('\u{1B}') {
        Cow::Owned(without_escapes(raw))
    } else {
        Cow::Borrowed(raw)
    };
    let mut text = String::with_capacity(raw.len());
    let mut gap = false;
    for letter in raw.chars() {
        if letter.is_whitespace() {
            gap = !text.is_empty();
        } else if !is_invisible(letter) {
            if std::mem::take(&mut gap) {
                text.push(' ');
            }
            text.push(letter);
        }
    }
    text
}

fn without_escapes(raw: &str) -> String {
    struct Printed(String);
    impl anstyle_parse::Perform for Printed {
        fn print(&mut self, letter: char) {
            self.0.push(letter);
        }
        fn execute(&mut self, control: u8) {
            self.0.push(control.into());
        }
    }
    let mut parser = <anstyle_parse::Parser>::default();
    let mut printed = Printed(String::new());
    raw.bytes()
        .for_each(|byte| parser.advance(&mut printed, byte));
    printed.0
}

/// A fast check that most text passes. It looks for the first byte of any unusual space or
/// invisible character, and never stops early, so that the compiler can vectorize it.
fn is_plainly_tidy(raw: &str) -> bool {
    let is_suspect = |byte| matches!(byte, ..0x20 | 0x7F | 0xC2 | 0xD8 | 0xE1..=0xE3 | 0xEF);
    !raw.bytes()
        .fold(false, |found, byte| found | is_suspect(byte))
        && !raw.contains("  ")
}

/// The zero-width joiners stay, because emoji and Persian are spelled with them.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(
            letter,
            '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}'
        )
        || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

/// The start of a long text, for a message.
pub fn excerpt(raw: &str) -> String {
    const SHOWN: usize = 60;
    let mut letters = raw.trim().chars();
    let start = tidy(&letters.by_ref().take(SHOWN).collect::<String>());
    match letters.next() {
        Some(_) => start + "…",
        None => start,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_may_have_its_thousands_marked_and_no_fraction() {
        for typed in ["1000", " 1,000", "1.000", "1 000", "١٬٠٠٠"] {
            assert_eq!(whole_number(typed), Some(1000), "{typed}");
        }
        assert_eq!(
            ["1,5", "10.00", "1000,000", ",000", ""].map(whole_number),
            [None; 5]
        );
    }

    #[test]
    fn every_script_counts_from_zero_to_nine() {
        // The last is the fifth of five adjacent runs of mathematical digits.
        for digits in [
            "0123456789",
            "０１２３４５６７８９",
            "٠١٢٣٤٥٦٧٨٩",
            "۰۱۲۳۴۵۶۷۸۹",
            "०१२३४५६७८९",
            "๐๑๒๓๔๕๖๗๘๙",
            "𝟶𝟷𝟸𝟹𝟺𝟻𝟼𝟽𝟾𝟿",
        ] {
            assert_eq!(ascii_digits(digits), "0123456789");
        }
        assert_eq!(
            ascii_digits("＄１，０００ ١٬٠٠٠ １／６"),
            "$1,000 1,000 1/6"
        );
    }

    #[test]
    fn what_is_no_decimal_digit_stays() {
        let others = "2² ½ ④ Ⅳ 四 : Zoë";
        assert_eq!(ascii_digits(others), others);
    }

    #[test]
    fn commands_are_spelled_out_and_the_rest_is_kept() {
        assert_eq!(
            escape_controls("a\x1b[2J\n\u{9b}\u{202e}"),
            r"a\u{1b}[2J\n\u{9b}\u{202e}"
        );
        let ordinary = r"C:\Zoë's 日記\👩‍🚀.txt";
        assert_eq!(escape_controls(ordinary), ordinary);
    }
}
