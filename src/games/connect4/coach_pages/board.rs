//! The game's own board, reused to show a line of play.

use maud::{Markup, html};

use crate::games::connect4::addresses;
use crate::games::connect4::board::{BoardButtons, board};
use crate::games::connect4::coach::BoardMarks;
use crate::games::connect4::move_list::MoveList;
use crate::words::Text;

/// The `id` of the form that the board's buttons and the stepper send.
pub const FORM: &str = "move";

/// The board after `line`.
pub fn shown(line: &MoveList, marks: &BoardMarks) -> Markup {
    board(&line.view(), marks, None)
}

/// Like [`shown`], but until the game is over the player can choose a column, which is sent as
/// `column`.
pub fn playable(line: &MoveList, marks: &BoardMarks) -> Markup {
    let choosing = line.open().map(|_| BoardButtons {
        form: FORM,
        name: "column",
        cell: &|cell| cell.column.to_string(),
        column: &|column| column.to_string(),
        is_turn: true,
    });
    board(&line.view(), marks, choosing)
}

/// A link to a new game that opens with `line`, in which the player takes the side to move.
pub fn play_from(line: &MoveList, label: Text, is_primary: bool) -> Markup {
    html! { a.button.primary[is_primary] href=(addresses::play_from(line)) { (label) } }
}
