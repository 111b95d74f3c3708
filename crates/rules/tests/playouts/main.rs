//! Seeded random games of every kind and setting, with about as many illegal actions as legal ones.

mod random;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use parlor_rules::memory::Face;
use parlor_rules::odds::Deck;
use parlor_rules::{
    Action, Chance, Config, Event, Game, Kind, Narrator, Refusal, Seat, Status, View, Viewer,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const GAMES_OF_EACH_KIND: u64 = 60;
const MOST_STEPS: usize = 300;

#[derive(Clone, Debug, PartialEq)]
enum Input {
    Act(Seat, Action),
    Chance(Chance),
}

type Outcome = Result<Vec<Event>, Refusal>;

struct Step {
    before: Game,
    input: Input,
    outcome: Outcome,
    after: Game,
}

struct Playout {
    config: Config,
    steps: Vec<Step>,
}

static PLAYOUTS: LazyLock<Vec<Playout>> = LazyLock::new(|| {
    let of_kind = |&kind| (0..GAMES_OF_EACH_KIND).map(move |seed| play_out(kind, seed));
    Kind::ALL.iter().flat_map(of_kind).collect()
});

fn apply(game: &mut Game, input: &Input) -> Outcome {
    match input {
        Input::Act(seat, action) => game.play(*seat, *action),
        Input::Chance(chance) => game.resolve(chance),
    }
}

fn deck() -> Deck {
    Deck::new(["Hum a tune.", "Bow to 3 chairs, twice.", "お辞儀をする。"])
}

fn play_out(kind: Kind, seed: u64) -> Playout {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let config = random::config(kind, rng);
    let mut game = Game::new(&config);
    let mut steps = Vec::new();
    let deck = deck();
    let mut tries_after_the_end = 0;
    while steps.len() < MOST_STEPS && tries_after_the_end < 5 {
        tries_after_the_end += usize::from(game.status().is_over());
        let sensible = match game.status().waiting().choose(rng) {
            Some(&seat) => Some(Input::Act(seat, random::legal_action(&game, seat, rng))),
            None => game.sample(rng, &deck).map(Input::Chance),
        };
        // Some games open with a run of random inputs, since a first move has its own rules.
        let input = sensible
            .filter(|_| rng.random() && steps.len() as u64 >= seed % 4 * 8)
            .unwrap_or_else(|| random::any_input(&game, rng));
        let before = game.clone();
        let outcome = apply(&mut game, &input);
        steps.push(Step {
            before,
            input,
            outcome,
            after: game.clone(),
        });
    }
    Playout { config, steps }
}

fn steps() -> impl Iterator<Item = &'static Step> {
    PLAYOUTS.iter().flat_map(|playout| &playout.steps)
}

fn viewers(game: &Game) -> impl Iterator<Item = Viewer> + use<> {
    let seats = Seat::all().take(game.seats()).map(Viewer::Seat);
    seats.chain([Viewer::Spectator])
}

#[test]
fn the_playouts_reach_nearly_every_event_and_every_refusal() {
    let name = |debug: String| debug.split(['(', ' ']).next().unwrap().to_owned();
    let reached: BTreeSet<String> = steps()
        .flat_map(|step| match &step.outcome {
            Ok(events) => events.iter().map(|event| format!("{event:?}")).collect(),
            Err(refusal) => vec![format!("{refusal:?}")],
        })
        .map(name)
        .collect();
    // A full board, a full table and a broken bank are too rare, and have tests of their own.
    let expected = "Dropped Connected Resigned UndoAsked UndoDenied Undone Dealt Flipped Matched \
        Missed Cleared MostPairs Bet Rolled Settled Ruined CashedOut Richest Committed Thrown \
        FinalScore Dared OddsNamed Passed Revealed Boldest Skipped Joined Left \
        GameOver NotYourTurn NotNow NoSuchSeat ImpossibleChance NoSuchColumn OffTheBoard \
        ColumnFull CellTaken FirstChipTooHigh NothingToUndo NoCardThere AlreadyFaceUp \
        BetOutOfRange EmptyBet OddsOutOfRange PickOutOfRange";
    let missed: Vec<&str> = expected
        .split_whitespace()
        .filter(|name| !reached.contains(*name))
        .collect();
    assert!(missed.is_empty(), "never reached: {missed:?}");
}

#[test]
fn replaying_the_written_log_equals_live_play() {
    for Playout { config, steps } in PLAYOUTS.iter() {
        let mut game = Game::new(&reread_settings(config));
        for step in steps.iter().filter(|step| step.outcome.is_ok()) {
            assert_eq!(apply(&mut game, &reread(&step.input)), step.outcome);
            assert_eq!(game, step.after);
        }
    }
}

#[test]
fn a_refusal_changes_nothing() {
    for step in steps().filter(|step| step.outcome.is_err()) {
        assert_eq!(step.before, step.after, "{:?}", step.input);
    }
}

#[test]
fn notation_and_settings_round_trip() {
    for step in steps() {
        assert_eq!(reread(&step.input), step.input);
    }
    for Playout { config, .. } in PLAYOUTS.iter() {
        assert_eq!(&reread_settings(config), config);
    }
}

fn reread(input: &Input) -> Input {
    match input {
        Input::Act(seat, action) => {
            Input::Act(*seat, action.to_string().parse().expect("notation"))
        }
        Input::Chance(chance) => Input::Chance(chance.to_string().parse().expect("notation")),
    }
}

fn reread_settings(config: &Config) -> Config {
    let mut copy = Config::new(config.kind().id().parse().expect("a game"));
    for (name, value) in config.settings() {
        copy.set(name, &value).expect("a setting");
    }
    copy
}

#[test]
fn a_running_game_waits_for_chance_or_for_someone_who_can_move() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let deck = deck();
    for Step { after: game, .. } in steps().filter(|step| step.outcome.is_ok()) {
        let chance = game.sample(rng, &deck);
        assert_eq!(chance.is_some(), game.status() == Status::Chance);
        if let Some(chance) = chance {
            game.clone().resolve(&chance).unwrap();
        }
        assert_ne!(game.status(), Status::Waiting(Vec::new()), "{game:?}");
        for &seat in game.status().waiting() {
            let action = random::legal_action(game, seat, rng);
            assert!(
                game.clone().play(seat, action).is_ok(),
                "{action} in {game:?}"
            );
        }
    }
}

#[test]
fn a_finished_game_takes_nothing_more() {
    for step in steps().filter(|step| step.before.status().is_over()) {
        assert_eq!(step.outcome, Err(Refusal::GameOver));
    }
}

#[test]
fn every_event_is_said_in_whole_sentences() {
    let narrator = Narrator::new(vec!["Ada".into(), "Ben".into()], Some(Seat::FIRST));
    for event in steps().flat_map(|step| step.outcome.iter().flatten()) {
        let words = narrator.say(event);
        assert!(words.ends_with(['.', '!', '。']), "{words}");
        assert!(!words.starts_with(char::is_lowercase), "{words}");
    }
}

/// Runs `steps` on `twin`, a game that differs only in a secret of `keeper`'s, until the secret is
/// shown. Returns how many steps it compared.
fn compare_until(
    mut twin: Game,
    steps: &[Step],
    keeper: Option<Seat>,
    shows_it: impl Fn(&Event) -> bool,
) -> usize {
    let is_secret = |step: &&Step| !step.outcome.iter().flatten().any(&shows_it);
    let compare = |step: &Step| {
        for viewer in viewers(&twin).filter(|&viewer| Some(viewer) != keeper.map(Viewer::Seat)) {
            assert_eq!(twin.view(viewer), step.before.view(viewer));
        }
        assert_eq!(twin.status(), step.before.status());
        assert_eq!(apply(&mut twin, &step.input), step.outcome);
    };
    steps.iter().take_while(is_secret).map(compare).count()
}

#[test]
fn changing_a_throw_or_a_pick_changes_nothing_for_anyone_else() {
    let mut compared = 0;
    for Playout { steps, .. } in PLAYOUTS.iter() {
        for (index, step) in steps.iter().enumerate() {
            let (seat, other) = match step.input {
                Input::Act(seat, Action::Throw(throw)) => (seat, Action::Throw(throw.counter())),
                Input::Act(seat, Action::Pick(number @ 2..)) => (seat, Action::Pick(number - 1)),
                _ => continue,
            };
            if step.outcome != Ok(vec![Event::Committed(seat)]) {
                continue;
            }
            let mut twin = step.before.clone();
            assert_eq!(twin.play(seat, other), step.outcome);
            for viewer in viewers(&twin) {
                let same = twin.view(viewer) == step.after.view(viewer);
                assert_eq!(same, viewer != Viewer::Seat(seat));
            }
            compared += compare_until(twin, &steps[index + 1..], Some(seat), |event| {
                matches!(event, Event::Thrown { .. } | Event::Revealed(_))
            });
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn swapping_two_unseen_cards_changes_nothing_for_anyone() {
    let mut compared = 0;
    for Playout { config, steps } in PLAYOUTS.iter() {
        let Some(dealt) = steps.iter().position(|step| step.outcome.is_ok()) else {
            continue;
        };
        let (Input::Chance(Chance::Deal(cards)), View::Memory(view)) = (
            &steps[dealt].input,
            steps[dealt].after.view(Viewer::Spectator),
        ) else {
            continue;
        };
        // Neighbors in the same half, so that the deal stays possible.
        for first in (0..cards.len() - 1)
            .filter(|first| first + 1 != config.pairs())
            .step_by(3)
        {
            let mut twin = Game::new(config);
            let mut swapped = cards.clone();
            swapped.swap(first, first + 1);
            assert_eq!(twin.resolve(&Chance::Deal(swapped)), steps[dealt].outcome);
            let cells = [view.cards[first].cell, view.cards[first + 1].cell];
            compared += compare_until(
                twin,
                &steps[dealt + 1..],
                None,
                |event| matches!(event, Event::Flipped { cell, .. } if cells.contains(cell)),
            );
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn memory_never_shows_a_third_unmatched_face() {
    for step in steps() {
        if let View::Memory(view) = step.after.view(Viewer::Spectator) {
            let faces = view.cards.iter().map(|slot| slot.face);
            let unmatched = faces.filter(|face| matches!(face, Face::Up(_) | Face::Missed(_)));
            assert!(unmatched.count() <= 2);
        }
    }
}
