//! Parses the arguments, and reports usage errors.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, Parser};

use crate::typed::escape_controls;

/// Parses the arguments, or prints an error and exits. The error quotes an argument, which may be a
/// file name with control characters, so it comes from parsing escaped arguments.
pub fn parse<P: Parser>(words: &[OsString]) -> P {
    let program = without_empty_variables(P::command());
    let read =
        |words: Vec<OsString>| P::from_arg_matches(&program.clone().try_get_matches_from(words)?);
    read(words.to_vec()).unwrap_or_else(|error| {
        let safe = words
            .iter()
            .map(|it| escape_controls(&it.to_string_lossy()));
        let error = read(safe.map(OsString::from).collect())
            .err()
            .unwrap_or(error);
        let _ = error.print();
        for (flag, variable) in flags_set_by_variables(&program, &error, words) {
            let _ = writeln!(
                io::stderr(),
                "{flag} is set by {variable} in the environment."
            );
        }
        std::process::exit(error.exit_code())
    })
}

/// Ignores empty environment variables, because Docker Compose passes an unset variable as an empty
/// one.
fn without_empty_variables(command: Command) -> Command {
    let is_empty = |name| env::var_os(name).is_some_and(|value| value.is_empty());
    command
        .mut_args(|arg| match arg.get_env().map(OsString::from) {
            Some(name) if is_empty(name.clone()) => arg.env(None),
            _ => arg,
        })
        .mut_subcommands(without_empty_variables)
}

/// The flags in `error` that came from the environment, each with the variable that set it.
fn flags_set_by_variables(
    program: &Command,
    error: &clap::Error,
    words: &[OsString],
) -> Vec<(String, String)> {
    let named = [ContextKind::InvalidArg, ContextKind::PriorArg].map(|kind| error.get(kind));
    let named: Vec<_> = named
        .into_iter()
        .flatten()
        .map(|it| it.to_string())
        .collect();
    let is_among = |flag: &str, text: &str| text.split([' ', ',', '=']).any(|word| word == flag);
    // That error names the missing flag, not the flag that needs it, so any flag could be the
    // cause.
    let is_any = error.kind() == ErrorKind::MissingRequiredArgument;
    let called = program.get_subcommands();
    let called = called.filter(|command| words.iter().any(|word| word == command.get_name()));
    let flags = called.flat_map(Command::get_arguments);
    let flags = flags.chain(program.get_arguments().filter(|_| !is_any));
    flags
        .filter_map(|arg| {
            let flag = format!("--{}", arg.get_long()?);
            let variable = arg.get_env()?;
            env::var_os(variable)?;
            let is_typed = words
                .iter()
                .any(|it| is_among(&flag, &it.to_string_lossy()));
            let is_named = is_any || named.iter().any(|text| is_among(&flag, text));
            (is_named && !is_typed).then(|| (flag, variable.display().to_string()))
        })
        .collect()
}
