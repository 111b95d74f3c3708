//! Finds a sheet's header, its titles and headings, and the rows that it marks as truths.

use std::cmp::Reverse;

use super::grid::{Grid, GridRow, RowRole};
use super::left_out::LeftOutReason;
use super::lines::is_heading;
use super::vocabulary::{self as known, Meaning};
use crate::dares::wording::{has_stop, is_sentence, word_count};

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 20;

pub fn lay_out(rows: Vec<GridRow>) -> Grid {
    let header = find_header(&rows);
    let is_entry = |row: &GridRow| has_stop(row.longest()) || known::is_command(row.longest());
    let first_full = || {
        let first = rows
            .iter()
            .position(|row| row.filled().count() > 1 || is_entry(row));
        first.filter(|&at| rows[at].filled().count() > 1)
    };
    let titles = header.or_else(first_full).unwrap_or(0);
    let headings = header.map_or(Vec::new(), |at| {
        rows[at].cells().map(String::from).collect()
    });
    let mut grid = Grid {
        headings,
        rows,
        has_keys: false,
    };
    for (at, row) in grid.rows.iter_mut().enumerate() {
        if at < titles {
            row.role = RowRole::Heading;
        } else if row.cells().eq(&grid.headings) {
            // Sheets that were pasted together repeat their header.
            row.role = RowRole::LeftOut(LeftOutReason::Header);
        }
    }
    mark_truths_and_headings(&mut grid);
    grid
}

fn mark_truths_and_headings(grid: &mut Grid) {
    let kinds = grid.columns().into_iter().find_map(|column| {
        let kinds = || {
            column
                .values
                .iter()
                .map(|cell| known::kind_in_field("", cell))
        };
        let has = |kind| kinds().any(|found| found == kind);
        (has(Some(Meaning::Dare)) && !has(None)).then_some(column.at)
    });
    let mut kind = None;
    for row in grid
        .rows
        .iter_mut()
        .filter(|row| row.role == RowRole::Record)
    {
        // Merged cells are saved with their text in the first row alone, so a kind holds until the next.
        kind = kinds
            .and_then(|at| known::kind_in_field("", row.cell(at)?))
            .or(kind);
        let heading = |at: usize| grid.headings.get(at).map_or("", String::as_str);
        let marks_truth = |(at, cell): (usize, &str)| {
            known::kind_in_field(heading(at), cell) == Some(Meaning::Truth)
        };
        if row.filled().count() == 1
            && kinds.and_then(|at| row.cell(at)).is_none()
            && is_heading(row.longest())
        {
            row.role = RowRole::Heading;
        } else if kind == Some(Meaning::Truth) || row.cells().enumerate().any(marks_truth) {
            row.role = RowRole::LeftOut(LeftOutReason::Truth);
        }
    }
}

/// The fullest row near the top that reads as a header: one that names a column of text, or the
/// first full one. Above it may stand titles, and notes such as `Made by,Sam`.
pub fn find_header(rows: &[GridRow]) -> Option<usize> {
    let rows = &rows[..rows.len().min(2 * MAX_TITLE_ROWS)];
    let filled = |at: usize| rows[at].filled().count();
    let mut widths = Vec::from_iter((0..rows.len()).map(filled));
    widths.sort_unstable();
    let first_full = (0..rows.len()).find(|&at| filled(at) >= widths[widths.len() / 2].max(2));
    let names_text = |at: usize| {
        rows[at]
            .filled()
            .any(|cell| known::names_text(known::exactly(cell)))
    };
    // Below another row, `Dares` alone heads a section and not a column.
    (0..rows.len().min(MAX_TITLE_ROWS))
        .filter(|&at| Some(at) == first_full || names_text(at) && (at == 0 || filled(at) > 1))
        .filter(|&at| is_header(&rows[at], &rows[at + 1..]))
        .min_by_key(|&at| (Reverse(filled(at)), !names_text(at)))
}

/// Whether `row` names the columns of the rows below it, and is not itself one of their kind.
fn is_header(row: &GridRow, below: &[GridRow]) -> bool {
    let below = below.iter().filter(|other| !other.cells().eq(row.cells()));
    let pairs = below.flat_map(|other| row.cells().zip(other.cells()));
    let pairs = || {
        pairs
            .clone()
            .filter(|(name, value)| !name.is_empty() && !value.is_empty())
    };
    let is_number =
        |text: &str| text.contains(char::is_numeric) && !text.contains(char::is_alphabetic);
    let is_alike = |(name, value): (&str, &str)| {
        name == value
            || is_number(name) && is_number(value)
            || known::kind(name).and(known::kind(value)).is_some()
    };
    let is_dare = |name: &str| name.ends_with(['.', '!']) && word_count(name) > 1;
    let is_known = |name| {
        known::exactly(name).is_some()
            || word_count(name) <= 2 && known::names_text(known::meaning(name))
    };
    let are_labels = !row.filled().any(is_sentence);
    let stands_out = |(name, value): (&str, &str)| {
        !name.contains(char::is_numeric) && is_number(value)
            || are_labels && (has_stop(value) || word_count(value) > 3)
    };
    // A form's answers are headed by its questions, which can look like dares themselves.
    let is_stamp =
        |(name, value)| known::exactly(name) == Some(Meaning::Detail) && is_number(value);
    pairs().any(is_stamp)
        || !pairs().any(is_alike)
            && !row.filled().any(is_dare)
            && (row.filled().any(is_known) || pairs().any(stands_out))
}
