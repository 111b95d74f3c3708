//! Everything a room holds: its links, its guests, and the progress of their game night.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::catalog::Catalog;
use super::code::ShortCode;
use super::commentary::{self, Commentator};
use super::guest_dares::GuestDares;
use super::guests::GuestList;
use super::line_up::{LineUp, Pace, Wishes};
use super::points::{self, Podium, RoundResult, ScoreLine};
use super::round::Now;
use super::round_in_play::RoundInPlay;
use super::tables::RoundTables;
use super::timer::PlayTime;
use crate::token::{GameId, GuestId, RoomToken, WatchToken};

pub(super) const USUAL_TIMER_SECONDS: u32 = 15;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub token: RoomToken,
    /// For a screen that can only watch.
    pub watch_token: WatchToken,
    pub code: ShortCode,
    pub port: u16,
    /// The address that the host chose for the link.
    pub address: Option<Address>,
    pub guests: GuestList,
    /// The guest who has the remote, and so can run the game night like the host.
    pub remote: Option<GuestId>,
    pub dares: GuestDares,
    /// `None` when the timer is off.
    pub timer_seconds: Option<u32>,
    /// What the host has set for the rounds, by name.
    pub settings: BTreeMap<String, String>,
    /// Whether newcomers are turned away.
    #[serde(default)]
    pub is_locked: bool,
    #[serde(default)]
    pub wishes: Wishes,
    /// The line-up that Start would begin.
    #[serde(default)]
    pub preview: LineUp,
    pub line_up: LineUp,
    pub is_paused: bool,
    pub(super) results: Vec<RoundResult>,
    /// The podium as it was when the line-up ended. It does not change when guests leave.
    #[serde(default)]
    pub(super) final_podium: Option<Podium>,
    /// How many times the guests have started again from zero points.
    #[serde(default)]
    pub(super) podiums_before: usize,
    /// The guests who have been in the final standings in this room, and so have a card.
    #[serde(default)]
    pub(super) card_holders: BTreeSet<GuestId>,
    #[serde(default)]
    pub(super) commentator: Commentator,
    #[serde(default)]
    pub bars_reactions: bool,
    pub(super) step: Step,
    /// When that step began.
    pub(super) since: PlayTime,
    pub(super) time: PlayTime,
    /// Saved separately from the room, since loading it needs the catalog.
    #[serde(skip)]
    pub(super) play: Option<RoundInPlay>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Step {
    Lobby,
    Rules {
        ready: Vec<GuestId>,
    },
    Playing,
    /// A single game has been scored, and stays on the screens.
    GameOver,
    Standings,
    Podium,
}

/// What a room's methods need besides the room itself.
pub struct RoomContext {
    pub tables: RoundTables,
    pub catalog: &'static Catalog,
}

impl Room {
    pub(super) fn new(port: u16, wishes: Wishes) -> Self {
        Self {
            token: RoomToken::fresh(),
            watch_token: WatchToken::fresh(),
            code: ShortCode::fresh(),
            port,
            address: None,
            guests: GuestList::default(),
            remote: None,
            dares: GuestDares::default(),
            timer_seconds: Some(USUAL_TIMER_SECONDS),
            settings: BTreeMap::new(),
            is_locked: false,
            wishes,
            preview: LineUp::default(),
            line_up: LineUp::default(),
            is_paused: false,
            results: Vec::new(),
            final_podium: None,
            podiums_before: 0,
            card_holders: BTreeSet::new(),
            commentator: Commentator::default(),
            bars_reactions: false,
            step: Step::Lobby,
            since: PlayTime::default(),
            time: PlayTime::default(),
            play: None,
        }
    }

    pub fn is_in_lobby(&self) -> bool {
        self.step == Step::Lobby
    }

    /// Whether a line-up or a single game has begun, and not ended.
    pub fn is_running(&self) -> bool {
        matches!(
            self.step,
            Step::Rules { .. } | Step::Playing | Step::Standings
        )
    }

    pub fn is_running_line_up(&self) -> bool {
        self.is_running() && self.single_game().is_none()
    }

    pub(super) fn is_ticking(&self) -> bool {
        self.is_running() && !self.is_paused
    }

    /// The games of the round that is on the screens.
    pub fn games(&self) -> Vec<GameId> {
        self.play
            .iter()
            .flat_map(|play| play.round.games())
            .collect()
    }

    /// The game on the screens, if a single game is being played instead of a line-up.
    pub fn single_game(&self) -> Option<&GameId> {
        self.play.as_ref()?.round.single_game()
    }

    /// The leaders first.
    pub fn standings(&self) -> Vec<ScoreLine> {
        points::standings(&self.guests, &self.results)
    }

    pub fn podium(&self, catalog: &Catalog) -> Podium {
        let reached = self.final_podium.clone();
        reached.unwrap_or_else(|| Podium {
            cards: commentary::cards(&self.guests, &self.results, &self.commentator),
            ..points::podium(&self.guests, &self.results, catalog)
        })
    }

    pub fn is_at_podium(&self) -> bool {
        self.step == Step::Podium
    }

    /// Whether there is anything to keep in the history.
    pub fn has_scores(&self) -> bool {
        if self.results.iter().any(|result| !result.columns.is_empty()) {
            return true;
        }
        match &self.final_podium {
            Some(podium) => podium.standings.iter().any(|line| line.points > 0),
            None => self.guests.here.iter().any(|guest| guest.points > 0),
        }
    }

    /// Roughly how much of the line-up's time is left.
    pub fn time_left(&self, catalog: &'static Catalog) -> Duration {
        self.line_up.time_left(self.pace(catalog))
    }

    pub(super) fn timer(&self) -> Option<Duration> {
        self.timer_seconds
            .map(|seconds| Duration::from_secs(seconds.into()))
    }

    pub(super) fn pace(&self, catalog: &'static Catalog) -> Pace {
        Pace {
            catalog,
            players: self.guests.players().len(),
            elapsed: self.time - PlayTime::default(),
        }
    }

    pub(super) fn now<'a>(&'a self, context: &'a RoomContext) -> Now<'a> {
        Now {
            guests: &self.guests,
            tables: &context.tables,
            time: self.time,
            dares: &self.dares,
            audience: self.wishes.audience,
        }
    }

    /// The current round, and the parts of the room that it may read.
    pub(super) fn play_mut<'a>(
        &'a mut self,
        context: &'a RoomContext,
    ) -> Option<(&'a mut RoundInPlay, Now<'a>)> {
        let now = Now {
            guests: &self.guests,
            tables: &context.tables,
            time: self.time,
            dares: &self.dares,
            audience: self.wishes.audience,
        };
        let play = self.play.as_mut().filter(|_| self.step == Step::Playing)?;
        Some((play, now))
    }

    pub(super) fn enter(&mut self, step: Step) {
        if !matches!(step, Step::Playing | Step::GameOver) {
            self.play = None;
        }
        self.step = step;
        self.since = self.time;
    }
}
