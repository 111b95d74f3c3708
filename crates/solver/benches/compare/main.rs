//! Times this solver beside any others that speak the same line protocol. See `docs/contributing/figures.md`.

mod run;
mod work;

use std::io::{self, Write};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use parlor_solver::{Limits, Options, Position, Precision, Size, Solver};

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
    /// Take each line as a game, and score every column before each move. Start-up is left out
    #[arg(long)]
    games: bool,
    /// In games, ask only for the best columns, as a hint or the perfect opponent does
    #[arg(long)]
    best: bool,
    /// How many fresh games to play
    #[arg(long, default_value_t = 20)]
    fresh: usize,
    /// How many of a fresh game's first chips fall anywhere
    #[arg(long, default_value_t = 0, value_name = "CHIPS")]
    wandering: u32,
    /// Which fresh games to play
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The board, like 8x7
    #[arg(long, default_value_t)]
    size: Size,
    /// Run all the solvers in turn this many times, and keep the quickest run of each
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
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
        .map(|name| Work::read(name, args.size))
        .collect::<Result<Vec<_>>>()?;
    if works.is_empty() {
        works.push(Work::fresh_games(
            args.size,
            args.fresh,
            args.wandering,
            args.seed,
        ));
    }
    for work in works {
        compare(
            &if args.games {
                work.every_position()
            } else {
                work
            },
            &args,
        )?;
    }
    Ok(())
}

fn compare(work: &Work, args: &Args) -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "\n{}: {} positions", work.name, work.lines.len())?;
    writeln!(
        out,
        "  seconds       cpu       nodes     median       99th      worst   ratio  by cpu of worst"
    )?;
    let mut best: Vec<Option<Run>> = (0..=args.peer.len()).map(|_| None).collect();
    for _ in 0..args.rounds {
        for (index, best) in best.iter_mut().enumerate() {
            let run = Run::of(
                command(index.checked_sub(1).map(|peer| &*args.peer[peer]))?,
                work,
                args.games,
            )?;
            if best
                .as_ref()
                .is_none_or(|best| (run.cpu, run.time) < (best.cpu, best.time))
            {
                *best = Some(run);
            }
        }
    }
    let runs: Vec<_> = best.into_iter().flatten().collect();
    let names = std::iter::once("this solver").chain(args.peer.iter().map(String::as_str));
    for (run, name) in runs.iter().zip(names) {
        ensure!(run.answers == runs[0].answers, "{name} gave other answers");
        writeln!(out, "{}  {name}", row(run, &runs[0]))?;
    }
    Ok(())
}

/// The command that starts a peer, or else this solver.
fn command(peer: Option<&str>) -> Result<Command> {
    let Some(peer) = peer else {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("--serve").args(std::env::args_os().skip(1));
        return Ok(command);
    };
    let mut words = peer.split_whitespace();
    let mut command = Command::new(words.next().context("a peer needs a program")?);
    command.args(words);
    Ok(command)
}

fn row(run: &Run, ours: &Run) -> String {
    let cpu = |run: &Run| run.cpu.map_or(f64::NAN, |cpu| cpu.as_secs_f64());
    format!(
        "{:9.3} {:9.3} {:>11} {:10.1?} {:10.1?} {:10.1?} {:7.2} {:7.2} {:8.2}",
        run.time.as_secs_f64(),
        cpu(run),
        run.nodes.map_or("?".to_owned(), |nodes| nodes.to_string()),
        run.percentile(50),
        run.percentile(99),
        run.percentile(100),
        run.time.div_duration_f64(ours.time),
        cpu(run) / cpu(ours),
        run.percentile(100).div_duration_f64(ours.percentile(100)),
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
        let position = Position::parse(args.size, &moves)?;
        let scores = if args.games && args.best {
            let best = solver.best_columns(position);
            let best: Vec<_> = best.iter().map(ToString::to_string).collect();
            best.join(" ")
        } else if args.games {
            let columns = solver.bounds_by_column(position, Precision::Exact, Limits::default());
            let scores = columns.iter().map(|bounds| {
                bounds
                    .map_or(-1000, |bounds| bounds.lower.into())
                    .to_string()
            });
            scores.collect::<Vec<_>>().join(" ")
        } else {
            solver.score(position).to_string()
        };
        writeln!(io::stdout(), "{moves} {scores}")?;
    }
    Ok(writeln!(io::stderr(), "nodes {}", solver.nodes())?)
}
