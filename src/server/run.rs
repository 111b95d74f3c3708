//! Starting and stopping the server.

use std::convert::Infallible;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};

use super::announce::tell;
use super::guard::Guard;
use super::limits::{Limits, RateLimit};
use super::listener::Listener;
use super::{layers, port};
use crate::app::{self, Parlor, ParlorOptions};
use crate::room::{Address, OpenRoom};
use crate::store::Store;
use crate::table::Seeds;
use crate::token::OwnerId;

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
    let database = store.database().clone();
    database.start_serving();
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
    database.close();
    result.map(|()| tell("Goodbye!"))
}

async fn run(store: Store, seeds: Seeds, options: Options) -> anyhow::Result<Infallible> {
    let (room, limits) = (
        OpenRoom::load(&store, &seeds, options.address.clone()),
        options.limits,
    );
    let socket = port::listen(options.port, room.saved_port()).await?;
    let port = socket.local_addr()?.port();
    let listener = Listener::new(port, limits.connections);
    let network = Arc::new(listener.clone());
    let parlor = Parlor::new(
        store,
        seeds,
        room,
        ParlorOptions {
            network: Some(network),
            address: options.address,
            public_url: None,
            most_tables: limits.tables,
        },
    );
    let rate = RateLimit::new(limits.rate);
    let guard = Arc::new(Guard { listener, rate });
    let router = layers::around(app::router(parlor.clone()), guard.clone());
    guard.listener.start(socket, router).await;

    let invitation = match options.lan {
        true => Some(
            app::room::open(&parlor.app_of(OwnerId::HOST))
                .await
                .map_err(|error| anyhow!(error.sentence))?,
        ),
        false => None,
    };
    let is_open_to_friends = parlor.reopen_to_friends().await;
    let url = format!("http://127.0.0.1:{port}/");
    tell(&format!("Parlor is open at {url}\nPress Ctrl-C to stop."));
    if is_open_to_friends {
        tell("Family phones and invited friends can reach it from the network, as you asked.");
    }
    if let Some(invitation) = &invitation {
        super::announce::invite(&invitation.link, invitation.address.is_some());
    }
    if options.open_browser {
        open_browser(format!("{url}{}", if options.lan { "room" } else { "" }));
    }

    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        guard.rate.sweep();
        parlor.sweep();
    }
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
