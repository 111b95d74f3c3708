//! The timer, and the rounds' own settings.

use maud::{Markup, html};

use super::{Remote, hidden};
use crate::games;
use crate::html::widgets::select;
use crate::words::t;

const TIMERS: [u32; 8] = [5, 10, 15, 20, 30, 60, 120, 0];

impl Remote<'_> {
    pub(super) fn settings(&self) -> Markup {
        let now = self.room.timer_seconds.unwrap_or(0);
        let unusual = (!TIMERS.contains(&now)).then_some(now);
        let timers = unusual.into_iter().chain(TIMERS);
        let timers = timers.map(|seconds| (seconds.to_string(), t!(night_timer_seconds, seconds)));
        html! {
            (self.form("timer", false, html! {
                (select(t!(night_timer), "seconds", &now.to_string(), timers))
                button.button aria-label=(t!(night_set_timer)) { (t!(night_set)) }
            }))
            p.soft #about-timer role="status" { (t!(night_timer_now, seconds = now)) }
            @for setting in games::catalog().settings() {
                @let value = self.room.settings.get(setting.name).map(String::as_str);
                (self.form("set", false, html! {
                    (hidden("setting", setting.name))
                    ((setting.field)(value))
                    button.button aria-label=((setting.button)()) { (t!(night_set)) }
                }))
                p.soft id={ "about-" (setting.name) } role="status" { ((setting.describe)(value)) }
            }
            (self.form("reactions", false, html! {
                (hidden("allowed", self.room.bars_reactions))
                button.button { @if self.room.bars_reactions { (t!(reactions_turn_on)) } @else { (t!(reactions_turn_off)) } }
            }))
        }
    }
}
