//! The board on a phone, for voting or predicting. It does not include other guests' votes.

use maud::html;
use parlor_rules::{Seat, connect4};

use super::screen::team_name;
use crate::games::connect4::rounds::drawing::{column_keys, phone_board};
use crate::html::night::SEATS;
use crate::night::{PhoneScene, Question, RoundPhone, Subject};
use crate::words::{Text, t};

#[derive(Debug, PartialEq)]
pub struct Phone {
    pub board: connect4::View,
    /// `None` for someone who came late.
    pub team: Option<Seat>,
    pub is_against_computer: bool,
    /// Their own column for this move.
    pub vote: Option<u8>,
    pub is_over: bool,
    pub winner: Option<Seat>,
}

impl Phone {
    fn name(&self, seat: Seat) -> Text {
        team_name(seat, self.is_against_computer)
    }

    fn prompt(&self, question: Option<&Question>) -> Text {
        if let Some(Subject::NextMove(_, side)) = question.and_then(Question::subject) {
            return t!(night_predict_column, name = self.name(SEATS[side % 2]));
        }
        match (self.winner, self.vote) {
            _ if question.is_some() => t!(night_ask_vote),
            (Some(seat), _) => t!(night_wins, name = self.name(seat)),
            _ if self.is_over => t!(night_tie),
            (None, Some(column)) => t!(night_you_voted, column),
            (None, None) => t!(night_look_up),
        }
    }
}

impl RoundPhone for Phone {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        let sides = SEATS
            .map(|seat| self.name(seat))
            .map(|name| (html! { span.name-tag { span { (name) } } }, name));
        PhoneScene {
            name: "teams",
            body: phone_board(&self.board, sides, self.team, &[], question),
            prompt: self.prompt(question),
            answers: column_keys(&self.board, question),
            ..PhoneScene::default()
        }
    }
}
