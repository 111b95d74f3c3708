//! `parlor bot rps`: writes a throw, reads the other side's, and so on to the end of input.

use std::io::{self, Write};
use std::process::ExitCode;

use parlor_rules::Kind;
use parlor_rules::rps::Throw;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::level::levels;
use crate::commands::globals::Globals;
use crate::commands::lines::Line;
use crate::games::rps::opponents::Thrower;
use crate::record::Level;

/// The letter of each throw, in the order of `Throw::ALL`.
const LETTERS: [u8; 3] = *b"RPS";

const HELP: &str = "\
In each round, the bot prints its throw, then reads a line with yours. To replay a game that someone
else played, add a second letter to the line. The bot records that letter as its own throw.

If a line is invalid, the round does not count. The bot reports the line on standard error and
prints the same throw again. The exit status is then 1.

Examples:
  parlor bot rps --level expert
  printf 'R\\nR\\nR\\n' | parlor bot rps --level casual --seed 7";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct RpsBotArgs {
    /// How the bot plays: `random` has no pattern, `casual` has habits you can spot, and `expert` learns your habits
    #[arg(long, default_value = "random", ignore_case = true, value_parser = levels(Kind::Rps))]
    level: Level,
}

pub fn run(args: RpsBotArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let mut rng = ChaCha8Rng::seed_from_u64(globals.seed.unwrap_or_else(rand::random));
    let mut player = Thrower::new(args.level);
    let mut input = io::stdin().lock();
    let mut out = io::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    let mut throw = player.choose(&mut rng);
    for number in 1_u64.. {
        out.write_all(&[LETTERS[throw as usize], b'\n'])?;
        out.flush()?;
        let Some(line) = Line::read(&mut input)? else {
            break;
        };
        if let Some((other, own)) = line.whole().and_then(parse) {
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

/// Reads the other side's throw. A second letter, if any, is the throw to record as the bot's own.
fn parse(line: &str) -> Option<(Throw, Option<Throw>)> {
    let letters = line.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let throws: Option<Vec<Throw>> = letters
        .map(|letter| {
            let place = LETTERS
                .iter()
                .position(|it| it.eq_ignore_ascii_case(&letter));
            place.map(|place| Throw::ALL[place])
        })
        .collect();
    match throws?[..] {
        [other] => Some((other, None)),
        [other, own] => Some((other, Some(own))),
        _ => None,
    }
}
