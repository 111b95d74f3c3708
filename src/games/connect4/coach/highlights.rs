//! What is worth a player's attention in a game: at most three things to learn from, and praise.

use parlor_rules::Seat;
use parlor_solver::Position;

use super::find::{Find, FindKind};
use super::finish::finish;
use super::forced::{column_loses_in, wins_within};
use super::marks::BoardMarks;
use super::moment::{FAR, Moment, NEAR};
use super::teaching::{self, SideNames};
use super::win_plan::WinPlan;
use crate::games::connect4::cells::mover;
use crate::games::connect4::move_list::MoveList;
use crate::words::Text;

/// The most mistakes that a review shows. Praise does not count toward this limit.
const MOST_FAULTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Highlight {
    Moment(Moment),
    /// The game's last few moves, from the point where the loser could no longer escape.
    Finish(WinPlan),
    Find(Find),
}

/// Returns what decided `game`, then other moments in the order of play, then praise.
///
/// The highlights are chosen for `player`. With no player they cover both sides, favoring the
/// loser.
pub fn highlights(game: &MoveList, player: Option<Seat>) -> Vec<Highlight> {
    let moments = moments(game, None);
    let mut chosen = Vec::from_iter(decisive(game, &moments, player));
    let student = player.or(loser(game));
    // A missed win can decide a game without showing how it was then lost, so add the last moves
    // too.
    if let [Highlight::Moment(moment)] = &chosen[..]
        && moment.was_missed()
    {
        chosen.extend(finish(game).map(Highlight::Finish));
    }

    let mut others = Vec::from_iter(moments.iter().rev());
    others.retain(|moment| player.is_none_or(|player| moment.seat() == player));
    others.sort_by_key(|moment| (Some(moment.seat()) != student, moment.plan.wins_in()));
    for moment in others {
        let repeats =
            |shown: &Highlight| matches!(shown, Highlight::Moment(it) if it.is_like(moment));
        if chosen.len() < MOST_FAULTS && !chosen.iter().any(repeats) {
            chosen.push(Highlight::Moment(moment.clone()));
        }
    }
    if let Some(rest) = chosen.get_mut(1..) {
        rest.sort_by_key(Highlight::number);
    }

    let first = student.unwrap_or(Seat::FIRST);
    let praised = [Some(first), player.is_none().then(|| first.other())];
    let finds = praised
        .into_iter()
        .flatten()
        .filter_map(|seat| Find::best(game, seat));
    let finds = finds.filter(|find| find.seat() == first || !find.is_easy());
    chosen.extend(finds.map(Highlight::Find));
    chosen
}

/// Every moment of one side or of both, in the order of play.
pub fn moments(game: &MoveList, seat: Option<Seat>) -> Vec<Moment> {
    let is_wanted =
        |position: Position| seat.is_none_or(|it| it == mover(position.chips() as usize));
    let moves = game
        .moves()
        .iter()
        .filter(|&&(position, _)| is_wanted(position));
    moves
        .filter_map(|&(position, column)| Moment::of(position, column))
        .collect()
}

/// The player who lost or, in an unfinished game, was about to lose.
fn loser(game: &MoveList) -> Option<Seat> {
    let Some(position) = game.open() else {
        return game.winner().map(Seat::other);
    };
    let next = mover(game.len());
    if wins_within(position, NEAR) {
        return Some(next.other());
    }
    let loses = |column| column_loses_in(position, column, NEAR).is_some();
    position.playable_columns().all(loses).then_some(next)
}

/// What decided the game, given its `moments`. If nobody lost, this is the last missed win,
/// preferring one of `player`'s.
pub fn decisive(game: &MoveList, moments: &[Moment], player: Option<Seat>) -> Option<Highlight> {
    let Some(loser) = loser(game) else {
        let rank = |moment: &&Moment| (Some(moment.seat()) == player, moment.was_missed());
        return moments
            .iter()
            .max_by_key(rank)
            .cloned()
            .map(Highlight::Moment);
    };
    let latest_first = || moments.iter().rev().filter(|moment| moment.seat() == loser);
    let was_punished = |moment: &&Moment| {
        let mut winners_turns = game.moves().iter().skip(moment.number()).step_by(2);
        !moment.was_missed() && winners_turns.all(|&(position, _)| wins_within(position, FAR))
    };
    // If even the best move loses right away, the game was decided earlier.
    let came_too_late = |moment: &Moment| {
        let loses = |column| column_loses_in(moment.position, column, 2).is_some();
        moment.position.playable_columns().all(loses)
    };
    let punished = Vec::from_iter(latest_first().take_while(was_punished));
    let moment = (punished
        .iter()
        .copied()
        .find(|moment| !came_too_late(moment)))
    .or(punished.last().copied())
    .or_else(|| latest_first().find(|moment| moment.was_missed()));
    match moment {
        Some(moment) => Some(Highlight::Moment(moment.clone())),
        None => finish(game).map(Highlight::Finish),
    }
}

impl Highlight {
    /// The position to show, which occurred in the game.
    pub fn position(&self) -> Position {
        match self {
            Self::Moment(moment) => moment.position,
            Self::Finish(plan) => plan.start(),
            Self::Find(find) => find.position,
        }
    }

    /// The number, from 1, of the move that is made in that position.
    pub fn number(&self) -> usize {
        self.position().chips() as usize + 1
    }

    /// For example, "Move 9: a missed block".
    pub fn title(&self) -> Text {
        let kind = match self {
            Self::Moment(moment) if moment.was_missed() => "missed",
            Self::Moment(moment) => moment.reason.id(),
            Self::Finish(_) => "finish",
            Self::Find(_) => "find",
        };
        teaching::title(self.number(), kind)
    }

    /// One or two sentences. For a moment, they reveal the better move.
    pub fn sentence(&self, names: &SideNames) -> Text {
        match self {
            Self::Moment(moment) => teaching::answer(moment, names),
            Self::Finish(plan) => teaching::finish(plan, names),
            Self::Find(find) => teaching::praise(find, names),
        }
    }

    /// At most 8 marks, for the board at [`position`](Self::position).
    pub fn marks(&self) -> BoardMarks {
        match self {
            Self::Moment(moment) => BoardMarks::of_answer(moment),
            Self::Finish(plan) => BoardMarks::of_finish(plan),
            Self::Find(find) => BoardMarks::of_find(find),
        }
    }

    /// What "Show me" plays. It starts in a position of the game.
    pub fn plan(&self) -> Option<&WinPlan> {
        match self {
            Self::Moment(Moment { plan, .. })
            | Self::Finish(plan)
            | Self::Find(Find {
                kind: FindKind::Win(plan),
                ..
            }) => Some(plan),
            Self::Find(_) => None,
        }
    }
}
