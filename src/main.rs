//! Parlor: five games for game night, in a browser or a terminal.

mod commands;

fn main() -> std::process::ExitCode {
    commands::run()
}
