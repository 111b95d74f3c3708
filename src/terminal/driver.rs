//! Runs a game in the terminal, from its first question to its goodbye.

use clap::ArgMatches;
use parlor_rules::Kind;

use super::console::Console;
use super::dialogue::Dialogue;
use super::flow::{Flow, Halt};
use super::menu::{self, MenuChoice};
use super::menu_picture::{Cover, MenuItem};
use super::session::Session;
use super::window::modes;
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

    pub fn shows_picture(&self) -> bool {
        self.console.shows_picture()
    }

    /// Takes the window off the screen until the next question, so that a warning can be written.
    pub fn hide_window(&mut self) -> std::io::Result<()> {
        modes::release()
    }

    /// Asks which game to play. `None` if the player left instead.
    pub fn menu(&mut self, items: &[MenuItem]) -> anyhow::Result<Option<MenuChoice>> {
        let choice = menu::choose(&mut self.console, items);
        handle_outcome(&mut self.console, choice)
    }

    pub fn play(
        mut self,
        store: &Store,
        mut request: GameRequest,
        seed: [u8; 32],
    ) -> anyhow::Result<()> {
        let dialogue = (self.dialogues)(request.game.kind());
        self.set_title(request.game.kind());
        self.console.set_picture(Cover(dialogue));
        let introduced = dialogue.introduce(&mut self.console, &mut request);
        if handle_outcome(&mut self.console, introduced)?.is_none() {
            return Ok(());
        }
        let table = Table::start(store, seed, request.check(store)?)?;
        self.play_to_end(store, table, Session::tell_latest_events)
    }

    pub fn resume(mut self, store: &Store, table: Table) -> anyhow::Result<()> {
        self.set_title(table.kind());
        let title = table.kind().title();
        self.console.announce(&format!("Welcome back to {title}!"));
        self.play_to_end(store, table, Session::look)
    }

    fn set_title(&mut self, kind: Kind) {
        if let Some(window) = self.console.window() {
            window.set_title(kind.title());
        }
    }

    /// Calls `begin` to show the starting state, then plays until the game ends or the players
    /// leave.
    fn play_to_end(
        self,
        store: &Store,
        table: Table,
        begin: fn(&mut Session),
    ) -> anyhow::Result<()> {
        let dialogue = (self.dialogues)(table.kind());
        let mut session = Session::open(self.console, table, dialogue)?;
        begin(&mut session);
        repeat_warning(&mut session.console, store);
        let mut outcome = dialogue.play(&mut session, self.flags);
        if outcome.is_ok() {
            outcome = match dialogue.show_ending(&mut session) {
                Err(Halt::Left) => Ok(()),
                outcome => outcome,
            };
        }
        if matches!(outcome, Err(Halt::Left)) {
            let saved = session.table.progress().is_begun() && store.warning().is_none();
            session.console.say(if saved {
                "The game is saved: `parlor resume` continues it. Goodbye!"
            } else {
                "Goodbye!"
            });
        }
        let flushed = session.console.finish();
        match outcome {
            Err(Halt::Failed(error)) => Err(error),
            _ => Ok(flushed?),
        }
    }
}

/// Runs a dialogue that has no table, such as the puzzles, in a window with this title.
pub fn run_dialogue(
    title: &'static str,
    store: &Store,
    plain: bool,
    dialogue: impl FnOnce(&mut Console) -> Flow,
) -> anyhow::Result<()> {
    let mut console = Console::open(plain)?;
    if let Some(window) = console.window() {
        window.set_title(title);
    }
    repeat_warning(&mut console, store);
    let outcome = dialogue(&mut console);
    handle_outcome(&mut console, outcome)?;
    Ok(console.finish()?)
}

/// Handles the outcome of questions asked outside a game. `None` if the player left or declined.
fn handle_outcome<T>(console: &mut Console, outcome: Flow<T>) -> anyhow::Result<Option<T>> {
    match outcome {
        Ok(answer) => return Ok(Some(answer)),
        Err(Halt::Failed(error)) => return Err(error),
        Err(Halt::Left) => console.say("Goodbye!"),
        Err(Halt::Declined) => {}
    }
    console.finish()?;
    Ok(None)
}

/// Repeats the store's warning in the window, which hides what was printed on standard error.
fn repeat_warning(console: &mut Console, store: &Store) {
    if let (Some(warning), Some(window)) = (store.warning(), console.window()) {
        window.refuse(&warning.to_string());
    }
}
