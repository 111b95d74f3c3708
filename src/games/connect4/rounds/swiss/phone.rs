//! A guest's own board, or the one that they are predicting.

use parlor_rules::connect4;

use super::twists::faded;
use crate::games::connect4::rounds::drawing::{column_keys, phone_board};
use crate::html::night::{duel_answers, duel_prompt, side_name, side_tag};
use crate::night::{DuelView, PhoneScene, Question, RoundPhone};
use crate::words::t;

#[derive(Debug, PartialEq)]
pub struct Phone {
    pub duel: DuelView<connect4::View>,
    pub colors_fade: bool,
}

impl RoundPhone for Phone {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        let duel = &self.duel;
        let faded = faded(&duel.board, self.colors_fade);
        let sides = duel
            .sides
            .each_ref()
            .map(|side| (side_tag(side), side_name(side)));
        let winners = question.and_then(|question| duel_answers(duel, question));
        PhoneScene {
            name: "connect4",
            body: phone_board(&duel.board, sides, duel.you, &faded, question),
            prompt: duel_prompt(duel, question, t!(night_ask_drop), |name| {
                t!(night_predict_column, name)
            }),
            answers: winners.unwrap_or_else(|| column_keys(&duel.board, question)),
            ..PhoneScene::default()
        }
    }
}
