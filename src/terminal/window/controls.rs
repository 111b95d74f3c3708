//! Turns keys and clicks into the answer that would have been typed.

use std::collections::HashMap;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::boxes::Notice;
use super::editor::Editor;
use super::input::InputStyle;
use super::scene::Scene;
use super::text_pane::AnswerText;
use crate::terminal::picture::{Direction, Group, Press, Target};
use crate::typed::escape_controls;

const LINES_A_PAGE: isize = 10;

pub enum Reaction {
    Nothing,
    /// Only the line being typed has changed.
    Typed,
    Redraw,
    ShowHistory,
    Answer(String),
}

#[derive(Default)]
pub struct Controls {
    pub editor: Editor,
    /// Whether the last answer came from the cursor, which then shows at the next question too.
    follows_arrows: bool,
    /// Where the cursor last was on the table, by the question's topic.
    places: HashMap<&'static str, String>,
}

impl Controls {
    /// Places the cursor for a question whose targets have just been drawn.
    ///
    /// The cursor stays hidden until the player uses it, so that an empty line is still an invalid
    /// answer.
    pub fn begin(&mut self, scene: &mut Scene) {
        let start = self.start(scene).filter(|_| self.follows_arrows);
        scene.cursor = start.map(|stop| stop.answer);
    }

    pub fn answer_text(&self, scene: &Scene) -> AnswerText {
        let mut text = AnswerText::default();
        if self.editor.is_empty() {
            let cursor = scene.cursor.clone();
            text.note = cursor
                .filter(|_| !scene.question.takes_single_keys)
                .unwrap_or_default();
        } else if scene.question.is_secret() {
            // The same for every answer, whatever its length.
            text.note = "(hidden)".into();
        } else {
            text.before_caret = escape_controls(&self.editor.before);
            text.after_caret = escape_controls(&self.editor.after);
        }
        text
    }

    pub fn key(&mut self, scene: &mut Scene, key: KeyEvent, style: InputStyle) -> Reaction {
        if let Some(reaction) = self.key_for_box(scene, key.code, style) {
            return reaction;
        }
        let cursor = scene.cursor.clone();
        let had_notice = scene.notice.take().is_some();
        let reaction = self.key_for_question(scene, key);
        match reaction {
            Reaction::Nothing | Reaction::Typed if had_notice || scene.cursor != cursor => {
                Reaction::Redraw
            }
            _ => reaction,
        }
    }

    /// Handles a key for the open message box. `None` if the key is meant for the question, in
    /// which case the caller closes any notice.
    fn key_for_box(
        &mut self,
        scene: &mut Scene,
        key: KeyCode,
        style: InputStyle,
    ) -> Option<Reaction> {
        let is_reading = matches!(scene.notice, Some(Notice::Reading { .. }));
        // If buttons are visible below the rules, Enter presses the only button, or the one with
        // the cursor.
        let has_one_answer = scene.question.buttons.len() == 1;
        let is_for_button = is_reading
            && (scene.cursor.is_some() || has_one_answer)
            && !scene.question.is_on_picture;
        // When a program is playing, an empty line is an answer, even after a refusal.
        let enter_closes = style > InputStyle::Lines && self.editor.is_empty() && !is_for_button;
        match key {
            KeyCode::Up if is_reading => scroll(scene, -1),
            KeyCode::Down if is_reading => scroll(scene, 1),
            KeyCode::PageUp if is_reading => scroll(scene, -LINES_A_PAGE),
            KeyCode::PageDown if is_reading => scroll(scene, LINES_A_PAGE),
            KeyCode::PageUp => return Some(Reaction::ShowHistory),
            KeyCode::Enter if scene.notice.is_some() && enter_closes => scene.notice = None,
            KeyCode::Esc if scene.notice.is_some() => {
                scene.notice = None;
                self.editor.set("");
            }
            KeyCode::Esc if scene.result.is_some() => scene.result = None,
            _ => return None,
        }
        Some(Reaction::Redraw)
    }

    fn key_for_question(&mut self, scene: &mut Scene, key: KeyEvent) -> Reaction {
        let at_cursor = scene.cursor.as_ref();
        let at_cursor = at_cursor.and_then(|it| scene.targets.stop(it)).cloned();
        if let (KeyCode::Enter, Some(target)) = (key.code, &at_cursor)
            && self.editor.is_empty()
        {
            return self.press(scene, target);
        }
        if scene.question.takes_single_keys {
            let code = match key.code {
                KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
                code => code,
            };
            let mut buttons = scene.question.buttons.iter();
            if let Some(button) = buttons.find(|button| button.keys.contains(&code)) {
                return Reaction::Answer(button.answer.clone());
            }
        }
        let direction = match key.code {
            KeyCode::Left => Some(Direction::Left),
            KeyCode::Right => Some(Direction::Right),
            KeyCode::Up => Some(Direction::Up),
            KeyCode::Down => Some(Direction::Down),
            _ => None,
        };
        match (key.code, direction) {
            (_, Some(direction)) => self.arrow(scene, key, direction, at_cursor),
            (KeyCode::Tab | KeyCode::BackTab, _) if self.editor.is_empty() => {
                let start = self.start(scene);
                let backwards = key.code == KeyCode::BackTab;
                let next = scene.targets.after(
                    at_cursor.as_ref().or(start.as_ref()),
                    start.as_ref(),
                    backwards,
                );
                self.move_to(scene, next.cloned())
            }
            _ if scene.question.takes_single_keys => Reaction::Nothing,
            (KeyCode::Enter, _) => Reaction::Answer(self.editor.take()),
            (KeyCode::Esc, _) => {
                self.editor.set("");
                self.hide_cursor(scene)
            }
            // An answer is trimmed anyway, and Space is the natural key for skipping an animation.
            (KeyCode::Char(' '), _) if self.editor.is_empty() => Reaction::Nothing,
            _ => {
                self.editor.press(key);
                if self.editor.is_empty() {
                    return Reaction::Typed;
                }
                self.hide_cursor(scene)
            }
        }
    }

    fn arrow(
        &mut self,
        scene: &mut Scene,
        key: KeyEvent,
        direction: Direction,
        at_cursor: Option<Target>,
    ) -> Reaction {
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        let start = self.start(scene);
        if start.is_none() && at_cursor.is_none() && self.type_with_arrow(scene, key.code) {
            return Reaction::Typed;
        }
        // Arrows move the caret in longer text, such as a name. Otherwise the cursor replaces what
        // was typed.
        if !self.editor.is_empty()
            && (start.is_none() || self.editor.before.len() > 1 && is_sideways)
        {
            self.editor.press(key);
            return Reaction::Typed;
        }
        let next = match (at_cursor, start) {
            (Some(from), _) => Some(scene.targets.beside(&from, direction).clone()),
            (None, Some(start)) if is_sideways && !scene.question.is_on_picture => {
                Some(scene.targets.beside(&start, direction).clone())
            }
            (None, start) => start,
        };
        self.editor.set("");
        self.move_to(scene, next)
    }

    /// When there is no cursor, an arrow key may type an answer or count up or down. Returns
    /// whether it did.
    fn type_with_arrow(&mut self, scene: &Scene, key: KeyCode) -> bool {
        let mut shortcuts = scene.question.shortcuts.iter();
        if let Some((_, answer)) = shortcuts.find(|(shortcut, _)| *shortcut == key) {
            self.editor.set(answer);
            return true;
        }
        let Some(largest) = scene.question.counts_to else {
            return false;
        };
        let step = match key {
            KeyCode::Up | KeyCode::Right => 1,
            _ => -1,
        };
        let so_far: u32 = self.editor.take().parse().unwrap_or(0);
        let number = so_far.saturating_add_signed(step).clamp(1, largest);
        self.editor.set(&number.to_string());
        true
    }

    pub fn mouse(&mut self, scene: &mut Scene, event: MouseEvent) -> Reaction {
        let place = Position::new(event.column, event.row);
        let is_on_box = scene.box_area.is_some_and(|area| area.contains(place));
        let is_reading = matches!(scene.notice, Some(Notice::Reading { .. }));
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) if is_on_box => {
                if scene.notice.take().is_none() {
                    scene.result = None;
                } else if self.editor.is_preset {
                    self.editor.set("");
                }
                Reaction::Redraw
            }
            MouseEventKind::Down(MouseButton::Left) => self.click(scene, place),
            MouseEventKind::Moved if self.editor.is_empty() => {
                let stop = scene.targets.stop_at(place).filter(|_| !is_on_box);
                let stop = stop.filter(|stop| may_show(scene, stop));
                let answer = stop.map(|stop| stop.answer.clone());
                // A nudge of the mouse does not take away a cursor that the keys have placed.
                if answer == scene.cursor || answer.is_none() && self.follows_arrows {
                    return Reaction::Nothing;
                }
                self.follows_arrows = false;
                scene.cursor = answer;
                Reaction::Redraw
            }
            MouseEventKind::ScrollUp | MouseEventKind::ScrollDown if is_reading => {
                let is_up = event.kind == MouseEventKind::ScrollUp;
                scroll(scene, if is_up { -3 } else { 3 });
                Reaction::Redraw
            }
            _ => Reaction::Nothing,
        }
    }

    fn click(&mut self, scene: &mut Scene, place: Position) -> Reaction {
        self.follows_arrows = false;
        if self.editor.is_preset && scene.notice.is_some() {
            // "Are you sure?" is open, so a click on anything else only cancels it.
            let target = scene.targets.clicked(place);
            if target.is_none_or(|target| target.answer != self.editor.before) {
                scene.notice = None;
                self.editor.set("");
                return Reaction::Redraw;
            }
        }
        let was_reading = matches!(scene.notice.take(), Some(Notice::Reading { .. }));
        if let Some(stop) = scene.targets.stop_at(place) {
            self.remember(scene, stop);
        }
        match scene.targets.clicked(place).cloned() {
            // A click beside the rules is meant to close them, not to make a move.
            Some(target)
                if was_reading && target.group == Group::Table && scene.question.is_on_picture =>
            {
                Reaction::Redraw
            }
            Some(target) => self.press(scene, &target),
            None => Reaction::Redraw,
        }
    }

    fn press(&mut self, scene: &mut Scene, target: &Target) -> Reaction {
        match target.press {
            Press::Key(key) => {
                scene.cursor = None;
                match self.key_for_question(scene, KeyEvent::new(key, KeyModifiers::NONE)) {
                    Reaction::Answer(answer) => Reaction::Answer(answer),
                    _ => Reaction::Redraw,
                }
            }
            Press::Twice if self.editor.before != target.answer => {
                self.editor.set(&target.answer);
                let advice = "Are you sure? Click it again, or press Enter. Esc cancels.";
                scene.notice = Some(Notice::Refusal(advice.into()));
                Reaction::Redraw
            }
            _ => {
                self.remember(scene, target);
                self.editor.set("");
                Reaction::Answer(target.answer.clone())
            }
        }
    }

    fn move_to(&mut self, scene: &mut Scene, stop: Option<Target>) -> Reaction {
        let Some(stop) = stop else {
            return Reaction::Typed;
        };
        self.follows_arrows = true;
        self.remember(scene, &stop);
        scene.cursor = Some(stop.answer);
        Reaction::Redraw
    }

    fn hide_cursor(&mut self, scene: &mut Scene) -> Reaction {
        self.follows_arrows = false;
        scene.cursor = None;
        Reaction::Typed
    }

    fn remember(&mut self, scene: &Scene, stop: &Target) {
        if let Some(topic) = scene.question.topic
            && stop.group == Group::Table
            && stop.press == Press::Answer
            && may_show(scene, stop)
        {
            self.places.insert(topic, stop.answer.clone());
        }
    }

    /// Where the cursor appears on the table, if it may.
    fn start(&self, scene: &Scene) -> Option<Target> {
        let place = scene.question.topic.and_then(|it| self.places.get(it));
        let stop = place.and_then(|answer| scene.targets.stop(answer));
        let stop = stop.or_else(|| scene.targets.first_stop());
        stop.filter(|stop| may_show(scene, stop)).cloned()
    }
}

/// A cursor on a secret answer would show it to everyone at the terminal.
fn may_show(scene: &Scene, stop: &Target) -> bool {
    !scene.question.is_secret() || stop.group != Group::Table
}

fn scroll(scene: &mut Scene, lines: isize) {
    if let Some(Notice::Reading { first, .. }) = &mut scene.notice {
        *first = first.saturating_add_signed(lines);
    }
}
