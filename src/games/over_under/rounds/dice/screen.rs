//! The dice, everyone's bets, and who is richest.

use maud::{Markup, html};
use parlor_rules::over_under::{Bet, Call};
use serde::{Deserialize, Serialize};

use crate::games::over_under::page::{SCRIPT, dice};
use crate::html::assets;
use crate::html::night::{avatar, fitted, name_tag};
use crate::html::widgets::icon;
use crate::night::{GuestView, RoundScreen, ScreenFacts, ScreenScene};
use crate::words::{Text, grouped, t};

const MOST_RICHEST: usize = 8;
/// If more guests than this bet on one call, only their avatars are shown.
const MOST_NAMED: usize = 5;

#[derive(Debug, PartialEq)]
pub struct Screen {
    pub rolls: Rolls,
    /// By seat.
    pub bettors: Vec<Bettor>,
    /// Those who have placed a bet that is still secret.
    pub face_down: Vec<GuestView>,
    /// Each guest and their money, richest first. Guests who have not bet yet are left out.
    pub richest: Vec<(GuestView, u64)>,
}

/// How far a roll has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Moment {
    Betting,
    /// Everyone's bet is shown, and the dice are not yet.
    BetsIn,
    Rolled,
}

#[derive(Debug, PartialEq)]
pub struct Rolls {
    pub count: u32,
    pub limit: u32,
    /// `None` until the dice are rolled, so that nobody takes the roll before for this one.
    pub last: Option<[u8; 2]>,
    pub moment: Moment,
    /// Whether everyone must bet all their money on this roll.
    pub is_all_in: bool,
    pub seven_pays: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bettor {
    pub guest: GuestView,
    pub purse: PlayerMoney,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerMoney {
    pub pool: u64,
    pub bet: Option<Bet>,
    /// What that bet has won or lost, once the dice are shown.
    pub profit: i64,
}

impl Rolls {
    fn shown_sum(&self) -> Option<u8> {
        let [first, second] = self.last?;
        Some(first + second)
    }

    pub(super) fn progress(&self) -> Text {
        let roll = (self.count + u32::from(self.moment != Moment::Rolled)).min(self.limit);
        t!(dice_roll_of, roll, limit = self.limit)
    }

    /// The last roll's total, and the call that won.
    pub(super) fn news(&self) -> Option<Text> {
        let sum = self.shown_sum()?;
        let call = Call::ALL.into_iter().find(|call| call.wins(sum))?;
        Some(t!(night_rolled, sum, call = call.to_string()))
    }
}

impl RoundScreen for Screen {
    fn draw(&self, _facts: &ScreenFacts) -> ScreenScene {
        let rolls = &self.rolls;
        let sum = rolls.shown_sum();
        let face_down = html! {
            ul.stakes aria-labelledby="face-down-title" { @for guest in &self.face_down {
                li id={ "face-down-" (guest.id) } { (avatar(guest.avatar)) span.unseen { (guest.name.text().markup()) } (icon("check")) }
            } }
        };
        ScreenScene {
            name: "dice",
            body: html! {
                div.pit #pit.has-rolled[sum.is_some()] data-moment=(rolls.count) data-cue="roll" data-script=(assets::url(SCRIPT)) {
                    div.throw-line {
                        (dice(rolls.count, rolls.last.as_slice()))
                        b.sum { @if let Some(sum) = sum { (sum) } }
                        @if rolls.is_all_in { b.all-in-mark { (t!(dice_all_in)) } }
                    }
                    div.calls { @for call in Call::ALL { (area(self, call, sum)) } }
                    @if !self.face_down.is_empty() { div.face-down #face-down { h2 #face-down-title { (t!(dice_face_down)) } (fitted("", face_down)) } }
                }
                div.aside { h2 { (t!(night_richest)) } (fitted("", richest(self))) }
            },
            progress: rolls.progress(),
            news: match rolls.moment {
                Moment::Betting if rolls.is_all_in => t!(dice_ask_all_in),
                Moment::Betting => t!(night_place_your_bets),
                Moment::BetsIn => t!(dice_bets_in),
                Moment::Rolled => rolls.news().unwrap_or_default(),
            },
            ..ScreenScene::default()
        }
    }
}

pub(super) fn dollars(dollars: u64) -> Text {
    t!(dice_dollars, dollars = grouped(dollars))
}

fn richest(view: &Screen) -> Markup {
    html! {
        ol.side-list { @for (guest, pool) in view.richest.iter().take(MOST_RICHEST) {
            li { (name_tag(guest)) " " b { (dollars(*pool)) } }
        } }
        @if view.bettors.iter().any(|it| it.purse.pool > 0 && view.richest.iter().all(|(guest, _)| *guest != it.guest)) {
            p { small { (t!(night_richest_needs_a_bet)) } }
        }
    }
}

fn area<'a>(view: &'a Screen, call: Call, sum: Option<u8>) -> Markup {
    let on_it =
        |bettor: &'a Bettor| Some((bettor, bettor.purse.bet.filter(|bet| bet.call == call)?));
    let bets: Vec<(&Bettor, Bet)> = view.bettors.iter().filter_map(on_it).collect();
    let is_named = bets.len() <= MOST_NAMED;
    let stakes = html! {
        ul.stakes.named[is_named] { @for (bettor, bet) in &bets {
            li id={ "stake-" (bettor.guest.id) } {
                @if is_named { (name_tag(&bettor.guest)) } @else { (avatar(bettor.guest.avatar)) span.unseen { (bettor.guest.name.text().markup()) } }
                " " b { @if sum.is_some() { (gain(bettor.purse.profit)) } @else { (dollars(bet.dollars)) } }
            }
        } }
    };
    html! {
        section.call.came-up[sum.is_some_and(|sum| call.wins(sum))] {
            h2 { (call_face(call, view.rolls.seven_pays)) }
            (fitted("", stakes))
        }
    }
}

pub(super) fn gain(profit: i64) -> Text {
    let sign = if profit < 0 { "loss" } else { "gain" };
    t!(dice_balance, sign, dollars = grouped(profit.unsigned_abs()))
}

/// A call's name, the sums that win it, and what it pays.
pub(super) fn call_face(call: Call, seven_pays: u64) -> Markup {
    let (sums, times) = match call {
        Call::Low => (t!(dice_sums, low = 2, high = 6), call.payout()),
        Call::Seven => (Text::plain(7), seven_pays),
        Call::High => (t!(dice_sums, low = 8, high = 12), call.payout()),
    };
    html! {
        b { (t!(dice_call_title, call = call.to_string())) } " "
        span.sums { (sums) } " "
        span.pays { (t!(dice_pays, times)) }
    }
}
