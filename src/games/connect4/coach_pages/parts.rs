//! Markup that the coach's pages share.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use parlor_rules::Seat;
use parlor_rules::connect4::color;

use super::board;
use super::query::MoveStep;
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::coach::lessons::Lesson;
use crate::games::connect4::coach::puzzles::{Day, PuzzleProgress};
use crate::games::connect4::coach::teaching::SideNames;
use crate::games::connect4::coach::{BoardMarks, CellMark, MoveVerdict};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::{addresses, board_marks};
use crate::html::Page;
use crate::html::widgets::{back_to_games, icon, piece, tabs, title_bar};
use crate::words::{Text, t};

/// A page with a board to study, and the way back to the rest of the learning pages.
pub fn page(title: Text, content: Markup) -> Page {
    let back = Some((addresses::LEARN, t!(connect4_learn)));
    page_with_tools(title, back, Markup::default(), content)
}

/// One of the pages under Learn, at `address`, with tabs that lead to the others.
pub fn tabbed_page(address: &str, content: Markup) -> Page {
    let pages = [
        (addresses::LEARN, t!(connect4_learn_lessons)),
        (addresses::PUZZLES, t!(connect4_coach_puzzles)),
        (addresses::ANALYSIS, t!(connect4_coach_analysis)),
    ];
    let title = t!(connect4_learn_title);
    let content = html! { (tabs(title.clone(), address, pages)) (content) };
    page_with_tools(title, back_to_games(), Markup::default(), content)
}

pub fn page_with_tools(
    title: Text,
    back: Option<(&str, Text)>,
    tools: Markup,
    content: Markup,
) -> Page {
    Page::new(
        title.clone(),
        html! { (title_bar(title, back, tools)) (content) },
    )
    .script("games/connect4/assets/coach.js")
}

pub fn chip(seat: Seat) -> Markup {
    piece("side-chip", &format!("chip-{}", color(seat)))
}

/// The symbol that chess writers use for such a move, so that a verdict is never shown by color
/// alone.
pub fn badge(verdict: MoveVerdict) -> Markup {
    html! {
        span.seal.(verdict.id()) aria-hidden="true" { @match verdict {
            MoveVerdict::Best => (icon("check")),
            MoveVerdict::Inaccuracy => "?!",
            MoveVerdict::Mistake => "?",
            MoveVerdict::Blunder => "??",
        } }
    }
}

pub fn lesson_link(lesson: &Lesson) -> Markup {
    html! { a href=(addresses::lesson(lesson.id)) { (t!(connect4_lesson_link, title = lesson.title())) } }
}

/// Says that answers are missing. The script follows its link in the background.
pub fn still_working(address: &str, what: Text) -> Markup {
    html! { p.working { a #more href={ (address) "&more=true" } { (what) } } }
}

pub fn hidden(fields: &[(&str, String)]) -> Markup {
    html! { @for (name, value) in fields { input type="hidden" name=(name) value=(value); } }
}

/// The form that steps through a game, which is identified by `fields` and shown at `path`. The
/// board's buttons submit it too.
pub fn stepper(
    path: &str,
    fields: &[(&str, String)],
    at: usize,
    range: RangeInclusive<usize>,
) -> Markup {
    let steps = [
        (MoveStep::First, "first", t!(connect4_step_first), "["),
        (
            MoveStep::Previous,
            "previous",
            t!(connect4_step_previous),
            "ArrowLeft",
        ),
        (MoveStep::Next, "next", t!(connect4_step_next), "ArrowRight"),
        (MoveStep::Last, "last", t!(connect4_step_last), "]"),
    ];
    html! {
        form.move-steps id=(board::FORM) action=(path) data-patch data-move {
            (hidden(fields))
            input type="hidden" name="at" value=(at);
            @for (step, id, label, key) in steps {
                button.button name="step" value=(id) data-key=(key) aria-label=(label) title=(label)
                    aria-disabled=(step.taken(at, &range) == at) { (icon(id)) }
            }
        }
    }
}

/// Describes the last move, for screen readers.
pub fn last_move(line: &MoveList, names: &SideNames) -> Text {
    match line.moves().last() {
        Some(&(_, column)) => t!(
            connect4_last_move,
            number = line.len(),
            side = names.of(mover(line.len()).other()),
            column = cells::number(column)
        ),
        None => t!(connect4_board_empty),
    }
}

/// The badge of a move that is only guessed at.
pub fn guess_badge() -> Markup {
    html! { span.seal.guess aria-hidden="true" { "≈" } }
}

/// The legend for the marks on the board. Screen readers get the same information from the cells'
/// labels.
pub fn marks_key(marks: &BoardMarks) -> Markup {
    let mut entries: Vec<(&str, CellMark)> = Vec::new();
    for (_, mark) in marks.iter() {
        let kind = match mark {
            CellMark::Played(_) => "played",
            CellMark::Better(_) => "better",
            CellMark::Threat(_) => "threat",
            CellMark::Support => "support",
            CellMark::Step(..) | CellMark::Reply(..) => "step",
            CellMark::StepBadge(..)
            | CellMark::Advised
            | CellMark::Line(..)
            | CellMark::Fours(_) => continue,
        };
        if entries.iter().all(|&(listed, _)| listed != kind) {
            entries.push((kind, mark));
        }
    }
    html! {
        @if !entries.is_empty() {
            ul.soft.marks-key aria-hidden="true" {
                @for (kind, mark) in entries { li { (board_marks::sample(mark)) (t!(connect4_marks_key, kind)) } }
            }
        }
    }
}

/// How many days in a row the daily puzzle has been solved.
pub fn streak(progress: &PuzzleProgress, today: Day) -> Markup {
    let days = progress.streak(today);
    let longest = progress.days.longest_streak();
    html! {
        p #streak {
            @if days == 0 { (t!(connect4_streak_none)) } @else { strong { (t!(connect4_streak, days)) } }
            @if longest > days { " " (t!(connect4_streak_longest, longest)) }
        }
    }
}
