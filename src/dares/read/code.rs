//! Reads the lists of strings in a program, and refuses a program that has other words in it.

use super::collector::Collector;
use super::error::{DareFileError, MAX_ENTRIES};
use super::left_out::LeftOutReason;
use crate::dares::wording::{comment_depth, has_stop, is_sentence, is_wordless};

pub fn is_program(text: &str) -> bool {
    let is_statement =
        |line: &&str| line.contains('(') && line.ends_with(");") || line.ends_with('{');
    text.lines().any(|line| list_opening(line).is_some())
        || text.lines().filter(is_statement).count() > 1
}

pub fn read(text: &str, found: &mut Collector) -> Result<(), DareFileError> {
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let (name, line) = list_opening(line).unwrap_or(("", line));
        found.admit(usize::from(name.len() + line.len() > 0))?;
        if !name.is_empty() {
            found.heading(name);
        }
        match literals(line, &['"', '\'', '`']) {
            Some(texts) => {
                found.admit(texts.len() - 1)?;
                texts
                    .iter()
                    .try_for_each(|text| found.offer(text, number))?;
            }
            None if line.is_empty() || is_wordless(line) => {}
            None if comment_depth(line).is_some() => found.heading(line),
            None if line.contains(['"', '\'', '`']) || is_sentence(line) && has_stop(line) => {
                return Err(DareFileError::ProgramCode { line: number });
            }
            None => found.skip(LeftOutReason::Code, line),
        }
    }
    Ok(())
}

/// Cuts a line such as `const dares = ["Sing", "Hop"];` at its bracket.
fn list_opening(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once('[')?;
    let (name, rest) = (name.trim(), rest.trim());
    let opens_list = rest.is_empty() || rest.starts_with(['"', '\'', '{']);
    let is_name = name.ends_with(['=', ':']) && name.len() < 60 && !name.starts_with('"');
    (is_name && opens_list).then_some((name, rest))
}

/// The quoted texts of a line that holds nothing else but brackets and a comment.
pub fn literals<'a>(mut rest: &'a str, quotes: &[char]) -> Option<Vec<&'a str>> {
    let is_end = |rest: &str| rest.is_empty() || rest.starts_with([']', '#', '/']);
    let mut texts = Vec::new();
    while texts.is_empty() || !is_end(rest) && texts.len() <= MAX_ENTRIES {
        let quote = rest.chars().next().filter(|first| quotes.contains(first))?;
        let closes = |&at: &usize| {
            let after = rest[at + 1..].trim_start();
            !rest[..at].ends_with('\\') && (is_end(after) || after.starts_with([',', ';']))
        };
        let end = rest
            .match_indices(quote)
            .skip(1)
            .map(|(at, _)| at)
            .find(closes)?;
        texts.push(&rest[..=end]);
        rest = rest[end + 1..].trim_start_matches([',', ';', ' ', '\t']);
    }
    Some(texts)
}
