use parlor_rules::{Action, Kind, Seat};

use super::playout;
use crate::games::{self, saved};
use crate::html::scene::Audience;
use crate::record::{Level, Player};
use crate::store::Store;
use crate::table::{Access, GameRequest, Table, TableError};
use crate::words::Text;

fn start(store: &Store, request: GameRequest) -> Table {
    Table::start(store, [0; 32], request.check(store).unwrap()).unwrap()
}

fn players(table: &Table) -> Vec<String> {
    table
        .progress()
        .players()
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn against_easy(store: &Store, name: Option<&str>) -> Table {
    let mut request = GameRequest::new(games::of(Kind::Connect4));
    request.seat(
        None,
        vec![name.map(|name| name.parse().unwrap())],
        &[Level::Easy],
    );
    start(store, request)
}

#[test]
fn a_bare_request_starts_any_game() {
    let store = Store::in_memory().unwrap();
    for game in games::all() {
        let table = start(&store, GameRequest::new(game));
        assert_eq!(table.status().waiting()[0], Seat::FIRST, "{}", game.kind());
    }
}

#[test]
fn only_someone_who_gave_no_name_goes_by_their_side() {
    let store = Store::in_memory().unwrap();
    for (name, afterward) in [(None, "person Black"), (Some("Red"), "person Red")] {
        let rematch = start(&store, against_easy(&store, name).rematch());
        assert_eq!(players(&rematch), ["computer easy The computer", afterward]);
    }
}

#[test]
fn they_are_one_person_in_the_statistics() {
    let store = Store::in_memory().unwrap();
    let mut table = against_easy(&store, None);
    for _ in 0..3 {
        let seat = table.progress().lone_person().unwrap();
        table
            .play(seat, table.progress().question(seat), Action::Resign)
            .unwrap();
        table = start(&store, table.rematch());
    }
    let stats = saved::statistics(&store).unwrap();
    assert_eq!(
        (stats.players.len(), stats.players[0].results[0].lost),
        (2, 3)
    );
}

#[test]
fn whoever_takes_a_seat_over_has_none_of_its_wins_in_the_series() {
    let store = Store::in_memory().unwrap();
    let mut first = against_easy(&store, Some("Ada"));
    let question = first.progress().question(Seat::FIRST);
    first.play(Seat::FIRST, question, Action::Resign).unwrap();
    let mut second = start(&store, first.rematch());
    assert_eq!(second.series().wins, [1, 0]);

    let newcomer = Player::person("Cy".parse().unwrap());
    second
        .sit(Seat::FIRST, newcomer, crate::table::Holder::Owner)
        .unwrap();
    assert_eq!(second.series().wins, [0, 0]);
    assert_eq!(start(&store, second.rematch()).series().wins, [0, 0]);
}

#[test]
fn a_person_is_not_taken_for_the_computer_by_their_name() {
    let record = playout::record("game rps\nseat 1 person Ada\nseat 2 person The computer");
    let narrator = record.progress().unwrap().narrator(None);
    assert_eq!(narrator.score([1, 2]), "Ada 1, The computer 2");
}

#[test]
fn a_move_is_offered_exactly_when_it_is_taken() {
    let store = Store::in_memory().unwrap();
    let actions = [
        "resign",
        "undo",
        "pass",
        "skip",
        "join",
        "leave",
        "stop",
        "drop 4",
        "odds 2",
        "bet 5 low",
    ];
    for game in games::all() {
        for (is_host, seat, action) in [true, false].into_iter().flat_map(|is_host| {
            Seat::all().take(2).flat_map(move |seat| {
                actions.map(|action| (is_host, seat, action.parse().unwrap()))
            })
        }) {
            let mut request = GameRequest::new(game);
            request.seat(Some(2), Vec::new(), &[]);
            let mut table = start(&store, request);
            let access = Access {
                seats: vec![Seat::FIRST],
                is_host,
            };
            let offered = access.offers(&table, seat, action);
            let question = table
                .progress()
                .question(seat)
                .map(|question| question.to_string());
            let played = access.play(&mut table, seat, question.as_deref(), action);
            assert_eq!(offered, played.is_ok(), "{} {seat} {action}", game.kind());
            if seat == Seat::SECOND && !is_host {
                assert!(matches!(played, Err(TableError::NotYourSeat)));
            }
        }
    }
}

/// The rules' library has English of its own, for the terminal and for other programs.
fn numbers_in(text: &str) -> std::collections::BTreeSet<u64> {
    let digits = text.split(|letter: char| !letter.is_ascii_digit());
    digits.filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn the_catalog_and_the_rules_say_the_same() {
    for record in (0..60).map(playout::random) {
        let game = games::of(record.setup.kind());
        let config = record.setup.config();
        // The pages have words of their own for the rules, and must give every figure.
        let on_a_page = numbers_in(&Text::paragraph(game.rules(config)).to_string());
        let in_a_terminal = numbers_in(&config.rules().join(" "));
        assert!(
            on_a_page.is_superset(&in_a_terminal),
            "{config:?}: {on_a_page:?}"
        );
        let mut progress = crate::record::Progress::new(&record.setup);
        for entry in &record.entries {
            let events = progress.apply(entry).unwrap();
            // These records give every computer one name, which no real table does.
            if progress.players().len() - progress.people().len() > 1 {
                continue;
            }
            for (event, you) in events
                .iter()
                .flat_map(|event| [(event, None), (event, progress.people().first().copied())])
            {
                let told = Text::paragraph(game.tell(
                    event,
                    Audience {
                        progress: &progress,
                        you,
                        look: None,
                    },
                ));
                assert_eq!(told.to_string(), progress.narrator(you).say(event));
            }
        }
    }
}
