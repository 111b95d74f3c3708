//! Parses CSV, TSV and Markdown tables, and tells them apart from plain lists whose sentences
//! contain commas.

use super::error::DareFileError;
use super::limits::{Budget, MAX_COLUMNS, MAX_ENTRIES};
use super::lines;
use super::markers::{before_number, splits_a_number};
use super::sheet::find_header;
use super::table::{Entry, Role, SAMPLE};
use super::vocabulary::{exactly, is_detail};
use crate::games::odds::dares::wording::has_end_punctuation;

/// The parser keeps eight bytes for each cell of a row, even an empty one.
const MAX_CELLS: usize = 4_000_000;
const SAMPLE_BYTES: usize = 64 * 1024;

/// How a separator seems to be used, ordered from the weakest sign of a table to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Split {
    Punctuation,
    Unclear,
    Columns,
    NamedColumns,
}

/// A row's line number, its original text, and its cells.
struct Record<'a>(usize, &'a str, Vec<String>);

/// Parses the rows, skipping blank lines and rules such as `---`.
fn records(text: &str, mark: char) -> impl Iterator<Item = Record<'_>> {
    let mut parser = csv::ReaderBuilder::new();
    parser
        .delimiter(mark as u8)
        .has_headers(false)
        .flexible(true);
    let escapes = text.contains(" \\\"") && !text.contains("\"\"");
    parser.escape(escapes.then_some(b'\\'));
    let mut reader = parser.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    let mut line = 1;
    let all = std::iter::from_fn(move || {
        // Parsing cannot fail: the text is in memory, the separator is ASCII, and rows may have any
        // length.
        reader.read_record(&mut record).ok().filter(|&more| more)?;
        let whole = text.get(start..reader.position().byte() as usize)?;
        let first = line + whole.len() - whole.trim_start_matches('\n').len();
        start += whole.len();
        line += whole.matches('\n').count();
        // The parser would drop the quotes of a typed cell such as `"Moo" like a cow`.
        let typed = whole.trim_matches('\n').split(mark).take(4 * MAX_COLUMNS);
        let is_quoted_in_part = |cell: &str| cell.starts_with('"') && !cell.ends_with('"');
        let cells =
            if typed.clone().any(is_quoted_in_part) && !typed.clone().any(lines::has_odd_quotes) {
                typed.map(String::from).collect()
            } else {
                record
                    .iter()
                    .take(4 * MAX_COLUMNS)
                    .map(String::from)
                    .collect()
            };
        Some(Record(first, whole.trim_matches('\n'), cells))
    });
    all.filter(|Record(_, source, _)| lines::role(source.trim_start_matches('"')).is_some())
}

fn split_between(before: &str, after: &str) -> Split {
    let runs_on = !has_end_punctuation(before)
        && after
            .trim_start_matches('"')
            .starts_with(char::is_lowercase);
    if after.starts_with(' ') || before.contains(' ') && splits_a_number(before, after) {
        Split::Punctuation
    } else if runs_on && !is_detail(before) && !is_detail(after) {
        Split::Unclear
    } else {
        Split::Columns
    }
}

fn split_in(Record(_, source, cells): &Record, mark: char) -> Split {
    let filled = || cells.iter().filter(|cell| !cell.trim().is_empty());
    let is_ruled = mark == '|' && source.contains("| ");
    let is_quoted = source
        .split_once(&format!("{mark}\""))
        .is_some_and(|(_, rest)| rest.ends_with('"') || rest.contains(&format!("\"{mark}")));
    if is_ruled || filled().count() > 1 && (mark == '\t' || is_quoted) {
        return Split::Columns;
    }
    // A sentence may count, as in `Say 3,2,1`, or hold a number such as `1,000`.
    let counts = |pair: &[String]| {
        pair[0].contains(' ')
            && pair[0].ends_with(char::is_numeric)
            && pair[1].starts_with(char::is_numeric)
    };
    if mark == ',' && cells.windows(2).any(counts) {
        return Split::Punctuation;
    }
    let is_sentence = source.starts_with(char::is_uppercase) && has_end_punctuation(source);
    match filled()
        .zip(filled().skip(1))
        .map(|(one, next)| split_between(one, next))
        .max()
    {
        Some(split) if split != Split::Unclear || !is_sentence => split,
        _ => Split::Punctuation,
    }
}

/// The header's cells, and the first records below it.
fn sample(text: &str, mark: char) -> (Option<Vec<String>>, Vec<Record<'_>>) {
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut sample: Vec<_> = records(start, mark).take(SAMPLE).collect();
    let rows = Vec::from_iter(sample.iter().map(|record| Entry::of_cells(0, &record.2)));
    let at = find_header(&rows).filter(|&at| rows[at].filled().count() > 1);
    let header = at.and_then(|at| Some(sample.drain(..=at).next_back()?.2));
    sample.retain(|record| lines::role(record.1.trim_end_matches(mark)).is_some_and(Role::is_dare));
    (header, sample)
}

/// What `mark` does in most of the file's rows.
pub fn classify(text: &str, mark: char) -> Split {
    let (header, sample) = sample(text, mark);
    let uncut = sample.iter().filter(|record| record.2.len() == 1).count();
    let is_named = header.iter().flatten().any(|cell| exactly(cell).is_some());
    let is_declared = text
        .trim_start_matches('"')
        .starts_with(&format!("sep={mark}"));
    if is_declared || is_named && 2 * uncut < sample.len().max(1) {
        return Split::NamedColumns;
    }
    // Odds after a comma are not a column. The `cuts_numbers` choice handles them.
    let has_odds = |Record(_, source, cells): &Record| {
        !source.starts_with('"')
            && (cells.len() == 1 || cells.len() == 2 && before_number(source).is_some())
    };
    if mark == ',' && header.is_none() && sample.iter().all(has_odds) {
        return Split::Punctuation;
    }
    // If one column is longer than the rest, its last rows have a single cell and are no evidence
    // either way.
    let is_even = sample.windows(2).all(|it| it[0].2.len() == it[1].2.len());
    let is_lone = |it: &Record| mark != '|' && Entry::of_cells(0, &it.2).filled().count() == 1;
    let informative = sample.iter().filter(|record| !(is_even && is_lone(record)));
    let mut splits: Vec<_> = informative.map(|record| split_in(record, mark)).collect();
    splits.sort_unstable();
    match splits.get(splits.len().saturating_sub(1) / 2) {
        Some(Split::Unclear) if uncut > 0 || sample.len() == 1 => Split::Punctuation,
        split => split.copied().unwrap_or(Split::Punctuation),
    }
}

/// Rejoins a sentence that was typed without quotes, and so was cut into more cells than `width`.
fn rejoin_cells(cells: &mut Vec<String>, width: usize, joins: Split, mark: char) {
    let mut at = 1;
    while at < cells.len() && cells.len() > width {
        if split_between(&cells[at - 1], &cells[at]) <= joins && !is_detail(cells[at - 1].trim()) {
            let tail = cells.remove(at);
            cells[at - 1] += &format!("{mark}{tail}");
        } else {
            at += 1;
        }
    }
}

pub fn parse(text: &str, mark: char, budget: &Budget) -> Result<Vec<Entry>, DareFileError> {
    let marks = |text: &str| text.matches(mark).count();
    if marks(text) > MAX_CELLS || text.lines().any(|line| marks(line) > MAX_ENTRIES) {
        return Err(DareFileError::TooFull);
    }
    let (width, joins) = match sample(text, mark).0 {
        _ if !matches!(mark, ',' | ';') => (usize::MAX, Split::Punctuation),
        Some(header) => (header.len(), Split::Unclear),
        None => (2, Split::Punctuation),
    };
    let mut rows = Vec::new();
    for Record(line, source, mut cells) in records(text, mark) {
        budget.spend_on_row(&cells)?;
        let opens_quote = |piece: &str| piece.starts_with('"') && lines::has_odd_quotes(piece);
        if lines::has_odd_quotes(source) && source.split(mark).any(opens_quote) {
            return Err(DareFileError::OpenQuote { line });
        }
        rejoin_cells(&mut cells, width, joins, mark);
        rows.push(Entry::of_cells(line, &cells));
    }
    Ok(rows)
}
