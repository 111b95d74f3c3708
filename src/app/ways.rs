//! The ways to play, on the home page. Three of them ask which game, and prepare its settings.

use maud::{Markup, html};

use super::state::App;
use crate::games::{self, Game};
use crate::html::widgets::{dialog, icon, picture};
use crate::html::{FRIEND, children};
use crate::words::{Text, t};

pub fn draw(app: &App) -> Markup {
    let alone = |game: &dyn Game| match game.usual_level() {
        Some(level) => settings(game, &format!("people=1&vs={}", level.id())),
        None => settings(game, "people=1"),
    };
    let together = |game: &dyn Game| match game.kind().players().start() {
        2 => settings(game, &format!("vs={FRIEND}")),
        _ => settings(game, "people=2"),
    };
    let by_link = if app.can_have_friends() {
        "by-link"
    } else {
        "no-server"
    };
    html! {
        section.ways.described aria-labelledby="ways" {
            h2 #ways { (t!(ways_title)) }
            ul {
                li { button type="button" data-open="alone" { (label("computer", t!(ways_alone), t!(ways_alone_about))) } }
                li { button type="button" data-open="one-screen" { (label("people", t!(ways_one_screen), t!(ways_one_screen_about))) } }
                li { button type="button" data-open=(by_link) { (label("link", t!(ways_by_link), t!(ways_by_link_about))) } }
                li { a href=(children::HOME) { (label("home", t!(children_title), t!(children_blurb))) } }
            }
            (which_game("alone", t!(ways_alone), alone))
            (which_game("one-screen", t!(ways_one_screen), together))
            @if app.can_have_friends() { (which_game("by-link", t!(ways_by_link), invitation)) }
        }
        section.ways aria-labelledby="learn" {
            h2 #learn { (t!(ways_learn)) }
            ul { @for (href, picture, title) in games::all().flat_map(Game::practice_links) {
                li { a href=(href) { (icon(picture)) strong { (title) } } }
            } }
        }
    }
}

fn label(picture: &str, title: Text, about: Text) -> Markup {
    html! { (icon(picture)) strong { (title) } span { (about) } }
}

fn settings(game: &dyn Game, query: &str) -> Markup {
    html! { a.box-link href={ "/new/" (game.kind()) "?" (query) } { (game.title()) } }
}

fn invitation(game: &dyn Game) -> Markup {
    html! { form method="post" action={ "/new/" (game.kind()) "/invite" } { button.box-link { (game.title()) } } }
}

fn which_game(id: &str, title: Text, link: impl Fn(&dyn Game) -> Markup) -> Markup {
    let shelf = html! {
        ul.shelf.small { @for game in games::all() {
            li.box { div.felt { (picture(game.picture())) } div.box-label { (link(game)) } }
        } }
    };
    dialog(id, title, shelf)
}
