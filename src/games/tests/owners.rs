use std::time::Duration;

use tempfile::tempdir;

use crate::games::saved::{self, read_record};
use crate::record::{MOST_BYTES, MOST_ENTRIES};
use crate::store::{Store, StoreError};
use crate::table::{Table, TableError};
use crate::token::{GameId, InviteToken, OwnerSecret};

const RPS: &str =
    "Parlor record 1\ngame rps\nseat 1 person Ada\nseat 2 person Ben\n\n1 throw rock\n";

fn visitor(host: &Store) -> Store {
    host.database().store_of(OwnerSecret::fresh().owner())
}

fn import(store: &Store, text: &str) -> Result<GameId, StoreError> {
    Ok(saved::import(store, read_record(text.as_bytes()).unwrap(), [0; 32])?.0)
}

fn throw(store: &Store, id: &GameId) -> Result<(), TableError> {
    let mut table = Table::open(store, id, crate::games::for_table)?;
    let seat = table.status().waiting()[0];
    let question = table.progress().question(seat);
    table
        .play(seat, question, "throw rock".parse().unwrap())
        .map(drop)
}

fn count(store: &Store, table: &str) -> u32 {
    let select = format!("SELECT count(*) FROM {table}");
    store
        .writer()
        .query_row(&select, [], |row| row.get(0))
        .unwrap()
}

fn share(owner: &Store, id: &GameId, with: &Store) {
    let token = InviteToken::fresh();
    owner.create_invitation(&token, "{}").unwrap();
    let saved = owner.database().invitation(&token).unwrap().unwrap();
    owner
        .revise_invitation(&saved, "{ }", Some((id, &[with.owner()])))
        .unwrap();
}

#[test]
fn a_visitor_costs_nothing_until_they_store_and_each_byte_is_given_back() {
    let host = Store::in_memory().unwrap();
    let ada = visitor(&host);
    let bo = visitor(&host);
    ada.note_visit().unwrap();
    ada.remove_pack("none").unwrap();
    import(&host, RPS).unwrap();
    assert_eq!(count(&host, "owners"), 0);

    let id = import(&ada, RPS).unwrap();
    share(&ada, &id, &bo);
    throw(&ada, &id).unwrap();
    let game = ada.stored_bytes().unwrap();
    ada.save_pack("big", &["x".repeat(5000)]).unwrap();
    assert!(ada.stored_bytes().unwrap() > game + 5000);
    ada.save_pack("BIG", &["x".into()]).unwrap();
    ada.hide_dare("Bow.").unwrap();
    ada.unhide_dare("Bow.").unwrap();
    ada.remove_pack("big").unwrap();
    ada.delete_game(&id).unwrap();
    assert_eq!((ada.stored_bytes(), bo.stored_bytes()), (Ok(0), Ok(game)));
    bo.delete_game(&id).unwrap();
    assert_eq!(bo.stored_bytes(), Ok(0));
}

#[test]
fn a_quota_refuses_new_things_and_lets_a_game_be_finished() {
    let host = Store::in_memory().unwrap();
    let ada = visitor(&host);
    let id = import(&ada, RPS).unwrap();
    let quota = ada.stored_bytes().unwrap();
    host.database().limit_visitors_to(quota);
    let full = Err(StoreError::OverQuota(quota));
    assert_eq!(import(&ada, "4453").map(drop), full);
    assert_eq!(
        ada.save(&crate::store::LastName("Ada".parse().unwrap())),
        full
    );
    assert_eq!(ada.save_pack("mine", &["Bow.".into()]), full);
    assert_eq!(ada.stored_bytes(), Ok(quota));
    let moves = (0..1000).take_while(|_| throw(&ada, &id).is_ok()).count();
    assert!((10..1000).contains(&moves));
    ada.delete_game(&id).unwrap();
    host.save_pack("big", &["x".repeat(5000)]).unwrap();
}

#[test]
fn those_who_stay_away_expire_and_leave_their_games_to_those_who_come() {
    let host = Store::in_memory().unwrap();
    let [gone, back, family] = [(); 3].map(|()| visitor(&host));
    for store in [&host, &gone, &back, &family] {
        store
            .save(&crate::store::LastName("Ada".parse().unwrap()))
            .unwrap();
        import(store, "4453").unwrap();
    }
    let shared = import(&gone, RPS).unwrap();
    share(&gone, &shared, &back);
    family.let_in_as("Gran").unwrap();
    host.writer()
        .execute("UPDATE owners SET seen = seen - 100000", [])
        .unwrap();
    back.note_visit().unwrap();

    let expire = |seconds| {
        host.database()
            .expire_visitors(Duration::from_secs(seconds))
    };
    assert_eq!(expire(200_000), Ok(Vec::new()));
    assert_eq!(expire(90_000), Ok(vec![gone.owner()]));
    assert_eq!(
        ["owners", "settings", "games"].map(|table| count(&host, table)),
        [2, 3, 4]
    );
    throw(&back, &shared).unwrap();
}

#[test]
fn a_backup_holds_everyone_and_replaces_no_file() {
    let folder = tempdir().unwrap();
    let elsewhere = tempdir().unwrap();
    let host = Store::open(Some(folder.path())).unwrap();
    let ada = visitor(&host);
    let id = import(&ada, RPS).unwrap();
    let copy = elsewhere.path().join("parlor.db");
    host.database().back_up(&copy).unwrap();
    throw(&ada, &id).unwrap();
    let again = host.database().back_up(&copy).unwrap_err();
    assert_eq!(again.kind(), std::io::ErrorKind::AlreadyExists);
    let restored = Store::open(Some(elsewhere.path())).unwrap();
    assert_eq!(
        restored
            .database()
            .store_of(ada.owner())
            .length_and_notes(&id)
            .map(|it| it.0),
        Ok(1)
    );
}

#[test]
fn no_game_grows_past_what_can_be_imported() {
    let store = Store::in_memory().unwrap();
    let id = import(&store, RPS).unwrap();
    let counted = |store: &Store| -> usize {
        let select = "SELECT log_bytes + octet_length(setup) + 100 FROM games";
        store
            .writer()
            .query_row(select, [], |row| row.get::<_, u32>(0))
            .unwrap() as usize
    };
    let record = store.game(&id).unwrap().record.to_string();
    assert!(counted(&store) >= record.len());

    let pad = (MOST_BYTES - counted(&store) - "2 throw rock\n".len()) as u32;
    store
        .writer()
        .execute("UPDATE games SET log_bytes = log_bytes + ?1", [pad])
        .unwrap();
    throw(&store, &id).unwrap();
    assert!(matches!(
        throw(&store, &id),
        Err(TableError::Store(StoreError::GameTooLong))
    ));
    // The largest record that version 1 took, three times as long in UTF-8, can still be played on.
    const { assert!(MOST_BYTES > 3 * (16 << 20) && MOST_ENTRIES > 1_000_000) };
}

#[test]
fn an_owners_lists_never_read_through_everyones_games() {
    let store = Store::in_memory().unwrap();
    for rest in [
        "id = 'x'",
        "begun ORDER BY started DESC, number DESC",
        "begun AND kind = 'rps' ORDER BY started DESC, number DESC",
        "NOT begun",
        "awaited AND NOT over",
        "(begun OR awaited) AND NOT over AND NOT EXISTS (SELECT 1 FROM invitations WHERE game = number) ORDER BY played DESC, number DESC",
    ] {
        let writer = store.writer();
        let plan = format!(
            "EXPLAIN QUERY PLAN SELECT id, started, played, number FROM held_games WHERE holder = x'01' AND {rest}"
        );
        let mut plan = writer.prepare(&plan).unwrap();
        let steps: Vec<String> = plan
            .query_map([], |row| row.get(3))
            .unwrap()
            .map(Result::unwrap)
            .collect();
        assert!(
            !steps.iter().any(|step| step.starts_with("SCAN")),
            "{rest}: {steps:#?}"
        );
    }
}
