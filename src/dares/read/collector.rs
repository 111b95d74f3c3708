//! Gathers the dares that a format finds: cleans each, keeps it once, and counts what is left out.

use std::collections::HashSet;

use super::error::{ColumnChoice, DareFileError, MAX_CHARACTERS, MAX_DARES};
use super::left_out::LeftOut;
pub use super::left_out::LeftOutReason;
use super::vocabulary::{self, TruthOrDare};
use crate::dares::wording;

/// Text inside more bullets, numbers and quotes than this is decoration.
const MAX_LAYERS: usize = 8;

/// What a file held.
#[derive(Debug)]
pub struct DareList {
    /// The dares as they would be played, in file order, each once. Never empty.
    pub dares: Vec<String>,
    pub left_out: LeftOut,
    /// The column or key that the dares came from, if the file has such things.
    pub column: Option<String>,
    /// Every column or key that holds text.
    pub columns: Vec<ColumnChoice>,
}

#[derive(Default)]
pub struct Collector {
    dares: Vec<String>,
    seen: HashSet<String>,
    left_out: LeftOut,
    column: Option<String>,
    columns: Vec<ColumnChoice>,
}

impl Collector {
    /// Takes a text that stands where a dare should.
    pub fn offer(&mut self, raw: &str, line: Option<usize>) -> Result<(), DareFileError> {
        let mut dare = wording::tidy(raw);
        // Unwrapped until nothing changes, so that a dare written out reads back the same.
        for layer in 0.. {
            dare = match (wording::unwrap(&dare), vocabulary::labelled(&dare)) {
                (None, None) => break,
                _ if layer == MAX_LAYERS => {
                    self.skip(LeftOutReason::NoText, raw);
                    return Ok(());
                }
                (Some(inner), _) => wording::tidy(&inner),
                (None, Some((TruthOrDare::Dare, rest))) => rest.to_owned(),
                (None, Some((TruthOrDare::Truth, rest))) => {
                    self.skip(LeftOutReason::Truth, rest);
                    return Ok(());
                }
            };
        }
        if dare.is_empty() {
            return Ok(());
        }
        let only = |class: fn(&u8) -> bool| dare.bytes().all(|byte| class(&byte) || byte == b' ');
        if only(u8::is_ascii_punctuation) || only(|byte| byte.is_ascii_digit() || *byte == b'.') {
            self.skip(LeftOutReason::NoText, &dare);
        } else if dare.chars().count() > MAX_CHARACTERS {
            let start = wording::excerpt(&dare);
            return Err(DareFileError::TooLong { line, start });
        } else if !self.seen.insert(wording::identity(&dare)) {
            self.skip(LeftOutReason::Repeat, &dare);
        } else if self.dares.len() == MAX_DARES {
            return Err(DareFileError::TooMany);
        } else {
            self.dares.push(dare);
        }
        Ok(())
    }

    pub fn skip(&mut self, reason: LeftOutReason, text: &str) {
        self.left_out.add(reason, text);
    }

    /// Records which column is being read, and which others could be.
    pub fn note_columns(&mut self, chosen: String, columns: Vec<ColumnChoice>) {
        self.column = Some(chosen);
        self.columns = columns;
    }

    pub fn finish(self) -> Result<DareList, DareFileError> {
        let Self {
            dares,
            left_out,
            column,
            columns,
            ..
        } = self;
        if dares.is_empty() {
            return Err(DareFileError::NoDares(left_out));
        }
        Ok(DareList {
            dares,
            left_out,
            column,
            columns,
        })
    }
}
