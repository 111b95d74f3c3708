//! What can be predicted, and how the logs settle it.
//!
//! A prediction is about the next such thing after it is made, so it never comes too late.

use parlor_rules::over_under::Call;
use parlor_rules::rps::Throw;
use parlor_rules::{Action, Event, Seat, Status, View};
use serde::{Deserialize, Serialize};

use crate::room::boards::Boards;
use crate::room::member_id::MemberId;
use crate::room::reply::Reply;
use crate::room::roster::GuestList;
use crate::room::view::Topic;
use crate::token::GameId;

/// A side is the index of a seat in a game for two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Winner(GameId),
    NextChip(GameId, usize),
    NextThrow(GameId, usize),
    NextGuess(GameId),
    NextRoll(GameId),
    NumbersMatch(GameId),
    /// Which of these racers, each with their game, finishes first.
    NextFinisher(Vec<(MemberId, GameId)>),
}

pub enum Verdict {
    Open,
    /// It will never be known.
    Void,
    Was(Reply),
}

pub fn seat_of_side(side: usize) -> Seat {
    if side == 0 { Seat::FIRST } else { Seat::SECOND }
}

pub fn open_columns(game: &GameId, boards: &Boards) -> Vec<Action> {
    let Some(View::Connect4(view)) = boards.view(game) else {
        return Vec::new();
    };
    (1..=view.board.size().columns())
        .filter(|&column| view.board.landing(column).is_ok())
        .map(Action::Drop)
        .collect()
}

impl Subject {
    /// The game to look at.
    pub fn game(&self) -> Option<&GameId> {
        match self {
            Self::Winner(game)
            | Self::NextChip(game, _)
            | Self::NextThrow(game, _)
            | Self::NextGuess(game)
            | Self::NextRoll(game)
            | Self::NumbersMatch(game) => Some(game),
            Self::NextFinisher(_) => None,
        }
    }

    /// Tells it from the other subjects of a round.
    pub fn key(&self) -> String {
        match self {
            Self::Winner(game) => format!("{game}w"),
            Self::NextChip(game, side) | Self::NextThrow(game, side) => format!("{game}n{side}"),
            Self::NextGuess(game) | Self::NextRoll(game) | Self::NumbersMatch(game) => {
                format!("{game}n")
            }
            Self::NextFinisher(racers) => racers.iter().map(|(_, game)| game.as_str()).collect(),
        }
    }

    pub fn question(&self, roster: &GuestList, boards: &Boards) -> (Topic, Vec<Reply>) {
        let yes_or_no = vec![Reply::Yes, Reply::No];
        match self {
            Self::Winner(_) => (
                Topic::PredictWinner,
                [Seat::FIRST, Seat::SECOND].map(Reply::Side).into(),
            ),
            Self::NextChip(game, side) => (
                Topic::PredictColumn(seat_of_side(*side)),
                open_columns(game, boards)
                    .into_iter()
                    .map(Reply::Move)
                    .collect(),
            ),
            Self::NextThrow(_, side) => (
                Topic::PredictThrow(seat_of_side(*side)),
                Throw::ALL
                    .map(|throw| Reply::Move(Action::Throw(throw)))
                    .into(),
            ),
            Self::NextGuess(_) => (Topic::PredictPair, yes_or_no),
            Self::NextRoll(_) => (Topic::PredictRoll, Call::ALL.map(Reply::Call).into()),
            Self::NumbersMatch(_) => (Topic::PredictMatch, yes_or_no),
            Self::NextFinisher(racers) => {
                let ids = || racers.iter().map(|(id, _)| *id);
                (
                    Topic::PredictFinisher(roster.guests(ids())),
                    ids().map(Reply::Guest).collect(),
                )
            }
        }
    }

    /// How it came out, for a prediction made when its game had `seen` events.
    pub fn verdict(&self, seen: usize, boards: &Boards) -> Verdict {
        let status = |game| boards.get(game).map(|table| table.status());
        if let Self::NextFinisher(racers) = self {
            let finished = racers
                .iter()
                .find(|(_, game)| status(game).is_some_and(|it| it.is_over()));
            return finished.map_or(Verdict::Open, |(id, _)| Verdict::Was(Reply::Guest(*id)));
        }
        let Some(game) = self.game() else {
            return Verdict::Void;
        };
        let news = boards.events(game).get(seen..).unwrap_or_default();
        if let Some(verdict) = news.iter().find_map(|event| self.told_by(event)) {
            return verdict;
        }
        match (self, status(game)) {
            (Self::Winner(_), Some(Status::Over { winners })) => winners
                .first()
                .map_or(Verdict::Void, |&seat| Verdict::Was(Reply::Side(seat))),
            (_, Some(Status::Over { .. }) | None) => Verdict::Void,
            _ => Verdict::Open,
        }
    }

    fn told_by(&self, event: &Event) -> Option<Verdict> {
        Some(Verdict::Was(match (self, event) {
            (Self::NextChip(_, side), Event::Dropped { seat, cell }) if seat.index() == *side => {
                Reply::Move(Action::Drop(cell.column))
            }
            (Self::NextThrow(_, side), Event::Thrown { throws, .. }) => {
                Reply::Move(Action::Throw(*throws.get(*side)?))
            }
            (Self::NextGuess(_), Event::Matched(_)) => Reply::Yes,
            (Self::NextGuess(_), Event::Missed(_)) => Reply::No,
            (Self::NextRoll(_), Event::Rolled([first, second])) => Reply::Call(
                Call::ALL
                    .into_iter()
                    .find(|call| call.wins(first + second))?,
            ),
            (Self::NumbersMatch(_), Event::Revealed(reveal)) => {
                (reveal.picks[0] == reveal.picks[1]).into()
            }
            (Self::NumbersMatch(_), Event::Dared { .. }) => return Some(Verdict::Void),
            _ => return None,
        }))
    }
}
