//! Messages from the rules or a library, which exist only in English.

use std::fmt::Display;

use super::messages::t;
use super::text::Text;

/// In English the remark itself; in another language, a sentence that quotes it.
pub fn english_remark(remark: impl Display) -> Text {
    t!(in_english, remark = Text::plain(remark))
}
