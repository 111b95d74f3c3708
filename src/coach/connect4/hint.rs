//! A best column, and why it is best.

use std::sync::atomic::AtomicBool;

use parlor_rules::connect4::colour;
use parlor_solver::{Column, Limits, Outlook, Position, Precision};

use super::words;
use crate::opponents::connect4::cells::{self, MIDDLE_FIRST};
use crate::opponents::connect4::{SOLVER, best_columns};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// A best-scoring column, from 1.
    pub column: u8,
    /// A whole sentence that names the column.
    pub reason: String,
}

/// The hint after `moves`, columns from 1; `None` once `cancel` is set, or if the game is over.
pub fn hint(moves: &[u8], cancel: &AtomicBool) -> Option<Hint> {
    let position = cells::position_after(moves)?;
    let best = best_columns(position, cancel)?;
    let column = MIDDLE_FIRST
        .into_iter()
        .find(|column| best.contains(column))?;
    let rival = colour(words::mover(moves.len()).other());
    let why = match plain_reason(position, column, rival) {
        Some(why) => why,
        None => {
            let limits = Limits::default().cancel(cancel);
            let score = SOLVER.bounds(position, Precision::Exact, limits).exact()?;
            deep_reason(position.outlook(score), column, &best, rival)
        }
    };
    Some(Hint {
        column: cells::number(column),
        reason: format!("Column {column} {why}."),
    })
}

/// A reason that can be seen on the board.
fn plain_reason(position: Position, column: Column, rival: &str) -> Option<String> {
    let Ok(after) = position.play(column) else {
        return Some("wins now: it makes four in a line".into());
    };
    if position.playable_columns().count() == 1 {
        return Some("is the only one with room".into());
    }
    let blocks = cells::fours_on_offer(position)[1] != 0;
    let [replies, threats] = cells::fours_on_offer(after);
    if replies != 0 {
        let there: Vec<Column> = cells::columns_of(replies).collect();
        return Some(match blocks {
            true => format!(
                "blocks one four, but {rival} can still win in {}",
                words::columns(&there)
            ),
            false => format!("is as good as any: every move lets {rival} make four"),
        });
    }
    let also = match blocks {
        true => format!("blocks {rival}'s four and "),
        false => String::new(),
    };
    let there: Vec<Column> = cells::columns_of(threats).collect();
    let is_stacked = threats << 1 & after.threats()[1] != 0;
    let count = match there.len() {
        0 | 1 if !is_stacked => {
            return blocks.then(|| format!("blocks {rival}, who would make four there"));
        }
        1 => {
            return Some(format!(
                "{also}makes two threats, one above the other in {}: blocking the first opens the second",
                words::columns(&there)
            ));
        }
        2 => "two",
        _ => "three",
    };
    Some(format!(
        "{also}makes {count} threats, in {}, and {rival} can block only one",
        words::columns(&there)
    ))
}

/// A reason that takes the solver's word.
fn deep_reason(outlook: Outlook, column: Column, best: &[Column], rival: &str) -> String {
    let equals: Vec<Column> = best.iter().copied().filter(|&c| c != column).collect();
    let (verb, others) = (
        if equals.len() == 1 { "does" } else { "do" },
        words::columns(&equals),
    );
    match (outlook, equals.is_empty()) {
        (Outlook::WinsIn(moves), true) => {
            format!("wins in {moves} moves whatever {rival} does, and no other move wins as fast")
        }
        (Outlook::WinsIn(moves), false) => {
            format!("wins in {moves} moves whatever {rival} does, and so {verb} {others}")
        }
        (Outlook::Draw, true) => "is the only move that holds the draw".into(),
        (Outlook::Draw, false) => format!("holds the draw, and so {verb} {others}"),
        (Outlook::LosesIn(moves), _) => format!(
            "holds out longest: {rival} can force a win, but needs {moves} moves and may yet slip"
        ),
    }
}
