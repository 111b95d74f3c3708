//! All that the program must be told about a game.

use axum::Router;

use crate::html::{PageGame, PageResult, SettingsForm};
use crate::night::{GameCommentary, RoundKind};
use crate::record::CheckedRecord;
use crate::stats::Figures;
use crate::store::{Database, ExportedType, Store};
use crate::words::Text;

/// A game as the children's table offers it, with nothing left to choose.
pub struct ChildrensGame {
    /// Tells it from the others of its kind.
    pub id: String,
    pub title: Text,
    pub picture: maud::Markup,
    pub form: SettingsForm,
    /// Whether a grown-up can play it with the child. If not, the robot always does.
    pub is_for_two: bool,
}

pub struct LessonsLink {
    pub address: &'static str,
    pub about: Text,
}

pub trait Game: PageGame {
    /// How it is played in a terminal.
    #[cfg(native)]
    fn dialogue(&self) -> &'static dyn crate::terminal::Dialogue;

    /// A player's empty figures, if its statistics go beyond wins and losses.
    fn figures(&self) -> Option<Box<dyn Figures>> {
        None
    }

    /// The game-night rounds that are made of it.
    fn rounds(&self) -> Vec<RoundKind> {
        Vec::new()
    }

    /// What game night's commentator sees in its logs.
    fn commentary(&self) -> &'static GameCommentary;

    /// The path of the script that holds its rounds' themes.
    fn music(&self) -> &'static str;

    /// What it stores that is part of a download.
    fn exported(&self) -> Vec<ExportedType> {
        Vec::new()
    }

    /// Its own pages. Their handlers take a [`Visit`](crate::html::Visit).
    fn routes(&self) -> Router {
        Router::new()
    }

    /// The same, for pages that show nothing stored. Any device may open these.
    fn open_routes(&self) -> Router {
        Router::new()
    }

    /// What anyone may fetch who has been given its address.
    fn link_routes(&self, _database: &Database) -> Router {
        Router::new()
    }

    fn for_children(&self, _store: &Store) -> PageResult<Vec<ChildrensGame>> {
        Ok(Vec::new())
    }

    /// Where it is taught, for the home page.
    fn lessons(&self) -> Option<LessonsLink> {
        None
    }

    /// A tool for the history page, with its message box.
    fn history_tool(&self) -> Option<(maud::Markup, maud::Markup)> {
        None
    }

    /// Reads a whole game from one line, if it has such a shorthand.
    fn read_shorthand(&self, _line: &str) -> Option<Result<CheckedRecord, Text>> {
        None
    }
}
