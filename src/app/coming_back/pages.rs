//! The asker's pages, and the list of requests shown to whoever can approve them.

use maud::{Markup, html};

use super::holder::PlaceHolder;
use super::requests::{Request, Status};
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::html::widgets::{flourish, icon, warning};
use crate::html::{Page, PageResult, Sources};
use crate::token::OwnerId;
use crate::words::{Text, t};

pub fn path<H: PlaceHolder>(token: &str) -> String {
    format!("/{}/{token}/back", H::SECTION)
}

/// The button that leads a new device to the asker's page.
pub fn offer(href: &str) -> Markup {
    html! { a.button href=(href) { (icon("again")) (t!(back_title)) } }
}

/// The requests that `you` may answer. The page that shows them must be live.
pub fn requests_for<H: PlaceHolder>(
    parlor: &Parlor,
    holder: &H,
    token: &str,
    you: OwnerId,
    sources: &mut Sources,
) -> PageResult<Markup> {
    sources.signal(parlor.requests.watch(token).1);
    let (requests, _) = parlor.requests.watch(token);
    let waiting = requests.iter().filter(|it| it.status == Status::Waiting);
    Ok(html! {
        div.back-requests id={ (H::SECTION) "-requests" } { @for request in waiting {
            @let question = request.wanted.question(holder, &request.asker)?;
            @if let (Some(question), true) = (question, holder.may_agree(you, &request.wanted)?) {
                form.paper.back-request id={ "request-" (request.id) } method="post" action={ (path::<H>(token)) "/answer" } {
                    input type="hidden" name="request" value=(request.id);
                    p role="alert" {
                        strong { (question.markup()) } " "
                        span { (t!(back_check_number, number = Text::verbatim(request.number)).markup()) }
                    }
                    div {
                        button.button name="allow" value="false" { (t!(back_refuse)) }
                        button.button.primary name="allow" value="true" { (icon("check")) (t!(back_allow)) }
                    }
                }
            }
        } }
    })
}

fn page(content: Markup) -> Page {
    let content = html! {
        section.paper.narrow.centered.stack.coming-back { (content) }
    };
    Page::new(t!(back_title), content).for_guest()
}

/// The page that asks the device who it is, and shows the `outcome` of its last request.
pub fn choosing<H: PlaceHolder>(
    holder: &H,
    token: &str,
    you: &Identity,
    outcome: Option<Text>,
) -> PageResult<Page> {
    let places = holder.places(you)?;
    let takes_new = holder.takes_new_devices();
    Ok(page(html! {
        h1 { (t!(back_who)) }
        (flourish())
        @if let Some(outcome) = outcome { p.warning #say { (outcome) } }
        @if !places.is_empty() {
            form.stack method="post" action=(path::<H>(token)) {
                @if takes_new { h2 { (t!(back_title)) } }
                @for place in &places {
                    button.button.large.primary[places.len() == 1 && !takes_new] name="place" value=(place.key) { span { (place.name.markup()) } }
                }
            }
            (warning(holder.note_for(you)?))
        } @else if !takes_new { p { (t!(back_no_places)) } }
        @if takes_new {
            form.stack method="post" action=(path::<H>(token)) {
                @if !places.is_empty() { h2 { (t!(back_new_here)) } }
                label.field { span { (t!(back_your_name)) } input name="name" required autocomplete="nickname" dir="auto"; }
                button.button.primary.large { (t!(back_ask_to_join)) }
            }
        } @else { a.button.quiet href=(holder.page()) { (t!(back_cancel)) } }
    }))
}

pub fn waiting<H: PlaceHolder>(holder: &H, token: &str, request: &Request) -> Page {
    let content = html! {
        h1 { (t!(back_waiting)) }
        (flourish())
        p #say { (holder.who_agrees()) " " (t!(back_your_number)) " " strong.back-number translate="no" { (request.number) } }
        a.button.quiet href=(path::<H>(token)) { (t!(back_choose_again)) }
    };
    page(content).live(format!("{}/live", path::<H>(token)), [0, 0])
}
