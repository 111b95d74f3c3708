//! Runs the binary in a data folder of its own, and answers its questions one at a time.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use tempfile::TempDir;

/// Only so that a question that never comes fails its test and does not hang the suite.
const PATIENCE: Duration = Duration::from_secs(60);

/// Through Connect 4's questions to its first move, as Red and Black.
pub const TO_THE_BOARD: &[&str] = &["1", "1", "", ""];

pub struct Parlor(TempDir);

impl Parlor {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.folder().join(name), text).unwrap();
    }

    /// With seed 1, unless `args` names another.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.current_dir(self.folder()).args(["--data-dir", "."]);
        if !args.contains("--seed") {
            command.args(["--seed", "1"]);
        }
        command.args(args.split_whitespace());
        command
    }

    pub fn output(&self, args: &str, input: impl Into<Vec<u8>>) -> Output {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input).timeout(PATIENCE).output();
        output.unwrap()
    }

    /// What a successful run prints when it is given all of `input` at once.
    #[track_caller]
    pub fn pipe(&self, args: &str, input: impl Into<Vec<u8>>) -> String {
        let output = self.output(args, input);
        assert!(output.status.success(), "{args}: {output:?}");
        assert!(output.stderr.is_empty(), "{args}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The games in the history, newest first, as their IDs and whether they are over.
    pub fn history(&self) -> Vec<(String, bool)> {
        let games: Vec<serde_json::Value> =
            serde_json::from_str(&self.pipe("history --json", "")).unwrap();
        let game = |game: &serde_json::Value| {
            let id = game["id"].as_str().unwrap().to_owned();
            (id, game["over"].as_bool().unwrap())
        };
        games.iter().map(game).collect()
    }

    /// A game at its first question.
    pub fn start(&self, args: &str) -> Dialogue {
        let mut command = self.command(args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = Listener::new(child.stdout.take().unwrap());
        let mut dialogue = Dialogue {
            child,
            output,
            transcript: format!("$ parlor {args}\n"),
        };
        dialogue.listen();
        dialogue
    }
}

/// Output as it arrives.
pub struct Listener {
    chunks: Receiver<Vec<u8>>,
}

impl Listener {
    pub fn new(mut source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = source.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self { chunks }
    }

    /// Everything up to the point where `done` holds, or the output ends.
    pub fn until(&self, done: impl Fn(&str) -> bool) -> String {
        let mut bytes = Vec::new();
        while !str::from_utf8(&bytes).is_ok_and(&done) {
            match self.chunks.recv_timeout(PATIENCE) {
                Ok(chunk) => bytes.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("silence after {:?}", String::from_utf8_lossy(&bytes)),
            }
        }
        String::from_utf8(bytes).unwrap()
    }
}

/// Waits for each question before it answers, so a question that is not flushed fails the test.
pub struct Dialogue {
    pub child: Child,
    output: Listener,
    transcript: String,
}

impl Dialogue {
    /// What is said after this answer, up to the next question.
    pub fn answer(&mut self, answer: impl AsRef<[u8]>) -> String {
        let answer = answer.as_ref();
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(&[answer, b"\n"].concat()).unwrap();
        self.transcript += format!("> {}", String::from_utf8_lossy(answer)).trim_end();
        self.transcript.push('\n');
        self.listen()
    }

    /// Gives each answer in turn, and returns the reply to the last.
    pub fn answers(&mut self, answers: &[&str]) -> String {
        let replies = answers.iter().map(|answer| self.answer(answer));
        replies.fold(String::new(), |_, reply| reply)
    }

    pub fn question(&self) -> String {
        self.transcript.lines().last().unwrap().to_owned()
    }

    pub fn listen(&mut self) -> String {
        let said = self.output.until(ends_with_question);
        self.transcript += &said;
        said
    }

    /// Ends the input, and gives the whole transcript of a run that must succeed.
    pub fn finish(mut self) -> String {
        drop(self.child.stdin.take());
        self.transcript += &self.output.until(|_| false);
        assert!(self.child.wait().unwrap().success(), "{}", self.transcript);
        std::mem::take(&mut self.transcript)
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn ends_with_question(text: &str) -> bool {
    let line = text.lines().last().unwrap_or_default();
    let asks = line.contains('?') || line.starts_with("Press Enter");
    text.ends_with('\n') && asks && !line.starts_with("Dare: ")
}

#[track_caller]
pub fn assert_says(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
}
