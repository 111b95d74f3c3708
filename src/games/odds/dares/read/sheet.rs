//! Finds the header and the headings of a sheet, from a CSV file or a workbook.

use super::choices::{Choices, Header, ResolvedChoices};
use super::reading::Reason;
use super::table::{Entry, Role, SAMPLE, Sample};
use super::vocabulary::{self as known, is_number};
use super::{columns, lines};
use crate::games::odds::dares::wording::is_sentence;
use crate::typed::excerpt;

/// How many rows are searched for a header.
const TOP_ROWS: usize = 20;

/// Finds the first row that names a column of text, or else the first full row, if it looks like a
/// header. Titles, and notes such as `Made by,Sam`, may come before it.
pub fn find_header(rows: &[Entry]) -> Option<usize> {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let filled = |at: usize| rows[at].filled().count();
    let width = filled(rows.len().checked_sub(1)?).max(filled(rows.len() / 2));
    let top = || 0..rows.len().min(TOP_ROWS);
    let names_text = |cell: &str| known::names_text(known::exactly(cell));
    let is_named = |&at: &usize| rows[at].filled().any(names_text);
    let named = top().filter(is_named).filter(|&at| filled(at) > 1);
    let first_full = top().find(|&at| filled(at) >= width.max(2));
    let mut candidates = named.chain(first_full).chain(Some(0).filter(is_named));
    candidates.find(|&at| is_header(&rows[at], &rows[at + 1..]))
}

/// Whether some cell of `row` stands out from its column, and none is like the values below it.
fn is_header(row: &Entry, below: &[Entry]) -> bool {
    let mut columns = Sample::of_columns(&Vec::from_iter(row.cells()), below);
    columns.retain(|column| !column.heading.is_empty());
    let all_labels = !row.filled().any(is_sentence);
    let stands_out = |column: &Sample| {
        known::exactly(column.heading).is_some()
            || !column.heading.contains(char::is_numeric) && column.mostly(is_number)
            || all_labels && column.mostly(is_sentence)
    };
    let is_value = |column: &Sample| {
        let is_like = |test: fn(&str) -> bool| test(column.heading) && column.mostly(test);
        is_like(is_number)
            || is_like(known::is_level) && known::exactly(column.heading).is_none()
            || is_like(|text| known::kind(text).is_some())
            || is_sentence(column.heading) && column.heading.ends_with('.')
    };
    columns.iter().any(stands_out) && !columns.iter().any(is_value)
}

/// Reduces each row of a sheet to one text, and sets its role.
pub fn pick(rows: &mut [Entry], choices: &Choices) -> ResolvedChoices {
    let top = rows.iter().take(TOP_ROWS);
    let top_rows = top.map(|row| (row.line, excerpt(&row.joined()))).collect();
    let at = match choices.header {
        Some(Header::None) => None,
        Some(Header::Row(line)) => rows.iter().position(|row| row.line == line),
        None => find_header(rows),
    };
    let header = at.map(|at| Entry::new(rows[at].line, &*rows[at].text, Role::Cells));
    // If a column gives each row's kind, `Truth` alone is a row with no text rather than a heading.
    let is_kind = |text: &str| known::kind(text).is_some();
    let mut below = rows.iter().skip(at.map_or(0, |at| at + 1)).take(SAMPLE);
    let has_kinds = below.any(|row| row.filled().count() > 1 && row.filled().any(is_kind));
    for (index, row) in rows.iter_mut().enumerate() {
        let is_lone = row.filled().count() == 1;
        let role = match is_lone.then(|| lines::role(&row.joined())).flatten() {
            // Sheets that were pasted together repeat their header.
            _ if header.as_ref().is_some_and(|it| it.text == row.text) => {
                Role::LeftOut(Reason::Header)
            }
            _ if Some(index) < at && is_lone => Role::Heading,
            _ if Some(index) < at => Role::LeftOut(Reason::Title),
            Some(role) if !(role.is_dare() || has_kinds && is_kind(&row.text)) => role,
            _ => continue,
        };
        *row = Entry::new(row.line, row.joined(), role);
    }
    let headings = Vec::from_iter(header.iter().flat_map(Entry::cells));
    let resolved = columns::pick(rows, &headings, choices.column.as_deref());
    let header = Some(header.map_or(Header::None, |row| Header::Row(row.line)));
    ResolvedChoices {
        header,
        top_rows,
        ..resolved
    }
}

/// Runs [`pick`] on each sheet of a workbook. In `entries`, each sheet follows its name. Returns
/// the settings of the fullest sheet that is not named for truths or notes, unless another such
/// sheet needs the user to choose a column.
pub fn pick_all(entries: &mut [Entry], choices: &Choices) -> Option<ResolvedChoices> {
    let sheets = entries.chunk_by_mut(|_, next| next.role == Role::Cells);
    let picked = sheets.filter_map(|sheet| {
        let (name, rows) = sheet.split_first_mut()?;
        let resolved = pick(rows, choices);
        let sentences = rows
            .iter()
            .filter(|row| row.role.is_dare() && is_sentence(&row.text))
            .count();
        let is_read = sentences > 0 && known::topic(&name.text) <= Some(known::Meaning::Dare);
        Some(((is_read, resolved.ambiguity.is_some(), sentences), resolved))
    });
    picked
        .max_by_key(|(rank, _)| *rank)
        .map(|(_, resolved)| resolved)
}
