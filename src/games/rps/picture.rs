//! Rock Paper Scissors in the window: the last two throws, above the three to choose from.

use std::f32::consts::PI;
use std::time::Duration;

use parlor_rules::rps::{Throw, View, round_winner};
use parlor_rules::{Event, Seat};

use crate::terminal::Roster;
use crate::terminal::picture::colors::{
    BLACK, CREAM, CURSOR, FELT, FELT_LIGHT, FELT_TEXT, PANEL, RED, WHITE,
};
use crate::terminal::picture::{
    Canvas, Ink, Picture, Point, Rect, ResultBox, Score, Shape, Tone, center, centered, columns,
    large_text,
};

const STONE: u8 = 245;
const STONE_LIGHT: u8 = 250;
const STEEL: u8 = 153;
const WRITING: u8 = 110;

pub struct ThrowsPicture {
    view: View,
    /// From left to right.
    sides: [(Seat, String); 2],
    scores: Vec<Score>,
    has_thrown: bool,
    result: Option<ResultBox>,
}

impl ThrowsPicture {
    pub fn new(view: &View, news: &[Event], roster: Roster) -> Self {
        let first = roster.you.unwrap_or(Seat::FIRST);
        let sides = [first, first.other()].map(|seat| (seat, roster.subject(seat)));
        let status = roster.progress.status();
        let next = status.waiting().first().filter(|_| roster.you.is_none());
        let score = |(seat, name): &(Seat, String)| {
            let points = view.scores[seat.index()];
            let goal = view.first_to.map(|goal| format!(" of {goal}"));
            Score::new(name, format!("{points}{}", goal.unwrap_or_default()))
                .active(next == Some(seat))
        };
        let mut scores: Vec<Score> = sides.iter().map(score).collect();
        scores.push(Score::new("Rounds", view.rounds));
        let result = news.iter().rev().find_map(|event| match event {
            Event::FinalScore { winner, .. } => winner.map(|seat| roster.winners_box(&[seat])),
            Event::Thrown { throws, .. } => Some(round_result(*throws, roster.you)),
            _ => None,
        });
        Self {
            view: view.clone(),
            sides,
            scores,
            has_thrown: news.iter().any(|it| matches!(it, Event::Thrown { .. })),
            result,
        }
    }

    /// One player's name, and under it their last throw or a sign that the next is being chosen.
    fn draw_side(&self, canvas: &mut Canvas, area: Rect, (seat, name): &(Seat, String)) {
        canvas.centered_text(area, 0, name, Ink::Bold(CREAM));
        let below = Rect::new(area.x, area.y + 1, area.width, area.height - 1);
        let size = f32::from(below.height);
        let (x, y) = center(below);
        let is_choosing = self.view.thrown.contains(&true);
        match (
            canvas.progress,
            self.view.recent.first().filter(|_| !is_choosing),
        ) {
            (Some(progress), _) => {
                let lift = (3.0 * PI * progress).sin().abs() * 0.3 * size;
                draw_throw(
                    canvas,
                    Throw::Rock,
                    (x, y + 0.15 * size - lift),
                    0.85 * size,
                    FELT,
                );
            }
            (None, Some(throws)) => draw_throw(canvas, throws[seat.index()], (x, y), size, FELT),
            (None, None) => {
                let card = centered(below, 2 * below.height + 1, (below.height - 1) | 1);
                canvas.block(card, FELT_LIGHT);
                if self.view.thrown[seat.index()] {
                    canvas.centered_text(card, card.height / 2, "Ready", Ink::Bold(WHITE));
                } else {
                    let scale = f32::from(card.height / 5).max(1.0);
                    let (x, y) = center(card);
                    canvas.fill(
                        &large_text("?")
                            .scaled(scale, scale)
                            .at((x, y + scale / 2.0)),
                        FELT_TEXT,
                    );
                }
            }
        }
    }
}

impl Picture for ThrowsPicture {
    fn draw(&self, canvas: &mut Canvas) {
        let all = centered(canvas.area, 120, 40);
        let gap = if all.height >= 26 { 5 } else { 3 };
        let choice_rows = (all.height - gap) * 2 / 5 + 1;
        let arena = Rect {
            height: all.height - gap - choice_rows - 1,
            ..all
        };
        let between = Rect {
            y: arena.bottom(),
            height: gap,
            ..all
        };
        canvas.result_area = Some(between);

        for (area, side) in columns::<2>(arena, 40, 4).into_iter().zip(&self.sides) {
            self.draw_side(canvas, area, side);
        }
        // Put this on the same row as the names, to keep two right-to-left names from swapping
        // places.
        canvas.centered_text(arena, 0, "vs", Ink::Plain(FELT_TEXT));

        let choices = Rect {
            y: between.bottom(),
            height: choice_rows,
            ..all
        };
        let areas = columns::<3>(choices, 2 * choice_rows + 4, 2);
        for ((area, throw), arrow) in areas.into_iter().zip(Throw::ALL).zip(["←", "↑", "→"]) {
            draw_choice(canvas, area, throw, arrow);
        }
    }

    fn scores(&self) -> Vec<Score> {
        self.scores.clone()
    }

    fn animation(&self) -> Duration {
        Duration::from_millis(if self.has_thrown { 450 } else { 0 })
    }

    fn result(&self) -> Option<ResultBox> {
        self.result.clone()
    }

    fn needs_full_height(&self) -> bool {
        true
    }
}

fn round_result(throws: [Throw; 2], you: Option<Seat>) -> ResultBox {
    let Some(winner) = round_winner(throws) else {
        return Tone::Neutral.says(format!("Both {}: no point", throws[0]));
    };
    let reason = match throws[winner.index()] {
        Throw::Rock => "Rock breaks scissors",
        Throw::Paper => "Paper covers rock",
        Throw::Scissors => "Scissors cut paper",
    };
    match you {
        Some(you) if you == winner => Tone::Good.says(format!("{reason}: your point")),
        Some(_) => Tone::Bad.says(format!("{reason}: their point")),
        None => Tone::Neutral.says(reason),
    }
}

fn draw_choice(canvas: &mut Canvas, area: Rect, throw: Throw, arrow: &str) {
    let has_cursor = canvas.target(area, &throw.to_string());
    canvas.block(area, PANEL);
    let above = Rect {
        height: area.height - 1,
        ..area
    };
    draw_throw(
        canvas,
        throw,
        center(above),
        0.85 * f32::from(above.height),
        PANEL,
    );

    let number = Throw::ALL.iter().position(|&it| it == throw).unwrap_or(0) + 1;
    let foot = Rect::new(area.x, above.bottom(), area.width, 1);
    let (label, color) = match (has_cursor, canvas.is_secret) {
        (true, _) => (format!("▸{number} {throw}◂"), CURSOR),
        (false, true) => (format!("{number} {throw} {arrow}"), CREAM),
        (false, false) => (format!("{number} {throw}"), CREAM),
    };
    canvas.block(foot, color);
    canvas.centered_text(foot, 0, &label, Ink::Bold(BLACK));
}

/// Within `size` of `place`. `background` shows through the handles of the scissors.
fn draw_throw(canvas: &mut Canvas, throw: Throw, place: Point, size: f32, background: u8) {
    let mut fill = |shape: Shape, color| canvas.fill(&shape.scaled(size, size).at(place), color);
    match throw {
        Throw::Rock => {
            let left = (-0.8, -0.2);
            let top = (-0.35, -0.65);
            let peak = (0.35, -0.72);
            let lower = [
                (0.85, -0.25),
                (1.0, 0.35),
                (0.7, 0.75),
                (-0.7, 0.75),
                (-1.0, 0.35),
            ];
            fill(
                Shape::polygon(&[&[left, top, peak][..], &lower].concat()),
                STONE,
            );
            fill(
                Shape::polygon(&[left, top, peak, (0.25, -0.15), (-0.35, 0.1)]),
                STONE_LIGHT,
            );
        }
        Throw::Paper => {
            // Align to whole cells and half rows, to keep the edges sharp.
            let left = (place.0 - 0.72 * size).round();
            let right = (place.0 + 0.72 * size).round();
            let top = (place.1 - 0.9 * size).round();
            let bottom = (place.1 + 0.9 * size).round();
            let fold = (0.4 * size).round();
            let above = (right - fold, top);
            let beside = (right, top + fold);
            let sheet = [above, beside, (right, bottom), (left, bottom), (left, top)];
            canvas.fill(&Shape::polygon(&sheet), WHITE);
            canvas.fill(
                &Shape::polygon(&[above, beside, (above.0, beside.1)]),
                STONE_LIGHT,
            );
            // A thin line can be drawn only along the bottom of a row.
            for row in (beside.1 / 2.0) as u16 + 1..=(bottom / 2.0 - 1.0) as u16 {
                let line = Shape::rectangle(right - left - 2.0 * (fold / 2.0).ceil(), 0.25);
                let middle = ((left + right) / 2.0, 2.0 * f32::from(row) - 0.125);
                canvas.fill(&line.at(middle), WRITING);
            }
        }
        Throw::Scissors => {
            for way in [-1.0, 1.0] {
                let blade = [(-0.4, 0.3), (1.15, -0.7), (0.7, -0.12), (-0.3, 0.5)];
                fill(Shape::polygon(&blade).scaled(1.0, way), STEEL);
            }
            for way in [-1.0, 1.0] {
                let handle = (-0.7, 0.48 * way);
                fill(Shape::circle(0.42).at(handle), RED);
                fill(Shape::circle(0.2).at(handle), background);
            }
        }
    }
}

/// Draws the game's emblem: the three throws.
pub fn emblem(canvas: &mut Canvas, area: Rect) {
    // Scissors this small could not be made out.
    if area.height < 6 {
        for (half, throw) in columns::<2>(area, area.width, 0)
            .into_iter()
            .zip(Throw::ALL)
        {
            draw_throw(
                canvas,
                throw,
                center(half),
                1.1 * f32::from(area.height),
                FELT,
            );
        }
        return;
    }
    let size = f32::from(area.width) / 7.0;
    let (x, y) = center(area);
    for (throw, step) in Throw::ALL.into_iter().zip([-2.35, -0.15, 2.2]) {
        draw_throw(canvas, throw, (x + step * size, y), size, FELT);
    }
}
