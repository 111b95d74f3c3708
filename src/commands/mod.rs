//! The command line: one module a command, each with its `Args` and its `run`.

mod bot;
mod dares;
mod lines;
mod manual;
mod play;
mod review;
mod saved;
mod serve;
mod simulate;
mod solve;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde::Serialize;

use crate::store::Store;

/// Five games for game night, in a browser or a terminal.
#[derive(Parser)]
#[command(
    name = "parlor",
    version,
    after_help = "Examples:
  parlor                           open the games in a browser
  parlor serve --lan               host a game night for phones on this network
  parlor play connect4 --vs hard   play in the terminal
  parlor resume                    carry on with the last unfinished game"
)]
struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Option<Command>,
}

/// The options that every command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Everywhere")]
struct Globals {
    /// Repeat the same deals, rolls and computer moves
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Where games and dare packs are kept [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR", env = "PARLOR_DATA_DIR")]
    data_dir: Option<PathBuf>,
}

impl Globals {
    /// Opens the store. If it cannot save, that is said on standard error.
    fn store(&self) -> anyhow::Result<Store> {
        let store = Store::open(self.data_dir.as_deref())?;
        if let Some(warning) = store.warning() {
            let _ = writeln!(io::stderr(), "parlor: {warning}");
        }
        Ok(store)
    }
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games to a browser
    Serve(serve::Args),
    /// Play a new game in the terminal
    Play(Box<play::Args>),
    /// Continue an unfinished game in the terminal
    Resume(play::ResumeArgs),
    #[command(flatten)]
    Saved(saved::Args),
    /// Score Connect 4 positions from standard input
    Solve(solve::Args),
    /// Judge each move of a Connect 4 game
    Review(review::Args),
    /// Run an opponent on standard input and output
    Bot(bot::Args),
    /// Check, add, list and remove dare packs
    Dares(dares::Args),
    /// Let many players follow one betting strategy
    Simulate(simulate::Args),
    #[command(flatten)]
    Manual(manual::Args),
}

pub fn run() -> ExitCode {
    let Cli { globals, command } = Cli::parse();
    let result = match command {
        None => serve::run(serve::Args::default(), &globals),
        Some(Command::Serve(args)) => serve::run(args, &globals),
        Some(Command::Play(args)) => play::run(*args, &globals),
        Some(Command::Resume(args)) => play::resume(args, &globals),
        Some(Command::Saved(args)) => saved::run(args, &globals),
        Some(Command::Solve(args)) => solve::run(args, &globals),
        Some(Command::Review(args)) => review::run(args, &globals),
        Some(Command::Bot(args)) => bot::run(args, &globals),
        Some(Command::Dares(args)) => dares::run(args, &globals),
        Some(Command::Simulate(args)) => simulate::run(args, &globals),
        Some(Command::Manual(args)) => manual::run(args),
    };
    result.unwrap_or_else(|error| report(&error))
}

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

/// Turns a command's error into a message and a status. A `clap::Error` is a wrong call.
fn report(error: &anyhow::Error) -> ExitCode {
    let reader_left = error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe);
    if reader_left {
        return ExitCode::SUCCESS;
    }
    if let Some(wrong_call) = error.downcast_ref::<clap::Error>() {
        let _ = writeln!(io::stderr(), "{}", wrong_call.to_string().trim_end());
        return ExitCode::from(2);
    }
    let _ = writeln!(io::stderr(), "parlor: {error:#}");
    ExitCode::FAILURE
}
