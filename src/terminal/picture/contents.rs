//! What a game puts in the window.

use std::time::Duration;

use super::canvas::Canvas;

/// A game at one moment. It is redrawn for each cursor move, animation frame and resize.
pub trait Picture {
    /// Draws on the felt, and marks what can be clicked.
    fn draw(&self, canvas: &mut Canvas);

    /// The scores shown beside the picture. With none, the picture gets the whole width.
    fn scores(&self) -> Vec<Score> {
        Vec::new()
    }

    /// What its marks mean, each as a [`Score`] with a piece and a label.
    fn legend(&self) -> Vec<Score> {
        Vec::new()
    }

    /// How long its animation lasts when it is first shown.
    fn animation(&self) -> Duration {
        Duration::ZERO
    }

    /// The message box that follows the animation.
    fn result(&self) -> Option<ResultBox> {
        None
    }

    /// Whether it needs the whole height, so that buttons go beside it and not below.
    fn needs_full_height(&self) -> bool {
        false
    }

    /// The width that it needs, even if that leaves little room for the scores.
    fn least_width(&self) -> u16 {
        0
    }
}

/// One entry in the score panel: a player or a counter, with its value.
#[derive(Clone, Default)]
pub struct Score {
    pub label: String,
    pub value: String,
    /// The letter and the color of this player's pieces.
    pub piece: Option<(&'static str, u8)>,
    /// Whether it is this player's turn.
    pub is_active: bool,
}

impl Score {
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            value: value.to_string(),
            ..Self::default()
        }
    }

    pub fn active(self, is_active: bool) -> Self {
        Self { is_active, ..self }
    }
}

/// A result in a few words. The whole sentence is under the picture.
#[derive(Clone)]
pub struct ResultBox {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy)]
pub enum Tone {
    Good,
    Bad,
    Neutral,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> ResultBox {
        ResultBox {
            text: text.into(),
            tone: self,
        }
    }
}
