//! Connect 4: drop chips down the columns, and make a line of four before the other side does.
//!
//! Seat 1 is red and moves first; seat 2 is black. A move is taken back only if the other seat
//! agrees.

mod board;
mod dimensions;

use serde::Serialize;

pub use board::Board;
pub use dimensions::{COLUMNS, Dimensions, ROWS};

use crate::game::{Rules, Step};
use crate::{Action, Cell, Config, Event, Refusal, Seat, Status, Viewer};

/// Which cells a player may choose. Choosing a column works the same way under all three settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Placement {
    /// Any empty cell drops a chip down its column.
    Cell,
    /// Like `Cell`, but the game's first chip must be put in the bottom row.
    Strict,
    /// Any cell, empty or not, drops a chip down its column.
    Column,
}

impl Placement {
    /// Its name as a setting.
    pub fn id(self) -> &'static str {
        match self {
            Self::Cell => "cell",
            Self::Strict => "strict",
            Self::Column => "column",
        }
    }

    pub(crate) fn named(id: &str) -> Option<Self> {
        [Self::Cell, Self::Strict, Self::Column]
            .into_iter()
            .find(|placement| placement.id() == id)
    }
}

/// The color of a seat's chips: `red` or `black`.
pub fn color(seat: Seat) -> &'static str {
    if seat == Seat::FIRST { "red" } else { "black" }
}

/// A game of Connect 4, which has no secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The chips.
    pub board: Board,
    /// The columns played. It includes the opening, but not moves that were taken back.
    pub moves: Vec<u8>,
    /// Whose chip is next, until the game is over.
    pub turn: Option<Seat>,
    /// The chip played last.
    pub last: Option<Cell>,
    /// The winning line, or lines.
    pub line: Vec<Cell>,
    /// The seat that is waiting for an answer to its `undo`.
    pub undo_asked: Option<Seat>,
    /// The seats that have a chip to take back.
    pub may_undo: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Connect4 {
    placement: Placement,
    board: Board,
    played: Vec<Cell>,
    /// How many of the chips belong to the opening, and so cannot be taken back.
    opening: usize,
    line: Vec<Cell>,
    undo_asked: Option<Seat>,
    resigned: Option<Seat>,
}

impl Connect4 {
    pub(crate) fn new(config: &Config) -> Self {
        let mut game = Self {
            placement: config.placement(),
            opening: config.opening().len(),
            ..Self::empty(config.size())
        };
        for &column in config.opening() {
            game.drop_chip(column)
                .expect("a Config holds only a legal opening");
        }
        game
    }

    fn empty(size: Dimensions) -> Self {
        Self {
            placement: Placement::Cell,
            board: Board::empty(size),
            played: Vec::new(),
            opening: 0,
            line: Vec::new(),
            undo_asked: None,
            resigned: None,
        }
    }

    fn turn(&self) -> Seat {
        if self.played.len().is_multiple_of(2) {
            Seat::FIRST
        } else {
            Seat::SECOND
        }
    }

    fn is_full(&self) -> bool {
        let size = self.board.size();
        self.played.len() == usize::from(size.rows() * size.columns())
    }

    fn drop_chip(&mut self, column: u8) -> Step {
        let seat = self.turn();
        let cell = self.board.landing(column)?;
        self.board.set(cell, Some(seat));
        self.played.push(cell);
        self.line = self.board.lines_through(cell);
        let mut events = vec![Event::Dropped { seat, cell }];
        if !self.line.is_empty() {
            events.push(Event::Connected {
                seat,
                line: self.line.clone(),
            });
        } else if self.is_full() {
            events.push(Event::BoardFull);
        }
        Ok(events)
    }

    fn place(&mut self, cell: Cell) -> Step {
        let size = self.board.size();
        let rows = size.rows();
        let columns = size.columns();
        if !size.holds(cell) {
            return Err(Refusal::OffTheBoard { rows, columns });
        }
        if self.placement != Placement::Column && self.board.chip(cell).is_some() {
            return Err(match self.board.landing(cell.column) {
                Ok(_) => Refusal::CellTaken(cell),
                Err(_) => Refusal::CellInFullColumn(cell),
            });
        }
        if self.placement == Placement::Strict && self.played.is_empty() && cell.row != rows {
            return Err(Refusal::FirstChipTooHigh { bottom: rows });
        }
        self.drop_chip(cell.column)
    }

    /// How many chips must come off for `seat` to make its last move again.
    fn chips_to_undo(&self, seat: Seat) -> Option<usize> {
        let chips = if self.turn() == seat { 2 } else { 1 };
        (self.played.len() >= self.opening + chips).then_some(chips)
    }

    fn undo(&mut self, seat: Seat) -> Step {
        let chips = self.chips_to_undo(seat).ok_or(Refusal::NothingToUndo)?;
        for cell in self.played.split_off(self.played.len() - chips) {
            self.board.set(cell, None);
        }
        self.undo_asked = None;
        Ok(vec![Event::Undone { seat, chips }])
    }
}

impl Rules for Connect4 {
    fn seats(&self) -> usize {
        2
    }

    fn status(&self) -> Status {
        let won_by = |seat| Status::Over {
            winners: vec![seat],
        };
        if let Some(seat) = self.resigned {
            won_by(seat.other())
        } else if !self.line.is_empty() {
            won_by(self.turn().other())
        } else if self.is_full() {
            Status::Over {
                winners: Vec::new(),
            }
        } else {
            Status::Waiting(vec![self.undo_asked.map_or(self.turn(), Seat::other)])
        }
    }

    fn play(&mut self, seat: Seat, action: Action) -> Step {
        if !matches!(action, Action::Resign | Action::Undo) {
            self.status().require_turn(seat)?;
        }
        match (action, self.undo_asked) {
            (Action::Drop(column), None) => self.drop_chip(column),
            (Action::Place(cell), None) => self.place(cell),
            (Action::Resign, _) => {
                self.resigned = Some(seat);
                self.undo_asked = None;
                Ok(vec![Event::Resigned(seat)])
            }
            (Action::Timeout, None) => {
                self.resigned = Some(seat);
                Ok(vec![Event::TimedOut(seat)])
            }
            (Action::Undo, None) => {
                self.chips_to_undo(seat).ok_or(Refusal::NothingToUndo)?;
                self.undo_asked = Some(seat);
                Ok(vec![Event::UndoAsked(seat)])
            }
            (Action::Allow, Some(asker)) => self.undo(asker),
            (Action::Deny, Some(_)) => {
                self.undo_asked = None;
                Ok(vec![Event::UndoDenied(seat)])
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn view(&self, _viewer: Viewer) -> crate::View {
        let running = !self.status().is_over();
        let may_undo = |seat: &Seat| {
            running && self.undo_asked.is_none() && self.chips_to_undo(*seat).is_some()
        };
        crate::View::Connect4(View {
            board: self.board,
            moves: self.played.iter().map(|cell| cell.column).collect(),
            turn: running.then(|| self.turn()),
            last: self.played.last().copied(),
            line: self.line.clone(),
            undo_asked: self.undo_asked,
            may_undo: Seat::all().take(2).filter(may_undo).collect(),
        })
    }
}

/// Reads a string of columns, such as `4453`, and checks that it does not end the game.
pub(crate) fn read_opening(size: Dimensions, text: &str) -> Result<Vec<u8>, String> {
    let mut game = Connect4::empty(size);
    let digits = if text == "none" { "" } else { text };
    for (number, digit) in (1..).zip(digits.chars().filter(|c| !c.is_whitespace() && *c != ',')) {
        let column = digit.to_digit(10).map_or(0, |column| column as u8);
        game.drop_chip(column)
            .map_err(|refusal| format!("Move {number} cannot be played. {refusal}"))?;
        if game.status().is_over() {
            return Err(format!(
                "Move {number} ends the game, so there is nothing left to play."
            ));
        }
    }
    Ok(game.played.iter().map(|cell| cell.column).collect())
}

pub(crate) fn rules(config: &Config) -> Vec<String> {
    let rows = config.size().rows();
    let columns = config.size().columns();
    let placing = match config.placement() {
        Placement::Cell => "Choose a column, or any empty cell in it.".into(),
        Placement::Strict => format!(
            "Choose a column, or any empty cell in it. If you choose a cell for the game's first chip, it must be in row {rows}."
        ),
        Placement::Column => "Choose a column, or any cell in it.".into(),
    };
    vec![
        format!("The board has {rows} rows and {columns} columns. Row 1 is the top and column 1 is the left. Red moves first, then black."),
        format!("{placing} Your chip falls to the lowest empty cell of that column."),
        "Four of your chips in a row, a column or a diagonal win. A full board without four is a tie.".into(),
    ]
}
