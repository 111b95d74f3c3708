//! Each check fails on a small program that deserves it, and passes its innocent neighbor.

use crate::checks::Program;
use crate::modules::Sources;

const SOUND: [(&str, &str); 12] = [
    ("crates/rules/src/lib.rs", "pub mod rps {} pub mod odds {}"),
    ("src/lib.rs", "mod night; mod games; mod table; mod store;"),
    ("src/night.rs", "pub struct Party;"),
    ("src/games/mod.rs", "pub mod odds; pub mod rps;"),
    ("src/games/odds/mod.rs", "pub struct Odds;"),
    ("src/games/rps/mod.rs", "use crate::table::Table;"),
    (
        "src/table/mod.rs",
        "mod play; mod seats; pub use play::Table; pub use self::seats::*;",
    ),
    ("src/table/play.rs", "pub struct Table(super::Seats);"),
    ("src/table/seats.rs", "pub struct Seats; pub fn seats() {}"),
    ("src/store/mod.rs", "#[cfg(test)] mod tests;"),
    (
        "src/store/tests.rs",
        "use crate::night::Party; struct Table;",
    ),
    ("benches/saves.rs", ""),
];

/// Checks what kinds of fault the sound program has with `code` added to `file`.
#[track_caller]
fn finds(file: &str, code: &str, expected: &[&str]) {
    let mut sources: Sources = SOUND.map(|(name, text)| (name.into(), text.into())).into();
    sources.get_mut(file).unwrap().push_str(code);
    let faults = Program::read(&sources).faults();
    let kinds = faults.iter().map(|fault| fault.split_once(": ").unwrap().0);
    let mut kinds: Vec<_> = kinds.collect();
    kinds.dedup();
    assert_eq!(kinds, expected, "{faults:#?}");
}

#[test]
fn circles() {
    for code in [
        "use super::play::Table;",
        "use crate::table::{self as all, Table as Other};",
        "use super::play; fn f() { html! { p { (play::Table::new()) } } }",
        "use super::*; fn f(table: Table) {}",
        "#[cfg(test)] use std::{fs, io}; #[cfg(not(test))] use super::Table;",
        "mod inner { fn f() { super::super::Table::new() } }",
        "macro_rules! table { () => { $crate::table::Table } }",
    ] {
        finds("src/table/seats.rs", code, &["circle"]);
    }
    for code in [
        "#[cfg(test)] mod tests { use super::super::Table; }",
        "#[cfg(all(test, unix))] impl<A, B> X<A, B> for crate::table::Table {}",
        "/// See [`super::Table`].\n const NAME: &str = \"super::Table\";",
    ] {
        finds("src/table/seats.rs", code, &[]);
    }
    finds("src/table/mod.rs", "fn f() { play::Table::new() }", &[]);
}

#[test]
fn layers() {
    finds(
        "src/store/mod.rs",
        "use crate::night::Party;",
        &["points up"],
    );
    finds(
        "src/store/mod.rs",
        "fn f(_: super::table::Seats) {}",
        &["points up"],
    );
    finds(
        "src/games/mod.rs",
        "use crate::{night::Party, table::Table};",
        &[],
    );
    finds("src/lib.rs", "mod web {}", &["in no layer"]);
}

#[test]
fn games_keep_apart() {
    finds(
        "src/games/rps/mod.rs",
        "use super::odds::Odds;",
        &["another game"],
    );
    finds(
        "src/games/mod.rs",
        "const ONE: odds::Odds = odds::Odds;",
        &[],
    );
}

#[test]
fn nothing_below_the_games_names_one() {
    for code in [
        "use parlor_rules::Kind; fn f(kind: Kind) -> bool { matches!(kind, Kind::Rps) }",
        "use parlor_rules::Kind as Which; const ONE: Which = Which::Odds;",
        "use parlor_rules::Kind::*;",
        "use parlor_rules::{Seat, rps::Throw};",
    ] {
        finds("src/store/mod.rs", code, &["a game below games/"]);
        finds("src/games/rps/mod.rs", code, &[]);
    }
    finds(
        "src/store/mod.rs",
        "use parlor_rules::Kind; fn f() { Kind::ALL; Kind::id }",
        &[],
    );
}

#[test]
fn game_night_knows_no_http() {
    finds(
        "src/night.rs",
        "use axum::Router;",
        &["HTTP in game night's engine"],
    );
    finds("src/games/mod.rs", "use axum::Router;", &[]);
}

#[test]
fn path_attributes() {
    finds(
        "benches/saves.rs",
        "#[path = \"../a.rs\"] mod a;",
        &["#[path]"],
    );
    finds(
        "benches/saves.rs",
        "mod b { #[cfg_attr(unix, path = \"a.rs\")] mod a; }",
        &["#[path]"],
    );
    finds("benches/saves.rs", "fn f() { let path = 1; }", &[]);
}
