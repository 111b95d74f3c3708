//! How a game looks in a terminal.

use parlor_rules::{Event, View, Viewer};

use super::console::Console;
use super::picture::Picture;
use super::roster::Roster;
use super::screen;
use crate::record::Progress;

/// The output half of a dialogue. It never asks anything, and is all that a replay needs.
pub trait Presenter: Sync {
    /// What can be typed, in a sentence.
    fn commands(&self) -> &'static str;

    /// The state of the game, in whole lines: a drawing, or with `plain` only sentences.
    fn standing(&self, view: &View, roster: Roster, plain: bool) -> String;

    /// The state of the game, for the window. `news` is what has just happened, to be animated.
    fn picture(&self, view: &View, news: &[Event], roster: Roster) -> Option<Box<dyn Picture>>;

    /// The sentences that go with the window's picture when someone asks where the game stands.
    fn summary(&self, view: &View, roster: Roster) -> String {
        self.standing(view, roster, true)
    }

    /// Takes out of `view` whatever must not stay in the scrollback.
    fn hide_secrets(&self, _view: &mut View) {}

    /// Prints one event. `words` is the narrator's sentence for it.
    fn tell(&self, console: &mut Console, _event: &Event, words: &str, _roster: Roster) {
        console.say(words);
    }

    /// Whether the table is drawn before this event is told.
    fn draws_before(&self, _event: &Event) -> bool {
        false
    }

    /// Whether the game shows things that must later be erased, and so needs a page that is redrawn
    /// in place.
    fn needs_page(&self) -> bool {
        false
    }
}

/// The state of the game, for standard output. It is colored if the output supports color.
pub fn draw(presenter: &dyn Presenter, progress: &Progress, plain: bool) -> String {
    let view = progress.view(Viewer::Spectator);
    let you = None;
    let text = presenter.standing(&view, Roster { progress, you }, plain);
    if screen::supports_escapes() {
        text
    } else {
        anstream::adapter::strip_str(&text).to_string()
    }
}
