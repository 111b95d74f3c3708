//! Gathers the dares that a format finds: cleans each, keeps it once, and counts what is left out.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use super::vocabulary::{self, Kind};
use super::{Column, MAX_CHARACTERS, MAX_DARES, ReadError, Reading};
use crate::dares::wording;

/// Text inside more bullets, numbers and quotes than this is decoration.
const MAX_LAYERS: usize = 8;

/// Why something in a file is not among its dares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Truth,
    Repeat,
    Comment,
    Title,
    Header,
    NoText,
}

impl Reason {
    fn counted(self, count: usize) -> String {
        let (one, many) = match self {
            Self::Truth => ("truth", "truths"),
            Self::Repeat => ("repeat", "repeats"),
            Self::Comment => ("comment", "comments"),
            Self::Title => ("title or heading", "titles or headings"),
            Self::Header => ("header row", "header rows"),
            Self::NoText => ("entry with no dare", "entries with no dare"),
        };
        format!("{count} {}", if count == 1 { one } else { many })
    }
}

/// What a file held besides dares. Displays as `2 truths, 1 repeat`.
#[derive(Debug, Default)]
pub struct LeftOut(BTreeMap<Reason, Tally>);

#[derive(Debug, Default)]
struct Tally {
    count: usize,
    examples: Vec<String>,
}

impl LeftOut {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each kind as a phrase such as `2 truths`, with its first few examples.
    pub fn kinds(&self) -> impl Iterator<Item = (String, &[String])> {
        let kinds = self.0.iter();
        kinds.map(|(reason, tally)| (reason.counted(tally.count), &tally.examples[..]))
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let phrases: Vec<String> = self.kinds().map(|(phrase, _)| phrase).collect();
        f.write_str(&phrases.join(", "))
    }
}

#[derive(Default)]
pub struct Collector {
    dares: Vec<String>,
    seen: HashSet<String>,
    left_out: LeftOut,
    column: Option<String>,
    columns: Vec<Column>,
}

impl Collector {
    /// Takes a text that stands where a dare should.
    pub fn offer(&mut self, raw: &str, line: Option<usize>) -> Result<(), ReadError> {
        let mut dare = wording::tidy(raw);
        // Unwrapped until nothing changes, so that a dare written out reads back the same.
        for layer in 0.. {
            dare = match (wording::unwrap(&dare), vocabulary::labelled(&dare)) {
                (None, None) => break,
                _ if layer == MAX_LAYERS => {
                    self.skip(Reason::NoText, raw);
                    return Ok(());
                }
                (Some(inner), _) => wording::tidy(&inner),
                (None, Some((Kind::Dare, rest))) => rest.to_owned(),
                (None, Some((Kind::Truth, rest))) => {
                    self.skip(Reason::Truth, rest);
                    return Ok(());
                }
            };
        }
        if dare.is_empty() {
            return Ok(());
        }
        let only = |class: fn(&u8) -> bool| dare.bytes().all(|byte| class(&byte) || byte == b' ');
        if only(u8::is_ascii_punctuation) || only(|byte| byte.is_ascii_digit() || *byte == b'.') {
            self.skip(Reason::NoText, &dare);
        } else if dare.chars().count() > MAX_CHARACTERS {
            let start = wording::excerpt(&dare);
            return Err(ReadError::TooLong { line, start });
        } else if !self.seen.insert(wording::identity(&dare)) {
            self.skip(Reason::Repeat, &dare);
        } else if self.dares.len() == MAX_DARES {
            return Err(ReadError::TooMany);
        } else {
            self.dares.push(dare);
        }
        Ok(())
    }

    pub fn skip(&mut self, reason: Reason, text: &str) {
        const EXAMPLES: usize = 3;
        let tally = self.left_out.0.entry(reason).or_default();
        tally.count += 1;
        if tally.examples.len() < EXAMPLES && !text.trim().is_empty() {
            tally.examples.push(wording::excerpt(text));
        }
    }

    /// Records which column is being read, and which others could be.
    pub fn note_columns(&mut self, chosen: String, columns: Vec<Column>) {
        self.column = Some(chosen);
        self.columns = columns;
    }

    pub fn finish(self) -> Result<Reading, ReadError> {
        let Self {
            dares,
            left_out,
            column,
            columns,
            ..
        } = self;
        if dares.is_empty() {
            return Err(ReadError::NoDares(left_out));
        }
        Ok(Reading {
            dares,
            left_out,
            column,
            columns,
        })
    }
}
