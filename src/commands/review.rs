//! `parlor review`: judges each move of a Connect 4 game.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressStyle};
use parlor_rules::Seat;
use parlor_rules::connect4::colour;
use serde_json::json;

use super::globals::Globals;
use super::output::write_json;
use crate::games::connect4::cells;
use crate::games::connect4::coach::{GameReview, JudgedMove, MoveVerdict, SolverSession, phrases};
use crate::games::connect4::move_list::MoveList;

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
pub struct ReviewArgs {
    /// The columns played, 1 to 7, red first
    moves: String,
    /// Print a list of {column, score, best_score, verdict}, one a move
    #[arg(long)]
    json: bool,
}

pub fn run(args: ReviewArgs, _globals: &Globals) -> anyhow::Result<ExitCode> {
    let line: MoveList = args.moves.parse()?;
    let never = AtomicBool::new(false);
    let mut session = SolverSession::thorough(&never);
    let style = ProgressStyle::with_template("Judging the moves {bar:30} {pos}/{len}")?;
    let progress = ProgressBar::new(line.len() as u64).with_style(style);
    let review = GameReview::new(line, &mut session, || progress.inc(1));
    progress.finish_and_clear();
    let mut out = io::stdout().lock();
    match args.json {
        true => write_json(&mut out, &as_json(&review))?,
        false => write_table(&mut out, &review, &mut session)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(review: &GameReview) -> serde_json::Value {
    let object = |judged: &JudgedMove| {
        json!({
            "column": cells::number(judged.column),
            "score": judged.score,
            "best_score": judged.best_score,
            "verdict": judged.verdict().id(),
        })
    };
    review.judged().map(object).collect()
}

fn write_table(
    out: &mut impl Write,
    review: &GameReview,
    session: &mut SolverSession<'_>,
) -> io::Result<()> {
    if review.line.is_empty() {
        return writeln!(out, "There are no moves to review.");
    }
    writeln!(out, "Move  Side   Column  Result       Verdict     Better")?;
    for judged in review.judged() {
        let better = match judged.verdict() {
            MoveVerdict::Best => String::new(),
            _ => format!(
                "column {} {}",
                phrases::any_of(&session.best_columns(judged.position).unwrap_or_default()),
                phrases::outlook(judged.best_outlook())
            ),
        };
        let row = format!(
            "{:>4}  {:<5}  {:>6}  {:<11}  {:<10}  {better}",
            judged.number(),
            colour(judged.seat()),
            judged.column,
            phrases::outlook(judged.outlook()).to_string(),
            judged.verdict().id(),
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out)?;
    for seat in [Seat::FIRST, Seat::SECOND] {
        let counts = MoveVerdict::ALL
            .map(|verdict| phrases::counted(verdict, review.count(seat, verdict)).to_string());
        writeln!(out, "{}: {}.", phrases::side(seat), counts.join(", "))?;
    }
    writeln!(out, "{}", phrases::ending(&review.line))?;
    match review.turn() {
        Some(turn) => writeln!(out, "{}", phrases::turning_point(turn, &review.line)),
        None => Ok(()),
    }
}
