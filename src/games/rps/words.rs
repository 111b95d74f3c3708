//! The rules and events of Rock Paper Scissors, for a page.

use parlor_rules::rps::{Throw, round_winner};
use parlor_rules::{Config, Event, Seat};

use crate::html::scene::{Audience, about};
use crate::words::{Text, t};

pub fn rules(config: &Config) -> Vec<Text> {
    vec![
        t!(rps_rule_beats),
        t!(rps_rule_secret),
        t!(rps_rule_point),
        t!(rps_rule_goal, goal = config.first_to().unwrap_or(0)),
    ]
}

pub fn title(throw: Throw) -> Text {
    t!(rps_throw_title, throw = throw.to_string())
}

pub fn tell(event: &Event, audience: Audience) -> Vec<Text> {
    let first = audience.you.unwrap_or(Seat::FIRST);
    let sides = [first, first.other()];
    let score = |scores: [u32; 2]| {
        let [first, second] = sides.map(|seat| side(seat, scores[seat.index()], audience));
        t!(rps_score, first, second)
    };
    match *event {
        Event::Thrown { throws, scores } => {
            let [first, second] = sides.map(|seat| {
                about!(
                    audience.mention(seat),
                    rps_threw,
                    throw = throws[seat.index()].to_string()
                )
            });
            let result = match round_winner(throws) {
                Some(seat) => about!(audience.mention(seat), rps_round_won),
                None => t!(rps_round_tied),
            };
            vec![
                first,
                second,
                result,
                t!(rps_score_now, score = score(scores)),
            ]
        }
        Event::FinalScore { scores, winner } => {
            let result = match winner {
                Some(seat) => Some(about!(audience.mention(seat), rps_game_won)),
                None => (scores[0] != scores[1]).then(|| t!(rps_unfinished)),
            };
            [t!(rps_final_score, score = score(scores))]
                .into_iter()
                .chain(result)
                .collect()
        }
        _ => audience.tell_common(event),
    }
}

fn side(seat: Seat, points: u32, audience: Audience) -> Text {
    let player = &audience.progress.players()[seat.index()];
    let who = match player.is_person() {
        _ if audience.you == Some(seat) => "you",
        false if audience.progress.lone_person().is_some() => "computer",
        // "Player 1 2" would be hard to read.
        _ if player.name.as_str().ends_with(char::is_numeric) => "numbered",
        _ => "named",
    };
    t!(rps_side, who, name = player.name, points)
}
