//! The Connect 4 board in the terminal window. A red chip shows an X and a black one an O.

use std::time::Duration;

use parlor_rules::connect4::{Dimensions, View, color};
use parlor_rules::{Cell, Event, Seat};

use super::coach::{BoardMarks, CellMark};
use crate::terminal::Roster;
use crate::terminal::paint::clip;
use crate::terminal::picture::colors::{BLACK, CREAM, CURSOR, FELT_TEXT, GREEN, RED, WHITE};
use crate::terminal::picture::{
    Canvas, Ink, Picture, Point, Rect, ResultBox, Score, Shape, Tone, center, centered, columns,
};

const BOARD: u8 = 25;
const BOARD_AT_CURSOR: u8 = 32;
const HOLE: u8 = CREAM;
const SUPPORT: u8 = 45;
const WRONG: u8 = 166;
const STAR: u8 = 92;
const WINNING_RING: u8 = 226;
/// The share of a fall's time that is left for the bounce.
const BOUNCE: f32 = 0.22;

#[derive(Clone)]
pub struct BoardPicture {
    pub view: View,
    pub scores: Vec<Score>,
    pub marks: BoardMarks,
    /// Whether the last chip is still to fall.
    pub is_falling: bool,
    pub result: Option<ResultBox>,
}

impl BoardPicture {
    pub fn new(view: &View, scores: Vec<Score>) -> Self {
        Self {
            view: view.clone(),
            scores,
            marks: BoardMarks::default(),
            is_falling: false,
            result: None,
        }
    }

    pub fn of_game(view: &View, news: &[Event], roster: Roster) -> Self {
        let wins = |seat: Seat| {
            let has_lost = roster.you == Some(seat.other());
            let tone = if has_lost { Tone::Bad } else { Tone::Good };
            tone.says(format!("{} wins!", clip(&roster.name(seat))))
        };
        let result = news.iter().find_map(|event| match event {
            Event::Connected { seat, .. } => Some(wins(*seat)),
            Event::Resigned(seat) | Event::TimedOut(seat) => Some(wins(seat.other())),
            Event::BoardFull => Some(Tone::Neutral.says("It is a tie")),
            _ => None,
        });
        let player = |seat: Seat| {
            let side = format!("{}{}", color(seat), roster.level(seat).replace(" on", ""));
            side_score(seat, roster.name(seat), side).active(view.turn == Some(seat))
        };
        Self {
            is_falling: matches!(news.first(), Some(Event::Dropped { .. })),
            result,
            ..Self::new(view, vec![player(Seat::FIRST), player(Seat::SECOND)])
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, grid: &Grid, cell: Cell, is_aimed_at: bool) {
        let is_last = self.view.last == Some(cell);
        let is_moving = canvas.progress.is_some();
        let Some(seat) = self
            .view
            .board
            .chip(cell)
            .filter(|_| !(is_last && is_moving))
        else {
            let turn = self.view.turn.filter(|_| is_aimed_at);
            canvas.fill(&grid.hole(cell), turn.map_or(HOLE, pale));
            if let Some(seat) = turn {
                grid.label(canvas, cell, "▼", Ink::Bold(chip_color(seat)));
            }
            return;
        };
        let is_winning = !is_moving && self.view.line.contains(&cell);
        if is_winning {
            canvas.block(grid.area_of(cell), WINNING_RING);
        }
        grid.chip(canvas, cell, seat);
        let letter = letter(seat);
        if is_winning {
            grid.label(canvas, cell, &format!("*{letter}*"), Ink::Bold(WHITE));
        } else if is_last {
            grid.label(canvas, cell, &format!("({letter})"), Ink::Bold(WHITE));
        } else {
            grid.label(canvas, cell, letter, Ink::Plain(pale(seat)));
        }
    }

    fn draw_mark(&self, canvas: &mut Canvas, grid: &Grid, cell: Cell, mark: CellMark) {
        let chip = self.view.board.chip(cell);
        if let (CellMark::Support, Some(seat)) = (mark, chip) {
            canvas.block(grid.area_of(cell), SUPPORT);
            grid.chip(canvas, cell, seat);
            grid.label(
                canvas,
                cell,
                &format!("·{}·", letter(seat)),
                Ink::Bold(WHITE),
            );
        } else if let (Some((sign, background, _)), None) = (symbol_of(mark), chip) {
            canvas.fill(&grid.hole(cell), background);
            grid.label(canvas, cell, sign, Ink::Bold(WHITE));
        }
    }

    fn draw_falling(&self, canvas: &mut Canvas, grid: &Grid, cell: Cell, progress: f32) {
        let Some(seat) = self.view.board.chip(cell) else {
            return;
        };
        let bottom = grid.center(cell).1;
        let pitch = 2.0 * f32::from(grid.height);
        let top = grid.center(Cell { row: 1, ..cell }).1 - pitch / 2.0;
        let y = if progress < 1.0 - BOUNCE {
            top + (bottom - top) * (progress / (1.0 - BOUNCE)).powi(2)
        } else {
            let left = (1.0 - progress) / BOUNCE;
            bottom - pitch * left * (1.0 - left)
        };
        let hole = |row| grid.hole(Cell { row, ..cell });
        let holes = (1..=cell.row).map(hole).fold(Shape::default(), Shape::and);
        canvas.fill_behind(
            &grid.hole(cell).at((0.0, y - bottom)),
            &holes,
            chip_color(seat),
        );
    }

    /// Where the result box goes: at the top of the board, or at the bottom if that hides fewer of
    /// the chips that matter.
    fn result_area(&self, grid: &Grid) -> Rect {
        let height = if grid.height > 3 { 5 } else { 3 };
        let is_high = |cell: &Cell| cell.row == 1;
        let y = if self.view.line.iter().chain(&self.view.last).any(is_high) {
            grid.area.bottom() - height
        } else {
            grid.area.y
        };
        Rect {
            y,
            height,
            ..grid.area
        }
    }
}

impl Picture for BoardPicture {
    fn draw(&self, canvas: &mut Canvas) {
        let size = self.view.board.size();
        let grid = Grid::fitting(canvas.area, size);
        let rim = if canvas.area.bottom() > grid.area.bottom() {
            1.5
        } else {
            0.0
        };
        let width = f32::from(grid.area.width);
        let height = 2.0 * f32::from(grid.area.height);
        let board = Shape::rounded(width + 2.0, height + rim, rim);
        canvas.fill(&board.at(center(grid.area)), BOARD);
        for row in 1..=size.rows() {
            let beside = grid.area_of(Cell { row, column: 1 });
            let beside = Rect::new(beside.x - 3, beside.y + beside.height / 2, 1, 1);
            canvas.text(beside, &row.to_string(), Ink::Plain(FELT_TEXT));
        }

        canvas.start_at(&size.columns().div_ceil(2).to_string());
        for column in 1..=size.columns() {
            let top = grid.area_of(Cell { row: 1, column });
            let slot = Rect {
                height: grid.area.height,
                ..top
            };
            let head = Rect::new(top.x, top.y - 1, top.width, 1);
            let has_cursor = canvas.target(head.union(slot), &column.to_string());
            if has_cursor {
                canvas.block(slot, BOARD_AT_CURSOR);
                canvas.block(head, CURSOR);
                canvas.centered_text(head, 0, &format!("▸{column}◂"), Ink::Bold(BLACK));
            } else {
                canvas.centered_text(head, 0, &column.to_string(), Ink::Bold(CREAM));
            }
            let landing = self.view.board.landing(column).ok().filter(|_| has_cursor);
            for row in 1..=size.rows() {
                let cell = Cell { row, column };
                canvas.click_target(grid.area_of(cell), &format!("{row} {column}"));
                self.draw_cell(canvas, &grid, cell, landing == Some(cell));
            }
        }
        match (canvas.progress, self.view.last) {
            (Some(progress), Some(cell)) => self.draw_falling(canvas, &grid, cell, progress),
            _ => {
                for (cell, mark) in self.marks.iter() {
                    self.draw_mark(canvas, &grid, cell, mark);
                }
            }
        }
        canvas.result_area = Some(self.result_area(&grid));
    }

    fn scores(&self) -> Vec<Score> {
        self.scores.clone()
    }

    fn legend(&self) -> Vec<Score> {
        let mut legend: Vec<Score> = Vec::new();
        for (sign, background, meaning) in self.marks.iter().filter_map(|(_, mark)| symbol_of(mark))
        {
            if legend.iter().all(|entry| entry.label != meaning) {
                let piece = Some((sign, background));
                legend.push(Score {
                    piece,
                    ..Score::new(meaning, "")
                });
            }
        }
        legend
    }

    fn animation(&self) -> Duration {
        let falling = self.view.last.filter(|_| self.is_falling);
        Duration::from_millis(falling.map_or(0, |cell| 150 + 35 * u64::from(cell.row)))
    }

    fn result(&self) -> Option<ResultBox> {
        self.result.clone()
    }

    fn needs_full_height(&self) -> bool {
        true
    }
}

/// Where the cells are.
struct Grid {
    area: Rect,
    /// The size of one cell, in terminal columns and rows.
    width: u16,
    height: u16,
    radius: f32,
}

impl Grid {
    /// The largest grid that leaves room for the row and column numbers.
    fn fitting(room: Rect, size: Dimensions) -> Self {
        let rows = u16::from(size.rows());
        let columns = u16::from(size.columns());
        let room = Rect::new(room.x + 3, room.y + 1, room.width - 4, room.height - 1);
        let widest = room.width / columns;
        let height = (room.height / rows).min(widest / 2);
        let width = (2 * height + 1).min(widest);
        Self {
            area: centered(room, width * columns, height * rows),
            width,
            height,
            radius: 0.43 * f32::from(width.min(2 * height)),
        }
    }

    fn area_of(&self, cell: Cell) -> Rect {
        let x = self.area.x + u16::from(cell.column - 1) * self.width;
        let y = self.area.y + u16::from(cell.row - 1) * self.height;
        Rect::new(x, y, self.width, self.height)
    }

    fn center(&self, cell: Cell) -> Point {
        center(self.area_of(cell))
    }

    /// Circles that are two rows high would run together, so the smallest board has squares.
    fn hole(&self, cell: Cell) -> Shape {
        let (x, y) = self.center(cell);
        if self.height < 3 {
            return Shape::rectangle(3.0, 3.0).at((x, y + 0.5));
        }
        Shape::circle(self.radius).at((x, y))
    }

    fn chip(&self, canvas: &mut Canvas, cell: Cell, seat: Seat) {
        if self.height < 3 {
            canvas.fill(&self.hole(cell), chip_color(seat));
        } else {
            chip(canvas, self.center(cell), self.radius, seat);
        }
    }

    fn label(&self, canvas: &mut Canvas, cell: Cell, text: &str, ink: Ink) {
        canvas.centered_text(self.area_of(cell), self.height / 2, text, ink);
    }
}

/// The symbol that an empty cell shows for a mark, its background color, and its text in the
/// legend.
fn symbol_of(mark: CellMark) -> Option<(&'static str, u8, &'static str)> {
    const STEPS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    match mark {
        CellMark::Advised | CellMark::Better(_) => Some(("✓", GREEN, "good move")),
        CellMark::Played(_) => Some(("✗", WRONG, "mistake")),
        CellMark::Threat(_) => Some(("★", STAR, "makes four")),
        CellMark::Step(number, seat) => {
            let background = if seat == Seat::FIRST { 167 } else { 243 };
            Some((
                STEPS.get(number.checked_sub(1)?)?,
                background,
                "moves to come",
            ))
        }
        _ => None,
    }
}

/// A side's line in the scores, with its chip.
pub fn side_score(seat: Seat, label: impl Into<String>, value: impl ToString) -> Score {
    Score {
        piece: Some((letter(seat), chip_color(seat))),
        ..Score::new(label, value)
    }
}

fn chip(canvas: &mut Canvas, place: Point, radius: f32, seat: Seat) {
    canvas.fill(&Shape::circle(radius).at(place), chip_color(seat));
    if radius > 4.0 {
        let hollow = if seat == Seat::FIRST { 124 } else { 236 };
        canvas.fill(&Shape::circle(0.6 * radius).at(place), hollow);
    }
}

fn chip_color(seat: Seat) -> u8 {
    if seat == Seat::FIRST { RED } else { BLACK }
}

/// The pale color of a chip that has not been played yet.
fn pale(seat: Seat) -> u8 {
    if seat == Seat::FIRST { 217 } else { 248 }
}

fn letter(seat: Seat) -> &'static str {
    if seat == Seat::FIRST { "X" } else { "O" }
}

/// A corner of a board.
pub fn emblem(canvas: &mut Canvas, area: Rect) {
    if area.height < 10 {
        canvas.block(area, BOARD);
        let halves = columns::<2>(area, area.width, 0);
        for (half, seat) in halves.into_iter().zip([Seat::FIRST, Seat::SECOND]) {
            chip(canvas, center(half), 0.86 * f32::from(area.height), seat);
        }
        return;
    }
    let rows = ["  OX  ", " OXXO ", "OXOXXO"];
    let across = rows[0].len() as f32;
    let down = rows.len() as f32;
    let pitch = (f32::from(area.width - 1) / across).min(2.0 * f32::from(area.height) / down);
    canvas.fill(
        &Shape::rounded(pitch * across + 1.0, pitch * down, 1.0).at(center(area)),
        BOARD,
    );
    for (row, chips) in (0u8..).zip(rows) {
        for (column, letter) in (0u8..).zip(chips.chars()) {
            let x = (f32::from(column) + 0.5 - across / 2.0) * pitch;
            let y = (f32::from(row) + 0.5 - down / 2.0) * pitch;
            let place = (center(area).0 + x, center(area).1 + y);
            match letter {
                'X' => chip(canvas, place, 0.4 * pitch, Seat::FIRST),
                'O' => chip(canvas, place, 0.4 * pitch, Seat::SECOND),
                _ => canvas.fill(&Shape::circle(0.4 * pitch).at(place), HOLE),
            }
        }
    }
}
