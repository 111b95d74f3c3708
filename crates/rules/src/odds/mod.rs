//! What Are the Odds: name the odds that you will do a dare, and do it if two numbers match.
//!
//! In a solo game the other number is the computer's, drawn at random. In a multiplayer game the
//! dare goes around the table, and the next player is the challenger.

mod deck;

use rand::{Rng, RngExt};
use serde::Serialize;

pub use deck::Deck;

use crate::game::{Rules, Step};
use crate::notation::typed_number;
use crate::seat::leaders;
use crate::{Action, Chance, Config, Event, Kind, Refusal, Seat, Status, Viewer};

pub(crate) const LONGEST_ODDS: u32 = 1_000_000;
/// The most characters in a dare.
pub const LONGEST_DARE: usize = 500;

/// Reads typed odds: `10`, `1 in 10` or `1/10`.
///
/// # Errors
/// If they are not from 1 to `longest`.
pub fn read_odds(text: &str, longest: u32) -> Result<u32, Refusal> {
    let text = text.to_ascii_lowercase();
    let number = match text.split_once("in").or_else(|| text.split_once('/')) {
        Some((one, number)) if one.trim() == "1" => number,
        _ => &text,
    };
    typed_number(number)
        .filter(|odds| (1..=longest).contains(odds))
        .ok_or(Refusal::OddsOutOfRange { longest })
}

/// Reads a typed number.
///
/// # Errors
/// If it is not from 1 to `odds`.
pub fn read_pick(text: &str, odds: u32) -> Result<u32, Refusal> {
    typed_number(text)
        .filter(|pick| (1..=odds).contains(pick))
        .ok_or(Refusal::PickOutOfRange { odds })
}

/// Whether `text` is one line of an allowed length that is safe to print.
fn is_dare(text: &str) -> bool {
    (1..=LONGEST_DARE).contains(&text.chars().count()) && !text.contains(char::is_control)
}

/// How a round came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reveal {
    /// Who was dared.
    pub dared: Seat,
    /// Who picked against them; nobody when the computer did.
    pub challenger: Option<Seat>,
    /// The odds were 1 in this number.
    pub odds: u32,
    /// The dared player's number, then the other.
    pub picks: [u32; 2],
    /// Who must do the dare.
    pub falls_to: Option<Seat>,
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The dared player names the odds, or passes.
    Naming,
    /// Both numbers are being picked.
    Picking,
    /// The numbers are shown, and the next player may draw a dare.
    Revealed,
}

/// The game as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Where the round stands.
    pub phase: Phase,
    /// How many dares have been drawn.
    pub round: u32,
    /// The current dare.
    pub dare: String,
    /// Whose dare it is; once the numbers are shown, whose is next.
    pub dared: Seat,
    /// Who picks against them, while numbers are being picked by two people.
    pub challenger: Option<Seat>,
    /// The odds, once named, are 1 in this number.
    pub odds: Option<u32>,
    /// The longest odds allowed.
    pub longest_odds: u32,
    /// The viewer's own number, until both are shown.
    pub yours: Option<u32>,
    /// The result of the last round in which the numbers were revealed.
    pub last: Option<Reveal>,
    /// How many dares each seat has had to do.
    pub dares_taken: Vec<u32>,
    /// Whether each seat is still at the table.
    pub present: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Odds {
    /// What everyone sees.
    table: View,
    solo: bool,
    rebound: bool,
    drawing: bool,
    /// The dared player's number, then the challenger's.
    secret: [Option<u32>; 2],
    stopped: bool,
}

impl Odds {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            table: View {
                phase: Phase::Naming,
                round: 0,
                dare: String::new(),
                dared: Seat::FIRST,
                challenger: None,
                odds: None,
                longest_odds: config.longest_odds(),
                yours: None,
                last: None,
                dares_taken: vec![0; config.players()],
                present: vec![true; config.players()],
            },
            solo: config.players() == 1,
            rebound: config.rebound(),
            drawing: true,
            secret: [None; 2],
            stopped: false,
        }
    }

    fn headcount(&self) -> usize {
        self.table
            .present
            .iter()
            .filter(|&&present| present)
            .count()
    }

    fn next_after(&self, seat: Seat) -> Seat {
        seat.round_from(self.seats())
            .find(|next| self.table.present[next.index()])
            .unwrap_or(seat)
    }

    fn pickers(&self) -> [Option<Seat>; 2] {
        [Some(self.table.dared), self.table.challenger]
    }

    /// Someone who has left cannot beat those who stayed. If all have left, all count.
    fn winners(&self) -> Vec<Seat> {
        let all_have_left = !self.table.present.contains(&true);
        let players = self.table.dares_taken.iter().zip(&self.table.present);
        leaders(players.map(|(&dares, &present)| {
            ((present || all_have_left) && dares > 0).then_some(dares.into())
        }))
    }

    /// Abandons the current round, and draws a dare for `seat`.
    fn draw_for(&mut self, seat: Seat) {
        self.drawing = true;
        self.secret = [None; 2];
        self.table.phase = Phase::Naming;
        self.table.dared = seat;
        self.table.challenger = None;
        self.table.odds = None;
    }

    fn name_odds(&mut self, seat: Seat, odds: u32) -> Step {
        let longest = self.table.longest_odds;
        if !(1..=longest).contains(&odds) {
            return Err(Refusal::OddsOutOfRange { longest });
        }
        self.table.phase = Phase::Picking;
        self.table.odds = Some(odds);
        self.table.challenger = (!self.solo).then(|| self.next_after(seat));
        Ok(vec![Event::OddsNamed { seat, odds }])
    }

    /// Records a pick. `side` is 0 for the dared player. Returns the reveal once both numbers are
    /// in.
    fn pick(&mut self, side: usize, number: u32) -> Result<Option<Event>, Refusal> {
        let odds = self.table.odds.ok_or(Refusal::NotNow)?;
        if !(1..=odds).contains(&number) {
            return Err(Refusal::PickOutOfRange { odds });
        }
        self.secret[side] = Some(number);
        let [Some(own), Some(other)] = self.secret else {
            return Ok(None);
        };
        let dared = self.table.dared;
        let challenger = self.table.challenger.take();
        let falls_to = if own == other {
            Some(dared)
        } else {
            challenger.filter(|_| self.rebound && odds == 2)
        };
        if let Some(seat) = falls_to {
            self.table.dares_taken[seat.index()] += 1;
        }
        let reveal = Reveal {
            dared,
            challenger,
            odds,
            picks: [own, other],
            falls_to,
        };
        self.secret = [None; 2];
        self.table.last = Some(reveal);
        self.table.phase = Phase::Revealed;
        self.table.dared = self.next_after(dared);
        Ok(Some(Event::Revealed(reveal)))
    }

    /// Continues the round without `seat`.
    fn continue_without(&mut self, seat: Seat) {
        let dared = self.table.dared;
        let next = self.next_after(seat);
        if seat == dared && self.table.phase == Phase::Revealed {
            self.table.dared = next;
        } else if seat == dared {
            self.draw_for(next);
        } else if self.table.challenger == Some(seat) {
            self.secret[1] = None;
            self.table.challenger = Some(next);
            if next == dared {
                self.draw_for(dared);
            }
        }
    }

    fn join(&mut self, seat: Seat) -> Step {
        if self.solo || self.table.present.get(seat.index()) == Some(&true) {
            return Err(Refusal::NotNow);
        }
        if self.headcount() == *Kind::Odds.players().end() {
            return Err(Refusal::TableFull);
        }
        let seats = self.seats().max(seat.index() + 1);
        self.table.dares_taken.resize(seats, 0);
        self.table.present.resize(seats, false);
        self.table.present[seat.index()] = true;
        Ok(vec![Event::Joined(seat)])
    }

    fn leave(&mut self, seat: Seat) -> Vec<Event> {
        self.table.present[seat.index()] = false;
        if self.headcount() < 2 {
            return vec![Event::Left(seat), self.stop()];
        }
        self.continue_without(seat);
        vec![Event::Left(seat)]
    }

    fn stop(&mut self) -> Event {
        self.stopped = true;
        self.secret = [None; 2];
        let winners = self.winners();
        let taken = &self.table.dares_taken;
        let most = || taken.iter().copied().max().unwrap_or(0);
        let dares = winners
            .first()
            .map_or_else(most, |seat| taken[seat.index()]);
        Event::Boldest { winners, dares }
    }

    fn take_turn(&mut self, seat: Seat, action: Action) -> Step {
        self.status().require_turn(seat)?;
        match (action, self.table.phase) {
            (Action::Odds(odds), Phase::Naming) => self.name_odds(seat, odds),
            (Action::Pick(number), Phase::Picking) => {
                let reveal = self.pick(usize::from(seat != self.table.dared), number)?;
                Ok(vec![reveal.unwrap_or(Event::Committed(seat))])
            }
            (Action::Pass, Phase::Naming | Phase::Picking) if seat == self.table.dared => {
                self.draw_for(self.next_after(seat));
                Ok(vec![Event::Passed(seat)])
            }
            (Action::Next, Phase::Revealed) => {
                self.draw_for(seat);
                Ok(Vec::new())
            }
            (Action::Skip, _) if !self.solo => {
                self.continue_without(seat);
                Ok(vec![Event::Skipped(seat)])
            }
            _ => Err(Refusal::NotNow),
        }
    }
}

impl Rules for Odds {
    fn seats(&self) -> usize {
        self.table.present.len()
    }

    fn status(&self) -> Status {
        if self.stopped {
            Status::Over {
                winners: self.winners(),
            }
        } else if self.drawing || (self.solo && self.secret[0].is_some()) {
            Status::Chance
        } else {
            let pickers = self.pickers().into_iter().zip(self.secret);
            Status::Waiting(
                pickers
                    .filter_map(|(seat, pick)| seat.filter(|_| pick.is_none()))
                    .collect(),
            )
        }
    }

    fn play(&mut self, seat: Seat, action: Action) -> Step {
        match action {
            Action::Join => self.join(seat),
            _ if !self.table.present[seat.index()] => Err(Refusal::NoSuchSeat),
            Action::Leave if !self.solo => Ok(self.leave(seat)),
            Action::Leave | Action::Stop => Ok(vec![self.stop()]),
            _ => self.take_turn(seat, action),
        }
    }

    fn sample(&self, rng: &mut dyn Rng, deck: &Deck) -> Option<Chance> {
        Some(if self.drawing {
            Chance::Dare(deck.draw(rng)?.into())
        } else {
            Chance::Number(rng.random_range(1..=self.table.odds?))
        })
    }

    fn resolve(&mut self, chance: &Chance) -> Step {
        match chance {
            Chance::Dare(dare) if self.drawing && is_dare(dare) => {
                self.drawing = false;
                self.table.round = self.table.round.saturating_add(1);
                self.table.dare.clone_from(dare);
                Ok(vec![Event::Dared {
                    seat: self.table.dared,
                    dare: dare.clone(),
                }])
            }
            &Chance::Number(number) if !self.drawing => Ok(self
                .pick(1, number)
                .map_err(|_| Refusal::ImpossibleChance)?
                .into_iter()
                .collect()),
            _ => Err(Refusal::ImpossibleChance),
        }
    }

    fn view(&self, viewer: Viewer) -> crate::View {
        let is_viewer = |picker: &Option<Seat>| picker.map(Viewer::Seat) == Some(viewer);
        let yours = self
            .pickers()
            .iter()
            .position(is_viewer)
            .and_then(|side| self.secret[side]);
        crate::View::Odds(View {
            yours,
            ..self.table.clone()
        })
    }
}

pub(crate) fn rules(config: &Config) -> Vec<String> {
    let solo = config.players() == 1;
    let other = if solo {
        "the computer"
    } else {
        "a challenger, the next player,"
    };
    let mut rules = vec![
        format!(
            "{} Name the odds that you will do it: 1 in 2 if you are keen, 1 in 100 if you are not.",
            if solo { "You draw a dare." } else { "The dare goes round the table." }
        ),
        format!("You and {other} each pick a number in secret, from 1 up to those odds."),
        "If the numbers are equal, the dare is yours to do. If they differ, you go free. Anyone may pass on a dare.".into(),
    ];
    if config.longest_odds() < LONGEST_ODDS {
        rules.push(format!(
            "The odds may be no longer than 1 in {}.",
            config.longest_odds()
        ));
    }
    if !solo && config.rebound() {
        rules.push("A miss at 1 in 2 sends the dare to the challenger.".into());
    }
    if !solo {
        rules.push("Whoever has taken on the most dares when you stop wins.".into());
    }
    rules
}
