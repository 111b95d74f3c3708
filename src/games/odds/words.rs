//! The rules and events of What Are the Odds, for a page.

use parlor_rules::odds::Reveal;
use parlor_rules::{Config, Event};

use crate::games::odds::dares;
use crate::html::scene::{Audience, about};
use crate::words::{Text, t};

pub fn rules(config: &Config) -> Vec<Text> {
    let players = config.players();
    let longest = config.longest_odds();
    let is_capped = longest < Config::new(config.kind()).longest_odds();
    let mut rules = vec![
        t!(odds_rule_name, players),
        t!(odds_rule_pick, players),
        t!(odds_rule_match),
    ];
    rules.extend(is_capped.then(|| t!(odds_rule_cap, longest)));
    rules.extend((players > 1 && config.rebound()).then(|| t!(odds_rule_rebound)));
    rules.extend((players > 1).then(|| t!(odds_rule_winner)));
    rules
}

pub fn tell(event: &Event, audience: Audience) -> Vec<Text> {
    vec![match *event {
        Event::Dared { ref dare, .. } => t!(odds_dared, dare = dares::localized_dare(dare)),
        Event::OddsNamed { seat, odds } => about!(audience.mention(seat), odds_named, odds),
        Event::Passed(seat) => about!(audience.mention(seat), odds_passed),
        Event::Revealed(ref reveal) => return tell_reveal(reveal, audience),
        Event::Boldest { dares: 0, .. } => t!(odds_none_done),
        Event::Boldest { dares, .. } if audience.progress.players().len() == 1 => {
            t!(odds_took_on, dares = t!(odds_dares, dares))
        }
        Event::Boldest { ref winners, dares } => {
            audience.victory(winners, t!(odds_taken_on, dares = t!(odds_dares, dares)))
        }
        _ => return audience.tell_common(event),
    }]
}

fn tell_reveal(reveal: &Reveal, audience: Audience) -> Vec<Text> {
    let picked = |seat, number: u32| about!(audience.mention(seat), odds_picked, number);
    let [own, other] = reveal.picks;
    let mut sentences = vec![
        picked(reveal.dared, own),
        reveal.challenger.map_or_else(
            || t!(odds_computer_picked, number = other),
            |seat| picked(seat, other),
        ),
    ];
    sentences.extend(
        reveal
            .falls_to
            .filter(|&seat| seat != reveal.dared)
            .map(|_| t!(odds_rebounded)),
    );
    sentences.push(match reveal.falls_to {
        Some(seat) => about!(audience.mention(seat), odds_must_do),
        None => about!(audience.mention(reveal.dared), odds_off_the_hook),
    });
    sentences
}
