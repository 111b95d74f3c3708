//! What `parlor visitors list` and `show` print.

use std::io::Write;

use jiff::Timestamp;
use parlor_rules::Seat;

use super::finding::Found;
use crate::app::Terms;
use crate::commands::output::write_columns;
use crate::night;
use crate::record::Name;
use crate::store::{Database, LastName, Photo, ReportKind, SavedInvitation, Store, Visitor};
use crate::table::GameNotes;
use crate::token::OwnerId;
use crate::typed::escape_controls;

pub fn list(out: &mut impl Write, database: &Database, only_reported: bool) -> anyhow::Result<()> {
    let visitors = database.visitors(only_reported)?;
    match (visitors.is_empty(), only_reported) {
        (true, true) => writeln!(out, "Nobody has been reported.")?,
        (true, false) => writeln!(out, "No visitor has stored anything.")?,
        (false, _) => write_table(out, &visitors)?,
    }
    for visitor in visitors.iter().filter(|_| only_reported) {
        let heading = format!("Reports about {}", visitor.id.to_hex());
        write_section(out, &heading, reports(&database.store_of(visitor.id))?)?;
    }
    Ok(())
}

pub fn show(out: &mut impl Write, found: &Found) -> anyhow::Result<()> {
    let store = &found.store;
    match store.database().visitor(store.owner())? {
        Some(visitor) => write_table(out, &[visitor])?,
        None => writeln!(
            out,
            "Visitor {} has stored nothing.",
            store.owner().to_hex()
        )?,
    }
    write_section(out, "Reports", reports(store)?)?;
    write_section(out, "Names", names(store)?)?;
    if let Some(invitation) = &found.invitation {
        write_section(out, "At this invitation", players(store, invitation)?)?;
    }
    if let Some(room) = night::saved_room(store)? {
        let guests = room.guests.here.iter().chain(&room.guests.gone);
        let guests = guests.map(|guest| person(guest.device.unwrap_or(store.owner()), &guest.name));
        write_section(out, "Guests of their room", guests.collect())?;
        let dares = room.dares.waiting.iter().filter_map(|dare| {
            let author = room.guests.view(dare.from)?;
            Some(vec![author.name.to_string(), dare.text.clone()])
        });
        write_section(out, "Dares that guests sent in", dares.collect())?;
    }
    let mut photos = Vec::new();
    for deck in store.photo_decks()? {
        let row = |it: Photo| vec![format!("/photos/{}", it.id), deck.name.clone(), it.caption];
        photos.extend(deck.photos.into_iter().map(row));
    }
    write_section(out, "Photos", photos)?;
    let packs = store.packs()?.into_iter();
    let packs = packs.map(|(name, dares)| vec![name, format!("dares: {dares}")]);
    write_section(out, "Dare packs", packs.collect())
}

type Rows = Vec<Vec<String>>;

fn day(moment: Timestamp) -> String {
    moment.strftime("%Y-%m-%d").to_string()
}

fn person(id: OwnerId, name: &Name) -> Vec<String> {
    vec![id.to_hex(), name.to_string()]
}

fn write_table(out: &mut impl Write, visitors: &[Visitor]) -> std::io::Result<()> {
    let headings = ["ID", "last seen", "KB", "games", "photos", "reports"];
    let mut rows = vec![headings.map(String::from).to_vec()];
    rows.extend(visitors.iter().map(|visitor| {
        vec![
            visitor.id.to_hex(),
            day(visitor.seen),
            visitor.bytes.div_ceil(1024).to_string(),
            visitor.games.to_string(),
            visitor.photos.to_string(),
            visitor.reports.to_string(),
        ]
    }));
    write_columns(out, "", &rows)
}

/// Escapes the rows, because visitors wrote them and they could contain terminal control codes.
fn write_section(out: &mut impl Write, heading: &str, mut rows: Rows) -> anyhow::Result<()> {
    if !rows.is_empty() {
        rows.iter_mut()
            .flatten()
            .for_each(|cell| *cell = escape_controls(cell));
        writeln!(out, "\n{heading}:")?;
        write_columns(out, "  ", &rows)?;
    }
    Ok(())
}

fn reports(store: &Store) -> anyhow::Result<Rows> {
    let rows = store.reports()?.into_iter().map(|report| {
        let is_a_photo = report.kind == ReportKind::Photo.id();
        let subject = if is_a_photo {
            format!("/photos/{}", report.subject)
        } else {
            report.subject
        };
        vec![
            day(report.latest),
            format!("by {}", report.reporters),
            report.kind,
            subject,
        ]
    });
    Ok(rows.collect())
}

fn names(store: &Store) -> anyhow::Result<Rows> {
    let mut rows = Vec::new();
    if let Some(LastName(name)) = store.load()? {
        rows.push(vec![name.to_string(), "in their last game".into()]);
    }
    for host in store.hosts_visited()? {
        let Some(room) = night::saved_room(&store.database().store_of(host))? else {
            continue;
        };
        let guests = room.guests.here.iter().chain(&room.guests.gone);
        for guest in guests.filter(|guest| guest.device == Some(store.owner())) {
            rows.push(vec![
                guest.name.to_string(),
                format!("in the room of {}", host.to_hex()),
            ]);
        }
    }
    Ok(rows)
}

fn players(store: &Store, invitation: &SavedInvitation) -> anyhow::Result<Rows> {
    let Some(id) = &invitation.game else {
        let terms: Terms = serde_json::from_str(&invitation.terms)?;
        return Ok(terms
            .players
            .iter()
            .map(|it| person(it.owner, &it.name))
            .collect());
    };
    let game = store.game(id)?;
    let seating = GameNotes::read(&game.notes)?.seating;
    let players = game.record.setup.players();
    let row = |(seat, device): (Seat, _)| Some(person(device, &players.get(seat.index())?.name));
    Ok(seating.devices().filter_map(row).collect())
}
