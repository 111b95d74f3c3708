//! Decides which column of a grid holds the dares, and picks one from each row.

use std::collections::HashSet;

use super::collector::Collector;
use super::error::{ColumnChoice, DareFileError};
use super::grid::{Grid, GridColumn, RowRole};
use super::left_out::LeftOutReason;
use super::vocabulary::{self as known, Meaning};
use crate::dares::wording::{excerpt, has_stop, is_sentence};

pub fn pick(grid: &Grid, wanted: Option<&str>, found: &mut Collector) -> Result<(), DareFileError> {
    let all = grid.columns();
    let texts = Vec::from_iter(all.iter().filter(|column| holds_text(column)));
    let chosen = match wanted.map(|wanted| (wanted, find(&all, wanted))) {
        None => choose(grid, &texts)?,
        Some((_, Some(column))) => vec![column],
        Some(_) if texts.is_empty() => return Err(DareFileError::NoColumns),
        Some((wanted, None)) => {
            return Err(DareFileError::NoSuchColumn(excerpt(wanted), choices(grid)));
        }
    };
    if let Some(column) = chosen.first() {
        found.list.column = Some(describe(grid, column).name);
        found.list.columns = choices(grid);
    }
    let truths = texts.iter().find(|column| {
        known::meaning(column.heading) == Some(Meaning::Truth)
            && chosen.iter().all(|dares| dares.at != column.at)
    });
    for row in &grid.rows {
        let dare = chosen.iter().find_map(|column| row.cell(column.at));
        match row.role {
            RowRole::Bare => found.offer(row.longest(), row.line)?,
            RowRole::Heading => found.heading(row.longest()),
            RowRole::LeftOut(reason @ LeftOutReason::Header) => {
                found.skip(reason, &Vec::from_iter(row.filled()).join(", "))
            }
            RowRole::LeftOut(reason) => found.skip(reason, row.longest()),
            RowRole::Record => {
                match truths.and_then(|column| row.cell(column.at)) {
                    Some(truth) => found.skip(LeftOutReason::Truth, truth),
                    None if dare.is_none() => found.skip(LeftOutReason::NoText, row.longest()),
                    None => {}
                }
                dare.map_or(Ok(()), |dare| found.offer(dare, row.line))?;
            }
        }
    }
    Ok(())
}

/// Every column that holds text.
pub fn choices(grid: &Grid) -> Vec<ColumnChoice> {
    let texts = grid.columns().into_iter().filter(holds_text);
    texts.map(|column| describe(grid, &column)).collect()
}

fn holds_text(column: &GridColumn) -> bool {
    column.mostly(|value| !known::is_detail(value))
}

/// By heading, or by number.
fn find<'a>(all: &'a [GridColumn<'a>], wanted: &str) -> Option<&'a GridColumn<'a>> {
    let wanted = excerpt(wanted).to_lowercase();
    let named = all
        .iter()
        .find(|column| excerpt(column.heading).to_lowercase() == wanted);
    let numbered = || all.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
    named
        .or_else(numbered)
        .filter(|column| !column.values.is_empty())
}

/// A heading that is missing or used twice cannot be asked for, so the number stands in.
fn describe(grid: &Grid, column: &GridColumn) -> ColumnChoice {
    let is_twin = |other: &&String| other.eq_ignore_ascii_case(column.heading);
    let name = match grid.headings.iter().filter(is_twin).count() {
        1 if !column.heading.is_empty() => excerpt(column.heading),
        _ => (column.at + 1).to_string(),
    };
    let example = excerpt(column.values.first().unwrap_or(&""));
    ColumnChoice { name, example }
}

/// The columns in which to look for each row's dare, the best first.
fn choose<'a>(
    grid: &Grid,
    texts: &[&'a GridColumn<'a>],
) -> Result<Vec<&'a GridColumn<'a>>, DareFileError> {
    let fullest = texts
        .iter()
        .map(|column| column.values.len())
        .max()
        .unwrap_or(0);
    let best = texts
        .iter()
        .filter_map(|column| likelihood(column, fullest))
        .max();
    let mut chosen = texts.to_vec();
    chosen.retain(|column| best.is_some() && likelihood(column, fullest) == best);
    let length = |column: &GridColumn| column.values.concat().len() / column.values.len();
    let longest = chosen.iter().map(|column| length(column)).max();
    chosen.retain(|column| column.mostly(has_stop) || Some(2 * length(column)) > longest);

    // Lists merged from several sources use several keys for one thing, but each entry only one.
    let is_chosen = |at| chosen.iter().any(|column| column.at == at);
    let mut records = grid.rows.iter().filter(|row| row.role == RowRole::Record);
    if chosen.len() > 1
        && records.any(|row| {
            row.cells()
                .enumerate()
                .filter(|&(at, cell)| !cell.is_empty() && is_chosen(at))
                .count()
                > 1
        })
    {
        return Err(DareFileError::Ambiguous(
            chosen.iter().map(|column| describe(grid, column)).collect(),
        ));
    }
    let stands_in = |column: &&&GridColumn| {
        matches!(
            known::meaning(column.heading),
            Some(Meaning::Dare | Meaning::Text)
        )
    };
    chosen.extend(texts.iter().filter(stands_in).filter(|_| grid.has_keys));
    Ok(chosen)
}

/// The signs that a column holds the dares, the weightiest first; or none, if it cannot.
fn likelihood(column: &GridColumn, fullest: usize) -> Option<[bool; 6]> {
    let (meaning, is_prose) = (known::meaning(column.heading), column.mostly(is_sentence));
    let (is_detail, filled) = (meaning >= Some(Meaning::Grade), column.values.len());
    // Where the dares are missing, the truths and the IDs beside them must not stand in.
    (meaning != Some(Meaning::Truth) && (is_prose || !is_detail)).then_some([
        meaning == Some(Meaning::Dare) && is_prose,
        // Notes on a few of the dares are not the dares.
        meaning != Some(Meaning::Description) || 2 * filled > fullest,
        known::names_text(meaning),
        is_prose,
        !is_detail,
        // Categories repeat; dares mostly do not.
        2 * HashSet::<_>::from_iter(&column.values).len() > filled,
    ])
}
