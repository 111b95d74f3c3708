//! How good a position looks to a player who reads no further.

use parlor_solver::Column;

use super::noticed_lines::NoticedLines;
use crate::games::connect4::cells::{BOTTOM_ROW, ODD_ROWS, in_column};

const MIDDLE: u64 = in_column(Column::ALL[3]);
const BESIDE_MIDDLE: u64 = in_column(Column::ALL[2]) | in_column(Column::ALL[4]);

/// What a player values, in points.
#[derive(Clone, Copy)]
pub struct PositionWeights {
    /// A chip beside the middle column; one in it counts double.
    pub middle: i32,
    /// A line with two chips and room for four.
    pub pair: i32,
    /// An empty cell that would make a four.
    pub threat: i32,
    /// A threat that the filling of the board will hand to its owner.
    pub timely_threat: i32,
}

impl PositionWeights {
    /// The points for the player to move. Both arrays are the mover's, then the other player's.
    pub fn judge(&self, noticed: &NoticedLines, chips: [u64; 2], threats: [u64; 2]) -> i32 {
        let points = |own: u64, rival: u64, threats: u64| {
            let central = 2 * (own & MIDDLE).count_ones() + (own & BESIDE_MIDDLE).count_ones();
            self.middle * central as i32
                + self.pair * noticed.promising_lines(own, rival) as i32
                + self.threat * threats.count_ones() as i32
        };
        let [mover, other] = chips;
        let timing = match (mover | other).count_ones() % 2 {
            0 => timing_for_red(threats[0], threats[1]),
            _ => -timing_for_red(threats[1], threats[0]),
        };
        points(mover, other, threats[0]) - points(other, mover, threats[1])
            + self.timely_threat * timing
    }
}

/// Who gains when the safe moves run out, from 2 (red) to -2 (black). Red then gets the cells in
/// odd rows and black those in even rows, and red's claim comes first.
fn timing_for_red(red: u64, black: u64) -> i32 {
    let red_odd = red & ODD_ROWS & !above(black & !ODD_ROWS);
    let black_odd = black & ODD_ROWS & !above(red);
    let black_even = black & !ODD_ROWS & !above(red & ODD_ROWS);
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

/// The cells higher up than any of `cells`, in the same column.
fn above(cells: u64) -> u64 {
    const BELOW_TOP: u64 = BOTTOM_ROW * 0b01_1111;
    let mut higher = 0;
    for _ in 0..5 {
        higher = ((higher | cells) & BELOW_TOP) << 1;
    }
    higher
}
