//! The sample files, damaged at random: the reader never panics, and what it keeps is clean.

use std::fs;
use std::io::{Cursor, Read};

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::formats::archive;
use super::{Choices, read, reading};
use crate::games::odds::dares::{Header, Separator, to_csv};
use crate::mutations;
use crate::typed::tidy;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/dares");
/// Text fragments that mean something to the reader, separated by `~`.
const PIECES: &str = "\"~'~,~;~\t~|~\n~\n\n~\r~ ~[~]~{~}~:~：~\\~\\u0000~#~- ~=~*~1~1. ~, 10~é~“~”~\u{1B}[~\u{202E}\
    ~\u{FEFF}~Dare: ~Truths:\n~text~sep=~x = [~[[~]]~{\"a\":~&a ~*a~? ~---\n~<row>~</c>~r=\"ZZ999999999\"~99999999999\
    ~ # ~ #1~   ~\\u0001~[3/12, 19:22] Jo: ~3/12/24, 19:22 - ~---\na: b\n---\n~by Jo";

fn samples() -> Vec<Vec<u8>> {
    let folders = [SAMPLES.to_owned(), format!("{SAMPLES}/harder")];
    let files = folders.iter().flat_map(|it| fs::read_dir(it).unwrap());
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some());
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn mutate(file: &mut Vec<u8>, samples: &[Vec<u8>], rng: &mut ChaCha8Rng) {
    for _ in 0..rng.random_range(1..8) {
        mutations::mutate(file, samples, PIECES, rng);
    }
}

/// Damages one file inside the archive, because damage to the compressed bytes would only fail a
/// checksum.
fn mutate_workbook(file: &[u8], samples: &[Vec<u8>], rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut zip = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let names = [
        "xl/worksheets/sheet1.xml",
        "xl/workbook.xml",
        "xl/_rels/workbook.xml.rels",
        "_rels/.rels",
    ];
    let damaged = names[rng.random_range(0..8_usize).saturating_sub(4)];
    archive(&names.map(|name| {
        let mut part = Vec::new();
        zip.by_name(name).unwrap().read_to_end(&mut part).unwrap();
        if name == damaged {
            mutate(&mut part, samples, rng);
        }
        (name, String::from_utf8_lossy(&part).into())
    }))
}

fn choices(rng: &mut ChaCha8Rng) -> Choices {
    fn sometimes<T: Copy>(rng: &mut ChaCha8Rng, options: &[T]) -> Option<T> {
        options
            .choose(rng)
            .copied()
            .filter(|_| rng.random_bool(0.12))
    }
    Choices {
        encoding: sometimes(
            rng,
            &[
                encoding_rs::UTF_16LE,
                encoding_rs::GBK,
                encoding_rs::WINDOWS_1252,
            ],
        ),
        separator: sometimes(rng, &Separator::ALL),
        header: sometimes(
            rng,
            &[Header::None, Header::Row(0), Header::Row(1), Header::Row(3)],
        ),
        column: sometimes(
            rng,
            &["", "0", "1", "2", "99", "all", "lines", "keys", "text"],
        )
        .map(String::from),
        cuts_markers: sometimes(rng, &[true, false]),
        cuts_numbers: sometimes(rng, &[true, false]),
    }
}

fn check(file: &[u8], choices: &Choices) -> bool {
    let Ok(reading) = reading(file, choices) else {
        return false;
    };
    assert!(
        reading
            .rows
            .is_sorted_by(|row, next| row.number < next.number && row.section <= next.section)
    );
    for row in &reading.rows {
        assert!(!row.text.is_empty() && row.text.chars().count() <= 500);
        assert_eq!(row.text, tidy(&row.text));
    }
    if let Ok(dares) = reading.dares() {
        assert_eq!(read(&to_csv(&dares).unwrap(), None).unwrap(), dares);
    }
    true
}

#[test]
fn no_damage_upsets_the_reader() {
    let samples = samples();
    mutations::run(500, |rng| {
        let mut file = samples.choose(rng).unwrap().clone();
        if file.starts_with(b"PK") {
            file = mutate_workbook(&file, &samples, rng);
        } else {
            mutate(&mut file, &samples, rng);
        }
        check(&file, &choices(rng))
    });
}
