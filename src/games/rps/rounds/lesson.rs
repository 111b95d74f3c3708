//! The last step of the class lesson: can people throw at random?
//!
//! The expert tries to guess each pupil's throws and, for comparison, as many throws chosen by a
//! die.

use maud::{Markup, html};
use parlor_rules::Kind;
use parlor_rules::rps::Throw;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::games::lesson::{Bar, Pupil, Slide, Tone, Topic, bars, exact_key, figures};
use crate::games::rps::opponents::Thrower;
use crate::games::rps::page::throw_face;
use crate::html::night::answer_keys;
use crate::html::widgets::icon;
use crate::night::{Cell, Question, Reply};
use crate::record::Level;
use crate::words::{Text, decimal, t};

const CHANCE: f64 = 1.0 / 3.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RandomThrows {
    pupil: Throws,
    die: Throws,
}

/// Each throw paired with the expert's throw, as indexes into [`Throw::ALL`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Throws(Vec<[usize; 2]>);

/// How often something happened, out of how many tries.
#[derive(Clone, Copy, Default)]
struct Share {
    times: u32,
    of: u32,
}

impl FromIterator<bool> for Share {
    fn from_iter<I: IntoIterator<Item = bool>>(tries: I) -> Self {
        tries
            .into_iter()
            .fold(Self::default(), |share, happened| Self {
                times: share.times + u32::from(happened),
                of: share.of + 1,
            })
    }
}

impl Share {
    /// How far luck alone moves the share from a third, 19 times in 20: two standard deviations.
    fn luck(self) -> f64 {
        2.0 * (CHANCE * (1.0 - CHANCE) / f64::from(self.of.max(1))).sqrt()
    }

    /// The index of the option that matches this share: more than, about, or less than a third.
    fn against_chance(self) -> usize {
        let tries = f64::from(self.of);
        let excess = f64::from(self.times) - tries * CHANCE;
        if excess.abs() <= tries * self.luck() {
            1
        } else if excess > 0.0 {
            0
        } else {
            2
        }
    }

    fn bar(self, label: Text, tone: Tone) -> Bar {
        let value = 100.0 * f64::from(self.times) / f64::from(self.of.max(1));
        let figure = percent(value / 100.0);
        Bar {
            label,
            value,
            figure,
            exact: Some(100.0 * CHANCE),
            tone,
        }
    }
}

impl Throws {
    fn rounds(&self) -> impl Iterator<Item = [Throw; 2]> {
        self.0
            .iter()
            .map(|round| round.map(|index| Throw::ALL[index]))
    }

    /// The expert chooses from the earlier rounds alone.
    fn add(&mut self, throw: usize, rng: &mut ChaCha8Rng) {
        let mut expert = Thrower::new(Level::Expert);
        self.rounds()
            .for_each(|[theirs, own]| expert.see(own, theirs));
        self.0.push([throw, expert.choose(rng) as usize]);
    }

    /// The expert throws what beats its guess.
    fn guessed(&self) -> Vec<bool> {
        self.rounds()
            .map(|[theirs, own]| own.beats(theirs))
            .collect()
    }

    fn repeats(&self) -> Vec<bool> {
        self.0
            .windows(2)
            .map(|pair| pair[0][0] == pair[1][0])
            .collect()
    }
}

fn percent(share: f64) -> Text {
    t!(percent, number = decimal(100.0 * share.clamp(0.0, 1.0), 0))
}

/// For the pupils' throws, and for the die's.
fn shares(class: &[Pupil<RandomThrows>], of: fn(&Throws) -> Vec<bool>) -> [Share; 2] {
    let plays = || class.iter().map(|pupil| &pupil.play);
    [
        plays().flat_map(|play| of(&play.pupil)).collect(),
        plays().flat_map(|play| of(&play.die)).collect(),
    ]
}

fn comparison(title: Text, [pupils, die]: [Share; 2]) -> Markup {
    let both = [
        pupils.bar(t!(lesson_throws_us), Tone::Marked),
        die.bar(t!(lesson_throws_die), Tone::Plain),
    ];
    let [low, high] = [-1.0, 1.0].map(|side| percent(CHANCE + side * pupils.luck()));
    html! { (bars(title, &both)) (exact_key(t!(lesson_throws_chance, low, high))) }
}

fn three_throws() -> Markup {
    html! { ul.lesson-throws { @for throw in Throw::ALL { li { (throw_face(throw)) } } } }
}

fn summary() -> Slide {
    let findings = [
        t!(lesson_sums_why),
        t!(lesson_high_why),
        t!(lesson_seven_why),
        t!(lesson_plans_compare),
        t!(lesson_throws_finding),
    ];
    Slide {
        headline: t!(lesson_summary),
        picture: html! { ol.three-rules.lesson-summary { @for finding in findings { li { (finding) } } } },
        note: t!(lesson_summary_note),
    }
}

impl Topic for RandomThrows {
    const ID: &'static str = "random-throws";
    const GAME: Kind = Kind::Rps;
    const ORDER: u8 = 205;
    const OPTIONS: &'static [&'static str] =
        &["more than a third", "about a third", "less than a third"];
    const MOVES: usize = 40;
    const CHOICES: usize = Throw::ALL.len();
    const SLIDES: usize = 3;
    const IS_SHOWN_LIVE: bool = false;

    fn title() -> Text {
        t!(lesson_throws_title)
    }

    fn question() -> Slide {
        Slide {
            headline: t!(lesson_throws_question),
            picture: three_throws(),
            note: t!(lesson_throws_setting),
        }
    }

    fn option(index: usize) -> Text {
        match index {
            0 => t!(lesson_throws_more),
            1 => t!(lesson_throws_same),
            _ => t!(lesson_throws_less),
        }
    }

    /// This one is an experiment, so the answer is whatever happened.
    fn answer(class: &[Pupil<Self>]) -> usize {
        shares(class, Throws::guessed)[0].against_chance()
    }

    fn playing(_class: &[Pupil<Self>]) -> Slide {
        Slide {
            headline: t!(lesson_throws_task, count = Self::MOVES),
            picture: three_throws(),
            note: t!(lesson_throws_watch),
        }
    }

    fn explanation(slide: usize, class: &[Pupil<Self>]) -> Slide {
        let guessed = shares(class, Throws::guessed);
        let repeats = shares(class, Throws::repeats);
        match slide {
            0 => Slide {
                headline: match guessed[0].against_chance() {
                    0 => t!(lesson_throws_read),
                    1 => t!(lesson_throws_unread),
                    _ => t!(lesson_throws_misled),
                },
                picture: comparison(t!(lesson_throws_guessed), guessed),
                note: t!(lesson_throws_why_note),
            },
            1 => Slide {
                headline: match repeats[0].against_chance() {
                    0 => t!(lesson_repeats_more),
                    1 => t!(lesson_repeats_same),
                    _ => t!(lesson_repeats_less),
                },
                picture: comparison(t!(lesson_repeats), repeats),
                note: t!(lesson_repeats_note),
            },
            _ => summary(),
        }
    }

    fn moves(&self) -> usize {
        self.pupil.0.len()
    }

    fn play(&mut self, choice: usize, rng: &mut ChaCha8Rng) {
        self.pupil.add(choice, rng);
        self.die.add(rng.random_range(0..Self::CHOICES), rng);
    }

    fn ask(&self, question: &Question) -> (Text, Markup) {
        let face = |reply| match reply {
            Reply::Choice(index) => Throw::ALL.get(index).copied().map(throw_face),
            _ => None,
        };
        (
            t!(
                lesson_throws_ask,
                number = self.moves() + 1,
                of = Self::MOVES
            ),
            answer_keys(question, face),
        )
    }

    fn picture(&self) -> Markup {
        let guessed = self.pupil.guessed();
        let Share { times, of } = guessed.iter().copied().collect();
        html! {
            ol.lesson-thrown aria-hidden="true" { @for ([throw, _], &is_guessed) in self.pupil.rounds().zip(&guessed) {
                li.is-guessed[is_guessed] { (throw_face(throw)) @if is_guessed { (icon("robot")) } }
            } }
            div role="status" { (figures([(t!(lesson_throws_guessed), format!("{times} / {of}"))])) }
        }
    }

    fn results(&self) -> Vec<(String, Cell)> {
        let times = |tries| Share::from_iter(tries).times.into();
        vec![
            ("throws".into(), Cell::Number(self.moves() as i64)),
            ("throws guessed".into(), times(self.pupil.guessed())),
            ("repeats".into(), times(self.pupil.repeats())),
            (
                "throws of the die guessed".into(),
                times(self.die.guessed()),
            ),
        ]
    }
}
