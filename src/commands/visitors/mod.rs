//! `parlor visitors`, for whoever runs a server.

mod finding;
mod listing;
mod removing;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::bail;

use super::globals::Globals;
use crate::store::Store;
use finding::find;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor visitors list --reported    list the visitors who were reported, and why
  parlor visitors show LINK          show who owns a photo, room or invitation, and who joined it
  parlor visitors remove ID          delete everything that a visitor has stored

You can use these commands while a server is running.")]
pub struct VisitorsArgs {
    #[command(subcommand)]
    command: VisitorsCommand,
}

#[derive(clap::Subcommand)]
enum VisitorsCommand {
    /// List the visitors who have stored something, most recent first
    List {
        /// List only visitors who have been reported, and show the reports
        #[arg(long)]
        reported: bool,
    },
    /// Show what a visitor has stored, and who is in their room
    Show(Who),
    /// Permanently delete everything a visitor has stored, and remove it from open pages
    Remove(Who),
    /// Delete the reports about a visitor
    Dismiss(Who),
}

#[derive(clap::Args)]
struct Who {
    /// The visitor's ID, their room code, or a link to their photo, room, invitation or game
    visitor: String,
}

pub fn run(args: VisitorsArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    // Opening the store would create an empty database, and it would look as if nobody was
    // reported.
    if !Store::exists(globals.data_dir.as_deref()) {
        bail!("there is no database. Name its folder with --data-dir.");
    }
    let host = globals.writable_store()?;
    let database = host.database();
    let out = &mut io::stdout().lock();
    match args.command {
        VisitorsCommand::List { reported } => listing::list(out, database, reported)?,
        VisitorsCommand::Show(who) => listing::show(out, &find(database, &who.visitor)?)?,
        VisitorsCommand::Remove(who) => {
            let visitor = find(database, &who.visitor)?.store;
            removing::remove(&visitor)?;
            writeln!(out, "Removed visitor {}.", visitor.owner().to_hex())?;
        }
        VisitorsCommand::Dismiss(who) => {
            let count = find(database, &who.visitor)?.store.dismiss_reports()?;
            writeln!(out, "Reports dismissed: {count}.")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
