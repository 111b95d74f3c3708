//! Two evenings that differ in one secret look the same to everyone but its owner.

use parlor::room::view::{ShowScene, Topic};
use parlor::room::{MemberId, RoundKind};

use crate::night::{Night, STEP};

/// All that the shared screen, the remote and every other phone are told, and how often.
fn seen_by_others(night: &Night, owner: Option<MemberId>) -> String {
    let others = night.guests.iter().filter(|guest| Some(guest.id) != owner);
    let phones: Vec<_> = others.map(|guest| night.phone(guest.id)).collect();
    let (show, revision) = (night.show(), night.room.revision());
    let party = night.room.party().unwrap();
    let seen = format!("{revision} {show:?} {:?} {phones:?}", party.remote_view());
    // IDs and codes are drawn afresh for every evening.
    let words = seen
        .split('"')
        .filter(|word| *word != party.code.to_string());
    let is_id =
        |word: &str| word.len() >= 20 && word.chars().all(|letter| letter.is_ascii_alphanumeric());
    words
        .map(|word| {
            if is_id(word) {
                &word[word.len() / 20 * 20..]
            } else {
                word
            }
        })
        .collect()
}

/// Plays until a guest is to answer a question that `is_secret`, and gives its `choice`th answer.
fn up_to_a_secret(
    kind: RoundKind,
    is_secret: fn(&Topic) -> bool,
    choice: usize,
) -> (Night, MemberId) {
    // Some questions do not come up in every round.
    for mut night in (1..20).map(|seed| Night::playing(kind, 6, seed)) {
        while night.is_running() {
            night.wait(STEP);
            for index in 0..night.guests.len() {
                let (id, Some((question, reply))) = (night.guests[index].id, night.decision(index))
                else {
                    continue;
                };
                let is_it = is_secret(&question.topic);
                night
                    .room
                    .answer(
                        id,
                        &question.key,
                        if is_it {
                            question.choices[choice]
                        } else {
                            reply
                        },
                    )
                    .unwrap();
                if is_it {
                    return (night, id);
                }
            }
        }
    }
    panic!("{kind:?} never asked it");
}

type SecretQuestion = (RoundKind, fn(&Topic) -> bool);

#[test]
fn nothing_that_others_are_told_depends_on_a_vote_prediction_throw_or_pick() {
    let secrets: [SecretQuestion; 13] = [
        (RoundKind::Teams, |topic| *topic == Topic::Vote),
        (RoundKind::Teams, |topic| {
            matches!(topic, Topic::PredictColumn(_))
        }),
        (RoundKind::Swiss, |topic| *topic == Topic::PredictWinner),
        (RoundKind::Swiss, |topic| {
            matches!(topic, Topic::PredictColumn(_))
        }),
        (RoundKind::Knockout, |topic| *topic == Topic::Throw),
        (RoundKind::Knockout, |topic| *topic == Topic::PredictWinner),
        (RoundKind::Knockout, |topic| {
            matches!(topic, Topic::PredictThrow(_))
        }),
        (RoundKind::Race, |topic| {
            matches!(topic, Topic::PredictFinisher(_))
        }),
        (RoundKind::Race, |topic| *topic == Topic::PredictPair),
        (RoundKind::Dice, |topic| *topic == Topic::PredictRoll),
        (RoundKind::Dares, |topic| *topic == Topic::Pick),
        (RoundKind::Dares, |topic| *topic == Topic::PredictMatch),
        (RoundKind::Dares, |topic| *topic == Topic::Judge),
    ];
    for (index, (kind, is_secret)) in secrets.into_iter().enumerate() {
        let [(one, owner), (other, _)] =
            [0, 1].map(|choice| up_to_a_secret(kind, is_secret, choice));
        assert_eq!(
            seen_by_others(&one, Some(owner)),
            seen_by_others(&other, Some(owner)),
            "secret {index}"
        );
    }
}

#[test]
fn a_move_that_is_no_secret_does_show() {
    let [(one, owner), (other, _)] = [0, 1]
        .map(|choice| up_to_a_secret(RoundKind::Swiss, |topic| *topic == Topic::Drop, choice));
    assert_ne!(
        seen_by_others(&one, Some(owner)),
        seen_by_others(&other, Some(owner))
    );
}

#[test]
fn nothing_that_anyone_is_told_depends_on_a_card_that_is_face_down() {
    let [one, other] = [1, 2].map(|seed| Night::playing(RoundKind::Race, 3, seed));
    assert!(matches!(one.show().scene, ShowScene::Race(_)));
    assert_eq!(seen_by_others(&one, None), seen_by_others(&other, None));
}
