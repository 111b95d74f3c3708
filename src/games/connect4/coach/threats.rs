//! Wins that are made of threats alone, and so need no solver.

use std::collections::{HashSet, VecDeque};

use parlor_solver::{Column, Position};

use crate::games::connect4::cells::{immediate_wins, layout, middle_first};

/// The threats that playing `column` creates, if they cannot all be stopped: two that are playable,
/// or one that is playable with another on top of it. Returns 0 if they can be stopped, or if the
/// opponent makes four first.
pub fn unstoppable_threats(position: Position, column: Column) -> u64 {
    let Ok(after) = position.play(column) else {
        return 0;
    };
    let [replies, threats] = immediate_wins(after);
    let all = threats | (threats << 1 & after.threats()[1]);
    if replies == 0 && all.count_ones() > 1 {
        all
    } else {
        0
    }
}

/// The shortest win in which every move threatens four. It lists both sides' moves, ending with the
/// one that makes four.
pub fn forcing_chain(position: Position) -> Option<Vec<Column>> {
    shortest_chain(position, None)
}

/// Like [`forcing_chain`], but the first move must be `first`.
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

/// If `column` threatens four without allowing one, returns the opponent's block and the position
/// after it.
fn threaten(position: Position, column: Column) -> Option<(Column, Position)> {
    let after = position.play(column).ok()?;
    let [0, threats] = immediate_wins(after) else {
        return None;
    };
    let block = layout(position).columns_of(threats).next()?;
    Some((block, after.play(block).ok()?))
}
