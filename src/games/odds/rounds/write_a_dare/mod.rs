//! Write a Dare: everyone fills in a prompt, and the room votes between pairs without knowing the
//! authors.
//!
//! Each prompt is a contest that ends in one duel on the big screen. In a small room, two guests
//! share a prompt. In a large room many do, and heats on the phones choose the two finalists. With
//! only two guests there is no neutral voter, so each faces Parlor while the other judges.

mod commentary;
mod contest;
mod dealing;
pub mod duel;
mod example;
mod heats;
pub mod phone;
mod rules;
pub mod screen;
mod views;

pub use rules::WriteADare;
