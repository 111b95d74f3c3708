//! A small board that can be read from across a room, and is cheap enough to draw thirty times on
//! one screen.

use std::fmt::Write;

use maud::{Markup, html};
use parlor_rules::connect4::{Dimensions, View, color};
use parlor_rules::{Cell, Seat};

use super::board::{FRAMES, cells, center, chip, covers, extent};
use crate::words::Text;

/// The frame that all miniatures share. A page with miniatures must include it once.
pub fn shared_frame(size: Dimensions) -> Markup {
    html! { svg.unseen aria-hidden="true" { defs { g #c4-shared-frame { (FRAMES[&size]) } } } }
}

/// A zero-length line with round caps is a disc, so one path can draw any number of discs.
fn discs(class: &str, cells: impl Iterator<Item = Cell>) -> Markup {
    let mut path = String::new();
    for (x, y) in cells.map(center) {
        let _ = write!(path, "M{x} {y}h0");
    }
    html! { path class={ "c4-discs " (class) } d=(path) {} }
}

/// With `in_detail`, draws the game's own chips, which fall. Otherwise draws plain discs.
pub fn draw(view: &View, in_detail: bool, faded: &[Cell], described: Text) -> Markup {
    let size = view.board.size();
    let (width, height) = extent(size);
    let chips = || cells(size).filter_map(|cell| Some((cell, view.board.chip(cell)?)));
    let of = |side: Seat| chips().filter_map(move |(cell, seat)| (seat == side).then_some(cell));
    html! {
        svg.c4-miniature.is-plain[!in_detail] viewBox={ "0 58 " (width) " " (height - 56) } role="img" aria-label=(described) {
            rect.c4-well x="22" y="104" width=(width - 44) height=(height - 154) {}
            g { @if in_detail {
                // Keep the order of play, so that a page update adds only the newest chip.
                @for cell in played(view) { @if let Some(seat) = view.board.chip(cell) {
                    g class={ "c4-chip row-" (cell.row) } { (chip("", seat, cell)) }
                } }
            } @else {
                @for seat in [Seat::FIRST, Seat::SECOND] { (discs(color(seat), of(seat))) }
            } }
            (covers(faded))
            use href="#c4-shared-frame" {}
            g {
                @for (x, y) in view.line.iter().copied().map(center) { circle.c4-line cx=(x) cy=(y) r="45" {} }
                @if let Some((x, y)) = view.last.map(center) { circle.c4-last cx=(x) cy=(y) r="44" {} }
            }
        }
    }
}

/// The chips' cells, in the order of play.
pub(super) fn played(view: &View) -> impl Iterator<Item = Cell> {
    view.moves.iter().enumerate().map(|(index, &column)| {
        let under = view.moves[..index].iter().filter(|&&it| it == column);
        Cell {
            row: view.board.size().rows() - under.count() as u8,
            column,
        }
    })
}
