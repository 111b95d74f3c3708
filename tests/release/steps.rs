//! What a step can be. `{NAME}` in a step stands for the value of that name.
//!
//! | step | what it does |
//! |---|---|
//! | `$ ARGS < A;B` | runs the program among the files of `files/`, with A and B as lines of input |
//! | `status STEP` | the step, with only its status as the answer |
//! | `shows TEXT`, `lacks TEXT` | looks for the text in the last output or page |
//! | `fresh`, `released` | moves to an empty data folder, or to a copy of `folder/` with its names |
//! | `serve FLAGS` | starts the server, after killing the one before |
//! | `as HEADER: VALUE;…` | gives later requests these headers; `as host` gives them none |
//! | `GET PATH`, `POST PATH BODY` | a request; it can set `id`, `token1`…, `location` and `cookie` |
//! | `look SEAT`, `move SEAT ACTION` | the state of the JSON table `id`, and an answer to its `ask` |
//! | `await SEAT` | waits until the seat has a question |
//! | `watch SEAT`, `pushed` | opens its WebSocket, as a spectator for seat 0; reads a new state |
//! | `press PATH ACTION` | makes a move with the form on that page |
//! | `newest NAME`, `let NAME VALUE` | names the ID of the newest game, or any value |

use std::collections::BTreeMap;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::http::{PATIENCE, Reply, Server, between};
use crate::mask::Mask;
use crate::script::quote;

const DATABASE_FILES: [&str; 2] = ["parlor.db", "parlor.db-wal"];

pub struct Runner {
    binary: PathBuf,
    /// Holds `files/` and `folder/`.
    fixtures: PathBuf,
    server: Option<Server>,
    socket: Option<WebSocket<TcpStream>>,
    folder: TempDir,
    mask: Mask,
    names: BTreeMap<String, String>,
    headers: Vec<String>,
    last_output: String,
    last_pushed: String,
}

impl Runner {
    pub fn new(binary: PathBuf, fixtures: PathBuf) -> Self {
        Self {
            binary,
            fixtures,
            server: None,
            socket: None,
            folder: TempDir::new().unwrap(),
            mask: Mask::new(&[]),
            names: BTreeMap::new(),
            headers: Vec::new(),
            last_output: String::new(),
            last_pushed: String::new(),
        }
    }

    pub fn run(&mut self, step: &str) -> Vec<String> {
        let mut step = step.to_owned();
        for (name, value) in &self.names {
            step = step.replace(&format!("{{{name}}}"), value);
        }
        let (verb, rest) = first_word(&step);
        let (word, tail) = first_word(rest);
        let answer = match verb {
            "$" => self.command_line(rest),
            "status" => self.run(rest)[..1].to_vec(),
            "shows" | "lacks" => {
                let is_so = self.last_output.contains(rest) == (verb == "shows");
                Vec::from_iter((!is_so).then(|| "not so".into()))
            }
            "GET" | "POST" => self.request(verb, word, tail),
            "look" => described(&self.at_table(word, "GET", "", "")),
            "move" => {
                let state: Value = parsed(&self.at_table(word, "GET", "", "").body);
                let body = json!({ "ask": state["ask"], "action": tail }).to_string();
                described(&self.at_table(word, "POST", "/actions", &body))
            }
            "pushed" => quote('|', self.next_push()),
            "press" => self.press(word, tail),
            _ => {
                self.prepare(verb, rest);
                Vec::new()
            }
        };
        answer.iter().map(|line| self.mask.apply(line)).collect()
    }

    /// The steps that have no answer.
    fn prepare(&mut self, verb: &str, rest: &str) {
        match verb {
            "" | "#" => {}
            "fresh" => *self = Self::new(self.binary.clone(), self.fixtures.clone()),
            "released" => {
                self.prepare("fresh", "");
                let kept = self.fixtures.join("folder");
                self.mask = Mask::new(&copy_database(&kept, self.folder.path()));
                self.names = parsed(&fs::read_to_string(kept.join("names.json")).unwrap());
            }
            "serve" => {
                self.server = None;
                let args = format!("serve --port 0 --no-open {rest}");
                let server = Server::start(&mut self.parlor(&args));
                self.names.insert("port".into(), server.port.to_string());
                self.server = Some(server);
            }
            "as" if rest == "host" => self.headers.clear(),
            "as" => self.headers = rest.split(';').map(String::from).collect(),
            "await" => {
                let start = Instant::now();
                while parsed::<Value>(&self.at_table(rest, "GET", "", "").body)["ask"].is_null() {
                    assert!(start.elapsed() < PATIENCE, "the computer did not move");
                    thread::sleep(Duration::from_millis(20));
                }
            }
            "watch" => {
                let path = format!("/api/tables/{}/live", self.names["id"]);
                let token = self.names.get(&format!("token{rest}"));
                self.socket = Some(self.server().watch(&path, token.map(String::as_str)));
                self.last_pushed.clear();
            }
            "newest" => {
                self.run("$ history --json --limit 1");
                let id = text(&parsed::<Value>(&self.last_output)[0]["id"]);
                self.names.insert(rest.into(), id);
            }
            "let" => {
                let (name, value) = first_word(rest);
                self.names.insert(name.into(), value.into());
            }
            _ => panic!("there is no step called {verb}"),
        }
    }

    /// Kills the server, so that the last moves are in the log file, and keeps what is on disk.
    pub fn keep_folder(mut self) {
        self.server = None;
        let kept = self.fixtures.join("folder");
        copy_database(self.folder.path(), &kept);
        let names = serde_json::to_string_pretty(&self.names).unwrap();
        fs::write(kept.join("names.json"), names + "\n").unwrap();
    }

    fn parlor(&self, args: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command.current_dir(self.fixtures.join("files"));
        command.env("TZ", "UTC").env("NO_COLOR", "1");
        for setting in ["COLUMNS", "PARLOR_DATA_DIR", "RUST_BACKTRACE"] {
            command.env_remove(setting);
        }
        command.arg("--data-dir").arg(self.folder.path());
        command.args(args.split_whitespace());
        command
    }

    fn command_line(&mut self, line: &str) -> Vec<String> {
        let (args, input) = match line.split_once(" < ") {
            Some((args, lines)) => (args, lines.replace(';', "\n") + "\n"),
            None => (line, String::new()),
        };
        let mut command = assert_cmd::Command::from_std(self.parlor(args));
        let output = command.write_stdin(input).timeout(PATIENCE).output();
        let output = output.unwrap();
        self.last_output = String::from_utf8(output.stdout).unwrap();
        let status = output.status.code().expect("it ended by itself");
        let errors = quote('!', str::from_utf8(&output.stderr).unwrap());
        let results = quote('|', &self.last_output);
        [vec![format!("exit {status}")], results, errors].concat()
    }

    fn server(&self) -> &Server {
        self.server.as_ref().expect("a step has started the server")
    }

    fn send(&self, method: &str, path: &str, extra: Option<String>, body: &str) -> Reply {
        let mut headers = Vec::from_iter(self.headers.iter().cloned().chain(extra));
        if !headers.iter().any(|header| header.starts_with("Host:")) {
            headers.push(format!("Host: 127.0.0.1:{}", self.server().port));
        }
        // The host's browser has opened the host's link. Programs need no key.
        if let Some(key) = &self.server().key
            && self.headers.is_empty()
            && !path.starts_with("/api/")
        {
            headers.push(format!("Cookie: parlor-host={key}"));
        }
        self.server().send(method, path, &headers, body)
    }

    fn request(&mut self, method: &str, path: &str, body: &str) -> Vec<String> {
        let form = "Content-Type: application/x-www-form-urlencoded";
        let is_form = method == "POST" && !path.starts_with("/api/");
        let reply = self.send(method, path, is_form.then(|| form.into()), body);
        if reply.status == 201 {
            let made: Value = parsed(&reply.body);
            self.names.insert("id".into(), text(&made["id"]));
            for seat in made["seats"].as_array().unwrap() {
                let name = format!("token{}", seat["seat"]);
                self.names.insert(name, text(&seat["token"]));
            }
        }
        if let Some(location) = reply.header("location") {
            self.names.insert("location".into(), location.into());
        }
        if let Some(cookie) = reply.header("set-cookie") {
            let cookie = between(cookie, "", ";");
            self.names.insert("cookie".into(), cookie.into());
        }
        self.last_output.clone_from(&reply.body);
        described(&reply)
    }

    fn at_table(&self, seat: &str, method: &str, route: &str, body: &str) -> Reply {
        let path = format!("/api/tables/{}{route}", self.names["id"]);
        let token = &self.names[&format!("token{seat}")];
        let header = format!("Authorization: Bearer {token}");
        self.send(method, &path, Some(header), body)
    }

    fn next_push(&mut self) -> &str {
        let socket = self.socket.as_mut().unwrap();
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "no new state was pushed");
            if let Message::Text(state) = socket.read().unwrap()
                && state != self.last_pushed.as_str()
            {
                self.last_pushed = state.as_str().into();
                return &self.last_pushed;
            }
        }
    }

    /// The pages' forms may change, so the hidden fields are taken from the page.
    fn press(&mut self, path: &str, action: &str) -> Vec<String> {
        let page = self.send("GET", path, None, "").body;
        let form = between(&page, "/actions\"", "</form>");
        let hidden = form.split("type=\"hidden\"").skip(1).map(|input| {
            let attribute = |name| between(input, name, "\"");
            format!("{}={}&", attribute("name=\""), attribute("value=\""))
        });
        let fields = hidden.collect::<String>();
        let action = action.replace(' ', "+");
        let body = format!("{fields}action={action}");
        let before_the_form = between(&page, "", "/actions\"");
        let table = before_the_form.rsplit('"').next().unwrap();
        self.request("POST", &format!("{table}/actions"), &body)
    }
}

/// A reply's status, the headers that a program acts on, and its body unless that is a page.
fn described(reply: &Reply) -> Vec<String> {
    let mut first = reply.status.to_string();
    for name in ["content-type", "location", "www-authenticate"] {
        first.extend(reply.header(name).map(|value| format!(" {value}")));
    }
    let is_page = first.contains("text/html") || (reply.status >= 400 && !first.contains("json"));
    let body = (!is_page).then(|| quote('|', &reply.body));
    [vec![first], body.unwrap_or_default()].concat()
}

/// Gives the bytes that it copied.
fn copy_database(from: &Path, to: &Path) -> Vec<u8> {
    let copy = |name| {
        let bytes = fs::read(from.join(name)).unwrap();
        fs::write(to.join(name), &bytes).unwrap();
        bytes
    };
    DATABASE_FILES.map(copy).concat()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

#[track_caller]
fn parsed<T: serde::de::DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).unwrap_or_else(|error| panic!("{error} in {json}"))
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}
