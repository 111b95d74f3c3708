//! The Memory table in the window.

use std::f32::consts::TAU;
use std::time::Duration;

use parlor_rules::memory::{Card, Face, Slot, Suit, View};
use parlor_rules::{Cell, Event, Seat};

use crate::terminal::Roster;
use crate::terminal::picture::colors::{BLACK, CURSOR, FELT_TEXT, RED, WHITE};
use crate::terminal::picture::{
    Canvas, Ink, Picture, Rect, ResultBox, Score, Shape, Tone, center, centered, columns,
    large_text,
};

const BACK: u8 = 88;
const BACK_PATTERN: u8 = 173;
const MATCHED: u8 = 151;
const MISSED: u8 = 224;
/// The width of the margin left of the cards, which holds the row numbers.
const MARGIN: u16 = 2;
/// The width of the smallest card that is taller than one line, including the gap after it.
const LEAST_PITCH: u16 = 5;

pub struct CardsPicture {
    view: View,
    scores: Vec<Score>,
    turning: Option<Cell>,
    result: Option<ResultBox>,
}

impl CardsPicture {
    pub fn new(view: &View, news: &[Event], roster: Roster) -> Self {
        let mut scores = match view.pairs.as_slice() {
            [found] => vec![Score::new(
                "Pairs",
                format!("{found} of {}", view.cards.len() / 2),
            )],
            pairs => {
                let score = |(seat, &pairs): (Seat, &u32)| {
                    let pairs = parlor_rules::count(pairs, "pair");
                    Score::new(roster.subject(seat), pairs).active(view.turn == Some(seat))
                };
                Seat::all().zip(pairs).map(score).collect()
            }
        };
        scores.push(Score::new("Guesses", view.guesses));
        let result = news.iter().find_map(|event| match event {
            Event::Cleared { .. } => Some(Tone::Good.says("You found every pair!")),
            Event::MostPairs { winners, .. } => Some(roster.winners_box(winners)),
            _ => None,
        });
        let turning = match news.first() {
            Some(Event::Flipped { cell, .. }) => Some(*cell),
            _ => None,
        };
        Self {
            view: view.clone(),
            scores,
            turning,
            result,
        }
    }

    fn draw_slot(&self, canvas: &mut Canvas, area: Rect, slot: &Slot) {
        let Cell { row, column } = slot.cell;
        // Include the gap around the card, so that the cursor does not blink as the mouse crosses
        // the table.
        let reach = Rect::new(area.x, area.y, area.width + 1, area.height + 1);
        let has_cursor = canvas.target(reach, &format!("{row} {column}"));
        if has_cursor {
            let width = f32::from(area.width);
            let height = 2.0 * f32::from(area.height);
            let glow = Shape::rectangle(width + 2.0, height + 2.0);
            canvas.fill(&glow.at(center(area)), CURSOR);
        }
        let paper = match slot.face {
            Face::Matched(_) => MATCHED,
            Face::Missed(_) => MISSED,
            _ => WHITE,
        };
        match (
            canvas.progress.filter(|_| self.turning == Some(slot.cell)),
            slot.face.card(),
        ) {
            (Some(progress), _) => {
                let side = if progress < 0.5 { BACK } else { WHITE };
                canvas.fill(&Shape::turning(area, progress), side);
            }
            (None, Some(card)) => face(canvas, area, card, paper),
            (None, None) => back(canvas, area),
        }
        if has_cursor {
            let y = area.y + area.height / 2;
            let left = Rect::new(area.x - 1, y, 1, 1);
            canvas.block(left, CURSOR);
            canvas.text(left, "▸", Ink::Bold(BLACK));
            let right = Rect {
                x: area.right(),
                ..left
            };
            canvas.block(right, CURSOR);
            canvas.text(right, "◂", Ink::Bold(BLACK));
        }
    }
}

impl Picture for CardsPicture {
    fn draw(&self, canvas: &mut Canvas) {
        let rows = u16::from(self.view.rows);
        let columns = u16::from(self.view.columns);
        let room = canvas.area;
        let room = Rect::new(
            room.x + MARGIN,
            room.y + 2,
            room.width - MARGIN,
            room.height - 2,
        );
        // A card is about as wide in columns as one and a half times its rows.
        let widest = (room.width / columns).max(2) - 1;
        let height = ((room.height / rows).max(2) - 1)
            .min((3 * widest + 1) / 4)
            .clamp(1, 11);
        let width = widest.min((3 * height).div_ceil(2).max(4));
        let table = centered(room, columns * (width + 1), rows * (height + 1));
        let area_of = |Cell { row, column }| {
            let x = table.x + u16::from(column - 1) * (width + 1);
            Rect::new(
                x,
                table.y + u16::from(row - 1) * (height + 1),
                width,
                height,
            )
        };
        for column in 1..=self.view.columns {
            let head = Rect {
                y: table.y - 2,
                ..area_of(Cell { row: 1, column })
            };
            canvas.centered_text(head, 0, &column.to_string(), Ink::Plain(FELT_TEXT));
        }
        for row in 1..=self.view.rows {
            let y = area_of(Cell { row, column: 1 }).y + height / 2;
            let beside = Rect::new(table.x - MARGIN, y, MARGIN, 1);
            canvas.text(beside, &row.to_string(), Ink::Plain(FELT_TEXT));
        }
        for slot in &self.view.cards {
            self.draw_slot(canvas, area_of(slot.cell), slot);
        }
    }

    fn scores(&self) -> Vec<Score> {
        self.scores.clone()
    }

    fn animation(&self) -> Duration {
        Duration::from_millis(if self.turning.is_some() { 160 } else { 0 })
    }

    fn result(&self) -> Option<ResultBox> {
        self.result.clone()
    }

    fn needs_full_height(&self) -> bool {
        true
    }

    fn least_width(&self) -> u16 {
        MARGIN + LEAST_PITCH * u16::from(self.view.columns)
    }
}

fn back(canvas: &mut Canvas, area: Rect) {
    canvas.block(area, BACK);
    if area.height < 3 {
        return;
    }
    canvas.outline(area, BACK_PATTERN);
    if area.height < 6 {
        let pattern = "╳".repeat(usize::from(area.width - 2));
        for row in 1..area.height - 1 {
            canvas.centered_text(area, row, &pattern, Ink::Plain(BACK_PATTERN));
        }
        return;
    }
    let x = 0.3 * f32::from(area.width);
    let y = 0.6 * f32::from(area.height);
    let diamond = Shape::polygon(&[(-x, 0.0), (0.0, -y), (x, 0.0), (0.0, y)]);
    canvas.fill(&diamond.at(center(area)), BACK_PATTERN);
}

fn face(canvas: &mut Canvas, area: Rect, card: Card, paper: u8) {
    canvas.block(area, paper);
    let (pip, ink) = match card.suit() {
        Suit::Hearts => ('♥', RED),
        Suit::Spades => ('♠', BLACK),
    };
    let name = format!("{}{pip}", card.index());
    if area.height < 4 {
        return canvas.centered_text(area, area.height / 2, &name, Ink::Bold(ink));
    }
    canvas.text(
        Rect {
            x: area.x + 1,
            ..area
        },
        &name,
        Ink::Bold(ink),
    );
    let mut rest = Rect::new(area.x, area.y + 1, area.width, area.height - 1);
    if area.height >= 8 && area.width >= 9 {
        // Align to whole cells, to keep the letters sharp.
        let x = f32::from(area.x + area.width / 2) + 0.5;
        canvas.fill(
            &large_text(card.index()).at((x, f32::from(2 * rest.y) + 3.5)),
            ink,
        );
        rest = Rect::new(area.x, area.y + 4, area.width, area.height - 4);
    }
    let size = (0.36 * f32::from(rest.width)).min(0.72 * f32::from(rest.height));
    canvas.fill(&suit(card.suit()).scaled(size, size).at(center(rest)), ink);
}

/// The suit's symbol, centered on the origin with a radius of about 1.
fn suit(suit: Suit) -> Shape {
    let outline = (0..40u8).map(|step| {
        let t = TAU * f32::from(step) / 40.0;
        let y = 13.0 * t.cos() - 5.0 * (2.0 * t).cos() - 2.0 * (3.0 * t).cos() - (4.0 * t).cos();
        (t.sin().powi(3), -(y + 2.5) / 14.5)
    });
    let heart = Shape::polygon(&outline.collect::<Vec<_>>());
    match suit {
        Suit::Hearts => heart,
        Suit::Spades => {
            let stem = Shape::polygon(&[(0.0, 0.1), (0.4, 1.05), (-0.4, 1.05)]);
            heart.scaled(1.0, -0.82).at((0.0, -0.23)).and(stem)
        }
    }
}

/// Draws the game's emblem: a pair, and one face-down card.
pub fn emblem(canvas: &mut Canvas, area: Rect) {
    let places = columns::<3>(area, area.width, 0);
    for (index, place) in places.into_iter().enumerate() {
        let width = place.width - 1 - place.width / 8;
        let place = centered(place, width, (3 * width).div_ceil(4));
        if index == 1 {
            back(canvas, place);
            continue;
        }
        canvas.block(place, WHITE);
        if width < 6 {
            canvas.centered_text(place, place.height / 2, "♥", Ink::Bold(RED));
        } else {
            let size = 0.34 * f32::from(width);
            canvas.fill(
                &suit(Suit::Hearts).scaled(size, size).at(center(place)),
                RED,
            );
        }
    }
}
