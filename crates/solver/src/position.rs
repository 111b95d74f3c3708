//! A board on which nobody has won yet.

use std::str::FromStr;

use crate::bitboard::{self, BOARD};
use crate::{Column, Outlook};

/// A board on which nobody has won yet; it may be full. The default is the empty board.
///
/// It is read from the columns played, red first:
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
    /// A seventh chip in one column.
    #[error("move {number} is in column {column}, which is full")]
    Full { number: usize, column: Column },
    /// A move that makes a four.
    #[error("move {number}, in column {column}, has already won the game")]
    Won { number: usize, column: Column },
}

impl Position {
    /// How many chips are on the board. Red is to move when the number is even.
    pub const fn chips(self) -> u32 {
        self.occupied.count_ones()
    }

    /// Whether the game is a tie, with no move left.
    pub const fn is_full(self) -> bool {
        self.occupied == BOARD
    }

    /// Whether `column` has room.
    pub const fn can_play(self, column: Column) -> bool {
        self.landing(column) != 0
    }

    /// The columns that have room, from the left.
    pub fn playable_columns(self) -> impl Iterator<Item = Column> {
        Column::ALL
            .into_iter()
            .filter(move |&column| self.can_play(column))
    }

    /// Whether a chip in `column` gives the player to move a four.
    pub fn wins_now(self, column: Column) -> bool {
        bitboard::threats(self.mover, self.occupied) & self.landing(column) != 0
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
    /// `7 * column + row`, both counted from 0 at the bottom left.
    pub const fn bitboards(self) -> [u64; 2] {
        [self.mover, self.mover ^ self.occupied]
    }

    /// The empty cells, within reach or not, that would give each player a four; in the order and
    /// layout of [`bitboards`](Self::bitboards).
    pub fn threats(self) -> [u64; 2] {
        self.bitboards()
            .map(|chips| bitboard::threats(chips, self.occupied))
    }

    /// The same position with left and right swapped.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self {
            mover: bitboard::mirror(self.mover),
            occupied: bitboard::mirror(self.occupied),
        }
    }

    /// What a score of this position, or of one of its columns, means for the player to move.
    pub fn outlook(self, score: i8) -> Outlook {
        let moves_after =
            |played: u32| 22u32.saturating_sub(played + u32::from(score.unsigned_abs()));
        match score {
            0 => Outlook::Draw,
            1.. => Outlook::WinsIn(moves_after(self.chips() / 2)),
            _ => Outlook::LosesIn(moves_after(self.chips().div_ceil(2))),
        }
    }

    pub(crate) fn key(self) -> u64 {
        crate::key::key(self.mover ^ self.occupied, self.occupied)
    }

    /// The cell where a chip in `column` would land, if any.
    pub(crate) const fn landing(self, column: Column) -> u64 {
        bitboard::playable(self.occupied) & bitboard::column(column.index())
    }

    /// The position after a chip lands on `cell`.
    #[inline(always)]
    pub(crate) const fn with(self, cell: u64) -> Self {
        Self {
            mover: self.mover ^ self.occupied,
            occupied: self.occupied | cell,
        }
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(moves: &str) -> Result<Self, Self::Err> {
        moves
            .chars()
            .zip(1..)
            .try_fold(Self::default(), |position, (found, number)| {
                let column = Column::from_digit(found)
                    .ok_or(ParsePositionError::NotAColumn { number, found })?;
                position.play(column).map_err(|error| match error {
                    MoveError::Full => ParsePositionError::Full { number, column },
                    MoveError::Wins => ParsePositionError::Won { number, column },
                })
            })
    }
}
