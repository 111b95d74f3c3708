//! Flattens JSON or YAML into a grid as it is parsed. An object that stands for one dare becomes a
//! row, with its keys as columns.

use std::ops::Range;

use super::collector::Collector;
use super::error::{DareFileError, MAX_DEPTH, MAX_ENTRIES};
use super::grid::{Grid, GridRow, MAX_COLUMNS, RowRole};
use super::left_out::LeftOutReason::{self, Header, Note, Title, Truth};
use super::vocabulary::{self as known, Meaning};
use crate::dares::wording::is_sentence;

/// Keys, values and brackets together.
const MAX_TOKENS: usize = 2_000_000;

pub enum TreeToken {
    List,
    Object,
    End,
    Text(String),
}

type KeyAndText = (String, String);

struct Flattener<'a, 'b, Tokens> {
    tokens: Tokens,
    taken: usize,
    grid: Grid,
    found: &'a mut Collector<'b>,
}

pub fn flatten(
    tokens: impl Iterator<Item = Result<TreeToken, DareFileError>>,
    found: &mut Collector,
) -> Result<Grid, DareFileError> {
    let grid = Grid {
        has_keys: true,
        ..Grid::default()
    };
    let mut tree = Flattener {
        tokens,
        taken: 0,
        grid,
        found,
    };
    tree.list(0)?;
    Ok(tree.grid)
}

impl<Tokens: Iterator<Item = Result<TreeToken, DareFileError>>> Flattener<'_, '_, Tokens> {
    fn next(&mut self, depth: usize) -> Result<TreeToken, DareFileError> {
        self.taken += 1;
        match self.tokens.next().unwrap_or(Ok(TreeToken::End))? {
            _ if self.taken > MAX_TOKENS => Err(DareFileError::TooFull),
            TreeToken::List | TreeToken::Object if depth >= MAX_DEPTH => {
                Err(DareFileError::TooDeep)
            }
            token => self.found.admit(0).map(|()| token),
        }
    }

    /// Reads to the end of a list, and says how many plain values were in it.
    fn list(&mut self, depth: usize) -> Result<usize, DareFileError> {
        let (mut header, mut values, first_row) = (Vec::new(), 0, self.grid.rows.len());
        loop {
            let start = self.grid.rows.len();
            match self.next(depth)? {
                TreeToken::End => return Ok(values),
                TreeToken::Object => self.object(depth + 1, depth > 0)?,
                TreeToken::Text(text) => {
                    self.push(&[text], RowRole::Bare)?;
                    values += 1;
                }
                TreeToken::List => {
                    let width = self.list(depth + 1)?;
                    if depth > 0
                        && width == self.grid.rows.len() - start
                        && (2..MAX_COLUMNS).contains(&width)
                    {
                        self.table_row(start, &mut header, start == first_row)?;
                    }
                }
            }
        }
    }

    /// In a list of lists, the texts from `start` on may be a table's header, or one of its rows.
    fn table_row(
        &mut self,
        start: usize,
        header: &mut Vec<String>,
        is_first: bool,
    ) -> Result<(), DareFileError> {
        let cells = Vec::from_iter(
            self.grid.rows[start..]
                .iter()
                .map(|row| row.longest().to_owned()),
        );
        let any = |test: fn(&str) -> bool| cells.iter().any(|cell| test(cell));
        if is_first && !any(is_sentence) && any(|cell| known::names_text(known::meaning(cell))) {
            self.grid.rows.truncate(start);
            self.push(&cells, RowRole::LeftOut(Header))?;
            *header = cells;
        } else if !header.is_empty() || any(|cell| !cell.is_empty() && known::is_detail(cell)) {
            self.grid.rows.truncate(start);
            let numbers = (header.len() + 1..).map(|number| number.to_string());
            let fields = Vec::from_iter(header.iter().cloned().chain(numbers).zip(cells));
            self.record(&fields, marks_truth(&fields))?;
        }
        Ok(())
    }

    fn object(&mut self, depth: usize, is_in_list: bool) -> Result<(), DareFileError> {
        let (mut fields, mut children, first_row) = (Vec::new(), Vec::new(), self.grid.rows.len());
        while let TreeToken::Text(key) = self.next(depth)? {
            let start = self.grid.rows.len();
            match self.next(depth)? {
                TreeToken::Text(text) => fields.push((key.clone(), text)),
                TreeToken::List => _ = self.list(depth + 1)?,
                TreeToken::Object => self.object(depth + 1, false)?,
                TreeToken::End => break,
            }
            if start < self.grid.rows.len() {
                children.push((key, start..self.grid.rows.len()));
            }
            if depth * fields.len() > 4 * MAX_ENTRIES || fields.len() > MAX_ENTRIES {
                return Err(DareFileError::TooFull);
            }
        }
        let is_truth = marks_truth(&fields) || children.iter().any(|child| self.tags_truth(child));
        if self.sort_children(&children, &fields, is_truth) {
            // What stands beside the lists is about the pack.
            for (key, text) in fields.iter().filter(|(_, text)| !known::is_detail(text)) {
                let is_dare = known::exactly(key) == Some(Meaning::Dare) && is_sentence(text);
                self.push(
                    &[text],
                    if is_dare {
                        RowRole::Bare
                    } else {
                        RowRole::LeftOut(Title)
                    },
                )?;
            }
            return Ok(());
        }
        self.grid.rows.truncate(first_row);
        let is_dare = |(key, text): &KeyAndText| is_sentence(key) && !is_sentence(text);
        let is_id = |(key, text): &KeyAndText| {
            let is_language = key
                .split(['-', '_'])
                .next()
                .is_some_and(|code| code.len() == 2);
            key.contains(char::is_numeric)
                || !is_language && !known::names_text(known::meaning(key)) && is_sentence(text)
        };
        match &fields[..] {
            // In YAML, `- Simon says: hop` is an object too.
            [(key, text)]
                if key.contains(' ')
                    && known::meaning(key).is_none()
                    && text.starts_with(char::is_lowercase)
                    && !known::is_detail(text) =>
            {
                self.push(&[format!("{key}: {text}")], RowRole::Bare)
            }
            _ if fields.iter().all(is_dare) => fields
                .iter()
                .try_for_each(|(key, _)| self.push(&[key], RowRole::Bare)),
            _ if !is_in_list && fields.iter().all(is_id) => {
                fields.iter().try_for_each(|(key, text)| {
                    self.push(
                        &[text],
                        if known::heads_truths(key) {
                            RowRole::LeftOut(Truth)
                        } else {
                            RowRole::Bare
                        },
                    )
                })
            }
            _ => self.record(&fields, is_truth),
        }
    }

    /// The first texts in some rows, which are enough to judge them by.
    fn texts(&self, rows: &Range<usize>) -> impl Iterator<Item = &str> {
        self.grid.rows[rows.clone()]
            .iter()
            .take(8)
            .map(GridRow::longest)
    }

    /// As in `"tags": ["truth"]`, or `"category": {"name": "Truth"}`.
    fn tags_truth(&self, (key, rows): &(String, Range<usize>)) -> bool {
        let has = |kind| self.texts(rows).any(|text| known::kind(text) == Some(kind));
        known::meaning(key) >= Some(Meaning::Grade) && has(Meaning::Truth) && !has(Meaning::Dare)
    }

    /// Marks those of an object's children that are truths or notes, and says whether any is a list
    /// of entries. If none is, they are details of the object, which is an entry itself.
    fn sort_children(
        &mut self,
        children: &[(String, Range<usize>)],
        fields: &[KeyAndText],
        is_truth: bool,
    ) -> bool {
        let has_field = |best| {
            let is_named = |key| known::meaning(key).is_some_and(|meaning| meaning <= best);
            fields
                .iter()
                .any(|(key, text)| is_named(key) && !known::is_detail(text))
        };
        if children.is_empty() {
            return false;
        }
        let (has_text, is_described) = (has_field(Meaning::Text), has_field(Meaning::Description));
        let has_dares = children
            .iter()
            .any(|(key, _)| known::meaning(key) == Some(Meaning::Dare));
        let mut has_lists = false;
        for (key, rows) in children {
            let (meaning, has_sentence) = (known::meaning(key), self.texts(rows).any(is_sentence));
            let is_list = match meaning {
                Some(Meaning::Dare | Meaning::Truth | Meaning::List) => has_sentence || !has_text,
                Some(Meaning::Detail) => false,
                _ => {
                    !has_text
                        && (has_sentence || known::is_level(key) || !has_dares && !is_described)
                }
            };
            has_lists |= is_list;
            if !is_list {
                self.leave_out(rows, Note);
            } else if is_truth || meaning == Some(Meaning::Truth) || has_dares && key == "questions"
            {
                self.leave_out(rows, Truth);
            }
        }
        has_lists
    }

    fn leave_out(&mut self, rows: &Range<usize>, reason: LeftOutReason) {
        let kept = |row: &&mut GridRow| !matches!(row.role, RowRole::LeftOut(_));
        for row in self.grid.rows[rows.clone()].iter_mut().filter(kept) {
            row.role = RowRole::LeftOut(reason);
        }
    }

    fn record(&mut self, fields: &[KeyAndText], is_truth: bool) -> Result<(), DareFileError> {
        let role = if is_truth {
            RowRole::LeftOut(Truth)
        } else {
            RowRole::Record
        };
        let mut cells = vec![""; self.grid.headings.len()];
        for (key, text) in fields
            .iter()
            .filter(|(_, text)| text.contains(char::is_alphabetic))
        {
            match self.grid.headings.iter().position(|heading| heading == key) {
                Some(at) if cells[at].is_empty() => cells[at] = text,
                // A key used twice begins another entry.
                Some(at) => {
                    self.push(&cells, role)?;
                    cells.fill("");
                    cells[at] = text;
                }
                None if cells.len() == MAX_COLUMNS => {}
                None => {
                    self.grid.headings.push(key.clone());
                    cells.push(text);
                }
            }
        }
        self.push(&cells, role)
    }

    fn push(&mut self, cells: &[impl AsRef<str>], role: RowRole) -> Result<(), DareFileError> {
        let mut row = GridRow::new(0, cells);
        row.role = role;
        self.grid.rows.push(row);
        if self.grid.rows.len() > MAX_ENTRIES {
            return Err(DareFileError::TooFull);
        }
        Ok(())
    }
}

fn marks_truth(fields: &[KeyAndText]) -> bool {
    fields
        .iter()
        .any(|(key, text)| known::kind_in_field(key, text) == Some(Meaning::Truth))
}
