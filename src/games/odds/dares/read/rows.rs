//! Turns entries into rows: tidies each one, cuts off its markers, and puts it in its section.

use super::choices::{Choices, ResolvedChoices};
use super::error::DareFileError;
use super::limits::{Budget, MAX_CHARACTERS, MAX_RAW_BYTES};
use super::markers::{before_number, without_markers};
use super::outline::Outline;
use super::reading::{Checks, Reading, Reason, Row};
use super::table::{BEFORE_COMMENT, Entry, Role};
use super::vocabulary::{self as known, Meaning};
use crate::typed::{excerpt, tidy};

pub fn reading(
    entries: Vec<Entry>,
    choices: &Choices,
    mut resolved: ResolvedChoices,
    budget: &Budget,
) -> Result<Reading, DareFileError> {
    let cuts_markers = choices.cuts_markers.unwrap_or(true);
    let has_items = entries.iter().any(|entry| entry.role == Role::Item);
    let mut outline = Outline::default();
    let places = Vec::from_iter(entries.iter().map(|entry| outline.place(entry)));
    let sections = outline.sections();
    let is_kept = |place: &Option<usize>| place.is_some_and(|at| sections[at].usual.is_none());
    let kept = entries
        .iter()
        .zip(&places)
        .filter(|(_, place)| is_kept(place));
    resolved.cuts_numbers = cuts_numbers(kept.map(|(entry, _)| entry), choices.cuts_numbers);
    let mut rows = Vec::<Row>::new();
    for (entry, place) in entries.into_iter().zip(places) {
        budget.check()?;
        let raw = &entry.text[..entry.text.floor_char_boundary(MAX_RAW_BYTES)];
        let whole = tidy(raw);
        let Some(section) = place.filter(|_| !whole.is_empty()) else {
            continue;
        };
        let is_exact = entry.role == Role::Exact;
        let cuts_number = entry.role.is_dare() && resolved.cuts_numbers == Some(true);
        let marked = before_number(&whole)
            .filter(|_| cuts_number)
            .unwrap_or(&whole);
        let uncommented = raw.split_once(BEFORE_COMMENT).map(|it| tidy(it.0));
        let uncommented = uncommented.filter(|it| !it.is_empty());
        let bare = if is_exact {
            marked.into()
        } else {
            without_markers(uncommented.as_deref().unwrap_or(marked))
        };
        if entry.role.is_dare() && bare != marked {
            resolved.cuts_markers = Some(cuts_markers);
        }
        let usual = match entry.role {
            Role::LeftOut(reason) => Some(reason),
            Role::Hashes(_) if !has_items => Some(Reason::Comment),
            Role::Hashes(_) | Role::Heading => Some(Reason::Title),
            Role::Exact => None,
            _ if matches!(known::labeled(&bare), Some((Meaning::Truth, _))) => Some(Reason::Truth),
            Role::Plain | Role::Certain if known::is_credit(&bare) => Some(Reason::Note),
            _ => bare
                .parse::<f64>()
                .is_ok_and(f64::is_finite)
                .then_some(Reason::NoText),
        };
        let text = if cuts_markers { bare } else { marked.into() };
        let is_too_long = entry.text.len() > MAX_RAW_BYTES || text.chars().count() > MAX_CHARACTERS;
        // The text may not be found in the original if it was quoted and had escapes.
        let (before, after) = whole.split_once(&text).unwrap_or(("\"", "\""));
        rows.push(Row {
            number: entry
                .line
                .max(rows.last().map_or(1, |last| last.number + 1)),
            section,
            cut: [before.into(), after.into()],
            text: if is_too_long { excerpt(&text) } else { text },
            is_too_long,
            usual,
            left_out: None,
        });
    }
    let mut reading = Reading {
        resolved,
        sections,
        rows,
    };
    reading.apply(&Checks::default());
    Ok(reading)
}

/// Whether to cut a trailing number. By default it is taken for odds or points only if every typed
/// line has one and none is counting, as in `3, 2, 1`. `None` if no dare has such a number.
fn cuts_numbers<'a>(
    entries: impl Iterator<Item = &'a Entry> + Clone,
    chosen: Option<bool>,
) -> Option<bool> {
    let mut dares = entries.filter(|entry| entry.role.is_dare());
    let has_odds = |entry: &Entry| {
        let is_typed = matches!(entry.role, Role::Plain | Role::Item);
        is_typed && before_number(&entry.text).is_some_and(|dare| !dare.ends_with(char::is_numeric))
    };
    let applies = dares.clone().any(|it| before_number(&it.text).is_some());
    applies.then(|| chosen.unwrap_or_else(|| dares.all(has_odds)))
}
