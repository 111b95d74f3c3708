//! The Memory table as text. The cards of the current guess have a double border.

use parlor_rules::memory::{Face, Suit, View};
use parlor_rules::{Cell, Seat, count};

use crate::terminal::paint::{BLACK, BRASS, CREAM, RED, WHITE, clip, ink, lines, paint};
use crate::terminal::{Roster, wrap};

const FELT: u8 = 22;
const NAVY: u8 = 18;
const SKY: u8 = 69;

/// The cards and the score. If they do not fit in `room` (rows, columns), each card takes only one
/// line.
pub fn cards(view: &View, roster: Roster, room: Option<(usize, usize)>) -> String {
    let score = score(view, roster);
    let full = lines(table(view, 5, &[top, middle, bottom])) + &score;
    let width = 5 * usize::from(view.columns) + 4;
    match room {
        Some((rows, columns)) if full.lines().count() > rows || width >= columns => {
            lines(table(view, 4, &[small])) + &score
        }
        _ => full,
    }
}

/// Each of `strips` draws one line of a card that is `width` columns wide.
fn table(view: &View, width: usize, strips: &[fn(Face) -> String]) -> Vec<String> {
    let number = |column| format!("{:<width$}", format!("{column:>3}"));
    let numbers = format!("    {}", (1..=view.columns).map(number).collect::<String>());
    let mut drawing = vec![numbers.clone()];
    for row in 1..=view.rows {
        for (index, strip) in strips.iter().enumerate() {
            let slots = view.cards.iter().filter(|slot| slot.cell.row == row);
            let cards: String = slots.map(|slot| strip(slot.face)).collect();
            drawing.push(if index == strips.len() / 2 {
                format!("  {row} {cards}")
            } else {
                format!("    {cards}")
            });
        }
    }
    if drawing.len() > 7 {
        drawing.push(numbers);
    }
    drawing
}

fn edge(face: Face, resting: &str, in_guess: &str) -> String {
    match face {
        Face::Up(_) | Face::Missed(_) => paint(in_guess, ink(BRASS, FELT).bold()),
        Face::Down | Face::Matched(_) => paint(resting, ink(CREAM, FELT)),
    }
}

fn top(face: Face) -> String {
    edge(face, "┌───┐", "╔═══╗")
}

fn middle(face: Face) -> String {
    let side = edge(face, "│", "║");
    format!("{side}{}{side}", inside(face))
}

fn bottom(face: Face) -> String {
    edge(face, "└───┘", "╚═══╝")
}

fn small(face: Face) -> String {
    match face {
        // Rows of patterned backs would run together.
        Face::Down => edge(face, " [ ]", ""),
        _ => edge(face, " ", ">") + &inside(face),
    }
}

fn inside(face: Face) -> String {
    let Some(card) = face.card() else {
        return paint("░░░", ink(SKY, NAVY));
    };
    let (pip, style) = match card.suit() {
        Suit::Hearts => ('♥', ink(RED, WHITE)),
        Suit::Spades => ('♠', ink(BLACK, WHITE)),
    };
    paint(&format!("{:>2}{pip}", card.index()), style.bold())
}

fn score(view: &View, roster: Roster) -> String {
    let text = match view.pairs.as_slice() {
        [found] => {
            let guesses = view.guesses;
            let pairs = view.cards.len() / 2;
            format!("Guesses: {guesses}. Pairs: {found} of {pairs}.")
        }
        pairs => {
            let tally = |(seat, pairs)| format!("{}: {pairs}.", clip(&roster.subject(seat)));
            let tallies: Vec<String> = Seat::all().zip(pairs).map(tally).collect();
            format!("Pairs. {}", tallies.join(" "))
        }
    };
    let indented = |line| format!("    {line}");
    lines(wrap::prose(&text, wrap::WIDTH - 4).iter().map(indented))
}

/// Describes the state of the game in sentences, one string per line.
pub fn describe(view: &View, roster: Roster) -> Vec<String> {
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
    let found = |(seat, pairs)| format!("{} found {}.", roster.has(seat), count(pairs, "pair"));
    lines.extend(Seat::all().zip(&view.pairs).map(found));
    lines.push(format!("Guesses so far: {}.", view.guesses));
    lines
}
