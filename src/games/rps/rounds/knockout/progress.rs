//! How far each entrant has come, and who they are a fan of.

use std::collections::BTreeMap;

use crate::night::Sides;
use crate::token::GuestId;

/// Going through a stage oneself is worth more than cheering, so the champion always comes first.
pub const FOR_GOING_THROUGH: u32 = 2;
pub const FOR_CHEERING: u32 = 1;

#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The number of the last stage that they got through, from 1.
    pub stages: u32,
    /// The player that they are a fan of.
    pub favorite: Option<GuestId>,
    /// How often a player went through while they were that player's fan.
    pub cheers: u32,
}

pub struct StageResult {
    /// The matches that are over.
    pub matches: Vec<Sides>,
    pub through: Vec<GuestId>,
}

impl Progress {
    /// The score when the round has the fans twist.
    pub fn score(self) -> u32 {
        FOR_GOING_THROUGH * self.stages + FOR_CHEERING * self.cheers
    }

    /// Everyone's progress after these stages.
    pub fn after(
        entrants: &[GuestId],
        stages: impl Iterator<Item = StageResult>,
    ) -> BTreeMap<GuestId, Self> {
        let mut all: BTreeMap<_, _> = entrants.iter().map(|&id| (id, Self::default())).collect();
        for (number, stage) in (1..).zip(stages) {
            for (&id, progress) in &mut all {
                progress.follow(id, number, &stage);
            }
        }
        all
    }

    fn follow(&mut self, id: GuestId, number: u32, stage: &StageResult) {
        if stage.through.contains(&id) {
            // A fan who is called back to play starts afresh.
            *self = Self {
                stages: number,
                ..Self::default()
            };
            return;
        }
        let player = self.favorite.unwrap_or(id);
        if stage.through.contains(&player) {
            self.cheers += 1;
        } else if let Some(lost) = stage.matches.iter().find(|it| it.contains(&Some(player))) {
            let mut sides = lost.iter().flatten().copied();
            self.favorite = sides.find(|side| stage.through.contains(side));
        }
    }
}
