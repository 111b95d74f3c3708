//! Starting, listening and stopping.

use std::io::{BufRead, BufReader, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::process::Stdio;

use crate::Parlor;
use parlor_test_client::{Server, parlor};

#[test]
fn a_busy_port_gets_a_plain_message() {
    let folder = tempfile::tempdir().unwrap();
    let holder = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = holder.local_addr().unwrap().port().to_string();
    let mut serve = parlor(folder.path());
    let ended = serve.args(["serve", "--no-open", "--port", &port]).output();
    let ended = ended.unwrap();
    let said = String::from_utf8_lossy(&ended.stderr);
    assert_eq!(ended.status.code(), Some(1));
    assert!(said.contains(&format!("port {port} is already in use")));
    assert!(ended.stdout.is_empty());
}

#[test]
fn another_port_is_taken_when_the_usual_one_is_busy() {
    let folder = tempfile::tempdir().unwrap();
    // If this fails, something else holds the port, which does as well.
    let _holder = TcpListener::bind((Ipv4Addr::LOCALHOST, 7447));
    let server = Server::spawn(parlor(folder.path()).args(["serve", "--no-open"]));
    assert_ne!(server.port, 7447);
    server.host().get("/").expect(200);
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_browser_gets_a_plain_message_and_the_server_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = parlor(folder.path());
    command.env_clear().stderr(Stdio::piped());
    command.envs(["PATH", "HOME", "PARLOR_DATA_DIR"].map(|name| (name, folder.path())));
    let mut server = Server::spawn(command.args(["serve", "--port", "0"]));
    let errors = BufReader::new(server.process.stderr.take().unwrap());
    let said = errors.lines().next().unwrap().unwrap();
    assert!(said.contains("No browser"), "{said}");
    assert!(said.contains(&format!("http://127.0.0.1:{}/", server.port)));
    server.host().get("/").expect(200);
}

/// The addresses that listen on `port`, from the kernel's table of sockets.
#[cfg(target_os = "linux")]
fn listening(port: u16) -> Vec<String> {
    const LISTEN: &str = "0A";
    let tables = ["/proc/net/tcp", "/proc/net/tcp6"]
        .map(|path| std::fs::read_to_string(path).unwrap_or_default());
    let address = |row: &str| {
        let fields: Vec<&str> = row.split_whitespace().collect();
        let address = fields[1].strip_suffix(&format!(":{port:04X}"))?;
        let shown = u32::from_str_radix(address, 16).map_or(address.into(), |bits| {
            Ipv4Addr::from(bits.to_ne_bytes()).to_string()
        });
        (fields[3] == LISTEN).then_some(shown)
    };
    let rows = tables.iter().flat_map(|table| table.lines());
    let mut found: Vec<String> = rows.filter_map(address).collect();
    // The table can repeat a row when it changes while it is read.
    found.dedup();
    found
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_listens_beyond_loopback_until_the_host_asks() {
    let parlor = Parlor::new(&["--address", "parlor.test"]);
    assert_eq!(listening(parlor.port), ["127.0.0.1"]);
    parlor.host().form("/room/open", "").expect(303);
    assert_eq!(listening(parlor.port), ["0.0.0.0"]);
    parlor.join("Ada");

    // A saved room does not open itself.
    let parlor = parlor.killed_and_restarted(&[]);
    parlor.host().get(&parlor.room()).expect(200);
    assert_eq!(listening(parlor.port), ["127.0.0.1"]);
    parlor.host().form("/room/open", "").expect(303);
    parlor.host().form("/room/end", "").expect(303);
    assert_eq!(listening(parlor.port), ["127.0.0.1"]);
}

#[cfg(unix)]
pub fn press_ctrl_c(mut server: Server) -> String {
    use nix::sys::signal::{Signal, kill};

    let process = nix::unistd::Pid::from_raw(server.process.id() as i32);
    kill(process, Signal::SIGINT).unwrap();
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
    let mut said = String::new();
    server.output.read_to_string(&mut said).unwrap();
    said
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_it_with_status_0_at_once_or_with_sockets_open() {
    let just_started = Parlor::new(&[]);
    assert!(press_ctrl_c(just_started.server).contains("Goodbye"));

    let parlor = Parlor::on_lan(&[]);
    let table = parlor.table("rps");
    let cookie = parlor.join("Ada");
    let _socket = table.seat(&parlor.host(), 1).watch(&table.path("/live"));
    let said = press_ctrl_c(parlor.server);
    let (_, guest_token) = cookie.split_once('=').unwrap();
    for token in [&table.id, &table.tokens[0], guest_token] {
        assert!(!said.contains(token));
    }
}
