//! A program that types its answers, and reads the output as text.

use super::{SMALLEST, at_the_board, open};
use crate::support::{Parlor, assert_says};

/// Of a piped reply, the sentences and the question, without the drawings.
fn sentences(reply: &str) -> Vec<&str> {
    let is_text = |line: &&str| line.starts_with(char::is_alphabetic);
    let lines = reply.lines().filter(is_text);
    lines
        .flat_map(|line| line.split_inclusive(". "))
        .map(str::trim)
        .collect()
}

#[test]
fn every_sentence_comes_whole_and_once_with_the_question_last() {
    for (args, answers) in [
        (
            "play connect4 --vs easy",
            &[
                "yes", "", "1", "2", "Ada", "4", "9", "9", "6 4", "hint", "undo",
            ][..],
        ),
        (
            "play memory",
            &["1", "1 1", "1 1", "2 2", "x", "3 3", "3 4"],
        ),
        (
            "play over-under",
            &["1", "1", "500", "$20", "x", "h", "1", "5", "l"],
        ),
        (
            "play over-under --players 9",
            &["1", "1", "skip", "join Ada", "leave Zed", "1", "s"],
        ),
        ("play rps", &["1", "1", "", "paper", "R"]),
        ("play odds", &["0", "1 in 10", "11", "3", "2", "1", "pass"]),
    ] {
        let piped = Parlor::new();
        let parlor = Parlor::new();
        let mut dialogue = piped.start(args);
        let mut terminal = open(&parlor, args, SMALLEST);
        terminal.written(0, &dialogue.question());
        for answer in answers {
            let reply = dialogue.answer(answer);
            let from = terminal.output.len();
            let question = dialogue.question();
            let written = terminal
                .send(&format!("{answer}\n"))
                .written(from, &question);
            let (before, _) = written.split_once(&question).unwrap();
            for sentence in sentences(reply.strip_suffix(&format!("{question}\n")).unwrap()) {
                // Advice is broken at any word, and so differently here.
                if *answer != "hint" {
                    let count = before.matches(sentence).count();
                    assert_eq!(count, 1, "{args}, {answer}: {sentence:?} in {before:?}");
                }
            }
        }
    }
}

#[test]
fn a_game_that_was_only_typed_ends_by_itself() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "--moves 121212", SMALLEST);
    assert!(terminal.send("1\r\n").wait().success());
    terminal.assert_as_found();
    assert_says(&terminal.text(), "Red wins!");
}

#[test]
fn answers_and_an_end_of_input_that_were_sent_before_the_start_are_taken() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "play rps", SMALLEST);
    assert!(terminal.send("1\n2\n\x04").wait().success());
    assert_says(&terminal.text(), "after 2 rounds");
}

#[test]
fn a_long_paste_is_one_bad_answer() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "", SMALLEST);
    for _ in 0..3 {
        let from = terminal.output.len();
        terminal
            .send(&format!("{}é", "4".repeat(1100)))
            .written(from, "é");
    }
    terminal.send("\r").see("Enter a column from 1 to 7");
}

#[test]
fn plain_no_color_and_a_dumb_terminal_get_no_window() {
    let dumb = ("TERM", "dumb");
    for (flag, variables) in [
        ("--plain", &[][..]),
        ("", &[("NO_COLOR", "1")]),
        ("", &[("NO_COLOR", "1"), ("CLICOLOR_FORCE", "1")]),
        ("", &[dumb]),
        ("", &[dumb, ("CI", "true")]),
        ("", &[dumb, ("CLICOLOR", "1")]),
        ("", &[dumb, ("CLICOLOR_FORCE", "1")]),
    ] {
        let parlor = Parlor::new();
        let mut command = parlor.command(&format!("play connect4 {flag}"));
        command.envs(variables.iter().copied());
        let mut terminal = parlor_test_client::terminal::Terminal::open(&command, SMALLEST);
        terminal.send("1\n1\n\n\n4\nquit\n");
        assert!(terminal.wait().success());
        assert_says(&terminal.text(), "Red dropped a red chip");
        assert!(!terminal.output.contains(&0x1b), "{flag} {variables:?}");
    }
}

#[test]
fn a_resumed_game_says_where_it_stands() {
    let parlor = Parlor::new();
    parlor.pipe("play over-under", "1\n1\n10\nh\n");
    let mut terminal = open(&parlor, "resume", SMALLEST);
    assert_says(&terminal.written(0, "you bet?"), "You have 90 dollars.");
}
