//! The masks and arithmetic of one size of board.
//!
//! Every method is inlined, so where the grid is a constant it costs nothing.

use crate::Size;
use crate::bitboard::lowest;

#[derive(Clone, Copy)]
pub struct Grid {
    pub width: u32,
    pub height: u32,
    pub stride: u32,
    pub cells: u32,
    pub board: u64,
    pub bottom: u64,
    /// The bit just above each column.
    spare: u64,
    /// The top row, and every second row under it.
    pub upper_rows: u64,
}

impl Grid {
    pub const fn of(size: Size) -> Self {
        let (width, height, stride) = (size.width() as u32, size.height() as u32, size.stride());
        let widest: u64 = if stride == 8 {
            0x0101_0101_0101_0101
        } else {
            0x0102_0408_1020_4081
        };
        let bottom = widest & u64::MAX >> (64 - width * stride);
        Self {
            width,
            height,
            stride,
            cells: width * height,
            board: bottom * ((1 << height) - 1),
            bottom,
            spare: bottom << height,
            upper_rows: bottom * (0b101_0101 >> (7 - height)),
        }
    }

    /// The distance in bits between neighbors: up, down to the right, right, and up to the right.
    #[inline(always)]
    pub const fn steps(&self) -> [u32; 4] {
        [1, self.stride - 1, self.stride, self.stride + 1]
    }

    /// The cells of a column; none if the board is too narrow to have it.
    pub const fn column(&self, index: usize) -> u64 {
        (((1 << self.height) - 1_u64).unbounded_shl(self.stride * index as u32)) & self.board
    }

    #[inline(always)]
    pub const fn top_row(&self) -> u64 {
        self.spare >> 1
    }

    /// The lowest empty cell of each column that has one.
    #[inline(always)]
    pub const fn playable(&self, occupied: u64) -> u64 {
        (occupied + self.bottom) & self.board
    }

    /// The empty cells that would give `chips` a four.
    #[inline(always)]
    pub fn threats(&self, chips: u64, occupied: u64) -> u64 {
        let mut cells = (chips << 1) & (chips << 2) & (chips << 3);
        let [_, sideways @ ..] = self.steps();
        for step in sideways {
            let (before, after) = (chips << step, chips >> step);
            let pairs = chips & before;
            let (two_before, two_after) = (pairs << step, (chips & after) >> step);
            cells |= two_before & (after | two_before << step);
            cells |= two_after & (before | two_after >> step);
        }
        cells & self.board & !occupied
    }

    /// The moves after which an opponent with the threats `danger` cannot win at once.
    #[inline(always)]
    pub const fn safe_moves(&self, occupied: u64, danger: u64) -> u64 {
        let playable = self.playable(occupied);
        let forced = playable & danger;
        let moves = if forced == 0 { playable } else { forced };
        let moves = if forced == lowest(forced) { moves } else { 0 };
        moves & !(danger >> 1)
    }

    /// In each column, the cells under the lowest of `cells`; the whole column if it has none.
    #[inline(always)]
    pub const fn under(&self, cells: u64) -> u64 {
        ((cells | self.spare) - self.bottom) & !cells & self.board
    }

    /// The whole of each column that holds any of `cells`.
    #[inline(always)]
    pub const fn columns_of(&self, cells: u64) -> u64 {
        let marks = (cells + self.board) & self.spare;
        marks - (marks >> self.height)
    }

    /// Left and right swapped, spare bits included.
    #[inline(always)]
    pub const fn mirror(&self, cells: u64) -> u64 {
        if self.stride == 8 {
            return cells.swap_bytes() >> (8 * (8 - self.width));
        }
        // Nine columns are three groups of three: swap the outer groups, then the outer columns.
        const GROUP: u64 = (1 << 21) - 1;
        const FIRSTS: u64 = 0x7f | 0x7f << 21 | 0x7f << 42;
        let groups = (cells & GROUP) << 42 | cells >> 42 | cells & GROUP << 21;
        let nine = (groups & FIRSTS) << 14 | groups >> 14 & FIRSTS | groups & FIRSTS << 7;
        nine >> (7 * (9 - self.width))
    }

    /// The score of the player who moves at `chips` chips and makes a four with that move.
    #[inline(always)]
    pub const fn win_at(&self, chips: u32) -> i32 {
        (self.cells as i32 + 1 - chips as i32) / 2
    }

    /// Whether the mover at `chips` chips would make the last move on a board that fills. On 7x6
    /// that is black.
    #[inline(always)]
    pub const fn moves_last(&self, chips: u32) -> bool {
        (self.cells - chips) % 2 == 1
    }

    /// Whether a score reaches `target` depends on whether one player, the *attacker*, wins by a
    /// certain move: the *horizon*. This is how far off it is, to within a move.
    #[inline(always)]
    pub fn moves_to_horizon(&self, chips: u32, target: i32) -> i32 {
        self.cells as i32 + 2 - 2 * target.max(1 - target) - chips as i32
    }

    /// How many more moves are made, by both players, if the attacker wins at the horizon.
    #[inline(always)]
    pub fn moves_left(&self, chips: u32, target: i32) -> i32 {
        let attacks = i32::from(target > 0);
        (self.moves_to_horizon(chips, target) - attacks) & !1 | attacks
    }
}
