//! A good move that the player found, which the review praises.

use parlor_rules::Seat;
use parlor_solver::{Column, Position};

use super::forced::column_loses_in;
use super::four::Four;
use super::moment::{Moment, NEAR};
use super::reason::Reason;
use super::win_plan::WinPlan;
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::move_list::MoveList;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Find {
    /// The position before the move.
    pub position: Position,
    pub column: Column,
    pub kind: FindKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FindKind {
    /// It made four, or began a win by threats that the player went on to finish.
    Win(WinPlan),
    /// Most other columns allowed two threats at once.
    Prevention,
    /// It blocked this four, and no other move avoided losing at once.
    Block(Four),
}

impl Find {
    /// The good move by `seat` that was hardest to see. On a tie, the later one.
    pub fn best(game: &MoveList, seat: Seat) -> Option<Self> {
        let own_moves = game.moves().iter().skip(seat.index()).step_by(2);
        own_moves
            .filter_map(|&(position, column)| Self::of(game, position, column))
            .max_by_key(Self::merit)
    }

    /// The move's number, from 1.
    pub fn number(&self) -> usize {
        self.position.chips() as usize + 1
    }

    pub fn seat(&self) -> Seat {
        mover(self.number() - 1)
    }

    /// Whether the move is so easy that it should be praised only when there is nothing better to
    /// praise.
    pub fn is_easy(&self) -> bool {
        self.merit() == (0, 0)
    }

    fn of(game: &MoveList, position: Position, column: Column) -> Option<Self> {
        let kind = match win(game, position, column) {
            Some(plan) => FindKind::Win(plan),
            None => defense(position, column)?,
        };
        Some(Self {
            position,
            column,
            kind,
        })
    }

    /// Ranks the move by how much praise it deserves. A block that only delays a loss ranks below
    /// one that saves the game.
    fn merit(&self) -> (u8, usize) {
        let loses_soon = || column_loses_in(self.position, self.column, NEAR).is_some();
        match &self.kind {
            FindKind::Win(plan) if plan.wins_in() == 1 => (0, 0),
            FindKind::Block(_) if loses_soon() => (0, 0),
            FindKind::Block(four) => (1, four.direction as usize),
            FindKind::Prevention => (2, 0),
            FindKind::Win(plan) => (3, plan.wins_in()),
        }
    }
}

/// The win that `column` begins. If the player did not go on to finish it, the move was luck and
/// does not count.
fn win(game: &MoveList, position: Position, column: Column) -> Option<WinPlan> {
    let plan = WinPlan::by_threats_from(position, column)?;
    let was_finished = game.len() <= position.chips() as usize + plan.moves().len()
        && game.winner() != Some(plan.winner().other());
    let is_real = plan.wins_in() <= NEAR as usize && Moment::of(position, column).is_none();
    (was_finished && is_real).then_some(plan)
}

fn defense(position: Position, column: Column) -> Option<FindKind> {
    let others = || position.playable_columns().filter(|&other| other != column);
    let [own, danger] = cells::immediate_wins(position);
    if own != 0 || others().count() == 0 {
        return None;
    }
    if danger != 0 {
        let four = Four::made(cells::layout(position), danger, position.bitboards()[1])?;
        let holds = column_loses_in(position, column, 1).is_none();
        return holds.then_some(FindKind::Block(four));
    }
    let allows_two_threats = |&other: &Column| {
        let plan = position
            .play(other)
            .ok()
            .and_then(|after| WinPlan::within(after, 2));
        plan.is_some_and(|plan| plan.idea == Reason::DoubleThreat)
    };
    let is_prevention = 2 * others().filter(allows_two_threats).count() > others().count()
        && column_loses_in(position, column, NEAR).is_none()
        && Moment::of(position, column).is_none();
    is_prevention.then_some(FindKind::Prevention)
}
