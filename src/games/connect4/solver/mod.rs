//! The process's single solver, so that opponents, hints and reviews share one transposition table.

mod best_move;
mod cache;
mod effort;
mod session;

use std::sync::LazyLock;

use parlor_solver::Solver;

pub use best_move::{best_line, best_move};
pub use cache::PositionCache;
pub use effort::{MOVE_EFFORT, SLIGHT_EFFORT, is_always_solved};
pub use session::SolverSession;

pub static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);
