use parlor_rules::{Action, Event, Kind, Seat};

use crate::games;
use crate::record::Progress;
use crate::store::Store;
use crate::table::{DareRequest, DeckError, GameRequest, RequestError, Table, TableError};

fn start(store: &Store, names: &[&str], dares: &[&str]) -> Table {
    let mut request = GameRequest::new(games::of(Kind::Odds));
    request.seat(
        None,
        names.iter().map(|name| name.parse().ok()).collect(),
        &[],
    );
    let packs = Vec::new();
    let more = dares.iter().map(ToString::to_string).collect();
    request.dares = DareRequest::Chosen { packs, more };
    Table::start(store, [0; 32], request.check(store).unwrap()).unwrap()
}

fn play(table: &mut Table, action: Action) -> Result<(), TableError> {
    let seat = table.status().waiting()[0];
    table
        .play(seat, table.progress().question(seat), action)
        .map(drop)
}

fn dared(events: &[Event]) -> Vec<(Seat, String)> {
    let dare = |event: &Event| match event {
        Event::Dared { seat, dare } => Some((*seat, dare.clone())),
        _ => None,
    };
    events.iter().filter_map(dare).collect()
}

/// The dares that so many passes bring.
fn draw(table: &mut Table, count: usize) -> Vec<String> {
    let pass = |_| {
        play(table, Action::Pass).unwrap();
        dared(table.news()).remove(0).1
    };
    (0..count).map(pass).collect()
}

#[test]
fn a_dare_names_another_player_who_is_there_and_the_same_one_in_a_replay() {
    const NAMES: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];
    let store = Store::in_memory().unwrap();
    let mut table = start(&store, &NAMES, &["Bow to {player}."]);
    draw(&mut table, 3);
    play(&mut table, Action::Leave).unwrap();
    draw(&mut table, 60);

    let told = dared(table.events());
    for (seat, name) in Seat::all().zip(&NAMES[..3]) {
        let theirs = told[4..].iter().filter(|(dared, _)| *dared == seat);
        let mut named: Vec<&str> = theirs.map(|(_, dare)| &dare[7..dare.len() - 1]).collect();
        named.sort_unstable();
        named.dedup();
        assert_eq!(
            named,
            Vec::from_iter(NAMES[..3].iter().copied().filter(|other| other != name))
        );
    }
    let mut replay = Progress::new(&table.record().setup);
    let entries = table.record().entries.iter();
    let events: Vec<Event> = entries
        .flat_map(|entry| replay.apply(entry).unwrap())
        .collect();
    assert_eq!(dared(&events), told);
}

#[test]
fn with_nobody_to_name_or_no_room_for_a_name_it_is_someone() {
    let store = Store::in_memory().unwrap();
    let first = |names, dare| dared(start(&store, names, &[dare]).events()).remove(0).1;
    assert_eq!(
        first(&["Ada"], "{Player} hums. Thank {player}."),
        "Someone hums. Thank someone."
    );
    let longest = format!("{} {{player}}", "a".repeat(491));
    assert!(first(&["Ada", "Bartholomew"], &longest).ends_with(" someone"));
    assert_eq!(first(&["Ada"], "Bow \u{202E}low."), "Bow low.");
}

#[test]
fn a_dare_with_a_name_is_hidden_as_it_was_written() {
    let store = Store::in_memory().unwrap();
    start(&store, &["Ada", "Bo"], &["Bow to {player}."])
        .hide_dare()
        .unwrap();
    assert_eq!(store.hidden_dares().unwrap(), ["Bow to {player}."]);
}

#[test]
fn an_open_game_notices_what_is_hidden_and_restored() {
    let store = Store::in_memory().unwrap();
    store.hide_dare("Hop.").unwrap();
    let mut table = start(&store, &["Ada"], &["Sing.", "Hop.", "Bow."]);
    store.hide_dare("sing").unwrap();
    assert_eq!(draw(&mut table, 3), ["Bow."; 3]);

    store.hide_dare("Bow.").unwrap();
    let refused = play(&mut table, Action::Pass).unwrap_err();
    assert!(refused.to_string().contains("have been hidden"));
    store.unhide_dare("Hop.").unwrap();
    assert_eq!(draw(&mut table, 3), ["Hop."; 3]);
}

#[test]
fn with_its_last_dare_hidden_a_game_is_not_played_again_with_others() {
    let store = Store::in_memory().unwrap();
    let mut table = start(&store, &["Ada"], &["Sing."]);
    let next = table.hide_dare().unwrap();
    play(&mut table, next).unwrap();
    assert!(table.status().is_over());
    let again = table.rematch().check(&store);
    assert!(matches!(
        again,
        Err(RequestError::Dares(DeckError::AllHidden))
    ));
}
