//! Wins that are made of threats alone, and so need no solver.

use std::collections::{HashSet, VecDeque};

use parlor_solver::{Column, Position};

use crate::games::connect4::cells::{fours_on_offer, layout, middle_first};

/// The threats that `column` leaves, if they cannot all be stopped: two in reach, or one in reach
/// with another on top of it. No cells if they can, or if the other side makes four first.
pub fn unstoppable_threats(position: Position, column: Column) -> u64 {
    let Ok(after) = position.play(column) else {
        return 0;
    };
    let [replies, threats] = fours_on_offer(after);
    let all = threats | (threats << 1 & after.threats()[1]);
    if replies == 0 && all.count_ones() > 1 {
        all
    } else {
        0
    }
}

/// The shortest win in which every move threatens four: both sides' moves, to the four itself.
pub fn forcing_chain(position: Position) -> Option<Vec<Column>> {
    shortest_chain(position, None)
}

/// The same, beginning with `first`.
pub fn forcing_chain_from(position: Position, first: Column) -> Option<Vec<Column>> {
    shortest_chain(position, Some(first))
}

fn shortest_chain(start: Position, first: Option<Column>) -> Option<Vec<Column>> {
    let mut waiting = VecDeque::from([(start, Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((position, moves)) = waiting.pop_front() {
        let only = first.filter(|_| moves.is_empty());
        let columns =
            middle_first(position).filter(|&column| only.is_none_or(|only| only == column));
        if let Some(four) = columns.clone().find(|&column| position.wins_now(column)) {
            return Some([moves, vec![four]].concat());
        }
        for column in columns {
            if let Some((block, next)) = threaten(position, column)
                && seen.insert(next)
            {
                waiting.push_back((next, [&moves[..], &[column, block]].concat()));
            }
        }
    }
    None
}

/// If `column` threatens four and allows none: the block, and the position after it.
fn threaten(position: Position, column: Column) -> Option<(Column, Position)> {
    let after = position.play(column).ok()?;
    let [0, threats] = fours_on_offer(after) else {
        return None;
    };
    let block = layout(position).columns_of(threats).next()?;
    Some((block, after.play(block).ok()?))
}
