//! What a room or an invitation has shown, and who each item came from. Only these items can be
//! reported, so nobody can be reported for something that they did not write.

use std::collections::HashSet;

use data_encoding::HEXLOWER;
use parlor_rules::Chance;
use sha2::{Digest, Sha256};

use crate::app::invite::Invitation;
use crate::games;
use crate::html::PageResult;
use crate::night::RoomState;
use crate::record::Entry;
use crate::store::{ReportKind, Store};
use crate::table::Table;
use crate::token::OwnerId;

#[derive(PartialEq)]
pub struct Shown {
    pub whose: OwnerId,
    pub kind: ReportKind,
    /// The words, or a photo's ID.
    pub subject: String,
}

impl Shown {
    fn new(whose: OwnerId, kind: ReportKind, subject: impl ToString) -> Self {
        let subject = subject.to_string();
        Self {
            whose,
            kind,
            subject,
        }
    }

    /// Identifies the item in a form without revealing who wrote it.
    pub fn key(&self) -> String {
        let parts = [&self.whose.to_hex(), self.kind.id(), &self.subject];
        HEXLOWER.encode(&Sha256::digest(parts.join(" "))[..12])
    }
}

pub fn at_invitation(invitation: &Invitation) -> PageResult<Vec<Shown>> {
    let waiting = invitation.terms.players.iter();
    let mut shown: Vec<_> = waiting
        .map(|it| Shown::new(it.owner, ReportKind::Name, &it.name))
        .collect();
    if let Some(live) = invitation.table()? {
        let drawn = live.read(|table| {
            for (seat, device) in table.seating().devices() {
                let player = table.progress().players().get(seat.index());
                shown.extend(player.map(|it| Shown::new(device, ReportKind::Name, &it.name)));
            }
            shown.extend(photos(table, invitation.saved.owner));
            drawn_at(table)
        });
        shown.extend(from_own_packs(drawn, &invitation.app.store)?);
    }
    Ok(shown)
}

/// The names of guests who play on the host's screen count as the host's.
pub fn in_room(state: &RoomState) -> PageResult<Vec<Shown>> {
    let room = &state.room;
    let tables = &state.context.tables;
    let host = tables.store().owner();
    let guests = || room.guests.here.iter().chain(&room.guests.gone);
    let mut shown: Vec<_> = guests()
        .map(|guest| Shown::new(guest.device.unwrap_or(host), ReportKind::Name, &guest.name))
        .collect();
    let mut drawn = Vec::new();
    for id in room.games() {
        tables.read(&id, |table| {
            shown.extend(photos(table, host));
            drawn.extend(drawn_at(table));
        });
    }
    let sent_in = room
        .dares
        .waiting
        .iter()
        .filter(|it| drawn.contains(&it.text));
    for dare in room.dares_shown().chain(sent_in) {
        let author = guests().find(|guest| guest.id == dare.from);
        let device = author.and_then(|it| it.device);
        shown.extend(device.map(|it| Shown::new(it, ReportKind::Dare, &dare.text)));
    }
    shown.extend(from_own_packs(drawn, tables.store())?);
    Ok(shown)
}

fn photos(table: &Table, owner: OwnerId) -> impl Iterator<Item = Shown> {
    let ids = games::of(table.kind()).photos_shown(table).into_iter();
    ids.map(move |id| Shown::new(owner, ReportKind::Photo, id))
}

/// The latest first.
fn drawn_at(table: &Table) -> Vec<String> {
    let entries = table.record().entries.iter().rev();
    let dares = entries.filter_map(|entry| match entry {
        Entry::Chance(Chance::Dare(dare)) => Some(dare.clone()),
        _ => None,
    });
    dares.collect()
}

/// Only dares from the owner's packs can be reported, not the built-in ones.
fn from_own_packs(drawn: Vec<String>, store: &Store) -> PageResult<Vec<Shown>> {
    let mut own = HashSet::new();
    if !drawn.is_empty() {
        for (name, _) in store.packs()? {
            own.extend(store.pack(&name)?.into_iter().flatten());
        }
    }
    let drawn = drawn.into_iter().filter(|dare| own.contains(dare));
    Ok(drawn
        .map(|dare| Shown::new(store.owner(), ReportKind::Dare, dare))
        .collect())
}
