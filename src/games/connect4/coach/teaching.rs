//! Describes missed and allowed wins in everyday sentences, for reviews, hints, puzzles and
//! lessons.

use parlor_rules::Seat;
use parlor_solver::{Column, Position};

use super::find::{Find, FindKind};
use super::four::Four;
use super::moment::{Moment, Remedy};
use super::phrases::{any_of, each_of, side};
use super::reason::Reason;
use super::win_plan::WinPlan;
use crate::games::connect4::cells::{self, number};
use crate::games::connect4::move_list::MoveList;
use crate::record::Name;
use crate::words::{Text, t};

/// The players' names, by seat. A player with no name is called by their color.
#[derive(Clone, Default)]
pub struct SideNames(pub [Option<Name>; 2]);

impl SideNames {
    pub fn of(&self, seat: Seat) -> Text {
        self.0[seat.index()]
            .as_ref()
            .map_or_else(|| side(seat), Name::text)
    }
}

pub fn ending(line: &MoveList, names: &SideNames) -> Text {
    match (line.winner(), line.open()) {
        (Some(seat), _) => t!(
            connect4_ending_won,
            side = names.of(seat),
            number = line.len()
        ),
        (None, None) => t!(connect4_ending_tie),
        (None, Some(_)) => t!(connect4_ending_stopped, number = line.len()),
    }
}

pub fn theme_title(reason: Reason) -> Text {
    t!(connect4_theme, reason = reason.id())
}

pub(super) fn title(number: usize, kind: &str) -> Text {
    t!(connect4_highlight_title, number, kind)
}

/// What the winner of `plan` can do, without saying where: "threaten four in two places at once".
pub fn idea(plan: &WinPlan) -> Text {
    t!(connect4_idea, idea = shape(plan), moves = plan.wins_in())
}

/// Like [`idea`], but names the columns. Each sentence is either true against every defense, or
/// says that it shows only one way to win.
pub fn win(plan: &WinPlan, names: &SideNames) -> Text {
    let column = number(plan.first_column());
    let there = Vec::from_iter(plan.layout().columns_of(plan.threats()));
    match plan.fours().next() {
        Some(four) if plan.idea == Reason::MissedWin => make_four(four, plan.first_column()),
        _ => t!(
            connect4_win,
            idea = shape(plan),
            column,
            there = each_of(&there),
            moves = plan.wins_in(),
            loser = names.of(plan.winner().other())
        ),
    }
}

fn make_four(four: Four, column: Column) -> Text {
    t!(
        connect4_win_four,
        direction = four.direction.id(),
        column = number(column)
    )
}

fn shape(plan: &WinPlan) -> &'static str {
    match plan.idea {
        Reason::MissedWin | Reason::MissedBlock | Reason::UnderThreat => "four",
        Reason::DoubleThreat if plan.is_stacked() => "stacked",
        Reason::DoubleThreat => "double",
        Reason::ForcingLine => "chain",
        Reason::OddEven | Reason::NoSafeMove => "waiting",
        Reason::Deep => "quiet",
    }
}

/// Says that the player in `seat` missed or allowed `plan` by playing `played`.
pub fn fault(
    seat: Seat,
    played: Column,
    reason: Reason,
    plan: &WinPlan,
    names: &SideNames,
) -> Text {
    let kind = fault_kind(seat, reason, plan);
    worded_fault(kind, win(plan, names), seat, played, names)
}

fn fault_kind(seat: Seat, reason: Reason, plan: &WinPlan) -> &'static str {
    match reason {
        _ if plan.winner() == seat => "missed",
        Reason::MissedBlock => "unblocked",
        Reason::UnderThreat => "under",
        _ => "allowed",
    }
}

fn worded_fault(kind: &str, win: Text, seat: Seat, played: Column, names: &SideNames) -> Text {
    t!(
        connect4_fault,
        kind,
        win,
        player = names.of(seat),
        rival = names.of(seat.other()),
        played = number(played)
    )
}

/// What went wrong, without giving the better move away.
pub fn clue(moment: &Moment, names: &SideNames) -> Text {
    if !moment.win_reveals_answer() {
        return explanation(moment, names);
    }
    let kind = fault_kind(moment.seat(), moment.reason, &moment.plan);
    worded_fault(
        kind,
        idea(&moment.plan),
        moment.seat(),
        moment.column,
        names,
    )
}

/// What went wrong, with its columns.
fn explanation(moment: &Moment, names: &SideNames) -> Text {
    fault(
        moment.seat(),
        moment.column,
        moment.reason,
        &moment.plan,
        names,
    )
}

/// What went wrong, followed by the better move.
pub fn answer(moment: &Moment, names: &SideNames) -> Text {
    let (columns, remedy) = moment.better_columns();
    let column = any_of(&columns);
    let better = match remedy {
        Remedy::HoldsOut => t!(connect4_better_too_late, column),
        _ => t!(connect4_better, column, effect = effect(remedy)),
    };
    Text::paragraph([explanation(moment, names), better])
}

/// Why `column`, which the reader chose, is a better move.
pub fn found(moment: &Moment, column: Column, names: &SideNames) -> Text {
    let player = names.of(moment.seat());
    let why = if moment.was_missed() && column == moment.plan.first_column() {
        t!(connect4_hint_can, win = win(&moment.plan, names))
    } else {
        t!(
            connect4_found,
            column = number(column),
            effect = effect(moment.remedy(column))
        )
    };
    Text::paragraph([
        why,
        t!(
            connect4_found_instead,
            player,
            played = number(moment.column)
        ),
    ])
}

fn effect(remedy: Remedy) -> Text {
    t!(connect4_effect, remedy = remedy.id())
}

/// What a wrong move in `position` would have allowed, if anything.
pub fn danger(position: Position) -> Option<Text> {
    let moment = Moment::danger(position)?;
    Some(t!(
        connect4_danger,
        rival = side(moment.seat().other()),
        win = idea(&moment.plan)
    ))
}

/// Describes how a game ended. `plan` is its last few moves.
pub fn finish(plan: &WinPlan, names: &SideNames) -> Text {
    let winner = names.of(plan.winner());
    let loser = names.of(plan.winner().other());
    if plan.is_forced() {
        t!(
            connect4_finish_forced,
            winner,
            loser,
            win = win(plan, names)
        )
    } else {
        t!(
            connect4_finish_cornered,
            winner,
            loser,
            count = plan.safe_moves()
        )
    }
}

pub fn praise(find: &Find, names: &SideNames) -> Text {
    let player = names.of(find.seat());
    let rival = names.of(find.seat().other());
    match &find.kind {
        FindKind::Win(plan) => t!(connect4_praise_win, player, win = win(plan, names)),
        FindKind::Prevention => t!(
            connect4_praise_prevention,
            player,
            rival,
            column = number(find.column)
        ),
        FindKind::Block(four) => t!(
            connect4_praise_block,
            player,
            rival,
            win = make_four(*four, find.column)
        ),
    }
}

/// What is going on once `played` of a plan's moves are on the board.
pub fn commentary(plan: &WinPlan, played: usize, names: &SideNames) -> Text {
    let winner = names.of(plan.winner());
    let loser = names.of(plan.winner().other());
    let Some(&(position, _)) = plan.moves().get(played) else {
        return t!(connect4_showing_four, winner);
    };
    let is_counting = matches!(plan.idea, Reason::OddEven | Reason::NoSafeMove);
    let threats = cells::immediate_wins(position)[1].count_ones();
    match (plan.moves().len() - played, threats) {
        (1, _) => t!(
            connect4_showing_open,
            winner,
            column = number(plan.last_column())
        ),
        (2, 0) => t!(connect4_showing_cornered, loser),
        (2, _) => t!(connect4_showing_unstoppable, loser),
        (left, _) if is_counting => t!(connect4_showing_safe, count = left - 2),
        (left, 1..) if left % 2 == 0 => t!(connect4_showing_must_block, loser),
        (left, _) => t!(connect4_showing_wins_in, winner, moves = left.div_ceil(2)),
    }
}
