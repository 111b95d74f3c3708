//! Plays many games at a steady pace, each with two sockets, and kills and restarts the server.

use std::io::Write;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::ensure;
use parlor_test_client::{Client, Server, between};
use serde_json::json;

use crate::measure::{folder, memory, percentile, processor_time};
use crate::player::{COLUMNS, Pair, Updates, sleep_until};

pub const PUBLIC: &str = "--public https://parlor.test --proxy 127.0.0.1";

pub struct Load {
    tables: u32,
    between_moves: Duration,
    /// How many moves to time. They start after the five seconds in which the sockets open.
    /// The server is killed and restarted during the move that follows them.
    timed_moves: u32,
    flags: &'static str,
    most_memory: &'static str,
}

pub const AT_HOME: Load = Load {
    tables: 1000,
    between_moves: Duration::from_secs(1),
    timed_moves: 17,
    flags: "--max-tables 1000 --max-connections 4000 --max-rate 1000",
    most_memory: "200 MB",
};

/// Each table belongs to a different visitor, and the server keeps its default limits.
pub const IN_PUBLIC: Load = Load {
    tables: 5000,
    between_moves: Duration::from_secs(5),
    timed_moves: 10,
    flags: PUBLIC,
    most_memory: "300 MB",
};

/// Returns the host or, on a public server, a new visitor with their own IP address.
pub fn owner(server: &Server, number: u32) -> Client {
    let Some(proxy) = server.proxy() else {
        return server.host();
    };
    let visitor = proxy.with("X-Forwarded-For", &format!("2001:db8:{number:x}::1"));
    let home = visitor.get("/").expect(200);
    visitor.with(
        "Cookie",
        between(home.header("set-cookie").unwrap(), "", ";"),
    )
}

impl Load {
    pub fn run(
        &self,
        out: &mut impl Write,
        program: &Path,
        updates: Updates,
    ) -> anyhow::Result<()> {
        let &Self {
            tables,
            between_moves,
            timed_moves,
            most_memory,
            ..
        } = self;
        writeln!(
            out,
            "{}: {tables} tables, a move each every {between_moves:?}, updates as {updates:?} \
             (targets: 99th percentile under 50 ms, under {most_memory})",
            program.display()
        )?;
        let folder = folder()?;
        let flags = Vec::from_iter(self.flags.split(' '));
        let server = Server::of(program, folder.path(), 0, &flags);
        let seated = Vec::from_iter((0..tables).map(|number| {
            let owner = owner(&server, number);
            let table = owner.table(json!({ "game": "connect4" }));
            (owner, table)
        }));
        let start = Instant::now();
        let seating = Duration::from_secs(5);
        let moves = timed_moves + 3;
        let due = move |played: u32| start + seating + between_moves * played;

        let (used, most, mut times, _restarted) = thread::scope(|scope| {
            let pairs = Vec::from_iter((0..).zip(&seated).map(|(number, (owner, table))| {
                scope.spawn(move || {
                    sleep_until(start + seating * number / tables);
                    let offset = between_moves * number / tables;
                    let pair = Pair {
                        owner,
                        table,
                        updates,
                    };
                    pair.play((0..moves).map(|played| due(played) + offset))
                })
            }));
            sleep_until(due(0));
            let before = processor_time(&server);
            sleep_until(due(timed_moves));
            let used = processor_time(&server)
                .zip(before)
                .map(|(now, then)| now - then);
            sleep_until(due(timed_moves) + between_moves / 2);
            let most = memory(&server, "VmHWM");
            let port = server.port;
            drop(server);
            let restarted = Server::of(program, folder.path(), port, &flags);
            let times = pairs.into_iter().map(|pair| pair.join().unwrap());
            let times = times.flat_map(|times| times[..timed_moves as usize].to_vec());
            (used, most, Vec::from_iter(times), restarted)
        });

        let [median, slow, worst] = [50, 99, 100].map(|share| percentile(&mut times, share));
        writeln!(
            out,
            "  median {median:.1?}, 99th percentile {slow:.1?}, worst {worst:.1?}"
        )?;
        if let Some(used) = used {
            writeln!(
                out,
                "  processor time: {:.2?} a move",
                used / times.len() as u32
            )?;
        }
        writeln!(out, "  most resident: {most}")?;
        let played = json!(COLUMNS[..moves as usize]);
        let wrong = seated
            .iter()
            .filter(|(owner, table)| table.state(owner, 1)["view"]["moves"] != played);
        let wrong = wrong.count();
        ensure!(wrong == 0, "{wrong} tables have a move lost or doubled");
        let moves = moves * tables;
        Ok(writeln!(
            out,
            "  {moves} moves, none lost or doubled through a kill and a restart"
        )?)
    }
}
