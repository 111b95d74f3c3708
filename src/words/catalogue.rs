//! The compiled-in catalogue, and filling in one of its messages.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::argument::grouped;
use super::text::Text;

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    let resource = FluentResource::try_new(source.into()).expect("build.rs has parsed it");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // Only people's own words are set apart, by `Text::verbatim`.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping && number.value >= 1000.0 => {
            Some(grouped(number.value as u64).to_string())
        }
        _ => None,
    }));
    bundle.add_resource_overriding(resource);
    bundle
});

pub fn format(id: &str, values: &mut [(&'static str, FluentValue<'static>)]) -> Text {
    let take = |(name, value): &mut (_, _)| (*name, std::mem::replace(value, FluentValue::None));
    let arguments: FluentArgs = values.iter_mut().map(take).collect();
    let pattern = ENGLISH.get_message(id).and_then(|message| message.value());
    let filled =
        pattern.map(|pattern| ENGLISH.format_pattern(pattern, Some(&arguments), &mut Vec::new()));
    Text(filled.unwrap_or_default().into_owned())
}
