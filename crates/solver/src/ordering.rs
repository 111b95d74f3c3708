//! Guesses which move will settle a question with the least work.
//!
//! The guess comes from a network with one hidden layer, one for each colour, which the
//! `train_ordering` example fits. It works in integers, so every processor searches the same tree,
//! and it can only change the time that a search takes.

use crate::bitboard;
use crate::children::{Children, Lanes, Node};
use crate::features::{self, ROWS};

pub const WIDTH: usize = 64;

type Row = [i16; WIDTH];

/// For red, then black: a row for each feature, then the output weights.
#[repr(align(64))]
pub struct Network(pub [[Row; ROWS + 1]; 2]);

pub static NETWORK: Network = Network::from_bytes(include_bytes!("../data/ordering.bin"));

impl Network {
    /// Reads little-endian weights. Any that are missing are zero, which is where training starts.
    pub const fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = [[[0; WIDTH]; ROWS + 1]; 2];
        let mut index = 0;
        while index < 2 * (ROWS + 1) * WIDTH && 2 * index + 1 < bytes.len() {
            let row = index / WIDTH;
            weights[row / (ROWS + 1)][row % (ROWS + 1)][index % WIDTH] =
                i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
            index += 1;
        }
        Self(weights)
    }

    /// The promise of each move in the set `lanes`, for proving a score of at least `target`.
    #[inline(always)]
    pub fn rate(&self, node: &Node, children: &Children, target: i32, lanes: u64) -> Lanes<i32> {
        let weights = &self.0[node.position.chips() as usize % 2];
        let mut shared = [0; WIDTH];
        features::position_rows(
            node,
            children,
            target,
            #[inline(always)]
            |row| add(&mut shared, &weights[row]),
        );
        let move_rows = features::move_rows(node, children);

        let mut ratings = [0; 8];
        for lane in bitboard::indices(lanes & 0x7f) {
            let mut hidden = shared;
            for rows in &move_rows {
                add(&mut hidden, &weights[rows[lane] as usize]);
            }
            for (unit, weight) in hidden.into_iter().zip(weights[ROWS]) {
                ratings[lane] += i32::from(unit.max(0)) * i32::from(weight);
            }
        }
        ratings
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for index in 0..WIDTH {
        sum[index] = sum[index].wrapping_add(row[index]);
    }
}
