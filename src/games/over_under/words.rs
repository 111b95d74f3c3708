//! The rules and events of Over/Under Seven, for a page.

use parlor_rules::over_under::{Call, STARTING_POOL};
use parlor_rules::{Config, Event};

use crate::html::scene::{Audience, about};
use crate::words::{Text, t};

pub fn rules(config: &Config) -> Vec<Text> {
    let end = match config.rolls() {
        None => t!(dice_rule_end_alone),
        Some(rolls) => t!(dice_rule_end, rolls = t!(dice_rolls, rolls)),
    };
    vec![
        t!(dice_rule_pool, pool = STARTING_POOL),
        t!(dice_rule_calls),
        t!(dice_rule_pays, times = config.payout(Call::Seven)),
        end,
    ]
}

/// The call's name, for use inside a sentence.
pub fn call(call: Call) -> Text {
    t!(dice_call, call = call.to_string())
}

pub fn tell(event: &Event, audience: Audience) -> Vec<Text> {
    vec![match *event {
        Event::Bet {
            seat,
            dollars,
            call: on,
        } => about!(audience.mention(seat), dice_bet, dollars, call = call(on)),
        Event::Rolled([first, second]) => t!(dice_rolled, first, second, sum = first + second),
        Event::Settled { seat, profit, pool } => about!(
            audience.mention(seat),
            dice_settled,
            won = profit > 0,
            dollars = profit.abs(),
            pool
        ),
        Event::Ruined(seat) => about!(audience.mention(seat), dice_ruined),
        Event::BrokeTheBank(seat) => about!(audience.mention(seat), dice_broke_the_bank),
        Event::CashedOut { pool } => {
            return vec![t!(dice_cashed_out, pool), t!(dice_thanks), t!(dice_goodbye)];
        }
        Event::Richest { pool: 0, .. } => t!(dice_house_wins),
        Event::Richest { ref winners, pool } => {
            audience.victory(winners, t!(dice_winning_pool, pool))
        }
        _ => return audience.tell_common(event),
    }]
}
