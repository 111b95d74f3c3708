//! Numbers as the reader's language writes them.

use std::fmt;

use fluent_bundle::types::FluentNumber;
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale_core::Locale;

use super::language::Language;

/// A number that is written `1,250,000` or `12.5` in English, and `1.250.000` or `12,5` in German.
#[derive(Clone, Copy)]
pub struct Number {
    value: f64,
    places: Option<usize>,
}

pub fn grouped(number: u64) -> Number {
    Number {
        value: number as f64,
        places: None,
    }
}

/// With exactly this many places after the point.
pub fn decimal(value: f64, places: usize) -> Number {
    Number {
        value,
        places: Some(places),
    }
}

impl From<Number> for FluentNumber {
    fn from(Number { value, places }: Number) -> Self {
        let mut number = Self::from(value);
        number.options.minimum_fraction_digits = places;
        number
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&written(&(*self).into()).unwrap_or_else(|| self.value.to_string()))
    }
}

/// The formatted number, or `None` if it needs no formatting.
pub fn written(number: &FluentNumber) -> Option<String> {
    let value = number.value;
    let digits = match number.options.minimum_fraction_digits {
        Some(places) => format!("{value:.places$}"),
        None if number.options.use_grouping && (value >= 1000.0 || value.fract() != 0.0) => {
            value.to_string()
        }
        None => return None,
    };
    let locale: Locale = Language::current().tag().parse().ok()?;
    let formatter = DecimalFormatter::try_new(locale.into(), Default::default()).ok()?;
    let digits: Decimal = digits.parse().ok()?;
    Some(formatter.format(&digits).to_string())
}
