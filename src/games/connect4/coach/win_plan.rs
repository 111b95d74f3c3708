//! A win played out to its four, and the idea in it.

use parlor_rules::Seat;
use parlor_solver::{Column, Outlook, Position};

use super::reason::Reason;
use super::session::SolverSession;
use super::threats::{forcing_chain, forcing_chain_from, unstoppable_threats};
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::layout::BitLayout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinPlan {
    /// Each side's moves in turn, the winner's first and last, with the position of each.
    moves: Vec<(Position, Column)>,
    pub idea: Reason,
}

impl WinPlan {
    /// The shortest win by threats alone for the player to move, if there is one.
    pub fn by_threats(start: Position) -> Option<Self> {
        Some(Self::of_chain(start, &forcing_chain(start)?))
    }

    /// `line` must be best play from `start` to a four by the player to move there.
    pub fn of_best_play(start: Position, line: &[Column]) -> Self {
        let mut plan = Self::new(start, line, Reason::Deep);
        // Best play puts a loss off, so a four that was not yet on offer had to be allowed.
        if let [.., (cornered, _), _] = plan.moves[..]
            && cells::fours_on_offer(cornered)[1] == 0
        {
            plan.idea = match plan.winning_cell() & plan.layout().own_rows(plan.winner()) {
                0 => Reason::NoSafeMove,
                _ => Reason::OddEven,
            };
        }
        plan
    }

    /// The win that `first` begins, which must be a fastest one.
    pub fn fastest(
        start: Position,
        first: Column,
        session: &mut SolverSession<'_>,
    ) -> Option<Self> {
        let score = session.score(start)?;
        let Outlook::WinsIn(moves) = start.outlook(score) else {
            return None;
        };
        let is_as_fast = |chain: &Vec<Column>| chain.len().div_ceil(2) == moves as usize;
        if let Some(chain) = forcing_chain_from(start, first).filter(is_as_fast) {
            return Some(Self::of_chain(start, &chain));
        }
        let rest = session.best_line(start.play(first).ok()?, -score)?;
        Some(Self::of_best_play(start, &[vec![first], rest].concat()))
    }

    fn of_chain(start: Position, chain: &[Column]) -> Self {
        let idea = match chain.len() {
            1 => Reason::MissedWin,
            3 => Reason::DoubleThreat,
            _ => Reason::ForcingLine,
        };
        Self::new(start, chain, idea)
    }

    fn new(start: Position, line: &[Column], idea: Reason) -> Self {
        let play = |position: &mut Position, &column: &Column| {
            let next = position.play(column).unwrap_or(*position);
            Some((std::mem::replace(position, next), column))
        };
        Self {
            moves: line.iter().scan(start, play).collect(),
            idea,
        }
    }

    pub fn moves(&self) -> &[(Position, Column)] {
        &self.moves
    }

    pub fn start(&self) -> Position {
        self.moves[0].0
    }

    pub fn layout(&self) -> BitLayout {
        cells::layout(self.start())
    }

    pub fn first_column(&self) -> Column {
        self.moves[0].1
    }

    pub fn last_column(&self) -> Column {
        self.moves[self.moves.len() - 1].1
    }

    pub fn winner(&self) -> Seat {
        mover(self.start().chips() as usize)
    }

    /// The winner's own moves.
    pub fn wins_in(&self) -> usize {
        self.moves.len().div_ceil(2)
    }

    /// Where the last chip lands.
    pub fn winning_cell(&self) -> u64 {
        cells::landing(self.moves[self.moves.len() - 1].0, self.last_column())
    }

    /// Whether the winning cell is a threat from the start, and need not be built.
    pub fn has_its_threat(&self) -> bool {
        self.start().threats()[0] & self.winning_cell() != 0
    }

    /// The cells that the win turns on: the threats that end a chain, or else the winning cell.
    pub fn threats(&self) -> u64 {
        match (self.idea, &self.moves[..]) {
            (Reason::DoubleThreat | Reason::ForcingLine, &[.., (position, column), _, _]) => {
                unstoppable_threats(position, column)
            }
            _ => self.winning_cell(),
        }
    }

    /// The winner's other cells in the fours that those threats would complete.
    pub fn supporting_cells(&self) -> u64 {
        let chips = self.moves[self.moves.len() - 1].0.bitboards()[0];
        let threats = self.threats();
        let each = (0..u64::BITS).map(|bit| threats & 1 << bit);
        each.fold(0, |all, threat| all | self.layout().fours(chips | threat)) & !threats
    }

    /// How many moves both sides make before the loser's last.
    pub fn safe_moves(&self) -> usize {
        self.moves.len().saturating_sub(2)
    }
}
