//! The kinds of question, and what each does with a bad answer.

use std::fmt::Display;

use crossterm::event::KeyCode;

use super::console::Console;
use super::flow::{Flow, Halt};
use super::keyboard::UNREADABLE;
use super::question::{Button, Question};
use crate::record::{Name, NameError};
use crate::typed::ascii_digits;

const WINDOW_HELP: &str =
    "Tab reaches the buttons, Space skips an animation, and Page Up shows earlier sentences.";

impl Console {
    pub fn yes_no(&mut self, question: &str) -> Flow<bool> {
        let question = Question::new(format!("{question} (1 for yes, 0 for no)"))
            .buttons([Button::new("Yes", 1), Button::new("No", 0)]);
        loop {
            match self
                .line(&question)?
                .as_deref()
                .map(ascii_digits)
                .as_deref()
            {
                Some("1") => return Ok(true),
                Some("0") => return Ok(false),
                Some(_) => self.refuse("Invalid input, you must enter 0 or 1!"),
                None => {}
            }
        }
    }

    /// Asks for a name. `None` if the player prefers `fallback`.
    pub fn name(&mut self, question: &str, fallback: &str) -> Flow<Option<Name>> {
        let question = Question::new(format!("{question} (Enter for {fallback})"))
            .buttons([Button::key("OK", KeyCode::Enter)]);
        loop {
            match self.line(&question)?.as_deref().map(read_name) {
                Some(Ok(name)) => return Ok(name),
                Some(Err(allowed)) => self.refuse(&allowed),
                None => {}
            }
        }
    }

    /// Asks until `read` accepts the answer. `read` gets ASCII digits, and its error says what is
    /// allowed.
    pub fn ask<T, E: Display>(
        &mut self,
        question: &Question,
        help: &[String],
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Flow<T> {
        loop {
            let answer = self.answer(question, || help.to_vec())?;
            match answer.map(|answer| read(&ascii_digits(&answer))) {
                Some(Ok(value)) => return Ok(value),
                Some(Err(allowed)) => self.refuse(&allowed.to_string()),
                None => {}
            }
        }
    }

    /// Asks once, and halts on `quit`. `None` means that the caller should ask again: the answer
    /// was `help`, which is handled here, or the window opened or closed.
    pub fn answer(
        &mut self,
        question: &Question,
        help: impl FnOnce() -> Vec<String>,
    ) -> Flow<Option<String>> {
        let mut question = question.clone();
        question.takes_help = true;
        let answer = self.line(&question)?;
        match answer.as_deref().map(str::to_ascii_lowercase).as_deref() {
            Some("quit") => Err(Halt::Left),
            Some("help") => {
                let mut help = help();
                help.extend(self.shows_picture().then(|| WINDOW_HELP.into()));
                self.explain(&help);
                Ok(None)
            }
            _ => Ok(answer),
        }
    }
}

/// A typed name, `None` for a blank, or a sentence that says what is allowed.
pub fn read_name(typed: &str) -> Result<Option<Name>, String> {
    if typed.contains(UNREADABLE) {
        let longest = Name::LONGEST;
        return Err(format!(
            "A name must be UTF-8 text, up to {longest} characters long."
        ));
    }
    match typed.parse() {
        Err(NameError::Empty) => Ok(None),
        name => name.map(Some).map_err(|error| error.to_string()),
    }
}
