//! The commands for saved games and their records.

mod history;
mod records;
mod stats;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::globals::Globals;

#[derive(clap::Subcommand)]
pub enum SavedCommand {
    /// List saved games, newest first
    History(history::HistoryArgs),
    /// Print a saved game as a text record, to share or import later
    Export(records::ExportArgs),
    /// Check a game record and replay it move by move
    Replay(records::ReplayArgs),
    /// Add a game record to your saved games
    Import(records::ImportArgs),
    /// Delete a saved game
    Delete(history::DeleteArgs),
    /// Show each player's wins, streaks, personal bests and habits
    Stats(stats::StatsArgs),
}

pub fn run(args: SavedCommand, globals: &Globals) -> anyhow::Result<ExitCode> {
    let out = &mut BufWriter::new(io::stdout().lock());
    match args {
        SavedCommand::History(args) => history::list(&args, globals, out),
        SavedCommand::Export(args) => records::export(&args, globals, out),
        SavedCommand::Replay(args) => records::replay(&args, out),
        SavedCommand::Import(args) => records::import(&args, globals, out),
        SavedCommand::Delete(args) => history::delete(&args, globals, out),
        SavedCommand::Stats(args) => stats::run(&args, globals, out),
    }?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
