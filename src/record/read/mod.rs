//! Reading a record file, and checking every move in it against the rules.

#[cfg(test)]
mod tests;

use std::iter::Peekable;

use jiff::Timestamp;
use parlor_rules::{Action, Config, Kind, Seat};

use super::setup::Draft;
use super::{Entry, Player, Progress, Record, Setup, TITLE, VERSION, first_word};
use crate::text::{self, DecodeError};

/// The largest record file. A hundred thousand throws take a fifth of it.
pub const MOST_BYTES: usize = 16 * 1024 * 1024;
/// The longest log in a record file.
pub const MOST_ENTRIES: usize = 1_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("This is too large: a record can be up to {} MB.", MOST_BYTES >> 20)]
    TooLarge,
    #[error("This is not a record: {0}.")]
    NotText(DecodeError),
    #[error("There is no record here, and no moves.")]
    Empty,
    #[error(
        "This record is of version {0}, from a newer Parlor. This one reads version {VERSION}; update it to open the record."
    )]
    Newer(u32),
    #[error("Line {0}: {1}")]
    Line(usize, String),
}

/// A record that has been read and found legal.
#[derive(Debug)]
pub struct Reading {
    pub record: Record,
    /// Where its last entry leaves the game.
    pub end: Progress,
    /// Whether it said when it was started. If not, that is taken to be now.
    pub dated: bool,
}

/// A line that is neither blank nor a comment, with its number.
type Line<'a> = (usize, &'a str);

impl Reading {
    /// Reads a record file, or a bare string of Connect 4 moves, in any encoding.
    pub fn of(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MOST_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = text::decode(bytes).map_err(ReadError::NotText)?;
        let mut lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
            .peekable();
        let &(number, first) = lines.peek().ok_or(ReadError::Empty)?;
        if first.starts_with(|c: char| c.is_ascii_digit()) {
            return Self::of_columns(lines);
        }
        check_title(number, first)?;
        lines.next();
        let (setup, started) = header(number, &mut lines)?;
        let mut reading = Self::new(setup, started);
        for (number, line) in lines {
            Entry::read(reading.record.setup.kind(), line)
                .and_then(|entry| reading.add(entry))
                .map_err(|why| ReadError::Line(number, why))?;
        }
        Ok(reading)
    }

    /// Reads Connect 4 columns, red first: `4453`, `4 4 5 3` or `4,4,5,3`.
    pub fn of_moves(moves: &str) -> Result<Self, String> {
        Self::of_columns([(1, moves)].into_iter()).map_err(|error| match error {
            ReadError::Line(_, why) => why,
            other => other.to_string(),
        })
    }

    fn of_columns<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> Result<Self, ReadError> {
        let (number, moves) = lines.next().ok_or(ReadError::Empty)?;
        let at_line = |why| ReadError::Line(number, why);
        let mut reading = Self::new(red_and_black().map_err(at_line)?, None);
        let columns = moves.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let turns = [Seat::FIRST, Seat::SECOND].into_iter().cycle();
        for ((place, column), seat) in (1..).zip(columns).zip(turns) {
            let column = column.to_digit(10).map_or(0, |column| column as u8);
            reading
                .add(Entry::Act(seat, Action::Drop(column)))
                .map_err(|why| at_line(format!("Move {place} cannot be played. {why}")))?;
        }
        match lines.next() {
            // A list of positions must not be run together into one game.
            Some((number, _)) => Err(ReadError::Line(
                number,
                "A string of Connect 4 moves is one line, and a file holds one game.".into(),
            )),
            None => Ok(reading),
        }
    }

    fn new(setup: Setup, started: Option<Timestamp>) -> Self {
        Self {
            end: Progress::new(&setup),
            dated: started.is_some(),
            record: Record {
                started: started.unwrap_or_else(Timestamp::now),
                setup,
                entries: Vec::new(),
            },
        }
    }

    fn add(&mut self, entry: Entry) -> Result<(), String> {
        if self.record.entries.len() == MOST_ENTRIES {
            return Err(format!("A record can hold up to {MOST_ENTRIES} moves."));
        }
        self.end.apply(&entry).map_err(|why| why.to_string())?;
        self.record.entries.push(entry);
        Ok(())
    }
}

fn red_and_black() -> Result<Setup, String> {
    let person = |name| Player::read(Kind::Connect4, name);
    let players = vec![person("person Red")?, person("person Black")?];
    Setup::new(Config::new(Kind::Connect4), players).map_err(|error| error.to_string())
}

fn check_title(number: usize, line: &str) -> Result<(), ReadError> {
    let (program, rest) = first_word(line);
    let (noun, version) = first_word(rest);
    let titled = format!("{program} {noun}").eq_ignore_ascii_case(TITLE);
    match first_word(version).0.parse() {
        Ok(VERSION) if titled => Ok(()),
        Ok(version) if titled && version > VERSION => Err(ReadError::Newer(version)),
        _ => Err(ReadError::Line(
            number,
            format!(
                "A record starts with \"{TITLE} {VERSION}\", or is a string of Connect 4 moves like 4453."
            ),
        )),
    }
}

/// Reads the lines between the title and the log.
fn header<'a>(
    title_line: usize,
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
) -> Result<(Setup, Option<Timestamp>), ReadError> {
    let (mut last, line) = lines.next().unwrap_or((title_line + 1, ""));
    let kind = match first_word(line) {
        (word, kind) if word.eq_ignore_ascii_case("game") => {
            kind.parse::<Kind>().map_err(|error| error.to_string())
        }
        _ => Err("The game is named after the title, like: game connect4.".into()),
    };
    let mut draft = Draft::new(kind.map_err(|why| ReadError::Line(last, why))?);
    let mut started = None;
    let in_log = |line: &str| line.starts_with(|c: char| c == '*' || c.is_ascii_digit());
    while let Some((number, line)) = lines.next_if(|(_, line)| !in_log(line)) {
        last = number;
        let (word, value) = first_word(line);
        let taken = match word.eq_ignore_ascii_case("started") {
            true if started.is_some() => Err("The start is given twice.".into()),
            true => start_time(value).map(|time| started = Some(time)),
            false => draft.take(line),
        };
        taken.map_err(|why| ReadError::Line(number, why))?;
    }
    let setup = draft.finish();
    Ok((
        setup.map_err(|why| ReadError::Line(last + 1, why))?,
        started,
    ))
}

/// To the millisecond, as the store keeps it.
fn start_time(text: &str) -> Result<Timestamp, String> {
    text.parse::<Timestamp>()
        .and_then(|time| Timestamp::from_millisecond(time.as_millisecond()))
        .map_err(|_| {
            "The start is a date, a time and a zone, like: started 2026-03-14T19:30:00Z.".into()
        })
}
