//! The rails above and below the stage: the round, the clock, who is waited for, and the code.

use maud::{Markup, html};

use super::act::Act;
use super::{between, boards, bracket, dare, dice, race};
use crate::app::qr;
use crate::app::room::screens::links::RoomLinks;
use crate::app::room::screens::parts::{
    clock, confetti, name_tag, pawn, round_count, round_title, script,
};
use crate::app::room::screens::remote::{Handset, remote_button, remote_dialog};
use crate::html::Page;
use crate::html::widgets::icon;
use crate::room::view::{Guest, RemoteView, ShowScene, ShowView};
use crate::words::{Text, t};

/// More who are waited for are shown by their tokens alone.
const MOST_NAMED: usize = 3;
const MOST_SHOWN: usize = 9;

/// Without a `remote`, it can only be watched.
pub fn show(view: &ShowView, links: &RoomLinks, remote: Option<&RemoteView>) -> Page {
    let act = act(view, links, remote);
    let round = view
        .round
        .filter(|_| !matches!(view.scene, ShowScene::Podium(_)));
    let title = round.map_or_else(|| t!(room_title), |round| round_title(round.kind));
    let has_foot = !matches!(view.scene, ShowScene::Lobby(_) | ShowScene::Podium(_));
    let (sound, count) = act.sound.unzip();
    let content = html! {
        div.show #show data-script=(script("show")) data-watched {
            div.stage.felt {
                div.stage-head {
                    @if let Some(round) = round { p.round-count { (round_count(round)) } }
                    h1 { (title) }
                    p.progress { (act.progress) }
                }
                div class={ "act act-" (act.name) } id={ "act-" (act.name) } data-sound=[sound] data-count=[count] { (act.body) }
                @if act.is_triumph { (confetti()) }
                @if has_foot { (foot(view, &act, links)) }
                @if view.is_paused { div.interval #interval { p { (t!(show_paused)) } } }
            }
            p.unseen #say { @if view.is_paused { (t!(show_paused)) } @else { (act.news) } }
            div.show-tools {
                @if let Some(remote) = remote { (remote_button(remote)) }
                button.button #full-screen type="button" { (t!(show_full_screen)) }
            }
        }
        @if let Some(remote) = remote { (remote_dialog(remote, &Handset::on_show(links), hosts_own(view, links))) }
    };
    Page::new(title, content)
}

fn act(view: &ShowView, links: &RoomLinks, remote: Option<&RemoteView>) -> Act {
    match &view.scene {
        ShowScene::Lobby(_) => between::lobby(view, links, remote),
        ShowScene::Rules { ready } => between::briefing(view, ready),
        ShowScene::Swiss(swiss) => boards::swiss(swiss),
        ShowScene::Teams(teams) => boards::teams(teams),
        ShowScene::Race(race) => race::race(race),
        ShowScene::Dice(dice) => dice::dice(dice),
        ShowScene::Knockout(knockout) => bracket::knockout(knockout),
        ShowScene::Dare(dare) => dare::dare(dare, view),
        ShowScene::Standings(lines) => between::standings(lines),
        ShowScene::Podium(podium) => between::finale(podium),
    }
}

fn foot(view: &ShowView, act: &Act, links: &RoomLinks) -> Markup {
    // In a race everyone is waited for, all the time.
    let is_waiting = !view.waiting_for.is_empty() && act.timer.is_none();
    html! {
        div.stage-foot.triumph[act.is_triumph] #stage-foot data-urges[is_waiting || act.timer.is_some()] {
            div.clock-place { @if let Some(countdown) = act.timer.or(view.countdown) { (clock(countdown, view.is_paused)) } }
            @if is_waiting { (waiting(&view.waiting_for)) } @else { p.news aria-hidden="true" { (act.news.markup()) } }
            div.latecomers {
                p { span { (t!(show_join_at, address = Text::verbatim(&links.bare)).markup()) } " " b translate="no" { (view.code) } }
                (qr::picture(&links.join))
            }
        }
    }
}

fn waiting(guests: &[Guest]) -> Markup {
    html! {
        div.waiting #waiting {
            p { (t!(show_waiting_for)) }
            ul { @for guest in guests.iter().take(MOST_SHOWN) {
                li id={ "awaited-" (guest.id) } {
                    @if guests.len() <= MOST_NAMED { (name_tag(guest)) } @else { (pawn(guest.piece)) span.unseen { (guest.name.text().markup()) } }
                }
            } }
            @if guests.len() > MOST_SHOWN { p { (t!(show_and_more, count = guests.len() - MOST_SHOWN)) } }
        }
    }
}

fn hosts_own(view: &ShowView, links: &RoomLinks) -> Markup {
    html! {
        details #remote-end {
            summary { (t!(room_end)) }
            form.stack method="post" action="/room/end" {
                p { (t!(room_end_outcome)) }
                button.button { (t!(room_end_it)) }
            }
        }
        @match view.scene {
            ShowScene::Lobby(_) => a.button.quiet href=(links.base) { (icon("back")) (t!(room_choose_a_game)) },
            _ => a.button.quiet href="/" { (icon("back")) (t!(frame_games)) },
        }
    }
}
