//! Reads a list with one dare a line: typed, pasted from code, Markdown, or a sheet of one column.

use std::borrow::Cow;

use super::ReadError;
use super::cells;
use super::collector::{Collector, Reason};
use super::columns::SAMPLE;
use super::sections::{Sections, UNRANKED};
use super::vocabulary::{self, Meaning};
use crate::dares::wording;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A line that is not blank, or a quoted cell, which may span several.
struct Line<'a> {
    number: usize,
    text: Cow<'a, str>,
    quoted: bool,
    after_gap: bool,
}

enum Role {
    Entry,
    /// It may also be a Markdown heading, of this depth.
    Comment(usize),
    Heading,
    /// Brackets, fences and ruled lines.
    Decoration,
}

/// Habits that only count when the whole list keeps to them.
struct Habits {
    /// Every entry ends in a comma and a number.
    odds: bool,
    /// The entries start with 1, 2, 3 and no punctuation to say that these are not part of them.
    counted: bool,
}

pub fn read(text: &str, column: Option<&str>, found: &mut Collector) -> Result<(), ReadError> {
    if let Some(wanted) = column.map(str::trim) {
        let is_heading = |line: Line| line.text.to_lowercase() == wanted.to_lowercase();
        if wanted != "1" && !lines(text).take(SAMPLE).any(is_heading) {
            return Err(ReadError::NoColumns);
        }
    }
    let habits = Habits::of(text);
    let mut sections = Sections::default();
    for (role, line) in roles(text) {
        match role {
            Role::Decoration => {}
            Role::Comment(depth) => {
                sections.enter(&line.text, depth);
                found.skip(Reason::Comment, &line.text);
            }
            Role::Heading => {
                sections.enter(&line.text, UNRANKED);
                found.skip(Reason::Title, &line.text);
            }
            Role::Entry if column == Some(&line.text) => found.skip(Reason::Header, &line.text),
            Role::Entry if sections.entry_is_truth() && !is_labelled_dare(&line.text) => {
                found.skip(Reason::Truth, &line.text);
            }
            Role::Entry => found.offer(habits.strip(&line.text), Some(line.number))?,
        }
    }
    Ok(())
}

fn is_labelled_dare(text: &str) -> bool {
    let text = wording::after_marker(text).unwrap_or(text);
    matches!(
        vocabulary::labelled(text),
        Some((vocabulary::Kind::Dare, _))
    )
}

impl Habits {
    fn of(text: &str) -> Self {
        let entries = || {
            roles(text)
                .filter(|(role, _)| matches!(role, Role::Entry))
                .map(|(_, line)| line)
        };
        let odds = entries().all(|line| !line.quoted && before_odds(&line.text).is_some());
        let in_step = entries().try_fold(0, |last, line| {
            let (number, _) = split_count(&line.text).filter(|_| !line.quoted)?;
            (number == last + 1).then_some(number)
        });
        Self {
            odds,
            counted: in_step.is_some_and(|count| count > 1),
        }
    }

    fn strip<'t>(&self, text: &'t str) -> &'t str {
        let text = before_odds(text).filter(|_| self.odds).unwrap_or(text);
        split_count(text)
            .filter(|_| self.counted)
            .map_or(text, |(_, rest)| rest)
    }
}

/// The dare in `Sing, 10` or `Sing, 1 in 10`.
fn before_odds(text: &str) -> Option<&str> {
    let (dare, odds) = text.rsplit_once(',')?;
    let number = odds.trim();
    let number = number
        .strip_prefix("1 in ")
        .or(number.strip_prefix("1/"))
        .unwrap_or(number);
    (wording::after_digits(number) == Some("") && !cells::splits_a_number(dare, odds))
        .then_some(dare)
}

/// The two parts of `3 Sing` or `3, Sing`.
fn split_count(text: &str) -> Option<(usize, &str)> {
    let rest = wording::after_digits(text)?;
    let number = text[..text.len() - rest.len()].parse().ok()?;
    let dare = rest.trim_start_matches([' ', '\t', ',', ';', ':', '-']);
    (dare.len() < rest.len() && dare.starts_with(char::is_uppercase)).then_some((number, dare))
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut rest, mut number) = (text, 1);
    let mut in_code = false;
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(|blank: char| {
            blank.is_whitespace() || matches!(blank, ',' | ';' | '\u{FEFF}')
        });
        let line_ends = rest[..rest.len() - start.len()].matches('\n').count();
        let after_gap = line_ends > 1 || rest.len() == text.len();
        number += line_ends;
        if start.is_empty() {
            return None;
        }
        let (text, quoted, after) = if let Some((cell, after)) = quoted_entry(start) {
            in_code |= after.starts_with(',');
            let literal = start[..start.len() - after.len()].trim_end();
            let unescaped = in_code
                .then(|| serde_json::from_str::<String>(literal).ok())
                .flatten();
            (unescaped.map_or(cell, Cow::Owned), true, after)
        } else {
            let end = after_opening_bracket(start)
                .unwrap_or_else(|| start.find('\n').unwrap_or(start.len()));
            let (line, after) = start.split_at(end);
            (
                line.trim_end().trim_end_matches(SEPARATORS).into(),
                false,
                after,
            )
        };
        let line = Line {
            number,
            text,
            quoted,
            after_gap,
        };
        number += start[..start.len() - after.len()].matches('\n').count();
        rest = after;
        Some(line)
    })
}

/// A quoted text with nothing after it on its line but a comment, brackets or more of its kind.
fn quoted_entry(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let (cell, after) = cells::quoted(text, &[',', ';', '\t', ']'])?;
    let next = after.trim_start_matches([',', ';', '\t', ' ']);
    let is_whole = next.is_empty() || next.starts_with(['\n', ']', '#']) || next.starts_with("//");
    let is_in_a_row = next.starts_with('"') && wording::is_sentence(&cell);
    (is_whole || is_in_a_row).then_some((cell, after))
}

/// Where the entries begin in a line of code such as `const dares = ["Sing", "Hop"];`.
fn after_opening_bracket(text: &str) -> Option<usize> {
    let mut start = text.char_indices().take(60);
    let (at, _) = start.find(|(_, mark)| matches!(mark, '[' | '\n' | '"'))?;
    (text[at..].starts_with("[\"") && text[..at].trim_end().ends_with(['=', ':'])).then_some(at + 1)
}

/// Each line with what it is for, which can depend on its neighbours and on the list as a whole.
fn roles(text: &str) -> impl Iterator<Item = (Role, Line<'_>)> {
    let sample: Vec<Line> = lines(text)
        .take(SAMPLE)
        .filter(|line| matches!(role(line), Role::Entry) && !line.text.is_empty())
        .collect();
    let is_marked = |line: &Line| wording::after_marker(&line.text).is_some();
    let marked = sample.iter().filter(|line| is_marked(line)).count();
    let mostly_marked = 2 * marked >= sample.len();
    let others_have_stops =
        sample.len() > 2 && sample[1..].iter().all(|line| wording::has_stop(&line.text));

    let mut lines = lines(text).peekable();
    let mut is_first = true;
    std::iter::from_fn(move || {
        let line = lines.next()?;
        let mut role = role(&line);
        let opens_list = std::mem::take(&mut is_first);
        if opens_list && vocabulary::exactly(&line.text).is_some() {
            role = Role::Heading;
        } else if let (Role::Entry, Some(next)) = (&role, lines.peek())
            && !(line.quoted || is_marked(&line) || wording::has_stop(&line.text))
        {
            let is_underlined = !next.after_gap
                && line.after_gap
                && next.text.len() > 2
                && next.text.bytes().all(|mark| matches!(mark, b'-' | b'='));
            let heads_bullets = mostly_marked && line.after_gap && is_marked(next);
            let heads_column = !next.quoted
                && is_column_name(&next.text)
                && vocabulary::exactly(&next.text) != Some(Meaning::Truth)
                && sample.len() > 1;
            let is_title = opens_list
                && (heads_column
                    || others_have_stops
                        && (next.after_gap || next.text.is_empty() || has_title_word(&line.text)));
            if is_underlined || heads_bullets || is_title {
                role = Role::Heading;
            }
        }
        Some((role, line))
    })
}

fn has_title_word(text: &str) -> bool {
    const WORDS: [&str; 7] = ["list", "pack", "party", "night", "ideas", "game", "edition"];
    wording::word_count(text) == 1
        || vocabulary::words(text)
            .last()
            .is_some_and(|word| WORDS.contains(&word.as_str()))
}

fn is_column_name(text: &str) -> bool {
    !wording::has_stop(text)
        && vocabulary::exactly(text).is_some_and(|meaning| meaning <= Meaning::List)
}

/// What a line is for, as far as the line alone can say.
fn role(line: &Line) -> Role {
    let text = &*line.text;
    if line.quoted {
        return Role::Entry;
    }
    if text.starts_with("```")
        || text
            .bytes()
            .all(|mark| mark.is_ascii_punctuation() || mark == b' ')
        || line.number == 1 && text.starts_with("sep=")
    {
        return Role::Decoration;
    }
    let item = wording::after_marker(text);
    let hashes = text.bytes().take_while(|&mark| mark == b'#').count();
    if hashes > 0 && item.is_none() {
        Role::Comment(hashes)
    } else if text.starts_with("//") || text.starts_with("<!--") || text.starts_with("/*") {
        Role::Comment(usize::MAX)
    } else if is_heading(item.unwrap_or(text), item.is_some()) {
        Role::Heading
    } else {
        Role::Entry
    }
}

fn is_heading(text: &str, is_item: bool) -> bool {
    if text.ends_with('[') && text.contains(['=', ':']) {
        return true;
    }
    if wording::has_stop(text) || wording::word_count(text) > 6 {
        return false;
    }
    let is_short = wording::word_count(text) <= 3;
    let words = vocabulary::words(text);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    // `Funny dares` and `Truth questions` are headings; `Tell the truth` and `Do two dares` are not.
    let names_list = matches!(
        words[..],
        [_, "dares" | "truths"]
            | ["dares" | "truths", ..]
            | ["truth" | "dare", "questions" | "list" | "ideas"]
            | ["truth", "or", "dare", ..]
    );
    let is_framed = [
        ("[", "]"),
        ("**", "**"),
        ("==", "=="),
        ("--", "--"),
        ("__", "__"),
    ]
    .iter()
    .any(|(open, close)| text.starts_with(open) && text.ends_with(close));
    let introduces = text.trim_end_matches('*').ends_with(':')
        && (is_short || !is_item && vocabulary::meaning(text).is_some());
    is_column_name(text) || introduces || !is_item && (names_list || is_framed && is_short)
}
