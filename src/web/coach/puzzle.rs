//! One puzzle, played out against the best defence.

use std::time::Duration;

use axum::Form;
use axum::extract::{Path, Query, State};
use axum::response::Redirect;
use maud::{Markup, html};
use parlor_rules::connect4::colour;
use parlor_solver::{Column, Outlook};
use serde::Deserialize;

use super::{analysis, board, parts, puzzle_list};
use crate::coach::connect4::puzzles::{Attempt, COLLECTION, Mark, Progress, Puzzle, Standing};
use crate::coach::connect4::{self, Hint, Line, Study, words};
use crate::opponents::connect4::cells;
use crate::web::App;
use crate::web::error::{WebError, WebResult};
use crate::web::layout::Page;
use crate::web::pool::blocking;
use crate::web::widgets::icon;

/// How long is spent finding out what a wrong move would have led to.
const WRONG_MOVE_TIME: Duration = Duration::from_millis(300);

/// The address of `puzzle` after the player's own moves.
pub fn url(puzzle: &Puzzle, played: &[Column]) -> String {
    let address = format!("{}/{}", puzzle_list::PATH, puzzle.start);
    match played {
        [] => address,
        _ => format!("{address}?played={}", digits(played)),
    }
}

fn digits(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect()
}

#[derive(Deserialize)]
pub struct Try {
    /// The player's own moves so far.
    #[serde(default)]
    played: String,
    /// The next of them.
    column: Option<u8>,
    #[serde(default)]
    hint: bool,
}

struct Scene {
    puzzle: Puzzle,
    attempt: Attempt,
    /// What a wrong move would have led to, if that was quick to find.
    instead: Option<Outlook>,
    hint: Option<Hint>,
}

async fn scene(app: &App, start: &str, asked: &Try) -> WebResult<Scene> {
    let start: Line = start.parse()?;
    let columns: Option<Vec<Column>> = asked.played.chars().map(Column::from_digit).collect();
    let mut columns = columns.ok_or(parlor_rules::Refusal::NoSuchColumn)?;
    columns.extend(asked.column.map(super::column).transpose()?);
    let wants_hint = asked.hint;
    let scene = app.pool.run(move |cancel| {
        let study = &mut Study::thorough(cancel);
        let puzzle = Puzzle::at(start, study)?;
        let attempt = puzzle.attempt(&columns, study)?;
        let instead = match (attempt.standing, attempt.line.open()) {
            (Standing::Wrong(column, _), Some(position)) => Study::brief(WRONG_MOVE_TIME, cancel)
                .column_score(position, column)
                .map(|score| position.outlook(score)),
            _ => None,
        };
        let hint = wants_hint.then(|| connect4::hint(&attempt.line.numbers(), cancel));
        Some(Scene {
            puzzle,
            attempt,
            instead,
            hint: hint.flatten(),
        })
    });
    let no_puzzle = "This position is no puzzle: the player to move cannot force a win.";
    let scene = scene.await?.ok_or(WebError::not_found(no_puzzle))?;
    if let Standing::Wrong(column, _) = scene.attempt.standing {
        super::extended(scene.attempt.line.clone(), column)?;
    }
    Ok(scene)
}

/// Takes a move or a call for a hint, and notes it in the player's progress.
pub async fn answer(
    State(app): State<App>,
    Path(start): Path<String>,
    Form(asked): Form<Try>,
) -> WebResult<Redirect> {
    let Scene {
        puzzle,
        attempt,
        hint,
        ..
    } = scene(&app, &start, &asked).await?;
    let mut played = attempt.played;
    blocking(|| match attempt.standing {
        Standing::Solved => Progress::note_solved(&app.store, &puzzle),
        Standing::Wrong(column, _) => {
            played.push(column);
            Progress::note_slip(&app.store, &puzzle)
        }
        Standing::Open(_) if hint.is_some() => Progress::note_slip(&app.store, &puzzle),
        Standing::Open(_) => Ok(()),
    })?;
    let hinted = match (hint, played.is_empty()) {
        (None, _) => "",
        (Some(_), true) => "?hint=true",
        (Some(_), false) => "&hint=true",
    };
    Ok(Redirect::to(&(url(&puzzle, &played) + hinted)))
}

pub async fn show(
    State(app): State<App>,
    Path(start): Path<String>,
    Query(asked): Query<Try>,
) -> WebResult<Page> {
    let scene = scene(&app, &start, &asked).await?;
    let progress = blocking(|| Progress::load(&app.store));
    let Scene {
        puzzle, attempt, ..
    } = &scene;
    let seat = words::mover(puzzle.start.len());
    let place = COLLECTION.iter().position(|(_, known)| known == puzzle);
    let is_solved = attempt.standing == Standing::Solved;
    let suggested = scene
        .hint
        .as_ref()
        .and_then(|hint| cells::numbered(hint.column));
    let form = |id: &str, buttons: Markup| {
        html! {
            form id=(id) method="post" action=(url(puzzle, &[])) data-move {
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
                    p.eyebrow { (place.map_or("A missed win", |place| COLLECTION[place].0.title())) }
                    h2 { (parts::chip(seat)) (words::side(seat)) " to play and win in " (puzzle.wins_in) }
                    ol.steps-done aria-hidden="true" {
                        @for step in 0..puzzle.wins_in as usize { li.done[step < attempt.played.len()] {} }
                    }
                    div #feedback role="status" { (feedback(&scene, &progress)) }
                    div.actions {
                        @if !is_solved {
                            (form("ask", html! { button.button name="hint" value="true" data-key="h" { (icon("hint")) "Hint" } }))
                        }
                        a.button.primary[is_solved] #onward href=(onward(place, &progress)) data-focus[is_solved] {
                            (icon("next")) (if is_solved { "Next puzzle" } else { "Skip" })
                        }
                        @if !attempt.played.is_empty() {
                            a.button href=(url(puzzle, &[])) data-patch { (icon("undo")) "Start again" }
                        }
                        @if is_solved {
                            a.button href=(analysis::url(&attempt.line, puzzle.start.len())) { (icon("search")) "Analyse" }
                        }
                    }
                }
            }
        }
    };
    let title = place.map_or("Your puzzle".into(), |place| {
        format!("Puzzle {}", place + 1)
    });
    Ok(parts::page(&title, content))
}

/// The next unsolved puzzle of the collection, or else the list.
fn onward(place: Option<usize>, progress: &Progress) -> String {
    let others = |place: usize| COLLECTION[place + 1..].iter().chain(&COLLECTION[..place]);
    let next =
        place.and_then(|place| others(place).find(|(_, puzzle)| !progress.is_solved(puzzle)));
    next.map_or(puzzle_list::PATH.into(), |(_, puzzle)| url(puzzle, &[]))
}

fn feedback(scene: &Scene, progress: &Progress) -> Markup {
    let Scene {
        puzzle, attempt, ..
    } = scene;
    let remark = |class: &str, picture: &str, lead: &str, rest: &str| {
        html! { p.remark { span.seal.(class) { (icon(picture)) } span { strong { (lead) } " " (rest) } } }
    };
    if let Some(hint) = &scene.hint {
        return remark("inaccuracy", "hint", "Hint.", &hint.reason);
    }
    match (attempt.standing, attempt.line.moves().last()) {
        (Standing::Solved, _) => match progress.mark(puzzle) {
            Some(Mark::Flawless) => remark("best", "crown", "Solved!", "And at the first try."),
            _ => remark("best", "check", "Solved!", "That makes four."),
        },
        (Standing::Wrong(column, left), _) => {
            let result = match scene.instead {
                Some(Outlook::WinsIn(moves)) => {
                    format!("wins too, but takes {moves} moves and not {left}")
                }
                Some(Outlook::Draw) => "only draws".into(),
                Some(loss) => words::outlook(loss),
                None => format!("does not win in {left}"),
            };
            remark(
                "blunder",
                "close",
                "Not that one.",
                &format!("Column {column} {result}. Try another."),
            )
        }
        (Standing::Open(left), Some((_, reply))) if !attempt.played.is_empty() => {
            let rival = words::side(words::mover(attempt.line.len()).other());
            let task = if left == 1 {
                "make four".into()
            } else {
                format!("win in {left}")
            };
            remark(
                "best",
                "check",
                "Right.",
                &format!("{rival} answers in column {reply}. Now {task}."),
            )
        }
        (Standing::Open(_), _) => {
            html! { p.remark { "Find the fastest win. The move that makes four counts as one." } }
        }
    }
}
