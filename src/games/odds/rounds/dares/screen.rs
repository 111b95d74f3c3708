//! A dare, from the naming of its odds to the room's applause.

use maud::{Markup, html};

use super::attempt::{STARS_FOR_A_DARE, STARS_FOR_A_GUESS};
pub use super::view::{DareStep, DareView, Fall, Numbers, Shortened};
use crate::html::night::{avatar, fitted, name_tag, timer};
use crate::html::widgets::icon;
use crate::night::{Fact, GuestView, RoundScreen, ScreenFacts, ScreenScene};
use crate::words::{Text, and_list, t};

/// The meter is full at this many claps per guest.
const OVATION: usize = 10;
/// More performers than this are described as the whole room.
const MOST_NAMED: usize = 2;

impl RoundScreen for DareView {
    fn commentary_facts(&self) -> Vec<Fact> {
        self.facts()
    }

    fn needs_attention(&self) -> bool {
        !matches!(self.step, DareStep::Naming { .. })
    }

    fn draw(&self, facts: &ScreenFacts) -> ScreenScene {
        let audience = facts.guests.iter().filter(|guest| !guest.is_away).count();
        let audience = audience.saturating_sub(1).max(1);
        let (step, side, sound) = match &self.step {
            DareStep::Naming {
                longest_odds,
                drums,
                ..
            } => {
                let side = html! {
                    div id={ "drums-" (drums) } .drummed[*drums > 0] { (spotlight(std::slice::from_ref(&self.dared))) }
                    p.dare-note { (t!(dares_round_longest, odds = longest_odds, rival = &self.challenger.name).markup()) }
                };
                let sound = if *drums == 0 {
                    ("start", self.number)
                } else {
                    ("chip", *drums as usize)
                };
                ("naming", side, sound)
            }
            DareStep::Picking { .. } => {
                let note = t!(dares_round_others_guess, name = &self.dared.name);
                let side =
                    html! { (self.picks()) @if audience > 1 { p.dare-note { (note.markup()) } } };
                ("picking", side, ("arrival", 1))
            }
            DareStep::Suspense { .. } => ("suspense", self.picks(), ("throw", 1)),
            DareStep::Revealed {
                numbers,
                guessed_right,
                ..
            } => {
                let side = html! { (self.picks()) (right_guesses(guessed_right)) };
                let sound = if numbers.fall == Fall::Miss {
                    "arrival"
                } else {
                    "fanfare"
                };
                ("revealed", side, (sound, 1))
            }
            DareStep::Performing {
                performers,
                timer: time_left,
                claps,
            } => {
                let side = html! {
                    div.performance data-urges { (spotlight(performers)) (timer(*time_left, facts.is_paused)) }
                    (applause(*claps, audience))
                };
                ("performing", side, ("clap", *claps as usize))
            }
            DareStep::Done { performers, claps } => {
                let side = html! {
                    div.performance { (spotlight(performers)) (stars_gained(STARS_FOR_A_DARE)) }
                    // Don't draw attention to weak applause.
                    @if is_ovation(*claps, audience) { (applause(*claps, audience)) }
                };
                ("done", side, ("fanfare", 1))
            }
            DareStep::LetGo => ("let-go", Markup::default(), ("throw", 0)),
        };
        let is_on_stage = matches!(
            self.step,
            DareStep::Performing { .. } | DareStep::Done { .. }
        );
        ScreenScene {
            name: "dare",
            body: html! {
                div.dare-main {
                    (self.draw_card())
                    (self.why_shortened())
                    (fitted("", html! { ul.dare-leaders {
                        @if !self.leaders.is_empty() { li { (t!(dares_round_stars_so_far)) } }
                        @for (guest, count) in &self.leaders { li { (name_tag(guest)) (stars(*count)) } }
                    } }))
                }
                div class={ "dare-side dare-" (step) @if is_on_stage { " dare-stage" } } id={ "dare-" (step) } { h2 { (self.heading().markup()) } (side) }
            },
            progress: t!(dares_round_number, number = self.number, of = self.of),
            news: match self.step {
                DareStep::Performing { .. } => t!(dares_round_applaud),
                _ => self.news(),
            },
            sound: Some(sound),
            is_triumph: matches!(self.step, DareStep::Done { .. }),
            ..ScreenScene::default()
        }
    }
}

impl DareView {
    pub(super) fn draw_card(&self) -> Markup {
        html! {
            div.dare-holder { @if let Some(card) = &self.card {
                (card.draw(self.number))
                @if let Some(author) = &self.author { p.dare-author { (t!(dares_round_by, name = &author.name).markup()) } }
            } }
        }
    }

    pub(super) fn why_shortened(&self) -> Markup {
        html! { @if let DareStep::Naming { shortened: Some(reason), .. } = self.step {
            p.dare-reason { @match reason {
                Shortened::AfterAMiss => (t!(dares_round_after_a_miss)),
                Shortened::ForTheFavorite => (t!(dares_round_for_the_favorite)),
            } }
        } }
    }

    /// Who has the dare now, which changes when it bounces back. `None` for the whole room.
    pub(super) fn whose_it_is(&self) -> Option<Text> {
        match &self.step {
            DareStep::Revealed { performers, .. }
            | DareStep::Performing { performers, .. }
            | DareStep::Done { performers, .. }
                if !performers.is_empty() =>
            {
                names(performers)
            }
            _ => Some(self.dared.name.text()),
        }
    }

    /// Where the dare stands, in a few words.
    fn heading(&self) -> Text {
        match &self.step {
            DareStep::Naming { longest_odds, .. } => t!(dares_round_naming, odds = longest_odds),
            DareStep::Picking { odds } => t!(dares_round_picking, odds),
            DareStep::Suspense { .. } => t!(dares_round_suspense),
            DareStep::Revealed { numbers, .. } => match numbers.fall {
                Fall::Match => t!(dares_round_match),
                Fall::Rebound => t!(dares_round_rebound, name = &self.challenger.name),
                Fall::Miss => t!(dares_round_miss),
            },
            DareStep::Performing { performers, .. } => match names(performers) {
                Some(name) => t!(dares_round_performing, name),
                None => t!(dares_round_all_perform),
            },
            DareStep::Done { performers, .. } => match names(performers) {
                Some(name) => t!(dares_round_done, name),
                None => t!(dares_round_all_done),
            },
            DareStep::LetGo => t!(dares_round_let_go),
        }
    }

    /// Where the dare stands, for a line that is shown away from the dared guest's name.
    pub(super) fn news(&self) -> Text {
        let (numbers, performers) = match &self.step {
            DareStep::Naming { .. } => return t!(odds_dare_for, name = &self.dared.name),
            DareStep::Revealed {
                numbers,
                performers,
                ..
            } => (numbers, performers),
            _ => return self.heading(),
        };
        let [first, second] = numbers.picks;
        let fate = match names(performers) {
            _ if performers.is_empty() => t!(dares_round_off_the_hook, name = &self.dared.name),
            Some(name) => t!(dares_round_goes_to, name),
            None => t!(dares_round_goes_to_all),
        };
        Text::paragraph([t!(dares_round_numbers, first, second), fate])
    }

    /// The two who pick, each under their number once it may be seen.
    pub(super) fn picks(&self) -> Markup {
        let picks = match &self.step {
            DareStep::Suspense { picks } => picks.map(Some),
            DareStep::Revealed { numbers, .. } => numbers.picks.map(Some),
            _ => [None; 2],
        };
        html! {
            div.picks { @for (picker, pick) in [&self.dared, &self.challenger].into_iter().zip(picks) {
                div {
                    span.pick { span.pick-back { (icon("eye-off")) } @if let Some(number) = pick { b { (number) } } }
                    (name_tag(picker))
                }
            } }
        }
    }
}

/// `None` for the whole room.
fn names(performers: &[GuestView]) -> Option<Text> {
    let names = performers.iter().map(|guest| guest.name.text());
    (performers.len() <= MOST_NAMED).then(|| and_list(names))
}

pub(super) fn stars(count: u32) -> Markup {
    html! { b.dare-stars role="img" aria-label=(t!(dares_round_stars, count)) { (count) } }
}

fn stars_gained(count: u32) -> Markup {
    html! { b.dare-stars role="img" aria-label=(t!(dares_round_stars, count)) { (t!(night_gained, points = count)) } }
}

fn avatars(guests: &[GuestView]) -> Markup {
    let list = html! { ul.dare-avatars { @for guest in guests {
        li { (avatar(guest.avatar)) span.unseen { (guest.name.text().markup()) } }
    } } };
    fitted("", list)
}

fn spotlight(guests: &[GuestView]) -> Markup {
    html! {
        div.dared { @if guests.len() > MOST_NAMED { (avatars(guests)) } @else { @for guest in guests { (name_tag(guest)) } } }
    }
}

fn right_guesses(guests: &[GuestView]) -> Markup {
    html! { @if !guests.is_empty() {
        div.right-guesses { p { (t!(dares_round_guessed_right)) " " (stars_gained(STARS_FOR_A_GUESS)) } (avatars(guests)) }
    } }
}

fn is_ovation(claps: u32, audience: usize) -> bool {
    claps as usize >= OVATION * audience
}

fn applause(claps: u32, audience: usize) -> Markup {
    let percent = (100 * claps as usize / (OVATION * audience)).min(100);
    html! {
        div.applause {
            svg aria-hidden="true" { rect width={ (percent) "%" } height="100%" {} }
            p id={ "claps-" (claps) } { @if claps > 0 { (t!(dares_round_claps, claps)) } }
            @if is_ovation(claps, audience) { b.dare-stamp #ovation { (t!(dares_round_ovation)) } }
        }
    }
}
