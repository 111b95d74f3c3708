//! The board on the big screen, and beside it who has answered or what the class predicted.

use maud::{Markup, html};

use super::commentary;
use super::pictures::{Bar, Tone, bars};
use super::topic::{Pupil, Slide, Stage, Topic};
use crate::html::night::{avatar, fitted, name_tag};
use crate::html::widgets::icon;
use crate::night::{Fact, GuestView, RoundScreen, ScreenFacts, ScreenScene};
use crate::words::{Text, t};

/// When this many pupils or fewer have yet to answer, they are named.
const MOST_NAMED: usize = 4;

#[derive(Debug, PartialEq)]
pub struct Screen<T> {
    pub stage: Stage,
    /// Each pupil's progress through the current stage, in percent, and the pupil.
    pub roll_call: Vec<(usize, GuestView)>,
    /// How many predicted each option, once the predictions are closed.
    pub votes: Option<Vec<usize>>,
    /// `None` until the explanation starts.
    pub answer: Option<usize>,
    pub class: Vec<Pupil<T>>,
}

impl<T: Topic> RoundScreen for Screen<T> {
    fn commentary_facts(&self) -> Vec<Fact> {
        let votes = self.votes.as_deref().unwrap_or_default();
        Vec::from_iter(commentary::of_stage(self.stage, votes, self.answer))
    }

    fn needs_attention(&self) -> bool {
        !matches!(self.stage, Stage::Predict | Stage::Play)
    }

    fn draw(&self, _facts: &ScreenFacts) -> ScreenScene {
        let done = self
            .roll_call
            .iter()
            .filter(|(done, _)| *done == 100)
            .count();
        let of = self.roll_call.len();
        let (slide, progress, news) = match self.stage {
            Stage::Predict => (
                T::question(),
                t!(lesson_predict),
                t!(lesson_predicted, done, of),
            ),
            Stage::Discuss => {
                let slide = Slide {
                    picture: self.votes_as_bars(),
                    note: t!(lesson_discuss),
                    ..T::question()
                };
                (slide, t!(lesson_predict), t!(lesson_our_predictions))
            }
            Stage::Play => (
                T::playing(&self.class),
                t!(lesson_play),
                t!(lesson_finished, done, of),
            ),
            Stage::Explain(slide) => (
                T::explanation(slide, &self.class),
                t!(lesson_see_why),
                self.score(),
            ),
            Stage::Over => return ScreenScene::default(),
        };
        let spoken = Text::paragraph([slide.headline.clone(), slide.note.clone()]);
        ScreenScene {
            name: "lesson",
            body: html! {
                section.lesson-board id={ "board-" (T::ID) "-" (format!("{:?}", self.stage)) } data-spoken=(spoken) {
                    h2 { (slide.headline) }
                    div.lesson-picture { (slide.picture) }
                    p.lesson-note { (slide.note) }
                }
                @match self.stage {
                    Stage::Predict | Stage::Play => div.aside #roll-call { h2.lesson-count { (done) " / " (of) } (fitted("", self.roll_call())) },
                    Stage::Explain(0) => div.aside #predictions { h2 { (t!(lesson_our_predictions)) } (fitted("", self.votes())) },
                    _ => {},
                }
            },
            progress,
            news,
            ..ScreenScene::default()
        }
    }
}

impl<T: Topic> Screen<T> {
    fn score(&self) -> Text {
        let votes = self.votes.as_deref().unwrap_or_default();
        let right = self.answer.and_then(|answer| votes.get(answer));
        t!(
            lesson_were_right,
            right = right.copied().unwrap_or(0),
            of = votes.iter().sum::<usize>()
        )
    }

    fn roll_call(&self) -> Markup {
        let missing = || self.roll_call.iter().filter(|(done, _)| *done < 100);
        html! {
            ul.lesson-pupils aria-hidden="true" { @for (done, guest) in &self.roll_call {
                li.is-ready[*done == 100] id={ "pupil-" (guest.id) } {
                    (avatar(guest.avatar))
                    svg.lesson-share { @if *done < 100 { rect width={ (done) "%" } height="100%" {} } }
                }
            } }
            @if (1..=MOST_NAMED).contains(&missing().count()) {
                p.lesson-missing { (t!(night_waiting_for)) }
                ul.side-list { @for (_, guest) in missing() { li { (name_tag(guest)) } } }
            }
        }
    }

    fn votes_as_bars(&self) -> Markup {
        let bar = |(option, &count): (usize, &usize)| Bar {
            label: T::option(option),
            value: count as f64,
            figure: Text::plain(count),
            exact: None,
            tone: Tone::Plain,
        };
        let votes = self.votes.iter().flatten().enumerate();
        bars(t!(lesson_how_many), &Vec::from_iter(votes.map(bar)))
    }

    fn votes(&self) -> Markup {
        let votes = self.votes.as_deref().unwrap_or_default();
        let most = votes.iter().copied().max().unwrap_or(0).max(1);
        html! {
            ul.lesson-votes.is-long[votes.len() > 6] { @for (option, &count) in votes.iter().enumerate() {
                @let is_right = self.answer == Some(option);
                li.is-right[is_right] {
                    span { @if is_right { (icon("check")) span.unseen { (t!(lesson_right)) " " } } (T::option(option)) }
                    svg.lesson-share aria-hidden="true" { rect width={ (100 * count / most) "%" } height="100%" {} }
                    span.unseen { ": " } b { (icon("people")) (count) }
                }
            } }
        }
    }
}
