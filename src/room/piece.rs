//! The small drawn token that stands for a guest on every screen.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceShape {
    #[default]
    Cat,
    Owl,
    Fish,
    Frog,
    Rocket,
    Boat,
    Hat,
    Key,
    Star,
    Moon,
    Mushroom,
    Teapot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceColour {
    #[default]
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
    Pink,
}

/// No two people in a room have the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: PieceShape,
    pub colour: PieceColour,
}

impl PieceShape {
    pub const ALL: [Self; 12] = [
        Self::Cat,
        Self::Owl,
        Self::Fish,
        Self::Frog,
        Self::Rocket,
        Self::Boat,
        Self::Hat,
        Self::Key,
        Self::Star,
        Self::Moon,
        Self::Mushroom,
        Self::Teapot,
    ];

    /// Its name in forms and pictures.
    pub fn id(self) -> &'static str {
        match self {
            Self::Cat => "cat",
            Self::Owl => "owl",
            Self::Fish => "fish",
            Self::Frog => "frog",
            Self::Rocket => "rocket",
            Self::Boat => "boat",
            Self::Hat => "hat",
            Self::Key => "key",
            Self::Star => "star",
            Self::Moon => "moon",
            Self::Mushroom => "mushroom",
            Self::Teapot => "teapot",
        }
    }
}

impl PieceColour {
    pub const ALL: [Self; 8] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Teal,
        Self::Blue,
        Self::Purple,
        Self::Pink,
    ];

    /// Its name in forms and style sheets.
    pub fn id(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Orange => "orange",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Teal => "teal",
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::Pink => "pink",
        }
    }
}

impl Piece {
    /// Every piece, in an order in which neighbours differ in both shape and colour.
    pub fn all() -> impl Iterator<Item = Self> {
        let (shapes, colours) = (PieceShape::ALL, PieceColour::ALL);
        (0..shapes.len() * colours.len()).map(move |index| {
            let (lap, shape) = (index / shapes.len(), index % shapes.len());
            Self {
                shape: shapes[shape],
                colour: colours[(3 * shape + lap) % colours.len()],
            }
        })
    }

    /// The free piece that is most like the one `wanted`. Its shape matters more than its colour.
    pub fn nearest_free(wanted: Option<Self>, taken: &[Self]) -> Self {
        let difference = |piece: &Self| {
            wanted.map(|wanted| (piece.shape != wanted.shape, piece.colour != wanted.colour))
        };
        let free = Self::all().filter(|piece| !taken.contains(piece));
        free.min_by_key(difference).unwrap_or_default()
    }
}
