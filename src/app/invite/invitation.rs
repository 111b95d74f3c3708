//! An invitation's current state: its settings, who has sat down, and their game.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use parlor_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::app::parlor::Parlor;
use crate::app::site;
use crate::app::state::App;
use crate::games::{self, Game};
use crate::html::{FRIEND, PageError, PageResult, SettingsForm, setup};
use crate::record::Name;
use crate::store::{SavedInvitation, StoreError};
use crate::table::{
    Access, GameRequest, GameTimer, Holder, LiveTable, Requester, Table, TableError, TimeLimit,
};
use crate::token::{InviteToken, OwnerId};
use crate::words::t;

/// How long a player may hold up a game before the others may continue without them.
const MAX_WAIT: SignedDuration = SignedDuration::from_hours(3 * 24);

pub fn path(token: &InviteToken) -> String {
    format!("/invite/{token}")
}

/// The saved part of an invitation. Once the game starts, it holds the players and settings instead.
#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    pub form: SettingsForm,
    /// How many people it is for.
    pub places: usize,
    /// The players who are waiting for the game to start. The sender comes first.
    pub players: Vec<WaitingPlayer>,
    #[serde(default)]
    pub timer: Option<TimeLimit>,
    /// Grows with every change.
    pub revision: usize,
}

#[derive(Serialize, Deserialize)]
pub struct WaitingPlayer {
    pub owner: OwnerId,
    pub name: Name,
}

impl Terms {
    /// The request for a game of `people` players, with the names of those who have sat down.
    pub fn request(&self, game: &'static dyn Game, people: usize) -> PageResult<GameRequest> {
        let mut form = self.form.clone().with("people", &people.to_string());
        if game.is_for_two() {
            form = form.with("vs", FRIEND);
        }
        for index in 0..people {
            let name = self.players.get(index).map_or("", |it| it.name.as_str());
            form = form.with(&format!("name{}", index + 1), name);
        }
        let seating = self.players.iter().map(|it| Holder::Device(it.owner));
        let mut request = setup::request(game, &form, seating.collect())?;
        request.notes.timer = self.timer.map(GameTimer::new);
        Ok(request)
    }
}

pub struct Invitation {
    pub saved: SavedInvitation,
    pub terms: Terms,
    pub game: &'static dyn Game,
    /// The `App` of the invitation's owner.
    pub app: App,
}

impl Invitation {
    pub fn find(parlor: &Parlor, token: &InviteToken) -> PageResult<Self> {
        let saved = parlor.database.invitation(token)?;
        let saved = saved.filter(|saved| parlor.serves(saved.owner));
        Self::read(
            parlor,
            saved.ok_or_else(|| {
                site::explain_missing(parlor, PageError::not_found(t!(invite_gone)))
            })?,
        )
    }

    pub fn read(parlor: &Parlor, saved: SavedInvitation) -> PageResult<Self> {
        let terms: Terms =
            serde_json::from_str(&saved.terms).map_err(|_| StoreError::Unreadable("invitation"))?;
        Ok(Self {
            game: games::of(terms.game.parse()?),
            app: parlor.app_of(saved.owner),
            saved,
            terms,
        })
    }

    pub fn path(&self) -> String {
        path(&self.saved.token)
    }

    pub fn table(&self) -> PageResult<Option<Arc<LiveTable>>> {
        let game = self.saved.game.as_ref();
        Ok(game.map(|id| self.app.tables.get(id)).transpose()?)
    }

    /// Whether the player on this device has deleted the game, which leaves it for good.
    pub fn has_left(&self, device: OwnerId) -> bool {
        let holds = |id| self.app.database.store_of(device).holds(id);
        device != self.saved.owner && self.saved.game.as_ref().map(holds) == Some(Ok(false))
    }

    pub fn is_waiting(&self, device: OwnerId) -> bool {
        self.saved.game.is_none() && self.terms.players.iter().any(|it| it.owner == device)
    }

    /// Whether `owner` can still sit down. One seat is reserved for the sender.
    pub fn has_place_for(&self, owner: OwnerId) -> bool {
        let sender = self.saved.owner;
        let kept = usize::from(owner != sender && !self.is_waiting(sender));
        self.saved.game.is_none() && self.terms.players.len() + kept < self.terms.places
    }

    pub fn may_start_early(&self, owner: OwnerId) -> bool {
        owner == self.saved.owner && self.is_waiting(owner) && self.terms.players.len() > 1
    }

    /// What `device` may do at the table. Nobody is its host, and a device with no seat only watches.
    pub fn access(&self, device: OwnerId, table: &Table) -> Access {
        let access = Requester::player(Holder::Device(device)).access(table);
        if access.seats.is_empty() || self.has_left(device) {
            return Access::default();
        }
        access
    }

    /// The people that a player with this `access` is waiting for, each with whether the game may
    /// now continue without them.
    pub fn awaited(&self, access: &Access, table: &Table) -> Vec<(Seat, bool)> {
        let status = table.status();
        let is_playing = access
            .seats
            .iter()
            .any(|&seat| table.progress().is_present(seat));
        // A player who still has to move is not waiting for anyone.
        if !is_playing
            || access
                .seats
                .iter()
                .any(|seat| status.waiting().contains(seat))
        {
            return Vec::new();
        }
        let is_overdue = Timestamp::now() >= self.wait_deadline();
        let devices = table.seating().devices();
        devices
            .filter(|(seat, _)| status.waiting().contains(seat))
            .map(|(seat, device)| (seat, is_overdue || self.has_left(device)))
            .collect()
    }

    pub fn wait_deadline(&self) -> Timestamp {
        self.saved
            .updated
            .checked_add(MAX_WAIT)
            .unwrap_or(Timestamp::MAX)
    }

    /// Whether a rematch would have several people, none of whom has left.
    pub fn may_rematch(&self, table: &Table) -> bool {
        let next = table.rematch().notes.seating;
        next.devices().count() > 1 && !next.devices().any(|(_, device)| self.has_left(device))
    }

    pub fn check_rematch(&self, live: &LiveTable) -> PageResult<()> {
        live.read(|table| {
            // Asking again leads to the existing rematch.
            if table.notes().rematch.is_some() && table.notes().rematch == self.saved.game {
                return Ok(());
            }
            if self.saved.game.as_ref() != Some(table.id()) {
                return Err(TableError::MovedOn.into());
            }
            self.may_rematch(table)
                .then_some(())
                .ok_or_else(|| PageError::refused(t!(invite_no_rematch)))
        })
    }
}
