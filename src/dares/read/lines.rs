//! Reads a plain list, typed or in Markdown, and tells its entries from its titles and notes.

use std::borrow::Cow;

use super::code::literals;
use super::collector::Collector;
use super::error::{DareFileError, WHOLE_LINES};
use super::left_out::LeftOutReason;
use super::vocabulary::{self as known, Meaning};
use crate::dares::wording::{
    after_count, after_marker, before_odds, comment_depth, has_odd_quotes, has_stop, is_sentence,
    word_count,
};

/// What a spreadsheet pads its rows with.
const PADDING: [char; 5] = [',', ';', '\t', ' ', '\n'];
/// The most lines that one quoted cell may span.
const TALLEST_CELL: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LineRole {
    /// An entry, unless its neighbours show it to be something else.
    Plain,
    /// An entry after a bullet or a number.
    Item,
    Quoted,
    Heading,
    Note,
    /// A ruled line, a fence or a bracket.
    Decoration,
}

struct ListLine<'a> {
    number: usize,
    text: Cow<'a, str>,
    role: LineRole,
    after_gap: bool,
    indent: usize,
}

pub fn read(text: &str, column: Option<&str>, found: &mut Collector) -> Result<(), DareFileError> {
    let mut lines = split(text, found)?;
    if let Some(wanted) = column.filter(|wanted| !["1", WHOLE_LINES].contains(wanted)) {
        let is_header = |line: &&mut ListLine| line.text.to_lowercase() == wanted.to_lowercase();
        let header = lines.iter_mut().take(TALLEST_CELL).find(is_header);
        header.ok_or(DareFileError::NoColumns)?.role = LineRole::Heading;
    }
    judge_by_place(&mut lines);

    // Odds and bare numbers come off only if every entry has them.
    let entries = || lines.iter().filter(|line| line.role <= LineRole::Quoted);
    let have_odds =
        entries().all(|line| line.role != LineRole::Quoted && before_odds(&line.text).is_some());
    let is_counted = |(line, at): (&ListLine, _)| {
        line.role != LineRole::Quoted && after_count(&line.text, at).is_some()
    };
    let are_counted = entries().count() > 1 && entries().zip(1..).all(is_counted);
    let mut counts = 1..;
    for ListLine {
        number, text, role, ..
    } in &lines
    {
        match role {
            LineRole::Heading => found.heading(text),
            LineRole::Note => found.skip(LeftOutReason::Note, text),
            LineRole::Decoration => {}
            _ => {
                let text = before_odds(text).filter(|_| have_odds).unwrap_or(text);
                let count = counts.next().filter(|_| are_counted);
                found.offer(
                    count
                        .and_then(|count| after_count(text, count))
                        .unwrap_or(text),
                    *number,
                )?;
            }
        }
    }
    Ok(())
}

fn split<'a>(text: &'a str, found: &mut Collector) -> Result<Vec<ListLine<'a>>, DareFileError> {
    let is_pasted = text.contains("\",\n");
    let (mut lines, mut rest, mut number, mut after_gap) = (Vec::new(), text, 1, true);
    while let Some(raw) = first_entry(rest) {
        let entry = raw.trim_matches(PADDING).trim();
        let blanks = raw.chars().take_while(|blank| blank.is_whitespace());
        let indent = blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum();
        let is_blank = entry.is_empty() || entry == "\"\"";
        match lines.last_mut() {
            _ if is_blank => {}
            Some(item) if indent > 0 && !after_gap && wraps_onto(item, entry) => {
                let had_comma = text[..text.len() - rest.len()].trim_end().ends_with(',');
                item.text
                    .to_mut()
                    .extend([if had_comma { ", " } else { " " }, entry]);
            }
            _ => {
                for (text, role) in texts_in(entry, is_pasted) {
                    found.admit(1)?;
                    lines.push(ListLine {
                        number,
                        text,
                        role,
                        after_gap,
                        indent,
                    });
                }
            }
        }
        (rest, after_gap) = (&rest[raw.len()..], is_blank);
        number += raw.matches('\n').count();
    }
    Ok(lines)
}

/// The first line, or all the lines of a quoted cell that opens in it.
fn first_entry(text: &str) -> Option<&str> {
    let mut lines = text.split_inclusive('\n').take(TALLEST_CELL);
    let first = lines.next()?;
    let closes = |line: &str| line.trim_end_matches(PADDING).ends_with('"');
    if first.starts_with('"') && has_odd_quotes(first) && !closes(&first[1..]) {
        let inner: usize = lines
            .take_while(|line| !has_odd_quotes(line))
            .map(str::len)
            .sum();
        let last = text[first.len() + inner..].split_inclusive('\n').next();
        if let Some(last) = last.filter(|last| has_odd_quotes(last) && closes(last)) {
            return Some(&text[..first.len() + inner + last.len()]);
        }
    }
    Some(first)
}

fn wraps_onto(item: &ListLine, next: &str) -> bool {
    let runs_on = !has_stop(&item.text) && next.starts_with(char::is_lowercase);
    item.role == LineRole::Item && runs_on && !next.contains(':') && after_marker(next).is_none()
}

/// Mostly one text, but a line that was pasted from a program may hold several.
fn texts_in(entry: &str, is_pasted: bool) -> Vec<(Cow<'_, str>, LineRole)> {
    let quoted = entry
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    // In a sheet's cell a backslash escapes nothing.
    if let Some(cell) = quoted.filter(|cell| !is_pasted && !cell.replace("\"\"", "").contains('"'))
    {
        return vec![(cell.replace("\"\"", "\"").into(), LineRole::Quoted)];
    }
    match literals(entry, &['"']) {
        Some(texts) if texts.len() == 1 || texts.iter().all(|text| is_sentence(text)) => {
            Vec::from_iter(
                texts
                    .into_iter()
                    .map(|text| (text.into(), LineRole::Quoted)),
            )
        }
        // A list that was copied out of a program can lose the quote that opened it.
        _ if is_pasted && entry.matches('"').count() == 1 => {
            vec![(entry.trim_end_matches('"').into(), role(entry))]
        }
        _ => vec![(entry.into(), role(entry))],
    }
}

/// What a line is for, as far as the line alone can say.
fn role(text: &str) -> LineRole {
    let is_ruled = text
        .chars()
        .all(|mark| mark.is_ascii_punctuation() || mark == ' ');
    match after_marker(text) {
        _ if is_ruled || text.starts_with("```") || text.starts_with("sep=") => {
            LineRole::Decoration
        }
        Some(item) if !names_a_list(item) => LineRole::Item,
        None if !is_heading(text) => LineRole::Plain,
        _ => LineRole::Heading,
    }
}

/// `Dares`, or `Mild:`.
fn names_a_list(text: &str) -> bool {
    let is_known = known::exactly(text).is_some_and(|meaning| meaning <= Meaning::List);
    is_known && !has_stop(text)
        || text.trim_end_matches('*').ends_with(':') && word_count(text) <= 3
}

pub fn is_heading(text: &str) -> bool {
    const FRAMES: [(&str, &str); 5] = [
        ("[", "]"),
        ("**", "**"),
        ("==", "=="),
        ("--", "--"),
        ("__", "__"),
    ];
    let is_framed = |&(open, close)| text.starts_with(open) && text.ends_with(close);
    if comment_depth(text).is_some() {
        true
    } else if has_stop(text) {
        matches!(known::exactly(text), Some(Meaning::Dare | Meaning::Truth))
            || word_count(text) == 3 && known::words(text) == ["truth", "or", "dare"]
    } else {
        names_a_list(text)
            || known::announces_list(text)
            || text.ends_with(':') && known::meaning(text).is_some()
            || word_count(text) <= 3 && (FRAMES.iter().any(is_framed) || known::is_level(text))
    }
}

/// Finds the headings and notes that only their neighbours give away.
fn judge_by_place(lines: &mut [ListLine]) {
    let count = |role| lines.iter().filter(|line| line.role == role).count();
    let is_itemised = count(LineRole::Item) >= count(LineRole::Plain);
    if is_title(lines) {
        lines[0].role = LineRole::Heading;
    }
    for at in 1..lines.len() {
        let [.., line, next] = &mut lines[..=at] else {
            continue;
        };
        let is_short = || word_count(&line.text) <= 3 && !known::is_command(&line.text);
        let is_underlined = line.after_gap
            && !next.after_gap
            && (next.text.starts_with("---") || next.text.starts_with("==="));
        let heads_next = || {
            is_itemised && next.role == LineRole::Item && (line.after_gap || is_short())
                || next.indent > line.indent + 1 && is_short()
        };
        if line.role == LineRole::Plain && !has_stop(&line.text) && (is_underlined || heads_next())
        {
            line.role = LineRole::Heading;
        }
        // In Markdown that lists its dares, a paragraph under a heading is about them.
        let is_prose = line.role == LineRole::Note
            || line.text.starts_with("#") && line.role == LineRole::Heading && next.after_gap;
        if is_itemised
            && is_prose
            && next.role == LineRole::Plain
            && has_stop(&next.text)
            && !known::is_command(&next.text)
            && known::labelled(&next.text).is_none()
        {
            next.role = LineRole::Note;
        }
    }
}

/// Whether the first line names the list, or the one column of a sheet.
fn is_title(lines: &[ListLine]) -> bool {
    let [first, next, ..] = lines else {
        return false;
    };
    let text = &*first.text;
    if first.role != LineRole::Item && known::exactly(text).is_some()
        || text.ends_with('!') && first.role == LineRole::Plain && known::announces_list(text)
    {
        return true;
    }
    let others = || {
        lines[1..]
            .iter()
            .filter(|line| line.role <= LineRole::Quoted)
    };
    let stands_apart = next.after_gap || next.role == LineRole::Decoration;
    let is_a_name = word_count(text) == 1
        || known::words(text)
            .last()
            .is_some_and(|word| known::is_in("title", word));
    let stands_out = if others().count() > 1 && others().all(|line| has_stop(&line.text)) {
        stands_apart || is_a_name
    } else {
        stands_apart && is_a_name && !others().all(|line| line.after_gap)
    };
    first.role == LineRole::Plain
        && !has_stop(text)
        && !known::is_command(text)
        && (stands_out || known::names_text(known::exactly(&next.text)))
}
