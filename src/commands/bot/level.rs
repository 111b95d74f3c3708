//! The `--level` flag of the bots.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlor_rules::Kind;

use crate::games;
use crate::record::Level;

pub fn levels(kind: Kind) -> impl TypedValueParser<Value = Level> {
    let ladder = games::of(kind).ladder();
    PossibleValuesParser::new(ladder.levels.iter().map(|level| level.id()))
        .try_map(move |id| ladder.named(&id))
}
