//! Detects YAML, and parses it into a [`Tree`].

use std::cell::Cell;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::error::DareFileError;
use super::limits::MAX_ENTRIES;
use super::table::{BEFORE_COMMENT, SAMPLE};
use super::tree::Tree;
use super::vocabulary::{is_detail, meaning};
use crate::typed::tidy;

/// The YAML parser holds a whole `[…]` list in memory, at about 100 bytes per character, before it
/// reports any of it. So limit how many characters it may read without an event.
const MAX_CHARS_BETWEEN_EVENTS: usize = 200_000;

/// Whether to read the text as YAML: only if it has fields or multi-line texts. Bullets under
/// headings are better read as a plain list, where `#` and `:` do not cut anything.
pub fn is_needed(body: &str) -> bool {
    let value = |line: &str| {
        let (key, value) = line.split_once(':')?;
        let is_name = key
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
        (is_name && (value.is_empty() || value.starts_with(' '))).then(|| !value.trim().is_empty())
    };
    let is_nested = |line: &str| line.starts_with([' ', '\t', '-']);
    let has_field = |line: &str| {
        let item = line.trim_start().strip_prefix("- ");
        let field = item.unwrap_or(line.trim_start());
        let key = field.split(':').next().unwrap_or_default();
        let is_key = key.starts_with(char::is_lowercase) && meaning(key).is_some()
            || item.is_none() && line.starts_with(' ');
        is_key && value(field) == Some(true)
            || item.is_some_and(|item| [">", "|", ">-", "|-"].contains(&item))
    };
    let lines = || {
        body.lines()
            .filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
            .take(SAMPLE)
    };
    lines().all(|line| is_nested(line) || value(line).is_some())
        && lines().any(is_nested)
        && lines().any(has_field)
}

/// Follows the parser through a YAML text, to find the comments that it passes over.
struct Comments<'a> {
    rest: &'a str,
    /// The line and column at which `rest` begins.
    place: (usize, usize),
    found: Vec<&'a str>,
}

impl<'a> Comments<'a> {
    fn take_until(&mut self, marker: Marker) -> &'a str {
        let end = self.rest.find(|letter| {
            let (line, column) = self.place;
            let is_there = self.place >= (marker.line(), marker.col());
            match letter {
                _ if is_there => {}
                '\n' => self.place = (line + 1, 0),
                _ => self.place = (line, column + 1),
            }
            is_there
        });
        let (taken, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// Collects the comments in a stretch of text that has no key or value.
    fn note(&mut self, stretch: &'a str) {
        let comments = stretch.lines().filter_map(|it| it.get(it.find('#')?..));
        self.found.extend(comments);
    }

    /// Adds the rest of the line to an unquoted text that was just parsed. YAML would cut
    /// `Sing a #1 hit` short, so a `#` that starts a word is kept as text. Any other `#` is marked
    /// as a comment.
    fn whole(&mut self, text: &str) -> String {
        let after = self.rest.trim_start_matches([' ', '\t']);
        if !after.starts_with('#') || is_detail(text) {
            return text.into();
        }
        let (comment, rest) = after.split_at(after.find('\n').unwrap_or(after.len()));
        self.rest = rest;
        if comment[1..].starts_with(char::is_alphanumeric) {
            format!("{text} {comment}")
        } else {
            format!("{text}{BEFORE_COMMENT} {comment}")
        }
    }
}

/// Fills `tree`, and returns the comments that are not part of any text. Aliases are never
/// expanded, because they can only repeat what has already been read.
pub fn parse<'a>(
    body: &'a str,
    lines_above: usize,
    tree: &mut Tree,
) -> Result<Vec<&'a str>, DareFileError> {
    let mut comments = Comments {
        rest: body,
        place: (1, 0),
        found: Vec::new(),
    };
    let chars_since_event = Cell::new(0);
    let letters = body.chars().take_while(|_| {
        chars_since_event.replace(chars_since_event.get() + 1) <= MAX_CHARS_BETWEEN_EVENTS
    });
    for event in Parser::new_from_iter(letters) {
        if chars_since_event.replace(0) > MAX_CHARS_BETWEEN_EVENTS {
            return Err(DareFileError::TooFull);
        }
        let (event, span) = event.map_err(|error| DareFileError::Broken {
            format: "YAML",
            line: error.marker().line() + lines_above,
            column: error.marker().col() + 1,
            cause: tidy(error.info()),
        })?;
        if matches!(&event, Event::Scalar(text, ..) if !text.is_empty()) {
            let before = comments.take_until(span.start);
            comments.note(before);
            comments.take_until(span.end);
        }
        match event {
            Event::Scalar(_, _, anchor, _)
            | Event::SequenceStart(anchor, _)
            | Event::MappingStart(anchor, _)
                if anchor > MAX_ENTRIES / 10 =>
            {
                return Err(DareFileError::TooFull);
            }
            Event::Scalar(text, ScalarStyle::Plain, ..) if text == "null" => tree.text(""),
            Event::Scalar(text, ScalarStyle::Plain, ..) => tree.text(&comments.whole(&text)),
            Event::Scalar(text, ..) => tree.text(&text),
            Event::Alias(_) => tree.text(""),
            Event::SequenceStart(..) => tree.open(false),
            Event::MappingStart(..) => tree.open(true),
            Event::SequenceEnd | Event::MappingEnd => tree.close(),
            _ => {}
        }
        tree.check()?;
    }
    comments.note(comments.rest);
    Ok(comments.found)
}
