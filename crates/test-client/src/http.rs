//! Requests and their replies, with every header left to the test.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};

use serde_json::Value;
use tungstenite::WebSocket;
use tungstenite::protocol::{Role, WebSocketConfig};

use crate::{Followed, PATIENCE, Socket, Table, between};

#[derive(Clone)]
pub struct Client {
    pub(crate) port: u16,
    pub(crate) headers: String,
}

impl Client {
    /// For another port of this machine that a server has opened.
    pub fn at(port: u16) -> Self {
        let headers = format!("Host: 127.0.0.1:{port}\r\n");
        Self { port, headers }
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        Self {
            port: self.port,
            headers: format!("{}{name}: {value}\r\n", self.headers),
        }
    }

    pub fn bearing(&self, token: &str) -> Self {
        self.with("Authorization", &format!("Bearer {token}"))
    }

    pub fn connect(&self) -> Connection {
        self.try_connect().unwrap()
    }

    pub fn try_connect(&self) -> io::Result<Connection> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        Ok(Connection(BufReader::new(stream)))
    }

    /// The request as it goes down the wire.
    pub fn request(&self, method: &str, path: &str, body: &str) -> String {
        let headers = &self.headers;
        let length = body.len();
        format!("{method} {path} HTTP/1.1\r\n{headers}Content-Length: {length}\r\n\r\n{body}")
    }

    pub fn send(&self, method: &str, path: &str, body: &str) -> Reply {
        self.connect().exchange(self.request(method, path, body))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.with("Content-Type", "application/json")
            .send("POST", path, &body.to_string())
    }

    pub fn form(&self, path: &str, fields: &str) -> Reply {
        self.with("Content-Type", "application/x-www-form-urlencoded")
            .send("POST", path, fields)
    }

    /// Asks for a WebSocket.
    pub fn upgrade(&self, path: &str) -> (Reply, Connection) {
        self.try_upgrade(path).unwrap()
    }

    fn try_upgrade(&self, path: &str) -> io::Result<(Reply, Connection)> {
        let request = self
            .with("Connection", "Upgrade")
            .with("Upgrade", "websocket")
            .with("Sec-WebSocket-Version", "13")
            .with("Sec-WebSocket-Key", "UGFybG9yIGdhbWUgdGVzdA==")
            .request("GET", path, "");
        let mut connection = self.try_connect()?;
        connection.try_write(request)?;
        Ok((connection.reply()?, connection))
    }

    #[track_caller]
    pub fn watch(&self, path: &str) -> Socket {
        self.try_watch(path).unwrap()
    }

    /// Fails if the server cannot be reached, and still panics if it refuses.
    #[track_caller]
    pub fn try_watch(&self, path: &str) -> io::Result<Socket> {
        let (reply, Connection(stream)) = self.try_upgrade(path)?;
        reply.expect(101);
        let early = stream.buffer().to_vec();
        let config = WebSocketConfig::default().read_buffer_size(16 * 1024);
        let stream = stream.into_inner();
        let socket = WebSocket::from_partially_read(stream, early, Role::Client, Some(config));
        Ok(Socket(socket, Followed::default()))
    }

    /// A new table of the JSON routes.
    #[track_caller]
    pub fn table(&self, wanted: Value) -> Table {
        let made = self.post("/api/tables", wanted).expect(201).json();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let seats = made["seats"].as_array().unwrap();
        Table {
            id: text(&made["id"]),
            tokens: seats.iter().map(|seat| text(&seat["token"])).collect(),
        }
    }
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.try_write(bytes).unwrap();
    }

    pub fn try_write(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.0.get_mut().write_all(bytes.as_ref())
    }

    pub fn exchange(&mut self, request: impl AsRef<[u8]>) -> Reply {
        self.write(request);
        self.reply().unwrap()
    }

    /// Whether the server has sent anything yet.
    pub fn has_reply(&mut self) -> bool {
        self.0.get_ref().set_nonblocking(true).unwrap();
        let has_reply = self.0.fill_buf().is_ok();
        self.0.get_ref().set_nonblocking(false).unwrap();
        has_reply
    }

    pub fn reply(&mut self) -> io::Result<Reply> {
        let mut reply = Reply {
            status: between(&self.line()?, " ", " ").parse().unwrap(),
            ..Reply::default()
        };
        while let Some((name, value)) = self.line()?.split_once(": ") {
            reply.headers.push((name.to_lowercase(), value.into()));
        }
        if let Some(length) = reply.header("content-length") {
            self.read(length.parse().unwrap(), &mut reply.body)?;
        } else if reply.header("transfer-encoding").is_some() {
            while let length @ 1.. = u64::from_str_radix(&self.line()?, 16).unwrap() {
                self.read(length, &mut reply.body)?;
                self.line()?;
            }
            self.line()?;
        }
        Ok(reply)
    }

    fn line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        match self.0.read_line(&mut line)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(line.trim_end().into()),
        }
    }

    fn read(&mut self, length: u64, into: &mut Vec<u8>) -> io::Result<usize> {
        (&mut self.0).take(length).read_to_end(into)
    }
}

#[derive(Default)]
pub struct Reply {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        let found = self.headers.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }

    /// Its headers and body, in bytes.
    pub fn size(&self) -> usize {
        let lines = self.headers.iter();
        let lines = lines.map(|(name, value)| format!("{name}: {value}\r\n").len());
        lines.sum::<usize>() + self.body.len()
    }

    pub fn location(&self) -> String {
        self.header("location").unwrap().into()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }

    /// Checks for this status, and for a whole sentence that holds `words`.
    #[track_caller]
    pub fn refused(self, status: u16, words: &str) -> Self {
        let reply = self.expect(status);
        let sentence = match reply.header("content-type") {
            Some("application/json") => reply.json()["error"].as_str().unwrap().into(),
            _ => reply.text(),
        };
        assert!(sentence.contains(words), "{sentence}");
        assert!(sentence.ends_with(['.', '!']), "{sentence}");
        reply
    }
}
