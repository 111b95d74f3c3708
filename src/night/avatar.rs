//! The small picture that represents a guest on every screen.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AvatarShape {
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
pub enum AvatarColor {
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

/// No two guests in a room have the same avatar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Avatar {
    pub shape: AvatarShape,
    pub color: AvatarColor,
}

impl AvatarShape {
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

    /// The ID used in forms and pictures.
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

impl AvatarColor {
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

    /// The ID used in forms and style sheets.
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

impl Avatar {
    /// Every avatar, in an order in which neighbors differ in both shape and color.
    pub fn all() -> impl Iterator<Item = Self> {
        let shapes = AvatarShape::ALL;
        let colors = AvatarColor::ALL;
        (0..shapes.len() * colors.len()).map(move |index| {
            let lap = index / shapes.len();
            let shape = index % shapes.len();
            Self {
                shape: shapes[shape],
                color: colors[(3 * shape + lap) % colors.len()],
            }
        })
    }

    /// The free avatar that is most like the one `wanted`. Its shape matters more than its color.
    pub fn nearest_free(wanted: Option<Self>, taken: &[Self]) -> Self {
        let difference = |avatar: &Self| {
            wanted.map(|wanted| (avatar.shape != wanted.shape, avatar.color != wanted.color))
        };
        let free = Self::all().filter(|avatar| !taken.contains(avatar));
        free.min_by_key(difference).unwrap_or_default()
    }
}
