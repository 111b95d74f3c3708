//! The collapsible section of a review: the turning point in theory, and each move compared with
//! perfect play.

use maud::{Markup, html};
use parlor_rules::Seat;

use super::graph::graph;
use super::parts::{self, badge};
use super::review_address::ReviewAddress;
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::phrases::{self, side};
use crate::games::connect4::coach::{GameReview, JudgedMove, MoveVerdict, ReviewedMove};
use crate::words::t;

const SIDES: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

/// The section is open if `at` selects a move. `more` is the URL that fetches the results that are
/// still missing.
pub fn section(
    review: &GameReview,
    at: Option<usize>,
    more: Option<String>,
    address: &ReviewAddress,
) -> Markup {
    let game = &review.line;
    let url = |at: usize| address.with("at", at).url();
    html! {
        details.paper #experts open[at.is_some()] {
            summary { h2 { (t!(connect4_review_experts)) } }
            div.stack {
                p.soft { (t!(connect4_review_experts_about)) }
                @if let Some(turn) = review.turn() {
                    p #turn { @match turn.number() {
                        Some(number) => a href=(url(number)) data-patch { (phrases::turning_point(turn, game)) },
                        None => (phrases::turning_point(turn, game)),
                    } }
                }
                @if let Some(more) = more {
                    @let done = review.moves.iter().flatten().count();
                    (parts::still_working(&more, t!(connect4_review_working, done, count = game.len())))
                }
                (graph(review, at, url))
                h3 { (t!(connect4_review_sides)) }
                (summary(review, at.unwrap_or(0), url))
                @if review.guesses() > 0 { p.soft #guesses { (t!(connect4_review_guesses, count = review.guesses())) } }
                h3 { (t!(connect4_review_moves)) }
                (moves(review, at.unwrap_or(0), url))
            }
        }
    }
}

/// Counts each side's moves by verdict. Each count links to that side's next such move.
fn summary(review: &GameReview, at: usize, url: impl Fn(usize) -> String) -> Markup {
    let next = |seat, verdict| {
        let such = review
            .judged()
            .filter(|judged| (judged.seat(), judged.verdict()) == (seat, verdict));
        such.map(JudgedMove::number)
            .min_by_key(|&number| (number <= at, number))
    };
    html! {
        table.figures.verdicts {
            thead { tr {
                th scope="col" { (t!(connect4_review_verdict_heading)) }
                @for seat in SIDES { th scope="col" { (side(seat)) } }
            } }
            tbody { @for verdict in MoveVerdict::ALL { tr {
                th scope="row" { (badge(verdict)) (t!(connect4_review_verdict, verdict = verdict.id()))
                    small { (t!(connect4_review_meaning, verdict = verdict.id())) } }
                @for seat in SIDES {
                    @let count = review.count(seat, verdict);
                    td { @match next(seat, verdict) {
                        Some(number) => a href=(url(number)) data-patch
                            aria-label=(t!(connect4_review_show_next, verdicts = phrases::counted(verdict, count), side = side(seat))) { (count) },
                        None => "0",
                    } }
                }
            } } }
        }
    }
}

fn moves(review: &GameReview, at: usize, url: impl Fn(usize) -> String) -> Markup {
    html! {
        ol.judged { @for (number, (&(_, column), reviewed)) in (1..).zip(review.line.moves().iter().zip(&review.moves)) {
            @let seat = mover(number - 1);
            li { a href=(url(number)) data-patch aria-current=[(number == at).then_some("step")] {
                span.count { (number) } " "
                (parts::chip(seat))
                span.unseen { (t!(connect4_review_move_spoken, side = side(seat))) " " }
                strong { (column) } " "
                @if let Some(ReviewedMove::Guessed(guessed)) = reviewed {
                    small { (guessed.outlook().map_or(t!(connect4_review_guessed), phrases::outlook)) }
                    (parts::guess_badge())
                } @else if let Some(ReviewedMove::Judged(judged)) = reviewed {
                    small { (phrases::outlook(judged.outlook())) }
                    span.unseen { (t!(connect4_review_verdict_spoken, verdict = judged.verdict().id())) }
                    (badge(judged.verdict()))
                }
            } }
        } }
    }
}
