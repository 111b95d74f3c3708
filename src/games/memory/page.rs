//! The cards of Memory. A face-down card has nothing of its face in its markup.

use maud::{Markup, html};
use parlor_rules::memory::{Deal, Face, Slot, View};
use parlor_rules::{Action, Cell};

use super::decks::CardFaces;
use crate::html::children::stars;
use crate::html::scene::{Drawing, Scene, about};
use crate::words::t;

/// The module with its sounds and timing.
pub const SCRIPT: &str = "games/memory/assets/table.js";

/// With more columns than this, a phone's cards are too small to read.
const WIDE_ENOUGH: u8 = 7;

pub fn draw(view: &View, scene: &Scene) -> Drawing {
    let is_playing = scene.seat().is_some();
    let is_small = view.columns > WIDE_ENOUGH;
    let faces = CardFaces::seen_by(scene.audience());
    let solo = view.pairs.len() == 1;
    let plaque = |&pairs: &u32| {
        html! {
            @if scene.is_for_children() { (stars(pairs, if solo { view.cards.len() as u32 / 2 } else { pairs }, t!(memory_pairs, pairs))) }
            @else if solo { (t!(memory_plaque_alone, guesses = t!(memory_guesses, guesses = view.guesses), pairs, all = view.cards.len() / 2)) }
            @else { (t!(memory_pairs, pairs)) }
        }
    };
    let has_first = view
        .cards
        .iter()
        .any(|slot| matches!(slot.face, Face::Up(_)));
    Drawing {
        plaques: view.pairs.iter().map(plaque).collect(),
        board: html! {
            div.memory.tipped {
                (scene.tip())
                div #cards class={ "cards columns-" (view.columns) " rows-" (view.rows) @if is_small { " small" } } data-stage data-quiet
                    role=(if is_playing { "grid" } else { "table" }) aria-label=(t!(memory_cards)) {
                    @for row in view.cards.chunk_by(|a, b| a.cell.row == b.cell.row) {
                        div.second-half[view.deal == Deal::Halves && row[0].cell.row == view.rows / 2 + 1] role="row" {
                            @for slot in row { (card(slot, slot.cell, faces, is_playing)) }
                        }
                    }
                }
                @if is_small && is_playing { (close_up(view, faces)) }
            }
            (scene.quick_move_form())
        },
        goal: t!(memory_goal, deal = view.deal.id()),
        prompt: about!(scene.addressee(), memory_prompt, second = has_first),
        ..Drawing::default()
    }
}

/// The cards of this guess, large.
fn close_up(view: &View, faces: &CardFaces) -> Markup {
    let mut turned = view.cards.iter().filter_map(|slot| match slot.face {
        Face::Up(card) | Face::Missed(card) => Some(card),
        Face::Down | Face::Matched(_) => None,
    });
    html! {
        div.close-up aria-hidden="true" {
            @for card in [turned.next(), turned.next()] { div data-face { @if let Some(card) = card { (faces.face("", card)) } } }
        }
    }
}

/// It is named by the `place` where it is drawn.
pub(super) fn card(slot: &Slot, place: Cell, faces: &CardFaces, is_playing: bool) -> Markup {
    let state = match slot.face {
        Face::Down => "down",
        Face::Up(_) => "up",
        Face::Missed(_) => "missed",
        Face::Matched(_) => "matched",
    };
    let card = slot
        .face
        .card()
        .map(|card| faces.name(card))
        .unwrap_or_default();
    let label = |state: &str| {
        t!(
            memory_slot,
            row = place.row,
            column = place.column,
            state,
            card
        )
    };
    // What the script calls a miss once it has turned it back.
    let face_down = matches!(slot.face, Face::Missed(_)).then(|| label("down"));
    let sides = html! {
        span.sides {
            (faces.back())
            @if let Some(card) = slot.face.card() { (faces.face("front", card)) }
        }
    };
    let is_first = (slot.cell.row, slot.cell.column) == (1, 1);
    html! {
        div.card role=(if is_playing { "gridcell" } else { "cell" }) data-state=(state) {
            @if is_playing {
                button form="move" name="action" value=(Action::Flip(slot.cell)) aria-label=(label(state)) data-face-down=[face_down]
                    tabindex=(if is_first { 0 } else { -1 }) data-focus[is_first] { (sides) }
            } @else {
                span role="img" aria-label=(label(state)) data-face-down=[face_down] { (sides) }
            }
        }
    }
}
