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
  parlor dares check party.csv                  see what would be read from the file
  parlor dares add party.csv --column English   keep it as the pack \"party\"
  parlor dares export family > family.csv       start your own list from a built-in pack

A file may be plain lines, CSV, TSV or JSON, up to 10 MB and 100,000 dares of 500 characters.
YAML and .xlsx or .ods workbooks are read too. If Parlor asks whether the lines have columns, use
--column lines to read each whole line as one dare.
Anything that is left out or cut is listed on standard error, with the flag that would keep it.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct DaresArgs {
    #[command(subcommand)]
    command: DaresCommand,
}

#[derive(clap::Subcommand)]
enum DaresCommand {
    /// Print a file's dares as they would be played, and keep nothing (a dry run of `add`)
    Check(DareFileArgs),
    /// Keep a file's dares as a pack that games can use
    Add {
        #[command(flatten)]
        source: DareFileArgs,
        /// What to call the pack [default: the file's name]
        #[arg(long)]
        name: Option<String>,
        /// Replace a pack that already has this name
        #[arg(long)]
        replace: bool,
    },
    /// List the dare packs
    List,
    /// Print a pack as CSV
    Export {
        /// The pack, named exactly as `list` names it
        name: String,
    },
    /// Remove a pack; saved games that drew dares from it are not affected
    Remove {
        /// The pack, named exactly as `list` names it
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
