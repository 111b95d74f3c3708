//! The Memory dialogue.
//!
//! On a real terminal the game is played on a page that is painted over, so a miss that has turned
//! back is nowhere in the scrollback.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use clap::{Arg, ArgMatches};
use parlor_rules::memory::{Face, View as Cards};
use parlor_rules::{Action, Event, Kind, Seat, View};

use super::{coach, drawing};
use crate::table::GameRequest;
use crate::terminal::paint::lines;
use crate::terminal::{
    Console, Dialogue, Flow, NextMover, Presenter, Roster, Session, Typing, flag, read_cell,
    screen, welcome,
};
use crate::typed::ascii_digits;

const LONGEST_PAUSE: f32 = 60.0;
/// How long a guess stays on the page before a computer's next, unless a pause is set.
const TIME_TO_READ: Duration = Duration::from_secs(2);
const BETWEEN_TWO_CARDS: Duration = Duration::from_millis(900);
/// The lines that every page needs: a gap, the question, and the one that Enter moves to.
const RESERVED_LINES: usize = 3;

pub struct MemoryDialogue;

impl Presenter for MemoryDialogue {
    fn commands(&self) -> &'static str {
        "A pick is a row and a column, like 2 1."
    }

    fn standing(&self, view: &View, roster: Roster, plain: bool) -> String {
        match view {
            View::Memory(cards) if plain => lines(drawing::describe(cards, roster)),
            View::Memory(cards) => drawing::cards(cards, roster, None),
            _ => String::new(),
        }
    }

    fn tell(&self, console: &mut Console, event: &Event, words: &str, _: Roster) {
        match self.draws_before(event) {
            true => console.announce(words),
            false => console.say(words),
        }
    }

    fn draws_before(&self, event: &Event) -> bool {
        matches!(event, Event::Cleared { .. } | Event::MostPairs { .. })
    }

    fn needs_page(&self) -> bool {
        true
    }
}

impl Dialogue for MemoryDialogue {
    fn pitch(&self) -> &'static str {
        "Turn over cards, and find every pair."
    }

    fn setting_flags(&self) -> Vec<Arg> {
        let deal = "halves (each face once in the top half, once in the bottom) or mixed [default: halves]";
        let pairs = "How many pairs, from 2 to 26 [default: 26]";
        vec![flag("deal", "DEAL", deal), flag("pairs", "N", pairs)]
    }

    fn display_flags(&self) -> Vec<Arg> {
        let help = "Turn a miss back after this long [default: 0, which waits for the next pick]";
        vec![flag("pause", "SECONDS", help).value_parser(read_pause)]
    }

    fn introduce(&self, console: &mut Console, request: &mut GameRequest) -> Flow {
        welcome(console, Kind::Memory);
        if !console.yes_no("Do you know how to play?")? {
            let rules = request.setup()?.config().rules();
            console.explain(&rules);
            console.ask("Press Enter to begin.", &rules, |_| Ok::<_, Infallible>(()))?;
        }
        Ok(())
    }

    fn play(&self, session: &mut Session, flags: &ArgMatches) -> Flow {
        let pause = flags.get_one::<Duration>("pause").copied();
        let outcome = take_turns(session, pause.filter(|pause| !pause.is_zero()));
        session.console.screen.close_page()?;
        for sentence in coach::verdict(session.table.config(), session.table.events()) {
            session.console.advise(&sentence.to_string());
        }
        outcome
    }
}

fn read_pause(text: &str) -> Result<Duration, String> {
    let seconds = ascii_digits(text).parse().ok();
    seconds
        .filter(|seconds| (0.0..=LONGEST_PAUSE).contains(seconds))
        .and_then(|seconds| Duration::try_from_secs_f32(seconds).ok())
        .ok_or_else(|| format!("A pause is from 0 to {LONGEST_PAUSE} seconds, like 2 or 1.5."))
}

fn take_turns(session: &mut Session, pause: Option<Duration>) -> Flow {
    let paged = session.console.screen.is_paged();
    // The latest guess, by its number, and when it was first shown.
    let mut shown = (None, Instant::now());
    while let (Some(turn), View::Memory(cards)) = (session.next_mover(), session.view()) {
        let now = Instant::now();
        if shown.0 != Some(cards.guesses) {
            shown = (Some(cards.guesses), now);
        }
        let time_left = pause.map(|pause| pause.saturating_sub(now - shown.1));
        match turn {
            NextMover::Person(seat) => {
                match paged {
                    true => lay_out(session, &cards, time_left),
                    false => session.redraw(),
                }
                pick(session, seat, &cards)?;
            }
            NextMover::Computer(turn) => {
                if paged || !is_half_way(&cards) {
                    let name = session.roster().name(turn.seat);
                    session.console.say(&format!("{name} is picking."));
                }
                if paged {
                    watch(session, &cards, pause)?;
                }
                session.let_computer_play(*turn)?;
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
    let narrator = session.roster().narrator();
    let mut lines: Vec<String> = guess.iter().map(|event| narrator.say(event)).collect();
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
        head = drawing::cards(cards, session.roster(), room) + "\n";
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
