//! A pack that is being previewed: what the person has chosen so far, and what the page showed.
//!
//! The preview's form carries this and the list's bytes, so the server keeps nothing between
//! requests. A control that comes back with a changed value is a new choice. The others keep
//! following their defaults, which may change as a result.

use std::collections::{BTreeMap, BTreeSet};

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use crate::games::odds::dares::{Checks, Choices, Header, Reading, ResolvedChoices};
use crate::html::{PageError, PageResult};
use crate::words::t;

/// The names of the controls for [`Choices`].
pub const CHOICES: [&str; 6] = [
    "encoding",
    "separator",
    "header",
    "column",
    "markers",
    "numbers",
];

/// The preview's controls, as the browser sent them.
#[derive(Clone, Default)]
pub struct Controls {
    pub choices: BTreeMap<String, String>,
    /// The checked sections and rows.
    pub sections: BTreeSet<usize>,
    pub rows: BTreeSet<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draft {
    chosen: BTreeMap<String, String>,
    pub checks: Checks,
    pub shown_choices: BTreeMap<String, String>,
    pub shown_checks: Checks,
}

fn cut_or_keep(cuts: bool) -> String {
    if cuts { "cut" } else { "keep" }.into()
}

impl Draft {
    /// Records the value shown in each control that applies to the file.
    pub fn show_choices(&mut self, resolved: &ResolvedChoices) {
        let values = [
            resolved.encoding.map(|encoding| encoding.name().into()),
            resolved.separator.map(|separator| separator.name().into()),
            resolved.header.map(|header| match header {
                Header::None => "none".into(),
                Header::Row(row) => row.to_string(),
            }),
            resolved
                .column
                .clone()
                .filter(|_| resolved.ambiguity.is_none()),
            resolved.cuts_markers.map(cut_or_keep),
            resolved.cuts_numbers.map(cut_or_keep),
        ];
        let named = CHOICES.into_iter().zip(values);
        self.shown_choices = named
            .filter_map(|(name, value)| Some((name.into(), value?)))
            .collect();
    }

    /// Records the choices that the user changed, and returns all choices made so far.
    pub fn choose(&mut self, controls: &Controls) -> PageResult<Choices> {
        // Go in reverse order, so that a new separator clears a header and a column that no longer
        // exist.
        for name in CHOICES.into_iter().rev() {
            let value = controls.choices.get(name);
            let Some(value) = value.filter(|&value| Some(value) != self.shown_choices.get(name))
            else {
                continue;
            };
            if matches!(name, "encoding" | "separator" | "header") {
                self.chosen.remove("column");
            }
            if name == "separator" {
                self.chosen.remove("header");
            }
            if matches!(name, "separator" | "header" | "column") {
                // Section indexes may have changed, but row numbers stay the same.
                self.checks.sections.clear();
            }
            self.chosen.insert(name.into(), value.clone());
        }
        let cuts = |value: &str| Some(value == "cut");
        Ok(Choices {
            encoding: self.read("encoding", |label| {
                Encoding::for_label_no_replacement(label.as_bytes())
            })?,
            separator: self.read("separator", |name| name.parse().ok())?,
            header: self.read("header", |row| row.parse().ok())?,
            column: self.chosen.get("column").cloned(),
            cuts_markers: self.read("markers", cuts)?,
            cuts_numbers: self.read("numbers", cuts)?,
        })
    }

    fn read<T>(&self, name: &str, parse: impl Fn(&str) -> Option<T>) -> PageResult<Option<T>> {
        let parsed = self
            .chosen
            .get(name)
            .map(|value| parse(value).ok_or_else(damaged));
        parsed.transpose()
    }

    /// Records the checkboxes that the user changed, and applies all of them to `reading`.
    pub fn check(&mut self, controls: &Controls, reading: &mut Reading) {
        let shown = std::mem::take(&mut self.shown_checks);
        let changed =
            |shown: BTreeMap<usize, bool>, now: &BTreeSet<usize>| -> BTreeMap<usize, bool> {
                let changed = shown
                    .into_iter()
                    .filter(|(key, was)| now.contains(key) != *was);
                changed.map(|(key, was)| (key, !was)).collect()
            };
        let sections = changed(shown.sections, &controls.sections);
        // Changing a section's checkbox resets all of its rows.
        for row in reading
            .rows
            .iter()
            .filter(|row| sections.contains_key(&row.section))
        {
            self.checks.rows.remove(&row.number);
        }
        self.checks.sections.extend(sections);
        self.checks.rows.extend(changed(shown.rows, &controls.rows));
        reading.apply(&self.checks);
    }
}

/// The error for a form that no page of ours would send.
pub fn damaged() -> PageError {
    PageError::refused(t!(dares_upload_cut))
}
