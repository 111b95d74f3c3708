//! Decides which column of a sheet, or which key of a list of JSON objects, holds the dares.

use std::collections::HashSet;

use super::cells::SheetRow;
use super::collector::Collector;
use super::error::{ColumnChoice, DareFileError};
use super::labels;
use super::vocabulary::{self, Meaning};
use crate::dares::wording;

/// How many values of a column are studied.
pub const SAMPLE: usize = 200;
/// How many columns are offered to choose from.
const OFFERED: usize = 20;

/// A column's heading, which may be empty, and its first values that are not blank.
pub struct Profile<'a> {
    pub heading: &'a str,
    pub values: Vec<&'a str>,
}

impl<'a> Profile<'a> {
    pub fn of_column(
        heading: &'a str,
        rows: impl IntoIterator<Item = &'a SheetRow<'a>>,
        column: usize,
    ) -> Self {
        let values = rows.into_iter().map(|row| row.text(column));
        Self {
            heading,
            values: values.filter(|text| !text.is_empty()).collect(),
        }
    }

    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.values.iter().filter(|value| test(value)).count() > self.values.len()
    }

    fn holds_text(&self) -> bool {
        const FLAGS: [&str; 7] = ["true", "false", "yes", "no", "y", "n", "x"];
        self.mostly(|value| {
            value.contains(char::is_alphabetic)
                && labels::category(value).is_none()
                && !FLAGS
                    .iter()
                    .any(|flag| value.trim().eq_ignore_ascii_case(flag))
        })
    }

    fn mean_length(&self) -> usize {
        self.values.iter().map(|value| value.len()).sum::<usize>() / self.values.len().max(1)
    }

    /// Categories repeat; dares mostly do not.
    fn is_varied(&self) -> bool {
        2 * self.values.iter().collect::<HashSet<_>>().len() > self.values.len()
    }
}

/// The columns that are equally likely to hold the dares: one, unless the file is ambiguous.
pub fn likeliest(profiles: &[Profile]) -> Vec<usize> {
    let meanings: Vec<_> = profiles
        .iter()
        .map(|profile| vocabulary::meaning(profile.heading))
        .collect();
    let mut left: Vec<usize> = (0..profiles.len())
        .filter(|&at| profiles[at].holds_text() && meanings[at] != Some(Meaning::Truth))
        .collect();
    let is_prose = |at: usize| profiles[at].mostly(wording::is_sentence);
    let names_text =
        |at: usize| meanings[at].is_some_and(|meaning| meaning <= Meaning::Description);

    narrow(&mut left, |at| {
        meanings[at] == Some(Meaning::Dare) && is_prose(at)
    });
    // Notes on a few of the dares are not the dares.
    let fullest = left
        .iter()
        .filter(|&&at| is_prose(at))
        .map(|&at| profiles[at].values.len())
        .max();
    narrow(&mut left, |at| {
        meanings[at] != Some(Meaning::Description) || Some(2 * profiles[at].values.len()) > fullest
    });
    narrow(&mut left, names_text);
    narrow(&mut left, is_prose);
    // Where the dares are missing, the IDs and levels beside them must not stand in.
    left.retain(|&at| meanings[at] != Some(Meaning::Detail) || is_prose(at));
    narrow(&mut left, |at| meanings[at] != Some(Meaning::Detail));
    narrow(&mut left, |at| profiles[at].is_varied());
    let longest = left
        .iter()
        .map(|&at| profiles[at].mean_length())
        .max()
        .unwrap_or(0);
    narrow(&mut left, |at| {
        profiles[at].mostly(wording::has_stop) || 2 * profiles[at].mean_length() > longest
    });
    left
}

/// Keeps the candidates that pass, unless none does.
fn narrow(candidates: &mut Vec<usize>, passes: impl Fn(usize) -> bool) {
    if candidates.iter().any(|&at| passes(at)) {
        candidates.retain(|&at| passes(at));
    }
}

/// The column to read, if any holds text: the one asked for, or else the likeliest.
pub fn choose(
    profiles: &[Profile],
    wanted: Option<&str>,
    found: &mut Collector,
) -> Result<Option<usize>, DareFileError> {
    let with_text = (0..profiles.len()).filter(|&at| profiles[at].holds_text());
    let columns = describe(profiles, with_text);
    let chosen = match wanted {
        Some(wanted) => match find(profiles, wanted) {
            Some(at) => at,
            None => {
                return Err(DareFileError::NoSuchColumn {
                    wanted: wording::excerpt(wanted),
                    columns,
                });
            }
        },
        None => match likeliest(profiles)[..] {
            [] => return Ok(None),
            [only] => only,
            ref several => {
                return Err(DareFileError::Ambiguous(describe(
                    profiles,
                    several.iter().copied(),
                )));
            }
        },
    };
    found.note_columns(name(profiles, chosen), columns);
    Ok(Some(chosen))
}

fn find(profiles: &[Profile], wanted: &str) -> Option<usize> {
    let folded = |name: &str| wording::tidy(name).to_lowercase();
    let wanted = folded(wanted);
    let named = profiles
        .iter()
        .position(|profile| folded(profile.heading) == wanted);
    let numbered = || wanted.parse::<usize>().ok()?.checked_sub(1);
    named.or_else(numbered).filter(|&at| at < profiles.len())
}

/// A heading that is missing, very long or used twice cannot be asked for, so the number stands in.
fn name(profiles: &[Profile], at: usize) -> String {
    let heading = wording::excerpt(profiles[at].heading);
    if !heading.is_empty() && find(profiles, &heading) == Some(at) {
        heading
    } else {
        (at + 1).to_string()
    }
}

fn describe(profiles: &[Profile], which: impl Iterator<Item = usize>) -> Vec<ColumnChoice> {
    let column = |at: usize| ColumnChoice {
        name: name(profiles, at),
        example: wording::excerpt(profiles[at].values.first().unwrap_or(&"")),
    };
    which.take(OFFERED).map(column).collect()
}
