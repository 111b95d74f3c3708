//! Solves the empty board of each size whose result has been published, as far as time allows.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Parser;
use parlor_solver::{Limits, Options, Position, Precision, Size, Solver};

/// Each board, with the number of the move that wins it; none for a draw. Smallest first.
const RESULTS: [(&str, Option<u8>); 20] = [
    ("4x4", None),
    ("4x5", None),
    ("5x4", None),
    ("4x6", None),
    ("6x4", Some(24)),
    ("5x5", None),
    ("7x4", None),
    ("5x6", None),
    ("6x5", None),
    ("8x4", Some(32)),
    ("7x5", None),
    ("6x6", Some(36)),
    ("8x5", Some(39)),
    ("6x7", Some(41)),
    ("7x6", Some(41)),
    ("9x5", Some(41)),
    ("8x6", Some(48)),
    ("7x7", None),
    ("9x6", Some(52)),
    ("8x7", Some(53)),
];

/// Checks the score of each empty board, or the bounds on it that are proven in time.
#[derive(Parser)]
struct Args {
    /// Only these boards, like 8x5
    sizes: Vec<Size>,
    /// The time for each board
    #[arg(long, default_value_t = 600)]
    seconds: u32,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(long, default_value_t = 1024)]
    table_mb: usize,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let options = Options::default()
        .book(false)
        .threads(args.threads)
        .table_mb(args.table_mb);
    for (size, winning_move) in RESULTS {
        let size: Size = size.parse()?;
        if !args.sizes.is_empty() && !args.sizes.contains(&size) {
            continue;
        }
        let expected = winning_move.map_or(0, |number| {
            let score = (size.width() * size.height() + 2 - number) as i8 / 2;
            if number % 2 == 1 { score } else { -score }
        });
        let solver = Solver::new(options)?;
        let start = Instant::now();
        let limits = Limits::default().deadline(start + Duration::from_secs(args.seconds.into()));
        let bounds = solver.bounds(Position::empty(size), Precision::Exact, limits);
        let time = start.elapsed();
        let nodes = solver.nodes();
        let proven = match bounds.exact() {
            Some(score) => format!("scores {score}"),
            None => format!("unsolved, from {} to {}", bounds.lower, bounds.upper),
        };
        writeln!(
            io::stdout(),
            "{size} {time:9.1?} {nodes:>12} nodes  {proven}"
        )?;
        ensure!(
            (bounds.lower..=bounds.upper).contains(&expected),
            "{size} should score {expected}"
        );
    }
    Ok(())
}
