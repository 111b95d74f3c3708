//! Memory: turn over two cards at a time, and find every pair.
//!
//! Alone, the score is the number of guesses. With several, a match keeps the turn and the most
//! pairs win. A miss stays in view until the next card is turned.

mod card;
mod layout;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::Serialize;

pub use card::{Card, Suit};
use layout::Layout;

use crate::game::{Rules, Step};
use crate::odds::Deck;
use crate::seat::leaders;
use crate::{Action, Cell, Chance, Config, Event, Refusal, Seat, Status, Viewer};

pub(crate) const MOST_PAIRS: usize = 26;

/// How the cards are shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Deal {
    /// Every face once in the top half and once in the bottom half.
    Halves,
    /// All the cards together.
    Mixed,
}

impl Deal {
    /// Its name as a setting.
    pub fn id(self) -> &'static str {
        match self {
            Self::Halves => "halves",
            Self::Mixed => "mixed",
        }
    }

    pub(crate) fn named(id: &str) -> Option<Self> {
        [Self::Halves, Self::Mixed]
            .into_iter()
            .find(|deal| deal.id() == id)
    }
}

/// What can be seen of one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "state", content = "card", rename_all = "lowercase")]
pub enum Face {
    /// Only its back.
    Down,
    /// The first card of the guess being made.
    Up(Card),
    /// One of the last guess, which missed. It counts as face down, and may be picked again.
    Missed(Card),
    /// One of a pair that was found.
    Matched(Card),
}

impl Face {
    /// The card, if it is showing.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Down => None,
            Self::Up(card) | Self::Missed(card) | Self::Matched(card) => Some(card),
        }
    }
}

/// A card in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Slot {
    /// Where it lies.
    #[serde(flatten)]
    pub cell: Cell,
    /// What can be seen of it.
    #[serde(flatten)]
    pub face: Face,
}

/// The table as everyone sees it. It holds no face that was seen earlier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// How many rows there are. The first half of them is the top half of the deal.
    pub rows: u8,
    /// The length of the longest row.
    pub columns: u8,
    /// How the cards were shuffled.
    pub deal: Deal,
    /// Every card, row by row.
    pub cards: Vec<Slot>,
    /// Guesses so far, by everyone.
    pub guesses: u32,
    /// Pairs found, by seat, with any head start.
    pub pairs: Vec<u32>,
    /// Who picks next, until the game is over.
    pub turn: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Memory {
    layout: Layout,
    deal: Deal,
    /// Empty until they are dealt.
    cards: Vec<Card>,
    matched: Vec<bool>,
    first: Option<usize>,
    miss: Option<[usize; 2]>,
    guesses: u32,
    pairs: Vec<u32>,
    turn: Seat,
}

impl Memory {
    pub(crate) fn new(config: &Config) -> Self {
        let mut pairs = vec![0; config.players()];
        pairs[Seat::FIRST.index()] = config.head_start();
        Self {
            layout: Layout::new(config.pairs()),
            deal: config.deal(),
            cards: Vec::new(),
            matched: vec![false; 2 * config.pairs()],
            first: None,
            miss: None,
            guesses: 0,
            pairs,
            turn: Seat::FIRST,
        }
    }

    fn size(&self) -> usize {
        self.matched.len() / 2
    }

    fn winners(&self) -> Vec<Seat> {
        leaders(self.pairs.iter().map(|&pairs| Some(pairs.into())))
    }

    fn face_down_index(&self, cell: Cell) -> Result<usize, Refusal> {
        let rows = self.layout.rows();
        let columns = self.layout.columns();
        if !(1..=rows).contains(&cell.row) || !(1..=columns).contains(&cell.column) {
            return Err(Refusal::OffTheBoard { rows, columns });
        }
        let index = self.layout.index(cell).ok_or(Refusal::NoCardThere(cell))?;
        if self.matched[index] || self.first == Some(index) {
            return Err(Refusal::AlreadyFaceUp);
        }
        Ok(index)
    }

    fn flip(&mut self, cell: Cell) -> Step {
        let seat = self.turn;
        let index = self.face_down_index(cell)?;
        let card = self.cards[index];
        let mut events = vec![Event::Flipped { seat, cell, card }];
        self.miss = None;
        let Some(first) = self.first.take() else {
            self.first = Some(index);
            return Ok(events);
        };
        self.guesses = self.guesses.saturating_add(1);
        if self.cards[first] != card {
            self.miss = Some([first, index]);
            self.turn = seat.round_from(self.seats()).next().unwrap_or(seat);
            events.push(Event::Missed(seat));
            return Ok(events);
        }
        self.matched[first] = true;
        self.matched[index] = true;
        self.pairs[seat.index()] += 1;
        events.push(Event::Matched(seat));
        if let Status::Over { winners } = self.status() {
            events.push(match self.seats() {
                1 => Event::Cleared {
                    guesses: self.guesses,
                },
                _ => Event::MostPairs {
                    pairs: self.pairs[winners[0].index()],
                    winners,
                },
            });
        }
        Ok(events)
    }

    fn could_be_dealt(&self, cards: &[Card]) -> bool {
        let copies =
            |card: &Card, among: &[Card]| among.iter().filter(|other| *other == card).count();
        cards.len() == 2 * self.size()
            && cards.iter().all(|card| {
                copies(card, cards) == 2
                    && (self.deal == Deal::Mixed || copies(card, &cards[..self.size()]) == 1)
            })
    }

    fn face(&self, index: usize) -> Face {
        match self.cards.get(index) {
            Some(&card) if self.matched[index] => Face::Matched(card),
            Some(&card) if self.first == Some(index) => Face::Up(card),
            Some(&card) if self.miss.is_some_and(|miss| miss.contains(&index)) => {
                Face::Missed(card)
            }
            _ => Face::Down,
        }
    }
}

impl Rules for Memory {
    fn seats(&self) -> usize {
        self.pairs.len()
    }

    fn status(&self) -> Status {
        if self.cards.is_empty() {
            Status::Chance
        } else if self.matched.contains(&false) {
            Status::Waiting(vec![self.turn])
        } else {
            Status::Over {
                winners: self.winners(),
            }
        }
    }

    fn play(&mut self, seat: Seat, action: Action) -> Step {
        self.status().require_turn(seat)?;
        match action {
            Action::Flip(cell) => self.flip(cell),
            _ => Err(Refusal::NotNow),
        }
    }

    fn sample(&self, rng: &mut dyn Rng, _deck: &Deck) -> Option<Chance> {
        let mut faces: Vec<Card> = Card::all().collect();
        faces.shuffle(rng);
        let mut cards = faces[..self.size()].repeat(2);
        match self.deal {
            Deal::Halves => cards[self.size()..].shuffle(rng),
            Deal::Mixed => cards.shuffle(rng),
        }
        Some(Chance::Deal(cards))
    }

    fn resolve(&mut self, chance: &Chance) -> Step {
        match chance {
            Chance::Deal(cards) if self.could_be_dealt(cards) => {
                self.cards.clone_from(cards);
                Ok(vec![Event::Dealt { cards: cards.len() }])
            }
            _ => Err(Refusal::ImpossibleChance),
        }
    }

    fn view(&self, _viewer: Viewer) -> crate::View {
        let slot = |index| Slot {
            cell: self.layout.cell(index),
            face: self.face(index),
        };
        crate::View::Memory(View {
            rows: self.layout.rows(),
            columns: self.layout.columns(),
            deal: self.deal,
            cards: (0..self.matched.len()).map(slot).collect(),
            guesses: self.guesses,
            pairs: self.pairs.clone(),
            turn: self.matched.contains(&false).then_some(self.turn),
        })
    }
}

pub(crate) fn rules(config: &Config) -> Vec<String> {
    let pairs = config.pairs();
    let rows = Layout::new(pairs).rows();
    let cards = 2 * pairs;
    let half = if rows == 2 { "row" } else { "two rows" };
    let mut rules = vec![
        format!("{cards} cards lie face down in {rows} rows: {pairs} hearts and spades, each twice. A pair is the same rank and suit."),
        match config.deal() {
            Deal::Halves => format!(
                "The deal is in halves: every face is once in the top {half} and once in the bottom {half}."
            ),
            Deal::Mixed => "The deal is mixed: all the cards are shuffled together, so a pair can be anywhere.".into(),
        },
        "A guess is two cards. A pair stays face up; a miss is shown and then turned back.".into(),
        match config.players() {
            1 => "Every guess counts, hit or miss. Find all the pairs in as few guesses as you can.".into(),
            _ => "A match keeps the turn, and a miss passes it on. Whoever finds the most pairs wins.".into(),
        },
    ];
    if let head_start @ 1.. = config.head_start() {
        rules.push(format!(
            "The first player has a head start of {head_start}."
        ));
    }
    rules
}
