//! Wrong answers, `help`, `quit` and the end of input, at every question there is.

use std::io::Write;
use std::process::Stdio;

use unicode_width::UnicodeWidthStr;

use crate::support::{Dialogue, Parlor, assert_says};

#[derive(Clone, Copy, PartialEq)]
enum Takes {
    YesNo,
    Name,
    Enter,
    Answer,
}
use Takes::{Answer, Enter, Name, YesNo};

/// A route through each dialogue: what each question takes, and a good answer to it.
#[rustfmt::skip]
const ROUTES: &[(&str, &[(Takes, &str)])] = &[
    ("play", &[(Answer, "4"), (Answer, "R")]),
    ("play connect4", &[
        (YesNo, "1"), (Answer, "1"), (Name, "quit"), (Name, "help"), (Answer, "4"),
        (Answer, "UNDO"), (YesNo, "1"),
    ]),
    ("play memory", &[(YesNo, "0"), (Enter, ""), (Answer, "1 1"), (Answer, "3,13")]),
    ("play over-under", &[(YesNo, "1"), (YesNo, "1"), (Answer, "5"), (Answer, "H"), (YesNo, "1")]),
    ("play over-under --players 2", &[(YesNo, "1"), (YesNo, "1"), (Answer, "Skip")]),
    ("play rps --players 2", &[(Answer, "Rock"), (Answer, "2")]),
    ("play odds", &[(Answer, "1 IN 5"), (Answer, "5"), (YesNo, "1")]),
    ("play odds --players 2", &[(Answer, "5"), (Answer, "5"), (Answer, "5"), (YesNo, "1")]),
];

fn bad_answers(takes: Takes) -> Vec<Vec<u8>> {
    let unreadable = [b"\xFF\xFE1".to_vec(), vec![b'1'; 200_000], vec![b'9'; 41]];
    let wrong = [
        "", "x", "-1", "+1", "1.0", "1 1 1", "0 0", "99 99", "1000001", "\0", "\x1b[A", "①",
    ];
    let more: &[&str] = match takes {
        Enter => return Vec::new(),
        Name => return unreadable.into(),
        YesNo => &["2", "01", "y", "yes", "help", "quit", "look"],
        Answer => &[],
    };
    let typed = wrong
        .iter()
        .chain(more)
        .map(|text| text.as_bytes().to_vec());
    typed.chain(unreadable).collect()
}

fn assert_refused(game: &mut Dialogue, takes: Takes, answer: &[u8]) {
    let question = game.question();
    let reply = game.answer(answer);
    let [complaint, again] = reply.lines().collect::<Vec<_>>()[..] else {
        panic!("{question}\n{reply}");
    };
    assert_eq!(again, question);
    assert_eq!(
        complaint == "Invalid input, you must enter 0 or 1!",
        takes == YesNo
    );
}

#[test]
fn a_bad_answer_gets_one_line_and_the_same_question_and_changes_nothing() {
    for (args, route) in ROUTES {
        let first = Parlor::new();
        let second = Parlor::new();
        let mut clumsy = first.start(args);
        let mut careful = second.start(args);
        for &(takes, good) in *route {
            for bad in bad_answers(takes) {
                assert_refused(&mut clumsy, takes, &bad);
            }
            if matches!(takes, Answer | Enter) {
                let question = clumsy.question();
                assert!(clumsy.answer("Help").lines().count() > 4);
                assert_eq!(clumsy.question(), question);
            }
            assert_eq!(clumsy.answer(format!(" \t{good} \r")), careful.answer(good));
        }
    }
}

#[test]
fn quit_and_the_end_of_input_say_goodbye_and_finish_no_game() {
    for (args, route) in ROUTES {
        let parlor = Parlor::new();
        let mut input = String::new();
        for &(takes, good) in *route {
            let at_the_end = parlor.pipe(args, input.clone());
            assert!(at_the_end.ends_with("Goodbye!\n"), "{at_the_end}");
            if matches!(takes, Answer | Enter) {
                assert_eq!(parlor.pipe(args, format!("{input}QUIT\n1\n")), at_the_end);
            }
            input += &format!("{good}\n");
        }
        assert!(parlor.history().iter().all(|(_, over)| !over));
    }
}

#[test]
fn rock_paper_scissors_gives_its_final_score_once_however_it_is_left() {
    for input in ["", "quit\n", "0\n", "1\n", "1\n0\n", &"1\n".repeat(50)] {
        let said = Parlor::new().pipe("play rps --first-to 2", input);
        assert_eq!(said.matches("Final score: you ").count(), 1, "{said}");
    }
}

#[test]
fn a_closed_output_ends_the_game_quietly() {
    let parlor = Parlor::new();
    let mut command = parlor.command("play rps");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    // The input stays open, so only the closed output can stop it.
    let mut input = child.stdin.take().unwrap();
    let _ = input.write_all(b"1\n1\n");
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn a_name_stays_harmless_text() {
    let input = "1\n1\n\x1b[2J<b>\"Al\"\u{202e}\x07\n\nresign\n";
    let said = Parlor::new().pipe("play connect4", input);
    assert_says(&said, "[2J<b>\"Al\" resigned.");
    assert!(!said.contains(['\x1b', '\x07', '\u{202e}']));
}

#[test]
fn the_widest_names_keep_drawings_within_80_columns() {
    let name = "山".repeat(40);
    let names = format!("--name {name} --name {name}");
    for (game, input) in [
        ("connect4 --vs beginner".into(), format!("1\n1\n{name}\n")),
        (format!("memory {names} {names}"), "1\n".into()),
        (format!("rps {names}"), "1\n2\n".into()),
    ] {
        let said = Parlor::new().pipe(&format!("play {game}"), input);
        let drawn = said.lines().filter(|line| line.starts_with("  "));
        assert!(drawn.clone().any(|line| line.contains("山…")), "{said}");
        assert!(drawn.clone().all(|line| line.width() <= 80), "{said}");
    }
}
