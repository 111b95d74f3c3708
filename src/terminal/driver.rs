//! Takes a game from its first question to its goodbye.

use clap::ArgMatches;
use parlor_rules::Kind;

use super::console::Console;
use super::dialogue::Dialogue;
use super::flow::{Flow, Halt};
use super::menu::{self, MenuChoice, MenuItem};
use super::session::Session;
use crate::store::Store;
use crate::table::{GameRequest, Table};

/// Standard input and output, taken over for one game.
pub struct Terminal<'a> {
    console: Console,
    flags: &'a ArgMatches,
    dialogues: fn(Kind) -> &'static dyn Dialogue,
}

impl<'a> Terminal<'a> {
    /// `plain` leaves out the drawings. `flags` go to the game's dialogue.
    pub fn open(
        dialogues: fn(Kind) -> &'static dyn Dialogue,
        flags: &'a ArgMatches,
        plain: bool,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            console: Console::open(plain)?,
            flags,
            dialogues,
        })
    }

    /// Asks which game to play. `None` if the player left instead.
    pub fn menu(&mut self, items: &[MenuItem]) -> anyhow::Result<Option<MenuChoice>> {
        let choice = menu::choose(&mut self.console, items);
        self.settle(choice)
    }

    pub fn play(
        mut self,
        store: &Store,
        mut request: GameRequest,
        seed: [u8; 32],
    ) -> anyhow::Result<()> {
        let dialogue = (self.dialogues)(request.game.kind());
        let introduced = dialogue.introduce(&mut self.console, &mut request);
        if self.settle(introduced)?.is_none() {
            return Ok(());
        }
        let table = Table::start(store, seed, request.check(store)?)?;
        self.converse(store, table, Session::tell_news)
    }

    pub fn resume(mut self, store: &Store, table: Table) -> anyhow::Result<()> {
        let title = table.kind().title();
        self.console.announce(&format!("Welcome back to {title}!"));
        self.converse(store, table, Session::look)
    }

    /// The outcome of questions that come before any game.
    fn settle<T>(&mut self, outcome: Flow<T>) -> anyhow::Result<Option<T>> {
        match outcome {
            Ok(answer) => return Ok(Some(answer)),
            Err(Halt::Failed(error)) => return Err(error),
            Err(Halt::Left) => self.console.say("Goodbye!"),
            Err(Halt::Declined) => {}
        }
        self.console.screen.flush()?;
        Ok(None)
    }

    /// Sets the scene with `begin`, then plays until the game ends or the players leave.
    fn converse(self, store: &Store, table: Table, begin: fn(&mut Session)) -> anyhow::Result<()> {
        let dialogue = (self.dialogues)(table.kind());
        let mut session = Session::open(self.console, table, dialogue)?;
        begin(&mut session);
        let outcome = dialogue.play(&mut session, self.flags);
        if matches!(outcome, Err(Halt::Left)) {
            let saved = session.table.progress().is_begun() && store.warning().is_none();
            session.console.say(match saved {
                true => "The game is saved: `parlor resume` continues it. Goodbye!",
                false => "Goodbye!",
            });
        }
        let flushed = session.console.screen.flush();
        match outcome {
            Err(Halt::Failed(error)) => Err(error),
            _ => Ok(flushed?),
        }
    }
}
