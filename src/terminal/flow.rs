//! How a dialogue ends early.

use std::fmt::Display;

use clap::error::ErrorKind;

/// Why a dialogue ended before its game did.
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
pub fn usage_error(message: impl Display) -> anyhow::Error {
    clap::Error::raw(ErrorKind::InvalidValue, message).into()
}
