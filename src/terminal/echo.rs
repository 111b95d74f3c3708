//! Hiding what is typed, for a secret throw or pick at a shared terminal.

/// Typing is hidden until this is dropped.
pub struct Hidden(());

impl Hidden {
    /// `None` if standard input is not a terminal, or does not echo in the first place.
    pub fn begin() -> Option<Self> {
        set_echo(false)?.then(|| Self(()))
    }
}

impl Drop for Hidden {
    fn drop(&mut self) {
        set_echo(true);
    }
}

/// Says whether echo was on before.
#[cfg(unix)]
fn set_echo(on: bool) -> Option<bool> {
    use nix::sys::termios::{LocalFlags, SetArg, tcgetattr, tcsetattr};

    let mut modes = tcgetattr(std::io::stdin()).ok()?;
    let was_on = modes.local_flags.contains(LocalFlags::ECHO);
    modes.local_flags.set(LocalFlags::ECHO, on);
    tcsetattr(std::io::stdin(), SetArg::TCSANOW, &modes).ok()?;
    Some(was_on)
}

#[cfg(windows)]
fn set_echo(on: bool) -> Option<bool> {
    use winapi_util::{HandleRef, console};

    const ENABLE_ECHO_INPUT: u32 = 0x4;
    let mode = console::mode(HandleRef::stdin()).ok()?;
    let echo = if on { ENABLE_ECHO_INPUT } else { 0 };
    console::set_mode(HandleRef::stdin(), (mode & !ENABLE_ECHO_INPUT) | echo).ok()?;
    Some(mode & ENABLE_ECHO_INPUT != 0)
}

#[cfg(not(any(unix, windows)))]
fn set_echo(_on: bool) -> Option<bool> {
    None
}
