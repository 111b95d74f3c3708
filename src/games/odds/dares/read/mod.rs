//! Reads a list of dares from a file. The format is detected from the content.
//!
//! 1. A parser splits it into entries: `lines`, `delimited`, `workbook`, or `nested` and `yaml`
//!    through `tree`.
//! 2. Where those have columns or keys, `sheet` finds the header and `columns` picks one
//!    text from each.
//! 3. `rows` cuts off the markers, and `outline` follows the headings to make sections.
//!
//! Each step takes a person's [`Choices`], and has a default for those not made. The [`Reading`]
//! holds every row, kept or not, so that whatever a default got wrong can be shown and corrected.

mod choices;
mod columns;
mod delimited;
mod error;
mod layout;
mod limits;
mod lines;
mod markers;
mod nested;
mod outline;
mod reading;
mod rows;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod vocabulary;
mod workbook;
mod yaml;

use std::sync::atomic::AtomicBool;

pub use choices::{
    ALL_LISTS, Ambiguity, Choices, Column, Header, ResolvedChoices, Separator, WHOLE_LINES,
};
use delimited::Split;
pub use error::DareFileError;
use limits::{Budget, MAX_LINES};
pub use limits::{MAX_BYTES, MAX_CHARACTERS};
pub use reading::{Checks, Reading, Reason, Row, Section, typed_dares};
use table::{Entry, Role};
pub use workbook::Workbook;

use super::export;
use crate::text;
use crate::typed::excerpt;

/// The first bytes, in lower case, of each unsupported format that gets its own error message.
const DOCUMENTS: [(&[u8], &str); 10] = [
    (b"\xD0\xCF\x11\xE0", "old_office"),
    (b"%pdf-", "pdf"),
    (b"{\\rtf", "rich_text"),
    (b"<?xml", "xml"),
    (b"<!doctype", "page"),
    (b"<html", "page"),
    (b"<ul", "page_part"),
    (b"<ol", "page_part"),
    (b"<li>", "page_part"),
    (b"<table", "page_part"),
];

/// Reads a file's bytes. Setting `cancel` stops the work.
///
/// # Errors
///
/// When the file is broken or past a limit, or a choice names something that it does not have.
pub fn read(
    bytes: &[u8],
    choices: &Choices,
    cancel: &AtomicBool,
) -> Result<Reading, DareFileError> {
    if bytes.len() > MAX_BYTES {
        return Err(DareFileError::TooLarge);
    }
    let budget = Budget::new(cancel);
    let (entries, resolved) = if bytes.starts_with(b"PK\x03\x04") {
        let mut entries = workbook::parse(bytes, &budget, cancel)?;
        let resolved = sheet::pick_all(&mut entries, choices).ok_or(DareFileError::Empty)?;
        (entries, resolved)
    } else {
        refuse_document(bytes)?;
        let encoding = choices.encoding.unwrap_or_else(|| text::encoding_of(bytes));
        let mut text = text::with_plain_line_ends(&text::decode_as(bytes, encoding)?);
        let front_matter = layout::take_front_matter(&mut text);
        let (mut entries, mut resolved) = parse_text(&text, choices, &budget)?;
        entries.splice(..0, front_matter);
        let is_code_page = encoding.output_encoding() != encoding_rs::UTF_8;
        resolved.encoding = choices.encoding.or(is_code_page.then_some(encoding));
        (entries, resolved)
    };
    refuse_missing(choices, &resolved)?;
    let entries = columns::one_text_each(entries, &budget)?;
    rows::reading(entries, choices, resolved, &budget)
}

fn parse_text(
    text: &str,
    choices: &Choices,
    budget: &Budget,
) -> Result<(Vec<Entry>, ResolvedChoices), DareFileError> {
    refuse_document(text.trim_start().as_bytes())?;
    if text.trim().is_empty() {
        return Err(DareFileError::Empty);
    } else if text.bytes().filter(|&byte| byte == b'\n').count() > MAX_LINES {
        return Err(DareFileError::TooFull);
    }
    let wanted = choices.column.as_deref();
    if choices.separator.is_none()
        && let Some(mut tree) = nested::parse(text, budget)?
    {
        let headings = Vec::from_iter(tree.headings.iter().map(String::as_str));
        let resolved = columns::pick(&mut tree.entries, &headings, wanted);
        return Ok((tree.entries, resolved));
    }
    let tabbed = layout::with_tabs_for_gaps(text);
    let text = tabbed.as_deref().unwrap_or(text);
    let mut separators = Separator::ALL.to_vec();
    separators.retain(|separator| separator.mark().is_none_or(|mark| text.contains(mark)));
    let (separator, is_unclear) = match choices.separator {
        Some(chosen) => (chosen, false),
        None => usual_separator(text, &separators, wanted),
    };
    let (entries, mut resolved) = if let Some(mark) = separator.mark() {
        let mut rows = delimited::parse(text, mark, budget)?;
        let resolved = sheet::pick(&mut rows, choices);
        (rows, resolved)
    } else {
        plain_list(text, wanted, budget)?
    };
    if is_unclear {
        let example = resolved
            .top_rows
            .first()
            .and_then(|row| text.lines().nth(row.0 - 1));
        let lines = Column {
            name: WHOLE_LINES.into(),
            example: excerpt(example.unwrap_or_default()),
        };
        resolved.ambiguity = Some(Ambiguity::LinesOrColumns(
            [&[lines], &resolved.columns[..]].concat(),
        ));
    }
    resolved.separator = Some(separator);
    resolved.separators = separators;
    Ok((entries, resolved))
}

/// The likeliest of `separators`, and whether reading whole lines is about as likely.
fn usual_separator(
    text: &str,
    separators: &[Separator],
    wanted: Option<&str>,
) -> (Separator, bool) {
    let judged = separators
        .iter()
        .filter_map(|&it| Some((it, delimited::classify(text, it.mark()?))));
    let first = excerpt(text.trim_start().lines().next().unwrap_or_default());
    let is_code = text.lines().next().and_then(lines::list_opening).is_some();
    let is_list = is_code || markers::after_time(&first).is_some();
    let wants_later = wanted.is_some_and(|it| it.parse().is_ok_and(|number: usize| number > 1));
    match judged.max_by_key(|&(_, split)| split).filter(|_| !is_list) {
        Some((separator, Split::NamedColumns)) => (separator, false),
        Some((separator, split))
            if wanted != Some(WHOLE_LINES) && (split > Split::Punctuation || wants_later) =>
        {
            (separator, split == Split::Unclear && wanted.is_none())
        }
        _ => (Separator::None, false),
    }
}

/// Reads a plain list. It has one column, which can be selected by the text of its first line.
fn plain_list(
    text: &str,
    wanted: Option<&str>,
    budget: &Budget,
) -> Result<(Vec<Entry>, ResolvedChoices), DareFileError> {
    let mut entries = match export::from_csv(text) {
        Some(dares) => {
            let exact = dares.zip(2..).map(|(dare, line)| {
                budget
                    .spend(1)
                    .map(|()| Entry::new(line, dare, Role::Exact))
            });
            exact.collect::<Result<_, _>>()?
        }
        None => lines::parse(text, budget)?,
    };
    let mut resolved = ResolvedChoices::default();
    let first = text
        .trim_start()
        .lines()
        .next()
        .unwrap_or_default()
        .trim()
        .trim_matches('"');
    if wanted.is_some_and(|wanted| wanted.to_lowercase() == first.to_lowercase()) {
        resolved.column = Some(excerpt(first));
        if let Some(header) = entries
            .first_mut()
            .filter(|entry| entry.role != Role::Exact)
        {
            header.role = Role::LeftOut(Reason::Header);
        }
    }
    outline::mark_by_place(&mut entries);
    Ok((entries, resolved))
}

/// Refuses a choice that names something which the file does not have.
fn refuse_missing(choices: &Choices, resolved: &ResolvedChoices) -> Result<(), DareFileError> {
    match (
        choices.header,
        choices
            .column
            .as_deref()
            .filter(|_| resolved.column.is_none()),
    ) {
        (Some(Header::Row(row)), _) if resolved.header.is_some_and(|it| it != Header::Row(row)) => {
            Err(DareFileError::NoSuchRow(row))
        }
        (_, Some(wanted)) if !resolved.columns.is_empty() => Err(DareFileError::NoSuchColumn(
            excerpt(wanted),
            resolved.columns.clone(),
        )),
        (Some(Header::Row(_)), _) if resolved.header.is_none() => Err(DareFileError::NoColumns),
        (_, None | Some("1" | WHOLE_LINES | ALL_LISTS)) => Ok(()),
        (_, Some(_)) => Err(DareFileError::NoColumns),
    }
}

fn refuse_document(bytes: &[u8]) -> Result<(), DareFileError> {
    let start = bytes[..bytes.len().min(10)].to_ascii_lowercase();
    let document = DOCUMENTS
        .iter()
        .find(|(opening, _)| start.starts_with(opening));
    document.map_or(Ok(()), |(_, kind)| Err(DareFileError::Document(kind)))
}

/// Like [`read`], for a file on disk. It stops loading at the size limit.
///
/// # Errors
///
/// Those of [`read`], and when the file cannot be read.
#[cfg(native)]
pub fn read_file(path: &std::path::Path, choices: &Choices) -> Result<Reading, DareFileError> {
    let mut file = std::io::Read::take(std::fs::File::open(path)?, MAX_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    std::io::copy(&mut file, &mut bytes)?;
    read(&bytes, choices, &AtomicBool::default())
}

/// Formats a dare file's error for the command line.
#[cfg(native)]
pub fn unreadable(file: &std::path::Path, error: &DareFileError) -> anyhow::Error {
    let advice = match error {
        DareFileError::Ambiguous(_) => "; choose one with --column, or each with --column all",
        DareFileError::MaybeColumns(_) => "; choose one with --column",
        _ => "",
    };
    anyhow::anyhow!("{}: {error}{advice}", crate::typed::file_name(file))
}
