//! The Rock Paper Scissors levels against each other, and the expert's time for a throw.
//!
//! `cargo bench --bench rps`

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::Context;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
const LETTERS: [&str; 3] = ["R\n", "P\n", "S\n"];
const MATCHES: u32 = 100;
const ROUNDS: u32 = 100;
const LONG_GAME: u32 = 100_000;

fn command(level: &str, seed: u32) -> Command {
    let mut command = Command::new(PARLOR);
    command.args(["bot", "rps", "--level", level, "--seed", &seed.to_string()]);
    command
}

struct Bot {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Bot {
    fn start(level: &str, seed: u32) -> anyhow::Result<Self> {
        let mut command = command(level, seed);
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.spawn()?;
        Ok(Self {
            input: child.stdin.take().context("no input pipe")?,
            output: BufReader::new(child.stdout.take().context("no output pipe")?),
            child,
        })
    }

    fn throw(&mut self) -> anyhow::Result<usize> {
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        let throw = LETTERS.iter().position(|&letter| letter == line);
        throw.with_context(|| format!("{line:?} is not a throw"))
    }

    fn finish(mut self) -> io::Result<()> {
        drop(self.input);
        self.child.wait().map(drop)
    }
}

/// The first level's net wins in 100 rounds.
fn net_wins(first: &str, second: &str) -> anyhow::Result<f64> {
    let mut net = 0.0;
    for game in 0..MATCHES {
        let mut a = Bot::start(first, 2 * game)?;
        let mut b = Bot::start(second, 2 * game + 1)?;
        for _ in 0..ROUNDS {
            let x = a.throw()?;
            let y = b.throw()?;
            a.input.write_all(LETTERS[y].as_bytes())?;
            b.input.write_all(LETTERS[x].as_bytes())?;
            net += [0.0, 1.0, -1.0][(3 + x - y) % 3];
        }
        a.finish()?;
        b.finish()?;
    }
    Ok(100.0 * net / f64::from(MATCHES * ROUNDS))
}

/// The expert's mean time for a throw in a long game against random throws, its slowest case.
fn microseconds_per_throw() -> anyhow::Result<f64> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let throws: String = (0..LONG_GAME)
        .filter_map(|_| LETTERS.choose(&mut rng).copied())
        .collect();
    let start = Instant::now();
    let mut command = command("expert", 1);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    let mut input = child.stdin.take().context("no input pipe")?;
    input.write_all(throws.as_bytes())?;
    drop(input);
    anyhow::ensure!(child.wait()?.success(), "the bot failed");
    Ok(start.elapsed().as_secs_f64() * 1e6 / f64::from(LONG_GAME))
}

fn main() -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Net wins in 100, over {MATCHES} matches of {ROUNDS}:")?;
    for (first, second) in [("expert", "casual"), ("expert", "random")] {
        let net = net_wins(first, second)?;
        writeln!(out, "  {first} against {second}: {net:+.1}")?;
    }
    let time = microseconds_per_throw()?;
    writeln!(out, "expert: {time:.0} µs a throw (target: under 1,000)")?;
    Ok(())
}
