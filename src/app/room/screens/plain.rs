//! Every screen in words and buttons.

use maud::{Markup, html};

use super::links::RoomLinks;
use crate::app::qr;
use crate::games;
use crate::html::Page;
use crate::html::widgets::{picture, title_bar};
use crate::room::MemberId;
use crate::room::view::{
    DoorView, PhoneScene, PhoneView, PodiumView, RemoteView, RoundHeading, ScoreLine, ShowScene,
    ShowView,
};
use crate::words::{Text, comma_list, t};

const PICTURE: &str = "html/art/party";

fn title(round: Option<RoundHeading>) -> Text {
    round.map_or(t!(room_title), |round| games::of(round.kind.game()).title())
}

fn scores(lines: &[ScoreLine], you: Option<MemberId>) -> Markup {
    html! {
        ol.standings { @for line in lines {
            li {
                span { (line.guest.name.text().markup()) @if you == Some(line.guest.id) { " " small { (t!(room_you)) } } }
                " " b { (t!(room_points, points = line.points)) }
            }
        } }
    }
}

pub fn podium(podium: &PodiumView, you: Option<MemberId>) -> Markup {
    scores(&podium.standings, you)
}

pub fn lobby_controls(remote: &RemoteView, links: &RoomLinks) -> Markup {
    html! {
        form.actions method="post" action={ (links.base) "/remote" } {
            @match &remote.programme {
                None => {
                    input type="hidden" name="order" value="start";
                    @for minutes in [15, 30, 60] { button.button name="minutes" value=(minutes) { (t!(show_start, minutes)) } }
                }
                Some(programme) if programme.round.is_some() => button.button name="order" value="finish" { (t!(show_finish)) },
                Some(_) => button.button name="order" value="lobby" { (t!(show_lobby)) },
            }
        }
    }
}

pub fn show(view: &ShowView, links: &RoomLinks, remote: Option<&RemoteView>) -> Page {
    let content = html! {
        (title_bar(title(view.round), None, Markup::default()))
        section.paper.stack {
            @match &view.scene {
                ShowScene::Lobby(lines) | ShowScene::Standings(lines) => (scores(lines, None)),
                ShowScene::Podium(result) => (podium(result, None)),
                _ => p { (comma_list(view.waiting_for.iter().map(|guest| &guest.name)).markup()) },
            }
            (qr::picture(&links.join))
            p { (links.bare) " " b { (view.code) } " " a href=(links.watch) { (links.watch) } }
            @if let Some(remote) = remote { (lobby_controls(remote, links)) }
        }
    };
    Page::new(title(view.round), content)
}

pub fn phone(
    view: &PhoneView,
    links: &RoomLinks,
    remote: Option<&RemoteView>,
    scoreboard: Markup,
) -> Page {
    let content = html! {
        (title_bar(title(view.round), None, Markup::default()))
        @match &view.scene {
            PhoneScene::Lobby => div.room #lobby {
                section.box {
                    div.felt { (picture(PICTURE)) }
                    div.box-label.centred { p #say { (t!(room_you_are_in)) } }
                }
                div.stack { (scoreboard) }
            },
            PhoneScene::Podium(result) => (podium(result, Some(view.you.guest.id))),
            _ => (scores(std::slice::from_ref(&view.you), None)),
        }
        @if let Some(question) = &view.question {
            form.actions method="post" action={ (links.base) "/answer" } data-move {
                input type="hidden" name="ask" value=(question.key);
                @for choice in &question.choices { button.button name="answer" value=(choice) { (choice) } }
            }
        }
        @if let Some(remote) = remote { (lobby_controls(remote, links)) }
    };
    Page::new(title(view.round), content)
}

fn entrance(action: &str, fields: Markup) -> Page {
    let content = html! {
        section.box.narrow #door {
            div.felt { (picture(PICTURE)) }
            form.box-label.stack method="post" action=(action) {
                h1 { (t!(room_welcome)) }
                (fields)
                button.button.primary.large { (t!(room_take_a_seat)) }
            }
        }
    };
    Page::new(t!(room_title), content)
}

pub fn door(_view: &DoorView, links: &RoomLinks) -> Page {
    let name = html! { label.field { span { (t!(room_your_name)) } input name="name" required autocomplete="given-name" dir="auto"; } };
    entrance(&format!("{}/join", links.base), name)
}

pub fn code_page() -> Page {
    entrance(
        "/join",
        html! { label.field { span { (t!(show_code)) } input name="code" required autocomplete="off"; } },
    )
}
