//! The 36 ways that two dice fall, as a picture, and what they make each call worth.

use maud::{Markup, html};
use parlor_rules::over_under::Call;

use super::unit::Unit;
use crate::games::over_under::lab::{odds, percent};
use crate::html::widgets::piece;
use crate::words::{Text, t};

/// The grid of outcomes and the table of calls. A correct Seven wins `seven_pays` times the bet.
pub fn both(seven_pays: u64, unit: Unit) -> Markup {
    html! { div.lab-pair { (grid()) (calls(seven_pays, unit)) } }
}

pub fn grid() -> Markup {
    let die =
        |face: u8| html! { (piece("outcome-die", &format!("die-{face}"))) span.unseen { (face) } };
    let winner = |sum| Call::ALL.into_iter().find(|call| call.wins(sum));
    html! {
        table.outcomes {
            caption { (t!(lab_outcomes)) }
            thead { tr { td {} @for face in 1..=6 { th scope="col" { (die(face)) } } } }
            tbody { @for first in 1..=6 { tr {
                th scope="row" { (die(first)) }
                @for sum in first + 1..=first + 6 { td data-call=[winner(sum)] { (sum) } }
            } } }
        }
    }
}

fn calls(seven_pays: u64, unit: Unit) -> Markup {
    html! {
        div.scroll tabindex="0" role="group" aria-label=(t!(lab_worth)) { table.figures.call-odds {
            caption { (t!(lab_worth)) }
            thead { tr { @for name in [t!(lab_call_column), t!(lab_chance_column), t!(lab_pays_column), unit.edge_heading()] { th scope="col" { (name) } } } }
            tbody { @for call in Call::ALL {
                @let payout = if call == Call::Seven { seven_pays } else { call.payout() };
                tr {
                    th scope="row" { span data-call=(call) { (call_name(call)) } }
                    td { (t!(lab_ways, ways = odds::ways_to_win(call))) small { (percent(odds::chance(call))) } }
                    td { (t!(lab_payout, payout = payout)) }
                    td { (unit.edge(odds::edge(call, payout))) }
                }
            } }
        } }
    }
}

pub fn call_name(call: Call) -> Text {
    t!(lab_call_name, call = call.to_string())
}
