//! What guests have written, for the host to accept or discard.

use maud::{Markup, html};

use super::{Remote, hidden};
use crate::html::widgets::icon;
use crate::night::GuestDare;
use crate::words::{Text, t};

impl Remote<'_> {
    /// Either the dares that may be shown, or those awaiting approval.
    pub(super) fn dares(&self, may_be_shown: bool) -> Vec<&GuestDare> {
        let dares = self.room.dares.waiting.iter();
        dares
            .filter(|dare| dare.may_be_shown(self.room.wishes.audience) == may_be_shown)
            .collect()
    }

    /// Everyone may be looking at the big screen, so there the text starts out collapsed.
    pub(super) fn requests(&self) -> Markup {
        let unread = self.dares(false);
        let cleared = self.dares(true);
        html! {
            @if let Some(latest) = unread.iter().map(|dare| dare.id).max() { section.stack #remote-requests {
                h3 { (t!(guest_dares_unread, count = unread.len())) }
                @let reading = html! {
                    p.soft { (t!(guest_dares_how_to_read)) }
                    (self.dare_list(&unread, true))
                    div.accept-all { (self.form("accept-all", false, html! {
                        (hidden("id", latest))
                        button.button.primary { (t!(guest_dares_accept_all, count = unread.len())) }
                    })) }
                };
                @if self.is_on_big_screen {
                    p { (t!(guest_dares_in_private)) }
                    (self.offer())
                    details #unread-dares data-private { summary { (t!(guest_dares_show_here)) } div.stack { (reading) } }
                } @else {
                    (reading)
                }
            } }
            @if !cleared.is_empty() { details #cleared-dares data-private {
                summary { (t!(guest_dares_veto, count = cleared.len())) }
                (self.dare_list(&cleared, false))
            } }
        }
    }

    fn dare_list(&self, dares: &[&GuestDare], are_unread: bool) -> Markup {
        let button = |command, id, picture, label: Text| {
            self.form(
                command,
                false,
                html! { (hidden("id", id)) button.button aria-label=(label) { (icon(picture)) } },
            )
        };
        html! {
            ul.requests.guest-dares { @for dare in dares { li id={ "guest-dare-" (dare.id) } {
                @let words = Text::verbatim(&dare.text);
                // Whoever has the remote votes too, so an entry's author is not named.
                p { @match self.room.guests.view(dare.from).filter(|_| !dare.is_entry) {
                    Some(author) => (t!(guest_dares_from, name = author.name, dare = &words).markup()),
                    None => (words.markup()),
                } }
                @if are_unread { (button("accept", dare.id, "check", t!(guest_dares_accept_name, dare = &words))) }
                (button("discard", dare.id, "trash", t!(guest_dares_drop_name, dare = &words)))
            } } }
        }
    }
}
