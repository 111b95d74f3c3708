//! The part of a preview that lists every section and row, each with a checkbox.

use maud::{Markup, html};

use super::draft::Draft;
use crate::games::odds::dares::{Reading, Reason, Row, counted};
use crate::html::widgets::choice;
use crate::words::{Text, grouped, t};

const PAGE_SIZE: usize = 200;
/// How many rows are shown of a section that is left out.
const ROWS_SHOWN_WHEN_FOLDED: usize = 3;

/// Which rows the user asked to see.
#[derive(Clone, Copy, Default)]
pub struct View {
    pub only_left_out: bool,
    /// Counted from 0.
    pub page: usize,
}

/// The rows of a view, on all its pages. A row stays in view when it is checked or unchecked.
fn in_view<'a>(reading: &'a Reading, draft: &Draft, view: View) -> Vec<&'a Row> {
    let was_checked = |row: &Row| draft.checks.rows.contains_key(&row.number);
    let mut rows = Vec::new();
    for part in reading
        .rows
        .chunk_by(|row, next| row.section == next.section)
    {
        let section = &reading.sections[part[0].section];
        let is_folded = section.left_out.is_some() && part.len() > 2 * ROWS_SHOWN_WHEN_FOLDED;
        for (at, row) in part.iter().enumerate() {
            // A Markdown heading is already there as the name of its section.
            let is_name = at == 0 && row.text.starts_with('#') && row.usual == Some(Reason::Title);
            let is_shown = if view.only_left_out {
                row.left_out.is_some() || section.usual.is_some()
            } else {
                !(is_name && section.size > 0 && !section.name.is_empty()
                    || is_folded && at > ROWS_SHOWN_WHEN_FOLDED)
            };
            rows.extend((is_shown || was_checked(row)).then_some(row));
        }
    }
    rows
}

/// Renders the checklist, and records in `draft` which checkboxes it showed.
pub fn checklist(reading: &Reading, draft: &mut Draft, view: View) -> Markup {
    let rows = in_view(reading, draft, view);
    let pages = rows.len().div_ceil(PAGE_SIZE).max(1);
    let page = view.page.min(pages - 1);
    let on_page = rows.chunks(PAGE_SIZE).nth(page).unwrap_or_default();
    let has_sections = reading
        .sections
        .iter()
        .filter(|section| section.size > 0)
        .nth(1)
        .is_some();
    let left_out = reading.rows.len() - reading.kept().count();
    let views = [
        ("all", t!(dares_view_all)),
        (
            "left-out",
            t!(dares_view_left_out, count = grouped(left_out as u64)),
        ),
    ];
    let mut parts = Vec::new();
    for part in on_page.chunk_by(|row, next| row.section == next.section) {
        let index = part[0].section;
        let section = &reading.sections[index];
        let has_box = section.size > 0
            && (has_sections || section.usual.is_some() || !section.name.is_empty());
        if has_box {
            draft
                .shown_checks
                .sections
                .insert(index, section.left_out.is_none());
        }
        let open = part.iter().filter(|row| !row.is_too_long);
        draft
            .shown_checks
            .rows
            .extend(open.map(|row| (row.number, row.left_out.is_none())));
        let last = part[part.len() - 1].number;
        let below = &reading.rows[reading.rows.partition_point(|row| row.number <= last)..];
        let is_folded = |row: &&Row| {
            row.section == index
                && rows
                    .binary_search_by_key(&row.number, |row| row.number)
                    .is_err()
        };
        let folded = below
            .iter()
            .take_while(|_| !view.only_left_out)
            .take_while(is_folded)
            .count();
        parts.push(html! {
            div.part id={ "part-" (index) } {
                @if has_box { (section_box(reading, index)) }
                ul { @for row in part { (row_box(row)) } }
                @if folded > 0 { p.soft { (t!(dares_more, count = grouped(folded as u64))) } }
            }
        });
    }
    html! {
        section.paper.stack.dare-rows #checklist aria-labelledby="checklist-title" {
            h2 #checklist-title tabindex="-1" { (t!(dares_checklist)) }
            p.soft { (t!(dares_checklist_note)) }
            @if left_out > 0 || view.only_left_out {
                div #view { (choice(t!(dares_view), "view", if view.only_left_out { "left-out" } else { "all" }, views)) }
            }
            div #parts { @for part in parts { (part) } }
            input type="hidden" name="page" value=(page);
            @if pages > 1 { (pager(page, pages)) }
        }
    }
}

fn section_box(reading: &Reading, index: usize) -> Markup {
    let section = &reading.sections[index];
    let name = if section.name.is_empty() {
        t!(dares_no_heading)
    } else {
        Text::verbatim(&section.name)
    };
    html! {
        label.section {
            input type="checkbox" name="section" value=(index) checked[section.left_out.is_none()];
            strong { (name.markup()) }
            " "
            small { (section.usual.map_or_else(|| counted(section.size), |reason| reason.counted(section.size))) }
        }
    }
}

fn row_box(row: &Row) -> Markup {
    let [before, after] = &row.cut;
    html! {
        li.out[row.left_out.is_some()] id={ "row-" (row.number) } { label {
            input type="checkbox" name="row" value=(row.number) checked[row.left_out.is_none()] disabled[row.is_too_long];
            span dir="auto" translate="no" {
                @if !before.is_empty() { del { (before.trim_end()) } (before[before.trim_end().len()..]) }
                span { (row.text) }
                @if !after.is_empty() { del { (after) } }
            }
            @if let Some(reason) = row.left_out { " " small { (reason.label()) } }
        } }
    }
}

fn pager(page: usize, pages: usize) -> Markup {
    let turn = |to: usize, label: Text| {
        html! {
            button.button id={ "to-page-" (to) } name="turn" value=(to) formaction="/dares/preview" formnovalidate { (label) }
        }
    };
    html! {
        div.actions.pager {
            p { (t!(dares_checklist_page, page = page + 1, pages)) }
            @if page > 0 { (turn(page - 1, t!(dares_earlier))) }
            @if page + 1 < pages { (turn(page + 1, t!(dares_later))) }
        }
    }
}
