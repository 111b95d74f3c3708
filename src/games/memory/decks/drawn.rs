//! The built-in decks. Each is one sprite file, so turning a card needs no request.

use maud::Markup;

use super::photo::FACES;
use crate::html::widgets::sprite;
use crate::words::{Text, t};

const ANIMALS: &str = "cat dog pig cow sheep rabbit mouse lion elephant monkey panda fox frog owl \
    duck penguin hen fish whale octopus crab turtle snail butterfly ladybird giraffe";
const FOOD: &str = "apple banana pear cherries grapes strawberry watermelon pineapple orange \
    carrot broccoli corn mushroom peas egg cheese bread pizza burger ice-cream cake doughnut \
    lollipop milk noodles pretzel";
const SHAPES: &str = "circle square triangle star heart diamond moon sun cloud drop cross ring \
    arrow lightning spiral flower leaf house rainbow waves snowflake crown note key bow dots";
const RANKS: u8 = FACES / 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DrawnDeck {
    #[default]
    Cards,
    Animals,
    Food,
    Shapes,
}

impl DrawnDeck {
    pub const ALL: [Self; 4] = [Self::Cards, Self::Animals, Self::Food, Self::Shapes];

    pub fn id(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Animals => "animals",
            Self::Food => "food",
            Self::Shapes => "shapes",
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|deck| deck.id() == id)
    }

    pub fn title(self) -> Text {
        t!(decks_drawn, deck = self.id())
    }

    /// One drawing from this deck's sprite file.
    pub fn symbol(self, class: &str, id: &str) -> Markup {
        sprite(class, &format!("games/memory/assets/{}", self.id()), id)
    }

    /// Faces are numbered from 0: the hearts from ace to king, then the spades.
    pub fn face(self, class: &str, number: u8) -> Markup {
        self.symbol(class, &self.face_id(number))
    }

    pub fn name(self, number: u8) -> Text {
        let face = self.face_id(number);
        match self {
            Self::Cards => t!(memory_card, rank = number % RANKS + 1, suit = suit(number)),
            Self::Animals => t!(decks_animal, face),
            Self::Food => t!(decks_food, face),
            Self::Shapes => t!(decks_shape, face),
        }
    }

    /// The faces shown on the button for this deck.
    pub fn samples(self) -> [u8; 3] {
        match self {
            Self::Cards => [0, 25, 11],
            Self::Animals => [12, 8, 7],
            Self::Food => [1, 19, 0],
            Self::Shapes => [1, 4, 3],
        }
    }

    fn face_id(self, number: u8) -> String {
        let ids = match self {
            Self::Cards => return format!("{}-{}", suit(number), number % RANKS + 1),
            Self::Animals => ANIMALS,
            Self::Food => FOOD,
            Self::Shapes => SHAPES,
        };
        ids.split(' ').nth(number.into()).unwrap_or_default().into()
    }
}

fn suit(number: u8) -> &'static str {
    if number < RANKS { "hearts" } else { "spades" }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::words::Language;

    #[test]
    fn every_face_has_a_drawing_and_in_every_language_a_name_of_its_own() {
        for deck in DrawnDeck::ALL {
            let root = env!("CARGO_MANIFEST_DIR");
            let file = format!("{root}/src/games/memory/assets/{}.svg", deck.id());
            let file = std::fs::read_to_string(file).unwrap();
            for id in (0..FACES).map(|number| deck.face_id(number)) {
                assert!(file.contains(&format!("<symbol id=\"{id}\"")), "{id}");
            }
            for language in Language::all() {
                let name = |number| language.speak(|| deck.name(number).to_string());
                let names: HashSet<_> = (0..FACES).map(name).collect();
                assert_eq!(names.len(), 26, "{deck:?} in {}", language.tag());
            }
        }
    }
}
