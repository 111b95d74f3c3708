//! The review of a game: where it turned, and each move beside the best that there was.

use axum::extract::Query;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use parlor_rules::Seat;
use parlor_solver::Column;

use super::graph::graph;
use super::query::{BoardQuery, consult};
use super::{board, parts};
use crate::games::connect4::addresses::{self, REVIEW, review as url};
use crate::games::connect4::cells::{MIDDLE_FIRST, mover};
use crate::games::connect4::coach::phrases::{self, side};
use crate::games::connect4::coach::{GameReview, JudgedMove, MoveVerdict, TurningPoint};
use crate::games::connect4::move_list::MoveList;
use crate::html::widgets::icon;
use crate::html::{PageResult, Visit};
use crate::words::t;

const SIDES: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

/// The move on the board.
struct ChosenMove {
    number: usize,
    /// The move, and the columns that were better; `None` until both are worked out.
    judged: Option<(JudgedMove, Vec<Column>)>,
}

pub async fn show(visit: Visit, Query(query): Query<BoardQuery>) -> PageResult<Response> {
    let line: MoveList = query.moves.parse()?;
    if line.is_empty() {
        return Ok(Redirect::to(addresses::ANALYSIS).into_response());
    }
    if let (Some(step), Some(at)) = (query.step, query.at) {
        let to = step.taken(at, &(1..=line.len()));
        return Ok(Redirect::to(&url(&line, Some(to))).into_response());
    }
    let (review, chosen) = consult(&visit, query.more, move |session| {
        let review = GameReview::new(line, session, || ());
        let turn = review
            .turn()
            .and_then(TurningPoint::at)
            .map(|judged| judged.number());
        let number = query
            .at
            .or(turn)
            .unwrap_or(usize::MAX)
            .clamp(1, review.line.len());
        let judged = review.moves[number - 1].and_then(|judged| match judged.verdict() {
            MoveVerdict::Best => Some((judged, Vec::new())),
            _ => Some((judged, session.best_columns(judged.position)?)),
        });
        (review, ChosenMove { number, judged })
    })
    .await?;

    let (line, at) = (&review.line, chosen.number);
    let better = chosen.judged.as_ref().map_or(&[][..], |(_, better)| better);
    let advised = MIDDLE_FIRST
        .into_iter()
        .find(|column| better.contains(column));
    let done = review.judged().count();
    let content = html! {
        div.coach {
            div.table.felt {
                (board::shown(&line.first(at), advised))
                (parts::stepper(REVIEW, line, at, 1..=line.len()))
            }
            div.coach-notes {
                (comment(line, &chosen))
                section.paper.stack {
                    h2 { (phrases::ending(line)) }
                    @if let Some(turn) = review.turn() {
                        p #turn { @match turn.at() {
                            Some(judged) => a href=(url(line, Some(judged.number()))) data-patch { (phrases::turning_point(turn, line)) },
                            None => (phrases::turning_point(turn, line)),
                        } }
                    }
                    @if done < line.len() || chosen.judged.is_none() {
                        (parts::still_working(&url(line, query.at), t!(connect4_review_working, done, count = line.len())))
                    }
                    (graph(&review, at, |at| url(line, Some(at))))
                }
                section.paper.stack { h2 { (t!(connect4_review_sides)) } (summary(&review, at)) }
                section.paper.stack { h2 { (t!(connect4_review_moves)) } (moves(&review, at)) }
            }
        }
    };
    Ok(parts::page(t!(connect4_review_title), content).into_response())
}

/// The sign that chess writers give such a move, so that no verdict rests on colour alone.
fn badge(verdict: MoveVerdict) -> Markup {
    html! {
        span.seal.(verdict.id()) aria-hidden="true" { @match verdict {
            MoveVerdict::Best => (icon("check")),
            MoveVerdict::Inaccuracy => "?!",
            MoveVerdict::Mistake => "?",
            MoveVerdict::Blunder => "??",
        } }
    }
}

fn comment(line: &MoveList, chosen: &ChosenMove) -> Markup {
    let before = line.first(chosen.number - 1);
    html! {
        section.paper.stack #comment {
            div role="status" {
                h2 { (parts::chip(mover(before.len()))) (parts::last_move(&line.first(chosen.number))) }
                @match &chosen.judged {
                    Some((judged, better)) => p.remark {
                        (badge(judged.verdict()))
                        span {
                            strong { (t!(connect4_review_verdict_lead, verdict = judged.verdict().id())) } " "
                            @let (result, moves) = phrases::result_and_moves(judged.outlook());
                            (t!(connect4_review_result, result, moves))
                            @if !better.is_empty() {
                                @let (result, moves) = phrases::result_and_moves(judged.best_outlook());
                                " " (t!(connect4_review_better, result, moves, columns = phrases::any_of(better)))
                            }
                        }
                    },
                    None => p.remark { (t!(connect4_review_judging)) },
                }
            }
            div.actions {
                (board::play_from(&before, t!(connect4_review_try_again)))
                a.button href=(addresses::analysis(line, before.len())) { (icon("search")) (t!(connect4_coach_analyse)) }
            }
        }
    }
}

/// Each count leads to that side's next such move.
fn summary(review: &GameReview, at: usize) -> Markup {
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
                        Some(number) => a href=(url(&review.line, Some(number))) data-patch
                            aria-label=(t!(connect4_review_show_next, verdicts = phrases::counted(verdict, count), side = side(seat))) { (count) },
                        None => "0",
                    } }
                }
            } } }
        }
    }
}

fn moves(review: &GameReview, at: usize) -> Markup {
    html! {
        ol.judged { @for (number, (&(_, column), judged)) in (1..).zip(review.line.moves().iter().zip(&review.moves)) {
            @let seat = mover(number - 1);
            li { a href=(url(&review.line, Some(number))) data-patch aria-current=[(number == at).then_some("step")] {
                span.count { (number) } " "
                (parts::chip(seat))
                span.unseen { (t!(connect4_review_move_spoken, side = side(seat))) " " }
                strong { (column) } " "
                @if let Some(judged) = judged {
                    small { (phrases::outlook(judged.outlook())) }
                    span.unseen { (t!(connect4_review_verdict_spoken, verdict = judged.verdict().id())) }
                    (badge(judged.verdict()))
                }
            } }
        } }
    }
}
