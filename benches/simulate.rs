//! Times `parlor simulate`, which uses one core. Only rounds that were really played are counted,
//! and the time is the whole command's, with the percentiles and the exact answer.

use std::io::{self, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::Context;

const RUNS: usize = 3;
const PLANS: [&str; 4] = [
    "--call H --strategy flat --bet 1 --rounds 1000 --players 200000",
    "--call S --strategy flat --bet 10 --rounds 100 --players 1000000",
    "--call L --strategy martingale --bet 1 --rounds 500 --players 500000",
    "--call H --strategy all-in --rounds 100 --players 10000000",
];

fn main() -> anyhow::Result<()> {
    let mut out = io::stdout();
    writeln!(
        out,
        "Million rounds a second, best of {RUNS} (target: at least 20)"
    )?;
    for plan in PLANS {
        let mut best = 0.0_f64;
        for _ in 0..RUNS {
            let mut parlor = Command::new(env!("CARGO_BIN_EXE_parlor"));
            parlor
                .args(["simulate", "over-under", "--seed", "1", "--json"])
                .args(plan.split(' '));
            let start = Instant::now();
            let printed = parlor.output()?.stdout;
            let seconds = start.elapsed().as_secs_f64();
            let report: serde_json::Value = serde_json::from_slice(&printed)?;
            let rounds = report["rounds_played"]
                .as_f64()
                .context("the report has no count of rounds")?;
            best = best.max(rounds / seconds / 1e6);
        }
        writeln!(out, "{best:>5.0}  {plan}")?;
    }
    Ok(())
}
