//! Over/Under Seven, as the rest of the program sees it.

use axum::Router;
use maud::{Markup, html};
use parlor_rules::over_under::read_bet;
use parlor_rules::{Action, Config, Event, Kind, Seat, View};

use super::figures::PoolFigures;
use super::tally::OverUnderCounts;
use super::{lab_pages, page, words};
use crate::games::Game;
use crate::html::scene::{Audience, Drawing, Scene, Sentence};
use crate::html::widgets::icon;
use crate::html::{Fields, PageGame, PageResult, SettingsForm, fields};
use crate::night::{GameCommentary, RoundKind};
use crate::stats::{Counts, Figures};
use crate::store::Store;
use crate::table::{Table, TableGame};
use crate::words::{Text, t};

pub struct OverUnder;

impl TableGame for OverUnder {
    fn kind(&self) -> Kind {
        Kind::OverUnder
    }

    fn counts(&self) -> Box<dyn Counts> {
        Box::<OverUnderCounts>::default()
    }
}

impl PageGame for OverUnder {
    fn title(&self) -> Text {
        t!(dice_title)
    }

    fn blurb(&self) -> Text {
        t!(dice_blurb)
    }

    fn picture(&self) -> &'static str {
        "games/over_under/assets/picture"
    }

    fn script(&self) -> Option<&'static str> {
        Some(page::SCRIPT)
    }

    fn rules(&self, config: &Config) -> Vec<Text> {
        words::rules(config)
    }

    fn setting_fields(&self, config: &Config, _: &SettingsForm, _: &Store) -> PageResult<Fields> {
        Ok(Fields {
            main: html! { a href="/lab" { (icon("flask")) (t!(dice_lab_link)) } },
            folded: html! {
                div data-when="with = here link" { (fields::number(self, config, "rolls", Text::default())) }
                (fields::number(self, config, "seven-pays", Text::default()))
            },
            is_unusual: fields::any_unusual(config, &["rolls", "seven-pays"]),
        })
    }

    fn setting_label(&self, name: &str) -> Text {
        match name {
            "seven-pays" => t!(dice_setting_seven_pays),
            _ => t!(dice_setting_rolls),
        }
    }

    fn read_move(
        &self,
        field: &dyn Fn(&str) -> Option<String>,
        view: View,
        seat: Seat,
    ) -> PageResult<Option<Action>> {
        let (Some(call), Some(dollars), View::OverUnder(view)) =
            (field("call"), field("dollars"), view)
        else {
            return Ok(None);
        };
        let pool = view
            .players
            .get(seat.index())
            .map_or(0, |player| player.pool);
        Ok(Some(match read_bet(&dollars, pool)? {
            0 => Action::Leave,
            dollars => Action::Bet(dollars, call.parse()?),
        }))
    }

    fn draw(&self, view: View, scene: &Scene) -> Drawing {
        match view {
            View::OverUnder(view) => page::draw(&view, scene),
            _ => Drawing::default(),
        }
    }

    fn tell(&self, event: &Event, audience: Audience) -> Vec<Text> {
        words::tell(event, audience)
    }

    fn news(&self, event: &Event, news: &[Event], audience: Audience) -> Vec<Sentence> {
        let words = Text::paragraph(self.tell(event, audience));
        match *event {
            Event::Bet { .. } if news.iter().any(|event| matches!(event, Event::Rolled(_))) => {
                Vec::new()
            }
            Event::Settled { seat, .. } if audience.you != Some(seat) => {
                vec![Sentence::Heard(words)]
            }
            _ => vec![Sentence::Seen(words)],
        }
    }

    fn cue(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::Rolled(_)).then_some("roll")
    }

    /// A lone player's last roll.
    fn last_words(&self, table: &Table, audience: Audience) -> Vec<Text> {
        let is_alone = table.progress().players().len() == 1;
        let roll = table
            .news()
            .iter()
            .filter(|event| is_alone && matches!(event, Event::Rolled(_) | Event::Settled { .. }));
        roll.map(|event| Text::paragraph(self.tell(event, audience)))
            .collect()
    }

    fn beside(&self, table: &Table, seats: &[Seat]) -> Markup {
        lab_pages::odds_panel(table, seats)
    }
}

impl Game for OverUnder {
    fn commentary(&self) -> &'static GameCommentary {
        &super::commentary::COMMENTARY
    }

    fn music(&self) -> &'static str {
        "games/over_under/assets/music.js"
    }

    fn rounds(&self) -> Vec<RoundKind> {
        super::rounds::all()
    }

    #[cfg(native)]
    fn dialogue(&self) -> &'static dyn crate::terminal::Dialogue {
        &super::dialogue::OverUnderDialogue
    }

    fn figures(&self) -> Option<Box<dyn Figures>> {
        Some(Box::<PoolFigures>::default())
    }

    fn open_routes(&self) -> Router {
        lab_pages::open_routes()
    }
}
