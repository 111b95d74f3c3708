//! Hiding what is typed, for a secret throw or pick at a shared terminal.
//!
//! Only the echo is switched. Raw mode would also take away line editing, Ctrl-C and Ctrl-Z.

use parking_lot::Mutex;

static IS_HIDDEN: Mutex<bool> = Mutex::new(false);

/// Typing is hidden until this is dropped.
pub struct HiddenTyping(());

impl HiddenTyping {
    /// `None` if standard input is not a terminal, or does not echo in the first place.
    pub fn begin() -> Option<Self> {
        let mut is_hidden = IS_HIDDEN.lock();
        *is_hidden = set_echo(false)?;
        is_hidden.then(|| Self(()))
    }
}

impl Drop for HiddenTyping {
    fn drop(&mut self) {
        let mut is_hidden = IS_HIDDEN.lock();
        *is_hidden = false;
        set_echo(true);
    }
}

/// Shows typing again while `action` runs.
#[cfg(unix)]
pub fn while_shown(action: impl FnOnce()) {
    let is_hidden = IS_HIDDEN.lock();
    is_hidden.then(|| set_echo(true));
    action();
    is_hidden.then(|| set_echo(false));
}

/// Turns echo on or off, and returns whether it was on before.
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
