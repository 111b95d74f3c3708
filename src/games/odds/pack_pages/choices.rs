//! The part of a preview that shows how a list was read, and lets a person choose otherwise.

use encoding_rs::Encoding;
use maud::{Markup, html};

use super::draft::Draft;
use crate::games::odds::dares::{
    ALL_LISTS, Ambiguity, Column, ResolvedChoices, Separator, WHOLE_LINES,
};
use crate::html::widgets::{choice, select};
use crate::typed::excerpt;
use crate::words::{Text, t};

/// The code pages that Windows, a Mac or an old editor saves in.
const ENCODINGS: [&Encoding; 18] = {
    use encoding_rs::*;
    [
        WINDOWS_1252,
        WINDOWS_1250,
        WINDOWS_1251,
        WINDOWS_1253,
        WINDOWS_1254,
        WINDOWS_1255,
        WINDOWS_1256,
        WINDOWS_1257,
        WINDOWS_1258,
        WINDOWS_874,
        ISO_8859_2,
        ISO_8859_15,
        KOI8_U,
        MACINTOSH,
        GBK,
        BIG5,
        SHIFT_JIS,
        EUC_KR,
    ]
};

/// The question that the user must answer before a preview can be shown.
pub fn question(ambiguity: &Ambiguity) -> Markup {
    let (question, why, columns) = match ambiguity {
        Ambiguity::Column(columns) => (t!(dares_which_column), t!(dares_several_columns), columns),
        Ambiguity::LinesOrColumns(columns) => {
            (t!(dares_lines_or_columns), t!(dares_maybe_columns), columns)
        }
    };
    html! {
        h2 tabindex="-1" data-focus { (question) }
        p { (why) }
        (column_choice(columns, matches!(ambiguity, Ambiguity::Column(_)), None))
    }
}

/// The controls for how the file is read. Empty if there is nothing to choose.
pub fn controls(resolved: &ResolvedChoices, draft: &Draft, list: &[u8]) -> Vec<Markup> {
    let shown = |name: &str| draft.shown_choices.get(name).map(String::as_str);
    let cut_or_keep = |name: &str, label: Text| {
        let options = [("cut", t!(dares_cut)), ("keep", t!(dares_keep))];
        Some(choice(label, name, shown(name)?, options))
    };
    let encoding = || {
        let chosen = resolved.encoding?;
        Some(select(
            t!(dares_encoding),
            "encoding",
            chosen.name(),
            encodings(chosen, list),
        ))
    };
    let separator = || {
        let options = resolved
            .separators
            .iter()
            .map(|&it| (it.name(), separator_name(it)));
        let chosen = shown("separator").filter(|_| resolved.separators.len() > 1)?;
        Some(select(t!(dares_separator), "separator", chosen, options))
    };
    let header = || {
        let rows = resolved
            .top_rows
            .iter()
            .map(|(row, start)| (row.to_string(), t!(dares_header_row, row, start)));
        let options = [("none".to_owned(), t!(dares_header_none))]
            .into_iter()
            .chain(rows);
        Some(select(
            t!(dares_header),
            "header",
            shown("header")?,
            options,
        ))
    };
    let is_choice = resolved.ambiguity.is_none()
        && resolved.columns.len() > usize::from(resolved.column.is_some());
    let controls = [
        ("encoding", encoding()),
        ("separator", separator()),
        ("header", header()),
        (
            "column",
            is_choice
                .then(|| column_choice(&resolved.columns, resolved.lists > 1, shown("column"))),
        ),
        ("markers", cut_or_keep("markers", t!(dares_markers))),
        ("numbers", cut_or_keep("numbers", t!(dares_numbers))),
    ];
    // With an id, a control keeps its focus while others come and go.
    let placed = |(name, control): (&str, Option<Markup>)| {
        Some(html! { div id={ "choose-" (name) } { (control?) } })
    };
    controls.into_iter().filter_map(placed).collect()
}

/// Each encoding that can decode the file's first non-ASCII words, labeled with the result.
fn encodings(chosen: &'static Encoding, list: &[u8]) -> Vec<(&'static str, String)> {
    // No code page has these bytes inside a character, so cutting at them is safe.
    let is_line_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let line = list
        .split(is_line_end)
        .find(|line| !line.is_ascii())
        .unwrap_or_default();
    let ascii = &line[..Encoding::ascii_valid_up_to(line)];
    let start = ascii.iter().rposition(|byte| b" \t,;\"".contains(byte));
    let start = start.filter(|&at| at > 8).map_or(0, |at| at + 1);
    let words = &line[start..];
    let others = ENCODINGS.into_iter().filter(|&other| other != chosen);
    let labeled = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(words)?;
        let text = excerpt(&text);
        let start = match text.char_indices().nth(16) {
            Some((end, _)) => format!("{}…", text[..end].trim_end()),
            None => text,
        };
        Some((encoding.name(), format!("{start} ({})", encoding.name())))
    };
    [chosen]
        .into_iter()
        .chain(others)
        .filter_map(labeled)
        .collect()
}

fn separator_name(separator: Separator) -> Text {
    match separator {
        Separator::None => t!(dares_whole_lines),
        Separator::Bar => t!(dares_separator_bar),
        Separator::Comma => t!(dares_separator_comma),
        Separator::Semicolon => t!(dares_separator_semicolon),
        Separator::Tab => t!(dares_separator_tab),
    }
}

fn column_choice(columns: &[Column], offers_all: bool, chosen: Option<&str>) -> Markup {
    let title = |name: &str| match (name, name.parse::<usize>()) {
        (_, Ok(number)) => t!(dares_column_number, number),
        (WHOLE_LINES, _) => t!(dares_whole_lines),
        ("keys", _) => t!(dares_column_keys),
        ("values", _) => t!(dares_column_values),
        _ => Text::verbatim(name),
    };
    html! {
        fieldset.columns {
            legend { (t!(dares_read_from)) }
            @for Column { name, example } in columns {
                label {
                    input type="radio" name="column" value=(name) checked[chosen == Some(name)];
                    strong { (title(name).markup()) }
                    span { (Text::verbatim(example).markup()) }
                }
            }
            @if offers_all {
                label {
                    input type="radio" name="column" value=(ALL_LISTS) checked[chosen == Some(ALL_LISTS)];
                    strong { (t!(dares_all_lists)) }
                    span { (t!(dares_all_lists_note)) }
                }
            }
        }
    }
}
