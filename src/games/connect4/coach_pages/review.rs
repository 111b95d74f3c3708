//! The review of a game: the moments to learn from, and below them every move compared with perfect
//! play.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::extract::Query;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use parlor_rules::Seat;
use parlor_solver::Size;
use serde::Deserialize;

use super::query::{self, BoardQuery, run_solver};
use super::review_address::ReviewAddress;
use super::review_comment::{self, MoveComment};
use super::review_highlight::{self, HighlightView, Stage};
use super::showing::ShowingQuery;
use super::{parts, review_experts};
use crate::games::connect4::addresses;
use crate::games::connect4::coach::teaching::SideNames;
use crate::games::connect4::coach::{GameReview, Highlight, Refutation, highlights};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::solver::SolverSession;
use crate::html::widgets::{back_to_games, dialog, icon, tool};
use crate::html::{PageResult, Visit};
use crate::platform::blocking;
use crate::record::Name;
use crate::words::t;

/// The parameters that a review has in addition to [`BoardQuery`]. With `at` the page shows that
/// move, and otherwise a highlight.
#[derive(Deserialize)]
pub struct ReviewQuery {
    red: Option<String>,
    black: Option<String>,
    /// The side that the review is written for.
    you: Option<SideColor>,
    /// Which highlight, from 1.
    moment: Option<usize>,
    /// Whether to reveal the better move.
    #[serde(default)]
    answer: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SideColor {
    Red,
    Black,
}

impl ReviewQuery {
    fn names(&self) -> PageResult<SideNames> {
        let read = |name: &Option<String>| name.as_deref().map(str::parse::<Name>).transpose();
        Ok(SideNames([read(&self.red)?, read(&self.black)?]))
    }

    fn you(&self) -> Option<Seat> {
        self.you.map(|color| match color {
            SideColor::Red => Seat::FIRST,
            SideColor::Black => Seat::SECOND,
        })
    }
}

pub async fn show(
    visit: Visit,
    Query(query): Query<BoardQuery>,
    Query(asked): Query<ReviewQuery>,
    Query(showing): Query<ShowingQuery>,
) -> PageResult<Response> {
    let game = query.line()?;
    if game.is_empty() {
        let board = match game.size() {
            Size::STANDARD => addresses::ANALYSIS.into(),
            _ => addresses::analysis(&game, 0),
        };
        return Ok(Redirect::to(&board).into_response());
    }
    let names = asked.names()?;
    let address = ReviewAddress::new(&game, &names, asked.you());
    if let (Some(step), Some(at)) = (query.step, query.at) {
        let at = step.taken(at, &(1..=game.len()));
        return Ok(Redirect::to(&address.with("at", at).url()).into_response());
    }

    let highlights = blocking(|| highlights(&game, asked.you()));
    let at = query.at.map(|at| at.clamp(1, game.len()));
    let chosen = (at.is_none() && !highlights.is_empty())
        .then(|| asked.moment.unwrap_or(1).clamp(1, highlights.len()));
    let (review, comment) = judge(&visit, game.clone(), at, query.more).await?;

    let (table, card, here) = if let Some(number) = chosen {
        let view = HighlightView {
            game: &game,
            names: &names,
            highlight: &highlights[number - 1],
            stage: stage(
                &visit,
                &game,
                &highlights[number - 1],
                query.column,
                asked.answer,
            )
            .await?,
            address: address.with("moment", number),
            next: (number < highlights.len()).then(|| address.with("moment", number + 1)),
            is_let_in: visit.is_let_in,
        };
        let (table, card) = view.draw(showing);
        (table, card, view.here())
    } else if let Some(at) = at {
        let (table, card) = review_comment::draw(
            &game,
            at,
            comment.as_ref(),
            showing,
            &names,
            &address,
            visit.is_let_in,
        );
        (table, card, address.with("at", at))
    } else {
        let (table, card) = review_highlight::nothing_to_show(&game, &names);
        (table, card, address.clone())
    };
    let is_unfinished =
        review.moves.iter().any(Option::is_none) || at.is_some() && comment.is_none();
    let more = is_unfinished.then(|| showing.on(&here).url());
    let content = html! {
        div.coach.review {
            div.table.felt { (table) }
            div.coach-notes {
                (card)
                (review_highlight::list(&game, &names, &highlights, chosen, &address))
                (review_experts::section(&review, at, more, &address))
            }
        }
        (share_dialog(&game, &address))
    };
    let tools = html! {
        @if visit.is_let_in { (tool(addresses::LEARN, "rules", t!(connect4_learn))) }
        button.button.quiet #share type="button" data-open="share-box" { (icon("upload")) (t!(connect4_share)) }
    };
    let back = back_to_games().filter(|_| visit.is_let_in);
    let page = parts::page_with_tools(t!(connect4_review_title), back, tools, content);
    let page = if visit.is_let_in {
        page
    } else {
        page.for_guest()
    };
    Ok(page.into_response())
}

/// The moments need no scores, so the solver gets time only when the experts' section is asked for.
async fn judge(
    visit: &Visit,
    game: MoveList,
    at: Option<usize>,
    more: bool,
) -> PageResult<(GameReview, Option<MoveComment>)> {
    let work = move |session: &mut SolverSession<'_>| {
        let review = GameReview::new(game, session, || ());
        let reviewed = at.and_then(|at| review.moves[at - 1]);
        let comment = reviewed.and_then(|reviewed| MoveComment::on(reviewed, session));
        (review, comment)
    };
    if at.is_some() || more {
        return run_solver(visit, more, work).await;
    }
    let never = AtomicBool::new(false);
    Ok(blocking(|| {
        work(&mut SolverSession::brief(Duration::ZERO, &never))
    }))
}

/// How far the reader has gotten with a highlight, given the column that they `tried` or whether
/// they asked for the answer.
async fn stage(
    visit: &Visit,
    game: &MoveList,
    highlight: &Highlight,
    tried: Option<u8>,
    wants_answer: bool,
) -> PageResult<Stage> {
    let Highlight::Moment(moment) = highlight else {
        return Ok(Stage::Answer);
    };
    let Some(number) = tried else {
        return Ok(if wants_answer {
            Stage::Answer
        } else {
            Stage::Question
        });
    };
    let column = query::column(game.size(), number)?;
    query::extended(game.first(moment.number() - 1), column)?;
    if blocking(|| moment.is_better(column)) {
        return Ok(Stage::Found(column));
    }
    let position = moment.position;
    let refutation = run_solver(visit, false, move |session| {
        Refutation::of(position, column, session)
    });
    Ok(refutation.await?.map_or(Stage::Question, Stage::Wrong))
}

/// The script fills in the link, since only the browser knows where the page is served from.
fn share_dialog(game: &MoveList, address: &ReviewAddress) -> Markup {
    let size = match game.size() {
        Size::STANDARD => String::new(),
        size => format!("--size {size} "),
    };
    let body = html! {
        div.stack {
            a #share-address hidden href=(address.url()) {}
            div.typed {
                label.field { span { (t!(connect4_share_link)) } input #share-link readonly dir="ltr"; }
                button.button.primary type="button" data-copy="share-link" { (icon("copy")) (t!(connect4_share_copy)) }
            }
            p.soft { (t!(connect4_share_about)) }
            p { code dir="ltr" translate="no" { "parlor review --why " (size) (game) } }
        }
    };
    dialog("share-box", t!(connect4_share), body)
}
