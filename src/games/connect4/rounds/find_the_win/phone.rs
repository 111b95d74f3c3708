//! The puzzle on a phone, where the guest picks a column. It does not include other guests' picks.

use maud::html;

use super::screen::{Score, Shown};
use crate::games::connect4::cells;
use crate::games::connect4::coach::phrases::side;
use crate::games::connect4::coach::{BoardMarks, CellMark};
use crate::games::connect4::rounds::drawing::{board_to_press, chip};
use crate::night::{PhoneScene, Question, RoundPhone};
use crate::words::{Text, t};

#[derive(Debug, PartialEq)]
pub struct Phone {
    pub shown: Shown,
    pub pick: Option<u8>,
    pub score: Score,
}

impl Phone {
    fn prompt(&self, question: Option<&Question>) -> Text {
        match (self.shown.answer, self.pick) {
            _ if question.is_some() => {
                Text::paragraph([self.shown.goal.task(self.shown.seat), t!(find_tap)])
            }
            (Some(_), _) if self.score.gained > 0 => t!(find_right, points = self.score.gained),
            (Some(column), _) => t!(find_wrong, column),
            (None, Some(column)) => t!(find_picked, column),
            (None, None) => t!(night_look_up),
        }
    }

    /// Marks the guest's own pick until the answer is shown.
    fn own_pick(&self) -> Option<BoardMarks> {
        let pick = self.pick.filter(|_| self.shown.answer.is_none())?;
        let position = cells::position_of(&self.shown.board)?;
        let cell = cells::landing(position, cells::numbered(position.size(), pick)?);
        let mark = CellMark::Step(1, self.shown.seat);
        Some(BoardMarks::default().with(cells::layout(position), cell, mark))
    }
}

impl RoundPhone for Phone {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        let shown = &self.shown;
        let said = match question {
            Some(_) => shown.columns(),
            None => shown.ending().unwrap_or_default(),
        };
        let marks = self.own_pick().unwrap_or_default();
        PhoneScene {
            name: "find-the-win",
            body: html! {
                p.phone-tally { span { (shown.progress()) } " " span { (t!(find_score, score = self.score.total)) } }
                p.find-side.was-right[self.score.gained > 0] { (chip(shown.seat)) (t!(find_you_play, side = side(shown.seat))) }
                div.find-puzzle id={ "puzzle-" (shown.number) } { (board_to_press(&shown.board, &marks, &[], question)) }
                p.unseen role="status" { (said) }
            },
            prompt: self.prompt(question),
            ..PhoneScene::default()
        }
    }
}
