//! `parlor serve`, which is also what `parlor` alone does.

use std::net::{IpAddr, SocketAddr};
use std::process::ExitCode;

use clap::builder::BoolishValueParser;

use super::globals::Globals;
use super::number::AnyDigits;
use super::output::usage_error;
use super::public_flags::{PublicFlags, positive};
use crate::night::Address;
use crate::server::{self, Limits, Options};
use crate::table::Seeds;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor serve --lan                 let phones on the same network join
  parlor serve --port 0 --no-open    use any free port, and print its address
  parlor serve --url https://laptop.example.org
                                     play with distant friends through a tunnel
  parlor serve --public https://games.example.org
                                     run a public server behind a proxy")]
pub struct ServeArgs {
    /// The port to listen on; 0 picks a free one [default: 7447, or the next free one]
    #[arg(long, value_name = "N", env = "PARLOR_PORT", value_parser = AnyDigits(clap::value_parser!(u16)))]
    port: Option<u16>,
    /// The IP address to listen on; use 0.0.0.0 or :: for all addresses [default: 127.0.0.1, until you let guests in]
    #[arg(long, value_name = "ADDRESS", env = "PARLOR_BIND", value_parser = ip_address)]
    bind: Option<IpAddr>,
    /// Let other devices on your network join, and show a QR code for them to scan
    #[arg(long, env = "PARLOR_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    /// The name or IPv4 address that guests use to reach this computer [default: its Wi-Fi address]
    #[arg(long, value_name = "NAME", env = "PARLOR_ADDRESS")]
    address: Option<Address>,
    /// Do not open a browser
    #[arg(long, env = "PARLOR_NO_OPEN", value_parser = BoolishValueParser::new())]
    no_open: bool,
    /// How many games can be in progress at once [default: 500, or 10000 with --public]
    #[arg(long, value_name = "N", env = "PARLOR_MAX_TABLES", value_parser = positive())]
    max_tables: Option<u32>,
    /// How many connections can be open at once [default: 512, or 20000 with --public or --url]
    #[arg(long, value_name = "N", env = "PARLOR_MAX_CONNECTIONS", value_parser = positive())]
    max_connections: Option<u32>,
    /// How many requests one guest can make per second; the host can make ten times as many [default: 100]
    #[arg(long, value_name = "N", env = "PARLOR_MAX_RATE", value_parser = positive())]
    max_rate: Option<u32>,
    /// Serve Prometheus metrics at /metrics on this address and port, such as 127.0.0.1:9447
    #[arg(long, value_name = "ADDRESS", env = "PARLOR_METRICS", value_parser = socket_address)]
    metrics: Option<SocketAddr>,
    #[command(flatten)]
    outside: PublicFlags,
}

/// Parses an IP address. An IPv6 address may be in brackets, as in a URL.
pub fn ip_address(text: &str) -> Result<IpAddr, &'static str> {
    let inside = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let address = inside.unwrap_or(text).parse();
    address.map_err(|_| "give an IP address, such as 127.0.0.1, 0.0.0.0 or ::")
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.parse();
    address.map_err(|_| "give an IP address and a port, such as 127.0.0.1:9447")
}

pub fn run(args: ServeArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let public = args.outside.public_options();
    // Checked here because clap would see even PARLOR_LAN=false as a conflict.
    if args.lan && public.is_some() {
        return Err(usage_error(
            "--lan (PARLOR_LAN) cannot be used with --public (PARLOR_PUBLIC)",
        ));
    }
    // A public server must be able to save. Otherwise it would lose visitors' games with nobody
    // there to notice.
    let store = match public {
        Some(_) => globals.writable_store()?,
        None => globals.store()?,
    };
    let usual = args.outside.limits();
    let limits = Limits {
        tables: args.max_tables.map_or(usual.tables, |most| most as usize),
        connections: args
            .max_connections
            .map_or(usual.connections, |most| most as usize),
        requests_a_second: args.max_rate.unwrap_or(usual.requests_a_second),
        ..usual
    };
    let options = Options {
        bind: args.bind,
        port: args.port,
        lan: args.lan,
        address: args.address,
        open_browser: !args.no_open,
        limits,
        proxies: args.outside.proxies(),
        metrics: args.metrics,
        tunnel: args.outside.url,
        public,
    };
    server::serve(store, Seeds::new(globals.seed), options)?;
    Ok(ExitCode::SUCCESS)
}
