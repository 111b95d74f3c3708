//! Tells the entries of a list from its titles, headings, comments and decoration.

use super::split::{ListLine, lines};
use crate::dares::read::columns::SAMPLE;
use crate::dares::read::labels;
use crate::dares::read::vocabulary::{self, Meaning};
use crate::dares::wording;

pub enum LineRole {
    Entry,
    /// It may also be a Markdown heading, of this depth.
    Comment(usize),
    Heading,
    /// Brackets, fences and ruled lines.
    Decoration,
}

/// Each line with what it is for, which can depend on its neighbours and on the list as a whole.
pub fn roles(text: &str) -> impl Iterator<Item = (LineRole, ListLine<'_>)> {
    let sample: Vec<ListLine> = lines(text)
        .take(SAMPLE)
        .filter(|line| matches!(role(line), LineRole::Entry) && !line.text.is_empty())
        .collect();
    let is_marked = |line: &ListLine| wording::after_marker(&line.text).is_some();
    let marked = sample.iter().filter(|line| is_marked(line)).count();
    let mostly_marked = 2 * marked >= sample.len();
    let others_have_stops =
        sample.len() > 2 && sample[1..].iter().all(|line| wording::has_stop(&line.text));

    let is_double_spaced = sample.iter().all(|line| line.after_gap);

    let mut lines = lines(text).peekable();
    let mut is_first = true;
    std::iter::from_fn(move || {
        let line = lines.next()?;
        let mut role = role(&line);
        let opens_list = std::mem::take(&mut is_first);
        if opens_list && names_the_list(&line) {
            role = LineRole::Heading;
        } else if let (LineRole::Entry, Some(next)) = (&role, lines.peek())
            && !(line.quoted || is_marked(&line) || wording::has_stop(&line.text))
        {
            let is_underlined = !next.after_gap
                && line.after_gap
                && next.text.len() > 2
                && next.text.bytes().all(|mark| matches!(mark, b'-' | b'='));
            let is_label =
                || wording::word_count(&line.text) <= 3 && !labels::is_command(&line.text);
            let heads_bullets = mostly_marked && is_marked(next) && (line.after_gap || is_label());
            let heads_outline = next.indent > line.indent + 1 && is_label();
            let heads_column = !next.quoted
                && is_column_name(&next.text)
                && vocabulary::exactly(&next.text) != Some(Meaning::Truth)
                && sample.len() > 1;
            let stands_apart = next.after_gap || next.text.is_empty();
            let looks_like_title = || match others_have_stops {
                _ if labels::is_command(&line.text) => false,
                true => stands_apart || has_title_word(&line.text),
                false => stands_apart && !is_double_spaced && has_title_word(&line.text),
            };
            let is_title = opens_list && (heads_column || looks_like_title());
            if is_underlined || heads_bullets || heads_outline || is_title {
                role = LineRole::Heading;
            }
        }
        Some((role, line))
    })
}

/// For the first line, which can be a title even if it ends in `!`.
fn names_the_list(line: &ListLine) -> bool {
    let is_exclaimed = line.text.ends_with('!') && wording::after_marker(&line.text).is_none();
    vocabulary::exactly(&line.text).is_some()
        || is_exclaimed && !line.quoted && labels::announces_list(&line.text)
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
fn role(line: &ListLine) -> LineRole {
    let text = &*line.text;
    if line.quoted {
        return LineRole::Entry;
    }
    if text.starts_with("```")
        || text
            .bytes()
            .all(|mark| mark.is_ascii_punctuation() || mark == b' ')
        || line.number == 1 && text.starts_with("sep=")
    {
        return LineRole::Decoration;
    }
    let item = wording::after_marker(text);
    let hashes = text.bytes().take_while(|&mark| mark == b'#').count();
    if hashes > 0 && item.is_none() {
        LineRole::Comment(hashes)
    } else if text.starts_with("//") || text.starts_with("<!--") || text.starts_with("/*") {
        LineRole::Comment(usize::MAX)
    } else if is_heading(item.unwrap_or(text), item.is_some()) {
        LineRole::Heading
    } else {
        LineRole::Entry
    }
}

fn is_heading(text: &str, is_item: bool) -> bool {
    if text.ends_with('[') && text.contains(['=', ':']) {
        return true;
    }
    let length = wording::word_count(text);
    if wording::has_stop(text) {
        let is_game = length == 3 && vocabulary::words(text) == ["truth", "or", "dare"];
        return !is_item && (is_game || length == 1 && vocabulary::kind(text).is_some());
    }
    if length > 6 {
        return !is_item && labels::announces_list(text);
    }
    let is_short = length <= 3;
    let words = vocabulary::words(text);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let names_list = matches!(
        words[..],
        ["dares" | "truths", ..] | ["truth", "or", "dare", ..]
    ) || labels::announces_list(text)
        || labels::is_level(text);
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
