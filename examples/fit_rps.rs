//! Fits the starting weights of the Rock Paper Scissors expert to games that people played.
//!
//! ```text
//! cargo run --release --example fit_rps -- GAMES > prior.new
//! mv prior.new src/games/rps/opponents/expert/prior.rs
//! ```
//!
//! Each line of GAMES holds a person's throws (`R`, `P`, `S`), a space, and their opponent's. The
//! new source file goes to standard output, and cross-validated scores to standard error.

use std::io::{self, Write};
use std::{env, fs};

use anyhow::{Context, bail, ensure};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use parlor::games::rps::opponents::expert::Expert;
use parlor::games::rps::opponents::expert::history::Round;
use parlor::games::rps::opponents::expert::lean::{Lean, weighted_sum};
use parlor::games::rps::opponents::expert::reader::HabitReader;

const FOLDS: usize = 4;
/// How many rounds make up the opening of a game, which is scored separately.
const EARLY: usize = 30;
/// The ridge penalty: the weights start as if from this many rounds that showed nothing.
const RIDGE: f32 = 30.0;
const SWEEPS: usize = 500;
/// Times each game is scored, to average out the expert's own randomness.
const REPEATS: u64 = 10;

fn main() -> anyhow::Result<()> {
    let path = env::args().nth(1).context("usage: fit_rps GAMES")?;
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
    let games = (1..)
        .zip(text.lines())
        .map(|(number, line)| parse(line).with_context(|| format!("{path}, line {number}")))
        .collect::<anyhow::Result<Vec<_>>>()?;
    ensure!(games.len() >= FOLDS, "{path} has fewer than {FOLDS} games");

    let held_out: Vec<Expert> = (0..FOLDS)
        .map(|fold| {
            let others = games.iter().enumerate().filter(|(n, _)| n % FOLDS != fold);
            Expert::with_weights(fit(others.map(|(_, game)| game)))
        })
        .collect();
    report("cross-validated", &games, &held_out)?;
    report("weights now built in", &games, &[Expert::default()])?;
    Ok(write_source(&fit(games.iter()))?)
}

fn parse(line: &str) -> anyhow::Result<Vec<Round>> {
    let throw = |letter| match letter {
        'R' => Ok(0),
        'P' => Ok(1),
        'S' => Ok(2),
        _ => bail!("{letter:?} is not R, P or S"),
    };
    let (person, opponent) = line.split_once(' ').context("expected two words")?;
    ensure!(person.len() == opponent.len(), "the words differ in length");
    let rounds = person.chars().zip(opponent.chars()).map(|(theirs, mine)| {
        let theirs = throw(theirs)?;
        let mine = throw(mine)?;
        Ok(Round { mine, theirs })
    });
    rounds.collect()
}

/// Ridge regression of the person's throw on the reader's signals.
fn fit<'a>(games: impl Iterator<Item = &'a Vec<Round>>) -> Vec<Lean> {
    let size = HabitReader::default().signals().len();
    let mut products = vec![vec![Lean::NONE; size]; size];
    let mut targets = vec![Lean::NONE; size];
    for game in games {
        let mut reader = HabitReader::default();
        for (played, &round) in game.iter().enumerate() {
            // Early rounds count most: later the expert has this player's own habits to go on.
            let importance = (-(played as f32) / 40.0).exp() + 0.03;
            for (row, signal) in reader.signals().iter().enumerate() {
                let scaled = signal.conjugate() * importance;
                targets[row] += scaled * Lean::toward(round.theirs);
                for (product, &other) in products[row].iter_mut().zip(reader.signals()) {
                    *product += scaled * other;
                }
            }
            reader.learn(round);
        }
    }
    // Gauss-Seidel, which converges because the ridge makes the system positive definite.
    let mut weights = vec![Lean::NONE; size];
    for row in (0..size).cycle().take(SWEEPS * size) {
        weights[row] = Lean::NONE;
        let unexplained = targets[row] - weighted_sum(&weights, &products[row]);
        weights[row] = unexplained * (products[row][row].0 + RIDGE).recip();
    }
    weights
}

/// Scores the games, giving them to the experts in turn.
fn report(title: &str, games: &[Vec<Round>], experts: &[Expert]) -> io::Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut early = Vec::new();
    let mut all = Vec::new();
    for (game, expert) in games.iter().zip(experts.iter().cycle()) {
        let mut expert = expert.clone();
        let mut scores = Vec::new();
        for &round in game {
            let net = (0..REPEATS).map(|_| {
                let mine = expert.throw(&mut rng);
                [0.0, -1.0, 1.0][usize::from(Round { mine, ..round }.outcome())]
            });
            scores.push(net.sum::<f64>() / REPEATS as f64);
            expert.learn(round);
        }
        early.extend(scores.iter().take(EARLY));
        all.extend(scores);
    }
    let per_100 = |scores: &[f64]| 100.0 * scores.iter().sum::<f64>() / scores.len() as f64;
    writeln!(
        io::stderr(),
        "{title}: net wins in 100: first {EARLY} {:.1} (target 13), all {:.1} (target 26)",
        per_100(&early),
        per_100(&all),
    )
}

const HEADER: &str = "\
//! The expert's starting weights, one for each of the reader's signals.
//!
//! Written by `examples/fit_rps.rs`. Fitted to games collected by Brockbank and Vul (2024),
//! Cognitive Psychology 151, 101654 (CC0).

use super::lean::Lean;
";

fn write_source(weights: &[Lean]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{HEADER}\npub const WEIGHTS: &[Lean] = &[")?;
    for Lean(x, y) in weights {
        writeln!(out, "    Lean({x:.3}, {y:.3}),")?;
    }
    writeln!(out, "];")
}
