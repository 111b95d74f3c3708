//! What Are the Odds, as the rest of the program sees it.

use axum::Router;
use parlor_rules::odds::{Phase, read_odds, read_pick};
use parlor_rules::{Action, Config, Deck, Event, Kind, Refusal, Seat, View};

use super::tally::{DareFigures, OddsCounts};
use super::{dares, pack_pages, page, settings, words};
use crate::games::Game;
use crate::html::scene::{Audience, Drawing, Scene, Sentence};
use crate::html::{Fields, PageGame, PageResult, SettingsForm};
use crate::night::{GameCommentary, RoundKind};
use crate::stats::{Counts, Figures};
use crate::store::Store;
use crate::table::{DeckError, GameRequest, TableGame};
use crate::words::{Text, t};

pub struct Odds;

impl TableGame for Odds {
    fn kind(&self) -> Kind {
        Kind::Odds
    }

    fn counts(&self) -> Box<dyn Counts> {
        Box::<OddsCounts>::default()
    }

    fn draws_dares(&self) -> bool {
        true
    }

    fn gather_dares(
        &self,
        store: &Store,
        packs: &[String],
        more: Vec<String>,
    ) -> Result<Vec<String>, DeckError> {
        dares::gather(store, packs, more)
    }

    fn deck(&self, kept: &[String], hidden: &[String]) -> Deck {
        dares::deck(kept, hidden)
    }

    fn unattended_move(&self, view: View) -> Option<(Seat, Action)> {
        match view {
            View::Odds(view) if view.phase == Phase::Revealed => Some((view.dared, Action::Next)),
            _ => None,
        }
    }

    fn reveals(&self, event: &Event) -> bool {
        matches!(event, Event::Revealed(_) | Event::Dared { .. })
    }
}

impl PageGame for Odds {
    fn title(&self) -> Text {
        t!(odds_title)
    }

    fn blurb(&self) -> Text {
        t!(odds_blurb)
    }

    fn picture(&self) -> &'static str {
        "games/odds/assets/picture"
    }

    fn script(&self) -> Option<&'static str> {
        Some("games/odds/assets/table.js")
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
        settings::fields(self, config, form, store)
    }

    fn setting_label(&self, name: &str) -> Text {
        t!(odds_setting, name)
    }

    fn read_form(&self, form: &SettingsForm, request: &mut GameRequest) -> PageResult<()> {
        settings::chosen_dares(form).map(|dares| request.dares = dares)
    }

    fn read_move(
        &self,
        field: &dyn Fn(&str) -> Option<String>,
        view: View,
        _: Seat,
    ) -> PageResult<Option<Action>> {
        Ok(match (field("odds"), field("pick"), view) {
            (Some(typed), _, View::Odds(view)) => {
                Some(Action::Odds(read_odds(&typed, view.longest_odds)?))
            }
            (_, Some(typed), View::Odds(view)) => Some(Action::Pick(read_pick(
                &typed,
                view.odds.ok_or(Refusal::NotNow)?,
            )?)),
            _ => None,
        })
    }

    fn draw(&self, view: View, scene: &Scene) -> Drawing {
        match view {
            View::Odds(view) => page::draw(&view, scene),
            _ => Drawing::default(),
        }
    }

    fn tell(&self, event: &Event, audience: Audience) -> Vec<Text> {
        words::tell(event, audience)
    }

    fn news(&self, event: &Event, _: &[Event], audience: Audience) -> Vec<Sentence> {
        let words = Text::paragraph(self.tell(event, audience));
        match event {
            Event::Committed(_) if audience.progress.lone_person().is_some() => Vec::new(),
            Event::Dared { .. } => vec![Sentence::Heard(words)],
            _ => vec![Sentence::Seen(words)],
        }
    }

    fn cue(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::Dared { .. } => Some("deal"),
            Event::Revealed(_) => Some("countdown"),
            _ => None,
        }
    }
}

impl Game for Odds {
    fn commentary(&self) -> &'static GameCommentary {
        &super::commentary::COMMENTARY
    }

    fn music(&self) -> &'static str {
        "games/odds/assets/music.js"
    }

    fn rounds(&self) -> Vec<RoundKind> {
        super::rounds::all()
    }

    #[cfg(native)]
    fn dialogue(&self) -> &'static dyn crate::terminal::Dialogue {
        &super::dialogue::OddsDialogue
    }

    fn figures(&self) -> Option<Box<dyn Figures>> {
        Some(Box::<DareFigures>::default())
    }

    fn routes(&self) -> Router {
        pack_pages::routes()
    }
}
