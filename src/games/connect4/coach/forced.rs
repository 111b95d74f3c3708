//! Whether a win can be forced in a few moves.
//!
//! The solver finds a position's score, which early in a game can take seconds. This asks only
//! about the next few moves, so it is quick wherever it starts.

use parlor_solver::{Column, Position};

use crate::games::connect4::cells::{fours_on_offer, landing, middle_first};

/// The fewest of its own moves, up to `most`, in which the player to move can force a four.
pub fn fastest_win(position: Position, most: u32) -> Option<u32> {
    (1..=most).find(|&moves| wins_within(position, moves))
}

/// Whether playing `column` forces a four within `moves` moves, this one included.
pub fn column_wins_within(position: Position, column: Column, moves: u32) -> bool {
    let Ok(after) = position.play(column) else {
        return position.wins_now(column);
    };
    moves > 1
        && !after.is_full()
        && fours_on_offer(after)[0] == 0
        && sensible(after).all(|reply| {
            after
                .play(reply)
                .is_ok_and(|next| wins_within(next, moves - 1))
        })
}

fn wins_within(position: Position, moves: u32) -> bool {
    fours_on_offer(position)[0] != 0
        || moves > 1 && sensible(position).any(|column| column_wins_within(position, column, moves))
}

/// The blocks, if there is a four to block; otherwise every column with room.
fn sensible(position: Position) -> impl Iterator<Item = Column> {
    let danger = fours_on_offer(position)[1];
    middle_first(position)
        .filter(move |&column| danger == 0 || danger & landing(position, column) != 0)
}
