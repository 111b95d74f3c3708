//! `parlor solve`: scores Connect 4 positions, in the line protocol of Pascal Pons's solver.

mod ahead;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::Context;
use clap::error::ErrorKind;
use indicatif::{HumanCount, ProgressBar};
use parlor_solver::{
    Bounds, Limits, Options, OptionsError, ParseMovesError, Position, Precision, Size, Solver,
};

use super::Globals;
use super::lines::Line;
use super::number::AnyDigits;

/// What the protocol prints for a column with no room.
const FULL_COLUMN: i32 = -1000;
const PROGRESS_DELAY: Duration = Duration::from_millis(500);
const PROGRESS_TICK: Duration = Duration::from_millis(100);

const HELP: &str = "\
Each input line lists the columns played so far, as digits from 1 to 7, with red moving
first. An empty line means an empty board, and anything after a space is ignored.

Parlor prints the moves, then the score for the player whose turn it is. A draw scores 0.
A win scores 22 minus the number of chips the winner plays in the whole game, so a faster
win scores higher. A loss scores the negative of the winner's score.

On boards other than 7x6, a win scores (C + 1 - M) / 2, where C is the number of cells
and M is the number of chips played before the winning move.

Examples:
  echo 4455 | parlor solve        4455 18
  echo 4455 | parlor solve -w     4455 1
  echo | parlor solve -a           -2 -1 0 1 0 -1 -2
  echo | parlor solve --size 6x4   -1
  parlor solve --no-book --threads 2 < positions.txt";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct SolveArgs {
    /// Print a score for each column; a full column scores -1000
    #[arg(short, long)]
    all: bool,
    /// Print only the result for the player whose turn it is: 1 (win), 0 (draw) or -1 (loss)
    #[arg(short, long)]
    weak: bool,
    /// The board size: 4 to 9 columns by 4 to 7 rows, except 9x7
    #[arg(long, value_name = "COLUMNSxROWS", default_value_t)]
    size: Size,
    /// Do not use the opening book (a built-in list of solved positions)
    #[arg(long)]
    no_book: bool,
    /// How many threads to search with, from 1 to 256
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = AnyDigits(str::parse::<usize>))]
    threads: usize,
    /// How many megabytes of memory to use for caching positions, from 1 to 65536
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = AnyDigits(str::parse::<usize>))]
    table_mb: usize,
}

pub fn run(args: SolveArgs, _globals: &Globals) -> anyhow::Result<ExitCode> {
    let options = Options::default()
        .book(!args.no_book)
        .threads(args.threads)
        .table_mb(args.table_mb);
    let solver = Solver::new(options).map_err(|error| match error {
        OptionsError::OutOfMemory(_) => anyhow::Error::from(error),
        _ => clap::Error::raw(ErrorKind::ValueValidation, error).into(),
    })?;

    let solver = Arc::new(solver);
    let workers = args.threads;
    let shared = solver.clone();
    let lines = iter::from_fn(|| Line::read(&mut io::stdin().lock()).transpose());
    let answers = ahead::map(lines, workers, move |line| {
        line.map(|line| answer(&shared, line.first_word(), &args))
    })?;

    let mut out = io::stdout().lock();
    let is_terminal = io::stderr().is_terminal();
    let mut status = ExitCode::SUCCESS;
    for (number, pending) in (1u64..).zip(answers) {
        let answer = if is_terminal {
            with_progress(&solver, number, pending)
        } else {
            pending()
        };
        let answer = answer.context("the search failed")?;
        match answer.context("cannot read standard input")? {
            Ok(answer) => {
                writeln!(out, "{answer}")?;
                out.flush()?;
            }
            Err(error) => {
                // Even if standard error is closed, the exit status reports the failure.
                let _ = writeln!(io::stderr(), "Line {number}: {error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn answer(solver: &Solver, moves: &str, args: &SolveArgs) -> Result<String, ParseMovesError> {
    Ok(format!(
        "{moves} {}",
        scores(solver, Position::parse(args.size, moves)?, args)
    ))
}

fn scores(solver: &Solver, position: Position, args: &SolveArgs) -> String {
    let precision = if args.weak {
        Precision::Weak
    } else {
        Precision::Exact
    };
    let score = |bounds: Bounds| {
        i32::from(if args.weak {
            bounds.lower.signum()
        } else {
            bounds.lower
        })
    };
    if args.all {
        let columns = solver.bounds_by_column(position, precision, Limits::default());
        columns
            .into_iter()
            .map(|bounds| bounds.map_or(FULL_COLUMN, score).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    } else {
        score(solver.bounds(position, precision, Limits::default())).to_string()
    }
}

/// Runs `work`, and shows progress on standard error if it takes long.
fn with_progress<T>(solver: &Solver, line: u64, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let nodes_before = solver.nodes();
    let (working, done) = mpsc::channel::<()>();
    let watch = move || {
        let goes_on = |time| done.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        if goes_on(PROGRESS_DELAY) {
            let spinner = ProgressBar::new_spinner();
            while goes_on(PROGRESS_TICK) {
                let nodes = HumanCount(solver.nodes() - nodes_before);
                let seconds = start.elapsed().as_secs();
                spinner.set_message(format!(
                    "Line {line}: {nodes} positions searched in {seconds} s"
                ));
                spinner.tick();
            }
            spinner.finish_and_clear();
        }
    };
    thread::scope(|scope| {
        // If the thread cannot start, the work just runs without showing progress.
        let _ = thread::Builder::new().spawn_scoped(scope, watch);
        let result = work();
        drop(working);
        result
    })
}
