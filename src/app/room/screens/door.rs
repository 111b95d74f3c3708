//! Getting in: the short code, a name and a token, or coming back on another device.

use maud::{Markup, html};

use super::links::RoomLinks;
use super::parts::{name_tag, pawn, plain_pawn, script};
use crate::html::Page;
use crate::html::widgets::{dialog, picture};
use crate::room::view::DoorView;
use crate::room::{Piece, PieceColour, PieceShape};
use crate::words::t;

pub fn code_page() -> Page {
    let content = html! {
        section.box.narrow #door {
            div.felt { (picture("html/art/party")) }
            form.box-label.stack method="post" action="/join" {
                h1 { (t!(show_join_title)) }
                label.field {
                    span { (t!(show_code_label)) }
                    input.typed-code name="code" required autofocus maxlength="24" dir="ltr"
                        autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="go";
                }
                button.button.primary.large { (t!(show_join)) }
            }
        }
    };
    Page::new(t!(room_title), content)
}

pub fn door(view: &DoorView, links: &RoomLinks) -> Page {
    let content = html! {
        section.paper.narrow.stack.door #door {
            h1 { (t!(room_welcome)) }
            @if let Some(guest) = &view.asked_to_be {
                p.warning.asked #say { (pawn(guest.piece)) span { (t!(show_asked_to_be, name = &guest.name).markup()) } }
            }
            form.stack #newcomer method="post" action=(links.to("join")) {
                (name_field(""))
                (pawn_picker(view.free_piece))
                button.button.primary.large { (t!(room_take_a_seat)) }
            }
            @if !view.known.is_empty() {
                button.button.quiet type="button" data-open="coming-back" { (t!(show_here_before)) }
            }
        }
        (dialog("coming-back", t!(show_who_are_you), html! {
            p { (t!(show_host_must_agree)) }
            form.actions method="post" action=(links.to("claim")) data-move {
                @for guest in &view.known {
                    button.button id={ "be-" (guest.id) } name="member" value=(guest.id) { (name_tag(guest)) }
                }
            }
        }))
    };
    Page::new(t!(room_title), content)
}

pub fn name_field(name: &str) -> Markup {
    html! {
        label.field { span { (t!(room_your_name)) } input name="name" value=(name) required autocomplete="given-name" dir="auto"; }
    }
}

pub fn pawn_picker(chosen: Piece) -> Markup {
    html! {
        div.pawn-picker.stack data-script=(script("picker")) {
            fieldset class={ "shapes pawn-" (chosen.colour.id()) } {
                legend { (t!(show_your_token)) }
                @for shape in PieceShape::ALL { label {
                    input type="radio" name="shape" value=(shape.id()) checked[shape == chosen.shape] aria-label=(t!(show_shape, shape = shape.id()));
                    (plain_pawn(shape))
                } }
            }
            fieldset.colours {
                legend { (t!(show_your_colour)) }
                @for colour in PieceColour::ALL { label {
                    input type="radio" name="colour" value=(colour.id()) checked[colour == chosen.colour] aria-label=(t!(show_colour, colour = colour.id()));
                    span class={ "swatch pawn-" (colour.id()) } {}
                } }
            }
        }
    }
}
