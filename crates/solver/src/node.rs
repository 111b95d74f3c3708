//! A position as the search holds it.

use crate::Position;

/// A position whose mover cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub struct Node {
    pub mover: u64,
    pub occupied: u64,
    /// The moves that do not lose at once.
    pub moves: u64,
    /// The mover's threats.
    pub threats: u64,
    /// The opponent's threats.
    pub danger: u64,
    pub key: u64,
    pub chips: u32,
    /// The bits of the last move and of the one before it.
    pub last_moves: [u8; 2],
    /// Indices of the network's sums for the nearest rated ancestors: one with this player to move,
    /// and one with the opponent.
    pub rated: [u8; 2],
}

impl Node {
    pub fn new(position: Position) -> Self {
        let [threats, danger] = position.threats();
        Self {
            mover: position.mover,
            occupied: position.occupied,
            moves: position.grid().safe_moves(position.occupied, danger),
            threats,
            danger,
            key: crate::key::key(position),
            chips: position.chips(),
            last_moves: [0; 2],
            rated: [0; 2],
        }
    }

    #[inline(always)]
    pub fn opponent(&self) -> u64 {
        self.mover ^ self.occupied
    }
}
