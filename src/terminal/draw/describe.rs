//! Where each game stands, in sentences: one string a line.

use parlor_rules::connect4::{self, COLUMNS, ROWS, colour};
use parlor_rules::memory::{self, Face};
use parlor_rules::odds::{self, Phase};
use parlor_rules::{Cell, Seat, count, over_under, rps};

use super::Cast;
use crate::terminal::wrap::{self, WIDTH};

pub fn connect4(view: &connect4::View, cast: Cast) -> Vec<String> {
    let side = |seat| {
        let (name, level) = (cast.name(seat), cast.level(seat));
        format!("{name} plays {}{level}.", colour(seat))
    };
    let mut lines = vec![side(Seat::FIRST), side(Seat::SECOND)];
    for column in 1..=COLUMNS {
        let cells = (1..=ROWS).rev().map(|row| Cell { row, column });
        let chips = cells.filter_map(|cell| view.board.chip(cell));
        let chips: Vec<&str> = chips.map(colour).collect();
        lines.push(match chips.is_empty() {
            true => format!("Column {column} is empty."),
            false => format!("Column {column}, from the bottom: {}.", chips.join(", ")),
        });
    }
    let last = |Cell { row, column }| format!("The last chip is in column {column}, row {row}.");
    lines.extend(view.last.map(last));
    lines
}

pub fn memory(view: &memory::View, cast: Cast) -> Vec<String> {
    let mut lines = Vec::new();
    for row in 1..=view.rows {
        let slots = view.cards.iter().filter(|slot| slot.cell.row == row);
        let down = slots.filter(|slot| matches!(slot.face, Face::Down | Face::Missed(_)));
        let columns: Vec<String> = down.map(|slot| slot.cell.column.to_string()).collect();
        lines.push(match columns.len() {
            0 => format!("Row {row} is all face up."),
            1 => format!("Face down in row {row}: column {}.", columns[0]),
            _ => format!("Face down in row {row}: columns {}.", columns.join(", ")),
        });
    }
    for slot in &view.cards {
        let (label, card) = match slot.face {
            Face::Up(card) => ("The first card of this guess is", card),
            Face::Missed(card) => ("The last guess missed with", card),
            Face::Down | Face::Matched(_) => continue,
        };
        let Cell { row, column } = slot.cell;
        lines.push(format!(
            "{label} the {card}, in row {row}, column {column}."
        ));
    }
    let found = |(seat, pairs)| format!("{} found {}.", cast.has(seat), count(pairs, "pair"));
    lines.extend(Seat::all().zip(&view.pairs).map(found));
    lines.push(format!("Guesses so far: {}.", view.guesses));
    lines
}

pub fn over_under(view: &over_under::View, cast: Cast) -> Vec<String> {
    let last = |[a, b]: &[u8; 2]| format!("The last roll was {a} and {b}.");
    let mut lines = Vec::from_iter(view.recent.first().map(last));
    let so_far = |limit| format!("Rolls so far: {} of {limit}.", view.rolls);
    lines.extend(view.roll_limit.map(so_far));
    for (seat, player) in Seat::all().zip(&view.players) {
        let (has, pool) = (cast.has(seat), player.pool);
        lines.push(match player.bet {
            _ if !player.present => format!("{has} left with {pool} dollars."),
            _ if player.sitting_out => format!("{has} {pool} dollars, and no bet this round."),
            Some(bet) => format!(
                "{has} {pool} dollars, with {} on {}.",
                bet.dollars, bet.call
            ),
            None => format!("{has} {pool} dollars."),
        });
    }
    lines
}

pub fn rps(view: &rps::View, cast: Cast) -> Vec<String> {
    let (score, rounds) = (cast.voice().score(view.scores), count(view.rounds, "round"));
    let mut lines = vec![format!("Score: {score}, after {rounds}.")];
    let thrown = Seat::all().zip(view.thrown).filter(|(_, thrown)| *thrown);
    lines.extend(thrown.map(|(seat, _)| format!("{} thrown.", cast.has(seat))));
    lines
}

pub fn odds(view: &odds::View, cast: Cast) -> Vec<String> {
    let mut lines = Vec::new();
    for (seat, (dares, present)) in Seat::all().zip(view.dares_taken.iter().zip(&view.present)) {
        let gone = if *present { "" } else { ", and left" };
        lines.push(format!(
            "{} taken on {}{gone}.",
            cast.has(seat),
            count(dares, "dare")
        ));
    }
    match (view.phase, view.last) {
        (Phase::Revealed, Some(last)) => {
            lines.extend(wrap::words(
                &format!("The last dare was: {}", view.dare),
                WIDTH,
            ));
            let [own, other] = last.picks;
            lines.push(format!(
                "At 1 in {}, the numbers were {own} and {other}.",
                last.odds
            ));
        }
        _ if view.dare.is_empty() => {}
        _ => {
            if view.present.len() > 1 {
                lines.push(format!("This one is for {}.", cast.name(view.dared)));
            }
            lines.push(format!("Dare: {}", view.dare));
            lines.extend(view.odds.map(|odds| format!("The odds are 1 in {odds}.")));
        }
    }
    lines
}
