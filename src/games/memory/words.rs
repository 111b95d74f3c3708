//! The rules and events of Memory, for a page.

use parlor_rules::{Config, Event, Game, View, Viewer};

use super::coach::Verdict;
use super::decks::CardFaces;
use crate::html::scene::{Audience, about};
use crate::words::{Text, t};

pub fn rules(config: &Config) -> Vec<Text> {
    let View::Memory(table) = Game::new(config).view(Viewer::Spectator) else {
        return Vec::new();
    };
    let mut rules = vec![
        t!(memory_rule_guess),
        t!(memory_rule_goal, players = config.players()),
        t!(
            memory_rule_cards,
            cards = table.cards.len(),
            rows = table.rows,
            pairs = config.pairs()
        ),
        t!(
            memory_rule_deal,
            deal = config.deal().id(),
            rows = table.rows
        ),
    ];
    if let pairs @ 1.. = config.head_start() {
        rules.push(t!(memory_rule_head_start, pairs = t!(memory_pairs, pairs)));
    }
    rules
}

pub fn feedback(verdict: &Verdict) -> Vec<Text> {
    vec![
        t!(memory_par, par = verdict.par),
        t!(memory_repeats, guesses = verdict.repeats),
    ]
}

pub fn tell(event: &Event, audience: Audience) -> Vec<Text> {
    vec![match *event {
        Event::Dealt { cards } => t!(memory_dealt, cards),
        Event::Flipped {
            cell, card: face, ..
        } => t!(
            memory_flipped,
            row = cell.row,
            column = cell.column,
            card = CardFaces::seen_by(audience).name(face)
        ),
        Event::Matched(seat) => about!(audience.mention(seat), memory_matched),
        Event::Missed(_) if audience.progress.players().len() == 1 => t!(memory_missed_alone),
        Event::Missed(seat) => {
            let players = audience.progress.players();
            if !players[seat.index()].is_person()
                && audience.progress.people().len() + 1 == players.len()
            {
                t!(memory_missed_by_computer)
            } else {
                about!(audience.mention(seat), memory_missed)
            }
        }
        Event::Cleared { guesses } => t!(memory_cleared, guesses),
        Event::MostPairs { ref winners, pairs } => {
            audience.victory(winners, t!(memory_pairs, pairs))
        }
        _ => return Vec::new(),
    }]
}
