//! Importing a list: the upload form, a preview of what was read, and saving it as a pack.

use axum::response::Redirect;
use data_encoding::BASE64;
use maud::{Markup, html};

use super::checklist::checklist;
use super::choices::{controls, question};
use super::form::ListForm;
use super::parts::{HOME, SCRIPT, heading, name_field};
use crate::games::odds::dares::{self, MAX_BYTES, Reading, counted};
use crate::html::widgets::icon;
use crate::html::{Page, PageError, PageResult, Visit};
use crate::platform::blocking;
use crate::typed::excerpt;
use crate::words::{Text, grouped, t};

pub fn form() -> Markup {
    html! {
        form.paper.stack #bring method="post" action="/dares/preview" enctype="multipart/form-data" aria-labelledby="bring-title" {
            h2 #bring-title { (t!(dares_bring_title)) }
            label.field {
                span { (t!(dares_paste)) }
                textarea name="text" rows="5" dir="auto" placeholder=(t!(dares_paste_placeholder)) {}
            }
            label.drop-zone {
                (icon("upload"))
                strong { (t!(dares_drop)) }
                span { (t!(dares_formats)) }
                input type="file" name="file" data-most-bytes=(MAX_BYTES) data-too-large=(t!(dares_drop_too_large)) data-too-many=(t!(dares_drop_too_many));
            }
            div { button.button.primary { (t!(dares_preview)) } }
        }
    }
}

/// Reads the form's list in the search queue, so that the work is canceled if the page is closed.
async fn read(visit: &Visit, form: &mut ListForm) -> PageResult<Reading> {
    let choices = form.draft.choose(&form.controls)?;
    let list = form.list.clone();
    let work = move |cancel: &_| dares::read(&list, &choices, cancel);
    let mut reading = visit.searches.run(work).await??;
    blocking(|| form.draft.check(&form.controls, &mut reading));
    Ok(reading)
}

pub async fn preview(visit: Visit, mut form: ListForm) -> PageResult<Page> {
    let reading = read(&visit, &mut form).await?;
    blocking(|| {
        let ListForm {
            list,
            name,
            mut draft,
            view,
            replace,
            ..
        } = form;
        let name = if name.is_empty() {
            t!(dares_usual_name).to_string()
        } else {
            name
        };
        let ambiguity = reading.resolved.ambiguity.as_ref();
        draft.show_choices(&reading.resolved);
        let controls = controls(&reading.resolved, &draft, &list);
        let checklist = ambiguity
            .is_none()
            .then(|| checklist(&reading, &mut draft, view));
        let draft = serde_json::to_string(&draft)
            .map_err(|error| PageError::internal(Text::plain(error)))?;
        let replace = (!visit.store.packs()?.is_empty()).then_some(replace);
        let content = html! {
            (heading(t!(dares_preview), html! {}))
            form.dare-desk.preview.asks[ambiguity.is_some()] #keep method="post" action="/dares/add" enctype="multipart/form-data" data-unsaved=(t!(dares_unsaved)) {
                div.stack #settings {
                    div.paper.stack #summary {
                        @if let Some(ambiguity) = ambiguity {
                            (question(ambiguity))
                            input type="hidden" name="name" value=(name);
                        } @else {
                            (summary(&reading, &name, replace))
                        }
                    }
                    @if !controls.is_empty() {
                        section.paper.stack #choices aria-labelledby="choices-title" {
                            h2 #choices-title { (t!(dares_choices)) }
                            @for control in controls { (control) }
                        }
                    }
                    div #reread { button.button formaction="/dares/preview" formnovalidate { (t!(dares_preview_again)) } }
                }
                @if let Some(checklist) = checklist { (checklist) }
                input type="hidden" name="carried" value=(BASE64.encode(&list));
                // Not `type="hidden"`, or a click on Save would be dropped if the preview changed
                // during the click.
                input hidden name="draft" value=(draft) autocomplete="off";
            }
        };
        Ok(Page::new(t!(dares_preview_page), content).script(SCRIPT))
    })
}

/// `replace` is `None` for someone who has no pack to replace.
fn summary(reading: &Reading, name: &str, replace: Option<bool>) -> Markup {
    let count = reading.kept().count();
    let left_out = reading.left_out();
    let odd_rows = reading.odd_rows();
    let found = t!(dares_found, count = grouped(count as u64));
    html! {
        h2 tabindex="-1" data-focus { (found) }
        p.unseen #say aria-hidden="true" { (found) }
        p {
            @if !left_out.is_empty() { (t!(dares_left_out, left_out)) " " }
            (t!(dares_not_saved))
        }
        @if !odd_rows.is_empty() {
            p #odd-rows {
                (t!(dares_odd_rows))
                @for row in odd_rows { br; strong { (Text::verbatim(excerpt(&row.text)).markup()) } }
            }
        }
        (name_field(name))
        @if let Some(replace) = replace {
            label.replace { input type="checkbox" name="replace" checked[replace]; (t!(dares_replace)) }
        }
        div.actions.saving {
            strong aria-hidden="true" { (counted(count)) }
            button.button.primary { (icon("check")) (t!(dares_save_pack)) }
            a.button #cancel href=(HOME) { (t!(dares_cancel)) }
        }
    }
}

pub async fn add(visit: Visit, mut form: ListForm) -> PageResult<Redirect> {
    let was_previewed = !form.draft.shown_checks.rows.is_empty();
    let reading = read(&visit, &mut form).await?;
    blocking(|| {
        if !was_previewed {
            reading.refuse_too_long()?;
        }
        dares::save(&visit.store, &form.name, &reading.dares()?, form.replace)?;
        Ok(Redirect::to(HOME))
    })
}
