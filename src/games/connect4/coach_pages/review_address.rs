//! The URLs of one game's review.

use parlor_rules::Seat;

use crate::games::connect4::addresses::{self, REVIEW};
use crate::games::connect4::coach::teaching::SideNames;
use crate::games::connect4::move_list::MoveList;

/// A review's query parameters, which both links and forms pass along.
#[derive(Clone)]
pub struct ReviewAddress(Vec<(&'static str, String)>);

impl ReviewAddress {
    pub fn new(game: &MoveList, names: &SideNames, you: Option<Seat>) -> Self {
        let names = names
            .0
            .each_ref()
            .map(|name| name.as_ref().map(|name| name.as_str()));
        let mut fields = addresses::game_fields(game.size(), game);
        fields.extend(addresses::player_fields(names, you));
        Self(fields)
    }

    pub fn with(&self, name: &'static str, value: impl ToString) -> Self {
        let mut longer = self.clone();
        longer.0.push((name, value.to_string()));
        longer
    }

    pub fn url(&self) -> String {
        addresses::with_fields(REVIEW, &self.0)
    }

    pub fn fields(&self) -> &[(&'static str, String)] {
        &self.0
    }
}
