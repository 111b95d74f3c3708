//! Who chose which column, as piles of avatars that grow over the board one after another.

use std::time::Duration;

use maud::{Markup, html};
use parlor_rules::connect4;

use crate::games::connect4::{miniature, sizes};
use crate::html::night::avatar;
use crate::html::widgets::icon;
use crate::night::{Avatar, GuestList};
use crate::token::GuestId;
use crate::words::{Text, t};

/// If a pile would be higher than this, all piles are scaled down.
const HIGHEST_PILE: usize = 10;
/// With more avatars than this, several land at once. The style sheet has a class for each beat.
const BEATS: usize = 8;
const BEAT: Duration = Duration::from_millis(250);
const LANDING: Duration = Duration::from_millis(700);

/// By column, the avatars of those who chose it, the earliest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piles(pub Vec<Vec<Avatar>>);

/// How long this many choices take to be shown.
pub fn counting_time(choices: usize) -> Duration {
    LANDING + BEAT * choices.min(BEATS) as u32
}

impl Piles {
    pub fn of(
        columns: u8,
        choices: impl Iterator<Item = (GuestId, u8)> + Clone,
        guests: &GuestList,
    ) -> Self {
        let pile = |column| {
            let own = choices.clone().filter(|(_, chosen)| *chosen == column);
            own.filter_map(|(id, _)| Some(guests.view(id)?.avatar))
                .collect()
        };
        Self((1..=columns).map(pile).collect())
    }

    pub fn counts(&self) -> Vec<usize> {
        self.0.iter().map(Vec::len).collect()
    }

    /// The piles grow together, so the highest is not known until the end. Then the `lit` column is
    /// highlighted.
    pub(super) fn draw(&self, id: &str, lit: Option<u8>) -> Markup {
        let most = self.counts().into_iter().max().unwrap_or(0);
        let levels = most.min(HIGHEST_PILE);
        let height = |pile: &Vec<Avatar>| (pile.len() * levels).div_ceil(most.max(1));
        let mut order = Vec::new();
        for level in 0..levels {
            let reaching = (1..).zip(&self.0).filter(|(_, pile)| height(pile) > level);
            order.extend(reaching.map(|(column, _)| (level, column)));
        }
        let beat = |level: usize, column: u8| {
            let index = order.iter().position(|it| *it == (level, column))?;
            Some(index * BEATS.min(order.len()) / order.len())
        };
        html! {
            ol.c4-piles.is-decided[lit.is_some()] id=(id) { @for (column, pile) in (1..).zip(&self.0) {
                li.is-lit[lit == Some(column)] {
                    span.c4-pile aria-hidden="true" { @for level in 0..levels {
                        @match beat(level, column) {
                            Some(beat) => span class={ "beat-" (beat) } { (avatar(pile[level])) },
                            None => span {},
                        }
                    } }
                    @if !pile.is_empty() {
                        b class={ "beat-" (order.len().min(BEATS) - 1) } aria-hidden="true" { (icon("people")) (pile.len()) }
                        span.unseen { (t!(connect4_chosen_by, column, count = pile.len())) }
                    }
                }
            } }
        }
    }
}

/// The big screen's one board, with its columns numbered and something `above` them.
pub(super) fn board_under(above: Markup, view: &connect4::View, described: Text) -> Markup {
    let size = view.board.size();
    html! {
        (miniature::shared_frame(size))
        div class={ "c4-stand c4-sized" (sizes::classes(sizes::for_solver(size))) } {
            div.c4-above { (above) }
            (miniature::draw(view, true, &[], described))
            p.column-numbers aria-hidden="true" { @for column in 1..=size.columns() { span { (column) } } }
        }
    }
}
