//! A link as a QR code.

use std::fmt::Write;

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::words::t;

/// Scanners need this many light modules around a code.
pub const QUIET_ZONE: i32 = 4;

/// `None` if the link is too long for any code.
pub fn code(link: &str) -> Option<QrCode> {
    QrCode::encode_text(link, QrCodeEcc::Medium).ok()
}

pub fn picture(link: &str) -> Markup {
    let Some(code) = code(link) else {
        return Markup::default();
    };
    let mut modules = String::new();
    for (x, y) in (0..code.size())
        .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
        .filter(|&(x, y)| code.get_module(x, y))
    {
        let _ = write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(t!(app_qr_code)) shape-rendering="crispEdges" {
            // A browser that forces pages dark would repaint a background, but leaves a drawing.
            rect width=(side) height=(side) fill="#fff" {}
            path d=(modules) {}
        }
    }
}
