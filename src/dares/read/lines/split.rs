//! Cuts a list into its entries, which are mostly its lines.

use std::borrow::Cow;

use crate::dares::read::cells;
use crate::dares::wording;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A line that is not blank, or a quoted cell, which may span several.
pub struct ListLine<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
    pub quoted: bool,
    pub after_gap: bool,
    pub indent: usize,
}

pub fn lines(text: &str) -> impl Iterator<Item = ListLine<'_>> {
    let (mut rest, mut number) = (text, 1);
    let (mut in_code, mut in_brackets) = (false, false);
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(|blank: char| {
            blank.is_whitespace() || matches!(blank, ',' | ';' | '\u{FEFF}')
        });
        let blanks = &rest[..rest.len() - start.len()];
        let line_ends = blanks.matches('\n').count();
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
            let opening = after_opening_bracket(start);
            let in_row = (line_ends == 0 && in_brackets)
                .then(|| after_single_quotes(start))
                .flatten();
            in_brackets = opening.or(in_row).is_some();
            let end = opening.or(in_row).unwrap_or_else(|| end_of_item(start));
            let (line, after) = start.split_at(end);
            (
                line.trim_end().trim_end_matches(SEPARATORS).into(),
                false,
                after,
            )
        };
        let line = ListLine {
            number,
            text,
            quoted,
            after_gap,
            indent: width_of(blanks.rsplit('\n').next().unwrap_or_default()),
        };
        number += start[..start.len() - after.len()].matches('\n').count();
        rest = after;
        Some(line)
    })
}

fn width_of(indent: &str) -> usize {
    indent.matches(' ').count() + 4 * indent.matches('\t').count()
}

/// Where the line ends, or the last line of a list item that was wrapped.
fn end_of_item(text: &str) -> usize {
    let end_of_line = |from: usize| text[from..].find('\n').map_or(text.len(), |at| from + at);
    let mut end = end_of_line(0);
    while text[end..].starts_with("\n ") || text[end..].starts_with("\n\t") {
        let next = text[end + 1..end_of_line(end + 1)].trim_start();
        let runs_on = next.starts_with(char::is_lowercase)
            && !next.contains(':')
            && wording::after_marker(next).is_none()
            && wording::after_marker(text).is_some()
            && !wording::has_stop(&text[..end]);
        if !runs_on {
            break;
        }
        end = end_of_line(end + 1);
    }
    end
}

/// Where the first entry of `'Sing', 'Don't hop']` ends.
fn after_single_quotes(text: &str) -> Option<usize> {
    let body = text.strip_prefix('\'')?;
    let closes = |rest: &str| {
        let next = rest.strip_prefix(',').map(str::trim_start);
        rest.starts_with(']') || next.is_some_and(|next| next.starts_with(['\'', '"', ']']))
    };
    let mut marks = body.match_indices(['\'', '\n']);
    let (at, mark) = marks.find(|&(at, mark)| mark == "\n" || closes(&body[at + 1..]))?;
    (mark != "\n").then_some(at + 2)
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
    let opens_texts = text[at..].starts_with("[\"") || text[at..].starts_with("['");
    (opens_texts && text[..at].trim_end().ends_with(['=', ':'])).then_some(at + 1)
}
