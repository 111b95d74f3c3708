//! A file as it was read: every row in its section, and whether each is kept or why not.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;

use serde::{Deserialize, Serialize};

use super::choices::{Ambiguity, ResolvedChoices};
use super::error::DareFileError;
use super::limits::{MAX_CHARACTERS, MAX_DARES};
use crate::games::odds::dares::wording::{has_end_punctuation, identity};
use crate::typed::{excerpt, tidy};
use crate::words::{Text, comma_list, t};

/// Why a row is not among the dares.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Reason {
    Truth,
    Repeat,
    Comment,
    Title,
    Header,
    Note,
    Code,
    NoText,
    TooLong,
    Chosen,
}

impl Reason {
    /// The reason with a count, such as `2 truths`.
    pub fn counted(self, count: usize) -> Text {
        match self {
            Self::Truth => t!(dares_left_truths, count),
            Self::Repeat => t!(dares_left_repeats, count),
            Self::Comment => t!(dares_left_comments, count),
            Self::Title => t!(dares_left_titles, count),
            Self::Header => t!(dares_left_headers, count),
            Self::Note => t!(dares_left_notes, count),
            Self::Code => t!(dares_left_code, count),
            Self::NoText => t!(dares_left_no_text, count),
            Self::TooLong => t!(dares_left_too_long, count),
            Self::Chosen => t!(dares_left_chosen, count),
        }
    }

    /// The reason as a label, such as `truth`.
    pub fn label(self) -> Text {
        match self {
            Self::Truth => t!(dares_why_truth),
            Self::Repeat => t!(dares_why_repeat),
            Self::Comment => t!(dares_why_comment),
            Self::Title => t!(dares_why_title),
            Self::Header => t!(dares_why_header),
            Self::Note => t!(dares_why_note),
            Self::Code => t!(dares_why_code),
            Self::NoText => t!(dares_why_no_text),
            Self::TooLong => t!(dares_why_too_long, most = MAX_CHARACTERS),
            Self::Chosen => t!(dares_why_chosen),
        }
    }
}

/// The rows under one heading or key, or on one sheet.
#[derive(Debug, Default)]
pub struct Section {
    /// Includes the heading above it, as in `Truths › Mild`. Empty for rows that are under no
    /// heading.
    pub name: String,
    /// How many of its rows would be dares if it were kept.
    pub size: usize,
    /// Why it is left out unless someone chooses otherwise.
    pub usual: Option<Reason>,
    pub left_out: Option<Reason>,
}

#[derive(Debug)]
pub struct Row {
    /// Its line or row number in the file, raised if needed so that each row's number is higher
    /// than the last.
    pub number: usize,
    /// An index into [`Reading::sections`].
    pub section: usize,
    /// The dare as it would be played.
    pub text: String,
    /// What was cut from before and after `text`.
    pub cut: [Box<str>; 2],
    /// If true, `text` holds only the start of the row, and the row cannot be kept.
    pub is_too_long: bool,
    /// Why it is left out, whatever its section, unless someone chooses otherwise.
    pub usual: Option<Reason>,
    pub left_out: Option<Reason>,
}

/// Sections, by index, and rows, by number, that a person has kept (`true`) or left out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Checks {
    pub sections: BTreeMap<usize, bool>,
    pub rows: BTreeMap<usize, bool>,
}

#[derive(Debug)]
pub struct Reading {
    pub resolved: ResolvedChoices,
    pub sections: Vec<Section>,
    pub rows: Vec<Row>,
}

impl Reading {
    /// Recomputes what is left out. A row's checkbox overrides its section's, and both override the
    /// defaults.
    pub fn apply(&mut self, checks: &Checks) {
        for (index, section) in self.sections.iter_mut().enumerate() {
            section.left_out = match checks.sections.get(&index) {
                Some(true) => None,
                Some(false) => section.usual.or(Some(Reason::Chosen)),
                None => section.usual,
            };
        }
        // Store hashes, because a second copy of every dare would double the memory needed.
        let mut seen = HashSet::new();
        for row in &mut self.rows {
            let usual = row.usual.or(self.sections[row.section].left_out);
            let check = checks.rows.get(&row.number).copied();
            // A dare that is unchecked still counts as seen, or its repeat would take its place.
            let is_repeat = !row.is_too_long
                && (usual.is_none() || check == Some(true))
                && !seen.insert(seen.hasher().hash_one(identity(&row.text)));
            let usual = usual.or(is_repeat.then_some(Reason::Repeat));
            row.left_out = match check {
                Some(true) => None,
                Some(false) => usual.or(Some(Reason::Chosen)),
                None => usual,
            }
            .or(row.is_too_long.then_some(Reason::TooLong));
        }
    }

    pub fn kept(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.left_out.is_none())
    }

    /// Kept rows at the start or end that lack the end punctuation or marker that all the rows
    /// between them have. Titles, bylines and totals look like this in any language, but so may a
    /// dare.
    pub fn odd_rows(&self) -> Vec<&Row> {
        const MOST: usize = 4;
        let kept = Vec::from_iter(self.kept());
        let features: [fn(&&Row) -> bool; 2] = [
            |it| !it.cut[0].trim_matches('"').is_empty(),
            |it| has_end_punctuation(&it.text),
        ];
        let ends = features.into_iter().find_map(|feature| {
            let first = kept.iter().position(feature)?;
            let last = kept.iter().rposition(feature)?;
            let between = &kept[first..=last];
            let ends = [&kept[..first], &kept[last + 1..]];
            let count = kept.len() - between.len();
            let are_odd = (1..=MOST.min(between.len())).contains(&count) && first < last;
            (are_odd && between.iter().all(feature)).then(|| ends.concat())
        });
        ends.unwrap_or_default()
    }

    /// A summary such as `2 truths, 1 repeat`. Empty if nothing was left out.
    pub fn left_out(&self) -> Text {
        let mut counts = BTreeMap::<Reason, usize>::new();
        for reason in self.rows.iter().filter_map(|row| row.left_out) {
            *counts.entry(reason).or_default() += 1;
        }
        let rows = counts.into_iter().map(|(why, count)| why.counted(count));
        let count = self.resolved.unread_lists;
        comma_list(rows.chain((count > 0).then(|| t!(dares_left_lists, count))))
    }

    /// Checks for overlong dares, for callers that have no preview in which to show them as left
    /// out.
    ///
    /// # Errors
    ///
    /// When a dare is too long, and nobody chose to leave it out.
    pub fn refuse_too_long(&self) -> Result<(), DareFileError> {
        let mut rows = self.rows.iter();
        match rows.find(|row| row.left_out == Some(Reason::TooLong)) {
            Some(row) => Err(too_long(row.number, &row.text)),
            None => Ok(()),
        }
    }

    /// The dares as they would be played, in file order.
    ///
    /// # Errors
    ///
    /// When the column is ambiguous, or there are no dares or too many.
    pub fn dares(&self) -> Result<Vec<String>, DareFileError> {
        match (&self.resolved.ambiguity, self.kept().count()) {
            (Some(Ambiguity::Column(columns)), _) => Err(DareFileError::Ambiguous(columns.clone())),
            (Some(Ambiguity::LinesOrColumns(columns)), _) => {
                Err(DareFileError::MaybeColumns(columns.clone()))
            }
            (None, 0) => Err(DareFileError::NoDares(self.left_out())),
            (None, 1..=MAX_DARES) => Ok(self.kept().map(|row| row.text.clone()).collect()),
            (None, _) => Err(DareFileError::TooMany),
        }
    }
}

fn too_long(row: usize, text: &str) -> DareFileError {
    DareFileError::TooLong {
        row,
        start: excerpt(text),
        most: MAX_CHARACTERS,
    }
}

/// Reads the lines typed into a pack's editor. Every line that is not blank is a dare, with nothing
/// cut from it.
///
/// # Errors
///
/// When a line is too long, or there are too many.
pub fn typed_dares<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Vec<String>, DareFileError> {
    let mut dares = Vec::new();
    for (dare, line) in lines
        .map(tidy)
        .zip(1..)
        .filter(|(dare, _)| !dare.is_empty())
    {
        if dare.chars().count() > MAX_CHARACTERS {
            return Err(too_long(line, &dare));
        } else if dares.len() == MAX_DARES {
            return Err(DareFileError::TooMany);
        }
        dares.push(dare);
    }
    Ok(dares)
}
