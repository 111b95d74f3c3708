//! The Memory dialogue.
//!
//! On a real terminal the game is played on a page that is painted over, so a miss that has turned
//! back is nowhere in the scrollback.

use std::time::{Duration, Instant};

use parlor_rules::memory::{Face, View as Cards};
use parlor_rules::{Action, Event, Kind, Seat, View};

use super::console::{Console, Typing};
use super::session::{Session, Turn};
use super::{Flow, draw, read_cell, screen, welcome};
use crate::coach;
use crate::record::Setup;

pub const COMMANDS: &str = "A pick is a row and a column, like 2 1.";

/// How long a guess stays on the page before a computer's next, unless a pause is set.
const TIME_TO_READ: Duration = Duration::from_secs(2);
const BETWEEN_TWO_CARDS: Duration = Duration::from_millis(900);
/// The lines that every page needs: a gap, the question, and the one that Enter moves to.
const RESERVED_LINES: usize = 3;

pub fn introduce(console: &mut Console, setup: &Setup) -> Flow {
    welcome(console, Kind::Memory);
    if !console.yes_no("Do you know how to play?")? {
        let rules = setup.config().rules();
        console.explain(&rules);
        console.ask("Press Enter to begin.", &rules, |_| Ok(()))?;
    }
    Ok(())
}

pub fn play(session: &mut Session, pause: Option<Duration>) -> Flow {
    let outcome = take_turns(session, pause);
    session.console.screen.close_page()?;
    for sentence in coach::memory::verdict(session.table.config(), session.table.events()) {
        session.console.advise(&sentence);
    }
    outcome
}

fn take_turns(session: &mut Session, pause: Option<Duration>) -> Flow {
    let paged = session.console.screen.is_paged();
    // The latest guess, by its number, and when it was first shown.
    let mut shown = (None, Instant::now());
    while let (Some(turn), View::Memory(cards)) = (session.turn(), session.view()) {
        let now = Instant::now();
        if shown.0 != Some(cards.guesses) {
            shown = (Some(cards.guesses), now);
        }
        let time_left = pause.map(|pause| pause.saturating_sub(now - shown.1));
        match turn {
            Turn::Person(seat) => {
                match paged {
                    true => lay_out(session, &cards, time_left),
                    false => session.redraw(),
                }
                pick(session, seat, &cards)?;
            }
            Turn::Computer(thought) => {
                if paged || !is_half_way(&cards) {
                    let name = session.cast().name(thought.seat);
                    session.console.say(&format!("{name} is picking."));
                }
                if paged {
                    watch(session, &cards, pause)?;
                }
                session.let_computer_play(*thought)?;
            }
        }
    }
    Ok(())
}

fn pick(session: &mut Session, seat: Seat, cards: &Cards) -> Flow {
    let which = if is_half_way(cards) {
        "second"
    } else {
        "first"
    };
    let question = session.address(seat, &format!("your {which} card? (row column)"));
    let (rows, columns) = (cards.rows, cards.columns);
    let read = |answer: &str| {
        read_cell(answer).ok_or_else(|| {
            format!("Enter a row from 1 to {rows} and a column from 1 to {columns}, like 2 1.")
        })
    };
    if let Some(cell) = session.ask(&question, Typing::Open, read)? {
        session.play(seat, Action::Flip(cell))?;
    }
    Ok(())
}

/// Leaves the page up long enough to be read before a computer turns its next card.
fn watch(session: &mut Session, cards: &Cards, pause: Option<Duration>) -> Flow {
    lay_out(session, cards, None);
    session.console.screen.flush()?;
    session.console.keyboard.sleep(match is_half_way(cards) {
        true => pause.map_or(BETWEEN_TWO_CARDS, |pause| pause / 2),
        false => pause.unwrap_or(TIME_TO_READ),
    })
}

fn is_half_way(cards: &Cards) -> bool {
    let mut faces = cards.cards.iter().map(|slot| slot.face);
    faces.any(|face| matches!(face, Face::Up(_)))
}

/// Heads the page with the cards and the guess in hand. A miss is erased after `time_left`.
fn lay_out(session: &mut Session, cards: &Cards, time_left: Option<Duration>) {
    let guess = latest_guess(session.table.events());
    let time_left = time_left.filter(|_| matches!(guess.last(), Some(Event::Missed(_))));
    let voice = session.cast().voice();
    let mut lines: Vec<String> = guess.iter().map(|event| voice.say(event)).collect();
    let showing = head(session, cards, &lines);
    let Some(time) = time_left else {
        return session.console.screen.set_head(showing);
    };

    let mut cards = cards.clone();
    for slot in &mut cards.cards {
        if matches!(slot.face, Face::Missed(_)) {
            slot.face = Face::Down;
        }
    }
    lines.iter_mut().take(2).for_each(String::clear);
    let erased = head(session, &cards, &lines);
    if time.is_zero() {
        session.console.screen.set_head(erased);
    } else {
        session.console.screen.set_head(showing);
        session.console.change_head_after(time, erased);
    }
}

fn head(session: &Session, cards: &Cards, guess: &[String]) -> String {
    let mut head = String::new();
    if !session.console.plain {
        let taken = RESERVED_LINES + guess.len() + session.console.screen.pending_lines();
        let room = screen::size().map(|(rows, columns)| (rows.saturating_sub(taken), columns));
        head = draw::cards(cards, session.cast(), room) + "\n";
    }
    head.extend(guess.iter().flat_map(|line| [line, "\n"]));
    head
}

/// One card, or two cards and their verdict.
fn latest_guess(events: &[Event]) -> &[Event] {
    let length = match events.last() {
        Some(Event::Flipped { .. }) => 1,
        Some(Event::Matched(_) | Event::Missed(_)) => 3,
        _ => 0,
    };
    &events[events.len().saturating_sub(length)..]
}
