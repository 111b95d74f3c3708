//! The buttons that answer a question. A column or a card is chosen on its board.

use maud::{Markup, html};
use parlor_rules::Action;
use parlor_rules::connect4::COLUMNS;
use parlor_rules::over_under::Call;

use crate::app::room::screens::parts::{call_face, contender_tag, dollars, name_tag, team_name};
use crate::games::rps;
use crate::room::Reply;
use crate::room::view::{GuestQuestion, PhoneScene, Topic};
use crate::words::{Text, t};

pub fn answers(question: &GuestQuestion, scene: &PhoneScene) -> Markup {
    let is_aside = |reply: &&Reply| matches!(reply, Reply::Move(Action::Pass | Action::Skip));
    let main = question.choices.iter().filter(|reply| !is_aside(reply));
    html! {
        @match question.topic {
            Topic::Drop | Topic::Vote | Topic::Flip => {},
            Topic::Bet => (bets(question, scene)),
            Topic::PredictColumn(_) => div.keys.column-keys { @for column in 1..=columns(scene) {
                @let reply = Reply::Move(Action::Drop(column));
                button.key name="action" value=(reply) disabled[!question.choices.contains(&reply)] data-key=(column)
                    aria-label=(t!(show_column, column)) data-focus[column == 4] { (column) }
            } },
            _ => div class={ "keys keys-" (main.clone().count()) } { @for (number, reply) in (1..).zip(main) {
                button.key name="action" value=(reply) data-key=[key_for(reply, number)] data-focus[number == 1] data-clap[question.topic == Topic::Applaud] {
                    (label(reply, &question.topic, scene))
                }
            } },
        }
        @for reply in question.choices.iter().filter(is_aside) {
            button.button.decline name="action" value=(reply) { (label(reply, &question.topic, scene)) }
        }
    }
}

/// A button that shows a number has that number's key, and any other the key of its place.
fn key_for(reply: &Reply, place: u32) -> Option<u32> {
    match *reply {
        Reply::Move(Action::Odds(number) | Action::Pick(number)) => {
            (number <= 10).then_some(number % 10)
        }
        _ => Some(place),
    }
}

fn columns(scene: &PhoneScene) -> u8 {
    match scene {
        PhoneScene::Connect4 { duel, .. } => duel.board.board.size().columns(),
        PhoneScene::Teams { game, .. } => game.board.board.size().columns(),
        _ => COLUMNS,
    }
}

fn seven_pays(scene: &PhoneScene) -> u64 {
    match scene {
        PhoneScene::Dice(dice) => dice.seven_pays,
        _ => Call::Seven.payout(),
    }
}

fn yes_or_no(topic: &Topic, is_yes: bool) -> Text {
    match topic {
        Topic::Ready => t!(show_ready),
        Topic::ComeBack => t!(show_i_am_back),
        Topic::Perform => t!(show_i_did_it),
        Topic::Applaud => t!(show_clap),
        Topic::PredictPair => t!(show_pair_or_miss, is_yes),
        Topic::PredictMatch => t!(show_match_or_miss, is_yes),
        _ => t!(show_done_or_not, is_yes),
    }
}

fn label(reply: &Reply, topic: &Topic, scene: &PhoneScene) -> Markup {
    html! {
        @match (*reply, topic, scene) {
            (Reply::Yes | Reply::No, ..) => (yes_or_no(topic, *reply == Reply::Yes)),
            (Reply::Call(call), ..) => (call_face(call, seven_pays(scene))),
            (Reply::Side(seat), _, PhoneScene::Connect4 { duel, .. }) => (contender_tag(&duel.sides[seat.index()])),
            (Reply::Side(seat), _, PhoneScene::Rps { duel, .. }) => (contender_tag(&duel.sides[seat.index()])),
            (Reply::Side(seat), ..) => (team_name(seat)),
            (Reply::Guest(id), Topic::PredictFinisher(racers), _) => {
                @for guest in racers.iter().filter(|guest| guest.id == id) { (name_tag(guest)) }
            },
            (Reply::Move(Action::Throw(throw)), ..) => (rps::throw_face(throw)),
            (Reply::Move(Action::Odds(odds)), ..) => (t!(show_one_in, odds)),
            (Reply::Move(Action::Pick(number)), ..) => (number),
            (Reply::Move(Action::Pass), ..) => (t!(show_pass)),
            (Reply::Move(Action::Skip), ..) => (t!(show_sit_out)),
            (other, ..) => (other),
        }
    }
}

/// A stake is chosen first, and pressing a call places it.
fn bets(question: &GuestQuestion, scene: &PhoneScene) -> Markup {
    let stake = |reply: &Reply| match *reply {
        Reply::Move(Action::Bet(stake, Call::Seven)) => Some(stake),
        _ => None,
    };
    let stakes: Vec<u64> = question.choices.iter().filter_map(stake).collect();
    html! {
        fieldset.wagers id={ "wagers-" (question.key) } {
            legend.unseen { (t!(dice_your_bet)) }
            @for (index, &stake) in stakes.iter().enumerate() { label {
                input type="radio" name="dollars" value=(stake) checked[index == 0];
                span { @if index + 1 == stakes.len() { (t!(dice_all_in)) } @else { (dollars(stake)) } }
            } }
        }
        div.keys.keys-3 { @for (number, call) in (1..).zip(Call::ALL) {
            button.key name="call" value=(call) data-key=(number) data-focus[number == 1] { (call_face(call, seven_pays(scene))) }
        } }
    }
}
