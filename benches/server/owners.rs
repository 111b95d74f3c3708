//! Times a visitor's home page on a public server with few games, and on one with a million.

use std::io::Write;
use std::path::Path;
use std::time::Instant;

use parlor_test_client::{Client, Server};
use rusqlite::Connection;
use serde_json::json;

use crate::load::{PUBLIC, owner};
use crate::measure::{folder, percentile};

const GAMES_EACH: usize = 10;
const OWNERS: [usize; 2] = [10, 100_000];
const RUNS: usize = 201;

fn start(folder: &Path, port: u16) -> Server {
    let program = Path::new(env!("CARGO_BIN_EXE_parlor"));
    Server::of(program, folder, port, &Vec::from_iter(PUBLIC.split(' ')))
}

/// Leaves half of the games unfinished, so that the home page lists them.
fn play(visitor: &Client) {
    for number in 0..GAMES_EACH {
        let table = visitor.table(json!({ "game": "connect4" }));
        table.play(visitor, 1, "drop 4");
        table.play(visitor, 2, ["drop 3", "resign"][number % 2]);
    }
}

/// Copies the first visitor's games, with their logs, to `others` new visitors.
fn copy_games(folder: &Path, others: usize) -> rusqlite::Result<()> {
    Connection::open(folder.join("parlor.db"))?.execute_batch(&format!(
        "PRAGMA cache_size = -1000000;
         BEGIN;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE c (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM c WHERE n < {others})
             SELECT n, randomblob(16) AS holder FROM c;
         INSERT INTO games
             SELECT n * {GAMES_EACH} + number, lower(hex(randomblob(10))), kind, setup, seed, deck,
                 notes, started + n, updated + n, undated, entries, begun, over, tally,
                 holder, played + n, awaited, log_bytes, other_bytes
             FROM copies CROSS JOIN games WHERE number <= {GAMES_EACH};
         INSERT INTO entries
             SELECT n * {GAMES_EACH} + game, place, line
             FROM copies CROSS JOIN entries WHERE game <= {GAMES_EACH};
         COMMIT;"
    ))
}

pub fn home_page(out: &mut impl Write) -> anyhow::Result<()> {
    let mut servers = Vec::new();
    for owners in OWNERS {
        let folder = folder()?;
        let server = start(folder.path(), 0);
        let visitor = owner(&server, 1);
        let port = server.port;
        play(&visitor);
        drop(server);
        copy_games(folder.path(), owners - 1)?;
        servers.push((start(folder.path(), port), visitor, Vec::new(), folder));
    }
    for _ in 0..RUNS {
        for (_, visitor, times, _) in &mut servers {
            let asked = Instant::now();
            let page = visitor.get("/").expect(200);
            times.push(asked.elapsed());
            assert!(page.text().contains("/games/"));
        }
    }
    writeln!(
        out,
        "A visitor's home page, median of {RUNS} (target: within 2 times)"
    )?;
    for (owners, (_, _, mut times, folder)) in OWNERS.into_iter().zip(servers) {
        let games = owners * GAMES_EACH;
        let median = percentile(&mut times, 50);
        let megabytes = folder.path().join("parlor.db").metadata()?.len() / 1_000_000;
        writeln!(
            out,
            "  {games} games of {owners} owners, {megabytes} MB: {median:.2?}"
        )?;
    }
    Ok(())
}
