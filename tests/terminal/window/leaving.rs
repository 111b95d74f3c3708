//! However a game is left, the terminal is as it was found, with the game in its scrollback.

use std::process::Command;

use nix::sys::signal::Signal;
use parlor_test_client::terminal::Terminal;

use super::{SMALLEST, at_the_board, click_cell};
use crate::support::{Parlor, assert_says};

#[test]
fn every_way_out_leaves_the_board_and_the_terminal_as_it_was() {
    let ways: [fn(&mut Terminal) -> &mut Terminal; 7] = [
        |terminal| terminal.send("quit\r"),
        |terminal| terminal.click_on("Quit"),
        |terminal| terminal.send("4\x03"),
        |terminal| terminal.send("\x04"),
        |terminal| terminal.signal(Signal::SIGINT),
        |terminal| terminal.signal(Signal::SIGTERM),
        |terminal| terminal.signal(Signal::SIGHUP),
    ];
    for leave in ways {
        let parlor = Parlor::new();
        let mut terminal = at_the_board(&parlor, "", SMALLEST);
        terminal.send("3\r").see("Black, which column?");
        assert!(leave(&mut terminal).wait().success());
        terminal.assert_as_found();
        assert_eq!(terminal.text().matches("│(X)│").count(), 1);
        assert_says(&terminal.text(), "The game is saved");
    }
}

#[test]
fn a_closed_window_ends_the_program_and_keeps_the_game() {
    let parlor = Parlor::new();
    let mut terminal = at_the_board(&parlor, "", SMALLEST);
    terminal.send("3\r").see("Black, which column?");
    assert!(matches!(terminal.close_window().wait().code(), Some(0 | 1)));
    assert_says(&parlor.pipe("resume", ""), "(X)");
}

#[test]
fn ctrl_c_during_a_computers_turn_leaves_at_once() {
    let parlor = Parlor::new();
    let mut terminal = super::open(&parlor, "play memory --vs sharp --pause 60", SMALLEST);
    terminal
        .see("know how")
        .send("1\r1 1\r1 2\r")
        .see("The computer is picking.");
    assert!(terminal.send("\x03").wait().success());
    terminal.assert_as_found();
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_brings_the_picture_back() {
    let parlor = Parlor::new();
    let mut shell = Command::new("sh");
    shell
        .arg("-i")
        .current_dir(parlor.folder())
        .env("PS1", "ready> ");
    shell
        .env("ENV", "")
        .env("PARLOR", env!("CARGO_BIN_EXE_parlor"));
    let mut terminal = Terminal::open(&shell, SMALLEST);
    terminal
        .see("ready> ")
        .send("\"$PARLOR\" --data-dir . play connect4\r");
    terminal
        .see("Do you want")
        .send("1\r1\r\r\r")
        .see("Red, which column?");
    for (column, next) in [(1, "Black, which"), (2, "Red, which")] {
        let from = terminal.output.len();
        terminal.send("\x1a").written(from, "ready> ");
        assert!(!terminal.screen().alternate_screen());
        // Bash, as some systems' `sh`, has modes of its own at its prompt.
        terminal
            .send("stty -a | grep -c -e -icanon -e '-echo '\r")
            .see("\n0");
        terminal.send("fg\r").see("Resign");
        click_cell(&mut terminal, 6, column).see(next);
    }
    terminal
        .send("quit\r")
        .see("The game is saved")
        .see("│ X │(O)│");
}

/// The program has no way to be made to panic, so this test runs itself in the terminal.
#[test]
fn a_panic_gives_the_terminal_back_before_its_message() {
    if std::env::var_os("PARLOR_TEST_PANIC").is_some() {
        let mut console = parlor::terminal::Console::open(false).unwrap();
        console.set_scrollback_drawing("the board\n".into());
        assert!(console.yes_no("Ready?").is_ok());
        panic!("on purpose");
    }
    let mut test = Command::new(std::env::current_exe().unwrap());
    test.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
    test.env("PARLOR_TEST_PANIC", "1")
        .env("RUST_BACKTRACE", "0");
    let mut terminal = Terminal::open(&test, (80, 60));
    assert!(!terminal.click_on("Yes").wait().success());
    terminal.assert_as_found();
    assert_says(&terminal.text(), "\non purpose");
    assert_says(&terminal.text(), "\nthe board");
}
