//! The review of a game: where it turned, and each move beside the best that there was.

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use parlor_rules::Seat;
use parlor_solver::Column;

use super::graph::graph;
use super::{Place, analysis, board, parts, review_url};
use crate::coach::connect4::{Judged, Line, Review, Turn, Verdict, words};
use crate::opponents::connect4::cells::MIDDLE_FIRST;
use crate::phrases::capitalised;
use crate::web::App;
use crate::web::error::WebResult;
use crate::web::widgets::icon;

pub const PATH: &str = "/connect4/review";

const SIDES: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

/// The address of the review of `line`, open at move `at` or else where the game turned.
pub fn url(line: &Line, at: Option<usize>) -> String {
    match at {
        Some(at) => format!("{}&at={at}", review_url(line)),
        None => review_url(line),
    }
}

/// The move on the board.
struct Chosen {
    number: usize,
    /// The move, and the columns that were better; `None` until both are worked out.
    judged: Option<(Judged, Vec<Column>)>,
}

pub async fn show(State(app): State<App>, Query(place): Query<Place>) -> WebResult<Response> {
    let line: Line = place.moves.parse()?;
    if line.is_empty() {
        return Ok(Redirect::to(analysis::PATH).into_response());
    }
    if let (Some(step), Some(at)) = (place.step, place.at) {
        let to = step.taken(at, &(1..=line.len()));
        return Ok(Redirect::to(&url(&line, Some(to))).into_response());
    }
    let (review, chosen) = super::study(&app, place.more, move |study| {
        let review = Review::new(line, study, || ());
        let turn = review
            .turn()
            .and_then(Turn::at)
            .map(|judged| judged.number());
        let number = place
            .at
            .or(turn)
            .unwrap_or(usize::MAX)
            .clamp(1, review.line.len());
        let judged = review.moves[number - 1].and_then(|judged| match judged.verdict() {
            Verdict::Best => Some((judged, Vec::new())),
            _ => Some((judged, study.best_columns(judged.position)?)),
        });
        (review, Chosen { number, judged })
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
                (parts::stepper(PATH, line, at, 1..=line.len()))
            }
            div.coach-notes {
                (comment(line, &chosen))
                section.paper.stack {
                    h2 { (words::ending(line)) }
                    @if let Some(turn) = review.turn() {
                        p #turn { @match turn.at() {
                            Some(judged) => a href=(url(line, Some(judged.number()))) data-patch { (words::turn(turn, line)) },
                            None => (words::turn(turn, line)),
                        } }
                    }
                    @if done < line.len() || chosen.judged.is_none() {
                        (parts::still_working(&url(line, place.at), &format!("Judged {done} of {} moves…", line.len())))
                    }
                    (graph(&review, at, |at| url(line, Some(at))))
                }
                section.paper.stack { h2 { "How each side played" } (summary(&review, at)) }
                section.paper.stack { h2 { "Every move" } (moves(&review, at)) }
            }
        }
    };
    Ok(parts::page("Game review", content).into_response())
}

/// The sign that chess writers give such a move, so that no verdict rests on colour alone.
fn badge(verdict: Verdict) -> Markup {
    html! {
        span.seal.(verdict.id()) aria-hidden="true" { @match verdict {
            Verdict::Best => (icon("check")),
            Verdict::Inaccuracy => "?!",
            Verdict::Mistake => "?",
            Verdict::Blunder => "??",
        } }
    }
}

fn comment(line: &Line, chosen: &Chosen) -> Markup {
    let before = line.first(chosen.number - 1);
    html! {
        section.paper.stack #comment {
            div role="status" {
                h2 { (parts::chip(words::mover(before.len()))) (parts::last_move(&line.first(chosen.number))) }
                @match &chosen.judged {
                    Some((judged, better)) => p.remark {
                        (badge(judged.verdict()))
                        span {
                            strong { (capitalised(judged.verdict().id())) "." }
                            " It " (words::outlook(judged.outlook())) "."
                            @if !better.is_empty() {
                                " Better was " (words::any_column(better)) ", which "
                                (words::outlook(judged.best_outlook())) "."
                            }
                        }
                    },
                    None => p.remark { "This move is still being judged." },
                }
            }
            div.actions {
                (board::play_from(&before, "Try it again from here"))
                a.button href=(analysis::url(line, before.len())) { (icon("search")) "Analyse" }
            }
        }
    }
}

/// Each count leads to that side's next such move.
fn summary(review: &Review, at: usize) -> Markup {
    let next = |seat, verdict| {
        let such = review
            .judged()
            .filter(|judged| (judged.seat(), judged.verdict()) == (seat, verdict));
        such.map(Judged::number)
            .min_by_key(|&number| (number <= at, number))
    };
    html! {
        table.figures.verdicts {
            thead { tr {
                th scope="col" { "Verdict" }
                @for seat in SIDES { th scope="col" { (words::side(seat)) } }
            } }
            tbody { @for verdict in Verdict::ALL { tr {
                th scope="row" { (badge(verdict)) (capitalised(verdict.id())) small { (meaning(verdict)) } }
                @for seat in SIDES {
                    @let count = review.count(seat, verdict);
                    td { @match next(seat, verdict) {
                        Some(number) => a href=(url(&review.line, Some(number))) data-patch
                            aria-label={ (verdict.counted(count)) " by " (words::side(seat)) ": show the next" } { (count) },
                        None => "0",
                    } }
                }
            } } }
        }
    }
}

fn meaning(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "No column does better",
        Verdict::Inaccuracy => "A slower win or a quicker loss",
        Verdict::Mistake => "A win became a draw, or a draw a loss",
        Verdict::Blunder => "A win became a loss",
    }
}

fn moves(review: &Review, at: usize) -> Markup {
    html! {
        ol.judged { @for (number, (&(_, column), judged)) in (1..).zip(review.line.moves().iter().zip(&review.moves)) {
            @let seat = words::mover(number - 1);
            li { a href=(url(&review.line, Some(number))) data-patch aria-current=[(number == at).then_some("step")] {
                span.count { (number) } " "
                (parts::chip(seat))
                span.unseen { (words::side(seat)) ", column " }
                strong { (column) } " "
                @if let Some(judged) = judged {
                    small { (words::outlook(judged.outlook())) }
                    span.unseen { ", " (judged.verdict().id()) }
                    (badge(judged.verdict()))
                }
            } }
        } }
    }
}
