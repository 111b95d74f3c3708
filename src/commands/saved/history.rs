//! `parlor history` and `parlor delete`.

use std::io::Write;

use jiff::tz::TimeZone;
use parlor_rules::Kind;
use serde::Serialize;

use super::{Globals, store_to_change, store_to_read, write_columns, write_json};
use crate::stats::{names, standing};
use crate::store::Listed;

/// Forty bits of an ID, which is plenty to name one game.
const SHORT_ID: usize = 8;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor history
  parlor history --game memory --limit 5
  parlor history --json")]
pub struct Args {
    /// Print a JSON list
    #[arg(long)]
    json: bool,
    /// Only one game: connect4, memory, over-under, rps or odds
    #[arg(long, value_name = "GAME")]
    game: Option<Kind>,
    /// Only the newest N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
}

#[derive(clap::Args)]
#[command(after_help = "Example:
  parlor export 7kq2m9xd > keepsake.txt && parlor delete 7kq2m9xd")]
pub struct DeleteArgs {
    /// The game's ID from `parlor history`, or the start of it
    id: String,
}

/// One game in `parlor history --json`.
#[derive(Default, Serialize)]
struct Item<'a> {
    id: &'a str,
    game: Option<&'static str>,
    over: bool,
    started: String,
    updated: String,
    players: Vec<String>,
    /// Seats, counted from 1.
    winners: Vec<usize>,
    assisted: bool,
    summary: String,
}

pub fn list(args: &Args, globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let games = store_to_read(globals)?.history(args.game, 0, args.limit.unwrap_or(u32::MAX))?;
    if args.json {
        write_json(out, &games.iter().map(item).collect::<Vec<_>>())?;
    } else if games.is_empty() {
        writeln!(out, "No saved games. Start one with: parlor play")?;
    } else {
        let zone = TimeZone::system();
        let heading = ["ID", "Started", "Game", "Result"].map(String::from).into();
        let rows = games.iter().map(|game| row(game, &zone));
        write_columns(
            out,
            "",
            &[heading].into_iter().chain(rows).collect::<Vec<_>>(),
        )?;
    }
    Ok(())
}

fn item(listed: &Listed) -> Item<'_> {
    let item = Item {
        id: &listed.id,
        started: format!("{:.3}", listed.started),
        updated: format!("{:.3}", listed.updated),
        summary: "Damaged".into(),
        ..Item::default()
    };
    let Some((kind, tally)) = &listed.game else {
        return item;
    };
    Item {
        game: Some(kind.id()),
        over: tally.winners.is_some(),
        players: tally.holders().iter().map(|part| part.title()).collect(),
        winners: tally.winners.iter().flatten().map(|it| it + 1).collect(),
        assisted: tally.assisted,
        summary: standing(*kind, tally),
        ..item
    }
}

fn row(listed: &Listed, zone: &TimeZone) -> Vec<String> {
    let (game, result) = match &listed.game {
        None => ("?", "Damaged".into()),
        Some((kind, tally)) => {
            let mark = if tally.assisted { " (assisted)" } else { "" };
            let result = format!("{}: {}{mark}", names(tally), standing(*kind, tally));
            (kind.id(), result)
        }
    };
    let started = zone.to_datetime(listed.started);
    vec![
        listed.id.chars().take(SHORT_ID).collect(),
        started.strftime("%Y-%m-%d %H:%M").to_string(),
        game.into(),
        result,
    ]
}

pub fn delete(args: &DeleteArgs, globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let store = store_to_change(globals)?;
    let id = store.resolve_id(&args.id)?;
    store.delete_game(&id)?;
    Ok(writeln!(out, "Deleted {id}.")?)
}
