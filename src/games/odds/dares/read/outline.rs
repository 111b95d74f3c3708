//! Follows the headings to put entries into sections, and says which sections are not dares.

use super::reading::{Reason, Section};
use super::table::{Entry, Role, SAMPLE};
use super::vocabulary::{self as known, Meaning};
use crate::games::odds::dares::wording::{has_end_punctuation, is_sentence};
use crate::typed::excerpt;

/// The depth of a heading that does not state one, as Markdown's `##` does.
const UNRANKED: usize = 100;

/// Marks the title, headings and paragraphs that can be recognized only by their position in a
/// plain list.
pub fn mark_by_place(entries: &mut [Entry]) {
    let count = |role| entries.iter().filter(|entry| entry.role == role).count();
    let is_itemized = count(Role::Item) >= count(Role::Plain);
    let is_markdown = entries.iter().any(|it| matches!(it.role, Role::Hashes(_)));
    for at in 0..entries.len() {
        let entry = &entries[at];
        let below = &entries[at + 1..];
        let is_labeled = || known::labeled(&entry.text).is_some();
        if entry.role != Role::Plain || known::opens_with_verb(&entry.text) || is_labeled() {
            continue;
        }
        let heads_items = is_itemized && below.first().is_some_and(|next| next.role == Role::Item);
        let after_gap = at == 0 || entries[at - 1].line + 1 < entry.line;
        let names_list = || after_gap && known::topic(&entry.text).is_some_and(known::is_kind);
        if !has_end_punctuation(&entry.text)
            && (heads_items || names_list() || at == 0 && is_title(entry, below))
        {
            entries[at].role = Role::Heading;
        } else if is_itemized && (is_markdown || at == 0 && below.len() > 1) {
            entries[at].role = Role::LeftOut(Reason::Note);
        }
    }
}

/// A title needs two of these three signs: a blank line below it, a word such as `list`, and end
/// punctuation on all the other lines.
fn is_title(first: &Entry, below: &[Entry]) -> bool {
    let others = || below.iter().filter(|it| it.role.is_dare()).take(SAMPLE);
    let signs = [
        below.first().is_some_and(|next| first.line + 1 < next.line),
        known::words(&first.text)
            .iter()
            .any(|word| known::is_in("title", word)),
        others().count() > 1 && others().all(|entry| has_end_punctuation(&entry.text)),
    ];
    signs.iter().filter(|&&sign| sign).count() >= 2
}

#[derive(Clone, Default, PartialEq)]
struct Heading {
    depth: usize,
    name: String,
    /// This heading's topic, or else that of the heading above it.
    topic: Option<Meaning>,
    /// Whether it is a sheet's name or a key.
    is_name: bool,
}

#[derive(Default)]
pub struct Outline {
    open: Vec<Heading>,
    /// Each section, its heading, and whether it contains a sentence.
    sections: Vec<(Section, Heading, bool)>,
    has_moved: bool,
    /// Whether the last section has only headings, in which case the next section replaces it.
    is_bare: bool,
}

impl Outline {
    /// Adds the next entry, and returns the index of its section. Returns `None` for a sheet's name
    /// or a key.
    pub fn place(&mut self, entry: &Entry) -> Option<usize> {
        match entry.role {
            Role::Name(depth) => {
                self.open(depth, entry);
                return None;
            }
            Role::Hashes(depth) => self.open(depth, entry),
            Role::Heading => self.open(self.depth_of(&entry.text), entry),
            _ => {}
        }
        if std::mem::take(&mut self.has_moved) || self.sections.is_empty() {
            let heading = self.open.last().cloned().unwrap_or_default();
            let names = self.open.iter().rev().take(2).rev().map(|it| &*it.name);
            let name = Vec::from_iter(names).join(" › ");
            if self
                .sections
                .last()
                .is_none_or(|(last, above, _)| last.name != name || *above != heading)
            {
                self.sections
                    .truncate(self.sections.len() - usize::from(self.is_bare));
                self.is_bare = true;
                self.sections.push((
                    Section {
                        name,
                        ..Section::default()
                    },
                    heading,
                    false,
                ));
            }
        }
        self.is_bare &= matches!(entry.role, Role::Hashes(_) | Role::Heading);
        let (section, _, has_sentence) = self.sections.last_mut()?;
        section.size += usize::from(entry.role.is_dare());
        *has_sentence = *has_sentence || is_sentence(&entry.text);
        Some(self.sections.len() - 1)
    }

    /// In `Truths:` `Mild:` … `Bold:` …, the levels are under the truths.
    fn depth_of(&self, heading: &str) -> usize {
        let is_empty = self.sections.last().is_some_and(|last| last.0.size == 0);
        match self.open.last().filter(|_| known::topic(heading).is_none()) {
            Some(last) if last.depth == UNRANKED && last.topic.is_some() && is_empty => {
                UNRANKED + 1
            }
            last => last.map_or(0, |last| last.depth).max(UNRANKED),
        }
    }

    fn open(&mut self, depth: usize, entry: &Entry) {
        self.open.retain(|above| above.depth < depth);
        self.has_moved = true;
        let name = excerpt(entry.text.trim_matches(|edge| " #*=/[]:：".contains(edge)));
        let topic = known::topic(&name).or(self.open.last().and_then(|above| above.topic));
        let is_name = matches!(entry.role, Role::Name(_));
        if !name.is_empty() {
            self.open.push(Heading {
                depth,
                name,
                topic,
                is_name,
            });
        }
    }

    pub fn sections(self) -> Vec<Section> {
        let size = |topic| -> usize {
            let about = self.sections.iter().filter(|it| it.1.topic == topic);
            about.map(|it| it.0.size).sum()
        };
        let [dares, truths, unnamed] = [Some(Meaning::Dare), Some(Meaning::Truth), None].map(size);
        let any_has_sentence = self.sections.iter().any(|it| it.2 && it.0.size > 0);
        let judged = |(section, heading, has_sentence): (Section, Heading, bool)| {
            // If a document has sections for truths and dares, its other sections are probably
            // notes.
            let is_outside =
                truths > 0 && dares > unnamed && (1..UNRANKED).contains(&heading.depth);
            let is_data = heading.is_name && !has_sentence && any_has_sentence;
            let usual = match heading.topic {
                Some(Meaning::Truth) => Some(Reason::Truth),
                Some(Meaning::Detail) if dares + unnamed > 0 => Some(Reason::Note),
                None if dares > 0 && heading.name.eq_ignore_ascii_case("questions") => {
                    Some(Reason::Truth)
                }
                None if (is_outside || is_data) && !known::is_level(&heading.name) => {
                    Some(Reason::Note)
                }
                _ => None,
            };
            Section { usual, ..section }
        };
        self.sections.into_iter().map(judged).collect()
    }
}
