//! Coming, going and coming back, and what is kept of a night.

use parlor::night::{Avatar, Command, PastNight, PhoneStep, RoomError};
use parlor::token::{GuestId, OwnerSecret};
use serde_json::json;

use crate::simulation::{Night, RoomJson, new_device, round};

#[test]
fn sixty_fit_each_with_a_avatar_of_their_own() {
    let night = Night::gather(60, 1);
    let avatars: Vec<Avatar> = night
        .screen()
        .guests
        .iter()
        .map(|guest| guest.avatar)
        .collect();
    assert!(
        avatars
            .iter()
            .enumerate()
            .all(|(index, avatar)| !avatars[..index].contains(avatar))
    );
    let late = night
        .room
        .let_in("Late".parse().unwrap(), None, new_device());
    assert!(matches!(late, Err(RoomError::Full(60))));
}

#[test]
fn a_rename_takes_neither_anothers_name_nor_their_avatar() {
    let night = Night::gather(2, 1);
    let taken = night.screen().guests[0].avatar;
    let rename = |name: &str| {
        night.room.change(|room, _| {
            room.guests
                .rename(GuestId(2), name.parse().unwrap(), Some(taken))
        })
    };
    assert!(matches!(rename("guest 1"), Err(RoomError::NameTaken(_))));
    rename("Ben").unwrap();
    let ben = &night.screen().guests[1];
    assert_eq!((ben.name.as_str(), ben.avatar.shape), ("Ben", taken.shape));
    assert_ne!(ben.avatar, taken);
}

#[test]
fn points_outlast_leaving_being_removed_and_a_new_device() {
    let mut night = Night::playing("dice", 3, 1);
    let id = GuestId(1);
    night.play_to_the_podium();
    let points = night.phone(id).you.points;
    let old = night.guests[0].device;
    let new = new_device();
    assert!(points > 0);
    night.command(Command::Remove(id));
    night.command(Command::BringBack(id));
    night.command(Command::Leave(id));
    night
        .room
        .let_in("Ada".parse().unwrap(), None, old)
        .unwrap();

    let holder = |device| {
        night
            .room
            .room()
            .unwrap()
            .guests
            .on_device(device)
            .map(|guest| guest.points)
    };
    assert_eq!([holder(old), holder(new)], [Some(points), None]);
    night.room.room().unwrap().guests.change_device(old, new);
    assert_eq!([holder(old), holder(new)], [None, Some(points)]);
}

#[test]
fn the_podium_is_on_every_phone_and_in_the_history() {
    let mut night = Night::playing("race", 3, 1);
    let podium = night.play_to_the_podium();
    let award = podium
        .awards
        .iter()
        .find(|award| award.kind == "SharpestMemory");
    assert_eq!(
        award.unwrap().guest.id,
        podium
            .standings
            .iter()
            .find(|line| line.last_round.unwrap().place == Some(1))
            .unwrap()
            .guest
            .id
    );
    night.kill_and_restart();
    assert!(
        matches!(night.phone(GuestId(2)).step, PhoneStep::Podium(shown) if shown.rounds == podium.rounds)
    );
    night.room.close().unwrap();
    let kept = PastNight::all(&night.store).unwrap();
    assert_eq!((kept.len(), &kept[0].1.podium), (1, &podium));
}

#[test]
fn an_night_saved_by_the_first_release_goes_on_with_its_points() {
    let mut night = Night::gather(2, 1);
    let member = |id: usize, points| json!({ "id": id + 1, "name": format!("Guest {}", id + 1), "token": OwnerSecret::fresh().to_string(), "points": points, "last_played": 1 });
    let saved = json!({
        "token": "0123456789abcdefghjk", "port": 7447, "address": null,
        "members": [member(0, 3), member(1, 0)], "round": null, "games": 3, "arrivals": 2,
    });
    night.store.save(&RoomJson::<1>(saved)).unwrap();
    night.kill_and_restart();
    assert_eq!(night.arrive(), GuestId(3));
    assert_ne!(
        night.screen().guests[0].avatar,
        night.screen().guests[1].avatar
    );
    night.command(Command::PlayOneRound(round("knockout")));
    night.play_to_the_podium();
    let line = night.phone(GuestId(1)).you;
    assert_eq!(line.points, 3 + line.last_round.unwrap().total());
}
