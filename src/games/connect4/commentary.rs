//! What game night's commentator sees in a game of Connect 4.

use std::time::Duration;

use parlor_rules::{Cell, Event, Seat};

use crate::night::{Fact, GameCommentary, GameLog, Topic};

const QUICK_FOUR: Topic = Topic::new("quick_four", 7);
const DIAGONAL: Topic = Topic::result("diagonal", 6);
const FOUR: Topic = Topic::result("four", 6);
const MISSED_WIN: Topic = Topic::new("missed_win", 8);
const BLOCKS: Topic = Topic::new("blocks", 5);
const BLOCK: Topic = Topic::new("block", 3);
const EDGE_OPENING: Topic = Topic::new("edge_opening", 3);
const CENTER_OPENING: Topic = Topic::new("center_opening", 2);
const COLUMN_FULL: Topic = Topic::new("column_full", 2);
const FULL_BOARD: Topic = Topic::result("full_board", 6);
const TEAM_BLOCK: Topic = Topic::new("team_block", 5);
const TEAM_WIN: Topic = Topic::new("team_win", 8);

const MOST_CHIPS_IN_A_QUICK_WIN: usize = 6;

pub static COMMENTARY: GameCommentary = GameCommentary {
    read,
    reveal: Duration::from_secs(2),
    wins: &[("find-the-win", Topic::new("puzzles_won", 7))],
};

/// A chip that was played, and whether it missed a win or blocked one.
struct Drop {
    seat: Seat,
    /// A column that would have made four, if this one did not.
    missed: Option<u8>,
    is_block: bool,
}

fn makes_four(chips: &[(Seat, Cell)], seat: Seat, cell: Cell) -> bool {
    let run = |down: i8, right: i8| {
        let is_own = |step: &i8| {
            let row = cell.row.checked_add_signed(down * step);
            let column = cell.column.checked_add_signed(right * step);
            row.zip(column)
                .is_some_and(|(row, column)| chips.contains(&(seat, Cell { row, column })))
        };
        (1..4).take_while(is_own).count()
    };
    let mut directions = [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter();
    directions.any(|(down, right)| run(down, right) + run(-down, -right) >= 3)
}

/// Every chip played, except those of a preset opening.
fn drops(log: &GameLog) -> Vec<Drop> {
    let size = log.config().size();
    let landing = |chips: &[(Seat, Cell)], column| {
        let height = chips.iter().filter(|(_, it)| it.column == column).count();
        let row = size.rows() - height as u8;
        (row > 0).then_some(Cell { row, column })
    };
    let mut chips = Vec::new();
    let seats = [Seat::FIRST, Seat::SECOND].into_iter().cycle();
    for (seat, &column) in seats.zip(log.config().opening()) {
        chips.extend(landing(&chips, column).map(|cell| (seat, cell)));
    }
    let mut drops = Vec::new();
    for event in log.earlier.iter().chain([log.last]) {
        if let Event::Dropped { seat, cell } = *event {
            let is_win = |cell| makes_four(&chips, seat, cell);
            let win = (1..=size.columns()).find(|&it| landing(&chips, it).is_some_and(is_win));
            drops.push(Drop {
                seat,
                missed: win.filter(|_| !is_win(cell)),
                is_block: win.is_none() && makes_four(&chips, seat.other(), cell),
            });
            chips.push((seat, cell));
        }
    }
    drops
}

fn read(log: &GameLog) -> Vec<Fact> {
    match log.round {
        "swiss" => of_duel(log),
        "teams" => Vec::from_iter(of_teams(log)),
        _ => Vec::new(),
    }
}

fn of_teams(log: &GameLog) -> Option<Fact> {
    let (seat, topic) = match *log.last {
        Event::Dropped { seat, .. } if drops(log).last()?.is_block => (seat, TEAM_BLOCK),
        Event::Connected { seat, .. } => (seat, TEAM_WIN),
        _ => return None,
    };
    (!log.is_computer(seat) && log.guest(seat).is_none()).then(|| topic.fact())
}

fn of_drop(log: &GameLog, drops: &[Drop], seat: Seat, cell: Cell) -> Option<Fact> {
    let guest = log.guest(seat)?;
    if drops.last()?.is_block {
        let blocks = drops.iter().filter(|it| it.seat == seat && it.is_block);
        return match blocks.count() {
            2 => Some(BLOCKS.about(guest)),
            _ => Some(BLOCK.between(guest, log.guest(seat.other())?)),
        };
    }
    if cell.row == 1 {
        return Some(COLUMN_FULL.about(guest).with(cell.column));
    }
    let is_first = drops.len() == 1 && log.config().opening().is_empty();
    let columns = log.config().size().columns();
    match cell.column {
        _ if !is_first => None,
        column if column == 1 || column == columns => Some(EDGE_OPENING.about(guest)),
        column if 2 * column == columns + 1 => Some(CENTER_OPENING.about(guest)),
        _ => None,
    }
}

fn of_duel(log: &GameLog) -> Vec<Fact> {
    let drops = drops(log);
    let own = |seat| drops.iter().filter(move |drop| drop.seat == seat);
    let mut facts = Vec::new();
    match log.last {
        Event::Dropped { seat, cell } => return Vec::from_iter(of_drop(log, &drops, *seat, *cell)),
        Event::Connected { seat, line } => {
            facts.extend(log.victory(*seat));
            if let Some(winner) = log.guest(*seat) {
                let chips = own(*seat).count();
                if chips <= MOST_CHIPS_IN_A_QUICK_WIN && log.config().opening().is_empty() {
                    facts.push(QUICK_FOUR.about(winner).with(chips as u64));
                }
                let slants =
                    |two: &[Cell]| two[0].row != two[1].row && two[0].column != two[1].column;
                if line.windows(2).all(slants) {
                    facts.push(DIAGONAL.about(winner));
                }
                facts.extend(log.guest(seat.other()).map(|it| FOUR.between(winner, it)));
            }
        }
        Event::BoardFull => {
            if let Some((one, other)) = log.guest(Seat::FIRST).zip(log.guest(Seat::SECOND)) {
                facts.extend([
                    FULL_BOARD.between(one, other),
                    FULL_BOARD.between(other, one),
                ]);
            }
        }
        _ => return facts,
    }
    // Mention a missed win only now that the game is over. Earlier, the same win might still have
    // been available.
    let missed = |drop: &Drop| Some(MISSED_WIN.about(log.guest(drop.seat)?).with(drop.missed?));
    facts.extend(drops.iter().rev().find_map(missed));
    facts
}
