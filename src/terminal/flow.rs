//! How a dialogue stops short.

use std::fmt::Display;

use clap::error::ErrorKind;

/// Why a dialogue stops short of the end of its game.
pub enum Halt {
    /// `quit`, Ctrl-C or the end of input.
    Left,
    /// The player chose not to begin, and has been told goodbye.
    Declined,
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub type Flow<T = ()> = Result<T, Halt>;

/// An error in the command line itself, which ends the program with status 2.
pub fn wrong_call(message: impl Display) -> anyhow::Error {
    clap::Error::raw(ErrorKind::InvalidValue, message).into()
}
