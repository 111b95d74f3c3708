//! `parlor bot rps`: writes a throw, reads the other side's, and so on to the end of input.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlor_rules::Kind;
use parlor_rules::rps::Throw;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::commands::Globals;
use crate::opponents::Level;
use crate::opponents::rps::Player;

/// The letter of each throw, in the order of `Throw::ALL`.
const LETTERS: [u8; 3] = *b"RPS";
/// A longer line is refused without being kept.
const LONGEST_LINE: usize = 256;

const HELP: &str = "\
Each round the bot writes its throw, then reads a line with the other side's. A second letter on
that line is the throw to record as its own, for replaying a game that someone else played.

A bad line is reported and is no round: the same throw is written again, and the status is 1.

Examples:
  parlor bot rps --level expert
  printf 'R\\nR\\nR\\n' | parlor bot rps --level casual --seed 7";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// How it plays: by chance, with habits, or by learning yours
    #[arg(long, default_value = "random", ignore_case = true, value_parser = levels())]
    level: Level,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ladder(Kind::Rps).iter().map(|level| level.id()))
        .try_map(|id| Level::named(Kind::Rps, &id))
}

pub fn run(args: Args, globals: &Globals) -> anyhow::Result<ExitCode> {
    let mut rng = ChaCha8Rng::seed_from_u64(globals.seed.unwrap_or_else(rand::random));
    let mut player = Player::new(args.level);
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let mut throw = player.choose(&mut rng);
    let mut line = Vec::new();
    for number in 1_u64.. {
        out.write_all(&[LETTERS[throw as usize], b'\n'])?;
        out.flush()?;
        if !read_line(&mut input, &mut line)? {
            break;
        }
        if let Some((other, own)) = parse(&line) {
            player.see(own.unwrap_or(throw), other);
            throw = player.choose(&mut rng);
        } else {
            let expected = "expected R, P or S, and at most one more of those letters";
            writeln!(io::stderr(), "Line {number}: {expected}")?;
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

/// Reads the next line, leaving `line` empty if it is too long. False at the end of input.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    let length = input.take(LONGEST_LINE as u64).read_until(b'\n', line)?;
    if length == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.clear();
    }
    Ok(length > 0)
}

/// The other side's throw, and the one to take as the bot's own if there is a second.
fn parse(line: &[u8]) -> Option<(Throw, Option<Throw>)> {
    let letters = line.iter().filter(|byte| !byte.is_ascii_whitespace());
    let throws: Option<Vec<Throw>> = letters
        .map(|letter| {
            let place = LETTERS
                .iter()
                .position(|it| it.eq_ignore_ascii_case(letter));
            place.map(|place| Throw::ALL[place])
        })
        .collect();
    match throws?[..] {
        [other] => Some((other, None)),
        [other, own] => Some((other, Some(own))),
        _ => None,
    }
}
