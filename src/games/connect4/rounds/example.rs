//! The animations beside the rounds' rules: the last chips of a game on a small board.

use maud::{Markup, html};
use parlor_rules::Seat;
use parlor_solver::Size;

use crate::games::connect4::board::{FRAMES, center, chip, extent};
use crate::games::connect4::miniature::played;
use crate::games::connect4::move_list::MoveList;
use crate::html::night::avatar;
use crate::night::Avatar;

/// Red wins on a diagonal, with a chip in column 4.
const GAME: [u8; 11] = [1, 2, 2, 3, 4, 3, 3, 4, 5, 4, 4];

/// The game's last three chips fall, under its two players.
pub fn tournament() -> Markup {
    let players = Avatar::all().step_by(5).take(2);
    let above = html! { div.c4-example-duel { @for player in players { (avatar(player)) } } };
    example(above, 3)
}

/// Votes come in, and the chip falls in the column with the most.
pub fn teams() -> Markup {
    let votes = Vec::from_iter([2, 4, 5, 4].into_iter().zip(Avatar::all()));
    let above = html! { div.c4-example-votes { @for column in 1..=5 { span {
        @for (order, (_, voter)) in (1..).zip(&votes).filter(|(_, (it, _))| *it == column) {
            span class={ "vote-" (order) } { (avatar(*voter)) }
        }
    } } } };
    example(above, 1)
}

/// A chip moves along the columns until it finds the right one.
pub fn puzzle() -> Markup {
    let above = html! { span.c4-example-hunt { (super::drawing::chip(Seat::FIRST)) b { "?" } } };
    example(above, 1)
}

fn example(above: Markup, falling: usize) -> Markup {
    let size = Size::new(5, 4).ok();
    let Some(game) = size.and_then(|size| MoveList::on(size, &GAME)) else {
        return Markup::default();
    };
    let view = game.view();
    let (width, height) = extent(view.board.size());
    html! {
        div.c4-example {
            div.c4-example-above { (above) }
            svg viewBox={ "0 58 " (width) " " (height - 56) } {
                rect.c4-well x="22" y="104" width=(width - 44) height=(height - 154) {}
                @for (cell, left) in played(&view).zip((1..=GAME.len()).rev()) {
                    @if let Some(seat) = view.board.chip(cell) {
                        g class=[(left <= falling).then(|| format!("c4-example-chip from-end-{left}"))] { (chip("", seat, cell)) }
                    }
                }
                (FRAMES[&view.board.size()])
                g.c4-example-four { @for (x, y) in view.line.iter().copied().map(center) { circle.c4-line cx=(x) cy=(y) r="45" {} } }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_example_ends_in_a_four() {
        for example in [super::tournament(), super::teams(), super::puzzle()] {
            assert_eq!(example.0.matches("c4-line").count(), 4);
        }
    }
}
