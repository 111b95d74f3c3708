//! The Connect 4 levels.
//!
//! `perfect` asks the solver, and on a large board may have to `guess`. The other levels share one
//! algorithm with different limits: it overlooks some lines (`noticed_lines`), looks a few chips
//! ahead (`look_ahead`) and judges positions by rules of thumb (`weights`). `adaptive` moves
//! between the levels from game to game.

mod adaptive;
mod fitting;
mod guess;
mod levels;
mod look_ahead;
mod noticed_lines;
mod style;
#[cfg(test)]
pub mod tests;
mod weights;

pub use adaptive::AdaptiveStrength;
pub use fitting::{strength_report, tuning};
pub use guess::{BestPlay, Favorite, best_play, fixed_seed_rng, repeatable_favorite};
pub use levels::{LEVELS, SeatedLevel, reply};
pub use look_ahead::chances_for_red;
