//! Describes events in English.

use std::fmt::Display;

use crate::connect4::color;
use crate::odds::Reveal;
use crate::rps::{Throw, round_winner};
use crate::{Cell, Event, Seat};

/// A number with its noun: `1 pair`, `2 pairs`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let plural = if number == "1" {
        ""
    } else if noun.ends_with('s') {
        "es"
    } else {
        "s"
    };
    format!("{number} {noun}{plural}")
}

/// Describes events to one listener. Amounts are always written `N dollars`, so that a script can
/// find them.
#[derive(Clone, Debug)]
pub struct Narrator {
    names: Vec<String>,
    you: Option<Seat>,
    people: Vec<Seat>,
}

impl Narrator {
    /// The name of the computer when it is the only computer player. Inside a sentence it becomes a
    /// common noun.
    pub const COMPUTER: &str = "The computer";

    /// A narrator that knows everyone's name, by seat, and calls one seat "you".
    pub fn new(names: Vec<String>, you: Option<Seat>) -> Self {
        Self {
            names,
            you,
            people: Vec::new(),
        }
    }

    /// Marks these seats as held by people, so that a person is never described as the computer,
    /// whatever their name.
    #[must_use]
    pub fn with_people(self, people: Vec<Seat>) -> Self {
        Self { people, ..self }
    }

    /// The event in a sentence or two.
    pub fn say(&self, event: &Event) -> String {
        let who = |seat: &Seat| self.subject(*seat);
        match event {
            Event::Dropped { seat, cell } => format!(
                "{} dropped a {} chip in column {}, row {}.",
                self.name(*seat),
                color(*seat),
                cell.column,
                cell.row
            ),
            Event::Connected { seat, line } => {
                format!("{} wins! {}", self.name(*seat), describe_line(line))
            }
            Event::BoardFull => "It is a tie: the board is full.".into(),
            Event::Resigned(seat) => format!(
                "{} resigned. {} wins!",
                self.name(*seat),
                self.name(seat.other())
            ),
            Event::TimedOut(seat) => format!(
                "{} ran out of time. {} wins!",
                self.name(*seat),
                self.name(seat.other())
            ),
            Event::UndoAsked(seat) => format!("{} asked to take a move back.", who(seat)),
            Event::UndoDenied(seat) => format!("{} said no to the take-back.", who(seat)),
            Event::Undone { seat, chips } => {
                format!("{} took back {}.", who(seat), count(chips, "chip"))
            }

            Event::Dealt { cards } => format!("{cards} cards are dealt face down."),
            Event::Flipped { cell, card, .. } => {
                format!("Row {}, column {}: {card}.", cell.row, cell.column)
            }
            Event::Matched(seat) => format!("{} found a match!", who(seat)),
            Event::Missed(_) if self.names.len() == 1 => "Not a match, try again.".into(),
            Event::Missed(seat) if self.you == Some(*seat) => {
                "Not a match, try again next turn.".into()
            }
            Event::Missed(seat) => {
                format!("Not a match, try again next turn, {}.", self.object(*seat))
            }
            Event::Cleared { guesses } => {
                format!("You won the game, congrats! It took {guesses} guesses.")
            }
            Event::MostPairs { winners, pairs } => self.victory(winners, &count(pairs, "pair")),

            Event::Bet {
                seat,
                dollars,
                call,
            } => format!("{} bet {dollars} dollars on {call}.", who(seat)),
            Event::Rolled([a, b]) => format!("The dice show {a} and {b}, for a sum of {}.", a + b),
            Event::Settled { seat, profit, pool } => {
                let result = if *profit > 0 { "won" } else { "lost" };
                let has = self.agree(*seat, "have", "has");
                format!(
                    "{} {result} {} dollars. {has} {pool} dollars.",
                    who(seat),
                    profit.abs()
                )
            }
            Event::Ruined(seat) => {
                format!("{} ran out of money! Better luck next time!", who(seat))
            }
            Event::BrokeTheBank(seat) => {
                format!("{} broken the bank!", self.agree(*seat, "have", "has"))
            }
            Event::CashedOut { pool } => {
                format!("You leave with {pool} dollars. Thank you for playing. Goodbye!")
            }
            Event::Richest { pool: 0, .. } => {
                "The house wins: no money is left on the table.".into()
            }
            Event::Richest { winners, pool } => self.victory(winners, &format!("{pool} dollars")),

            Event::Committed(seat) => format!("{} ready.", self.agree(*seat, "are", "is")),
            Event::Thrown { throws, scores } => self.round(*throws, *scores),
            Event::FinalScore { scores, winner } => {
                let result = match winner {
                    Some(seat) => format!(" {} the game!", self.agree(*seat, "win", "wins")),
                    None if scores[0] != scores[1] => {
                        " The match was left unfinished, so nobody wins.".into()
                    }
                    None => String::new(),
                };
                format!("Final score: {}.{result}", self.score(*scores))
            }

            Event::Dared { dare, .. } => format!("Dare: {dare}"),
            Event::OddsNamed { seat, odds } => {
                format!("{} put the odds at 1 in {odds}.", who(seat))
            }
            Event::Passed(seat) => format!("{} passed on that dare.", who(seat)),
            Event::Revealed(reveal) => self.reveal(reveal),
            Event::Boldest { dares: 0, .. } => "No dare had to be done.".into(),
            Event::Boldest { dares, .. } if self.names.len() == 1 => {
                format!("You took on {}.", count(dares, "dare"))
            }
            Event::Boldest { winners, dares } => {
                self.victory(winners, &format!("{} taken on", count(dares, "dare")))
            }

            Event::Skipped(seat) => format!("{} this round out.", self.agree(*seat, "sit", "sits")),
            Event::Joined(seat) => format!("{} joined the table.", who(seat)),
            Event::Left(seat) => format!("{} left the table.", who(seat)),
        }
    }

    fn name(&self, seat: Seat) -> String {
        self.names
            .get(seat.index())
            .cloned()
            .unwrap_or_else(|| format!("Player {seat}"))
    }

    fn subject(&self, seat: Seat) -> String {
        if self.you == Some(seat) {
            "You".into()
        } else {
            self.name(seat)
        }
    }

    /// The name as it is written in the middle of a sentence.
    fn object(&self, seat: Seat) -> String {
        let name = self.name(seat);
        if !self.people.contains(&seat) && name == Self::COMPUTER {
            "computer".into()
        } else {
            name
        }
    }

    fn agree(&self, seat: Seat, you_verb: &str, other_verb: &str) -> String {
        let verb = if self.you == Some(seat) {
            you_verb
        } else {
            other_verb
        };
        format!("{} {verb}", self.subject(seat))
    }

    fn victory(&self, winners: &[Seat], with: &str) -> String {
        match winners {
            [seat] => format!("{} with {with}!", self.agree(*seat, "win", "wins")),
            [most @ .., last] => {
                let most: Vec<String> = most.iter().map(|&seat| self.name(seat)).collect();
                format!(
                    "It is a tie: {} and {} share the win with {with}.",
                    most.join(", "),
                    self.name(*last)
                )
            }
            [] => "Nobody wins.".into(),
        }
    }

    /// Both seats of a game for two, the listener's first.
    fn sides(&self) -> [Seat; 2] {
        let first = self
            .you
            .filter(|seat| seat.index() < 2)
            .unwrap_or(Seat::FIRST);
        [first, first.other()]
    }

    /// The score of a game for two: `you 2, computer 1`.
    pub fn score(&self, scores: [u32; 2]) -> String {
        let side = |seat: Seat| {
            let name = if self.you == Some(seat) {
                "you".into()
            } else {
                self.object(seat)
            };
            // "Player 1 2" would be hard to read.
            let verb = if name.ends_with(char::is_numeric) {
                " has"
            } else {
                ""
            };
            format!("{name}{verb} {}", scores[seat.index()])
        };
        self.sides().map(side).join(", ")
    }

    fn round(&self, throws: [Throw; 2], scores: [u32; 2]) -> String {
        let threw = |seat: Seat| format!("{} threw {}.", self.subject(seat), throws[seat.index()]);
        let result = match round_winner(throws) {
            Some(seat) => format!("{} the round.", self.agree(seat, "win", "wins")),
            None => "The round is a tie.".into(),
        };
        format!(
            "{} {result} Score: {}.",
            self.sides().map(threw).join(" "),
            self.score(scores)
        )
    }

    fn reveal(&self, reveal: &Reveal) -> String {
        let other = reveal
            .challenger
            .map_or(Self::COMPUTER.into(), |seat| self.subject(seat));
        let verdict = match reveal.falls_to {
            Some(seat) if seat == reveal.dared => {
                format!("{} must do the dare!", self.subject(seat))
            }
            Some(seat) => format!(
                "A miss at 1 in 2 rebounds. {} must do the dare!",
                self.subject(seat)
            ),
            None => format!("{} off the hook.", self.agree(reveal.dared, "are", "is")),
        };
        let [own, theirs] = reveal.picks;
        format!(
            "{} picked {own}. {other} picked {theirs}. {verdict}",
            self.subject(reveal.dared)
        )
    }
}

fn describe_line(line: &[Cell]) -> String {
    let cells: Vec<String> = line
        .iter()
        .map(|cell| format!("row {} column {}", cell.row, cell.column))
        .collect();
    format!("The line is {}.", cells.join(", "))
}
