//! Random settings, legal actions, and inputs that are mostly wrong.

use parlor_rules::memory::Face;
use parlor_rules::odds::Phase;
use parlor_rules::over_under::Call;
use parlor_rules::rps::Throw;
use parlor_rules::{Action, Cell, Chance, Config, Game, Kind, Seat, View, Viewer};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::Input;

fn one_of<T: Copy>(choices: &[T], rng: &mut ChaCha8Rng) -> T {
    *choices.choose(rng).expect("there is a choice")
}

pub fn config(kind: Kind, rng: &mut ChaCha8Rng) -> Config {
    let settings: &[(&str, &[&str])] = match kind {
        Kind::Connect4 => &[
            ("placement", &["cell", "strict", "column"]),
            ("opening", &["none", "none", "4", "444444"]),
        ],
        Kind::Memory => &[
            ("players", &["1", "2", "3", "4"]),
            ("pairs", &["2", "3", "4", "8", "15", "26"]),
            ("deal", &["halves", "mixed"]),
        ],
        Kind::OverUnder => &[
            ("players", &["1", "2", "3", "8", "60"]),
            ("rolls", &["1", "10", "50"]),
            ("seven-pays", &["4", "4", "1", "100"]),
        ],
        Kind::Rps => &[("first-to", &["none", "1", "3", "20"])],
        Kind::Odds => &[
            ("players", &["1", "2", "3", "12", "60"]),
            ("cap", &["none", "2", "10"]),
            ("rebound", &["on", "off"]),
        ],
    };
    let mut config = Config::new(kind);
    for (name, values) in settings {
        config.set(name, one_of(values, rng)).expect("a setting");
    }
    config
}

/// A move for a seat that the game is waiting for, chosen from its view alone.
pub fn legal_action(game: &Game, seat: Seat, rng: &mut ChaCha8Rng) -> Action {
    match game.view(Viewer::Seat(seat)) {
        View::Connect4(view) if view.undo_asked.is_some() => {
            one_of(&[Action::Allow, Action::Deny], rng)
        }
        View::Connect4(view) => {
            let open = (1..=7).filter(|&column| view.board.landing(column).is_ok());
            Action::Drop(open.choose(rng).expect("an open column"))
        }
        View::Memory(view) => {
            let slots = view.cards.iter();
            let down = slots.filter(|slot| matches!(slot.face, Face::Down | Face::Missed(_)));
            Action::Flip(down.choose(rng).expect("a face-down card").cell)
        }
        View::OverUnder(view) => {
            let pool = view.players[seat.index()].pool;
            Action::Bet(
                rng.random_range(1..=pool + pool / 4).min(pool),
                one_of(&Call::ALL, rng),
            )
        }
        View::Rps(_) => Action::Throw(one_of(&Throw::ALL, rng)),
        View::Odds(view) => match (view.phase, view.odds) {
            (Phase::Revealed, _) => Action::Next,
            (_, Some(odds)) => Action::Pick(rng.random_range(1..=odds)),
            (_, None) => Action::Odds(rng.random_range(1..=view.longest_odds.min(4))),
        },
    }
}

/// Anything at all, from any seat or none.
pub fn any_input(game: &Game, rng: &mut ChaCha8Rng) -> Input {
    if rng.random_ratio(1, 10) {
        return Input::Chance(any_chance(rng));
    }
    let status = game.status();
    let seat = match status.waiting().choose(rng) {
        Some(&seat) if rng.random() => seat,
        _ => Seat::at(rng.random_range(0..game.seats() + 2)).unwrap_or(Seat::FIRST),
    };
    Input::Act(seat, any_action(rng))
}

fn any_action(rng: &mut ChaCha8Rng) -> Action {
    // Rarely end the game, or few games would get far.
    if rng.random_ratio(1, 40) {
        return one_of(
            &[Action::Resign, Action::Stop, Action::Leave, Action::Leave],
            rng,
        );
    }
    let cell = Cell {
        row: one_of(&[0, 1, 2, 2, 4, 4, 6, 6, 7, u8::MAX], rng),
        column: one_of(&[0, 1, 4, 4, 7, 8, 8, 13, 14, u8::MAX], rng),
    };
    let number = one_of(&[0, 1, 2, 3, 100, 101, 1_000_001, u32::MAX], rng);
    let dollars = one_of(&[number.into(), u64::MAX], rng);
    let actions = [
        Action::Drop(cell.column),
        Action::Place(cell),
        Action::Place(cell),
        Action::Flip(cell),
        Action::Flip(cell),
        Action::Bet(dollars, one_of(&Call::ALL, rng)),
        Action::Throw(one_of(&Throw::ALL, rng)),
        Action::Odds(number),
        Action::Pick(number),
        Action::Undo,
        Action::Allow,
        Action::Deny,
        Action::Pass,
        Action::Next,
        Action::Skip,
        Action::Join,
    ];
    one_of(&actions, rng)
}

fn any_chance(rng: &mut ChaCha8Rng) -> Chance {
    let chances = [
        "deal",
        "deal AH AH",
        "deal AH AH AH AH",
        "deal AH AH 2S 2S",
        "roll 0 3",
        "roll 6 7",
        "roll 255 255",
        "roll 3 4",
        "dare",
        "dare Ring a \u{7} bell.",
        "dare Wave.",
        "number 0",
        "number 4294967295",
    ];
    one_of(&chances, rng).parse().expect("notation")
}
