//! Lessons. Each teaches one idea, and has a few positions in which to practice it.

mod course;
mod exercise;
mod progress;
#[cfg(test)]
mod tests;

pub use course::{COURSE, ExerciseGoal, Lesson};
pub use exercise::{ExerciseAttempt, ExerciseState};
pub use progress::LessonProgress;
