//! Tells a table from a plain list whose sentences have commas in them.

use super::table::DareSheet;
use crate::dares::read::cells::{self, SheetCell, SheetRow, is_number};
use crate::dares::read::{labels, vocabulary};
use crate::dares::wording;

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// Why text is taken for a table, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Header,
    Shape,
    Asked,
}

/// The table in `text`, if it is one. `asked` says that the user has named a column.
pub fn recognise(text: &str, asked: bool) -> Option<DareSheet<'_>> {
    let declared = text.lines().next()?.trim_matches('"').strip_prefix("sep=");
    if let Some(delimiter) = declared.and_then(|rest| rest.chars().next()) {
        return DareSheet::lay_out(text, delimiter);
    }
    DELIMITERS
        .into_iter()
        .filter(|&delimiter| text.contains(delimiter))
        .filter_map(|delimiter| DareSheet::lay_out(text, delimiter))
        .filter_map(|sheet| Some((sheet.evidence(asked)?, sheet)))
        .min_by_key(|(evidence, _)| *evidence)
        .map(|(_, sheet)| sheet)
}

impl DareSheet<'_> {
    fn evidence(&self, asked: bool) -> Option<Evidence> {
        let is_cut = self.mostly(|row| row.cells.len() > 1);
        let is_tabular = self.mostly(|row| !self.could_be_one_text(row));
        if self.has_known_header() && (is_cut || self.sample.is_empty()) {
            Some(Evidence::Header)
        } else if is_tabular
            && (self.header.is_some() || self.shows_a_pattern() && self.is_cut_throughout())
        {
            Some(Evidence::Shape)
        } else {
            (is_cut && asked).then_some(Evidence::Asked)
        }
    }

    fn mostly(&self, test: impl Fn(&SheetRow) -> bool) -> bool {
        2 * self.sample.iter().filter(|row| test(row)).count() > self.sample.len()
    }

    /// `id, dare` could be a sentence, so it counts only over rows of its own width.
    fn has_known_header(&self) -> bool {
        self.header.as_ref().is_some_and(|header| {
            let is_row = header.lone_cell().is_none() || self.delimiter == '|';
            let fits = is_row && self.mostly(|row| row.cells.len() == self.width);
            header
                .filled()
                .any(|cell| vocabulary::exactly(cell).is_some())
                && (fits || !self.could_be_one_text(header))
        })
    }

    /// One line alone shows little, unless a cell of it is plainly complete.
    fn shows_a_pattern(&self) -> bool {
        let is_complete = |cell: &SheetCell| {
            cell.quoted || is_number(&cell.text) || wording::has_stop(&cell.text)
        };
        self.sample.len() > 1
            || self.delimiter == '\t'
            || self.mostly(|row| is_complete(&row.cells[0]) || is_number(row.text(1)))
    }

    /// With no header to vouch for a table, one uncut sentence shows that it is a plain list. So
    /// does one line without a number, among lines that merely end in one.
    fn is_cut_throughout(&self) -> bool {
        let ends_in_number =
            |row: &SheetRow| row.cells.len() > 1 && is_number(row.text(row.cells.len() - 1));
        let mut rows = cells::rows(self.text, self.delimiter).filter(|row| !row.is_comment());
        if self.delimiter == ',' && self.width == 2 && self.mostly(ends_in_number) {
            return rows.all(|row| {
                ends_in_number(&row) || row.cells.len() == 2 && row.cells[1].is_blank()
            });
        }
        let is_sentence = |row: SheetRow| {
            wording::has_stop(row.source)
                || row.line > self.first_line && wording::is_sentence(row.source)
        };
        !rows.filter(|row| row.cells.len() == 1).any(is_sentence)
    }

    /// Whether the row makes as much sense as a line of a list, typed or pasted from code.
    fn could_be_one_text(&self, row: &SheetRow) -> bool {
        if matches!(self.delimiter, '\t' | '|') {
            let mut filled = row.filled();
            let has_bullet = filled
                .next()
                .is_some_and(|first| wording::after_marker(&format!("{first} A")) == Some("A"));
            return filled.count() <= usize::from(has_bullet);
        }
        let is_code = row.source.contains("\", \"") && row.filled().all(wording::is_sentence);
        let is_whole = row.source.starts_with(char::is_uppercase) && wording::has_stop(row.source);
        let used = row.cells.iter().rposition(|cell| !cell.is_blank());
        let mut breaks = row.cells[..used.map_or(0, |last| last + 1)].windows(2);
        is_code || breaks.all(|pair| is_punctuation(&pair[0], &pair[1], is_whole))
    }
}

/// Whether the comma or semicolon between two cells is used as in prose. It may lack its space in a
/// line that is a whole sentence, or before a second thing to do.
fn is_punctuation(before: &SheetCell, after: &SheetCell, in_whole_sentence: bool) -> bool {
    // `Shout "stop", "go", and bow` has quotes around a cell, but only by chance.
    let is_quoting = before.quoted && (after.quoted || is_number(&after.text))
        || after.quoted && wording::is_sentence(&after.text);
    let is_spaced =
        after.quoted && !before.quoted && in_whole_sentence || after.text.starts_with(' ');
    let runs_on = !wording::has_stop(&before.text)
        && after
            .text
            .starts_with(|first: char| first.is_lowercase() || first.is_ascii_digit());
    let is_in_number =
        before.text.contains(' ') && cells::splits_a_number(&before.text, &after.text);
    let goes_on_commanding = labels::is_command(&before.text)
        && wording::word_count(&after.text) > 2
        || ["then ", "and ", "but ", "or ", "while "]
            .iter()
            .any(|link| after.text.starts_with(link));
    !is_quoting
        && (is_spaced || is_in_number || runs_on && (in_whole_sentence || goes_on_commanding))
}
