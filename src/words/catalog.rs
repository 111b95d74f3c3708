//! The catalogs, and filling in one of their messages.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::language::Language;
use super::numbers;

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; Language::PSEUDO.0 + 1] = [const { OnceLock::new() }; _];

fn bundle(language: Language) -> Option<&'static Bundle> {
    let source = language.source()?;
    Some(BUNDLES[language.0].get_or_init(|| {
        let resource = FluentResource::try_new(source.into());
        let mut bundle = Bundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
        // Only text that people typed is isolated, and `Text::verbatim` does that.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => numbers::written(number),
            _ => None,
        }));
        if language == Language::PSEUDO {
            bundle.set_transform(Some(pseudo_localized));
        }
        // build.rs rejects syntax errors, but a fetched file may still be truncated.
        bundle.add_resource_overriding(resource.unwrap_or_else(|(whole_part, _)| whole_part));
        bundle
    }))
}

fn pseudo_localized(english: &str) -> Cow<'_, str> {
    const ACCENTED: &str = "àƀçđéƒĝĥíĵķĺḿñöƥɋŕšţüṽŵẋýž";
    let mut text = String::new();
    for letter in english.chars() {
        let place = ('a'..='z').position(|it| it.eq_ignore_ascii_case(&letter));
        let accented = place.and_then(|place| ACCENTED.chars().nth(place));
        let times = 1 + usize::from("aeiou".contains(letter));
        text.extend(std::iter::repeat_n(accented.unwrap_or(letter), times));
    }
    text.into()
}

/// A message in the reader's language, or in English where a translation lacks it.
pub fn filled(id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    [Language::current(), Language::ENGLISH]
        .into_iter()
        .filter_map(bundle)
        .find_map(|bundle| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(
                bundle
                    .format_pattern(pattern, arguments, &mut Vec::new())
                    .into_owned(),
            )
        })
}

pub fn has_message(id: &str) -> bool {
    bundle(Language::ENGLISH).is_some_and(|bundle| bundle.has_message(id))
}
