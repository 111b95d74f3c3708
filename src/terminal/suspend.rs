//! Ctrl-Z: the shell gets the terminal as it left it, and the game takes it back on `fg`.

use std::{io, thread};

use nix::sys::signal::{SigSet, Signal, raise};

use super::{echo, screen};

/// Call this before any other thread starts: they must all inherit the blocked signal.
pub fn watch() -> io::Result<()> {
    let ctrl_z = SigSet::from(Signal::SIGTSTP);
    ctrl_z.thread_block()?;
    let stop = move || {
        // Unblocked, the signal does what it always does, and this returns when the job goes on.
        let _ = raise(Signal::SIGTSTP).and(ctrl_z.thread_unblock());
        let _ = ctrl_z.thread_block();
    };
    thread::Builder::new().spawn(move || {
        while ctrl_z.wait().is_ok() {
            screen::without_page(|| echo::while_shown(stop));
        }
    })?;
    Ok(())
}
