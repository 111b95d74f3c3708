//! Putting the party's people into a game's seats, and taking them out again.

use std::sync::Arc;

use parlor_rules::{Action, Kind, Refusal, Seat, Status};

use super::party::{Member, MemberId, Party, Round};
use crate::opponents::Level;
use crate::record::{Player, Setup};
use crate::table::{Notes, Table, TableError};
use crate::web::App;
use crate::web::error::{WebError, WebResult};
use crate::web::setup::{Choices, Plan};
use crate::web::tables::LiveTable;

/// A player, and the member they are unless they are a computer.
type Sitter = (Player, Option<MemberId>);

/// The game on the table. One that was deleted or cannot be read leaves the party in its lobby.
pub fn current(app: &App, party: &Party) -> Option<Arc<LiveTable>> {
    app.tables.get(&party.round.as_ref()?.table).ok()
}

pub fn required(app: &App, party: &Party) -> WebResult<Arc<LiveTable>> {
    current(app, party).ok_or(TableError::MovedOn.into())
}

/// Everyone in the order that they are offered a seat: those here first, by how long they have waited.
pub fn queue<'a>(app: &App, party: &'a Party) -> Vec<&'a Member> {
    let mut queue: Vec<&Member> = party.members.iter().collect();
    queue.sort_by_cached_key(|member| (app.hall.is_away(member), member.last_played));
    queue
}

fn person(party: &Party, id: MemberId) -> WebResult<Sitter> {
    Ok((Player::person(party.member(id)?.name.clone()), Some(id)))
}

/// `who` is a member's number or a computer's level.
fn sitter(party: &Party, kind: Kind, who: &str) -> WebResult<Sitter> {
    match who.parse() {
        Ok(id) => person(party, MemberId(id)),
        Err(_) => Ok((
            Player::computer(Level::named(kind, who).map_err(WebError::refused)?),
            None,
        )),
    }
}

/// Ends the current round, and starts the next if there is a plan for one.
pub fn move_on(
    app: &App,
    party: &mut Party,
    next: Option<(Plan, Vec<Option<MemberId>>)>,
) -> WebResult<()> {
    let next = next
        .map(|(plan, seats)| plan.start(app).map(|table| Round { table, seats }))
        .transpose()?;
    let last = current(app, party).map(|live| {
        live.stop_thinking();
        live.read(Table::status)
    });
    party.move_on(last.as_ref(), next);
    Ok(())
}

fn check_seats(seats: &[Option<MemberId>]) -> WebResult<()> {
    if seats.len() < 2 || seats.iter().all(Option::is_none) {
        return Err(WebError::refused(
            "A game here needs at least two players, and one of them must be a person.",
        ));
    }
    if seats
        .iter()
        .enumerate()
        .any(|(index, id)| id.is_some() && seats[..index].contains(id))
    {
        return Err(WebError::refused(
            "Nobody can take two seats. Choose different players.",
        ));
    }
    Ok(())
}

pub fn start(app: &App, party: &mut Party, kind: Kind, choices: &Choices) -> WebResult<()> {
    let mut sitters = choices
        .all("member")
        .map(|who| sitter(party, kind, who))
        .collect::<WebResult<Vec<_>>>()?;
    if *kind.players().start() == 1 {
        sitters.extend(
            choices
                .computers(kind)?
                .into_iter()
                .map(|player| (player, None)),
        );
    }
    let (players, seats): (Vec<_>, Vec<_>) = sitters.into_iter().unzip();
    check_seats(&seats)?;
    let plan = choices.plan(&app.store, kind, players)?;
    move_on(app, party, Some((plan, seats)))
}

/// The winner of a game for two, and whoever is here and has waited longest to play them.
pub fn next_challenge(app: &App, party: &Party, table: &Table) -> Option<[MemberId; 2]> {
    let Status::Over { winners } = table.status() else {
        return None;
    };
    let (_, winner) = party
        .seated()
        .find(|(seat, _)| winners == [*seat] && *table.kind().players().end() == 2)?;
    let is_waiting =
        |member: &&Member| party.seat_of(member.id).is_none() && !app.hall.is_away(member);
    let challenger = queue(app, party).into_iter().find(is_waiting)?;
    Some([challenger.id, winner.id])
}

/// Who plays an open game again: whoever is here, and those who dozed off at the table.
fn next_crowd(app: &App, party: &Party, table: &Table) -> WebResult<Vec<Sitter>> {
    let was_playing = |id| {
        party
            .seat_of(id)
            .is_some_and(|seat| table.progress().is_present(seat))
    };
    let mut crowd = queue(app, party);
    crowd.retain(|member| !app.hall.is_away(member) || was_playing(member.id));
    crowd.truncate(*table.kind().players().end());
    crowd.sort_by_key(|member| member.id.0);
    crowd
        .iter()
        .map(|member| person(party, member.id))
        .collect()
}

/// The same seats again, with a computer for anyone who has gone home since.
fn same_seats(party: &Party, table: &Table) -> Vec<Sitter> {
    let sitter = |(seat, player): (Seat, &Player)| {
        let id = party.holder(seat).map(|member| member.id);
        match Level::usual(table.kind()).filter(|_| player.is_person() && id.is_none()) {
            Some(level) => (Player::numbered_computer(level, seat.index() + 1), None),
            None => (player.clone(), id),
        }
    };
    let mut same: Vec<Sitter> = table.progress().seats().map(sitter).collect();
    if table.kind() == Kind::Connect4 {
        same.reverse();
    }
    same
}

/// The same game again, with the same players or with the winner staying on.
pub fn rematch(app: &App, party: &mut Party, winner_stays: bool) -> WebResult<()> {
    let next = required(app, party)?.read(|table| -> WebResult<_> {
        if !table.status().is_over() {
            return Err(Refusal::NotNow.into());
        }
        let kind = table.kind();
        let mut plan = Plan::rematch(table)?;
        let sitters: Vec<Sitter> = if winner_stays {
            plan.notes = Notes::default();
            let pair = next_challenge(app, party, table)
                .ok_or(WebError::refused("Nobody is waiting to play the winner."))?;
            pair.into_iter()
                .map(|id| person(party, id))
                .collect::<WebResult<_>>()?
        } else if kind.has_open_seating() {
            next_crowd(app, party, table)?
        } else {
            same_seats(party, table)
        };
        let (players, seats): (Vec<_>, Vec<_>) = sitters.into_iter().unzip();
        check_seats(&seats)?;
        plan.setup = Setup::new(plan.setup.config().clone(), players)?;
        Ok((plan, seats))
    })?;
    move_on(app, party, Some(next))
}

/// Lets a member into a game with open seating: back to their old seat, or into a new one.
pub fn join(app: &App, party: &mut Party, id: MemberId) -> WebResult<()> {
    required(app, party)?.change(|table| {
        // Someone who was removed, and is back on another phone, has their old score.
        let vacated = table.seat_named(&party.member(id)?.name);
        if let Some(seat) = vacated
            .filter(|&seat| !table.progress().is_present(seat) && party.holder(seat).is_none())
            && party.seat_of(id).is_none()
        {
            party.assign(seat, Some(id));
        }
        match party.seat_of(id) {
            Some(seat) if table.progress().is_present(seat) => {}
            Some(seat) => drop(table.play(seat, None, Action::Join)?),
            None => {
                let seat = table.seat_newcomer(person(party, id)?.0)?;
                party.assign(seat, Some(id));
            }
        }
        Ok(())
    })
}

/// Gives a seat to a member who has none, or to a computer.
pub fn hand_over(app: &App, party: &mut Party, seat: Seat, to: &str) -> WebResult<()> {
    required(app, party)?.change(|table| {
        let (mut player, id) = sitter(party, table.kind(), to)?;
        if seat.index() >= table.progress().players().len() {
            return Err(Refusal::NoSuchSeat.into());
        }
        if id.is_some_and(|id| party.seat_of(id).is_some()) {
            return Err(WebError::refused(format!(
                "{} has a seat already.",
                player.name
            )));
        }
        let has_another = table
            .progress()
            .seats()
            .any(|(other, player)| other != seat && !player.is_person());
        if let (Some(level), true) = (player.level, has_another) {
            player = Player::numbered_computer(level, seat.index() + 1);
        }
        table.sit(seat, player)?;
        party.assign(seat, id);
        Ok(())
    })
}

/// Sends a member home. The game goes on without them, or with a computer in their seat.
pub fn remove(app: &App, party: &mut Party, id: MemberId) -> WebResult<()> {
    let running = current(app, party).filter(|live| !live.read(Table::status).is_over());
    if let (Some(live), Some(seat)) = (running, party.seat_of(id)) {
        match Level::usual(live.read(Table::kind)) {
            Some(level) => hand_over(app, party, seat, level.id())?,
            None => live.change(|table| match table.progress().is_present(seat) {
                true => table
                    .play(seat, table.progress().ask(seat), Action::Leave)
                    .map(drop),
                false => Ok(()),
            })?,
        }
    }
    party.members.retain(|member| member.id != id);
    Ok(())
}
