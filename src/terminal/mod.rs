//! The games in a terminal: one dialogue a game, on top of a [`Table`]. No rule lives here.
//!
//! A dialogue asks through a [`Session`], which talks through a [`Console`], which is a keyboard
//! and a screen. Leaving at any question unwinds them all with [`Halt`].

mod connect4;
mod console;
mod draw;
mod echo;
mod keyboard;
mod memory;
mod menu;
mod odds;
mod over_under;
mod rps;
mod screen;
mod seating;
mod session;
#[cfg(unix)]
mod suspend;
mod wrap;

use std::time::Duration;

use parlor_rules::{Cell, Kind};

pub use draw::draw;

use crate::record::Setup;
use crate::store::Store;
use crate::table::{Notes, Table};
use console::Console;
use session::Session;

/// Why a dialogue stops short of the end of its game.
enum Halt {
    /// `quit`, Ctrl-C or the end of input.
    Left,
    /// The player chose not to begin, and has been told goodbye.
    Declined,
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

type Flow<T = ()> = Result<T, Halt>;

/// A game as the command line asks for it. Connect 4 goes on to ask for its colours and names.
pub struct NewGame {
    pub setup: Setup,
    pub seed: [u8; 32],
    pub dares: Vec<String>,
}

/// Standard input and output, taken over for one game.
pub struct Terminal {
    console: Console,
    pause: Option<Duration>,
}

impl Terminal {
    /// `plain` leaves out the drawings. After `pause`, a miss in Memory turns back by itself.
    pub fn open(plain: bool, pause: Option<Duration>) -> anyhow::Result<Self> {
        let console = Console::open(plain)?;
        Ok(Self { console, pause })
    }

    /// Asks which game to play. `None` if the player left instead.
    pub fn menu(&mut self) -> anyhow::Result<Option<Kind>> {
        let choice = menu::choose(&mut self.console);
        self.settle(choice)
    }

    pub fn play(mut self, store: &Store, game: NewGame) -> anyhow::Result<()> {
        let NewGame { setup, seed, dares } = game;
        let console = &mut self.console;
        let setup = match setup.kind() {
            Kind::Connect4 => connect4::introduce(console, &setup),
            Kind::Memory => memory::introduce(console, &setup).map(|()| setup),
            Kind::OverUnder => over_under::introduce(console, &setup).map(|()| setup),
            Kind::Rps | Kind::Odds => {
                welcome(console, setup.kind());
                Ok(setup)
            }
        };
        let Some(setup) = self.settle(setup)? else {
            return Ok(());
        };
        let table = Table::start(store, seed, setup, dares, &Notes::default())?;
        let mut session = Session::open(self.console, table)?;
        session.list_commands();
        session.tell_news();
        converse(session, store, self.pause)
    }

    pub fn resume(mut self, store: &Store, table: Table) -> anyhow::Result<()> {
        let title = table.kind().title();
        self.console.announce(&format!("Welcome back to {title}!"));
        let mut session = Session::open(self.console, table)?;
        session.list_commands();
        session.look();
        converse(session, store, self.pause)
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
}

/// Plays until the game ends or the players leave.
fn converse(mut session: Session, store: &Store, pause: Option<Duration>) -> anyhow::Result<()> {
    let outcome = match session.table.kind() {
        Kind::Connect4 => connect4::play(&mut session),
        Kind::Memory => memory::play(&mut session, pause),
        Kind::OverUnder => over_under::play(&mut session),
        Kind::Rps => rps::play(&mut session),
        Kind::Odds => odds::play(&mut session),
    };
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

fn welcome(console: &mut Console, kind: Kind) {
    console.announce(&format!("Welcome to {}!", kind.title()));
}

/// Digits only: the standard parser would also take a sign.
fn read_number(text: &str) -> Option<u8> {
    let digits = text.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| text.parse().ok())?
}

/// A row and a column, as `2 11` or `2, 11`.
fn read_cell(text: &str) -> Option<Cell> {
    let (row, column) = text
        .split_once(',')
        .or_else(|| text.split_once(char::is_whitespace))?;
    Some(Cell {
        row: read_number(row.trim())?,
        column: read_number(column.trim())?,
    })
}
