//! The shape of `src/`: its layers, no import circles, and what may be named where.
//!
//! The source is read as tokens, so a path inside a macro counts. Test code is exempt.

#![allow(clippy::unwrap_used, reason = "these are tests and their helpers")]

mod catalogs;
mod checks;
mod modules;
mod resolve;
mod samples;

use std::fs;
use std::path::Path;

use checks::Program;
use modules::Sources;

/// The Rust files under `folder`, by their paths from the repository's root.
fn sources(folder: &Path) -> Sources {
    let mut found = Sources::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("target") {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let name = path.to_str().unwrap().replace('\\', "/");
            found.insert(name, fs::read_to_string(&path).unwrap());
        }
    }
    found
}

#[test]
fn the_program_keeps_its_shape() {
    let folders = ["src", "crates", "tests", "benches", "examples"].map(Path::new);
    let present = folders.into_iter().filter(|folder| folder.exists());
    let faults = Program::read(&present.flat_map(sources).collect()).faults();
    let list = faults.join("\n");
    assert!(faults.is_empty(), "{} faults:\n{list}", faults.len());
}
