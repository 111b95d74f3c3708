//! The arrow keys, Enter and Tab.

use parlor_test_client::terminal::{DOWN, ENTER, LEFT, RIGHT, UP, text_of};

use super::{SMALLEST, at_the_board, moves, open};
use crate::support::{Parlor, assert_says};

#[test]
fn the_cursor_can_be_seen_stops_at_the_edge_and_stays_for_the_next_move() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "--placement strict", SMALLEST);
    terminal.send(LEFT).see("▸4◂").send(LEFT).see("▸3◂");
    terminal.send(&RIGHT.repeat(9)).see("▸7◂").send(ENTER);
    terminal
        .see("Black, which column? 7")
        .send(LEFT)
        .send(ENTER);
    terminal.see("Red, which column? 6");
    assert_eq!(moves(&parlor), ["1 drop 7", "2 drop 6"]);
    assert!(!terminal.text().contains("^["));
}

#[test]
fn the_menu_a_yes_no_question_and_the_cards_take_arrows() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "play", SMALLEST);
    terminal
        .see("Which game?")
        .send(DOWN)
        .send(DOWN)
        .see("▸2  Memory")
        .send(ENTER);
    terminal.see("▸Yes◂").send(RIGHT).see("▸No◂").send(ENTER);
    terminal
        .see("Esc closes")
        .see("▸Begin◂")
        .send(ENTER)
        .see("first card?");
    terminal.send(&[DOWN, DOWN, RIGHT, RIGHT, UP, ENTER].concat());
    terminal.see("Row 2, column 3: ");
}

#[test]
fn tab_reaches_the_commands_and_enter_closes_a_box_without_moving() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "", SMALLEST);
    terminal
        .send("\t\t")
        .see("▸Undo◂")
        .send(ENTER)
        .see("no move to take back");
    terminal
        .send(ENTER)
        .until("no box", |screen| !text_of(screen).contains("take back"));
    terminal.send("\x1b[Z").see("▸Quit◂").send(ENTER);
    assert!(terminal.wait().success());
    assert_says(&terminal.text(), "Goodbye!");
    assert!(!terminal.text().contains("is saved"));
}

#[test]
fn a_name_can_be_corrected() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "play connect4", SMALLEST);
    terminal.see("Do you want").send("1\r1\r").see("your name?");
    terminal.send(&["junk\x15Aax\x7f", LEFT, "d\r\r"].concat());
    terminal.see("Ada (red), which column?");
}

#[test]
fn one_key_steps_through_the_review_and_back_to_the_end() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "--moves 121212", SMALLEST);
    terminal
        .send(&[LEFT, LEFT, LEFT, LEFT, ENTER].concat())
        .see("Press R to review");
    terminal.send("r").see("(1 of ");
    let text = terminal.text();
    let count: usize = text.split_once("(1 of ").unwrap().1[..1].parse().unwrap();
    for number in 2..=count {
        terminal.send("r").see(&format!("({number} of "));
    }
    terminal.send("r").see("the end of the review").send("q");
    assert!(terminal.wait().success());
    assert_says(&terminal.text(), "Red wins!");
    assert!(!terminal.text().contains("missed"));
}

#[test]
fn dice_roll_over_several_frames_unless_a_key_skips_that() {
    let frames = |keys: &str| {
        let parlor = Parlor::new();
        let mut terminal = open(&parlor, "play over-under", SMALLEST);
        terminal.see("know how").send("1\r1\r5\rh").see("S) h");
        let from = terminal.output.len();
        let written = terminal.send(keys).written(from, "play again?");
        written.matches("\x1b[?2026h").count()
    };
    let whole = frames("\r");
    let skipped = frames("\r ");
    assert!(skipped < whole, "{skipped} frames of {whole}");
}

#[test]
fn page_up_shows_what_has_scrolled_away() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "", SMALLEST);
    terminal.send("1\r2\r3\r4\r5\r").see("column 5, row 6");
    assert!(!terminal.text().contains("column 1, row 6"));
    terminal.send("\x1b[5~").see("column 1, row 6");
}
