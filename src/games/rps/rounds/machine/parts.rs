//! What the big screen and the phones both draw: the machine, and a guest's throws.

use std::cmp::Ordering;

use maud::{Markup, html};
use parlor_rules::rps::Throw::{Paper, Rock, Scissors};

use super::views::Challenger;
use crate::games::rps::habits::Pattern;
use crate::games::rps::page::throw_picture;
use crate::games::rps::rounds::throws;
use crate::html::widgets::sprite;
use crate::words::{Text, t};

const FACES: &str = "games/rps/rounds/machine/machine";

/// The machine's face after winning and losing this many throws.
pub fn face(won: u32, lost: u32) -> Markup {
    let mood = match won.cmp(&lost) {
        Ordering::Greater => "smug",
        Ordering::Equal => "level",
        Ordering::Less => "rattled",
    };
    sprite("machine-face", FACES, mood)
}

pub fn example() -> Markup {
    html! {
        div.machine-example {
            div { (face(0, 0)) (face(1, 0)) (face(0, 1)) }
            (throws::example([[Rock, Rock], [Rock, Paper], [Scissors, Paper]]))
        }
    }
}

pub fn score_in_words(challenger: &Challenger) -> Text {
    t!(
        machine_score,
        won = challenger.won(),
        lost = challenger.lost()
    )
}

/// Every throw in order. Throws that follow the `pattern`, if there is one, are highlighted.
pub fn history(challenger: &Challenger, pattern: Option<&Pattern>) -> Markup {
    let lit = pattern.map(|pattern| pattern.followed_in(&challenger.throws));
    html! {
        ol.throw-history.is-read[lit.is_some()] aria-hidden="true" {
            @for (index, &[own, _]) in challenger.throws.iter().enumerate() {
                li.is-lit[lit.as_ref().is_some_and(|lit| lit[index])] {
                    (throw_picture(own))
                }
            }
        }
    }
}
