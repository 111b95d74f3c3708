//! Parlor: five games for game night, in a browser or a terminal.

mod commands;
mod dares;
mod text;

fn main() -> std::process::ExitCode {
    commands::run()
}
