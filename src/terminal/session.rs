//! A table at a console: what every game's dialogue does in the same way.

use std::fmt::Display;

use anyhow::anyhow;
use parlor_rules::{Action, Event, Kind, Seat, View, Viewer};

use super::console::{Console, Typing};
use super::draw::{self, Cast};
use super::{Flow, connect4, memory, odds, over_under, rps, seating};
use crate::phrases::capitalised;
use crate::store::StoreError;
use crate::table::{Table, TableError, Thought};

/// Who moves next.
pub enum Turn {
    Person(Seat),
    Computer(Box<Thought>),
}

pub struct Session {
    pub console: Console,
    pub table: Table,
    /// What was drawn last, so that a refused answer does not draw it again.
    drawn: Option<View>,
}

impl Session {
    pub fn open(mut console: Console, table: Table) -> std::io::Result<Self> {
        // Only Memory shows things that must later be unseen.
        if table.kind() == Kind::Memory && console.can_erase() {
            console.screen.open_page()?;
        }
        Ok(Self {
            console,
            table,
            drawn: None,
        })
    }

    /// What a shared screen may show.
    pub fn view(&self) -> View {
        self.table.view(Viewer::Spectator)
    }

    pub fn cast(&self) -> Cast<'_> {
        let progress = self.table.progress();
        Cast::new(progress.players(), progress.lone_person())
    }

    /// Whether more than one person is at this terminal.
    pub fn is_shared(&self) -> bool {
        self.table.progress().lone_person().is_none()
    }

    /// How a throw or a pick is typed.
    pub fn secrecy(&self) -> Typing {
        match self.is_shared() {
            true => Typing::Secret,
            false => Typing::Open,
        }
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        if let Some(thought) = self.table.thought() {
            return Some(Turn::Computer(Box::new(thought)));
        }
        let (status, players) = (self.table.status(), self.table.progress().players());
        let mut waiting = status.waiting().iter().copied();
        waiting
            .find(|seat| players[seat.index()].is_person())
            .map(Turn::Person)
    }

    /// `question`, which starts in lower case, with a name in front if it could be for anyone.
    pub fn address(&self, seat: Seat, question: &str) -> String {
        if self.is_shared() {
            return format!("{}, {question}", self.cast().name(seat));
        }
        capitalised(question)
    }

    /// Asks once. `None` means that the question still stands: the answer was `help` or `look`,
    /// or `read` refused it and has said why.
    pub fn ask<T, E: Display>(
        &mut self,
        question: &str,
        typing: Typing,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Flow<Option<T>> {
        let table = &self.table;
        let help = || [table.config().rules(), commands(table)].concat();
        let Some(answer) = self.console.answer(question, typing, help)? else {
            return Ok(None);
        };
        if answer.eq_ignore_ascii_case("look") {
            let up_to_date = |table: &mut Table| match table.refresh()? {
                true => Err(TableError::MovedOn),
                false => Ok(()),
            };
            if self.change(up_to_date)? {
                self.look();
            }
            return Ok(None);
        }
        let value = read(&answer).inspect_err(|allowed| self.console.say(&allowed.to_string()));
        Ok(value.ok())
    }

    /// Plays a person's action, and tells what came of it or why nothing did.
    pub fn play(&mut self, seat: Seat, action: Action) -> Flow<bool> {
        self.change(|table| {
            let ask = table.progress().ask(seat);
            table.play(seat, ask, action).map(drop)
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
                self.tell(&events);
                return Ok(true);
            }
            Err(TableError::Store(StoreError::NoSuchGame)) => {
                return Err(anyhow!("This game has been deleted somewhere else.").into());
            }
            Err(TableError::MovedOn) => self.catch_up(),
            Err(error) => self.console.say(&error.to_string()),
        }
        Ok(false)
    }

    pub fn let_computer_play(&mut self, thought: Thought) -> Flow {
        let (seat, before) = (thought.seat, self.table.progress().entries());
        let action = self.console.wait_for(|| thought.think());
        self.table.stop_thinking();
        if let Some(action) = action? {
            self.play(seat, action)?;
        }
        // It would only try the same move again, for ever.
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
            let ending = ending.map(|event| self.cast().voice().say(event));
            let ending = ending.unwrap_or_default();
            self.console
                .announce(&format!("The game is over. {ending}"));
        }
    }

    /// Whether what is said now goes on a page. The end of a game goes to the scrolling text.
    fn is_on_page(&self) -> bool {
        self.console.screen.is_paged() && !self.table.status().is_over()
    }

    pub fn list_commands(&mut self) {
        self.console.explain(&commands(&self.table));
    }

    /// Shows where the game stands, in sentences with `--plain`. A page shows that already.
    pub fn look(&mut self) {
        let view = self.view();
        if self.console.plain || !self.is_on_page() {
            let standing = draw::standing(&view, self.cast(), self.console.plain);
            self.console.screen.gap();
            self.console.screen.write(&standing);
            self.console.screen.gap();
        }
        self.drawn = Some(view);
    }

    /// Draws the game if it has changed since it was last drawn.
    pub fn redraw(&mut self) {
        if !self.console.plain && self.drawn != Some(self.view()) {
            self.look();
        }
    }

    /// Tells the latest change, which in a new game is its deal or first dare.
    pub fn tell_news(&mut self) {
        let news = self.table.news().to_vec();
        self.tell(&news);
    }

    pub fn tell(&mut self, events: &[Event]) {
        // A page carries its own account of the guess in hand, which it erases in time.
        if self.is_on_page() {
            return;
        }
        let voice = self.cast().voice();
        for event in events {
            self.tell_one(event, &voice.say(event));
        }
    }

    fn tell_one(&mut self, event: &Event, words: &str) {
        match event {
            Event::Committed(_) | Event::UndoAsked(_) if !self.is_shared() => {}
            Event::Connected { .. }
            | Event::BoardFull
            | Event::Cleared { .. }
            | Event::MostPairs { .. } => {
                self.redraw();
                self.console.announce(words);
            }
            Event::Rolled(dice) => {
                self.console.show(&draw::dice(*dice));
                self.console.say(words);
            }
            Event::Thrown { throws, .. } => {
                let hands = draw::hands(*throws, self.cast());
                self.console.show(&hands);
                self.console.say(words);
                self.console.screen.gap();
            }
            Event::Dared { seat, .. } => {
                self.console.screen.gap();
                if self.is_shared() {
                    let name = self.cast().name(*seat);
                    self.console.say(&format!("This one is for {name}."));
                }
                self.console.announce_line(words);
            }
            Event::Resigned(_)
            | Event::Ruined(_)
            | Event::BrokeTheBank(_)
            | Event::Richest { .. }
            | Event::FinalScore { .. }
            | Event::Revealed(_) => self.console.announce(words),
            _ => self.console.say(words),
        }
    }
}

/// What can be typed in this game, a paragraph at a time.
fn commands(table: &Table) -> Vec<String> {
    let mut paragraphs = vec![match table.kind() {
        Kind::Connect4 => connect4::COMMANDS,
        Kind::Memory => memory::COMMANDS,
        Kind::OverUnder => over_under::COMMANDS,
        Kind::Rps => rps::COMMANDS,
        Kind::Odds => odds::COMMANDS,
    }];
    if seating::is_open(table) {
        paragraphs.push(seating::COMMANDS);
    }
    paragraphs.push("Type help for the rules, look for where things stand, or quit to leave.");
    paragraphs.into_iter().map(String::from).collect()
}
