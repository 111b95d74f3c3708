//! What the server prints for whoever started it.

use std::fmt::Write as _;
use std::io::Write as _;

use crate::app::qr::{self, QUIET_ZONE};

/// Write errors are ignored, so the server keeps running if stdout is closed.
pub fn print(text: &str) {
    let _ = writeln!(anstream::stdout(), "{text}");
}

pub fn warn(text: &str) {
    let _ = writeln!(std::io::stderr(), "parlor: {text}");
}

/// Prints the link and its QR code, in white on black whatever the terminal's colors are.
pub fn invite(link: &str, reachable: bool, has_tunnel: bool) {
    let ink = anstyle::AnsiColor::BrightWhite.on(anstyle::AnsiColor::Black);
    let place = if has_tunnel {
        "anywhere"
    } else {
        "on the same network"
    };
    let mut text = format!("\nGuests {place} can scan this code to join:\n\n");
    if let Some(code) = qr::code(link) {
        let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
        let dark = |x, y| usize::from(code.get_module(x, y));
        for y in span.clone().step_by(2) {
            let block = |x| ['█', '▀', '▄', ' '][2 * dark(x, y) + dark(x, y + 1)];
            let row: String = span.clone().map(block).collect();
            let _ = writeln!(text, "{ink}{row}{ink:#}");
        }
    }
    let _ = write!(text, "\nOr open {link}");
    if !reachable && !has_tunnel {
        text.push_str("\nThis computer is on no network, so no other device can reach it yet.");
    }
    print(&text);
}
