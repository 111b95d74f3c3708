//! The one sentence on a phone: what to do, or else what is going on.

use parlor_rules::Seat;

use crate::app::room::screens::parts::{contender_name, dare_news, place, team_name};
use crate::app::room::screens::podium::winners;
use crate::room::view::{DareStep, DuelView, PhoneScene, PhoneView, PredictionResult, Topic};
use crate::words::{Text, t};

pub fn is_prediction(topic: &Topic) -> bool {
    matches!(
        topic,
        Topic::PredictWinner
            | Topic::PredictColumn(_)
            | Topic::PredictThrow(_)
            | Topic::PredictFinisher(_)
            | Topic::PredictPair
            | Topic::PredictRoll
            | Topic::PredictMatch
    )
}

pub fn prediction_news(view: &PhoneView) -> Text {
    match view.prediction {
        Some(PredictionResult::Pending(_)) => t!(show_prediction_made),
        Some(PredictionResult::Right) => t!(show_prediction_right),
        Some(PredictionResult::Wrong) => t!(show_prediction_wrong),
        None => Text::default(),
    }
}

pub fn prompt(view: &PhoneView) -> Text {
    match &view.question {
        _ if view.is_paused => t!(show_paused),
        Some(question) => ask(&question.topic, &view.scene),
        None => meanwhile(view),
    }
}

fn side_name(scene: &PhoneScene, seat: Seat) -> Text {
    match scene {
        PhoneScene::Connect4 { duel, .. } => contender_name(&duel.sides[seat.index()]),
        PhoneScene::Rps { duel, .. } => contender_name(&duel.sides[seat.index()]),
        _ => team_name(seat),
    }
}

fn ask(topic: &Topic, scene: &PhoneScene) -> Text {
    match topic {
        Topic::Ready => t!(show_ask_ready),
        Topic::ComeBack => t!(show_ask_come_back),
        Topic::Drop => t!(show_ask_drop),
        Topic::Vote => t!(show_ask_vote),
        Topic::Flip => t!(show_ask_flip),
        Topic::Bet => t!(show_ask_bet),
        Topic::Throw => t!(show_ask_throw),
        Topic::NameOdds => t!(show_ask_odds),
        Topic::Pick => t!(show_ask_pick),
        Topic::Perform => t!(show_ask_perform),
        Topic::Applaud => t!(show_ask_applaud),
        Topic::Judge => t!(show_dare_judging),
        Topic::PredictWinner => t!(show_predict_winner),
        Topic::PredictColumn(seat) => t!(show_predict_column, name = side_name(scene, *seat)),
        Topic::PredictThrow(seat) => t!(show_predict_throw, name = side_name(scene, *seat)),
        Topic::PredictFinisher(_) => t!(show_predict_finisher),
        Topic::PredictPair => t!(show_predict_pair),
        Topic::PredictRoll => t!(show_predict_roll),
        Topic::PredictMatch => t!(show_predict_match),
    }
}

fn meanwhile(view: &PhoneView) -> Text {
    match &view.scene {
        PhoneScene::Lobby => t!(room_you_are_in),
        PhoneScene::Rules => t!(show_waiting_for_others),
        PhoneScene::LookUp => t!(show_look_up),
        PhoneScene::Connect4 { duel, seat } => in_duel(duel, *seat),
        PhoneScene::Rps { duel, seat } => in_duel(duel, *seat),
        PhoneScene::Teams { game, vote, .. } => match (game.winner, vote) {
            (Some(seat), _) => t!(show_wins, name = team_name(seat)),
            _ if game.is_over => t!(show_tie),
            (None, Some(column)) => t!(show_you_voted, column),
            (None, None) => t!(show_look_up),
        },
        PhoneScene::Race { racer, .. } if racer.finished.is_some() => {
            let is_you = racer.guest.id == view.you.guest.id;
            t!(
                show_all_found,
                is_you,
                name = &racer.guest.name,
                guesses = racer.cards.guesses
            )
        }
        PhoneScene::Race { .. } => t!(show_look_up),
        PhoneScene::Dice(dice) => {
            let purse = dice.bettors.first().map(|bettor| &bettor.purse);
            let profit = purse.map_or(0, |purse| purse.last_profit);
            match purse.and_then(|purse| purse.bet) {
                _ if dice.is_showing_roll && profit != 0 => {
                    t!(
                        show_settled,
                        has_won = profit > 0,
                        dollars = profit.unsigned_abs()
                    )
                }
                Some(bet) => t!(
                    show_your_bet,
                    dollars = bet.dollars,
                    call = t!(dice_call_title, call = bet.call.to_string())
                ),
                None => t!(show_look_up),
            }
        }
        PhoneScene::Dare(dare) if matches!(dare.step, DareStep::Picking { .. }) => t!(show_look_up),
        PhoneScene::Dare(dare) => dare_news(dare),
        PhoneScene::Standings => t!(show_you_stand, place = place(view.you.place)),
        PhoneScene::Podium(podium) => winners(podium),
    }
}

fn in_duel<Board>(duel: &DuelView<Board>, you: Option<Seat>) -> Text {
    let name = |seat: Seat| contender_name(&duel.sides[seat.index()]);
    match (duel.winner, you) {
        (Some(winner), Some(you)) if winner == you => t!(show_you_win),
        (Some(winner), _) => t!(show_wins, name = name(winner)),
        _ if duel.is_over => t!(show_tie),
        (None, Some(you)) => t!(show_waiting_for_one, name = name(you.other())),
        (None, None) => t!(show_look_up),
    }
}
