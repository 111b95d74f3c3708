//! One move of a review, compared with perfect play: what it did, and why.

use maud::{Markup, html};
use parlor_solver::Column;

use super::review_address::ReviewAddress;
use super::showing::{self, Showing, ShowingQuery};
use super::{board, parts};
use crate::games::connect4::addresses::{self, REVIEW};
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::coach::lessons::Lesson;
use crate::games::connect4::coach::teaching::{SideNames, fault};
use crate::games::connect4::coach::{
    BoardMarks, Explanation, Moment, MoveVerdict, Reason, ReviewedMove, WinPlan, phrases,
};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::solver::SolverSession;
use crate::html::widgets::icon;
use crate::words::t;

pub struct MoveComment {
    reviewed: ReviewedMove,
    /// The best columns, unless the move was one.
    better: Vec<Column>,
    /// The win that it missed or allowed: a near one, or else one that changed the result.
    why: Option<(Reason, WinPlan)>,
}

impl MoveComment {
    /// `None` until all of it is worked out.
    pub fn on(reviewed: ReviewedMove, session: &mut SolverSession<'_>) -> Option<Self> {
        let (position, column) = reviewed.played();
        let better = match reviewed {
            ReviewedMove::Guessed(guessed) if guessed.favorite.column != column => {
                vec![guessed.favorite.column]
            }
            ReviewedMove::Judged(judged) if judged.verdict() != MoveVerdict::Best => {
                session.best_columns(position)?
            }
            _ => Vec::new(),
        };
        let mistake = reviewed
            .judged()
            .filter(|judged| judged.verdict() >= MoveVerdict::Mistake);
        let why = match (Moment::of(position, column), mistake) {
            (Some(moment), _) => Some((moment.reason, moment.plan)),
            (None, Some(&mistake)) => {
                Some(Explanation::of(mistake, session).map(|it| (it.reason, it.plan))?)
            }
            (None, None) => None,
        };
        Some(Self {
            reviewed,
            better,
            why,
        })
    }

    /// The marks for the board after the move.
    fn marks(&self) -> BoardMarks {
        let (position, _) = self.reviewed.played();
        let better = cells::middle_first(position).find(|column| self.better.contains(column));
        let near_win = self.why.as_ref().filter(|(_, plan)| plan.is_forced());
        let marks = near_win
            .map(|(_, plan)| BoardMarks::of_showing(plan, 0))
            .unwrap_or_default();
        better
            .into_iter()
            .fold(marks, |marks, column| marks.advising(position, column))
    }

    fn verdict(&self) -> Markup {
        let judged = match &self.reviewed {
            ReviewedMove::Judged(judged) => judged,
            ReviewedMove::Guessed(guessed) => {
                return html! {
                    p.remark { (parts::guess_badge()) span { strong { (t!(connect4_review_guess_lead)) } " " (phrases::guess(guessed)) } }
                };
            }
        };
        let verdict = judged.verdict();
        let (result, moves) = phrases::result_and_moves(judged.outlook());
        html! {
            p.remark {
                (parts::badge(verdict))
                span {
                    strong { (t!(connect4_review_verdict_lead, verdict = verdict.id())) } " "
                    (t!(connect4_review_result, result, moves))
                    @if !self.better.is_empty() {
                        @let (result, moves) = phrases::result_and_moves(judged.best_outlook());
                        " " (t!(connect4_review_better, result, moves, columns = phrases::any_of(&self.better)))
                    }
                }
            }
        }
    }
}

/// Returns the board and the card beside it, for move `number` of `game`.
pub fn draw(
    game: &MoveList,
    number: usize,
    comment: Option<&MoveComment>,
    asked: ShowingQuery,
    names: &SideNames,
    review: &ReviewAddress,
    is_let_in: bool,
) -> (Markup, Markup) {
    let address = review.with("at", number);
    let why = comment.and_then(|comment| comment.why.as_ref());
    if let Some(showing) =
        why.and_then(|(_, plan)| Showing::new(game, plan, asked, address.clone()))
    {
        return (showing.table(), showing.card(names, false));
    }
    let before = game.first(number - 1);
    let after = game.first(number);
    let seat = mover(before.len());
    let (_, column) = game.moves()[number - 1];
    let table = html! {
        (board::shown(&after, &comment.map(MoveComment::marks).unwrap_or_default()))
        (parts::stepper(REVIEW, review.fields(), number, 1..=game.len()))
    };
    let card = html! {
        section.paper.stack #comment {
            div role="status" {
                h2 { (parts::chip(seat)) span { (parts::last_move(&after, names).markup()) } }
                @match comment {
                    Some(comment) => (comment.verdict()),
                    None => p.remark { (t!(connect4_review_judging)) },
                }
                @if let Some((reason, plan)) = why { p #why { (fault(seat, column, *reason, plan, names).markup()) } }
            }
            div.actions {
                @if why.is_some() { (showing::link(&address, true)) }
                @if is_let_in {
                    (board::play_from(&before, t!(connect4_review_try_again), why.is_none()))
                    a.button href=(addresses::analysis(game, before.len())) { (icon("search")) (t!(connect4_coach_analyze)) }
                }
            }
            @if let Some((reason, plan)) = why.filter(|_| is_let_in) { p { (parts::lesson_link(Lesson::on_win(*reason, plan))) } }
        }
    };
    (table, card)
}
