//! The addresses by which other devices reach this machine.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

use crate::night::Address;

/// Prefixes of the interface names that containers, virtual machines and VPNs use.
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
/// Reserved for documentation, so only the default route matches it.
const UNUSED_ADDRESS: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);

struct Interface {
    name: String,
    address: Ipv4Addr,
    is_up: bool,
}

/// This machine's addresses with their interfaces' names, the likeliest to reach a phone first.
pub fn addresses() -> Vec<(String, Address)> {
    let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let interfaces = found.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some(Interface {
            is_up: interface.is_oper_up(),
            name: interface.name,
            address,
        }),
        IpAddr::V6(_) => None,
    });
    ranked(interfaces.collect(), default_route())
}

/// Connecting a UDP socket sends nothing: the system only looks up which address it would use.
fn default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((UNUSED_ADDRESS, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn ranked(mut interfaces: Vec<Interface>, default_route: Option<IpAddr>) -> Vec<(String, Address)> {
    interfaces.retain(|interface| !interface.address.is_loopback());
    interfaces.sort_by_key(|interface| {
        let name = interface.name.to_lowercase();
        let address = interface.address;
        let starts = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        (
            // A VPN often has the default route, and no phone is on it.
            starts(&VIRTUAL),
            default_route != Some(address.into()),
            !interface.is_up,
            address.is_link_local(),
            !address.is_private(),
            !starts(&WIRELESS),
            !starts(&WIRED),
        )
    });
    let named = |interface: Interface| (interface.name, IpAddr::V4(interface.address).into());
    interfaces.into_iter().map(named).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A name that ends with `!` is down, and one that ends with `*` has the default route.
    fn best(interfaces: &[(&str, [u8; 4])]) -> Vec<String> {
        let routed = interfaces.iter().find(|(name, _)| name.ends_with('*'));
        let interfaces = interfaces.iter().map(|&(name, address)| Interface {
            name: name.into(),
            address: address.into(),
            is_up: !name.ends_with('!'),
        });
        let ranked = ranked(interfaces.collect(), routed.map(|it| it.1.into()));
        ranked.into_iter().map(|(name, _)| name).collect()
    }

    #[test]
    fn wi_fi_comes_before_containers_and_vpns_which_stay_on_offer() {
        let linux = [
            ("lo", [127, 0, 0, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("tun0*", [10, 8, 0, 2]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        assert_eq!(best(&linux), ["wlan0", "tun0*", "docker0"]);
        let windows = [
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("Ethernet", [169, 254, 1, 1]),
            ("Wi-Fi", [10, 0, 0, 7]),
        ];
        assert_eq!(best(&windows)[0], "Wi-Fi");
    }

    #[test]
    fn the_default_route_beats_a_likely_name_and_an_interface_that_is_down_comes_last() {
        let adapters = [
            ("Ethernet 2", [192, 168, 56, 1]),
            ("WLAN 3!", [10, 0, 0, 7]),
        ];
        assert_eq!(best(&adapters), ["Ethernet 2", "WLAN 3!"]);
        let adapters = [adapters[0], adapters[1], ("Local*", [192, 168, 1, 9])];
        assert_eq!(best(&adapters)[0], "Local*");
    }
}
