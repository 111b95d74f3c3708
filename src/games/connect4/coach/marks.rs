//! The cells that the coach points at.

use parlor_rules::{Cell, Seat};
use parlor_solver::{Column, Position};

use super::find::{Find, FindKind};
use super::four::{Four, each_cell, open_fours};
use super::moment::Moment;
use super::win_plan::WinPlan;
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::layout::BitLayout;

/// More marks than this would hide the board.
pub const MOST_MARKS: usize = 8;
const MOST_CHECK_MARKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    /// A move to play, or to think about.
    Advised,
    /// A chip here gives this side a four.
    Threat(Seat),
    /// Another cell of that four.
    Support,
    /// A numbered move of a line lands here. Holds its number, from 1, and its player.
    Step(usize, Seat),
    /// Like `Step`, but drawn as a small badge because the cell already shows the good move.
    StepBadge(usize, Seat),
    /// This side's mistake, which is not on the board.
    Played(Seat),
    /// This side's good move, which is not on the board.
    Better(Seat),
    /// This side's four would run from here to that cell.
    Line(Cell, Seat),
    /// A move that follows a wrong answer, from 1. It is not on the board.
    Reply(usize, Seat),
    /// The player to move can still make this many fours through the cell.
    Fours(usize),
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

    /// Marks the threats that a plan ends with, but not the moves that lead to them.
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

    /// Marks a plan's threats once `played` of its moves are on the board, if the end is near.
    pub fn of_showing(plan: &WinPlan, played: usize) -> Self {
        let to_come = &plan.moves()[played..];
        let layout = plan.layout();
        let Some(&(position, _)) = to_come.first().filter(|_| to_come.len() <= MOST_MARKS) else {
            return Self::default();
        };
        let [own, other] = position.bitboards();
        Self::default().with(
            layout,
            plan.threats() & !(own | other),
            CellMark::Threat(plan.winner()),
        )
    }

    /// Marks a wrong answer and the `replies` to it. If the replies are a `plan`, its winning four
    /// is marked too.
    pub fn of_refutation(
        position: Position,
        column: Column,
        replies: &[Column],
        plan: Option<&WinPlan>,
    ) -> Self {
        let mut marks = Self::default().on_move(position, column, CellMark::Played);
        let mut next = position.play(column);
        for (number, &reply) in (1..).zip(replies) {
            let Ok(position) = next else {
                break;
            };
            marks = marks.on_move(position, reply, |seat| CellMark::Reply(number, seat));
            next = position.play(reply);
        }
        let four = plan.and_then(|plan| {
            plan.fours()
                .find(|four| four.cells & plan.winning_cell() != 0)
        });
        match four.zip(plan) {
            Some((four, plan)) => marks.with_line(plan.layout(), four, plan.winner()),
            None => marks,
        }
    }

    /// Marks each playable cell with the number of possible fours through it.
    pub fn of_counts(position: Position) -> Self {
        position
            .playable_columns()
            .fold(Self::default(), |marks, column| {
                marks.on_move(position, column, |_| {
                    CellMark::Fours(open_fours(position, column))
                })
            })
    }

    /// Shows what went wrong without revealing the better move. Marks the mistake, and either the
    /// win that it allowed or only the chips that the player overlooked.
    pub fn of_clue(moment: &Moment) -> Self {
        let plan = &moment.plan;
        let marks = Self::default().on_move(moment.position, moment.column, CellMark::Played);
        if !moment.win_reveals_answer() {
            return marks.on_steps(plan).on_threats(plan).with_lines(plan);
        }
        let chips = plan.supporting_cells() & plan.start().bitboards()[0];
        marks.with(plan.layout(), chips, CellMark::Support)
    }

    pub fn of_answer(moment: &Moment) -> Self {
        let better = moment.better_columns().0;
        // If nearly any other move would do, it teaches more to show the one that failed.
        if better.len() > MOST_CHECK_MARKS && !moment.win_reveals_answer() {
            return Self::of_clue(moment);
        }
        Self::of_better(moment, &better)
    }

    /// Marks the `better` moves beside the mistake. If the mistake allowed a win, that win's moves
    /// are left out, because after a better move they never happen.
    pub fn of_better(moment: &Moment, better: &[Column]) -> Self {
        let Moment {
            position,
            column,
            ref plan,
            ..
        } = *moment;
        let with_checks = |marks: Self| {
            better.iter().fold(marks, |marks, &column| {
                marks.on_move(position, column, CellMark::Better)
            })
        };
        let with_cross = |marks: Self| marks.on_move(position, column, CellMark::Played);
        if moment.was_missed() {
            let marks = with_checks(Self::default());
            if better != [plan.first_column()] {
                return with_cross(marks);
            }
            return with_cross(marks.on_steps(plan).on_threats(plan)).with_lines(plan);
        }
        let marks = with_checks(with_cross(Self::default()));
        if plan.wins_in() <= 2 {
            return marks.on_threats(plan).with_lines(plan);
        }
        let taken = better
            .iter()
            .fold(0, |all, &column| all | cells::landing(position, column));
        marks.with_fours(
            plan,
            plan.threatened_fours()
                .filter(|four| four.cells & taken != 0),
        )
    }

    pub fn of_finish(plan: &WinPlan) -> Self {
        Self::default()
            .on_steps(plan)
            .on_threats(plan)
            .with_lines(plan)
    }

    pub fn of_find(find: &Find) -> Self {
        let marks = Self::default().on_move(find.position, find.column, CellMark::Better);
        match &find.kind {
            FindKind::Win(plan) => marks.on_steps(plan).on_threats(plan).with_lines(plan),
            FindKind::Prevention => marks,
            FindKind::Block(four) => {
                marks.with_line(cells::layout(find.position), *four, find.seat().other())
            }
        }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.iter().all(|(marked, _)| marked != cell)
    }

    /// Marks `cell`, unless it already has a mark or the board has the most marks allowed.
    fn on_free_cell(mut self, layout: BitLayout, cell: u64, mark: CellMark) -> Self {
        for cell in layout.named(cell) {
            if self.0.len() < MOST_MARKS && self.is_free(cell) {
                self.0.push((cell, mark));
            }
        }
        self
    }

    fn on_move(self, position: Position, column: Column, mark: impl Fn(Seat) -> CellMark) -> Self {
        let mark = mark(mover(position.chips() as usize));
        self.on_free_cell(
            cells::layout(position),
            cells::landing(position, column),
            mark,
        )
    }

    /// Numbers the plan's moves, stopping before the loser's last.
    fn on_steps(mut self, plan: &WinPlan) -> Self {
        for (number, &(position, column)) in (1..).zip(&plan.moves()[..plan.safe_moves()]) {
            let seat = mover(position.chips() as usize);
            let cell = cells::landing(position, column);
            if plan.layout().named(cell).all(|cell| self.is_free(cell)) {
                self = self.with(plan.layout(), cell, CellMark::Step(number, seat));
            } else if plan.safe_moves() > 1 {
                self = self.with(plan.layout(), cell, CellMark::StepBadge(number, seat));
            }
        }
        self
    }

    fn on_threats(self, plan: &WinPlan) -> Self {
        each_cell(plan.threats()).fold(self, |marks, cell| {
            marks.on_free_cell(plan.layout(), cell, CellMark::Threat(plan.winner()))
        })
    }

    fn with_lines(self, plan: &WinPlan) -> Self {
        self.with_fours(plan, plan.fours())
    }

    /// Adds as many of the winner's `fours` as fit within the limit on marks.
    fn with_fours(self, plan: &WinPlan, fours: impl Iterator<Item = Four>) -> Self {
        let room = MOST_MARKS.saturating_sub(self.0.len());
        fours.take(room).fold(self, |marks, four| {
            marks.with_line(plan.layout(), four, plan.winner())
        })
    }

    /// Inserts the line first, so that it is drawn under the other marks.
    fn with_line(mut self, layout: BitLayout, four: Four, seat: Seat) -> Self {
        if let Some((from, to)) = four.ends(layout) {
            self.0.insert(0, (from, CellMark::Line(to, seat)));
        }
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, CellMark)> {
        self.0.iter().copied()
    }
}
