//! Property tests: a list written in any format reads back the same, and no input crashes the
//! reader.

use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use proptest::{collection, prop_oneof};
use serde_json::json;

use super::read;
use crate::games::odds::dares::{built_in, to_csv, typed_dares, wording};

const OPENINGS: &[&str] = &[
    "Sing",
    "Hop,",
    "10 times,",
    "2.5 laps",
    "\"Moo\" at",
    "Élan:",
    "Don't",
];
const WORDS: &[&str] = &[
    "a", "spoon", "door,", "crème", "\"hi\"", "1,000", "then;", "it's", "<b>", "truth", "dare",
    "–", "50%", "a\\b",
];
const ENDINGS: &[&str] = &["twice.", "now!", "slowly", "will you?", "and say \"bye\""];
const SHAPES: usize = 16;

fn lists() -> impl Strategy<Value = Vec<String>> {
    let dare = (
        select(OPENINGS),
        collection::vec(select(WORDS), 1..6),
        select(ENDINGS),
    );
    collection::vec(dare, 1..8).prop_map(|parts| {
        let numbered = parts.into_iter().zip('a'..);
        numbered
            .map(|((opening, words, ending), unique)| {
                format!("{opening} {} {unique} {ending}", words.join(" "))
            })
            .collect()
    })
}

fn sheet(delimiter: u8, top: &[&[&str]], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .from_writer(Vec::new());
    top.iter()
        .for_each(|row| writer.write_record(*row).unwrap());
    rows.for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn written(dares: &[String], shape: usize, delimiter: u8) -> String {
    let numbered = || dares.iter().zip(1..);
    let lines = |line: &dyn Fn(&String, usize) -> String| {
        numbered()
            .map(|(dare, n)| line(dare, n) + "\n")
            .collect::<String>()
    };
    let rows = |row: fn(String, String) -> Vec<String>| {
        numbered().map(move |(dare, n)| row(dare.clone(), n.to_string()))
    };
    let objects = || numbered().map(|(dare, n)| json!({"id": n, "level": "easy", "prompt": dare}));
    match shape {
        0 => lines(&|dare, _| dare.clone()),
        1 => lines(&|dare, n| format!("{n}. {dare}")),
        2 => "## Truths\n- Why?\n## Dares\n".to_owned() + &lines(&|dare, _| format!("  - {dare}")),
        3 => lines(&|dare, _| format!("  {},", json!(dare))),
        4 => lines(&|dare, n| format!("{dare}, {n}")),
        5 => lines(&|dare, _| format!("{dare}\n\n{dare}")),
        6 => sheet(b',', &[], rows(|dare, _| vec![dare])),
        7 => sheet(delimiter, &[&["Dare", "Odds"]], rows(|dare, n| vec![dare, n])),
        8 => sheet(delimiter, &[], rows(|dare, n| vec![n, dare, "easy".into()])),
        9 => sheet(
            delimiter,
            &[&["Our list", "", ""], &["no", "type", "summary"], &["0", "Truth", "Why is that?"]],
            rows(|dare, n| vec![n, "Dare".into(), dare]),
        ),
        10 => json!(dares).to_string(),
        11 => format!("{:#}", json!(objects().collect::<Vec<_>>())),
        12 => objects().map(|object| format!("{object}\n")).collect(),
        13 => json!({"truths": ["Why?"], "dares": {"mild": dares[..1], "bold": dares[1..]}}).to_string(),
        14 => json!({"title": "Ours", "levels": [{"name": "One", "cards": objects().collect::<Vec<_>>()}]}).to_string(),
        _ => String::from_utf8(exported(dares)).unwrap().replace(['\u{FEFF}', '\r'], ""),
    }
}

fn encoded(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::WINDOWS_1252.encode(text).0.into(),
    }
}

fn exported(dares: &[String]) -> Vec<u8> {
    to_csv(dares).unwrap()
}

/// Random text made of fragments that mean something to the reader.
fn jumble() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "\"",
        "'",
        ",",
        ";",
        "\t",
        "|",
        "\n",
        "\n",
        " ",
        "[",
        "]",
        "{",
        "}",
        ":",
        "\\",
        "#",
        "-",
        "=",
        "+",
        "@",
        "*",
        "1",
        ".",
        "é",
        "“",
        "”",
        "\u{1B}",
        "\u{202E}",
        "dare",
        "Truth",
        "text",
        "sep=",
        "Sing a song",
        "Hop.",
    ];
    let piece = prop_oneof![9 => select(PIECES).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_shape_reads_back(
        dares in lists(),
        delimiter in select(&b",;\t"[..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        encoding in 0..5_usize,
    ) {
        for shape in 0..SHAPES {
            let file = written(&dares, shape, delimiter);
            let reading = read(&encoded(&file.replace('\n', line_end), encoding), None);
            let read_back = reading.map_err(|error| error.to_string());
            prop_assert_eq!(read_back, Ok(dares.clone()), "in:\n{}", file);
        }
    }

    #[test]
    fn whatever_is_read_is_clean_and_survives_export_and_editing(file in jumble()) {
        if let Ok(dares) = read(file.as_bytes(), None) {
            prop_assert!(dares.iter().all(|dare| *dare == crate::typed::tidy(dare) && !dare.is_empty()));
            prop_assert_eq!(&read(&exported(&dares), None).unwrap(), &dares);
            prop_assert_eq!(&typed_dares(dares.join("\n").lines()).unwrap(), &dares);
        }
    }
}

#[test]
fn an_export_holds_no_formula() {
    let dares = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "Bow;=1+1"].map(String::from);
    let file = exported(&dares);
    let expected = "\u{FEFF}\"dare\"\r\n\"'=1+1\"\r\n\"'+SUM(A1)\"\r\n\"'-2+3\"\r\n\"'@cmd\"\r\n\"Bow;=1+1\"\r\n";
    assert_eq!(str::from_utf8(&file).unwrap(), expected);
    assert_eq!(read(&file, None).unwrap(), dares);
}

#[test]
fn the_built_in_dares_are_whole_distinct_sentences_that_read_back() {
    let dares: Vec<String> = built_in().flat_map(|pack| pack.dares).collect();
    assert!(dares.len() >= 200);
    assert!(
        dares
            .iter()
            .all(|dare| dare.starts_with(char::is_uppercase) && wording::has_end_punctuation(dare))
    );
    for shape in 0..SHAPES {
        assert_eq!(
            read(written(&dares, shape, b',').as_bytes(), None).unwrap(),
            dares
        );
    }
}
