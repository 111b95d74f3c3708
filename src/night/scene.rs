//! What a round gives the big screen and the phones to show.

use std::any::Any;
use std::fmt::Debug;

use maud::Markup;

use super::commentary::Fact;
use super::guests::GuestView;
use super::question::Question;
use super::timer::Countdown;
use crate::words::Text;

/// Lets values be compared without knowing their concrete type.
pub trait Comparable: Any + Send {
    fn is_same(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Send + PartialEq> Comparable for T {
    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// A round's view for the big screen. Everyone can see it, so it must hold no secrets.
pub trait RoundScreen: Comparable + Debug {
    fn draw(&self, facts: &ScreenFacts) -> ScreenScene;

    /// What the commentator may remark on for as long as the screen shows it.
    fn commentary_facts(&self) -> Vec<Fact> {
        Vec::new()
    }

    /// Whether guests are reading or watching someone, so that small talk would distract them.
    fn needs_attention(&self) -> bool {
        false
    }
}

/// A round's view for one phone. It must not hold another guest's vote, throw or pick before that
/// is revealed.
pub trait RoundPhone: Comparable + Debug {
    /// `question` is the round's question for this guest, if there is one.
    fn draw(&self, question: Option<&Question>) -> PhoneScene;
}

impl PartialEq for dyn RoundScreen {
    fn eq(&self, other: &Self) -> bool {
        self.is_same(other)
    }
}

impl PartialEq for dyn RoundPhone {
    fn eq(&self, other: &Self) -> bool {
        self.is_same(other)
    }
}

/// What the big screen knows besides the round's view.
pub struct ScreenFacts<'a> {
    pub guests: &'a [GuestView],
    pub is_paused: bool,
}

/// What goes inside the big screen's frame.
#[derive(Default)]
pub struct ScreenScene {
    /// Its CSS class. When this changes, the screen is cleared.
    pub name: &'static str,
    pub body: Markup,
    /// The round's progress, shown beside its title.
    pub progress: Text,
    /// Read out by screen readers, and shown at the bottom of the screen when the round is not
    /// waiting for anyone.
    pub news: Text,
    /// The round's own timer, shown instead of the guests' timers.
    pub timer: Option<Countdown>,
    /// The name of a sound in `big-screen.js`, played whenever the number grows.
    pub sound: Option<(&'static str, usize)>,
    /// Somebody has just won, and the news says who.
    pub is_triumph: bool,
}

/// What goes inside a phone's frame.
#[derive(Default)]
pub struct PhoneScene {
    /// Its CSS class.
    pub name: &'static str,
    /// The main content.
    pub body: Markup,
    /// One sentence: what to do, or else what is going on.
    pub prompt: Text,
    /// The buttons of the `move` form, at the bottom where a thumb can reach them.
    pub answers: Markup,
    /// The round's own timer, shown instead of the question's timer.
    pub timer: Option<Countdown>,
    /// The phone buzzes and chimes whenever this changes. If `None`, it does so for each question
    /// that the round waits for.
    pub turn: Option<String>,
    /// Whether the guest may send another answer before the server has replied to the last.
    pub takes_answers_ahead: bool,
}
