//! Splits delimited text into rows of cells.
//!
//! The `csv` crate would not do here. Telling a sheet from prose needs to know which cells were
//! quoted, and hand-typed files have cells such as `"Moo" like a cow`, whose quotes must survive.

use std::borrow::Cow;

/// Cells past this many are dropped; spreadsheets can pad a row with thousands of empty ones.
const MAX_CELLS: usize = 256;

#[derive(Debug, Clone)]
pub struct SheetCell<'a> {
    pub text: Cow<'a, str>,
    pub quoted: bool,
}

impl SheetCell<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether this cell looks like the rest of a sentence that `before` began.
    pub fn continues(&self, before: &Self, delimiter: char) -> bool {
        let is_spaced = self.text.starts_with(' ') && !self.is_blank();
        let is_in_number = before.text.contains(' ') && splits_a_number(&before.text, &self.text);
        matches!(delimiter, ',' | ';')
            && !(before.quoted || self.quoted)
            && (is_spaced || is_in_number)
    }
}

#[derive(Debug, Clone)]
pub struct SheetRow<'a> {
    /// The line that the row starts on, from 1.
    pub line: usize,
    /// The row as it stands in the file.
    pub source: &'a str,
    pub cells: Vec<SheetCell<'a>>,
}

impl SheetRow<'_> {
    /// The cells that are not blank, trimmed.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(|cell| cell.text.trim())
            .filter(|text| !text.is_empty())
    }

    /// The only cell that is not blank, if there is just one.
    pub fn lone_cell(&self) -> Option<&str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }

    /// `#` alone heads a column of numbers, and `#1` is such a number.
    pub fn is_comment(&self) -> bool {
        let first = self.text(0);
        let remark = first.strip_prefix('#').or_else(|| first.strip_prefix("//"));
        let is_remark =
            remark.is_some_and(|remark| remark.starts_with([' ', '#']) || self.cells.len() == 1);
        self.line == 1 && first.starts_with("sep=") || is_remark && !self.cells[0].quoted
    }

    /// As in a file that was cut short.
    pub fn leaves_quote_open(&self, column: usize) -> bool {
        let rest = self.text(column).strip_prefix('"');
        rest.is_some_and(|rest| !self.cells[column].quoted && !rest.contains('"'))
    }

    /// How many of the delimiters have a space after them, as in a sentence.
    pub fn spaced_breaks(&self, delimiter: char) -> usize {
        let is_spaced = |pair: &&[SheetCell]| {
            pair[1].text.starts_with(' ') && pair[1].continues(&pair[0], delimiter)
        };
        self.cells.windows(2).filter(is_spaced).count()
    }

    /// The trimmed text of a column; empty where the row is too short.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.text.trim())
    }
}

/// The rows of `text` that hold more than delimiters and ruled lines.
pub fn rows(text: &str, delimiter: char) -> impl Iterator<Item = SheetRow<'_>> {
    let (mut rest, mut line) = (text, 1);
    std::iter::from_fn(move || {
        loop {
            let content = rest.trim_start_matches([delimiter, ' ', '-', ':', '"']);
            let Some(next) = content
                .strip_prefix('\n')
                .filter(|_| is_balanced(rest, content))
            else {
                break;
            };
            (rest, line) = (next, line + 1);
        }
        if rest.is_empty() {
            return None;
        }
        let (cells, after) = split_row(rest, delimiter);
        let source = &rest[..rest.len() - after.len()];
        let row = SheetRow {
            line,
            source: source.trim_end_matches('\n'),
            cells,
        };
        line += source.matches('\n').count();
        rest = after;
        Some(row)
    })
    .filter(|row| row.filled().next().is_some())
}

/// Whether the part of `text` before `rest` closes every quote that it opens.
fn is_balanced(text: &str, rest: &str) -> bool {
    text[..text.len() - rest.len()]
        .matches('"')
        .count()
        .is_multiple_of(2)
}

fn split_row(mut rest: &str, delimiter: char) -> (Vec<SheetCell<'_>>, &str) {
    let mut cells = Vec::new();
    loop {
        let (cell, after) = match quoted(rest, &[delimiter]) {
            Some((text, after)) => (SheetCell { text, quoted: true }, after),
            None => {
                let (text, after) =
                    rest.split_at(rest.find([delimiter, '\n']).unwrap_or(rest.len()));
                (
                    SheetCell {
                        text: text.into(),
                        quoted: false,
                    },
                    after,
                )
            }
        };
        if cells.len() < MAX_CELLS {
            cells.push(cell);
        }
        match after.strip_prefix(delimiter) {
            Some(next) => rest = next,
            None => return (cells, after.strip_prefix('\n').unwrap_or(after)),
        }
    }
}

/// The quoted cell that `text` starts with, and what follows it, provided that is one of
/// `delimiters` or the end of a line. Quotes inside are doubled or else follow a backslash.
pub fn quoted<'a>(text: &'a str, delimiters: &[char]) -> Option<(Cow<'a, str>, &'a str)> {
    let body = text.trim_start_matches(' ').strip_prefix('"')?;
    ["\"\"", "\\\""].into_iter().find_map(|escape| {
        let end = closing_quote(body, escape)?;
        let (inside, after) = (&body[..end], body[end + 1..].trim_start_matches(' '));
        if !(after.is_empty() || after.starts_with('\n') || after.starts_with(delimiters)) {
            return None;
        }
        let text = if inside.contains('"') {
            inside.replace(escape, "\"").into()
        } else {
            inside.into()
        };
        Some((text, after))
    })
}

fn closing_quote(body: &str, escape: &str) -> Option<usize> {
    let bytes = body.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        if bytes[at..].starts_with(escape.as_bytes()) {
            at += 2;
        } else if bytes[at] == b'"' {
            return Some(at);
        } else {
            at += 1;
        }
    }
    None
}

/// Whether a comma between these two is the one in `1,000`.
pub fn splits_a_number(before: &str, after: &str) -> bool {
    let digits = after.bytes().take_while(u8::is_ascii_digit).count();
    digits == 3 && before.ends_with(|last: char| last.is_ascii_digit())
}

/// Numbers, dates and times: digits, and no letters.
pub fn is_number(text: &str) -> bool {
    text.contains(|digit: char| digit.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}

/// The commonest width above one; of several, the smallest.
pub fn usual_width(widths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut widths: Vec<usize> = widths.filter(|&width| width > 1).collect();
    widths.sort_unstable();
    let runs = widths.chunk_by(|a, b| a == b).rev();
    runs.max_by_key(|run| run.len()).map(|run| run[0])
}
