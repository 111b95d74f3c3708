//! Words are output: code passes typed values to `t!`, which makes a sentence of them from the
//! Fluent catalogue in `locales/`.

mod argument;
mod catalogue;
mod lists;
pub(crate) mod messages;
mod text;

pub use argument::{Argument, Grouped, grouped};
pub use lists::{and_list, comma_list, or_list};
pub(crate) use messages::t;
pub use text::Text;
