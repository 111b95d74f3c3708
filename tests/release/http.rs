//! A running server, and requests to it. Every connection is to loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

pub const PATIENCE: Duration = Duration::from_secs(120);

/// Killed when dropped.
pub struct Server {
    process: Child,
    output: BufReader<ChildStdout>,
    pub port: u16,
    /// The key in the host's link, if this binary prints one.
    pub key: Option<String>,
}

#[derive(Default)]
pub struct Reply {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        let found = headers.find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value)
    }
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::null()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut server = Self {
            output: BufReader::new(process.stdout.take().unwrap()),
            process,
            port: 0,
            key: None,
        };
        let mut first = String::new();
        server.output.read_line(&mut first).unwrap();
        server.port = between(&first, "http://127.0.0.1:", "/").parse().unwrap();
        if !first.contains("https://") {
            let mut second = String::new();
            server.output.read_line(&mut second).unwrap();
            server.key = second.split_once("?key=").map(|it| it.1.trim().into());
        }
        server
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// In HTTP/1.0, so that the answer comes unchunked and ends with the connection.
    pub fn send(&self, method: &str, path: &str, headers: &[String], body: &str) -> Reply {
        let headers = headers.join("\r\n");
        let length = body.len();
        let request = format!(
            "{method} {path} HTTP/1.0\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        let mut stream = self.connect();
        let mut answer = Vec::new();
        stream.write_all(request.as_bytes()).unwrap();
        // A server that refuses without reading the body resets the connection after its answer.
        let ending = stream.read_to_end(&mut answer);
        let answer = String::from_utf8_lossy(&answer);
        let parts = answer.split_once("\r\n\r\n");
        let (head, body) = parts.unwrap_or_else(|| panic!("{path}: no answer, {ending:?}"));
        Reply {
            status: between(head, " ", " ").parse().unwrap(),
            head: head.into(),
            body: body.into(),
        }
    }

    pub fn watch(&self, path: &str, token: Option<&str>) -> tungstenite::WebSocket<TcpStream> {
        let address = format!("ws://127.0.0.1:{}{path}", self.port);
        let mut request = tungstenite::ClientRequestBuilder::new(address.parse().unwrap());
        if let Some(token) = token {
            request = request.with_header("Authorization", format!("Bearer {token}"));
        }
        tungstenite::client(request, self.connect()).unwrap().0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[track_caller]
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).map(|(_, rest)| rest);
    let found = rest.and_then(|rest| rest.split_once(end));
    found.unwrap_or_else(|| panic!("no {start} in {text}")).0
}
