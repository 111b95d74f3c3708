//! The answer that is being typed.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_segmentation::UnicodeSegmentation;

use crate::terminal::keyboard::{LONGEST_LINE, UNREADABLE};

/// A line, split at the caret.
#[derive(Default)]
pub struct Editor {
    pub before: String,
    pub after: String,
    is_too_long: bool,
    /// Whether a key or a button put the line here. Typing then replaces it.
    pub is_preset: bool,
}

impl Editor {
    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    pub fn set(&mut self, text: &str) {
        *self = Self::default();
        self.before.push_str(text);
        self.is_preset = !text.is_empty();
    }

    /// The line, trimmed. The editor is left empty.
    pub fn take(&mut self) -> String {
        let line = std::mem::take(self);
        if line.is_too_long {
            return UNREADABLE.into();
        }
        let text = line.before + &line.after;
        text.trim_start_matches('\u{feff}').trim().into()
    }

    /// Handles the line-editing keys that a shell has, and ignores the rest.
    pub fn press(&mut self, key: KeyEvent) {
        let control = key.modifiers == KeyModifiers::CONTROL;
        match (key.code, control) {
            (KeyCode::Char('u'), true) => self.set(""),
            (KeyCode::Char('k'), true) => self.after.clear(),
            (KeyCode::Char('w'), true) => {
                let word = self.before.trim_end().rfind(' ');
                self.before.truncate(word.map_or(0, |space| space + 1));
            }
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => drop(self.take_previous()),
            (KeyCode::Delete, _) | (KeyCode::Char('d'), true) => drop(self.take_next()),
            (KeyCode::Left, _) => {
                let letter = self.take_previous();
                self.after.insert_str(0, &letter);
            }
            (KeyCode::Right, _) => {
                let letter = self.take_next();
                self.before.push_str(&letter);
            }
            (KeyCode::Home, _) | (KeyCode::Char('a'), true) => {
                self.after.insert_str(0, &std::mem::take(&mut self.before));
            }
            (KeyCode::End, _) | (KeyCode::Char('e'), true) => {
                self.before.push_str(&std::mem::take(&mut self.after));
            }
            (KeyCode::Char(letter), false) => self.insert(letter),
            (KeyCode::Tab, _) => self.insert(' '),
            _ => {}
        }
        self.is_too_long &= !self.is_empty();
    }

    fn insert(&mut self, letter: char) {
        if self.is_preset {
            self.set("");
        }
        if (self.before.len() + self.after.len()) as u64 >= LONGEST_LINE {
            self.is_too_long = true;
        } else {
            self.before.push(letter);
        }
    }

    fn take_previous(&mut self) -> String {
        let last = self.before.grapheme_indices(true).next_back();
        self.before.split_off(last.map_or(0, |(start, _)| start))
    }

    fn take_next(&mut self) -> String {
        let length = self.after.graphemes(true).next().map_or(0, str::len);
        self.after.drain(..length).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str, keys: &[KeyCode]) -> String {
        let mut editor = Editor::default();
        for key in text.chars().map(KeyCode::Char).chain(keys.iter().copied()) {
            editor.press(key.into());
        }
        editor.take()
    }

    #[test]
    fn a_letter_is_erased_together_with_its_accent() {
        assert_eq!(typed("Zoe\u{308}", &[KeyCode::Backspace]), "Zo");
        let keys = [KeyCode::Left, KeyCode::Left, KeyCode::Delete];
        assert_eq!(typed("Zoe\u{308}y", &keys), "Zoy");
    }

    #[test]
    fn an_overlong_line_is_one_unreadable_answer() {
        assert_eq!(typed(&format!("4{}5", " ".repeat(5000)), &[]), "\u{fffd}");
    }
}
