//! What every step of the class lesson shares: predict, play and see why, at the teacher's pace.
//!
//! A step is a [`Topic`] in its game's `rounds/` folder. [`Lesson`] turns it into a round.

mod commentary;
mod phone;
mod pictures;
mod rules;
mod screen;
mod topic;

pub use phone::Phone;
pub use pictures::{Bar, Tone, bars, exact_key, figures, signed};
pub use rules::Lesson;
pub use screen::Screen;
pub use topic::{Pupil, Slide, Stage, Topic};
