//! Several things in one phrase.

use super::argument::Argument;
use super::messages::t;
use super::text::Text;

/// `Ada, Ben and Cy`.
pub fn and_list(items: impl IntoIterator<Item = impl Argument>) -> Text {
    list(items, |list, last| t!(list_and, list, last))
}

/// `1, 3 or 5`.
pub fn or_list(items: impl IntoIterator<Item = impl Argument>) -> Text {
    list(items, |list, last| t!(list_or, list, last))
}

/// `Ada, Ben, Cy`.
pub fn comma_list(items: impl IntoIterator<Item = impl Argument>) -> Text {
    list(items, comma)
}

fn comma(list: Text, last: Text) -> Text {
    t!(list_comma, list, last)
}

fn list(items: impl IntoIterator<Item = impl Argument>, end: fn(Text, Text) -> Text) -> Text {
    let mut items: Vec<Text> = items.into_iter().map(|item| t!(list_item, item)).collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(comma) {
        Some(list) => end(list, last),
        None => last,
    }
}
