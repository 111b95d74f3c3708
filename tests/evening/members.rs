//! Coming, going and coming back, and what is kept of an evening.

use parlor::room::view::{AwardKind, PhoneScene};
use parlor::room::{MemberId, Order, PastEvening, Piece, RoomError, RoundKind};
use parlor::token::GuestToken;
use serde_json::json;

use crate::night::Night;

#[test]
fn sixty_fit_each_with_a_piece_of_their_own() {
    let night = Night::gather(60, 1);
    let pieces: Vec<Piece> = night
        .show()
        .guests
        .iter()
        .map(|guest| guest.piece)
        .collect();
    assert!(
        pieces
            .iter()
            .enumerate()
            .all(|(index, piece)| !pieces[..index].contains(piece))
    );
    let late = night
        .room
        .let_in("Late".parse().unwrap(), None, GuestToken::fresh());
    assert!(matches!(late, Err(RoomError::Full(60))));
}

#[test]
fn a_rename_takes_neither_anothers_name_nor_their_piece() {
    let night = Night::gather(2, 1);
    let taken = night.show().guests[0].piece;
    let rename = |name: &str| {
        night.room.change(|party| {
            party
                .roster
                .rename(MemberId(2), name.parse().unwrap(), Some(taken))
        })
    };
    assert!(matches!(rename("guest 1"), Err(RoomError::NameTaken(_))));
    rename("Ben").unwrap();
    let ben = &night.show().guests[1];
    assert_eq!((ben.name.as_str(), ben.piece.shape), ("Ben", taken.shape));
    assert_ne!(ben.piece, taken);
}

#[test]
fn points_outlast_leaving_being_removed_and_a_new_device() {
    let (mut night, id) = (Night::playing(RoundKind::Dice, 3, 1), MemberId(1));
    night.play_to_the_podium();
    let (points, old, new) = (
        night.phone(id).you.points,
        night.guests[0].token.clone(),
        GuestToken::fresh(),
    );
    assert!(points > 0);
    night.order(Order::Remove(id));
    night.order(Order::BringBack(id));
    night.order(Order::Leave(id));
    night
        .room
        .let_in("Ada".parse().unwrap(), None, old.clone())
        .unwrap();

    let holder = |token| {
        night
            .room
            .party()
            .unwrap()
            .roster
            .guest_with(token)
            .map(|member| member.points)
    };
    night
        .room
        .change(|party| party.roster.claim(id, new.clone()))
        .unwrap();
    assert_eq!([holder(&old), holder(&new)], [Some(points), None]);
    night.order(Order::AnswerClaim {
        id: 1,
        is_granted: true,
    });
    assert_eq!([holder(&old), holder(&new)], [None, Some(points)]);
}

#[test]
fn the_podium_is_on_every_phone_and_in_the_history() {
    let mut night = Night::playing(RoundKind::Race, 3, 1);
    let podium = night.play_to_the_podium();
    let award = podium
        .awards
        .iter()
        .find(|award| award.kind == AwardKind::SharpestMemory);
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
        matches!(night.phone(MemberId(2)).scene, PhoneScene::Podium(shown) if shown.rounds == podium.rounds)
    );
    night.room.disband(night.seating()).unwrap();
    let kept = PastEvening::all(&night.store);
    assert_eq!((kept.len(), &kept[0].podium), (1, &podium));
}

#[test]
fn an_evening_saved_by_the_first_release_goes_on_with_its_points() {
    let mut night = Night::gather(2, 1);
    let member = |id: usize, points| json!({ "id": id + 1, "name": format!("Guest {}", id + 1), "token": night.guests[id].token, "points": points, "last_played": 1 });
    let saved = json!({
        "token": "0123456789abcdefghjk", "port": 7447, "address": null,
        "members": [member(0, 3), member(1, 0)], "round": null, "games": 3, "arrivals": 2,
    });
    night.store.remember("room", &saved).unwrap();
    night.kill_and_restart();
    assert_eq!(night.arrive(), MemberId(3));
    assert_ne!(night.show().guests[0].piece, night.show().guests[1].piece);
    night.order(Order::PlayOneRound(RoundKind::Knockout));
    night.play_to_the_podium();
    let line = night.phone(MemberId(1)).you;
    assert_eq!(line.points, 3 + line.last_round.unwrap().total());
}
