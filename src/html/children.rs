//! What stands in for words at the children's table. The words stay for screen readers.

use maud::{Markup, Render, html};

use super::widgets::{icon, sprite};
use crate::words::{Text, t};

pub const HOME: &str = "/children";
const CONFETTI: usize = 24;

/// One of the children's drawings: `child`, `robot` or `star`.
pub fn toy(class: &str, id: &str) -> Markup {
    sprite(class, "html/art/children", id)
}

/// A score as a row of stars, of which `won` are lit.
pub fn stars(won: u32, of: u32, words: impl Render) -> Markup {
    html! {
        span.stars { @for star in 0..of { (toy(if star < won { "won" } else { "" }, "star")) } }
        span.unseen { (words) }
    }
}

/// The buttons at the end of a game. `again` is where a rematch is posted.
pub fn next_steps(again: &str) -> Markup {
    let face = |picture, label: Text| html! { (icon(picture)) span.unseen { (label) } };
    html! {
        form method="post" action=(again) { button.button.primary.round autofocus { (face("again", t!(children_again))) } }
        a.button.round href=(HOME) { (face("home", t!(children_title))) }
    }
}

/// Every game ends in a cheer, whoever has won.
pub fn cheer(is_triumph: bool, result: Text, buttons: &Markup) -> Markup {
    html! {
        dialog.paper.centered.ending.cheer #ending data-auto="win" aria-labelledby="ending-title" aria-describedby="ending-notes" {
            div.confetti { @for _ in 0..CONFETTI { i {} } }
            div.cheerers {
                (toy("won", "star")) (toy("", "child"))
                @if !is_triumph { (toy("", "robot")) }
                (toy("won", "star"))
            }
            h2 #ending-title { (t!(children_cheer, won = is_triumph)) }
            p.unseen #ending-notes { (result) }
            div.actions { (buttons) }
        }
    }
}
