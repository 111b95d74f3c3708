//! The page for one puzzle, played against the best defense, and the routes to the next puzzle.

use axum::Form;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use maud::{Markup, html};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;

use super::parts;
use super::solving::{self, SolvingForm, remark};
use crate::games::connect4::addresses;
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::Reason;
use crate::games::connect4::coach::lessons::Lesson;
use crate::games::connect4::coach::puzzles::{
    AttemptState, Day, ListedPuzzle, Puzzle, PuzzleMark, PuzzlePlay, PuzzleProgress, daily_puzzle,
    next_puzzle, upcoming_puzzle,
};
use crate::games::connect4::coach::teaching::theme_title;
use crate::html::widgets::icon;
use crate::html::{Page, PageResult, Visit};
use crate::platform::blocking;
use crate::words::t;

async fn play(visit: &Visit, start: &str, form: &SolvingForm) -> PageResult<PuzzlePlay> {
    solving::play_puzzle(visit, start.parse()?, form.columns()?, form.hint).await
}

#[derive(Deserialize)]
pub struct NextPuzzleQuery {
    theme: Option<Reason>,
    /// The starting moves of the puzzle that the player just left.
    after: Option<String>,
}

impl NextPuzzleQuery {
    fn redirect(&self, puzzle: Puzzle) -> Redirect {
        let theme = [("theme", self.theme.map(Reason::id))];
        Redirect::to(&addresses::with_query(
            &addresses::puzzle(puzzle.start),
            theme,
        ))
    }
}

/// Following a link stores nothing. The puzzle becomes the current one when the player first
/// answers it.
pub async fn upcoming(visit: Visit, Query(query): Query<NextPuzzleQuery>) -> PageResult<Redirect> {
    let left = query.after.as_deref();
    let puzzle = blocking(|| upcoming_puzzle(&visit.store, query.theme, left, Day::today()))?;
    Ok(query.redirect(puzzle))
}

pub async fn next(visit: Visit, Query(query): Query<NextPuzzleQuery>) -> PageResult<Redirect> {
    let puzzle = store_next(&visit, query.theme, query.after.as_deref())?;
    Ok(query.redirect(puzzle))
}

fn store_next(visit: &Visit, theme: Option<Reason>, left: Option<&str>) -> PageResult<Puzzle> {
    let rng = &mut ChaCha8Rng::seed_from_u64(visit.seeds.for_a_simulation().into());
    Ok(blocking(|| {
        next_puzzle(&visit.store, theme, left, Day::today(), rng)
    })?)
}

pub async fn daily() -> Redirect {
    Redirect::to(&addresses::puzzle(
        blocking(|| daily_puzzle(Day::today())).name,
    ))
}

/// Handles a move or a request for a hint, and records it in the player's progress.
pub async fn answer(
    visit: Visit,
    Path(start): Path<String>,
    Form(form): Form<SolvingForm>,
) -> PageResult<Redirect> {
    let play = play(&visit, &start, &form).await?;
    let event = play.event();
    let PuzzlePlay {
        puzzle, attempt, ..
    } = play;
    let mut played = attempt.played;
    if let AttemptState::Wrong(column, _) = attempt.state {
        played.push(column);
    }
    if let Some(event) = event {
        // Store the current puzzle first. The event changes the rating, which could change which
        // puzzle is chosen.
        store_next(&visit, form.theme, None)?;
        blocking(|| PuzzleProgress::record(&visit.store, &puzzle, event, Day::today()))?;
    }
    Ok(Redirect::to(
        &form.address(&addresses::puzzle(&puzzle.start), &played),
    ))
}

pub async fn show(
    visit: Visit,
    Path(start): Path<String>,
    Query(form): Query<SolvingForm>,
) -> PageResult<Page> {
    let play = play(&visit, &start, &form).await?;
    let progress = blocking(|| PuzzleProgress::load(&visit.store))?;
    let PuzzlePlay {
        puzzle, attempt, ..
    } = &play;
    let path = addresses::puzzle(&puzzle.start);
    let seat = mover(puzzle.start.len());
    let listed = ListedPuzzle::find(&puzzle.start);
    let theme = form.theme.map(Reason::id);
    let is_solved = attempt.state == AttemptState::Solved;
    let today = Day::today();
    let is_daily = daily_puzzle(today).puzzle == *puzzle;
    let kind = match (listed, form.theme) {
        (None, _) => t!(connect4_puzzles_own),
        _ if is_daily => t!(connect4_puzzles_daily),
        (Some(_), Some(theme)) => theme_title(theme),
        (Some(listed), None) => listed.grade().unwrap_or_else(|| t!(connect4_puzzle_rated)),
    };
    let onward = addresses::next_puzzle(theme, Some(&puzzle.start.to_string()));
    let content = html! {
        div.coach.solving {
            (form.table(&path, seat, &attempt.line, &attempt.played, &play.marks(), is_solved))
            div.coach-notes {
                section.paper.stack {
                    p.eyebrow { (kind) }
                    h2 { (parts::chip(seat)) (puzzle.task()) }
                    ol.steps-done aria-hidden="true" {
                        @for step in 0..puzzle.goal.moves() as usize { li.done[step < attempt.played.len()] {} }
                    }
                    div #feedback role="status" {
                        (feedback(&play, &progress))
                        @if is_daily && is_solved { (parts::streak(&progress, today)) }
                    }
                    div.actions {
                        @if !is_solved { (form.hint_button(&path, &attempt.played)) }
                        form method="post" action=(onward) {
                            button.button.primary[is_solved] #onward data-focus[is_solved] {
                                (icon("next")) (if is_solved { t!(connect4_puzzle_next) } else { t!(connect4_puzzle_skip) })
                            }
                        }
                        @if !attempt.played.is_empty() { (solving::start_again(&addresses::with_query(&path, [("theme", theme)]))) }
                        @if is_solved {
                            a.button href=(addresses::analysis(&attempt.line, puzzle.start.len())) { (icon("search")) (t!(connect4_coach_analyze)) }
                        }
                    }
                }
                @if let Some(listed) = listed { (ratings(listed, &progress, is_solved)) }
            }
        }
    };
    let title = listed.map_or_else(
        || t!(connect4_puzzle_own_title),
        |listed| t!(connect4_puzzle_title, number = listed.number),
    );
    Ok(parts::page(title, content))
}

/// The ratings card. It shows the theme only once the puzzle is solved, because the theme would be
/// a hint.
fn ratings(listed: &ListedPuzzle, progress: &PuzzleProgress, is_solved: bool) -> Markup {
    let training = &progress.training;
    let today = Day::today();
    let card = training
        .card(listed)
        .filter(|_| !progress.is_due(listed, today));
    html! {
        section.paper.stack #ratings {
            dl.ratings {
                div { dt { (t!(connect4_puzzles_your_rating)) } dd {
                    (training.rating())
                    @if let Some(card) = card { " " small.gain[card.change > 0] { (format!("{:+}", card.change).replace('-', "−")) } }
                } }
                div { dt { (t!(connect4_puzzle_rating)) } dd { (training.rating_of(listed)) } }
            }
            @if let Some(due) = card.and_then(|card| card.due) { p.soft { (t!(connect4_puzzle_returns, days = due.0 - today.0)) } }
            @if is_solved {
                p { (t!(connect4_puzzle_theme, theme = theme_title(listed.theme))) " " (parts::lesson_link(Lesson::on(listed.theme))) }
            }
        }
    }
}

fn feedback(play: &PuzzlePlay, progress: &PuzzleProgress) -> Markup {
    let PuzzlePlay {
        puzzle, attempt, ..
    } = play;
    if let Some((hint, step)) = &play.hint {
        return solving::hinted(hint, *step);
    }
    if let Some(refutation) = &play.refutation {
        return solving::refuted(refutation);
    }
    if attempt.state != AttemptState::Solved {
        let how = play.instruction();
        return solving::reply(attempt).unwrap_or_else(|| html! { p.remark { (how) } });
    }
    let is_flawless = progress.mark(&puzzle.start.to_string()) == Some(PuzzleMark::Flawless);
    let picture = if is_flawless { "crown" } else { "check" };
    let how = play.praise(progress);
    remark("best", picture, t!(connect4_puzzle_solved), how)
}
