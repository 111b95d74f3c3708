//! Detects terminal resizes and hang-ups while waiting for input.

use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::select::{FdSet, select};
use signal_hook::consts::SIGWINCH;

/// A socket that gets a byte whenever the terminal changes its size.
pub struct Resizes(UnixStream);

impl Resizes {
    pub fn watch() -> io::Result<Self> {
        let (receiver, sender) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(SIGWINCH, sender)?;
        Ok(Self(receiver))
    }

    /// Waits for a resize or for input, and says whether it was a resize.
    pub fn comes_before_input(&self) -> bool {
        let input = io::stdin();
        loop {
            let mut ready = FdSet::new();
            ready.insert(input.as_fd());
            ready.insert(self.0.as_fd());
            // Not `poll`, which does not work for a terminal on macOS.
            match select(None, &mut ready, None, None, None) {
                Err(Errno::EINTR) => {}
                Ok(_) if !ready.contains(input.as_fd()) => {
                    return (&self.0).read(&mut [0; 1024]).is_ok();
                }
                _ => return false,
            }
        }
    }
}

/// Waits until the terminal hangs up. Returns `false` if the system cannot tell.
///
/// SIGHUP usually reports this, but not to every process, and crossterm would keep reading forever.
pub fn wait_for_hang_up() -> bool {
    let input = io::stdin();
    loop {
        let mut watched = [PollFd::new(input.as_fd(), PollFlags::empty())];
        if poll(&mut watched, PollTimeout::NONE) != Err(Errno::EINTR) {
            let events = watched[0].revents();
            return events.is_some_and(|events| events.contains(PollFlags::POLLHUP));
        }
    }
}
