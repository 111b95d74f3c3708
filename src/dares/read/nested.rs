//! Recognises JSON and YAML, and turns what their parsers find into the same few tokens.

use std::cell::Cell;
use std::iter;

use saphyr_parser::{Event, Parser, ScalarStyle};
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::collector::Collector;
use super::error::{DareFileError, MAX_ENTRIES};
use super::grid::{Grid, SAMPLE};
use super::tree::{self, TreeToken};
use super::vocabulary::meaning;
use crate::dares::wording::{comment_depth, tidy};

/// The YAML parser holds all of a `[…]` list in memory, at a hundred bytes a letter, before it
/// reports any of it. It may read this many letters without a word.
const LONGEST_YAML_SILENCE: usize = 200_000;

/// The entries of `text`, if it is JSON, JSON Lines or YAML.
pub fn parse(text: &str, found: &mut Collector) -> Result<Option<Grid>, DareFileError> {
    let is_above = |line: &&str| {
        line.trim().is_empty() || line.starts_with("```") || comment_depth(line.trim()).is_some()
    };
    let above = text.split_inclusive('\n').take_while(is_above);
    let (lines_above, body) = (above.clone().count(), &text[above.map(str::len).sum()..]);
    let body = body.trim_end().trim_end_matches(['`', ';', '\u{1A}']);
    if is_json(body.trim_start()) {
        tree::flatten(json(body, lines_above), found).map(Some)
    } else if is_yaml(body) {
        tree::flatten(yaml(body, lines_above, &Cell::new(0)), found).map(Some)
    } else {
        Ok(None)
    }
}

/// Plain lists can start with a bracket too: `[ ] Sing`, `[Mild]`, `[1] Sing`, `{player} sings`.
fn is_json(body: &str) -> bool {
    body.strip_prefix(['[', '{']).is_some_and(|inside| {
        let inside = inside.trim_start_matches([' ', '\t']);
        let after_word = inside.trim_start_matches(char::is_alphanumeric);
        inside.starts_with(['"', '\'', '“', '[', '{', '\n'])
            || after_word.starts_with(if body.starts_with('{') { ':' } else { ',' })
    })
}

/// Bullets under headings read better as a plain list, in which a `#` or `:` cuts nothing. YAML is
/// for what has fields, or texts of several lines.
fn is_yaml(body: &str) -> bool {
    fn field(line: &str) -> Option<(&str, &str)> {
        let (key, value) = line
            .split_once(": ")
            .or_else(|| Some((line.strip_suffix(':')?, "")))?;
        (!key.contains(' ')).then_some((key, value.trim()))
    }
    let is_nested = |line: &str| line.starts_with([' ', '\t', '-']);
    let needs_yaml = |line: &str| {
        let item = line.trim_start().strip_prefix("- ");
        let is_key = |key: &str| match item {
            None if line.starts_with(' ') => true,
            _ => key.starts_with(char::is_lowercase) && meaning(key).is_some(),
        };
        matches!(item, Some(">" | "|" | ">-" | "|-"))
            || field(item.unwrap_or(line.trim_start()))
                .is_some_and(|(key, value)| is_key(key) && !value.is_empty())
    };
    let lines = body
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let lines = || lines.clone().take(SAMPLE);
    lines().all(|line| is_nested(line) || field(line).is_some())
        && lines().any(is_nested)
        && lines().any(needs_yaml)
}

/// Once the whole is known to be sound, each value is parsed alone, so no tree is held in memory.
fn json(body: &str, lines_above: usize) -> impl Iterator<Item = Result<TreeToken, DareFileError>> {
    let broken = move |error: serde_json::Error, at: usize| DareFileError::Broken {
        format: "JSON",
        line: lines_above + body[..at].matches('\n').count() + error.line(),
        column: error.column(),
        cause: error.to_string().split(" at line ").take(1).collect(),
    };
    let fault = Deserializer::from_str(body)
        .into_iter::<IgnoredAny>()
        .find_map(Result::err);
    let mut at = 0;
    let tokens = iter::from_fn(move || {
        at += body[at..].find(|mark| !" \t\n,:".contains(mark))?;
        let mut values = Deserializer::from_str(&body[at..]).into_iter();
        let token = match body.as_bytes()[at] {
            b'[' => TreeToken::List,
            b'{' => TreeToken::Object,
            b']' | b'}' => TreeToken::End,
            _ => match values.next()? {
                Ok(Value::String(text)) => TreeToken::Text(text),
                Ok(Value::Null) => TreeToken::Text(String::new()),
                Ok(value) => TreeToken::Text(value.to_string()),
                Err(error) => return Some(Err(broken(error, at))),
            },
        };
        at += values.byte_offset().max(1);
        Some(Ok(token))
    });
    fault
        .map(|error| Err(broken(error, 0)))
        .into_iter()
        .chain(tokens)
}

/// An alias can only repeat what has been read, so it is never expanded.
fn yaml<'a>(
    body: &'a str,
    lines_above: usize,
    silence: &'a Cell<usize>,
) -> impl Iterator<Item = Result<TreeToken, DareFileError>> + 'a {
    let letters = body
        .chars()
        .take_while(|_| silence.replace(silence.get() + 1) <= LONGEST_YAML_SILENCE);
    Parser::new_from_iter(letters).filter_map(move |event| {
        Some(match event.map(|(event, _)| event) {
            _ if silence.replace(0) > LONGEST_YAML_SILENCE => Err(DareFileError::TooFull),
            Ok(
                Event::Scalar(_, _, anchor, _)
                | Event::SequenceStart(anchor, _)
                | Event::MappingStart(anchor, _),
            ) if anchor > MAX_ENTRIES / 10 => Err(DareFileError::TooFull),
            Ok(Event::Scalar(text, style, ..))
                if style != ScalarStyle::Plain || text != "~" && text != "null" =>
            {
                Ok(TreeToken::Text(text.into()))
            }
            Ok(Event::Scalar(..) | Event::Alias(_)) => Ok(TreeToken::Text(String::new())),
            Ok(Event::SequenceStart(..)) => Ok(TreeToken::List),
            Ok(Event::MappingStart(..)) => Ok(TreeToken::Object),
            Ok(Event::SequenceEnd | Event::MappingEnd) => Ok(TreeToken::End),
            Ok(_) => return None,
            Err(error) => Err(DareFileError::Broken {
                format: "YAML",
                line: error.marker().line() + lines_above,
                column: error.marker().col() + 1,
                cause: tidy(error.info()),
            }),
        })
    })
}
