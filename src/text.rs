//! Turns the bytes of a text file into a string, however an editor or a spreadsheet saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much of a file is studied to guess its encoding; the detector is slow.
const SAMPLE_BYTES: usize = 8 * 1024;

/// Why bytes could not be read as text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("this is a binary file, not text")]
    Binary,
    #[error("this text is in UTF-32; save it as UTF-8")]
    Utf32,
    #[error("this UTF-16 text is damaged or cut short")]
    BrokenUtf16,
}

/// Decodes UTF-8, UTF-16 (with or without a byte order mark) or Windows-1252. In the result there
/// is no byte order mark, and every line ends with `\n` alone.
///
/// # Errors
///
/// When the bytes are not text in one of those encodings.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        return Err(DecodeError::Utf32);
    }
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => eight_bit(&bytes[mark..]),
        Some((encoding, mark)) => {
            strictly(encoding, &bytes[mark..]).ok_or(DecodeError::BrokenUtf16)?
        }
        None if bytes.contains(&0) => unmarked_utf16(bytes).ok_or(DecodeError::Binary)?,
        None => eight_bit(bytes),
    };
    if looks_binary(&text) {
        return Err(DecodeError::Binary);
    }
    Ok(with_plain_line_ends(text))
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    Some(text.into_owned())
}

/// In any script, spaces and line ends put UTF-16's zero bytes on one side of their pairs.
fn unmarked_utf16(bytes: &[u8]) -> Option<String> {
    let zeros = |side| {
        let one_side = bytes.iter().skip(side).step_by(2);
        one_side.filter(|&&byte| byte == 0).count()
    };
    let (first, second) = (zeros(0), zeros(1));
    let encoding = if first > second { UTF_16BE } else { UTF_16LE };
    let (most, fewest) = (first.max(second), first.min(second));
    let lopsided = most > 3 * fewest && most >= (bytes.len() / 80).max(2);
    lopsided.then(|| strictly(encoding, bytes)).flatten()
}

fn eight_bit(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    if let Some(text) = other_script(bytes) {
        return text;
    }
    // Line by line, because a file that two editors added to can hold both encodings.
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
    text
}

/// Cyrillic, Greek, Japanese and the like in their old code pages. The detector is not asked about
/// mostly Latin text: given a few accents, it takes Windows-1252 for one of its neighbours.
fn other_script(bytes: &[u8]) -> Option<String> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let undecoded: usize = sample.utf8_chunks().map(|run| run.invalid().len()).sum();
    if undecoded < (sample.len() / 4).max(12) {
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    strictly(detector.guess(None, Utf8Detection::Deny), bytes)
}

/// Text may hold a stray control character; a tenth of random bytes are control characters.
fn looks_binary(text: &str) -> bool {
    const ESCAPE: u8 = 0x1B;
    let is_odd = |byte: &u8| *byte < b' ' && !matches!(*byte, b'\t'..=b'\r' | ESCAPE);
    text.contains('\0') || text.bytes().filter(is_odd).count() > (text.len() / 40).max(3)
}

fn with_plain_line_ends(text: String) -> String {
    const OTHER_ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(OTHER_ENDS) {
        text.replace("\r\n", "\n").replace(OTHER_ENDS, "\n")
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const FRENCH: &str = "Order a crème brûlée – “softly”.\nBow.\n";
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
        assert_eq!(decode(&WINDOWS_1252.encode(FRENCH).0).unwrap(), FRENCH);
        let cyrillic = encoding_rs::WINDOWS_1251.encode(RUSSIAN).0;
        assert_eq!(decode(&cyrillic).unwrap(), RUSSIAN);
    }

    #[test]
    fn two_encodings_can_share_a_file() {
        let bytes = [FRENCH.as_bytes(), &WINDOWS_1252.encode(FRENCH).0].concat();
        assert_eq!(decode(&bytes).unwrap(), FRENCH.repeat(2));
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
        assert_eq!(decode(b"\xFF\xFEa\0b"), Err(DecodeError::BrokenUtf16));
        assert_eq!(decode(b"\xFF\xFE\0\0a\0\0\0"), Err(DecodeError::Utf32));
    }
}
