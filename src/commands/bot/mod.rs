//! `parlor bot`: a computer opponent that reads and writes one move per line.

mod connect4;
mod level;
mod rps;

use std::process::ExitCode;

use super::globals::Globals;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 4453 | parlor bot connect4 --level hard
  printf 'R\\nP\\n' | parlor bot rps --level expert")]
pub struct BotArgs {
    #[command(subcommand)]
    game: BotGame,
}

#[derive(clap::Subcommand)]
enum BotGame {
    /// Play Connect 4: the bot reads the moves so far and prints its next move
    Connect4(connect4::Connect4BotArgs),
    /// Play Rock Paper Scissors: the bot prints its throw (R, P or S), then reads yours
    Rps(rps::RpsBotArgs),
}

pub fn run(args: BotArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    match args.game {
        BotGame::Connect4(args) => connect4::run(args, globals),
        BotGame::Rps(args) => rps::run(args, globals),
    }
}
