//! Makes `data/ordering-*.bin`, the weights that order moves. See `docs/contributing/methods.md`.

mod model;
mod samples;

use std::fs;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, bail};
use parlor_solver::Size;
use parlor_solver::internals::Network;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use model::Model;
use samples::{Sample, Sampler};

const USAGE: &str = "usage: train_ordering sample WEIGHTS SIZE CHIPS MILLION_NODES SEED > SAMPLES
       train_ordering fit WEIGHTS EPOCHS SAMPLES...";
const BATCH: usize = 512;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["sample", weights, size, chips, millions, seed] => sample(
            weights,
            size.parse()?,
            chips.parse()?,
            millions.parse()?,
            seed.parse()?,
        ),
        ["fit", weights, epochs, ref files @ ..] => fit(weights, epochs.parse()?, files),
        _ => bail!(USAGE),
    }
}

fn read_network(path: &str) -> Result<Network> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {path}"))?;
    Ok(Network::from_bytes(&bytes))
}

/// Searches openings of `chips` chips or a few more with the given weights, and prints samples.
fn sample(weights: &str, size: Size, chips: u32, millions: u64, seed: u64) -> Result<()> {
    let network = read_network(weights)?;
    let mut sampler = Sampler::new(&network)?;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut out = BufWriter::new(io::stdout().lock());
    while sampler.nodes / 1_000_000 < millions {
        for sample in sampler.sample(size, chips + rng.random_range(0..12), &mut rng) {
            writeln!(out, "{sample}")?;
        }
    }
    Ok(out.flush()?)
}

/// Trains the weights further on the samples. The last 2% are held out for evaluation.
fn fit(weights: &str, epochs: usize, files: &[&str]) -> Result<()> {
    let mut samples: Vec<Sample> = Vec::new();
    for file in files {
        for line in fs::read_to_string(file)
            .with_context(|| format!("cannot read {file}"))?
            .lines()
        {
            samples.push(line.parse()?);
        }
    }
    let held_out = samples.split_off(samples.len() - samples.len() / 50);
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut model = Model::near(&read_network(weights)?, &mut rng);
    let steps = (epochs * samples.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0;
    for epoch in 1..=epochs {
        samples.shuffle(&mut rng);
        let mut regret = 0.0;
        for batch in samples.chunks(BATCH) {
            regret += batch
                .iter()
                .map(|sample| model.judge(sample, rng.random(), true))
                .sum::<f32>();
            model.step(0.005 * (1.0 - step / steps));
            step += 1.0;
        }
        let unseen: f32 = held_out
            .iter()
            .map(|sample| model.judge(sample, false, false))
            .sum();
        writeln!(
            io::stderr(),
            "epoch {epoch}: mean regret {:.4}, held out {:.4}",
            regret / samples.len() as f32,
            unseen / held_out.len() as f32
        )?;
    }
    Ok(fs::write(weights, model.to_bytes())?)
}
