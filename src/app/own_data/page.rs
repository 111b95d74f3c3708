//! The page of an owner's data and devices.

use std::fmt;

use maud::{Markup, html};
use serde::Deserialize;

use super::devices::{self, Devices};
use crate::app::coming_back;
use crate::app::friends::link_card;
use crate::app::identity::Identity;
use crate::app::state::App;
use crate::app::upload;
use crate::games::{self, saved};
use crate::html::widgets::{back_to_games, dialog, icon, title_bar, warning};
use crate::html::{Page, PageResult, Sources};
use crate::words::{grouped, t};

/// Large enough for the host to restore over a million games.
pub const FILE_LIMIT: upload::Limit = upload::Limit {
    host_bytes: 1 << 30,
    too_large: |megabytes| t!(own_too_large, megabytes),
};

/// The result of the last restore or deletion, for the page to report.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OwnDataQuery {
    /// How many games a restore added. The next three fields count what else it added.
    pub loaded: Option<usize>,
    pub dares: usize,
    pub photos: usize,
    pub nights: usize,
    /// How many games in the file were already damaged when it was downloaded.
    pub damaged: usize,
    pub deleted: bool,
}

impl fmt::Display for OwnDataQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            dares,
            photos,
            nights,
            damaged,
            deleted,
            ..
        } = self;
        match self.loaded {
            Some(games) => write!(
                f,
                "loaded={games}&damaged={damaged}&dares={dares}&photos={photos}&nights={nights}"
            ),
            None => write!(f, "deleted={deleted}"),
        }
    }
}

impl OwnDataQuery {
    fn news(&self) -> Option<Markup> {
        let Some(games) = self.loaded else {
            return self.deleted.then(|| t!(own_deleted).markup());
        };
        let [games, dares, photos, nights] =
            [games, self.dares, self.photos, self.nights].map(|count| grouped(count as u64));
        Some(html! { div {
            (t!(own_loaded, games)) " " (t!(own_added, dares, photos, nights))
            @if self.damaged > 0 { " " (t!(own_damaged, games = grouped(self.damaged as u64))) }
            details { summary { (t!(own_how_joined_title)) } p { (t!(own_how_joined)) } }
        } })
    }
}

pub fn draw(
    app: &App,
    you: &Identity,
    query: &OwnDataQuery,
    sources: &mut Sources,
) -> PageResult<Page> {
    // A visitor on the host's machine has data that no other device could reach.
    let may_share =
        !app.runs_in_a_browser() && (app.is_host() || app.is_public() || app.store.is_let_in()?);
    let code = (may_share && !you.is_new).then(|| app.device_links.code_of(app.owner()));
    let devices = Devices {
        database: app.database.clone(),
        owner: app.owner(),
    };
    let content = html! {
        (title_bar(t!(own_title), back_to_games(), Markup::default()))
        (warning(app.store.warning()))
        (warning(app.how_to_be_host()))
        div.own-data {
            @if let Some(done) = query.news() { div.paper.own-done #say { (icon("check")) (done) } }
            (everything(app)?)
            @if may_share || app.runs_in_a_browser() {
                section.paper.stack #devices {
                    h2 { (t!(own_devices)) }
                    @if !may_share { p { (t!(site_own_devices)) } }
                    @else if app.is_host() { (family(app)?) }
                    @else { (other_devices()) }
                }
            }
            @if let Some(code) = code.as_ref().filter(|_| app.is_open_to_friends()) { (code_card(app, code)) }
        }
        @if let Some(code) = &code { (coming_back::requests_for(app, &devices, code, you.owner, sources)?) }
    };
    let page = Page::new(t!(own_title), content);
    if !may_share {
        return Ok(page);
    }
    Ok(page.live(format!("/you/live?{query}"), [0, 0]))
}

fn code_card(app: &App, code: &str) -> Markup {
    let words = html! {
        h2 { (t!(own_scan)) }
        p { (t!(own_or_type, address = app.link("/device"))) }
        p.device-code translate="no" dir="ltr" { (code) }
        p { (t!(own_stay_here)) }
    };
    link_card(
        &app.link(&coming_back::path::<Devices>(code)),
        words,
        Markup::default(),
    )
}

fn everything(app: &App) -> PageResult<Markup> {
    let kilobytes = |bytes: u64| grouped(bytes.div_ceil(1024));
    let quota = app.database.visitors_quota().filter(|_| !app.is_host());
    let unfinished = saved::unfinished(&app.store, u32::MAX)?;
    let kinds = unfinished
        .iter()
        .filter_map(|game| Some(game.tally.as_ref()?.kind));
    let waiting = kinds
        .filter(|&kind| games::of(kind).has_secret_log())
        .count();
    let has_decks = !app.store.photo_decks()?.is_empty();
    let has_night = app.has_game_night();
    let confirmation = html! {
        p { (t!(own_delete_about)) }
        @if has_night { p.warning { (t!(own_end_game_night_first)) } }
        div.actions {
            form method="dialog" { button.button autofocus { (t!(history_keep)) } }
            @if has_night { a.button href="/room" { (t!(room_title)) } } @else {
                form method="post" action="/you/delete" data-plain { button.button.primary.danger { (icon("trash")) (t!(own_delete_now)) } }
            }
        }
    };
    Ok(html! {
        section.paper.stack #everything {
            h2 { (t!(own_everything)) }
            p { (t!(own_everything_about)) }
            @if let Some(quota) = quota {
                p { (t!(own_stored, used = kilobytes(app.store.stored_bytes()?), most = kilobytes(quota))) }
            }
            @if let Some(site) = &app.public {
                p { (t!(own_kept, days = site.days_kept())) }
            }
            a.button.primary href="/you/download" download { (icon("download")) (t!(own_download)) }
            @if has_decks {
                a.button.quiet href="/you/download?without_photos=true" download { (t!(own_download_without_photos)) }
            }
            @if waiting > 0 { p.soft { (t!(own_waiting, games = waiting)) " " (t!(own_waiting_why)) } }
            form.stack method="post" action="/you/load" enctype="multipart/form-data" data-transfer {
                label.field { span { (t!(own_load_label)) } (upload::input(app, "everything", &FILE_LIMIT)) }
                button.button { (icon("upload")) (t!(own_load)) }
                // Photos may not fit in a visitor's space, or beside the decks that are here.
                @if quota.is_some() || has_decks { button.button.quiet formaction="/you/load?without_photos=true" { (t!(own_load_without_photos)) } }
            }
            button.button.quiet type="button" data-open="delete-all" { (icon("trash")) (t!(own_delete)) }
            (dialog("delete-all", t!(own_delete_question), confirmation))
        }
    })
}

fn other_devices() -> Markup {
    html! {
        p { (t!(own_devices_about)) }
        (coming_back::offer("/device"))
    }
}

fn family(app: &App) -> PageResult<Markup> {
    let phones = devices::family(&app.database)?;
    let is_open = app.is_open_to_friends();
    Ok(html! {
        p { (t!(own_family_about)) }
        @if !phones.is_empty() {
            ul.own-family { @for (_, phone) in phones {
                li { form method="post" action="/you/family/remove" {
                    (icon("phone")) bdi translate="no" { (phone.name) }
                    button.button.quiet name="phone" value=(phone.key) aria-label=(t!(own_shut_out_named, name = phone.name)) { (t!(own_shut_out)) }
                } }
            } }
        }
        form.stack method="post" action=(if is_open { "/you/close" } else { "/you/open" }) {
            p { (t!(own_network, is_open)) }
            button.button.primary[!is_open] { (t!(own_network_button, is_open)) }
        }
    })
}
