//! The settings of What Are the Odds, and the choice of packs.

use maud::html;
use parlor_rules::Config;

use crate::games::odds::dares::{self, DEFAULT_PACKS};
use crate::html::widgets::{icon, warning};
use crate::html::{Fields, PageError, PageGame, PageResult, SettingsForm, fields};
use crate::store::Store;
use crate::table::DareRequest;
use crate::words::t;

pub fn fields(
    game: &dyn PageGame,
    config: &Config,
    form: &SettingsForm,
    store: &Store,
) -> PageResult<Fields> {
    let shelf = dares::shelf(store)?;
    let mut chosen: Vec<&str> = form
        .all("pack")
        .filter(|name| shelf.iter().any(|pack| pack.name == *name))
        .collect();
    if chosen.is_empty() {
        chosen.extend(DEFAULT_PACKS);
    }
    let rebounds = [("off", t!(odds_rebound_off)), ("on", t!(odds_rebound_on))];
    let main = html! {
        (warning(form.get("hidden").map(|_| t!(dares_all_hidden))))
        fieldset.choice {
            legend { (t!(odds_packs)) }
            input type="hidden" name="packs" value="offered";
            @for pack in &shelf {
                label {
                    input type="checkbox" name="pack" value=(pack.name) checked[chosen.contains(&pack.name.as_str())];
                    span { (dares::title(&pack.name, pack.built_in).markup()) " " small.bracketed { (pack.size) } }
                }
            }
        }
        a href="/dares" { (icon("dare")) (t!(odds_add_your_own)) }
    };
    let folded = html! {
        div.fields {
            (fields::number(game, config, "cap", t!(odds_no_cap)))
            div data-when="with = here link" { (fields::list(game, config, "rebound", rebounds)) }
        }
    };
    Ok(Fields {
        main,
        folded,
        is_unusual: fields::any_unusual(config, &["cap", "rebound"]),
    })
}

pub fn chosen_dares(form: &SettingsForm) -> PageResult<DareRequest> {
    let packs: Vec<String> = form.all("pack").map(String::from).collect();
    if packs.is_empty() && form.get("packs").is_some() {
        return Err(PageError::refused(t!(odds_no_pack)));
    }
    Ok(DareRequest::Chosen {
        packs,
        more: Vec::new(),
    })
}
