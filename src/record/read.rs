//! Reading a record file, and checking every move in it against the rules.

use std::iter::Peekable;

use jiff::Timestamp;
use parlor_rules::Kind;

use super::lines::first_word;
use super::setup::SetupReader;
use super::whole::{TITLE, VERSION};
use super::{Entry, Ladder, Name, Progress, Record, Setup, counted_as, refusal_text};
use crate::text::{self, DecodeError};
use crate::words::{Text, english_remark, t};

/// The largest record file. No saved game grows past it.
pub const MOST_BYTES: usize = 64 * 1024 * 1024;
/// The longest log in a record file.
pub const MOST_ENTRIES: usize = 2_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("{}", t!(record_too_large, megabytes = MOST_BYTES >> 20))]
    TooLarge,
    #[error("{}", t!(record_not_text, reason = Text::plain(.0)))]
    NotText(DecodeError),
    #[error("{}", t!(record_empty))]
    Empty,
    #[error("{}", t!(record_newer, version = .0, known = VERSION))]
    Newer(u32),
    #[error("{}", t!(record_line, line = .0, reason = .1))]
    Line(usize, Text),
}

/// What reading a record needs to know about each game.
pub trait Notations {
    fn ladder(&self, kind: Kind) -> Ladder;

    /// Reads a whole game from one line that starts with a digit, in place of a record.
    fn shorthand(&self, line: &str) -> Result<CheckedRecord, Text>;
}

/// A record that has been read and found legal.
#[derive(Debug)]
pub struct CheckedRecord {
    pub record: Record,
    /// The game's state after the last entry.
    pub end: Progress,
    /// Whether the file had a start time. If not, the current time is used.
    pub dated: bool,
    /// By seat, any other name that the statistics know a player by.
    pub counted_as: Vec<Option<Name>>,
}

/// A line that is neither blank nor a comment, with its number.
type NumberedLine<'a> = (usize, &'a str);

impl CheckedRecord {
    /// Reads a record file, or a game in shorthand, in any encoding.
    pub fn of(bytes: &[u8], games: &impl Notations) -> Result<Self, RecordError> {
        if bytes.len() > MOST_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = text::decode(bytes).map_err(RecordError::NotText)?;
        // Mail and web pages turn spaces into no-break ones.
        let text = text.replace('\u{A0}', " ");
        let mut lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
            .peekable();
        let &(number, first) = lines.peek().ok_or(RecordError::Empty)?;
        if first.starts_with(|c: char| c.is_ascii_digit()) {
            let checked = games
                .shorthand(first)
                .map_err(|why| RecordError::Line(number, why))?;
            return match lines.nth(1) {
                // Refuse a second line, so that a list of positions is not read as one game.
                Some((number, _)) => {
                    Err(RecordError::Line(number, t!(record_shorthand_is_one_line)))
                }
                None => Ok(checked),
            };
        }
        check_title(number, first)?;
        lines.next();
        let (setup, started) = header(number, &mut lines, games)?;
        let ladder = games.ladder(setup.kind());
        let mut checked = Self::new(setup, started);
        checked.counted_as = counted_as::read(&text, checked.end.players().len());
        for (number, line) in lines {
            Entry::read(ladder, line)
                .and_then(|entry| checked.add(entry))
                .map_err(|why| RecordError::Line(number, why))?;
        }
        Ok(checked)
    }

    /// A game with no moves yet.
    pub fn new(setup: Setup, started: Option<Timestamp>) -> Self {
        Self {
            end: Progress::new(&setup),
            dated: started.is_some(),
            counted_as: Vec::new(),
            record: Record {
                started: started.unwrap_or_else(Timestamp::now),
                setup,
                entries: Vec::new(),
            },
        }
    }

    pub fn add(&mut self, entry: Entry) -> Result<(), Text> {
        if self.record.entries.len() == MOST_ENTRIES {
            return Err(t!(record_too_long, most = MOST_ENTRIES));
        }
        self.end.apply(&entry).map_err(refusal_text)?;
        self.record.entries.push(entry);
        Ok(())
    }
}

fn check_title(number: usize, line: &str) -> Result<(), RecordError> {
    let (program, rest) = first_word(line);
    let (noun, version) = first_word(rest);
    let titled = format!("{program} {noun}").eq_ignore_ascii_case(TITLE);
    match first_word(version).0.parse() {
        Ok(VERSION) if titled => Ok(()),
        Ok(version) if titled && version > VERSION => Err(RecordError::Newer(version)),
        _ => Err(RecordError::Line(
            number,
            t!(record_bad_title, title = TITLE, version = VERSION),
        )),
    }
}

/// Reads the lines between the title and the log.
fn header<'a>(
    title_line: usize,
    lines: &mut Peekable<impl Iterator<Item = NumberedLine<'a>>>,
    games: &impl Notations,
) -> Result<(Setup, Option<Timestamp>), RecordError> {
    let (mut last, line) = lines.next().unwrap_or((title_line + 1, ""));
    let kind = match first_word(line) {
        (word, kind) if word.eq_ignore_ascii_case("game") => {
            kind.parse::<Kind>().map_err(english_remark)
        }
        _ => Err(t!(record_bad_game)),
    };
    let mut setup =
        SetupReader::new(games.ladder(kind.map_err(|why| RecordError::Line(last, why))?));
    let mut started = None;
    let in_log = |line: &str| line.starts_with(|c: char| c == '*' || c.is_ascii_digit());
    while let Some((number, line)) = lines.next_if(|(_, line)| !in_log(line)) {
        last = number;
        let (word, value) = first_word(line);
        let taken = if !word.eq_ignore_ascii_case("started") {
            setup.take(line)
        } else if started.is_some() {
            Err(t!(record_start_twice))
        } else {
            start_time(value).map(|time| started = Some(time))
        };
        taken.map_err(|why| RecordError::Line(number, why))?;
    }
    let setup = setup.finish();
    Ok((
        setup.map_err(|why| RecordError::Line(last + 1, why))?,
        started,
    ))
}

/// To the millisecond, as the store keeps it.
fn start_time(text: &str) -> Result<Timestamp, Text> {
    text.parse::<Timestamp>()
        .and_then(|time| Timestamp::from_millisecond(time.as_millisecond()))
        .map_err(|_| t!(record_bad_start))
}
