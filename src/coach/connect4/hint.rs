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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::opponents::connect4::tests::late_positions;

    fn reason(moves: &str) -> String {
        let moves: Vec<u8> = moves.bytes().map(|digit| digit - b'0').collect();
        hint(&moves, &AtomicBool::new(false)).unwrap().reason
    }

    #[test]
    fn the_plain_reasons_read_well() {
        assert_eq!(
            reason("1717276"),
            "Column 7 wins now: it makes four in a line."
        );
        assert_eq!(
            reason("11223"),
            "Column 4 blocks red, who would make four there."
        );
        assert_eq!(
            reason("4455"),
            "Column 3 makes two threats, in columns 2 and 6, and black can block only one."
        );
        assert_eq!(
            reason("44553"),
            "Column 2 blocks one four, but red can still win in column 6."
        );
    }

    #[test]
    fn there_is_no_hint_after_the_end_or_once_cancelled() {
        assert_eq!(hint(&[1, 2, 1, 2, 1, 2, 1], &AtomicBool::new(false)), None);
        assert_eq!(
            hint(&[1, 2, 7, 6, 1, 2, 7, 6, 3, 5], &AtomicBool::new(true)),
            None
        );
    }

    /// Whether the player who is not to move would make four in `column`, counted cell by cell.
    fn threatens(position: Position, column: Column) -> bool {
        let [mover, other] = position.bitboards();
        let cell = cells::within_reach(mover | other) & cells::in_column(column);
        let chips = u128::from(other | cell);
        let four = |first: u32, step: u32| (0..4).all(|n| chips >> (first + n * step) & 1 == 1);
        (0..49).any(|first| [1, 6, 7, 8].into_iter().any(|step| four(first, step)))
    }

    #[test]
    fn every_claim_is_true_of_its_position() {
        let mut claims_met = BTreeSet::new();
        for moves in late_positions(400) {
            let position = cells::position_after(&moves).unwrap();
            let Hint { column, reason } = hint(&moves, &AtomicBool::new(false)).unwrap();
            assert!(reason.starts_with(&format!("Column {column} ")) && reason.ends_with('.'));
            assert!(
                !reason.contains(colour(words::mover(moves.len()))),
                "{reason}"
            );

            let column = cells::numbered(column).unwrap();
            let scores = SOLVER.column_scores(position);
            let score = scores[column.index()];
            assert_eq!(scores.into_iter().max(), Some(score), "{moves:?}");
            let outlook = position.outlook(score.unwrap());
            let those = |test: &dyn Fn(Column) -> bool| -> Vec<Column> {
                Column::ALL.into_iter().filter(|&c| test(c)).collect()
            };
            let equals = those(&|c| c != column && scores[c.index()] == score);
            let after = position.play(column).ok();
            let threats = those(&|c| after.is_some_and(|after| threatens(after, c)));
            let replies = those(&|c| after.is_some_and(|after| after.wins_now(c)));
            let names = |columns: &[Column]| reason.contains(&words::columns(columns));
            let wins_next = outlook == Outlook::WinsIn(2) && names(&threats);
            let count = reason
                .split(' ')
                .filter_map(|word| word.parse().ok())
                .nth(1);
            let claims = [
                ("wins now", outlook == Outlook::WinsIn(1)),
                ("only one with room", scores.iter().flatten().count() == 1),
                ("blocks", threatens(position, column)),
                ("can still win", !replies.is_empty() && names(&replies)),
                ("every move lets", outlook == Outlook::LosesIn(1)),
                ("two threats, in", wins_next && threats.len() == 2),
                ("three threats", wins_next && threats.len() == 3),
                ("one above the other", wins_next && threats.len() == 1),
                (
                    "moves whatever",
                    count.map(Outlook::WinsIn) == Some(outlook),
                ),
                ("no other move", equals.is_empty()),
                ("holds the draw", outlook == Outlook::Draw),
                ("the only move", equals.is_empty()),
                ("and so do", !equals.is_empty() && names(&equals)),
                (
                    "holds out longest",
                    count.map(Outlook::LosesIn) == Some(outlook),
                ),
            ];
            let made: Vec<_> = claims
                .iter()
                .filter(|(words, _)| reason.contains(words))
                .collect();
            assert!(!made.is_empty(), "{reason}");
            for &(words, is_true) in made {
                assert!(is_true, "{moves:?}: {reason}");
                claims_met.insert(words);
            }
        }
        claims_met.remove("three threats");
        assert_eq!(claims_met.len(), 13, "{claims_met:?}");
    }
}
