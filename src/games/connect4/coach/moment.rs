//! A move that missed or allowed a win which a person could have seen.
//!
//! It does not matter whether the game was already won or lost in theory. Wins are counted in the
//! winner's own moves, and a player's own win includes the move in question.

use std::cmp::Reverse;

use parlor_rules::Seat;
use parlor_solver::{Column, Position};

use super::forced::{column_loses_in, column_wins_within, fastest_win, wins_within};
use super::reason::Reason;
use super::win_plan::WinPlan;
use crate::games::connect4::cells::{self, mover};

/// The longest win that a person can be expected to see.
pub const NEAR: u32 = 4;
/// A move does not count as missing a near win if it still wins within this many moves.
pub const FAR: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The position before the move.
    pub position: Position,
    pub column: Column,
    pub reason: Reason,
    /// The win in question. A missed win starts before the move, and an allowed win starts after
    /// it.
    pub plan: WinPlan,
}

/// What a better move achieves, ordered from the easiest to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remedy {
    Wins,
    /// It blocks a four.
    Blocks,
    /// It takes the cell where the other side's win would start.
    TakesCell,
    /// It takes another cell of a four in that win.
    SpoilsLine,
    Avoids,
    /// It threatens four, so the other side has no time for its own plan yet.
    Threatens,
    /// It still loses soon, but not as soon.
    HoldsOut,
}

impl Remedy {
    pub fn id(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Blocks => "blocks",
            Self::TakesCell => "takes-cell",
            Self::SpoilsLine => "spoils-line",
            Self::Avoids => "avoids",
            Self::Threatens => "threatens",
            Self::HoldsOut => "holds-out",
        }
    }
}

impl Moment {
    /// `None` if playing `column` neither misses nor allows a near win. A move that does both is
    /// explained by the shorter win.
    pub fn of(position: Position, column: Column) -> Option<Self> {
        let after = position.play(column).ok()?;
        let missed = fastest_win(position, NEAR)
            .filter(|&moves| moves == 1 || !column_wins_within(position, column, FAR));
        let allowed = fastest_win(after, NEAR).filter(|&moves| {
            cells::middle_first(position).any(|other| holds_out(position, other, moves))
        });
        let plan = match (missed, allowed) {
            (Some(own), Some(rivals)) if rivals < own => WinPlan::allowed(after, column, rivals),
            (Some(own), _) => WinPlan::near(position, own),
            (None, Some(rivals)) => WinPlan::allowed(after, column, rivals),
            (None, None) => None,
        }?;
        Some(Self {
            position,
            column,
            reason: plan.reason_against(position, column),
            plan,
        })
    }

    /// Of the wins that some column would allow in `position`, the one that is easiest to see.
    pub fn danger(position: Position) -> Option<Self> {
        cells::middle_first(position)
            .filter_map(|column| Self::of(position, column))
            .filter(|moment| !moment.was_missed())
            .min_by_key(|moment| (moment.plan.wins_in(), moment.reason))
    }

    /// The move's number, from 1.
    pub fn number(&self) -> usize {
        self.position.chips() as usize + 1
    }

    pub fn seat(&self) -> Seat {
        mover(self.number() - 1)
    }

    /// Whether the player missed a win of their own, as opposed to giving one to the opponent.
    pub fn was_missed(&self) -> bool {
        self.plan.start() == self.position
    }

    /// Whether both moments are about the same four, as when a block is missed twice in a row.
    pub fn is_like(&self, other: &Self) -> bool {
        self.plan.winner() == other.plan.winner() && self.plan.threats() & other.plan.threats() != 0
    }

    /// Whether `column` is a right answer to "Can you find the better move?"
    pub fn is_better(&self, column: Column) -> bool {
        self.position.can_play(column)
            && Self::of(self.position, column).is_none()
            && (self.was_missed() || holds_out(self.position, column, self.plan.wins_in() as u32))
    }

    /// The better move to show: one that wins, or else the easiest to see of those that delay a
    /// loss longest.
    pub fn better(&self) -> (Column, Remedy) {
        if self.was_missed() {
            return (self.plan.first_column(), Remedy::Wins);
        }
        let own_win = WinPlan::within(self.position, NEAR).map(|plan| plan.first_column());
        let rank = |column| {
            let lasts = column_loses_in(self.position, column, NEAR + 1).unwrap_or(u32::MAX);
            let is_slower = own_win.is_some_and(|first| first != column);
            (is_slower, Reverse(lasts), self.remedy(column))
        };
        let column = cells::middle_first(self.position)
            .filter(|&column| self.is_better(column))
            .min_by_key(|&column| rank(column))
            .expect("a best-scoring column is no moment, and holds out longest");
        (column, self.remedy(column))
    }

    /// The column from [`Self::better`]. If the point is only to stay out of trouble, returns every
    /// column that does so, from the left.
    pub fn better_columns(&self) -> (Vec<Column>, Remedy) {
        let (column, remedy) = self.better();
        if !matches!(remedy, Remedy::Avoids | Remedy::HoldsOut) {
            return (vec![column], remedy);
        }
        let does_as_well = |&other: &Column| {
            self.is_better(other)
                && (self.remedy(other) == Remedy::HoldsOut) == (remedy == Remedy::HoldsOut)
        };
        (
            self.position
                .playable_columns()
                .filter(does_as_well)
                .collect(),
            remedy,
        )
    }

    /// Whether showing where the win is would reveal the better move.
    pub fn win_reveals_answer(&self) -> bool {
        self.was_missed() || self.reason == Reason::MissedBlock
    }

    /// What `column` does, which must be a better move.
    pub fn remedy(&self, column: Column) -> Remedy {
        let position = self.position;
        let plan = &self.plan;
        let cell = cells::landing(position, column);
        let threatens = |after| cells::immediate_wins(after)[1] != 0;
        if self.reason == Reason::MissedBlock {
            Remedy::Blocks
        } else if self.was_missed() || column_wins_within(position, column, NEAR) {
            Remedy::Wins
        } else if column_loses_in(position, column, NEAR).is_some() {
            Remedy::HoldsOut
        } else if self.reason == Reason::UnderThreat {
            Remedy::Avoids
        } else if cell == cells::landing(plan.start(), plan.first_column()) {
            Remedy::TakesCell
        } else if plan.threatened_fours().any(|four| four.cells & cell != 0) {
            Remedy::SpoilsLine
        } else if position.play(column).is_ok_and(threatens) {
            Remedy::Threatens
        } else {
            Remedy::Avoids
        }
    }
}

/// Whether `column` does clearly better than a move that loses in `moves`. It must last two moves
/// longer, or just one if the other move loses at once.
fn holds_out(position: Position, column: Column, moves: u32) -> bool {
    let too_soon = if moves == 1 { 1 } else { moves + 1 };
    !position
        .play(column)
        .is_ok_and(|after| wins_within(after, too_soon))
}
