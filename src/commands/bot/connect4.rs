//! `parlor bot connect4`: for each line of columns played so far, writes the next column.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::Context;
use parlor_rules::Kind;
use parlor_solver::{Column, Position, Size};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::commands::globals::Globals;
use crate::commands::lines::Line;
use crate::games::connect4::opponents;
use crate::record::Level;

const HELP: &str = "\
Each input line lists the columns played so far, as digits from 1 to 7, with red moving first. An
empty line means an empty board, and anything after a space is ignored. The bot answers with one
line: the column it plays.

If a line is invalid or the game is already over, the bot reports it on standard error instead of
answering. The exit status is then 1.

On large boards other than 7x6, the perfect level guesses until it can solve the position in time.

Examples:
  echo 4453 | parlor bot connect4 --level hard
  printf '\\n4\\n44\\n' | parlor bot connect4 --level easy --seed 7";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Connect4BotArgs {
    /// How well the bot plays
    #[arg(long, default_value = "medium", ignore_case = true, value_parser = super::level::levels(Kind::Connect4))]
    level: Level,
    /// The board size: 4 to 9 columns by 4 to 7 rows, except 9x7
    #[arg(long, value_name = "COLUMNSxROWS", default_value_t)]
    size: Size,
}

pub fn run(args: Connect4BotArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let mut rng = ChaCha8Rng::seed_from_u64(globals.seed.unwrap_or_else(rand::random));
    let mut input = io::stdin().lock();
    let mut out = io::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let Some(line) = Line::read(&mut input)? else {
            break;
        };
        match answer(&args, line.first_word(), &mut rng) {
            Ok(column) => {
                writeln!(out, "{column}")?;
                out.flush()?;
            }
            Err(error) => {
                writeln!(io::stderr(), "Line {number}: {error}")?;
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn answer(args: &Connect4BotArgs, moves: &str, rng: &mut ChaCha8Rng) -> anyhow::Result<Column> {
    let position = Position::parse(args.size, moves)?;
    opponents::reply(args.level, position, rng, &AtomicBool::new(false))
        .context("the board is full, so there is no move to make")
}
