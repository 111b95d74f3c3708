//! One position of a lesson, played against an opponent that answers.

use axum::Form;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use maud::{Markup, html};
use parlor_rules::Refusal;
use serde::Deserialize;

use super::parts;
use super::solving::{self, SolvingForm, remark};
use crate::games::connect4::addresses;
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::coach::lessons::{
    COURSE, ExerciseAttempt, ExerciseGoal, ExerciseState, Lesson, LessonProgress,
};
use crate::games::connect4::coach::phrases::{self, side};
use crate::games::connect4::coach::teaching::danger;
use crate::games::connect4::coach::{BoardMarks, HintStep, SteppedHint, open_fours};
use crate::games::connect4::solver::SolverSession;
use crate::html::widgets::icon;
use crate::html::{Page, PageError, PageResult, Visit};
use crate::platform::blocking;
use crate::words::{Text, t};

#[derive(Deserialize)]
pub struct LessonPlace {
    lesson: String,
    /// The exercise's number, from 1.
    position: usize,
}

struct LessonPlay {
    lesson: &'static Lesson,
    index: usize,
    attempt: ExerciseAttempt,
    hint: Option<(SteppedHint, HintStep)>,
}

fn named(id: &str) -> PageResult<&'static Lesson> {
    Lesson::named(id).ok_or_else(|| PageError::not_found(t!(connect4_lesson_unknown)))
}

async fn play(visit: &Visit, place: &LessonPlace, form: &SolvingForm) -> PageResult<LessonPlay> {
    let lesson = named(&place.lesson)?;
    let index = place.position.wrapping_sub(1);
    let no_position = || {
        PageError::not_found(t!(
            connect4_lesson_no_position,
            count = lesson.exercises.len()
        ))
    };
    let exercise = *lesson.exercises.get(index).ok_or_else(no_position)?;
    let columns = form.columns()?;
    let step = form.hint;
    let play = visit.searches.run(move |cancel| {
        let attempt = lesson.attempt(index, &columns, &mut SolverSession::thorough(cancel))?;
        let step = step.filter(|_| matches!(attempt.state, ExerciseState::Open { .. }));
        let find = match exercise.goal {
            ExerciseGoal::Win => SteppedHint::find,
            _ => SteppedHint::for_defense,
        };
        let hint = step.and_then(|step| Some((find(attempt.line.open()?, cancel)?, step)));
        Some(LessonPlay {
            lesson,
            index,
            attempt,
            hint,
        })
    });
    let play = play.await?.ok_or_else(no_position)?;
    match play.attempt.state {
        ExerciseState::NoRoom(column) => Err(Refusal::ColumnFull(cells::number(column)).into()),
        _ => Ok(play),
    }
}

/// Redirects to the first exercise that is not done.
pub async fn resume(visit: Visit, Path(id): Path<String>) -> PageResult<Redirect> {
    let lesson = named(&id)?;
    let index = blocking(|| LessonProgress::load(&visit.store))?.place_in(lesson);
    Ok(Redirect::to(&addresses::exercise(
        lesson.id,
        index.unwrap_or(0),
    )))
}

/// Handles a move or a request for a hint, and records a finished exercise.
pub async fn answer(
    visit: Visit,
    Path(place): Path<LessonPlace>,
    Form(form): Form<SolvingForm>,
) -> PageResult<Redirect> {
    let LessonPlay {
        lesson,
        index,
        attempt,
        ..
    } = play(&visit, &place, &form).await?;
    let mut played = attempt.played;
    match attempt.state {
        ExerciseState::Done => blocking(|| LessonProgress::record(&visit.store, lesson, index))?,
        ExerciseState::Wrong(refutation) => played.push(refutation.column),
        ExerciseState::Weak(column) => played.push(column),
        _ => {}
    }
    Ok(Redirect::to(
        &form.address(&addresses::exercise(lesson.id, index), &played),
    ))
}

pub async fn show(
    visit: Visit,
    Path(place): Path<LessonPlace>,
    Query(form): Query<SolvingForm>,
) -> PageResult<Page> {
    let play = play(&visit, &place, &form).await?;
    let progress = blocking(|| LessonProgress::load(&visit.store))?;
    let LessonPlay {
        lesson,
        index,
        ref attempt,
        ..
    } = play;
    let path = addresses::exercise(lesson.id, index);
    let seat = mover(lesson.exercises[index].start.len());
    let marks = match (&play.hint, &attempt.state) {
        (Some((hint, step)), _) => hint.marks(*step),
        (None, ExerciseState::Wrong(refutation)) => refutation.marks(),
        (None, ExerciseState::Weak(_)) => attempt
            .line
            .open()
            .map(BoardMarks::of_counts)
            .unwrap_or_default(),
        (None, _) => BoardMarks::default(),
    };
    let is_done = matches!(attempt.state, ExerciseState::Done);
    let content = html! {
        p.paper #teaching { (lesson.idea()) }
        div.coach.solving.lesson {
            (form.table(&path, seat, &attempt.line, &attempt.played, &marks, is_done))
            div.coach-notes {
                section.paper.stack {
                    h2 { (parts::chip(seat)) (t!(connect4_lesson_you_are, color = phrases::color(seat))) }
                    div #feedback role="status" { (feedback(&play, &progress)) }
                    div.actions {
                        @if is_done { (onward(lesson, index, &progress)) } @else { (form.hint_button(&path, &attempt.played)) }
                        @if !attempt.played.is_empty() { (solving::start_again(&path)) }
                    }
                }
                section.paper.stack {
                    p.eyebrow { (t!(connect4_lesson_place, number = lesson.number(), position = index + 1, count = lesson.exercises.len())) }
                    (positions(lesson, index, &progress))
                }
            }
        }
    };
    Ok(parts::page(lesson.title(), content))
}

fn feedback(play: &LessonPlay, progress: &LessonProgress) -> Markup {
    let line = &play.attempt.line;
    if let Some((hint, step)) = &play.hint {
        return solving::hinted(hint, *step);
    }
    match (&play.attempt.state, line.moves().last()) {
        (ExerciseState::Done, _) => {
            let how = match play.lesson.exercises[play.index].goal {
                ExerciseGoal::Win => t!(connect4_puzzle_makes_four),
                ExerciseGoal::Defend { .. } => line
                    .moves()
                    .last()
                    .and_then(|&(position, _)| danger(position))
                    .unwrap_or_default(),
                ExerciseGoal::Build { .. } => t!(connect4_lesson_built),
            };
            let all = progress
                .place_in(play.lesson)
                .is_none()
                .then(|| t!(connect4_lesson_finished));
            remark(
                "best",
                "check",
                t!(connect4_lesson_done),
                Text::paragraph([how].into_iter().chain(all)),
            )
        }
        (ExerciseState::Wrong(refutation), _) => solving::refuted(refutation),
        (&ExerciseState::Weak(column), _) => {
            let count = line
                .open()
                .map_or(0, |position| open_fours(position, column));
            let why = t!(connect4_lesson_weak, column = cells::number(column), count);
            remark("blunder", "close", t!(connect4_puzzle_wrong), why)
        }
        (&ExerciseState::Open { was_slower }, Some(&(_, reply)))
            if !play.attempt.played.is_empty() =>
        {
            let slower = was_slower.then(|| t!(connect4_lesson_slower));
            let reply = t!(
                connect4_lesson_reply,
                rival = side(mover(line.len()).other()),
                column = cells::number(reply)
            );
            remark(
                "best",
                "check",
                t!(connect4_puzzle_right),
                Text::paragraph(slower.into_iter().chain([reply])),
            )
        }
        _ => html! { p.remark { (play.lesson.task(play.index)) } },
    }
}

/// Links to the next exercise, or to one that was skipped, or else to what follows the lesson.
fn onward(lesson: &Lesson, index: usize, progress: &LessonProgress) -> Markup {
    let position = Some(index + 1)
        .filter(|&next| next < lesson.exercises.len())
        .or(progress.place_in(lesson));
    let (address, label) = match (position, COURSE.get(lesson.number())) {
        (Some(next), _) => (
            addresses::exercise(lesson.id, next),
            t!(connect4_lesson_next_position),
        ),
        (None, Some(next)) => (addresses::lesson(next.id), t!(connect4_lesson_next)),
        (None, None) => (addresses::LEARN.into(), t!(connect4_learn_next)),
    };
    html! {
        a.button.primary #onward href=(address) data-focus { (icon("next")) (label) }
        @if let Some(theme) = lesson.theme.filter(|_| position.is_none()) {
            a.button href=(addresses::next_puzzle(Some(theme.id()), None)) { (icon("puzzle")) (t!(connect4_lesson_practice)) }
        }
    }
}

fn positions(lesson: &Lesson, index: usize, progress: &LessonProgress) -> Markup {
    html! {
        nav aria-label=(t!(connect4_lesson_positions)) { ol.tiles.positions {
            @for (place, is_done) in progress.done_in(lesson).enumerate() {
                li { a.solved[is_done] href=(addresses::exercise(lesson.id, place)) aria-current=[(place == index).then_some("step")]
                    aria-label=(t!(connect4_lesson_position, number = place + 1, is_done)) {
                    (place + 1) @if is_done { (icon("check")) }
                } }
            }
        } }
    }
}
