//! One puzzle, played out against the best defence.

use std::time::Duration;

use axum::Form;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use maud::{Markup, html};
use parlor_rules::connect4::colour;
use parlor_solver::{Column, Outlook};
use serde::Deserialize;

use super::{board, parts, query};
use crate::games::connect4::addresses::{self, digits};
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::coach::phrases::{self, side};
use crate::games::connect4::coach::puzzles::{
    AttemptState, COLLECTION, Puzzle, PuzzleAttempt, PuzzleMark, PuzzleProgress,
};
use crate::games::connect4::coach::{self, ColumnHint, SolverSession};
use crate::games::connect4::move_list::MoveList;
use crate::html::widgets::icon;
use crate::html::{Page, PageError, PageResult, Visit};
use crate::platform::blocking;
use crate::words::{Text, t};

/// How long is spent finding out what a wrong move would have led to.
const WRONG_MOVE_TIME: Duration = Duration::from_millis(300);

#[derive(Deserialize)]
pub struct PuzzleForm {
    /// The player's own moves so far.
    #[serde(default)]
    played: String,
    /// The next of them.
    column: Option<u8>,
    #[serde(default)]
    hint: bool,
}

struct PuzzlePlay {
    puzzle: Puzzle,
    attempt: PuzzleAttempt,
    /// What a wrong move would have led to, if that was quick to find.
    instead: Option<Outlook>,
    hint: Option<ColumnHint>,
}

async fn play(visit: &Visit, start: &str, asked: &PuzzleForm) -> PageResult<PuzzlePlay> {
    let start: MoveList = start.parse()?;
    let columns: Option<Vec<Column>> = asked.played.chars().map(Column::from_digit).collect();
    let mut columns = columns.ok_or(parlor_rules::Refusal::NoSuchColumn)?;
    columns.extend(asked.column.map(query::column).transpose()?);
    let wants_hint = asked.hint;
    let play = visit.searches.run(move |cancel| {
        let session = &mut SolverSession::thorough(cancel);
        let puzzle = Puzzle::at(start, session)?;
        let attempt = puzzle.attempt(&columns, session)?;
        let instead = match (attempt.state, attempt.line.open()) {
            (AttemptState::Wrong(column, _), Some(position)) => {
                SolverSession::brief(WRONG_MOVE_TIME, cancel)
                    .column_score(position, column)
                    .map(|score| position.outlook(score))
            }
            _ => None,
        };
        let hint = wants_hint.then(|| coach::hint(&attempt.line.numbers(), cancel));
        Some(PuzzlePlay {
            puzzle,
            attempt,
            instead,
            hint: hint.flatten(),
        })
    });
    let play = play
        .await?
        .ok_or_else(|| PageError::not_found(t!(connect4_puzzle_none)))?;
    if let AttemptState::Wrong(column, _) = play.attempt.state {
        query::extended(play.attempt.line.clone(), column)?;
    }
    Ok(play)
}

/// Takes a move or a call for a hint, and notes it in the player's progress.
pub async fn answer(
    visit: Visit,
    Path(start): Path<String>,
    Form(asked): Form<PuzzleForm>,
) -> PageResult<Redirect> {
    let PuzzlePlay {
        puzzle,
        attempt,
        hint,
        ..
    } = play(&visit, &start, &asked).await?;
    let mut played = attempt.played;
    blocking(|| match attempt.state {
        AttemptState::Solved => PuzzleProgress::note_solved(&visit.store, &puzzle),
        AttemptState::Wrong(column, _) => {
            played.push(column);
            PuzzleProgress::note_slip(&visit.store, &puzzle)
        }
        AttemptState::Open(_) if hint.is_some() => PuzzleProgress::note_slip(&visit.store, &puzzle),
        AttemptState::Open(_) => Ok(()),
    })?;
    let hinted = match (hint, played.is_empty()) {
        (None, _) => "",
        (Some(_), true) => "?hint=true",
        (Some(_), false) => "&hint=true",
    };
    Ok(Redirect::to(
        &(addresses::puzzle(&puzzle.start, &played) + hinted),
    ))
}

pub async fn show(
    visit: Visit,
    Path(start): Path<String>,
    Query(asked): Query<PuzzleForm>,
) -> PageResult<Page> {
    let play = play(&visit, &start, &asked).await?;
    let progress = blocking(|| PuzzleProgress::load(&visit.store));
    let PuzzlePlay {
        puzzle, attempt, ..
    } = &play;
    let seat = mover(puzzle.start.len());
    let place = COLLECTION.iter().position(|(_, known)| known == puzzle);
    let is_solved = attempt.state == AttemptState::Solved;
    let suggested = play.hint.as_ref().map(|hint| hint.column);
    let form = |id: &str, buttons: Markup| {
        html! {
            form id=(id) method="post" action=(addresses::puzzle(&puzzle.start, &[])) data-move {
                input type="hidden" name="played" value=(digits(&attempt.played));
                (buttons)
            }
        }
    };
    let content = html! {
        div.coach.solving {
            div.table.felt #puzzle data-moment=(attempt.played.len()) data-cue=[(!attempt.played.is_empty()).then_some("drop")]
                data-defender=(colour(seat.other())) {
                (board::playable(&attempt.line, suggested))
                (form(board::FORM, Markup::default()))
            }
            div.coach-notes {
                section.paper.stack {
                    p.eyebrow { (place.map_or(t!(connect4_puzzle_missed), |place| COLLECTION[place].0.title())) }
                    h2 { (parts::chip(seat)) (t!(connect4_puzzle_task, side = side(seat), moves = puzzle.wins_in)) }
                    ol.steps-done aria-hidden="true" {
                        @for step in 0..puzzle.wins_in as usize { li.done[step < attempt.played.len()] {} }
                    }
                    div #feedback role="status" { (feedback(&play, &progress)) }
                    div.actions {
                        @if !is_solved {
                            (form("ask", html! { button.button name="hint" value="true" data-key="h" { (icon("hint")) (t!(connect4_hint)) } }))
                        }
                        a.button.primary[is_solved] #onward href=(onward(place, &progress)) data-focus[is_solved] {
                            (icon("next")) (if is_solved { t!(connect4_puzzle_next) } else { t!(connect4_puzzle_skip) })
                        }
                        @if !attempt.played.is_empty() {
                            a.button href=(addresses::puzzle(&puzzle.start, &[])) data-patch { (icon("undo")) (t!(connect4_puzzle_again)) }
                        }
                        @if is_solved {
                            a.button href=(addresses::analysis(&attempt.line, puzzle.start.len())) { (icon("search")) (t!(connect4_coach_analyse)) }
                        }
                    }
                }
            }
        }
    };
    let title = match place {
        Some(place) => t!(connect4_puzzle_title, number = place + 1),
        None => t!(connect4_puzzle_own_title),
    };
    Ok(parts::page(title, content))
}

/// The next unsolved puzzle of the collection, or else the list.
fn onward(place: Option<usize>, progress: &PuzzleProgress) -> String {
    let others = |place: usize| COLLECTION[place + 1..].iter().chain(&COLLECTION[..place]);
    let next =
        place.and_then(|place| others(place).find(|(_, puzzle)| !progress.is_solved(puzzle)));
    next.map_or(addresses::PUZZLES.into(), |(_, puzzle)| {
        addresses::puzzle(&puzzle.start, &[])
    })
}

fn feedback(play: &PuzzlePlay, progress: &PuzzleProgress) -> Markup {
    let PuzzlePlay {
        puzzle, attempt, ..
    } = play;
    let remark = |class: &str, picture: &str, lead: Text, rest: Text| {
        html! { p.remark { span.seal.(class) { (icon(picture)) } span { strong { (lead) } " " (rest) } } }
    };
    if let Some(hint) = &play.hint {
        return remark(
            "inaccuracy",
            "hint",
            t!(connect4_puzzle_hint),
            hint.sentence(),
        );
    }
    match (attempt.state, attempt.line.moves().last()) {
        (AttemptState::Solved, _) => match progress.mark(puzzle) {
            Some(PuzzleMark::Flawless) => remark(
                "best",
                "crown",
                t!(connect4_puzzle_solved),
                t!(connect4_puzzle_first_try),
            ),
            _ => remark(
                "best",
                "check",
                t!(connect4_puzzle_solved),
                t!(connect4_puzzle_makes_four),
            ),
        },
        (AttemptState::Wrong(column, left), _) => {
            let (result, moves) = play
                .instead
                .map_or(("unknown", 0), phrases::result_and_moves);
            let why = t!(
                connect4_puzzle_instead,
                result,
                moves,
                left,
                column = cells::number(column)
            );
            remark("blunder", "close", t!(connect4_puzzle_wrong), why)
        }
        (AttemptState::Open(left), Some(&(_, reply))) if !attempt.played.is_empty() => {
            let rival = side(mover(attempt.line.len()).other());
            let next = t!(
                connect4_puzzle_reply,
                rival,
                left,
                column = cells::number(reply)
            );
            remark("best", "check", t!(connect4_puzzle_right), next)
        }
        (AttemptState::Open(_), _) => html! { p.remark { (t!(connect4_puzzle_how)) } },
    }
}
