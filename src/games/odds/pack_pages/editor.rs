//! The editor for a user's pack, which shows one page of dares at a time.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use axum::response::Redirect;
use maud::{Markup, html};

use super::form::ListForm;
use super::parts::{HOME, name_field, pack_url};
use crate::games::odds::dares::{self, Pack, PackError};
use crate::html::widgets::{dialog, icon};
use crate::html::{PageError, PageResult, Visit};
use crate::platform::blocking;
use crate::words::{grouped, t};

/// A browser takes minutes to lay out a text box of a hundred thousand lines.
const PAGE_SIZE: usize = 500;

fn pages(pack: &Pack) -> usize {
    pack.dares.len().div_ceil(PAGE_SIZE).max(1)
}

/// The dares on a page, which is counted from 1.
fn on_page(pack: &Pack, page: usize) -> Range<usize> {
    let start = (page.clamp(1, pages(pack)) - 1) * PAGE_SIZE;
    start..pack.dares.len().min(start + PAGE_SIZE)
}

/// A hash of the pack, used to detect a form that was made before the pack changed.
fn version(pack: &Pack) -> String {
    let mut hasher = DefaultHasher::new();
    (&pack.name, &pack.dares).hash(&mut hasher);
    hasher.finish().to_string()
}

pub fn form(pack: &Pack, page: usize) -> Markup {
    let page = page.clamp(1, pages(pack));
    let version = version(pack);
    let removal = html! {
        form.stack method="post" action="/dares/remove" data-patch {
            p { (t!(dares_remove_note, name = &pack.name, count = grouped(pack.dares.len() as u64))) }
            div { button.button.primary.danger name="name" value=(pack.name) { (icon("trash")) (t!(dares_remove_pack)) } }
        }
    };
    html! {
        div.paper.stack.dare-sheet {
            @if pages(pack) > 1 { (pager(pack, page)) }
            // A new id makes the page's script replace the text box instead of keeping its
            // contents.
            form.stack.pack-editor id={ "editor-" (version) } method="post" action="/dares/edit" enctype="multipart/form-data" data-patch data-unsaved=(t!(dares_unsaved)) {
                input type="hidden" name="pack" value=(pack.name);
                input type="hidden" name="version" value=(version);
                input type="hidden" name="page" value=(page);
                (name_field(&pack.name))
                label.field {
                    span { (t!(dares_editor)) }
                    textarea name="text" rows="16" dir="auto" required { (pack.dares[on_page(pack, page)].join("\n")) }
                }
                div.actions {
                    button.button.primary { (icon("check")) (t!(dares_save)) }
                    button.button type="button" data-open="removal" { (icon("trash")) (t!(dares_remove)) }
                }
            }
        }
        (dialog("removal", t!(dares_remove_title), removal))
    }
}

fn page_url(name: &str, page: usize) -> String {
    format!("{}&page={page}", pack_url(name))
}

fn pager(pack: &Pack, page: usize) -> Markup {
    let Range { start, end } = on_page(pack, page);
    let [first, last, all] = [start + 1, end, pack.dares.len()].map(|count| grouped(count as u64));
    html! {
        form.actions.pager action="/dares/pack" {
            p { (t!(dares_on_page, first, last, all)) }
            input type="hidden" name="name" value=(pack.name);
            @if page > 1 { a.button href=(page_url(&pack.name, page - 1)) { (t!(dares_earlier)) } }
            @if page < pages(pack) { a.button href=(page_url(&pack.name, page + 1)) { (t!(dares_later)) } }
            div.actions.pager {
                label.field {
                    span { (t!(dares_page_of, pages = pages(pack))) }
                    input type="number" name="page" value=(page) min="1" max=(pages(pack)) required;
                }
                button.button { (t!(dares_go_to_page)) }
            }
        }
    }
}

pub async fn save(visit: Visit, form: ListForm) -> PageResult<Redirect> {
    blocking(|| {
        let pack = match dares::find(&visit.store, &form.pack) {
            Err(PackError::Unknown { .. }) => None,
            pack => Some(pack?),
        };
        if form.version.is_some() && form.version != pack.as_ref().map(version) {
            return Err(PageError::refused(t!(dares_changed_elsewhere)));
        }
        let typed = String::from_utf8_lossy(&form.list);
        // Check this page by itself first, so that an error gives the line number in the text box.
        let mut edited = dares::typed_dares(typed.lines())?;
        if edited.is_empty() {
            return Err(PageError::refused(t!(dares_list_empty)));
        }
        let paged = pack.filter(|pack| pages(pack) > 1).zip(form.page);
        if let Some((pack, page)) = &paged {
            let Range { start, end } = on_page(pack, *page);
            let whole = [&pack.dares[..start], &edited, &pack.dares[end..]].concat();
            edited = dares::typed_dares(whole.iter().map(String::as_str))?;
        }
        let name = dares::edit(&visit.store, &form.pack, &form.name, &edited)?;
        Ok(Redirect::to(
            &paged.map_or(HOME.into(), |(_, page)| page_url(&name, page)),
        ))
    })
}
