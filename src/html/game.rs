//! What the pages must be told about a game.

use maud::Markup;
use parlor_rules::{Action, Config, Event, Seat, View};

use super::scene::{Audience, Drawing, Scene, Sentence};
use super::{PageResult, SettingsForm};
use crate::store::Store;
use crate::table::{GameRequest, Table, TableGame};
use crate::token::PhotoId;
use crate::words::{Text, t};

/// A part of the form on a game's start page.
#[derive(Default)]
pub struct Fields {
    /// What most people change.
    pub main: Markup,
    /// What goes under "More settings".
    pub folded: Markup,
    /// Whether a folded field has other than its usual value, and so must not be hidden.
    pub is_unusual: bool,
}

impl From<Markup> for Fields {
    fn from(main: Markup) -> Self {
        Self {
            main,
            ..Self::default()
        }
    }
}

pub trait PageGame: TableGame {
    fn title(&self) -> Text;

    /// A line for the home page.
    fn blurb(&self) -> Text;

    /// The path of its picture under `src`, without `.svg`.
    fn picture(&self) -> &'static str;

    /// The path under `src` of the module that its table loads, for its cues and sounds.
    fn script(&self) -> Option<&'static str> {
        None
    }

    /// How to play with these settings, a paragraph at a time.
    fn rules(&self, config: &Config) -> Vec<Text>;

    /// The fields of its settings, showing `config`.
    fn setting_fields(
        &self,
        config: &Config,
        form: &SettingsForm,
        store: &Store,
    ) -> PageResult<Fields>;

    /// The label of a setting's field.
    fn setting_label(&self, name: &str) -> Text;

    /// A folded field for choosing a side, in a game for two.
    fn side_field(&self, _form: &SettingsForm) -> Fields {
        Fields::default()
    }

    /// The labels for choosing who takes each seat of a game for two.
    fn seat_labels(&self) -> [Text; 2] {
        [t!(setup_first_player), t!(setup_second_player)]
    }

    /// The label for choosing how well its computers play.
    fn level_label(&self) -> Text {
        t!(setup_level)
    }

    /// How the levels differ, if their names do not say.
    fn about_levels(&self) -> Option<Text> {
        None
    }

    /// Takes from the form whatever is neither a player nor a setting.
    fn read_form(&self, _form: &SettingsForm, _request: &mut GameRequest) -> PageResult<()> {
        Ok(())
    }

    /// The move that a form's typed fields make, if they name one. `field` looks one up.
    fn read_move(
        &self,
        _field: &dyn Fn(&str) -> Option<String>,
        _view: View,
        _seat: Seat,
    ) -> PageResult<Option<Action>> {
        Ok(None)
    }

    fn draw(&self, view: View, scene: &Scene) -> Drawing;

    /// An event, a sentence at a time.
    fn tell(&self, event: &Event, audience: Audience) -> Vec<Text>;

    /// How an event among the `news` stands in the line under the board.
    fn news(&self, event: &Event, _news: &[Event], audience: Audience) -> Vec<Sentence> {
        vec![Sentence::Seen(Text::paragraph(self.tell(event, audience)))]
    }

    /// The pictures that an event shows, for a voice to name at the children's table.
    fn picture_names(&self, _event: &Event, _audience: Audience) -> Vec<Text> {
        Vec::new()
    }

    /// Names the animation and sound that go with an event.
    fn cue(&self, _event: &Event) -> Option<&'static str> {
        None
    }

    /// The heading of the message box at the end, a line at a time.
    fn headline(&self, last: &Event, audience: Audience) -> Vec<Text> {
        self.tell(last, audience)
    }

    /// What stands under that heading.
    fn last_words(&self, _table: &Table, _audience: Audience) -> Vec<Text> {
        Vec::new()
    }

    /// The owner's photos that the table has shown so far.
    fn photos_shown(&self, _table: &Table) -> Vec<PhotoId> {
        Vec::new()
    }

    /// What stands under the table, for the screen that plays `seats`.
    fn beside(&self, _table: &Table, _seats: &[Seat]) -> Markup {
        Markup::default()
    }
}
