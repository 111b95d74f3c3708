//! Text that is a table, and reading its dares.

use super::header;
use crate::dares::read::cells::{self, SheetRow};
use crate::dares::read::collector::{Collector, LeftOutReason};
use crate::dares::read::columns::{self, Profile, SAMPLE};
use crate::dares::read::error::DareFileError;
use crate::dares::read::labels;
use crate::dares::read::sections::{Sections, UNRANKED};
use crate::dares::read::vocabulary::{self, Meaning, TruthOrDare};
use crate::dares::wording;

/// Text that has been found to be a table.
pub struct DareSheet<'a> {
    pub text: &'a str,
    pub delimiter: char,
    pub header: Option<SheetRow<'a>>,
    /// The line of the header or the first entry; whatever is above it is a title.
    pub first_line: usize,
    pub width: usize,
    /// The first entries.
    pub sample: Vec<SheetRow<'a>>,
}

impl<'a> DareSheet<'a> {
    /// What the table would be, if `text` were one and `delimiter` its delimiter.
    pub fn lay_out(text: &'a str, delimiter: char) -> Option<Self> {
        let rows = cells::rows(text, delimiter).filter(|row| !row.is_comment());
        let mut rows: Vec<SheetRow> = rows.take(SAMPLE).collect();
        let header_at = header::find(&rows);
        let mut sample = rows.split_off(header_at.or_else(|| rows.iter().position(is_entry))?);
        let first_line = sample[0].line;
        let first_width = sample[0].cells.len();
        let header = header_at.map(|_| sample.remove(0));

        let widths = sample
            .iter()
            .map(|row| row.cells.len() - row.spaced_breaks(delimiter));
        let width = cells::usual_width(widths)
            .filter(|_| header.is_none())
            .unwrap_or(first_width);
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

    /// Rejoins a sentence that was typed without quotes, and so was cut at its commas.
    fn mend(&self, row: &mut SheetRow) {
        if row.cells.len() <= self.width {
            return;
        }
        // Where every delimiter has a space after it, only the header says where the text starts.
        let spaced = self
            .header
            .as_ref()
            .filter(|header| header.spaced_breaks(self.delimiter) > 0);
        let text_column = spaced
            .and_then(|_| (0..self.width).find(|&at| vocabulary::names_text(self.heading(at))));
        let mut at = text_column.unwrap_or(0) + 1;
        while at < row.cells.len() && row.cells.len() > self.width {
            if row.cells[at].continues(&row.cells[at - 1], self.delimiter) {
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

    pub fn read(&self, wanted: Option<&str>, found: &mut Collector) -> Result<(), DareFileError> {
        let width = self
            .sample
            .iter()
            .map(|row| row.cells.len())
            .fold(self.width, usize::max);
        let profiles: Vec<Profile> = (0..width)
            .map(|at| Profile::of_column(self.heading(at), &self.sample, at))
            .collect();
        let Some(column) = columns::choose(&profiles, wanted, found)? else {
            return Ok(());
        };
        let holds_truths = |profile: &Profile| {
            vocabulary::meaning(profile.heading) == Some(Meaning::Truth)
                && profile.mostly(wording::is_sentence)
        };
        let truths = profiles
            .iter()
            .position(holds_truths)
            .filter(|&at| at != column);

        let kinds = profiles.iter().position(holds_kinds);

        let mut sections = Sections::default();
        // Merged cells are saved with their text in the first row alone.
        let mut kind = None;
        for mut row in cells::rows(self.text, self.delimiter) {
            self.mend(&mut row);
            let text = row.text(column);
            kind = kinds.and_then(|at| kind_in(row.text(at))).or(kind);
            if let Some(reason) = self.why_no_entry(&row, column) {
                let label = row.lone_cell().unwrap_or(row.source);
                if reason != LeftOutReason::Header {
                    sections.enter(label, UNRANKED);
                }
                found.skip(reason, label);
            } else if row.leaves_quote_open(column) {
                return Err(DareFileError::OpenQuote { line: row.line });
            } else if self.is_truth(&row, column, sections.entry_is_truth())
                || kind == Some(TruthOrDare::Truth)
            {
                found.skip(LeftOutReason::Truth, text);
            } else {
                match truths
                    .map(|at| row.text(at))
                    .filter(|truth| !truth.is_empty())
                {
                    Some(truth) => found.skip(LeftOutReason::Truth, truth),
                    None if text.is_empty() => found.skip(LeftOutReason::NoText, row.source),
                    None => {}
                }
                found.offer(text, Some(row.line))?;
            }
        }
        Ok(())
    }

    fn why_no_entry(&self, row: &SheetRow, column: usize) -> Option<LeftOutReason> {
        let is_heading = |cell: &str| {
            vocabulary::kind(cell).is_some()
                || labels::is_level(cell)
                || !wording::has_stop(cell) && labels::announces_list(cell)
                || row.text(column).is_empty()
                    && !wording::has_stop(cell)
                    && !cells::is_number(cell)
        };
        // Sheets that were pasted together repeat their header.
        let is_header = |header: &SheetRow| header.filled().eq(row.filled());
        if row.is_comment() {
            Some(LeftOutReason::Comment)
        } else if row.line >= self.first_line && self.header.as_ref().is_some_and(is_header) {
            Some(LeftOutReason::Header)
        } else if row.line < self.first_line || row.lone_cell().is_some_and(is_heading) {
            Some(LeftOutReason::Title)
        } else {
            None
        }
    }

    /// What a row says of itself counts for more than the heading it stands under.
    fn is_truth(&self, row: &SheetRow, column: usize, among_truths: bool) -> bool {
        let mut others = (0..row.cells.len()).filter(|&at| at != column);
        if among_truths {
            !others.any(|at| labels::category(row.text(at)) == Some(TruthOrDare::Dare))
        } else {
            others.any(|at| labels::marks_truth(self.heading(at), row.text(at)))
        }
    }
}

fn kind_in(cell: &str) -> Option<TruthOrDare> {
    match cell {
        "T" | "t" => Some(TruthOrDare::Truth),
        "D" | "d" => Some(TruthOrDare::Dare),
        _ => labels::category(cell),
    }
}

/// Whether the column says which rows are truths and which are dares, and nothing else.
fn holds_kinds(column: &Profile) -> bool {
    let kinds = || column.values.iter().map(|cell| kind_in(cell));
    let has = |kind| kinds().any(|found| found == kind);
    has(Some(TruthOrDare::Truth)) && has(Some(TruthOrDare::Dare)) && !has(None)
}

/// In a sheet with no header, whether a row is more than a title.
fn is_entry(row: &SheetRow) -> bool {
    row.cells.len() > 1 && row.lone_cell().is_none_or(wording::has_stop)
}
