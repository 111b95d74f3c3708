//! Connect 4 Tournament: a few pairings played on parallel boards, matching guests with similar
//! scores.

mod featured;
pub mod phone;
mod rules;
pub mod screen;
mod twists;

pub use rules::Swiss;
