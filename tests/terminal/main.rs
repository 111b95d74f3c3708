//! `parlor play` and `parlor resume`, through the real binary.
#![allow(clippy::unwrap_used, reason = "a helper's panic is its test's failure")]

mod bad_input;
mod known_faults;
mod options;
#[cfg(unix)]
mod real_terminal;
mod saves;
mod support;
mod transcripts;
mod typed;
