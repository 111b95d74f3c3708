//! One struct for each message of the catalogue, listed by `build.rs`, and the macro that fills one.

use fluent_bundle::FluentValue;

use super::catalogue::format;
use super::text::Text;

/// A message as [`Text`]: `t!(step_of, step = 3, last)`. A lone name is short for `last = last`.
macro_rules! t {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::messages::$id {
            $($name: $crate::words::Argument::value(&$crate::words::t!(@first $($value,)? $name))),*
        }
        .text()
    };
    (@first $value:expr $(, $name:expr)?) => {
        $value
    };
}
pub(crate) use t;

// The lint for dead code is what finds unused messages, and it passes over derived code.
macro_rules! message {
    ($id:ident $($variable:ident)*) => {
        #[allow(non_camel_case_types, reason = "it is named as in the catalogue")]
        pub struct $id {
            $(pub $variable: FluentValue<'static>),*
        }

        impl $id {
            pub fn text(self) -> Text {
                format(stringify!($id), &mut [$((stringify!($variable), self.$variable)),*])
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
