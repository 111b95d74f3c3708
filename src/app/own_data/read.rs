//! Parsing a download, whether it is unchanged, saved again by an editor, or zipped.

use std::io::{Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;
use zip::ZipArchive;

use super::archive::{Archive, VERSION};
use crate::html::{PageError, PageResult};
use crate::text::decode_lossy;
use crate::words::{Text, t};

impl Archive {
    /// `most_bytes` limits the size of the file inside a zip.
    pub fn read(bytes: &[u8], most_bytes: usize) -> PageResult<Self> {
        let archive = if bytes.starts_with(b"PK") {
            unzipped(bytes, most_bytes).and_then(|file| parse(&file))
        } else {
            parse(bytes)
        };
        archive.map_err(PageError::refused)
    }
}

/// The one JSON file in a zip. Names that start with a dot are skipped: macOS adds one per file.
fn unzipped(bytes: &[u8], most_bytes: usize) -> Result<Vec<u8>, Text> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| t!(own_file_bad_zip))?;
    let mut found = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(|_| t!(own_file_bad_zip))?;
        let path = String::from_utf8_lossy(file.name_raw()).to_lowercase();
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        found.extend((name.ends_with(".json") && !name.starts_with('.')).then_some(index));
    }
    let [index] = found[..] else {
        return Err(t!(own_file_not_one_in_zip));
    };
    let file = zip.by_index(index).map_err(|_| t!(own_file_bad_zip))?;
    let mut json = Vec::new();
    file.take(most_bytes as u64 + 1)
        .read_to_end(&mut json)
        .map_err(|_| t!(own_file_bad_zip))?;
    if json.len() > most_bytes {
        return Err(t!(own_too_large, megabytes = most_bytes >> 20));
    }
    Ok(json)
}

fn parse(bytes: &[u8]) -> Result<Archive, Text> {
    #[derive(Deserialize)]
    struct Versioned {
        parlor: u32,
    }
    // Do not guess the encoding: one damaged byte could then change every name with an accent.
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(marked, _)| marked);
    let (text, has_bad_letters) = decode_lossy(bytes, encoding);
    // An interrupted transfer can leave the rest of the file as zeros.
    let json = text.trim_end_matches(['\0', char::REPLACEMENT_CHARACTER]);
    let refusal = |error: serde_json::Error| {
        if !json.contains("\"parlor\"") && !"{\"parlor\"".starts_with(json) {
            t!(own_unreadable)
        } else if error.is_eof() {
            t!(own_file_incomplete)
        } else {
            t!(
                own_file_damaged,
                line = error.line(),
                column = error.column()
            )
        }
    };
    let versioned: Versioned = serde_json::from_str(json).map_err(refusal)?;
    if versioned.parlor > VERSION {
        Err(t!(own_newer))
    } else if has_bad_letters {
        Err(t!(own_file_bad_letters))
    } else {
        serde_json::from_str(json).map_err(refusal)
    }
}
