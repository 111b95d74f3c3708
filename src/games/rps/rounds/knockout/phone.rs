//! A guest's own match, or the one that they are predicting.

use maud::{Markup, html};
use parlor_rules::rps;

use super::parts::lamps;
use crate::games::rps::page::{SCRIPT, hands};
use crate::games::rps::rounds::throws;
use crate::html::assets;
use crate::html::night::{
    SEATS, duel_answers, duel_prompt, fitted, name_tag, side_name, side_tag, you_mark,
};
use crate::night::{DuelView, GuestView, PhoneScene, Question, RoundPhone, Side};
use crate::words::t;

#[derive(Debug, PartialEq)]
pub struct Phone {
    pub duel: DuelView<rps::View>,
    /// Whether it is the only match of its stage, which is shown slowly.
    pub is_showdown: bool,
    /// In a round with fans.
    pub fan_status: Option<FanStatus>,
}

#[derive(Debug, PartialEq)]
pub struct FanStatus {
    /// The player that this guest is a fan of.
    pub favorite: Option<GuestView>,
    /// How many fans they have themselves.
    pub fans: usize,
    pub score: u32,
}

impl RoundPhone for Phone {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        let duel = &self.duel;
        let answers =
            |question| duel_answers(duel, question).unwrap_or_else(|| throws::keys(question));
        PhoneScene {
            name: "rps",
            body: html! { @if let Some(fan_status) = &self.fan_status { (fan_line(fan_status)) } (self.match_card()) },
            prompt: duel_prompt(duel, question, t!(knockout_ask), |name| {
                t!(night_predict_throw, name)
            }),
            answers: question.map(answers).unwrap_or_default(),
            ..PhoneScene::default()
        }
    }
}

fn fan_line(fan_status: &FanStatus) -> Markup {
    html! {
        p.phone-tally.fan-line role="status" {
            @if let Some(favorite) = &fan_status.favorite {
                span { span { (t!(knockout_you_cheer)) } " " (name_tag(favorite)) }
            } @else {
                span { (t!(knockout_your_fans, count = fan_status.fans)) }
            }
            " " span { (t!(knockout_your_score, score = fan_status.score)) }
        }
    }
}

impl Phone {
    fn match_card(&self) -> Markup {
        let duel = &self.duel;
        let id = match &duel.sides {
            [Side::Guest(one), Side::Guest(other)] => format!("match-{}-{}", one.id, other.id),
            _ => "match".into(),
        };
        let cue = if self.is_showdown {
            "showdown"
        } else {
            "shake"
        };
        let card = html! {
            div.live-match.showdown[self.is_showdown] id=(id) data-moment=(duel.board.rounds) data-cue=(cue) data-script=(assets::url(SCRIPT)) {
                (hands(&duel.board, ""))
                @for seat in SEATS {
                    p.has-won[duel.winner == Some(seat)] { (side_tag(&duel.sides[seat.index()])) (lamps(&duel.board, seat)) (you_mark(seat, duel.you)) }
                }
            }
        };
        html! {
            (fitted("", card))
            p.unseen role="status" { (throws::spoken(&duel.board, duel.sides.each_ref().map(side_name))) }
        }
    }
}
