//! The rounds that a line-up can have. Each game's folder declares its own.

use std::collections::BTreeMap;
use std::fmt;

use maud::Markup;
use parlor_rules::Kind;
use serde::de::DeserializeOwned;

use super::awards::{AwardKind, BEST_PREDICTOR, COMEBACK};
use super::commentary::GameCommentary;
use super::error::RoomResult;
use super::round::{Now, Round};
use super::twist::Twist;
use crate::token::GuestId;
use crate::words::Text;

/// A round that the host can choose, or that can be drawn for a line-up.
pub trait OfferedRound: Round + DeserializeOwned {
    /// The ID used in forms and saved data. It must never change.
    const ID: &'static str;
    /// The game that its tables play.
    const GAME: Kind;
    /// Its position in lists and in the lesson.
    const ORDER: u8;
    const STYLE: Style;
    const TWISTS: &'static [Twist] = &[];
    /// The fewest guests it needs when played without a twist. It must still work with two, since
    /// guests can leave.
    const LEAST_GUESTS: usize = 2;
    /// The round that always comes next in a line-up.
    const FOLLOWED_BY: Option<&'static str> = None;
    /// Whether it is quick and easy enough to be the first round.
    const MAY_OPEN: bool = false;
    /// Whether it is tense, fair and decisive enough for a finale.
    const MAY_END: bool = false;
    /// Whether it belongs to the class lesson. Such a round is never in any other line-up.
    const IS_LESSON: bool = false;
    const SETTINGS: &'static [RoundSetting] = &[];
    const AWARDS: &'static [AwardKind] = &[];

    fn title() -> Text;

    fn rules() -> [Text; 3];

    /// Roughly how long it takes when each answer takes two to eight seconds, as measured in
    /// simulated game nights.
    fn seconds(players: f64, twist: Option<&Twist>) -> f64;

    /// A small animation of how it is played, shown beside its rules.
    fn example() -> Option<Markup> {
        None
    }

    fn start(start: RoundStart, now: Now) -> RoomResult<Self>;
}

/// What decides a round. A line-up mixes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Luck,
    Skill,
    Performing,
}

pub struct RoundStart<'a> {
    /// At least two. They are shuffled, and then those who have been singled out most tonight are
    /// moved to the end.
    pub players: Vec<GuestId>,
    /// The factor to multiply the round's usual length by, so that the line-up ends on time.
    pub stretch: f64,
    pub twist: Option<&'static Twist>,
    pub(super) settings: &'a BTreeMap<String, String>,
}

/// Something that the host can set for a round, on the remote.
pub struct RoundSetting {
    /// The name of its form field.
    pub name: &'static str,
    /// Returns the value to store, or the reason why the input is refused.
    pub check: fn(&str) -> Result<String, Text>,
    /// Draws its form field, showing the value if one is set.
    pub field: fn(Option<&str>) -> Markup,
    /// What a screen reader calls the button that sets it.
    pub button: fn() -> Text,
    /// A sentence that describes the current value.
    pub describe: fn(Option<&str>) -> Text,
}

/// An [`OfferedRound`] without its type, for code that handles every kind of round.
pub struct RoundKind {
    pub id: &'static str,
    pub game: Kind,
    pub title: fn() -> Text,
    pub rules: fn() -> [Text; 3],
    pub example: fn() -> Option<Markup>,
    pub style: Style,
    pub twists: &'static [Twist],
    pub is_lesson: bool,
    pub(super) commentary: Option<&'static GameCommentary>,
    order: u8,
    pub(super) least_guests: usize,
    pub(super) followed_by: Option<&'static str>,
    pub(super) may_open: bool,
    pub(super) may_end: bool,
    settings: &'static [RoundSetting],
    awards: &'static [AwardKind],
    pub(super) seconds: fn(f64, Option<&Twist>) -> f64,
    pub(super) start: fn(RoundStart, Now) -> RoomResult<Box<dyn Round>>,
    pub(super) load: fn(serde_json::Value) -> serde_json::Result<Box<dyn Round>>,
}

/// Every round.
pub struct Catalog(Vec<RoundKind>);

impl RoundStart<'_> {
    pub fn has(&self, twist: &Twist) -> bool {
        self.twist == Some(twist)
    }

    pub fn stretched(&self, usual: u32) -> u32 {
        (f64::from(usual) * self.stretch).round() as u32
    }

    pub fn setting(&self, setting: &RoundSetting) -> Option<String> {
        self.settings.get(setting.name).cloned()
    }
}

impl RoundKind {
    pub fn with_commentary(self, commentary: &'static GameCommentary) -> Self {
        Self {
            commentary: Some(commentary),
            ..self
        }
    }

    pub fn of<R: OfferedRound>() -> Self {
        Self {
            id: R::ID,
            game: R::GAME,
            title: R::title,
            rules: R::rules,
            order: R::ORDER,
            example: R::example,
            style: R::STYLE,
            twists: R::TWISTS,
            is_lesson: R::IS_LESSON,
            commentary: None,
            least_guests: R::LEAST_GUESTS,
            followed_by: R::FOLLOWED_BY,
            may_open: R::MAY_OPEN,
            may_end: R::MAY_END,
            settings: R::SETTINGS,
            awards: R::AWARDS,
            seconds: R::seconds,
            start: |start, now| Ok(Box::new(R::start(start, now)?)),
            load: |json| Ok(Box::new(serde_json::from_value::<R>(json)?)),
        }
    }
}

impl PartialEq for RoundKind {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for RoundKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id)
    }
}

impl FromIterator<RoundKind> for Catalog {
    fn from_iter<I: IntoIterator<Item = RoundKind>>(rounds: I) -> Self {
        let mut rounds = Vec::from_iter(rounds);
        rounds.sort_by_key(|round| round.order);
        Self(rounds)
    }
}

impl Catalog {
    pub fn rounds(&self) -> &[RoundKind] {
        &self.0
    }

    /// Also returns `None` for a single game, which is never part of a line-up.
    pub fn round(&self, id: &str) -> Option<&RoundKind> {
        self.0.iter().find(|round| round.id == id)
    }

    /// Lists each setting once, even if several rounds share it.
    pub fn settings(&self) -> Vec<&'static RoundSetting> {
        let mut settings: Vec<_> = self.0.iter().flat_map(|round| round.settings).collect();
        settings.sort_by_key(|setting| setting.name);
        settings.dedup_by_key(|setting| setting.name);
        settings
    }

    /// Every award, in the order they are given out.
    pub fn awards(&self) -> impl Iterator<Item = &'static AwardKind> {
        let from_rounds = self.0.iter().flat_map(|round| round.awards);
        [&COMEBACK]
            .into_iter()
            .chain(from_rounds)
            .chain([&BEST_PREDICTOR])
    }

    pub fn award(&self, id: &str) -> Option<&'static AwardKind> {
        self.awards().find(|award| award.id == id)
    }
}
