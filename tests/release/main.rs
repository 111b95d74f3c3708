//! What a program may rely on: the answers of the release, commit 809ec58, and the data it wrote.
//!
//! Each file in `pinned/` is a list of steps (see `steps.rs`), and under each step stands what the
//! release answered. The steps are run again, and only additions may differ (see `compare.rs`).
//!
//! - `PARLOR_BIN=PATH cargo test --test release` checks any binary.
//! - `PARLOR_RECORD_WITH=PATH cargo test --test release` writes that binary's answers under the
//!   steps. Use the release's own binary, and never edit an answer unless it was a wrong result.
//! - With `-- --ignored` as well, that binary writes `folder/` anew. Record again a minute later.

#![allow(clippy::unwrap_used, reason = "these are tests and their helpers")]

mod compare;
mod http;
mod mask;
mod script;
mod steps;

use std::path::{Path, PathBuf};
use std::{env, fs};

use steps::Runner;

fn here(name: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    root.join("tests/release").join(name)
}

fn binary_named_by(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(|path| fs::canonicalize(path).unwrap())
}

fn check(name: &str) {
    let path = here("pinned").join(name).with_extension("txt");
    let mut steps = script::read(&fs::read_to_string(&path).unwrap());
    if let Some(recorder) = binary_named_by("PARLOR_RECORD_WITH") {
        let mut runner = Runner::new(recorder, here(""));
        for step in &mut steps {
            step.answer = runner.run(step.command());
        }
        return fs::write(&path, script::write(&steps)).unwrap();
    }
    let binary = binary_named_by("PARLOR_BIN").unwrap_or(env!("CARGO_BIN_EXE_parlor").into());
    let mut runner = Runner::new(binary, here(""));
    let mut changed = 0;
    for step in &steps {
        let answer = runner.run(step.command());
        let compared = if step.is_help() {
            compare::help(&step.answer, &answer)
        } else {
            compare::answers(&step.answer, &answer, step.may_grow())
        };
        if let Err(difference) = compared {
            let place = format!("{}:{}", path.display(), step.number);
            eprintln!("{place}: {}\n{difference}\n", step.line);
            changed += 1;
        }
    }
    assert_eq!(changed, 0, "answers differ from the release's");
}

macro_rules! pinned {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            check(stringify!($name));
        }
    )*};
}

pinned!(help, tools, dares, play, saved, json_routes, pages, folder);

#[test]
#[ignore = "replaces the data folder that the release wrote"]
fn write_the_folder() {
    let recorder = binary_named_by("PARLOR_RECORD_WITH").expect("PARLOR_RECORD_WITH is not set");
    let mut runner = Runner::new(recorder, here(""));
    for step in script::read(&fs::read_to_string(here("folder/steps.txt")).unwrap()) {
        let answer = runner.run(step.command());
        println!("{}\n{}", step.line, answer.join("\n"));
    }
    runner.keep_folder();
}
