//! The commands for saved games and their records.

mod history;
mod records;
mod stats;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::anyhow;
use unicode_width::UnicodeWidthStr;

use super::{Globals, write_json};
use crate::store::Store;

#[derive(clap::Subcommand)]
pub enum Args {
    /// List saved games, the newest first
    History(history::Args),
    /// Print a saved game as a text record
    Export(records::ExportArgs),
    /// Check a record and show its game
    Replay(records::ReplayArgs),
    /// Add a record to the saved games
    Import(records::ImportArgs),
    /// Delete a saved game
    Delete(history::DeleteArgs),
    /// Show wins, streaks, bests and habits, by player
    Stats(stats::Args),
}

pub fn run(args: Args, globals: &Globals) -> anyhow::Result<ExitCode> {
    let out = &mut BufWriter::new(io::stdout().lock());
    match args {
        Args::History(args) => history::list(&args, globals, out),
        Args::Export(args) => records::export(&args, globals, out),
        Args::Replay(args) => records::replay(&args, out),
        Args::Import(args) => records::import(&args, globals, out),
        Args::Delete(args) => history::delete(&args, globals, out),
        Args::Stats(args) => stats::run(&args, globals, out),
    }?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// The store, for a command that would mislead if it went on in memory.
fn store_to_change(globals: &Globals) -> anyhow::Result<Store> {
    let store = Store::open(globals.data_dir.as_deref())?;
    match store.warning() {
        Some(warning) => Err(anyhow!("{warning}")),
        None => Ok(store),
    }
}

/// The store, or failing that whatever can still be read of its file.
fn store_to_read(globals: &Globals) -> anyhow::Result<Store> {
    store_to_change(globals).or_else(|warning| {
        let Some(store) = Store::salvage(globals.data_dir.as_deref()) else {
            return Err(warning);
        };
        let _ = writeln!(io::stderr(), "parlor: {warning}");
        Ok(store)
    })
}

/// Writes rows with their columns lined up, each row after `indent`.
fn write_columns(out: &mut impl Write, indent: &str, rows: &[Vec<String>]) -> io::Result<()> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
    let columns = rows.first().map_or(0, Vec::len);
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    for row in rows {
        let pad = |(cell, width): (&String, &usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
        };
        let line: String = row.iter().zip(&widths).map(pad).collect();
        writeln!(out, "{indent}{}", line.trim_end())?;
    }
    Ok(())
}
