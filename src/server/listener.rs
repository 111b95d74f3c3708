//! The listening socket: on loopback until the host lets other devices in, or wherever it is told.

use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, OnceLock};

use axum::Router;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

use super::addresses::addresses;
use super::announce;
use super::connection::accept;
use super::limits::Ledger;
use super::stopping::Stopper;
use crate::app::{Network, Rebinding, Tunnel};
use crate::night::Address;

#[derive(Clone)]
pub struct Listener(Arc<ListenerState>);

/// Where Parlor listens, and how people reach it there.
pub struct ListenOptions {
    pub port: u16,
    /// The address that the operator asked for. The listener never moves from it.
    pub bind: Option<IpAddr>,
    /// A public server is always open through its proxy.
    pub is_public: bool,
    pub tunnel: Option<Tunnel>,
}

struct ListenerState {
    options: ListenOptions,
    ledger: Arc<Ledger>,
    stopper: Stopper,
    /// Set last, because the router's pages need this listener in order to open and close it.
    router: OnceLock<Router>,
    /// The names that other devices may call this machine by, while they are let in.
    allowed_names: Mutex<Option<Arc<[String]>>>,
    accepting: tokio::sync::Mutex<Option<JoinHandle<()>>>,
}

impl Listener {
    pub fn new(options: ListenOptions, ledger: Arc<Ledger>, stopper: Stopper) -> Self {
        Self(Arc::new(ListenerState {
            options,
            ledger,
            stopper,
            router: OnceLock::new(),
            allowed_names: Mutex::default(),
            accepting: tokio::sync::Mutex::default(),
        }))
    }

    pub fn allowed_names(&self) -> Option<Arc<[String]>> {
        self.0.allowed_names.lock().clone()
    }

    /// Whether other machines can connect even while no device is let in.
    pub fn is_reachable_remotely(&self) -> bool {
        self.0.options.bind.is_some() || self.0.options.tunnel.is_some()
    }

    pub async fn start(&self, socket: TcpListener, router: Router) {
        let _ = self.0.router.set(router);
        *self.0.accepting.lock().await = self.accept_on(socket);
    }

    fn accept_on(&self, socket: TcpListener) -> Option<JoinHandle<()>> {
        let router = self.0.router.get()?.clone();
        let accepting = accept(socket, router, self.0.ledger.clone(), self.0.stopper.work());
        Some(tokio::spawn(accepting))
    }

    /// Rebinds in its own task, so that a dropped request cannot leave the server with no socket.
    fn spawn_rebind(&self, names: Option<Arc<[String]>>) -> Rebinding {
        let task = tokio::spawn(self.clone().rebind(names));
        Box::pin(async { task.await? })
    }

    /// Moves between loopback and all addresses. Open connections are not affected.
    async fn rebind(self, names: Option<Arc<[String]>>) -> io::Result<()> {
        let mut accepting = self.0.accepting.lock().await;
        let may_move = !self.0.options.is_public && self.0.options.bind.is_none();
        if may_move && names.is_some() != self.is_open() {
            // Not every system lets loopback and all addresses be bound to one port at once.
            if let Some(task) = accepting.take() {
                task.abort();
                let _ = task.await;
            }
            let bind = |address: Ipv4Addr| TcpListener::bind((address, self.0.options.port));
            let wanted = match names {
                Some(_) => Ipv4Addr::UNSPECIFIED,
                None => Ipv4Addr::LOCALHOST,
            };
            let (socket, result) = match bind(wanted).await {
                Ok(socket) => (socket, Ok(())),
                Err(error) => (bind(Ipv4Addr::LOCALHOST).await?, Err(error)),
            };
            *accepting = self.accept_on(socket);
            result?;
        }
        *self.0.allowed_names.lock() = names;
        Ok(())
    }
}

impl Network for Listener {
    fn port(&self) -> u16 {
        self.0.options.port
    }

    fn is_open(&self) -> bool {
        self.0.options.is_public || self.0.allowed_names.lock().is_some()
    }

    fn addresses(&self) -> Vec<(String, Address)> {
        match self.0.options.bind {
            _ if self.0.options.is_public => Vec::new(),
            Some(address) if address.is_loopback() => Vec::new(),
            Some(address) if !address.is_unspecified() => vec![(String::new(), address.into())],
            _ => addresses(),
        }
    }

    fn tunnel(&self) -> Option<&Tunnel> {
        self.0.options.tunnel.as_ref()
    }

    fn open(&self, name: Option<Address>) -> Rebinding {
        let own = self.addresses().into_iter().map(|(_, address)| address);
        self.spawn_rebind(Some(own.chain(name).map(|it| it.to_string()).collect()))
    }

    fn close(&self) -> Rebinding {
        self.spawn_rebind(None)
    }

    fn announce(&self, link: &str, reachable: bool) {
        // A room's link is a secret, so keep it out of a public server's log.
        if !self.0.options.is_public {
            announce::invite(link, reachable, self.tunnel().is_some());
        }
    }
}
