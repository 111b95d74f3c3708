//! The Memory dialogue.
//!
//! In a real terminal the game uses the window, or else a page that is redrawn in place. That keeps
//! missed cards out of the scrollback once they are turned back over.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use clap::{Arg, ArgMatches};
use parlor_rules::memory::{Face, View as Cards};
use parlor_rules::{Action, Event, Kind, Seat, View};

use super::picture::{self, CardsPicture};
use super::{coach, drawing};
use crate::table::GameRequest;
use crate::terminal::paint::lines;
use crate::terminal::picture::{Canvas, Picture, Rect};
use crate::terminal::{
    Button, Console, Dialogue, Flow, NextMover, Presenter, Question, Roster, Session, flag,
    read_cell, screen, welcome,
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

    fn picture(&self, view: &View, news: &[Event], roster: Roster) -> Option<Box<dyn Picture>> {
        let View::Memory(view) = view else {
            return None;
        };
        Some(Box::new(CardsPicture::new(view, news, roster)))
    }

    /// Empty, because the picture shows everything.
    fn summary(&self, _: &View, _: Roster) -> String {
        String::new()
    }

    fn hide_secrets(&self, view: &mut View) {
        if let View::Memory(cards) = view {
            turn_back(cards, |face| !matches!(face, Face::Matched(_)));
        }
    }

    fn tell(&self, console: &mut Console, event: &Event, words: &str, _: Roster) {
        if self.draws_before(event) {
            console.announce(words)
        } else {
            console.say(words)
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

    fn emblem(&self, canvas: &mut Canvas, area: Rect) {
        picture::emblem(canvas, area);
    }

    fn setting_flags(&self) -> Vec<Arg> {
        let deal = "How to lay out the cards: `halves` puts one card of each pair in the top half and the other in the bottom half, and `mixed` puts them anywhere [default: halves]";
        let pairs = "How many pairs of cards, from 2 to 26 [default: 26]";
        vec![flag("deal", "DEAL", deal), flag("pairs", "N", pairs)]
    }

    fn display_flags(&self) -> Vec<Arg> {
        let help = "How long two cards that do not match stay face up [default: 0, which means until the next pick]";
        vec![flag("pause", "SECONDS", help).value_parser(read_pause)]
    }

    fn introduce(&self, console: &mut Console, request: &mut GameRequest) -> Flow {
        welcome(console, Kind::Memory);
        if !console.yes_no("Do you know how to play?")? {
            let rules = request.setup()?.config().rules();
            console.explain(&rules);
            let question =
                Question::new("Press Enter to begin.").buttons([Button::new("Begin", "")]);
            console.ask(&question, &rules, |_| Ok::<_, Infallible>(()))?;
        }
        Ok(())
    }

    fn play(&self, session: &mut Session, flags: &ArgMatches) -> Flow {
        let pause = flags.get_one::<Duration>("pause").copied();
        let outcome = take_turns(session, pause.filter(|pause| !pause.is_zero()));
        session.console.screen.close_page()?;
        let verdict = coach::verdict(session.table.config(), session.table.events());
        for sentence in verdict.iter().flat_map(feedback) {
            session.console.say_wrapped(&sentence);
        }
        outcome
    }
}

fn feedback(verdict: &coach::Verdict) -> Vec<String> {
    let coach::Verdict {
        guesses,
        par,
        repeats,
        twins_forgotten,
    } = *verdict;
    let over = ((f64::from(guesses) - par) * 10.0).round() / 10.0;
    let compared = match over {
        0.0 => "level with par".into(),
        ..0.0 => format!("{} under par", -over),
        _ => format!("{over} over par"),
    };
    let mut sentences = vec![
        format!(
            "Par is {par} guesses, the average for perfect recall. Your {guesses} is {compared}."
        ),
        match repeats {
            0 => "No miss went on a card that you had already seen.".into(),
            1 => "1 guess missed with a card that you had already seen.".into(),
            _ => format!("{repeats} guesses missed with cards that you had already seen."),
        },
    ];
    if twins_forgotten > 0 {
        let times = if twins_forgotten == 1 {
            "time"
        } else {
            "times"
        };
        sentences.push(format!("You had seen the twin of your first card, and did not find it, {twins_forgotten} {times}."));
    }
    sentences
}

fn read_pause(text: &str) -> Result<Duration, String> {
    let seconds = ascii_digits(text).parse().ok();
    seconds
        .filter(|seconds| (0.0..=LONGEST_PAUSE).contains(seconds))
        .and_then(|seconds| Duration::try_from_secs_f32(seconds).ok())
        .ok_or_else(|| format!("A pause is from 0 to {LONGEST_PAUSE} seconds, like 2 or 1.5."))
}

fn take_turns(session: &mut Session, pause: Option<Duration>) -> Flow {
    // The number of the latest guess, and when it was first shown.
    let mut shown = (None, Instant::now());
    while let (Some(turn), View::Memory(cards)) = (session.next_mover(), session.view()) {
        session.open_page()?;
        let paged = session.is_erasable();
        let now = Instant::now();
        if shown.0 != Some(cards.guesses) {
            shown = (Some(cards.guesses), now);
        }
        let time_left = pause.map(|pause| pause.saturating_sub(now - shown.1));
        match turn {
            NextMover::Person(seat) => {
                if paged {
                    show_guess(session, &cards, time_left)
                } else {
                    session.redraw()
                }
                pick(session, seat, &cards)?;
            }
            NextMover::Computer(turn) => {
                let status = format!("{} is picking.", session.roster().name(turn.seat));
                if !session.console.shows_picture() && (paged || !has_one_card_up(&cards)) {
                    session.console.say(&status);
                }
                if paged {
                    pause_before_computer(session, &cards, &status, pause)?;
                }
                session.let_computer_play(*turn)?;
            }
        }
    }
    Ok(())
}

fn pick(session: &mut Session, seat: Seat, cards: &Cards) -> Flow {
    let which = if has_one_card_up(cards) {
        "second"
    } else {
        "first"
    };
    let question = session.address(seat, &format!("your {which} card? (row column)"));
    let question = Question::new(question).on_picture("card");
    let rows = cards.rows;
    let columns = cards.columns;
    let read = |answer: &str| {
        read_cell(answer).ok_or_else(|| {
            format!("Enter a row from 1 to {rows} and a column from 1 to {columns}, like 2 1.")
        })
    };
    if let Some(cell) = session.ask(&question, read)? {
        session.play(seat, Action::Flip(cell))?;
    }
    Ok(())
}

/// Leaves the page up long enough to be read before a computer turns its next card.
fn pause_before_computer(
    session: &mut Session,
    cards: &Cards,
    status: &str,
    pause: Option<Duration>,
) -> Flow {
    show_guess(session, cards, None);
    session.console.pause(
        status,
        if has_one_card_up(cards) {
            pause.map_or(BETWEEN_TWO_CARDS, |pause| pause / 2)
        } else {
            pause.unwrap_or(TIME_TO_READ)
        },
    )
}

fn has_one_card_up(cards: &Cards) -> bool {
    let mut faces = cards.cards.iter().map(|slot| slot.face);
    faces.any(|face| matches!(face, Face::Up(_)))
}

/// Shows the cards and the current guess. A miss is erased after `time_left`.
fn show_guess(session: &mut Session, cards: &Cards, time_left: Option<Duration>) {
    let guess = latest_guess(session.table.events());
    let time_left = time_left.filter(|_| matches!(guess.last(), Some(Event::Missed(_))));
    let narrator = session.roster().narrator();
    let mut lines: Vec<String> = guess.iter().map(|event| narrator.say(event)).collect();
    if time_left != Some(Duration::ZERO) {
        show(session, cards, &lines, None);
    }
    if let Some(time) = time_left {
        let mut cards = cards.clone();
        turn_back(&mut cards, |face| matches!(face, Face::Missed(_)));
        lines.iter_mut().take(2).for_each(String::clear);
        show(
            session,
            &cards,
            &lines,
            Some(time).filter(|time| !time.is_zero()),
        );
    }
}

/// Shows the cards in the window, or at the top of the page. With `after`, they are shown after
/// that delay, unless an answer comes first.
fn show(session: &mut Session, cards: &Cards, guess: &[String], after: Option<Duration>) {
    let picture = Box::new(CardsPicture::new(cards, &[], session.roster()));
    let Some(window) = session.console.window().filter(|window| window.is_open()) else {
        let head = head(session, cards, guess);
        return match after {
            Some(time) => session.console.change_head_after(time, head),
            None => session.console.screen.set_head(head),
        };
    };
    match after {
        Some(time) => window.change_after(time, picture, guess.to_vec()),
        None => {
            window.set_picture(picture);
            // Keep the list of commands visible until the first pick.
            if !guess.is_empty() {
                window.replace_sentences(guess);
            }
        }
    }
}

fn turn_back(cards: &mut Cards, is_turned: impl Fn(Face) -> bool) {
    for slot in cards.cards.iter_mut().filter(|slot| is_turned(slot.face)) {
        slot.face = Face::Down;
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

/// The events of the current guess: one flip, or two flips and the match or miss.
fn latest_guess(events: &[Event]) -> &[Event] {
    let length = match events.last() {
        Some(Event::Flipped { .. }) => 1,
        Some(Event::Matched(_) | Event::Missed(_)) => 3,
        _ => 0,
    };
    &events[events.len().saturating_sub(length)..]
}
