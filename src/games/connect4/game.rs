//! Connect 4, as the rest of the program sees it.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use maud::Markup;
use parlor_rules::{Action, Config, Event, Kind, Seat, View, Viewer};

use super::coach::lessons::LessonProgress;
use super::coach::puzzles::PuzzleProgress;
use super::figures::BoardFigures;
use super::opponents::{self, SeatedLevel};
use super::tally::Connect4Counts;
use super::{addresses, cells, coach, coach_pages, head_start, page, settings, shorthand, words};
use crate::games::{ChildrensGame, Game, LessonsLink};
use crate::html::scene::{Audience, Drawing, Scene, Sentence};
use crate::html::widgets::picture;
use crate::html::{Fields, PageGame, PageResult, SettingsForm};
use crate::night::{GameCommentary, RoundKind};
use crate::record::{CheckedRecord, Level, Progress, Setup};
use crate::stats::{Counts, Figures};
use crate::store::{ExportedType, Store, StoreError};
use crate::table::{Advice, GameNotes, GameRequest, HintSearch, Opponent, Table, TableGame};
use crate::words::{Text, t};

pub struct Connect4;

impl TableGame for Connect4 {
    fn kind(&self) -> Kind {
        Kind::Connect4
    }

    fn counts(&self) -> Box<dyn Counts> {
        Box::<Connect4Counts>::default()
    }

    fn levels(&self) -> &'static [Level] {
        &opponents::LEVELS
    }

    fn usual_level(&self) -> Option<Level> {
        Some(Level::Medium)
    }

    fn opponent(&self, level: Level, _: Seat) -> Option<Box<dyn Opponent>> {
        Some(Box::new(SeatedLevel::new(level)))
    }

    fn tuning(&self, setup: &Setup, notes: &GameNotes, store: &Store) -> Option<serde_json::Value> {
        opponents::tuning(setup, notes, store)
    }

    fn pace(&self, _: &[Event], _: Duration) -> Duration {
        Duration::from_millis(600)
    }

    fn suits_a_chess_clock(&self) -> bool {
        true
    }

    fn usual_people(&self) -> usize {
        2
    }

    fn sides(&self) -> Option<[&'static str; 2]> {
        Some(shorthand::SIDES)
    }

    fn one_game_settings(&self) -> &'static [&'static str] {
        &["opening"]
    }

    fn childrens_settings(
        &self,
        has_grown_up: bool,
        _: &Store,
    ) -> Result<Vec<(&'static str, String)>, StoreError> {
        Ok(if has_grown_up {
            head_start::settings()
        } else {
            Vec::new()
        })
    }

    /// A computer allows every take-back.
    fn automatic_move(&self, progress: &Progress) -> Option<(Seat, Action)> {
        let View::Connect4(view) = progress.view(Viewer::Spectator) else {
            return None;
        };
        let asked = view.undo_asked?.other();
        (!progress.players()[asked.index()].is_person()).then_some((asked, Action::Allow))
    }

    fn hint(&self, view: View) -> Option<HintSearch> {
        match view {
            View::Connect4(view) if view.undo_asked.is_none() => Some(Arc::new(move |cancel| {
                coach::SteppedHint::find(cells::position_of(&view)?, cancel)
                    .map(|hint| Arc::new(hint) as Advice)
            })),
            _ => None,
        }
    }
}

impl PageGame for Connect4 {
    fn title(&self) -> Text {
        t!(connect4_title)
    }

    fn blurb(&self) -> Text {
        t!(connect4_blurb)
    }

    fn picture(&self) -> &'static str {
        "games/connect4/assets/picture"
    }

    fn script(&self) -> Option<&'static str> {
        Some("games/connect4/assets/table.js")
    }

    fn rules(&self, config: &Config) -> Vec<Text> {
        words::rules(config)
    }

    fn setting_fields(&self, config: &Config, _: &SettingsForm, _: &Store) -> PageResult<Fields> {
        Ok(settings::fields(self, config))
    }

    fn setting_label(&self, name: &str) -> Text {
        t!(connect4_setting, setting = name)
    }

    fn side_field(&self, form: &SettingsForm) -> Fields {
        settings::color_field(self, form)
    }

    fn seat_labels(&self) -> [Text; 2] {
        [t!(connect4_red_moves_first), t!(connect4_side_black)]
    }

    fn read_form(&self, form: &SettingsForm, request: &mut GameRequest) -> PageResult<()> {
        if settings::plays_second(form) {
            request.seats.reverse();
            request.notes.seating.swap_sides();
        }
        Ok(())
    }

    fn draw(&self, view: View, scene: &Scene) -> Drawing {
        match view {
            View::Connect4(view) => page::draw(&view, scene),
            _ => Drawing::default(),
        }
    }

    fn tell(&self, event: &Event, audience: Audience) -> Vec<Text> {
        words::tell(event, audience)
    }

    fn news(&self, event: &Event, news: &[Event], audience: Audience) -> Vec<Sentence> {
        match event {
            Event::UndoAsked(_) if news.len() > 1 => Vec::new(),
            // The board marks the winning four.
            Event::Connected { seat, line } => vec![
                Sentence::Seen(words::wins(*seat, audience)),
                Sentence::Heard(words::winning_line(line)),
            ],
            _ => vec![Sentence::Seen(Text::paragraph(self.tell(event, audience)))],
        }
    }

    fn cue(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::Dropped { .. }).then_some("drop")
    }

    fn last_words(&self, table: &Table, _: Audience) -> Vec<Text> {
        opponents::strength_report(table).into_iter().collect()
    }

    fn headline(&self, last: &Event, audience: Audience) -> Vec<Text> {
        match last {
            Event::Connected { seat, .. } => vec![words::wins(*seat, audience)],
            _ => self.tell(last, audience),
        }
    }
}

impl Game for Connect4 {
    fn commentary(&self) -> &'static GameCommentary {
        &super::commentary::COMMENTARY
    }

    fn music(&self) -> &'static str {
        "games/connect4/assets/music.js"
    }

    fn rounds(&self) -> Vec<RoundKind> {
        super::rounds::all()
    }

    #[cfg(native)]
    fn dialogue(&self) -> &'static dyn crate::terminal::Dialogue {
        &super::dialogue::Connect4Dialogue
    }

    fn figures(&self) -> Option<Box<dyn Figures>> {
        Some(Box::<BoardFigures>::default())
    }

    fn exported(&self) -> Vec<ExportedType> {
        let lessons = ExportedType::of::<LessonProgress>();
        [&PuzzleProgress::EXPORTED[..], &[lessons]].concat()
    }

    fn routes(&self) -> Router {
        coach_pages::routes().merge(shorthand::routes(&Self))
    }

    fn open_routes(&self) -> Router {
        coach_pages::open_routes()
    }

    fn for_children(&self, _: &Store) -> PageResult<Vec<ChildrensGame>> {
        Ok(vec![ChildrensGame {
            id: "small".into(),
            title: self.title(),
            picture: picture(self.picture()),
            form: SettingsForm::default()
                .with("vs", Level::Beginner.id())
                .with("size", "5x4")
                .with("placement", "column"),
            is_for_two: true,
        }])
    }

    fn lessons(&self) -> Option<LessonsLink> {
        Some(LessonsLink {
            address: addresses::LEARN,
            about: t!(connect4_learn_blurb),
        })
    }

    fn history_tool(&self) -> Option<(Markup, Markup)> {
        Some(shorthand::history_tool())
    }

    fn read_shorthand(&self, line: &str) -> Option<Result<CheckedRecord, Text>> {
        Some(shorthand::read(line))
    }
}
