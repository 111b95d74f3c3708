//! Flags that take a number.

use std::ffi::OsStr;

use clap::builder::TypedValueParser;
use clap::{Arg, Command};

use crate::typed::ascii_digits;

/// Wraps a number parser so that it accepts digits from any writing system.
#[derive(Clone)]
pub struct AnyDigits<P>(pub P);

impl<P: TypedValueParser> TypedValueParser for AnyDigits<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        typed: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        let digits = ascii_digits(&typed.to_string_lossy());
        self.0.parse_ref(command, flag, digits.as_ref())
    }
}
