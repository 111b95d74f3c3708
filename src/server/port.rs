//! Choosing the port to listen on.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, bail};
use tokio::net::{TcpListener, TcpSocket};

/// Tried in order, so that a restart lands on the port that open tabs are waiting at.
pub const USUAL_PORTS: std::ops::Range<u16> = 7447..7457;
/// After a restart every open page comes back at once.
const WAITING_CONNECTIONS: u32 = 4096;

/// Where a program on this machine reaches a server that was told to `bind` there.
pub fn local_address(bind: Option<IpAddr>, port: u16) -> SocketAddr {
    let address = bind.filter(|address| !address.is_unspecified());
    (address.unwrap_or(Ipv4Addr::LOCALHOST.into()), port).into()
}

/// Listens at the port that was `asked` for, or else the `saved` one or a usual one.
pub fn listen(
    address: IpAddr,
    asked: Option<u16>,
    saved: Option<u16>,
) -> anyhow::Result<TcpListener> {
    if let Some(port) = asked {
        return match bind(address, port, cfg!(not(target_os = "linux"))) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
                "port {port} is already in use. Choose another with --port, or --port 0 for any free one."
            ),
            bound => bound.with_context(|| format!("cannot listen on port {port} of {address}")),
        };
    }
    for port in saved.into_iter().chain(USUAL_PORTS) {
        if let Ok(socket) = bind(address, port, true) {
            return Ok(socket);
        }
    }
    bind(address, 0, false).with_context(|| format!("cannot listen on any port of {address}"))
}

/// macOS and Windows let a program bind loopback while another listens on all addresses, so first
/// try the port on all addresses. The trial socket never listens, so no firewall prompt appears.
fn bind(address: IpAddr, port: u16, must_be_free_everywhere: bool) -> io::Result<TcpListener> {
    if must_be_free_everywhere {
        let trial = TcpSocket::new_v4()?;
        // On Unix this ignores closed connections. On Windows it would share the port.
        trial.set_reuseaddr(cfg!(unix))?;
        trial.bind((Ipv4Addr::UNSPECIFIED, port).into())?;
    }
    let socket = match address {
        IpAddr::V4(_) => TcpSocket::new_v4()?,
        IpAddr::V6(_) => TcpSocket::new_v6()?,
    };
    if address == Ipv6Addr::UNSPECIFIED {
        // Systems differ in whether `::` takes IPv4 too.
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((address, port).into())?;
    socket.listen(WAITING_CONNECTIONS)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_port_that_is_held_on_another_address_is_left_alone() {
        let holder = TcpListener::bind(("127.0.0.2", 0)).await.unwrap();
        let held = holder.local_addr().unwrap().port();
        let loopback = Ipv4Addr::LOCALHOST.into();
        let refused = bind(loopback, held, true).unwrap_err();
        assert_eq!(refused.kind(), ErrorKind::AddrInUse);
        assert!(bind(loopback, held, false).is_ok());
    }
}
