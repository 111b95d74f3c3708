//! A best column, and why it is best.

use std::sync::atomic::AtomicBool;

use parlor_rules::Seat;
use parlor_solver::{Column, Outlook, Position, Precision};

use super::phrases::{colour, each_of};
use super::session::steady_hand;
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::opponents::{BestPlay, best_play};
use crate::games::connect4::solver::{SOLVER, within};
use crate::words::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnHint {
    pub column: Column,
    rival: Seat,
    /// Whether the rival would otherwise make four in that column.
    blocks: bool,
    merit: ColumnMerit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ColumnMerit {
    MakesFour,
    OnlyOneWithRoom,
    /// The rival makes four next in one of these, whatever is played.
    TooLate(Vec<Column>),
    OnlyBlocks,
    /// Two threats in this column, one above the other.
    StackedThreats(Column),
    SeveralThreats(Vec<Column>),
    /// The solver's word, and the other columns that do as well.
    Searched(Outlook, Vec<Column>),
    /// The position could not be solved in time.
    Guessed,
}

/// `None` once `cancel` is set, or on a full board.
pub fn hint(position: Position, cancel: &AtomicBool) -> Option<ColumnHint> {
    let hint = |column, merit| ColumnHint {
        column,
        rival: mover(position.chips() as usize).other(),
        blocks: blocks(position, column),
        merit,
    };
    let mut best = match best_play(position, &mut steady_hand(), cancel)? {
        BestPlay::Proven(best) => best,
        BestPlay::Guess(column) => return Some(hint(column, ColumnMerit::Guessed)),
    };
    let column = cells::middle_first(position).find(|column| best.contains(column))?;
    let merit = plain_merit(position, column).or_else(|| {
        let score = within(cancel, None, |limits| {
            SOLVER.bounds(position, Precision::Exact, limits).exact()
        })?;
        best.retain(|&other| other != column);
        Some(ColumnMerit::Searched(position.outlook(score), best))
    })?;
    Some(hint(column, merit))
}

fn blocks(position: Position, column: Column) -> bool {
    cells::fours_on_offer(position)[1] & cells::landing(position, column) != 0
}

/// A merit that can be seen on the board.
fn plain_merit(position: Position, column: Column) -> Option<ColumnMerit> {
    let Ok(after) = position.play(column) else {
        return Some(ColumnMerit::MakesFour);
    };
    if position.playable_columns().count() == 1 {
        return Some(ColumnMerit::OnlyOneWithRoom);
    }
    let [replies, threats] = cells::fours_on_offer(after);
    if replies != 0 {
        return Some(ColumnMerit::TooLate(
            cells::layout(position).columns_of(replies).collect(),
        ));
    }
    let there: Vec<Column> = cells::layout(position).columns_of(threats).collect();
    match there[..] {
        [only] if threats << 1 & after.threats()[1] != 0 => Some(ColumnMerit::StackedThreats(only)),
        [] | [_] => blocks(position, column).then_some(ColumnMerit::OnlyBlocks),
        _ => Some(ColumnMerit::SeveralThreats(there)),
    }
}

impl ColumnHint {
    pub fn is_guess(&self) -> bool {
        self.merit == ColumnMerit::Guessed
    }

    /// A whole sentence that names the column.
    pub fn sentence(&self) -> Text {
        let (column, rival) = (cells::number(self.column), colour(self.rival));
        let blocks = self.blocks;
        match &self.merit {
            ColumnMerit::Guessed => t!(connect4_hint_guess, column),
            ColumnMerit::MakesFour => t!(connect4_hint_four, column),
            ColumnMerit::OnlyOneWithRoom => t!(connect4_hint_only_room, column),
            ColumnMerit::TooLate(there) if self.blocks => t!(
                connect4_hint_blocks_one,
                column,
                rival,
                count = there.len(),
                there = each_of(there)
            ),
            ColumnMerit::TooLate(_) => t!(connect4_hint_all_lose, column, rival),
            ColumnMerit::OnlyBlocks => t!(connect4_hint_blocks, column, rival),
            ColumnMerit::StackedThreats(there) => t!(
                connect4_hint_stacked,
                column,
                rival,
                blocks,
                there = cells::number(*there)
            ),
            ColumnMerit::SeveralThreats(there) => t!(
                connect4_hint_threats,
                column,
                rival,
                blocks,
                count = there.len(),
                there = each_of(there)
            ),
            ColumnMerit::Searched(Outlook::WinsIn(moves), equals) => t!(
                connect4_hint_wins,
                column,
                rival,
                moves = *moves,
                count = equals.len(),
                equals = each_of(equals)
            ),
            ColumnMerit::Searched(Outlook::Draw, equals) => t!(
                connect4_hint_draws,
                column,
                count = equals.len(),
                equals = each_of(equals)
            ),
            ColumnMerit::Searched(Outlook::LosesIn(moves), _) => {
                t!(connect4_hint_holds_out, column, rival, moves = *moves)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::connect4::opponents::tests::late_positions;

    #[test]
    fn the_plain_reasons_read_well() {
        for (moves, sentence) in [
            ("1717276", "Column 7 wins now: it makes four in a line."),
            ("11223", "Column 4 blocks red, who would make four there."),
            (
                "4455",
                "Column 3 makes two threats, in columns 2 and 6, and black can block only one.",
            ),
            (
                "44553",
                "Column 2 blocks one four, but red can still win in column 6.",
            ),
        ] {
            let hint = hint(moves.parse().unwrap(), &AtomicBool::new(false)).unwrap();
            assert_eq!(hint.sentence().to_string(), sentence);
        }
    }

    #[test]
    fn there_is_no_hint_once_cancelled() {
        assert_eq!(
            hint("1276127635".parse().unwrap(), &AtomicBool::new(true)),
            None
        );
    }

    /// Whether the player who is not to move would make four in `column`, counted cell by cell.
    fn threatens(position: Position, column: Column) -> bool {
        let [_, other] = position.bitboards();
        let cell = cells::landing(position, column);
        let chips = u128::from(other | cell);
        let four = |first: u32, step: u32| (0..4).all(|n| chips >> (first + n * step) & 1 == 1);
        (0..49).any(|first| [1, 6, 7, 8].into_iter().any(|step| four(first, step)))
    }

    #[test]
    fn every_claim_is_true_of_its_position() {
        let mut merits_met = HashSet::new();
        for moves in late_positions(400) {
            let position = cells::position_after(Default::default(), &moves).unwrap();
            let hint = hint(position, &AtomicBool::new(false)).unwrap();
            let column = hint.column;
            let scores = SOLVER.column_scores(position);
            let score = scores[column.index()];
            assert_eq!(scores.into_iter().max(), Some(score), "{moves:?}");
            assert_eq!(hint.blocks, threatens(position, column), "{moves:?}");
            let outlook = position.outlook(score.unwrap());
            let those = |test: &dyn Fn(Column) -> bool| -> Vec<Column> {
                Column::ALL.into_iter().filter(|&c| test(c)).collect()
            };
            let after = position.play(column).ok();
            let threats = those(&|c| after.is_some_and(|after| threatens(after, c)));
            let is_true = match &hint.merit {
                ColumnMerit::MakesFour => outlook == Outlook::WinsIn(1),
                ColumnMerit::OnlyOneWithRoom => scores.iter().flatten().count() == 1,
                ColumnMerit::TooLate(there) => {
                    outlook == Outlook::LosesIn(1)
                        && *there == those(&|c| after.unwrap().wins_now(c))
                }
                ColumnMerit::Guessed => false,
                ColumnMerit::OnlyBlocks => hint.blocks,
                ColumnMerit::StackedThreats(there) => {
                    outlook == Outlook::WinsIn(2) && threats == [*there]
                }
                ColumnMerit::SeveralThreats(there) => {
                    outlook == Outlook::WinsIn(2) && threats == *there
                }
                ColumnMerit::Searched(claimed, equals) => {
                    *claimed == outlook
                        && *equals == those(&|c| c != column && scores[c.index()] == score)
                }
            };
            assert!(is_true, "{moves:?}: {hint:?}");
            merits_met.insert(std::mem::discriminant(&hint.merit));
        }
        assert_eq!(merits_met.len(), 7);
    }
}
