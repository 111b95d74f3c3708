//! Every puzzle, and which of them have been solved.

use maud::{Markup, html};

use super::parts;
use crate::games::connect4::addresses;
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::Reason;
use crate::games::connect4::coach::puzzles::{
    COLLECTION, Day, GRADES, ListedPuzzle, OwnPuzzle, PER_GRADE, PuzzleMark, PuzzleProgress, Rush,
    due, own_puzzles,
};
use crate::games::connect4::coach::teaching::theme_title;
use crate::html::widgets::{icon, warning, when};
use crate::html::{Page, PageResult, Visit};
use crate::platform::blocking;
use crate::words::{Text, grouped, t};

/// How many of the latest games are searched for moments.
const GAMES_SEARCHED: u32 = 50;
const MOST_OWN_SHOWN: usize = 12;

pub async fn show(visit: Visit) -> PageResult<Page> {
    let store = visit.store.clone();
    let mut own = visit
        .searches
        .run(move |_| own_puzzles(&store, GAMES_SEARCHED))
        .await??;
    let progress = blocking(|| PuzzleProgress::load(&visit.store))?;
    let rush: Rush = blocking(|| visit.store.load())?.unwrap_or_default();
    own.sort_by_key(|own| progress.is_solved(&own.puzzle.start.to_string()));
    let next_graded = COLLECTION
        .iter()
        .position(|listed| !progress.is_solved(listed.name));
    let content = html! {
        div.stack.puzzle-list {
            (warning(visit.store.warning()))
            (lead(&progress))
            div.learning-pair { (daily(&progress)) (rush_card(&rush)) }
            (own_list(&own, &progress))
            (themes(&progress))
            section.paper {
                h2 { (t!(connect4_puzzles_collection)) }
                @for (grade, puzzles) in COLLECTION.chunks(PER_GRADE).take(GRADES).enumerate() {
                    (grade_list(puzzles, &progress, next_graded.is_some_and(|next| next / PER_GRADE == grade)))
                }
                p.soft.puzzle-key {
                    span { (icon("crown")) " " (t!(connect4_puzzles_key_flawless)) } " "
                    span { (icon("check")) " " (t!(connect4_puzzles_mark_solved)) } " "
                    span { (icon("undo")) " " (t!(connect4_puzzles_mark_tried)) }
                }
            }
        }
    };
    Ok(parts::tabbed_page(addresses::PUZZLES, content))
}

/// A mark's class, its icon, and its words.
fn mark_style(mark: PuzzleMark) -> (&'static str, Markup, Text) {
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

fn link(name: &str, progress: &PuzzleProgress, label: Markup) -> Markup {
    let style = progress.mark(name).map(mark_style);
    html! {
        a href=(addresses::puzzle(name)) class=[style.as_ref().map(|(class, ..)| class)] {
            (label)
            @if let Some((_, icon, words)) = style { (icon) span.unseen { ", " (words) } }
        }
    }
}

fn count_solved<'a>(
    puzzles: impl IntoIterator<Item = &'a ListedPuzzle>,
    progress: &PuzzleProgress,
) -> usize {
    puzzles
        .into_iter()
        .filter(|listed| progress.is_solved(listed.name))
        .count()
}

fn lead(progress: &PuzzleProgress) -> Markup {
    let solved = count_solved(COLLECTION.iter(), progress);
    let due = due(progress, Day::today()).count();
    html! {
        section.paper.puzzle-lead {
            div {
                h2 { (t!(connect4_puzzles_lead)) }
                p { (t!(connect4_puzzles_about)) }
                p #solved { strong { (t!(connect4_puzzles_solved, solved = grouped(solved as u64), count = grouped(COLLECTION.len() as u64))) } }
                @if progress.training.rated() > 0 { p { (t!(connect4_puzzles_rated, rating = progress.training.rating())) } }
                @if due > 0 { p { (t!(connect4_puzzles_due, count = due)) } }
            }
            form method="post" action=(addresses::NEXT_PUZZLE) {
                button.button.primary {
                    (icon("puzzle")) (if solved == 0 { t!(connect4_puzzles_start) } else { t!(connect4_puzzle_next) })
                }
            }
        }
    }
}

fn daily(progress: &PuzzleProgress) -> Markup {
    let today = Day::today();
    html! {
        section.paper.puzzle-lead #daily {
            div { h2 { (t!(connect4_puzzles_daily)) } (parts::streak(progress, today)) }
            a.button href=(addresses::DAILY_PUZZLE) {
                (t!(connect4_puzzles_today))
                @if progress.days.contains(today) { (icon("check")) span.unseen { ", " (t!(connect4_puzzles_mark_solved)) } }
            }
        }
    }
}

fn rush_card(rush: &Rush) -> Markup {
    html! {
        section.paper.puzzle-lead #rush {
            div {
                h2 { (t!(connect4_rush_title)) }
                @if rush.best > 0 { p { strong { (t!(connect4_rush_best, best = rush.best)) } } } @else { p { (t!(connect4_rush_teaser)) } }
            }
            a.button href=(addresses::RUSH) { (t!(connect4_rush_play)) }
        }
    }
}

fn themes(progress: &PuzzleProgress) -> Markup {
    html! {
        section.paper.stack {
            h2 { (t!(connect4_puzzles_themes)) }
            ul.missed.themes { @for theme in Reason::ALL {
                @let puzzles = || COLLECTION.iter().filter(move |listed| listed.theme == theme);
                li { a href=(addresses::next_puzzle(Some(theme.id()), None)) { span {
                    strong { (theme_title(theme)) } " "
                    small { (t!(connect4_puzzles_share, solved = count_solved(puzzles(), progress), count = puzzles().count())) }
                } } }
            } }
        }
    }
}

fn grade_list(puzzles: &[ListedPuzzle], progress: &PuzzleProgress, is_open: bool) -> Markup {
    let solved = count_solved(puzzles, progress);
    let lengths = || puzzles.iter().map(|listed| listed.puzzle.goal.moves());
    let shortest = lengths().min().unwrap_or(0);
    let longest = lengths().max().unwrap_or(0);
    html! {
        details.grade open[is_open] {
            summary {
                strong { (puzzles.first().and_then(ListedPuzzle::grade).unwrap_or_default()) } " "
                small { @if longest > shortest {
                    (t!(connect4_puzzles_lengths, shortest, longest))
                } @else { (t!(connect4_puzzles_length, moves = shortest)) } } " "
                progress value=(solved) max=(puzzles.len()) aria-hidden="true" {}
                span { (t!(connect4_puzzles_share, solved, count = puzzles.len())) }
            }
            ol.tiles { @for listed in puzzles {
                li { (link(listed.name, progress, html! { span.unseen { (t!(connect4_puzzles_spoken)) " " } (listed.number) })) }
            } }
        }
    }
}

fn own_list(own: &[OwnPuzzle], progress: &PuzzleProgress) -> Markup {
    html! {
        section.paper.stack #own {
            h2 { (t!(connect4_puzzles_own)) }
            @if own.is_empty() {
                p { (t!(connect4_puzzles_own_none)) }
            } @else {
                ul.missed { @for OwnPuzzle { by, when: started, reason, puzzle } in own.iter().take(MOST_OWN_SHOWN) {
                    li { (link(&puzzle.start.to_string(), progress, html! {
                        (parts::chip(mover(puzzle.start.len())))
                        span {
                            strong { (theme_title(*reason)) } " "
                            small { (t!(connect4_puzzles_own_source, name = by, number = puzzle.start.len() + 1).markup()) " · " (when(*started)) }
                        }
                    })) }
                } }
                @if own.len() > MOST_OWN_SHOWN {
                    p.soft { (t!(connect4_puzzles_own_more, count = own.len())) }
                }
            }
        }
    }
}
