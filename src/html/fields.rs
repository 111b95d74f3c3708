//! The fields of a game's start page. `data-when` shows one only while another has some value.

use maud::{Markup, html};
use parlor_rules::Config;

use super::widgets::{choice, icon, select};
use super::{Fields, PageGame, PlayingWith, SettingsForm};
use crate::words::{Text, t};

/// Whether any of the settings with these `names` has other than its usual value.
pub fn any_unusual(config: &Config, names: &[&str]) -> bool {
    let usual = Config::new(config.kind());
    names
        .iter()
        .any(|name| value(config, name) != value(&usual, name))
}

/// One choice in two parts: the `first` few values with whichever is chosen, and all the `others`,
/// folded.
pub fn split_choice(
    game: &dyn PageGame,
    config: &Config,
    name: &str,
    first: Vec<(String, Text)>,
    others: (Text, impl Iterator<Item = (String, Text)>),
) -> Fields {
    let (legend, others) = others;
    let chosen = value(config, name);
    let is_first = |value: &String| first.iter().any(|(early, _)| early == value);
    let (own, others): (Vec<_>, Vec<_>) = others
        .filter(|(value, _)| !is_first(value))
        .partition(|(value, _)| *value == chosen);
    Fields {
        main: choice(
            game.setting_label(name),
            name,
            &chosen,
            first.into_iter().chain(own),
        ),
        folded: choice(legend, name, &chosen, others),
        is_unusual: false,
    }
}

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
    html! { label.field { span { (label) } input name=(name) value=[form.get(&name)] placeholder=(t!(setup_optional)) autocomplete="off" dir="auto"; } }
}

/// Who plays. `with` is the answer that starts out chosen, among those `offered`.
/// `links_are_local` says whether an invitation works only on this network.
pub fn players(
    game: &dyn PageGame,
    form: &SettingsForm,
    with: PlayingWith,
    offered: &[PlayingWith],
    links_are_local: bool,
) -> Fields {
    let most = *game.kind().players().end();
    let answer = |with: &PlayingWith| {
        let label = html! { (icon(with.icon())) span { (t!(setup_with, with = with.id())) } };
        (with.id(), label)
    };
    let question = html! {
        div.playing-with { (choice(t!(setup_who_with), "with", with.id(), offered.iter().map(answer))) }
        @if links_are_local { p.soft data-when="with = link" hidden { (t!(setup_same_network)) } }
    };
    let your_name = name_field(t!(setup_your_name), 1, form);
    if game.is_for_two() {
        let side = game.side_field(form);
        let main = html! {
            (question)
            div data-when="with = computer" { (level_field(game, form)) }
            div.fields {
                (your_name)
                div data-when="with = here" { (name_field(t!(setup_friends_name), 2, form)) }
            }
        };
        return Fields { main, ..side };
    }
    let people = form.get("people").unwrap_or_default();
    let main = html! {
        (question)
        (computers_level(game, form))
        div.fields {
            div data-when="with = here link" { (select(t!(setup_people), "people", people, numbers(2..=most))) }
            (your_name)
            div.contents data-when="with = here" { @for number in 2..=most {
                div data-when={ "people >= " (number) } { (name_field(t!(setup_player, number), number, form)) }
            } }
        }
    };
    let usual_computers = u8::from(with == PlayingWith::Computer);
    Fields {
        main,
        folded: html! { @if !game.levels().is_empty() { div data-when="with = computer here link" { (computer_count(game, form)) } } },
        is_unusual: form.is_at_least("computers", usual_computers + 1),
    }
}

fn level_field(game: &dyn PageGame, form: &SettingsForm) -> Markup {
    html! {
        (choice(game.level_label(), "vs", form.level(game), levels(game)))
        @if let Some(about) = game.about_levels() { p.soft { (about) } }
    }
}

/// How many computers join a game for any number.
pub fn computer_count(game: &dyn PageGame, form: &SettingsForm) -> Markup {
    let seats = *game.kind().players().end();
    html! { @if !game.levels().is_empty() {
        div data-seats=(seats) {
            (choice(t!(setup_computers), "computers", form.get("computers").unwrap_or("0"), numbers(0..seats)))
        }
    } }
}

/// How well they play.
pub fn computers_level(game: &dyn PageGame, form: &SettingsForm) -> Markup {
    html! { @if !game.levels().is_empty() { div data-when="computers >= 1" { (level_field(game, form)) } } }
}
