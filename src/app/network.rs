//! What the pages may ask of the process that listens for them.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::night::Address;
use crate::table::OwnerLimits;

pub type Rebinding = Pin<Box<dyn Future<Output = io::Result<()>> + Send>>;

/// How other devices reach Parlor. A site that cannot host has none.
pub trait Network: Send + Sync {
    fn port(&self) -> u16;

    /// Whether other devices are let in.
    fn is_open(&self) -> bool;

    /// This machine's addresses with their interfaces' names, the likeliest to reach a phone first.
    fn addresses(&self) -> Vec<(String, Address)>;

    fn tunnel(&self) -> Option<&Tunnel> {
        None
    }

    /// Lets in devices that reach this machine by one of its addresses, or by `name`.
    fn open(&self, name: Option<Address>) -> Rebinding;

    /// Shuts other devices out.
    fn close(&self) -> Rebinding;

    /// Prints the link and its QR code in the terminal. `reachable` is false when this machine is
    /// on no network.
    fn announce(&self, link: &str, reachable: bool);

    /// The site's details, if Parlor is running inside a browser and not listening on a port.
    fn site(&self) -> Option<&Site> {
        None
    }
}

/// How other devices reach the site in this browser.
#[derive(Clone)]
pub struct Site {
    /// What comes before a path in a link.
    pub link_start: String,
    /// The address where the short code is typed, in a form that can be read aloud.
    pub code_page: String,
    /// The names of the outside services that introduce devices to each other.
    pub services: Vec<String>,
}

/// One of two reasons to let other devices in: game night or friends. The port stays open while
/// either applies.
#[derive(Clone)]
pub struct Opening {
    listener: Arc<dyn Network>,
    is_wanted: Arc<AtomicBool>,
    other_is_wanted: Arc<AtomicBool>,
}

impl Opening {
    pub fn pair(listener: Arc<dyn Network>) -> (Self, Self) {
        let first = Self {
            listener,
            is_wanted: Arc::default(),
            other_is_wanted: Arc::default(),
        };
        let mut second = first.clone();
        std::mem::swap(&mut second.is_wanted, &mut second.other_is_wanted);
        (first, second)
    }

    /// Whether other devices can connect, for this reason or the other.
    pub fn is_listening(&self) -> bool {
        self.listener.is_open()
    }
}

impl Network for Opening {
    fn port(&self) -> u16 {
        self.listener.port()
    }

    fn is_open(&self) -> bool {
        self.is_wanted.load(Ordering::SeqCst) || self.site().is_some()
    }

    fn addresses(&self) -> Vec<(String, Address)> {
        self.listener.addresses()
    }

    fn tunnel(&self) -> Option<&Tunnel> {
        self.listener.tunnel()
    }

    fn open(&self, name: Option<Address>) -> Rebinding {
        let opened = self.listener.open(name);
        let is_wanted = self.is_wanted.clone();
        Box::pin(async move {
            opened
                .await
                .map(|()| is_wanted.store(true, Ordering::SeqCst))
        })
    }

    fn close(&self) -> Rebinding {
        self.is_wanted.store(false, Ordering::SeqCst);
        if self.other_is_wanted.load(Ordering::SeqCst) {
            Box::pin(async { Ok(()) })
        } else {
            self.listener.close()
        }
    }

    fn announce(&self, link: &str, reachable: bool) {
        self.listener.announce(link, reachable);
    }

    fn site(&self) -> Option<&Site> {
        self.listener.site()
    }
}

/// The tunnel through which friends elsewhere reach a Parlor at home.
pub struct Tunnel {
    /// The address that they use, with no slash at its end.
    pub url: String,
    pub limits: Arc<dyn OwnerLimits>,
}
