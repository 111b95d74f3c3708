//! What the rules of Connect 4's rounds have in common.

use parlor_rules::{Action, Event, Refusal, View, connect4};

use crate::games::connect4::sizes;
use crate::night::{Now, Reply, RoomError, RoundSetting, Subject, Verdict};
use crate::record::Level;
use crate::token::GameId;
use crate::words::t;

/// The level that plays the odd guest out, and that moves for anyone who runs out of time.
pub const COMPUTER: Level = Level::Easy;

pub const SIZE: RoundSetting = RoundSetting {
    name: "size",
    check: |size| match sizes::asked(Some(size)) {
        Ok(size) => Ok(size.to_string()),
        Err(error) => Err(error.sentence),
    },
    field: |size| sizes::field(t!(night_board_size), chosen(size)),
    button: || t!(night_set_board_size),
    describe: |size| t!(night_board_size_now, size = sizes::title(chosen(size))),
};

/// A stored value has already been checked, so it parses.
fn chosen(size: Option<&str>) -> parlor_solver::Size {
    size.and_then(|size| size.parse().ok()).unwrap_or_default()
}

pub fn board(view: View) -> Option<connect4::View> {
    match view {
        View::Connect4(view) => Some(view),
        _ => None,
    }
}

pub fn open_columns(game: &GameId, now: Now) -> Vec<Reply> {
    let view = now.tables.view(game).and_then(board);
    view.as_ref().map(columns_with_room).unwrap_or_default()
}

pub fn columns_with_room(view: &connect4::View) -> Vec<Reply> {
    (1..=view.board.size().columns())
        .filter(|&column| view.board.landing(column).is_ok())
        .map(|column| Reply::Move(Action::Drop(column)))
        .collect()
}

/// Every column with space is a choice, so a refused column must be full.
pub fn why_not(reply: Reply) -> RoomError {
    match reply {
        Reply::Move(Action::Drop(column)) => Refusal::ColumnFull(column).into(),
        _ => RoomError::NotOnOffer,
    }
}

/// Settles a prediction of a side's next chip.
pub fn verdict(subject: &Subject, event: &Event) -> Verdict {
    match (subject, event) {
        (Subject::NextMove(_, side), Event::Dropped { seat, cell }) if seat.index() == *side => {
            Verdict::Was(Reply::Move(Action::Drop(cell.column)))
        }
        _ => Verdict::Open,
    }
}
