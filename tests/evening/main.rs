//! Whole evenings with simulated guests, in simulated time and with no server.

#![allow(clippy::unwrap_used, reason = "these are tests and their helpers")]

mod chaos;
mod count;
mod guest;
mod members;
mod night;
mod pace;
mod rounds;
mod secrets;
