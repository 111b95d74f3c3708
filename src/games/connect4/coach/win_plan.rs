//! The moves of a win, up to the four, and the idea behind it.

use parlor_rules::Seat;
use parlor_solver::{Column, Limits, Outlook, Position};

use super::forced::{fastest_win, score_of_win};
use super::four::{Four, each_cell};
use super::reason::Reason;
use super::threats::{forcing_chain, forcing_chain_from, unstoppable_threats};
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::layout::BitLayout;
use crate::games::connect4::solver::{SolverSession, best_line, best_move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinPlan {
    /// Both sides' moves, each with the position before it. The first and last are the winner's.
    moves: Vec<(Position, Column)>,
    pub idea: Reason,
}

impl WinPlan {
    /// The shortest win by threats alone for the player to move, if there is one.
    pub fn by_threats(start: Position) -> Option<Self> {
        Some(Self::of_chain(start, &forcing_chain(start)?))
    }

    /// Like [`Self::by_threats`], but the first move must be `first`.
    pub fn by_threats_from(start: Position, first: Column) -> Option<Self> {
        Some(Self::of_chain(start, &forcing_chain_from(start, first)?))
    }

    /// The fastest win for the player to move, if it takes at most `most` moves. Keep `most` small.
    pub fn within(start: Position, most: u32) -> Option<Self> {
        Self::near(start, fastest_win(start, most)?)
    }

    /// Like [`Self::within`], when the win is known to take exactly `moves`.
    pub fn near(start: Position, moves: u32) -> Option<Self> {
        if let Some(plan) = Self::by_threats(start).filter(|plan| plan.wins_in() == moves as usize)
        {
            return Some(plan);
        }
        let choose = |position, score| best_move(position, score, Limits::default());
        let line = best_line(start, score_of_win(start, moves), choose)?;
        Some(Self::of_play(start, &line))
    }

    /// Like [`Self::near`], just after the opponent has `played`. Given two fours, it picks the one
    /// that the opponent failed to block over the one that their chip made playable.
    pub fn allowed(start: Position, played: Column, moves: u32) -> Option<Self> {
        let mut columns = cells::middle_first(start);
        match columns.find(|&column| column != played && start.wins_now(column)) {
            Some(column) => Some(Self::of_chain(start, &[column])),
            None => Self::near(start, moves),
        }
    }

    /// `line` must lead from `start` to a four by the player to move there, with the loser blocking
    /// whatever can be blocked.
    pub fn of_play(start: Position, line: &[Column]) -> Self {
        let mut plan = Self::new(start, line, Reason::Deep);
        // The loser blocks whenever possible, so if there was no threat to block, they had run out
        // of safe moves.
        if let [.., (cornered, _), _] = plan.moves[..]
            && cells::immediate_wins(cornered)[1] == 0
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
        let is_as_fast = |plan: &Self| plan.wins_in() == moves as usize;
        if let Some(plan) = Self::by_threats_from(start, first).filter(is_as_fast) {
            return Some(plan);
        }
        let rest = session.best_line(start.play(first).ok()?, -score)?;
        Some(Self::of_play(start, &[vec![first], rest].concat()))
    }

    /// Each of the winner's moves in `chain` must threaten four or make it.
    pub fn of_chain(start: Position, chain: &[Column]) -> Self {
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

    /// How many moves the winner makes.
    pub fn wins_in(&self) -> usize {
        self.moves.len().div_ceil(2)
    }

    /// Where the last chip lands.
    pub fn winning_cell(&self) -> u64 {
        cells::landing(self.moves[self.moves.len() - 1].0, self.last_column())
    }

    /// Whether all of the loser's moves are blocks, so that the line is forced and not just one
    /// example.
    pub fn is_forced(&self) -> bool {
        self.idea <= Reason::ForcingLine
    }

    /// Why `played` was a mistake in the position `before`, given that it missed or allowed this
    /// win.
    pub fn reason_against(&self, before: Position, played: Column) -> Reason {
        let start = self.start();
        let was_there = |column| column != played && start.wins_now(column);
        if self.idea != Reason::MissedWin || start == before {
            self.idea
        } else if start.playable_columns().any(was_there) {
            Reason::MissedBlock
        } else {
            Reason::UnderThreat
        }
    }

    /// The cells that the win depends on: two threats that cannot both be stopped, or else the
    /// winning cell.
    pub fn threats(&self) -> u64 {
        let winning = self.winning_cell();
        let &[.., (position, column), _, _] = &self.moves[..] else {
            return winning;
        };
        let others = unstoppable_threats(position, column) & !winning;
        let other_columns = others & !self.layout().in_column(self.last_column());
        let other = each_cell(other_columns).chain(each_cell(others)).next();
        winning | other.unwrap_or(0)
    }

    /// Whether the win ends in two threats, one above the other.
    pub fn is_stacked(&self) -> bool {
        let threats = self.threats();
        threats & threats << 1 != 0
    }

    /// The four that each of those threats would complete.
    pub fn fours(&self) -> impl Iterator<Item = Four> + use<> {
        let chips = self.moves[self.moves.len() - 1].0.bitboards()[0];
        let layout = self.layout();
        each_cell(self.threats()).filter_map(move |threat| Four::made(layout, threat, chips))
    }

    /// Every four that the winner threatens on the way, the blocked ones included.
    pub fn threatened_fours(&self) -> impl Iterator<Item = Four> {
        let layout = self.layout();
        let losers_turns = self.moves.iter().skip(1).step_by(2).rev().skip(1);
        let blocked = losers_turns.filter_map(move |&(position, column)| {
            Four::made(
                layout,
                cells::landing(position, column),
                position.bitboards()[1],
            )
        });
        self.fours().chain(blocked)
    }

    /// The winner's other cells in the fours at the end.
    pub fn supporting_cells(&self) -> u64 {
        self.fours().fold(0, |cells, four| cells | four.cells) & !self.threats()
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> {
        self.moves.iter().map(|&(_, column)| column)
    }

    /// How many moves both sides make before the loser's last.
    pub fn safe_moves(&self) -> usize {
        self.moves.len().saturating_sub(2)
    }
}
