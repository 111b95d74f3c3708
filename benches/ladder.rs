//! The Connect 4 ladder: each level against the one below, and how long replies take.
//!
//! `cargo bench --bench ladder -- [GAMES] [LEVEL…]` plays 400 games for each pair of levels by
//! default. If levels are named, it tests only those. `adaptive` is tested against four players.

use std::io::{self, BufRead, BufReader, Write};
use std::ops::Range;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitCode, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::Context;
use parlor::games::connect4::cells::{immediate_wins, layout};
use parlor::games::connect4::opponents::{AdaptiveStrength, reply};
use parlor::record::Level;
use parlor::stats::Outcome;
use parlor_solver::{Column, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

const LEVELS: [&str; 6] = ["beginner", "easy", "medium", "hard", "expert", "perfect"];

/// A running `parlor bot connect4`.
struct Bot {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    times: Vec<Duration>,
}

impl Bot {
    fn start(level: &str, seed: u64) -> anyhow::Result<Self> {
        let mut process = Command::new(env!("CARGO_BIN_EXE_parlor"))
            .args(["bot", "connect4", "--level", level])
            .args(["--seed", &seed.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        Ok(Self {
            input: process.stdin.take().context("no input")?,
            output: BufReader::new(process.stdout.take().context("no output")?),
            process,
            times: Vec::new(),
        })
    }

    fn reply(&mut self, moves: &str) -> anyhow::Result<Column> {
        let asked = Instant::now();
        let mut answer = String::new();
        self.input.write_all(format!("{moves}\n").as_bytes())?;
        self.output.read_line(&mut answer)?;
        self.times.push(asked.elapsed());
        let column = answer.chars().next().and_then(Column::from_digit);
        column.with_context(|| format!("no column after {moves}"))
    }

    /// Ends the bot, and returns its reply times from quickest to slowest.
    fn finish(mut self) -> io::Result<Vec<Duration>> {
        drop(self.input);
        self.process.wait()?;
        self.times.sort();
        Ok(self.times)
    }
}

/// Takes a win, blocks a win, and otherwise moves at random.
fn casual(moves: &str, rng: &mut ChaCha8Rng) -> anyhow::Result<Column> {
    let position: Position = moves.parse()?;
    let open: Vec<Column> = position.playable_columns().collect();
    let ([0, urgent] | [urgent, _]) = immediate_wins(position);
    let column = layout(position)
        .columns_of(urgent)
        .next()
        .or_else(|| open.choose(rng).copied());
    column.context("the board is full")
}

#[derive(Default)]
struct ContestResult {
    wins: u32,
    ties: u32,
    losses: u32,
    games: std::collections::HashSet<String>,
}

/// Plays `games` with colors alternating. `choose` is told whether the counted side is to move.
fn contest(
    games: Range<u32>,
    mut choose: impl FnMut(bool, &str) -> anyhow::Result<Column>,
) -> anyhow::Result<ContestResult> {
    let mut tally = ContestResult::default();
    for game in games {
        let mut moves = String::new();
        let mut position = Position::default();
        let result = loop {
            if position.is_full() {
                break &mut tally.ties;
            }
            let counted = position.chips() % 2 == game % 2;
            let column = choose(counted, &moves)?;
            moves += &column.to_string();
            match (position.wins_now(column), counted) {
                (true, true) => break &mut tally.wins,
                (true, false) => break &mut tally.losses,
                (false, _) => position = position.play(column)?,
            }
        };
        *result += 1;
        tally.games.insert(moves);
    }
    Ok(tally)
}

/// Whether each scripted player wins 35% to 65% of `games`, after ten for the level to settle in.
fn adaptive(games: u32, out: &mut impl Write) -> anyhow::Result<bool> {
    const SETTLING: u32 = 10;
    let never = AtomicBool::new(false);
    let mut all_met = true;
    writeln!(
        out,
        "\nagainst adaptive   won tied lost    wins  strength after ten  at the end"
    )?;
    for player in ["random", "casual", "medium", "expert"] {
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        let mut fitted = AdaptiveStrength::default();
        let mut outcomes = Vec::new();
        let mut settled = 0;
        for game in 0..SETTLING + games {
            let result = contest(game..game + 1, |counted, moves| {
                let position: Position = moves.parse()?;
                let column = match player {
                    _ if !counted => fitted.reply(position, &mut rng, &never),
                    "random" => position.playable_columns().choose(&mut rng),
                    "casual" => return casual(moves, &mut rng),
                    "medium" => reply(Level::Medium, position, &mut rng, &never),
                    _ => reply(Level::Expert, position, &mut rng, &never),
                };
                column.context("the board is full")
            })?;
            let outcome = match (result.wins, result.ties) {
                (1, _) => Outcome::Won,
                (_, 1) => Outcome::Tied,
                _ => Outcome::Lost,
            };
            fitted = fitted.after(outcome);
            if game < SETTLING {
                settled = fitted.strength;
            } else {
                outcomes.push(outcome);
            }
        }
        let count = |wanted| {
            outcomes
                .iter()
                .filter(|&&outcome| outcome == wanted)
                .count()
        };
        let [won, tied, lost] = [Outcome::Won, Outcome::Tied, Outcome::Lost].map(count);
        let share = 100.0 * won as f64 / f64::from(games);
        let met = (35.0..=65.0).contains(&share);
        all_met &= met;
        writeln!(
            out,
            "{player:<17} {won:>4} {tied:>4} {lost:>4} {share:>6.1}% {settled:>19} {:>11}  {}",
            fitted.strength,
            if met { "met" } else { "MISSED" }
        )?;
    }
    Ok(all_met)
}

fn main() -> anyhow::Result<ExitCode> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let games = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(400);
    let is_named = |level: &str| args.iter().any(|arg| arg == level);
    let is_wanted =
        |level: &str| is_named(level) || !LEVELS.into_iter().chain(["adaptive"]).any(is_named);
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{games} games a rung. Targets: a score of 65%, a tie counting half; 70% wins"
    )?;
    writeln!(
        out,
        "for the casual player; 99% of replies within 1000 ms.\n"
    )?;
    writeln!(
        out,
        "level     against    won tied lost  result  distinct  median ms  99% ms  worst ms"
    )?;
    let mut all_met = true;
    for (rung, level) in LEVELS.into_iter().enumerate() {
        if !is_wanted(level) {
            continue;
        }
        let mut bot = Bot::start(level, 1)?;
        let (pair, tally, points, target) = if rung == 0 {
            let mut rng = ChaCha8Rng::seed_from_u64(2);
            let tally = contest(0..games, |counted, moves| {
                if counted {
                    casual(moves, &mut rng)
                } else {
                    bot.reply(moves)
                }
            })?;
            let points = f64::from(tally.wins);
            (["(casual)", level], tally, points, 70.0)
        } else {
            let mut below = Bot::start(LEVELS[rung - 1], 2)?;
            let tally = contest(0..games, |counted, moves| {
                if counted {
                    bot.reply(moves)
                } else {
                    below.reply(moves)
                }
            })?;
            below.finish()?;
            let points = f64::from(tally.wins) + f64::from(tally.ties) / 2.0;
            ([level, LEVELS[rung - 1]], tally, points, 65.0)
        };
        let times = bot.finish()?;
        let [median, slow, worst] = [50, 99, 100].map(|percent| {
            let place = (times.len() * percent).div_ceil(100).saturating_sub(1);
            times
                .get(place)
                .map_or(0.0, |time| time.as_secs_f64() * 1e3)
        });
        let result = 100.0 * points / f64::from(games);
        let met = result >= target && slow <= 1000.0;
        all_met &= met;
        writeln!(
            out,
            "{:<9} {:<9} {:>4} {:>4} {:>4} {result:>6.1}% {:>9} {median:>10.2} {slow:>7.1} {worst:>9.1}  {}",
            pair[0],
            pair[1],
            tally.wins,
            tally.ties,
            tally.losses,
            tally.games.len(),
            if met { "met" } else { "MISSED" },
        )?;
    }
    if is_wanted("adaptive") {
        all_met &= adaptive(games, &mut out)?;
    }
    Ok(ExitCode::from(u8::from(!all_met)))
}
