//! Choosing what to report.

use maud::{Markup, html};

use super::shown::Shown;
use crate::app::parlor::{Parlor, PublicSite};
use crate::app::privacy;
use crate::html::Page;
use crate::html::widgets::{icon, title_bar};
use crate::store::ReportKind;
use crate::words::{Text, t};

pub const LONGEST_NOTE: usize = 500;

/// The report link for the page at `path`. Only a public server has an operator to report to.
pub fn link(parlor: &Parlor, path: &str) -> Markup {
    html! { @if parlor.is_public() {
        div.more {
            a.button.quiet href={ (path) "/report" } { (icon("flag")) (t!(report_title)) }
            (privacy::link(parlor))
        }
    } }
}

pub fn choices(site: &PublicSite, path: &str, shown: &[&Shown], takes_a_note: bool) -> Page {
    let kinds = [
        (ReportKind::Photo, t!(report_photos)),
        (ReportKind::Dare, t!(report_dares)),
        (ReportKind::Name, t!(report_names)),
    ];
    let action = format!("{path}/report");
    let content = html! {
        (title_bar(t!(report_title), Some((path, t!(report_back))), Markup::default()))
        section.paper.stack.reading {
            p { (t!(report_how)) }
            @for (kind, heading) in kinds {
                @let things: Vec<_> = shown.iter().filter(|it| it.kind == kind).collect();
                @if !things.is_empty() {
                    h2 { (heading) }
                    form class={ "reportable reportable-" (kind.id()) } method="post" action=(action) {
                        @for (index, thing) in things.into_iter().enumerate() { (row(thing, index + 1)) }
                    }
                }
            }
            @if takes_a_note {
                form.stack method="post" action=(action) {
                    label.field {
                        span { (t!(report_note)) }
                        textarea name="note" rows="3" required maxlength=(LONGEST_NOTE) dir="auto" {}
                    }
                    button.button { (t!(report_send)) }
                }
            }
            (privacy::contact(site))
        }
    };
    Page::new(t!(report_title), content).for_guest()
}

fn row(thing: &Shown, number: usize) -> Markup {
    let key = thing.key();
    html! {
        div {
            @if thing.kind == ReportKind::Photo {
                img id=(key) src={ "/photos/" (thing.subject) } alt=(t!(decks_photo, number));
            } @else {
                span id=(key) { (Text::verbatim(&thing.subject).markup()) }
            }
            button.button name="what" value=(key) aria-describedby=(key) { (icon("flag")) (t!(report_this)) }
        }
    }
}

pub fn thanks(site: &PublicSite, path: &str) -> Page {
    let content = html! {
        section.paper.narrow.centered {
            h1 { (t!(report_title)) }
            p #say { (t!(report_thanks)) }
            (privacy::contact(site))
            div.actions {
                a.button.primary href=(path) { (t!(report_back)) }
                a.button href={ (path) "/report" } { (t!(report_more)) }
            }
        }
    };
    Page::new(t!(report_title), content).for_guest()
}
