//! One struct for each message of the catalog, listed by `build.rs`, and the macro that fills one.

use fluent_bundle::{FluentArgs, FluentValue};

use super::argument::Argument;
use super::catalog::filled;
use super::text::Text;

/// A message as [`Text`]: `t!(step_of, step = 3, last)`. A bare `last` is short for `last = last`.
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

// The structs derive nothing, since the dead code lint finds unused messages and skips derived code.
macro_rules! message {
    ($id:ident $($variable:ident)*) => {
        #[allow(non_camel_case_types, reason = "it is named as in the catalog")]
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

fn format(id: &str, values: &mut [(&'static str, FluentValue<'static>)]) -> Text {
    let take = |(name, value): &mut (_, _)| (*name, std::mem::replace(value, FluentValue::None));
    let arguments: FluentArgs = values.iter_mut().map(take).collect();
    Text(filled(id, Some(&arguments)).unwrap_or_default())
}

/// The message `ID_NUMBER`, if there is one. The built-in dares are such a series.
pub fn numbered(id: &str, number: usize) -> Option<Text> {
    filled(&format!("{id}_{number}"), None).map(Text)
}

/// A message whose ID is known only at run time. It need not use all the `arguments`.
pub fn message_with(id: &str, arguments: &[(&'static str, &dyn Argument)]) -> Text {
    let values = arguments.iter().map(|(name, it)| (*name, it.value()));
    format(id, &mut Vec::from_iter(values))
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
