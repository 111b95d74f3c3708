//! Dares with a blank for a guest to fill, and the endings that Parlor offers for one.

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::night::{Audience, Now};
use crate::words::{Language, Text, numbered};

/// The placeholder for the blank in the message catalog.
const BLANK: &str = "___";

/// What a blank asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blank {
    Who,
    Thing,
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    /// `None` if it suits anyone.
    audience: Option<Audience>,
    pub blank: Blank,
    number: usize,
}

/// One of Parlor's own endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadyEnding {
    blank: Blank,
    number: usize,
}

static PROMPTS: LazyLock<Vec<Prompt>> = LazyLock::new(|| {
    use Audience::{Class, Family, Friends, Office};
    let mut prompts = Vec::new();
    for audience in [None, Some(Family), Some(Friends), Some(Office), Some(Class)] {
        for blank in Blank::ALL {
            let series = (1..).map(|number| Prompt {
                audience,
                blank,
                number,
            });
            prompts.extend(series.take_while(|it| exists(&it.series(), it.number)));
        }
    }
    prompts
});

static ENDINGS: LazyLock<Vec<ReadyEnding>> = LazyLock::new(|| {
    let series = |blank| {
        let endings = (1..).map(move |number| ReadyEnding { blank, number });
        endings.take_while(|it| exists(&it.series(), it.number))
    };
    Blank::ALL.into_iter().flat_map(series).collect()
});

fn exists(series: &str, number: usize) -> bool {
    Language::ENGLISH.speak(|| numbered(series, number).is_some())
}

impl Blank {
    const ALL: [Self; 3] = [Self::Who, Self::Thing, Self::Line];

    pub fn id(self) -> &'static str {
        match self {
            Self::Who => "who",
            Self::Thing => "thing",
            Self::Line => "line",
        }
    }
}

impl Prompt {
    /// The prompts that suit the audience, in random order, except that those the room has already
    /// seen come last.
    pub fn shuffled(now: Now) -> Vec<Self> {
        let suits = |prompt: &Self| prompt.audience.is_none_or(|it| it == now.audience);
        let mut prompts: Vec<Self> = PROMPTS.iter().copied().filter(suits).collect();
        prompts.shuffle(&mut now.tables.rng());
        prompts.sort_by_cached_key(|prompt| now.dares.last_use(&prompt.id()));
        prompts
    }

    pub fn with_id(id: &str) -> Option<Self> {
        PROMPTS.iter().copied().find(|prompt| prompt.id() == id)
    }

    pub fn id(self) -> String {
        format!("{}_{}", self.series(), self.number)
    }

    fn series(self) -> String {
        let audience = match self.audience {
            None => "anyone",
            Some(Audience::Family) => "family",
            Some(Audience::Friends) => "friends",
            Some(Audience::Office) => "office",
            Some(Audience::Class) => "class",
        };
        format!("prompt_{audience}_{}", self.blank.id())
    }

    /// What comes before and after the blank, in the reader's language.
    pub fn around_the_blank(self) -> [String; 2] {
        around_the_blank(numbered(&self.series(), self.number).unwrap_or_default())
    }
}

pub(super) fn around_the_blank(prompt: Text) -> [String; 2] {
    let text = prompt.to_string();
    let (before, after) = text.split_once(BLANK).unwrap_or((&text, ""));
    [before.into(), after.into()]
}

impl ReadyEnding {
    /// Draws an ending that fits the blank, avoiding those that are `taken` or that the room has
    /// seen lately.
    pub fn draw(blank: Blank, taken: &[Self], now: Now) -> Self {
        let mut endings: Vec<Self> = ENDINGS
            .iter()
            .copied()
            .filter(|it| it.blank == blank)
            .collect();
        endings.shuffle(&mut now.tables.rng());
        let staleness = |ending: &Self| {
            let copies = taken.iter().filter(|other| *other == ending).count();
            (copies, now.dares.last_use(&ending.id()))
        };
        let freshest = endings.into_iter().min_by_key(staleness);
        freshest.unwrap_or(Self { blank, number: 1 })
    }

    pub fn id(self) -> String {
        format!("{}_{}", self.series(), self.number)
    }

    fn series(self) -> String {
        format!("ending_{}", self.blank.id())
    }

    pub fn text(self) -> Text {
        numbered(&self.series(), self.number).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_prompt_is_found_and_has_one_blank_in_every_language() {
        let catalog = include_str!("../../../../locales/en/dare-prompts.ftl");
        let count = |start| {
            catalog
                .lines()
                .filter(|line| line.starts_with(start))
                .count()
        };
        assert_eq!(
            [PROMPTS.len(), ENDINGS.len()],
            ["prompt_", "ending_"].map(count)
        );
        for language in Language::all() {
            for prompt in PROMPTS.iter() {
                let text = language.speak(|| numbered(&prompt.series(), prompt.number));
                let blanks = text.unwrap().to_string().matches(BLANK).count();
                assert_eq!(blanks, 1, "{} in {}", prompt.id(), language.tag());
            }
        }
    }
}
