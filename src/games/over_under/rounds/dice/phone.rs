//! The dice, a guest's own money, and their bet.

use maud::{Markup, html};
use parlor_rules::Action;
use parlor_rules::over_under::Call;

use super::screen::{PlayerMoney, Rolls, call_face, dollars};
use crate::games::over_under::page::{SCRIPT, dice};
use crate::html::assets;
use crate::html::night::{answer_keys, fitted};
use crate::night::{PhoneScene, Question, Reply, RoundPhone};
use crate::words::{Text, t};

#[derive(Debug, PartialEq)]
pub struct Phone {
    pub rolls: Rolls,
    /// `None` until they have a seat.
    pub purse: Option<PlayerMoney>,
}

impl RoundPhone for Phone {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        let rolls = &self.rolls;
        let table = html! {
            p.round-count { (rolls.progress()) }
            (dice(rolls.count, rolls.last.as_slice()))
            @if let Some(purse) = &self.purse { p.own-figure { small { (t!(night_your_pool)) } " " b { (dollars(purse.pool)) } } }
        };
        let call = |reply| match reply {
            Reply::Choice(index) => Some(call_face(*Call::ALL.get(index)?, rolls.seven_pays)),
            _ => None,
        };
        let (prompt, answers) = match question {
            Some(question) if question.is_turn() => {
                let prompt = if rolls.is_all_in {
                    t!(dice_ask_all_in)
                } else {
                    t!(night_ask_bet)
                };
                (prompt, bets(question, rolls.seven_pays))
            }
            Some(question) => (t!(night_predict_roll), answer_keys(question, call)),
            None => (self.meanwhile(), Markup::default()),
        };
        PhoneScene {
            name: "dice",
            body: html! {
                div.own-dice #own-dice data-moment=(rolls.count) data-cue="roll" data-script=(assets::url(SCRIPT)) { (fitted("", table)) }
                p.unseen role="status" { (rolls.news().unwrap_or_default()) }
            },
            prompt,
            answers,
            ..PhoneScene::default()
        }
    }
}

impl Phone {
    fn meanwhile(&self) -> Text {
        let profit = self.purse.as_ref().map_or(0, |purse| purse.profit);
        if profit != 0 {
            return t!(
                night_settled,
                has_won = profit > 0,
                dollars = profit.unsigned_abs()
            );
        }
        match self.purse.as_ref().and_then(|purse| purse.bet) {
            Some(bet) => t!(
                night_your_bet,
                dollars = bet.dollars,
                call = t!(dice_call_title, call = bet.call.to_string())
            ),
            None => t!(night_look_up),
        }
    }
}

/// The guest chooses an amount, then presses a call to place the bet. The two values together form
/// the move.
fn bets(question: &Question, seven_pays: u64) -> Markup {
    let stake = |reply: &Reply| match *reply {
        Reply::Move(Action::Bet(stake, Call::Seven)) => Some(stake),
        _ => None,
    };
    let stakes: Vec<u64> = question.choices.iter().filter_map(stake).collect();
    html! {
        fieldset.wagers.picture-choices id={ "wagers-" (question.key) } {
            legend.unseen { (t!(dice_your_bet)) }
            @for (index, &stake) in stakes.iter().enumerate() { label {
                input type="radio" name="start" value={ "bet " (stake) } checked[index == 0];
                span { @if index + 1 == stakes.len() { (t!(dice_all_in)) } @else { (dollars(stake)) } }
            } }
        }
        div.keys.keys-3 { @for (number, call) in (1..).zip(Call::ALL) {
            button.key name="end" value=(call) data-key=(number) data-focus[number == 1] { (call_face(call, seven_pays)) }
        } }
    }
}
