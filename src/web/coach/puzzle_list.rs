//! Every puzzle, and which of them have been solved.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::State;
use maud::{Markup, html};
use parlor_rules::Kind;

use super::{parts, puzzle};
use crate::coach::connect4::puzzles::{COLLECTION, Grade, Mark, Progress, Puzzle, missed_wins};
use crate::coach::connect4::words;
use crate::record::Name;
use crate::store::{Store, StoreError};
use crate::web::App;
use crate::web::error::WebResult;
use crate::web::layout::Page;
use crate::web::pool::blocking;
use crate::web::widgets::{icon, when};

pub const PATH: &str = "/connect4/puzzles";

/// How many of the latest games are searched for missed wins.
const GAMES_SEARCHED: u32 = 50;
const MOST_MISSED_SHOWN: usize = 12;

struct Missed {
    by: Name,
    when: jiff::Timestamp,
    puzzle: Puzzle,
}

pub async fn show(State(app): State<App>) -> WebResult<Page> {
    let store = app.store.clone();
    let mut missed = app
        .pool
        .run(move |cancel| search_games(&store, cancel))
        .await??;
    let progress = blocking(|| Progress::load(&app.store));
    missed.sort_by_key(|missed| progress.is_solved(&missed.puzzle));
    let unsolved = || {
        COLLECTION
            .iter()
            .filter(|(_, puzzle)| !progress.is_solved(puzzle))
    };
    let solved = COLLECTION.len() - unsolved().count();
    let next = unsolved().next();
    let content = html! {
        div.stack.puzzle-list {
            @if let Some(warning) = app.store.warning() { p.warning { (warning) } }
            section.paper.puzzle-lead {
                div {
                    h2 { "Find the fastest win" }
                    p { "One first move wins soonest, and the computer defends as well as can be." }
                    p #solved { strong { (solved) " of " (COLLECTION.len()) " solved" } }
                }
                @if let Some((_, puzzle)) = next {
                    a.button.primary href=(puzzle::url(puzzle, &[])) {
                        (icon("puzzle")) (if solved == 0 { "Start" } else { "Next puzzle" })
                    }
                }
            }
            section.paper {
                h2 { "The collection" }
                @for grade in Grade::ALL {
                    (shelf(grade, &progress, next.is_some_and(|(next, _)| *next == grade)))
                }
                p.soft.puzzle-key {
                    span { (icon("crown")) " first try" } " "
                    span { (icon("check")) " solved" } " "
                    span { (icon("undo")) " tried" }
                }
            }
            (own(&missed, &progress))
        }
    };
    Ok(parts::page("Connect 4 puzzles", content))
}

/// The latest first. A game that cannot be read is passed over.
fn search_games(store: &Store, cancel: &AtomicBool) -> Result<Vec<Missed>, StoreError> {
    let mut seen = HashSet::new();
    let games = store.history(Some(Kind::Connect4), 0, GAMES_SEARCHED)?;
    Ok(games
        .into_iter()
        .take_while(|_| !cancel.load(Ordering::Relaxed))
        .filter_map(|listed| store.game(&listed.id).ok())
        .flat_map(|game| {
            let when = game.record.started;
            missed_wins(&game.record)
                .into_iter()
                .map(move |(by, puzzle)| Missed { by, when, puzzle })
        })
        .filter(|missed| seen.insert(missed.puzzle.start.open()))
        .collect())
}

/// A mark's class, its icon, and its words.
fn look(mark: Mark) -> (&'static str, Markup, &'static str) {
    match mark {
        Mark::Tried => ("tried", icon("undo"), "tried"),
        Mark::Solved => ("solved", icon("check"), "solved"),
        Mark::Flawless => ("flawless", icon("crown"), "solved at the first try"),
    }
}

fn link(puzzle: &Puzzle, progress: &Progress, label: Markup) -> Markup {
    let look = progress.mark(puzzle).map(look);
    html! {
        a href=(puzzle::url(puzzle, &[])) class=[look.as_ref().map(|(class, ..)| class)] {
            (label)
            @if let Some((_, icon, words)) = look { (icon) span.unseen { ", " (words) } }
        }
    }
}

fn shelf(grade: Grade, progress: &Progress, is_open: bool) -> Markup {
    let numbered = (1..)
        .zip(COLLECTION.iter())
        .filter(|(_, (of, _))| *of == grade);
    let puzzles: Vec<(usize, &Puzzle)> = numbered
        .map(|(number, (_, puzzle))| (number, puzzle))
        .collect();
    let solved = puzzles
        .iter()
        .filter(|(_, puzzle)| progress.is_solved(puzzle))
        .count();
    let lengths = || puzzles.iter().map(|(_, puzzle)| puzzle.wins_in);
    let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    html! {
        details.grade open[is_open] {
            summary {
                strong { (grade.title()) } " "
                small { "win in " (shortest) @if longest > shortest { " to " (longest) } } " "
                progress value=(solved) max=(puzzles.len()) aria-hidden="true" {}
                span { (solved) " of " (puzzles.len()) }
            }
            ol.tiles { @for (number, puzzle) in puzzles {
                li { (link(puzzle, progress, html! { span.unseen { "Puzzle " } (number) })) }
            } }
        }
    }
}

fn own(missed: &[Missed], progress: &Progress) -> Markup {
    html! {
        section.paper.stack #own {
            h2 { "From your own games" }
            @if missed.is_empty() {
                p { "When someone passes over a win in five moves or fewer, the position waits here." }
            } @else {
                ul.missed { @for Missed { by, when: moment, puzzle } in missed.iter().take(MOST_MISSED_SHOWN) {
                    li { (link(puzzle, progress, html! {
                        (parts::chip(words::mover(puzzle.start.len())))
                        span {
                            strong { "Win in " (puzzle.wins_in) } " "
                            small { (by) ", move " (puzzle.start.len() + 1) " · " (when(*moment)) }
                        }
                    })) }
                } }
                @if missed.len() > MOST_MISSED_SHOWN {
                    p.soft { "There are " (missed.len()) " in all; more appear as you solve these." }
                }
            }
        }
    }
}
