//! One highlight of a review, on the board and in words. A moment is first shown as a question, and
//! then with its answer.

use maud::{Markup, html};
use parlor_solver::Column;

use super::review_address::ReviewAddress;
use super::showing::{self, Showing, ShowingQuery};
use super::{board, parts};
use crate::games::connect4::addresses::{self, REVIEW};
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::lessons::Lesson;
use crate::games::connect4::coach::teaching::{self, SideNames};
use crate::games::connect4::coach::{BoardMarks, Highlight, Refutation, phrases};
use crate::games::connect4::move_list::MoveList;
use crate::html::widgets::icon;
use crate::words::{Text, t};

pub enum Stage {
    Question,
    Wrong(Refutation),
    /// The reader chose this column, which is a better move.
    Found(Column),
    Answer,
}

pub struct HighlightView<'a> {
    pub game: &'a MoveList,
    pub names: &'a SideNames,
    pub highlight: &'a Highlight,
    pub stage: Stage,
    /// The URL of this highlight at its first stage.
    pub address: ReviewAddress,
    pub next: Option<ReviewAddress>,
    /// Whether the reader may open lessons and start games.
    pub is_let_in: bool,
}

impl HighlightView<'_> {
    /// The address of this stage.
    pub fn here(&self) -> ReviewAddress {
        match self.stage {
            Stage::Question => self.address.clone(),
            Stage::Wrong(Refutation { column, .. }) | Stage::Found(column) => {
                self.address.with("column", column)
            }
            Stage::Answer => self.answer(),
        }
    }

    /// Returns the board and the card beside it.
    pub fn draw(&self, asked: ShowingQuery) -> (Markup, Markup) {
        let plan = self.highlight.plan();
        if let Some(showing) =
            plan.and_then(|plan| Showing::new(self.game, plan, asked, self.after_showing()))
        {
            let is_what_happened = matches!(self.highlight, Highlight::Finish(_));
            return (showing.table(), showing.card(self.names, is_what_happened));
        }
        let before = self.game.first(self.highlight.number() - 1);
        let (lead, sentence, marks) = self.words_and_marks();
        let is_asking = matches!(self.stage, Stage::Question | Stage::Wrong(_));
        let table = html! { div {
            @if is_asking {
                (board::playable(&before, &marks))
                form id=(board::FORM) action=(REVIEW) data-patch data-move { (parts::hidden(self.address.fields())) }
            } @else {
                (board::shown(&before, &marks))
            }
        } };
        let card = html! {
            section.paper.stack #comment {
                div role="status" {
                    h2 { (parts::chip(mover(before.len()))) (self.highlight.title()) }
                    p #why {
                        @if let Some(lead) = lead { strong { (lead) } " " }
                        (sentence.markup())
                        @if matches!(self.stage, Stage::Question) { " " strong { (t!(connect4_review_question)) } }
                    }
                }
                div.actions {
                    @if is_asking {
                        a.button.primary #reveal href=(self.answer().url()) data-patch { (t!(connect4_review_answer)) }
                    }
                    @if plan.is_some() { (showing::link(&self.after_showing(), !is_asking)) }
                    @if let Some(lesson) = self.lesson().filter(|_| self.is_let_in && !is_asking) {
                        @let label = t!(connect4_lesson_link, title = lesson.title());
                        a.button #lesson href=(addresses::lesson(lesson.id)) aria-label=(label) title=(label) { (t!(connect4_review_lesson)) }
                    }
                    @if let Some(next) = self.next.as_ref().filter(|_| !is_asking) {
                        a.button #next-moment href=(next.url()) data-patch data-focus[plan.is_none()] { (t!(connect4_review_next)) (icon("next")) }
                    }
                }
                (parts::marks_key(&marks))
                @if self.is_let_in && !is_asking && !matches!(self.highlight, Highlight::Find(_)) {
                    p { a href=(addresses::play_from(&before)) { (t!(connect4_review_try_again)) } }
                }
            }
        };
        (table, card)
    }

    /// Where to return after "Show me": to the question, unless the win that was shown answers it.
    fn after_showing(&self) -> ReviewAddress {
        match (self.highlight, &self.stage) {
            (Highlight::Moment(moment), Stage::Question | Stage::Wrong(_))
                if !moment.win_reveals_answer() =>
            {
                self.address.clone()
            }
            _ => self.answer(),
        }
    }

    fn answer(&self) -> ReviewAddress {
        self.address.with("answer", true)
    }

    fn words_and_marks(&self) -> (Option<Text>, Text, BoardMarks) {
        match (self.highlight, &self.stage) {
            (Highlight::Moment(moment), Stage::Question) => (
                None,
                teaching::clue(moment, self.names),
                BoardMarks::of_clue(moment),
            ),
            (_, Stage::Wrong(refutation)) => (
                Some(t!(connect4_puzzle_wrong)),
                refutation.sentence(self.names),
                refutation.marks(),
            ),
            (Highlight::Moment(moment), &Stage::Found(column)) => (
                Some(t!(connect4_puzzle_right)),
                teaching::found(moment, column, self.names),
                BoardMarks::of_better(moment, &[column]),
            ),
            (highlight, _) => (None, highlight.sentence(self.names), highlight.marks()),
        }
    }

    fn lesson(&self) -> Option<&'static Lesson> {
        match self.highlight {
            Highlight::Moment(moment) => Some(Lesson::on_win(moment.reason, &moment.plan)),
            Highlight::Finish(plan) => Some(Lesson::on_win(plan.idea, plan)),
            Highlight::Find(_) => None,
        }
    }
}

/// The board and the card for a game with no highlight.
pub fn nothing_to_show(game: &MoveList, names: &SideNames) -> (Markup, Markup) {
    let card = html! {
        section.paper.stack #comment {
            div role="status" { h2 { (teaching::ending(game, names).markup()) } p #why { (t!(connect4_review_no_moments)) } }
        }
    };
    (board::shown(game, &BoardMarks::default()), card)
}

/// Links to all the highlights. `chosen` counts from 1.
pub fn list(
    game: &MoveList,
    names: &SideNames,
    highlights: &[Highlight],
    chosen: Option<usize>,
    address: &ReviewAddress,
) -> Markup {
    html! {
        @if !highlights.is_empty() {
            nav.paper.stack #moments aria-labelledby="moments-title" {
                h2 #moments-title { (t!(connect4_review_moments)) }
                p.soft { (teaching::ending(game, names).markup()) }
                ol.missed { @for (number, highlight) in (1..).zip(highlights) {
                    li { a href=(address.with("moment", number).url()) data-patch aria-current=[(Some(number) == chosen).then_some("step")] {
                        @let seat = mover(highlight.number() - 1);
                        (parts::chip(seat))
                        span { span.unseen { (phrases::side(seat)) ", " } (highlight.title()) }
                    } }
                } }
            }
        }
    }
}
