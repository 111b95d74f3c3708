//! Tests with downloads that were saved again, zipped or damaged at random.

use std::io::{Cursor, Read, Write};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::archive::{Archive, Reader};
use crate::app::parlor::{Parlor, ParlorOptions};
use crate::app::state::App;
use crate::html::PageResult;
use crate::mutations;
use crate::store::Store;
use crate::table::Seeds;
use crate::token::OwnerId;

const MOST_BYTES: usize = 1 << 20;

/// A download with every kind of data, and letters outside ASCII.
fn sample() -> String {
    let packed = include_bytes!("../../../tests/fixtures/v2/download.json.gz");
    let mut file = String::new();
    flate2::read::GzDecoder::new(&packed[..])
        .read_to_string(&mut file)
        .unwrap();
    file.replace("Nadia", "Zoë")
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read(file: &[u8]) -> Result<Value, String> {
    let archive = Archive::read(file, MOST_BYTES).map_err(|error| error.sentence.to_string())?;
    Ok(json!(archive))
}

#[test]
fn a_download_reads_the_same_however_it_was_kept() {
    let file = sample();
    let indented = format!("{:#}\n", file.parse::<Value>().unwrap()).replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{indented}");
    let expected = read(file.as_bytes()).unwrap();
    for kept in [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        zipped(&[("parlor.json", &file), ("__MACOSX/._parlor.json", "\0")]),
        zipped(&[("Spiele\\Parlor (1).JSON", &marked), ("desktop.ini", "")]),
        marked.into(),
    ] {
        assert_eq!(read(&kept).unwrap(), expected);
    }
}

#[test]
fn a_refusal_says_why() {
    let file = sample();
    let zip = zipped(&[("a.json", &file)]);
    let code_page = encoding_rs::WINDOWS_1252.encode(&file).0;
    for (bad, words) in [
        (
            &[&file.as_bytes()[..900], &[0; 99]].concat()[..],
            "incomplete",
        ),
        (&code_page, "save it again as UTF-8"),
        (file.replace("\"games\"", "games").as_bytes(), "at line 1"),
        (file.replace("\"packs\"", "\"pack\"").as_bytes(), "damaged"),
        (br#"{"parlor": 99}"#, "newer"),
        (br#"["Sing."]"#, "did not come from"),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF", "did not come from"),
        (&zip[..zip.len() / 2], "zip file is incomplete"),
        (&zipped(&[("a.json", "{}"), ("b.json", "{}")]), "several"),
        (&zipped(&[("a.json", &" ".repeat(MOST_BYTES + 1))]), "1 MB"),
    ] {
        let refusal = read(bad).unwrap_err();
        assert!(refusal.contains(words), "{words}: {refusal}");
    }
    for end in 0..500 {
        let refusal = read(&file.as_bytes()[..end]).unwrap_err();
        assert!(refusal.contains("incomplete"), "{end}: {refusal}");
    }
}

fn new_owner() -> App {
    let options = ParlorOptions {
        network: None,
        address: None,
        public: None,
        most_tables: 1,
    };
    Parlor::new(Store::in_memory().unwrap(), Seeds::new(Some(1)), options).app_of(OwnerId::HOST)
}

fn restore(file: &[u8], app: &App) -> PageResult<()> {
    Archive::read(file, MOST_BYTES)?.restore(app).map(drop)
}

fn everything(app: &App) -> String {
    json!(Archive::of(app, Reader::Parlor).unwrap()).to_string()
}

/// Changes one value inside the JSON, since most damage to raw bytes would only test the parser.
fn mutate_value(value: &mut Value, samples: &[Vec<u8>], rng: &mut ChaCha8Rng) {
    let goes_on = rng.random_bool(0.9);
    let inner: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        Value::String(text) if goes_on => {
            let mut bytes = std::mem::take(text).into_bytes();
            mutations::mutate(&mut bytes, samples, PIECES, rng);
            *text = String::from_utf8_lossy(&bytes).into();
            return;
        }
        _ => Vec::new(),
    };
    let place = rng.random_range(0..inner.len().max(1));
    if let Some(inner) = inner.into_iter().nth(place).filter(|_| goes_on) {
        mutate_value(inner, samples, rng);
    } else {
        let others = json!(
            [null, true, 0, -1, 255, u32::MAX, u64::MAX, 1e300, "", [], {
            }]
        );
        *value = others.as_array().unwrap().choose(rng).unwrap().clone();
    }
}

const PIECES: &str =
    "\"~,~:~[~]~{~}~\\~\n~ ~0~9~-~99999999999~null~é~\0~\u{202E}~\u{FEFF}~evening ";

#[test]
fn mutations_are_restored_whole_or_refused_with_nothing_changed() {
    let samples = [sample().into_bytes()];
    let whole: Value = serde_json::from_slice(&samples[0]).unwrap();
    mutations::run(60, |rng| {
        // Photos are slow to check, so few cases have them.
        let mut value = whole.clone();
        if rng.random_bool(0.9) {
            value["photo_decks"] = json!([]);
        }
        let app = new_owner();
        if rng.random() {
            restore(value.to_string().as_bytes(), &app).unwrap();
        }
        let way = rng.random_range(0..8);
        if way > 1 {
            mutate_value(&mut value, &samples, rng);
        }
        let mut file = value.to_string().into_bytes();
        if way == 0 {
            file = zipped(&[("a.json", &value.to_string())]);
        }
        if way <= 1 {
            mutations::mutate(&mut file, &samples, PIECES, rng);
        }
        let before = everything(&app);
        if let Err(error) = restore(&file, &app) {
            assert!(error.status.is_client_error(), "{}", error.sentence);
            assert_eq!(everything(&app), before);
            return false;
        }
        // Anything that was restored must download as a file that can be restored again.
        restore(everything(&app).as_bytes(), &new_owner()).unwrap();
        true
    });
}
