//! The fields of a settings page. `data-when` shows one only while another has some value.

use maud::{Markup, html};
use parlor_rules::Kind;

use super::choices::{Choices, FRIEND};
use crate::dares::{self, DEFAULT_PACKS};
use crate::opponents::Level;
use crate::phrases::capitalised;
use crate::store::Store;
use crate::web::error::WebResult;
use crate::web::widgets::{choice, select};

fn numbers(range: impl Iterator<Item = usize>) -> impl Iterator<Item = (String, String)> {
    range.map(|number| (number.to_string(), number.to_string()))
}

pub fn levels(kind: Kind) -> impl Iterator<Item = (&'static str, String)> {
    Level::ladder(kind)
        .iter()
        .map(|level| (level.id(), capitalised(level.id())))
}

fn name_field(label: &str, number: usize, choices: &Choices) -> Markup {
    let name = format!("name{number}");
    html! { label.field { span { (label) } input name=(name) value=[choices.get(&name)] autocomplete="off" dir="auto"; } }
}

fn number_field(label: &str, name: &str, placeholder: &str, value: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            input name=(name) inputmode="numeric" autocomplete="off" placeholder=(placeholder) value=(value.replace("none", ""));
        }
    }
}

/// Who plays, when they all share this screen.
pub fn players(kind: Kind, choices: &Choices) -> Markup {
    let most = *kind.players().end();
    html! {
        @if *kind.players().start() == 2 {
            (choice("Play against", "vs", choices.opponent(kind), [(FRIEND, "A friend".into())].into_iter().chain(levels(kind))))
            @if kind == Kind::Connect4 {
                (choice("Your colour", "colour", choices.get("colour").unwrap_or("red"), [("red", "Red, moves first"), ("black", "Black")]))
            }
            div.fields {
                (name_field("Your name", 1, choices))
                div data-when={ "vs = " (FRIEND) } { (name_field("Your friend's name", 2, choices)) }
            }
        } @else {
            div.fields {
                (select("People at this screen", "people", choices.get("people").unwrap_or("1"), numbers(1..=most)))
                (name_field("Your name", 1, choices))
                @for number in 2..=most {
                    div data-when={ "people >= " (number) } { (name_field(&format!("Player {number}"), number, choices)) }
                }
            }
            (computers(kind, choices))
        }
    }
}

/// The computers that join a game for any number.
pub fn computers(kind: Kind, choices: &Choices) -> Markup {
    html! {
        @if !Level::ladder(kind).is_empty() {
            (choice("Computer players", "computers", choices.get("computers").unwrap_or("0"), numbers(0..*kind.players().end())))
            div data-when="computers >= 1" { (choice("Their recall", "vs", choices.opponent(kind), levels(kind))) }
        }
    }
}

pub fn settings(kind: Kind, choices: &Choices, store: &Store) -> WebResult<Markup> {
    let settings = choices.config(kind)?.settings();
    let value = |name: &str| {
        settings
            .iter()
            .find(|(setting, _)| *setting == name)
            .map_or("", |(_, value)| value.as_str())
    };
    Ok(match kind {
        Kind::Connect4 => html! {
            (select("Choosing a cell", "placement", value("placement"), [
                ("cell", "Any empty cell drops a chip"),
                ("strict", "Strict: the first chip goes in row 6"),
                ("column", "Any cell at all drops a chip"),
            ]))
            @if value("opening") != "none" { (number_field("Start after these columns", "opening", "", value("opening"))) }
        },
        Kind::Memory => html! {
            div.fields {
                (select("Pairs", "pairs", value("pairs"), numbers(2..=26)))
                (select("Deal", "deal", value("deal"), [("halves", "One of each in each half"), ("mixed", "All mixed together")]))
            }
        },
        Kind::OverUnder => html! {
            div data-when="people >= 2" { (number_field("Rolls before the richest wins", "rolls", "", value("rolls"))) }
        },
        Kind::Rps => number_field(
            "First to how many points?",
            "first-to",
            "No limit, or 3 with a friend",
            value("first-to"),
        ),
        Kind::Odds => html! {
            (packs(choices, store)?)
            div.fields {
                (number_field("Longest odds: 1 in", "cap", "No cap", value("cap")))
                div data-when="people >= 2" {
                    (select("A miss at 1 in 2", "rebound", value("rebound"), [("off", "Lets everyone off"), ("on", "Dares the challenger")]))
                }
            }
        },
    })
}

fn packs(choices: &Choices, store: &Store) -> WebResult<Markup> {
    let shelf = dares::shelf(store)?;
    let mut chosen: Vec<&str> = choices
        .all("pack")
        .filter(|name| shelf.iter().any(|pack| pack.name == *name))
        .collect();
    if chosen.is_empty() {
        chosen.extend(DEFAULT_PACKS);
    }
    Ok(html! {
        fieldset.choice {
            legend { "Dare packs" }
            input type="hidden" name="packs" value="offered";
            @for pack in &shelf {
                label {
                    input type="checkbox" name="pack" value=(pack.name) checked[chosen.contains(&pack.name.as_str())];
                    span { bdi { (capitalised(&pack.name)) } " " small { (pack.size) } }
                }
            }
            a href="/dares" { "Add your own" }
        }
    })
}
