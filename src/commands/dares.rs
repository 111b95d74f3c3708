//! `parlor dares`: check, add, list, export and remove dare packs.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::bail;
use unicode_width::UnicodeWidthStr;

use super::dare_file::DareFileArgs;
use super::globals::Globals;
use crate::games::odds::dares::{self, PackError, counted};

const EXAMPLES: &str = "\
Examples:
  parlor dares check party.csv                  preview the dares in a file
  parlor dares add party.csv --column English   save the English column as the pack \"party\"
  parlor dares export family > family.csv       start your own list from a built-in pack

Parlor reads plain text (one dare per line), CSV, TSV, JSON, YAML, .xlsx and .ods files. A file can
be up to 10 MB and hold up to 100,000 dares, each up to 500 characters long.

If Parlor asks whether the lines have columns, use --column lines to read each line as one dare.
Parlor lists anything it leaves out or cuts on standard error, with the flag that would keep it.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct DaresArgs {
    #[command(subcommand)]
    command: DaresCommand,
}

#[derive(clap::Subcommand)]
enum DaresCommand {
    /// Preview a file's dares as players would see them, without saving anything
    Check(DareFileArgs),
    /// Save a file's dares as a pack to use in games
    Add {
        #[command(flatten)]
        source: DareFileArgs,
        /// A name for the pack [default: the file's name]
        #[arg(long)]
        name: Option<String>,
        /// Replace any existing pack with the same name
        #[arg(long)]
        replace: bool,
    },
    /// List the dare packs
    List,
    /// Print a pack as CSV
    Export {
        /// The pack's name, as shown by `parlor dares list`
        name: String,
    },
    /// Remove a pack; saved games that used it are not affected
    Remove {
        /// The pack's name, as shown by `parlor dares list`
        name: String,
    },
}

pub fn run(args: DaresArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    match args.command {
        DaresCommand::Check(source) => {
            let (dares, report) = source.read()?;
            dares.iter().try_for_each(|dare| writeln!(out, "{dare}"))?;
            out.flush()?;
            report.print();
        }
        DaresCommand::Add {
            source,
            name,
            replace,
        } => add(&source, name, replace, globals, &mut out)?,
        DaresCommand::List => list(globals, &mut out)?,
        DaresCommand::Export { name } => {
            out.write_all(&dares::to_csv(
                &dares::find(&globals.store()?, &name)?.dares,
            )?)?;
        }
        DaresCommand::Remove { name } => {
            let pack = dares::remove(&globals.store()?, &name)?;
            writeln!(out, "Removed the pack \"{}\".", pack.name)?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn add(
    source: &DareFileArgs,
    name: Option<String>,
    replace: bool,
    globals: &Globals,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let (dares, report) = source.read()?;
    let store = globals.store()?;
    if store.warning().is_some() {
        bail!("the pack cannot be saved, so nothing was added");
    }
    let name = name.unwrap_or_else(|| dares::name_for(&source.file));
    let name = match dares::save(&store, &name, &dares, replace) {
        Err(error @ PackError::Exists(_)) => bail!("{error} Give another --name, or --replace it."),
        saved => saved?,
    };
    report.print();
    writeln!(
        out,
        "Added the pack \"{name}\", with {}.",
        counted(dares.len())
    )?;
    Ok(())
}

fn list(globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let packs = dares::shelf(&globals.store()?)?;
    let widest = packs
        .iter()
        .map(|pack| pack.name.width())
        .max()
        .unwrap_or(0);
    for pack in packs {
        let gap = " ".repeat(widest - pack.name.width());
        let origin = if pack.built_in { "  built in" } else { "" };
        writeln!(
            out,
            "{}{gap}  {:>13}{origin}",
            pack.name,
            counted(pack.size).to_string()
        )?;
    }
    Ok(())
}
