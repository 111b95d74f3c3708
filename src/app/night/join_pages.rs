//! The pages for joining: enter the short code, pick a name and an avatar, or come back on another
//! device.

use maud::{Markup, html};

use super::links::action;
use super::parts::script;
use crate::app::coming_back;
use crate::html::Page;
use crate::html::night::plain_avatar;
use crate::html::widgets::{picture, warning};
use crate::night::{Avatar, AvatarColor, AvatarShape, Room};
use crate::words::t;

pub fn code_page() -> Page {
    let content = html! {
        section.box.narrow #door {
            div.felt { (picture("html/art/party")) }
            form.box-label.stack method="post" action="/join" {
                h1 { (t!(night_join_title)) }
                label.field {
                    span { (t!(night_code_label)) }
                    input.typed-code name="code" required autofocus maxlength="24" dir="ltr"
                        autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="go";
                }
                button.button.primary.large { (t!(night_join)) }
            }
        }
    };
    Page::new(t!(room_title), content).for_guest()
}

pub fn page(room: &Room, is_on_hosts_machine: bool) -> Page {
    let Room { guests, token, .. } = room;
    let content = html! {
        (warning(is_on_hosts_machine.then(|| t!(app_how_to_be_host))))
        section.paper.narrow.stack.door #door {
            h1 { (t!(room_welcome)) }
            @if room.is_locked { p #say { (t!(lobby_locked_out)) } } @else {
                form.stack #newcomer method="post" action=(action(token, "join")) {
                    (name_field(""))
                    (avatar_picker(guests.unused_avatar()))
                    button.button.primary.large { (t!(room_take_a_seat)) }
                }
            }
            @if guests.known().next().is_some() { (coming_back::offer(&action(token, "back"))) }
        }
    };
    Page::new(t!(room_title), content)
}

pub fn name_field(name: &str) -> Markup {
    html! {
        label.field { span { (t!(room_your_name)) } input name="name" value=(name) required autocomplete="given-name" dir="auto"; }
    }
}

pub fn avatar_picker(chosen: Avatar) -> Markup {
    html! {
        div.avatar-picker.picture-choices.stack data-script=(script("picker")) {
            fieldset class={ "shapes avatar-" (chosen.color.id()) } {
                legend { (t!(night_your_avatar)) }
                @for shape in AvatarShape::ALL { label {
                    input type="radio" name="shape" value=(shape.id()) checked[shape == chosen.shape] aria-label=(t!(night_shape, shape = shape.id()));
                    (plain_avatar(shape))
                } }
            }
            fieldset.colors {
                legend { (t!(night_your_color)) }
                @for color in AvatarColor::ALL { label {
                    input type="radio" name="color" value=(color.id()) checked[color == chosen.color] aria-label=(t!(night_color, color = color.id()));
                    span class={ "swatch avatar-" (color.id()) } {}
                } }
            }
        }
    }
}
