//! Move ordering: guesses which move will cause a cutoff with the least work.
//!
//! The guess comes from a network with one hidden layer, one for each player, which the
//! `train_ordering` example fits. It works in integers, so every processor searches the same tree,
//! and it can only change the time that a search takes.

use crate::Size;
use crate::children::Children;
use crate::features::{self, OpenLines, ROWS};
use crate::grid::Grid;
use crate::node::Node;

pub const WIDTH: usize = 64;

type Row = [i16; WIDTH];

/// For each player, ending with the one who moves last: a row for each feature, then the output weights.
#[repr(align(64))]
pub struct Network(pub [[Row; ROWS + 1]; 2]);

/// The networks from the files in `data`: 7x6, 8x7 and 9x6.
#[cfg(not(all(target_family = "wasm", feature = "load-networks")))]
static NETWORKS: [Network; 3] = [
    Network::from_bytes(include_bytes!("../data/ordering-7x6.bin")),
    Network::from_bytes(include_bytes!("../data/ordering-8x7.bin")),
    Network::from_bytes(include_bytes!("../data/ordering-9x6.bin")),
];

#[cfg(all(target_family = "wasm", feature = "load-networks"))]
static LOADED: [std::sync::OnceLock<Box<Network>>; 3] = [const { std::sync::OnceLock::new() }; 3];

/// Gives every solver the network that orders its moves on boards like `size`. `bytes` are those
/// of this crate's `data/ordering-WxH.bin` for that size. Until then its searches are right, but slow.
#[cfg(all(target_family = "wasm", feature = "load-networks"))]
pub fn load_network(size: Size, bytes: &[u8]) {
    LOADED[index_for(size)].get_or_init(|| Box::new(Network::from_bytes(bytes)));
}

/// 7x6 has its own network, the boards of seven rows share one, and so do all the others.
fn index_for(size: Size) -> usize {
    match size {
        Size::STANDARD => 0,
        _ if size.height() == 7 => 1,
        _ => 2,
    }
}

impl Network {
    #[cfg(not(all(target_family = "wasm", feature = "load-networks")))]
    pub fn for_size(size: Size) -> &'static Self {
        &NETWORKS[index_for(size)]
    }

    #[cfg(all(target_family = "wasm", feature = "load-networks"))]
    pub fn for_size(size: Size) -> &'static Self {
        static UNTRAINED: Network = Network::from_bytes(&[]);
        LOADED[index_for(size)]
            .get()
            .map_or(&UNTRAINED, Box::as_ref)
    }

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
}

/// The sum of the rows of a position's chips.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct ChipSum {
    row: Row,
    occupied: u64,
}

/// A network and its working state for one search.
pub struct Rater<'a> {
    network: &'a Network,
    /// The sums of the positions being searched, each at its number of chips plus one. A position
    /// only adds its new chips to an ancestor's sum. The first stays empty.
    sums: [ChipSum; 64],
}

impl<'a> Rater<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            sums: [ChipSum {
                row: [0; WIDTH],
                occupied: 0,
            }; 64],
        }
    }

    /// Calls `rated` with each of `lanes` and a rating of how promising it is for proving a score
    /// of at least `target`.
    #[inline(always)]
    pub fn rate<const LANES: usize, const GROUPS: usize>(
        &mut self,
        grid: &Grid,
        node: &mut Node,
        children: &Children<LANES, GROUPS>,
        (target, lanes): (i32, u64),
        mut rated: impl FnMut(usize, i32),
    ) {
        let weights = &self.network.0[usize::from(grid.moves_last(node.chips))];
        let ChipSum {
            row: mut shared,
            occupied,
        } = self.sums[usize::from(node.rated[0]) % 64];
        features::chip_rows(
            grid,
            node,
            node.occupied ^ occupied,
            #[inline(always)]
            |row| add(&mut shared, &weights[row]),
        );
        node.rated[0] = node.chips as u8 + 1;
        self.sums[usize::from(node.rated[0]) % 64] = ChipSum {
            row: shared,
            occupied: node.occupied,
        };
        features::question_rows(
            grid,
            node,
            target,
            #[inline(always)]
            |row| add(&mut shared, &weights[row]),
        );

        let lines = OpenLines::of(grid, node);
        for lane in crate::bitboard::indices(lanes) {
            let mut hidden = shared;
            for row in lines.move_rows(grid, node, children, lane) {
                add(&mut hidden, &weights[row]);
            }
            let mut rating = 0;
            for (unit, weight) in hidden.into_iter().zip(weights[ROWS]) {
                rating += i32::from(unit.max(0)) * i32::from(weight);
            }
            rated(lane, rating);
        }
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for index in 0..WIDTH {
        sum[index] = sum[index].wrapping_add(row[index]);
    }
}
