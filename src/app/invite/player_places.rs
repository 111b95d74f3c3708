//! Coming back to an invitation's seat.

use super::changes::with_lock;
use super::invitation::Invitation;
use crate::app::coming_back::{Place, PlaceHolder, Wanted};
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::html::{PageError, PageResult};
use crate::record::Name;
use crate::token::OwnerId;
use crate::words::{Text, t};

impl Invitation {
    /// The players and their devices. Names identify them, since they are unique and stay the same
    /// when a rematch swaps seats.
    fn players(&self) -> PageResult<Vec<(OwnerId, Name)>> {
        let Some(live) = self.table()? else {
            let waiting = self.terms.players.iter();
            return Ok(waiting.map(|it| (it.owner, it.name.clone())).collect());
        };
        let mut players: Vec<_> = live.read(|table| {
            let players = table.progress().players();
            let devices = table.seating().devices();
            devices
                .map(|(seat, device)| (device, players[seat.index()].name.clone()))
                .collect()
        });
        players.retain(|(device, _)| !self.has_left(*device));
        Ok(players)
    }

    fn device_of(&self, wanted: &Wanted) -> PageResult<Option<OwnerId>> {
        let mut players = self.players()?.into_iter();
        let player = players.find(|(_, name)| *wanted == Wanted::Place(name.to_string()));
        Ok(player.map(|(device, _)| device))
    }
}

impl PlaceHolder for Invitation {
    const SECTION: &'static str = "invite";

    fn find(parlor: &Parlor, token: &str) -> PageResult<Self> {
        Self::find(parlor, &token.into())
    }

    fn places(&self, asker: &Identity) -> PageResult<Vec<Place>> {
        let mut players = self.players()?;
        if players.iter().any(|(device, _)| *device == asker.owner) {
            return Ok(Vec::new());
        }
        // Until the game starts, the sender's seat is reserved for their own device.
        players.retain(|(device, _)| self.saved.game.is_some() || *device != self.saved.owner);
        let place = |(_, name): (_, Name)| Place {
            key: name.to_string(),
            name: Text::verbatim(name),
        };
        Ok(players.into_iter().map(place).collect())
    }

    fn who_agrees(&self) -> Text {
        t!(back_sender_agrees)
    }

    fn may_agree(&self, you: OwnerId, wanted: &Wanted) -> PageResult<bool> {
        Ok(you == self.saved.owner || self.device_of(wanted)? == Some(you))
    }

    fn hand_over(&self, wanted: &Wanted, asker: &Identity) -> PageResult<()> {
        with_lock(&self.app, &self.saved.token, |now| {
            let old = now.device_of(wanted)?;
            now.move_player(
                old.ok_or_else(|| PageError::refused(t!(back_no_such_place)))?,
                asker.owner,
            )
        })
    }

    fn page(&self) -> String {
        self.path()
    }
}
