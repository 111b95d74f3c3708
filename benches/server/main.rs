//! Measures the server's startup time, memory and speed under load by running it on loopback.
//!
//! `-- PART…` runs only the named parts: `start`, `bytes`, `home`, `public`, `owners` or `restore`.
//! Add `pages` to skip the load tests that use JSON sockets. If `PARLOR_PEER` is the path of
//! another build of Parlor, `start`, `bytes` and `home` measure that build too.

#![allow(clippy::unwrap_used, reason = "a failed request ends the benchmark")]

mod bytes;
mod load;
mod measure;
mod owners;
mod player;
mod restore;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::ensure;
use parlor_test_client::Server;

use load::{AT_HOME, IN_PUBLIC};
use measure::{folder, memory, percentile};
use player::Updates;

const STARTS: usize = 21;

fn main() -> anyhow::Result<()> {
    let out = &mut io::stdout();
    let files = rlimit::increase_nofile_limit(32_768)?;
    ensure!(
        files >= 16_000,
        "this needs 16,000 open files, and has {files}"
    );
    let parts = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let runs = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    let ours = PathBuf::from(env!("CARGO_BIN_EXE_parlor"));
    let peer = std::env::var_os("PARLOR_PEER").map(PathBuf::from);
    let programs = || [&ours].into_iter().chain(&peer);

    for program in programs().filter(|_| runs("start")) {
        start_up(out, program)?;
    }
    for program in programs().filter(|_| runs("bytes")) {
        bytes::connect4(out, program)?;
    }
    let skips_json = parts.iter().any(|part| part == "pages");
    for updates in [Updates::Json, Updates::Pages]
        .into_iter()
        .skip(skips_json.into())
    {
        for program in programs().filter(|_| runs("home")) {
            AT_HOME.run(out, program, updates)?;
        }
        if runs("public") {
            IN_PUBLIC.run(out, &ours, updates)?;
        }
    }
    if runs("owners") {
        owners::home_page(out)?;
    }
    if runs("restore") {
        restore::others_moves(out)?;
    }
    Ok(())
}

fn start_up(out: &mut impl Write, program: &Path) -> io::Result<()> {
    let name = program.display();
    writeln!(
        out,
        "{name}: start to first page, {STARTS} runs (targets: under 50 ms, 20 MB)"
    )?;
    let mut first = Vec::new();
    let mut later = Vec::new();
    let mut idle = String::new();
    for _ in 0..STARTS {
        let folder = folder()?;
        for times in [&mut first, &mut later] {
            let start = Instant::now();
            let server = Server::of(program, folder.path(), 0, &[]);
            server.host().get("/").expect(200);
            times.push(start.elapsed());
            idle = memory(&server, "VmRSS");
        }
    }
    for (name, mut times) in [("new data folder", first), ("used data folder", later)] {
        let median = percentile(&mut times, 50);
        let worst = percentile(&mut times, 100);
        writeln!(out, "  {name}: median {median:.1?}, worst {worst:.1?}")?;
    }
    writeln!(out, "  resident while idle: {idle}")
}
