//! The saved record of which exercises a player has finished.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::course::{COURSE, Lesson};
use crate::store::{Exported, Store, StoreError, Stored};

/// The finished exercises of each lesson. An exercise is named by its starting moves, so reordering
/// the exercises loses no progress.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LessonProgress(BTreeMap<String, BTreeSet<String>>);

impl Stored for LessonProgress {
    const NAME: &'static str = "connect4-lessons";
}

impl Exported for LessonProgress {
    fn merge(&mut self, theirs: Self) {
        for (lesson, done) in theirs.0 {
            self.0.entry(lesson).or_default().extend(done);
        }
    }
}

impl LessonProgress {
    pub fn load(store: &Store) -> Result<Self, StoreError> {
        Ok(store.load()?.unwrap_or_default())
    }

    /// Records that the exercise at `index` is done.
    pub fn record(store: &Store, lesson: &Lesson, index: usize) -> Result<(), StoreError> {
        let start = lesson.exercises.get(index).map(|it| it.start.into());
        store.update(|progress: &mut Self| {
            let done = progress.0.entry(lesson.id.into()).or_default();
            done.extend(start);
        })
    }

    /// For each position of `lesson`, whether it is done.
    pub fn done_in(&self, lesson: &Lesson) -> impl Iterator<Item = bool> {
        let done = self.0.get(lesson.id);
        lesson
            .exercises
            .iter()
            .map(move |exercise| done.is_some_and(|done| done.contains(exercise.start)))
    }

    /// The index of the first position that is not done.
    pub fn place_in(&self, lesson: &Lesson) -> Option<usize> {
        self.done_in(lesson).position(|is_done| !is_done)
    }

    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        COURSE.iter().find(|lesson| self.place_in(lesson).is_some())
    }
}
