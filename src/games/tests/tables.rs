use std::sync::Arc;
use std::time::{Duration, Instant};

use parlor_rules::{Action, Seat};

use super::playout;
use crate::games::for_table;
use crate::platform::SearchPool;
use crate::record::Player;
use crate::store::Store;
use crate::table::{IDLE_AFTER, LiveTable, Seeds, Table, TableError, Tables};

fn person(name: &str) -> Player {
    Player::person(name.parse().unwrap())
}

fn connect4(folder: &tempfile::TempDir, black: &str) -> (Tables, Arc<LiveTable>) {
    let store = Store::open(Some(folder.path())).unwrap();
    let tables = Tables::new(
        store,
        SearchPool::default(),
        Seeds::new(Some(1)),
        for_table,
        1,
    );
    let request = playout::request(&format!("game connect4\nseat 1 person Ada\nseat 2 {black}"));
    let live = tables.get(&tables.start(request).unwrap()).unwrap();
    (tables, live)
}

fn open_in_the_middle(table: &mut Table) -> Result<(), TableError> {
    let question = table.progress().question(Seat::FIRST);
    table.play(Seat::FIRST, question, Action::Drop(4)).map(drop)
}

#[test]
fn a_table_leaves_memory_once_idle_and_comes_back_from_disk() {
    let folder = tempfile::tempdir().unwrap();
    let (tables, live) = connect4(&folder, "person Bo");
    live.change(open_in_the_middle).unwrap();
    let id = live.read(|table| table.id().to_owned());
    let watcher = live.watch();
    let in_memory = Arc::downgrade(&live);
    drop(live);

    tables.sweep(Instant::now() + IDLE_AFTER);
    drop(watcher);
    tables.sweep(Instant::now());
    assert!(in_memory.upgrade().is_some());
    tables.sweep(Instant::now() + IDLE_AFTER);
    assert!(in_memory.upgrade().is_none());
    let back = tables.get(&id).unwrap();
    assert_eq!(back.read(|table| table.progress().entries()), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_computer_still_moves_when_the_other_seat_changes_hands_meanwhile() {
    let folder = tempfile::tempdir().unwrap();

    let (_tables, live) = connect4(&folder, "computer hard The computer");
    live.change(open_in_the_middle).unwrap();
    live.change(|table| table.sit(Seat::FIRST, person("Cy"), crate::table::Holder::Owner))
        .unwrap();
    let mut watcher = live.watch();
    let moved = tokio::time::timeout(Duration::from_secs(30), watcher.changed()).await;
    assert!(moved.is_ok());
}
