//! The part of the migration to format version 3 that rewrites JSON. It moves each seat's holder
//! into the game's notes, from the token list, invitation or room where it used to be.
//!
//! It reads and writes plain JSON, so that it stays right however the program's types change. A
//! value that cannot be read is left as it is.

use parlor_rules::Status;
use rusqlite::{OptionalExtension, Transaction, params};
use rusqlite_migration::HookResult;
use serde_json::{Value, json};

use super::saved_game::load;
use crate::record::Progress;
use crate::token::{OwnerId, RoomToken};

pub fn migrate(transaction: &Transaction) -> HookResult {
    let with_tokens = r#"SELECT id, notes FROM games WHERE notes LIKE '%"tokens":%'"#;
    for (id, mut notes) in json_rows::<String>(transaction, with_tokens)? {
        let tokens = notes
            .as_object_mut()
            .and_then(|notes| notes.remove("tokens"));
        let places = items(tokens.as_ref().unwrap_or(&Value::Null))
            .map(|token| json!({ "holder": { "token": token } }));
        notes["seating"] = places.collect();
        transaction.execute(
            "UPDATE games SET notes = ?2 WHERE id = ?1",
            [id, notes.to_string()],
        )?;
    }
    let invited = "SELECT id, terms FROM invitations JOIN games ON number = game";
    for (id, terms) in json_rows::<String>(transaction, invited)? {
        seat_invited_players(transaction, &id, &terms)?;
    }
    // Clear an invitation's players and settings once its game has them.
    transaction.execute(
        "UPDATE invitations SET terms = json_set(terms, '$.form', json('[]'), '$.players', json('[]'))
         WHERE game IS NOT NULL AND json_valid(terms)",
        [],
    )?;
    let nights = "SELECT owner, value FROM settings WHERE name LIKE 'evening %'";
    for (owner, night) in json_rows(transaction, nights)? {
        keep_night(transaction, owner, night)?;
    }
    transaction.execute_batch(
        "DELETE FROM settings WHERE name = 'evenings'
             OR (name LIKE 'evening %' OR name = 'room' OR name LIKE 'room of server %') AND value = 'null';
         DELETE FROM settings WHERE name LIKE 'evening %' AND json_valid(value);
         -- A folder has one room. Any other that cannot take its place becomes a past night.
         UPDATE OR IGNORE settings SET name = 'room' WHERE name LIKE 'room of server %';",
    )?;
    let others = "SELECT owner, value FROM settings WHERE name LIKE 'room of server %'";
    for (owner, room) in json_rows(transaction, others)? {
        if items(&room["members"]).any(|guest| guest["points"] != 0) {
            keep_night(transaction, owner, as_night(&room))?;
        }
    }
    transaction.execute(
        "DELETE FROM settings WHERE name LIKE 'room of server %'",
        [],
    )?;
    for (owner, room) in json_rows(
        transaction,
        "SELECT owner, value FROM settings WHERE name = 'room'",
    )? {
        seat_guests(transaction, owner, room)?;
    }
    Ok(())
}

/// The rows of a key and a JSON object.
fn json_rows<K: rusqlite::types::FromSql>(
    transaction: &Transaction,
    select: &str,
) -> rusqlite::Result<Vec<(K, Value)>> {
    let mut select = transaction.prepare(select)?;
    let rows: Vec<(K, String)> = select
        .query_map([], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    let read = |(key, json): (K, String)| {
        Some((
            key,
            serde_json::from_str(&json).ok().filter(Value::is_object)?,
        ))
    };
    Ok(rows.into_iter().filter_map(read).collect())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn set_note(
    transaction: &Transaction,
    id: &str,
    name: &str,
    value: &Value,
) -> rusqlite::Result<()> {
    let set = "UPDATE games SET notes = json_set(notes, '$.' || ?2, json(?3)) WHERE id = ?1 AND json_valid(notes)";
    transaction
        .prepare_cached(set)?
        .execute([id, name, &value.to_string()])
        .map(drop)
}

/// `None` for a game that is gone or damaged.
fn progress(transaction: &Transaction, id: &str) -> rusqlite::Result<Option<Progress>> {
    let owner = transaction.query_row("SELECT owner FROM games WHERE id = ?1", [id], |row| {
        row.get(0)
    });
    let game = owner
        .optional()?
        .and_then(|owner| load(transaction, owner, &id.into()).ok());
    Ok(game.and_then(|game| game.record.progress().ok()))
}

/// Version 2 matched an invitation's players to seats by name.
fn seat_invited_players(
    transaction: &Transaction,
    id: &str,
    terms: &Value,
) -> rusqlite::Result<()> {
    let Some(progress) = progress(transaction, id)? else {
        return Ok(());
    };
    let places = progress.players().iter().map(|seated| {
        let mut players = items(&terms["players"]);
        match players.find(|player| seated.is_person() && player["name"] == seated.name.as_str()) {
            Some(player) => json!({
                "holder": { "device": player["owner"] },
                "allows_hints": player["allows_hints"],
                "wants_rematch": player["wants_rematch"],
            }),
            None => json!({}),
        }
    });
    set_note(transaction, id, "seating", &places.collect())
}

/// Marks every game whose ID appears in `json` as belonging to this room.
fn mark_games(transaction: &Transaction, token: &RoomToken, json: &Value) -> rusqlite::Result<()> {
    let mark = "UPDATE games SET notes = json_set(notes, '$.night', ?1)
                WHERE json_valid(notes) AND id IN (SELECT atom FROM json_tree(?2) WHERE type = 'text')";
    transaction
        .execute(mark, [token.night().as_str(), &json.to_string()])
        .map(drop)
}

fn token_of(json: &Value) -> RoomToken {
    json["token"].as_str().unwrap_or_default().into()
}

/// Version 2 stored a past game night under its room's link, and stored the link inside it too.
fn keep_night(transaction: &Transaction, owner: OwnerId, night: Value) -> rusqlite::Result<()> {
    let token = token_of(&night);
    mark_games(transaction, &token, &night["podium"]["rounds"])?;
    let night = json!({ "ended": night["ended"], "podium": night["podium"] });
    let save = "INSERT INTO settings (owner, name, value) VALUES (?1, 'night ' || ?2, ?3)
                ON CONFLICT DO UPDATE SET value = ?3";
    transaction
        .execute(
            save,
            params![owner, token.night().as_str(), night.to_string()],
        )
        .map(drop)
}

fn as_night(room: &Value) -> Value {
    let points = |guest: &Value| guest["points"].as_u64();
    let mut guests: Vec<&Value> = items(&room["members"]).collect();
    guests.sort_by_key(|guest| std::cmp::Reverse(points(guest)));
    let line = |guest: &&Value| {
        let place = 1 + guests
            .iter()
            .filter(|other| points(other) > points(guest))
            .count();
        json!({
            "guest": { "id": guest["id"], "name": guest["name"], "piece": guest["piece"] },
            "points": guest["points"],
            "place": place,
            "place_before": place,
        })
    };
    let rounds =
        items(&room["evening"]["results"]).map(|result| json!([result["kind"], result["games"]]));
    json!({
        "token": room["token"],
        "ended": jiff::Timestamp::now().as_second(),
        "podium": { "standings": Value::from_iter(guests.iter().map(line)), "awards": [], "rounds": Value::from_iter(rounds) },
    })
}

/// In version 2 the room listed the guests of its single game. If that game is over, its winners
/// get their point.
fn seat_guests(transaction: &Transaction, owner: OwnerId, mut room: Value) -> rusqlite::Result<()> {
    let token = token_of(&room);
    mark_games(
        transaction,
        &token,
        &json!([room["evening"], room["round"]]),
    )?;
    let picked = room["round"].clone();
    let Some(id) = picked["table"].as_str() else {
        return Ok(());
    };
    let place = |guest: &Value| {
        if guest.is_null() {
            json!({})
        } else {
            json!({ "holder": { "guest": guest } })
        }
    };
    set_note(
        transaction,
        id,
        "seating",
        &items(&picked["seats"]).map(place).collect(),
    )?;
    if let Some(Status::Over { winners }) = progress(transaction, id)?.map(|it| it.status()) {
        for guest in room["members"].as_array_mut().into_iter().flatten() {
            let has_won = winners
                .iter()
                .any(|seat| picked["seats"][seat.index()] == guest["id"]);
            if let Some(points) = guest["points"].as_u64().filter(|_| has_won) {
                guest["points"] = json!(points + 1);
            }
        }
        room["round"] = Value::Null;
        let save = "UPDATE settings SET value = ?2 WHERE owner = ?1 AND name = 'room'";
        transaction.execute(save, params![owner, room.to_string()])?;
    }
    Ok(())
}
