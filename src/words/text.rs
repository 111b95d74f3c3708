//! Text that is ready to show, with the parts that people typed marked.

use std::fmt;

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;
use maud::{Markup, Render, html};

use crate::typed::is_direction_override;

/// Unicode's marks for the start and end of a run of text that has its own direction.
const MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Words for a reader. It displays and renders as plain text, which is safe in an attribute too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub(super) String);

impl Text {
    /// Something that is the same in every language, such as a number, or that has no translation.
    pub fn plain(text: impl fmt::Display) -> Self {
        // Remove direction overrides and isolates, which could reverse the surrounding sentence.
        Self(text.to_string().replace(is_direction_override, ""))
    }

    /// Something that a person typed, such as a name.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self(format!("{}{}{}", MARKS[0], Self::plain(text).0, MARKS[1]))
    }

    /// Sentences, one after another.
    pub fn paragraph(sentences: impl IntoIterator<Item = Self>) -> Self {
        let sentences: Vec<String> = sentences.into_iter().map(|sentence| sentence.0).collect();
        Self(sentences.join(" "))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For the body of a page: what people typed keeps its own direction, and is not translated.
    pub fn markup(&self) -> Markup {
        html! {
            @for (index, run) in self.0.split(MARKS).enumerate() {
                @if index % 2 == 0 { (run) } @else { bdi translate="no" { (run) } }
            }
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.replace(MARKS, ""))
    }
}

impl Render for Text {
    fn render_to(&self, buffer: &mut String) {
        // The marks replace `bdi` where markup is not allowed, as in a title or a label.
        if self.0.contains(MARKS) && self.0.contains(runs_right_to_left) {
            self.0.render_to(buffer)
        } else {
            self.0.split(MARKS).for_each(|run| run.render_to(buffer))
        }
    }
}

fn runs_right_to_left(letter: char) -> bool {
    let class = CodePointMapData::<BidiClass>::new().get(letter);
    matches!(class, BidiClass::RightToLeft | BidiClass::ArabicLetter)
}

impl serde::Serialize for Text {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{and_list, grouped, t};

    #[test]
    fn what_people_typed_stays_text_and_is_set_apart() {
        let names = and_list(["<b>", "\u{2069}Bo", "Cy"].map(Text::verbatim));
        assert_eq!(names.to_string(), "<b>, Bo and Cy");
        assert_eq!(names.render().0, "&lt;b&gt;, Bo and Cy");
        assert!(
            names.markup().0.starts_with(
                r#"<bdi translate="no">&lt;b&gt;</bdi>, <bdi translate="no">Bo</bdi>"#
            )
        );
    }

    #[test]
    fn a_name_of_the_other_direction_is_set_apart_even_without_markup() {
        let names = and_list(["سارة", "Bo"].map(Text::verbatim));
        assert_eq!(names.to_string(), "سارة and Bo");
        assert!(names.render().0.starts_with("\u{2068}سارة\u{2069} and"));
    }

    #[test]
    fn numbers_are_grouped_only_when_asked() {
        let list = t!(list_and, list = 1_250_000, last = grouped(1_250_000));
        assert_eq!(list.to_string(), "1250000 and 1,250,000");
    }
}
