//! Faults that similar games have had.

use std::collections::BTreeSet;

use crate::support::{Parlor, TO_THE_BOARD, assert_says};

fn connect4(moves: &str) -> String {
    let moves: String = moves.chars().flat_map(|column| [column, '\n']).collect();
    Parlor::new().pipe("play connect4", format!("1\n1\n\n\n{moves}"))
}

#[test]
fn a_win_on_move_42_is_not_a_tie() {
    let said = connect4("672472556214263117215631561535627373344744");
    assert_says(&said, "Black wins");
    assert!(!said.contains("tie"));
}

#[test]
fn a_full_board_is_a_tie() {
    let said = connect4("643426421252361677317153414534371522655677");
    assert_says(&said, "It is a tie");
    assert!(!said.contains("wins"));
}

#[test]
fn five_in_a_row_is_one_win_with_all_five_marked() {
    let said = connect4("112244553");
    assert_eq!(said.matches("Red wins").count(), 1);
    assert_eq!(said.matches("*X*").count(), 5);
}

#[test]
fn a_full_column_costs_no_turn() {
    let parlor = Parlor::new();
    let mut game = parlor.start("play connect4 --moves 444444");
    game.answers(TO_THE_BOARD);
    assert_says(&game.answer("4"), "is full");
    assert_says(&game.answer("3"), "Red dropped a red chip in column 3");
}

#[test]
fn the_computer_takes_a_win_and_blocks_one() {
    for (moves, column) in [("1717276", 7), ("11223", 4)] {
        let args = format!("play connect4 --vs medium --moves {moves}");
        let said = Parlor::new().pipe(&args, "1\n1\n\n");
        assert_says(&said, &format!("black chip in column {column}"));
    }
}

#[test]
fn one_card_picked_twice_is_no_pair_and_no_guess() {
    let parlor = Parlor::new();
    let mut game = parlor.start("play memory");
    assert_says(&game.answers(&["1", "2 11", "2 11"]), "already face up");
    assert_says(&game.answer("look"), "Guesses: 0. Pairs: 0 of 26.");
}

#[test]
fn a_miss_shows_both_faces_and_the_next_pick_only_its_own() {
    let parlor = Parlor::new();
    let mut game = parlor.start("play memory");
    let faces = |said: String| said.matches(['♥', '♠']).count();
    assert_eq!(faces(game.answer("1")), 0);
    assert_eq!(faces(game.answers(&["1 1", "1 2"])), 2);
    assert_eq!(faces(game.answer("1 3")), 1);
}

#[test]
fn killing_the_program_does_not_undo_a_lost_bet() {
    let parlor = Parlor::new();
    let mut game = parlor.start("play over-under");
    assert_says(&game.answers(&["1", "1", "40", "h"]), "You lost 40 dollars");
    game.child.kill().unwrap();
    assert_says(&parlor.pipe("resume", ""), "You have 60 dollars");
}

#[test]
fn odd_bets_are_refused_with_no_roll() {
    let input = format!("1\n1\n101\n-5\n2.5\n1e9\n{}\n", "9".repeat(40));
    let said = Parlor::new().pipe("play over-under", input);
    let refusals = said.matches("Your bet must be between 0 and 100 dollars");
    assert_eq!(refusals.count(), 5);
    assert!(!said.contains("Your call") && !said.contains("dice"));
}

#[test]
fn the_second_to_throw_sees_the_same_whatever_the_first_threw() {
    let [rock, paper, scissors] = ["1", "2", "3"].map(|throw| {
        let parlor = Parlor::new();
        parlor.pipe("play rps --players 2", format!("{throw}\nlook\n")) + &parlor.pipe("resume", "")
    });
    assert_eq!(rock, paper);
    assert_eq!(rock, scissors);
}

#[test]
fn five_dares_differ_across_a_resume() {
    for seed in 0..4 {
        let parlor = Parlor::new();
        parlor.write("five.txt", "Bow.\nHum.\nWave.\nClap.\nWink.\n");
        let args = format!("play odds --dares five.txt --seed {seed}");
        let mut said = parlor.pipe(&args, "9\n1\n1\n9\n1\n");
        std::fs::remove_file(parlor.folder().join("five.txt")).unwrap();
        said += &parlor.pipe("resume", "1\n9\n1\n".repeat(3));
        let dares: Vec<&str> = said
            .lines()
            .filter(|line| line.starts_with("Dare: "))
            .collect();
        assert_eq!((dares.len(), BTreeSet::from_iter(&dares).len()), (5, 5));
    }
}
