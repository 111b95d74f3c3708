//! The last few moves of a lost game, for when no moment explains the loss.

use super::moment::Moment;
use super::win_plan::WinPlan;
use crate::games::connect4::cells;
use crate::games::connect4::move_list::MoveList;

/// Five moves for the reader to count through, then the loser's last move and the winning move.
const MOST_MOVES: usize = 7;

/// The game's last moves, up to the four. `None` if nobody won, or if the loser's last move was a
/// [`Moment`], which explains the loss better.
pub fn finish(game: &MoveList) -> Option<WinPlan> {
    game.winner()?;
    let moves = game.moves();
    let &[.., (cornered, last), _] = moves else {
        return None;
    };
    if Moment::of(cornered, last).is_some() {
        return None;
    }
    let earliest = moves.len() - MOST_MOVES;
    let columns_from = |start: usize| Vec::from_iter(moves[start..].iter().map(|&(_, it)| it));
    if cells::immediate_wins(cornered)[1] == 0 {
        return Some(WinPlan::of_play(moves[earliest].0, &columns_from(earliest)));
    }
    let was_forced = |index: usize| {
        let (position, column) = moves[index];
        cells::immediate_wins(position) == [0, cells::landing(position, column)]
    };
    let mut start = moves.len() - 3;
    while start > earliest && was_forced(start - 1) {
        start -= 2;
    }
    Some(WinPlan::of_chain(moves[start].0, &columns_from(start)))
}
