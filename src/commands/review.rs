//! `parlor review`: judges each move of a Connect 4 game.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressStyle};
use parlor_rules::Seat;
use parlor_rules::connect4::color;
use parlor_solver::Size;
use serde_json::json;

use super::globals::Globals;
use super::output::write_json;
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::coach::teaching::{SideNames, ending, fault};
use crate::games::connect4::coach::{
    Explanation, GameReview, GuessedMove, Highlight, JudgedMove, Moment, MoveVerdict, ReviewedMove,
    WinPlan, highlights, phrases,
};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::solver::SolverSession;
use crate::words::t;

const HELP: &str = "\
Verdicts:
  best        no other move is better
  inaccuracy  the result is the same, but the win is slower or the loss is quicker
  mistake     a win became a draw, or a draw became a loss
  blunder     a win became a loss

Each result is for the player who made the move, and assumes that both sides play perfectly after
it. \"Wins in 7\" counts only the winner's moves.

A \"moment\" is a move that missed a win within 4 moves or gave the opponent one, no matter who would
have won with perfect play. --why shows the moment that decided the game first. In JSON, a moment
has three more keys:
  moment       its reason, from the list below
  moment_line  the columns that lead to four in a row
  moment_from  whether those columns start \"before\" or \"after\" the move

Reasons (each moment, mistake or blunder gets the first one that applies):
  missed-win     the player could have made four in a row
  missed-block   the opponent could already make four in a row, and still can after this move
  under-threat   the opponent can make four in a row by playing on top of this chip
  double-threat  one move makes two threats that cannot both be stopped
  forcing-line   the win comes from a series of threats, each with only one way to block it
  odd-even       the loser is eventually forced to play under a threat, on a row that favors the winner
  no-safe-move   like odd-even, but the threat is on any other row
  deep           none of the reasons above applies

On a large board, Parlor may run out of time on an early move. That move gets the verdict \"guess\".
In JSON, an unproven score is null, and the key \"guess\" holds the column that looks best.

Examples:
  parlor review 4455673
  parlor review 4455673 --why
  parlor review 4455673 --json
  parlor review --size 8x7 4455673";

const GUESS: &str = "guess";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct ReviewArgs {
    /// The columns played, in order, as digits from 1 to 7, with red moving first
    moves: String,
    /// The board size: 4 to 9 columns by 4 to 7 rows, except 9x7
    #[arg(long, value_name = "COLUMNSxROWS", default_value_t)]
    size: Size,
    /// Print a JSON list with {column, score, best_score, verdict} for each move, plus reasons for mistakes and moments (see below)
    #[arg(long)]
    json: bool,
    /// Also show the moves that decided the game, and the reason for each mistake
    #[arg(long)]
    why: bool,
}

pub fn run(args: ReviewArgs, _globals: &Globals) -> anyhow::Result<ExitCode> {
    let line = MoveList::read(args.size, &args.moves)?;
    let mut out = io::stdout().lock();
    // Highlights need no long search, so print them first to be read while the moves are judged.
    if args.why && !args.json {
        write_highlights(&mut out, &line)?;
    }
    let never = AtomicBool::new(false);
    let mut session = SolverSession::thorough(&never);
    let style = ProgressStyle::with_template("Judging the moves {bar:30} {pos}/{len}")?;
    let progress = ProgressBar::new(line.len() as u64).with_style(style);
    let review = GameReview::new(line, &mut session, || progress.inc(1));
    if args.json || args.why {
        Explanation::prepare(&review);
    }
    progress.finish_and_clear();
    if args.json {
        write_json(&mut out, &as_json(&review, &mut session))?;
    } else {
        write_table(&mut out, &review, &mut session)?;
        if args.why {
            write_reasons(&mut out, &review, &mut session)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(review: &GameReview, session: &mut SolverSession<'_>) -> serde_json::Value {
    let object = |reviewed: &ReviewedMove| {
        let judged = match reviewed {
            ReviewedMove::Judged(judged) => judged,
            ReviewedMove::Guessed(guessed) => {
                return json!({
                    "column": cells::number(guessed.column),
                    "score": guessed.score,
                    "best_score": guessed.best_score,
                    "verdict": GUESS,
                    "guess": cells::number(guessed.favorite.column),
                });
            }
        };
        let mut object = json!({
            "column": cells::number(judged.column),
            "score": judged.score,
            "best_score": judged.best_score,
            "verdict": judged.verdict().id(),
        });
        if let Some(explanation) = Explanation::of(*judged, session) {
            object["reason"] = explanation.reason.id().into();
            object["line"] = explanation
                .line(session)
                .into_iter()
                .flatten()
                .map(cells::number)
                .collect();
        }
        object
    };
    let mut objects = Vec::from_iter(review.moves.iter().flatten().map(object));
    for (object, &(position, column)) in objects.iter_mut().zip(review.line.moves()) {
        if let Some(moment) = Moment::of(position, column) {
            object["moment"] = moment.reason.id().into();
            object["moment_line"] = moment.plan.columns().map(cells::number).collect();
            object["moment_from"] = if moment.was_missed() {
                "before"
            } else {
                "after"
            }
            .into();
        }
    }
    objects.into()
}

fn write_highlights(out: &mut impl Write, game: &MoveList) -> io::Result<()> {
    let highlights = highlights(game, None);
    for highlight in &highlights {
        let sentence = highlight.sentence(&SideNames::default());
        writeln!(out, "{}\n  {sentence}", highlight.title())?;
        match highlight {
            Highlight::Moment(moment) if moment.plan.wins_in() == 1 => {}
            Highlight::Moment(moment) => write_line(out, &moment.plan, moment.was_missed())?,
            Highlight::Finish(plan) => writeln!(out, "  The last moves: {}", spaced(plan))?,
            Highlight::Find(_) => {}
        }
        writeln!(out)?;
    }
    if !highlights.is_empty() {
        writeln!(
            out,
            "{}\n  {}\n",
            t!(connect4_review_experts),
            t!(connect4_review_experts_about)
        )?;
    }
    out.flush()
}

fn write_line(out: &mut impl Write, plan: &WinPlan, was_missed: bool) -> io::Result<()> {
    let lead = if was_missed { "Instead" } else { "Then" };
    let caveat = if plan.is_forced() {
        ""
    } else {
        ", for example"
    };
    writeln!(out, "  {lead}{caveat}: {}", spaced(plan))
}

fn spaced(plan: &WinPlan) -> String {
    Vec::from_iter(plan.columns().map(|column| column.to_string())).join(" ")
}

fn write_reasons(
    out: &mut impl Write,
    review: &GameReview,
    session: &mut SolverSession<'_>,
) -> io::Result<()> {
    for explanation in review
        .judged()
        .filter_map(|&judged| Explanation::of(judged, session))
    {
        let Explanation {
            mistake,
            reason,
            plan,
        } = &explanation;
        let sentence = fault(
            mistake.seat(),
            mistake.column,
            *reason,
            plan,
            &SideNames::default(),
        );
        writeln!(
            out,
            "\nMove {}, {} in column {}: {}",
            mistake.number(),
            color(mistake.seat()),
            mistake.column,
            reason.id()
        )?;
        writeln!(out, "  {sentence}")?;
        write_line(out, plan, explanation.was_missed())?;
    }
    Ok(())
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
    for (chips, (&(_, column), reviewed)) in review
        .line
        .moves()
        .iter()
        .zip(review.moves.iter().flatten())
        .enumerate()
    {
        let [result, verdict, better] = match reviewed {
            ReviewedMove::Judged(judged) => judgment(judged, session),
            ReviewedMove::Guessed(guessed) => guess(guessed),
        };
        let number = chips + 1;
        let side = color(mover(chips));
        let row =
            format!("{number:>4}  {side:<5}  {column:>6}  {result:<11}  {verdict:<10}  {better}");
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out)?;
    for seat in [Seat::FIRST, Seat::SECOND] {
        let counts = MoveVerdict::ALL
            .map(|verdict| phrases::counted(verdict, review.count(seat, verdict)).to_string());
        writeln!(out, "{}: {}.", phrases::side(seat), counts.join(", "))?;
    }
    if review.guesses() > 0 {
        writeln!(
            out,
            "{}",
            t!(connect4_review_guesses, count = review.guesses())
        )?;
    }
    writeln!(out, "{}", ending(&review.line, &SideNames::default()))?;
    match review.turn() {
        Some(turn) => writeln!(out, "{}", phrases::turning_point(turn, &review.line)),
        None => Ok(()),
    }
}

/// The table's last three columns.
fn judgment(judged: &JudgedMove, session: &mut SolverSession<'_>) -> [String; 3] {
    let better = match judged.verdict() {
        MoveVerdict::Best => String::new(),
        _ => format!(
            "column {} {}",
            phrases::any_of(&session.best_columns(judged.position).unwrap_or_default()),
            phrases::outlook(judged.best_outlook())
        ),
    };
    [
        phrases::outlook(judged.outlook()).to_string(),
        judged.verdict().id().into(),
        better,
    ]
}

fn guess(guessed: &GuessedMove) -> [String; 3] {
    let better = match guessed.best_outlook() {
        _ if guessed.favorite.column == guessed.column => String::new(),
        Some(best) => format!(
            "column {} {}",
            guessed.favorite.column,
            phrases::outlook(best)
        ),
        None if guessed.favorite.is_sure => format!("column {}", guessed.favorite.column),
        None => format!("perhaps column {}", guessed.favorite.column),
    };
    let result = guessed
        .outlook()
        .map(|outlook| phrases::outlook(outlook).to_string());
    [result.unwrap_or("unknown".into()), GUESS.into(), better]
}
