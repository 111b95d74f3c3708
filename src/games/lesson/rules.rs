//! One step of the lesson as a round. It waits for no guest, so no timer runs, and only the teacher
//! moves it on.

use std::collections::BTreeMap;

use maud::Markup;
use parlor_rules::Kind;
use serde::{Deserialize, Serialize};

use super::phone::Phone;
use super::pictures::three_parts;
use super::screen::Screen;
use super::topic::{Pupil, Stage, Topic};
use crate::night::{
    Cell, NextButton, Now, OfferedRound, Outcome, Reply, RoomError, RoomResult, Round, RoundPhone,
    RoundScreen, RoundStart, Style, Subject, Turn, Twist,
};
use crate::token::{GameId, GuestId};
use crate::words::{Text, t};

/// Together with the round's introduction, this is a fifth of 40 minutes.
const PLANNED_SECONDS: f64 = 466.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Lesson<T> {
    stage: Stage,
    predictions: BTreeMap<GuestId, usize>,
    plays: BTreeMap<GuestId, T>,
}

impl<T: Topic> OfferedRound for Lesson<T> {
    const ID: &'static str = T::ID;
    const GAME: Kind = T::GAME;
    const ORDER: u8 = T::ORDER;
    const STYLE: Style = Style::Luck;
    const IS_LESSON: bool = true;

    fn title() -> Text {
        T::title()
    }

    fn rules() -> [Text; 3] {
        [t!(lesson_rule_1), t!(lesson_rule_2), t!(lesson_rule_3)]
    }

    fn seconds(_players: f64, _twist: Option<&Twist>) -> f64 {
        PLANNED_SECONDS
    }

    fn example() -> Option<Markup> {
        Some(three_parts())
    }

    fn start(_start: RoundStart, _now: Now) -> RoomResult<Self> {
        Ok(Self {
            stage: Stage::Predict,
            predictions: BTreeMap::new(),
            plays: BTreeMap::new(),
        })
    }
}

impl<T: Topic> Lesson<T> {
    fn moves(&self, id: GuestId) -> usize {
        self.plays.get(&id).map_or(0, T::moves)
    }

    /// Includes pupils who have left, so that the class's results do not change.
    fn class(&self, now: Now) -> Vec<Pupil<T>> {
        let pupil = |(&id, play): (_, &T)| {
            let guest = now.guests.view(id)?;
            let play = play.clone();
            Some(Pupil { guest, play })
        };
        self.plays.iter().filter_map(pupil).collect()
    }

    fn known_answer(&self, now: Now) -> Option<usize> {
        self.stage
            .is_answered()
            .then(|| T::answer(&self.class(now)))
    }
}

impl<T: Topic> Round for Lesson<T> {
    fn games(&self) -> Vec<GameId> {
        Vec::new()
    }

    fn advance(&mut self, _now: Now) -> RoomResult<bool> {
        Ok(self.stage == Stage::Over)
    }

    fn awaited(&self, _now: Now) -> Vec<(GuestId, String)> {
        Vec::new()
    }

    fn turn(&self, id: GuestId, _now: Now) -> Option<Turn> {
        let (key, choices) = match self.stage {
            Stage::Predict if !self.predictions.contains_key(&id) => {
                ("predict".into(), T::OPTIONS.len())
            }
            Stage::Play if self.moves(id) < T::MOVES => (self.moves(id).to_string(), T::CHOICES),
            _ => return None,
        };
        Some(Turn {
            key: format!("{}-{key}", T::ID),
            choices: (0..choices).map(Reply::Choice).collect(),
        })
    }

    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        let Reply::Choice(choice) = reply else {
            return Err(RoomError::NotOnOffer);
        };
        if self.stage == Stage::Predict {
            self.predictions.insert(id, choice);
        } else {
            self.plays
                .entry(id)
                .or_default()
                .play(choice, &mut now.tables.rng());
        }
        Ok(())
    }

    fn time_out(&mut self, _id: GuestId, _now: Now) -> RoomResult<()> {
        Ok(())
    }

    fn next_button(&self) -> Option<NextButton> {
        let label = match self.stage {
            Stage::Predict => t!(lesson_to_discuss),
            Stage::Discuss => t!(lesson_to_play),
            Stage::Play => t!(lesson_see_why),
            Stage::Explain(_) | Stage::Over => t!(lesson_next),
        };
        let key = format!("{}-{:?}", T::ID, self.stage);
        Some(NextButton { key, label })
    }

    fn hurry(&mut self, _now: Now) {
        self.stage = match self.stage {
            Stage::Predict => Stage::Discuss,
            Stage::Discuss => Stage::Play,
            Stage::Play => Stage::Explain(0),
            Stage::Explain(slide) if slide + 1 < T::SLIDES => Stage::Explain(slide + 1),
            Stage::Explain(_) | Stage::Over => Stage::Over,
        };
    }

    /// Only predictions score, so that nobody learns that luck is rewarded.
    fn outcome(&self, now: Now) -> Outcome {
        let answer = self.known_answer(now);
        let name = |option: usize| Cell::typed(T::OPTIONS.get(option).copied().unwrap_or_default());
        let mut outcome = Outcome::default();
        for (&id, &option) in &self.predictions {
            outcome.cells.push((id, "prediction".into(), name(option)));
            if let Some(answer) = answer {
                let is_right = i64::from(option == answer);
                outcome.cells.push((id, "answer".into(), name(answer)));
                outcome
                    .cells
                    .push((id, "right".into(), Cell::Number(is_right)));
                outcome.merits.push((id, [is_right, 0, 0]));
                // Right is first and wrong is last, even when the whole class agrees.
                outcome.other_merits = vec![[0, 0, 0], [1, 0, 0]];
            }
        }
        for (&id, play) in &self.plays {
            let results = play.results().into_iter();
            outcome
                .cells
                .extend(results.map(|(heading, cell)| (id, heading, cell)));
        }
        outcome
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        let done = |id| match self.stage {
            Stage::Predict => 100 * usize::from(self.predictions.contains_key(&id)),
            _ => 100 * self.moves(id) / T::MOVES,
        };
        let players = now.guests.views(now.guests.players()).into_iter();
        let votes = |option| {
            self.predictions
                .values()
                .filter(|it| **it == option)
                .count()
        };
        let shows_moves = T::IS_SHOWN_LIVE || self.stage.is_answered();
        Some(Box::new(Screen {
            stage: self.stage,
            roll_call: players.map(|guest| (done(guest.id), guest)).collect(),
            votes: (self.stage != Stage::Predict)
                .then(|| (0..T::OPTIONS.len()).map(votes).collect()),
            answer: self.known_answer(now),
            class: if shows_moves {
                self.class(now)
            } else {
                Vec::new()
            },
        }))
    }

    fn phone(&self, id: GuestId, _: Option<&Subject>, now: Now) -> Option<Box<dyn RoundPhone>> {
        Some(Box::new(Phone {
            stage: self.stage,
            prediction: self.predictions.get(&id).copied(),
            answer: self.known_answer(now),
            play: self.plays.get(&id).cloned().unwrap_or_default(),
        }))
    }
}
