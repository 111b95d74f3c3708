//! Upgrades rooms and past game nights that were saved in format version 1 or 2.

use serde_json::{Map, Value, json};

use super::avatar::Avatar;
use super::code::ShortCode;
use super::room::USUAL_TIMER_SECONDS;
use super::round_in_play::Answers;
use super::single_game;
use crate::token::{OwnerSecret, WatchToken};

/// Returns the same JSON with old key names replaced by the current ones.
pub fn with_new_names(json: Value) -> Value {
    let renamed = |(key, value): (String, Value)| {
        let key = match key.as_str() {
            "piece" => "avatar".into(),
            "colour" => "color".into(),
            "extra_clocks" => "extra_timers".into(),
            _ => key,
        };
        (key, with_new_names(value))
    };
    match json {
        Value::Object(fields) => fields.into_iter().map(renamed).collect(),
        Value::Array(items) => items.into_iter().map(with_new_names).collect(),
        other => other,
    }
}

/// A round that was in progress restarts, paused at its rules. A single game continues.
pub fn room(old: Value) -> Option<Value> {
    let old = with_new_names(old);
    let or = |value: &Value, usual: Value| {
        if value.is_null() {
            usual
        } else {
            value.clone()
        }
    };
    let evening = &old["evening"];
    let programme = &evening["programme"];

    let mut line_up = or(
        &programme["plan"],
        json!({ "length": null, "begun": [], "upcoming": [] }),
    );
    let mut step = or(&programme["step"], json!("Lobby"));
    let mut play = Value::Null;
    let restarts = step.get("Playing").is_some();
    if restarts {
        step = json!({ "Rules": { "ready": [] } });
    }
    if let Some(game) = old["round"].get("table") {
        line_up["begun"] = json!([single_game::ID]);
        step = json!("Playing");
        play = json!([{ "game": game }, Answers::default()]);
    }

    let mut settings = Map::new();
    if let Some(pays) = evening["seven_pays"].as_u64() {
        settings.insert("pays".into(), pays.to_string().into());
    }
    if let Some(size) = evening["board_size"].as_str() {
        settings.insert("size".into(), size.into());
    }
    let time = or(&programme["now"], json!(0));
    let room = json!({
        "token": old["token"],
        "watch_token": or(&old["watch_token"], json!(WatchToken::fresh())),
        "code": or(&old["code"], json!(ShortCode::fresh())),
        "port": old["port"],
        "address": old["address"],
        "guests": {
            "here": guests(&old["members"])?,
            "gone": guests(&or(&old["gone"], json!([])))?,
            "arrivals": old["arrivals"],
        },
        "remote": old["remote"],
        "dares": or(&evening["dares"], json!({ "waiting": [], "sent": 0 })),
        "timer_seconds": evening.get("clock_seconds").unwrap_or(&json!(USUAL_TIMER_SECONDS)),
        "settings": settings,
        "line_up": line_up,
        "is_paused": restarts || programme["is_paused"] == true,
        "results": or(&evening["results"], json!([])),
        "step": step,
        "since": time,
        "time": time,
    });
    Some(json!({ "room": room, "play": play }))
}

/// Upgrades the guests: each cookie becomes a device, and guests saved before avatars existed get
/// one.
fn guests(old: &Value) -> Option<Vec<Value>> {
    let guest = |(old, avatar): (&Value, Avatar)| {
        let mut guest = json!({
            "avatar": avatar,
            "extra_timers": 0,
            "timeouts": 0,
            "left_by_choice": false,
            "device": old["token"].as_str().map(|token| OwnerSecret::from(token).owner()),
        });
        guest.as_object_mut()?.extend(old.as_object()?.clone());
        Some(guest)
    };
    let avatars = std::iter::repeat_with(Avatar::all).flatten();
    old.as_array()?.iter().zip(avatars).map(guest).collect()
}
