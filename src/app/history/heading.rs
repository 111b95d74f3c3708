//! The heading that the lists of games and game nights share with the statistics.

use maud::{Markup, html};

use crate::app::state::App;
use crate::html::widgets::{back_to_games, tabs, title_bar};
use crate::words::t;

/// `current` is the address of the tab that is shown.
pub fn heading(app: &App, current: &str) -> Markup {
    let nights = app.may_host().then(|| ("/evenings", t!(room_nights)));
    let pages = [("/history", t!(history_games)), ("/stats", t!(stats_title))];
    html! {
        (title_bar(t!(history_title), back_to_games(), Markup::default()))
        (tabs(t!(history_title), current, pages.into_iter().chain(nights)))
    }
}
