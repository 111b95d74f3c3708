//! `parlor bot connect4`: reads the columns played so far and writes the next, a line each.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlor_rules::Kind;
use parlor_solver::{Column, Position};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::commands::Globals;
use crate::opponents::{Level, connect4};

/// Far more than the longest game. The rest of a longer line is skipped without being kept.
const KEPT_BYTES: u64 = 256;

const HELP: &str = "\
Each line of input holds the columns played, 1 to 7, red first. An empty line is the empty board,
and anything after a space is ignored. The answer is one column, on a line of its own.

A line that is illegal or leaves no move is reported and gets no answer, and the status is 1.

Examples:
  echo 4453 | parlor bot connect4 --level hard
  printf '\\n4\\n44\\n' | parlor bot connect4 --level easy --seed 7";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// How well it plays
    #[arg(long, default_value = "medium", ignore_case = true, value_parser = levels())]
    level: Level,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ladder(Kind::Connect4).iter().map(|level| level.id()))
        .try_map(|id| Level::named(Kind::Connect4, &id))
}

pub fn run(args: Args, globals: &Globals) -> anyhow::Result<ExitCode> {
    let mut rng = ChaCha8Rng::seed_from_u64(globals.seed.unwrap_or_else(rand::random));
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let Some(line) = read_line(&mut input)? else {
            break;
        };
        match answer(args.level, &line, &mut rng) {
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

fn answer(level: Level, line: &str, rng: &mut ChaCha8Rng) -> anyhow::Result<Column> {
    let mut words = line
        .trim_start_matches('\u{feff}')
        .split(char::is_whitespace);
    let position: Position = words.next().unwrap_or_default().parse()?;
    connect4::reply(level, position, rng, &AtomicBool::new(false))
        .context("the board is full, so there is no move to make")
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(KEPT_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == KEPT_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}
