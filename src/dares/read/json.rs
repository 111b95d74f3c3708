//! Finds the dares in a JSON tree: in lists, under categories and levels, or in a field of each
//! object.

use std::collections::HashMap;

use super::collector::{Collector, LeftOutReason};
use super::columns::{self, Profile, SAMPLE};
use super::error::DareFileError;
use super::json_tree::JsonNode;
use super::labels;
use super::vocabulary::{self, Meaning, TruthOrDare};
use crate::dares::wording;

/// Keys past this many different ones are not considered as columns.
const MAX_KEYS: usize = 256;

type JsonField<'a> = (JsonNode<'a>, JsonNode<'a>);

enum JsonEntry<'a> {
    Text(&'a str),
    /// The keys and values of an object that stands for one dare.
    Record(Vec<(&'a str, &'a str)>),
}

pub fn read(
    tree: &JsonNode,
    wanted: Option<&str>,
    found: &mut Collector,
) -> Result<(), DareFileError> {
    let mut walk = Walk {
        entries: Vec::new(),
        found,
        meanings: HashMap::new(),
    };
    walk.visit(tree, JsonPlace::default());
    let entries = walk.entries;

    let profiles = profiles(&entries);
    let keys: Vec<&str> = match (wanted, &columns::likeliest(&profiles)[..]) {
        (Some(_), _) if profiles.is_empty() => return Err(DareFileError::NoColumns),
        (None, several @ [_, _, ..]) if never_together(&entries, &profiles, several) => {
            several.iter().map(|&at| profiles[at].heading).collect()
        }
        _ => Vec::from_iter(
            columns::choose(&profiles, wanted, found)?.map(|at| profiles[at].heading),
        ),
    };
    for entry in &entries {
        match entry {
            JsonEntry::Text(text) => found.offer(text, None)?,
            JsonEntry::Record(fields) => {
                let under = |test: &dyn Fn(&str) -> bool| {
                    fields
                        .iter()
                        .find(|(key, _)| test(key))
                        .map(|(_, text)| *text)
                };
                let truth = under(&|key| {
                    !keys.contains(&key) && vocabulary::exactly(key) == Some(Meaning::Truth)
                })
                .filter(|text| wording::is_sentence(text));
                let dare = under(&|key| keys.contains(&key))
                    .or_else(|| under(&|key| wanted.is_none() && vocabulary::names_text(key)));
                if let Some(truth) = truth {
                    found.skip(LeftOutReason::Truth, truth);
                }
                match dare {
                    Some(dare) => found.offer(dare, None)?,
                    None if truth.is_none() => {
                        found.skip(LeftOutReason::NoText, under(&|_| true).unwrap_or(""))
                    }
                    None => {}
                }
            }
        }
    }
    Ok(())
}

fn records<'e, 'a>(entries: &'e [JsonEntry<'a>]) -> impl Iterator<Item = &'e [(&'a str, &'a str)]> {
    entries.iter().filter_map(|entry| match entry {
        JsonEntry::Record(fields) => Some(&fields[..]),
        JsonEntry::Text(_) => None,
    })
}

fn profiles<'a>(entries: &[JsonEntry<'a>]) -> Vec<Profile<'a>> {
    let mut profiles: Vec<Profile> = Vec::new();
    let mut places = HashMap::new();
    for &(key, text) in records(entries).flatten() {
        if profiles.len() < MAX_KEYS && !places.contains_key(key) {
            places.insert(key, profiles.len());
            profiles.push(Profile {
                heading: key,
                values: Vec::new(),
            });
        }
        if let Some(&at) = places.get(key)
            && profiles[at].values.len() < SAMPLE
        {
            profiles[at].values.push(text);
        }
    }
    profiles
}

/// Lists merged from several sources use several keys for one thing, but each entry only one.
fn never_together(entries: &[JsonEntry], profiles: &[Profile], rivals: &[usize]) -> bool {
    let is_rival = |key: &str| rivals.iter().any(|&at| profiles[at].heading == key);
    records(entries).all(|fields| fields.iter().filter(|(key, _)| is_rival(key)).count() < 2)
}

#[derive(Clone, Copy, Default)]
struct JsonPlace {
    among_truths: bool,
    in_list: bool,
}

struct Walk<'a, 'c> {
    entries: Vec<JsonEntry<'a>>,
    found: &'c mut Collector,
    /// The same few keys come up in every object.
    meanings: HashMap<&'a str, Option<Meaning>>,
}

impl<'a> Walk<'a, '_> {
    fn meaning(&mut self, key: &'a JsonNode) -> Option<Meaning> {
        let key = key.as_str();
        *self
            .meanings
            .entry(key)
            .or_insert_with(|| vocabulary::meaning(key))
    }

    fn visit(&mut self, node: &'a JsonNode, place: JsonPlace) {
        match node {
            JsonNode::Text(text) if place.among_truths => {
                self.found.skip(LeftOutReason::Truth, text)
            }
            JsonNode::Text(text) => self.entries.push(JsonEntry::Text(text)),
            JsonNode::List(items) if is_table(items) => self.table(items, place),
            JsonNode::List(items) => {
                for item in items {
                    self.visit(
                        item,
                        JsonPlace {
                            in_list: true,
                            ..place
                        },
                    );
                }
            }
            JsonNode::Object(fields) => self.object(fields, place),
            JsonNode::Flag(_) | JsonNode::Other => {}
        }
    }

    fn object(&mut self, fields: &'a [JsonField], mut place: JsonPlace) {
        place.among_truths |= fields.iter().any(|(key, value)| {
            labels::marks_truth(key.as_str(), value.as_str()) || tags_truth(key, value)
        });
        let texts = || {
            fields
                .iter()
                .filter(|(_, value)| matches!(value, JsonNode::Text(_)))
        };
        let named = texts().filter_map(|(key, _)| self.meaning(key)).min();
        let has_text = named.is_some_and(|meaning| meaning <= Meaning::Text);
        let mut collections = fields.iter().filter(|(_, value)| value.is_collection());
        let has_collections = collections.clone().next().is_some();
        let holds_dares = collections.any(|(key, value)| match self.meaning(key) {
            Some(Meaning::Dare | Meaning::Truth | Meaning::List) => {
                !has_text || has_sentence(value)
            }
            Some(Meaning::Detail) if !is_level(key) => false,
            _ => !has_text && has_sentence(value),
        });
        let has_own_sentence = || texts().any(|(_, value)| has_sentence(value));
        let names_text = named.is_some_and(|meaning| meaning <= Meaning::Description);

        if holds_dares || has_collections && !names_text && !has_own_sentence() {
            self.categories(fields, place, holds_dares);
        } else if fields.iter().all(|(key, _)| has_sentence(key)) && !has_own_sentence() {
            // Each dare is a key, and its value is its odds or its level.
            fields.iter().for_each(|(key, _)| self.visit(key, place));
        } else if !place.in_list && is_numbered_or_named(fields, names_text) {
            self.categories(fields, place, false);
        } else {
            self.record(
                fields.iter().map(|(key, value)| (key.as_str(), value)),
                place,
            );
        }
    }

    /// An object whose values are lists of dares, or dares. `has_lists` says that the real lists
    /// can be told apart, so that whatever else stands beside them is about the pack.
    fn categories(&mut self, fields: &'a [JsonField], place: JsonPlace, has_lists: bool) {
        let has_dares = fields
            .iter()
            .any(|(key, _)| vocabulary::exactly(key.as_str()) == Some(Meaning::Dare));
        for (key, value) in fields {
            let meaning = self.meaning(key);
            let are_truths = meaning == Some(Meaning::Truth)
                || has_dares && key.as_str().eq_ignore_ascii_case("questions");
            let is_aside = match meaning {
                Some(Meaning::Dare | Meaning::Truth | Meaning::List) => {
                    has_lists && !value.is_collection() && !has_sentence(value)
                }
                Some(Meaning::Detail) if !is_level(key) => true,
                _ => has_lists && !(value.is_collection() && (!has_dares || has_sentence(value))),
            };
            if !is_aside {
                self.visit(
                    value,
                    JsonPlace {
                        among_truths: place.among_truths || are_truths,
                        in_list: false,
                    },
                );
            } else if let JsonNode::Text(text) = value {
                self.found.skip(LeftOutReason::Title, text);
            } else if value.is_collection() {
                self.found.skip(LeftOutReason::NoText, key.as_str());
            }
        }
    }

    fn record(
        &mut self,
        fields: impl Iterator<Item = (&'a str, &'a JsonNode<'a>)>,
        place: JsonPlace,
    ) {
        let texts = fields
            .filter(|(_, value)| matches!(value, JsonNode::Text(text) if !text.trim().is_empty()));
        let fields: Vec<_> = texts.map(|(key, value)| (key, value.as_str())).collect();
        match fields
            .iter()
            .map(|(_, text)| *text)
            .max_by_key(|text| text.len())
        {
            Some(longest) if place.among_truths => self.found.skip(LeftOutReason::Truth, longest),
            Some(_) => self.entries.push(JsonEntry::Record(fields)),
            None => self.found.skip(LeftOutReason::NoText, ""),
        }
    }

    /// A list of rows, as a spreadsheet's API gives them.
    fn table(&mut self, rows: &'a [JsonNode], place: JsonPlace) {
        const NUMBERS: [&str; 12] = [
            "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12",
        ];
        let mut rows = rows.iter().map(cells).peekable();
        let header = rows.next_if(|row| is_header(row));
        let keys: Vec<&str> = header.map_or(NUMBERS.to_vec(), |row| {
            row.iter().map(JsonNode::as_str).collect()
        });
        if header.is_some() {
            self.found.skip(LeftOutReason::Header, &keys.join(", "));
        }
        for row in rows {
            let fields = keys.iter().copied().zip(row);
            let is_truth = fields
                .clone()
                .any(|(key, value)| labels::marks_truth(key, value.as_str()));
            self.record(
                fields,
                JsonPlace {
                    among_truths: place.among_truths || is_truth,
                    ..place
                },
            );
        }
    }
}

/// `"tags": ["truth"]` or `"category": {"name": "Truth"}`.
fn tags_truth(key: &JsonNode, value: &JsonNode) -> bool {
    let has = |kind| {
        let names = |tag: &JsonNode| labels::category(tag.as_str()) == Some(kind);
        match value {
            JsonNode::List(tags) => tags.iter().any(names),
            JsonNode::Object(fields) => fields.iter().any(|(_, tag)| names(tag)),
            _ => false,
        }
    };
    matches!(key.as_str(), "tags" | "category" | "type")
        && has(TruthOrDare::Truth)
        && !has(TruthOrDare::Dare)
}

/// `level1` and `level` hold dares when they hold a list, though a level is otherwise a detail.
fn is_level(key: &JsonNode) -> bool {
    let words = vocabulary::words(key.as_str());
    words.last().is_some_and(|word| {
        matches!(
            word.as_str(),
            "level" | "category" | "difficulty" | "rating" | "age" | "time" | "odds" | "points"
        )
    })
}

fn has_sentence(node: &JsonNode) -> bool {
    match node {
        JsonNode::Text(text) => wording::is_sentence(text),
        JsonNode::List(items) => items.iter().take(SAMPLE).any(has_sentence),
        JsonNode::Object(fields) => fields
            .iter()
            .take(SAMPLE)
            .any(|(_, value)| has_sentence(value)),
        JsonNode::Flag(_) | JsonNode::Other => false,
    }
}

/// Whether every value is a dare of its own, and not a field of one or a translation of one.
fn is_numbered_or_named(fields: &[JsonField], names_text: bool) -> bool {
    let is_numbered = |key: &JsonNode| key.as_str().contains(|digit: char| digit.is_ascii_digit());
    let is_language = |key: &JsonNode| {
        key.as_str()
            .split(['-', '_'])
            .next()
            .is_some_and(|code| code.len() == 2)
    };
    fields.iter().all(|(key, _)| is_numbered(key))
        || !names_text
            && fields
                .iter()
                .all(|(key, value)| has_sentence(value) && !is_language(key))
}

fn cells<'a>(row: &'a JsonNode<'a>) -> &'a [JsonNode<'a>] {
    match row {
        JsonNode::List(cells) => cells,
        _ => &[],
    }
}

fn is_header(row: &[JsonNode]) -> bool {
    row.iter()
        .all(|cell| matches!(cell, JsonNode::Text(text) if !wording::is_sentence(text)))
        && row.iter().any(|cell| vocabulary::names_text(cell.as_str()))
}

/// Rows have a header, or a cell that is no dare; plain lists of dares have neither.
fn is_table(rows: &[JsonNode]) -> bool {
    let is_row =
        |row: &JsonNode| cells(row).len() > 1 && !cells(row).iter().any(JsonNode::is_collection);
    let is_detail =
        |cell: &JsonNode| !matches!(cell, JsonNode::Text(text) if vocabulary::kind(text).is_none());
    rows.first().is_some_and(|first| {
        rows.iter().all(is_row)
            && (is_header(cells(first)) || rows.iter().all(|row| cells(row).iter().any(is_detail)))
    })
}
