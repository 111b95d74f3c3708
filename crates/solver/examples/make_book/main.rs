//! Makes the opening books in `data/`. See `docs/contributing/methods.md`.
//!
//! Both commands start from the books that are compiled in, and add what the journal holds. So a
//! lost journal loses only what was never packed.

mod grow;
mod journal;
mod openings;
mod pack;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use parlor_solver::Size;

#[derive(Parser)]
enum Command {
    /// Scores ever less likely openings. Stop it at any time, and it goes on from its journal
    Grow {
        journal: PathBuf,
        /// The board, like 6x6
        #[arg(long, default_value_t)]
        size: Size,
        /// Stop when every opening that a game has this chance of asking about is scored
        #[arg(long, default_value_t = 1e-7)]
        chance: f32,
        #[arg(long, default_value_t = 2000)]
        table_mb: u16,
    },
    /// Writes the entries that are worth most. The journal may still be growing
    Pack {
        journal: PathBuf,
        /// Where the books go: this crate's `data`
        folder: PathBuf,
        /// The most that all the books may take together
        #[arg(long, default_value_t = 4_950_000)]
        bytes: usize,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Grow {
            journal,
            size,
            chance,
            table_mb,
        } => grow::grow(&journal, size, chance, table_mb),
        Command::Pack {
            journal,
            folder,
            bytes,
        } => pack::pack(&journal, &folder, bytes),
    }
}
