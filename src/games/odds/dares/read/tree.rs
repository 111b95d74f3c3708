//! Turns JSON or YAML into entries while it is parsed, so that the whole tree is never in memory.
//!
//! An object is a row with its keys as columns. The keys above a list name its section.

use super::error::DareFileError;
use super::limits::{Budget, MAX_COLUMNS, MAX_ENTRIES, MAX_RAW_BYTES};
use super::reading::Reason;
use super::table::{BETWEEN_CELLS, Entry, Role};
use super::vocabulary::{self as known, Meaning};
use crate::games::odds::dares::wording::is_sentence;

/// The limit on keys, values and brackets together.
const MAX_TOKENS: usize = 2_000_000;
const MAX_DEPTH: usize = 32;

/// A list or an object that has not been closed.
#[derive(Default)]
struct Open {
    is_object: bool,
    /// The key whose value comes next.
    key: Option<String>,
    /// Its plain values, and their keys.
    fields: Vec<(String, String)>,
    /// In a list of lists, the first list, if it names the columns of the rest.
    header: Vec<String>,
    /// The index of its first entry, which is reserved for its name.
    first: usize,
}

pub struct Tree<'a> {
    pub headings: Vec<String>,
    pub entries: Vec<Entry>,
    top: Open,
    /// The collections that contain `top`. The outermost is the list of all documents.
    outer: Vec<Open>,
    tokens: usize,
    /// How many fields are waiting in open collections.
    waiting: usize,
    budget: &'a Budget<'a>,
}

impl<'a> Tree<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self {
            headings: Vec::new(),
            entries: Vec::new(),
            top: Open::default(),
            outer: Vec::new(),
            tokens: 0,
            waiting: 0,
            budget,
        }
    }

    /// Checks the limits. The parser must call this after each token.
    pub fn check(&self) -> Result<(), DareFileError> {
        if self.outer.len() > MAX_DEPTH {
            return Err(DareFileError::TooDeep(MAX_DEPTH));
        }
        if self.tokens > MAX_TOKENS
            || self.waiting > MAX_ENTRIES
            || self.entries.len() > 2 * MAX_ENTRIES
        {
            return Err(DareFileError::TooFull);
        }
        self.budget.check()
    }

    /// Adds a key or a plain value.
    pub fn text(&mut self, text: &str) {
        // Text that is shortened here is still too long to be a dare, so it is still refused.
        let text = text[..text.floor_char_boundary(2 * MAX_RAW_BYTES)]
            .trim()
            .replace(BETWEEN_CELLS, "");
        match self.top.key.take() {
            None if self.top.is_object => self.top.key = Some(text),
            key => {
                self.top.fields.push((key.unwrap_or_default(), text));
                self.waiting += 1;
            }
        }
        self.tokens += 1;
    }

    pub fn open(&mut self, is_object: bool) {
        self.flush();
        let first = self.entries.len();
        self.entries
            .push(Entry::new(0, "", Role::Name(self.outer.len())));
        let inner = Open {
            is_object,
            first,
            ..Open::default()
        };
        self.outer.push(std::mem::replace(&mut self.top, inner));
        self.tokens += 1;
    }

    /// Makes entries of the texts so far in the innermost collection, if it is a list.
    pub fn flush(&mut self) {
        if !self.top.is_object {
            self.waiting -= self.top.fields.len();
            for (_, text) in std::mem::take(&mut self.top.fields) {
                self.push(Entry::new(0, text, Role::Certain));
            }
        }
    }

    pub fn close(&mut self) {
        let Some(parent) = self.outer.pop() else {
            return;
        };
        let Open {
            is_object,
            fields,
            first,
            ..
        } = std::mem::replace(&mut self.top, parent);
        self.waiting -= fields.len();
        let mut name = self.top.key.take().unwrap_or_default();
        let has_children = self.entries.len() > first + 1;
        let texts = || fields.iter().map(|(_, text)| text.as_str());
        if !has_children && self.is_detail(&name, texts().any(is_sentence)) {
            self.entries.truncate(first);
            self.top.key = Some(name);
            return self.text(&texts().collect::<Vec<_>>().join(", "));
        }
        if !is_object {
            self.list(texts().collect(), has_children);
        } else if has_children && !fields.iter().any(is_dare) {
            // Plain values next to the lists describe those lists.
            let kind = texts().find(|text| known::kind(text).is_some());
            let title = fields
                .iter()
                .find(|(key, _)| ["name", "title", "category"].contains(&key.as_str()));
            name = kind
                .or(title.map(|(_, title)| &**title))
                .map_or(name, String::from);
            for text in texts().filter(|text| !known::is_detail(text)) {
                self.push(Entry::new(0, text, Role::LeftOut(Reason::Title)));
            }
        } else if let [(key, text)] = &fields[..]
            && key.contains(' ')
            && text.starts_with(char::is_lowercase)
        {
            // YAML parses `- Simon says: hop` as an object, so join it back together.
            self.push(Entry::new(0, format!("{key}: {text}"), Role::Certain));
        } else if self.is_map(&fields) {
            for (key, text) in fields {
                self.record([("keys".into(), key), ("values".into(), text)]);
            }
        } else {
            // The key of a single dare is its ID.
            name = known::topic(&name).map_or(String::new(), |_| name);
            self.record(fields);
        }
        if self.entries.len() == first + 1 || name.is_empty() && !has_children {
            self.entries.remove(first);
        } else {
            self.entries[first].text = name;
            self.entries
                .push(Entry::new(0, "", Role::Name(self.outer.len())));
        }
        self.tokens += 1;
    }

    /// Whether a collection only says something about the object that it is in, as `tags` does.
    fn is_detail(&self, key: &str, has_sentence: bool) -> bool {
        let is_beside_dare = !has_sentence && self.top.fields.iter().take(MAX_COLUMNS).any(is_dare);
        is_beside_dare
            || known::exactly(key) == Some(Meaning::Detail) && !key.contains(char::is_numeric)
    }

    /// Whether each field is an entry, as in `{"1": "Sing."}` or `{"Sing.": "Ada"}`.
    fn is_map(&self, fields: &[(String, String)]) -> bool {
        let is_language = |key: &str| key.len() == 2 && key.chars().all(char::is_alphabetic);
        let is_column = |key: &str| {
            is_language(key)
                || known::names_text(known::meaning(key)) && !key.contains(char::is_numeric)
        };
        let mut keys = fields.iter().map(|(key, _)| key.as_str());
        let is_in_list = !self.top.is_object && !self.outer.is_empty();
        keys.clone().all(is_sentence) || !is_in_list && !keys.any(is_column)
    }

    /// Adds a list's texts. Inside a list of lists, a list that contains a label or a number is a
    /// table row.
    fn list(&mut self, texts: Vec<&str>, has_children: bool) {
        let is_label = |text: &&str| !text.is_empty() && known::is_detail(text);
        let may_be_row = !self.top.is_object
            && !self.outer.is_empty()
            && !has_children
            && (2..MAX_COLUMNS).contains(&texts.len());
        let names_text = texts
            .iter()
            .any(|text| known::names_text(known::exactly(text)));
        if may_be_row
            && self.top.header.is_empty()
            && names_text
            && !texts.iter().any(|text| is_sentence(text))
        {
            self.top.header = texts.iter().map(|&text| text.into()).collect();
            self.push(Entry::new(
                0,
                texts.join(", "),
                Role::LeftOut(Reason::Header),
            ));
        } else if may_be_row && (!self.top.header.is_empty() || texts.iter().any(is_label)) {
            let header = self.top.header.clone();
            let numbers = (header.len() + 1..).map(|number| number.to_string());
            self.record(
                header
                    .into_iter()
                    .chain(numbers)
                    .zip(texts.into_iter().map(String::from)),
            );
        } else {
            texts
                .into_iter()
                .for_each(|text| self.push(Entry::new(0, text, Role::Certain)));
        }
    }

    fn record(&mut self, fields: impl IntoIterator<Item = (String, String)>) {
        let mut cells: Vec<String> = Vec::new();
        for (key, text) in fields {
            let known = self.headings.iter().position(|heading| *heading == key);
            let at = known.unwrap_or(self.headings.len());
            if at == MAX_COLUMNS {
                self.push(Entry::new(0, text, Role::LeftOut(Reason::NoText)));
                continue;
            }
            self.headings.extend(known.is_none().then_some(key));
            // A key used twice begins another row.
            if cells.get(at).is_some_and(|cell| !cell.is_empty()) {
                self.push(Entry::of_cells(0, &std::mem::take(&mut cells)));
            }
            cells.resize(cells.len().max(at + 1), String::new());
            cells[at] = text;
        }
        self.push(Entry::of_cells(0, &cells));
    }

    fn push(&mut self, entry: Entry) {
        if !entry.text.is_empty() {
            self.budget.add(1);
            self.entries.push(entry);
        }
    }
}

fn is_dare((key, text): &(String, String)) -> bool {
    matches!(known::meaning(key), Some(Meaning::Dare | Meaning::Text)) && !known::is_detail(text)
}
