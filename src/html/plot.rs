//! Plots with labeled axes and a table of the same figures.
//!
//! The marks stretch to fit while the labels are placed by percentage, so text keeps its size on
//! any screen.

use std::fmt::Write;

use maud::{Markup, Render, html};

use crate::words::{Text, t};

const MAX_TABLE_ROWS: usize = 25;
/// The side of the square that the marks are drawn in.
const CANVAS: f64 = 1000.0;

#[derive(Clone, Copy, PartialEq)]
enum PlotMark {
    Line,
    Dashes,
    Threads,
    Band,
    Bars,
}

#[derive(Clone, Copy)]
struct PlotPoint {
    x: f64,
    low: f64,
    high: f64,
}

struct PlotSeries {
    name: Text,
    mark: PlotMark,
    points: Vec<PlotPoint>,
}

pub struct Plot {
    title: Text,
    x_label: Text,
    y_label: Text,
    series: Vec<PlotSeries>,
    ceiling: Option<f64>,
}

impl Plot {
    pub fn new(title: Text, x_label: Text, y_label: Text) -> Self {
        Self {
            title,
            x_label,
            y_label,
            series: Vec::new(),
            ceiling: None,
        }
    }

    /// Fixes the top of the y axis, whatever the values.
    pub fn up_to(self, ceiling: f64) -> Self {
        Self {
            ceiling: Some(ceiling),
            ..self
        }
    }

    /// Many faint lines under one name. Each starts where x is 0.
    pub fn threads(self, name: Text, lines: impl IntoIterator<Item = Vec<(f64, f64)>>) -> Self {
        let points = lines.into_iter().flatten().map(|(x, y)| (x, y, y));
        self.with(name, PlotMark::Threads, points)
    }

    pub fn line(self, name: Text, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.with(
            name,
            PlotMark::Line,
            points.into_iter().map(|(x, y)| (x, y, y)),
        )
    }

    /// A dashed line, for what is expected beside what happened.
    pub fn dashes(self, name: Text, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.with(
            name,
            PlotMark::Dashes,
            points.into_iter().map(|(x, y)| (x, y, y)),
        )
    }

    /// A shaded range: each point is x, then the low and high ends.
    pub fn band(self, name: Text, points: impl IntoIterator<Item = (f64, f64, f64)>) -> Self {
        self.with(name, PlotMark::Band, points.into_iter())
    }

    /// Bars from zero, at whole values of x.
    pub fn bars(self, name: Text, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        self.with(
            name,
            PlotMark::Bars,
            points.into_iter().map(|(x, y)| (x, y, y)),
        )
    }

    fn with(
        mut self,
        name: Text,
        mark: PlotMark,
        points: impl Iterator<Item = (f64, f64, f64)>,
    ) -> Self {
        let points = points
            .map(|(x, low, high)| PlotPoint { x, low, high })
            .collect();
        self.series.push(PlotSeries { name, mark, points });
        self
    }

    fn points(&self) -> impl Iterator<Item = &PlotPoint> {
        self.series.iter().flat_map(|series| &series.points)
    }

    fn axes(&self) -> (Axis, Axis) {
        let margin = if self
            .series
            .iter()
            .any(|series| series.mark == PlotMark::Bars)
        {
            0.6
        } else {
            0.0
        };
        let x = Axis::around(
            self.points()
                .flat_map(|point| [point.x - margin, point.x + margin]),
        );
        let y = Axis::around(
            self.points()
                .flat_map(|point| [point.low, point.high])
                .filter(|_| self.ceiling.is_none())
                .chain([0.0, self.ceiling.unwrap_or(0.0)]),
        );
        (
            Axis {
                step: x.step.max(1.0),
                ..x
            },
            y.rounded_out(),
        )
    }

    fn table(&self) -> Markup {
        let mut all: Vec<f64> = self.points().map(|point| point.x).collect();
        all.sort_by(f64::total_cmp);
        all.dedup();
        let listed = || self.series.iter().filter(|it| it.mark != PlotMark::Threads);
        let stride = all.len().div_ceil(MAX_TABLE_ROWS).max(1);
        let rows = all
            .iter()
            .enumerate()
            .filter(|(index, _)| index % stride == 0 || index + 1 == all.len());
        html! {
            details {
                summary { (t!(plot_as_table)) span.unseen { ": " (self.title) } }
                div.scroll tabindex="0" role="group" aria-label=(self.title) {
                    table.figures {
                        thead { tr {
                            th scope="col" { (self.x_label) }
                            @for series in listed() { th scope="col" { (series.name) } }
                        } }
                        tbody { @for (_, &x) in rows { tr {
                            th scope="row" { (figure(x)) }
                            @for series in listed() { td { (series.figure_at(x)) } }
                        } } }
                    }
                }
            }
        }
    }
}

impl Render for Plot {
    fn render(&self) -> Markup {
        let (x, y) = self.axes();
        let percent = |share: f64| format!("{:.2}%", 100.0 * share);
        html! {
            figure.plot {
                figcaption { (self.title) }
                p.plot-label aria-hidden="true" { (self.y_label) }
                svg.plot-area role="img" aria-label=(t!(plot_described, up = self.y_label, across = self.x_label)) {
                    @for tick in y.ticks() {
                        @let at = percent(1.0 - y.share(tick));
                        line.plot-rule.zero[tick == 0.0] x1="0" x2="100%" y1=(at) y2=(at) {}
                        text x="-0.5em" y=(at) dy="0.32em" text-anchor="end" { (figure(tick)) }
                    }
                    @for tick in x.ticks() {
                        text x=(percent(x.share(tick))) y="100%" dy="1.3em" text-anchor="middle" { (figure(tick)) }
                    }
                    svg viewBox={ "0 0 " (CANVAS) " " (CANVAS) } preserveAspectRatio="none" {
                        @for (index, series) in self.series.iter().enumerate() {
                            path class=(series.class(index)) d=(series.path(x, y)) {}
                        }
                    }
                }
                p.plot-label.across aria-hidden="true" { (self.x_label) }
                @if self.series.len() > 1 {
                    ul.plot-key { @for (index, series) in self.series.iter().enumerate() {
                        li {
                            svg viewBox="0 0 24 12" aria-hidden="true" {
                                @let filled = matches!(series.mark, PlotMark::Band | PlotMark::Bars);
                                path class=(series.class(index)) d=(if filled { "M0 0H24V12H0Z" } else { "M0 6H24" }) {}
                            }
                            (series.name)
                        }
                    } }
                }
                (self.table())
            }
        }
    }
}

impl PlotSeries {
    fn class(&self, index: usize) -> String {
        let mark = match self.mark {
            PlotMark::Line => "line",
            PlotMark::Dashes => "dashes",
            PlotMark::Threads => "threads",
            PlotMark::Band => "band",
            PlotMark::Bars => "bars",
        };
        format!("plot-{mark} series-{}", index % 4)
    }

    fn path(&self, x: Axis, y: Axis) -> String {
        let mut path = String::new();
        let mut trace = |corners: &mut dyn Iterator<Item = (f64, f64)>| {
            for (index, (across, up)) in corners.enumerate() {
                let verb = if index == 0 { 'M' } else { 'L' };
                let _ = write!(
                    path,
                    "{verb}{:.0} {:.0}",
                    CANVAS * x.share(across),
                    CANVAS * (1.0 - y.share(up))
                );
            }
        };
        let mut tops = self.points.iter().map(|point| (point.x, point.high));
        match self.mark {
            PlotMark::Line | PlotMark::Dashes => trace(&mut tops),
            PlotMark::Threads => {
                for thread in self.points.chunk_by(|_, next| next.x > 0.0) {
                    trace(&mut thread.iter().map(|point| (point.x, point.high)));
                }
            }
            PlotMark::Band => {
                trace(&mut tops.chain(self.points.iter().rev().map(|point| (point.x, point.low))))
            }
            PlotMark::Bars => tops.for_each(|(at, top)| {
                trace(
                    &mut [
                        (at - 0.38, 0.0),
                        (at - 0.38, top),
                        (at + 0.38, top),
                        (at + 0.38, 0.0),
                    ]
                    .into_iter(),
                );
            }),
        }
        path
    }

    fn figure_at(&self, x: f64) -> Text {
        match self.points.iter().find(|point| point.x == x) {
            Some(point) if self.mark == PlotMark::Band => t!(
                plot_range,
                low = figure(point.low),
                high = figure(point.high)
            ),
            Some(point) => figure(point.high),
            None => Text::default(),
        }
    }
}

#[derive(Clone, Copy)]
struct Axis {
    min: f64,
    max: f64,
    step: f64,
}

impl Axis {
    /// An axis over the values, with ticks at about five round numbers.
    fn around(values: impl Iterator<Item = f64>) -> Self {
        let mut are_counts = true;
        let ends = values
            .filter(|value| value.is_finite())
            .inspect(|value| are_counts &= value.fract() == 0.0)
            .map(|value| (value, value));
        let (min, max) = ends
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or((0.0, 1.0));
        let max = if max > min { max } else { min + 1.0 };
        let rough = (max - min) / 6.0;
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .map(|n| n * power)
            .find(|&step| step >= rough)
            .unwrap_or(10.0 * power);
        let step = if are_counts { step.max(1.0) } else { step };
        Self { min, max, step }
    }

    fn rounded_out(self) -> Self {
        Self {
            min: (self.min / self.step).floor() * self.step,
            max: (self.max / self.step).ceil() * self.step,
            ..self
        }
    }

    fn share(self, value: f64) -> f64 {
        (value - self.min) / (self.max - self.min)
    }

    fn ticks(self) -> impl Iterator<Item = f64> {
        let first = (self.min / self.step - 1e-9).ceil();
        let last = (self.max / self.step + 1e-9).floor();
        (first as i64..=last as i64).map(move |n| n as f64 * self.step)
    }
}

/// A number short enough for an axis: `0.25`, `140`, `25k`, `1.5M`.
fn figure(value: f64) -> Text {
    let of = |unit: f64| (value / unit * 100.0).round() / 100.0 + 0.0;
    match value.abs() {
        1e12.. => t!(trillions, number = of(1e12)),
        1e9.. => t!(billions, number = of(1e9)),
        1e6.. => t!(millions, number = of(1e6)),
        1e4.. => t!(thousands, number = of(1e3)),
        _ => t!(units, number = of(1.0)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_fall_on_round_numbers_that_cover_the_values() {
        let axis = Axis::around([0.0, 137.0].into_iter()).rounded_out();
        assert_eq!(
            axis.ticks()
                .map(|tick| figure(tick).to_string())
                .collect::<Vec<_>>(),
            ["0", "50", "100", "150"]
        );
        let counts = Axis::around([-1.0, 1.0].into_iter());
        assert_eq!(counts.ticks().collect::<Vec<_>>(), [-1.0, 0.0, 1.0]);
    }

    #[test]
    fn a_plot_of_one_point_or_none_has_only_finite_coordinates() {
        for points in [vec![], vec![(0.0, 0.0)]] {
            let markup = Plot::new(Text::default(), Text::default(), Text::default())
                .line(Text::default(), points)
                .render()
                .0;
            assert!(
                !markup.contains("NaN") && !markup.contains("inf"),
                "{markup}"
            );
        }
    }
}
