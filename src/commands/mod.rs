//! The command line. Each command has a module with its arguments and its `run`.

mod backup;
mod bot;
mod dare_file;
mod dares;
mod game_flags;
mod globals;
mod health;
mod lines;
mod manual;
mod number;
mod output;
mod parsing;
mod play;
mod public_flags;
mod puzzles;
mod review;
mod saved;
mod serve;
mod simulate;
mod solve;
mod visitors;
mod window;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use globals::Globals;
use parsing::parse;

/// Five party games to play in a browser or a terminal.
#[derive(Parser)]
#[command(
    name = "parlor",
    version,
    after_help = "Examples:
  parlor                           open the games in a browser
  parlor serve --lan               host a game night for phones on this network
  parlor play connect4 --vs hard   play in the terminal
  parlor resume                    continue your last unfinished game"
)]
struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start the server, so people can play in a web browser
    Serve(Box<serve::ServeArgs>),
    /// Play a new game in the terminal
    Play(Box<play::PlayArgs>),
    /// Continue an unfinished game in the terminal
    Resume(play::ResumeArgs),
    /// Solve Connect 4 puzzles in the terminal and earn a rating
    Puzzles(puzzles::PuzzlesArgs),
    #[command(flatten)]
    Saved(saved::SavedCommand),
    /// Back up the whole database, even while a server is running
    Backup(backup::BackupArgs),
    /// Restore a backup into an empty data folder
    Restore(backup::RestoreArgs),
    /// List, inspect and remove visitors to your server
    Visitors(visitors::VisitorsArgs),
    /// Check that a running server is saving games
    Health(health::HealthArgs),
    /// Read Connect 4 positions from standard input and score them, assuming perfect play
    Solve(solve::SolveArgs),
    /// Compare each move of a Connect 4 game with the best move
    Review(review::ReviewArgs),
    /// Run a computer opponent that other programs can play over standard input and output
    Bot(bot::BotArgs),
    /// Manage dare packs for What Are the Odds
    Dares(dares::DaresArgs),
    /// Test an Over/Under Seven betting strategy on many simulated players
    Simulate(simulate::SimulateArgs),
    #[command(flatten)]
    Manual(manual::ManualCommand),
}

pub fn run() -> ExitCode {
    // 101 is the exit status that an uncaught panic would have.
    let status = std::panic::catch_unwind(run_command).unwrap_or(ExitCode::from(101));
    if status != ExitCode::SUCCESS {
        window::keep_open();
    }
    status
}

fn run_command() -> ExitCode {
    let Cli { globals, command } = parse(&Vec::from_iter(std::env::args_os()));
    // With no command, run `serve` with whatever flags the environment sets.
    let command = command.or_else(|| parse::<Cli>(&["parlor".into(), "serve".into()]).command);
    let result = match command {
        None => unreachable!("serve was named"),
        Some(Command::Serve(args)) => serve::run(*args, &globals),
        Some(Command::Play(args)) => play::run(*args, &globals),
        Some(Command::Resume(args)) => play::resume(args, &globals),
        Some(Command::Puzzles(args)) => puzzles::run(args, &globals),
        Some(Command::Saved(args)) => saved::run(args, &globals),
        Some(Command::Backup(args)) => backup::run(args, &globals),
        Some(Command::Restore(args)) => backup::restore(args, &globals),
        Some(Command::Visitors(args)) => visitors::run(args, &globals),
        Some(Command::Health(args)) => health::run(args),
        Some(Command::Solve(args)) => solve::run(args, &globals),
        Some(Command::Review(args)) => review::run(args, &globals),
        Some(Command::Bot(args)) => bot::run(args, &globals),
        Some(Command::Dares(args)) => dares::run(args, &globals),
        Some(Command::Simulate(args)) => simulate::run(args, &globals),
        Some(Command::Manual(args)) => manual::run(args, Cli::command()),
    };
    result.unwrap_or_else(|error| report(&error))
}

/// Turns a command's error into a message and an exit status. A `clap::Error` is a usage error.
fn report(error: &anyhow::Error) -> ExitCode {
    let is_pipe_closed = error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe);
    if is_pipe_closed {
        return ExitCode::SUCCESS;
    }
    if let Some(usage_error) = error.downcast_ref::<clap::Error>() {
        let _ = writeln!(io::stderr(), "{}", usage_error.to_string().trim_end());
        return ExitCode::from(2);
    }
    output::warn(format_args!("{error:#}"));
    ExitCode::FAILURE
}
