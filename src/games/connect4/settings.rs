//! The fields of Connect 4's start page.

use maud::html;
use parlor_rules::connect4::{Dimensions, color};
use parlor_rules::{Config, Seat};

use super::sizes;
use super::solver::is_always_solved;
use crate::html::widgets::choice;
use crate::html::{Fields, PageGame, SettingsForm, fields};
use crate::words::{Text, t};

/// Remembered forms have it in this spelling.
const COLOR: &str = "colour";
const FIRST_SIZES: [(&str, &str); 3] = [("6x5", "small"), ("7x6", "classic"), ("8x7", "large")];

pub fn fields(game: &dyn PageGame, config: &Config) -> Fields {
    let all_sizes = || Dimensions::all().map(sizes::for_solver);
    let named = |size| {
        let id = format!("{size}");
        let (_, name) = FIRST_SIZES.iter().find(|(first, _)| *first == id)?;
        Some((
            id,
            t!(connect4_named_size, name = *name, size = sizes::title(size)),
        ))
    };
    let size = fields::split_choice(
        game,
        config,
        "size",
        all_sizes().filter_map(named).collect(),
        (
            t!(connect4_other_sizes),
            all_sizes().map(|size| (size.to_string(), sizes::title(size))),
        ),
    );
    let guessed = all_sizes().filter(|&size| !is_always_solved(size));
    let guessed: Vec<_> = guessed.map(|size| size.to_string()).collect();
    let placements = ["cell", "column", "strict"]
        .map(|placement| (placement, t!(connect4_placement, placement)));
    Fields {
        main: html! {
            (size.main)
            div.contents data-when="with = computer" { div.contents data-when="vs = perfect" {
                p.soft data-when={ "size = " (guessed.join(" ")) } hidden { (t!(connect4_perfect_guesses)) }
            } }
            @if !config.opening().is_empty() { (fields::number(game, config, "opening", Text::default())) }
        },
        folded: html! { (size.folded) (fields::list(game, config, "placement", placements)) },
        is_unusual: fields::any_unusual(config, &["placement"]),
    }
}

pub fn color_field(game: &dyn PageGame, form: &SettingsForm) -> Fields {
    let chosen = form.get(COLOR).unwrap_or(color(Seat::FIRST));
    let colors = Seat::all().map(color).zip(game.seat_labels());
    Fields {
        folded: choice(t!(connect4_your_color), COLOR, chosen, colors),
        is_unusual: plays_second(form),
        ..Fields::default()
    }
}

pub fn plays_second(form: &SettingsForm) -> bool {
    form.get(COLOR) == Some(color(Seat::SECOND))
}
