//! Who a sentence is about, and who it is for.

use maud::{Markup, Render, html};
use parlor_rules::{Event, Seat};

use crate::record::Progress;
use crate::table::Look;
use crate::words::{Text, and_list, t};

/// The players of a game, one of whom may be the reader.
#[derive(Clone, Copy)]
pub struct Audience<'a> {
    pub progress: &'a Progress,
    pub you: Option<Seat>,
    /// What they see on the table, which is what a sentence must name.
    pub look: Option<&'a Look>,
}

/// A player in a sentence.
pub struct Mention {
    pub is_you: bool,
    pub name: Text,
}

/// `t!` for a message about one player, which gets `$name` and selects on `$you`.
macro_rules! about {
    ($player:expr, $id:ident $($rest:tt)*) => {{
        let player: $crate::html::scene::Mention = $player;
        $crate::words::t!($id, you = player.is_you, name = player.name $($rest)*)
    }};
}
pub(crate) use about;

impl Audience<'_> {
    pub fn name(self, seat: Seat) -> Text {
        let player = self.progress.players().get(seat.index());
        player.map(|player| player.name.text()).unwrap_or_default()
    }

    pub fn mention(self, seat: Seat) -> Mention {
        Mention {
            is_you: self.you == Some(seat),
            name: self.name(seat),
        }
    }

    /// Who has won, and `with` what.
    pub fn victory(self, winners: &[Seat], with: Text) -> Text {
        match winners {
            [] => t!(table_nobody_wins),
            [seat] => about!(self.mention(*seat), table_wins_with, with),
            _ => t!(
                table_share_the_win,
                names = and_list(winners.iter().map(|&seat| self.name(seat))),
                with
            ),
        }
    }

    /// The events that any game can have.
    pub fn tell_common(self, event: &Event) -> Vec<Text> {
        vec![match *event {
            Event::Committed(seat) => about!(self.mention(seat), table_ready),
            Event::Skipped(seat) => about!(self.mention(seat), table_skipped),
            Event::Joined(seat) => about!(self.mention(seat), table_joined),
            Event::Left(seat) => about!(self.mention(seat), table_left),
            _ => return Vec::new(),
        }]
    }
}

/// Part of the line under the board, which is also what a screen reader hears.
pub enum Sentence {
    Seen(Text),
    /// The table shows it already, and the line must stay short.
    Heard(Text),
    /// It names something that will be hidden again, and goes when that does.
    Fleeting(Text),
}

impl Render for Sentence {
    fn render(&self) -> Markup {
        let (Self::Seen(words) | Self::Heard(words) | Self::Fleeting(words)) = self;
        html! { span.unseen[matches!(self, Self::Heard(_))] data-face[matches!(self, Self::Fleeting(_))] { (words.markup()) " " } }
    }
}
