//! The server's start, size and speed under load, through the real program on loopback.
//!
//! Memory and processor time are read from `/proc`, so they are given only on Linux.

#![allow(clippy::unwrap_used, reason = "a failed request ends the benchmark")]

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::ensure;
use serde_json::json;
use tempfile::TempDir;

use parlor_test_client::{Client, Server, Table, between};

const GAMES: [&str; 5] = ["connect4", "memory", "over-under", "rps", "odds"];
const STARTS: usize = 21;
const TABLES: u32 = 1000;
/// What every table plays, a move a second. Nobody wins.
const COLUMNS: [u8; 20] = [1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5, 6, 7, 2, 1, 4, 3, 6, 5];
const RAISED_LIMITS: &str = "--max-tables 1000 --max-connections 4000 --max-rate 1000";
const SEATING_TIME: Duration = Duration::from_secs(5);
/// Tables are idle after 30 seconds, and are swept every 5.
const IDLE_TIME: Duration = Duration::from_secs(36);

/// What the sockets carry.
#[derive(Clone, Copy, Debug)]
enum Updates {
    Json,
    Pages,
}

fn main() -> anyhow::Result<()> {
    let out = &mut io::stdout();
    let files = rlimit::increase_nofile_limit(8192)?;
    ensure!(
        files >= 4500,
        "this needs 4,500 open files, and has {files}"
    );
    start_up(out)?;
    page_weights(out)?;
    load(out, Updates::Json)?;
    load(out, Updates::Pages)
}

/// On the disk that the project is on, since the temporary folder may be in memory.
fn folder() -> io::Result<TempDir> {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))
}

/// `VmRSS` is resident now, and `VmHWM` the most that ever was.
fn memory(server: &Server, field: &str) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()));
    status.map_or("unknown".into(), |status| {
        let kibibytes = between(&status, &format!("{field}:"), "kB").trim();
        format!("{:.1} MB", kibibytes.parse::<f64>().unwrap() * 1024e-6)
    })
}

/// The processor time that the server has used, which other programs on the machine hardly change.
fn processor_time(server: &Server) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.process.id())).ok()?;
    let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let ticks: Option<u32> = user_and_system.map(|ticks| ticks.parse::<u32>().ok()).sum();
    Some(TICK * ticks?)
}

fn percentile(times: &mut [Duration], percent: usize) -> String {
    times.sort_unstable();
    let time = times[(times.len() * percent).div_ceil(100) - 1];
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

fn start_up(out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "Start to first page, {STARTS} runs (target: under 50 ms)"
    )?;
    let (mut first, mut later, mut idle) = (Vec::new(), Vec::new(), String::new());
    for _ in 0..STARTS {
        let folder = folder()?;
        for times in [&mut first, &mut later] {
            let start = Instant::now();
            let server = Server::start(folder.path(), &[]);
            server.host().get("/").expect(200);
            times.push(start.elapsed());
            idle = memory(&server, "VmRSS");
        }
    }
    for (name, mut times) in [("new data folder", first), ("used data folder", later)] {
        let (median, worst) = (percentile(&mut times, 50), percentile(&mut times, 100));
        writeln!(out, "  {name}: median {median}, worst {worst}")?;
    }
    writeln!(out, "Resident while idle (target: under 20 MB)\n  {idle}")
}

/// The assets that a page, a style sheet or a script names. `root` ends in a slash.
fn named_assets(text: &str, root: &str) -> Vec<String> {
    let ways = [(root, ""), ("url(\"../", ""), (" \"./", "js/")];
    let named = ways.into_iter().flat_map(|(start, folder)| {
        let names = text.split(start).skip(1);
        let names = names.filter_map(|rest| rest.split(['"', '#']).next());
        names.map(move |name| format!("{root}{folder}{name}"))
    });
    named.collect()
}

fn page_weights(out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "A game's page with its assets, gzipped (target: under 150 KB)"
    )?;
    let folder = folder()?;
    let server = Server::start(folder.path(), &[]);
    let host = server.host();
    let browser = host.with("Accept-Encoding", "gzip");
    let root = format!(
        "/assets/{}/",
        between(&host.get("/").text(), "/assets/", "/")
    );
    for game in GAMES {
        let page = host.form(&format!("/new/{game}"), "").location();
        let (mut wanted, mut fetched, mut bytes) = (vec![page], BTreeSet::new(), 0);
        // Faces and hands are named only once play has shown them.
        let shown_later = match game {
            "memory" => Some("cards"),
            "rps" => Some("hands"),
            _ => None,
        };
        wanted.extend(shown_later.map(|name| format!("{root}art/{name}.svg")));
        while let Some(path) = wanted.pop() {
            if fetched.insert(path.clone()) {
                bytes += browser.get(&path).expect(200).body.len();
                wanted.extend(named_assets(&host.get(&path).text(), &root));
            }
        }
        let (size, files) = (bytes as f64 / 1e3, fetched.len());
        writeln!(out, "  {game}: {size:.0} KB in {files} files")?;
    }
    Ok(())
}

fn sleep_until(moment: Instant) {
    thread::sleep(moment.saturating_duration_since(Instant::now()));
}

/// Plays [`COLUMNS`], and times each move from when it was due until the other player has it.
fn play(host: &Client, table: &Table, updates: Updates, first_move: Instant) -> Vec<Duration> {
    let seats = [1, 2].map(|seat| table.seat(host, seat));
    let path = match updates {
        Updates::Json => table.path("/live"),
        Updates::Pages => format!("/games/{}/live", table.id),
    };
    let read = |update: Option<String>| {
        let update = update.unwrap();
        let (moves, ask) = match updates {
            Updates::Json => {
                let moves = between(&update, "\"moves\":[", "]").split_terminator(',');
                (moves.count(), between(&update, "\"ask\":", ","))
            }
            Updates::Pages => {
                let moves = between(&update, "data-revision=\"0.", "\"").parse();
                (moves.unwrap(), between(&update, "name=\"ask\" value=", ">"))
            }
        };
        (moves, ask.to_owned())
    };
    let mut sockets = seats.each_ref().map(|seat| seat.watch(&path));
    let [(_, mut ask), _] = sockets.each_mut().map(|socket| read(socket.next()));
    let (mut connection, mut times) = (host.connect(), Vec::new());
    for (played, column) in COLUMNS.into_iter().enumerate() {
        let (mover, other) = (played % 2, 1 - played % 2);
        let body = format!(r#"{{"ask": {ask}, "action": "drop {column}"}}"#);
        let request = seats[mover].request("POST", &table.path("/actions"), &body);
        let due = first_move + Duration::from_secs(played as u64);
        sleep_until(due);
        connection.write(request);
        let update = sockets[other].next();
        times.push(due.elapsed());
        connection.reply().unwrap().expect(200);
        let (theirs, own) = (read(update), read(sockets[mover].next()));
        assert_eq!([theirs.0, own.0], [played + 1; 2], "lost or doubled");
        ask = theirs.1;
    }
    times
}

fn load(out: &mut impl Write, updates: Updates) -> anyhow::Result<()> {
    writeln!(
        out,
        "{TABLES} tables, two sockets and a move a second each, updates as {updates:?} \
         (targets: 99th percentile under 50 ms, under 200 MB)"
    )?;
    let folder = folder()?;
    let flags: Vec<&str> = RAISED_LIMITS.split(' ').collect();
    let server = Server::start(folder.path(), &flags);
    let (host, connect4) = (&server.host(), json!({ "game": "connect4" }));
    let tables: Vec<Table> = (0..TABLES).map(|_| host.table(connect4.clone())).collect();
    let start = Instant::now();
    let mut times: Vec<Duration> = thread::scope(|scope| {
        let players = (0..TABLES).zip(&tables).map(|(number, table)| {
            let offset = Duration::from_secs(1) * number / TABLES;
            scope.spawn(move || {
                sleep_until(start + offset * 3);
                play(host, table, updates, start + SEATING_TIME + offset)
            })
        });
        let players: Vec<_> = players.collect();
        let times = players.into_iter().map(|player| player.join().unwrap());
        times.flatten().collect()
    });
    let [median, slow, worst] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
    writeln!(
        out,
        "  median {median}, 99th percentile {slow}, worst {worst}"
    )?;
    if let Some(used) = processor_time(&server) {
        let each = used / times.len() as u32;
        writeln!(out, "  processor time, all told: {each:.2?} a move")?;
    }
    writeln!(out, "  most resident: {}", memory(&server, "VmHWM"))?;

    if let Updates::Json = updates {
        host.post("/api/tables", connect4.clone()).expect(503);
        thread::sleep(IDLE_TIME);
        let before = memory(&server, "VmRSS");
        (0..TABLES).for_each(|_| drop(host.table(connect4.clone())));
        let after = memory(&server, "VmRSS");
        writeln!(
            out,
            "  once idle: {before}; with {TABLES} new tables in their place: {after}"
        )?;
    }

    drop(server);
    let server = Server::start(folder.path(), &flags);
    let is_wrong =
        |table: &&Table| table.state(&server.host(), 1)["view"]["moves"] != json!(COLUMNS);
    let wrong = tables.iter().filter(is_wrong).count();
    ensure!(wrong == 0, "{wrong} tables have a move lost or doubled");
    let moves = times.len();
    Ok(writeln!(
        out,
        "  {moves} moves, none lost or doubled after a kill and a restart"
    )?)
}
