//! Two nights that differ in one secret look the same to everyone but its owner.

use parlor::games::memory::rounds::race;
use parlor::night::{Question, Reply, Subject};
use parlor::token::GuestId;
use parlor_rules::Action;

use crate::simulation::{Night, STEP};

/// All that the big screen and every other phone are told, and how often.
fn seen_by_others(night: &Night, owner: Option<GuestId>) -> String {
    let others = night.guests.iter().filter(|guest| Some(guest.id) != owner);
    let phones: Vec<_> = others.map(|guest| night.phone(guest.id)).collect();
    let screen = night.screen();
    let revision = night.room.revision();
    let seen = format!("{revision} {screen:?} {phones:?}");
    // IDs and codes are drawn afresh for every night.
    let words = seen
        .split('"')
        .filter(|word| *word != screen.code.to_string());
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
fn up_to_a_secret(kind: &str, is_secret: fn(&Question) -> bool, choice: usize) -> (Night, GuestId) {
    // Some questions do not come up in every round.
    for mut night in (1..20).map(|seed| Night::playing(kind, 6, seed)) {
        while night.is_running() {
            night.wait(STEP);
            for index in 0..night.guests.len() {
                let (id, Some((question, reply))) = (night.guests[index].id, night.decision(index))
                else {
                    continue;
                };
                let is_it = is_secret(&question);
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

fn predicts_the_winner(question: &Question) -> bool {
    matches!(question.subject(), Some(Subject::Winner(_)))
}

fn predicts_a_move(question: &Question) -> bool {
    matches!(question.subject(), Some(Subject::NextMove(..)))
}

fn predicts_a_result(question: &Question) -> bool {
    matches!(question.subject(), Some(Subject::NextResult(_)))
}

type SecretQuestion = (&'static str, fn(&Question) -> bool);

#[test]
fn nothing_that_others_are_told_depends_on_a_vote_prediction_throw_or_pick() {
    let secrets: &[SecretQuestion] = &[
        ("teams", Question::is_turn),
        ("teams", predicts_a_move),
        ("teams/computer", Question::is_turn),
        ("find-the-win", Question::is_turn),
        ("find-the-win/only-block", Question::is_turn),
        ("swiss", predicts_the_winner),
        ("swiss", predicts_a_move),
        ("knockout", Question::is_turn),
        ("knockout", predicts_the_winner),
        ("knockout", predicts_a_move),
        ("race", |it| {
            matches!(it.subject(), Some(Subject::FirstToFinish(_)))
        }),
        ("race", predicts_a_result),
        ("machine", predicts_a_move),
        ("dice", predicts_a_result),
        ("dares", |it| {
            matches!(it.choices[0], Reply::Move(Action::Pick(_)))
        }),
        ("dares", |it| it.key.ends_with("guess")),
        ("write-a-dare", |it| it.key.contains("vote")),
    ];
    for (index, (kind, is_secret)) in secrets.iter().copied().enumerate() {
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
    let [(one, owner), (other, _)] =
        [0, 1].map(|choice| up_to_a_secret("swiss", Question::is_turn, choice));
    assert_ne!(
        seen_by_others(&one, Some(owner)),
        seen_by_others(&other, Some(owner))
    );
}

#[test]
fn nothing_that_anyone_is_told_depends_on_a_card_that_is_face_down() {
    let [one, other] = [1, 2].map(|seed| Night::playing("race", 3, seed));
    assert!(one.round_screen::<race::screen::Screen>().is_some());
    assert_eq!(seen_by_others(&one, None), seen_by_others(&other, None));
}

#[test]
fn a_first_look_shows_a_deal_to_its_own_phone_only() {
    let [one, other] = [1, 2].map(|seed| Night::playing("race/look", 3, seed));
    let looker = GuestId(1);
    let all = None;
    assert_eq!(seen_by_others(&one, all), seen_by_others(&other, all));
    for night in [&one, &other] {
        night.say(looker, "choice 0");
    }
    assert_ne!(seen_by_others(&one, all), seen_by_others(&other, all));
    assert_eq!(
        seen_by_others(&one, Some(looker)),
        seen_by_others(&other, Some(looker))
    );
    let [one, other] = [one, other].map(|mut night| {
        night.wait(STEP * 7);
        night.phone(looker).step
    });
    assert_eq!(one, other);
}
