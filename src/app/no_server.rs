//! What stands in game night's place in a site that cannot host, such as one served over plain http.

use maud::{Markup, html};

use crate::html::widgets::{dialog, picture};
use crate::words::t;

pub fn game_night_box() -> Markup {
    let how = html! { div.stack { p { (t!(site_trouble_browser)) } p { (t!(site_party_how)) } } };
    html! {
        li.box.game-night {
            div.felt { (picture("html/art/party")) }
            div.box-label {
                h2 { button.box-link type="button" data-open="no-server" { (t!(site_party)) } }
                p { (t!(site_party_blurb)) }
            }
            (dialog("no-server", t!(site_party), how))
        }
    }
}
