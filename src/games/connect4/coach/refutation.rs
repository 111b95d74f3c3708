//! Why an answer in a puzzle, a lesson or a review is wrong, with the moves that follow it.

use parlor_solver::{Column, Outlook, Position};

use super::forced::fastest_win;
use super::marks::BoardMarks;
use super::moment::{Moment, NEAR};
use super::phrases::result_and_moves;
use super::reason::Reason;
use super::teaching::{self, SideNames};
use super::win_plan::WinPlan;
use crate::games::connect4::cells::{self, mover, number};
use crate::games::connect4::solver::SolverSession;
use crate::words::{Text, t};

/// With no more cells left than this, the game is played to its end.
const SHORT_ENDING: u32 = 7;

#[derive(Debug)]
pub struct Refutation {
    position: Position,
    pub column: Column,
    fault: AnswerFault,
    /// The other side's reply, and what follows if that is short.
    replies: Vec<Column>,
}

#[derive(Debug)]
enum AnswerFault {
    /// It lets the other side win soon.
    Allows(WinPlan),
    /// It misses a near win. That win is not shown, since it is the answer.
    Misses(Moment),
    /// Nothing happens soon. Holds how the game ends, if there was time to find out.
    FallsShort(Option<Outlook>),
}

impl Refutation {
    /// `column` must be worse than the best. `None` if it is full.
    pub fn of(position: Position, column: Column, session: &mut SolverSession<'_>) -> Option<Self> {
        let after = position.play(column).ok()?;
        let missed = Moment::of(position, column).filter(Moment::was_missed);
        let allowed = fastest_win(after, NEAR)
            .filter(|_| {
                missed
                    .as_ref()
                    .is_none_or(|moment| moment.reason != Reason::MissedWin)
            })
            .and_then(|moves| WinPlan::allowed(after, column, moves));
        let (replies, fault) = match allowed {
            Some(plan) => (plan.columns().collect(), AnswerFault::Allows(plan)),
            None => {
                let score = session.score(after);
                let replies = score.and_then(|score| best_replies(after, score, session));
                let outlook = score.map(|score| position.outlook(-score));
                let fault = missed.map_or(AnswerFault::FallsShort(outlook), AnswerFault::Misses);
                (replies.unwrap_or_default(), fault)
            }
        };
        Some(Self {
            position,
            column,
            fault,
            replies,
        })
    }

    /// The win that the sentence speaks of.
    pub fn plan(&self) -> Option<&WinPlan> {
        match &self.fault {
            AnswerFault::Allows(plan) | AnswerFault::Misses(Moment { plan, .. }) => Some(plan),
            AnswerFault::FallsShort(_) => None,
        }
    }

    /// Makes the sentence say only that a win exists, for a player who has not been taught its idea
    /// yet.
    pub fn hide_idea(&mut self) {
        if let AnswerFault::Allows(plan) | AnswerFault::Misses(Moment { plan, .. }) =
            &mut self.fault
        {
            plan.idea = Reason::Deep;
        }
    }

    pub fn sentence(&self, names: &SideNames) -> Text {
        let seat = mover(self.position.chips() as usize);
        let what = match &self.fault {
            AnswerFault::Allows(plan) => {
                let reason = plan.reason_against(self.position, self.column);
                return teaching::fault(seat, self.column, reason, plan, names);
            }
            AnswerFault::Misses(moment) => teaching::clue(moment, names),
            AnswerFault::FallsShort(outlook) => t!(
                connect4_falls_short,
                result = outlook.map_or("unknown", |outlook| result_and_moves(outlook).0),
                column = number(self.column)
            ),
        };
        let reply = self.replies.first().map(|&reply| {
            t!(
                connect4_lesson_reply,
                rival = names.of(seat.other()),
                column = number(reply)
            )
        });
        let after = self.position.play(self.column).ok();
        let makes_four = after
            .zip(self.replies.first())
            .is_some_and(|(after, &reply)| after.wins_now(reply));
        let four = makes_four.then(|| t!(connect4_showing_four, winner = names.of(seat.other())));
        Text::paragraph([what].into_iter().chain(reply).chain(four))
    }

    /// The wrong move and the replies, for the board before it.
    pub fn marks(&self) -> BoardMarks {
        let won_by = match &self.fault {
            AnswerFault::Allows(plan) => Some(plan),
            _ => None,
        };
        BoardMarks::of_refutation(self.position, self.column, &self.replies, won_by)
    }
}

fn best_replies(
    after: Position,
    score: i8,
    session: &mut SolverSession<'_>,
) -> Option<Vec<Column>> {
    // Show the whole line only if the player does not go on to win it, which would reveal the
    // answer.
    if score >= 0 && cells::layout(after).cells() - after.chips() <= SHORT_ENDING {
        return session.best_line(after, score);
    }
    Some(vec![session.best_move(after, score)?])
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;

    #[test]
    fn a_wrong_answer_is_played_out_without_giving_the_right_one_away() {
        let never = AtomicBool::new(false);
        let session = &mut SolverSession::thorough(&never);
        for (moves, column, sentence, replies) in [
            (
                "445",
                '1',
                "Black plays column 1, which lets Red play column 3 and get two ways to win, in columns 2 and 6.",
                "326",
            ),
            (
                "121317",
                '7',
                "Red plays column 7 and misses the chance to make four. Black answers in column 1.",
                "1",
            ),
            (
                "121314",
                '7',
                "Red plays column 7 and misses the chance to make four. Black answers in column 5. That makes four for Black.",
                "5",
            ),
        ] {
            let column = Column::from_digit(column).unwrap();
            let refutation = Refutation::of(moves.parse().unwrap(), column, session).unwrap();
            assert_eq!(
                refutation.sentence(&SideNames::default()).to_string(),
                sentence
            );
            assert_eq!(
                String::from_iter(refutation.replies.iter().map(Column::to_string)),
                replies
            );
        }
    }
}
