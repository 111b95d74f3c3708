//! `parlor bot connect4` and `parlor review`, driven as a script would drive them.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::Command;
use parlor_solver::{Column, Position, Solver};
use serde_json::Value;

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
const TIE: &str = "643426421252361677317153414534371522655677";

/// The status, standard output and standard error.
fn parlor(args: &[&str], input: impl Into<Vec<u8>>) -> (Option<i32>, String, String) {
    let data = tempfile::tempdir().expect("a temporary folder");
    let output = Command::new(PARLOR)
        .args(args)
        .arg("--data-dir")
        .arg(data.path())
        .write_stdin(input)
        .output()
        .expect("parlor runs");
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (
        output.status.code(),
        text(&output.stdout),
        text(&output.stderr),
    )
}

#[test]
fn the_bot_answers_each_line_before_it_reads_the_next() {
    let data = tempfile::tempdir().unwrap();
    let mut child = std::process::Command::new(PARLOR)
        .args(["bot", "connect4", "--level", "perfect", "--data-dir"])
        .arg(data.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, column) in [("\u{feff}1717276\r\n", "7"), ("11223 -2\n", "4")] {
        input.write_all(line.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), column);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_seed_repeats_the_bot_and_another_does_not() {
    for level in ["beginner", "easy", "medium", "hard", "expert"] {
        let run = |seed| {
            let args = ["bot", "connect4", "--level", level, "--seed", seed];
            parlor(&args, "\n1\n4\n44\n45\n443\n").1
        };
        let first = run("1");
        assert_eq!(first.lines().count(), 6);
        assert_eq!(first, run("1"), "{level}");
        assert!(
            ["2", "3", "4"].into_iter().any(|seed| run(seed) != first),
            "{level}"
        );
    }
}

#[test]
fn the_bot_names_each_bad_line_and_goes_on() {
    let long = "4".repeat(100_000);
    let text = format!("48\n{long}\n1212121\n{TIE}\n");
    let input = [text.as_bytes(), b"\xff\n11223"].concat();
    let (status, out, errors) = parlor(&["bot", "connect4"], input);
    assert_eq!((status, out.as_str()), (Some(1), "4\n"));
    let causes = ["move 2", "move 7", "already won", "is full", "move 1"];
    assert_eq!(errors.lines().count(), causes.len());
    for (number, (error, cause)) in (1..).zip(errors.lines().zip(causes)) {
        assert!(
            error.starts_with(&format!("Line {number}: ")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn an_unknown_level_is_a_wrong_call() {
    let (status, _, error) = parlor(&["bot", "connect4", "--level", "sharp"], "");
    assert_eq!(status, Some(2));
    assert!(error.contains("beginner, easy, medium, hard, expert, perfect"));
}

#[test]
fn a_review_agrees_with_the_solver_on_every_move() {
    let solver = Solver::default();
    let mut verdicts = std::collections::BTreeSet::new();
    for game in ["4455673", "44444326555", TIE] {
        let (status, out, _) = parlor(&["review", game, "--json"], "");
        assert_eq!(status, Some(0));
        let mut list: Vec<Value> = serde_json::from_str(&out).unwrap();
        assert_eq!(list.len(), game.len());
        for (chips, digit) in game.char_indices().rev() {
            let position: Position = game[..chips].parse().unwrap();
            let column = Column::from_digit(digit).unwrap();
            let best = solver.score(position);
            let score = position
                .play(column)
                .map_or(best, |next| -solver.score(next));
            let verdict = match (best, score) {
                _ if best == score => "best",
                (1.., ..0) => "blunder",
                (1.., 0) | (0, ..0) => "mistake",
                _ => "inaccuracy",
            };
            let expected = serde_json::json!({
                "column": column.index() + 1, "score": score, "best_score": best, "verdict": verdict,
            });
            let object = list[chips].as_object_mut().unwrap();
            object.retain(|key, _| !key.starts_with("moment"));
            let is_explained = ["reason", "line"].map(|key| object.remove(key).is_some());
            assert_eq!(is_explained, [matches!(verdict, "mistake" | "blunder"); 2]);
            assert_eq!(list[chips], expected, "move {} of {game}", chips + 1);
            verdicts.insert(verdict);
        }
    }
    assert_eq!(verdicts.len(), 4);
}

#[test]
fn a_review_names_the_move_that_lost_and_a_better_one() {
    let (status, out, errors) = parlor(&["review", "4455673"], "");
    assert_eq!((status, errors.as_str()), (Some(0), ""));
    assert!(out.contains("Red won on move 7."), "{out}");
    assert!(
        out.contains("Move 4, black in column 5, lost the game."),
        "{out}"
    );
    let row = out.lines().nth(4).unwrap();
    assert!(
        row.contains("loses in 2") && row.contains("column "),
        "{row}"
    );
}

#[test]
fn a_mistake_has_a_reason_and_a_line_and_why_puts_them_in_words() {
    let list: Vec<Value> =
        serde_json::from_str(&parlor(&["review", "4455673", "--json"], "").1).unwrap();
    assert_eq!(list[3]["reason"], "double-threat");
    assert_eq!(list[3]["line"], serde_json::json!([3, 2, 6]));

    let plain = parlor(&["review", "4455673"], "").1;
    let explained = parlor(&["review", "4455673", "--why"], "").1;
    let (_, added) = explained.split_once(&plain).unwrap();
    assert!(
        added.starts_with("\nMove 3, red in column 5: ") && added.ends_with("  Then: 3 2 6\n"),
        "{added}"
    );
}

#[test]
fn a_missed_block_is_a_moment_though_the_game_was_lost_in_theory() {
    let list = reviewed("7x6", "4215752565");
    let expected = serde_json::json!({
        "column": 6, "score": -17, "best_score": list[8]["best_score"], "verdict": "inaccuracy",
        "moment": "missed-block", "moment_line": [5], "moment_from": "after",
    });
    assert_eq!(list[8], expected);
    assert!(list[4].get("moment").is_none() && list[4].get("reason").is_some());

    let explained = parlor(&["review", "4215752565", "--why"], "").1;
    let opening = "Move 9: a missed block
  Black is about to make four straight up in column 5, but Red plays column 6. The better move is \
column 5, which blocks the four.
";
    assert!(explained.starts_with(opening), "{explained}");
}

#[test]
fn a_move_that_is_too_hard_to_judge_can_still_be_a_moment() {
    let moves = reviewed("9x6", "6677859");
    assert_eq!(moves[3]["verdict"], "guess");
    assert_eq!(moves[3]["moment"], "double-threat");
}

#[test]
fn an_illegal_game_is_refused_by_its_move() {
    for (game, cause) in [
        ("4444444", "Move 7 is in column 4, which is full"),
        ("12121212", "Move 8 comes after the end"),
        ("4x", "Move 2 is 'x'"),
    ] {
        let (status, out, error) = parlor(&["review", game, "--json"], "");
        assert_eq!((status, out.as_str()), (Some(1), ""));
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(parlor(&["review", "", "--json"], "").1, "[]\n");
}

fn reviewed(size: &str, moves: &str) -> Vec<Value> {
    let (status, out, err) = parlor(&["review", "--json", "--size", size, moves], "");
    assert_eq!(status, Some(0), "{err}");
    serde_json::from_str(&out).expect("a list")
}

#[test]
fn a_review_on_a_small_board_is_exact_and_gives_reasons() {
    let moves = reviewed("5x4", "3322114");
    let solver = Solver::default();
    let size = "5x4".parse().unwrap();
    for (chips, judged) in moves.iter().enumerate() {
        let position = Position::parse(size, &"3322114"[..chips]).unwrap();
        assert_eq!(judged["best_score"], solver.score(position));
    }
    assert_eq!(
        (&moves[3]["verdict"], &moves[3]["reason"]),
        (&"blunder".into(), &"double-threat".into())
    );
    let (_, out, _) = parlor(&["review", "--size", "4x4", "1"], "");
    assert!(out.contains("This board is a draw with best play"), "{out}");
}

#[test]
fn a_review_on_a_large_board_gives_no_guess_as_a_score() {
    let moves = reviewed("9x6", "6677859");
    assert_eq!(moves.len(), 7);
    assert!(moves[0]["score"].is_null() && moves[0]["best_score"].is_null());
    assert_eq!(
        (&moves[3]["verdict"], &moves[3]["score"]),
        (&"guess".into(), &(-24).into())
    );
    assert!(
        [5, 8].contains(&moves[3]["guess"].as_u64().unwrap()),
        "{}",
        moves[3]
    );
    assert_eq!(
        (&moves[6]["verdict"], &moves[6]["score"]),
        (&"best".into(), &24.into())
    );
    let (_, out, _) = parlor(&["review", "--size", "9x6", "6677859"], "");
    assert!(
        out.contains("4 moves are too hard to judge in time") && out.contains("perhaps column"),
        "{out}"
    );
}

#[test]
fn the_only_block_on_a_large_board_is_not_called_a_guess() {
    let (_, out, _) = parlor(&["review", "--size", "9x6", "9192919"], "");
    let missed = out.lines().find(|line| line.trim_start().starts_with("6 "));
    let missed = missed.unwrap();
    assert!(
        missed.contains("column 9") && !missed.contains("perhaps"),
        "{out}"
    );
}

#[test]
fn every_command_takes_a_size_and_gives_the_range_for_a_wrong_one() {
    let (status, out, _) = parlor(
        &["bot", "connect4", "--level", "perfect", "--size", "9x6"],
        "91929\n",
    );
    assert_eq!((status, out.as_str()), (Some(0), "9\n"));
    let (_, out, _) = parlor(
        &["play", "connect4", "--size", "8x7", "--plain"],
        "1\n1\nAda\nBo\n9\nhint\n8\n1\n8\n1\n8\n1\n8\n",
    );
    for words in [
        "from 1 to 8",
        "that is a guess",
        "parlor review --size 8x7 8181818",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
    for command in [
        &["play", "connect4"][..],
        &["bot", "connect4"],
        &["review", "1"],
        &["solve"],
    ] {
        let (status, _, err) = parlor(&[command, &["--size", "9x7"]].concat(), "");
        assert_eq!(status, Some(2), "{command:?}");
        assert!(
            err.contains("4 to 9 columns and 4 to 7 rows, but not 9x7"),
            "{err}"
        );
    }
}
