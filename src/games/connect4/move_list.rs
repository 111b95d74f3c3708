//! A line of play: the columns of a game, finished or not, known to be legal.

use std::fmt;
use std::str::FromStr;

use parlor_rules::connect4::View;
use parlor_rules::{Action, Game, Seat, Viewer};
use parlor_solver::{Column, MoveError, Position, Size};

use super::cells::{self, mover};
use super::sizes;
use crate::typed::ascii_digits;
use crate::words::t;

/// The columns played, red first. It is written as their digits, like `4453`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList {
    size: Size,
    /// Each move, with the position that it was made in.
    moves: Vec<(Position, Column)>,
    /// The current position, or `None` once someone has made four.
    now: Option<Position>,
}

/// Why a move cannot be added to a [`MoveList`]. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveListError {
    #[error("{}", t!(connect4_moves_not_a_column, number = *.0, found = format!("{:?}", .1), columns = .2.width()))]
    NotAColumn(usize, char, Size),
    #[error("{}", t!(connect4_moves_full, number = *.0, column = cells::number(*.1)))]
    Full(usize, Column),
    #[error("{}", t!(connect4_moves_after_the_end, number = *.0))]
    AfterTheEnd(usize),
}

impl Default for MoveList {
    fn default() -> Self {
        Self::empty(Size::STANDARD)
    }
}

impl MoveList {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            moves: Vec::new(),
            now: Some(Position::empty(size)),
        }
    }

    /// The line of `moves`, columns from 1, if they are legal.
    pub fn on(size: Size, moves: &[u8]) -> Option<Self> {
        moves.iter().try_fold(Self::empty(size), |line, &number| {
            line.then(cells::numbered(size, number)?).ok()
        })
    }

    /// Spaces and commas between the digits are allowed.
    pub fn read(size: Size, text: &str) -> Result<Self, MoveListError> {
        let text = ascii_digits(text);
        let mut digits = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        digits.try_fold(Self::empty(size), |line, digit| {
            let not_a_column = MoveListError::NotAColumn(line.len() + 1, digit, size);
            let column = digit
                .to_digit(10)
                .and_then(|number| cells::numbered(size, number as u8));
            line.then(column.ok_or(not_a_column)?)
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn then(mut self, column: Column) -> Result<Self, MoveListError> {
        let number = self.len() + 1;
        let position = self.open().ok_or(MoveListError::AfterTheEnd(number))?;
        self.now = match position.play(column) {
            Ok(next) => Some(next),
            Err(MoveError::Wins) => None,
            Err(MoveError::Full) => return Err(MoveListError::Full(number, column)),
        };
        self.moves.push((position, column));
        Ok(self)
    }

    /// The first `count` moves, or all if there are no more.
    pub fn first(&self, count: usize) -> Self {
        match self.moves.get(count) {
            Some(&(now, _)) => Self {
                size: self.size,
                moves: self.moves[..count].to_vec(),
                now: Some(now),
            },
            None => self.clone(),
        }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Each move, with the position that it was made in.
    pub fn moves(&self) -> &[(Position, Column)] {
        &self.moves
    }

    /// The columns, from 1.
    pub fn numbers(&self) -> Vec<u8> {
        self.moves
            .iter()
            .map(|&(_, column)| cells::number(column))
            .collect()
    }

    /// The position at the end, unless the game is over.
    pub fn open(&self) -> Option<Position> {
        self.now.filter(|position| !position.is_full())
    }

    /// The board after these moves.
    pub fn view(&self) -> View {
        let mut game = Game::new(&sizes::config(self.size));
        for (chips, column) in self.numbers().into_iter().enumerate() {
            game.play(mover(chips), Action::Drop(column))
                .expect("a MoveList holds only legal moves");
        }
        match game.view(Viewer::Spectator) {
            parlor_rules::View::Connect4(view) => view,
            _ => unreachable!("the game is Connect 4"),
        }
    }

    /// Who has made a four.
    pub fn winner(&self) -> Option<Seat> {
        self.now.is_none().then(|| mover(self.len()).other())
    }
}

impl FromStr for MoveList {
    type Err = MoveListError;

    fn from_str(text: &str) -> Result<Self, MoveListError> {
        Self::read(Size::STANDARD, text)
    }
}

impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves
            .iter()
            .try_for_each(|(_, column)| write!(f, "{column}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_may_end_in_a_four_or_a_tie() {
        let won: MoveList = "1, 2 1 2 1 2 1".parse().unwrap();
        assert_eq!(won.to_string(), "1212121");
        assert_eq!((won.winner(), won.open()), (Some(Seat::FIRST), None));
        assert_eq!(won.first(6), "121212".parse().unwrap());
        let tied: MoveList = "643426421252361677317153414534371522655677"
            .parse()
            .unwrap();
        assert_eq!((tied.winner(), tied.open()), (None, None));
    }

    #[test]
    fn an_error_names_the_move() {
        let error = |text: &str| text.parse::<MoveList>().unwrap_err().to_string();
        assert_eq!(error("448"), "Move 3 is '8', but the columns are 1 to 7.");
        assert_eq!(error("4444444"), "Move 7 is in column 4, which is full.");
        assert_eq!(error("12121212"), "Move 8 comes after the end of the game.");
    }
}
