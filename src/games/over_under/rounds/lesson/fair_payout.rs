//! What should Seven pay? Every roll is counted at each payout, so that they can be compared.

use maud::{Markup, html};
use parlor_rules::Kind;
use parlor_rules::over_under::Call;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::outcomes;
use super::rolls::{BATCHES, Rolls};
use crate::games::lesson::{Bar, Pupil, Slide, Tone, Topic, bars, exact_key, signed};
use crate::games::over_under::lab::odds;
use crate::games::over_under::lab_pages::outcomes_grid;
use crate::html::widgets::piece;
use crate::night::{Cell, Question};
use crate::words::{Text, grouped, t};

const PAYOUTS: [u64; 6] = [2, 3, 4, 5, 6, 7];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FairPayout(Rolls);

fn is_fair(payout: u64) -> bool {
    odds::edge(Call::Seven, payout) == 0.0
}

fn gains(rolls: &Rolls, is_explained: bool) -> Markup {
    let bar = |payout| {
        let gain = rolls.gain(Call::Seven, payout);
        Bar {
            label: t!(lesson_pays, payout),
            value: gain as f64,
            figure: signed(gain),
            exact: is_explained.then(|| rolls.exact_gain(Call::Seven, payout)),
            tone: if is_explained && is_fair(payout) {
                Tone::Marked
            } else {
                Tone::of_gain(gain)
            },
        }
    };
    let title = t!(
        lesson_seven_chart,
        rolls = grouped(rolls.total().into()),
        sevens = rolls.times(7)
    );
    bars(title, &PAYOUTS.map(bar))
}

fn together(class: &[Pupil<FairPayout>]) -> Rolls {
    Rolls::together(class.iter().map(|pupil| &pupil.play.0))
}

/// The odds lab's grid, which has one seven in every row, beside what a row loses and wins.
fn balance() -> Markup {
    let counters = |tone: Tone, words: Text| {
        html! {
            div class=(tone.class()) { p { (words) } p aria-hidden="true" { @for _ in 0..5 { (piece("", "token")) } } }
        }
    };
    html! {
        div.lesson-balance {
            (outcomes_grid())
            div { (counters(Tone::Loss, t!(lesson_seven_losses))) b { "=" } (counters(Tone::Gain, t!(lesson_seven_win))) }
        }
    }
}

impl Topic for FairPayout {
    const ID: &'static str = "fair-payout";
    const GAME: Kind = Kind::OverUnder;
    const ORDER: u8 = 203;
    const OPTIONS: &'static [&'static str] = &["2", "3", "4", "5", "6", "7"];
    const MOVES: usize = BATCHES.len();
    const LAB: Option<&'static str> = Some("/lab?unit=counters&call=seven&bet=1&seven_pays=5");

    fn title() -> Text {
        t!(lesson_seven_title)
    }

    fn question() -> Slide {
        let mark = |sum| match sum {
            7 => (Tone::Marked, Text::plain("+?")),
            _ => (Tone::Loss, signed(-1)),
        };
        Slide {
            headline: t!(lesson_seven_question),
            picture: outcomes::sums(mark),
            note: t!(lesson_seven_setting),
        }
    }

    fn option(index: usize) -> Text {
        PAYOUTS
            .get(index)
            .map(|payout| t!(lesson_pays, payout))
            .unwrap_or_default()
    }

    fn answer(_class: &[Pupil<Self>]) -> usize {
        PAYOUTS.into_iter().position(is_fair).unwrap_or(0)
    }

    fn playing(class: &[Pupil<Self>]) -> Slide {
        Slide {
            headline: t!(lesson_seven_task),
            picture: gains(&together(class), false),
            note: t!(lesson_seven_watch),
        }
    }

    fn explanation(slide: usize, class: &[Pupil<Self>]) -> Slide {
        if slide == 0 {
            return Slide {
                headline: t!(lesson_seven_why),
                picture: balance(),
                note: t!(lesson_seven_why_note),
            };
        }
        Slide {
            headline: t!(lesson_seven_compare),
            picture: html! { (gains(&together(class), true)) (exact_key(t!(lesson_exact))) },
            note: t!(lesson_seven_compare_note, payout = Call::Seven.payout()),
        }
    }

    fn moves(&self) -> usize {
        self.0.batches
    }

    fn play(&mut self, _choice: usize, rng: &mut ChaCha8Rng) {
        self.0.roll(rng);
    }

    fn ask(&self, question: &Question) -> (Text, Markup) {
        self.0.ask(question)
    }

    fn picture(&self) -> Markup {
        self.0.under_dice(gains(&self.0, false))
    }

    fn results(&self) -> Vec<(String, Cell)> {
        vec![
            ("rolls".into(), self.0.total().into()),
            ("sevens".into(), self.0.times(7).into()),
        ]
    }
}
