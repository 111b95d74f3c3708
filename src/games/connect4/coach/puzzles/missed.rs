//! Puzzles from the wins that people passed over in their own games.

use parlor_rules::{Action, View, Viewer};

use super::collection::{Puzzle, PuzzleGoal};
use crate::games::connect4::coach::forced::{column_wins_within, fastest_win};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::sizes;
use crate::record::{Entry, Name, Progress, Record};
use parlor_solver::Size;

/// A longer win is no fault to miss, and is slow to look for in many games.
const LONGEST_WIN: u32 = 5;

/// Where a person had a short forced win and played something slower or worse, moves taken back
/// included. Of several chances in a row, only the first is given.
pub fn missed_wins(record: &Record) -> Vec<(Name, Puzzle)> {
    let mut progress = Progress::new(&record.setup);
    let mut missed = Vec::new();
    let mut missed_last_turn = [false; 2];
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
        if !player.is_person() {
            continue;
        }
        let puzzle = MoveList::on(sizes::for_solver(view.board.size()), &view.moves)
            .filter(|line| line.size() == Size::STANDARD)
            .and_then(|line| missed_by_last_move(&line));
        let again = std::mem::replace(&mut missed_last_turn[seat.index()], puzzle.is_some());
        if let Some(puzzle) = puzzle.filter(|_| !again) {
            missed.push((player.name.clone(), puzzle));
        }
    }
    missed
}

fn missed_by_last_move(line: &MoveList) -> Option<Puzzle> {
    let &(position, column) = line.moves().last()?;
    let wins_in = fastest_win(position, LONGEST_WIN)?;
    (!column_wins_within(position, column, wins_in)).then(|| Puzzle {
        start: line.first(line.len() - 1),
        goal: PuzzleGoal::WinIn(wins_in),
    })
}

#[cfg(test)]
mod tests {
    use parlor_rules::{Config, Kind};

    use super::*;
    use crate::games::connect4::cells::mover;
    use crate::record::{Level, Player, Setup};

    fn missed(players: [Player; 2], moves: &str) -> Vec<(String, u32)> {
        let drop = |(chips, digit)| Entry::Act(mover(chips), Action::Drop(digit - b'0'));
        let record = Record {
            started: jiff::Timestamp::UNIX_EPOCH,
            setup: Setup::new(Config::new(Kind::Connect4), players.into()).unwrap(),
            entries: moves.bytes().enumerate().map(drop).collect(),
        };
        let found = missed_wins(&record).into_iter();
        found
            .map(|(_, puzzle)| (puzzle.start.to_string(), puzzle.goal.moves()))
            .collect()
    }

    #[test]
    fn only_a_persons_missed_wins_count_and_each_only_once() {
        let person = || Player::person("Red".parse().unwrap());
        let computer = || Player::computer(Level::Easy);
        let expected = [("4455".to_string(), 2)];
        assert_eq!(missed([person(), computer()], "44551177"), expected);
        assert_eq!(missed([computer(), person()], "44551"), []);
        assert_eq!(missed([person(), computer()], "4455673"), []);
    }
}
