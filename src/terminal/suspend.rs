//! Handles Ctrl-Z: restores the terminal for the shell, and takes it over again on `fg`.

use std::time::Duration;
use std::{io, thread};

use nix::sys::signal::{SigSet, Signal, killpg, raise};
use nix::unistd::{getpgrp, tcgetpgrp};

use super::window::modes;
use super::{echo, screen};

/// `kill` wakes a stopped job in order to end it. Wait this long before drawing, so that it can.
const TIME_TO_END: Duration = Duration::from_millis(200);

/// Call this before any other thread starts: they must all inherit the blocked signal.
pub fn watch() -> io::Result<()> {
    let ctrl_z = SigSet::from(Signal::SIGTSTP);
    ctrl_z.thread_block()?;
    let stop = move || {
        // Once unblocked, the signal stops the process as usual. This returns when the job is
        // resumed.
        let _ = raise(Signal::SIGTSTP).and(ctrl_z.thread_unblock());
        let _ = ctrl_z.thread_block();
    };
    thread::Builder::new().spawn(move || {
        while ctrl_z.wait().is_ok() {
            let _ = modes::release_while(|| screen::without_page(|| echo::while_shown(stop)));
            if is_in_background() {
                thread::sleep(TIME_TO_END);
            }
            // The size may have changed meanwhile. A resize signal also redraws the window.
            let _ = raise(Signal::SIGWINCH);
        }
    })?;
    Ok(())
}

/// A job in the background is stopped if it reads the terminal or changes it.
pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp())
}

/// Stops the job as Ctrl-Z normally would. In raw mode, Ctrl-Z is only a key press.
pub fn stop_job() -> io::Result<()> {
    if let Ok(group) = tcgetpgrp(io::stdin()) {
        // Restore the terminal first, because the shell takes over as soon as any process of the
        // job stops.
        modes::release()?;
        killpg(group, Signal::SIGTSTP)?;
    }
    Ok(())
}
