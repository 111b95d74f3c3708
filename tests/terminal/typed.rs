//! Digits, names and file names, as people really type them.

use crate::support::{Parlor, assert_says};

/// `text` with its digits in the script whose zero is given.
fn in_script(text: &str, zero: char) -> String {
    let digit = |letter: char| char::from_u32(u32::from(zero) + letter.to_digit(10)?);
    text.chars()
        .map(|letter| digit(letter).unwrap_or(letter))
        .collect()
}

#[test]
fn answers_and_flags_mean_the_same_in_any_digits() {
    for (args, answers, sign) in [
        (
            "play connect4 --moves 44",
            "1\n2\n\n\n4\n6 1\n",
            "column 1, row 6",
        ),
        (
            "play memory --pairs 2 --pause 1.5",
            "1\n1, 1\n2 2\n",
            "Row 2, column 2",
        ),
        (
            "play over-under --players 2 --rolls 3",
            "1\n1\n20\nh\n0\n",
            "bet 20 dollars",
        ),
        ("play --seed 12", "4\n3\n0\n", "You threw scissors"),
        (
            "play odds --cap 2000",
            "1 in 1,000\n17\n0\n",
            "You picked 17",
        ),
        (
            "simulate over-under --bet 7 --rounds 3 --players 10",
            "",
            "Ruined",
        ),
        ("solve --threads 1 --table-mb 8", "", ""),
    ] {
        let in_ascii = Parlor::new().pipe(args, answers);
        assert_says(&in_ascii, sign);
        for zero in ['０', '٠'] {
            let args = in_script(args, zero).replace(&in_script("connect4", zero), "connect4");
            assert_eq!(
                Parlor::new().pipe(&args, in_script(answers, zero)),
                in_ascii
            );
        }
    }
}

#[test]
fn a_name_keeps_its_own_digits() {
    let parlor = Parlor::new();
    assert_says(
        &parlor.pipe("play over-under --players 2", "1\n1\njoin R２\n"),
        "R２ joined",
    );
    assert_says(&parlor.pipe("play connect4", "1\n1\nR２\n\n"), "R２ (red)");
}

#[test]
fn records_and_protocols_take_only_ascii_digits() {
    let parlor = Parlor::new();
    let record = "Parlor record 1\ngame connect4\nseat 1 person A\nseat 2 person B\n1 drop 4\n";
    for (args, input) in [
        ("replay -", record),
        ("solve", "4\n"),
        ("bot connect4 --level easy", "4\n"),
    ] {
        assert!(parlor.output(args, input).status.success(), "{args}");
        let wide = input
            .replace("4\n", "４\n")
            .replace("connect４", "connect4");
        assert_eq!(parlor.output(args, wide).status.code(), Some(1), "{args}");
    }
}

#[test]
fn a_name_with_nothing_to_see_is_refused() {
    let parlor = Parlor::new();
    let output = parlor.output("play rps --name \u{200b}", "");
    assert_eq!(output.status.code(), Some(2));
    assert_says(&String::from_utf8_lossy(&output.stderr), "can be seen");
    let said = parlor.pipe("play connect4", "1\n1\n\u{3164}\nAda\n\n");
    assert_says(&said, "can be seen");
    assert_says(&said, "Ada (red)");
}

#[test]
fn names_that_older_records_hold_still_load_and_count_as_one() {
    let parlor = Parlor::new();
    let record = "Parlor record 1\ngame rps\nstarted 2026-01-02T03:04:05.000Z\nfirst-to 1\n\
                  seat 1 person Zoe\u{308}\nseat 2 person \u{200b}\n\n1 throw rock\n2 throw scissors\n";
    parlor.pipe("import -", record);
    let id = &parlor.history()[0].0;
    assert_eq!(parlor.pipe(&format!("export {id}"), ""), record);

    parlor.pipe("play rps --name Zo\u{eb}", "1\n0\n");
    let stats: serde_json::Value = serde_json::from_str(&parlor.pipe("stats --json", "")).unwrap();
    assert_eq!(stats["players"][0]["name"], "Zo\u{eb}");
    assert_eq!(stats["players"][0]["results"][0]["played"], 2);
}

#[test]
fn a_records_dare_loses_its_direction_overrides() {
    let parlor = Parlor::new();
    for (dare, shown) in [
        ("Bow \u{202e}low\u{2067}.", "Bow low."),
        ("\u{202e}", "\u{fffd}"),
    ] {
        let record = format!("Parlor record 1\ngame odds\nseat 1 person Ada\n* dare {dare}\n");
        assert_says(
            &parlor.pipe("replay -", record),
            &format!("Dare: {shown}\n"),
        );
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_is_text_in_every_message() {
    let parlor = Parlor::new();
    let name = "odd\x1b[2J\u{202e}name";
    parlor.write(name, "");
    let mut commands = [
        "replay",
        "import",
        "dares check",
        "dares add",
        "play odds --dares",
        "replay one",
    ]
    .map(|args| parlor.command(&format!("{args} {name}")))
    .into_iter()
    .collect::<Vec<_>>();
    for args in ["history", "play rps"] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_parlor"));
        command
            .args(args.split(' '))
            .arg("--data-dir")
            .arg(parlor.folder().join(name));
        commands.push(command);
    }
    for mut command in commands {
        let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert_says(&said, r"odd\u{1b}[2J\u{202e}name");
        assert!(!said.contains(['\x1b', '\u{202e}']), "{said:?}");
    }
}
