//! A hint: a best column, and a reason for it that the player can see on the board.

use std::sync::atomic::AtomicBool;

use parlor_solver::{Column, Outlook, Position};

use super::forced::column_loses_in;
use super::four::{open_fours, spoiled_fours};
use super::moment::{Moment, NEAR};
use super::phrases::{color, each_of};
use super::teaching::{self, SideNames};
use super::win_plan::WinPlan;
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::opponents::{BestPlay, best_play, fixed_seed_rng};
use crate::games::connect4::solver::SolverSession;
use crate::words::{Text, t};

/// The longest win in any puzzle. A person could not follow a longer one.
pub const LONGEST_WIN_MENTIONED: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnHint {
    pub(super) position: Position,
    pub column: Column,
    pub(super) merit: ColumnMerit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ColumnMerit {
    Wins(WinPlan),
    OnlyOneWithRoom,
    /// Whatever the player does, the opponent makes four next in one of these columns.
    TooLate(Vec<Column>),
    Blocks,
    /// It avoids this mistake, which another column would make.
    Avoids(Moment),
    /// The opponent wins soon, whatever the player does.
    HoldsOut,
    /// Nothing happens soon, so the hint counts the possible fours through the cell.
    Builds,
    /// The position could not be solved in time.
    Guessed,
}

/// `None` once `cancel` is set, or on a full board.
pub fn hint(position: Position, cancel: &AtomicBool) -> Option<ColumnHint> {
    hint_within(position, LONGEST_WIN_MENTIONED, cancel)
}

/// Like [`hint`], but mentions a win for the player only if it takes at most `longest_win` moves.
pub(super) fn hint_within(
    position: Position,
    longest_win: u32,
    cancel: &AtomicBool,
) -> Option<ColumnHint> {
    let session = &mut SolverSession::for_a_move(cancel);
    let play = best_play(position, &mut fixed_seed_rng(), session)?;
    let column = match &play {
        BestPlay::Forced(best) => cells::middle_first(position).find(|one| best.contains(one))?,
        BestPlay::Solved(score) => session.most_central_best(position, *score)?,
        BestPlay::Guess(column) => *column,
    };
    let merit = match play {
        BestPlay::Guess(_) => ColumnMerit::Guessed,
        _ => merit(position, column, longest_win, session)?,
    };
    Some(ColumnHint {
        position,
        column,
        merit,
    })
}

fn blocks(position: Position, column: Column) -> bool {
    cells::immediate_wins(position)[1] & cells::landing(position, column) != 0
}

fn merit(
    position: Position,
    column: Column,
    longest_win: u32,
    session: &mut SolverSession<'_>,
) -> Option<ColumnMerit> {
    let Ok(after) = position.play(column) else {
        return WinPlan::by_threats_from(position, column).map(ColumnMerit::Wins);
    };
    if position.playable_columns().count() == 1 {
        return Some(ColumnMerit::OnlyOneWithRoom);
    }
    let replies = cells::immediate_wins(after)[0];
    if replies != 0 {
        let there = cells::layout(position).columns_of(replies).collect();
        return Some(ColumnMerit::TooLate(there));
    }
    if blocks(position, column) {
        return Some(ColumnMerit::Blocks);
    }
    let outlook = session
        .bounds(position)?
        .exact()
        .map(|score| position.outlook(score));
    if matches!(outlook, Some(Outlook::WinsIn(moves)) if moves <= longest_win) {
        return WinPlan::fastest(position, column, session).map(ColumnMerit::Wins);
    }
    Some(if column_loses_in(position, column, NEAR).is_some() {
        ColumnMerit::HoldsOut
    } else {
        Moment::danger(position).map_or(ColumnMerit::Builds, ColumnMerit::Avoids)
    })
}

impl ColumnHint {
    /// Whole sentences that name the column.
    pub fn sentence(&self) -> Text {
        let seat = mover(self.position.chips() as usize);
        let column = cells::number(self.column);
        let rival = color(seat.other());
        let names = SideNames::default();
        match &self.merit {
            ColumnMerit::Guessed => t!(connect4_hint_guess, column),
            ColumnMerit::OnlyOneWithRoom => t!(connect4_hint_only_room, column),
            ColumnMerit::TooLate(there) if blocks(self.position, self.column) => t!(
                connect4_hint_blocks_one,
                column,
                rival,
                count = there.len(),
                there = each_of(there)
            ),
            ColumnMerit::TooLate(_) => t!(connect4_hint_all_lose, column, rival),
            ColumnMerit::Blocks => t!(connect4_hint_blocks, column, rival),
            ColumnMerit::Wins(plan) => t!(connect4_hint_can, win = teaching::win(plan, &names)),
            ColumnMerit::Avoids(moment) => t!(
                connect4_hint_avoids,
                column,
                rival = names.of(seat.other()),
                win = teaching::idea(&moment.plan)
            ),
            ColumnMerit::HoldsOut => t!(connect4_hint_holds_out, column, rival),
            ColumnMerit::Builds => t!(
                connect4_hint_builds,
                column,
                own = open_fours(self.position, self.column),
                spoiled = spoiled_fours(self.position, self.column)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::connect4::coach::referee::Referee;
    use crate::games::connect4::opponents::tests::late_positions;
    use crate::games::connect4::solver::SOLVER;

    #[test]
    fn a_hint_speaks_of_what_can_be_seen() {
        for (moves, sentence) in [
            (
                "",
                "Column 4 is a strong move. Its cell is in 7 fours that you can still make, and in 7 of the other side's.",
            ),
            (
                "445",
                "Play column 3. A wrong move lets Red threaten four in two places at once.",
            ),
            ("1717276", "You can make four straight up in column 7."),
            ("11223", "Column 4 blocks red, who would make four there."),
            (
                "4455",
                "You can play column 3 and get two ways to win, in columns 2 and 6.",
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
    fn there_is_no_hint_once_canceled() {
        assert_eq!(
            hint("1276127635".parse().unwrap(), &AtomicBool::new(true)),
            None
        );
    }

    #[test]
    fn every_claim_is_true_of_its_position() {
        let mut merits_met = HashSet::new();
        for moves in late_positions(400) {
            let position = cells::position_after(Default::default(), &moves).unwrap();
            let grid = Referee::after(moves.iter().map(|&number| usize::from(number) - 1));
            let hint = hint(position, &AtomicBool::new(false)).unwrap();
            let played = hint.column.index();
            let scores = SOLVER.column_scores(position);
            assert_eq!(scores.into_iter().max(), Some(scores[played]), "{moves:?}");
            let outlook = |column: Column| position.outlook(scores[column.index()].unwrap());
            let loses_soon = |column| matches!(outlook(column), Outlook::LosesIn(..=NEAR));
            let is_true = match &hint.merit {
                ColumnMerit::Wins(plan) => {
                    outlook(hint.column) == Outlook::WinsIn(plan.wins_in() as u32)
                }
                ColumnMerit::OnlyOneWithRoom => grid.open().len() == 1,
                ColumnMerit::TooLate(there) => there
                    .iter()
                    .map(|it| it.index())
                    .eq(grid.then(played).fours()),
                ColumnMerit::Blocks => grid.fours_for(!grid.red_moves()) == [played],
                ColumnMerit::Avoids(moment) => {
                    loses_soon(moment.column) && !loses_soon(hint.column)
                }
                ColumnMerit::HoldsOut => loses_soon(hint.column),
                ColumnMerit::Builds => !loses_soon(hint.column),
                ColumnMerit::Guessed => false,
            };
            assert!(is_true, "{moves:?}: {hint:?}");
            merits_met.insert(std::mem::discriminant(&hint.merit));
        }
        assert_eq!(merits_met.len(), 7);
    }
}
