//! Which dare comes next: the room's own first, and then the packs that suit the audience.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::games::odds::dares;
use crate::games::odds::rounds::card::{Card, Words};
use crate::games::odds::rounds::prompts::Prompt;
use crate::night::{Audience, GuestDare, Now, RoomResult};
use crate::token::GuestId;
use crate::words::Language;

/// The dares that last until a later turn or take longer than the timer, by pack and number.
const TOO_LONG: [(&str, usize); 8] = [
    ("family", 9),
    ("family", 17),
    ("family", 32),
    ("family", 55),
    ("friends", 14),
    ("friends", 45),
    ("office", 10),
    ("office", 15),
];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Dare {
    pub card: Card,
    pub source: Source,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// A built-in dare, with the ID that the room uses to remember having seen it.
    Pack(String),
    Guest {
        id: u32,
        author: GuestId,
    },
}

impl Dare {
    /// The text to store in a game's log.
    pub fn in_english(&self) -> String {
        Language::ENGLISH.speak(|| self.card.sentence().to_string())
    }

    pub fn author(&self) -> Option<GuestId> {
        match self.source {
            Source::Guest { author, .. } => Some(author),
            Source::Pack(_) => None,
        }
    }

    pub fn has_won_a_vote(&self) -> bool {
        matches!(self.card, Card::Finished(..))
    }

    pub fn is_vetoed(&self, now: Now) -> bool {
        matches!(self.source, Source::Guest { id, .. } if now.dares.get(id).is_none())
    }

    /// Draws the next dare. This happens at the last moment, since the host may accept, veto or
    /// hide a dare at any time.
    pub fn draw(drawn: &[&Source], now: Now) -> RoomResult<Option<Self>> {
        let hidden = now.tables.store().hidden_dares()?;
        let is_open = |dare: &Self| {
            !drawn.contains(&&dare.source)
                && dares::shown(&[dare.in_english()], &hidden).next().is_some()
        };
        let mut own: Vec<&GuestDare> = now.dares.deck(now.audience).collect();
        // Alternate between dares that won a vote and dares that guests sent in.
        own.sort_by_key(|dare| dare.prompt.is_some() != drawn.len().is_multiple_of(2));
        let own = own.into_iter().filter_map(Self::of_a_guest).find(is_open);
        Ok(own.or_else(|| from_packs(now).into_iter().find(is_open)))
    }

    fn of_a_guest(dare: &GuestDare) -> Option<Self> {
        let text = dare.text.clone();
        Some(Self {
            card: match &dare.prompt {
                Some(id) => Card::Finished(Prompt::with_id(id)?, Words::Typed(text)),
                None => Card::Whole(text),
            },
            source: Source::Guest {
                id: dare.id,
                author: dare.from,
            },
        })
    }
}

/// The built-in dares in random order, except that those the room has already seen come last.
fn from_packs(now: Now) -> Vec<Dare> {
    let name = match now.audience {
        Audience::Family | Audience::Class => "family",
        Audience::Friends => "friends",
        Audience::Office => "office",
    };
    let pack = dares::built_in().filter(|pack| pack.name == name);
    let numbered = pack.flat_map(|pack| pack.dares).zip(1..);
    let short = numbered.filter(|(_, number)| !TOO_LONG.contains(&(name, *number)));
    let mut dares: Vec<_> = short
        .map(|(text, number)| (text, format!("{name}_{number}")))
        .collect();
    dares.shuffle(&mut now.tables.rng());
    dares.sort_by_cached_key(|(_, id)| now.dares.last_use(id));
    let dare = |(text, id)| Dare {
        card: Card::Whole(text),
        source: Source::Pack(id),
    };
    dares.into_iter().map(dare).collect()
}
