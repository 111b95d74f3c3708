//! Checks moments and highlights against a simple reference implementation, on seeded games.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use parlor_rules::Seat;
use parlor_solver::{Column, Outlook, Position, Size};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::highlights::{Highlight, highlights};
use super::marks::{BoardMarks, MOST_MARKS};
use super::moment::Moment;
use super::reason::Reason;
use super::referee::Referee;
use super::teaching::{SideNames, clue};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::opponents::reply;
use crate::games::connect4::solver::SOLVER;
use crate::record::Level;

static NEVER: AtomicBool = AtomicBool::new(false);

/// Red's level comes first.
fn game(size: Size, levels: [Level; 2], seed: u64) -> MoveList {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = MoveList::empty(size);
    while let Some(position) = game.open() {
        let column = reply(levels[game.len() % 2], position, &mut rng, &NEVER).unwrap();
        game = game.then(column).unwrap();
    }
    game
}

/// Each move of some games, with the grid that it was made on.
fn moves_of(size: &str, games: u64) -> Vec<(Referee, Position, Column)> {
    let size: Size = size.parse().unwrap();
    let mut moves = Vec::new();
    for seed in 0..games {
        let levels = [[Level::Beginner, Level::Easy], [Level::Medium; 2]][seed as usize % 2];
        let mut grid = Referee::empty(size);
        for &(position, column) in game(size, levels, seed).moves() {
            moves.push((grid.clone(), position, column));
            grid = grid.then(column.index());
        }
    }
    moves
}

/// The four rules that define a moment. `results` has the fewest moves in which each column wins
/// (up to 6) or loses (up to 5).
fn is_moment(played: usize, results: &BTreeMap<usize, Outlook>) -> bool {
    let wins_within = |result: &Outlook, most| matches!(*result, Outlook::WinsIn(n) if n <= most);
    let lasts = |result: &Outlook| match *result {
        Outlook::LosesIn(moves) => moves,
        _ => u32::MAX,
    };
    let any = |test: &dyn Fn(&Outlook) -> bool| results.values().any(test);
    let result = &results[&played];
    any(&|other| wins_within(other, 1)) && !wins_within(result, 1)
        || lasts(result) == 1 && any(&|other| lasts(other) > 1)
        || any(&|other| wins_within(other, 4)) && !wins_within(result, 6)
        || lasts(result) <= 4 && any(&|other| lasts(other) >= lasts(result) + 2)
}

/// Asserts that [`Moment::of`] and `results` agree on which columns are moments, and returns how
/// many are.
fn count_agreed_moments(position: Position, results: &BTreeMap<usize, Outlook>) -> usize {
    let found = Vec::from_iter(
        position
            .playable_columns()
            .filter(|&column| Moment::of(position, column).is_some()),
    );
    let expected = position
        .playable_columns()
        .filter(|column| is_moment(column.index(), results));
    assert_eq!(found, Vec::from_iter(expected), "{position:?}");
    found.len()
}

/// A win or loss that is too far off for the four rules counts as a draw.
fn counted_result(grid: &Referee, column: usize) -> Outlook {
    if let Some(moves) = (1..=6).find(|&moves| grid.wins_within_after(column, moves)) {
        return Outlook::WinsIn(moves as u32);
    }
    let loses_in = (1..=5).find(|&moves| grid.then(column).wins_within(moves));
    loses_in.map_or(Outlook::Draw, |moves| Outlook::LosesIn(moves as u32))
}

#[test]
fn a_move_is_a_moment_just_when_the_referee_says_so() {
    let mut moments = 0;
    for (size, games) in [
        ("4x5", 12),
        ("5x4", 12),
        ("6x5", 12),
        ("7x6", 24),
        ("8x7", 24),
        ("9x4", 12),
    ] {
        // The cell-by-cell search is too slow when many columns are open.
        let moves = moves_of(size, games).into_iter();
        let is_quick = |grid: &Referee| grid.open().len() <= 3 || grid.room() <= 8;
        for (grid, position, _) in moves.filter(|(grid, ..)| is_quick(grid)) {
            let result = |column| (column, counted_result(&grid, column));
            let results = BTreeMap::from_iter(grid.open().into_iter().map(result));
            moments += count_agreed_moments(position, &results);
        }
    }
    assert!(moments >= 100, "{moments}");
}

#[test]
fn a_move_is_a_moment_just_when_the_exact_scores_say_so() {
    for (size, games, fewest_chips) in [
        ("7x6", 30, 14),
        ("6x5", 20, 6),
        ("5x4", 20, 0),
        ("4x7", 20, 4),
    ] {
        for (_, position, _) in moves_of(size, games) {
            if position.chips() < fewest_chips {
                continue;
            }
            let result = |column: Column| {
                let score = position
                    .play(column)
                    .map_or_else(|_| SOLVER.score(position), |after| -SOLVER.score(after));
                (column.index(), position.outlook(score))
            };
            let results = BTreeMap::from_iter(position.playable_columns().map(result));
            count_agreed_moments(position, &results);
        }
    }
}

#[test]
fn what_a_moment_says_holds_against_every_defense() {
    let mut met: BTreeMap<Reason, usize> = BTreeMap::new();
    for (size, games) in [
        ("7x6", 30),
        ("5x4", 30),
        ("6x5", 20),
        ("8x7", 6),
        ("9x6", 4),
    ] {
        for (before, position, column) in moves_of(size, games) {
            let Some(moment) = Moment::of(position, column) else {
                continue;
            };
            *met.entry(moment.reason).or_default() += 1;
            let after = before.then(column.index());
            let start = if moment.was_missed() { &before } else { &after };
            let line = Vec::from_iter(moment.plan.columns().map(Column::index));
            let (last, way) = line.split_last().unwrap();
            let end = way.iter().fold(start.clone(), |grid, &column| {
                assert!(!grid.fours().contains(&column), "{moment:?}");
                grid.then(column)
            });
            assert!(
                line.len() <= 8 && end.red_moves() == start.red_moves(),
                "{moment:?}"
            );
            assert!(end.fours().contains(last), "{moment:?}");

            let moves = moment.plan.wins_in();
            assert!(start.wins_within_after(line[0], moves), "{moment:?}");
            let is_true = match moment.reason {
                Reason::MissedWin => before.fours().contains(last),
                Reason::MissedBlock => before.fours_for(after.red_moves()).contains(last),
                Reason::UnderThreat => *last == column.index(),
                Reason::DoubleThreat => moves == 2 && start.wins_by_threats(2),
                Reason::ForcingLine => moves > 2 && start.wins_by_threats(moves),
                _ => !start.wins_by_threats(moves),
            };
            assert!(is_true, "{moment:?}");

            let (named, _) = moment.better_columns();
            assert!(
                named.iter().all(|&column| moment.is_better(column)),
                "{moment:?}"
            );
            let (better, _) = moment.better();
            assert!(
                moment.is_better(better) && !moment.is_better(column),
                "{moment:?}"
            );
            assert!(moment.was_missed() || !before.then(better.index()).wins_within(moves.min(3)));
            for marks in [BoardMarks::of_clue(&moment), BoardMarks::of_answer(&moment)] {
                assert!(
                    (1..=MOST_MARKS).contains(&marks.iter().count()),
                    "{moment:?}"
                );
            }
        }
    }
    assert!(met.len() >= 7, "{met:?}");
}

#[test]
fn every_lost_game_opens_on_a_moment_of_the_losers_or_on_its_last_moves() {
    let pairs = [Level::Easy, Level::Medium]
        .map(|level| [[Level::Beginner, level], [level, Level::Beginner]]);
    let levels = pairs
        .into_iter()
        .flatten()
        .chain([[Level::Medium; 2]])
        .cycle();
    let mut finishes = 0;
    for (seed, levels) in (0..150).zip(levels) {
        let game = game(Size::STANDARD, levels, seed);
        let Some(winner) = game.winner() else {
            continue;
        };
        let highlights = highlights(&game, Some(winner.other()));
        match &highlights[0] {
            Highlight::Moment(moment) => assert_ne!(moment.seat(), winner, "{game}"),
            Highlight::Finish(plan) => {
                assert!(
                    game.moves().ends_with(plan.moves()) && plan.moves().len() <= 8,
                    "{game}"
                );
                finishes += 1;
            }
            Highlight::Find(_) => panic!("{game} opens on praise"),
        }
        let faults = highlights
            .iter()
            .filter(|it| !matches!(it, Highlight::Find(_)));
        assert!(faults.count() <= 3, "{game}");
        for highlight in &highlights {
            let sentence = highlight.sentence(&SideNames::default()).to_string();
            assert!(sentence.matches('.').count() <= 2, "{sentence}");
            assert!(highlight.marks().iter().count() <= MOST_MARKS, "{game}");
        }
    }
    assert!(finishes > 0);
}

fn names() -> SideNames {
    SideNames(["Ada", "Bo"].map(|name| name.parse().ok()))
}

#[test]
fn the_sentences_name_the_players_and_the_columns() {
    for (moves, question, answer) in [
        (
            "444664324362631",
            "Ada plays column 1 and misses the chance to make four.",
            "Ada plays column 1 and misses the chance to make four straight up in column 6. The better move is column 6, which wins.",
        ),
        (
            "4455",
            "Bo plays column 5, which lets Ada play column 3 and get two ways to win, in columns 2 and 6.",
            "Bo plays column 5, which lets Ada play column 3 and get two ways to win, in columns 2 and 6. The better move is column 3, which takes that spot first.",
        ),
    ] {
        let game: MoveList = moves.parse().unwrap();
        let &(position, column) = game.moves().last().unwrap();
        let moment = Moment::of(position, column).unwrap();
        assert_eq!(clue(&moment, &names()).to_string(), question);
        assert_eq!(
            Highlight::Moment(moment).sentence(&names()).to_string(),
            answer
        );
    }
}

#[test]
fn a_review_opens_on_what_decided_the_game_and_praises_a_real_find() {
    let titles = |moves: &str, player| {
        let highlights = highlights(&moves.parse().unwrap(), player);
        Vec::from_iter(highlights.iter().map(|it| it.title().to_string()))
    };
    assert_eq!(
        titles("4215752565", Some(Seat::FIRST))[0],
        "Move 9: a missed block"
    );
    assert_eq!(
        titles("4455673", None),
        ["Move 4: walking into two threats", "Move 5: a good find"]
    );
    // Red's two threats were luck, since red then overlooked the four.
    assert!(!titles("44556711", None).contains(&"Move 5: a good find".into()));
    assert_eq!(titles("44", None), [""; 0]);
}
