//! Starting and stopping the server.

pub mod door;
pub mod guard;
pub mod limits;

use std::convert::Infallible;
use std::io::{self, ErrorKind, Write};
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use tokio::net::TcpListener;

pub use door::{Door, Peer};
pub use limits::{Limits, Meter};

use super::App;
use super::room::{self, Address, Hall};
use crate::store::Store;
use crate::table::Seeds;

/// Tried in order, so that a restart lands on the port that open tabs are waiting at.
const USUAL_PORTS: std::ops::Range<u16> = 7447..7457;
const SWEEP_EVERY: Duration = Duration::from_secs(5);
/// For the database, and for connections that are being turned away.
const SPARE_FILES: u64 = 256;

pub struct Options {
    pub port: Option<u16>,
    pub lan: bool,
    pub address: Option<Address>,
    pub open_browser: bool,
    pub limits: Limits,
}

/// Serves until Ctrl-C.
pub fn serve(store: Store, seeds: Seeds, options: Options) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(64)
        .enable_all()
        .build()?;
    // Many systems start a program with leave to open fewer files than it may have connections.
    let _ = rlimit::increase_nofile_limit(options.limits.connections as u64 + SPARE_FILES);
    let result = runtime.block_on(async {
        tokio::select! {
            // Ctrl-C is listened for first, so that it works as soon as the address is out.
            biased;
            pressed = tokio::signal::ctrl_c() => pressed.context("cannot wait for Ctrl-C"),
            failed = run(store, seeds, options) => failed.map(|never| match never {}),
        }
    });
    // Every move is already saved, and a search is not worth waiting for.
    runtime.shutdown_background();
    result.map(|()| tell("Goodbye!"))
}

async fn run(store: Store, seeds: Seeds, options: Options) -> anyhow::Result<Infallible> {
    let hall = Hall::load(&store, options.address);
    let listener = listen(options.port, hall.saved_port()).await?;
    let port = listener.local_addr()?.port();
    let app = App::new(store, seeds, hall, Door::new(port), options.limits);
    door::start(&app, listener).await;

    let invitation = match options.lan {
        true => Some(
            room::open(&app)
                .await
                .map_err(|error| anyhow!(error.sentence))?,
        ),
        false => None,
    };
    let url = format!("http://127.0.0.1:{port}/");
    tell(&format!("Parlor is open at {url}\nPress Ctrl-C to stop."));
    if let Some(invitation) = &invitation {
        tell(&invitation.for_terminal());
    }
    if options.open_browser {
        open_browser(if options.lan {
            format!("{url}room")
        } else {
            url
        });
    }

    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        app.meter.sweep();
        app.tables.sweep(Instant::now());
    }
}

/// Writes to whoever started the server. It serves on if they have stopped reading.
pub fn tell(text: &str) {
    let _ = writeln!(anstream::stdout(), "{text}");
}

async fn listen(asked: Option<u16>, saved: Option<u16>) -> anyhow::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    if let Some(port) = asked {
        return match bind(port).await {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                bail!(
                    "port {port} is already in use. Choose another with --port, or --port 0 for any free one."
                )
            }
            bound => bound.with_context(|| format!("cannot listen on port {port}")),
        };
    }
    for port in saved.into_iter().chain(USUAL_PORTS) {
        if let Ok(listener) = bind(port).await {
            return Ok(listener);
        }
    }
    bind(0).await.context("cannot listen on any port")
}

fn open_browser(url: String) {
    // A text browser holds its caller until it is closed.
    std::thread::spawn(move || {
        if webbrowser::open(&url).is_err() {
            let _ = writeln!(
                io::stderr(),
                "No browser could be opened. Open {url} in one yourself, or try: parlor play"
            );
        }
    });
}
