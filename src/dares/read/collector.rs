//! Gathers what a parser has picked out: follows the headings, cleans each dare and keeps it once.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicBool, Ordering};

use super::error::{ColumnChoice, DareFileError, MAX_CHARACTERS, MAX_DARES, MAX_ENTRIES};
use super::left_out::{LeftOut, LeftOutReason};
use super::vocabulary::{self as known, Meaning};
use crate::dares::wording::{self, after_marker, comment_depth};

/// Text inside more bullets, numbers and quotes than this is decoration.
const MAX_LAYERS: usize = 8;
/// The depth of a heading that does not state one, as Markdown's `##` does.
const UNRANKED: usize = 7;

/// What a file held.
#[derive(Debug, Default)]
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
pub struct Collector<'a> {
    pub list: DareList,
    cancel: Option<&'a AtomicBool>,
    /// Why the entries under the last headings are left out, and the depth of the one that says so.
    pub section: Option<(LeftOutReason, usize)>,
    is_after_heading: bool,
    /// Hashes, as a second copy of every dare would double the memory needed.
    seen: HashSet<u64>,
    entries: usize,
}

impl<'a> Collector<'a> {
    pub fn new(cancel: &'a AtomicBool) -> Self {
        Self {
            cancel: Some(cancel),
            ..Self::default()
        }
    }

    /// Counts entries that a parser has found, and says whether it may go on.
    pub fn admit(&mut self, entries: usize) -> Result<(), DareFileError> {
        self.entries += entries;
        match self.cancel {
            Some(cancel) if cancel.load(Ordering::Relaxed) => Err(DareFileError::CalledOff),
            _ if self.entries > MAX_ENTRIES => Err(DareFileError::TooFull),
            _ => Ok(()),
        }
    }

    /// Takes a title, a heading or a comment, which may open or end a section of truths or notes.
    pub fn heading(&mut self, text: &str) {
        let (reason, depth) = match comment_depth(text) {
            Some(depth) => (LeftOutReason::Comment, depth),
            None => (LeftOutReason::Title, UNRANKED),
        };
        self.section = match self.section {
            _ if known::heads_truths(text) => Some((LeftOutReason::Truth, depth)),
            _ if depth > 1 && known::is_in("aside", text.trim_start_matches(['#', ' '])) => {
                Some((LeftOutReason::Note, depth)).filter(|_| depth < UNRANKED)
            }
            _ if known::meaning(text) == Some(Meaning::Dare) => None,
            // In `Truths:` `Mild:` … `Bold:` …, the last does not end the truths.
            Some((reason, UNRANKED)) if self.is_after_heading => Some((reason, UNRANKED - 1)),
            section => section.filter(|&(_, above)| depth > above),
        };
        self.skip(reason, text);
        self.is_after_heading = true;
    }

    /// Takes a text that stands where a dare should.
    pub fn offer(&mut self, raw: &str, line: usize) -> Result<(), DareFileError> {
        self.admit(0)?;
        self.is_after_heading = false;
        let too_long = || DareFileError::TooLong {
            line,
            start: wording::excerpt(raw),
        };
        let label = || known::labelled(after_marker(raw).unwrap_or(raw));
        let dare = match self.section {
            Some((reason, _)) if label().is_none() => Err(reason),
            _ if raw.len() > 8 * MAX_CHARACTERS => return Err(too_long()),
            _ => unwrapped(raw),
        };
        match dare {
            Err(reason) => self.skip(reason, raw),
            Ok(dare) if dare.is_empty() => {}
            Ok(dare) if dare.chars().count() > MAX_CHARACTERS => return Err(too_long()),
            Ok(dare) if self.is_repeat(&dare) => self.skip(LeftOutReason::Repeat, &dare),
            Ok(_) if self.list.dares.len() == MAX_DARES => return Err(DareFileError::TooMany),
            Ok(dare) => self.list.dares.push(dare),
        }
        Ok(())
    }

    fn is_repeat(&mut self, dare: &str) -> bool {
        let hash = self.seen.hasher().hash_one(wording::identity(dare));
        !self.seen.insert(hash)
    }

    pub fn skip(&mut self, reason: LeftOutReason, text: &str) {
        self.list.left_out.add(reason, text);
    }

    pub fn finish(self) -> Result<DareList, DareFileError> {
        if self.list.dares.is_empty() {
            return Err(DareFileError::NoDares(self.list.left_out));
        }
        Ok(self.list)
    }
}

/// Unwraps until nothing changes, so that a dare written out reads back the same.
fn unwrapped(raw: &str) -> Result<String, LeftOutReason> {
    let mut dare = wording::tidy(raw);
    for _ in 0..=MAX_LAYERS {
        dare = match (wording::unwrap(&dare), known::labelled(&dare)) {
            (Some(inner), _) => wording::tidy(&inner),
            (None, Some((Meaning::Dare, rest))) => rest.to_owned(),
            (None, Some(_)) => return Err(LeftOutReason::Truth),
            _ if wording::is_wordless(&dare) => break,
            _ => return Ok(dare),
        };
    }
    Err(LeftOutReason::NoText)
}
