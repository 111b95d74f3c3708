//! An invitation's page: sitting down, waiting for the others, and then the game.

use maud::{Markup, html};
use parlor_rules::{Seat, Viewer};

use super::invitation::Invitation;
use super::timer;
use crate::app::friends::{link_card, link_field};
use crate::app::table_page::{self, Surroundings};
use crate::app::{coming_back, failures, reports, site};
use crate::html::widgets::{back_to_games, dialog, icon, picture, title_bar, warning, when};
use crate::html::{Page, PageResult, Sources, assets, reactions, scene};
use crate::store::LastName;
use crate::table::{Access, LiveTable, Table};
use crate::token::OwnerId;
use crate::words::{Text, and_list, t};

pub fn draw(
    invitation: &Invitation,
    live: Option<&LiveTable>,
    viewer: OwnerId,
    sources: &mut Sources,
) -> PageResult<Page> {
    let own = invitation.app.app_of(viewer);
    let has_home_page = own.is_let_in()?;
    let game = invitation.game.title();
    let (title, tools, body, entries) = match live {
        None => (
            t!(invite_title, game),
            Markup::default(),
            lobby(invitation, viewer)?,
            0,
        ),
        Some(live) => {
            let hint = live.hint();
            sources.signal(live.reactions.watch());
            live.read(|table| {
                let access = invitation.access(viewer, table);
                let status = table.status();
                let is_your_turn = access.seats.iter().any(|it| status.waiting().contains(it));
                let around = Surroundings {
                    hint,
                    may_rematch: status.is_over() && invitation.may_rematch(table),
                    exit: html! { @if has_home_page { a.button href="/" { (t!(play_all_games)) } } },
                    ..Surroundings::default()
                };
                let notes = notes_below_table(invitation, table, &access);
                let is_seated = !access.seats.is_empty();
                let tools = html! {
                    @if is_seated { (reactions::buttons_with_mute(&format!("{}/react", invitation.path()))) }
                    (scene::rules_button())
                };
                let floating = reactions::floating(&live.reactions.recent(), |sent| {
                    let seat = table.seating().seat_of(&sent.from);
                    html! { @if let Some(seat) = seat { (table.progress().players()[seat.index()].name.text().markup()) } }
                });
                let body = html! {
                    // Above the table, which fills a phone's screen.
                    @if !is_seated {
                        div.invite-notes { div { span { (t!(invite_watching)) } (come_back_button(invitation)) } }
                    }
                    (table_page::in_play(table, access, around))
                    (notes)
                    @if is_seated { (floating) }
                };
                let title = if is_your_turn { t!(invite_your_turn_title, game) } else { game };
                (title, tools, body, table.progress().entries())
            })
        }
    };
    let is_shut = own.is_host() && !own.is_open_to_friends();
    let content = html! {
        (title_bar(invitation.game.title(), back_to_games().filter(|_| has_home_page), tools))
        (warning(own.store.warning()))
        @if is_shut { p.warning { (t!(invite_shut)) " " a href="/you" { (t!(own_title)) } } }
        (body)
        (reports::link(&own, &invitation.path()))
        (coming_back::requests_for(&own, invitation, invitation.saved.token.as_str(), viewer, sources)?)
    };
    let revision = [invitation.terms.revision, entries];
    let page = Page::new(title, content).live(format!("{}/live", invitation.path()), revision);
    Ok(if has_home_page {
        page
    } else {
        page.for_guest()
    })
}

/// For a page that was open when its invitation was withdrawn or its game deleted.
pub fn gone() -> Page {
    failures::page(t!(invite_gone)).live(String::new(), [usize::from(u16::MAX), 0])
}

fn come_back_button(invitation: &Invitation) -> Markup {
    coming_back::offer(&format!("{}/back", invitation.path()))
}

fn lobby(invitation: &Invitation, viewer: OwnerId) -> PageResult<Markup> {
    let terms = &invitation.terms;
    let path = invitation.path();
    let names = and_list(terms.players.iter().map(|player| &player.name));
    let seated = terms.players.len();
    let free = terms.places.saturating_sub(terms.players.len());
    let who = html! { p #say { (t!(invite_seated, seated, names).markup()) " " (t!(invite_free, free)) } };
    let time_limit = html! { @if terms.timer.is_some() { p { (timer::about(terms.timer)) } } };
    let has_friends = terms
        .players
        .iter()
        .any(|it| it.owner != invitation.saved.owner);
    let config = terms
        .request(invitation.game, terms.places)
        .ok()
        .and_then(|it| it.setup().ok());
    Ok(html! {
        div.invite-lobby {
            @if invitation.is_waiting(viewer) {
                (link_card(&invitation.app.link(&path), html! {
                    h2 { (t!(invite_send)) }
                    @if invitation.app.site().is_some() { p { (t!(site_invite_how)) } }
                    @else { p { (t!(invite_send_how, is_public = invitation.app.outside_url().is_some())) } }
                    @if invitation.app.outside_url().is_none() && viewer == OwnerId::HOST {
                        details {
                            summary { (t!(invite_farther_title)) }
                            p.soft { (t!(invite_farther, command = Text::verbatim("parlor serve --url https://…")).markup()) }
                        }
                    }
                }, html! {
                    @if viewer == invitation.saved.owner { (site::hosting_note(&invitation.app)) }
                    (who)
                    @if viewer == invitation.saved.owner { (timer::chooser(invitation)) } @else { (time_limit) }
                    (turn_notice(invitation, None))
                    form.actions method="post" action={ (path) "/withdraw" } {
                        @if invitation.may_start_early(viewer) {
                            button.button.primary formaction={ (path) "/start" } { (t!(invite_start_now)) }
                        }
                        @if viewer == invitation.saved.owner { button.button.quiet { (icon("close")) (t!(invite_withdraw)) } }
                    }
                }))
            } @else if invitation.has_place_for(viewer) {
                @let last_name = invitation.app.database.store_of(viewer).load()?.map(|LastName(name)| name);
                form.paper.stack #sit method="post" action={ (path) "/sit" } {
                    h2 { (t!(invite_welcome, is_sender = viewer == invitation.saved.owner)) }
                    (who) (time_limit)
                    label.field {
                        span { (t!(setup_your_name)) }
                        input name="name" value=[last_name] required autofocus autocomplete="nickname" dir="auto";
                    }
                    button.button.primary.large { (t!(invite_sit)) }
                    @if has_friends { (come_back_button(invitation)) }
                }
            } @else {
                section.paper.stack {
                    p #say { (t!(invite_about_to_start)) }
                    @if has_friends { (come_back_button(invitation)) }
                }
            }
            section.box aria-labelledby="how" {
                div.felt { (picture(invitation.game.picture())) }
                div.box-label {
                    h2 #how { (t!(setup_how_to_play)) }
                    @if let Some(setup) = config { (scene::rules(invitation.game, setup.config())) }
                }
            }
        }
    })
}

/// The notes below the table: hints, rematch requests and missing players.
fn notes_below_table(invitation: &Invitation, table: &Table, access: &Access) -> Markup {
    let Some(&you) = access.seats.first() else {
        return Markup::default();
    };
    let place = |seat| table.seating().place(seat);
    let name = |seat: Seat| &table.progress().players()[seat.index()].name;
    let others = || {
        table
            .seating()
            .devices()
            .map(|(seat, _)| seat)
            .filter(|&seat| seat != you)
    };
    let is_over = table.status().is_over();
    let want_rematch: Vec<_> = others()
        .filter(|&seat| place(seat).wants_rematch)
        .map(name)
        .collect();
    let has_hints = !is_over
        && invitation
            .game
            .hint(table.view(Viewer::Seat(you)))
            .is_some();
    let you_agree = place(you).allows_hints;
    let hints = match (you_agree, others().all(|seat| place(seat).allows_hints)) {
        (true, true) => t!(invite_hints_on),
        (true, false) => t!(invite_hints_offered),
        (false, true) => t!(invite_hints_asked, names = and_list(others().map(name))),
        (false, false) => t!(invite_hints_off),
    };
    html! {
        div.invite-notes {
            (timer::missed_moves(table))
            @if is_over && !want_rematch.is_empty() { p { (t!(invite_rematch_asked, names = and_list(want_rematch)).markup()) } }
            @if let Some(waiting) = table.timer().filter(|timer| !is_over && !timer.has_started()) {
                p { (timer::about(Some(waiting.limit))) " " (t!(invite_timer_not_started)) }
            }
            @if has_hints {
                form #hints method="post" action={ (invitation.path()) "/hints" } {
                    span { (hints.markup()) }
                    button.button.quiet name="agree" value=(!you_agree) { (icon("hint")) (t!(invite_hints_button, agreed = you_agree)) }
                }
            }
            @for (seat, device) in table.seating().devices().filter(|_| !is_over) {
                @if invitation.has_left(device) && table.progress().is_present(seat) { p role="status" { (t!(invite_has_left, name = name(seat)).markup()) } }
            }
            (turn_notice(invitation, table.progress().question(you).map(|question| format!("{} {question}", table.id()))))
            (absent(invitation, table, access))
            details #game-link {
                summary { (t!(invite_link)) }
                (link_field(&invitation.app.link(&invitation.path())))
            }
        }
    }
}

/// The script shows this button if the browser has notifications, and sends one when `turn` changes.
fn turn_notice(invitation: &Invitation, turn: Option<String>) -> Markup {
    html! {
        div #turn-notice data-script=(assets::url("app/assets/turn-notice.js")) data-turn=[&turn]
            data-notice=[turn.is_some().then(|| t!(invite_your_turn_title, game = invitation.game.title()))] {
            button.button.quiet type="button" { (icon("bell")) (t!(invite_notify)) }
        }
    }
}

fn absent(invitation: &Invitation, table: &Table, access: &Access) -> Markup {
    let awaited = invitation.awaited(access, table).into_iter();
    let (gone, due): (Vec<_>, Vec<_>) = awaited.partition(|(_, may_go_on)| *may_go_on);
    html! {
        @for (seat, _) in gone {
            @let id = format!("without-{seat}");
            @let name = table.progress().players()[seat.index()].name.text();
            p { button.button type="button" data-open=(id) { (icon("away")) span { (t!(invite_go_on, name).markup()) } } }
            (dialog(&id, t!(invite_go_on_question, name), html! {
                p { (timer::going_on_without(table, seat).markup()) }
                div.actions {
                    form method="dialog" { button.button autofocus { (t!(invite_keep_waiting)) } }
                    form method="post" action={ (invitation.path()) "/" (table.id()) "/go-on" } {
                        button.button.primary name="seat" value=(seat) { (t!(invite_go_on_now)) }
                    }
                }
            }))
        }
        @if !due.is_empty() && table.timer().is_none() { p { (t!(invite_patience)) " " (when(invitation.wait_deadline())) } }
    }
}
