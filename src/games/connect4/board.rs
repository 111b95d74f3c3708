//! The Connect 4 board: chips behind a frame with holes, under a grid of buttons.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::sync::LazyLock;

use maud::{Markup, html};
use parking_lot::RwLock;
use parlor_rules::connect4::{Dimensions, View, color};
use parlor_rules::{Cell, Seat};

use super::coach::{BoardMarks, phrases};
use super::{board_marks, sizes};
use crate::html::widgets::sprite_url;
use crate::words::{Language, Text, t};

const HOLE_RADIUS: u32 = 42;
/// Where the chip that the ghosts copy is defined.
const GHOST_ORIGIN: Cell = Cell { row: 0, column: 1 };

/// How choosing a cell, or a column by its number, submits a form.
pub struct BoardButtons<'a> {
    /// The form's `id`, and the `name` that the buttons send.
    pub form: &'a str,
    pub name: &'a str,
    pub cell: &'a dyn Fn(Cell) -> String,
    pub column: &'a dyn Fn(u8) -> String,
    /// Whether a ghost chip follows the pointer.
    pub is_turn: bool,
}

pub(super) fn cells(size: Dimensions) -> impl Iterator<Item = Cell> {
    (1..=size.rows())
        .flat_map(move |row| (1..=size.columns()).map(move |column| Cell { row, column }))
}

/// Cells are 100 units square, under a row of the same height in which the next chip waits.
pub(super) fn center(cell: Cell) -> (u32, u32) {
    (
        100 * u32::from(cell.column) - 20,
        100 * u32::from(cell.row) + 60,
    )
}

pub(super) fn chip(class: &str, seat: Seat, cell: Cell) -> Markup {
    let (x, y) = center(cell);
    let drawing = sprite_url("html/art/pieces", &format!("chip-{}", color(seat)));
    html! { use class=(class) href=(drawing) x=(x - 44) y=(y - 44) width="88" height="88" {} }
}

/// A copy of the next chip, so that a change of turn changes one element and not every ghost.
fn ghost_chip(class: &str, cell: Cell) -> Markup {
    let (x, y) = center(cell);
    let (from_x, from_y) = center(GHOST_ORIGIN);
    html! { use class=(class) href="#c4-next" x=(x - from_x) y=(y - from_y) {} }
}

fn ring(class: &str, cell: Cell, radius: u32) -> Markup {
    let (x, y) = center(cell);
    html! { circle class=(class) cx=(x) cy=(y) r=(radius) data-decisive[class == "c4-line"] {} }
}

/// The width and height of the drawing.
pub(super) fn extent(size: Dimensions) -> (u32, u32) {
    (
        100 * u32::from(size.columns()) + 60,
        100 * u32::from(size.rows()) + 170,
    )
}

/// The same in every update, so they are drawn once.
pub(super) static FRAMES: LazyLock<BTreeMap<Dimensions, Markup>> =
    LazyLock::new(|| Dimensions::all().map(|size| (size, frame(size))).collect());

fn frame(size: Dimensions) -> Markup {
    let (width, height) = extent(size);
    let mut holes = String::new();
    for (x, y) in cells(size).map(center) {
        let r = HOLE_RADIUS;
        let _ = write!(
            holes,
            "M{} {y}a{r} {r} 0 1 0 {} 0a{r} {r} 0 1 0-{1} 0Z",
            x - r,
            2 * r
        );
    }
    html! {
        linearGradient #c4-wood x2="0.25" y2="1" { stop.c4-wood-light offset="0" {} stop.c4-wood-dark offset="1" {} }
        defs { path #c4-face d={ "M30 98H" (width - 30) "a14 14 0 0 1 14 14V" (height - 10) "H16V112a14 14 0 0 1 14-14Z" (holes) } {} }
        use.c4-hole-shade href="#c4-face" y="4" {}
        use.c4-frame href="#c4-face" fill="url(#c4-wood)" {}
        @for x in [0, width - 22] {
            rect.c4-post x=(x) y="84" width="22" height=(height - 94) rx="6" {}
            circle.c4-brass cx=(x + 11) cy="72" r="11" {}
            rect.c4-brass x=(x) y="82" width="22" height="9" rx="3" {}
        }
        rect.c4-post y=(height - 56) width=(width) height="56" rx="10" {}
        rect.c4-brass x="4" y=(height - 58) width=(width - 8) height="4" {}
    }
}

/// A language's tag, a cell, whose chip it holds, and its mark.
type Description = (&'static str, Cell, Option<Seat>, &'static str);

/// Wording every cell is most of the work of drawing a board, and all boards share these words.
static DESCRIPTIONS: LazyLock<RwLock<HashMap<Description, Text>>> = LazyLock::new(RwLock::default);

fn describe(view: &View, cell: Cell) -> Text {
    let seat = view.board.chip(cell);
    let mark = if view.line.contains(&cell) {
        "line"
    } else if view.last == Some(cell) {
        "last"
    } else {
        "none"
    };
    let key = (Language::current().tag(), cell, seat, mark);
    if let Some(known) = DESCRIPTIONS.read().get(&key) {
        return known.clone();
    }
    let holds = seat.map_or_else(|| t!(connect4_cell_empty), phrases::color);
    let Cell { row, column } = cell;
    let text = t!(connect4_cell, row, column, holds, mark);
    DESCRIPTIONS.write().insert(key, text.clone());
    text
}

/// Gray covers for these chips.
pub(super) fn covers(faded: &[Cell]) -> Markup {
    html! { @if !faded.is_empty() { g {
        @for (x, y) in faded.iter().copied().map(center) { circle.c4-faded cx=(x) cy=(y) r="39" {} }
    } } }
}

pub fn board(view: &View, marks: &BoardMarks, choosing: Option<BoardButtons>) -> Markup {
    faded_board(view, marks, &[], choosing)
}

/// The colors of the `faded` chips are neither shown nor said.
pub fn faded_board(
    view: &View,
    marks: &BoardMarks,
    faded: &[Cell],
    choosing: Option<BoardButtons>,
) -> Markup {
    let ghost = view
        .turn
        .filter(|_| choosing.as_ref().is_some_and(|choosing| choosing.is_turn));
    let label = |cell @ Cell { row, column }| {
        if faded.contains(&cell) {
            let holds = t!(connect4_cell_faded);
            return t!(connect4_cell, row, column, holds, mark = "none");
        }
        board_marks::described(marks, cell, describe(view, cell))
    };
    let size = view.board.size();
    let (rows, columns, (width, height)) = (size.rows(), size.columns(), extent(size));
    let tab_stop = Cell {
        row: rows,
        column: columns.div_ceil(2),
    };
    html! {
        div class={ "c4" (sizes::classes(sizes::for_solver(size))) } {
            svg viewBox={ "0 0 " (width) " " (height) } aria-hidden="true" {
                rect.c4-well x="22" y="104" width=(width - 44) height=(height - 154) {}
                g #chips data-stage {
                    @for (cell, seat) in cells(size).filter_map(|cell| Some((cell, view.board.chip(cell)?))) {
                        g id={ "chip-" (cell.row) (cell.column) (color(seat)) } class={ "c4-chip row-" (cell.row) } data-column=(cell.column) { (chip("", seat, cell)) }
                    }
                    (covers(faded))
                }
                g { @if let Some(seat) = ghost {
                    defs { g #c4-next { (chip("", seat, GHOST_ORIGIN)) } }
                    @for landing in (1..=columns).filter_map(|column| view.board.landing(column).ok()) {
                        g class={ "c4-ghost column-" (landing.column) } {
                            (ghost_chip("", Cell { row: 0, ..landing })) (ghost_chip("faint", landing))
                        }
                    }
                } }
                g { (FRAMES[&size]) }
                g {
                    @for &cell in &view.line { (ring("c4-line", cell, 45)) }
                    // It would be taken for one of the marks.
                    @if let Some(cell) = view.last.filter(|_| marks.iter().next().is_none()) { (ring("c4-last", cell, 44)) }
                    (board_marks::all_drawn(marks, center))
                }
            }
            div.c4-grid role=(if choosing.is_some() { "grid" } else { "table" }) aria-label=(t!(connect4_board)) {
                @for row in 1..=rows { div role="row" {
                    @for cell in (1..=columns).map(|column| Cell { row, column }) {
                        @if let Some(choosing) = &choosing {
                            div role="gridcell" {
                                button class={ "column-" (cell.column) } form=(choosing.form) name=(choosing.name) value=((choosing.cell)(cell))
                                    aria-label=(label(cell)) tabindex=(if cell == tab_stop { 0 } else { -1 }) data-focus[cell == tab_stop] {}
                            }
                        } @else {
                            div role="cell" { span.unseen { (label(cell)) } }
                        }
                    }
                } }
            }
            div.c4-numbers {
                @for column in 1..=columns {
                    @if let Some(choosing) = &choosing {
                        button class={ "column-" (column) } form=(choosing.form) name=(choosing.name) value=((choosing.column)(column))
                            aria-label=(t!(connect4_drop_in, column)) tabindex="-1" data-key=(column) { (column) }
                    } @else {
                        span aria-hidden="true" { (column) }
                    }
                }
            }
        }
    }
}
