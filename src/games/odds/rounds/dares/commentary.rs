//! What the commentator sees on the big screen, which shows the numbers later than the log does.
//! The commentator never mentions a pass.

use super::view::{DareStep, DareView, Fall, Numbers};
use crate::night::{Fact, GuestView, Topic};

const SHORT_ODDS: Topic = Topic::new("short_odds", 3);
const DARE_FALLS: Topic = Topic::new("dare_falls", 7);
const OWN_DARE: Topic = Topic::new("own_dare", 9);
const REBOUND: Topic = Topic::new("rebound", 8);
const DOUBLE_ACT: Topic = Topic::new("double_act", 8);
const WHOLE_ROOM: Topic = Topic::new("whole_room", 8);
const NEAR_MISS: Topic = Topic::new("near_miss", 6);
const ESCAPE: Topic = Topic::new("escape", 5);
const MIND_READER: Topic = Topic::new("mind_reader", 6);
const OVATION: Topic = Topic::new("ovation", 7);

const LEAST_OVATION: u32 = 5;

impl DareView {
    pub(super) fn facts(&self) -> Vec<Fact> {
        match &self.step {
            DareStep::Picking { odds: 2 } => vec![SHORT_ODDS.about(self.dared.id)],
            DareStep::Revealed {
                numbers,
                performers,
                guessed_right,
            } => {
                let mut facts = of_numbers(self, *numbers, performers);
                if let [guesser] = &guessed_right[..] {
                    facts.push(MIND_READER.between(guesser.id, self.dared.id));
                }
                facts
            }
            DareStep::Done { performers, claps } => match &performers[..] {
                [one] if *claps >= LEAST_OVATION => vec![OVATION.about(one.id).with(*claps)],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}

fn of_numbers(view: &DareView, numbers: Numbers, performers: &[GuestView]) -> Vec<Fact> {
    let dared = view.dared.id;
    match performers {
        [] if numbers.fall != Fall::Miss => Vec::new(),
        [] if numbers.picks[0].abs_diff(numbers.picks[1]) == 1 => vec![NEAR_MISS.about(dared)],
        [] => vec![ESCAPE.about(dared)],
        [one] => {
            let mut facts = vec![DARE_FALLS.about(one.id)];
            if view.author.as_ref().is_some_and(|it| it.id == one.id) {
                facts.push(OWN_DARE.about(one.id));
            }
            if numbers.fall == Fall::Rebound && one.id != dared {
                facts.push(REBOUND.between(one.id, dared));
            }
            facts
        }
        [one, other] => vec![DOUBLE_ACT.between(one.id, other.id)],
        _ => vec![WHOLE_ROOM.fact()],
    }
}
