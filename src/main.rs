//! Parlor: five games for game night, in a browser or a terminal.

mod coach;
mod commands;
mod dares;
mod lab;
mod opponents;
mod phrases;
mod record;
mod stats;
mod store;
mod table;
mod terminal;
mod text;
mod token;
mod web;

fn main() -> std::process::ExitCode {
    commands::run()
}
