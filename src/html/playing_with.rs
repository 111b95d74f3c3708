//! The first question of a game's start page: who you are playing with.

use super::{FRIEND, SettingsForm};
use crate::table::TableGame;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayingWith {
    Nobody,
    Computer,
    SomeoneHere,
    SomeoneByLink,
}

impl PlayingWith {
    const ALL: [Self; 4] = [
        Self::Nobody,
        Self::Computer,
        Self::SomeoneHere,
        Self::SomeoneByLink,
    ];

    /// Its value in the field `with`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Nobody => "nobody",
            Self::Computer => "computer",
            Self::SomeoneHere => "here",
            Self::SomeoneByLink => "link",
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Nobody => "person",
            Self::Computer => "computer",
            Self::SomeoneHere => "people",
            Self::SomeoneByLink => "link",
        }
    }

    /// The answers that suit `game`, the usual one first.
    pub fn offered(game: &dyn TableGame) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|with| match with {
            Self::Nobody => !game.is_for_two(),
            Self::Computer => !game.levels().is_empty(),
            Self::SomeoneHere | Self::SomeoneByLink => true,
        })
    }

    /// The answer in the field `with`.
    pub fn chosen(game: &dyn TableGame, form: &SettingsForm) -> Option<Self> {
        Self::offered(game).find(|with| form.get("with") == Some(with.id()))
    }

    /// That, or else what follows from the players that a link names, such as `?vs=perfect`.
    pub fn implied(game: &dyn TableGame, form: &SettingsForm) -> Option<Self> {
        let implied = if game.is_for_two() {
            match form.get("vs") {
                Some(FRIEND) => Some(Self::SomeoneHere),
                Some(_) => Some(Self::Computer),
                None => form.get("name2").map(|_| Self::SomeoneHere),
            }
        } else if form.is_at_least("people", 2) {
            Some(Self::SomeoneHere)
        } else if form.is_at_least("computers", 1) && !game.levels().is_empty() {
            Some(Self::Computer)
        } else {
            form.get("people").map(|_| Self::Nobody)
        };
        Self::chosen(game, form).or(implied)
    }

    /// `form`, with its players made to agree with this answer.
    pub fn applied_to(self, game: &dyn TableGame, form: SettingsForm) -> SettingsForm {
        let at_least = |form: SettingsForm, name, least: u8| {
            if form.is_at_least(name, least) {
                form
            } else {
                form.with(name, &least.to_string())
            }
        };
        match (self, game.is_for_two()) {
            (Self::Nobody, _) => form.with("people", "1").with("computers", "0"),
            (Self::Computer, true) => {
                let level = form.level(game).to_owned();
                form.with("vs", &level)
            }
            (Self::Computer, false) => at_least(form.with("people", "1"), "computers", 1),
            (_, true) => form.with("vs", FRIEND),
            (_, false) => at_least(form, "people", 2),
        }
    }
}
