//! Where a game stands, as text within 80 columns.
//!
//! Colour is never the only sign of anything, and coloured text always brings its own background,
//! so a drawing reads on a dark terminal, on a light one and with its styles stripped.

mod board;
mod cards;
mod describe;
mod dice;
mod hands;

use anstyle::{Ansi256Color, Color, Style};
use parlor_rules::{Seat, View, Voice};
use unicode_width::UnicodeWidthStr;

pub(super) use board::with_colour;
pub(super) use cards::cards;
pub(super) use dice::dice;
pub(super) use hands::hands;

use super::{screen, wrap};
use crate::record::Player;

// From the fixed part of the 256 colours: themes redefine the first sixteen.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 160;
const CREAM: u8 = 230;
const BRASS: u8 = 222;
const FELT: u8 = 22;

/// The most columns that a name takes in a drawing.
const NAME_WIDTH: usize = 24;

/// Where a game stands, in whole lines for standard output: a drawing, coloured if that takes
/// colour, or with `plain` only sentences.
pub fn draw(view: &View, players: &[Player], plain: bool) -> String {
    let text = standing(view, Cast::new(players, None), plain);
    match screen::takes_escapes() {
        true => text,
        false => anstream::adapter::strip_str(&text).to_string(),
    }
}

pub(super) fn standing(view: &View, cast: Cast, plain: bool) -> String {
    let (drawing, sentences) = match view {
        View::Connect4(view) if !plain => return board::board(view, cast),
        View::Memory(view) if !plain => return cards(view, cast, None),
        View::Connect4(view) => (None, describe::connect4(view, cast)),
        View::Memory(view) => (None, describe::memory(view, cast)),
        View::OverUnder(view) => (
            view.recent.first().map(|&roll| dice(roll)),
            describe::over_under(view, cast),
        ),
        View::Rps(view) => (
            view.recent.first().map(|&throws| hands(throws, cast)),
            describe::rps(view, cast),
        ),
        View::Odds(view) => (None, describe::odds(view, cast)),
    };
    let drawing = drawing.filter(|_| !plain).map(|drawing| drawing + "\n");
    drawing.unwrap_or_default() + &lines(sentences)
}

/// Who sits where, and which of them is "you".
#[derive(Clone, Copy)]
pub(super) struct Cast<'a> {
    players: &'a [Player],
    you: Option<Seat>,
}

impl<'a> Cast<'a> {
    pub fn new(players: &'a [Player], you: Option<Seat>) -> Self {
        Self { players, you }
    }

    pub fn voice(self) -> Voice {
        let names = self.players.iter().map(|player| player.name.to_string());
        Voice::new(names.collect(), self.you)
    }

    pub fn name(self, seat: Seat) -> String {
        let player = self.players.get(seat.index());
        player.map_or_else(
            || format!("Player {seat}"),
            |player| player.name.to_string(),
        )
    }

    /// The name, or `You`, at the start of a sentence.
    fn subject(self, seat: Seat) -> String {
        match self.you == Some(seat) {
            true => "You".into(),
            false => self.name(seat),
        }
    }

    /// `You have`, or `Ada has`.
    fn has(self, seat: Seat) -> String {
        let verb = if self.you == Some(seat) {
            "have"
        } else {
            "has"
        };
        format!("{} {verb}", self.subject(seat))
    }

    /// `, on hard` for a computer, and nothing for a person.
    fn level(self, seat: Seat) -> String {
        let level = self
            .players
            .get(seat.index())
            .and_then(|player| player.level);
        level
            .map(|level| format!(", on {level}"))
            .unwrap_or_default()
    }
}

fn ink(text: u8, ground: u8) -> Style {
    let colour = |index| Some(Color::Ansi256(Ansi256Color(index)));
    Style::new().fg_color(colour(text)).bg_color(colour(ground))
}

fn paint(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

/// A name that is short enough for a drawing.
fn clip(name: &str) -> String {
    wrap::fit(name, name.width().min(NAME_WIDTH))
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    let ended = |line: String| line.trim_end().to_owned() + "\n";
    lines.into_iter().map(ended).collect()
}
