//! `parlor export`, `parlor replay` and `parlor import`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use parlor_rules::{Viewer, count};

use super::{Globals, store_to_change, store_to_read};
use crate::record::{MOST_BYTES, MOST_ENTRIES, Reading, Replay};
use crate::stats::{names, standing};
use crate::store::Imported;
use crate::table::Seeds;
use crate::terminal::draw;

#[derive(clap::Args)]
#[command(after_help = "Example:
  parlor export 7kq2m9xd > game.txt")]
pub struct ExportArgs {
    /// The game's ID from `parlor history`, or the start of it
    id: String,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor replay game.txt
  parlor export 7kq2m9xd | parlor replay - --step 12
  echo 4453 | parlor replay -")]
pub struct ReplayArgs {
    /// A record or a string of Connect 4 moves; - for standard input
    file: PathBuf,
    /// Stop after this step, and draw the table as it was then
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// Sentences only, with no drawing
    #[arg(long)]
    plain: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Example:
  parlor import game.txt && parlor resume")]
pub struct ImportArgs {
    /// A record or a string of Connect 4 moves; - for standard input
    file: PathBuf,
}

pub fn export(args: &ExportArgs, globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let store = store_to_read(globals)?;
    let record = store.game(&store.resolve_id(&args.id)?)?.record;
    let text = record.to_string();
    let flaw = match record.progress() {
        Err(refusal) => Some(format!("one of its moves is damaged. {refusal}")),
        Ok(_) if text.len() > MOST_BYTES || record.entries.len() > MOST_ENTRIES => {
            Some("it is too long.".into())
        }
        Ok(_) => None,
    };
    if let Some(flaw) = flaw {
        let _ = writeln!(io::stderr(), "parlor: This record will not load: {flaw}");
    }
    Ok(out.write_all(text.as_bytes())?)
}

pub fn replay(args: &ReplayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let Reading { record, .. } = read(&args.file)?;
    let mut replay = Replay::new(&record)?;
    if let Some(step) = args.step {
        let last = Replay::last_step(&record)?;
        if step > last {
            bail!("This game has only {}.", count(last, "step"));
        }
    }
    let kind = record.setup.kind();
    let players = names(replay.progress().tally());
    writeln!(out, "{}: {players}\n", kind.title())?;
    loop {
        let sentences = replay.sentences();
        if !sentences.is_empty() {
            writeln!(out, "{:>3}. {}", replay.step(), sentences.join(" "))?;
        }
        if args.step == Some(replay.step()) || !replay.forward()? {
            break;
        }
    }
    let progress = replay.progress();
    let view = progress.view(Viewer::Spectator);
    writeln!(out, "\n{}", draw(&view, progress.players(), args.plain))?;
    Ok(writeln!(out, "{}.", standing(kind, progress.tally()))?)
}

pub fn import(args: &ImportArgs, globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let reading = read(&args.file)?;
    let title = reading.record.setup.kind().title();
    let seed = Seeds::new(globals.seed).fresh();
    let (id, imported) = store_to_change(globals)?.import(reading, seed)?;
    let done = match imported {
        Imported::Added => "is saved",
        Imported::Extended => "has been brought up to date",
        Imported::Known => "was already saved",
    };
    Ok(writeln!(
        out,
        "This game of {title} {done}. Its ID is {id}"
    )?)
}

fn read(file: &Path) -> anyhow::Result<Reading> {
    let from_input = file == Path::new("-");
    let read = || {
        let source: Box<dyn Read> = match from_input {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(file)?),
        };
        let mut bytes = Vec::new();
        source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::Ok(Reading::of(&bytes)?)
    };
    read().with_context(|| match from_input {
        true => "standard input".into(),
        false => file.display().to_string(),
    })
}
