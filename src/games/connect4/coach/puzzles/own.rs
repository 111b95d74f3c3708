//! Puzzles made from the mistakes in people's own games.

use std::collections::HashSet;

use jiff::Timestamp;
use parlor_rules::{Action, Kind, View, Viewer};
use parlor_solver::Size;

use super::collection::Puzzle;
use crate::games::connect4::coach::moment::{Moment, Remedy};
use crate::games::connect4::coach::reason::Reason;
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::sizes;
use crate::record::{Entry, Name, Progress, Record};
use crate::store::{NoTallies, Store, StoreError};

/// The most puzzles taken from one game, so that one careless game does not fill the list.
const MOST_PER_GAME: usize = 3;

pub struct OwnPuzzle {
    pub by: Name,
    pub when: Timestamp,
    pub reason: Reason,
    pub puzzle: Puzzle,
}

/// The puzzles from the latest `games`, newest first. An unreadable game is skipped, because the
/// history page reports it.
pub fn own_puzzles(store: &Store, games: u32) -> Result<Vec<OwnPuzzle>, StoreError> {
    let mut seen = HashSet::new();
    let games = store.history::<NoTallies>(Some(Kind::Connect4), 0, games)?;
    Ok(games
        .into_iter()
        .filter_map(|listed| store.game(&listed.id).ok())
        .flat_map(|game| of_game(&game.record).into_iter().rev().take(MOST_PER_GAME))
        .filter(|own| seen.insert(own.puzzle.start.open()))
        .collect())
}

/// The puzzles from people's mistakes on the 7x6 board, including moves that were taken back. If
/// several mistakes are about the same four, only the first is used. Positions in which every move
/// loses soon are skipped.
fn of_game(record: &Record) -> Vec<OwnPuzzle> {
    let mut progress = Progress::new(&record.setup);
    let mut puzzles = Vec::new();
    let mut moments: Vec<Moment> = Vec::new();
    for entry in &record.entries {
        if progress.apply(entry).is_err() {
            break;
        }
        let (Entry::Act(seat, Action::Drop(_) | Action::Place(_)), View::Connect4(view)) =
            (entry, progress.view(Viewer::Spectator))
        else {
            continue;
        };
        let player = &progress.players()[seat.index()];
        if !player.is_person() || sizes::for_solver(view.board.size()) != Size::STANDARD {
            continue;
        }
        if let Some((moment, puzzle)) = last_move_as_puzzle(&view.moves)
            && !moments
                .iter()
                .any(|earlier| earlier.seat() == *seat && earlier.is_like(&moment))
        {
            puzzles.push(OwnPuzzle {
                by: player.name.clone(),
                when: record.started,
                reason: moment.reason,
                puzzle,
            });
            moments.push(moment);
        }
    }
    puzzles
}

fn last_move_as_puzzle(moves: &[u8]) -> Option<(Moment, Puzzle)> {
    let line = MoveList::on(Size::STANDARD, moves)?;
    let &(position, column) = line.moves().last()?;
    let moment = Moment::of(position, column).filter(|it| it.better().1 != Remedy::HoldsOut)?;
    Some((moment, Puzzle::near(line.first(line.len() - 1))?))
}

#[cfg(test)]
mod tests {
    use parlor_rules::Config;

    use super::*;
    use crate::games::connect4::cells::mover;
    use crate::games::connect4::coach::puzzles::collection::PuzzleGoal;
    use crate::record::{Level, Player, Setup};

    fn puzzles(players: [Player; 2], moves: &str) -> Vec<(String, PuzzleGoal)> {
        let drop = |(chips, digit)| Entry::Act(mover(chips), Action::Drop(digit - b'0'));
        let record = Record {
            started: Timestamp::UNIX_EPOCH,
            setup: Setup::new(Config::new(Kind::Connect4), players.into()).unwrap(),
            entries: moves.bytes().enumerate().map(drop).collect(),
        };
        let found = of_game(&record).into_iter();
        found
            .map(|own| (own.puzzle.start.to_string(), own.puzzle.goal))
            .collect()
    }

    #[test]
    fn only_a_persons_moments_count_and_each_only_once() {
        let person = || Player::person("Red".parse().unwrap());
        let computer = || Player::computer(Level::Easy);
        let missed_win = [("4455".to_string(), PuzzleGoal::WinIn(2))];
        assert_eq!(puzzles([person(), computer()], "44557777"), missed_win);
        assert_eq!(puzzles([person(), computer()], "4455673"), []);
        let missed_block = [("42157525".to_string(), PuzzleGoal::Defend)];
        assert_eq!(puzzles([person(), computer()], "4215752565"), missed_block);
    }
}
