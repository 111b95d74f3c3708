//! Parses CSV, TSV and Markdown tables, having told them from lists whose sentences hold commas.

use std::collections::HashSet;

use super::collector::Collector;
use super::error::{ColumnChoice, DareFileError, WHOLE_LINES};
use super::grid::{Grid, GridRow, MAX_COLUMNS, SAMPLE};
use super::{columns, lines, sheet, vocabulary as known};
use crate::dares::wording::{
    before_odds, excerpt, has_odd_quotes, has_stop, splits_a_number, word_count,
};

/// Of two that fit equally well, the later is taken.
const DELIMITERS: [char; 4] = ['|', ',', ';', '\t'];
/// The parser keeps eight bytes for each cell of a row, even an empty one.
const MAX_CELLS: usize = 4_000_000;
const SAMPLE_BYTES: usize = 64 * 1024;

/// What a delimiter seems to be doing, the weakest sign of a table first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Split {
    Punctuation,
    Unclear,
    Columns,
    NamedColumns,
}

struct CsvRecord<'a> {
    line: usize,
    source: &'a str,
    cells: Vec<String>,
}

/// The table in `text`, if it is one.
pub fn parse(
    text: &str,
    wanted: Option<&str>,
    found: &mut Collector,
) -> Result<Option<Grid>, DareFileError> {
    let present = DELIMITERS.into_iter().filter(|&mark| text.contains(mark));
    let judged = present.map(|mark| (judge(text, mark), mark));
    let Some(((split, header), delimiter)) = judged.max_by_key(|((split, _), _)| *split) else {
        return Ok(None);
    };
    let is_table = match wanted {
        Some(WHOLE_LINES) => split == Split::NamedColumns,
        Some(wanted)
            if !header.is_empty() || wanted.parse().is_ok_and(|number: usize| number > 1) =>
        {
            true
        }
        _ => split > Split::Punctuation,
    };
    if !is_table {
        return Ok(None);
    } else if text.matches(delimiter).count() > MAX_CELLS {
        return Err(DareFileError::TooFull);
    }
    let mut rows = Vec::new();
    for CsvRecord {
        line,
        source,
        mut cells,
    } in records(text, delimiter)
    {
        let opens_quote = |piece: &str| piece.starts_with('"') && has_odd_quotes(piece);
        if has_odd_quotes(source) && source.split(delimiter).any(opens_quote) {
            return Err(DareFileError::OpenQuote { line });
        } else if matches!(delimiter, ',' | ';') && split > Split::Punctuation {
            mend(&mut cells, &header, delimiter);
        }
        rows.push(GridRow::new(line, &cells).admitted(found)?);
    }
    let grid = sheet::lay_out(rows);
    if split == Split::Unclear && wanted.is_none() {
        let example = excerpt(
            text.lines()
                .find(|line| line.contains(delimiter))
                .unwrap_or(text),
        );
        let lines = ColumnChoice {
            name: WHOLE_LINES.into(),
            example,
        };
        return Err(DareFileError::MaybeColumns(
            [vec![lines], columns::choices(&grid)].concat(),
        ));
    }
    Ok(Some(grid))
}

/// Blank rows and ruled lines are passed over.
fn records(text: &str, delimiter: char) -> impl Iterator<Item = CsvRecord<'_>> {
    let escapes = text.contains(" \\\"") && !text.contains("\"\"") && !text.contains(" \\\"\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .escape(escapes.then_some(b'\\'))
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let all = std::iter::from_fn(move || {
        let start = reader.position().clone();
        reader.read_record(&mut record).ok().filter(|&more| more)?;
        let whole = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        let source = whole.trim_matches('\n');
        // The parser would drop the quotes of a typed cell such as `"Moo" like a cow`.
        let typed = source.split(delimiter).take(4 * MAX_COLUMNS);
        let cells = match source.contains("\" ") && !typed.clone().any(has_odd_quotes) {
            true => typed.map(String::from).collect(),
            false => record
                .iter()
                .take(4 * MAX_COLUMNS)
                .map(String::from)
                .collect(),
        };
        let line = start.line() as usize + whole.find(|mark| mark != '\n')?;
        Some(CsvRecord {
            line,
            source,
            cells,
        })
    });
    all.filter(|CsvRecord { source, .. }| {
        source.contains(|mark| !"|-: \",;\t".contains(mark)) && !source.starts_with("sep=")
    })
}

/// What `delimiter` is doing in the file as a whole, and the header that it would give, if any.
fn judge(text: &str, delimiter: char) -> (Split, Vec<String>) {
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut sample = Vec::from_iter(records(start, delimiter).take(SAMPLE));
    let rows = Vec::from_iter(sample.iter().map(|record| GridRow::new(0, &record.cells)));
    let at = sheet::find_header(&rows).filter(|&at| sample[at].cells.len() > 1);
    let header = at
        .and_then(|at| sample.drain(..=at).next_back())
        .map_or(Vec::new(), |header| header.cells);
    sample.retain(|record| !lines::is_heading(record.source.trim_end_matches(delimiter)));

    let is_uncut = |(at, record): &(usize, &CsvRecord)| {
        record.cells.len() == 1 && (*at > 0 || has_stop(record.source))
    };
    let uncut = sample.iter().enumerate().filter(is_uncut).count();
    let is_named = at.is_some_and(|at| {
        rows[at].filled().count() > 1
            && rows[at].filled().any(|cell| known::exactly(cell).is_some())
    });
    let is_declared = text
        .trim_start_matches('"')
        .starts_with(&format!("sep={delimiter}"));
    // With no header to vouch for a table, one uncut line speaks against it.
    let is_ragged = uncut > 0 && header.is_empty() && delimiter != '\t';
    let has_odds =
        |record: &CsvRecord| record.cells.len() == 2 && before_odds(record.source).is_some();
    // Categories repeat, and the ends of sentences do not.
    let ends = HashSet::<_>::from_iter(sample.iter().map(|record| record.cells.last()));
    let mut splits = Vec::from_iter(sample.iter().map(|record| split_in(record, delimiter)));
    splits.sort_unstable();
    let split = match splits.get(splits.len().saturating_sub(1) / 2) {
        _ if is_declared || is_named && 2 * uncut < sample.len().max(1) => Split::NamedColumns,
        Some(Split::Columns) if !is_ragged => Split::Columns,
        Some(Split::Columns) if !sample.iter().any(has_odds) => Split::Unclear,
        Some(Split::Unclear) if !is_ragged && 2 * ends.len() <= sample.len() => Split::Columns,
        Some(Split::Unclear) if !is_ragged && sample.len() > 1 => Split::Unclear,
        _ => Split::Punctuation,
    };
    (split, header)
}

fn split_in(CsvRecord { source, cells, .. }: &CsvRecord, delimiter: char) -> Split {
    let filled = Vec::from_iter(cells.iter().filter(|cell| !cell.trim().is_empty()));
    let is_quoted =
        |cell: &&String| format!("{delimiter}{source}").contains(&format!("{delimiter}\"{cell}\""));
    let split = |pair: &[&String]| match split_between(pair[0], pair[1]) {
        _ if delimiter == '\t' || !cells[1].starts_with(' ') && pair.iter().any(is_quoted) => {
            Split::Columns
        }
        Split::Unclear if source.starts_with(char::is_uppercase) && has_stop(source) => {
            Split::Punctuation
        }
        split => split,
    };
    match delimiter {
        '|' if source.contains("| ") => Split::Columns,
        _ => filled
            .windows(2)
            .map(split)
            .max()
            .unwrap_or(Split::Punctuation),
    }
}

fn split_between(before: &str, after: &str) -> Split {
    let runs_on = !has_stop(before) && after.starts_with(char::is_lowercase);
    if after.starts_with(' ') || before.contains(' ') && splits_a_number(before, after) {
        Split::Punctuation
    } else if !runs_on || known::is_detail(before) || known::is_detail(after) {
        Split::Columns
    } else if word_count(after) > 2 && known::is_command(before) {
        Split::Punctuation
    } else {
        Split::Unclear
    }
}

/// Rejoins a sentence that was typed without quotes, and so was cut at its commas.
fn mend(cells: &mut Vec<String>, header: &[String], delimiter: char) {
    // Where every delimiter has a space after it, only the header says where the text starts.
    let text = match header {
        [_, second, ..] if second.starts_with(' ') => header
            .iter()
            .position(|cell| known::names_text(known::meaning(cell))),
        _ => None,
    };
    let joins = if header.is_empty() {
        Split::Punctuation
    } else {
        Split::Unclear
    };
    let mut at = text.unwrap_or(0) + 1;
    while at < cells.len() && cells.len() > header.len().max(2) {
        if split_between(&cells[at - 1], &cells[at]) <= joins {
            let tail = cells.remove(at);
            cells[at - 1] += &format!("{delimiter}{tail}");
        } else {
            at += 1;
        }
    }
}
