//! The flags of `parlor serve` for players outside the home network.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tracing::Level;

use super::number::AnyDigits;
use crate::server::{Limits, Proxies, Proxy, PublicOptions, PublicUrl};
use crate::typed::tidy;

const A_DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(clap::Args)]
#[command(next_help_heading = "Tunnel and public server options")]
pub struct PublicFlags {
    /// The https address of a tunnel to this computer. Parlor uses it in links, and otherwise works as it does on a home network
    #[arg(long, value_name = "URL", env = "PARLOR_URL", group = "from_outside")]
    pub url: Option<PublicUrl>,
    /// Run a server that anyone can use. Give the https address of the proxy in front of Parlor
    #[arg(
        long,
        value_name = "URL",
        env = "PARLOR_PUBLIC",
        group = "from_outside",
        conflicts_with = "address"
    )]
    public: Option<PublicUrl>,
    /// The proxy addresses or ranges whose X-Forwarded-For header Parlor trusts. Loopback is trusted too, unless you add `none`
    #[arg(
        long,
        value_name = "RANGE",
        env = "PARLOR_PROXY",
        requires = "from_outside",
        value_delimiter = ','
    )]
    proxy: Vec<Proxy>,
    /// How many games one visitor can have open at once [default: 20]
    #[arg(long, value_name = "N", env = "PARLOR_VISITOR_TABLES", requires = "from_outside", value_parser = positive())]
    visitor_tables: Option<u32>,
    /// How many seconds of Connect 4 solver time one visitor gets per minute [default: 6]
    #[arg(long, value_name = "N", env = "PARLOR_VISITOR_SOLVER_SECONDS", requires = "from_outside", value_parser = positive())]
    visitor_solver_seconds: Option<u32>,
    /// Let all visitors at one IP address together use up to N times one visitor's limits [default: 20]
    #[arg(long, value_name = "N", env = "PARLOR_ADDRESS_SHARE", requires = "from_outside", value_parser = positive())]
    address_share: Option<u32>,
    /// How many megabytes one visitor can store on a public server [default: 10]
    #[arg(long, value_name = "N", env = "PARLOR_VISITOR_MEGABYTES", requires = "public", conflicts_with = "url", value_parser = positive())]
    visitor_megabytes: Option<u32>,
    /// Remove a visitor's data after this many days without a visit [default: 180]
    #[arg(long, value_name = "N", env = "PARLOR_KEEP_DAYS", requires = "public", conflicts_with = "url", value_parser = positive())]
    keep_days: Option<u32>,
    /// How visitors can reach you, such as an email address. It appears on the page that explains what Parlor stores
    #[arg(
        long,
        value_name = "TEXT",
        env = "PARLOR_CONTACT",
        requires = "public",
        conflicts_with = "url"
    )]
    contact: Option<String>,
    /// How much a public server logs; debug adds a line for each request [default: info]
    #[arg(long, value_name = "LEVEL", env = "PARLOR_LOG", requires = "public", conflicts_with = "url", ignore_case = true, value_parser = level())]
    log: Option<Level>,
}

pub fn positive() -> impl TypedValueParser<Value = u32> {
    AnyDigits(clap::value_parser!(u32).range(1..))
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["error", "warn", "info", "debug"]).try_map(|it| it.parse::<Level>())
}

impl PublicFlags {
    pub fn limits(&self) -> Limits {
        let usual = match (&self.public, &self.url) {
            (Some(_), _) => Limits::PUBLIC,
            (None, Some(_)) => Limits::TUNNEL,
            (None, None) => Limits::HOME,
        };
        Limits {
            visitor_tables: self.visitor_tables.unwrap_or(usual.visitor_tables),
            stored_bytes: self
                .visitor_megabytes
                .map_or(usual.stored_bytes, |it| u64::from(it) << 20),
            solver_seconds_a_minute: self
                .visitor_solver_seconds
                .unwrap_or(usual.solver_seconds_a_minute),
            address_share: self.address_share.unwrap_or(usual.address_share),
            ..usual
        }
    }

    pub fn proxies(&self) -> Proxies {
        Proxies(self.proxy.clone())
    }

    pub fn public_options(&self) -> Option<PublicOptions> {
        Some(PublicOptions {
            url: self.public.clone()?,
            absence: A_DAY * self.keep_days.unwrap_or(180),
            contact: self
                .contact
                .as_deref()
                .map(tidy)
                .filter(|it| !it.is_empty()),
            log_level: self.log.unwrap_or(Level::INFO),
        })
    }
}
