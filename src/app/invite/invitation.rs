//! An invitation as it stands: what was asked for, who has sat down, and their game.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use parlor_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::games::{self, Game};
use crate::html::{FRIEND, PageError, PageResult, SettingsForm, setup};
use crate::record::{Name, Progress};
use crate::store::SavedInvitation;
use crate::table::{Access, GameRequest, LiveTable, SeatRequest, Table};
use crate::token::{InviteToken, OwnerId};
use crate::words::t;

/// How long a game stands still before the others may go on without whoever it waits for.
const PATIENCE: SignedDuration = SignedDuration::from_hours(3 * 24);

pub fn path(token: &InviteToken) -> String {
    format!("/invite/{token}")
}

/// What is saved of an invitation.
#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    pub form: SettingsForm,
    /// How many people it is for.
    pub places: usize,
    /// Whoever sent it comes first.
    pub players: Vec<InvitedPlayer>,
    /// Grows with every change.
    pub revision: usize,
}

#[derive(Serialize, Deserialize)]
pub struct InvitedPlayer {
    pub owner: OwnerId,
    /// No two at a table are alike, so it finds their seat when a rematch swaps the sides.
    pub name: Name,
    pub allows_hints: bool,
    pub wants_rematch: bool,
}

impl InvitedPlayer {
    pub fn new(owner: OwnerId, name: Name) -> Self {
        Self {
            owner,
            name,
            allows_hints: false,
            wants_rematch: false,
        }
    }

    /// `None` once a computer has taken it over, or a rematch has gone on without them.
    pub fn seat(&self, progress: &Progress) -> Option<Seat> {
        let mut seats = progress.seats();
        let found = seats.find(|(_, player)| player.is_person() && player.name == self.name);
        found.map(|(seat, _)| seat)
    }
}

impl Terms {
    /// The game for `people`, of whom those who have sat down go by their names.
    pub fn request(&self, game: &'static dyn Game, people: usize) -> PageResult<GameRequest> {
        let mut form = self.form.clone().with("people", &people.to_string());
        if *game.kind().players().start() == 2 {
            form = form.with("vs", FRIEND);
        }
        for index in 0..people {
            let name = self.players.get(index).map_or("", |it| it.name.as_str());
            form = form.with(&format!("name{}", index + 1), name);
        }
        setup::request(game, &form)
    }
}

pub struct Invitation {
    pub saved: SavedInvitation,
    pub terms: Terms,
    pub game: &'static dyn Game,
    /// Its owner's.
    pub app: App,
}

impl Invitation {
    pub fn find(parlor: &Parlor, token: &InviteToken) -> PageResult<Self> {
        let saved = parlor.database.invitation(token)?;
        let found = saved.and_then(|saved| Self::read(parlor, saved));
        found.ok_or_else(|| PageError::not_found(t!(invite_gone)))
    }

    pub fn read(parlor: &Parlor, saved: SavedInvitation) -> Option<Self> {
        let terms: Terms = serde_json::from_str(&saved.terms).ok()?;
        let (game, app) = (
            games::of(terms.game.parse().ok()?),
            parlor.app_of(saved.owner),
        );
        parlor.serves(saved.owner).then_some(Self {
            saved,
            terms,
            game,
            app,
        })
    }

    pub fn path(&self) -> String {
        path(&self.saved.token)
    }

    pub fn table(&self) -> PageResult<Option<Arc<LiveTable>>> {
        let game = self.saved.game.as_ref();
        Ok(game.map(|id| self.app.tables.get(id)).transpose()?)
    }

    /// Whether they have deleted the game, which leaves it for good.
    pub fn has_gone(&self, player: &InvitedPlayer) -> bool {
        let holds = |id| self.app.database.store_of(player.owner).holds(id);
        player.owner != self.saved.owner && self.saved.game.as_ref().map(holds) == Some(Ok(false))
    }

    pub fn player(&self, owner: OwnerId) -> Option<&InvitedPlayer> {
        let player = self.terms.players.iter().find(|it| it.owner == owner);
        player.filter(|player| !self.has_gone(player))
    }

    /// A place is kept for whoever sent it.
    pub fn has_place_for(&self, owner: OwnerId) -> bool {
        let sender = self.saved.owner;
        let kept = usize::from(owner != sender && self.player(sender).is_none());
        self.saved.game.is_none() && self.terms.players.len() + kept < self.terms.places
    }

    pub fn may_start_early(&self, owner: OwnerId) -> bool {
        let is_seated = owner == self.saved.owner && self.player(owner).is_some();
        is_seated && self.saved.game.is_none() && self.terms.players.len() > 1
    }

    /// Nobody runs the table, and whoever has no seat only watches.
    pub fn access(&self, owner: OwnerId, table: &Table) -> Access {
        let seat = self.player(owner).and_then(|it| it.seat(table.progress()));
        Access {
            seats: seat.into_iter().collect(),
            is_host: false,
        }
    }

    pub fn allows_hints(&self) -> bool {
        self.terms.players.iter().all(|player| player.allows_hints)
    }

    /// The other people that the game waits for, if `owner` plays in it.
    pub fn awaited(&self, owner: OwnerId, table: &Table) -> Vec<(Seat, &InvitedPlayer)> {
        let (status, progress) = (table.status(), table.progress());
        let own = self.access(owner, table).seats;
        let is_playing = own.iter().any(|&seat| progress.is_present(seat));
        let seated = self.terms.players.iter();
        let seated = seated.filter_map(|player| Some((player.seat(progress)?, player)));
        // Someone who has yet to move themselves is not being kept waiting.
        let is_kept_waiting = is_playing && !own.iter().any(|seat| status.waiting().contains(seat));
        seated
            .filter(|(seat, _)| is_kept_waiting && status.waiting().contains(seat))
            .collect()
    }

    pub fn patience_ends(&self) -> Timestamp {
        self.saved
            .updated
            .checked_add(PATIENCE)
            .unwrap_or(Timestamp::MAX)
    }

    pub fn may_go_on_without(&self, player: &InvitedPlayer) -> bool {
        Timestamp::now() >= self.patience_ends() || self.has_gone(player)
    }

    /// The same game again and the people who must agree to it, if they are all still here.
    pub fn rematch(&self, table: &Table) -> Option<(GameRequest, Vec<&InvitedPlayer>)> {
        let request = table.status().is_over().then(|| table.rematch())?;
        let names = request.seats.iter().filter_map(|seat| match seat {
            SeatRequest::Known(player) if player.is_person() => Some(&player.name),
            _ => None,
        });
        let here = |name: &Name| {
            let player = self.terms.players.iter().find(|it| it.name == *name);
            player.filter(|player| !self.has_gone(player))
        };
        let players: Vec<_> = names.map(here).collect::<Option<_>>()?;
        (players.len() > 1).then_some((request, players))
    }
}
