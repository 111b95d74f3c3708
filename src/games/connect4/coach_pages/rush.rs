//! The three-minute rush: its start, one puzzle after another, and its result.

use std::time::Duration;

use axum::Form;
use axum::extract::Query;
use axum::response::Redirect;
use jiff::Timestamp;
use maud::{Markup, html};
use serde::Deserialize;

use super::parts;
use super::solving::{self, SolvingForm, remark};
use crate::games::connect4::addresses::{self, RUSH, digits};
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::puzzles::{
    AttemptState, MOST_MISSES, PuzzlePlay, Rush, RushRun,
};
use crate::html::widgets::{icon, warning};
use crate::html::{Page, PageResult, Visit};
use crate::platform::blocking;
use crate::words::t;

#[derive(Deserialize)]
pub struct RushQuery {
    /// The puzzle that the moves belong to, from 1. A form without one starts a run.
    puzzle: Option<usize>,
    /// Whether the one before it was just solved.
    #[serde(default)]
    solved: bool,
}

fn load(visit: &Visit) -> PageResult<Rush> {
    Ok(blocking(|| visit.store.load())?.unwrap_or_default())
}

fn address(number: usize) -> String {
    format!("{RUSH}?puzzle={number}")
}

/// Starts a run, or handles a move in it. A move that arrives too late changes nothing.
pub async fn answer(
    visit: Visit,
    Query(query): Query<RushQuery>,
    Form(form): Form<SolvingForm>,
) -> PageResult<Redirect> {
    let now = Timestamp::now();
    let Some(number) = query.puzzle else {
        let seed = visit.seeds.for_a_simulation();
        blocking(|| visit.store.update(|rush: &mut Rush| rush.start(seed, now)))?;
        return Ok(Redirect::to(RUSH));
    };
    let Some(run) = load(&visit)?
        .run
        .filter(|run| run.is_on(now) && run.number() == number)
    else {
        return Ok(Redirect::to(RUSH));
    };
    let start = run.puzzle(number).puzzle.start.clone();
    let PuzzlePlay { attempt, .. } =
        solving::play_puzzle(&visit, start, form.columns()?, None).await?;
    let note = |is_solved| {
        blocking(|| {
            visit
                .store
                .update(|rush: &mut Rush| rush.note(number, is_solved, now))
        })
    };
    let mut played = attempt.played;
    match attempt.state {
        AttemptState::Solved => {
            note(true)?;
            return Ok(Redirect::to(&format!("{RUSH}?solved=true")));
        }
        AttemptState::Wrong(column, _) => {
            note(false)?;
            played.push(column);
        }
        AttemptState::Open(_) => {}
    }
    Ok(Redirect::to(&format!(
        "{}&played={}",
        address(number),
        digits(&played)
    )))
}

pub async fn show(
    visit: Visit,
    Query(query): Query<RushQuery>,
    Query(form): Query<SolvingForm>,
) -> PageResult<Page> {
    let rush = load(&visit)?;
    let now = Timestamp::now();
    let Some(run) = rush.run else {
        return Ok(between_runs(&visit, &rush));
    };
    let play = async |number, columns| {
        let start = run.puzzle(number).puzzle.start.clone();
        solving::play_puzzle(&visit, start, columns, None).await
    };
    // A puzzle that was just missed stays on screen, with its refutation, until the player
    // continues.
    let previous = run.number() - 1;
    if run.missed > 0 && query.puzzle == Some(previous) {
        let missed = play(previous, form.columns()?).await?;
        if missed.refutation.is_some() {
            return Ok(puzzle(&run, previous, &missed, &form, false, now));
        }
    }
    if !run.is_on(now) {
        return Ok(between_runs(&visit, &rush));
    }
    let mut columns = form.columns()?;
    columns.retain(|_| query.puzzle == Some(run.number()));
    let current = play(run.number(), columns).await?;
    Ok(puzzle(
        &run,
        run.number(),
        &current,
        &form,
        query.solved,
        now,
    ))
}

fn puzzle(
    run: &RushRun,
    number: usize,
    play: &PuzzlePlay,
    form: &SolvingForm,
    was_solved: bool,
    now: Timestamp,
) -> Page {
    let PuzzlePlay {
        puzzle,
        attempt,
        refutation,
        ..
    } = play;
    let seat = mover(puzzle.start.len());
    let is_past = number < run.number();
    let content = html! {
        div.coach.solving {
            (form.table(&address(number), seat, &attempt.line, &attempt.played, &play.marks(), is_past))
            div.coach-notes { section.paper.stack {
                p.rush-score {
                    @if run.is_on(now) { (clock(run.time_left(now))) " " }
                    span { (t!(connect4_rush_score, solved = run.solved)) } " "
                    span { (t!(connect4_rush_misses, missed = run.missed, most = MOST_MISSES)) }
                }
                div.stack #feedback role="status" {
                    h2 { (parts::chip(seat)) (puzzle.task()) }
                    @if let Some(refutation) = refutation {
                        (solving::refuted(refutation))
                    } @else if let Some(reply) = solving::reply(attempt) {
                        (reply)
                    } @else if was_solved {
                        (remark("best", "check", t!(connect4_puzzle_solved), t!(connect4_rush_next, number)))
                    }
                }
                @if is_past {
                    div.actions { a.button.primary #onward href=(RUSH) data-patch data-focus data-key="n" { (icon("next")) (t!(connect4_review_next)) } }
                }
            } }
        }
    };
    parts::page(t!(connect4_rush_title), content)
}

/// The rush's timer. The script counts it down, and asks for the result at zero.
fn clock(left: Duration) -> Markup {
    let seconds = left.as_millis().div_ceil(1000);
    html! {
        a #rush-over hidden href=(RUSH) {}
        strong #rush-clock role="timer" dir="ltr" data-left=(left.as_millis()) data-spoken=(t!(connect4_rush_time_left)) {
            (format!("{}:{:02}", seconds / 60, seconds % 60))
        }
    }
}

fn between_runs(visit: &Visit, rush: &Rush) -> Page {
    let content = html! {
        (warning(visit.store.warning()))
        section.paper.stack.centered.rush-card {
            @if let Some(run) = rush.run {
                div.stack #rush-result tabindex="-1" data-focus {
                    h2 { (t!(connect4_rush_result, solved = run.solved)) }
                    p { (t!(connect4_rush_ended, was_time = run.missed < MOST_MISSES)) }
                    @if run.is_new_best() { p { strong { (icon("crown")) " " (t!(connect4_rush_new_best)) } } }
                }
            }
            p { (t!(connect4_rush_about)) }
            @if rush.best > 0 { p #rush-best { strong { (t!(connect4_rush_best, best = rush.best)) } } }
            form.actions method="post" action=(RUSH) {
                button.button.primary { (icon("puzzle")) (t!(connect4_puzzles_start)) }
                a.button href=(addresses::PUZZLES) { (t!(connect4_coach_puzzles)) }
            }
        }
    };
    parts::page(t!(connect4_rush_title), content)
}
