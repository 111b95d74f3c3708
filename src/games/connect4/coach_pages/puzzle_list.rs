//! Every puzzle, and which of them have been solved.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use maud::{Markup, html};
use parlor_rules::Kind;

use super::parts;
use crate::games::connect4::addresses;
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::puzzles::{
    COLLECTION, Puzzle, PuzzleGrade, PuzzleMark, PuzzleProgress, missed_wins,
};
use crate::html::widgets::{icon, warning, when};
use crate::html::{Page, PageResult, Visit};
use crate::platform::blocking;
use crate::record::Name;
use crate::store::{NoTallies, Store, StoreError};
use crate::words::{Text, t};

/// How many of the latest games are searched for missed wins.
const GAMES_SEARCHED: u32 = 50;
const MOST_MISSED_SHOWN: usize = 12;

struct MissedWin {
    by: Name,
    when: jiff::Timestamp,
    puzzle: Puzzle,
}

pub async fn show(visit: Visit) -> PageResult<Page> {
    let store = visit.store.clone();
    let mut missed = visit
        .searches
        .run(move |cancel| search_games(&store, cancel))
        .await??;
    let progress = blocking(|| PuzzleProgress::load(&visit.store));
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
            (warning(visit.store.warning()))
            section.paper.puzzle-lead {
                div {
                    h2 { (t!(connect4_puzzles_lead)) }
                    p { (t!(connect4_puzzles_about)) }
                    p #solved { strong { (t!(connect4_puzzles_solved, solved, count = COLLECTION.len())) } }
                }
                @if let Some((_, puzzle)) = next {
                    a.button.primary href=(addresses::puzzle(&puzzle.start, &[])) {
                        (icon("puzzle")) (if solved == 0 { t!(connect4_puzzles_start) } else { t!(connect4_puzzle_next) })
                    }
                }
            }
            section.paper {
                h2 { (t!(connect4_puzzles_collection)) }
                @for grade in PuzzleGrade::ALL {
                    (shelf(grade, &progress, next.is_some_and(|(next, _)| *next == grade)))
                }
                p.soft.puzzle-key {
                    span { (icon("crown")) " " (t!(connect4_puzzles_key_flawless)) } " "
                    span { (icon("check")) " " (t!(connect4_puzzles_mark_solved)) } " "
                    span { (icon("undo")) " " (t!(connect4_puzzles_mark_tried)) }
                }
            }
            (own(&missed, &progress))
        }
    };
    Ok(parts::page(t!(connect4_puzzles_title), content))
}

/// The latest first. A game that cannot be read is passed over.
fn search_games(store: &Store, cancel: &AtomicBool) -> Result<Vec<MissedWin>, StoreError> {
    let mut seen = HashSet::new();
    let games = store.history::<NoTallies>(Some(Kind::Connect4), 0, GAMES_SEARCHED)?;
    Ok(games
        .into_iter()
        .take_while(|_| !cancel.load(Ordering::Relaxed))
        .filter_map(|listed| store.game(&listed.id).ok())
        .flat_map(|game| {
            let when = game.record.started;
            missed_wins(&game.record)
                .into_iter()
                .map(move |(by, puzzle)| MissedWin { by, when, puzzle })
        })
        .filter(|missed| seen.insert(missed.puzzle.start.open()))
        .collect())
}

/// A mark's class, its icon, and its words.
fn look(mark: PuzzleMark) -> (&'static str, Markup, Text) {
    match mark {
        PuzzleMark::Tried => ("tried", icon("undo"), t!(connect4_puzzles_mark_tried)),
        PuzzleMark::Solved => ("solved", icon("check"), t!(connect4_puzzles_mark_solved)),
        PuzzleMark::Flawless => (
            "flawless",
            icon("crown"),
            t!(connect4_puzzles_mark_flawless),
        ),
    }
}

fn link(puzzle: &Puzzle, progress: &PuzzleProgress, label: Markup) -> Markup {
    let look = progress.mark(puzzle).map(look);
    html! {
        a href=(addresses::puzzle(&puzzle.start, &[])) class=[look.as_ref().map(|(class, ..)| class)] {
            (label)
            @if let Some((_, icon, words)) = look { (icon) span.unseen { ", " (words) } }
        }
    }
}

fn shelf(grade: PuzzleGrade, progress: &PuzzleProgress, is_open: bool) -> Markup {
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
                small { @if longest > shortest {
                    (t!(connect4_puzzles_lengths, shortest, longest))
                } @else { (t!(connect4_puzzles_length, moves = shortest)) } } " "
                progress value=(solved) max=(puzzles.len()) aria-hidden="true" {}
                span { (t!(connect4_puzzles_share, solved, count = puzzles.len())) }
            }
            ol.tiles { @for (number, puzzle) in puzzles {
                li { (link(puzzle, progress, html! { span.unseen { (t!(connect4_puzzles_spoken)) " " } (number) })) }
            } }
        }
    }
}

fn own(missed: &[MissedWin], progress: &PuzzleProgress) -> Markup {
    html! {
        section.paper.stack #own {
            h2 { (t!(connect4_puzzles_own)) }
            @if missed.is_empty() {
                p { (t!(connect4_puzzles_own_none)) }
            } @else {
                ul.missed { @for MissedWin { by, when: moment, puzzle } in missed.iter().take(MOST_MISSED_SHOWN) {
                    li { (link(puzzle, progress, html! {
                        (parts::chip(mover(puzzle.start.len())))
                        span {
                            strong { (t!(connect4_puzzles_own_length, moves = puzzle.wins_in)) } " "
                            small { (t!(connect4_puzzles_own_source, name = by, number = puzzle.start.len() + 1).markup()) " · " (when(*moment)) }
                        }
                    })) }
                } }
                @if missed.len() > MOST_MISSED_SHOWN {
                    p.soft { (t!(connect4_puzzles_own_more, count = missed.len())) }
                }
            }
        }
    }
}
