//! Decides which column or key holds the dares, and picks one text from each row.

use super::choices::{ALL_LISTS, Ambiguity, Column, ResolvedChoices};
use super::error::DareFileError;
use super::limits::Budget;
use super::reading::Reason;
use super::table::{Entry, Role, Sample};
use super::vocabulary::{self as known, Meaning};
use crate::games::odds::dares::wording::is_sentence;
use crate::typed::excerpt;

/// Finds a column by its heading, or by its number, counting from 1.
fn find(columns: &[Sample], wanted: &str) -> Option<usize> {
    let is_called =
        |column: &Sample| excerpt(column.heading).to_lowercase() == wanted.to_lowercase();
    let numbered = || wanted.parse::<usize>().ok()?.checked_sub(1);
    let at = columns.iter().position(is_called).or_else(numbered)?;
    columns.get(at)?.values.first().map(|_| at)
}

fn describe(columns: &[Sample], at: usize) -> Column {
    // A missing or duplicate heading cannot identify the column, so use its number.
    let heading = excerpt(columns[at].heading);
    let is_usable = !heading.is_empty() && find(columns, &heading) == Some(at);
    let name = if is_usable {
        heading
    } else {
        (at + 1).to_string()
    };
    let example = excerpt(columns[at].values.first().unwrap_or(&""));
    Column { name, example }
}

/// The signs that a column holds the dares, the strongest first. `None` if it cannot.
fn signs(column: &Sample) -> Option<[bool; 5]> {
    let meaning = known::meaning(column.heading);
    let is_prose = column.mostly(is_sentence);
    let is_detail = meaning == Some(Meaning::Detail);
    let is_named = meaning == Some(Meaning::Dare) && is_prose;
    let may_hold = meaning != Some(Meaning::Truth) && (is_prose || !is_detail);
    let has_sentence = column.values.iter().any(|value| is_sentence(value));
    may_hold.then_some([
        is_named,
        known::names_text(meaning),
        is_prose,
        !is_detail,
        has_sentence,
    ])
}

/// Replaces each row of cells with the text of the chosen column. If `wanted` matches no column,
/// the result has no `column`.
pub fn pick(rows: &mut [Entry], headings: &[&str], wanted: Option<&str>) -> ResolvedChoices {
    let columns = Sample::of_columns(headings, rows);
    let has_text = |&at: &usize| columns[at].mostly(|value| !known::is_detail(value));
    let filled = (0..columns.len()).filter(|&at| !columns[at].values.is_empty());
    let (candidates, details): (Vec<_>, Vec<_>) = filled.partition(has_text);
    let signed = |&at: &usize| Some((signs(&columns[at])?, at));
    let mut lists = Vec::from_iter(candidates.iter().filter_map(signed));
    let best = lists.iter().map(|list| list.0).max();
    // Keep the likeliest columns, and any other column of sentences whose heading does not mean
    // notes.
    lists.retain(|&(signs, _)| Some(signs) == best || matches!(signs, [_, _, true, true, _]));
    let named = wanted.and_then(|wanted| find(&columns, &excerpt(wanted)));
    let takes_all = named.is_none() && wanted == Some(ALL_LISTS);
    let chosen = if wanted.is_none() || takes_all {
        let taken = lists.iter().filter(|it| takes_all || Some(it.0) == best);
        taken.map(|list| list.1).collect()
    } else {
        Vec::from_iter(named)
    };
    let described =
        |which: &[usize]| Vec::from_iter(which.iter().map(|&at| describe(&columns, at)));
    // A list merged from several sources may use different keys for the dare, but only one in each
    // row.
    let holds_two = |row: &Entry| chosen.iter().filter_map(|&at| cell(row, at)).count() > 1;
    let is_ambiguous = !takes_all && rows.iter().any(holds_two);
    let name = |&at: &usize| describe(&columns, at).name;
    let all = takes_all.then(|| ALL_LISTS.to_owned());
    let resolved = ResolvedChoices {
        column: all.or(chosen.first().map(name)),
        columns: described(&candidates),
        lists: lists.len(),
        unread_lists: wanted.map_or_else(|| lists.len() - chosen.len(), |_| 0),
        details: described(&details),
        ambiguity: is_ambiguous.then(|| Ambiguity::Column(described(&chosen))),
        ..ResolvedChoices::default()
    };
    let taken = if is_ambiguous { &chosen[..1] } else { &chosen };
    pick_from(rows, headings, taken);
    resolved
}

/// Splits a row that has several texts, which happens with [`ALL_LISTS`], into one entry for each.
pub fn one_text_each(rows: Vec<Entry>, budget: &Budget) -> Result<Vec<Entry>, DareFileError> {
    let count = rows.iter().map(|row| row.cells().count()).sum();
    budget.spend(count - rows.len())?;
    if count == rows.len() {
        return Ok(rows);
    }
    let mut entries = Vec::with_capacity(count);
    for row in rows {
        entries.extend(row.cells().map(|it| Entry::new(row.line, it, row.role)));
    }
    Ok(entries)
}

fn cell(row: &Entry, at: usize) -> Option<&str> {
    row.cells().nth(at).filter(|cell| !cell.is_empty())
}

/// Takes the texts of the `chosen` columns.
fn pick_from(rows: &mut [Entry], headings: &[&str], chosen: &[usize]) {
    let heading = |at: usize| *headings.get(at).unwrap_or(&"");
    // A spreadsheet saves a merged cell's text only in its first row, so `Truth` also applies to
    // the empty cells below it.
    let mut merged = None;
    for row in rows.iter_mut().filter(|row| row.role == Role::Cells) {
        let found = chosen.iter().find_map(|&at| Some((at, cell(row, at)?)));
        let marked = row
            .cells()
            .enumerate()
            .find(|&(at, text)| found != Some((at, text)) && known::marks_truth(heading(at), text));
        let is_merged = row.line > 0 && merged.is_some_and(|at| cell(row, at).is_none());
        if !is_merged {
            merged = marked
                .filter(|(_, text)| known::kind(text).is_some())
                .map(|(at, _)| at);
        }
        let longest = || row.cells().enumerate().max_by_key(|(_, text)| text.len());
        let (at, text) = found.or_else(longest).unwrap_or_default();
        let role = match found {
            _ if marked.is_some() || is_merged => Role::LeftOut(Reason::Truth),
            Some(_) => Role::Certain,
            None if known::meaning(heading(at)) == Some(Meaning::Truth) => {
                Role::LeftOut(Reason::Truth)
            }
            None => Role::LeftOut(Reason::NoText),
        };
        let texts = chosen.iter().filter_map(|&at| cell(row, at));
        let texts = Vec::from_iter(texts.chain(found.is_none().then_some(text)));
        *row = Entry::of_cells(row.line, &texts);
        row.role = role;
    }
}
