//! Two throws, side by side, and the score in words.

use parlor_rules::rps::{Throw, View};
use parlor_rules::{Seat, count};

use crate::terminal::Roster;
use crate::terminal::paint::{BLACK, CREAM, NAME_WIDTH, WHITE, ink, lines, paint};
use crate::terminal::wrap::fit;

const STONE: u8 = 240;
const STEEL: u8 = 153;
const PICTURE_WIDTH: usize = 13;

pub fn hands(throws: [Throw; 2], roster: Roster) -> String {
    let first = roster.you.unwrap_or(Seat::FIRST);
    let seats = [first, first.other()];
    let [left, right] = seats.map(|seat| picture(throws[seat.index()]));
    let [left_name, right_name] = seats.map(|seat| fit(&roster.subject(seat), NAME_WIDTH));

    let gap = " ".repeat(NAME_WIDTH - PICTURE_WIDTH);
    let side_by_side = |(left, right)| format!("    {left}{gap} {right}");
    let pictures = left.into_iter().zip(right).map(side_by_side);
    lines(pictures.chain([format!("    {left_name} {right_name}")]))
}

#[rustfmt::skip]
fn picture(throw: Throw) -> [String; 4] {
    let (style, picture) = match throw {
        Throw::Rock => (ink(WHITE, STONE), [
            r"    .---.    ",
            r"  ./ .   \_  ",
            r" /   .  '  \ ",
            r" '---------' ",
        ]),
        Throw::Paper => (ink(BLACK, CREAM), [
            r"  +------.   ",
            r"  | ~~~~ '|  ",
            r"  | ~~~~~ |  ",
            r"  +-------+  ",
        ]),
        Throw::Scissors => (ink(BLACK, STEEL), [
            r"    \   /    ",
            r"     \ /     ",
            r"      X      ",
            r"   (_/ \_)   ",
        ]),
    };
    picture.map(|line| paint(line, style))
}

/// Describes the state of the game in sentences, one string per line.
pub fn describe(view: &View, roster: Roster) -> Vec<String> {
    let score = roster.narrator().score(view.scores);
    let rounds = count(view.rounds, "round");
    let mut lines = vec![format!("Score: {score}, after {rounds}.")];
    let thrown = Seat::all().zip(view.thrown).filter(|(_, thrown)| *thrown);
    lines.extend(thrown.map(|(seat, _)| format!("{} thrown.", roster.has(seat))));
    lines
}
