//! Times `parlor dares check` on a file at the limits, 100,000 dares in 10 MB, in each format.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::ensure;

const DARES: usize = 100_000;
const BYTES: usize = 10_000_000;
const RUNS: usize = 5;

/// `DARES` entries, each padded so that together they fill `bytes`.
fn entries(bytes: usize, entry: impl Fn(usize, &str) -> String) -> String {
    const FILLER: &str = "to the door, turn around, and hop back while singing the alphabet like a very tired opera star";
    let padded = |n| {
        let room = bytes / DARES - entry(n, &format!("Hop {n} times .")).len();
        entry(
            n,
            &format!("Hop {n} times {}.", &FILLER[..room.min(FILLER.len())]),
        )
    };
    (0..DARES).map(padded).collect()
}

fn files() -> [(&'static str, Vec<u8>); 6] {
    let numbered = |n, dare: &str| format!("{n}. {dare}\r\n");
    let row = |n, dare: &str| format!("{n},Dare,\"{dare}\"\r\n");
    let object = |n, dare: &str| format!("{{\"id\":{n},\"type\":\"dare\",\"text\":\"{dare}\"}},");
    let objects = entries(BYTES, object);
    let strings = entries(BYTES, |_, dare| format!("\"{dare}\","));
    [
        ("numbered lines", entries(BYTES, numbered).into()),
        (
            "lines in UTF-16",
            entries(BYTES / 2, numbered)
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
        ),
        (
            "CSV",
            format!("id,type,text\r\n{}", entries(BYTES, row)).into(),
        ),
        (
            "CSV in Windows-1252",
            entries(BYTES, row)
                .bytes()
                .map(|byte| if byte == b'u' { 0xFB } else { byte })
                .collect(),
        ),
        (
            "JSON objects",
            format!("[{}]", objects.trim_end_matches(',')).into(),
        ),
        (
            "JSON 32 levels deep",
            format!(
                "{}[{strings}\"\"]{}",
                "{\"mild\":".repeat(31),
                "}".repeat(31)
            )
            .into(),
        ),
    ]
}

fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("dares");
    let mut out = io::stdout();
    writeln!(
        out,
        "A file at the limits, best of {RUNS} (target: under 1,000 ms)"
    )?;
    for (name, bytes) in files() {
        std::fs::write(&path, &bytes)?;
        let mut best = u128::MAX;
        for _ in 0..RUNS {
            let mut parlor = Command::new(env!("CARGO_BIN_EXE_parlor"));
            parlor
                .args(["dares", "check"])
                .arg(&path)
                .stdout(Stdio::null());
            let start = Instant::now();
            let said = parlor.output()?.stderr;
            best = best.min(start.elapsed().as_millis());
            ensure!(
                said.starts_with(b"Read 100,000 dares"),
                "{name}: {}",
                String::from_utf8_lossy(&said)
            );
        }
        writeln!(
            out,
            "{name:<20} {:>5.1} MB {best:>5} ms",
            bytes.len() as f64 / 1e6
        )?;
    }
    Ok(())
}
