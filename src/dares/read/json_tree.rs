//! Parses JSON and JSON Lines into a tree.
//!
//! Unlike `serde_json::Value`, the tree borrows its text and keeps both halves of a key used twice.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::error::{DareFileError, MAX_DEPTH};

pub enum JsonNode<'a> {
    Text(Cow<'a, str>),
    Flag(bool),
    /// A number or null.
    Other,
    List(Vec<JsonNode<'a>>),
    Object(Vec<(JsonNode<'a>, JsonNode<'a>)>),
}

impl JsonNode<'_> {
    /// A text as it is, a flag as `true` or `false`, and anything else as nothing.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Flag(true) => "true",
            Self::Flag(false) => "false",
            _ => "",
        }
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Object(_))
    }

    fn depth(&self) -> usize {
        match self {
            Self::List(items) => 1 + items.iter().map(Self::depth).max().unwrap_or(0),
            Self::Object(fields) => {
                1 + fields
                    .iter()
                    .map(|(_, value)| value.depth())
                    .max()
                    .unwrap_or(0)
            }
            _ => 0,
        }
    }
}

/// The values in `text` as one list, or `None` when it is not meant to be JSON.
pub fn parse(text: &str) -> Result<Option<JsonNode<'_>>, DareFileError> {
    let body = without_wrapping(text);
    if !body.starts_with(['[', '{']) {
        return Ok(None);
    }
    let values = serde_json::Deserializer::from_str(body).into_iter();
    match values.collect::<Result<Vec<JsonNode>, _>>() {
        Ok(values) if values.iter().any(|value| value.depth() > MAX_DEPTH) => {
            Err(DareFileError::TooDeep)
        }
        Ok(mut values) if values.len() == 1 => Ok(values.pop()),
        Ok(values) => Ok(Some(JsonNode::List(values))),
        Err(error) if opens_as_json(body) => {
            let above = text
                .find(body)
                .map_or(0, |at| text[..at].matches('\n').count());
            Err(broken(&error, above))
        }
        Err(_) => Ok(None),
    }
}

/// Without comments above it, or the code fence that it was copied in.
fn without_wrapping(text: &str) -> &str {
    let mut body = text.trim();
    while ["#", "//", "```"]
        .iter()
        .any(|opening| body.starts_with(opening))
    {
        body = body
            .split_once('\n')
            .map_or("", |(_, rest)| rest.trim_start());
    }
    body.trim_end_matches(['`', ';', '\u{1A}'])
}

/// Plain lists can start with a bracket too: `[ ] Sing`, `[Mild]`, `[1] Sing`, `{player} sings`.
fn opens_as_json(body: &str) -> bool {
    let inside = body[1..].trim_start_matches([' ', '\t']);
    let after_word = inside.trim_start_matches(char::is_alphanumeric);
    inside.is_empty()
        || inside.starts_with(['"', '\'', '“', '[', '{', '\n'])
        || after_word.starts_with(if body.starts_with('{') { ':' } else { ',' })
}

fn broken(error: &serde_json::Error, lines_above: usize) -> DareFileError {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    if cause == "recursion limit exceeded" {
        return DareFileError::TooDeep;
    }
    DareFileError::BrokenJson {
        line: error.line() + lines_above,
        column: error.column(),
        cause: if error.is_eof() {
            "it stops before its end"
        } else {
            cause
        }
        .to_owned(),
    }
}

impl<'de> Deserialize<'de> for JsonNode<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = JsonNode<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(JsonNode::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(JsonNode::Text(text.to_owned().into()))
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Self::Value, E> {
        Ok(JsonNode::Flag(flag))
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self::Value, E> {
        Ok(JsonNode::Other)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self::Value, E> {
        Ok(JsonNode::Other)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self::Value, E> {
        Ok(JsonNode::Other)
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(JsonNode::Other)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(JsonNode::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some(field) = object.next_entry()? {
            fields.push(field);
        }
        fields.shrink_to_fit();
        Ok(JsonNode::Object(fields))
    }
}
