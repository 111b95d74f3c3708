//! Why an action is not legal now, in the words that both front ends show.

use crate::Cell;

/// A refused action or chance outcome. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum Refusal {
    #[error("This game is over.")]
    GameOver,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("That cannot be done at this point in this game.")]
    NotNow,
    #[error("Nobody sits in that seat.")]
    NoSuchSeat,
    #[error("The table is full.")]
    TableFull,
    #[error("That deal, roll, dare or number cannot happen at this point.")]
    ImpossibleChance,
    #[error("Choose a column from 1 to {columns}.")]
    NoSuchColumn { columns: u8 },
    #[error("Choose a row from 1 to {rows} and a column from 1 to {columns}.")]
    OffTheBoard { rows: u8, columns: u8 },
    #[error("Column {0} is full. Choose another column.")]
    ColumnFull(u8),
    #[error("Row {}, column {} already holds a chip. Choose an empty cell.", .0.row, .0.column)]
    CellTaken(Cell),
    #[error("Row {row}, column {column} already holds a chip. Column {column} is full. Choose an empty cell.", row = .0.row, column = .0.column)]
    CellInFullColumn(Cell),
    #[error("The first chip must be put in row {bottom}, the bottom row.")]
    FirstChipTooHigh { bottom: u8 },
    #[error("You have no move to take back.")]
    NothingToUndo,
    #[error("There is no card at row {}, column {}.", .0.row, .0.column)]
    NoCardThere(Cell),
    #[error("That card is already face up. Choose a face-down card.")]
    AlreadyFaceUp,
    #[error("Your bet must be between 0 and {pool} dollars.")]
    BetOutOfRange { pool: u64 },
    #[error("A bet of 0 is no bet. Bet at least 1 dollar, or leave the table.")]
    EmptyBet,
    #[error("The odds must be a whole number from 1 to {longest}, like {example} or 1 in {example}.", example = longest.min(&10))]
    OddsOutOfRange { longest: u32 },
    #[error("Your number must be a whole number from 1 to {odds}.")]
    PickOutOfRange { odds: u32 },
}
