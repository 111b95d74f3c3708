//! Keeps an error visible on Windows, which closes a double-clicked program's window as soon as it
//! exits.

use std::io::{self, IsTerminal, Write};

/// Waits for Enter if the program may have been double-clicked, which gives it no arguments.
pub fn keep_open() {
    let is_terminal = io::stdin().is_terminal() && io::stderr().is_terminal();
    if cfg!(windows) && is_terminal && std::env::args_os().len() == 1 {
        let _ = writeln!(io::stderr(), "Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
