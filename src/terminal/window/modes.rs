//! Taking the terminal over, and giving it back as it was found.

use std::io::{self, Write};
use std::sync::Once;

use crossterm::cursor::Show;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use parking_lot::Mutex;

/// Global because there is one terminal, and Ctrl-Z or a panic can release it from any thread.
static IS_TAKEN: Mutex<bool> = Mutex::new(false);

/// Takes over the terminal if needed. Returns `true` if it did, which leaves the screen blank.
pub fn take() -> io::Result<bool> {
    let mut is_taken = IS_TAKEN.lock();
    if *is_taken {
        return Ok(false);
    }
    release_on_panic();
    // First, because a job in the background is stopped here until it is in the foreground.
    enable_raw_mode()?;
    *is_taken = true;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        DisableLineWrap,
        EnableMouseCapture
    )?;
    Ok(true)
}

/// Sends a frame, unless the terminal has been given back since it was taken.
pub fn send(frame: &[u8]) -> io::Result<()> {
    let is_taken = IS_TAKEN.lock();
    if *is_taken {
        io::stdout().write_all(frame)?;
    }
    io::stdout().flush()
}

pub fn release() -> io::Result<()> {
    release_while(|| ())
}

/// Restores the terminal, and keeps other threads from taking it while `action` runs.
pub fn release_while(action: impl FnOnce()) -> io::Result<()> {
    let mut is_taken = IS_TAKEN.lock();
    let mut outcome = Ok(());
    if std::mem::take(&mut *is_taken) {
        let screen = execute!(
            io::stdout(),
            DisableMouseCapture,
            ResetColor,
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        );
        outcome = disable_raw_mode().and(screen);
    }
    action();
    outcome
}

/// A panic's message would otherwise vanish with the alternate screen.
fn release_on_panic() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let _ = release();
            report(panic);
        }));
    });
}
