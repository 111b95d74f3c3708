use std::fs;
use std::path::Path;
use std::sync::Barrier;
use std::thread;

use parlor_rules::{Action, Kind, Seat};
use rusqlite::Connection;
use tempfile::tempdir;

use super::playout;
use crate::games::for_table;
use crate::games::saved::{self, AllGames, read_record};
use crate::stats::Tally;
use crate::store::{Imported, ListedGame, Store, StoreError};
use crate::table::{DareRequest, Table, TableError};
use crate::token::GameId;

const RPS: &str = "game rps\nseat 1 person Ada\nseat 2 person Ben\n";

fn open(folder: &Path) -> Store {
    Store::open(Some(folder)).unwrap()
}

fn table(store: &Store) -> Table {
    Table::start(store, [0; 32], playout::request(RPS).check(store).unwrap()).unwrap()
}

fn throw(table: &mut Table) -> Result<(), TableError> {
    let seat = table.status().waiting()[0];
    let ask = table.progress().question(seat);
    table
        .play(seat, ask, "throw rock".parse().unwrap())
        .map(drop)
}

fn begun(store: &Store) -> Table {
    let mut table = table(store);
    throw(&mut table).unwrap();
    table
}

fn import(store: &Store, text: &str) -> (GameId, Imported) {
    let reading = read_record(text.as_bytes()).unwrap();
    saved::import(store, reading, [0; 32]).unwrap()
}

fn sql(store: &Store, statements: &str) {
    store.writer().execute_batch(statements).unwrap();
}

fn history(store: &Store) -> Vec<ListedGame<Tally>> {
    saved::history(store, None, 0, 1000).unwrap()
}

#[test]
fn a_process_does_not_overwrite_the_notes_that_another_has_changed() {
    let folder = tempdir().unwrap();
    let mut first = begun(&open(folder.path()));
    let mut second = Table::open(&open(folder.path()), first.id(), for_table).unwrap();
    let next = Some(GameId::fresh());
    first
        .change_notes(|notes| notes.rematch = next.clone())
        .unwrap();

    let late = second.change_notes(|notes| notes.is_timed = true);
    assert!(matches!(late, Err(TableError::MovedOn)));
    second.change_notes(|notes| notes.is_timed = true).unwrap();
    first.refresh().unwrap();
    assert_eq!(
        (&first.notes().rematch, first.notes().is_timed),
        (&next, true)
    );
}

#[test]
fn moves_from_many_threads_are_all_saved_and_a_stale_one_fails_alone() {
    let folder = tempdir().unwrap();
    let store = open(folder.path());
    let shared = begun(&store).id().to_owned();
    let rivals = Barrier::new(8);
    let play = || {
        let mut own = begun(&store);
        let mut rival = Table::open(&store, &shared, for_table).unwrap();
        rivals.wait();
        let landed = throw(&mut rival).is_ok();
        (0..20).for_each(|_| throw(&mut own).unwrap());
        assert_eq!(store.length_and_notes(own.id()).map(|it| it.0), Ok(21));
        landed
    };
    let landed = thread::scope(|scope| {
        let players = [(); 8].map(|()| scope.spawn(play));
        players.map(|player| player.join().unwrap())
    });
    assert_eq!(landed.iter().filter(|&&landed| landed).count(), 1);
    assert_eq!(
        open(folder.path()).length_and_notes(&shared).map(|it| it.0),
        Ok(2)
    );
}

#[test]
fn a_long_read_does_not_hold_up_a_move() {
    let folder = tempdir().unwrap();
    let store = open(folder.path());
    let mut table = begun(&store);
    let moving = |_| {
        throw(&mut table).unwrap();
        assert_eq!(store.length_and_notes(table.id()).map(|it| it.0), Ok(2));
    };
    store.each_game::<AllGames>(moving).unwrap();
    assert_eq!(table.progress().entries(), 2);
}

#[test]
fn every_commit_is_synced() {
    let folder = tempdir().unwrap();
    let store = open(folder.path());
    let settings = "SELECT * FROM pragma_journal_mode, pragma_synchronous";
    let writer = store.writer();
    let settings = writer.query_row(settings, [], |row| <(String, u8)>::try_from(row));
    assert_eq!(settings.unwrap(), ("wal".into(), 2));
}

#[test]
fn on_a_full_disk_a_move_is_refused_and_nothing_changes() {
    let folder = tempdir().unwrap();
    let store = open(folder.path());
    let mut table = begun(&store);
    sql(&store, "PRAGMA max_page_count = 1");
    let refusal = (0..1000).find_map(|_| throw(&mut table).err()).unwrap();
    assert!(matches!(refusal, TableError::Store(StoreError::DiskFull)));
    let saved = Table::open(&store, table.id(), for_table).unwrap();
    assert_eq!(saved.progress(), table.progress());

    sql(&store, "PRAGMA max_page_count = 1000");
    throw(&mut table).unwrap();
}

#[test]
fn after_damage_found_late_the_file_is_left_alone_and_play_goes_on() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("parlor.db");
    let id = {
        let store = open(folder.path());
        // Too large to be checked at the start.
        store.save_pack("big", &["x".repeat(1 << 20)]).unwrap();
        begun(&store).id().to_owned()
    };
    let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'unfinished_games'";
    let page: u32 = Connection::open(&file)
        .and_then(|connection| connection.query_row(root, [], |row| row.get(0)))
        .unwrap();
    let mut bytes = fs::read(&file).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0xAA);
    fs::write(&file, &bytes).unwrap();

    let store = open(folder.path());
    let [mut finder, mut other] = [(); 2].map(|()| Table::open(&store, &id, for_table).unwrap());
    assert_eq!(store.warning(), None);
    throw(&mut finder).unwrap();
    assert!(
        store
            .warning()
            .unwrap()
            .to_string()
            .contains("parlor.db is damaged")
    );
    assert!(other.refresh().unwrap());
    throw(&mut other).unwrap();
    begun(&store);
    drop((store, finder, other));
    assert!(fs::read(&file).unwrap() == bytes);
}

#[test]
fn a_bad_game_does_not_hide_the_others() {
    for spoil in [
        "UPDATE entries SET line = 'nonsense' WHERE game = 1",
        "UPDATE entries SET line = '1 drop 4' WHERE game = 1",
        "DELETE FROM entries WHERE game = 1",
        "UPDATE games SET kind = 'chess' WHERE number = 1",
        "UPDATE games SET seed = x'00' WHERE number = 1",
    ] {
        let store = Store::in_memory().unwrap();
        let bad = begun(&store);
        let good = begun(&store);
        sql(&store, &format!("{spoil}; UPDATE games SET tally = '?'"));
        let opened = Table::open(&store, bad.id(), for_table).map(drop);
        assert!(
            matches!(opened, Err(TableError::Store(StoreError::BadGame(_)))),
            "{spoil}"
        );
        let readable = history(&store).into_iter().map(|it| it.tally.is_some());
        assert_eq!(readable.collect::<Vec<_>>(), [true, false]);
        assert_eq!(saved::unfinished(&store, 5).unwrap()[0].id, *good.id());
        store.delete_game(bad.id()).unwrap();
    }
}

#[test]
fn tallies_are_made_again_from_the_logs() {
    let store = Store::in_memory().unwrap();
    for seed in 0..40 {
        import(&store, &playout::random(seed).to_string());
    }
    let stats = || serde_json::to_value(saved::statistics(&store).unwrap()).unwrap();
    let before = stats();
    sql(&store, "UPDATE games SET tally = NULL");
    assert_eq!(stats(), before);
    assert_eq!(before["games"], 40);
}

#[test]
fn a_game_that_nobody_began_is_unlisted_and_goes_after_a_week() {
    let store = Store::in_memory().unwrap();
    let [mut old, mut recent] = [table(&store), table(&store)];
    old.keep().unwrap();
    let played = begun(&store);
    sql(&store, "UPDATE games SET started = started - 8 * 86400000");
    recent.keep().unwrap();
    begun(&store);
    assert_eq!(
        store.length_and_notes(old.id()).map(|it| it.0),
        Err(StoreError::NoSuchGame)
    );
    assert_eq!(store.length_and_notes(recent.id()).map(|it| it.0), Ok(0));
    assert_eq!(store.length_and_notes(played.id()).map(|it| it.0), Ok(1));
    assert_eq!(history(&store).len(), 2);
}

#[test]
fn importing_never_counts_a_game_twice() {
    let store = Store::in_memory().unwrap();
    let mut table = begun(&store);
    let id = table.id().to_owned();
    let early = table.record().to_string();
    throw(&mut table).unwrap();
    assert_eq!(import(&store, &early), (id.clone(), Imported::Known));
    let later = format!("{}1 stop", table.record());
    assert_eq!(import(&store, &later), (id.clone(), Imported::Extended));
    assert_eq!(import(&store, &later), (id, Imported::Known));
    assert!(saved::unfinished(&store, 5).unwrap().is_empty());
    assert_eq!(import(&store, &format!("{early}2 stop")).1, Imported::Added);

    assert_eq!(import(&store, "4453").1, Imported::Added);
    assert_eq!(import(&store, "4 4 5 3").1, Imported::Known);
    assert_eq!(import(&store, "4454").1, Imported::Added);
    let connect4 = saved::history(&store, Some(Kind::Connect4), 0, 9).unwrap();
    assert_eq!((connect4.len(), history(&store).len()), (2, 4));
}

#[test]
fn deleting_a_game_leaves_nothing_of_it() {
    let store = Store::in_memory().unwrap();

    let start = |()| {
        let mut request = playout::request("game odds\nseat 1 person Ada");
        request.dares = DareRequest::Same(vec!["Bow.".into()]);
        let mut table = Table::start(&store, [0; 32], request.check(&store).unwrap()).unwrap();
        let ask = table.progress().question(Seat::FIRST);
        table.play(Seat::FIRST, ask, Action::Pass).unwrap();
        table.id().to_owned()
    };
    let [first, second] = [(); 2].map(start);
    store.delete_game(&first).unwrap();
    assert_eq!(store.delete_game(&first), Err(StoreError::NoSuchGame));
    assert_eq!(store.dares_of(&second).unwrap(), ["Bow."]);
    store.delete_game(&second).unwrap();
    let rows = "SELECT (SELECT count(*) FROM decks) + (SELECT count(*) FROM entries)";
    let rows = store.writer().query_row(rows, [], |row| row.get(0));
    assert_eq!(rows, Ok(0));
}

#[test]
fn an_id_can_be_shortened_while_it_names_one_game() {
    let store = Store::in_memory().unwrap();
    begun(&store);
    begun(&store);
    sql(&store, "UPDATE games SET id = 'ab' || number || 'z'");
    assert_eq!(store.resolve_id(" AB2 "), Ok("ab2z".into()));
    assert_eq!(store.resolve_id("ab"), Err(StoreError::AmbiguousId));
    for unknown in ["", "b", "%", "ab2zz"] {
        assert_eq!(store.resolve_id(unknown), Err(StoreError::NoSuchGame));
    }
}
