//! A board on which nobody has won yet.

use std::fmt;
use std::str::FromStr;

use crate::grid::Grid;
use crate::{Column, Outlook, Size};

/// A board on which nobody has won yet; it may be full. The default is the empty 7x6 board.
///
/// On 7x6 it is read from the columns played, red first:
///
/// ```
/// use parlor_solver::{Column, Position};
///
/// let position: Position = "121212".parse()?;
/// assert_eq!(position.chips(), 6);
/// assert!(position.wins_now(Column::ALL[0]));
/// # Ok::<(), parlor_solver::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) mover: u64,
    pub(crate) occupied: u64,
    pub(crate) size: Size,
}

/// Why a move leads to no further [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The column has no room.
    #[error("the column is full")]
    Full,
    /// The move makes a four, which ends the game.
    #[error("the move wins the game")]
    Wins,
}

/// Why a text is not a [`Position`]. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    /// A character other than 1 to 7.
    #[error("move {number} is {found:?}, but the columns are 1 to 7")]
    NotAColumn { number: usize, found: char },
    /// A chip too many in one column.
    #[error("move {number} is in column {column}, which is full")]
    Full { number: usize, column: Column },
    /// A move that makes a four.
    #[error("move {number}, in column {column}, has already won the game")]
    Won { number: usize, column: Column },
}

/// Why a text is not a [`Position`] on a board of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseMovesError {
    size: Size,
    cause: ParsePositionError,
}

impl fmt::Display for ParseMovesError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause {
            ParsePositionError::NotAColumn { number, found } => {
                let width = self.size.width();
                write!(
                    formatter,
                    "move {number} is {found:?}, but the columns are 1 to {width}"
                )
            }
            cause => cause.fmt(formatter),
        }
    }
}

impl Position {
    /// The board before the first move.
    pub const fn empty(size: Size) -> Self {
        Self {
            mover: 0,
            occupied: 0,
            size,
        }
    }

    /// Reads the columns played on a board of any size, red first.
    ///
    /// # Errors
    ///
    /// If a character is no column of that board, a column is full, or a move wins.
    pub fn parse(size: Size, moves: &str) -> Result<Self, ParseMovesError> {
        let play = |position: Self, (found, number): (char, usize)| {
            let column = found
                .to_digit(10)
                .and_then(|digit| size.columns().nth(digit.checked_sub(1)? as usize))
                .ok_or(ParsePositionError::NotAColumn { number, found })?;
            position.play(column).map_err(|error| match error {
                MoveError::Full => ParsePositionError::Full { number, column },
                MoveError::Wins => ParsePositionError::Won { number, column },
            })
        };
        let position = moves.chars().zip(1..).try_fold(Self::empty(size), play);
        position.map_err(|cause| ParseMovesError { size, cause })
    }

    /// The size of the board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many chips are on the board. Red is to move when the number is even.
    pub const fn chips(self) -> u32 {
        self.occupied.count_ones()
    }

    /// Whether the game is a tie, with no move left.
    pub const fn is_full(self) -> bool {
        self.occupied == self.grid().board
    }

    /// Whether `column` is on the board and has room.
    pub const fn can_play(self, column: Column) -> bool {
        self.landing(column) != 0
    }

    /// The columns that have room, from the left.
    pub fn playable_columns(self) -> impl Iterator<Item = Column> {
        self.size
            .columns()
            .filter(move |&column| self.can_play(column))
    }

    /// Whether a chip in `column` gives the player to move a four.
    pub fn wins_now(self, column: Column) -> bool {
        self.grid().threats(self.mover, self.occupied) & self.landing(column) != 0
    }

    /// The position after a chip is dropped in `column`.
    ///
    /// # Errors
    ///
    /// If the column is full, or if the chip wins.
    pub fn play(self, column: Column) -> Result<Self, MoveError> {
        match self.landing(column) {
            0 => Err(MoveError::Full),
            _ if self.wins_now(column) => Err(MoveError::Wins),
            cell => Ok(self.with(cell)),
        }
    }

    /// The chips of the player to move, then the other player's. A cell is bit
    /// `stride * column + row`, both counted from 0 at the bottom left. On 7x6 the
    /// [stride](Size::stride) is 7.
    pub const fn bitboards(self) -> [u64; 2] {
        [self.mover, self.mover ^ self.occupied]
    }

    /// The empty cells, within reach or not, that would give each player a four; in the order and
    /// layout of [`bitboards`](Self::bitboards).
    pub fn threats(self) -> [u64; 2] {
        self.bitboards()
            .map(|chips| self.grid().threats(chips, self.occupied))
    }

    /// The same position with left and right swapped.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self {
            mover: self.grid().mirror(self.mover),
            occupied: self.grid().mirror(self.occupied),
            size: self.size,
        }
    }

    /// What a score of this position, or of one of its columns, means for the player to move.
    pub fn outlook(self, score: i8) -> Outlook {
        let moves_from = |chips: u32| {
            (self.grid().win_at(chips) as u32 + 1).saturating_sub(score.unsigned_abs().into())
        };
        match score {
            0 => Outlook::Draw,
            1.. => Outlook::WinsIn(moves_from(self.chips())),
            _ => Outlook::LosesIn(moves_from(self.chips() + 1)),
        }
    }

    pub(crate) const fn grid(self) -> Grid {
        Grid::of(self.size)
    }

    /// The cell where a chip in `column` would land, if any.
    pub(crate) const fn landing(self, column: Column) -> u64 {
        self.grid().playable(self.occupied) & self.grid().column(column.index())
    }

    /// The position after a chip lands on `cell`.
    #[inline(always)]
    pub(crate) const fn with(self, cell: u64) -> Self {
        Self {
            mover: self.mover ^ self.occupied,
            occupied: self.occupied | cell,
            size: self.size,
        }
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(moves: &str) -> Result<Self, Self::Err> {
        Self::parse(Size::STANDARD, moves).map_err(|error| error.cause)
    }
}
