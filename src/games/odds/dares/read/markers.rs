//! What a list puts around a dare: a bullet, a number, `Dare:`, quotes, a chat's time and
//! sender, or odds after a comma.

use super::vocabulary::{self, Meaning};
use crate::games::odds::dares::wording::word_count;
use crate::spreadsheet::unguarded;
use crate::typed::tidy;

/// At most this many nested bullets, numbers and quotes are removed.
const MAX_LAYERS: usize = 8;
const BULLETS: &str = "•◦▪▫■□●○‣⁃·§►▶➤➢→➡☐☑✓✔✅⭐👉🔹🔸";
const TYPED_BULLETS: [&str; 9] = ["- ", "* ", "+ ", "– ", "— ", "> ", "[ ]", "[x]", "[X]"];
/// Each is an opening mark, a space and a closing mark.
const QUOTES: [&str; 9] = [
    "\" \"", "' '", "“ ”", "‘ ’", "„ “", "« »", "「 」", "` `", "** **",
];

/// Removes the markers from a text that has already been tidied.
pub fn without_markers(text: &str) -> String {
    let mut text = after_sender(text).unwrap_or(text).to_owned();
    for _ in 0..MAX_LAYERS {
        let labeled = || vocabulary::labeled(&text).filter(|(kind, _)| *kind == Meaning::Dare);
        let rest = after_marker(&text).or_else(|| Some(labeled()?.1));
        let rest = rest.or_else(|| unguarded(&text)).map(String::from);
        match rest.or_else(|| inside_quotes(&text).map(|inside| tidy(&inside))) {
            Some(inner) if !inner.is_empty() => text = inner,
            _ => break,
        }
    }
    text
}

pub fn after_any<'a>(text: &'a str, starts: &[&str]) -> Option<&'a str> {
    starts.iter().find_map(|start| text.strip_prefix(start))
}

/// What follows a time that opens a line, as in `[3/12, 19:22] ` or `12.03.24, 7:22 PM - `.
pub fn after_time(text: &str) -> Option<&str> {
    const LONGEST: usize = 40;
    let start = &text[..text.floor_char_boundary(LONGEST)];
    // Without brackets, require a date too, since `12:30 - Sing` may be a dare for lunchtime.
    let (end, least_numbers) = match start.bytes().next()? {
        b'[' => ("] ", 2),
        b'0'..=b'9' => (" - ", 4),
        _ => return None,
    };
    let (time, _) = start.split_once(end)?;
    let numbers = time.split(|it: char| !it.is_numeric());
    let is_time = time.contains([':', '.'])
        && numbers.filter(|it| !it.is_empty()).count() >= least_numbers
        && time.matches(char::is_alphabetic).count() <= 4;
    is_time.then(|| &text[time.len() + end.len()..])
}

/// The message in a line of a chat: what follows a time, a name and a colon.
pub fn after_sender(text: &str) -> Option<&str> {
    let (name, message) = after_time(text)?.split_once(": ")?;
    (word_count(name) <= 5).then_some(message)
}

/// What follows a bullet, a checkbox or the number of a list item.
pub fn after_marker(text: &str) -> Option<&str> {
    // Microsoft Word's bullets are characters of its symbol fonts, in Unicode's private use area.
    let is_drawn = |it| matches!(it, '\u{F020}'..='\u{F0FF}') || it > '~' && BULLETS.contains(it);
    let rest = text
        .strip_prefix(is_drawn)
        .or_else(|| after_any(text, &TYPED_BULLETS));
    let dashed = || {
        text.strip_prefix('-')
            .filter(|rest| rest.starts_with(char::is_uppercase))
    };
    let rest = rest.or_else(dashed).or_else(|| after_number(text))?;
    Some(rest.trim_start_matches([' ', '\t', '\u{FE0F}']))
}

/// `1.`, `1)`, `(1)`, `#1`, `1 -` and `a)` number an item; `10 hops`, `2.5 turns` and `3-2-1` do not.
fn after_number(text: &str) -> Option<&str> {
    let number = text.strip_prefix(['(', '（', '[', '#']).unwrap_or(text);
    let rest = number.trim_start_matches(char::is_numeric);
    if rest.len() == number.len() {
        let rest = text.strip_prefix(|first: char| first.is_ascii_lowercase())?;
        return after_any(rest, &[") ", ". "]);
    }
    if let Some(rest) = after_any(rest, &[". ", ".)", ".-", ")", "）", "\u{FE0F}\u{20E3}"]) {
        return Some(rest);
    }
    // After any other mark a sentence must begin: `[1] sings to [2]` names two players.
    let marked = rest
        .trim_start()
        .strip_prefix(['.', '．', '、', ':', '：', ']', '-', '–', '—']);
    let opens_sentence =
        |first: char| first.is_alphabetic() && !first.is_lowercase() || "\"“¡¿".contains(first);
    let rest = marked.or(text.starts_with('#').then_some(rest))?;
    rest.trim_start()
        .starts_with(opens_sentence)
        .then_some(rest)
}

fn inside_quotes(text: &str) -> Option<String> {
    let quoted = text.strip_suffix(',').unwrap_or(text);
    let (close, inside) = QUOTES.iter().find_map(|pair| {
        let (open, close) = pair.split_once(' ')?;
        Some((close, quoted.strip_prefix(open)?.strip_suffix(close)?))
    })?;
    // A spreadsheet doubles the quotes inside a quoted cell, and a program escapes them.
    let has_escape = ["\\\"", "\\\\", "\\n", "\\u"]
        .iter()
        .any(|it| inside.contains(it));
    if has_escape && let Ok(unescaped) = serde_json::from_str(quoted) {
        return Some(unescaped);
    }
    for escaped in [close.repeat(2), format!("\\{close}")] {
        if inside.contains(&escaped) && !inside.replace(&escaped, "").contains(close) {
            return Some(inside.replace(&escaped, close));
        }
    }
    // In `"Moo" and then "baa"` the first quote closes early, so the outer two are not a pair.
    let first = inside.split_once(close);
    let opens = |(before, after): (&str, &str)| {
        before.is_empty() || before.ends_with(' ') || after.starts_with(char::is_alphanumeric)
    };
    first.is_none_or(opens).then(|| inside.into())
}

/// Whether a comma between these two texts is a thousands separator, as in `1,000`.
pub fn splits_a_number(before: &str, after: &str) -> bool {
    let digits = after.bytes().take_while(u8::is_ascii_digit).count();
    digits == 3 && before.ends_with(|last: char| last.is_ascii_digit())
}

/// The dare in `Sing, 10` or `Sing, 1 in 10`.
pub fn before_number(text: &str) -> Option<&str> {
    let (dare, odds) = text.rsplit_once(',')?;
    let number = after_any(odds.trim(), &["1 in ", "1/"]).unwrap_or(odds.trim());
    let is_number = !number.is_empty() && number.chars().all(char::is_numeric);
    (is_number && !dare.is_empty() && !splits_a_number(dare, odds)).then_some(dare.trim_end())
}
