//! Dice, deals, numbers and dares come up evenly, and a deck never repeats early.

use std::collections::{BTreeMap, BTreeSet};

use parlor_rules::odds::Deck;
use parlor_rules::{Chance, Config, Game, Kind, Seat};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const SAMPLES_PER_OUTCOME: usize = 200;

/// A game that is waiting for a chance outcome, after a log in which only seat 1 acts.
fn game(kind: Kind, settings: &[(&str, &str)], log: &[&str]) -> Game {
    let mut config = Config::new(kind);
    for (name, value) in settings {
        config.set(name, value).expect("a setting");
    }
    let mut game = Game::new(&config);
    for line in log {
        let step = match line.parse() {
            Ok(action) => game.play(Seat::FIRST, action),
            Err(_) => game.resolve(&line.parse().expect("notation")),
        };
        step.expect("a legal log");
    }
    game
}

/// Pearson's chi-squared test, at about one false alarm in 30,000.
#[track_caller]
fn assert_even<T: Ord>(outcomes: usize, game: &Game, deck: &Deck, key: impl Fn(Chance) -> T) {
    let rng = &mut ChaCha8Rng::seed_from_u64(7);
    let mut counts = BTreeMap::new();
    for _ in 0..outcomes * SAMPLES_PER_OUTCOME {
        let chance = game.sample(rng, deck).expect("chance is due");
        *counts.entry(key(chance)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), outcomes);
    let expected = SAMPLES_PER_OUTCOME as f64;
    let off = |count: &f64| (count - expected).powi(2) / expected;
    let statistic: f64 = counts.values().map(off).sum();
    // Wilson and Hilferty's approximation, four standard deviations out.
    let freedom = (outcomes - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    let limit = freedom * (1.0 - variance + 4.0 * variance.sqrt()).powi(3);
    assert!(statistic < limit, "{statistic} is over {limit}");
}

fn cards(chance: Chance) -> Vec<parlor_rules::memory::Card> {
    match chance {
        Chance::Deal(cards) => cards,
        other => panic!("{other}"),
    }
}

#[test]
fn all_36_rolls_are_equally_likely() {
    let game = game(Kind::OverUnder, &[], &["bet 1 high"]);
    assert_even(36, &game, &Deck::default(), |roll| roll.to_string());
}

#[test]
fn the_computers_number_is_even_whatever_was_picked() {
    let game = game(Kind::Odds, &[], &["dare Wave.", "odds 10", "pick 3"]);
    assert_even(10, &game, &Deck::default(), |number| number.to_string());
}

#[test]
fn any_face_is_as_likely_in_any_place() {
    for (deal, pairs, place) in [("halves", "26", 0), ("halves", "3", 5), ("mixed", "26", 51)] {
        let game = game(Kind::Memory, &[("deal", deal), ("pairs", pairs)], &[]);
        assert_even(26, &game, &Deck::default(), |deal| cards(deal)[place]);
    }
}

#[test]
fn every_arrangement_of_the_pairs_is_equally_likely() {
    // Four pairs can be laid out in 4! ways across halves, and in 7 × 5 × 3 ways mixed.
    for (deal, arrangements) in [("halves", 24), ("mixed", 105)] {
        let game = game(Kind::Memory, &[("deal", deal), ("pairs", "4")], &[]);
        assert_even(arrangements, &game, &Deck::default(), |deal| {
            let cards = cards(deal);
            let first_copy = |card| cards.iter().position(|other| other == card);
            cards.iter().map(first_copy).collect::<Vec<_>>()
        });
    }
}

fn numbered_deck(size: usize) -> Deck {
    Deck::new((1..=size).map(|number| format!("Count to {number}.")))
}

fn draw(deck: &mut Deck, rng: &mut ChaCha8Rng) -> String {
    let Some(Chance::Dare(dare)) = game(Kind::Odds, &[], &[]).sample(rng, deck) else {
        panic!("no dare was drawn");
    };
    deck.note(&dare);
    dare
}

#[test]
fn the_dares_still_to_come_are_equally_likely() {
    let game = game(Kind::Odds, &[], &[]);
    let mut deck = numbered_deck(20);
    assert_even(20, &game, &deck, |dare| dare.to_string());
    deck.note("Count to 7.");
    assert_even(19, &game, &deck, |dare| dare.to_string());
}

#[test]
fn no_dare_comes_again_before_all_are_drawn_or_twice_running() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    for size in 1..=8 {
        let mut deck = numbered_deck(size);
        let drawn: Vec<String> = (0..size * 100).map(|_| draw(&mut deck, rng)).collect();
        for pass in drawn.chunks(size) {
            assert_eq!(BTreeSet::from_iter(pass).len(), size);
        }
        assert!(size == 1 || drawn.windows(2).all(|two| two[0] != two[1]));
    }
}

#[test]
fn a_removed_dare_never_comes_and_the_pass_goes_on() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    for before in 1..=12 {
        let mut deck = numbered_deck(5);
        let mut drawn: Vec<String> = (0..before).map(|_| draw(&mut deck, rng)).collect();
        let removed = drawn[before - 1].clone();
        deck.remove(&removed);
        drawn.extend((0..20).map(|_| draw(&mut deck, rng)));
        assert!(!drawn[before..].contains(&removed));
        let pass = &drawn[(before - 1) / 5 * 5..][..5];
        assert_eq!(BTreeSet::from_iter(pass).len(), 5);
    }
}

#[test]
fn a_deck_holds_a_repeated_dare_once() {
    let mut deck = Deck::new(["Bow.", " Bow. ", "", "Hum."]);
    let rng = &mut ChaCha8Rng::seed_from_u64(5);
    let drawn: Vec<String> = (0..50).map(|_| draw(&mut deck, rng)).collect();
    assert_eq!(drawn.iter().filter(|dare| *dare == "Bow.").count(), 25);
}
