//! The awards at the end of a game night, and the feats that earn them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::guests::{GuestList, GuestView};
use crate::token::GuestId;
use crate::words::{Text, grouped, t};

pub struct AwardKind {
    /// The ID used in saved data. It must never change.
    pub id: &'static str,
    pub icon: &'static str,
    pub best: Best,
    pub title: fn() -> Text,
    /// Explains what the winner's number counts.
    pub reason: fn(u64) -> Text,
}

/// Whether the lowest number, the highest number or the highest total wins an award.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Best {
    Lowest,
    Highest,
    HighestTotal,
}

/// For the most places climbed, from a guest's lowest place after any round to their final place.
pub(super) static COMEBACK: AwardKind = AwardKind {
    id: "Comeback",
    icon: "chart",
    best: Best::Highest,
    title: || t!(night_comeback),
    reason: |figure| t!(night_comeback_for, figure = grouped(figure)),
};

pub(super) static BEST_PREDICTOR: AwardKind = AwardKind {
    id: "BestPredictor",
    icon: "search",
    best: Best::HighestTotal,
    title: || t!(night_seer),
    reason: |figure| t!(night_seer_for, figure = grouped(figure)),
};

/// Something that a guest did: the ID of the award it counts toward, the guest, and a number.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Feat(String, pub GuestId, u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Award {
    /// The ID of its [`AwardKind`].
    pub kind: String,
    pub guest: GuestView,
    pub figure: u64,
}

impl AwardKind {
    pub fn feat(&self, guest: GuestId, figure: u64) -> Feat {
        Feat(self.id.into(), guest, figure)
    }

    /// Combines this award's feats into one per guest, ordered by each guest's first feat.
    pub(super) fn gather<'a>(&self, feats: impl IntoIterator<Item = &'a Feat>) -> Vec<Feat> {
        let mut gathered: Vec<Feat> = Vec::new();
        let mut index_of = BTreeMap::new();
        for feat in feats
            .into_iter()
            .filter(|feat| feat.0 == self.id && feat.2 > 0)
        {
            let index = *index_of.entry(feat.1).or_insert(gathered.len());
            match gathered.get_mut(index) {
                None => gathered.push(feat.clone()),
                Some(Feat(_, _, figure)) => {
                    *figure = match self.best {
                        Best::Lowest => feat.2.min(*figure),
                        Best::Highest => feat.2.max(*figure),
                        Best::HighestTotal => feat.2 + *figure,
                    }
                }
            }
        }
        gathered
    }
}

/// Gives each award to the best guest who is still in the room. An award is not given if more than
/// a quarter of the guests tie for it.
pub(super) fn give<'a>(
    kinds: impl Iterator<Item = &'a AwardKind>,
    feats: &[Feat],
    guests: &GuestList,
) -> Vec<Award> {
    let mut awards: Vec<Award> = Vec::new();
    for kind in kinds {
        // In a tie, prefer a guest who has no award yet.
        let rank = |Feat(_, id, figure): &Feat| {
            let has_one = awards.iter().any(|award| award.guest.id == *id);
            (
                (kind.best == Best::Lowest).then_some(*figure),
                Reverse(*figure),
                has_one,
            )
        };
        let mut candidates = kind.gather(feats);
        candidates.retain(|feat| guests.guest(feat.1).is_ok());
        let equals = |best: &Feat| candidates.iter().filter(|it| it.2 == best.2).count();
        let best = candidates.iter().cloned().min_by_key(rank);
        let best = best.filter(|best| equals(best) <= guests.here.len().div_ceil(4));
        if let Some(Feat(kind, id, figure)) = best {
            awards.extend(guests.view(id).map(|guest| Award {
                kind,
                guest,
                figure,
            }));
        }
    }
    awards
}
