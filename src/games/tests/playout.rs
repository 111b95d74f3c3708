//! Records for tests: written out, or played at random.

use jiff::Timestamp;
use parlor_rules::Deck;
use parlor_rules::over_under::Call;
use parlor_rules::rps::Throw;
use parlor_rules::{Action, Cell, Config, Kind, Seat};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::games::{self, saved::read_record};
use crate::record::{Entry, Player, Progress, Record, Setup};
use crate::table::{GameRequest, SeatRequest};

const NAMES: [&str; 6] = ["Ada", "Zoë B.", "#1 <b>", "7", "person", "李 * 明"];
const DARES: [&str; 3] = ["Bow to a spoon.", "Say “crème” # twice.", "* 1 drop 4"];

/// The record whose lines after the title are `text`.
pub fn record(text: &str) -> Record {
    let reading = read_record(format!("Parlor record 1\n{text}").as_bytes()).unwrap();
    if reading.dated {
        reading.record
    } else {
        Record {
            started: Timestamp::UNIX_EPOCH,
            ..reading.record
        }
    }
}

/// A request for a game with the settings and players of that record.
pub fn request(text: &str) -> GameRequest {
    let setup = record(text).setup;
    let mut request = GameRequest::new(games::of(setup.kind()));
    request.seats = setup
        .players()
        .iter()
        .cloned()
        .map(SeatRequest::Known)
        .collect();
    setup
        .config()
        .settings()
        .iter()
        .for_each(|(name, value)| request.set(name, value));
    request
}

/// A legal game of any kind, with odd names, hints, take-backs and changes of seat.
pub fn random(seed: u64) -> Record {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let kind = *Kind::ALL.choose(rng).unwrap();
    let mut config = Config::new(kind);
    let settings = [
        ("placement", "column"),
        ("opening", "44"),
        ("pairs", "3"),
        ("deal", "mixed"),
        ("rolls", "4"),
        ("first-to", "3"),
        ("cap", "3"),
        ("rebound", "on"),
    ];
    for (name, value) in settings {
        if rng.random() {
            // Most belong to other games.
            let _ = config.set(name, value);
        }
    }
    let seats = rng.random_range(kind.players());
    let players = (0..seats).map(|_| player(kind, rng)).collect();
    let setup = Setup::new(config, players).unwrap();

    let mut progress = Progress::new(&setup);
    let deck = Deck::new(DARES);
    let mut entries = Vec::new();
    for _ in 0..rng.random_range(0..600) {
        let entry = match progress.game().sample(rng, &deck) {
            Some(chance) => Entry::Chance(chance),
            None => attempt(kind, progress.players().len(), rng),
        };
        if progress.apply(&entry).is_ok() {
            entries.push(entry);
        }
    }
    Record {
        started: Timestamp::from_millisecond(rng.random_range(0..1 << 42)).unwrap(),
        setup,
        entries,
    }
}

fn player(kind: Kind, rng: &mut ChaCha8Rng) -> Player {
    match games::of(kind).levels().choose(rng) {
        Some(&level) if rng.random_ratio(1, 4) => Player::computer(level),
        _ => Player::person(NAMES.choose(rng).unwrap().parse().unwrap()),
    }
}

fn attempt(kind: Kind, seats: usize, rng: &mut ChaCha8Rng) -> Entry {
    let seat = Seat::at(rng.random_range(0..=seats)).unwrap_or(Seat::FIRST);
    let cell = Cell {
        row: rng.random_range(1..=4),
        column: rng.random_range(1..=7),
    };
    let number = rng.random_range(1..=3);
    let actions = match (rng.random_range(0..100), kind) {
        (0, _) => vec![Action::Resign, Action::Stop, Action::Leave],
        (1..4, _) => return Entry::Sit(seat, player(kind, rng)),
        (4, _) => return Entry::Hint(seat),
        (5..12, _) => vec![Action::Undo, Action::Skip, Action::Join, Action::Pass],
        (_, Kind::Connect4) => vec![
            Action::Drop(cell.column),
            Action::Place(cell),
            Action::Allow,
            Action::Deny,
        ],
        (_, Kind::Memory) => vec![Action::Flip(cell)],
        (_, Kind::OverUnder) => Call::ALL.map(|call| Action::Bet(number, call)).into(),
        (_, Kind::Rps) => Throw::ALL.map(Action::Throw).into(),
        (_, Kind::Odds) => vec![Action::Odds(3), Action::Pick(number as u32), Action::Next],
    };
    Entry::Act(seat, *actions.choose(rng).unwrap())
}
