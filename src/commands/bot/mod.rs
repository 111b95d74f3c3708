//! `parlor bot`: an opponent that speaks a line protocol.

mod connect4;
mod rps;

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlor_rules::Kind;

use super::Globals;
use crate::opponents::Level;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 4453 | parlor bot connect4 --level hard
  printf 'R\\nP\\n' | parlor bot rps --level expert")]
pub struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    /// Read a line of columns played, write the column to play next
    Connect4(connect4::Args),
    /// Write a throw (R, P or S), then read the other side's
    Rps(rps::Args),
}

pub fn run(args: Args, globals: &Globals) -> anyhow::Result<ExitCode> {
    match args.game {
        Game::Connect4(args) => connect4::run(args, globals),
        Game::Rps(args) => rps::run(args, globals),
    }
}

fn levels(kind: Kind) -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ladder(kind).iter().map(|level| level.id()))
        .try_map(move |id| Level::named(kind, &id))
}
