//! `parlor solve`, through the real program.
#![cfg(test)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const TIE: &str = "643426421252361677317153414534371522655677";

fn command(data: &tempfile::TempDir, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command
        .arg("--data-dir")
        .arg(data.path())
        .arg("solve")
        .args(flags);
    command
}

/// The status, standard output and standard error.
fn solve(flags: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let data = tempfile::tempdir().expect("a temporary folder");
    let output = assert_cmd::Command::from_std(command(&data, flags))
        .write_stdin(input)
        .output()
        .expect("parlor runs");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    (
        output.status.code().expect("a status"),
        text(output.stdout),
        text(output.stderr),
    )
}

fn answers(flags: &[&str], input: &str) -> String {
    let (status, out, errors) = solve(flags, input);
    assert_eq!((status, errors.as_str()), (0, ""));
    out
}

#[test]
fn scores_each_line() {
    assert_eq!(
        answers(&[], "4455\n\n44553\n121212"),
        "4455 18\n 1\n44553 -18\n121212 18\n"
    );
    assert_eq!(answers(&[], ""), "");
}

#[test]
fn ignores_comments_line_ends_and_a_byte_order_mark() {
    let input = format!(
        "\u{feff}4455\r\n4455 7 é\n4455\t7\n4455 {}\n4455\n",
        "x".repeat(100_000)
    );
    assert_eq!(answers(&[], &input), "4455 18\n".repeat(5));
}

#[test]
fn scores_all_columns() {
    assert_eq!(answers(&["-a"], "\n"), " -2 -1 0 1 0 -1 -2\n");
    assert_eq!(
        answers(&["-a"], TIE),
        format!("{TIE}{}\n", " -1000".repeat(7))
    );
    let last = "67247255621426311721563156153562737334474";
    assert_eq!(
        answers(&["-a"], last),
        format!("{last} -1000 -1000 -1000 1 -1000 -1000 -1000\n")
    );
}

#[test]
fn weak_scores_are_signs() {
    assert_eq!(
        answers(&["-w"], &format!("4455\n44553\n{TIE}\n")),
        format!("4455 1\n44553 -1\n{TIE} 0\n")
    );
    assert_eq!(answers(&["-a", "-w"], "\n"), " -1 -1 0 1 0 -1 -1\n");
}

#[test]
fn options_change_no_score() {
    let input = format!("{}\n{}\n67247255621426\n", &TIE[..37], &TIE[..16]);
    let tuned = ["-a", "--no-book", "--threads", "3", "--table-mb", "1"];
    assert_eq!(answers(&tuned, &input), answers(&["-a"], &input));
}

#[test]
fn several_threads_keep_the_order_of_the_lines() {
    let line = |chips: usize| format!("{}\n8\n", &TIE[..chips]);
    let input: String = (12..42).map(line).collect();
    let alone = solve(&["--no-book"], input.clone());
    assert_eq!((alone.0, alone.1.lines().count()), (1, 30));
    assert_eq!(solve(&["--no-book", "--threads", "4"], input), alone);
}

#[test]
fn a_bad_line_is_named_and_the_run_goes_on() {
    let mut input = b"448\n4444444\n1212121\n4\xff\n\x1b[2J\n".to_vec();
    input.extend(format!("{}\n{TIE}1\n4455\n", "1".repeat(100_000)).bytes());
    let (status, out, errors) = solve(&[], input);
    assert_eq!((status, out.as_str()), (1, "4455 18\n"));
    assert_eq!(
        errors.lines().collect::<Vec<_>>(),
        [
            "Line 1: move 3 is '8', but the columns are 1 to 7",
            "Line 2: move 7 is in column 4, which is full",
            "Line 3: move 7, in column 1, has already won the game",
            "Line 4: move 2 is '\u{fffd}', but the columns are 1 to 7",
            r"Line 5: move 1 is '\u{1b}', but the columns are 1 to 7",
            "Line 6: move 7 is in column 1, which is full",
            "Line 7: move 43 is in column 1, which is full",
        ]
    );
}

#[test]
fn absurd_options_are_wrong_calls() {
    for (flag, value, message) in [
        ("--table-mb", "0", "1 to 65536 MB"),
        ("--table-mb", "999999999", "1 to 65536 MB"),
        ("--table-mb", "99999999999999999999999", "--table-mb"),
        ("--threads", "0", "1 to 256 threads"),
        ("--threads", "100000", "1 to 256 threads"),
    ] {
        let (status, out, errors) = solve(&[flag, value], "");
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(errors.contains(message), "{errors}");
    }
}

#[test]
fn answers_before_the_next_line_and_leaves_quietly_with_its_reader() {
    converse(&[]);
    converse(&["--threads", "2"]);
}

fn converse(flags: &[&str]) {
    let data = tempfile::tempdir().unwrap();
    let mut child = command(&data, flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answer = String::new();
    writeln!(input, "4455").unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut answer)
        .unwrap();
    assert_eq!(answer, "4455 18\n");

    writeln!(input, "4455").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn scores_other_boards() {
    assert_eq!(answers(&["--size", "6x4"], "\n"), " -1\n");
    assert_eq!(answers(&["--size", "9x6"], "6677\n"), "6677 24\n");
    assert_eq!(
        answers(&["--size", "4x4", "-a"], "1111\n"),
        "1111 -1000 0 0 0\n"
    );
    let (status, out, errors) = solve(&["--size", "5x4"], "6\n");
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(errors.contains("the columns are 1 to 5"), "{errors}");
}

#[test]
fn a_size_out_of_range_is_told_the_range() {
    let (status, _, errors) = solve(&["--size", "9x7"], "");
    assert_eq!(status, 2);
    assert!(
        errors.contains("4 to 9 columns and 4 to 7 rows"),
        "{errors}"
    );
}
