//! The history heuristic: which moves have recently caused a cutoff in similar positions.
//!
//! The network knows about positions in general, while this learns from the current search.
//! Repeating a move that worked in a neighboring position also leads back to positions that the
//! table already holds.

use crate::node::Node;

/// For each kind of situation, what a success adds to a rating and what a failure takes off.
const WEIGHTS: [(i32, i32); KINDS] = [(24_000, 8_000), (12_000, 0), (24_000, 8_000), (12_000, 0)];
const KINDS: usize = 4;

/// For each kind of similarity, the index of a [`Memory`]. Positions are similar if they have the
/// same last move, the same move before that, the same threats, or just the same mover.
#[derive(Clone, Copy)]
pub struct Situation([u16; KINDS]);

impl Situation {
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let threats = node.danger ^ node.threats.rotate_left(17);
        let threats = (threats.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 57) as u16;
        let [last, before] = node.last_moves.map(u16::from);
        let mover = node.chips as u16 % 2;
        Self([last, 64 + before, 128 + threats, 63].map(|index| 2 * index + mover))
    }
}

/// Sets of cells.
#[derive(Clone, Copy)]
struct Memory {
    /// The moves that caused a cutoff the last time that they could be played.
    worked: u64,
    /// The moves that were tried and failed.
    failed: u64,
}

pub struct History([Memory; 512]);

pub struct Advice([Memory; KINDS]);

impl History {
    pub fn new() -> Self {
        Self(
            [Memory {
                worked: 0,
                failed: 0,
            }; 512],
        )
    }

    #[inline(always)]
    pub fn advice(&self, situation: Situation) -> Advice {
        Advice(situation.0.map(|index| self.0[usize::from(index) % 512]))
    }

    /// Records which of the `offered` cells `worked` (at most one) and which `failed`.
    #[inline(always)]
    pub fn note(&mut self, situation: Situation, offered: u64, worked: u64, failed: u64) {
        for index in situation.0 {
            let memory = &mut self.0[usize::from(index) % 512];
            memory.worked = memory.worked & !offered | worked;
            memory.failed = memory.failed & !offered | failed;
        }
    }
}

impl Advice {
    #[inline(always)]
    pub fn bonus(&self, cell: u64) -> i32 {
        let mut bonus = 0;
        for (memory, (reward, penalty)) in self.0.iter().zip(WEIGHTS) {
            bonus += reward * i32::from(memory.worked & cell != 0)
                - penalty * i32::from(memory.failed & cell != 0);
        }
        bonus
    }
}
