//! `parlor bot rps`, driven as another program would drive it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::Command;
use assert_cmd::assert::Assert;

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");

fn bot(level: &str, seed: u64, input: impl Into<Vec<u8>>) -> Assert {
    let data = tempfile::tempdir().expect("a temporary folder");
    Command::new(PARLOR)
        .args(["bot", "rps", "--level", level, "--seed", &seed.to_string()])
        .arg("--data-dir")
        .arg(data.path())
        .write_stdin(input)
        .assert()
}

fn throws(run: Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stdout).replace('\n', "")
}

#[test]
fn it_throws_before_it_reads_and_leaves_at_the_end_of_input() {
    let data = tempfile::tempdir().unwrap();
    let mut child = std::process::Command::new(PARLOR)
        .args(["bot", "rps", "--data-dir"])
        .arg(data.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..5 {
        assert!(["R", "P", "S"].contains(&lines.next().unwrap().unwrap().as_str()));
        input.write_all(b"R\n").unwrap();
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_seed_repeats_a_game_and_another_does_not() {
    let input = "R\nP\nP\nS\nR\nS\nS\nP\nR\nR\n".repeat(3);
    for level in ["random", "casual", "expert"] {
        let game = |seed| throws(bot(level, seed, input.as_str()).success());
        assert_eq!(game(1).len(), 31);
        assert_eq!(game(1), game(1), "{level}");
        assert!((2..5).any(|seed| game(seed) != game(1)), "{level}");
    }
}

#[test]
fn the_expert_learns() {
    let answers = throws(bot("expert", 1, "R\nP\nS\n".repeat(20)).success());
    assert_eq!(answers[30..60], "PSR".repeat(10));
}

#[test]
fn a_second_letter_is_taken_as_its_own_throw() {
    // The other side copies the bot's recorded throw, which follows no pattern of its own.
    let recorded = "RPPSRSSPRRSPSRRPSSRPRSPPRSRPSSPRPRRSPSRSPPRRSRPSPSSRRPSPRSRPP";
    let pairs = recorded.chars().zip(recorded.chars().skip(1));
    let input: String = pairs.flat_map(|(other, own)| [other, own, '\n']).collect();
    let answers = throws(bot("expert", 1, input).success());
    let counter = |throw| match throw {
        'R' => 'P',
        'P' => 'S',
        _ => 'R',
    };
    let winning: String = recorded.chars().map(counter).collect();
    assert_eq!(answers[30..], winning[30..]);
}

#[test]
fn case_spaces_and_line_ends_do_not_matter() {
    assert_eq!(
        throws(bot("Expert", 1, " r \r\np s\r\ns").success()),
        throws(bot("expert", 1, "R\nPS\nS\n").success()),
    );
}

#[test]
fn a_bad_line_is_reported_and_changes_nothing() {
    let good = throws(bot("expert", 1, "R\nP\nS\nS\n").success());
    let long = format!("R{}P", " ".repeat(100_000));
    for bad in [&b""[..], b"X", b"rock", b"RPS", b"\xFF", long.as_bytes()] {
        let run = bot("expert", 1, [b"R\n", bad, b"\nP\nS\nS\n"].concat())
            .code(1)
            .stderr("Line 2: expected R, P or S, and at most one more of those letters\n");
        assert_eq!(throws(run), format!("{}{}", &good[..2], &good[1..]));
    }
}

#[test]
fn a_level_of_another_game_is_a_wrong_call() {
    let run = bot("perfect", 1, "").code(2).stdout("");
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(message.contains("random, casual, expert"), "{message}");
}
