//! The dice table: three betting areas, chips and the last rolls.

use maud::{Markup, html};
use parlor_rules::over_under::{Bet, Call, Gambler, View};
use parlor_rules::{Action, Seat};

use super::words;
use crate::html::scene::{Drawing, Scene, about};
use crate::html::widgets::{flourish, piece};
use crate::words::{Text, grouped, t};

/// The module with its sounds and timing.
pub const SCRIPT: &str = "games/over_under/assets/table.js";

const CHIPS: [u64; 4] = [1, 5, 10, 25];
const FIRST_BET: u64 = 10;
/// Dice that show a question mark.
const NOT_ROLLED: [u8; 2] = [0, 0];

pub fn draw(view: &View, scene: &Scene) -> Drawing {
    let solo = view.roll_limit.is_none();
    let bettor = scene
        .acting()
        .and_then(|seat| view.players.get(seat.index()));
    let placed = scene
        .you()
        .and_then(|seat| view.players.get(seat.index())?.bet);
    let way_out = if solo { Action::Stop } else { Action::Leave };
    Drawing {
        plaques: view.players.iter().map(plaque).collect(),
        board: html! {
            div.dice-table {
                (dice(view.rolls, &view.recent))
                (recent(view))
                div.areas.tipped { @for call in Call::ALL { (area(view, scene, call)) } (scene.tip()) }
                (scene.move_form(stake(bettor, placed, way_out, scene)))
                (ruins(view, scene))
            }
        },
        hides_turn: false,
        goal: t!(dice_goal),
        prompt: about!(scene.addressee(), dice_prompt),
        tools: match scene.seat() {
            Some(seat) if solo => html! {
                (scene.button(seat, Action::Stop, "flag", t!(table_end)))
                (scene.confirmation(seat, Action::Stop, t!(table_end), t!(dice_zero_question)))
            },
            _ => scene.open_seating_tools(),
        },
    }
}

/// A message box for each of this screen's players who is out of a game that goes on.
fn ruins(view: &View, scene: &Scene) -> Markup {
    let is_ruined = |seat: &&Seat| {
        view.players
            .get(seat.index())
            .is_some_and(|player| player.pool == 0)
    };
    html! {
        @for &seat in scene.seats().iter().filter(is_ruined).filter(|_| !scene.progress.status().is_over()) {
            @let id = format!("ruin-{seat}");
            dialog.paper.centered id=(id) data-auto="end" data-passing aria-labelledby={ (id) "-title" } {
                h2 id={ (id) "-title" } { (about!(scene.audience().mention(seat), dice_ruined).markup()) }
                (flourish())
                form method="dialog" { button.button.primary { (t!(dice_watch)) } }
            }
        }
    }
}

fn plaque(player: &Gambler) -> Markup {
    html! {
        // Before the pool, where it cannot be read as what is left of it.
        @if !player.present { small { (t!(table_has_left)) } " " }
        b { (t!(dice_dollars, dollars = grouped(player.pool))) } " "
        @if !player.present {}
        @else if player.sitting_out { small { (t!(dice_sitting_out)) } }
        @else if let Some(bet) = player.bet { small { (t!(dice_plaque_bet, dollars = grouped(bet.dollars), call = words::call(bet.call))) } }
        @else if let Some(bet) = player.last_bet.filter(|_| player.last_profit != 0) {
            small { (t!(dice_plaque_last, won = player.last_profit > 0, dollars = grouped(player.last_profit.unsigned_abs()), call = words::call(bet.call))) }
        }
    }
}

/// Each die has other faces stacked on it, which show while it tumbles.
pub fn dice(rolls: u32, recent: &[[u8; 2]]) -> Markup {
    html! {
        div.dice #dice data-stage aria-hidden="true" {
            div id={ "roll-" (rolls) } {
                @for (pips, blur) in recent.first().unwrap_or(&NOT_ROLLED).iter().zip([[2, 6, 3], [5, 1, 4]]) {
                    span.die {
                        (piece("pips",  &format!("die-{pips}")))
                        @for other in blur { (piece("blur",  &format!("die-{other}"))) }
                    }
                }
            }
        }
    }
}

fn recent(view: &View) -> Markup {
    html! {
        div.recent {
            span {
                @match view.roll_limit {
                    Some(limit) => (t!(dice_roll_of, roll = (view.rolls + 1).min(limit), limit)),
                    None if view.recent.is_empty() => (t!(dice_no_rolls)),
                    None => (t!(dice_last_rolls)),
                }
            }
            ol aria-label=(t!(dice_newest_first)) {
                @for sum in view.recent.iter().map(|[a, b]| a + b) {
                    li class=[Call::ALL.into_iter().find(|call| call.wins(sum))] { (sum) }
                }
            }
        }
    }
}

fn area(view: &View, scene: &Scene, call: Call) -> Markup {
    let (sums, key) = match call {
        Call::Low => (t!(dice_sums, low = 2, high = 6), "l"),
        Call::Seven => (Text::plain(7), "s"),
        Call::High => (t!(dice_sums, low = 8, high = 12), "h"),
    };
    let came_up = view.recent.first().is_some_and(|[a, b]| call.wins(a + b));
    let bets = Seat::all()
        .zip(&view.players)
        .filter_map(|(seat, player)| Some((seat, player.bet.filter(|bet| bet.call == call)?)));
    let face = html! {
        b { (t!(dice_call_title, call = call.to_string())) } " "
        span.sums { (sums) } " "
        span.pays { (t!(dice_pays, times = scene.progress.config().payout(call))) }
        span.bets aria-hidden="true" { @for (seat, _) in bets { (piece(&format!("token token-{}", seat.index() % 4),  "token")) } }
    };
    html! {
        @if scene.seat().is_some() {
            button.area.came-up[came_up] form="move" name="call" value=(call) data-key=(key) aria-disabled=(scene.acting().is_none()) { (face) }
        } @else {
            div.area.came-up[came_up] { (face) }
        }
    }
}

/// A bet of 0 opens the question about `way_out`.
fn stake(bettor: Option<&Gambler>, placed: Option<Bet>, way_out: Action, scene: &Scene) -> Markup {
    let pool = bettor.map_or(0, |player| player.pool);
    let usual = bettor
        .and_then(|player| player.last_bet)
        .map_or(FIRST_BET, |bet| bet.dollars)
        .min(pool);
    html! {
        fieldset.stake disabled[bettor.is_none()] aria-label=(t!(dice_your_bet)) data-pool=(pool) data-cleared=(t!(dice_cleared))
            data-leave=[scene.seat().map(|seat| Scene::confirmation_id(seat, way_out))] {
            div.tokens {
                @for (index, dollars) in CHIPS.into_iter().enumerate() {
                    button.token-button type="button" data-add=(dollars) aria-label=(t!(dice_add, dollars)) {
                        (piece(&format!("token token-{index}"),  "token")) span dir="ltr" { "+" (dollars) }
                    }
                }
            }
            div.amount {
                button.button type="button" data-add="clear" { (t!(dice_clear)) }
                label {
                    small aria-hidden="true" { (t!(dice_your_bet)) }
                    span aria-hidden="true" { (t!(dice_sign)) }
                    input name="dollars" inputmode="numeric" autocomplete="off" maxlength="60" value=(placed.map_or(usual, |bet| bet.dollars)) aria-label=(t!(dice_bet_in_dollars))
                        data-fresh=[scene.acting().and_then(|seat| scene.progress.question(seat))];
                }
                button.button type="button" data-add=(pool) { (t!(dice_all_in)) }
            }
        }
    }
}
