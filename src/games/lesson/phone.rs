//! A pupil's question, their own results, and how their prediction came out.

use maud::{Markup, html};

use super::topic::{Stage, Topic};
use crate::html::night::fitted;
use crate::html::widgets::icon;
use crate::night::{PhoneScene, Question, Reply, RoundPhone};
use crate::words::{Text, t};

#[derive(Debug, PartialEq)]
pub struct Phone<T> {
    pub stage: Stage,
    pub prediction: Option<usize>,
    /// `None` until the explanation starts.
    pub answer: Option<usize>,
    pub play: T,
}

impl<T: Topic> RoundPhone for Phone<T> {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        let (prompt, answers) = match question {
            Some(_) if self.stage == Stage::Predict => (t!(lesson_ask_predict), options::<T>()),
            Some(question) => self.play.ask(question),
            None => (self.meanwhile(), Markup::default()),
        };
        PhoneScene {
            name: "lesson",
            body: self.body(),
            prompt,
            // Pressing the same button twice is intended here, and dropping the second press would
            // skew the results.
            answers: html! { div.lesson-keys data-repeatable[self.stage == Stage::Play] { (answers) } },
            turn: question.map(|_| format!("{}-{:?}", T::ID, self.stage)),
            ..PhoneScene::default()
        }
    }
}

/// These buttons have no number shortcuts, which would be confused with the numbers on them.
fn options<T: Topic>() -> Markup {
    html! {
        div class={ "keys keys-" (T::OPTIONS.len()) } { @for option in 0..T::OPTIONS.len() {
            button.key name="action" value=(Reply::Choice(option)) data-focus[option == 0] { (T::option(option)) }
        } }
    }
}

impl<T: Topic> Phone<T> {
    fn body(&self) -> Markup {
        if matches!(self.stage, Stage::Predict | Stage::Discuss) {
            let question = T::question();
            let spoken = Text::paragraph([question.headline.clone(), question.note.clone()]);
            return fitted(
                "",
                html! {
                    div.lesson-board.lesson-question data-spoken=(spoken) { h2 { (question.headline) } p { (question.note) } }
                },
            );
        }
        html! {
            div.lesson-board.lesson-own #own-results { (self.play.picture()) }
            // The lab would give the answer away, so it is offered only afterward.
            @if let Some(lab) = T::LAB.filter(|_| self.answer.is_some()) {
                a.button href=(lab) { (icon("flask")) (t!(lesson_open_lab)) }
            }
        }
    }

    fn meanwhile(&self) -> Text {
        let yours = self
            .prediction
            .map(|option| t!(lesson_you_predicted, option = T::option(option)));
        match self.answer {
            Some(answer) if self.prediction == Some(answer) => {
                t!(lesson_you_were_right, option = T::option(answer))
            }
            Some(answer) => Text::paragraph(
                yours
                    .into_iter()
                    .chain([t!(lesson_answer_is, option = T::option(answer))]),
            ),
            None if self.stage == Stage::Play => t!(lesson_you_are_done),
            None => yours.unwrap_or_else(|| t!(night_look_up)),
        }
    }
}
