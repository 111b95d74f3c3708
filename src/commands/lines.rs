//! Reads input lines for `solve` and `bot`, with a limit on memory use.

use std::io::{self, BufRead, Read};

/// Far more than the longest game. The rest of a longer line is skipped without being kept.
const KEPT_BYTES: u64 = 256;

pub struct Line {
    text: String,
    is_cut: bool,
}

impl Line {
    /// The next line, or `None` at the end of the input.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut bytes = Vec::new();
        let length = input.take(KEPT_BYTES).read_until(b'\n', &mut bytes)?;
        let is_cut = length as u64 == KEPT_BYTES && !bytes.ends_with(b"\n");
        if is_cut {
            input.skip_until(b'\n')?;
        }
        let text = String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .into();
        Ok((length > 0).then_some(Self { text, is_cut }))
    }

    /// The whole line, or `None` if it was too long to keep.
    pub fn whole(&self) -> Option<&str> {
        (!self.is_cut).then_some(&self.text)
    }

    /// The text before the first space. In Connect 4, that is the columns played.
    pub fn first_word(&self) -> &str {
        self.text
            .split(|letter: char| letter.is_ascii_whitespace())
            .next()
            .unwrap_or_default()
    }
}
