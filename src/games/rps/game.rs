//! Rock Paper Scissors, as the rest of the program sees it.

use parlor_rules::{Config, Event, Kind, Seat, View};

use super::figures::ThrowFigures;
use super::opponents::SeatedThrower;
use super::tally::RpsCounts;
use super::{habits, page, words};
use crate::games::{ChildrensGame, Game};
use crate::html::scene::{Audience, Drawing, Scene, Sentence};
use crate::html::widgets::picture;
use crate::html::{Fields, PageGame, PageResult, SettingsForm, fields};
use crate::night::{GameCommentary, RoundKind};
use crate::record::{Level, Player};
use crate::stats::{Counts, Figures};
use crate::store::Store;
use crate::table::{Opponent, Table, TableGame};
use crate::words::{Text, t};

pub struct Rps;

impl TableGame for Rps {
    fn kind(&self) -> Kind {
        Kind::Rps
    }

    fn counts(&self) -> Box<dyn Counts> {
        Box::<RpsCounts>::default()
    }

    fn levels(&self) -> &'static [Level] {
        &[Level::Random, Level::Casual, Level::Expert]
    }

    fn usual_level(&self) -> Option<Level> {
        Some(Level::Random)
    }

    fn opponent(&self, level: Level, seat: Seat) -> Option<Box<dyn Opponent>> {
        Some(Box::new(SeatedThrower::new(level, seat)))
    }

    fn usual_settings(&self, players: &[Player]) -> &'static [(&'static str, &'static str)] {
        if players.iter().all(Player::is_person) {
            &[("first-to", "3")]
        } else {
            &[]
        }
    }

    fn anyone_may_stop(&self) -> bool {
        true
    }

    fn is_open_ended(&self, config: &Config) -> bool {
        config.first_to().is_none()
    }

    fn reveals(&self, event: &Event) -> bool {
        matches!(event, Event::Thrown { .. })
    }
}

impl PageGame for Rps {
    fn title(&self) -> Text {
        t!(rps_title)
    }

    fn blurb(&self) -> Text {
        t!(rps_blurb)
    }

    fn picture(&self) -> &'static str {
        "games/rps/assets/picture"
    }

    fn script(&self) -> Option<&'static str> {
        Some(page::SCRIPT)
    }

    fn rules(&self, config: &Config) -> Vec<Text> {
        words::rules(config)
    }

    fn setting_fields(&self, config: &Config, _: &SettingsForm, _: &Store) -> PageResult<Fields> {
        Ok(Fields {
            folded: fields::number(self, config, "first-to", t!(rps_first_to_usual)),
            is_unusual: fields::any_unusual(config, &["first-to"]),
            ..Fields::default()
        })
    }

    fn setting_label(&self, _: &str) -> Text {
        t!(rps_first_to)
    }

    fn about_levels(&self) -> Option<Text> {
        Some(t!(rps_about_levels))
    }

    fn draw(&self, view: View, scene: &Scene) -> Drawing {
        match view {
            View::Rps(view) => page::draw(&view, scene),
            _ => Drawing::default(),
        }
    }

    fn tell(&self, event: &Event, audience: Audience) -> Vec<Text> {
        words::tell(event, audience)
    }

    fn news(&self, event: &Event, _: &[Event], audience: Audience) -> Vec<Sentence> {
        match event {
            Event::Committed(_) if audience.progress.lone_person().is_some() => Vec::new(),
            _ => vec![Sentence::Seen(Text::paragraph(self.tell(event, audience)))],
        }
    }

    fn picture_names(&self, event: &Event, _: Audience) -> Vec<Text> {
        match event {
            Event::Thrown { throws, .. } => throws.map(words::title).into(),
            _ => Vec::new(),
        }
    }

    fn cue(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::Thrown { .. }).then_some("shake")
    }

    fn last_words(&self, table: &Table, audience: Audience) -> Vec<Text> {
        audience
            .you
            .map(|you| habits::in_game(table.events(), you))
            .unwrap_or_default()
    }
}

impl Game for Rps {
    fn commentary(&self) -> &'static GameCommentary {
        &super::commentary::COMMENTARY
    }

    fn music(&self) -> &'static str {
        "games/rps/assets/music.js"
    }

    fn rounds(&self) -> Vec<RoundKind> {
        super::rounds::all()
    }

    #[cfg(native)]
    fn dialogue(&self) -> &'static dyn crate::terminal::Dialogue {
        &super::dialogue::RpsDialogue
    }

    fn for_children(&self, _: &Store) -> PageResult<Vec<ChildrensGame>> {
        Ok(vec![ChildrensGame {
            id: "short".into(),
            title: self.title(),
            picture: picture(self.picture()),
            form: SettingsForm::default()
                .with("vs", Level::Random.id())
                .with("first-to", "3"),
            // Two people at one screen would have to throw in secret.
            is_for_two: false,
        }])
    }

    fn figures(&self) -> Option<Box<dyn Figures>> {
        Some(Box::<ThrowFigures>::default())
    }
}
