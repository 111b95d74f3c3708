//! Times the start and each page that reads saved games, with 100 and with 100,000 of them,
//! and a throw at each end of a game of 100,000. `-- lists` or `-- throws` runs one part.

use std::cell::RefCell;
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;

const FEW: usize = 100;
const MANY: usize = 100_000;
const THROWS: usize = 100_000;
/// How many throws at each end of the game are timed.
const ENDS: usize = 5_000;
const GAMES: [&str; 5] = ["connect4", "memory", "over-under", "rps", "odds"];

fn parlor(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(args).env("PARLOR_DATA_DIR", folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

/// Imports the five records of the tests twenty times each, under different names.
fn import_few(folder: &Path) -> Result<()> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves");
    for (number, game) in GAMES.iter().cycle().take(FEW).enumerate() {
        let record = fs::read_to_string(fixtures.join(format!("{game}.txt")))?;
        let record = record.replace(" person ", &format!(" person {}", number / GAMES.len()));
        let file = folder.join("record.txt");
        fs::write(&file, record)?;
        let imported = parlor(folder, &["import"]).arg(file).output()?;
        ensure!(imported.status.success(), "the import failed");
    }
    Ok(())
}

/// Copies those games and their logs until there are `MANY`, which is much quicker than importing.
fn multiply(folder: &Path) -> Result<()> {
    let copies = MANY / FEW - 1;
    Connection::open(folder.join("parlor.db"))?.execute_batch(&format!(
        "BEGIN;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE c (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM c WHERE n < {copies})
             SELECT n FROM c;
         INSERT INTO games
             SELECT n * {FEW} + number, lower(hex(randomblob(10))), kind, setup, seed, deck, notes,
                 started + n * 60000, updated + n, undated, entries, begun, over, tally,
                 owner, played + n, awaited, log_bytes, other_bytes
             FROM copies CROSS JOIN games WHERE number <= {FEW};
         INSERT INTO entries
             SELECT n * {FEW} + game, place, line
             FROM copies CROSS JOIN entries WHERE game <= {FEW};
         COMMIT;"
    ))?;
    Ok(())
}

/// Leaves one game in ten unfinished, as far as the lists can tell.
fn leave_some_unfinished(folder: &Path) -> Result<()> {
    let database = Connection::open(folder.join("parlor.db"))?;
    database.execute("UPDATE games SET over = 0 WHERE number % 10 = 0", [])?;
    Ok(())
}

struct Server {
    child: Child,
    address: String,
    key: String,
}

impl Server {
    fn start(folder: &Path) -> Result<Self> {
        let mut command = parlor(folder, &["serve", "--port", "0", "--no-open"]);
        let mut server = Self {
            child: command.stderr(Stdio::null()).spawn()?,
            address: String::new(),
            key: String::new(),
        };
        let output = BufReader::new(server.child.stdout.as_mut().context("no output")?);
        let line = output.lines().nth(1).context("no link")??;
        server.key = line.split_once("?key=").context("no key")?.1.into();
        let (_, rest) = line.split_once("http://").context("no address")?;
        server.address = rest.chars().take_while(|c| !"/ \n".contains(*c)).collect();
        Ok(server)
    }

    fn get(&self, path: &str) -> Result<()> {
        let mut stream = TcpStream::connect(&self.address)?;
        let host = &self.address;
        let key = &self.key;
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: {host}\r\nCookie: parlor-host={key}\r\nConnection: close\r\n\r\n"
        );
        stream.write_all(request.as_bytes())?;
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer)?;
        ensure!(answer.starts_with(b"HTTP/1.1 200"), "{path} failed");
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

/// The median time of a job for each of two subjects, which take turns.
fn compare<S, T>(
    subjects: &[S; 2],
    runs: usize,
    job: impl Fn(&S) -> Result<T>,
) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..runs {
        for (subject, times) in subjects.iter().zip(&mut times) {
            let start = Instant::now();
            let _kept_until_timed = job(subject)?;
            times.push(start.elapsed());
        }
    }
    Ok(times.map(median_ms))
}

fn lists(out: &mut impl Write) -> Result<()> {
    let few = tempfile::tempdir()?;
    let many = tempfile::tempdir()?;
    let folders = [few.path(), many.path()];
    import_few(few.path())?;
    leave_some_unfinished(few.path())?;
    fs::copy(few.path().join("parlor.db"), many.path().join("parlor.db"))?;
    multiply(many.path())?;

    let stats = |folder: &&Path| {
        let output = parlor(folder, &["stats", "--json"]).output()?;
        let stats: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        stats["games"].as_u64().context("no count of games")
    };
    ensure!(stats(&folders[0])? == FEW as u64 && stats(&folders[1])? == MANY as u64);
    let start = compare(&folders, 31, |folder| Server::start(folder))?;
    let servers = [Server::start(folders[0])?, Server::start(folders[1])?];
    let page = |path, runs| compare(&servers, runs, |server| server.get(path));
    let twice = "at most twice as long";
    let rows = [
        ("start", start, twice),
        ("home page", page("/", 51)?, twice),
        ("history page", page("/history", 51)?, twice),
        ("start page", page("/new/memory", 51)?, twice),
        ("unfinished page", page("/unfinished", 51)?, twice),
        (
            "learning page",
            page("/connect4/learn", 11)?,
            "under 100 ms",
        ),
        (
            "puzzles page",
            page("/connect4/puzzles", 11)?,
            "under 100 ms",
        ),
        ("data page", page("/you", 11)?, "under 100 ms"),
        ("statistics page", page("/stats", 5)?, "under 1000 ms"),
        (
            "stats --json",
            compare(&folders, 5, stats)?,
            "under 1000 ms",
        ),
    ];
    writeln!(out, "{:16}{FEW:>6} games{MANY:>8} games  target", "")?;
    for (name, [few, many], target) in rows {
        writeln!(out, "{name:16}{few:>9.2} ms{many:>11.2} ms  {target}")?;
    }
    let megabytes = fs::metadata(many.path().join("parlor.db"))?.len() / 1_000_000;
    Ok(writeln!(out, "{MANY} games take {megabytes} MB")?)
}

/// A game of Rock Paper Scissors in the terminal. It ends when this is dropped.
struct Game {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Game {
    fn start(folder: &Path) -> Result<RefCell<Self>> {
        let mut child = parlor(folder, &["play", "rps", "--plain"]).spawn()?;
        let output = BufReader::new(child.stdout.take().context("no output")?);
        Ok(RefCell::new(Self { child, output }))
    }

    fn throw(&mut self) -> Result<()> {
        let input = self.child.stdin.as_mut().context("no input")?;
        input.write_all(b"1\n")?;
        let mut shown = String::new();
        while !shown.contains("The computer threw") {
            ensure!(self.output.read_line(&mut shown)? > 0, "the game ended");
        }
        Ok(())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The last throws of one game alternate with the first throws of another, so that both see the
/// same disk conditions.
fn throws(out: &mut impl Write) -> Result<()> {
    let new = tempfile::tempdir()?;
    let old = tempfile::tempdir()?;
    let games = [Game::start(new.path())?, Game::start(old.path())?];
    (ENDS..THROWS).try_for_each(|_| games[1].borrow_mut().throw())?;
    let [first, last] = compare(&games, ENDS, |game| game.borrow_mut().throw())?;
    Ok(writeln!(
        out,
        "a throw among the first {ENDS} of {THROWS}: {first:.3} ms; among the last: {last:.3} ms (target: no more)"
    )?)
}

fn main() -> Result<()> {
    let part = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let out = &mut io::stdout();
    if part.as_deref() != Some("throws") {
        lists(out)?;
    }
    if part.as_deref() != Some("lists") {
        throws(out)?;
    }
    Ok(())
}
