//! Times one visitor's moves while another visitor restores and then deletes 7,000 games.

use std::io::Write;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use parlor_test_client::{Client, Server};
use serde_json::json;

use crate::load::{PUBLIC, owner};
use crate::measure::{folder, percentile};

const GAMES: i64 = 7000;
const BETWEEN_MOVES: Duration = Duration::from_millis(5);

fn download() -> String {
    let game = |second| {
        let started = jiff::Timestamp::from_second(1_700_000_000 + second).unwrap();
        let moves = "1 drop 1\n2 drop 2\n".repeat(3) + "1 drop 1\n";
        json!({ "record": format!("Parlor record 1\ngame connect4\nstarted {started}\nseat 1 person A\nseat 2 person B\n{moves}") })
    };
    let games = Vec::from_iter((0..GAMES).map(game));
    json!({ "parlor": 1, "games": games, "decks": [], "packs": {}, "hidden_dares": [], "settings": {} }).to_string()
}

/// Times the `player`'s throws until `work` is done.
fn moves_during(player: &Client, work: impl FnOnce() + Send) -> Vec<Duration> {
    let table = player.table(json!({ "game": "rps", "vs": "random" }));
    thread::scope(|scope| {
        let working = scope.spawn(work);
        let mut times = Vec::new();
        while !working.is_finished() {
            thread::sleep(BETWEEN_MOVES);
            let ask = table.state(player, 1)["ask"].take();
            if !ask.is_null() {
                let sent = Instant::now();
                table.answer(player, 1, &ask, "throw rock").expect(200);
                times.push(sent.elapsed());
            }
        }
        times
    })
}

pub fn others_moves(out: &mut impl Write) -> anyhow::Result<()> {
    let folder = folder()?;
    let flags = Vec::from_iter(PUBLIC.split(' ').chain(["--max-rate", "100000"]));
    let server = Server::of(
        Path::new(env!("CARGO_BIN_EXE_parlor")),
        folder.path(),
        0,
        &flags,
    );
    let restorer = owner(&server, 1);
    let player = owner(&server, 2);
    let form = format!(
        "--cut\r\nContent-Disposition: form-data; name=\"everything\"\r\n\r\n{}\r\n--cut--\r\n",
        download()
    );
    let uploader = restorer.with("Content-Type", "multipart/form-data; boundary=cut");
    let restoring = moves_during(&player, || {
        drop(uploader.send("POST", "/you/load", &form).expect(303))
    });
    let deleting = moves_during(&player, || {
        drop(restorer.form("/you/delete", "").expect(303))
    });
    writeln!(
        out,
        "Another visitor's moves, beside {GAMES} games (target: under 100 ms)"
    )?;
    for (name, mut times) in [("restored", restoring), ("deleted", deleting)] {
        let median = percentile(&mut times, 50);
        let worst = percentile(&mut times, 100);
        writeln!(
            out,
            "  being {name}: median {median:.1?}, worst {worst:.1?} of {}",
            times.len()
        )?;
    }
    Ok(())
}
