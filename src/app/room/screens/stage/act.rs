//! What a scene hands to the frame around it.

use maud::Markup;

use crate::room::Countdown;
use crate::words::Text;

#[derive(Default)]
pub struct Act {
    /// Its class. When this changes, the stage is cleared.
    pub name: &'static str,
    pub body: Markup,
    /// How far the round has come, for beside its title.
    pub progress: Text,
    /// For a screen reader, and for the foot of the stage while nobody is waited for.
    pub news: Text,
    /// A clock of its own, in place of the guests'.
    pub timer: Option<Countdown>,
    /// One of the script's sounds, played whenever the number grows.
    pub sound: Option<(&'static str, usize)>,
    /// Somebody has just won, and the news says who.
    pub is_triumph: bool,
}
