//! How the levels play. Their strength is measured by `benches/ladder.rs`.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use parlor_solver::{Column, Position, Size};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::guess::{BestPlay, best_play};
use super::levels::{LEVELS, reply};
use crate::games::connect4::cells;
use crate::games::connect4::solver::{SOLVER, SolverSession};
use crate::record::Level;

static NEVER: AtomicBool = AtomicBool::new(false);

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn digits(moves: &str) -> Vec<u8> {
    moves.bytes().map(|digit| digit - b'0').collect()
}

/// The columns of a game, and whether red won it. `next` gives each move.
fn game(mut next: impl FnMut(&[u8]) -> Option<u8>) -> (Vec<u8>, bool) {
    let mut moves = Vec::new();
    while let Some(position) = cells::position_after(Size::STANDARD, &moves) {
        match next(&moves)
            .filter(|&column| position.can_play(cells::numbered(Size::STANDARD, column).unwrap()))
        {
            Some(column) => moves.push(column),
            None => return (moves, false),
        }
    }
    let red_won = moves.len() % 2 == 1;
    (moves, red_won)
}

/// Positions from games between `easy` players, late enough to solve at once.
pub fn late_positions(games: u64) -> Vec<Vec<u8>> {
    let positions = |seed| {
        let mut rng = rng(seed);
        let (moves, _) = game(|moves| choose(Level::Easy, moves, &mut rng, &NEVER));
        (18..moves.len()).map(move |chips| moves[..chips].to_vec())
    };
    (0..games).flat_map(positions).collect()
}

fn share_of_replies(level: Level, moves: &str, column: u8) -> usize {
    (0..100)
        .filter(|&seed| choose(level, &digits(moves), &mut rng(seed), &NEVER) == Some(column))
        .count()
}

#[test]
fn from_medium_up_a_win_is_taken_and_a_four_is_blocked() {
    for &level in &LEVELS[2..] {
        assert_eq!(share_of_replies(level, "1717276", 7), 100, "{level}");
        assert_eq!(share_of_replies(level, "11223", 4), 100, "{level}");
        for moves in late_positions(20) {
            let position = cells::position_after(Size::STANDARD, &moves).unwrap();
            let ([0, urgent] | [urgent, _]) = cells::immediate_wins(position);
            if urgent != 0 {
                let column = reply(level, position, &mut rng(1), &NEVER).unwrap();
                assert_ne!(
                    urgent & cells::landing(position, column),
                    0,
                    "{level} {moves:?}"
                );
            }
        }
    }
}

#[test]
fn the_low_levels_miss_a_diagonal_more_often_than_a_column() {
    for level in [Level::Beginner, Level::Easy] {
        let upright = share_of_replies(level, "17161", 1);
        let diagonal = share_of_replies(level, "12234334747", 4);
        assert!(upright > diagonal + 15, "{level}: {upright} {diagonal}");
    }
}

#[test]
fn perfect_plays_a_best_column_even_when_lost_and_varies_among_equals() {
    let mut lost = 0;
    let mut varied = 0;
    for moves in late_positions(30) {
        let position = cells::position_after(Size::STANDARD, &moves).unwrap();
        let scores = SOLVER.column_scores(position);
        let best = scores.into_iter().max().unwrap();
        let played: HashSet<Column> = (0..4)
            .map(|seed| reply(Level::Perfect, position, &mut rng(seed), &NEVER).unwrap())
            .collect();
        for column in &played {
            assert_eq!(scores[column.index()], best, "{moves:?}");
        }
        lost += usize::from(best < Some(0));
        varied += usize::from(played.len() > 1);
    }
    assert!(lost > 10 && varied > 10, "{lost} {varied}");
}

#[test]
fn a_seed_repeats_a_choice_whatever_was_asked_before() {
    let positions = late_positions(6);
    for level in LEVELS {
        let answer = |moves: &Vec<u8>| choose(level, moves, &mut rng(9), &NEVER).unwrap();
        let forwards: Vec<u8> = positions.iter().map(answer).collect();
        let backwards = positions.iter().rev().map(answer);
        assert!(backwards.eq(forwards.into_iter().rev()), "{level}");
    }
}

#[test]
fn canceled_thinking_gives_no_move() {
    for level in LEVELS {
        let moves = digits("1276127635");
        let canceled = AtomicBool::new(true);
        assert_eq!(choose(level, &moves, &mut rng(1), &canceled), None);
    }
}

#[test]
fn a_line_that_won_once_does_not_keep_winning() {
    for (level, winner) in [
        (Level::Beginner, Level::Medium),
        (Level::Easy, Level::Hard),
        (Level::Medium, Level::Hard),
        (Level::Hard, Level::Hard),
        (Level::Expert, Level::Expert),
    ] {
        let play = |seed| {
            let mut rng = rng(seed);
            game(|moves| choose([winner, level][moves.len() % 2], moves, &mut rng, &NEVER))
        };
        let (line, _) = (0..).map(play).find(|&(_, red_won)| red_won).unwrap();
        let replay = |seed| {
            let mut rng = rng(seed);
            game(|moves| match moves.len() % 2 {
                0 => line.get(moves.len()).copied(),
                _ => choose(level, moves, &mut rng, &NEVER),
            })
        };
        let tries = if level == Level::Expert { 3 } else { 20 };
        let wins = (100..100 + tries).filter(|&seed| replay(seed).1).count();
        assert!(2 * wins < tries as usize, "{level}: {wins} of {tries}");
    }
}

#[test]
fn a_casual_player_usually_beats_the_beginner() {
    let mut rng = rng(3);
    let mut wins = 0;
    for casual_side in [0, 1].repeat(200) {
        let (moves, _) = game(|moves| {
            if moves.len() % 2 != casual_side {
                return choose(Level::Beginner, moves, &mut rng, &NEVER);
            }
            let position = cells::position_after(Size::STANDARD, moves)?;
            let columns: Vec<Column> = match cells::immediate_wins(position) {
                [0, 0] => position.playable_columns().collect(),
                [0, urgent] | [urgent, _] => cells::layout(position).columns_of(urgent).collect(),
            };
            columns.choose(&mut rng).copied().map(cells::number)
        });
        let is_won = cells::position_after(Size::STANDARD, &moves).is_none();
        wins += usize::from(is_won && moves.len() % 2 != casual_side);
    }
    assert!(wins >= 280, "{wins} of 400");
}

fn choose(level: Level, moves: &[u8], rng: &mut ChaCha8Rng, cancel: &AtomicBool) -> Option<u8> {
    reply(
        level,
        cells::position_after(Size::STANDARD, moves)?,
        rng,
        cancel,
    )
    .map(cells::number)
}

fn sized(size: &str, moves: &str) -> Position {
    Position::parse(size.parse().unwrap(), moves).unwrap()
}

#[test]
fn on_other_boards_every_level_plays_and_the_stronger_wins() {
    for size in ["4x4", "5x7", "7x5", "8x7", "9x6"] {
        let mut hard_lead = 0;
        for seed in 0..10 {
            let mut position = sized(size, "");
            let mut rng = rng(seed);
            let weaker = LEVELS[seed as usize % 2];
            while !position.is_full() {
                let is_hard = u64::from(position.chips()) % 2 == seed / 5;
                let level = if is_hard { Level::Hard } else { weaker };
                let column = reply(level, position, &mut rng, &NEVER).unwrap();
                if position.wins_now(column) {
                    hard_lead += if is_hard { 1 } else { -1 };
                    break;
                }
                position = position.play(column).unwrap();
            }
        }
        assert!(
            hard_lead >= if size == "4x4" { 0 } else { 6 },
            "{size}: {hard_lead}"
        );
    }
    for &level in &LEVELS[2..] {
        let column = reply(level, sized("9x6", "91929"), &mut rng(1), &NEVER);
        assert_eq!(column.map(cells::number), Some(9), "{level}");
    }
}

#[test]
fn perfect_proves_what_it_can_and_guesses_the_rest() {
    let play = |size, moves| {
        let session = &mut SolverSession::for_a_move(&NEVER);
        best_play(sized(size, moves), &mut rng(1), session).unwrap()
    };
    for size in ["5x4", "6x6", "7x5", "9x4"] {
        assert!(matches!(play(size, ""), BestPlay::Solved(_)), "{size}");
    }
    assert!(matches!(play("9x6", "6677"), BestPlay::Solved(1..)));
    let answer = |seed| reply(Level::Perfect, sized("9x6", "6677"), &mut rng(seed), &NEVER);
    let answers = (0..20).filter_map(answer).map(cells::number);
    assert_eq!(answers.collect::<HashSet<_>>(), [5, 8].into());
    // The open three that would follow must be stopped from one side or the other.
    let BestPlay::Guess(column) = play("8x7", "445") else {
        panic!("nobody solves this in a moment");
    };
    assert!([3, 6].contains(&cells::number(column)));
}

#[test]
fn the_chances_favor_whoever_has_a_win_in_the_rated_puzzles() {
    use crate::games::connect4::coach::puzzles::{COLLECTION, PuzzleGoal};
    assert!((42..=58).contains(&super::chances_for_red("".parse().unwrap())));
    for listed in COLLECTION.iter().step_by(9) {
        if let PuzzleGoal::WinIn(..=3) = listed.puzzle.goal {
            let position = listed.puzzle.start.open().unwrap();
            let expected = [95, 5][position.chips() as usize % 2];
            assert_eq!(
                super::chances_for_red(position),
                expected,
                "{}",
                listed.name
            );
        }
    }
}
