//! Finds a sheet's header, which may be missing, in an unknown language, or below titles.

use std::cmp::Reverse;

use crate::dares::read::cells::{self, SheetRow, is_number};
use crate::dares::read::columns::Profile;
use crate::dares::read::labels;
use crate::dares::read::vocabulary::{self, Meaning};
use crate::dares::wording;

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 20;

/// The fullest row near the top that names a column of text, or else the first full row if that
/// reads as a header. Above it may stand titles, and notes such as `Made by,Sam`.
pub fn find(rows: &[SheetRow]) -> Option<usize> {
    let filled = |at: usize| rows[at].filled().count();
    let names_text = |cell: &str| {
        vocabulary::exactly(cell).is_some_and(|meaning| meaning <= Meaning::Description)
    };
    let top = || (0..rows.len().min(MAX_TITLE_ROWS)).filter(|&at| rows[at].cells.len() > 1);
    let named = top().filter(|&at| rows[at].filled().any(names_text));
    let usual = cells::usual_width((0..rows.len()).map(filled));
    let first_full = usual.and_then(|usual| top().find(|&at| filled(at) >= usual));
    // Where `Truths` or `Easy` stands alone in a row, so does `Dares`, and it heads no column.
    let mut lone_cells = rows.iter().filter_map(SheetRow::lone_cell);
    let has_sections = lone_cells.any(|cell| labels::heads_truths(cell) || labels::is_level(cell));
    named
        .chain(first_full)
        .filter(|&at| !has_sections || filled(at) > 1)
        .filter(|&at| is_header(&rows[at], &rows[at + 1..]))
        .min_by_key(|&at| Reverse(filled(at)))
}

/// Whether `row` names the columns of the rows below it, and is not itself one of their kind.
fn is_header(row: &SheetRow, below: &[SheetRow]) -> bool {
    let entries = || {
        below
            .iter()
            .filter(|other| !other.filled().eq(row.filled()))
    };
    let headed = (0..row.cells.len()).filter(|&at| !row.text(at).is_empty());
    let columns: Vec<Profile> = headed
        .map(|at| Profile::of_column(row.text(at), entries(), at))
        .collect();
    let all_labels = !row.filled().any(wording::is_sentence);
    let stands_out = |column: &Profile| {
        is_known(column.heading) || heads_numbers(column) || all_labels && heads_sentences(column)
    };
    // A form's answers are headed by its questions, which can look like dares themselves.
    let is_stamp = |column: &Profile| {
        vocabulary::exactly(column.heading) == Some(Meaning::Detail) && heads_numbers(column)
    };
    columns.iter().any(is_stamp)
        || !columns.iter().any(is_like_its_values) && columns.iter().any(stands_out)
}

fn is_like_its_values(column: &Profile) -> bool {
    let is_kind = |text: &str| vocabulary::kind(text).is_some();
    let heading = column.heading;
    column.values.contains(&heading)
        || is_number(heading) && column.mostly(is_number)
        || is_kind(heading) && column.mostly(is_kind)
        || heading.ends_with(['.', '!']) && wording::word_count(heading) > 1
}

fn is_label(heading: &str) -> bool {
    wording::word_count(heading) <= 2 && !wording::has_stop(heading)
}

fn is_known(heading: &str) -> bool {
    vocabulary::exactly(heading).is_some() || is_label(heading) && vocabulary::names_text(heading)
}

fn heads_numbers(column: &Profile) -> bool {
    !column
        .heading
        .contains(|digit: char| digit.is_ascii_digit())
        && column.mostly(is_number)
}

fn heads_sentences(column: &Profile) -> bool {
    is_label(column.heading)
        && column.mostly(|value| wording::has_stop(value) || wording::word_count(value) > 3)
}
