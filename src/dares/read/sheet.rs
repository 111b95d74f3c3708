//! Reads CSV, TSV and Markdown tables, and tells them from sentences that have commas in them.

use std::cmp::Reverse;

use super::ReadError;
use super::cells::{self, Cell, Row};
use super::collector::{Collector, Reason};
use super::columns::{self, Profile, SAMPLE};
use super::sections::{Sections, UNRANKED};
use super::vocabulary::{self, Meaning};
use crate::dares::wording;

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 20;

/// Text that has been found to be a table.
pub struct Sheet<'a> {
    text: &'a str,
    delimiter: char,
    header: Option<Row<'a>>,
    /// The line of the header or the first entry; whatever is above it is a title.
    first_line: usize,
    width: usize,
    /// The first entries.
    sample: Vec<Row<'a>>,
}

/// The table in `text`, if it is one. `expected` says that the user has asked for a column.
pub fn recognise(text: &str, expected: bool) -> Option<Sheet<'_>> {
    let first_line = text.lines().next()?.trim_matches('"');
    let declared = first_line
        .strip_prefix("sep=")
        .and_then(|rest| rest.chars().next());
    if let Some(delimiter) = declared {
        return Sheet::lay_out(text, delimiter);
    }
    let sheets = DELIMITERS
        .into_iter()
        .filter(|&delimiter| text.contains(delimiter));
    sheets
        .filter_map(|delimiter| Sheet::lay_out(text, delimiter))
        .filter_map(|sheet| Some((sheet.evidence(expected)?, sheet)))
        .min_by_key(|(evidence, _)| *evidence)
        .map(|(_, sheet)| sheet)
}

/// Why text is taken for a table, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Header,
    Shape,
    Asked,
}

impl<'a> Sheet<'a> {
    fn lay_out(text: &'a str, delimiter: char) -> Option<Self> {
        let rows = cells::rows(text, delimiter).filter(|row| !is_comment(row));
        let mut rows: Vec<Row> = rows.take(SAMPLE).collect();
        let start = header_at(&rows).or_else(|| rows.iter().position(is_entry))?;
        let mut sample = rows.split_off(start);
        let first_line = sample[0].line;
        let header = is_header(&sample[0], &sample[1..]).then(|| sample.remove(0));
        let width = match &header {
            Some(header) => header.cells.len(),
            None => commonest(
                sample
                    .iter()
                    .map(|row| row.cells.len() - spaced_breaks(row, delimiter))
                    .filter(|&width| width > 1),
            )
            .unwrap_or(sample[0].cells.len()),
        };
        let mut sheet = Self {
            text,
            delimiter,
            header,
            first_line,
            width,
            sample: Vec::new(),
        };
        sample.iter_mut().for_each(|row| sheet.mend(row));
        sheet.sample = sample;
        Some(sheet)
    }

    fn evidence(&self, expected: bool) -> Option<Evidence> {
        let share = |test: &dyn Fn(&Row) -> bool| {
            2 * self.sample.iter().filter(|row| test(row)).count() > self.sample.len()
        };
        let is_cut = share(&|row| row.cells.len() > 1);
        let is_prose = !share(&|row| !self.could_be_a_sentence(row));
        let has_known_header = self.header.as_ref().is_some_and(|header| {
            let known = header
                .filled()
                .filter(|cell| vocabulary::exactly(cell).is_some())
                .count();
            known > 0
                && (!self.could_be_a_sentence(header)
                    || share(&|row| row.cells.len() == self.width))
        });
        if has_known_header && (is_cut || self.sample.is_empty()) {
            Some(Evidence::Header)
        } else if is_cut && !is_prose && (self.header.is_some() || self.is_cut_throughout()) {
            Some(Evidence::Shape)
        } else {
            (is_cut && expected).then_some(Evidence::Asked)
        }
    }

    /// With no header to vouch for a table, one uncut sentence shows that it is a plain list. So
    /// does any uncut line among lines that merely end in a number.
    fn is_cut_throughout(&self) -> bool {
        let ends_in_numbers = self.delimiter == ','
            && self.width == 2
            && self
                .sample
                .iter()
                .all(|row| row.cells.len() < 2 || is_number(row.text(1)));
        let mut uncut = cells::rows(self.text, self.delimiter).filter(|row| {
            !is_comment(row)
                && (row.cells.len() < 2
                    || ends_in_numbers && !is_number(row.text(row.cells.len() - 1)))
        });
        if ends_in_numbers {
            return uncut.next().is_none();
        }
        !uncut.any(|row| {
            wording::has_stop(row.source)
                || row.line > self.first_line && wording::is_sentence(row.source)
        })
    }

    /// Whether every delimiter in the row is used as punctuation would be, in prose or in a list
    /// pasted from code.
    fn could_be_a_sentence(&self, row: &Row) -> bool {
        if matches!(self.delimiter, '\t' | '|') {
            let mut filled = row.filled();
            let is_marker = filled
                .next()
                .is_some_and(|first| wording::after_marker(&format!("{first} A")) == Some("A"));
            return filled.count() <= usize::from(is_marker);
        }
        let is_whole = row.source.starts_with(char::is_uppercase) && wording::has_stop(row.source);
        let is_code = row.source.contains("\", \"") && row.filled().all(wording::is_sentence);
        let used = row
            .cells
            .iter()
            .rposition(|cell| !cell.is_blank())
            .map_or(0, |last| last + 1);
        is_code
            || row.cells[..used].windows(2).all(|pair| {
                let (before, after) = (&pair[0].text, &pair[1].text);
                // `Shout "stop", "go" and "wait"` has quotes around a cell, but only by chance.
                let is_quoted = pair[0].quoted && (pair[1].quoted || is_number(after))
                    || pair[1].quoted && wording::is_sentence(after);
                !is_quoted
                    && (after.starts_with(' ')
                        || cells::splits_a_number(before, after) && before.contains(' ')
                        || is_whole
                            && !wording::has_stop(before)
                            && after.starts_with(|first: char| {
                                first.is_lowercase() || first.is_ascii_digit()
                            }))
            })
    }

    /// Rejoins a sentence that was typed without quotes, and so was cut at its commas.
    fn mend(&self, row: &mut Row) {
        // Where every delimiter has a space after it, only the header can say where the text starts.
        let spaced_header = self
            .header
            .as_ref()
            .filter(|header| spaced_breaks(header, self.delimiter) > 0);
        let text_column = spaced_header.and_then(|header| {
            header
                .cells
                .iter()
                .position(|cell| vocabulary::names_text(&cell.text))
        });
        let mut at = text_column.unwrap_or(0) + 1;
        while at < row.cells.len() && row.cells.len() > self.width {
            if continues(&row.cells[at - 1], &row.cells[at], self.delimiter) {
                let tail = row.cells.remove(at);
                let text = row.cells[at - 1].text.to_mut();
                text.push(self.delimiter);
                text.push_str(&tail.text);
            } else {
                at += 1;
            }
        }
    }

    fn heading(&self, column: usize) -> &str {
        self.header
            .as_ref()
            .map_or("", |header| header.text(column))
    }

    pub fn read(&self, wanted: Option<&str>, found: &mut Collector) -> Result<(), ReadError> {
        let width = self
            .sample
            .iter()
            .map(|row| row.cells.len())
            .fold(self.width, usize::max);
        let profiles: Vec<Profile> = (0..width)
            .map(|at| profile(self.heading(at), &self.sample, at))
            .collect();
        let Some(column) = columns::choose(&profiles, wanted, found)? else {
            return Ok(());
        };
        let truths = (0..width).find(|&at| {
            at != column
                && vocabulary::meaning(self.heading(at)) == Some(Meaning::Truth)
                && profiles[at].mostly(wording::is_sentence)
        });

        let mut sections = Sections::default();
        for mut row in cells::rows(self.text, self.delimiter) {
            self.mend(&mut row);
            let text = row.text(column);
            let lone = row.filled().next().filter(|_| row.filled().count() == 1);
            if let Some(reason) = self.furniture(&row) {
                found.skip(reason, lone.unwrap_or(row.source));
            } else if let Some(heading) = lone.filter(|cell| {
                vocabulary::kind(cell).is_some()
                    || text.is_empty() && !wording::has_stop(cell) && !is_number(cell)
            }) {
                sections.enter(heading, UNRANKED);
                found.skip(Reason::Title, heading);
            } else if text.starts_with('"')
                && !row.cells[column].quoted
                && text.matches('"').count() == 1
            {
                return Err(ReadError::OpenQuote { line: row.line });
            } else if sections.entry_is_truth() || self.is_marked_truth(&row, column) {
                found.skip(Reason::Truth, text);
            } else {
                let truth = truths
                    .map(|at| row.text(at))
                    .filter(|truth| !truth.is_empty());
                match truth {
                    Some(truth) => found.skip(Reason::Truth, truth),
                    None if text.is_empty() => found.skip(Reason::NoText, row.source),
                    None => {}
                }
                found.offer(text, Some(row.line))?;
            }
        }
        Ok(())
    }

    /// What a row is, if it is no entry. Pasted-together sheets repeat their header.
    fn furniture(&self, row: &Row) -> Option<Reason> {
        if is_comment(row) {
            Some(Reason::Comment)
        } else if row.line < self.first_line {
            Some(Reason::Title)
        } else {
            let header = self.header.as_ref()?;
            header.filled().eq(row.filled()).then_some(Reason::Header)
        }
    }

    fn is_marked_truth(&self, row: &Row, column: usize) -> bool {
        (0..row.cells.len())
            .any(|at| at != column && vocabulary::marks_truth(self.heading(at), row.text(at)))
    }
}

fn profile<'r>(heading: &'r str, rows: &'r [Row], column: usize) -> Profile<'r> {
    let values = rows
        .iter()
        .map(|row| row.text(column))
        .filter(|text| !text.is_empty());
    Profile {
        heading,
        values: values.collect(),
    }
}

/// The fullest row near the top that names a column of text, or else the first full row if that
/// reads as a header. Above it may stand titles, and notes such as `Made by,Sam`.
fn header_at(rows: &[Row]) -> Option<usize> {
    let filled = |at: usize| rows[at].filled().count();
    let heads = |&at: &usize| is_header(&rows[at], &rows[at + 1..]);
    let top = 0..rows.len().min(MAX_TITLE_ROWS);
    let usual = commonest((0..rows.len()).map(filled).filter(|&filled| filled > 1))?;
    let named = top
        .clone()
        .filter(|&at| rows[at].cells.len() > 1 && rows[at].filled().any(is_text_heading));
    let first_full = top.into_iter().find(|&at| filled(at) >= usual);
    named
        .chain(first_full)
        .filter(heads)
        .min_by_key(|&at| Reverse(filled(at)))
}

/// In a sheet with no header, whether a row is more than a title.
fn is_entry(row: &Row) -> bool {
    row.cells.len() > 1 && (row.filled().count() > 1 || row.filled().any(wording::has_stop))
}

fn is_text_heading(cell: &str) -> bool {
    vocabulary::exactly(cell).is_some_and(|meaning| meaning <= Meaning::Description)
}

/// Whether `row` names the columns of the rows below it, and is not itself one of their kind.
fn is_header(row: &Row, below: &[Row]) -> bool {
    let differs = |other: &&Row| !other.filled().eq(row.filled());
    let below: Vec<&Row> = below.iter().filter(differs).collect();
    let mut stands_out = false;
    for (at, cell) in row
        .cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| !cell.is_blank())
    {
        let heading = cell.text.trim();
        let values = below
            .iter()
            .map(|row| row.text(at))
            .filter(|text| !text.is_empty());
        let column = Profile {
            heading,
            values: values.collect(),
        };
        let is_value = is_number(heading) && column.mostly(is_number)
            || heading.ends_with(['.', '!']) && wording::word_count(heading) > 1
            || column.values.contains(&heading)
            || vocabulary::kind(heading).is_some()
                && column.mostly(|value| vocabulary::kind(value).is_some());
        if is_value {
            return false;
        }
        let is_label = wording::word_count(heading) <= 2 && !wording::has_stop(heading);
        stands_out |= vocabulary::exactly(heading).is_some()
            || is_label && vocabulary::names_text(heading)
            || !heading.contains(|digit: char| digit.is_ascii_digit()) && column.mostly(is_number)
            || is_label
                && column
                    .mostly(|value| wording::has_stop(value) || wording::word_count(value) > 3)
                && !row.filled().any(wording::is_sentence);
    }
    stands_out
}

/// `#` alone heads a column of numbers, and `#1` is such a number.
fn is_comment(row: &Row) -> bool {
    let first = row.text(0);
    let remark = first.strip_prefix('#').or_else(|| first.strip_prefix("//"));
    let is_remark =
        remark.is_some_and(|remark| remark.starts_with([' ', '#']) || row.cells.len() == 1);
    row.line == 1 && first.starts_with("sep=") || is_remark && !row.cells[0].quoted
}

fn is_number(text: &str) -> bool {
    let text = text.trim();
    text.contains(|digit: char| digit.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}

/// Whether the delimiter between two cells looks like part of a sentence.
fn continues(before: &Cell, after: &Cell, delimiter: char) -> bool {
    let is_spaced = after.text.starts_with(' ') && !after.is_blank();
    matches!(delimiter, ',' | ';')
        && !(before.quoted || after.quoted)
        && (is_spaced
            || before.text.contains(' ') && cells::splits_a_number(&before.text, &after.text))
}

fn spaced_breaks(row: &Row, delimiter: char) -> usize {
    let breaks = row.cells.windows(2);
    breaks
        .filter(|pair| pair[1].text.starts_with(' ') && continues(&pair[0], &pair[1], delimiter))
        .count()
}

/// The most frequent number; of several, the smallest.
fn commonest(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    let runs = numbers.chunk_by(|a, b| a == b).rev();
    runs.max_by_key(|run| run.len()).map(|run| run[0])
}
