//! Processes keys and clicks before they reach a question: control keys in raw mode, and typing
//! ahead.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::layout::Position;

/// A program sends a line at once. Someone who types takes longer than this to reach Enter.
const KEY_BY_KEY: Duration = Duration::from_millis(70);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// What a key means, whatever is being waited for.
pub enum Meaning {
    Key(KeyEvent),
    Interrupt,
    Suspend,
    Redraw,
    Nothing,
}

/// How the player has given input so far.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum InputStyle {
    /// In whole lines, as by a program.
    #[default]
    Lines,
    KeyByKey,
    /// With the mouse, the arrow keys or the review's keys, which no program is meant to use.
    Pointing,
}

#[derive(Default)]
pub struct Input {
    pub style: InputStyle,
    /// Events that arrived while no question was open.
    pub ahead: VecDeque<Event>,
    last_key: Option<KeyEvent>,
    last_click: Option<(Position, Instant)>,
}

impl Input {
    /// Interprets a key as the terminal would outside raw mode. `gap` is how long this key was
    /// waited for.
    pub fn read(&mut self, key: KeyEvent, gap: Duration) -> Meaning {
        if key.kind == KeyEventKind::Release {
            return Meaning::Nothing;
        }
        let previous = self.last_key.replace(key);
        let follows_letter = previous
            .is_some_and(|it| it.code.as_char().is_some() && it.modifiers != KeyModifiers::CONTROL);
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c'), true) => return Meaning::Interrupt,
            (KeyCode::Char('z'), true) => return Meaning::Suspend,
            (KeyCode::Char('l'), true) => return Meaning::Redraw,
            // A line feed ends a line, unless a carriage return has just done so.
            (KeyCode::Char('j'), true) if previous == Some(KeyCode::Enter.into()) => {
                return Meaning::Nothing;
            }
            (KeyCode::Char('j'), true) => return Meaning::Key(KeyCode::Enter.into()),
            // A Ctrl-D from before raw mode began reaches us, on Linux, as Ctrl-Space.
            (KeyCode::Char(' '), true) if self.style == InputStyle::Lines => {
                return Meaning::Key(KeyEvent::new(KeyCode::Char('d'), key.modifiers));
            }
            (KeyCode::Enter, _)
                if gap > KEY_BY_KEY && follows_letter && self.style == InputStyle::Lines =>
            {
                self.style = InputStyle::KeyByKey;
            }
            (KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down | KeyCode::Tab, _) => {
                self.style = InputStyle::Pointing;
            }
            _ => {}
        }
        Meaning::Key(key)
    }

    /// Records a click, and returns whether it is the second of a double click. A second click
    /// would answer a question that nobody has read, perhaps for the other player. A click that
    /// `may_repeat`, as on a keypad, never starts a double click.
    pub fn is_second_click(&mut self, place: Position, may_repeat: bool) -> bool {
        let is_second = self
            .last_click
            .is_some_and(|(last, time)| last == place && time.elapsed() < DOUBLE_CLICK);
        if !is_second {
            self.last_click = (!may_repeat).then(|| (place, Instant::now()));
        }
        is_second
    }

    /// Whether a key only skips a wait, and is not kept for the next question. A kept Enter would
    /// play the move at the cursor, so it is kept only when a program is playing, where it is an
    /// answer.
    pub fn only_skips(&self, event: &Event) -> bool {
        match event.as_key_event().map(|key| key.code) {
            _ if !self.ahead.is_empty() => false,
            Some(KeyCode::Esc | KeyCode::Char(' ')) => true,
            Some(KeyCode::Enter) => self.style > InputStyle::Lines,
            _ => false,
        }
    }

    /// Keeps a key press or a click for the next question. Returns whether the event was one of
    /// those.
    pub fn keep(&mut self, event: Event) -> bool {
        let is_click =
            matches!(event, Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Down(_)));
        let is_press = is_click || event.is_key();
        if is_press && !self.only_skips(&event) {
            self.ahead.push_back(event);
        }
        is_press
    }

    /// Drops queued clicks, because they were aimed at a board that is about to change.
    pub fn drop_clicks(&mut self) {
        self.ahead.retain(Event::is_key);
    }
}
