//! Where a request comes from, when a proxy has passed it on.

use std::net::{IpAddr, Ipv6Addr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

const FORWARDED_FOR: &str = "x-forwarded-for";

/// One value of `--proxy`.
#[derive(Clone, PartialEq)]
pub enum Proxy {
    Within(IpNet),
    /// `none`: do not trust loopback as a proxy.
    NotLoopback,
}

#[derive(Debug, thiserror::Error)]
#[error("give an address such as 10.0.0.2, a range such as 172.16.0.0/12, or none")]
pub struct ProxyError;

impl FromStr for Proxy {
    type Err = ProxyError;

    fn from_str(text: &str) -> Result<Self, ProxyError> {
        let text = text.trim();
        if text == "none" {
            return Ok(Self::NotLoopback);
        }
        let range = match text.parse::<IpAddr>() {
            Ok(address) => address.to_canonical().into(),
            Err(_) => text.parse().map_err(|_| ProxyError)?,
        };
        Ok(Self::Within(range))
    }
}

/// The proxies whose `X-Forwarded-For` is trusted. That includes loopback, unless it is turned off.
#[derive(Clone, Default)]
pub struct Proxies(pub Vec<Proxy>);

impl Proxies {
    pub fn contains(&self, address: IpAddr) -> bool {
        let has_it = |proxy: &Proxy| matches!(proxy, Proxy::Within(it) if it.contains(&address));
        self.0.iter().any(has_it) || address.is_loopback() && !self.0.contains(&Proxy::NotLoopback)
    }
}

/// An IPv4 address, or the /64 prefix of an IPv6 address, since one household has a whole /64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClientAddress(pub IpAddr);

impl ClientAddress {
    /// Each proxy appends the address that it saw to the header. So this reads the header backward,
    /// and stops after the part that `proxies` wrote: the client could have forged the rest.
    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: &Proxies) -> Self {
        let lines = headers.get_all(FORWARDED_FOR).iter();
        let entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let mut earlier = entries
            .rev()
            .map(|entry| str::from_utf8(entry).ok()?.trim().parse::<IpAddr>().ok());
        let mut address = peer;
        while proxies.contains(address)
            && let Some(before) = earlier.next().flatten()
        {
            address = before.to_canonical();
        }
        Self(match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }
}
