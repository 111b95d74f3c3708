//! Turns a fact into a sentence from the message catalog.

use super::fact::Fact;
use crate::night::audience::Audience;
use crate::night::guests::GuestList;
use crate::record::Name;
use crate::words::{Text, grouped, has_message, message_with};

/// Something that the commentator is saying.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// The ID of its message.
    pub line: String,
    pub fact: Fact,
    names: [Option<Name>; 2],
}

impl Remark {
    /// `None` if it names someone who is no longer here.
    pub(super) fn new(line: &str, fact: &Fact, guests: &GuestList) -> Option<Self> {
        Some(Self {
            line: line.into(),
            fact: fact.clone(),
            names: names(fact, guests)?,
        })
    }

    pub fn text(&self) -> Text {
        words(&self.line, &self.names, self.fact.figure)
    }
}

/// The names of the fact's two guests, or `None` if one of them has left.
pub(super) fn names(fact: &Fact, guests: &GuestList) -> Option<[Option<Name>; 2]> {
    let name = |id| guests.guest(id).map(|guest| guest.name.clone());
    let [guest, other] = [fact.guest, fact.other].map(|id| id.map(name).transpose().ok());
    Some([guest?, other?])
}

pub(super) fn words(id: &str, names: &[Option<Name>; 2], figure: u64) -> Text {
    let [name, other] = names
        .each_ref()
        .map(|name| name.as_ref().map(Name::text).unwrap_or_default());
    let figure = grouped(figure);
    message_with(
        id,
        &[("name", &name), ("other", &other), ("figure", &figure)],
    )
}

/// The IDs of a topic's lines: first those written for this audience, then those for everyone.
pub(super) fn lines(topic: &str, audience: Audience) -> [Vec<String>; 2] {
    [format!("{topic}_{}", audience.id()), topic.into()].map(|series| {
        let ids = (1..).map(|number| format!("say_{series}_{number}"));
        ids.take_while(|id| has_message(id)).collect()
    })
}

/// The ID of the message that describes a topic as someone's best moment, if there is one.
pub(super) fn moment(topic: &str) -> Option<String> {
    Some(format!("moment_{topic}")).filter(|id| has_message(id))
}
