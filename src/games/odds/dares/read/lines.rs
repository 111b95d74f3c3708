//! Splits a plain list into entries, usually one per line. The list may be typed text, Markdown, a
//! one-column sheet, or strings pasted from a program.

use super::error::DareFileError;
use super::limits::{Budget, MAX_ENTRIES};
use super::markers::{after_any, after_marker, after_sender, after_time};
use super::reading::Reason;
use super::table::{Entry, Role};
use super::vocabulary::{self as known, LONGEST_LABEL, Meaning};
use crate::games::odds::dares::wording::{has_end_punctuation, is_sentence, word_count};
use crate::typed::tidy;

const SEPARATORS: [char; 4] = [',', ';', '\t', ' '];
/// The most lines that one quoted cell may span.
const TALLEST_CELL: usize = 20;

/// Guesses a line's role without looking at its neighbors. Rules such as `---` and lone brackets
/// have none.
pub fn role(text: &str) -> Option<Role> {
    let is_ruled = text
        .bytes()
        .all(|it| it.is_ascii_punctuation() || it.is_ascii_whitespace());
    if is_ruled || after_any(text, &["```", "sep="]).is_some() {
        return None;
    }
    let item = after_marker(text);
    let hashes = text.bytes().take_while(|&mark| mark == b'#').count();
    let words = item.unwrap_or(text);
    Some(match item {
        _ if words.starts_with("~~") && words.ends_with("~~") => Role::LeftOut(Reason::Comment),
        None if hashes > 0 => Role::Hashes(hashes),
        None if is_heading(text) => Role::Heading,
        None if after_any(text, &["//", "<!--"]).is_some() => Role::LeftOut(Reason::Comment),
        None => chat_role(text).unwrap_or(Role::Plain),
        Some(item) if item.ends_with(':') && word_count(item) <= 3 => Role::Heading,
        Some(_) => Role::Item,
    })
}

/// The role of a chat line. Some are written by the chat app: notices with no sender, and
/// `<Media omitted>`.
fn chat_role(text: &str) -> Option<Role> {
    let is_dated = text.len() - after_time(text)?.len() > "[00:00:00] ".len();
    let is_placeholder = |message: &str| {
        message.starts_with('<') && message.find('>') == Some(message.len() - 1)
            || word_count(message) == 2 && message.ends_with(" omitted")
    };
    match after_sender(text) {
        Some(message) if !is_placeholder(message) => Some(Role::Certain),
        _ => is_dated.then_some(Role::LeftOut(Reason::Note)),
    }
}

/// `Dares`, `Mild:`, `[Mild]`, `**Mild**` or `Level 2`.
fn is_heading(text: &str) -> bool {
    let is_framed = text.starts_with(['[', '*', '=']) && text.ends_with([']', '*', '=']);
    let is_known = || known::is_level(text) || known::kind(text).is_some();
    text.len() <= LONGEST_LABEL
        && (text.ends_with([':', '：'])
            || text.to_lowercase().trim_end_matches(['?', '!']) == "truth or dare"
            || known::exactly(text).is_some_and(|meaning| meaning < Meaning::Detail)
            || word_count(text) <= 3 && !has_end_punctuation(text) && (is_framed || is_known()))
}

pub fn parse(text: &str, budget: &Budget) -> Result<Vec<Entry>, DareFileError> {
    let is_statement =
        |line: &&str| line.contains('(') && line.ends_with(");") || line.ends_with('{');
    let is_code = text.lines().any(|line| list_opening(line).is_some())
        || text.lines().filter(is_statement).nth(1).is_some();
    let mut entries: Vec<Entry> = Vec::new();
    let mut rest = text;
    let mut line = 1;
    while !rest.is_empty() {
        let (raw, after) = rest.split_at(entry_length(rest));
        let before = entries.len();
        let opening = list_opening(raw);
        entries.extend(opening.map(|(name, _)| Entry::new(line, name, Role::Name(0))));
        let body = tidy(opening.map_or(raw, |(_, rest)| rest));
        let body = body.trim_matches(SEPARATORS);
        let mut push = |text: &str, role| entries.push(Entry::new(line, text, role));
        match (literals(body, is_code), role(body)) {
            (Some(texts), _) => texts.into_iter().for_each(|text| push(text, Role::Certain)),
            (None, None) => {}
            (None, Some(role)) if is_code && role.is_dare() => {
                if body.contains(['"', '\'', '`']) || has_end_punctuation(body) {
                    return Err(DareFileError::ProgramCode { line });
                }
                push(body, Role::LeftOut(Reason::Code));
            }
            // A list copied out of a program can lose the quote that opened it.
            _ if raw.trim_end().ends_with("\",") && body.matches('"').count() == 1 => {
                push(&format!("\"{body}"), Role::Certain)
            }
            (None, Some(role)) => match entries.last_mut() {
                Some(item) if role == Role::Plain && is_wrapped(item, raw) => {
                    item.text += &format!(" {}", raw.trim())
                }
                // Keep a trailing comma, because the sentence may continue on the next line.
                _ if role == Role::Item && after.starts_with([' ', '\t']) => {
                    entries.push(Entry::new(line, raw.trim(), role))
                }
                _ => entries.push(Entry::new(line, body, role)),
            },
        }
        budget.spend(entries.len() - before)?;
        line += raw.matches('\n').count();
        rest = after;
    }
    Ok(entries)
}

/// The length of the next entry: one line, or several if a quoted text spans them.
fn entry_length(text: &str) -> usize {
    let is_odd = |line: &&str| has_odd_quotes(line);
    let closes = |line: &str| line.trim_end().trim_end_matches(SEPARATORS).ends_with('"');
    let mut lines = text.split_inclusive('\n').take(TALLEST_CELL);
    let first = lines.next().unwrap_or_default();
    let mut length = first.len();
    let opens = first.starts_with('"') && is_odd(&first) && !closes(first);
    match lines
        .take_while(|_| opens)
        .inspect(|line| length += line.len())
        .find(is_odd)
    {
        Some(last) if closes(last) => length,
        _ => first.len(),
    }
}

pub fn has_odd_quotes(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

fn is_wrapped(item: &Entry, next: &str) -> bool {
    let goes_on = next.starts_with([' ', '\t']) && next.trim().starts_with(char::is_lowercase);
    goes_on && item.role == Role::Item && !has_end_punctuation(&item.text)
}

/// The name in a line such as `const dares = ["Sing", "Hop"];`, and what follows the bracket.
pub fn list_opening(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once('[')?;
    let name = name.trim();
    let rest = rest.trim();
    let is_name = name.is_empty() || name.len() < LONGEST_LABEL && name.ends_with(['=', ':']);
    let opens = rest.is_empty() || rest.starts_with(['"', '\'', '{']);
    (is_name && opens).then_some((name, rest))
}

/// The quoted strings on a line, if the only other things on it are a closing bracket and a
/// comment.
fn literals(mut rest: &str, is_code: bool) -> Option<Vec<&str>> {
    let is_end = |rest: &str| rest.is_empty() || after_any(rest, &["]", "#", "//"]).is_some();
    let is_quote = |first: &char| *first == '"' || is_code && "'`".contains(*first);
    let mut texts = Vec::new();
    while texts.is_empty() || !is_end(rest) && texts.len() <= MAX_ENTRIES {
        let quote = rest.chars().next().filter(is_quote)?;
        let closes = |after: &str| after.starts_with(',') || is_end(after.trim_start());
        let mut ends = rest.match_indices(quote).skip(1).map(|(at, _)| at + 1);
        let end = ends.find(|&end| !rest[..end - 1].ends_with('\\') && closes(&rest[end..]))?;
        texts.push(&rest[..end]);
        rest = rest[end..].trim_start_matches(SEPARATORS);
    }
    (is_code || texts.iter().all(|text| is_sentence(text))).then_some(texts)
}
