//! A guest's phone: something to look at above, and one thing to do under the thumb.

mod answers;
mod frame;
mod prompt;
mod scene;

pub use frame::phone;
