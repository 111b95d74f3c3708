//! The Connect 4 board: `X` is red, `O` is black, `(X)` the last chip and `*X*` the winning line.

use anstyle::Style;
use parlor_rules::connect4::{View, color};
use parlor_rules::{Cell, Seat};

use crate::terminal::Roster;
use crate::terminal::paint::{BLACK, BRASS, RED, WHITE, clip, ink, lines, paint};

const WALNUT: u8 = 94;
const BLUE: u8 = 26;

pub fn board(view: &View, roster: Roster) -> String {
    let player = |seat| with_color(&clip(&roster.name(seat)), seat) + &roster.level(seat);
    with_key(view, &[Seat::FIRST, Seat::SECOND].map(player))
}

/// The board, with each side's name beside it.
pub fn with_key(view: &View, sides: &[String; 2]) -> String {
    let rows = view.board.size().rows();
    let columns = view.board.size().columns();
    let frame = |text: &str| paint(text, ink(WALNUT, BRASS));
    let rule = |left, separator, right| {
        let middle = vec!["───"; columns.into()].join(separator);
        format!("    {}", frame(&format!("{left}{middle}{right}")))
    };
    let numbers: String = (1..=columns).map(|column| format!("{column:>4}")).collect();
    let mut drawing = vec![format!("   {numbers}")];
    for row in 1..=rows {
        drawing.push(match row {
            1 => rule("┌", "┬", "┐"),
            _ => rule("├", "┼", "┤"),
        });
        let cells = (1..=columns).map(|column| cell(view, Cell { row, column }) + &frame("│"));
        let cells: String = cells.collect();
        drawing.push(format!("  {row} {}{cells}{}", frame("│"), key(row, sides)));
    }
    drawing.push(rule("└", "┴", "┘"));
    lines(drawing)
}

fn cell(view: &View, cell: Cell) -> String {
    let Some(seat) = view.board.chip(cell) else {
        return paint("   ", ink(WALNUT, BRASS));
    };
    let (letter, style) = chip(seat);
    if view.line.contains(&cell) {
        paint(&format!("*{letter}*"), ink(WHITE, BLUE).bold())
    } else if view.last == Some(cell) {
        paint(&format!("({letter})"), style)
    } else {
        paint(&format!(" {letter} "), style)
    }
}

fn chip(seat: Seat) -> (char, Style) {
    match seat {
        Seat::FIRST => ('X', ink(WHITE, RED).bold()),
        _ => ('O', ink(WHITE, BLACK).bold()),
    }
}

/// The legend beside the top two rows, which says whose chips are whose.
fn key(row: u8, sides: &[String; 2]) -> String {
    let seat = match row {
        1 => Seat::FIRST,
        2 => Seat::SECOND,
        _ => return String::new(),
    };
    let (letter, style) = chip(seat);
    let sample = paint(&format!(" {letter} "), style);
    format!("  {sample} {}", sides[seat.index()])
}

/// `Ada (red)`, or just `Red`.
pub fn with_color(name: &str, seat: Seat) -> String {
    if name.eq_ignore_ascii_case(color(seat)) {
        name.into()
    } else {
        format!("{name} ({})", color(seat))
    }
}

/// Describes the game in sentences, one string for each line.
pub fn describe(view: &View, roster: Roster) -> Vec<String> {
    let side = |seat| {
        let name = roster.name(seat);
        let level = roster.level(seat);
        format!("{name} plays {}{level}.", color(seat))
    };
    [
        vec![side(Seat::FIRST), side(Seat::SECOND)],
        describe_chips(view),
    ]
    .concat()
}

pub fn describe_chips(view: &View) -> Vec<String> {
    let rows = view.board.size().rows();
    let columns = view.board.size().columns();
    let mut lines = Vec::new();
    for column in 1..=columns {
        let cells = (1..=rows).rev().map(|row| Cell { row, column });
        let chips = cells.filter_map(|cell| view.board.chip(cell));
        let chips: Vec<&str> = chips.map(color).collect();
        lines.push(if chips.is_empty() {
            format!("Column {column} is empty.")
        } else {
            format!("Column {column}, from the bottom: {}.", chips.join(", "))
        });
    }
    let last = |Cell { row, column }| format!("The last chip is in column {column}, row {row}.");
    lines.extend(view.last.map(last));
    lines
}
