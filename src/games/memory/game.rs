//! Memory, as the rest of the program sees it.

use std::time::Duration;

use axum::Router;
use maud::html;
use parlor_rules::{Config, Event, Kind, Seat, View};
use serde::Deserialize;
use serde_json::Value;

use super::decks::{CardFaces, DeckChoice};
use super::figures::GuessFigures;
use super::opponent::CardPicker;
use super::tally::MemoryCounts;
use super::{children, coach, deck_pages, page, words};
use crate::games::{ChildrensGame, Game};
use crate::html::scene::{Audience, Drawing, Scene, Sentence};
use crate::html::{Fields, PageGame, PageResult, SettingsForm, fields};
use crate::night::{GameCommentary, RoundKind};
use crate::record::{Level, Setup};
use crate::stats::{Counts, Figures};
use crate::store::{Database, Store, StoreError};
use crate::table::{GameRequest, Look, Opponent, Table, TableGame};
use crate::token::PhotoId;
use crate::words::{Text, t};

/// The most whose cards are large enough to tap on a narrow screen.
const PAIRS_ON_A_PHONE: usize = 12;

pub struct Memory;

impl TableGame for Memory {
    fn kind(&self) -> Kind {
        Kind::Memory
    }

    fn counts(&self) -> Box<dyn Counts> {
        Box::<MemoryCounts>::default()
    }

    fn levels(&self) -> &'static [Level] {
        &CardPicker::LEVELS
    }

    fn usual_level(&self) -> Option<Level> {
        Some(Level::Average)
    }

    fn opponent(&self, level: Level, _: Seat) -> Option<Box<dyn Opponent>> {
        Some(Box::new(CardPicker::new(level)))
    }

    fn resolve_look(&self, asked: Value, setup: &Setup, store: &Store) -> Option<Value> {
        let choice = DeckChoice::deserialize(asked).ok()?;
        serde_json::to_value(choice.dealt(setup.config().pairs(), store)).ok()
    }

    fn look(&self, saved: &Value, events: &[Event], store: &Store) -> Option<Look> {
        let choice = DeckChoice::deserialize(saved).ok()?;
        Some(Box::new(choice.faces(events, store)))
    }

    fn pace(&self, news: &[Event], reading_time: Duration) -> Duration {
        match news.last() {
            Some(Event::Missed(_)) => reading_time,
            _ => Duration::from_millis(900),
        }
    }

    fn childrens_settings(
        &self,
        has_grown_up: bool,
        store: &Store,
    ) -> Result<Vec<(&'static str, String)>, StoreError> {
        children::settings(has_grown_up, store)
    }

    fn has_secret_log(&self) -> bool {
        true
    }
}

impl PageGame for Memory {
    fn title(&self) -> Text {
        t!(memory_title)
    }

    fn blurb(&self) -> Text {
        t!(memory_blurb)
    }

    fn picture(&self) -> &'static str {
        "games/memory/assets/picture"
    }

    fn photos_shown(&self, table: &Table) -> Vec<PhotoId> {
        let faces = table
            .look()
            .and_then(|look| look.downcast::<CardFaces>().ok());
        faces.map(|faces| faces.photos_seen()).unwrap_or_default()
    }

    fn script(&self) -> Option<&'static str> {
        Some(page::SCRIPT)
    }

    fn rules(&self, config: &Config) -> Vec<Text> {
        words::rules(config)
    }

    fn setting_fields(
        &self,
        config: &Config,
        form: &SettingsForm,
        store: &Store,
    ) -> PageResult<Fields> {
        let deals = [
            ("halves", t!(memory_deal_halves)),
            ("mixed", t!(memory_deal_mixed)),
        ];
        let named = |pairs: usize| (pairs.to_string(), t!(memory_pairs, pairs));
        let pairs = fields::split_choice(
            self,
            config,
            "pairs",
            [6, PAIRS_ON_A_PHONE, 26].map(named).into(),
            (t!(memory_other_sizes), (2..=26).map(named)),
        );
        let if_narrow = form.get("pairs").is_none().then_some(PAIRS_ON_A_PHONE);
        Ok(Fields {
            main: html! { (deck_pages::field(form, store)?) div data-if-narrow=[if_narrow] { (pairs.main) } },
            folded: html! { (pairs.folded) (fields::list(self, config, "deal", deals)) },
            is_unusual: fields::any_unusual(config, &["deal"]),
        })
    }

    fn setting_label(&self, name: &str) -> Text {
        t!(memory_setting, name)
    }

    fn read_form(&self, form: &SettingsForm, request: &mut GameRequest) -> PageResult<()> {
        let choice = form.get("deck").map(DeckChoice::asked).transpose()?;
        request.notes.look = choice
            .flatten()
            .and_then(|it| serde_json::to_value(it).ok());
        Ok(())
    }

    fn level_label(&self) -> Text {
        t!(memory_recall)
    }

    fn draw(&self, view: View, scene: &Scene) -> Drawing {
        match view {
            View::Memory(view) => page::draw(&view, scene),
            _ => Drawing::default(),
        }
    }

    fn tell(&self, event: &Event, audience: Audience) -> Vec<Text> {
        words::tell(event, audience)
    }

    fn news(&self, event: &Event, _: &[Event], audience: Audience) -> Vec<Sentence> {
        let words = Text::paragraph(self.tell(event, audience));
        vec![if matches!(event, Event::Flipped { .. }) {
            Sentence::Fleeting(words)
        } else {
            Sentence::Seen(words)
        }]
    }

    fn picture_names(&self, event: &Event, audience: Audience) -> Vec<Text> {
        match *event {
            Event::Flipped { card, .. } => vec![CardFaces::seen_by(audience).name(card)],
            _ => Vec::new(),
        }
    }

    fn cue(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::Flipped { .. }).then_some("flip")
    }

    fn last_words(&self, table: &Table, _: Audience) -> Vec<Text> {
        let verdict = coach::verdict(table.config(), table.events());
        verdict
            .map(|verdict| words::feedback(&verdict))
            .unwrap_or_default()
    }
}

impl Game for Memory {
    fn commentary(&self) -> &'static GameCommentary {
        &super::commentary::COMMENTARY
    }

    fn music(&self) -> &'static str {
        "games/memory/assets/music.js"
    }

    fn rounds(&self) -> Vec<RoundKind> {
        super::rounds::all()
    }

    #[cfg(native)]
    fn dialogue(&self) -> &'static dyn crate::terminal::Dialogue {
        &super::dialogue::MemoryDialogue
    }

    fn routes(&self) -> Router {
        deck_pages::routes()
    }

    fn link_routes(&self, database: &Database) -> Router {
        deck_pages::photo_route(database.clone())
    }

    fn for_children(&self, store: &Store) -> PageResult<Vec<ChildrensGame>> {
        deck_pages::for_children(store)
    }

    fn figures(&self) -> Option<Box<dyn Figures>> {
        Some(Box::<GuessFigures>::default())
    }
}
