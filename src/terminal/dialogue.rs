//! What a game provides in order to be played in a terminal.

use clap::{Arg, ArgMatches};
use parlor_rules::Kind;

use super::console::Console;
use super::flow::{Flow, usage_error};
use super::picture::{Canvas, Rect};
use super::presenter::Presenter;
use super::session::Session;
use crate::table::GameRequest;

/// A game's line in the menu, its flags and its questions.
pub trait Dialogue: Presenter {
    /// The game's one-line description in the menu.
    fn pitch(&self) -> &'static str;

    /// Draws the game's emblem to fill `area`: small in the menu, and large before the game begins.
    fn emblem(&self, canvas: &mut Canvas, area: Rect);

    /// Flags of `parlor play` that each change the game setting with the same id: see [`flag`]. A
    /// flag with no value turns its setting on.
    fn setting_flags(&self) -> Vec<Arg> {
        Vec::new()
    }

    /// Flags of `parlor play` that [`prepare`](Self::prepare) reads.
    fn other_flags(&self) -> Vec<Arg> {
        Vec::new()
    }

    /// Flags that [`play`](Self::play) reads, which `parlor resume` takes too.
    fn display_flags(&self) -> Vec<Arg> {
        Vec::new()
    }

    /// Checks and finishes a request that has its players and settings, before anything is printed.
    fn prepare(&self, _: &mut GameRequest, _: &ArgMatches) -> anyhow::Result<()> {
        Ok(())
    }

    /// Prints the introduction, and asks any questions that come before a new game.
    fn introduce(&self, console: &mut Console, request: &mut GameRequest) -> Flow {
        welcome(console, request.game.kind());
        Ok(())
    }

    /// Asks for moves until the game ends or the players leave.
    fn play(&self, session: &mut Session, flags: &ArgMatches) -> Flow;

    /// Keeps a finished game on view in the window.
    fn show_ending(&self, session: &mut Session) -> Flow {
        session.wait_at_end("Press Enter to leave.", None).map(drop)
    }
}

/// Defines a flag of the form `--id VALUE`.
pub fn flag(id: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(id).long(id).value_name(value).help(help)
}

/// Refuses a flag that would do nothing for someone who plays alone.
pub fn require_several_players(
    id: &str,
    flags: &ArgMatches,
    request: &GameRequest,
) -> anyhow::Result<()> {
    if request.seats.len() == 1 && is_given(id, flags) {
        let message = format!("--{id} is for several people. Add --players N.");
        return Err(usage_error(message));
    }
    Ok(())
}

pub fn is_given(id: &str, flags: &ArgMatches) -> bool {
    flags.value_source(id) == Some(clap::parser::ValueSource::CommandLine)
}

pub fn welcome(console: &mut Console, kind: Kind) {
    console.announce(&format!("Welcome to {}!", kind.title()));
}
