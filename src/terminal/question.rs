//! A question, with the answers to it that can be clicked.

use crossterm::event::KeyCode;

use super::picture::Press;

/// Whether an answer may be seen as it is typed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    Open,
    Secret,
}

impl Typing {
    /// The word to put before the thing asked for, to make `your secret throw` or `your throw`.
    pub fn adjective(self) -> &'static str {
        match self {
            Self::Open => "",
            Self::Secret => "secret ",
        }
    }
}

/// Outside the window, only `text` and `typing` are used. In the window, each button gives an
/// answer that could also be typed.
#[derive(Clone, Default)]
pub struct Question {
    pub text: String,
    pub typing: Typing,
    /// The answers, under the picture.
    pub buttons: Vec<Button>,
    /// Other things to do, beside the picture.
    pub commands: Vec<Button>,
    /// Whether the picture's own targets answer it.
    pub is_on_picture: bool,
    /// The cursor comes back to where it was at the last question with this topic.
    pub topic: Option<&'static str>,
    /// Keys that type a whole answer, for a secret that a cursor would give away.
    pub shortcuts: Vec<(KeyCode, &'static str)>,
    /// The largest answer, if the arrow keys may count up to it when there is no cursor.
    pub counts_to: Option<u32>,
    /// Whether `help` and `quit` are answers.
    pub takes_help: bool,
    /// Whether it is answered by a single key press or a button, instead of a typed line.
    pub takes_single_keys: bool,
}

impl Question {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn typed(self, typing: Typing) -> Self {
        Self { typing, ..self }
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    pub fn commands(mut self, commands: impl IntoIterator<Item = Button>) -> Self {
        self.commands.extend(commands);
        self
    }

    pub fn about(mut self, topic: &'static str) -> Self {
        self.topic = Some(topic);
        self
    }

    pub fn on_picture(mut self, topic: &'static str) -> Self {
        self.is_on_picture = true;
        self.about(topic)
    }

    pub fn is_secret(&self) -> bool {
        self.typing == Typing::Secret
    }
}

#[derive(Clone)]
pub struct Button {
    pub label: String,
    pub answer: String,
    pub press: Press,
    /// The keys that press it, in a question that takes single keys.
    pub keys: &'static [KeyCode],
}

impl Button {
    pub fn new(label: impl Into<String>, answer: impl ToString) -> Self {
        Self {
            label: label.into(),
            answer: answer.to_string(),
            press: Press::Answer,
            keys: &[],
        }
    }

    /// A button that types its own label, in lower case.
    pub fn word(label: &str) -> Self {
        Self::new(label, label.to_lowercase())
    }

    /// A key of an on-screen keypad.
    pub fn key(label: impl Into<String>, key: KeyCode) -> Self {
        Self {
            press: Press::Key(key),
            ..Self::new(label, key)
        }
    }

    /// Requires a second press, so that a stray click cannot do something that cannot be undone.
    pub fn pressed_twice(mut self) -> Self {
        self.press = Press::Twice;
        self
    }

    pub fn with_keys(self, keys: &'static [KeyCode]) -> Self {
        Self { keys, ..self }
    }
}
