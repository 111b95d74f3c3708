use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom as _;

use super::playout::{self, record};
use crate::games::saved::{self, read_record};
use crate::mutations;
use crate::record::{CheckedRecord, MOST_BYTES, RecordError, Replay};
use crate::words::Text;

const CONNECT4: &str = "Parlor record 1\ngame connect4\nseat 1 person Ada\nseat 2 person Ben\n";

fn refusal(text: &str) -> String {
    read_record(text.as_bytes()).unwrap_err().to_string()
}

/// The ways in which Notepad saves Unicode.
fn as_notepad_saves(text: &str) -> [Vec<u8>; 4] {
    let text = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        text.into(),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_record_reads_the_same_however_it_is_saved(seed: u64) {
        let record = playout::random(seed);
        let text = record.to_string();
        let annotated = format!("# Mine\n\n{}", text.replace('\n', " \n\n\t# a note\n  "));
        let files = [text.trim_end().into(), annotated.into()];
        for bytes in as_notepad_saves(&text).into_iter().chain(files) {
            prop_assert_eq!(&read_record(&bytes).unwrap().record, &record);
        }
    }

    #[test]
    fn a_spoilt_line_is_named(seed: u64, place: prop::sample::Index, junk in "[?!][ -~]{0,20}") {
        let text = playout::random(seed).to_string();
        let mut lines: Vec<&str> = text.lines().collect();
        let place = place.index(lines.len());
        lines[place] = &junk;
        let refusal = refusal(&lines.join("\n"));
        prop_assert!(refusal.starts_with(&format!("Line {}: ", place + 1)), "{}", refusal);
    }
}

#[test]
fn mutations_are_refused_or_make_a_legal_game_that_reads_back() {
    const PIECES: &str = "\n~\r~ ~\t~#~*~0~1~2~9~-~99999999999999999999~é~\u{A0}~\u{FEFF}~\u{202E}~\u{1B}[2J\
        ~\n1 undo\n~\n2 allow\n~\n1 hint\n~\n1 stop\n~\n2 leave\n~\n3 person Cy\n~\n* roll 6 6\n~\n* dare \
        ~\nsize 9x7\n~\npairs 26\n~\nseat 3 computer hard Cy\n~\nstarted 9999-12-30T22:00:00Z\n";
    let mut samples = Vec::from_iter((0..40).map(|seed| playout::random(seed).to_string().into()));
    samples.extend([b"4453".to_vec(), b"8x7 4, 4, 8".to_vec()]);
    mutations::run(2000, |rng| {
        let mut file = samples.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..3) {
            mutations::mutate(&mut file, &samples, PIECES, rng);
        }
        let refused = |error: &RecordError| {
            let message = error.to_string();
            assert!(!message.contains(char::is_control), "{message:?}");
        };
        let Ok(CheckedRecord { record, end, .. }) = read_record(&file).inspect_err(refused) else {
            return false;
        };
        let mut replay = Replay::new(&record).unwrap();
        while replay.forward().unwrap() {}
        assert_eq!(replay.progress(), &end);
        saved::tally(&record).unwrap();
        let text = record.to_string();
        assert_eq!(
            read_record(text.as_bytes()).unwrap().record.to_string(),
            text
        );
        true
    });
}

#[test]
fn a_code_page_keeps_its_accents() {
    let text = CONNECT4.replace("Ada", "Zoë");
    let reading = read_record(&encoding_rs::WINDOWS_1252.encode(&text).0).unwrap();
    assert_eq!(reading.record.setup.players()[0].name.as_str(), "Zoë");
}

#[test]
fn an_illegal_move_is_refused_with_its_line() {
    let full = "1 drop 4\n2 drop 4\n".repeat(3);
    for (log, expected) in [
        ("\n# a note\n2 drop 4", "Line 7: It is not your turn."),
        (&format!("{full}1 drop 4"), "Line 11: Column 4 is full."),
        ("1 resign\n2 drop 1", "Line 6: This game is over."),
        ("* roll 1 1", "Line 5: That deal, roll"),
        ("seat 3 person Cy", "Line 5: Connect 4 has no seat 3."),
        ("pairs 4", "Line 5: Connect 4 has no setting called pairs."),
        ("opening 4\nopening 5", "Line 6: The setting opening is"),
        ("started 01/02/2026", "Line 5: The start time needs"),
    ] {
        let refusal = refusal(&format!("{CONNECT4}{log}"));
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn what_is_not_a_record_is_named() {
    for (text, expected) in [
        (" \n# nothing\n", "This has no game record"),
        ("Dear Ada,", "Line 1: A record starts with"),
        ("Parlor record 2\nnew things", "This record is of version 2"),
        ("Parlor record 1", "Line 2: The line after the title"),
        (
            "Parlor record 1\ngame rps",
            "Line 3: Rock Paper Scissors is",
        ),
        ("\0\0\0\0\0\0", "This is not a record: this is a binary"),
        (&" ".repeat(MOST_BYTES + 1), "This is too large"),
    ] {
        assert!(refusal(text).starts_with(expected), "{}", refusal(text));
    }
}

#[test]
fn no_break_spaces_are_read_as_spaces() {
    let text = "Parlor record 1\ngame odds\nseat 1 person Ada Lee\n* dare Bow to a chair.\n";
    let entries = |text: &str| read_record(text.as_bytes()).unwrap().record.entries;
    assert_eq!(entries(&text.replace(' ', "\u{A0}")), entries(text));
}

#[test]
fn a_bare_move_string_is_a_record() {
    let winners = |moves: &str| {
        let reading = read_record(moves.as_bytes()).unwrap();
        assert!(!reading.dated);
        saved::tally(&reading.record).unwrap().sheet.winners
    };
    assert_eq!(winners("4, 4 5\r\n"), None);
    let on_move_42 = "672472556214263117215631561535627373344744";
    assert_eq!(winners(on_move_42), Some(vec![1]));
    let tie = "643426421252361677317153414534371522655677";
    assert_eq!(winners(tie), Some(vec![]));

    assert!(refusal("4444444").starts_with("Line 1: Move 7 cannot be played. Column 4 is full"));
    assert!(refusal("448").contains("Move 3"));
    assert!(refusal("12121212").contains("Move 8 cannot be played. This game is over"));
    assert!(refusal("44\n55").starts_with("Line 2: "));
}

const RPS: &str = "game rps\nseat 1 person Ada\nseat 2 person Ben\n";
const ODDS: &str = "game odds\nseat 1 person Ada\nseat 2 person Ben\n* dare Bow.\n1 odds 9\n";

fn public(text: &str) -> Option<String> {
    let record = saved::public(record(text)).unwrap()?;
    Some(record.to_string())
}

#[test]
fn what_is_public_does_not_depend_on_a_pending_secret() {
    let round = format!("{RPS}1 throw rock\n2 throw paper\n");
    for pending in ["1 throw rock", "2 throw scissors\n1 person Cy"] {
        assert_eq!(public(&format!("{round}{pending}")), public(&round));
    }
    for pending in ["1 pick 3", "2 pick 7"] {
        assert_eq!(public(&format!("{ODDS}{pending}")), public(ODDS));
    }
}

#[test]
fn a_secret_is_public_once_it_has_been_shown() {
    for text in [
        format!("{RPS}1 throw rock\n2 throw paper"),
        format!("{RPS}1 throw rock\n2 stop"),
        format!("{ODDS}1 pick 3\n2 pick 7"),
    ] {
        assert_eq!(public(&text), Some(record(&text).to_string()));
    }
}

#[test]
fn memory_is_public_only_when_it_is_over() {
    let running = "game memory\npairs 2\nseat 1 person Ada\n* deal AH 2S AH 2S\n\
                   1 flip 1 1\n1 flip 2 1\n1 flip 1 2\n";
    assert_eq!(public(running), None);
    let over = public(&format!("{running}1 flip 2 2")).unwrap();
    assert!(over.contains("* deal AH 2S AH 2S"));
}

fn steps(text: &str) -> Vec<String> {
    let record = record(text);
    let mut replay = Replay::new(&record).unwrap();
    let say = |replay: &Replay| {
        let narrator = replay.progress().narrator(None);
        Text::paragraph(replay.sentences(|event| vec![Text::plain(narrator.say(event))]))
            .to_string()
    };
    let mut steps = vec![say(&replay)];
    while replay.forward().unwrap() {
        steps.push(say(&replay));
    }
    assert_eq!(replay.step() + 1, steps.len());
    steps
}

#[test]
fn a_move_and_its_luck_are_one_step() {
    let steps = steps(
        "game odds\nseat 1 person Ada\n* dare Bow.\n1 odds 2\n1 pick 1\n* number 1\n1 next\n* dare Hum.",
    );
    assert_eq!(steps.len(), 4);
    assert_eq!(steps[0], "Dare: Bow.");
    assert!(steps[2].starts_with("Ada picked 1. The computer picked 1."));
    assert_eq!(steps[3], "Dare: Hum.");
}

#[test]
fn two_throws_are_one_step_and_a_change_of_hands_is_told() {
    let steps = steps(
        "game rps\nseat 1 person Ada\nseat 2 person Ben\n2 throw rock\n1 throw paper\n2 person Cy\n1 throw rock",
    );
    assert!(steps[1].starts_with("Ada threw paper. Ben threw rock."));
    assert_eq!(steps[2..], ["Cy took over seat 2.", "Ada is ready."]);
}
