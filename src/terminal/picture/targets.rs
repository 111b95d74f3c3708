//! The places that answer a question when they are clicked, and how the cursor moves among them.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

/// What pressing a target does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Answer,
    /// Answers too, but the cursor does not stop here.
    ClickOnly,
    /// For actions that cannot be undone: the first press only types the answer, and a second press
    /// submits it.
    Twice,
    /// A key of an on-screen keypad.
    Key(KeyCode),
}

/// The arrow keys stay within a group, and Tab goes on to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Table,
    Panel,
    TitleBar,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone)]
pub struct Target {
    pub area: Rect,
    /// The answer, as it would be typed. It also identifies the target that the cursor is on.
    pub answer: String,
    pub press: Press,
    pub group: Group,
}

/// The targets of one frame, row by row within each group. A later one lies on top.
#[derive(Default)]
pub struct Targets {
    pub all: Vec<Target>,
    /// The answer at which the cursor first appears, if not the first.
    pub start: Option<String>,
}

impl Targets {
    pub fn clicked(&self, place: Position) -> Option<&Target> {
        self.all.iter().rfind(|target| target.area.contains(place))
    }

    pub fn stop_at(&self, place: Position) -> Option<&Target> {
        self.stops().rfind(|stop| stop.area.contains(place))
    }

    pub fn stop(&self, answer: &str) -> Option<&Target> {
        self.stops().find(|stop| stop.answer == answer)
    }

    /// Where the cursor first appears. It is never on a command, which Enter could then run by
    /// accident.
    pub fn first_stop(&self) -> Option<&Target> {
        let start = self.start.as_ref().and_then(|answer| self.stop(answer));
        start.or_else(|| self.stops().find(|stop| stop.group == Group::Table))
    }

    /// The next stop in `direction`, or `from` itself at the edge.
    pub fn beside<'a>(&'a self, from: &'a Target, direction: Direction) -> &'a Target {
        let mut rows: Vec<Vec<&Target>> = Vec::new();
        for stop in self.stops().filter(|stop| stop.group == from.group) {
            match rows.last_mut() {
                Some(row) if stop.area.y < row[0].area.bottom() => row.push(stop),
                _ => rows.push(vec![stop]),
            }
        }
        // A single column of buttons is also a row, to someone who presses left or right.
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        if is_sideways && rows.iter().all(|row| row.len() == 1) {
            rows = vec![rows.concat()];
        }
        let place = rows.iter().enumerate().find_map(|(row, stops)| {
            let column = stops.iter().position(|stop| stop.answer == from.answer)?;
            Some((row, column))
        });
        let middle = |stop: &Target| 2 * stop.area.x + stop.area.width;
        let nearest = |row: usize| {
            let stops = rows.get(row)?.iter();
            stops.min_by_key(|stop| middle(stop).abs_diff(middle(from)))
        };
        let next = place.and_then(|(row, column)| match direction {
            Direction::Left => rows[row].get(column.checked_sub(1)?),
            Direction::Right => rows[row].get(column + 1),
            Direction::Up => nearest(row.checked_sub(1)?),
            Direction::Down => nearest(row + 1),
        });
        next.copied().unwrap_or(from)
    }

    /// Where Tab goes next. It visits each button in turn, and the whole table counts as one stop,
    /// `on_table`.
    pub fn after<'a>(
        &'a self,
        from: Option<&Target>,
        on_table: Option<&'a Target>,
        backwards: bool,
    ) -> Option<&'a Target> {
        let others = self.stops().filter(|stop| stop.group != Group::Table);
        let mut ring: Vec<&Target> = on_table.into_iter().chain(others).collect();
        if backwards {
            ring.reverse();
        }
        let is_here = |stop: &&Target| {
            from.is_some_and(|from| match from.group {
                Group::Table => stop.group == Group::Table,
                _ => stop.answer == from.answer,
            })
        };
        let next = ring.iter().position(is_here).map_or(0, |here| here + 1);
        ring.get(next).or(ring.first()).copied()
    }

    fn stops(&self) -> impl DoubleEndedIterator<Item = &Target> {
        let is_stop = |target: &&Target| matches!(target.press, Press::Answer | Press::Twice);
        self.all.iter().filter(is_stop)
    }
}
