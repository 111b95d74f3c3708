//! How long a search runs on past its deadline. A cancel flag is read at the same moments.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use parlor_solver::{Limits, Options, Position, Precision, Solver};

fn main() -> anyhow::Result<()> {
    for threads in [1, 2] {
        let mut overruns = Vec::new();
        for milliseconds in 1..=40 {
            // A new solver each time, since the first touch of its table is the slowest step.
            let solver = Solver::new(Options::default().book(false).threads(threads))?;
            let deadline = Instant::now() + Duration::from_millis(milliseconds);
            solver.bounds(
                Position::default(),
                Precision::Exact,
                Limits::default().deadline(deadline),
            );
            overruns.push(deadline.elapsed());
        }
        overruns.sort();
        let median = overruns[overruns.len() / 2];
        let worst = overruns[overruns.len() - 1];
        writeln!(
            io::stdout(),
            "threads: {threads}, median overrun {median:.1?}, worst {worst:.1?} (target 10 ms)"
        )?;
    }
    Ok(())
}
