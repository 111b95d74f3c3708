//! What a file held besides dares.

use std::collections::BTreeMap;
use std::fmt;

use crate::dares::wording;
use crate::words::{Text, comma_list, t};

/// Why something in a file is not among its dares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOutReason {
    Truth,
    Repeat,
    Comment,
    Title,
    Header,
    NoText,
}

impl LeftOutReason {
    fn counted(self, count: usize) -> Text {
        match self {
            Self::Truth => t!(dares_left_truths, count = count),
            Self::Repeat => t!(dares_left_repeats, count = count),
            Self::Comment => t!(dares_left_comments, count = count),
            Self::Title => t!(dares_left_titles, count = count),
            Self::Header => t!(dares_left_headers, count = count),
            Self::NoText => t!(dares_left_no_text, count = count),
        }
    }
}

/// What a file held besides dares. Displays as `2 truths, 1 repeat`.
#[derive(Debug, Default)]
pub struct LeftOut(BTreeMap<LeftOutReason, Omissions>);

#[derive(Debug, Default)]
struct Omissions {
    count: usize,
    examples: Vec<String>,
}

impl LeftOut {
    pub fn add(&mut self, reason: LeftOutReason, text: &str) {
        const EXAMPLES: usize = 3;
        let tally = self.0.entry(reason).or_default();
        tally.count += 1;
        if tally.examples.len() < EXAMPLES && !text.trim().is_empty() {
            tally.examples.push(wording::excerpt(text));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each kind as a phrase such as `2 truths`, with its first few examples.
    pub fn kinds(&self) -> impl Iterator<Item = (Text, &[String])> {
        let kinds = self.0.iter();
        kinds.map(|(reason, tally)| (reason.counted(tally.count), &tally.examples[..]))
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        comma_list(self.kinds().map(|(phrase, _)| phrase)).fmt(f)
    }
}
