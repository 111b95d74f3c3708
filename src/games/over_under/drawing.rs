//! Draws two dice, and describes each player's money in words.

use parlor_rules::Seat;
use parlor_rules::over_under::View;

use crate::terminal::Roster;
use crate::terminal::paint::{BLACK, WHITE, ink, lines, paint};

pub fn dice(roll: [u8; 2]) -> String {
    let [first, second] = roll.map(die);
    let side_by_side = |(left, right)| format!("    {left}  {right}");
    lines(first.into_iter().zip(second).map(side_by_side))
}

fn die(pips: u8) -> [String; 5] {
    let pip = |shown: bool| if shown { '●' } else { ' ' };
    let center = pip(pips % 2 == 1);
    let sides = pip(pips == 6);
    let rising = pip(pips >= 2);
    let falling = pip(pips >= 4);
    [
        "┌───────┐".into(),
        format!("│ {falling}   {rising} │"),
        format!("│ {sides} {center} {sides} │"),
        format!("│ {rising}   {falling} │"),
        "└───────┘".into(),
    ]
    .map(|line| paint(&line, ink(BLACK, WHITE)))
}

/// Describes the state of the game in sentences, one string per line.
pub fn describe(view: &View, roster: Roster) -> Vec<String> {
    let last = |[a, b]: &[u8; 2]| format!("The last roll was {a} and {b}.");
    let mut lines = Vec::from_iter(view.recent.first().map(last));
    let so_far = |limit| format!("Rolls so far: {} of {limit}.", view.rolls);
    lines.extend(view.roll_limit.map(so_far));
    for (seat, player) in Seat::all().zip(&view.players) {
        let has = roster.has(seat);
        let pool = player.pool;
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_die_shows_as_many_pips_as_it_is_worth() {
        for pips in 1..=6 {
            let drawn = super::die(pips).concat().matches('●').count();
            assert_eq!(drawn, usize::from(pips));
        }
    }
}
