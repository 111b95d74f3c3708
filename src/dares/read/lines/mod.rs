//! Reads a list with one dare a line: typed, pasted from code, Markdown, or a sheet of one column.

mod roles;
mod split;

use super::cells;
use super::collector::{Collector, LeftOutReason};
use super::columns::SAMPLE;
use super::error::DareFileError;
use super::sections::{Sections, UNRANKED};
use super::vocabulary;
use crate::dares::wording;
use roles::{LineRole, roles};
use split::{ListLine, lines};

/// Habits that only count when the whole list keeps to them.
struct ListHabits {
    /// Every entry ends in a comma and a number.
    odds: bool,
    /// The entries start with 1, 2, 3 and no punctuation to say that these are not part of them.
    counted: bool,
}

pub fn read(text: &str, column: Option<&str>, found: &mut Collector) -> Result<(), DareFileError> {
    if let Some(wanted) = column.map(str::trim) {
        let is_heading = |line: ListLine| line.text.to_lowercase() == wanted.to_lowercase();
        if wanted != "1" && !lines(text).take(SAMPLE).any(is_heading) {
            return Err(DareFileError::NoColumns);
        }
    }
    let habits = ListHabits::of(text);
    let mut sections = Sections::default();
    for (role, line) in roles(text) {
        match role {
            LineRole::Decoration => {}
            LineRole::Comment(depth) => {
                sections.enter(&line.text, depth);
                found.skip(LeftOutReason::Comment, &line.text);
            }
            LineRole::Heading => {
                sections.enter(&line.text, UNRANKED);
                found.skip(LeftOutReason::Title, &line.text);
            }
            LineRole::Entry if column == Some(&line.text) => {
                found.skip(LeftOutReason::Header, &line.text)
            }
            LineRole::Entry if sections.entry_is_truth() && !is_labelled_dare(&line.text) => {
                found.skip(LeftOutReason::Truth, &line.text);
            }
            LineRole::Entry => found.offer(habits.strip(&line.text), Some(line.number))?,
        }
    }
    Ok(())
}

fn is_labelled_dare(text: &str) -> bool {
    let text = wording::after_marker(text).unwrap_or(text);
    matches!(
        vocabulary::labelled(text),
        Some((vocabulary::TruthOrDare::Dare, _))
    )
}

impl ListHabits {
    fn of(text: &str) -> Self {
        let entries = || {
            roles(text)
                .filter(|(role, _)| matches!(role, LineRole::Entry))
                .map(|(_, line)| line)
        };
        let odds = entries().all(|line| !line.quoted && before_odds(&line.text).is_some());
        let in_step = entries().try_fold(0, |last, line| {
            let (number, _) = split_count(&line.text).filter(|_| !line.quoted)?;
            (number == last + 1).then_some(number)
        });
        Self {
            odds,
            counted: in_step.is_some_and(|count| count > 1),
        }
    }

    fn strip<'t>(&self, text: &'t str) -> &'t str {
        let text = before_odds(text).filter(|_| self.odds).unwrap_or(text);
        split_count(text)
            .filter(|_| self.counted)
            .map_or(text, |(_, rest)| rest)
    }
}

/// The dare in `Sing, 10` or `Sing, 1 in 10`.
fn before_odds(text: &str) -> Option<&str> {
    let (dare, odds) = text.rsplit_once(',')?;
    let number = odds.trim();
    let number = number
        .strip_prefix("1 in ")
        .or(number.strip_prefix("1/"))
        .unwrap_or(number);
    (wording::after_digits(number) == Some("") && !cells::splits_a_number(dare, odds))
        .then_some(dare)
}

/// The two parts of `3 Sing` or `3, Sing`.
fn split_count(text: &str) -> Option<(usize, &str)> {
    let rest = wording::after_digits(text)?;
    let number = text[..text.len() - rest.len()].parse().ok()?;
    let dare = rest.trim_start_matches([' ', '\t', ',', ';', ':', '-']);
    (dare.len() < rest.len() && dare.starts_with(char::is_uppercase)).then_some((number, dare))
}
