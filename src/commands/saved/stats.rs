//! `parlor stats`.

use std::io::{self, Write};

use parlor_rules::count;

use crate::commands::globals::Globals;
use crate::commands::output::{write_columns, write_json};
use crate::games::saved;
use crate::stats::{PlayerStats, Results};

const OPPONENTS_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor stats
  parlor stats --json")]
pub struct StatsArgs {
    /// Print the statistics as JSON, with every opponent and a longer history of your money in Over/Under Seven
    #[arg(long)]
    json: bool,
}

pub fn run(args: &StatsArgs, globals: &Globals, out: &mut impl Write) -> anyhow::Result<()> {
    let stats = saved::statistics(&globals.readable_store()?)?;
    if args.json {
        return Ok(write_json(out, &stats)?);
    }
    let games = count(stats.games, "saved game");
    writeln!(out, "{games}, {} finished.", stats.finished)?;
    if stats.damaged > 0 {
        writeln!(out, "Left out: {}.", count(stats.damaged, "damaged game"))?;
    }
    for player in &stats.players {
        write_results(out, player)?;
        write_details(out, player)?;
    }
    Ok(())
}

fn write_results(out: &mut impl Write, player: &PlayerStats) -> io::Result<()> {
    let heading = ["Game", "Played", "Won", "Tied", "Lost", "Streak"];
    let marked = |games: u64, assisted| match assisted {
        0 => games.to_string(),
        _ => format!("{games} ({assisted} assisted)"),
    };
    let row = |results: &Results| {
        vec![
            results.game.title().into(),
            marked(results.played, results.assisted),
            marked(results.won, results.assisted_wins),
            results.tied.to_string(),
            results.lost.to_string(),
            format!("{} (best {})", results.streak, results.best_streak),
        ]
    };
    let mut rows = vec![heading.map(String::from).into()];
    rows.extend(player.results.iter().map(row));
    writeln!(out, "\n{}", player.name)?;
    write_columns(out, "  ", &rows)
}

fn write_details(out: &mut impl Write, player: &PlayerStats) -> io::Result<()> {
    for record in player.head_to_head.iter().take(OPPONENTS_SHOWN) {
        let opponent = &record.opponent;
        let game = record.game.title();
        let score = format!(
            "{} won, {} tied, {} lost",
            record.won, record.tied, record.lost
        );
        writeln!(out, "  Against {opponent} at {game}: {score}.")?;
    }
    for line in player.figures.values().flat_map(|figures| figures.lines()) {
        writeln!(out, "  {line}")?;
    }
    Ok(())
}
