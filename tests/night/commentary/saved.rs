//! A second reading of what no game's log holds, from the round as it is saved in the store.

use std::collections::BTreeSet;

use parlor::night::Fact;
use parlor::token::GuestId;
use serde_json::{Value, json};

use crate::simulation::{Night, RoomJson};

pub struct SavedRound(Value);

impl SavedRound {
    pub fn read(night: &Night) -> Self {
        let RoomJson::<2>(saved) = night.store.load().unwrap().unwrap();
        Self(saved["play"][0].clone())
    }

    /// `None` for a fact of another kind.
    pub fn shows(&self, fact: &Fact) -> Option<bool> {
        let readings = [
            Self::duel_shows,
            Self::dare_shows,
            Self::lesson_shows,
            Self::puzzle_shows,
        ];
        readings.iter().find_map(|shows| shows(self, fact))
    }

    fn lesson_shows(&self, fact: &Fact) -> Option<bool> {
        let predictions = self.0["predictions"].as_object()?.values();
        let options = BTreeSet::from_iter(predictions.map(Value::as_u64)).len() as u64;
        let stage = &self.0["stage"];
        Some(match fact.topic.as_str() {
            "class_plays" => stage == "Play",
            "class_agrees" => stage == "Discuss" && options == 1,
            "class_differs" => stage == "Discuss" && options == fact.figure,
            // How many were right is checked at the end, against the teacher's spreadsheet.
            "class_right" | "class_surprised" => stage["Explain"] == 0,
            _ => return None,
        })
    }

    fn puzzle_shows(&self, fact: &Fact) -> Option<bool> {
        let asked = self.0["picks"].as_array()?;
        let answer = &self.0["puzzles"][asked.len() - 1]["answer"];
        let picks = asked.last()?.as_array()?.iter();
        let picks = Vec::from_iter(picks.filter(|it| !it["column"].is_null()));
        let right = Vec::from_iter(picks.iter().filter(|it| it["column"] == *answer));
        let holds = match fact.topic.as_str() {
            "lone_finder" => {
                picks.len() > 2 && right.len() == 1 && right[0]["guest"] == json!(fact.guest)
            }
            "nobody_found" => picks.len() > 1 && right.is_empty(),
            "all_found" => picks.len() > 1 && right.len() == picks.len(),
            _ => return None,
        };
        Some(holds && self.0["reveal"]["step"].as_u64() > Some(0))
    }

    fn duel_shows(&self, fact: &Fact) -> Option<bool> {
        let contest = &self.0["contests"][self.0["duel"].as_u64()? as usize];
        let entry = |side: usize| {
            &contest["entries"][contest["finalists"][side].as_u64().unwrap() as usize]
        };
        let votes = |side: usize| {
            let is_author = |id: u64| (0..2).any(|it| entry(it)["author"] == id);
            let choices = contest["choices"].as_object().unwrap().iter();
            let counted =
                choices.filter(|(id, choice)| !is_author(id.parse().unwrap()) && **choice == side);
            counted.count() as u64
        };
        // A guest's own words, or with no guest, Parlor's.
        let is_by = |side: usize, id: Option<GuestId>| {
            let is_own = entry(side)["ending"].get("Own").is_some();
            entry(side)["author"] == json!(id) && is_own == id.is_some()
        };
        let side = (0..2).find(|it| is_by(*it, fact.guest));
        let (own, theirs) = side.map_or((0, 0), |it| (votes(it), votes(1 - it)));
        let meets_other = side.is_some_and(|it| is_by(1 - it, fact.other));
        let holds = match fact.topic.as_str() {
            "dare_won" | "parlor_won" => own > theirs,
            "outwrote_parlor" => own > theirs && meets_other,
            "landslide" => own == fact.figure && own > 2 && theirs == 0,
            "by_a_vote" => own == theirs + 1 && theirs > 0 && meets_other,
            "split_vote" => own == theirs && own > 0 && meets_other,
            _ => return None,
        };
        Some(holds && self.0["stage"] == "Unmasked")
    }

    fn dare_shows(&self, fact: &Fact) -> Option<bool> {
        let dare = self.0.get("current")?;
        let keys = |it: &Value| Vec::from_iter(it.as_object().unwrap().keys().cloned());
        let mut named = Vec::from_iter(
            fact.guest
                .iter()
                .chain(&fact.other)
                .map(|it| it.to_string()),
        );
        named.sort();
        let mut performers = keys(dare.get("performers")?);
        performers.sort();
        let picks = &dare["numbers"]["picks"];
        Some(match fact.topic.as_str() {
            // The numbers are still secret.
            "dare_falls" | "rebound" | "near_miss" | "escape" if picks.is_null() => false,
            "own_dare" => {
                performers == named
                    && dare["dare"]["source"]["Guest"]["author"] == json!(fact.guest)
            }
            "double_act" => performers == named,
            "whole_room" => performers.len() > 2 && self.0["goes_to_everyone"] == true,
            "mind_reader" => {
                let mut right = keys(&dare["guesses"]);
                right.retain(|id| !picks.is_null() && dare["guesses"][id] == picks[0]);
                right == [fact.guest?.to_string()] && dare["dared"] == json!(fact.other)
            }
            "ovation" => {
                let taps = self.0["taps"].as_object()?.values();
                let claps: u64 = taps.filter_map(Value::as_u64).sum();
                dare["done_by"] == json!([fact.guest]) && claps == fact.figure
            }
            _ => return None,
        })
    }
}
