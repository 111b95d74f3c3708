//! A reason as one plain sentence.

use parlor_rules::Seat;
use parlor_solver::Column;

use super::explanation::Explanation;
use super::phrases::{each_of, side};
use super::reason::Reason;
use super::win_plan::WinPlan;
use crate::games::connect4::cells::{self, number};
use crate::record::Name;
use crate::words::{Text, t};

/// What the players are called, by seat. One who has no name goes by their colour.
#[derive(Clone, Default)]
pub struct SideNames(pub [Option<Name>; 2]);

impl SideNames {
    pub fn of(&self, seat: Seat) -> Text {
        self.0[seat.index()]
            .as_ref()
            .map_or_else(|| side(seat), Name::text)
    }
}

pub fn theme_title(reason: Reason) -> Text {
    t!(connect4_theme, reason = reason.id())
}

pub fn why(explanation: &Explanation, names: &SideNames) -> Text {
    let plan = &explanation.plan;
    let (winner, loser) = (names.of(plan.winner()), names.of(plan.winner().other()));
    let (missed, column) = (explanation.was_missed(), number(plan.first_column()));
    let (there, row) = (number(plan.last_column()), row_from_the_bottom(plan));
    match explanation.reason {
        Reason::MissedWin => t!(connect4_why_missed_win, winner, column),
        Reason::MissedBlock => t!(connect4_why_missed_block, winner, loser, column),
        Reason::UnderThreat => t!(connect4_why_under_threat, winner, loser, column),
        Reason::DoubleThreat => {
            match plan
                .layout()
                .columns_of(plan.threats())
                .collect::<Vec<Column>>()[..]
            {
                [_] => t!(connect4_why_stacked, missed, winner, loser, column, there),
                ref several => t!(
                    connect4_why_double,
                    missed,
                    winner,
                    loser,
                    column,
                    there = each_of(several)
                ),
            }
        }
        Reason::ForcingLine => t!(
            connect4_why_forcing,
            missed,
            winner,
            loser,
            column,
            threats = plan.wins_in() - 1
        ),
        Reason::OddEven => {
            let threat = t!(
                connect4_why_own_row,
                there,
                row,
                is_red = plan.winner() == Seat::FIRST
            );
            let (has, safe) = (plan.has_its_threat(), safe_moves(plan.safe_moves()));
            match missed {
                true => t!(
                    connect4_why_odd_even_missed,
                    has,
                    winner,
                    loser,
                    column,
                    threat,
                    safe
                ),
                false => t!(
                    connect4_why_odd_even_given,
                    has,
                    winner,
                    loser,
                    threat,
                    safe
                ),
            }
        }
        Reason::NoSafeMove => t!(
            connect4_why_no_safe_move,
            missed,
            winner,
            loser,
            column,
            there,
            safe = safe_moves(plan.safe_moves())
        ),
        Reason::Deep => t!(
            connect4_why_deep,
            missed,
            winner,
            column,
            moves = plan.wins_in()
        ),
    }
}

fn safe_moves(count: usize) -> Text {
    t!(connect4_why_safe_moves, count)
}

fn row_from_the_bottom(plan: &WinPlan) -> Text {
    t!(
        connect4_why_row,
        height = plan.layout().height(plan.winning_cell())
    )
}

/// What is going on once `played` of a plan's moves are on the board.
pub fn commentary(plan: &WinPlan, played: usize, names: &SideNames) -> Text {
    let (winner, loser) = (names.of(plan.winner()), names.of(plan.winner().other()));
    let Some(&(position, _)) = plan.moves().get(played) else {
        return t!(connect4_showing_four, winner);
    };
    let is_counting = matches!(plan.idea, Reason::OddEven | Reason::NoSafeMove);
    let threats = cells::fours_on_offer(position)[1].count_ones();
    match (plan.moves().len() - played, threats) {
        (1, _) => t!(
            connect4_showing_open,
            winner,
            column = number(plan.last_column())
        ),
        (2, 0) => t!(connect4_showing_cornered, loser),
        (2, _) => t!(connect4_showing_unstoppable, loser),
        (left, _) if is_counting => t!(connect4_showing_safe, count = left - 2),
        (left, 1..) if left % 2 == 0 => t!(connect4_showing_must_block, loser),
        (left, _) => t!(connect4_showing_wins_in, winner, moves = left.div_ceil(2)),
    }
}
