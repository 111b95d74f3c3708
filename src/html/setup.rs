//! The page before a game, and the request that its form makes.

use maud::{Markup, html};
use parlor_rules::Config;

use super::widgets::{folded, picture, title_bar};
use super::{
    FRIEND, Fields, Page, PageError, PageGame, PageResult, PlayingWith, SettingsForm, scene,
};
use crate::store::Store;
use crate::table::{GameRequest, RequestError, SeatRequest, Seating};
use crate::typed::ascii_digits;
use crate::words::{Text, english_remark, t};

/// The start page, with `players` as the fields that say who plays. It posts to its own address.
pub fn page(
    game: &'static dyn PageGame,
    form: &SettingsForm,
    store: &Store,
    back: Option<(&str, Text)>,
    players: Fields,
) -> PageResult<Page> {
    let mut config = Config::new(game.kind());
    for (name, _) in config.all_settings() {
        if let Some(value) = form.get(name) {
            let refused = |error| RequestError::Setting {
                name: name.into(),
                error,
            };
            config
                .set(name, value)
                .map_err(|error| explain(game, refused(error)))?;
        }
    }
    // The players decide some of the rules, and some usual settings.
    let asked = request(game, form, Seating::default())
        .ok()
        .and_then(|request| request.setup().ok());
    let played = asked.as_ref().map_or(&config, |setup| setup.config());
    let settings = game.setting_fields(&config, form, store)?;
    let more = html! { (players.folded) (settings.folded) };
    let content = html! {
        (title_bar(game.title(), back, Markup::default()))
        div.setup {
            // After Back, a browser would restore the choices by their positions, which change.
            form.paper.stack method="post" autocomplete="off" {
                (players.main)
                (settings.main)
                @if !more.0.is_empty() { (folded(players.is_unusual || settings.is_unusual, more)) }
                div.start { button.button.primary.large {
                    span data-when="with = nobody computer here" { (t!(setup_play)) }
                    @if form.get("with").is_some() { span data-when="with = link" hidden { (t!(invite_button)) } }
                } }
            }
            section.box aria-labelledby="how" data-rules={ "/new/" (game.kind()) } {
                div.felt { (picture(game.picture())) }
                div.box-label {
                    h2 #how { (t!(setup_how_to_play)) }
                    (scene::rules(game, played))
                }
            }
        }
    };
    Ok(Page::new(t!(setup_title, game = game.title()), content))
}

/// The game that `form` asks for, with everyone at one screen.
pub fn request(
    game: &'static dyn PageGame,
    form: &SettingsForm,
    seating: Seating,
) -> PageResult<GameRequest> {
    let form = &match PlayingWith::chosen(game, form) {
        Some(with) => with.applied_to(game, form.clone()),
        None => form.clone(),
    };
    let (people, levels) = match (game.is_for_two(), form.opponent(game)) {
        (true, FRIEND) => (2, Vec::new()),
        (true, level) => (1, vec![game.ladder().named(level)?]),
        _ => (
            form.count("people")?.unwrap_or(1).max(1),
            form.computers(game)?,
        ),
    };
    let names = (1..=people)
        .map(|number| form.name(number))
        .collect::<Result<_, _>>()?;
    let mut request = GameRequest::new(game);
    request.seat(Some(people), names, &levels);
    request_for(game, form, request.seats, seating)
}

/// The game that `form` asks for, with these players.
pub fn request_for(
    game: &'static dyn PageGame,
    form: &SettingsForm,
    seats: Vec<SeatRequest>,
    seating: Seating,
) -> PageResult<GameRequest> {
    let mut request = GameRequest {
        seats,
        ..GameRequest::new(game)
    };
    request.notes.seating = seating;
    for (name, usual) in Config::new(game.kind()).all_settings() {
        // A setting that has no usual value is left open by an empty field.
        let is_open = |value: &&str| usual == "none" && matches!(value.trim(), "" | "none");
        if let Some(value) = form.get(name).filter(|value| !is_open(value)) {
            request.set(name, &ascii_digits(value));
        }
    }
    game.read_form(form, &mut request)?;
    request.setup().map_err(|error| explain(game, error))?;
    Ok(request)
}

/// Names a refused setting by its field's label.
fn explain(game: &dyn PageGame, error: RequestError) -> PageError {
    let (fewest, most) = game.kind().players().into_inner();
    PageError::refused(match error {
        RequestError::Setting { name, error } if name != "players" => {
            let label = game.setting_label(&name);
            match error.range() {
                Some(range) => t!(
                    setup_out_of_range,
                    label,
                    least = range.start(),
                    most = range.end()
                ),
                None => t!(setup_not_allowed, label, reason = english_remark(error)),
            }
        }
        RequestError::Setting { .. } | RequestError::Players(_) => {
            t!(
                setup_wrong_players,
                game = game.title(),
                is_fixed = fewest == most,
                fewest,
                most
            )
        }
        other => Text::plain(other),
    })
}
