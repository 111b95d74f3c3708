//! The flags that each game adds to `parlor play` and `parlor resume`.

use clap::{Arg, ArgMatches, Command};

use super::output::usage_error;
use crate::games;
use crate::table::{GameRequest, RequestError};
use crate::terminal::{Dialogue, is_given};
use crate::typed::ascii_digits;

/// The values given for the games' flags. A `NEW_GAME` takes all of the flags, and a resumed game
/// takes only the display flags.
pub struct GameFlags<const NEW_GAME: bool>(pub ArgMatches);

impl<const NEW_GAME: bool> GameFlags<NEW_GAME> {
    fn of(dialogue: &dyn Dialogue) -> Vec<Arg> {
        if NEW_GAME {
            [
                dialogue.setting_flags(),
                dialogue.other_flags(),
                dialogue.display_flags(),
            ]
            .concat()
        } else {
            dialogue.display_flags()
        }
    }
}

impl GameFlags<true> {
    pub fn has_any_for(&self, dialogue: &dyn Dialogue) -> bool {
        let flags = Self::of(dialogue);
        flags
            .iter()
            .any(|flag| is_given(flag.get_id().as_str(), &self.0))
    }

    /// Puts the settings into `request`, and refuses any flag of another game.
    pub fn apply(&self, request: &mut GameRequest) -> anyhow::Result<()> {
        let given = |flag: &Arg| is_given(flag.get_id().as_str(), &self.0);
        let chosen = request.game.kind();
        for game in games::all().filter(|game| game.kind() != chosen) {
            if let Some(flag) = Self::of(game.dialogue()).into_iter().find(given) {
                let flag = long(&flag);
                let its_game = game.kind().title();
                let chosen = chosen.title();
                return Err(usage_error(format!(
                    "--{flag} is for {its_game}, not {chosen}."
                )));
            }
        }
        for flag in games::of(chosen)
            .dialogue()
            .setting_flags()
            .into_iter()
            .filter(given)
        {
            let id = flag.get_id().as_str();
            let value = self.0.try_get_one::<String>(id).ok().flatten();
            request.set(id, &ascii_digits(value.map_or("on", String::as_str)));
            if let Err(error @ RequestError::Setting { .. }) = request.setup() {
                return Err(usage_error(format!("--{}: {error}", long(&flag))));
            }
        }
        Ok(())
    }
}

fn long(flag: &Arg) -> &str {
    flag.get_long().unwrap_or_default()
}

impl<const NEW_GAME: bool> clap::Args for GameFlags<NEW_GAME> {
    fn augment_args(command: Command) -> Command {
        games::all().fold(command, |command, game| {
            let under_title = |flag: Arg| flag.help_heading(game.kind().title());
            command.args(Self::of(game.dialogue()).into_iter().map(under_title))
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const NEW_GAME: bool> clap::FromArgMatches for GameFlags<NEW_GAME> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = matches.clone();
        Ok(())
    }
}
