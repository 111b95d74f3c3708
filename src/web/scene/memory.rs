//! The cards of Memory. A face-down card has nothing of its face in its markup.

use maud::{Markup, html};
use parlor_rules::memory::{Deal, Face, Slot, View};
use parlor_rules::{Action, count};

use super::{Drawing, Scene};
use crate::web::widgets::sprite;

pub(super) fn draw(view: &View, scene: &Scene) -> Drawing {
    let is_playing = scene.seat().is_some();
    let solo = view.pairs.len() == 1;
    let plaque = |&pairs: &u32| {
        html! {
            @if solo { (count(view.guesses, "guess")) " · " (pairs) " of " (view.cards.len() / 2) " pairs" }
            @else { (count(pairs, "pair")) }
        }
    };
    let has_first = view
        .cards
        .iter()
        .any(|slot| matches!(slot.face, Face::Up(_)));
    Drawing {
        plaques: view.pairs.iter().map(plaque).collect(),
        board: html! {
            div.memory {
                div #cards class={ "cards columns-" (view.columns) " rows-" (view.rows) } data-stage data-quiet
                    role=(if is_playing { "grid" } else { "table" }) aria-label="Cards" {
                    @for row in view.cards.chunk_by(|a, b| a.cell.row == b.cell.row) {
                        div.second-half[view.deal == Deal::Halves && row[0].cell.row == view.rows / 2 + 1] role="row" {
                            @for slot in row { (card(slot, is_playing)) }
                        }
                    }
                }
            }
            (scene.move_form(Markup::default()))
        },
        prompt: if has_first {
            "pick a second card."
        } else {
            "pick a card."
        },
        tools: Markup::default(),
    }
}

fn card(slot: &Slot, is_playing: bool) -> Markup {
    let place = format!("Row {}, column {}", slot.cell.row, slot.cell.column);
    let (state, label) = match slot.face {
        Face::Down => ("down", "face down".into()),
        Face::Up(card) => ("up", card.to_string()),
        Face::Missed(card) => ("missed", format!("{card}, not a match")),
        Face::Matched(card) => ("matched", format!("{card}, matched")),
    };
    let sides = html! {
        span.sides {
            (sprite("back", "games/memory/assets/cards", "back"))
            @if let Some(card) = slot.face.card() { (sprite("front", "games/memory/assets/cards", &format!("{}-{}", card.suit(), card.rank()))) }
        }
    };
    let is_first = (slot.cell.row, slot.cell.column) == (1, 1);
    html! {
        div.card role=(if is_playing { "gridcell" } else { "cell" }) data-state=(state) {
            @if is_playing {
                button form="move" name="action" value=(Action::Flip(slot.cell)) aria-label={ (place) ": " (label) }
                    tabindex=(if is_first { 0 } else { -1 }) data-focus[is_first] { (sides) }
            } @else {
                span role="img" aria-label={ (place) ": " (label) } { (sides) }
            }
        }
    }
}
