//! A dare, from the naming of its odds to the room's applause.

use maud::{Markup, html};

use super::act::Act;
use crate::app::room::screens::parts::{clock, dare_card, dare_news, dare_picks, name_tag};
use crate::room::view::{DareStep, DareView, ShowView};
use crate::words::t;

/// So many claps from everyone fill the meter.
const OVATION: usize = 10;

pub fn dare(view: &DareView, show: &ShowView) -> Act {
    let audience = show.guests.iter().filter(|guest| !guest.is_away).count();
    let audience = audience.saturating_sub(1).max(1);
    let star = html! { div.spotlit { (name_tag(&view.dared)) } };
    let (step, side, sound) = match &view.step {
        DareStep::Naming => ("naming", star, ("curtain", view.number as usize)),
        DareStep::Picking { .. } => ("picking", dare_picks(view), ("arrival", 1)),
        DareStep::Revealed(reveal) => {
            let sound = if reveal.falls_to.is_some() {
                "fanfare"
            } else {
                "throw"
            };
            ("revealed", dare_picks(view), (sound, 1))
        }
        DareStep::Performing { timer, claps } => {
            let side = html! { div.performance data-urges { (star) (clock(*timer, show.is_paused)) } (applause(*claps, audience)) };
            ("performing", side, ("clap", *claps as usize))
        }
        DareStep::Judging { voted, .. } => {
            let side = html! { (star) p { (t!(show_voted, count = voted, of = audience)) } };
            ("judging", side, ("arrival", *voted))
        }
        DareStep::Done { claps } => (
            "done",
            html! { (star) (applause(*claps, audience)) },
            ("fanfare", 1),
        ),
        DareStep::LetGo => ("let-go", Markup::default(), ("throw", 0)),
    };
    Act {
        name: "dare",
        body: html! {
            (dare_card(view))
            div class={ "dare-side dare-" (step) } id={ "dare-" (step) } { h2 { (dare_news(view).markup()) } (side) }
        },
        progress: t!(show_dare_of, number = view.number, of = view.of),
        news: match view.step {
            DareStep::Performing { .. } => t!(show_applaud_on_phones),
            _ => dare_news(view),
        },
        timer: match view.step {
            DareStep::Judging { timer, .. } => Some(timer),
            _ => None,
        },
        sound: Some(sound),
        is_triumph: matches!(view.step, DareStep::Done { .. }),
    }
}

fn applause(claps: u32, audience: usize) -> Markup {
    let percent = (100 * claps as usize / (OVATION * audience)).min(100);
    html! {
        div.applause {
            svg aria-hidden="true" { rect width={ (percent) "%" } height="100%" {} }
            p id={ "claps-" (claps) } { (t!(show_claps, claps)) }
        }
    }
}
