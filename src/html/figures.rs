//! Figures set out on a sheet of paper.

use maud::{Markup, html};

use crate::words::Text;

pub fn sheet(title: Text, body: Markup) -> Markup {
    html! { section.paper { h3 { (title) } (body) } }
}

/// A few figures in large type, each after its label.
pub fn headline<const N: usize>(figures: [(Text, Text); N]) -> Markup {
    html! { dl.stats-headline { @for (label, figure) in figures { div { dt { (label) } dd { (figure) } } } } }
}

pub fn table(name: Text, headings: &[Text], rows: Markup) -> Markup {
    html! {
        div.scroll tabindex="0" role="group" aria-label=(name) {
            table.figures {
                thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
                tbody { (rows) }
            }
        }
    }
}
