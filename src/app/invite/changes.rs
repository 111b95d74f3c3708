//! Creating and changing an invitation. Each change is saved before its pages are notified.

use std::sync::Arc;

use parlor_rules::Seat;

use super::invitation::{Invitation, Terms, WaitingPlayer};
use super::timer;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::games::Game;
use crate::html::{PageError, PageResult, SettingsForm};
use crate::record::Name;
use crate::table::{GameRequest, Holder, LiveTable, TableError};
use crate::token::{GameId, InviteToken, OwnerId};
use crate::words::{Text, t};

/// An invitation to the game that `form` describes, for two people unless it names more.
pub fn create(app: &App, game: &'static dyn Game, form: &SettingsForm) -> PageResult<InviteToken> {
    let places = if game.is_for_two() {
        2
    } else {
        form.count("people")?.unwrap_or(0).max(2)
    };
    let sender = form.name(1)?.map(|name| WaitingPlayer {
        owner: app.owner(),
        name,
    });
    let terms = Terms {
        game: game.kind().id().into(),
        form: form.clone(),
        places,
        players: sender.into_iter().collect(),
        timer: None,
        revision: 0,
    };
    terms.request(game, places)?.check(&app.store)?;
    let token = InviteToken::fresh();
    app.store.create_invitation(&token, &json(&terms)?)?;
    Ok(token)
}

fn json(terms: &Terms) -> PageResult<String> {
    serde_json::to_string(terms).map_err(|error| PageError::internal(Text::plain(error)))
}

/// Locks the invitation, reads its current state, and runs `change` on it.
pub fn with_lock(
    parlor: &Parlor,
    token: &InviteToken,
    change: impl FnOnce(Invitation) -> PageResult<()>,
) -> PageResult<()> {
    let signal = parlor.invitations.of(token);
    let _turn = signal.turn.lock();
    change(Invitation::find(parlor, token)?)
}

impl Invitation {
    /// Saves the terms, with any new `game` and the devices that play it, and notifies the pages.
    fn save(mut self, game: Option<(&GameId, &[OwnerId])>) -> PageResult<()> {
        self.terms.revision += 1;
        self.app
            .store
            .revise_invitation(&self.saved, &json(&self.terms)?, game)?;
        self.notify_pages();
        Ok(())
    }

    fn notify_pages(&self) {
        self.app
            .invitations
            .of(&self.saved.token)
            .changed
            .send_replace(self.terms.revision);
    }

    /// Starts its first game or a rematch.
    pub fn start(mut self, mut request: GameRequest) -> PageResult<GameId> {
        request.notes.invitation = Some(self.saved.token.clone());
        let devices: Vec<_> = request
            .notes
            .seating
            .devices()
            .map(|(_, device)| device)
            .collect();
        let id = self.app.tables.start(request)?;
        // The invitation may outlive its sender's data, so clear everything that the game now stores.
        self.terms.form = SettingsForm::default();
        self.terms.players.clear();
        self.save(Some((&id, &devices)))?;
        Ok(id)
    }

    /// Seats a player. The game starts when the last seat is filled. Asking twice changes nothing.
    pub fn sit(mut self, owner: OwnerId, name: Name) -> PageResult<()> {
        let is_seated =
            |live: Arc<LiveTable>| live.read(|table| !self.access(owner, table).seats.is_empty());
        if self.is_waiting(owner) || self.table()?.is_some_and(is_seated) {
            return Ok(());
        }
        if !self.has_place_for(owner) {
            return Err(PageError::new(
                axum::http::StatusCode::CONFLICT,
                t!(invite_full),
            ));
        }
        let players = &mut self.terms.players;
        if players.iter().any(|player| player.name.is_like(&name)) {
            return Err(TableError::AlreadySeated(name).into());
        }
        let place = if owner == self.saved.owner {
            0
        } else {
            players.len()
        };
        players.insert(place, WaitingPlayer { owner, name });
        if players.len() == self.terms.places {
            self.start_first_game()
        } else {
            self.save(None)
        }
    }

    pub fn start_early(self, owner: OwnerId) -> PageResult<()> {
        if !self.may_start_early(owner) {
            return Err(PageError::forbidden(t!(invite_sender_only)));
        }
        self.start_first_game()
    }

    fn start_first_game(self) -> PageResult<()> {
        let request = self.terms.request(self.game, self.terms.players.len())?;
        self.start(request).map(drop)
    }

    /// `choice` is the ID of one of the game's time limits.
    pub fn choose_timer(mut self, owner: OwnerId, choice: &str) -> PageResult<()> {
        if owner != self.saved.owner {
            return Err(PageError::forbidden(t!(invite_sender_only)));
        }
        if self.saved.game.is_some() {
            return Err(PageError::refused(t!(invite_timer_too_late)));
        }
        self.terms.timer = timer::chosen(self.game, choice)?;
        self.save(None)
    }

    pub fn withdraw(self, owner: OwnerId) -> PageResult<()> {
        if owner != self.saved.owner {
            return Err(PageError::forbidden(t!(invite_sender_only)));
        }
        self.app.store.withdraw_invitation(&self.saved.token)?;
        self.notify_pages();
        Ok(())
    }

    /// Moves a player and their game to another device. The sender keeps the game too.
    pub fn move_player(mut self, old: OwnerId, new: OwnerId) -> PageResult<()> {
        let (Some(live), Some(id)) = (self.table()?, &self.saved.game) else {
            let waiting = self.terms.players.iter_mut().find(|it| it.owner == old);
            waiting.ok_or(TableError::MovedOn)?.owner = new;
            return self.save(None);
        };
        // Share the game first, so that a crash cannot leave someone with the seat but not the game.
        self.app.store.share_game(id, new)?;
        live.change(|table| {
            table.refresh()?;
            let seat = table.seating().seat_of(&Holder::Device(old));
            let seat = seat.ok_or(TableError::MovedOn)?;
            table.change_notes(|notes| notes.seating.place_mut(seat).holder = Holder::Device(new))
        })?;
        if old != self.saved.owner {
            self.app.database.store_of(old).delete_game(id)?;
        }
        Ok(())
    }

    pub fn agree_to_hints(self, device: OwnerId, agrees: bool) -> PageResult<()> {
        let live = self.table()?.ok_or(TableError::MovedOn)?;
        Ok(live.change(|table| {
            table.refresh()?;
            let seat = *self
                .access(device, table)
                .seats
                .first()
                .ok_or(TableError::NotYourSeat)?;
            table.change_notes(|notes| notes.seating.place_mut(seat).allows_hints = agrees)
        })?)
    }

    /// Continues without a player who has left, or who has kept `owner` waiting too long.
    pub fn go_on_without(self, owner: OwnerId, seat: Seat, game: &GameId) -> PageResult<()> {
        let live = self
            .table()?
            .filter(|_| self.saved.game.as_ref() == Some(game));
        live.ok_or(TableError::MovedOn)?.change(|table| {
            // Read again under the table's lock, in case they have moved this very moment.
            let now = Self::find(&self.app, &self.saved.token)?;
            let access = now.access(owner, table);
            if access.seats.is_empty() {
                return Err(TableError::NotYourSeat.into());
            }
            if !now.awaited(&access, table).contains(&(seat, true)) {
                return Err(PageError::forbidden(t!(invite_too_soon)));
            }
            Ok(table.go_on_without(seat)?)
        })
    }
}
