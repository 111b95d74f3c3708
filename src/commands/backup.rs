//! `parlor backup` and `parlor restore`.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};

use super::globals::Globals;
use crate::store::Store;
use crate::typed::file_name;

#[derive(clap::Args)]
#[command(after_help = "Example:
  parlor backup monday.db    save everyone's data to monday.db

Use `parlor restore` to put the backup in an empty data folder.")]
pub struct BackupArgs {
    /// The backup file to create (it must not exist yet); use - for standard output
    file: PathBuf,
}

#[derive(clap::Args)]
#[command(after_help = "Example:
  parlor restore --data-dir new monday.db    check the backup, then restore it into the folder `new`")]
pub struct RestoreArgs {
    /// A file made by `parlor backup`; use - for standard input
    file: PathBuf,
}

fn is_standard_stream(file: &Path) -> bool {
    file.as_os_str() == "-"
}

pub fn run(args: BackupArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    // Opening the store would create an empty database, so a mistyped folder would seem to be
    // backed up.
    if !Store::exists(globals.data_dir.as_deref()) {
        bail!("there is no database to copy. Name its folder with --data-dir.");
    }
    let name = file_name(&args.file);
    let store = globals.writable_store()?;
    if is_standard_stream(&args.file) {
        if io::stdout().is_terminal() {
            bail!(
                "a terminal would spoil the backup. Send it to a file; with `docker compose exec`, add -T."
            );
        }
        let copied = store.database().back_up_into(&mut io::stdout().lock());
        copied.context("cannot write the backup")?;
        return Ok(ExitCode::SUCCESS);
    }
    let folder = store.database().folder().map(file_name).unwrap_or_default();
    match store.database().back_up(&args.file) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{name} already exists, and is left as it is. Choose another name.")
        }
        copied => copied.with_context(|| format!("cannot write {name}"))?,
    }
    writeln!(io::stdout(), "Copied the database in {folder} to {name}.")?;
    Ok(ExitCode::SUCCESS)
}

pub fn restore(args: RestoreArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let folder = globals.data_dir.as_deref();
    let restored = if is_standard_stream(&args.file) {
        Store::start_from_backup(folder, io::stdin().lock())
    } else {
        let file = File::open(&args.file)
            .with_context(|| format!("cannot read {}", file_name(&args.file)))?;
        Store::start_from_backup(folder, file)
    };
    let folder = match restored {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!(
                "the data folder already has a database, which is left as it is. Restore into an empty folder or a new volume."
            )
        }
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            bail!("that is not a whole backup, or it is from a newer Parlor. Nothing was restored.")
        }
        restored => restored.context("cannot restore the backup")?,
    };
    writeln!(
        io::stdout(),
        "Restored the backup in {}.",
        file_name(&folder)
    )?;
    Ok(ExitCode::SUCCESS)
}
