//! How a game is set up. Settings are words, so that flags, forms and records share one reader.

use std::ops::RangeInclusive;

use crate::connect4::{self, Dimensions, Placement};
use crate::memory::{self, Deal};
use crate::notation::whole_number;
use crate::over_under::{Call, MOST_SEVEN_PAYS};
use crate::{Kind, odds, over_under, rps};

const DEFAULT_ROLLS: u32 = 10;
const LONGEST_MATCH: u32 = 1_000_000;

/// A game's settings, always valid.
///
/// ```
/// use parlor_rules::{Config, Kind};
///
/// let mut config = Config::new(Kind::Memory);
/// config.set("pairs", "8")?;
/// assert_eq!(config.pairs(), 8);
/// assert!(config.set("pairs", "27").is_err());
/// # Ok::<(), parlor_rules::SettingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    kind: Kind,
    players: usize,
    size: Dimensions,
    placement: Placement,
    opening: Vec<u8>,
    pairs: usize,
    deal: Deal,
    head_start: u32,
    rolls: u32,
    seven_pays: u64,
    first_to: Option<u32>,
    cap: Option<u32>,
    rebound: bool,
}

/// A setting that the game does not have, or a value that it cannot take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct SettingError {
    sentence: String,
    range: Option<RangeInclusive<u32>>,
}

impl SettingError {
    fn new(sentence: String) -> Self {
        Self {
            sentence,
            range: None,
        }
    }

    /// The whole numbers that the setting takes, if it was given something else.
    pub fn range(&self) -> Option<RangeInclusive<u32>> {
        self.range.clone()
    }
}

impl Config {
    /// The usual settings, for the fewest players.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            players: *kind.players().start(),
            size: Dimensions::default(),
            placement: Placement::Cell,
            opening: Vec::new(),
            pairs: memory::MOST_PAIRS,
            deal: Deal::Halves,
            head_start: 0,
            rolls: DEFAULT_ROLLS,
            seven_pays: Call::Seven.payout(),
            first_to: None,
            cap: None,
            rebound: false,
        }
    }

    /// Changes one setting: `players`, or a name that [`all_settings`](Self::all_settings) lists.
    ///
    /// # Errors
    /// If the game has no such setting or the value is not allowed. Nothing changes.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
        let value = value.trim().to_ascii_lowercase();
        let value = value.as_str();
        let title = self.kind.title();
        let one_of = |words| SettingError::new(format!("The setting {name} must be {words}."));
        match (self.kind, name) {
            (kind, "players") => {
                let (fewest, most) = kind.players().into_inner();
                self.players = number(name, value, fewest as u32..=most as u32).map_err(|_| {
                    SettingError::new(if fewest == most {
                        format!("{title} is for {most} players.")
                    } else {
                        format!("{title} is for {fewest} to {most} players.")
                    })
                })? as usize;
            }
            (Kind::Connect4, "size") => {
                let range = "like 8x7, with 4 to 9 columns and 4 to 7 rows, but not 9x7";
                let size = Dimensions::named(value).ok_or(one_of(range))?;
                let opening: String = self.opening.iter().map(u8::to_string).collect();
                connect4::read_opening(size, &opening).map_err(SettingError::new)?;
                self.size = size;
            }
            (Kind::Connect4, "placement") => {
                self.placement = Placement::named(value).ok_or(one_of("cell, strict or column"))?;
            }
            (Kind::Connect4, "opening") => {
                self.opening =
                    connect4::read_opening(self.size, value).map_err(SettingError::new)?;
            }
            (Kind::Memory, "pairs") => {
                self.pairs = number(name, value, 2..=memory::MOST_PAIRS as u32)? as usize;
            }
            (Kind::Memory, "deal") => {
                self.deal = Deal::named(value).ok_or(one_of("halves or mixed"))?
            }
            (Kind::Memory, "head-start") => {
                self.head_start = number(name, value, 0..=memory::MOST_PAIRS as u32)?;
            }
            (Kind::OverUnder, "rolls") => self.rolls = number(name, value, 1..=LONGEST_MATCH)?,
            (Kind::OverUnder, "seven-pays") => {
                self.seven_pays = number(name, value, 1..=MOST_SEVEN_PAYS as u32)?.into();
            }
            (Kind::Rps, "first-to") => self.first_to = optional(name, value, 1..=LONGEST_MATCH)?,
            (Kind::Odds, "cap") => self.cap = optional(name, value, 1..=odds::LONGEST_ODDS)?,
            (Kind::Odds, "rebound") => {
                self.rebound = match value {
                    "on" => true,
                    "off" => false,
                    _ => return Err(one_of("on or off")),
                };
            }
            _ => {
                let name: String = name.chars().take(40).flat_map(char::escape_debug).collect();
                return Err(SettingError::new(format!(
                    "{title} has no setting called {name}."
                )));
            }
        }
        Ok(())
    }

    /// The settings that a record lists, as [`set`](Self::set) takes them. `size`, `head-start`
    /// and `seven-pays` are among them only when they are not the usual, so that a reader who does
    /// not know them can read the rest.
    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = self.all_settings();
        settings.retain(|&(name, _)| match name {
            "size" => self.size != Dimensions::default(),
            "head-start" => self.head_start != 0,
            "seven-pays" => self.seven_pays != Call::Seven.payout(),
            _ => true,
        });
        settings
    }

    /// Every setting of this game, in an order in which [`set`](Self::set) takes them: the board
    /// comes before the opening that is played on it.
    pub fn all_settings(&self) -> Vec<(&'static str, String)> {
        let or_none = |value: Option<u32>| value.map_or("none".into(), |n| n.to_string());
        let players = ("players", self.players.to_string());
        match self.kind {
            Kind::Connect4 => {
                let opening = if self.opening.is_empty() {
                    "none".into()
                } else {
                    self.opening.iter().map(u8::to_string).collect()
                };
                vec![
                    ("size", self.size.to_string()),
                    ("placement", self.placement.id().into()),
                    ("opening", opening),
                ]
            }
            Kind::Memory => vec![
                players,
                ("pairs", self.pairs.to_string()),
                ("deal", self.deal.id().into()),
                ("head-start", self.head_start.to_string()),
            ],
            Kind::OverUnder => vec![
                players,
                ("rolls", self.rolls.to_string()),
                ("seven-pays", self.seven_pays.to_string()),
            ],
            Kind::Rps => vec![("first-to", or_none(self.first_to))],
            Kind::Odds => {
                let rebound = if self.rebound { "on" } else { "off" };
                vec![
                    players,
                    ("cap", or_none(self.cap)),
                    ("rebound", rebound.into()),
                ]
            }
        }
    }

    /// How to play with these settings, a paragraph at a time.
    pub fn rules(&self) -> Vec<String> {
        match self.kind {
            Kind::Connect4 => connect4::rules(self),
            Kind::Memory => memory::rules(self),
            Kind::OverUnder => over_under::rules(self),
            Kind::Rps => rps::rules(self),
            Kind::Odds => odds::rules(self),
        }
    }

    /// Which game.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// How many seats the game starts with.
    pub fn players(&self) -> usize {
        self.players
    }

    /// Connect 4: how large the board is.
    pub fn size(&self) -> Dimensions {
        self.size
    }

    /// Connect 4: how a chosen cell is judged.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// Connect 4: the columns already played when the game begins.
    pub fn opening(&self) -> &[u8] {
        &self.opening
    }

    /// Memory: how many pairs are on the table.
    pub fn pairs(&self) -> usize {
        self.pairs
    }

    /// Memory: how the cards are shuffled.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// Memory: how many pairs the first of several players is given before the game begins.
    pub fn head_start(&self) -> u32 {
        if self.players > 1 { self.head_start } else { 0 }
    }

    /// Over/Under Seven: how many rolls the game lasts. A lone player has no limit.
    pub fn rolls(&self) -> Option<u32> {
        (self.players > 1).then_some(self.rolls)
    }

    /// Over/Under Seven: how many times the bet a right `call` adds to the pool.
    pub fn payout(&self, call: Call) -> u64 {
        call.payout_when(self.seven_pays)
    }

    /// Rock Paper Scissors: the score that ends the game.
    pub fn first_to(&self) -> Option<u32> {
        self.first_to
    }

    /// What Are the Odds: the longest odds that may be named.
    pub fn longest_odds(&self) -> u32 {
        self.cap.unwrap_or(odds::LONGEST_ODDS)
    }

    /// What Are the Odds: whether a miss at 1 in 2 sends the dare to the challenger.
    pub fn rebound(&self) -> bool {
        self.rebound
    }
}

fn number(name: &str, value: &str, range: RangeInclusive<u32>) -> Result<u32, SettingError> {
    whole_number(value)
        .filter(|n| range.contains(n))
        .ok_or_else(|| {
            let least = range.start();
            let most = range.end();
            SettingError {
                sentence: format!(
                    "The setting {name} must be a whole number from {least} to {most}."
                ),
                range: Some(range),
            }
        })
}

fn optional(
    name: &str,
    value: &str,
    range: RangeInclusive<u32>,
) -> Result<Option<u32>, SettingError> {
    match value {
        "" | "none" => Ok(None),
        _ => number(name, value, range).map(Some),
    }
}
