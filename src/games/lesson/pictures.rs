//! The pictures that the steps share. They scale to fill their box, while their text stays the size
//! of the text around them.

use maud::{Markup, Render, html};

use crate::html::widgets::{icon, piece};
use crate::words::{Text, grouped, t};

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    /// What the slide is about.
    Marked,
    Gain,
    Loss,
}

pub struct Bar {
    pub label: Text,
    pub value: f64,
    /// The value as text.
    pub figure: Text,
    /// What the exact odds expect, drawn as a dashed line.
    pub exact: Option<f64>,
    pub tone: Tone,
}

impl Tone {
    pub fn class(self) -> &'static str {
        match self {
            Self::Plain => "tone-plain",
            Self::Marked => "tone-marked",
            Self::Gain => "tone-gain",
            Self::Loss => "tone-loss",
        }
    }

    pub fn of_gain(gain: i64) -> Self {
        match gain {
            ..0 => Self::Loss,
            0 => Self::Plain,
            1.. => Self::Gain,
        }
    }
}

/// Bars up or down from zero, each with its label and figure.
pub fn bars(title: Text, bars: &[Bar]) -> Markup {
    let values = || {
        bars.iter()
            .flat_map(|bar| [bar.value, bar.exact.unwrap_or(0.0)])
    };
    let top = values().fold(1.0, f64::max);
    let bottom = values().fold(0.0, f64::min);
    let share = |length: f64| format!("{:.1}%", 100.0 * length / (top - bottom));
    let y = |value: f64| share(top - value);
    // Put the number on top of its bar, or above the dashed line if the line would cross it.
    let figure_at = |bar: &Bar| {
        let end = bar.value.max(0.0);
        let is_in_the_way = |exact: &f64| (end..end + (top - bottom) / 6.0).contains(exact);
        bar.exact.filter(is_in_the_way).unwrap_or(end)
    };
    html! {
        figure.lesson-bars {
            figcaption { (title) }
            ol dir="ltr" { @for bar in bars { li class=(bar.tone.class()) {
                svg aria-hidden="true" {
                    rect x="12%" width="76%" y=(y(bar.value.max(0.0))) height=(share(bar.value.abs())) {}
                    line.zero x2="100%" y1=(y(0.0)) y2=(y(0.0)) {}
                    @if let Some(exact) = bar.exact { line.exact x2="100%" y1=(y(exact)) y2=(y(exact)) {} }
                    text x="50%" y=(y(figure_at(bar))) dy="-0.35em" text-anchor="middle" { (bar.figure) }
                }
                b dir="auto" { (bar.label) } span.unseen { ": " (bar.figure) }
            } } }
        }
    }
}

/// The legend for the dashed lines.
pub fn exact_key(words: Text) -> Markup {
    html! { p.lesson-key { (words) } }
}

/// A row of figures, each with its name.
pub fn figures<const N: usize>(figures: [(Text, impl Render); N]) -> Markup {
    html! { dl.lesson-figures { @for (name, figure) in figures { div { dt { (name) } dd dir="ltr" { (figure) } } } } }
}

/// Formats a gain or a loss with its sign.
pub fn signed(number: i64) -> Text {
    let sign = ["−", "", "+"][(number.signum() + 1) as usize];
    Text::plain(format!("{sign}{}", grouped(number.unsigned_abs())))
}

/// The three parts of every step, which light up in turn.
pub(super) fn three_parts() -> Markup {
    html! {
        ol.lesson-parts {
            li { (icon("hint")) (t!(lesson_predict)) }
            li { (piece("", "die-5")) (t!(lesson_play)) }
            li { (icon("chart")) (t!(lesson_see_why)) }
        }
    }
}
