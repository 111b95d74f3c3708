//! Follows the headings of a list, to know when the lines under them are truths.

use super::labels;
use super::vocabulary::{self, Meaning};

/// The depth of a heading that does not state one, as Markdown's `##` does.
pub const UNRANKED: usize = 7;

#[derive(Default)]
pub struct Sections {
    truths: Option<Truths>,
}

struct Truths {
    depth: usize,
    has_entries: bool,
    /// As in `Truths:` `Mild:` … `Bold:` …, where `Bold:` does not end the truths.
    has_subheadings: bool,
}

impl Sections {
    pub fn enter(&mut self, heading: &str, depth: usize) {
        match (vocabulary::meaning(heading), &mut self.truths) {
            _ if labels::heads_truths(heading) => {
                self.truths = Some(Truths {
                    depth,
                    has_entries: false,
                    has_subheadings: false,
                });
            }
            (Some(Meaning::Dare), _) => self.truths = None,
            (_, Some(truths)) if !truths.has_entries => {
                truths.has_subheadings |= depth <= truths.depth
            }
            (_, Some(truths))
                if depth < truths.depth || depth == truths.depth && !truths.has_subheadings =>
            {
                self.truths = None;
            }
            _ => {}
        }
    }

    /// Notes an entry, and says whether it stands among truths.
    pub fn entry_is_truth(&mut self) -> bool {
        if let Some(truths) = &mut self.truths {
            truths.has_entries = true;
        }
        self.truths.is_some()
    }
}
