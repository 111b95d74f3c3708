//! A game being played at a console: the steps that every game's dialogue shares.

use std::fmt::Display;

use anyhow::anyhow;
use crossterm::event::KeyCode;
use parlor_rules::{Action, Event, Seat, View, Viewer};

use super::console::Console;
use super::flow::Flow;
use super::picture::Picture;
use super::presenter::Presenter;
use super::question::{Button, Question, Typing};
use super::roster::Roster;
use crate::store::StoreError;
use crate::table::{ComputerTurn, Table, TableError};
use crate::typed::ascii_digits;

pub enum NextMover {
    Person(Seat),
    Computer(Box<ComputerTurn>),
}

pub struct Session {
    pub console: Console,
    pub table: Table,
    presenter: &'static dyn Presenter,
    /// What was drawn last, so that a refused answer does not draw it again.
    drawn: Option<View>,
    changes_made: usize,
    /// Whether the last move was to stop or leave. After that, the window stays open only to show a
    /// result.
    has_stopped: bool,
}

impl Session {
    pub(super) fn open(
        console: Console,
        table: Table,
        presenter: &'static dyn Presenter,
    ) -> std::io::Result<Self> {
        let mut session = Self {
            console,
            table,
            presenter,
            drawn: None,
            changes_made: 0,
            has_stopped: false,
        };
        session.open_page()?;
        session.update_window();
        if session.console.shows_picture() {
            session
                .commands()
                .iter()
                .for_each(|it| session.console.say_wrapped(it));
        } else {
            session.console.explain(&session.commands());
        }
        Ok(session)
    }

    /// Opens a page if the game needs one, unless the game is in the window or is over.
    pub fn open_page(&mut self) -> std::io::Result<()> {
        let is_wanted = self.presenter.needs_page() && !self.table.status().is_over();
        if is_wanted && self.console.can_erase() && !self.is_erasable() {
            self.console.screen.open_page()?;
        }
        Ok(())
    }

    /// Whether what is shown now can be erased, and never reaches the scrollback.
    pub fn is_erasable(&self) -> bool {
        self.console.screen.is_paged() || self.console.shows_picture()
    }

    /// The view that everyone at this terminal may see.
    pub fn view(&self) -> View {
        self.table.view(Viewer::Spectator)
    }

    pub fn roster(&self) -> Roster<'_> {
        roster(&self.table)
    }

    /// Whether people may join, leave and sit out.
    pub(super) fn has_open_seating(&self) -> bool {
        self.table.kind().has_open_seating() && self.table.config().players() > 1
    }

    /// Whether more than one person is at this terminal.
    pub fn is_shared(&self) -> bool {
        self.table.progress().lone_person().is_none()
    }

    /// Whether a throw or a pick is hidden as it is typed.
    pub fn secrecy(&self) -> Typing {
        if self.is_shared() {
            Typing::Secret
        } else {
            Typing::Open
        }
    }

    /// `None` once the game is over.
    pub fn next_mover(&self) -> Option<NextMover> {
        if let Some(turn) = self.table.computer_turn() {
            return Some(NextMover::Computer(Box::new(turn)));
        }
        let status = self.table.status();
        let players = self.table.progress().players();
        let mut waiting = status.waiting().iter().copied();
        waiting
            .find(|seat| players[seat.index()].is_person())
            .map(NextMover::Person)
    }

    /// Puts the player's name before `question` if several people are playing, and otherwise
    /// capitalizes it. `question` must start in lower case.
    pub fn address(&self, seat: Seat, question: &str) -> String {
        if self.is_shared() {
            return format!("{}, {question}", self.roster().name(seat));
        }
        let (initial, rest) = question.split_at_checked(1).unwrap_or_default();
        initial.to_uppercase() + rest
    }

    /// Asks once. `None` means that the caller should ask again: the answer was `help` or `look`,
    /// or `read` refused it and the reason was shown. `read` gets any digits in ASCII.
    pub fn ask<T, E: Display>(
        &mut self,
        question: &Question,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Flow<Option<T>> {
        self.ask_verbatim(question, |answer| read(&ascii_digits(answer)))
    }

    /// Like [`ask`](Self::ask), but leaves digits as typed, for an answer that may hold a name.
    pub(super) fn ask_verbatim<T, E: Display>(
        &mut self,
        question: &Question,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Flow<Option<T>> {
        let config = self.table.config();
        let commands = self.commands();
        let help = || [config.rules(), commands].concat();
        let Some(answer) = self.console.answer(question, help)? else {
            return Ok(None);
        };
        if answer.eq_ignore_ascii_case("look") {
            let up_to_date = |table: &mut Table| {
                if table.refresh()? {
                    Err(TableError::MovedOn)
                } else {
                    Ok(())
                }
            };
            if self.change(up_to_date)? {
                self.look();
            }
            return Ok(None);
        }
        let value = read(&answer).inspect_err(|allowed| self.console.refuse(&allowed.to_string()));
        Ok(value.ok())
    }

    /// Plays a person's action, and prints the result or why it was refused.
    pub fn play(&mut self, seat: Seat, action: Action) -> Flow<bool> {
        self.has_stopped = matches!(action, Action::Stop | Action::Leave);
        self.change(|table| {
            let question = table.progress().question(seat);
            table.play(seat, question, action).map(drop)
        })
    }

    /// Makes any change to the table, and says whether it was made.
    pub fn change(
        &mut self,
        change: impl FnOnce(&mut Table) -> Result<(), TableError>,
    ) -> Flow<bool> {
        let told = self.table.events().len();
        match change(&mut self.table) {
            Ok(()) => {
                let events = self.table.events().get(told..).unwrap_or_default().to_vec();
                let animated = self.animate(&events);
                self.tell(&events);
                self.changes_made += 1;
                return animated.map(|()| true);
            }
            Err(TableError::Store(StoreError::NoSuchGame)) => {
                return Err(anyhow!("This game has been deleted somewhere else.").into());
            }
            Err(TableError::MovedOn) => self.catch_up(),
            Err(error) => self.console.refuse(&error.to_string()),
        }
        Ok(false)
    }

    /// How many changes this terminal has made, not counting those from other processes.
    pub fn changes_made(&self) -> usize {
        self.changes_made
    }

    pub fn let_computer_play(&mut self, turn: ComputerTurn) -> Flow {
        let seat = turn.seat;
        let before = self.table.progress().entries();
        let action = self.console.wait_for(|| turn.think());
        self.table.stop_thinking();
        if let Some(action) = action? {
            self.play(seat, action)?;
        }
        // Stop here, or the computer would retry the same move forever.
        if self.table.progress().entries() == before {
            return Err(anyhow!("The computer's move could not be played.").into());
        }
        Ok(())
    }

    fn catch_up(&mut self) {
        self.console
            .say("This game has moved on somewhere else. Here is where it stands now.");
        self.look();
        if self.table.status().is_over() {
            let ending = self.table.events().last();
            let ending = ending.map(|event| self.roster().narrator().say(event));
            let ending = ending.unwrap_or_default();
            self.console
                .announce(&format!("The game is over. {ending}"));
        }
    }

    /// Whether what is said now goes on a page. The end of a game goes to the scrolling text.
    fn is_on_page(&self) -> bool {
        self.presenter.needs_page() && self.is_erasable() && !self.table.status().is_over()
    }

    /// What can be typed in this game, a paragraph at a time.
    fn commands(&self) -> Vec<String> {
        let seating = "Type skip to sit a round out, join NAME, leave, or leave NAME.";
        let paragraphs = [
            Some(self.presenter.commands()),
            self.has_open_seating().then_some(seating),
            Some("Type help for the rules, look for where things stand, or quit to leave."),
        ];
        paragraphs.into_iter().flatten().map(String::from).collect()
    }

    /// Shows the state of the game, in sentences with `--plain`. An open page already shows it.
    pub fn look(&mut self) {
        let view = self.view();
        self.update_window();
        if let Some(window) = self.console.window().filter(|window| window.is_open()) {
            let summary = self.presenter.summary(&view, roster(&self.table));
            summary.lines().for_each(|line| window.say(line, false));
        } else if self.console.plain || !self.is_on_page() {
            let standing = self
                .presenter
                .standing(&view, self.roster(), self.console.plain);
            self.console.screen.gap();
            self.console.screen.write(&standing);
            self.console.screen.gap();
        }
        self.drawn = Some(view);
    }

    /// Draws the game if it has changed since it was last drawn.
    pub fn redraw(&mut self) {
        if self.console.shows_picture() {
            self.drawn = Some(self.view());
        } else if !self.console.plain && self.drawn != Some(self.view()) {
            self.look();
        }
    }

    /// Brings the window's picture up to date, with nothing moving.
    fn update_window(&mut self) {
        if let (Some(picture), Some(window)) = (self.picture(&[]), self.console.window()) {
            window.set_picture(picture);
        }
    }

    fn animate(&mut self, news: &[Event]) -> Flow {
        if let Some(picture) = self.picture(news) {
            self.console.animate(picture)?;
        }
        // The window may have closed meanwhile.
        Ok(self.open_page()?)
    }

    /// Builds the picture if the console has a window, and gives the console the matching text
    /// drawing for the scrollback.
    fn picture(&mut self, news: &[Event]) -> Option<Box<dyn Picture>> {
        self.console.window()?;
        let mut view = self.view();
        let picture = self.presenter.picture(&view, news, self.roster());
        self.presenter.hide_secrets(&mut view);
        let standing = self.presenter.standing(&view, self.roster(), false);
        self.console.set_scrollback_drawing(standing);
        picture
    }

    /// Keeps a finished game in the window until the player leaves. Returns whether they pressed
    /// `other` instead.
    pub fn wait_at_end(&mut self, text: &str, other: Option<Button>) -> Flow<bool> {
        let Some(window) = self
            .console
            .window()
            .filter(|window| !self.has_stopped || window.has_result_to_read())
        else {
            return Ok(false);
        };
        let limit = window.end_timeout();
        let text = match limit {
            Some(limit) => format!("{text} Closing in {} seconds.", limit.as_secs()),
            None => text.into(),
        };
        // If there is another button, Enter does not leave: a move typed too late would end with
        // Enter and skip that choice.
        const KEYS: &[KeyCode] = &[KeyCode::Enter, KeyCode::Esc, KeyCode::Char('q')];
        let keys = &KEYS[usize::from(other.is_some())..];
        let leave = Button::word("Leave").with_keys(keys);
        let question = Question::new(text).buttons(other).buttons([leave]);
        let choice = self.console.choose(question, limit)?;
        Ok(choice.is_some_and(|choice| choice != "leave"))
    }

    /// Tells the latest change, which in a new game is its deal or first dare.
    pub fn tell_latest_events(&mut self) {
        let news = self.table.news().to_vec();
        self.tell(&news);
    }

    pub fn tell(&mut self, events: &[Event]) {
        // The page shows the current guess itself, and erases it later.
        if self.is_on_page() {
            return;
        }
        let narrator = self.roster().narrator();
        for event in events {
            // A solo player does not need to hear that they are ready, or that they asked to undo.
            if matches!(event, Event::Committed(_) | Event::UndoAsked(_)) && !self.is_shared() {
                continue;
            }
            if self.presenter.draws_before(event) {
                self.redraw();
            }
            let words = narrator.say(event);
            let roster = roster(&self.table);
            self.presenter
                .tell(&mut self.console, event, &words, roster);
        }
    }
}

fn roster(table: &Table) -> Roster<'_> {
    let progress = table.progress();
    let you = progress.lone_person();
    Roster { progress, you }
}
