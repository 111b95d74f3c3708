//! The window's waits: for an answer, for an animation, for a while, and for a job.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
#[cfg(unix)]
use nix::sys::termios::{FlushArg, tcflush};
use ratatui::layout::{Position, Rect};

use super::boxes::Notice;
use super::controls::{Controls, Reaction};
use super::display::Display;
use super::input::{Input, InputStyle, Meaning};
use super::modes;
use super::scene::{self, Scene};
use crate::terminal::flow::{Flow, Halt};
use crate::terminal::keyboard::{Keyboard, Wakeup, Wanted};
use crate::terminal::picture::{Picture, Press};
use crate::terminal::question::Question;
use crate::terminal::screen;
#[cfg(unix)]
use crate::terminal::suspend;

const SMALLEST: (usize, usize) = (24, 80);
/// In a larger terminal, the window uses only the top left corner.
const LARGEST: (usize, usize) = (500, 1000);
const FRAME: Duration = Duration::from_millis(25);
const SLOW: Duration = Duration::from_millis(400);

/// The terminal's cells, if there are enough for the window.
fn area() -> Option<Rect> {
    let (rows, columns) = screen::size()?;
    let width = columns.min(LARGEST.1) as u16;
    let height = rows.min(LARGEST.0) as u16;
    (rows >= SMALLEST.0 && columns >= SMALLEST.1).then(|| Rect::new(0, 0, width, height))
}

/// Why a wait ended.
enum Woken {
    Input(Event),
    JobDone,
    TimeUp,
    /// The terminal has become too small.
    Closed,
}

/// The full-screen window. It is updated even while closed, so that it can open at any question.
#[derive(Default)]
pub struct Window {
    /// `None` while it is closed.
    area: Option<Rect>,
    scene: Scene,
    display: Display,
    controls: Controls,
    input: Input,
    /// A picture and sentences that replace the present ones, unless an answer comes first.
    later: Option<(Instant, Box<dyn Picture>, Vec<String>)>,
    /// Whether the open box has yet to be sent.
    has_new_notice: bool,
}

impl Window {
    pub fn is_open(&self) -> bool {
        self.area.is_some()
    }

    /// Opens it if it fits. The terminal is not touched until there is something to wait for.
    pub fn open(&mut self) {
        // Crossterm watches for resizes only after its first call, so call it before measuring.
        // This consumes no input, and an unreadable terminal is noticed at the first question.
        let _ = crossterm::event::poll(Duration::ZERO);
        self.area = area();
        self.display.invalidate();
    }

    pub fn close(&mut self) -> io::Result<()> {
        self.area = None;
        self.scene.notice = None;
        self.input.ahead.clear();
        self.controls.editor.set("");
        modes::release()?;
        // Discard pending mouse reports, which would otherwise be typed into the shell.
        #[cfg(unix)]
        if self.is_pointing() && !suspend::is_in_background() {
            tcflush(io::stdin(), FlushArg::TCIFLUSH)?;
        }
        Ok(())
    }

    pub fn set_title(&mut self, title: &'static str) {
        self.scene.title = Some(title);
    }

    /// Shows a picture without animation.
    pub fn set_picture(&mut self, picture: Box<dyn Picture>) {
        self.scene.scores = picture.scores();
        self.scene.result = picture.result();
        self.scene.picture = Some(picture);
        self.later = None;
    }

    pub fn change_after(&mut self, time: Duration, picture: Box<dyn Picture>, text: Vec<String>) {
        self.later = Some((Instant::now() + time, picture, text));
    }

    pub fn say(&mut self, text: &str, is_bold: bool) {
        self.display.pane.say(text, is_bold);
    }

    pub fn replace_sentences(&mut self, sentences: &[String]) {
        self.display.pane.replace(sentences);
    }

    pub fn refuse(&mut self, text: &str) {
        self.notify(Notice::Refusal(text.into()));
    }

    pub fn explain(&mut self, paragraphs: &[String]) {
        let paragraphs = paragraphs.to_vec();
        self.notify(Notice::Reading {
            paragraphs,
            first: 0,
        });
    }

    fn notify(&mut self, notice: Notice) {
        if self.is_open() {
            self.scene.notice = Some(notice);
            self.has_new_notice = true;
        }
    }

    /// Whether a result box is open, and the input so far shows that a person is playing.
    pub fn has_result_to_read(&self) -> bool {
        self.scene.result.is_some() && self.is_pointing()
    }

    /// How long a finished game waits for a key. `None` means no limit.
    ///
    /// There is a limit because Parlor should exit when the game ends, and a program that drives
    /// the terminal waits for that.
    pub fn end_timeout(&self) -> Option<Duration> {
        match self.input.style {
            InputStyle::Lines => Some(Duration::from_secs(2)),
            InputStyle::KeyByKey => Some(Duration::from_secs(15)),
            InputStyle::Pointing => None,
        }
    }

    /// The answer, or `None` if the window closed or nothing was touched within `limit`.
    pub fn ask(
        &mut self,
        keyboard: &mut Keyboard,
        question: &Question,
        limit: Option<Duration>,
    ) -> Flow<Option<String>> {
        self.scene.question = question.clone();
        self.scene.is_asking = true;
        self.display.pane.ask(&question.text);
        let answer = self.take_answer(keyboard, limit.map(|limit| Instant::now() + limit));
        if question.takes_single_keys && matches!(answer, Ok(Some(_))) {
            self.input.style = InputStyle::Pointing;
        }
        self.scene.is_asking = false;
        self.scene.cursor = None;
        self.scene.notice = None;
        self.scene.result = None;
        self.display.pane.ask("");
        answer
    }

    fn take_answer(
        &mut self,
        keyboard: &mut Keyboard,
        mut end: Option<Instant>,
    ) -> Flow<Option<String>> {
        if let Some(area) = self.area
            && self.is_pointing()
        {
            // Draw first, because drawing is what finds the targets that the cursor can be on.
            self.scene.draw(scene::split(area).0);
            self.controls.begin(&mut self.scene);
        }
        self.paint(true)?;
        loop {
            let change = self.later.as_ref().map(|(time, ..)| *time);
            let woken = match self.input.ahead.pop_front() {
                Some(event) => Woken::Input(event),
                None => self.wait(keyboard, change.or(end))?,
            };
            let reaction = match woken {
                Woken::Input(Event::Key(key)) if self.ends_input(key) => return Err(Halt::Left),
                Woken::Input(Event::Key(key)) => {
                    self.controls.key(&mut self.scene, key, self.input.style)
                }
                Woken::Input(Event::Mouse(mouse)) => self.controls.mouse(&mut self.scene, mouse),
                Woken::Input(_) | Woken::JobDone => Reaction::Nothing,
                Woken::Closed => return Ok(None),
                Woken::TimeUp => {
                    let Some((_, picture, sentences)) = self.later.take() else {
                        return Ok(None);
                    };
                    self.set_picture(picture);
                    self.replace_sentences(&sentences);
                    Reaction::Redraw
                }
            };
            end = end.filter(|_| !self.is_pointing());
            match reaction {
                Reaction::Nothing => {}
                Reaction::Typed => self.paint(false)?,
                Reaction::Redraw => self.paint(true)?,
                Reaction::ShowHistory => {
                    let paragraphs = self.display.pane.history();
                    self.notify(Notice::Reading {
                        paragraphs,
                        first: usize::MAX,
                    });
                    self.paint(true)?;
                }
                Reaction::Answer(answer) => return Ok(Some(answer)),
            }
        }
    }

    fn is_pointing(&self) -> bool {
        self.input.style == InputStyle::Pointing
    }

    /// Ctrl-D on an empty line.
    fn ends_input(&self, key: KeyEvent) -> bool {
        let ctrl_d = (KeyCode::Char('d'), KeyModifiers::CONTROL);
        (key.code, key.modifiers) == ctrl_d && self.controls.editor.is_empty()
    }

    /// Shows a picture, with its animation unless a key or a click cuts that short.
    pub fn animate(&mut self, keyboard: &mut Keyboard, picture: Box<dyn Picture>) -> Flow {
        let length = picture.animation();
        let start = Instant::now();
        let scores = std::mem::take(&mut self.scene.scores);
        self.set_picture(picture);
        let result = self.scene.result.take();
        let scores = std::mem::replace(&mut self.scene.scores, scores);
        let outcome = self.run_frames(keyboard, start, length);
        self.scene.progress = None;
        self.scene.scores = scores;
        self.scene.result = result;
        outcome
    }

    fn run_frames(&mut self, keyboard: &mut Keyboard, start: Instant, length: Duration) -> Flow {
        while self.is_open() && self.input.ahead.is_empty() && start.elapsed() + FRAME < length {
            let next = Instant::now() + FRAME;
            // One frame ahead, so that the first already shows the move.
            self.scene.progress = Some((next - start).div_duration_f32(length).min(1.0));
            self.paint(true)?;
            while let Woken::Input(event) = self.wait(keyboard, Some(next))? {
                if self.input.keep(event) {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Shows `status` in place of a question for `time`, or until Space, Esc or Enter skips that.
    pub fn pause(&mut self, keyboard: &mut Keyboard, status: &str, time: Duration) -> Flow {
        let end = Instant::now() + time;
        self.display.pane.ask(status);
        self.paint(true)?;
        while let Woken::Input(event) = self.wait(keyboard, Some(end))? {
            if self.input.only_skips(&event) {
                break;
            }
            self.input.keep(event);
        }
        self.input.drop_clicks();
        Ok(())
    }

    /// Waits for the job started by [`Keyboard::start`]. Returns `false` if the window closed
    /// first.
    pub fn wait_for_job(&mut self, keyboard: &mut Keyboard) -> Flow<bool> {
        let mut slow = Some(Instant::now() + SLOW);
        self.paint(true)?;
        loop {
            self.input.drop_clicks();
            match self.wait(keyboard, slow)? {
                Woken::Input(event) => drop(self.input.keep(event)),
                Woken::JobDone => return Ok(true),
                Woken::Closed => return Ok(false),
                Woken::TimeUp => {
                    slow = None;
                    self.display.pane.ask("Thinking…");
                    self.paint(false)?;
                }
            }
        }
    }

    /// Waits for input, and handles the events that mean the same at any time, such as Ctrl-C and
    /// resizes.
    fn wait(&mut self, keyboard: &mut Keyboard, end: Option<Instant>) -> Flow<Woken> {
        while self.is_open() {
            keyboard.request(Wanted::Event)?;
            let start = Instant::now();
            let time = end.map_or(Duration::MAX, |end| end.saturating_duration_since(start));
            let meaning = match keyboard.wait(time)? {
                None => return Ok(Woken::TimeUp),
                Some(Wakeup::JobDone) => return Ok(Woken::JobDone),
                Some(Wakeup::Event(Event::Key(key))) => self.input.read(key, start.elapsed()),
                Some(Wakeup::Event(Event::Resize(..))) => Meaning::Redraw,
                Some(Wakeup::Event(Event::Mouse(mouse))) if self.is_second_click(mouse) => {
                    Meaning::Nothing
                }
                Some(Wakeup::Event(event @ Event::Mouse(_))) => {
                    self.input.style = InputStyle::Pointing;
                    return Ok(Woken::Input(event));
                }
                Some(_) => Meaning::Nothing,
            };
            match meaning {
                Meaning::Key(key) => return Ok(Woken::Input(Event::Key(key))),
                Meaning::Interrupt => return Err(Halt::Left),
                Meaning::Redraw => {
                    self.open();
                    self.paint(true)?;
                }
                #[cfg(unix)]
                Meaning::Suspend => suspend::stop_job()?,
                _ => {}
            }
        }
        Ok(Woken::Closed)
    }

    fn is_second_click(&mut self, mouse: MouseEvent) -> bool {
        let place = Position::new(mouse.column, mouse.row);
        let press = self.scene.targets.clicked(place).map(|target| target.press);
        let is_key = matches!(press, Some(Press::Key(key)) if key != KeyCode::Enter);
        mouse.kind == MouseEventKind::Down(MouseButton::Left)
            && self.input.is_second_click(place, is_key)
    }

    /// Without `with_picture`, only the text under it is brought up to date.
    fn paint(&mut self, with_picture: bool) -> io::Result<()> {
        let Some(area) = self.area else {
            return Ok(());
        };
        let (picture_area, text_area) = scene::split(area);
        let is_blank = self.display.prepare()?;
        let picture = (with_picture || is_blank).then(|| self.scene.draw(picture_area));
        if std::mem::take(&mut self.has_new_notice)
            && let Some(area) = self.scene.box_area
        {
            self.display.resend(area);
        }
        let answer = self
            .scene
            .is_asking
            .then(|| self.controls.answer_text(&self.scene));
        self.display.show(picture, text_area, answer.as_ref())
    }
}
