//! Is High a fair bet?

use maud::{Markup, html};
use parlor_rules::Kind;
use parlor_rules::over_under::Call;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::outcomes;
use super::rolls::{BATCHES, Rolls};
use crate::games::lesson::{Bar, Pupil, Slide, Tone, Topic, bars, exact_key, figures, signed};
use crate::games::over_under::lab::odds;
use crate::html::night::{avatar, fitted};
use crate::night::{Cell, Question};
use crate::words::{Text, grouped, t};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FairBet(Rolls);

fn gain_on(sum: u8) -> i64 {
    if Call::High.wins(sum) { 1 } else { -1 }
}

fn wins_and_losses(rolls: &Rolls, is_explained: bool) -> Markup {
    let total = rolls.total();
    let wins = rolls.wins(Call::High);
    let chance = odds::chance(Call::High);
    let bar = |label, count: u32, chance: f64, tone| Bar {
        label,
        value: count.into(),
        figure: Text::plain(grouped(count.into())),
        exact: is_explained.then(|| chance * f64::from(total)),
        tone,
    };
    let both = [
        bar(t!(lesson_lost), total - wins, 1.0 - chance, Tone::Loss),
        bar(t!(lesson_won), wins, chance, Tone::Gain),
    ];
    bars(t!(lesson_bets_chart, bets = grouped(total.into())), &both)
}

/// All the class's bets, beside who is behind, even and ahead.
fn standing(class: &[Pupil<FairBet>], is_explained: bool) -> Markup {
    let group = |sign: i64, name: Text| {
        let pupils = class
            .iter()
            .filter(|pupil| pupil.play.gain().signum() == sign);
        let avatars = html! { ul.stakes aria-hidden="true" { @for pupil in pupils.clone() {
            li id={ "standing-" (sign) "-" (pupil.guest.id) } { (avatar(pupil.guest.avatar)) }
        } } };
        html! { section class=(Tone::of_gain(sign).class()) { h3 { b { (pupils.count()) } " " (name) } (fitted("", avatars)) } }
    };
    let rolls = Rolls::together(class.iter().map(|pupil| &pupil.play.0));
    html! {
        div.lesson-standing {
            (wins_and_losses(&rolls, is_explained))
            div.lesson-groups { (group(-1, t!(lesson_behind))) (group(0, t!(lesson_even))) (group(1, t!(lesson_ahead))) }
        }
    }
}

impl FairBet {
    fn gain(&self) -> i64 {
        self.0.gain(Call::High, Call::High.payout())
    }
}

impl Topic for FairBet {
    const ID: &'static str = "fair-bet";
    const GAME: Kind = Kind::OverUnder;
    const ORDER: u8 = 202;
    const OPTIONS: &'static [&'static str] = &["gains", "fair", "loses"];
    const MOVES: usize = BATCHES.len();
    const LAB: Option<&'static str> = Some("/lab?unit=counters&call=high&bet=1&rounds=60");

    fn title() -> Text {
        t!(lesson_high_title)
    }

    fn question() -> Slide {
        Slide {
            headline: t!(lesson_high_question),
            picture: outcomes::sums(|sum| (Tone::of_gain(gain_on(sum)), signed(gain_on(sum)))),
            note: t!(lesson_high_setting),
        }
    }

    fn option(index: usize) -> Text {
        match index {
            0 => t!(lesson_high_gains),
            1 => t!(lesson_high_fair),
            _ => t!(lesson_high_loses),
        }
    }

    fn answer(_class: &[Pupil<Self>]) -> usize {
        2
    }

    fn playing(class: &[Pupil<Self>]) -> Slide {
        Slide {
            headline: t!(lesson_high_task),
            picture: standing(class, false),
            note: t!(lesson_high_watch),
        }
    }

    fn explanation(slide: usize, class: &[Pupil<Self>]) -> Slide {
        if slide == 0 {
            return Slide {
                headline: t!(lesson_high_why),
                picture: html! {
                    (outcomes::piles(|sum| Tone::of_gain(gain_on(sum))))
                    p.lesson-brackets dir="ltr" {
                        @let wins = odds::ways_to_win(Call::High);
                        span.tone-loss dir="auto" { (t!(lesson_ways_to_lose, ways = odds::OUTCOMES - wins)) } " "
                        span.tone-gain dir="auto" { (t!(lesson_ways_to_win, ways = wins)) }
                    }
                },
                note: t!(lesson_high_why_note),
            };
        }
        Slide {
            headline: t!(lesson_high_compare),
            picture: html! { (standing(class, true)) (exact_key(t!(lesson_exact))) },
            note: t!(lesson_high_compare_note),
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
        self.0.under_dice(html! {
            (wins_and_losses(&self.0, false))
            (figures([(t!(lesson_your_counters), signed(self.gain()))]))
        })
    }

    fn results(&self) -> Vec<(String, Cell)> {
        vec![
            ("bets".into(), self.0.total().into()),
            ("bets won".into(), self.0.wins(Call::High).into()),
            ("counters gained".into(), Cell::Number(self.gain())),
        ]
    }
}
