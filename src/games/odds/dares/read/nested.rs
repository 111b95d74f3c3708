//! Detects JSON and YAML, and parses JSON into a [`Tree`].

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::error::DareFileError;
use super::limits::Budget;
use super::reading::Reason;
use super::table::{Entry, Role};
use super::tree::Tree;
use super::{lines, yaml};

/// The entries of `text`, if it is JSON, JSON Lines or YAML.
pub fn parse<'a>(text: &str, budget: &'a Budget) -> Result<Option<Tree<'a>>, DareFileError> {
    // Comments or a code fence may come before the data.
    let is_above = |line: &&str| {
        line.trim().is_empty()
            || ["#", "//", "```"]
                .iter()
                .any(|mark| line.trim_start().starts_with(mark))
    };
    let above = text.split_inclusive('\n').take_while(is_above);
    let lines_above = above.clone().count();
    let body = &text[above.clone().map(str::len).sum()..];
    let body = body.trim_end().trim_end_matches(['`', ';', '\u{1A}']);
    let mut tree = Tree::new(budget);
    let mut comments = Vec::new();
    if opens_as_json(body.trim_start()) {
        json(body, lines_above, &mut tree)?;
    } else if yaml::is_needed(body) {
        comments = yaml::parse(body, lines_above, &mut tree)?;
    } else {
        return Ok(None);
    }
    tree.flush();
    for comment in above.chain(comments).filter(|it| lines::role(it).is_some()) {
        budget.spend(1)?;
        let role = Role::LeftOut(Reason::Comment);
        tree.entries.push(Entry::new(0, comment, role));
    }
    tree.check().map(|()| Some(tree))
}

/// Plain lists can start with a bracket too: `[ ] Sing`, `[Mild]`, `[1] Sing`, `{player} sings`,
/// `['Sing']`.
fn opens_as_json(body: &str) -> bool {
    let Some(inside) = body
        .strip_prefix(['[', '{'])
        .map(|rest| rest.trim_start_matches([' ', '\t']))
    else {
        return false;
    };
    let after_word = inside.trim_start_matches(char::is_alphanumeric);
    inside.is_empty()
        || inside.starts_with(['"', '“', '[', '{'])
        || inside.starts_with('\n') && !inside.trim_start().starts_with('\'')
        || body.starts_with("{'")
        || after_word.starts_with(if body.starts_with('{') { ':' } else { ',' })
}

fn json(body: &str, lines_above: usize, tree: &mut Tree) -> Result<(), DareFileError> {
    let mut parser = serde_json::Deserializer::from_str(body);
    while parser.end().is_err() {
        let parsed = tree.deserialize(&mut parser);
        tree.check()?;
        parsed.map_err(|error| DareFileError::Broken {
            format: "JSON",
            line: error.line() + lines_above,
            column: error.column(),
            cause: error.to_string().split(" at line ").take(1).collect(),
        })?;
    }
    Ok(())
}

impl<'de> DeserializeSeed<'de> for &mut Tree<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        self.check().map_err(de::Error::custom)?;
        parser.deserialize_any(self)
    }
}

macro_rules! visit_as_text {
    ($($visit:ident: $value:ty),*) => {$(
        fn $visit<E>(self, value: $value) -> Result<(), E> {
            self.text(&format!("{value:?}"));
            Ok(())
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Tree<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON value")
    }

    visit_as_text!(visit_bool: bool, visit_u64: u64, visit_i64: i64, visit_f64: f64);

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.text(text);
        Ok(())
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.visit_str("")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        self.open(false);
        self.check().map_err(de::Error::custom)?;
        while list.next_element_seed(&mut *self)?.is_some() {}
        self.close();
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        self.open(true);
        self.check().map_err(de::Error::custom)?;
        while object.next_key_seed(&mut *self)?.is_some() {
            object.next_value_seed(&mut *self)?;
        }
        self.close();
        Ok(())
    }
}
