//! What is particular to one step of the lesson.

use std::fmt::Debug;

use maud::Markup;
use parlor_rules::Kind;
use rand_chacha::ChaCha8Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::night::{Cell, GuestView, Question};
use crate::words::Text;

/// One question about chance. A value of this type holds one pupil's moves and results.
pub trait Topic:
    Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    /// The ID of its round.
    const ID: &'static str;
    const GAME: Kind;
    const ORDER: u8;
    /// The options to predict from, as written in the teacher's spreadsheet.
    const OPTIONS: &'static [&'static str];
    /// How many moves each pupil makes.
    const MOVES: usize;
    /// How many choices each move has.
    const CHOICES: usize = 1;
    /// How many slides explain the answer.
    const SLIDES: usize = 2;
    /// Whether the big screen shows the moves as they are made.
    const IS_SHOWN_LIVE: bool = true;
    /// A link to the odds lab, set up to explore the question further.
    const LAB: Option<&'static str> = None;

    fn title() -> Text;

    /// The question, with a picture that sets it up and gives nothing away.
    fn question() -> Slide;

    /// The words for one of [`Self::OPTIONS`].
    fn option(index: usize) -> Text;

    /// Which of [`Self::OPTIONS`] is right.
    fn answer(class: &[Pupil<Self>]) -> usize;

    /// What the pupils are to do, with a picture of how it is going.
    fn playing(class: &[Pupil<Self>]) -> Slide;

    fn explanation(slide: usize, class: &[Pupil<Self>]) -> Slide;

    fn moves(&self) -> usize;

    fn play(&mut self, choice: usize, rng: &mut ChaCha8Rng);

    /// What the phone asks for the next move, and its buttons.
    fn ask(&self, question: &Question) -> (Text, Markup);

    /// The pupil's own results, for their phone.
    fn picture(&self) -> Markup;

    /// The same for the teacher's spreadsheet, each under its heading.
    fn results(&self) -> Vec<(String, Cell)>;
}

/// Someone who has made a move.
#[derive(Debug, PartialEq)]
pub struct Pupil<T> {
    pub guest: GuestView,
    pub play: T,
}

/// What fills the board on the big screen.
pub struct Slide {
    /// The one point that it makes.
    pub headline: Text,
    pub picture: Markup,
    pub note: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Predict,
    /// The predictions are closed and shown, for the class to discuss.
    Discuss,
    Play,
    /// The slide with this index.
    Explain(usize),
    Over,
}

impl Stage {
    pub(super) fn is_answered(self) -> bool {
        matches!(self, Self::Explain(_) | Self::Over)
    }
}
