//! Hosting from the site, where guests reach a browser's Router over WebRTC. The scripts in
//! `site/shell` make the connections. This module lists the links, and limits what each may reach.

mod code;
mod guests;
mod links;

use axum::http::StatusCode;
use maud::{Markup, html};

pub use code::{requests_by_code, routes};
pub use guests::{JoinedBy, guest_router};
pub use links::SharedLink;

pub use super::network::Site;
use super::network::{Network, Rebinding};
use super::parlor::Parlor;
use crate::html::widgets::warning;
use crate::html::{PageError, front};
use crate::night::Address;
use crate::words::{Text, t};

/// The site has no port to open: its scripts serve a link for as long as the link is valid.
impl Network for Site {
    fn port(&self) -> u16 {
        0
    }

    fn is_open(&self) -> bool {
        true
    }

    fn addresses(&self) -> Vec<(String, Address)> {
        Vec::new()
    }

    fn open(&self, _name: Option<Address>) -> Rebinding {
        Box::pin(async { Ok(()) })
    }

    fn close(&self) -> Rebinding {
        Box::pin(async { Ok(()) })
    }

    fn announce(&self, _link: &str, _reachable: bool) {}

    fn site(&self) -> Option<&Site> {
        Some(self)
    }
}

impl Parlor {
    /// `None` in the program, and in a site that cannot host.
    pub(super) fn site(&self) -> Option<&Site> {
        self.for_friends.as_ref()?.site()
    }

    pub(super) fn runs_in_a_browser(&self) -> bool {
        !self.can_have_friends() || self.site().is_some()
    }
}

/// The note shown to a host beside a link that leads to their browser. Empty in the program.
pub fn hosting_note(parlor: &Parlor) -> Markup {
    html! { @if let Some(site) = parlor.site() {
        div.site-note #hosting-note {
            p { strong { (t!(site_keep_open)) } }
            (front::introductions(&site.services))
        }
    } }
}

/// Explains a "not found" in the site: the host may have sent the address from their address bar,
/// which opens the reader's own copy of the site.
pub fn explain_missing(parlor: &Parlor, error: PageError) -> PageError {
    if parlor.site().is_some() && error.status == StatusCode::NOT_FOUND {
        return PageError::not_found(t!(site_not_here));
    }
    error
}

/// A warning that is shown only when the games run in the host's browser.
pub fn warning_in_site(parlor: &Parlor, words: Text) -> Markup {
    warning(parlor.site().map(|_| words))
}
