//! Estimates how good a position is, without looking ahead.

use super::noticed_lines::NoticedLines;
use crate::games::connect4::layout::BitLayout;

/// The parts of a board that a player cares about.
pub struct Regions {
    board: u64,
    /// The one or two middle columns.
    middle: u64,
    beside_middle: u64,
    /// Every second row, starting just under the top one. On 7x6 these are the first, third and
    /// fifth. They are counted from the top, because the way the board fills up decides who gets
    /// which cells.
    odd_rows: u64,
}

impl Regions {
    pub fn of(layout: BitLayout) -> Self {
        let ring = |nth: usize| {
            let columns = layout
                .size
                .columns()
                .filter(|&column| layout.distance_from_middle(column) / 2 == nth);
            columns.map(|column| layout.in_column(column)).sum()
        };
        Self {
            board: layout.board,
            middle: ring(0),
            beside_middle: ring(1),
            odd_rows: layout.bottom_row * (0b010_1010 >> (7 - layout.size.height())),
        }
    }

    /// The cells higher up than any of `cells`, in the same column.
    fn above(&self, cells: u64) -> u64 {
        (0..6).fold(0, |higher, _| (higher | cells) << 1 & self.board)
    }
}

/// The points that a player gives for each feature of a position.
#[derive(Clone, Copy)]
pub struct PositionWeights {
    /// A chip beside the middle column; one in it counts double.
    pub middle: i32,
    /// A line with two chips and room for four.
    pub pair: i32,
    /// An empty cell that would make a four.
    pub threat: i32,
    /// A threat on a row that its owner will get when the board fills up.
    pub parity_threat: i32,
}

impl PositionWeights {
    /// The points for the player to move. Both arrays are the mover's, then the other player's.
    pub fn judge(
        &self,
        regions: &Regions,
        noticed: &NoticedLines,
        chips: [u64; 2],
        threats: [u64; 2],
    ) -> i32 {
        let points = |own: u64, rival: u64, threats: u64| {
            let central = 2 * (own & regions.middle).count_ones()
                + (own & regions.beside_middle).count_ones();
            self.middle * central as i32
                + self.pair * noticed.promising_lines(own, rival) as i32
                + self.threat * threats.count_ones() as i32
        };
        let [mover, other] = chips;
        let parity = match (regions.board ^ mover ^ other).count_ones() % 2 {
            0 => parity_for_red(regions, threats[0], threats[1]),
            _ => -parity_for_red(regions, threats[1], threats[0]),
        };
        points(mover, other, threats[0]) - points(other, mover, threats[1])
            + self.parity_threat * parity
    }
}

/// Who gains when the safe moves run out, from 2 (red) to -2 (black). Red then gets the cells in
/// odd rows and black those in even rows, and red's threats take priority. On a board with an odd
/// number of cells, where red moves last, the colors swap roles.
fn parity_for_red(regions: &Regions, red: u64, black: u64) -> i32 {
    let red_odd = red & regions.odd_rows & !regions.above(black & !regions.odd_rows);
    let black_odd = black & regions.odd_rows & !regions.above(red);
    let black_even = black & !regions.odd_rows & !regions.above(red & regions.odd_rows);
    let red_claims = (red_odd & !black).count_ones() + (red_odd & black).count_ones() % 2;
    let black_claims = (black_odd & !red).count_ones();
    if red_claims > black_claims {
        2
    } else if black_even != 0 && red_odd == 0 || black_odd.count_ones() >= 2 {
        -2
    } else {
        -i32::from(black_even != 0)
    }
}
