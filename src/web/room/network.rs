//! How other devices reach this machine: its best address, and the link as a QR code.

use std::fmt::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

/// The starts of interface names that belong to containers, virtual machines and VPNs.
const VIRTUAL: [&str; 18] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lx",
    "cni",
    "podman",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
];
const WIRELESS: [&str; 4] = ["wl", "wi-fi", "wifi", "wireless"];
const WIRED: [&str; 2] = ["en", "eth"];
/// Scanners need this many light modules around a code.
const QUIET_ZONE: i32 = 4;

/// A host name or IPv4 address that is safe to put in a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        match text.len() <= 253 && text.split('.').all(is_label) {
            true => Ok(Self(text)),
            false => Err(
                "An address is a name or an IPv4 address with no port, like laptop.local or 192.168.1.20.",
            ),
        }
    }
}

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Address {
    pub fn is_numeric(&self) -> bool {
        self.0
            .parse::<Ipv4Addr>()
            .is_ok_and(|address| !address.is_loopback())
    }
}

/// This machine's addresses with their interfaces' names, the likeliest to reach a phone first.
pub fn interfaces() -> Vec<(String, Address)> {
    let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    ranked(found.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some((interface.name, address)),
        IpAddr::V6(_) => None,
    }))
}

fn ranked(interfaces: impl Iterator<Item = (String, Ipv4Addr)>) -> Vec<(String, Address)> {
    let mut interfaces: Vec<_> = interfaces
        .filter(|(_, address)| !address.is_loopback())
        .collect();
    interfaces.sort_by_key(|(name, address)| {
        let starts = |starts: &[&str]| {
            starts
                .iter()
                .any(|start| name.to_lowercase().starts_with(start))
        };
        (
            starts(&VIRTUAL),
            address.is_link_local(),
            !address.is_private(),
            !starts(&WIRELESS),
            !starts(&WIRED),
        )
    });
    interfaces
        .into_iter()
        .map(|(name, address)| (name, Address(address.to_string())))
        .collect()
}

/// The link that lets a guest in.
pub struct Invitation {
    pub link: String,
    /// `None` when this machine is on no network.
    pub address: Option<Address>,
}

impl Invitation {
    pub fn new(address: Option<Address>, port: u16, path: &str) -> Self {
        let name = address.as_ref().map_or("127.0.0.1", |address| &address.0);
        Self {
            link: format!("http://{name}:{port}{path}"),
            address,
        }
    }

    fn code(&self) -> Option<QrCode> {
        QrCode::encode_text(&self.link, QrCodeEcc::Medium).ok()
    }

    pub fn picture(&self) -> Markup {
        let Some(code) = self.code() else {
            return Markup::default();
        };
        let mut modules = String::new();
        for (x, y) in (0..code.size())
            .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
            .filter(|&(x, y)| code.get_module(x, y))
        {
            let _ = write!(modules, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
        let side = code.size() + 2 * QUIET_ZONE;
        html! {
            svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label="QR code of the link to join" shape-rendering="crispEdges" {
                path d=(modules) {}
            }
        }
    }

    /// The code is white on black whatever the terminal's own colours are.
    pub fn for_terminal(&self) -> String {
        let ink = anstyle::AnsiColor::BrightWhite.on(anstyle::AnsiColor::Black);
        let mut text = String::from("\nGuests on the same network can scan this code to join:\n\n");
        if let Some(code) = self.code() {
            let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
            for y in span.clone().step_by(2) {
                let block = |x| {
                    ['█', '▀', '▄', ' '][2 * usize::from(code.get_module(x, y))
                        + usize::from(code.get_module(x, y + 1))]
                };
                let _ = writeln!(
                    text,
                    "{ink}{}{ink:#}",
                    span.clone().map(block).collect::<String>()
                );
            }
        }
        let _ = write!(text, "\nOr open {}", self.link);
        if self.address.is_none() {
            text.push_str("\nThis computer is on no network, so no other device can reach it yet.");
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(interfaces: &[(&str, [u8; 4])]) -> Vec<String> {
        ranked(
            interfaces
                .iter()
                .map(|&(name, address)| (name.into(), address.into())),
        )
        .into_iter()
        .map(|(name, _)| name)
        .collect()
    }

    #[test]
    fn wi_fi_comes_before_containers_and_vpns_which_stay_on_offer() {
        let linux = [
            ("lo", [127, 0, 0, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("tun0", [10, 8, 0, 2]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        assert_eq!(best(&linux), ["wlan0", "docker0", "tun0"]);
        let windows = [
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("Ethernet", [169, 254, 1, 1]),
            ("Wi-Fi", [10, 0, 0, 7]),
        ];
        assert_eq!(best(&windows)[0], "Wi-Fi");
        assert_eq!(
            best(&[
                ("utun3", [10, 1, 1, 1]),
                ("bridge100", [192, 168, 64, 1]),
                ("en0", [192, 168, 0, 9])
            ])[0],
            "en0"
        );
    }

    #[test]
    fn an_address_holds_nothing_but_a_host() {
        assert_eq!(
            " Laptop.Local ".parse::<Address>().unwrap().to_string(),
            "laptop.local"
        );
        for bad in [
            "",
            "a b",
            "host:80",
            "host/path",
            "a..b",
            "user@host",
            "<b>",
        ] {
            assert!(bad.parse::<Address>().is_err(), "{bad}");
        }
    }
}
