//! What the readers of a record's lines share.

use std::fmt::Display;

use crate::words::Text;

pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Why a line cannot be read, in the words of the error that it caused.
pub fn because(error: impl Display) -> Text {
    Text::plain(error)
}
