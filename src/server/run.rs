//! Starting and stopping the server.

use std::convert::Infallible;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio::time::sleep;

use super::announce::{print, warn};
use super::guard::{Guard, Mode};
use super::host_key::HostKey;
use super::limits::{Ledger, Limits, Proxies};
use super::listener::{ListenOptions, Listener};
use super::public_url::PublicUrl;
use super::stopping::{Stopper, terminated};
use super::{layers, log, metrics, port, upkeep};
use crate::app::{self, Parlor, ParlorOptions, PublicSite, Tunnel};
use crate::night::{self, Address};
use crate::store::Store;
use crate::table::Seeds;
use crate::token::OwnerId;

const SWEEP_EVERY: Duration = Duration::from_secs(5);
/// File descriptors for the database, and for connections that are being refused.
const SPARE_FILES: u64 = 256;

pub struct Options {
    pub bind: Option<IpAddr>,
    pub port: Option<u16>,
    pub lan: bool,
    pub address: Option<Address>,
    pub open_browser: bool,
    pub limits: Limits,
    pub proxies: Proxies,
    pub metrics: Option<SocketAddr>,
    /// The public address of a tunnel to a Parlor at home.
    pub tunnel: Option<PublicUrl>,
    pub public: Option<PublicOptions>,
}

pub struct PublicOptions {
    pub url: PublicUrl,
    /// How long a visitor may stay away before their data is deleted.
    pub absence: Duration,
    pub log_level: tracing::Level,
    pub contact: Option<String>,
}

/// Serves until Ctrl-C, or until SIGTERM arrives and the requests in progress finish.
pub fn serve(store: Store, seeds: Seeds, options: Options) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(64)
        .enable_all()
        .build()?;
    // On many systems the default limit on open files is lower than the connection limit.
    let _ = rlimit::increase_nofile_limit(options.limits.connections as u64 + SPARE_FILES);
    let database = store.database().clone();
    let stopper = Stopper::default();
    let serving = run(store, seeds, options, stopper.clone());
    let result = runtime.block_on(async {
        tokio::select! {
            // Poll the signals first, so that they work as soon as the address is printed.
            biased;
            pressed = tokio::signal::ctrl_c() => pressed.context("cannot wait for Ctrl-C"),
            asked = terminated() => {
                tracing::info!("stopping");
                let in_time = stopper.stop().await;
                tracing::info!(in_time, "finished the requests in hand");
                asked.context("cannot wait for SIGTERM")
            }
            failed = serving => failed.map(|never| match never {}),
        }
    });
    // Every move is already saved, and a search is not worth waiting for.
    runtime.shutdown_background();
    database.close();
    result.map(|()| print("Goodbye!"))
}

async fn run(
    store: Store,
    seeds: Seeds,
    options: Options,
    stopper: Stopper,
) -> anyhow::Result<Infallible> {
    let database = store.database().clone();
    let limits = options.limits;
    let ledger = Arc::new(Ledger::new(
        limits,
        options.proxies.clone(),
        options.public.is_none(),
    ));
    let mut asked_port = options.port;
    if let Some(public) = &options.public {
        log::start(public.log_level);
        database.limit_visitors_to(limits.stored_bytes);
        database.meter_visitors(ledger.clone());
    }
    if options.public.is_some() || options.tunnel.is_some() {
        // A proxy or a tunnel points at one port, so never fall back to another.
        asked_port.get_or_insert(port::USUAL_PORTS.start);
    }
    // Ignore an unreadable room here. The error is shown when the room is opened.
    let saved_port = night::saved_port(&store).ok().flatten();
    let bind = options.bind.unwrap_or(Ipv4Addr::LOCALHOST.into());
    let socket = port::listen(bind, asked_port, saved_port)?;
    let port = socket.local_addr()?.port();
    let local = port::local_address(options.bind, port);
    let listen_options = ListenOptions {
        port,
        bind: options.bind,
        is_public: options.public.is_some(),
        tunnel: options.tunnel.as_ref().map(|url| Tunnel {
            url: url.to_string(),
            limits: ledger.clone(),
        }),
    };
    let listener = Listener::new(listen_options, ledger.clone(), stopper.clone());
    if !bind.is_loopback() && options.proxies.0.is_empty() {
        warn(&no_proxy_warning(bind, &options));
    }
    let parlor_options = ParlorOptions {
        network: Some(Arc::new(listener.clone())),
        address: options.address,
        public: options.public.as_ref().map(|public| PublicSite {
            url: public.url.to_string(),
            absence: public.absence,
            contact: public.contact.clone(),
            limits: ledger.clone(),
        }),
        most_tables: limits.tables,
    };
    let parlor = Parlor::new(store, seeds, parlor_options);
    let metrics = match options.metrics {
        Some(address) => Some(metrics::start(address, parlor.clone()).await?),
        None => None,
    };
    let guard = Arc::new(Guard {
        mode: match options.public {
            Some(public) => Mode::Public(public.url),
            None => Mode::Home {
                key: HostKey::load(database.folder(), local),
                tunnel: options.tunnel,
            },
        },
        parlor: parlor.clone(),
        listener,
        ledger,
        refusals: 0.into(),
    });
    let router = layers::around(app::router(parlor.clone()), guard.clone(), stopper);
    guard.listener.start(socket, router).await;

    let address = format!("Parlor is open at http://{local}/");
    match &guard.mode {
        Mode::Home { key, .. } => {
            open_at_home(&parlor, options.lan, &address, key).await?;
            if options.open_browser {
                open_browser(key.single_use_link(if options.lan { "/room" } else { "/" }));
            }
        }
        Mode::Public(url) => {
            print(&format!("{address} for the proxy of {url}"));
            tracing::info!(version = env!("CARGO_PKG_VERSION"), port, "serving");
        }
    }
    if let Some(address) = metrics {
        print(&format!("Metrics are at http://{address}/metrics"));
    }
    tokio::spawn(upkeep::run(guard));
    loop {
        sleep(SWEEP_EVERY).await;
        parlor.sweep();
    }
}

/// The warning for when other machines can connect and no proxy is named.
fn no_proxy_warning(bind: IpAddr, options: &Options) -> String {
    let result = if options.public.is_some() || options.tunnel.is_some() {
        "Everyone who comes through a proxy on another machine or in another container will share the limits of one address. Name its address or range with --proxy."
    } else {
        "Each address has the limits of one guest on a trusted network, and nothing is encrypted. For strangers use --public, and for a tunnel --url."
    };
    format!("listening on {bind} with no proxy named. {result}")
}

/// Lets in the devices that the host has asked for, and then says where Parlor is.
async fn open_at_home(
    parlor: &Parlor,
    lan: bool,
    address: &str,
    key: &HostKey,
) -> anyhow::Result<()> {
    let mut invitation = None;
    if lan {
        let opened = app::night::open(&parlor.app_of(OwnerId::HOST)).await;
        invitation = Some(opened.map_err(|error| anyhow!(error.sentence))?);
    }
    let reopened = parlor.reopen_to_friends().await;
    let link = key.link();
    print(&format!(
        "{address}\nThe host's link, for you alone: {link}\nPress Ctrl-C to stop."
    ));
    if let Some(tunnel) = parlor.tunnel() {
        print(&format!(
            "Links for friends start with {}, whose tunnel must lead here.",
            tunnel.url
        ));
    }
    match reopened {
        Ok(true) => print(
            "Your family's devices and invited friends can reach it from the network, as you asked.",
        ),
        Ok(false) => {}
        Err(error) => print(&format!(
            "Your family's devices and invited friends cannot reach it. {}",
            error.sentence
        )),
    }
    if let Some(invitation) = invitation {
        super::announce::invite(
            &invitation.link,
            invitation.address.is_some(),
            parlor.tunnel().is_some(),
        );
    }
    Ok(())
}

fn open_browser(url: String) {
    // A text-mode browser blocks until it is closed.
    std::thread::spawn(move || {
        if webbrowser::open(&url).is_err() {
            let _ = writeln!(
                io::stderr(),
                "No browser could be opened. Open {url} in one yourself, or try: parlor play"
            );
        }
    });
}
