//! Turns the bytes of a text file into a string, however an editor or a spreadsheet saved it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use crate::platform::{Reader, read_with};
use crate::words::t;

/// How much the detector reads, from the first byte that is not ASCII. It is slow.
const SAMPLE_BYTES: usize = 32 * 1024;

/// Why bytes could not be read as text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// It has zero bytes, as do binary files, UTF-32, and UTF-16 without its mark.
    #[error("{}", t!(text_binary))]
    Binary,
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
    decode_as(bytes, encoding_of(bytes))
}

/// Decodes from an encoding that is known. In the result there is no byte order mark.
///
/// # Errors
///
/// Those of [`decode_verbatim`].
pub fn decode_as<'a>(
    bytes: &'a [u8],
    encoding: &'static Encoding,
) -> Result<Cow<'a, str>, DecodeError> {
    let (text, is_damaged) = decode_lossy(bytes, encoding);
    if text.contains('\0') {
        Err(DecodeError::Binary)
    } else if is_damaged {
        Err(DecodeError::Damaged(encoding.name()))
    } else {
        Ok(text)
    }
}

/// The text without its byte order mark, and whether any bytes in it had to be replaced.
pub fn decode_lossy<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> (Cow<'a, str>, bool) {
    if encoding == UTF_8 {
        let text = String::from_utf8_lossy(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes));
        let is_damaged = matches!(text, Cow::Owned(_));
        return (text, is_damaged);
    }
    let (text, is_damaged) = read_with(&Decoder { encoding }, bytes);
    (text.into(), is_damaged)
}

/// The one that the byte order mark names, or else chardetng's guess.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => read_with(&EncodingGuess, bytes),
    }
}

#[derive(Serialize, Deserialize)]
pub struct Decoder {
    encoding: &'static Encoding,
}

impl Reader for Decoder {
    const NAME: &'static str = "decoder";
    type Output = (String, bool);

    fn read(&self, bytes: &[u8]) -> Self::Output {
        let (text, is_damaged) = self.encoding.decode_with_bom_removal(bytes);
        (text.into_owned(), is_damaged)
    }

    fn crashed() -> Self::Output {
        (String::new(), true)
    }
}

#[derive(Serialize, Deserialize)]
pub struct EncodingGuess;

impl Reader for EncodingGuess {
    const NAME: &'static str = "encoding guess";
    type Output = &'static Encoding;

    fn read(&self, bytes: &[u8]) -> Self::Output {
        let end = bytes
            .len()
            .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(None, Utf8Detection::Allow)
    }

    /// This reader only gets bytes that are not UTF-8, so this makes the caller refuse them as damaged.
    fn crashed() -> Self::Output {
        UTF_8
    }
}

/// `text` with every line ending in `\n` alone.
pub fn with_plain_line_ends(text: &str) -> String {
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
    use super::*;

    const FRENCH: &str = "Order a crème brûlée – “softly”.\nBow.\n";
    const POLISH: &str = "Zaśpiewaj piosenkę łyżce.\nUkłoń się każdemu krzesłu.\n";
    const RUSSIAN: &str = "Спой песню голосом очень важного кота.\nПоклонись каждому стулу.\n";

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn unicode_is_read_by_its_mark() {
        for text in [FRENCH, RUSSIAN] {
            let marked = format!("\u{FEFF}{text}");
            assert_eq!(decode(text.as_bytes()).unwrap(), text);
            assert_eq!(decode(marked.as_bytes()).unwrap(), text);
            assert_eq!(decode(&utf16(&marked, u16::to_le_bytes)).unwrap(), text);
            assert_eq!(decode(&utf16(&marked, u16::to_be_bytes)).unwrap(), text);
        }
    }

    #[test]
    fn old_code_pages_are_recognized() {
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
    fn zero_bytes_are_refused_with_the_way_out() {
        for bytes in [
            utf16(FRENCH, u16::to_le_bytes),
            utf16(RUSSIAN, u16::to_be_bytes),
            b"\xFF\xFE\0\0a\0\0\0".to_vec(),
            b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR".to_vec(),
        ] {
            let refusal = decode(&bytes).unwrap_err().to_string();
            assert!(refusal.ends_with("save as UTF-8"), "{refusal}");
        }
    }

    #[test]
    fn text_that_is_cut_short_is_named() {
        assert_eq!(
            decode(b"\xFF\xFEa\0b"),
            Err(DecodeError::Damaged("UTF-16LE"))
        );
    }
}
