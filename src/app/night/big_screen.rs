//! The big screen's frame: the round, the timer, who is waited for, and the code. Each scene is laid
//! out at one size, which a script scales.

use maud::{Markup, html};

use super::links::RoomLinks;
use super::parts::{confetti, round_count, script, title};
use super::remote::Controls;
use super::{screen_lobby, screen_results, screen_rules};
use crate::app::qr;
use crate::games;
use crate::html::night::{avatar, name_tag, timer};
use crate::html::widgets::sprite;
use crate::html::{Page, assets};
use crate::night::{
    GuestView, Remark, RoundHeading, ScreenFacts, ScreenScene, ScreenStep, ScreenView,
};
use crate::words::{Text, t};

/// When the round is waiting for more guests than this, only their avatars are shown.
const MOST_NAMED: usize = 2;
const MOST_SHOWN: usize = 9;

/// Without `controls`, the page is view-only.
pub fn page(view: &ScreenView, links: &RoomLinks, controls: Option<Controls>) -> Page {
    let scene = scene(view, links, controls.as_ref());
    let title = title(view.round);
    let has_foot = !matches!(view.step, ScreenStep::Lobby | ScreenStep::Podium(_));
    let (sound, count) = scene.sound.unzip();
    let reason = view
        .pause_reason
        .as_ref()
        .filter(|_| controls.is_some())
        .map(Text::plain);
    let (tune, tunes) = tune(view);
    let is_finale = matches!(view.step, ScreenStep::Rules { .. })
        && view.round.is_some_and(|it| it.finale_factor.is_some());
    let content = html! {
        div.big-screen #big-screen data-script=(script("big-screen")) data-watched
            data-tune=(tune) data-tunes=[tunes] data-finale[is_finale] {
            div.too-old #too-old { h2 { (t!(screen_too_old)) } p { (t!(screen_too_old_advice)) } }
            div.screen.felt.has-caption[view.remark.is_some() && has_foot] {
                div.screen-head.is-finale[!view.leaders.is_empty()] #screen-head {
                    @if let Some(round) = view.round { p.round-count { (round_count(round)) } }
                    h1 { (title) }
                    @if let Some(twist) = view.round.and_then(|round| round.twist) { p.twist-name { ((twist.title)()) } }
                    p.progress { (scene.progress) }
                    @if let (ScreenStep::Podium(_), Some(controls)) = (&view.step, &controls) { (controls.play_again) }
                }
                div class={ "screen-scene screen-" (scene.name) } id={ "screen-" (scene.name) } data-sound=[sound] data-count=[count] { (scene.body) }
                @if let (ScreenStep::Podium(_), Some(controls)) = (&view.step, &controls) { (controls.download) }
                @if scene.is_triumph { (confetti()) }
                @if has_foot { (foot(view, &scene, links, controls.as_ref())) }
                @if let Some(remark) = &view.remark { (caption(remark)) }
                @if view.is_paused { div.paused #paused {
                    p { (t!(night_paused)) @if let Some(reason) = &reason { br; small { (reason) } } }
                    @if let Some(controls) = &controls { (controls.resume) }
                } }
            }
            p.unseen #say { @if view.is_paused { (t!(night_paused)) @if let Some(reason) = &reason { " " (reason) } } @else { (scene.news) } }
            div.big-screen-tools #big-screen-tools {
                @if let Some(controls) = &controls { (controls.button) }
                button.button #music-switch type="button" data-switch="music" aria-pressed="true" { (t!(screen_music)) }
                button.button #voice-switch type="button" data-switch="voice" aria-pressed="true" hidden { (t!(screen_voice)) }
                button.button #full-screen type="button" { (t!(night_full_screen)) }
            }
        }
        @if let Some(controls) = controls { (controls.dialog) }
    };
    Page::new(title, content)
}

fn scene(view: &ScreenView, links: &RoomLinks, controls: Option<&Controls>) -> ScreenScene {
    match &view.step {
        ScreenStep::Lobby => screen_lobby::scene(view, links, controls),
        ScreenStep::Rules { ready } => screen_rules::scene(view, ready),
        ScreenStep::Round(round) => round.draw(&ScreenFacts {
            guests: &view.guests,
            is_paused: view.is_paused,
        }),
        ScreenStep::Standings(lines) => screen_results::standings(lines),
        ScreenStep::Podium(podium) => screen_results::podium(podium),
    }
}

/// The name of the theme to play and, for a round's theme, the URL of the script that has it.
fn tune(view: &ScreenView) -> (&'static str, Option<String>) {
    match (&view.step, view.round) {
        (ScreenStep::Podium(_), _) => ("podium", None),
        (_, None) => ("lobby", None),
        // The teacher is talking.
        (ScreenStep::Round(screen), Some(round))
            if round.kind.is_lesson && screen.needs_attention() =>
        {
            ("silence", None)
        }
        (_, Some(RoundHeading { kind, .. })) => (
            if kind.is_lesson { "lesson" } else { kind.id },
            Some(assets::url(games::of(kind.game).music())),
        ),
    }
}

fn caption(remark: &Remark) -> Markup {
    html! {
        div.caption id=(remark.line) {
            (sprite("commentator", "html/art/reactions", "commentator"))
            p #caption data-line=(remark.line) { (remark.text().markup()) }
        }
    }
}

fn foot(
    view: &ScreenView,
    scene: &ScreenScene,
    links: &RoomLinks,
    controls: Option<&Controls>,
) -> Markup {
    // In a race the round waits for everyone all the time, so a list would say nothing.
    let is_waiting = !view.waiting_for.is_empty() && scene.timer.is_none();
    html! {
        div.screen-foot.triumph[scene.is_triumph].is-paced[view.round.is_some_and(|it| it.kind.is_lesson)] #screen-foot data-urges[is_waiting || scene.timer.is_some()] {
            div.timer-place { @if let Some(countdown) = scene.timer.or(view.countdown) { (timer(countdown, view.is_paused)) } }
            @if is_waiting { (waiting(&view.waiting_for)) } @else { p.news aria-hidden="true" { (scene.news.markup()) } }
            @if let Some(controls) = controls { (controls.next) }
            @if !view.leaders.is_empty() {
                ol.finale-leaders aria-label=(t!(night_standings)) { @for line in &view.leaders { li { (name_tag(&line.guest)) " " b { (line.points) } } } }
            }
            @if !view.is_locked {
                div.latecomers #latecomers {
                    p {
                        // The finale's leaders need the space, and few guests arrive this late.
                        @if view.leaders.is_empty() { span { (t!(night_join_at, address = Text::verbatim(&links.bare)).markup()) } " " }
                        b translate="no" { (view.code) }
                    }
                    (qr::picture(&links.link))
                }
            }
        }
    }
}

fn waiting(guests: &[GuestView]) -> Markup {
    html! {
        div.waiting #waiting {
            p { (t!(night_waiting_for)) }
            ul { @for guest in guests.iter().take(MOST_SHOWN) {
                li id={ "awaited-" (guest.id) } {
                    @if guests.len() <= MOST_NAMED { (name_tag(guest)) } @else { (avatar(guest.avatar)) span.unseen { (guest.name.text().markup()) } }
                }
            } }
            @if guests.len() > MOST_SHOWN { p { (t!(night_and_more, count = guests.len() - MOST_SHOWN)) } }
        }
    }
}
