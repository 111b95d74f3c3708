//! The cells that the coach points at.

use parlor_rules::{Cell, Seat};
use parlor_solver::{Column, Position};

use super::reason::Reason;
use super::win_plan::WinPlan;
use crate::games::connect4::cells;
use crate::games::connect4::layout::BitLayout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    /// A move to play, or to think about.
    Advised,
    /// A chip here gives this side a four.
    Threat(Seat),
    /// Another cell of that four.
    Support,
    /// The move of a line, from 1, that lands here, and whose it is.
    Step(usize, Seat),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardMarks(Vec<(Cell, CellMark)>);

impl BoardMarks {
    pub fn with(mut self, layout: BitLayout, cells: u64, mark: CellMark) -> Self {
        self.0.extend(layout.named(cells).map(|cell| (cell, mark)));
        self
    }

    pub fn advising(self, position: Position, column: Column) -> Self {
        self.with(
            cells::layout(position),
            cells::landing(position, column),
            CellMark::Advised,
        )
    }

    /// Where a plan ends, without the way there.
    pub fn goal_of(plan: &WinPlan) -> Self {
        let start = plan.start().bitboards()[0];
        Self::default()
            .with(
                plan.layout(),
                plan.threats(),
                CellMark::Threat(plan.winner()),
            )
            .with(
                plan.layout(),
                plan.supporting_cells() & start,
                CellMark::Support,
            )
    }

    /// A plan once `played` of its moves are on the board, with the moves still to come numbered.
    pub fn of_plan(plan: &WinPlan, played: usize) -> Self {
        let marks = Self::default()
            .with(
                plan.layout(),
                plan.threats(),
                CellMark::Threat(plan.winner()),
            )
            .with(plan.layout(), plan.supporting_cells(), CellMark::Support);
        let counted = if plan.idea == Reason::Deep {
            0
        } else {
            plan.safe_moves()
        };
        let to_come = plan.moves().iter().take(counted).skip(played);
        (1..)
            .zip(to_come)
            .fold(marks, |marks, (number, &(position, column))| {
                let seat = cells::mover(position.chips() as usize);
                marks.with(
                    plan.layout(),
                    cells::landing(position, column),
                    CellMark::Step(number, seat),
                )
            })
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, CellMark)> {
        self.0.iter().copied()
    }
}
