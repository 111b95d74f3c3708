//! The big screen shows the puzzle, then the guests' picks, then the answer played out.

use maud::{Markup, html};
use parlor_rules::{Seat, connect4};

use super::puzzle::Goal;
use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::phrases::{color, side};
use crate::games::connect4::rounds::drawing::{chip, leaders};
use crate::games::connect4::rounds::piles::{Piles, board_under};
use crate::html::night::name_tag;
use crate::night::{Fact, GuestView, RoundScreen, ScreenFacts, ScreenScene};
use crate::words::{Text, comma_list, t};

/// The puzzle as shown on the big screen and every phone.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    /// From 1.
    pub number: usize,
    pub of: usize,
    /// The side to move.
    pub seat: Seat,
    pub goal: Goal,
    pub board: connect4::View,
    /// `None` until the answer is shown.
    pub answer: Option<u8>,
    /// The columns played so far while showing the answer.
    pub played: Vec<u8>,
    /// Whether those start with a wrong column, to show why it is wrong.
    pub is_what_if: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub total: u64,
    /// The points for the answer being shown.
    pub gained: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub shown: Shown,
    /// `None` until everyone has picked.
    pub piles: Option<Piles>,
    /// The fastest guest who was right.
    pub fastest: Option<GuestView>,
    /// The leaders first.
    pub scores: Vec<(GuestView, Score)>,
}

impl Shown {
    pub(super) fn progress(&self) -> Text {
        t!(find_progress, number = self.number, of = self.of)
    }

    /// Describes the board column by column, which is quicker to hear than cell by cell.
    pub(super) fn columns(&self) -> Text {
        let column = |column: u8| {
            let played = self.board.moves.iter().enumerate();
            let own = played.filter(|(_, it)| **it == column);
            let mut chips = comma_list(own.map(|(index, _)| color(mover(index))));
            if chips.is_empty() {
                chips = t!(connect4_cell_empty);
            }
            t!(find_column_holds, column, chips)
        };
        let columns = (1..=self.board.board.size().columns()).map(column);
        Text::paragraph([t!(find_from_the_bottom)].into_iter().chain(columns))
    }

    /// The moves that were played out, once they have made four.
    pub(super) fn ending(&self) -> Option<Text> {
        let winner = self.board.board.chip(*self.board.line.first()?)?;
        let first = self.seat.index();
        let moves = (first..).zip(&self.played);
        let moves = moves.map(|(index, column)| t!(find_move, side = side(mover(index)), column));
        Some(t!(
            find_line,
            moves = comma_list(moves),
            side = side(winner)
        ))
    }
}

impl Screen {
    fn task(&self) -> Markup {
        let Shown { seat, goal, .. } = self.shown;
        html! {
            section.find-task id={ "task-" (self.shown.number) } {
                p.find-side { (chip(seat)) (t!(find_you_play, side = side(seat))) }
                @if let Some(column) = self.shown.answer {
                    div.find-result #find-result {
                        h2 { (t!(night_column, column)) }
                        p { (self.how_many(column)) }
                        @if let Some(guest) = &self.fastest { p.find-fastest { small { (t!(find_fastest)) } " " (name_tag(guest)) } }
                    }
                } @else {
                    h2 { (goal.task(seat)) }
                }
                p.find-steps aria-hidden="true" { @for number in 1..=self.shown.of { span.is-reached[number <= self.shown.number] {} } }
            }
        }
    }

    /// How many picked the answer, and how many picked at all.
    pub(super) fn found_by(&self, answer: u8) -> (usize, usize) {
        let counts = self.piles.as_ref().map(Piles::counts).unwrap_or_default();
        let count = counts.get(usize::from(answer) - 1).copied().unwrap_or(0);
        (count, counts.iter().sum())
    }

    fn how_many(&self, answer: u8) -> Text {
        let (count, of) = self.found_by(answer);
        t!(find_found_by, count, of)
    }

    fn news(&self) -> Text {
        let shown = &self.shown;
        match (shown.answer, shown.played.first()) {
            (Some(_), Some(column)) if shown.is_what_if => {
                t!(find_what_if, column, rival = side(shown.seat.other()))
            }
            (Some(column), _) => t!(find_answer, column),
            _ if self.piles.is_some() => t!(find_picks_are_in),
            _ => shown.goal.task(shown.seat),
        }
    }
}

impl RoundScreen for Screen {
    fn commentary_facts(&self) -> Vec<Fact> {
        Vec::from_iter(self.fact())
    }

    fn draw(&self, _facts: &ScreenFacts) -> ScreenScene {
        let shown = &self.shown;
        let above = (self.piles.as_ref()).map(|piles| piles.draw("picks", shown.answer));
        let figure = |score: &Score| {
            html! {
                @if score.gained > 0 { small.find-gained { (t!(night_gained, points = score.gained)) } " " }
                (score.total)
            }
        };
        ScreenScene {
            name: "find-the-win",
            body: html! {
                (self.task())
                div.find-board.is-what-if[shown.is_what_if] id={ "puzzle-" (shown.number) } {
                    (board_under(above.unwrap_or_default(), &shown.board, shown.columns()))
                }
                (leaders(self.scores.iter().map(|(guest, score)| (guest, figure(score)))))
            },
            progress: shown.progress(),
            news: self.news(),
            sound: Some(match (&self.piles, shown.played.len()) {
                (None, _) => ("arrival", shown.number),
                (Some(_), 0) => ("standings", shown.number),
                (Some(_), chips) => ("chip", chips + usize::from(shown.is_what_if)),
            }),
            ..ScreenScene::default()
        }
    }
}
