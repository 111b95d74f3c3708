//! The shared screen. Each scene is laid out on a stage of one size, which a script scales.

mod act;
mod between;
mod boards;
mod bracket;
mod class;
mod dare;
mod dice;
mod frame;
mod race;

pub use frame::show;
