//! The game night rounds based on Connect 4.

mod board;
mod drawing;
mod example;
pub mod find_the_win;
mod piles;
pub mod swiss;
pub mod teams;

use crate::night::RoundKind;

pub fn all() -> Vec<RoundKind> {
    vec![
        RoundKind::of::<find_the_win::FindTheWin>(),
        RoundKind::of::<swiss::Swiss>(),
        RoundKind::of::<teams::Teams>(),
    ]
}
