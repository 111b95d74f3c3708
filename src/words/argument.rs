//! The values that a message can be given.

use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentNumber;

use super::numbers::Number;
use super::text::Text;

pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

impl Argument for Text {
    fn value(&self) -> FluentValue<'static> {
        self.0.clone().into()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'static> {
        Text::plain(self).0.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'static> {
        self.as_str().value()
    }
}

/// Selects the variant `[yes]` or `[no]`.
impl Argument for bool {
    fn value(&self) -> FluentValue<'static> {
        if *self { "yes" } else { "no" }.into()
    }
}

impl Argument for parlor_rules::Seat {
    fn value(&self) -> FluentValue<'static> {
        (self.index() + 1).into()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'static> {
                let mut number = FluentNumber::from(*self);
                // A variant such as `[0]` matches only a number with the usual options.
                number.options.use_grouping = number.value < 1000.0;
                number.into()
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i8, i32, i64, f64);

impl Argument for Number {
    fn value(&self) -> FluentValue<'static> {
        FluentNumber::from(*self).into()
    }
}
