//! The 36 ways that two dice fall, as a picture, and what they make each call worth.

use maud::{Markup, html};
use parlor_rules::over_under::Call;

use crate::lab::{odds, percent};
use crate::phrases::capitalised;
use crate::web::widgets::sprite;

/// The picture and the table of calls, with a right Seven adding `seven_pays` times the bet.
pub fn both(seven_pays: u64) -> Markup {
    html! { div.lab-pair { (grid()) (calls(seven_pays)) } }
}

fn grid() -> Markup {
    let die = |face: u8| html! { (sprite("outcome-die", "html/art/pieces", &format!("die-{face}"))) span.unseen { (face) } };
    let winner = |sum| Call::ALL.into_iter().find(|call| call.wins(sum));
    html! {
        table.outcomes {
            caption { "Two dice fall in 36 equally likely ways" }
            thead { tr { td {} @for face in 1..=6 { th scope="col" { (die(face)) } } } }
            tbody { @for first in 1..=6 { tr {
                th scope="row" { (die(first)) }
                @for sum in first + 1..=first + 6 { td data-call=[winner(sum)] { (sum) } }
            } } }
        }
    }
}

fn calls(seven_pays: u64) -> Markup {
    html! {
        table.figures.call-odds {
            caption { "What each call is worth" }
            thead { tr { @for name in ["Call", "Chance", "Pays", "Average on $1"] { th scope="col" { (name) } } } }
            tbody { @for call in Call::ALL {
                @let payout = if call == Call::Seven { seven_pays } else { call.payout() };
                tr {
                    th scope="row" { span data-call=(call) { (capitalised(&call.to_string())) } }
                    td { (odds::ways_to_win(call)) " in 36" small { (percent(odds::chance(call))) } }
                    td { (payout) " to 1" }
                    td { (cents(odds::edge(call, payout))) }
                }
            } }
        }
    }
}

fn cents(dollars: f64) -> String {
    match 100.0 * dollars {
        0.0 => "0¢".to_owned(),
        cents @ ..0.0 => format!("−{:.1}¢", -cents),
        cents => format!("+{cents:.1}¢"),
    }
}
