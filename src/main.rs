//! Parlor: five games for game night, in a browser or a terminal.

fn main() -> std::process::ExitCode {
    parlor::commands::run()
}
