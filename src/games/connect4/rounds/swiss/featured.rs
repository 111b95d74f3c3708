//! Chooses which board the big screen shows large. This runs while the room is locked, so it uses a
//! quick estimate and no search.

use std::cmp::Reverse;
use std::time::Duration;

use parlor_solver::Position;
use serde::{Deserialize, Serialize};

use crate::games::connect4::cells::{immediate_wins, position_of};
use crate::games::connect4::rounds::board::board;
use crate::night::{Duel, Now, PlayTime, RESULT_TIME};

/// The least time that a board is featured for, so that the room can follow it.
const LEAST_TIME: Duration = Duration::from_secs(10);

// A board's tension is one point for each chip, plus these bonuses.
/// For each empty cell that would make four.
const THREAT: u32 = 6;
const MUST_BLOCK: u32 = 20;
const MAY_WIN: u32 = 40;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Featured {
    /// Its index in the pairing.
    pub board: usize,
    /// When it was chosen, or when its game ended.
    since: PlayTime,
    has_ended: bool,
}

fn tension(position: Position) -> u32 {
    let [own, other] = position.threats();
    let urgency = match immediate_wins(position) {
        [0, 0] => 0,
        [0, threats] if threats.count_ones() == 1 => MUST_BLOCK,
        _ => MAY_WIN,
    };
    position.chips() + THREAT * (own.count_ones() + other.count_ones()) + urgency
}

impl Featured {
    /// Starts with the first board, where the leaders play.
    pub fn first(now: Now) -> Self {
        Self {
            board: 0,
            since: now.time,
            has_ended: false,
        }
    }

    /// Switches to a tenser board, once this one has been shown long enough and any result has been
    /// seen.
    pub fn advance(&mut self, duels: &[Duel], now: Now) {
        if !self.has_ended && duels.get(self.board).is_some_and(Duel::is_over) {
            self.has_ended = true;
            self.since = now.time;
        }
        let least = if self.has_ended {
            RESULT_TIME
        } else {
            LEAST_TIME
        };
        if !now.has_passed(least, self.since) {
            return;
        }
        let rank = |(index, duel): (usize, &Duel)| {
            let position = position_of(&board(now.tables.view(&duel.game)?)?)?;
            Some((tension(position), index == self.board, Reverse(index)))
        };
        let running = duels.iter().enumerate().filter(|(_, duel)| !duel.is_over());
        if let Some((_, false, Reverse(board))) = running.filter_map(rank).max() {
            *self = Self {
                board,
                ..Self::first(now)
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_on_offer_is_tenser_than_a_block_and_that_than_a_quiet_board() {
        let boards = ["4", "44443333", "12121", "121213"];
        let tensions = boards.map(|moves| tension(moves.parse().unwrap()));
        assert!(tensions.is_sorted_by(|a, b| a < b), "{tensions:?}");
    }
}
