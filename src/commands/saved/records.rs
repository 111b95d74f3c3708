//! `parlor export`, `parlor replay` and `parlor import`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use parlor_rules::{Refusal, count};

use crate::commands::globals::Globals;
use crate::commands::number::AnyDigits;
use crate::commands::output::warn;
use crate::games::{self, saved};
use crate::record::{CheckedRecord, MOST_BYTES, MOST_ENTRIES, Record, Replay};
use crate::stats::Tally;
use crate::store::{Imported, SavedGame};
use crate::table::{GameNotes, Seeds};
use crate::terminal::draw;
use crate::typed::file_name;
use crate::words::Text;

#[derive(clap::Args)]
#[command(after_help = "Example:
  parlor export 7kq2m9xd > game.txt")]
pub struct ExportArgs {
    /// The game's ID from `parlor history`, or its first few characters
    id: String,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor replay game.txt
  parlor export 7kq2m9xd | parlor replay - --step 12
  echo 4453 | parlor replay -")]
pub struct ReplayArgs {
    /// A file with a game record or a string of Connect 4 moves; use - for standard input
    file: PathBuf,
    /// Stop after step N and show the game at that point
    #[arg(long, value_name = "N", value_parser = AnyDigits(str::parse::<usize>))]
    step: Option<usize>,
    /// Describe the game in text only, with no drawings
    #[arg(long)]
    plain: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Example:
  parlor import game.txt && parlor resume")]
pub struct ImportArgs {
    /// A file with a game record or a string of Connect 4 moves; use - for standard input
    file: PathBuf,
}

pub fn export(args: &ExportArgs, globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let store = globals.readable_store()?;
    let SavedGame { record, notes, .. } = store.game(&store.resolve_id(&args.id)?)?;
    let text = match GameNotes::read(&notes) {
        Ok(notes) => record.file(&notes.unnamed),
        Err(error) => {
            warn(format_args!("Only the moves could be read. {error}"));
            record.to_string()
        }
    };
    let flaw = match record.progress() {
        Err(refusal) => Some(format!("one of its moves is damaged. {refusal}")),
        Ok(_) if text.len() > MOST_BYTES || record.entries.len() > MOST_ENTRIES => {
            Some("it is too long.".into())
        }
        Ok(_) => None,
    };
    if let Some(flaw) = flaw {
        warn(format_args!("This record will not load: {flaw}"));
    }
    Ok(out.write_all(text.as_bytes())?)
}

pub fn replay(args: &ReplayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let CheckedRecord { record, .. } = read(&args.file)?;
    let mut replay = Replay::new(&record)?;
    if let Some(step) = args.step {
        let last = Replay::last_step(&record)?;
        if step > last {
            bail!("This game has only {}.", count(last, "step"));
        }
    }
    let kind = record.setup.kind();
    let players = tally(&record, &replay)?.sheet.names();
    writeln!(out, "{}: {players}\n", kind.title())?;
    loop {
        let narrator = replay.progress().narrator(None);
        let sentences = replay.sentences(|event| vec![Text::plain(narrator.say(event))]);
        if !sentences.is_empty() {
            writeln!(out, "{:>3}. {}", replay.step(), Text::paragraph(sentences))?;
        }
        if args.step == Some(replay.step()) || !replay.forward()? {
            break;
        }
    }
    let progress = replay.progress();
    let drawing = draw(games::of(kind).dialogue(), progress, args.plain);
    writeln!(out, "\n{drawing}")?;
    Ok(writeln!(out, "{}.", tally(&record, &replay)?.standing())?)
}

/// The tally of as much of `record` as has been replayed.
fn tally(record: &Record, replay: &Replay) -> Result<Tally, Refusal> {
    let mut so_far = record.clone();
    so_far.entries.truncate(replay.progress().entries());
    saved::tally(&so_far)
}

pub fn import(args: &ImportArgs, globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let checked = read(&args.file)?;
    let title = checked.record.setup.kind().title();
    let seed = Seeds::new(globals.seed).fresh();
    let (id, imported) = saved::import(&globals.writable_store()?, checked, seed)?;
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

fn read(file: &Path) -> anyhow::Result<CheckedRecord> {
    let from_input = file == Path::new("-");
    let read = || {
        let source: Box<dyn Read> = if from_input {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(file)?)
        };
        let mut bytes = Vec::new();
        source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::Ok(saved::read_record(&bytes)?)
    };
    read().with_context(|| {
        if from_input {
            "standard input".into()
        } else {
            file_name(file)
        }
    })
}
