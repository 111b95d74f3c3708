//! What must not be seen: secret throws and numbers, and cards that have turned back.

use parlor_test_client::terminal::{ENTER, LEFT, RIGHT, Terminal, UP, text_of};

use super::{SMALLEST, moves, open};
use crate::support::Parlor;

/// Two games, each at its first secret question.
fn two_games(args: &str, before: &str) -> [(Parlor, Terminal); 2] {
    [(); 2].map(|()| {
        let parlor = Parlor::new();
        let mut terminal = open(&parlor, args, SMALLEST);
        terminal
            .see("Player 1, ")
            .send(before)
            .see("Player 1, your secret");
        (parlor, terminal)
    })
}

#[test]
fn the_screen_is_the_same_whichever_secret_is_chosen() {
    let three_up = UP.repeat(3);
    for (args, before, keys, recorded) in [
        (
            "play rps --players 2",
            "",
            ["r", "scissors"],
            ["1 throw rock", "1 throw scissors"],
        ),
        (
            "play rps --players 2",
            "",
            [LEFT, RIGHT],
            ["1 throw rock", "1 throw scissors"],
        ),
        (
            "play odds --players 2",
            "1000\r",
            ["7", "1000"],
            ["1 pick 7", "1 pick 1000"],
        ),
        (
            "play odds --players 2",
            "5\r",
            [UP, &three_up],
            ["1 pick 1", "1 pick 3"],
        ),
    ] {
        let mut screens = Vec::new();
        for (index, (parlor, mut terminal)) in two_games(args, before).into_iter().enumerate() {
            let chosen = terminal
                .send(keys[index])
                .see("(hidden)")
                .screen()
                .contents_formatted();
            terminal.send(ENTER).see("Player 2, your secret");
            screens.push((chosen, terminal.screen().contents_formatted()));
            terminal.send("1\r").until("the result", |screen| {
                ["threw", "picked"]
                    .iter()
                    .any(|word| text_of(screen).contains(word))
            });
            assert!(
                moves(&parlor).contains(&recorded[index].into()),
                "{:?}",
                moves(&parlor)
            );
        }
        assert!(screens[0] == screens[1], "{args} {keys:?}");
    }
}

#[test]
fn the_mouse_leaves_no_trace_of_a_secret_throw() {
    let games = two_games("play rps --players 2", "").into_iter();
    let written = games
        .zip(["1 rock", "3 scissors"])
        .map(|((_parlor, mut terminal), throw)| {
            let place = terminal.find(throw).unwrap();
            let from = terminal.output.len();
            terminal
                .hover(place)
                .click(place)
                .written(from, "Player 2, your secret")
        });
    let written: Vec<String> = written.collect();
    assert_eq!(written[0], written[1]);
}

fn faces(text: &str) -> usize {
    text.matches(['♥', '♠']).count() + text.matches(", column ").count()
}

#[test]
fn a_miss_is_gone_at_the_next_pick_and_never_reaches_the_scrollback() {
    for leave in ["quit\r", "\x03"] {
        let parlor = Parlor::new();
        let mut terminal = open(&parlor, "play memory", SMALLEST);
        terminal
            .see("know how")
            .send("1\r1 1\r1 2\r")
            .see("Not a match");
        assert_eq!(faces(&terminal.text()), 4);
        terminal.send("1 3\r").see("Row 1, column 3");
        assert_eq!(faces(&terminal.text()), 2);
        terminal.send("\x1b[5~").see("Esc closes");
        assert!(!terminal.text().contains("column 2"));

        terminal.send("1 4\r").see("Not a match").send(leave);
        assert!(terminal.wait().success());
        assert_eq!(faces(&terminal.text()), 0, "{}", terminal.text());
    }
}

#[test]
fn after_the_pause_a_miss_turns_back_and_half_an_answer_stays() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "play memory --pause 0.3", SMALLEST);
    terminal
        .see("know how")
        .send("1\r1 1\r1 2\r3")
        .see("Not a match");
    terminal.until("no faces", |screen| faces(&text_of(screen)) == 0);
    terminal.send(" 4\r").see("Row 3, column 4");
}

#[test]
fn a_window_that_shrinks_keeps_a_miss_out_of_the_scrollback() {
    let parlor = Parlor::new();
    let mut terminal = open(&parlor, "play memory", SMALLEST);
    terminal
        .see("know how")
        .send("1\r1 1\r1 2\r")
        .see("Not a match");
    terminal
        .resize((79, 40))
        .see("Guesses: 1.")
        .see("first card?")
        .send("quit\r");
    assert!(terminal.wait().success());
    terminal.assert_as_found();
    assert_eq!(faces(&terminal.text()), 0, "{}", terminal.text());
}

#[test]
fn typing_replaces_a_counted_secret_and_each_number_is_under_its_own_name() {
    let parlor = Parlor::new();
    let mut terminal = open(
        &parlor,
        "play odds --name Ada --name Bob --name Cy",
        SMALLEST,
    );
    terminal
        .see("The challenger")
        .send("50\r")
        .see("Ada, your secret");
    terminal
        .send(UP)
        .send("2\r2\r")
        .see("Ada picked 2. Bob picked 2.");
    let text = terminal.see("Ada does the dare!").text();
    let names = text.lines().find(|line| line.contains(" vs ")).unwrap();
    assert!(
        names.split_whitespace().take(3).eq(["Ada", "vs", "Bob"]),
        "{text}"
    );
}
