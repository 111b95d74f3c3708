//! `parlor puzzles`: the rated Connect 4 puzzles in the terminal.

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::globals::Globals;
use super::number::AnyDigits;
use super::output::usage_error;
use crate::games::connect4::coach::Reason;
use crate::games::connect4::coach::puzzles::{COLLECTION, Day, daily_puzzle};
use crate::games::connect4::{PuzzleRequest, solve_puzzles};
use crate::table::Seeds;
use crate::terminal::run_dialogue;

const EXAMPLES: &str = "\
Examples:
  parlor puzzles           solve puzzles that match your rating
  parlor puzzles --daily   start with today's puzzle
  parlor puzzles 120       start with puzzle 120";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PuzzlesArgs {
    /// Start with this puzzle number
    #[arg(conflicts_with = "daily", value_parser = AnyDigits(clap::value_parser!(u64)))]
    number: Option<u64>,
    /// Start with today's puzzle
    #[arg(long)]
    daily: bool,
    /// Practice only puzzles with this theme
    #[arg(long, value_parser = themes())]
    theme: Option<Reason>,
    /// Describe the game in text only, with no drawings
    #[arg(long)]
    plain: bool,
}

pub fn run(args: PuzzlesArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let first = match args.number {
        Some(number) => {
            let listed = COLLECTION
                .iter()
                .find(|listed| listed.number as u64 == number);
            let last = COLLECTION.len();
            Some(listed.ok_or_else(|| {
                usage_error(format!("The puzzles are numbered from 1 to {last}."))
            })?)
        }
        None => args.daily.then(|| daily_puzzle(Day::today())),
    };
    let request = PuzzleRequest {
        first: first.map(|listed| listed.puzzle.clone()),
        theme: args.theme,
        seed: Seeds::new(globals.seed).fresh(),
    };
    let store = globals.store()?;
    run_dialogue("Connect 4 puzzles", &store, args.plain, |console| {
        solve_puzzles(console, &store, request)
    })?;
    Ok(ExitCode::SUCCESS)
}

fn themes() -> impl TypedValueParser<Value = Reason> {
    PossibleValuesParser::new(Reason::ALL.map(Reason::id))
        .try_map(|id| Reason::named(&id).ok_or("There is no such theme."))
}
