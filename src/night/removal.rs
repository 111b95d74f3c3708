//! A room's part in reporting a visitor to the operator, and in removing them.

use super::commands::Command;
use super::error::{RoomError, RoomResult};
use super::guest_dares::GuestDare;
use super::open_room::OpenRoom;
use super::room::{Room, RoomContext};
use crate::record::Name;
use crate::store::StoreError;
use crate::table::{GameNotes, Holder, TableError};
use crate::token::{GuestId, OwnerId};

impl OpenRoom {
    /// Removes the guest on this device, and removes their name and dares from every screen.
    pub fn remove_visitor(&self, device: OwnerId) -> RoomResult<()> {
        let removed = self.change(|room, context| {
            let everyone = room.guests.here.iter().chain(&room.guests.gone);
            let theirs = everyone.filter(|guest| guest.device == Some(device));
            let ids: Vec<_> = theirs.map(|guest| guest.id).collect();
            ids.into_iter()
                .try_for_each(|id| room.remove_all_of(id, context))
        });
        self.notify();
        match removed {
            // A room that cannot be read is shown to nobody.
            Err(
                RoomError::Over | RoomError::Table(TableError::Store(StoreError::Unreadable(_))),
            ) => Ok(()),
            removed => removed,
        }
    }
}

impl Room {
    /// The guests' dares that the current round has shown, which are the ones that can be reported.
    pub fn dares_shown(&self) -> impl Iterator<Item = &GuestDare> {
        let ids = self.play.iter().flat_map(|play| play.round.dares_shown());
        let dares = ids.filter_map(|id| self.dares.get(id));
        dares.filter(|dare| dare.may_be_shown(self.wishes.audience))
    }

    fn remove_all_of(&mut self, id: GuestId, context: &RoomContext) -> RoomResult<()> {
        let written = self.dares.waiting.iter().filter(|dare| dare.from == id);
        let written: Vec<_> = written.cloned().collect();
        // Do this first, since removing a guest may give their seat to someone else.
        self.remove_from_games(id, &written, context)?;
        for dare in &written {
            self.run_command(Command::DiscardDare(dare.id), context)?;
        }
        if let Some(play) = &mut self.play {
            play.round.forget_dares_by(id);
        }
        if self.guests.guest(id).is_ok() {
            self.run_command(Command::Remove(id), context)?;
        }
        let everyone = self.guests.here.iter().chain(&self.guests.gone);
        let name = Name::numbered_player(everyone.map(|guest| &guest.name));
        if let Some(guest) = self.guests.gone.iter_mut().find(|guest| guest.id == id) {
            guest.name = name;
            guest.left_by_choice = false;
        }
        if self.final_podium.take().is_some() {
            self.final_podium = Some(self.podium(context.catalog));
        }
        Ok(())
    }

    fn remove_from_games(
        &self,
        id: GuestId,
        written: &[GuestDare],
        context: &RoomContext,
    ) -> RoomResult<()> {
        let store = context.tables.store();
        for game in store.games_of_night(&self.token.night())? {
            let reworded = store.reword_game(&game, |record, notes| {
                if let Some(seat) = GameNotes::read(notes)?.seating.seat_of(&Holder::Guest(id)) {
                    record.remove_name(seat);
                }
                record.remove_dares(|dare| written.iter().any(|it| dare.contains(&it.text)));
                Ok(())
            });
            // A game that cannot be read is shown to nobody.
            if !matches!(reworded, Err(StoreError::BadGame(_))) {
                reworded?;
            }
            if let Some(live) = context.tables.live(&game) {
                live.change(|table| table.reload())?;
            }
        }
        Ok(())
    }
}
