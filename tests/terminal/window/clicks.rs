//! Every game from start to end with the mouse.

use parlor_test_client::terminal::text_of;

use super::{LARGE, SMALLEST, at_the_board, cell, click_cell, moves, open};
use crate::support::{Parlor, assert_says};

#[test]
fn connect4_is_played_and_reviewed_by_clicks_alone() {
    for size in [SMALLEST, LARGE] {
        let parlor = Parlor::new();
        let mut terminal = open(&parlor, "play", size);
        terminal
            .click_on("Connect 4")
            .click_on("Yes")
            .click_on("Red");
        terminal.see("your name?").click_on("OK");
        terminal.see("other player's name?").click_on("OK");
        for (turn, column) in [1, 2, 1, 2, 1, 2, 1].into_iter().enumerate() {
            terminal.see(["Red, which column?", "Black, which column?"][turn % 2]);
            click_cell(&mut terminal, 2, column);
        }
        terminal.see("│").see("Press R to review");
        assert_eq!(terminal.text().matches("*X*").count(), 4);

        terminal.click_on("Review").see("Move 6: a missed block");
        assert_says(&terminal.text(), "✗");
        terminal
            .click_on("Show me")
            .see("how it would end")
            .see("*X*");
        terminal
            .click_on("Back")
            .see("Move 6")
            .click_on("Done")
            .click_on("Leave");
        assert!(terminal.wait().success());
        terminal.assert_as_found();
        assert_eq!(terminal.text().matches("*X*").count(), 4);
        assert_says(&terminal.text(), "Red wins!");
    }
}

#[test]
fn a_click_on_a_cell_is_judged_by_the_placement() {
    for (placement, first_at_top, on_a_chip) in [
        ("cell", "column 4, row 6", "Choose an empty cell"),
        ("strict", "put in row 6", "Choose an empty cell"),
        ("column", "column 4, row 6", "column 4, row 5"),
    ] {
        let parlor = Parlor::new();
        let mut terminal = at_the_board(&parlor, &format!("--placement {placement}"), SMALLEST);
        let bottom = cell(&terminal, 6, 4);
        click_cell(&mut terminal, 1, 4).see(first_at_top);
        if placement == "strict" {
            terminal.click(bottom);
        }
        terminal
            .see("Black, which column?")
            .click(bottom)
            .see(on_a_chip);
    }
}

#[test]
fn a_click_on_a_message_box_only_closes_it() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "--moves 444444", SMALLEST);
    terminal.send("4\r").click_on("is full");
    terminal.until("no box", |screen| !text_of(screen).contains("is full"));
    click_cell(&mut terminal, 1, 1).see("Black, which column?");
    assert_eq!(moves(&parlor), ["1 place 1 1"]);
}

#[test]
fn resigning_takes_two_clicks() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "", SMALLEST);
    terminal.click_on("Resign").see("Are you sure?");
    click_cell(&mut terminal, 6, 2).until("no box", |screen| !text_of(screen).contains("sure?"));
    click_cell(&mut terminal, 6, 1).see("Black, which column?");
    assert_eq!(moves(&parlor), ["1 place 6 1"]);
    terminal
        .click_on("Resign")
        .see("Are you sure?")
        .click_on("Resign");
    terminal.see("Black resigned.");
}

#[test]
fn a_double_click_answers_one_question() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "play rps --name Ada --name Ben", SMALLEST);
    let rock = terminal.see("1 rock").find("1 rock").unwrap();
    terminal.double_click(rock).send("2\r").see("Ben threw");
    assert_says(&terminal.text(), "Ben threw paper");

    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "", SMALLEST);
    let resign = terminal.find("Resign").unwrap();
    terminal.double_click(resign).see("Are you sure?");
    click_cell(&mut terminal, 6, 2).until("no box", |screen| !text_of(screen).contains("sure?"));
    click_cell(&mut terminal, 6, 1).see("Black, which column?");
    assert_eq!(moves(&parlor), ["1 place 6 1"]);
}

#[test]
fn a_double_click_on_the_keypad_types_two_digits() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "play odds", SMALLEST);
    terminal.see("the odds that").send("1000\r");
    let seven = terminal.see("1 to 1000?").find(" 7 ").unwrap();
    terminal.double_click(seven).click_on("OK");
    terminal.see("You picked 77.");
}

#[test]
fn the_mouse_shows_where_a_chip_would_land() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "--moves 22", SMALLEST);
    let top = cell(&terminal, 1, 2);
    let landing = cell(&terminal, 4, 2);
    assert_eq!(terminal.hover(top).see("▼").find("▼"), Some(landing));
}

#[test]
fn memory_is_won_by_clicks() {
    for size in [SMALLEST, LARGE] {
        let parlor = Parlor::new();
        let mut terminal = open(&parlor, "play memory --pairs 2", size);
        terminal.click_on("Yes").see("first card?");
        let [a, b, c, d] =
            [(1, 1), (2, 2), (1, 2), (2, 1)].map(|(row, column)| cell(&terminal, row, column));
        terminal
            .click(a)
            .see("second card?")
            .click(a)
            .see("already face up");
        terminal
            .click_on("already face up")
            .click(b)
            .see("You found a match");
        // With no wait between them: a click during an animation is not lost.
        terminal
            .click(c)
            .click(d)
            .see("You found every pair!")
            .click_on("Leave");
        assert!(terminal.wait().success());
        assert_eq!(terminal.text().matches(['♥', '♠']).count(), 4);
        assert_says(
            &terminal.text(),
            "You won the game, congrats! It took 2 guesses.",
        );
    }
}

#[test]
fn the_last_card_of_a_full_table_is_where_it_is_drawn() {
    for size in [SMALLEST, (97, 31), LARGE] {
        let parlor = Parlor::new();
        let mut terminal = open(&parlor, "play memory", size);
        terminal.click_on("Yes").see("first card?");
        click_cell(&mut terminal, 4, 13).see("Row 4, column 13: ");
    }
}

#[test]
fn bets_throws_and_numbers_are_the_answers_that_would_have_been_typed() {
    for (game, clicks, typed) in [
        (
            "over-under",
            &[
                ("know how", "Yes"),
                ("want to play?", "Yes"),
                ("you bet?", "$20"),
                ("call:", "HIGH"),
                ("again?", "No"),
            ][..],
            "1\n1\n20\nh\n0\n",
        ),
        (
            "rps",
            &[
                ("throw?", "3 scissors"),
                ("Score: ", "Stop"),
                ("sure?", "Stop"),
                ("The computer wins", "Leave"),
            ],
            "3\n0\n",
        ),
        (
            "odds",
            &[
                ("the odds that", "1 in 20"),
                ("1 to 20?", "17"),
                ("Another", "No"),
            ],
            "20\n17\n0\n",
        ),
    ] {
        let piped = Parlor::new();
        let args = format!("play {game}");
        let said = piped.pipe(&args, typed);
        for size in [SMALLEST, LARGE] {
            let parlor = Parlor::new();
            let mut terminal = open(&parlor, &args, size);
            for (question, answer) in clicks {
                terminal.see(question).click_on(answer);
            }
            assert!(terminal.wait().success());
            terminal.assert_as_found();
            assert_eq!(moves(&parlor), moves(&piped));
            assert_says(&terminal.text(), said.lines().last().unwrap());
        }
    }
}

#[test]
fn long_odds_have_a_keypad() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "play odds", SMALLEST);
    terminal
        .see("the odds that")
        .send("1000\r")
        .see("1 to 1000?");
    for key in [" 7 ", " 9 ", "Erase", " 8 ", "OK"] {
        terminal.click_on(key);
    }
    terminal.see("You picked 78.");
}

#[test]
fn a_level_in_the_menu_starts_a_game_against_it() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "play", SMALLEST);
    terminal
        .click_on("casual")
        .click_on("2 paper")
        .see("The computer threw");
    let record = parlor.pipe(&format!("export {}", parlor.history()[0].0), "");
    assert_says(&record, "casual");
}

#[test]
fn a_puzzle_is_solved_by_clicks() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "puzzles 400", SMALLEST);
    terminal.see("2 moves to find").see("which column?");
    click_cell(&mut terminal, 6, 1)
        .see("which lets Black")
        .see("✗");
    click_cell(&mut terminal, 3, 2).see("1 move to find");
    click_cell(&mut terminal, 3, 4)
        .see("You solved it!")
        .click_on(" No ");
    assert!(terminal.wait().success());
    terminal.assert_as_found();
    // The last chip completes a row and a diagonal.
    assert_eq!(terminal.text().matches("*X*").count(), 7);
}
