//! One player's deal in a race, laid out alike on their phone and on the shared screen.

use maud::{Markup, html};
use parlor_rules::memory::{Face, View};

use super::page::card;
use super::words;
use crate::words::{Text, t};

/// While `is_playing`, each card is a button of the form called `move`.
pub fn spread(view: &View, is_playing: bool) -> Markup {
    html! {
        div class={ "cards spread columns-" (view.columns) } data-quiet role=(if is_playing { "grid" } else { "table" }) aria-label=(t!(memory_cards)) {
            @for row in view.cards.chunk_by(|a, b| a.cell.row == b.cell.row) {
                div role="row" { @for slot in row { (card(slot, is_playing)) } }
            }
        }
    }
}

/// The cards of this guess, for a screen reader.
pub fn turned_up(view: &View) -> Text {
    Text::paragraph(view.cards.iter().filter_map(|slot| {
        let (state, card) = match slot.face {
            Face::Up(card) => ("up", card),
            Face::Missed(card) => ("missed", card),
            Face::Down | Face::Matched(_) => return None,
        };
        let (row, column) = (slot.cell.row, slot.cell.column);
        Some(t!(
            memory_slot,
            row,
            column,
            state,
            card = words::card(card)
        ))
    }))
}
