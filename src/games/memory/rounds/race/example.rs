//! The picture beside the rules: six cards, a miss, and then a pair.

use maud::{Markup, html};

use crate::games::memory::decks::DrawnDeck;

/// Each card's face, and the CSS class for its role in the animation.
const CARDS: [(u8, &str); 6] = [
    (11, "in-both"),
    (13, ""),
    (6, ""),
    (6, ""),
    (13, "in-the-miss"),
    (11, "in-the-pair"),
];

pub fn example() -> Markup {
    let deck = DrawnDeck::Cards;
    html! {
        div.race-example { @for (face, part) in CARDS {
            div class=(part) { span.sides { (deck.symbol("back", "back")) (deck.face("front", face)) } }
        } }
    }
}
