//! `parlor history` and `parlor delete`.

use std::io::Write;

use jiff::tz::TimeZone;
use parlor_rules::Kind;
use serde::Serialize;

use crate::commands::globals::Globals;
use crate::commands::number::AnyDigits;
use crate::commands::output::{game_ids, write_columns, write_json};
use crate::games::saved;
use crate::stats::Tally;
use crate::store::ListedGame;

/// How many characters of an ID are shown. That is 40 bits, plenty to identify one game.
const SHORT_ID: usize = 8;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor history
  parlor history --game memory --limit 5
  parlor history --json")]
pub struct HistoryArgs {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "GAME", help = format!("List only one kind of game: {}", game_ids()))]
    game: Option<Kind>,
    /// List only the newest N games
    #[arg(long, value_name = "N", value_parser = AnyDigits(clap::value_parser!(u32).range(1..)))]
    limit: Option<u32>,
}

#[derive(clap::Args)]
#[command(after_help = "Example:
  parlor export 7kq2m9xd > keepsake.txt && parlor delete 7kq2m9xd")]
pub struct DeleteArgs {
    /// The game's ID from `parlor history`, or its first few characters
    id: String,
}

/// One game in `parlor history --json`.
#[derive(Default, Serialize)]
struct HistoryItem<'a> {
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

pub fn list(args: &HistoryArgs, globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let games = saved::history(
        &globals.readable_store()?,
        args.game,
        0,
        args.limit.unwrap_or(u32::MAX),
    )?;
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

fn item(listed: &ListedGame<Tally>) -> HistoryItem<'_> {
    let item = HistoryItem {
        id: listed.id.as_str(),
        started: format!("{:.3}", listed.started),
        updated: format!("{:.3}", listed.updated),
        summary: "Damaged".into(),
        ..HistoryItem::default()
    };
    let Some(tally) = &listed.tally else {
        return item;
    };
    HistoryItem {
        game: Some(tally.kind.id()),
        over: tally.is_over(),
        players: tally
            .sheet
            .seated()
            .iter()
            .map(|holder| holder.title().to_string())
            .collect(),
        winners: tally
            .sheet
            .winners
            .iter()
            .flatten()
            .map(|it| it + 1)
            .collect(),
        assisted: tally.sheet.assisted,
        summary: tally.standing().to_string(),
        ..item
    }
}

fn row(listed: &ListedGame<Tally>, zone: &TimeZone) -> Vec<String> {
    let (game, result) = match &listed.tally {
        None => ("?", "Damaged".into()),
        Some(tally) => {
            let mark = if tally.sheet.assisted {
                " (assisted)"
            } else {
                ""
            };
            let result = format!("{}: {}{mark}", tally.sheet.names(), tally.standing());
            (tally.kind.id(), result)
        }
    };
    let started = zone.to_datetime(listed.started);
    vec![
        listed.id.as_str().chars().take(SHORT_ID).collect(),
        started.strftime("%Y-%m-%d %H:%M").to_string(),
        game.into(),
        result,
    ]
}

pub fn delete(args: &DeleteArgs, globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let store = globals.writable_store()?;
    let id = store.resolve_id(&args.id)?;
    store.delete_game(&id)?;
    Ok(writeln!(out, "Deleted {id}.")?)
}
