//! What happens at a table.

use crate::memory::Card;
use crate::over_under::Call;
use crate::rps::Throw;
use crate::{Cell, Seat};

/// Something that everyone at the table sees happen. An event never holds a secret: a throw or a
/// pick is `Committed` first, and shown once both players have chosen.
/// [`Narrator`](crate::Narrator) describes an event in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Event {
    /// A chip came to rest.
    Dropped { seat: Seat, cell: Cell },
    /// Four or more in a line.
    Connected { seat: Seat, line: Vec<Cell> },
    /// The board filled up without a line.
    BoardFull,
    /// The seat gave up.
    Resigned(Seat),
    /// The seat's time ran out.
    TimedOut(Seat),
    /// The seat wants its last chip back.
    UndoAsked(Seat),
    /// The seat would not allow a take-back.
    UndoDenied(Seat),
    /// Chips came off the board, and it is the seat's move again.
    Undone { seat: Seat, chips: usize },

    /// The cards were laid out face down.
    Dealt { cards: usize },
    /// A card was turned over.
    Flipped { seat: Seat, cell: Cell, card: Card },
    /// The two cards of a guess were a pair.
    Matched(Seat),
    /// The two cards of a guess were not a pair.
    Missed(Seat),
    /// The player found the last pair in a solo game.
    Cleared { guesses: u32 },
    /// The last pair was found in a multiplayer game.
    MostPairs { winners: Vec<Seat>, pairs: u32 },

    /// A bet was placed.
    Bet {
        seat: Seat,
        dollars: u64,
        call: Call,
    },
    /// The dice were rolled.
    Rolled([u8; 2]),
    /// A bet was won or lost. `profit` is negative for a loss, and `pool` is the player's money
    /// afterward.
    Settled { seat: Seat, profit: i64, pool: u64 },
    /// The seat ran out of money.
    Ruined(Seat),
    /// The seat's money reached a trillion dollars.
    BrokeTheBank(Seat),
    /// The player left a solo game with this much money.
    CashedOut { pool: u64 },
    /// A multiplayer game of Over/Under Seven ended.
    Richest { winners: Vec<Seat>, pool: u64 },

    /// The seat made its secret throw or pick.
    Committed(Seat),
    /// Both throws, by seat, and the score after them.
    Thrown {
        throws: [Throw; 2],
        scores: [u32; 2],
    },
    /// Rock Paper Scissors ended.
    FinalScore {
        scores: [u32; 2],
        winner: Option<Seat>,
    },

    /// A dare was drawn for the seat.
    Dared { seat: Seat, dare: String },
    /// The seat named its odds.
    OddsNamed { seat: Seat, odds: u32 },
    /// The seat turned its dare down.
    Passed(Seat),
    /// Both numbers were shown.
    Revealed(crate::odds::Reveal),
    /// What Are the Odds ended. The winners took on the most dares.
    Boldest { winners: Vec<Seat>, dares: u32 },

    /// The seat sits this round out.
    Skipped(Seat),
    /// Someone joined the table.
    Joined(Seat),
    /// Someone left the table.
    Left(Seat),
}
