//! Which positions of the lessons have been played through, kept between runs.

use std::collections::{BTreeMap, BTreeSet};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::course::{COURSE, Lesson};
use crate::store::{Store, StoreError};

const NAME: &str = "connect4-lessons";

/// By lesson, the moves that lead to each finished position, so that they outlast a new order.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LessonProgress(BTreeMap<String, BTreeSet<String>>);

impl LessonProgress {
    pub fn load(store: &Store) -> Self {
        store.recall(NAME).unwrap_or_default()
    }

    /// Notes that the position at `index` is done.
    pub fn record(store: &Store, lesson: &Lesson, index: usize) -> Result<(), StoreError> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let mut progress = Self::load(store);
        let done = progress.0.entry(lesson.id.into()).or_default();
        done.extend(
            lesson
                .exercises
                .get(index)
                .map(|exercise| exercise.start.into()),
        );
        store.remember(NAME, &progress)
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
