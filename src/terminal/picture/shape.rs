//! Outlines to fill. A unit is the width of a column, and a row is two units high.

use std::f32::consts::{FRAC_PI_2, PI};

use ratatui::layout::Rect;

pub type Point = (f32, f32);

/// How many straight lines make a quarter of a circle.
const CORNER_STEPS: u8 = 8;

/// One or more polygons, which may overlap. All but [`polygon`](Self::polygon) are made
/// around the origin, to be moved with [`at`](Self::at).
#[derive(Clone, Default)]
pub struct Shape(Vec<Vec<Point>>);

impl Shape {
    pub fn polygon(corners: &[Point]) -> Self {
        Self(vec![corners.to_vec()])
    }

    pub fn circle(radius: f32) -> Self {
        Self::rounded(2.0 * radius, 2.0 * radius, radius)
    }

    pub fn rectangle(width: f32, height: f32) -> Self {
        let x = width / 2.0;
        let y = height / 2.0;
        Self::polygon(&[(-x, -y), (x, -y), (x, y), (-x, y)])
    }

    /// A rectangle whose corners have this `radius`.
    pub fn rounded(width: f32, height: f32, radius: f32) -> Self {
        let radius = radius.min(width / 2.0).min(height / 2.0);
        let x = width / 2.0 - radius;
        let y = height / 2.0 - radius;
        let mut outline = Vec::new();
        for (quarter, (x, y)) in (0u8..).zip([(x, y), (-x, y), (-x, -y), (x, -y)]) {
            for step in 0..=CORNER_STEPS {
                let quarters = f32::from(quarter) + f32::from(step) / f32::from(CORNER_STEPS);
                let (sin, cos) = (quarters * FRAC_PI_2).sin_cos();
                outline.push((x + radius * cos, y + radius * sin));
            }
        }
        Self(vec![outline])
    }

    /// A card that fills `area`, when `progress` of its turning over is done.
    pub fn turning(area: Rect, progress: f32) -> Self {
        let width = f32::from(area.width) * (PI * progress).cos().abs();
        Self::rectangle(width.max(0.5), 2.0 * f32::from(area.height)).at(center(area))
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn at(self, (across, down): Point) -> Self {
        self.map(|(x, y)| (x + across, y + down))
    }

    pub fn scaled(self, across: f32, down: f32) -> Self {
        self.map(|(x, y)| (x * across, y * down))
    }

    /// Clockwise around the origin, in radians.
    pub fn turned(self, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        self.map(|(x, y)| (x * cos - y * sin, x * sin + y * cos))
    }

    fn map(mut self, change: impl Fn(Point) -> Point) -> Self {
        for point in self.0.iter_mut().flatten() {
            *point = change(*point);
        }
        self
    }

    /// The top left and the bottom right corner of the box around it.
    pub(super) fn bounds(&self) -> (Point, Point) {
        let mut least = (f32::MAX, f32::MAX);
        let mut most = (f32::MIN, f32::MIN);
        for &(x, y) in self.0.iter().flatten() {
            least = (least.0.min(x), least.1.min(y));
            most = (most.0.max(x), most.1.max(y));
        }
        (least, most)
    }

    /// Calls `inside` with each span of the horizontal line at `y` that is inside the shape.
    pub(super) fn spans(&self, y: f32, mut inside: impl FnMut(f32, f32)) {
        let mut crossings = Vec::new();
        for outline in &self.0 {
            let Some(mut from) = outline.last() else {
                continue;
            };
            for to in outline {
                if (from.1 <= y) != (to.1 <= y) {
                    crossings.push(from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1));
                }
                from = to;
            }
            crossings.sort_by(f32::total_cmp);
            for pair in crossings.chunks_exact(2) {
                inside(pair[0], pair[1]);
            }
            crossings.clear();
        }
    }
}

pub fn center(area: Rect) -> Point {
    let x = f32::from(area.x) + f32::from(area.width) / 2.0;
    (x, f32::from(2 * area.y + area.height))
}

/// The middle of `area`, no larger than it.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    Rect::new(x, area.y + (area.height - height) / 2, width, height)
}

/// `N` equal parts side by side in the middle of `area`, each at most `widest`.
pub fn columns<const N: usize>(area: Rect, widest: u16, gap: u16) -> [Rect; N] {
    let count = N as u16;
    let width = (area.width.saturating_sub(gap * (count + 1)) / count).min(widest);
    let all = centered(area, count * (width + gap) - gap, area.height);
    std::array::from_fn(|index| Rect {
        x: all.x + index as u16 * (width + gap),
        width,
        ..all
    })
}
