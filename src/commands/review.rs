//! `parlor review`: judges each move of a Connect 4 game.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressStyle};
use parlor_rules::Seat;
use parlor_rules::connect4::colour;
use serde_json::json;

use super::{Globals, write_json};
use crate::coach::connect4::{Judged, Line, Review, Study, Verdict, words};
use crate::opponents::connect4::cells;

const HELP: &str = "\
Verdicts:
  best        no column scores higher
  inaccuracy  the same result, but a slower win or a quicker loss
  mistake     a win became a draw, or a draw a loss
  blunder     a win became a loss

Results are for the player who makes the move, with perfect play from then on. \"Wins in 7\" counts
the winner's own moves.

Examples:
  parlor review 4455673
  parlor review 4455673 --json";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// The columns played, 1 to 7, red first
    moves: String,
    /// Print a list of {column, score, best_score, verdict}, one a move
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, _globals: &Globals) -> anyhow::Result<ExitCode> {
    let line: Line = args.moves.parse()?;
    let never = AtomicBool::new(false);
    let mut study = Study::thorough(&never);
    let style = ProgressStyle::with_template("Judging the moves {bar:30} {pos}/{len}")?;
    let progress = ProgressBar::new(line.len() as u64).with_style(style);
    let review = Review::new(line, &mut study, || progress.inc(1));
    progress.finish_and_clear();
    let mut out = io::stdout().lock();
    match args.json {
        true => write_json(&mut out, &as_json(&review))?,
        false => write_table(&mut out, &review, &mut study)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(review: &Review) -> serde_json::Value {
    let object = |judged: &Judged| {
        json!({
            "column": cells::number(judged.column),
            "score": judged.score,
            "best_score": judged.best_score,
            "verdict": judged.verdict().id(),
        })
    };
    review.judged().map(object).collect()
}

fn write_table(out: &mut impl Write, review: &Review, study: &mut Study<'_>) -> io::Result<()> {
    if review.line.is_empty() {
        return writeln!(out, "There are no moves to review.");
    }
    writeln!(out, "Move  Side   Column  Result       Verdict     Better")?;
    for judged in review.judged() {
        let better = match judged.verdict() {
            Verdict::Best => String::new(),
            _ => format!(
                "{} {}",
                words::any_column(&study.best_columns(judged.position).unwrap_or_default()),
                words::outlook(judged.best_outlook())
            ),
        };
        let row = format!(
            "{:>4}  {:<5}  {:>6}  {:<11}  {:<10}  {better}",
            judged.number(),
            colour(judged.seat()),
            judged.column,
            words::outlook(judged.outlook()),
            judged.verdict().id(),
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out)?;
    for seat in [Seat::FIRST, Seat::SECOND] {
        let counts = Verdict::ALL.map(|verdict| verdict.counted(review.count(seat, verdict)));
        writeln!(out, "{}: {}.", words::side(seat), counts.join(", "))?;
    }
    writeln!(out, "{}", words::ending(&review.line))?;
    match review.turn() {
        Some(turn) => writeln!(out, "{}", words::turn(turn, &review.line)),
        None => Ok(()),
    }
}
