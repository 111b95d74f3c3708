//! Turns the bytes of a text file into a string, however an editor or a spreadsheet saved it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::words::t;

/// How much the detector reads, from the first byte that is not ASCII. It is slow.
const SAMPLE_BYTES: usize = 128 * 1024;

/// Why bytes could not be read as text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("{}", t!(text_binary))]
    Binary,
    #[error("{}", t!(text_utf32))]
    Utf32,
    #[error("{}", t!(text_damaged, encoding = *.0))]
    Damaged(&'static str),
}

/// The text, in which every line ends with `\n` alone.
///
/// # Errors
///
/// Those of [`decode_verbatim`].
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    decode_verbatim(bytes).map(|text| with_plain_line_ends(&text))
}

/// Decodes by the byte order mark, or else by chardetng's guess. In the result there is no mark.
///
/// # Errors
///
/// When the bytes are not text, or break the rules of their encoding.
pub fn decode_verbatim(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        return Err(DecodeError::Utf32);
    }
    let (encoding, mark) = match Encoding::for_bom(bytes) {
        Some(marked) => marked,
        None if bytes.contains(&0) => (unmarked_utf16(bytes).ok_or(DecodeError::Binary)?, 0),
        None => (guess(bytes), 0),
    };
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if looks_binary(&text) {
        Err(DecodeError::Binary)
    } else if is_damaged {
        Err(DecodeError::Damaged(encoding.name()))
    } else {
        Ok(text)
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector says the same of valid UTF-8, a hundred times more slowly.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// In any script, spaces and line ends put UTF-16's zero bytes on one side of their pairs.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side| {
        let one_side = bytes.iter().skip(side).step_by(2);
        one_side.filter(|&&byte| byte == 0).count()
    };
    let (first, second) = (zeros(0), zeros(1));
    let encoding = if first > second { UTF_16BE } else { UTF_16LE };
    let (most, fewest) = (first.max(second), first.min(second));
    let lopsided = most > 3 * fewest && most >= (bytes.len() / 80).max(2);
    lopsided.then_some(encoding)
}

/// Text may hold a stray control character; a tenth of random bytes are control characters.
fn looks_binary(text: &str) -> bool {
    const ESCAPE: u8 = 0x1B;
    let is_odd = |byte: &u8| *byte < b' ' && !matches!(*byte, b'\t'..=b'\r' | ESCAPE);
    text.contains('\0') || text.bytes().filter(is_odd).count() > (text.len() / 40).max(3)
}

fn with_plain_line_ends(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for line in text.split("\r\n") {
        for part in line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']) {
            plain.extend([part, "\n"]);
        }
    }
    plain.pop();
    plain
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const FRENCH: &str = "Order a crème brûlée – “softly”.\nBow.\n";
    const POLISH: &str = "Zaśpiewaj piosenkę łyżce.\nUkłoń się każdemu krzesłu.\n";
    const RUSSIAN: &str = "Спой песню голосом очень важного кота.\nПоклонись каждому стулу.\n";

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn unicode_reads_the_same_with_or_without_a_mark() {
        for text in [FRENCH, RUSSIAN] {
            for saved in [text.to_owned(), format!("\u{FEFF}{text}")] {
                assert_eq!(decode(saved.as_bytes()).unwrap(), text);
                assert_eq!(decode(&utf16(&saved, u16::to_le_bytes)).unwrap(), text);
                assert_eq!(decode(&utf16(&saved, u16::to_be_bytes)).unwrap(), text);
            }
        }
    }

    #[test]
    fn old_code_pages_are_recognised() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1252, FRENCH),
            (encoding_rs::WINDOWS_1251, RUSSIAN),
            (encoding_rs::WINDOWS_1250, POLISH),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn every_line_end_becomes_a_line_feed() {
        let text = decode("a\r\nb\rc\nd\u{2028}e".as_bytes()).unwrap();
        assert_eq!(text, "a\nb\nc\nd\ne");
    }

    #[test]
    fn random_bytes_and_zeros_are_binary() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..50 {
            let bytes: Vec<u8> = (0..600).map(|_| rng.random()).collect();
            assert_eq!(decode(&bytes), Err(DecodeError::Binary));
        }
        assert_eq!(decode(&[0; 64]), Err(DecodeError::Binary));
        assert_eq!(decode(b"Bow to a\0 spoon."), Err(DecodeError::Binary));
    }

    #[test]
    fn other_unicode_faults_are_named() {
        assert_eq!(
            decode(b"\xFF\xFEa\0b"),
            Err(DecodeError::Damaged("UTF-16LE"))
        );
        assert_eq!(decode(b"\xFF\xFE\0\0a\0\0\0"), Err(DecodeError::Utf32));
    }
}
