//! The reader against the kinds of file that people keep dares in.

mod choices;
mod formats;
mod mutations;
mod round_trip;

use std::sync::atomic::AtomicBool;

use super::{Choices, DareFileError, MAX_BYTES, Reading};

const SING: &str = "Sing to a spoon.";
const HOP: &str = "Hop to the door, turn around, and hop back.";

fn reading(bytes: impl AsRef<[u8]>, choices: &Choices) -> Result<Reading, DareFileError> {
    super::read(bytes.as_ref(), choices, &AtomicBool::default())
}

/// Reads a file the way the command line does.
fn read(bytes: &[u8], column: Option<&str>) -> Result<Vec<String>, DareFileError> {
    let choices = Choices {
        column: column.map(String::from),
        ..Choices::default()
    };
    let reading = reading(bytes, &choices)?;
    reading.refuse_too_long()?;
    reading.dares()
}

fn left_out(bytes: impl AsRef<[u8]>) -> String {
    reading(bytes, &Choices::default())
        .unwrap()
        .left_out()
        .to_string()
}

#[track_caller]
fn dares(file: &str) -> Vec<String> {
    match read(file.as_bytes(), None) {
        Ok(dares) => dares,
        Err(error) => panic!("{error} in:\n{file}"),
    }
}

/// Checks files in which `$S` and `$H` stand for the two dares that each must yield.
#[track_caller]
fn each_holds_both(files: &[&str]) {
    let misread: Vec<String> = files
        .iter()
        .map(|file| {
            (
                file,
                read(file.replace("$S", SING).replace("$H", HOP).as_bytes(), None),
            )
        })
        .filter(|(_, result)| !result.as_ref().is_ok_and(|dares| dares == &[SING, HOP]))
        .map(|(file, result)| format!("{file:?} gave {result:?}"))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref(), None).unwrap_err().to_string()
}

#[test]
fn bullets_numbers_and_quotes_come_off() {
    each_holds_both(&[
        "- $S\n* $H",
        "•$S\n\u{F0B7}\t$H",
        "•\t$S\n•\t$H",
        "- [ ] $S\n- [x] $H",
        "[ ] $S\n[ ] $H",
        "1) $S\n(2) $H",
        "[1] $S\n[2] $H",
        "#1 $S\n#2: $H",
        "1.$S\n17 - $H",
        "1.\t$S\n2.\t$H",
        "a) $S\nb) $H",
        "o\t$S\n\u{F0A7}\t$H",
        "o\t$S\no\t$H",
        "1\u{FE0F}\u{20E3} $S\n✔\u{FE0F} $H",
        "1. $S\n2. Hop to the door,\n   turn around,\n   and hop back.",
        "-   $S\n-   Hop to the door,\n    turn around, and hop back.",
        "dares = ['$S', '$H']",
        "Dare 1: $S\nTruth 1: Why?\nDare #2: $H",
        "“$S”\n'$H',",
        "1. \"$S\"\n2. **$H**",
        "Dare: $S\nTruth: Why?\n- **Dare:** $H",
        "$S, 10\n$H, 1 in 20",
        "$S,10\n$H,20",
        "$S,,\n$H,,",
        "const dares = [\n  \"$S\", // easy\n  '$H'\n];\nconst truths = [\n  \"Why?\",\n];",
        "dares = [\"$S\", \"$H\"]",
        "\"$S\", \"$H\"",
    ]);
}

#[test]
fn titles_headings_and_truths_are_left_out() {
    each_holds_both(&[
        "Truths:\nWhy?\nDares:\n$S\n$H",
        "DARES\n$S\n$H\n\nTRUTHS\nTell us a secret.",
        "# Truth or dare\n## Truths\n### Mild\n- Why?\n### Bold\n- How?\n## Fun\n- $S\n- $H",
        "Truths:\nMild:\nWhy?\nBold:\nHow?\nDares:\nMild:\n$S\nBold:\n$H",
        "truths:\n  - Why?\ndares:\n  - $S\n  - $H",
        "[Wahrheit]\nWarum?\n[Pflicht]\n$S\n$H",
        "Sam turns ten\n\n$S\n$H",
        "Party list\n$S\n$H",
        "Sam turns ten\n\n$S\n\n$H",
        "Truths:\nWhy?\n\nGood dares for kids\n$S\n$H",
        "TRUTH!\nWhy?\nDARE!\n$S\n$H",
        "$S\n# truths removed\n$H",
        "Truth questions to ask all of your friends\n1. Why?\n\nDares to give them\n1. $S\n2. $H",
        "## Best truth questions for teens\n- Why?\n## Best dares for teens\n- $S\n- $H",
        "Easy\n$S\n\nVERY HARD\n\n$H",
        "Level 1\n$S\nLevel 2\n$H",
        "Kitchen\n- $S\nFront hall\n- $H",
        "50 Funny Dares for Kids!\n\n1. $S\n2. $H",
        "Truth or Dare?\n$S\n$H",
        "Sam turns ten\n\"\"\n$S\n$H",
        "Sam turns ten\n=====\n$S\n---\n$H",
        "Easy ones\n1. $S\n\nHard ones\n1. $H",
        "\"Question\"\n\"$S\"\n\"$H\"",
        "# no truths here\n$S\n$H\nsing to a SPOON",
        "```\n$S\n$H\n```",
        "# Mine\n1. $S\n\u{1B}[31m2. $H\u{1B}[0m",
    ]);
}

#[test]
fn sheets_are_read_whatever_their_layout() {
    each_holds_both(&[
        "ID,DARE\n1,$S\n2,\"$H\"",
        "id,dare,level\n1,$S,easy\n2,$H,hard",
        "id, dare, level\n1, $S, easy\n2, $H, hard",
        "id, text\n1, \"$S\"\n2, \"$H\"",
        ",dare\n0,$S\n1,\"$H\"",
        "#,Dare text,Dare type\n1,$S,Sing along now\n2,\"$H\",Move about now",
        "sep=;\nNr;Aufgabe\n1;$S\n;\n\n2;$H",
        "Dares,,\nMade by,Sam,\n,,\nid,level,text\n1,2,$S\nid,level,text\n2,3,\"$H\"",
        "Party list\n1\t$S\teasy\n2\t$H\thard",
        "$S\teasy\n$H\thard",
        "$S,easy\n\"$H\",hard",
        "easy,$S\nhard,$H",
        "dare,$S\ntruth,Why is that?\ndare,\"$H\"",
        "type;text\nD;$S\nT;Why is that?\nD;$H",
        "text;is_truth\n$S;no\nWhy is that?;yes\n$H;no",
        "Truth;Dare\nWhy is that?;$S\n;$H\nHow so?;",
        "| Dare |\n|--|\n| $S |\n| $H |",
        "type;text\nDare;$S\nTruth;\nDare;$H",
        "Truths,\nWhy is that?,1\nDares,\n$S,1\n\"$H\",2",
        "Easy,\n$S,1\nHard,\n\"$H\",2",
        "Category;Text\nTruth - easy;Why is that?\nDare - easy;$S\nDare - hard;$H",
        "Type;Text\nTruth;Why is that?\n;How so?\nDare;$S\n;$H",
        "T;Why is that?\nD;$S\nD;$H",
        "Timestamp;Name;Suggest a dare!\n3/12/2024 19:22;Sam;$S\n3/12/2024 19:23;Jo;$H",
        "$S,10\n\"$H\",5\n$S,",
        "foo;bar\nx1;$S\nx2;$H",
        "Timestamp,What should we do?\n2024-01-02 10:00,$S\n2024-01-02 10:01,\"$H\"",
        "text;notes\n$S;This one went down well.\n$H;Mind the step.",
        "id,text\n1,\"Sing to\na spoon.\"\n2,\"$H\"",
        "\"Sing to\na spoon.\"\n\"$H\"",
        "id;text\nTruths;\n1;Why is that?\nDares;\n2;$S\n3;$H",
        "| # | Dare |\n|---|:---|\n| 1 | $S |\n| 2 | $H |",
    ]);
}

#[test]
fn json_is_read_whatever_its_shape() {
    each_holds_both(&[
        r#"[["$S"], ["$H", null]]"#,
        r#"{"name": "My best party pack", "description": "Fun for all.", "mild": ["$S"], "bold": ["$H"]}"#,
        r#"{"players": ["Ann"], "questions": ["Why?"], "dares": ["$S"], "dares": ["$H"]}"#,
        r#"{"level1": {"truth": ["Why?"], "dare": ["$S"]}, "level2": {"dare": ["$H"]}}"#,
        r#"{"categories": [{"name": "Mild", "items": [{"text": "$S", "tags": ["a b c d e f"]}, "$H"]}]}"#,
        r#"[{"type": "Truth", "question": "Why?"}, {"type": "DARE", "question": "$S"}, {"text": "$H"}]"#,
        r#"[{"type": "truth", "items": ["Why?"]}, {"type": "dare", "items": ["$S", "$H"]}]"#,
        r#"[{"dare": true, "text": "$S"}, {"dare": false, "text": "Why?"}, {"dare": true, "text": "$H"}]"#,
        r#"[{"truth": "Why so?", "dare": "$S"}, {"truth": "How so?"}, {"dare": "$H"}]"#,
        r#"[{"id": "a", "zzz": "$S"}, {"id": "b", "zzz": "$H"}]"#,
        r#"[{"title": "Spoon", "description": "$S"}, {"title": "Door", "description": "$H"}]"#,
        r#"[{"text": {"en": "$S"}}, {"text": {"en": "$H"}}]"#,
        r#"[{"name": "Truth questions", "questions": ["Why?"]}, {"name": "Fun dares", "questions": ["$S", "$H"]}]"#,
        r#"[{"type": "truth_easy", "text": "Why?"}, {"type": "dare_easy", "text": "$S"}, {"text": "$H"}]"#,
        r#"[{"tags": ["truth"], "text": "Why?"}, {"tags": ["dare"], "text": "$S"}, {"text": "$H"}]"#,
        r#"[{"category": {"name": "Truth"}, "text": "Why?"}, {"text": "$S"}, {"text": "$H"}]"#,
        r#"{"name": "Truth or dare", "tags": ["truth", "dare"], "dares": ["$S", "$H"]}"#,
        r#"{"1": "$S", "2": "$H"}"#,
        r#"{"spoon": {"text": "$S"}, "door": {"text": "$H"}}"#,
        r#"{"$S": 10, "$H": 20}"#,
        r#"{"values": [["id", "dare"], ["a", "$S"], ["b", "$H"]]}"#,
        r#"[[1, "dare", "$S"], [2, "truth", "Why?"], [3, "dare", "$H"]]"#,
        "{\"text\": \"$S\"}\n{\"text\": \"$H\"}\n",
        "```json\n[\"$S\", \"$H\"]\n```\n",
    ]);
}

#[test]
fn plain_sentences_are_never_cut_or_trimmed() {
    let lists: &[&[&str]] = &[
        &[
            "Sing a song",
            "Tell truths",
            "Two truths and a lie",
            "Hop around",
        ],
        &["=SUM(\"a\",\"b\")"],
        &["Mime this|or that"],
        &["Stand up, then sit down.", "Bow, then wave."],
        &["Stand up,then sit down.", "Bow,then wave."],
        &["Stand up; sit down", "Bow; wave"],
        &["Sing, dance", "Hop, skip", "Wave, bow"],
        &[
            "Hop, skip",
            "Stand up, then sit down again.",
            "Bow, then wave to us all.",
        ],
        &["Count backwards: 3,2,1", "Shout the numbers 4,5,6"],
        &["Count to 1,000", "Count back from 2,500"],
        &["Sing, 10", "Hop, 20", "Wave"],
        &["Sing a song,10", "Hop about,20", "Wave"],
        &[
            "10 jumping jacks, now.",
            "2.5 turns on the spot.",
            "3, 2, 1, lift off!",
            "5-4-3-2-1, go.",
            "12:30 is lunch: announce it.",
            "3... 2... 1... sneeze.",
        ],
        &["1 minute of silence.", "2 laps of the sofa."],
        &[
            "\"Moo\" like a cow, then say \"baa\"",
            "\"Hello\", you say to a wall.",
            "'Tis time to bow.",
        ],
        &[
            "Tell the truth",
            "Do two dares",
            "Dare someone to sing",
            "Dance",
        ],
        &[
            "{player} sings.",
            "<b>Bow</b> & wave.",
            "=1+1",
            "-2+3",
            "@home",
        ],
    ];
    for list in lists {
        assert_eq!(&dares(&list.join("\n")), list);
    }
}

#[test]
fn a_title_is_told_from_a_first_dare() {
    let list = ["Do a cartwheel", SING, HOP];
    assert_eq!(dares(&list.join("\n\n")), list);
    assert_eq!(dares(&format!("Do a cartwheel\n\n{SING}\n{HOP}")), list);
    for stray in ["Moonwalk\n Sing", "Moonwalk\n\nSing"] {
        assert_eq!(dares(stray), ["Moonwalk", "Sing"]);
    }
    assert_eq!(dares("Family game night\n\nSing\nHop"), ["Sing", "Hop"]);
}

#[test]
fn nothing_is_left_that_steers_a_terminal() {
    let file = r#"["\u001b[31mSing\u0007 to\u202e a\u009b\u200b\tspoon.\u001b]0;title\u0007"]"#;
    assert_eq!(dares(file), [SING]);
}

#[test]
fn what_is_left_out_is_counted() {
    let file = "# Mine\nDares:\nSing.\nSing.\nsing\nTruth: Why?";
    assert_eq!(
        left_out(file),
        "1 truth, 2 repeats, 1 comment, 1 title or heading"
    );
}

#[test]
fn a_doubtful_column_must_be_chosen() {
    let files = [
        ("mild,bold\nSing to a spoon.,Bow to a fork.", "BOLD"),
        ("Sing to a spoon.;Bow to a fork.", "2"),
        (
            r#"[{"en": "Sing to a spoon.", "fr": "Bow to a fork."}]"#,
            "fr",
        ),
    ];
    for (file, column) in files {
        let error = read(file.as_bytes(), None).unwrap_err();
        assert!(
            matches!(&error, DareFileError::Ambiguous(columns) if columns.len() == 2),
            "{error}"
        );
        assert_eq!(
            read(file.as_bytes(), Some(column)).unwrap(),
            ["Bow to a fork."]
        );
        let missing = read(file.as_bytes(), Some("9"));
        assert!(matches!(missing, Err(DareFileError::NoSuchColumn { .. })));
    }
    assert!(matches!(
        read(b"Sing.", Some("text")),
        Err(DareFileError::NoColumns)
    ));
}

#[test]
fn each_refusal_names_its_cause() {
    assert!(refusal("\u{FEFF} \r\n").contains("empty"));
    assert!(refusal(b"\x01\x02\0\0\0\x03\x04").contains("binary"));
    assert!(refusal(b"PK\x03\x04\x14\0").contains("save it as CSV"));
    assert!(refusal("<ul>\n<li>Sing.</li>\n</ul>").contains("web page"));
    assert!(refusal("{\\rtf1 Sing}").contains("rich text"));
    assert!(refusal("\n[\n\"Sing.\"\n\"Hop.\"\n]").contains("JSON at line 4"));
    assert!(refusal("{\"dares\": [\"Sing.\"").contains("JSON at line 1"));
    assert!(refusal("id,dare\n1,Hop.\n2,\"Sing to a").contains("line 3"));
    assert!(refusal("id,dare\na1,\na2,").contains("no dares"));
    assert!(refusal("id,dare\n").contains("no dares"));
    assert!(refusal(r#"{"truths": ["Why?"]}"#).contains("1 truth"));
}

#[test]
fn limits_are_exact() {
    assert_eq!(dares(&"é".repeat(500)).len(), 1);
    assert!(refusal(format!("Sing.\n{}", "é".repeat(501))).starts_with("row 2: "));

    let nested = |depth| format!("{}\"Sing.\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(dares(&nested(32)), ["Sing."]);
    assert!(refusal(nested(33)).contains("32 levels"));
    assert!(refusal(nested(100_000)).contains("32 levels"));

    assert!(refusal(vec![b'a'; MAX_BYTES + 1]).contains("10 MB"));

    let many = |count| {
        serde_json::json!((0..count).map(|n| format!("a{n}")).collect::<Vec<_>>()).to_string()
    };
    assert_eq!(dares(&many(100_000)).len(), 100_000);
    assert!(refusal(many(100_001)).contains("100,000"));
}
