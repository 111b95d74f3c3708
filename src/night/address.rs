//! The host name or IP address in a room's link.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::t;

/// A host name or an IP address, written as it appears in a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

#[derive(Debug, thiserror::Error)]
#[error("{}", t!(room_bad_address))]
pub struct AddressError;

impl Address {
    /// Whether this is an IP address other than loopback, and so only works on one network.
    pub fn is_numeric(&self) -> bool {
        number(&self.0).is_some_and(|address| !address.is_loopback())
    }
}

fn number(text: &str) -> Option<IpAddr> {
    let inside = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    inside.unwrap_or(text).parse().ok()
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim().to_ascii_lowercase();
        if let Some(number) = number(&text) {
            return Ok(number.into());
        }
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        let is_host = text.len() <= 253 && text.split('.').all(is_label);
        is_host.then_some(Self(text)).ok_or(AddressError)
    }
}

impl TryFrom<String> for Address {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        text.parse()
    }
}

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address {
            IpAddr::V4(_) => address.to_string(),
            IpAddr::V6(_) => format!("[{address}]"),
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_holds_nothing_but_a_host() {
        let address: Address = " Laptop.Local ".parse().unwrap();
        assert_eq!(address.to_string(), "laptop.local");
        for bad in ["", "a b", "a:80", "a/path", "a..b", "user@a", "<b>"] {
            assert!(bad.parse::<Address>().is_err(), "{bad}");
        }
    }
}
