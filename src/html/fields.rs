//! The fields of a settings page. `data-when` shows one only while another has some value.

use maud::{Markup, html};
use parlor_rules::Config;

use super::widgets::{choice, select};
use super::{FRIEND, PageGame, SettingsForm};
use crate::words::{Text, t};

/// Options that are their own labels.
pub fn numbers(range: impl Iterator<Item = usize>) -> impl Iterator<Item = (String, usize)> {
    range.map(|number| (number.to_string(), number))
}

pub fn levels(game: &dyn PageGame) -> impl Iterator<Item = (&'static str, Text)> + use<> {
    game.levels()
        .iter()
        .map(|level| (level.id(), level.title()))
}

/// A setting's value as a field shows it: empty where it has none.
pub fn value(config: &Config, name: &str) -> String {
    let found = config
        .all_settings()
        .into_iter()
        .find(|(setting, value)| *setting == name && value != "none");
    found.map(|(_, value)| value).unwrap_or_default()
}

/// The field of a setting that is typed in digits.
pub fn number(game: &dyn PageGame, config: &Config, name: &str, placeholder: Text) -> Markup {
    html! {
        label.field {
            span { (game.setting_label(name)) }
            input name=(name) inputmode="numeric" autocomplete="off" placeholder=(placeholder) value=(value(config, name));
        }
    }
}

/// The field of a setting that is chosen from a list.
pub fn list<V: AsRef<str>>(
    game: &dyn PageGame,
    config: &Config,
    name: &str,
    options: impl IntoIterator<Item = (V, impl maud::Render)>,
) -> Markup {
    select(
        game.setting_label(name),
        name,
        &value(config, name),
        options,
    )
}

fn name_field(label: Text, number: usize, form: &SettingsForm) -> Markup {
    let name = format!("name{number}");
    html! { label.field { span { (label) } input name=(name) value=[form.get(&name)] autocomplete="off" dir="auto"; } }
}

/// Who plays, when they all share this screen.
pub fn players(game: &dyn PageGame, form: &SettingsForm) -> Markup {
    let (fewest, most) = game.kind().players().into_inner();
    html! {
        @if fewest == 2 {
            (choice(t!(setup_against), "vs", form.opponent(game), [(FRIEND, t!(setup_friend))].into_iter().chain(levels(game))))
            (game.side_field(form))
            div.fields {
                (name_field(t!(setup_your_name), 1, form))
                div data-when={ "vs = " (FRIEND) } { (name_field(t!(setup_friends_name), 2, form)) }
            }
        } @else {
            div.fields {
                (select(t!(setup_people), "people", form.get("people").unwrap_or("1"), numbers(1..=most)))
                (name_field(t!(setup_your_name), 1, form))
                @for number in 2..=most {
                    div data-when={ "people >= " (number) } { (name_field(t!(setup_player, number), number, form)) }
                }
            }
            (computers(game, form))
        }
    }
}

/// The computers that join a game for any number.
pub fn computers(game: &dyn PageGame, form: &SettingsForm) -> Markup {
    html! {
        @if !game.levels().is_empty() {
            div data-seats=(game.kind().players().end()) {
                (choice(t!(setup_computers), "computers", form.get("computers").unwrap_or("0"), numbers(0..*game.kind().players().end())))
            }
            div data-when="computers >= 1" { (choice(game.level_label(), "vs", form.opponent(game), levels(game))) }
        }
    }
}
