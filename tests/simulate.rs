//! `parlor simulate`, driven as a user would.
#![cfg(test)]

use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;

fn simulate(args: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut parlor = Command::new(env!("CARGO_BIN_EXE_parlor"));
    parlor
        .arg("--data-dir")
        .arg(folder.path())
        .args(["simulate", "over-under"]);
    parlor.args(args.split(' ')).output().unwrap()
}

fn printed(args: &str) -> String {
    let output = simulate(args);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn json(args: &str) -> Value {
    serde_json::from_str(&printed(&format!("{args} --json"))).unwrap()
}

#[test]
fn ruin_is_given_as_two_fractions() {
    let report = json("--call L --strategy flat --bet 50 --rounds 2 --players 20000 --seed 1");
    let two_losses = (21.0_f64 / 36.0).powi(2);
    assert!((report["ruin_exact"].as_f64().unwrap() - two_losses).abs() < 1e-12);
    assert!((report["ruin_simulated"].as_f64().unwrap() - two_losses).abs() < 0.015);
}

#[test]
fn a_seed_repeats_a_run_and_every_run_tells_its_seed() {
    let first = json("--strategy martingale --players 200");
    let seed = first["seed"].as_u64().unwrap();
    let with_seed = |seed| {
        json(&format!(
            "--strategy martingale --players 200 --seed {seed}"
        ))
    };
    assert_eq!(with_seed(seed), first);
    assert_ne!(with_seed(seed + 1)["timeline"], first["timeline"]);
}

#[test]
fn the_csv_has_a_row_for_each_checkpoint() {
    let sheet = printed("--rounds 3 --players 10 --csv");
    let rows: Vec<&str> = sheet.lines().collect();
    assert_eq!(rows.len(), 5);
    assert!(rows[0].starts_with("round,ruin_simulated,ruin_exact,"));
    assert!(rows[1].starts_with("0,0.0,0.0,100.0,100.0,100,"));
}

#[test]
fn the_summary_says_what_a_bet_is_worth() {
    assert!(printed("--call S --players 10").contains("loses 16.7 cents"));
    assert!(printed("--call S --players 10 --seven-pays 5").contains("is fair"));
}

#[test]
fn nonsense_is_a_wrong_call() {
    for args in [
        "--bet 0",
        "--rounds 0",
        "--players 0",
        "--players 10000001",
        "--call X",
        "--strategy lucky",
        "--json --csv",
    ] {
        assert_eq!(simulate(args).status.code(), Some(2), "{args}");
    }
}
