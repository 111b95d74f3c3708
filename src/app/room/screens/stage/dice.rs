//! One roll for the whole room: the dice, everyone's bets, and who is richest.

use std::cmp::Reverse;

use maud::{Markup, html};
use parlor_rules::Kind;
use parlor_rules::over_under::{Bet, Call};

use super::act::Act;
use super::class;
use crate::app::room::screens::parts::{
    call_face, dollars, fitted, gain, game_script, name_tag, pawn, roll_news,
};
use crate::games::over_under;
use crate::room::view::{Bettor, DiceView};
use crate::words::t;

const MOST_RICHEST: usize = 8;
/// More on one call are shown by their tokens alone.
const MOST_NAMED: usize = 5;

pub fn dice(view: &DiceView) -> Act {
    let rolled = view.recent.first().filter(|_| view.is_showing_roll);
    let sum = rolled.map(|[first, second]| first + second);
    let mut richest: Vec<&Bettor> = view.bettors.iter().collect();
    richest.sort_by_key(|bettor| Reverse(bettor.purse.pool));
    let richest = html! {
        ol.side-list { @for bettor in richest.iter().take(MOST_RICHEST) {
            li { (name_tag(&bettor.guest)) " " b { (dollars(bettor.purse.pool)) } }
        } }
    };
    let roll = (view.rolls + u32::from(!view.is_showing_roll)).min(view.roll_limit);
    Act {
        name: if view.class.is_some() {
            "class"
        } else {
            "dice"
        },
        body: html! {
            div.pit #pit.has-rolled[sum.is_some()] data-moment=(view.rolls) data-cue="roll" data-script=[game_script(Kind::OverUnder)] {
                div.throw-line {
                    (over_under::dice(view.rolls, &view.recent))
                    b.sum { @if let Some(sum) = sum { (sum) } }
                }
                div.calls { @for call in Call::ALL { (area(view, call, sum)) } }
            }
            @match &view.class {
                Some(curve) => (class::chart(curve, view.roll_limit)),
                None => div.aside { h2 { (t!(show_richest)) } (fitted("", richest)) },
            }
        },
        progress: t!(dice_roll_of, roll, limit = view.roll_limit),
        news: roll_news(view).unwrap_or_else(|| t!(show_place_your_bets)),
        ..Act::default()
    }
}

/// While a roll is shown, the bets that it settled stay on the table.
fn bet_of(bettor: &Bettor, is_settled: bool) -> Option<Bet> {
    match is_settled {
        true => bettor
            .purse
            .last_bet
            .filter(|_| bettor.purse.last_profit != 0),
        false => bettor.purse.bet,
    }
}

fn area(view: &DiceView, call: Call, sum: Option<u8>) -> Markup {
    let on_it = |bettor| {
        Some((
            bettor,
            bet_of(bettor, sum.is_some()).filter(|bet| bet.call == call)?,
        ))
    };
    let bets: Vec<(&Bettor, Bet)> = view.bettors.iter().filter_map(on_it).collect();
    let is_named = bets.len() <= MOST_NAMED && view.class.is_none();
    let stakes = html! {
        ul.stakes.named[is_named] { @for (bettor, bet) in &bets {
            li id={ "stake-" (bettor.guest.id) } {
                @if is_named { (name_tag(&bettor.guest)) } @else { (pawn(bettor.guest.piece)) span.unseen { (bettor.guest.name.text().markup()) } }
                " " b { @if sum.is_some() { (gain(bettor.purse.last_profit)) } @else { (dollars(bet.dollars)) } }
            }
        } }
    };
    html! {
        section.call.came-up[sum.is_some_and(|sum| call.wins(sum))] {
            h2 { (call_face(call, view.seven_pays)) }
            (fitted("", stakes))
        }
    }
}
