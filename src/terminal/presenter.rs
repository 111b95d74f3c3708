//! How a game looks in a terminal.

use parlor_rules::{Event, View, Viewer};

use super::console::Console;
use super::picture::Picture;
use super::roster::Roster;
use super::screen;
use crate::record::Progress;

/// The half of a dialogue that shows and never asks, which is all that a replay needs.
pub trait Presenter: Sync {
    /// What can be typed, in a sentence.
    fn commands(&self) -> &'static str;

    /// Where the game stands, in whole lines: a drawing, or with `plain` only sentences.
    fn standing(&self, view: &View, roster: Roster, plain: bool) -> String;

    /// The same for the window. `news` is what has just happened, to be animated.
    fn picture(&self, view: &View, news: &[Event], roster: Roster) -> Option<Box<dyn Picture>>;

    /// The sentences that go with the window's picture when someone asks where the game stands.
    fn summary(&self, view: &View, roster: Roster) -> String {
        self.standing(view, roster, true)
    }

    /// Takes out of `view` whatever must not stay in the scrollback.
    fn conceal(&self, _view: &mut View) {}

    /// Tells one event, for which the narrator has `words`.
    fn tell(&self, console: &mut Console, _event: &Event, words: &str, _roster: Roster) {
        console.say(words);
    }

    /// Whether the table is drawn before this event is told.
    fn draws_before(&self, _event: &Event) -> bool {
        false
    }

    /// Whether the game shows things that must later be unseen, and so wants a page to paint over.
    fn needs_page(&self) -> bool {
        false
    }
}

/// Where a game stands, for standard output: colored if that takes color.
pub fn draw(presenter: &dyn Presenter, progress: &Progress, plain: bool) -> String {
    let (view, you) = (progress.view(Viewer::Spectator), None);
    let text = presenter.standing(&view, Roster { progress, you }, plain);
    match screen::takes_escapes() {
        true => text,
        false => anstream::adapter::strip_str(&text).to_string(),
    }
}
