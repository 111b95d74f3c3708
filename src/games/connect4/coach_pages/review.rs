//! The review of a game: where it turned, and each move beside the best that there was.

use axum::extract::Query;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use parlor_rules::Seat;
use parlor_solver::Size;
use serde::Deserialize;

use super::board;
use super::graph::graph;
use super::parts::{self, badge};
use super::query::{BoardQuery, consult};
use super::review_comment::{self, MoveComment};
use super::showing::{self, Showing};
use crate::games::connect4::addresses::{self, REVIEW};
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::phrases::{self, side};
use crate::games::connect4::coach::teaching::SideNames;
use crate::games::connect4::coach::{
    GameReview, JudgedMove, MoveVerdict, ReviewedMove, TurningPoint,
};
use crate::html::{PageResult, Visit};
use crate::record::Name;
use crate::words::t;

const SIDES: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

/// What a review's address has beyond a board's.
#[derive(Deserialize)]
pub struct ReviewQuery {
    red: Option<String>,
    black: Option<String>,
    /// How many moves of the win behind the mistake are on the board.
    show: Option<usize>,
    /// Whether the rest of them follow by themselves.
    #[serde(default)]
    play: bool,
}

pub async fn show(
    visit: Visit,
    Query(query): Query<BoardQuery>,
    Query(asked): Query<ReviewQuery>,
) -> PageResult<Response> {
    let line = query.line()?;
    if line.is_empty() {
        return Ok(Redirect::to(&match line.size() {
            Size::STANDARD => addresses::ANALYSIS.into(),
            _ => addresses::analysis(&line, 0),
        })
        .into_response());
    }
    let [red, black] =
        [&asked.red, &asked.black].map(|name| name.as_deref().map(str::parse::<Name>).transpose());
    let names = SideNames([red?, black?]);
    let typed = names
        .0
        .each_ref()
        .map(|name| name.as_ref().map(Name::as_str));
    let address = addresses::review(line.size(), &line, typed);
    let url = |at: usize| format!("{address}&at={at}");
    if let (Some(step), Some(at)) = (query.step, query.at) {
        return Ok(Redirect::to(&url(step.taken(at, &(1..=line.len())))).into_response());
    }
    let (review, at, comment) = consult(&visit, query.more, move |session| {
        let review = GameReview::new(line, session, || ());
        let turn = review.turn().and_then(TurningPoint::number);
        let at = query
            .at
            .or(turn)
            .unwrap_or(usize::MAX)
            .clamp(1, review.line.len());
        let comment = review.moves[at - 1].and_then(|reviewed| MoveComment::on(reviewed, session));
        (review, at, comment)
    })
    .await?;

    let (line, done) = (&review.line, review.moves.iter().flatten().count());
    let explanation = comment
        .as_ref()
        .and_then(|comment| comment.explanation.as_ref());
    let showing = explanation
        .zip(asked.show)
        .and_then(|(why, played)| Showing::new(line, &why.plan, played, url(at)));
    let here = match (query.at, asked.show) {
        (_, Some(played)) => showing::at(&url(at), played, asked.play),
        (at, None) => at.map_or(address.clone(), url),
    };
    let content = html! {
        div.coach {
            div.table.felt {
                @if let Some(showing) = &showing {
                    (showing.table(asked.play))
                } @else {
                    (board::shown(&line.first(at), &comment.as_ref().map(MoveComment::marks).unwrap_or_default()))
                    (parts::stepper(REVIEW, line, at, 1..=line.len(), typed))
                }
            }
            div.coach-notes {
                (review_comment::sheet(line, at, comment.as_ref(), showing.as_ref(), &names, &url(at)))
                section.paper.stack {
                    h2 { (phrases::ending(line)) }
                    @if let Some(turn) = review.turn() {
                        p #turn { @match turn.number() {
                            Some(number) => a href=(url(number)) data-patch { (phrases::turning_point(turn, line)) },
                            None => (phrases::turning_point(turn, line)),
                        } }
                    }
                    @if done < line.len() || comment.is_none() {
                        (parts::still_working(&here, t!(connect4_review_working, done, count = line.len())))
                    }
                    (graph(&review, at, url))
                }
                section.paper.stack {
                    h2 { (t!(connect4_review_sides)) }
                    (summary(&review, at, url))
                    @if review.guesses() > 0 { p.soft #guesses { (t!(connect4_review_guesses, count = review.guesses())) } }
                }
                section.paper.stack { h2 { (t!(connect4_review_moves)) } (moves(&review, at, url)) }
            }
        }
    };
    Ok(parts::page(t!(connect4_review_title), content).into_response())
}

/// Each count leads to that side's next such move.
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
