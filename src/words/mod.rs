//! Translated text. Code passes typed values to `t!`, which makes a sentence of them from the
//! Fluent catalog in `locales/`.

mod argument;
mod catalog;
mod language;
mod lists;
pub(crate) mod messages;
mod numbers;
mod remarks;
mod text;
mod wait;

pub use argument::Argument;
pub use catalog::has_message;
pub use language::Language;
pub use lists::{and_list, comma_list, or_list};
pub(crate) use messages::t;
pub use messages::{message_with, numbered};
pub use numbers::{Number, decimal, grouped};
pub use remarks::english_remark;
pub use text::Text;
pub use wait::wait_in_words;
