//! Times this solver beside any others that speak the same line protocol. See `docs/solver.md`.

mod run;
mod work;

use std::io::{self, Write};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use parlor_solver::{Options, Solver};

use run::Run;
use work::Work;

/// Times whole processes, checks every answer, and prints how many times longer each peer took.
#[derive(Parser)]
struct Args {
    /// `FILE`, `FILE:N` for its first N lines, or `empty`; a line is `MOVES` or `MOVES SCORE`.
    /// With none, fresh casual games are played
    work: Vec<String>,
    /// Another solver: a program and its arguments, split at spaces
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// Take each line as a game, and score all seven columns before each move
    #[arg(long)]
    games: bool,
    /// How many fresh games to play
    #[arg(long, default_value_t = 20)]
    fresh: usize,
    /// Which fresh games to play
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    no_book: bool,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(long, default_value_t = 64)]
    table_mb: usize,
    /// Be the solver that is timed
    #[arg(long, hide = true)]
    serve: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let mut args = Args::parse();
    args.games |= args.work.is_empty();
    if args.serve {
        return serve(&args);
    }
    let mut works = args
        .work
        .iter()
        .map(|name| Work::read(name))
        .collect::<Result<Vec<_>>>()?;
    if works.is_empty() {
        works.push(Work::fresh_games(args.fresh, args.seed));
    }
    for work in works {
        compare(
            &if args.games {
                work.every_position()
            } else {
                work
            },
            &args.peer,
        )?;
    }
    Ok(())
}

fn compare(work: &Work, peers: &[String]) -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "\n{}: {} positions", work.name, work.lines.len())?;
    writeln!(
        out,
        "  seconds       nodes     median       99th      worst   ratio  of 99th"
    )?;
    let mut command = Command::new(std::env::current_exe()?);
    command.arg("--serve").args(std::env::args_os().skip(1));
    let ours = Run::of(command, work)?;
    writeln!(out, "{}  this solver", row(&ours, &ours))?;
    for peer in peers {
        let mut words = peer.split_whitespace();
        let mut command = Command::new(words.next().context("a peer needs a program")?);
        command.args(words);
        let theirs = Run::of(command, work)?;
        ensure!(theirs.answers == ours.answers, "{peer} gave other answers");
        writeln!(out, "{}  {peer}", row(&theirs, &ours))?;
    }
    Ok(())
}

fn row(run: &Run, ours: &Run) -> String {
    format!(
        "{:9.3} {:>11} {:10.1?} {:10.1?} {:10.1?} {:7.2} {:8.2}",
        run.time.as_secs_f64(),
        run.nodes.map_or("?".to_owned(), |nodes| nodes.to_string()),
        run.percentile(50),
        run.percentile(99),
        run.percentile(100),
        run.time.div_duration_f64(ours.time),
        run.percentile(99).div_duration_f64(ours.percentile(99)),
    )
}

fn serve(args: &Args) -> Result<()> {
    let solver = Solver::new(
        Options::default()
            .book(!args.no_book)
            .threads(args.threads)
            .table_mb(args.table_mb),
    )?;
    for moves in io::stdin().lines() {
        let moves = moves?;
        let scores = if args.games {
            solver
                .column_scores(moves.parse()?)
                .map(|score| score.map_or(-1000, i32::from).to_string())
                .join(" ")
        } else {
            solver.score(moves.parse()?).to_string()
        };
        writeln!(io::stdout(), "{moves} {scores}")?;
    }
    Ok(writeln!(io::stderr(), "nodes {}", solver.nodes())?)
}
