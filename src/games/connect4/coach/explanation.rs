//! Why a move changed the result of perfect play, however far off the four is.

use parlor_solver::{Column, Outlook};

use super::reason::Reason;
#[cfg(native)]
use super::review::GameReview;
use super::review::{JudgedMove, MoveVerdict};
use super::win_plan::WinPlan;
use crate::games::connect4::solver::SolverSession;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub mistake: JudgedMove,
    pub reason: Reason,
    /// The win that the move missed or gave away.
    pub plan: WinPlan,
}

impl Explanation {
    /// `None` for a move that kept its result, or if the session ran out of time.
    pub fn of(mistake: JudgedMove, session: &mut SolverSession<'_>) -> Option<Self> {
        if mistake.verdict() < MoveVerdict::Mistake {
            return None;
        }
        let before = mistake.position;
        let after = mistake.position.play(mistake.column).ok()?;
        let explained = |reason, plan| {
            Some(Self {
                mistake,
                reason,
                plan,
            })
        };
        let given = (mistake.score < 0).then_some((after, -mistake.score));
        let missed = (mistake.best_score > 0).then_some((before, mistake.best_score));
        let wins = || given.into_iter().chain(missed);

        let by_threats = wins().filter_map(|(start, _)| WinPlan::by_threats(start));
        let ranked = by_threats.map(|plan| (plan.reason_against(before, mistake.column), plan));
        if let Some((reason, plan)) = ranked.min_by_key(|(reason, _)| *reason) {
            return explained(reason, plan);
        }
        let mut simplest: Option<WinPlan> = None;
        for (start, score) in wins() {
            let plan = WinPlan::of_play(start, &session.best_line(start, score)?);
            if plan.idea == Reason::OddEven {
                return explained(plan.idea, plan);
            }
            simplest = simplest
                .into_iter()
                .chain([plan])
                .min_by_key(|plan| plan.idea);
        }
        simplest.and_then(|plan| explained(plan.idea, plan))
    }

    /// Computes a review's explanations and lines on several threads, so that a later session finds
    /// them in the cache. This is worth doing because each line branches off the game, and together
    /// they take longer to search than the game's scores.
    #[cfg(native)]
    pub fn prepare(review: &GameReview) {
        const MOST_THREADS: usize = 4;
        let waiting = parking_lot::Mutex::new(review.judged().rev());
        let never = false.into();
        let next = || waiting.lock().next();
        let work = || {
            let session = &mut SolverSession::thorough(&never);
            while let Some(&judged) = next() {
                Self::of(judged, session).and_then(|explanation| explanation.line(session));
            }
        };
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| {
            for _ in 1..threads.min(MOST_THREADS) {
                // If the system refuses a thread, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }

    /// Whether the player missed a win of their own, as opposed to giving one to the opponent.
    pub fn was_missed(&self) -> bool {
        self.plan.winner() == self.mistake.seat()
    }

    /// Best play from after the move to the end of the game.
    pub fn line(&self, session: &mut SolverSession<'_>) -> Option<Vec<Column>> {
        let JudgedMove {
            position,
            column,
            score,
            ..
        } = self.mistake;
        let after = position.play(column).ok()?;
        let is_best_play = after.outlook(-score) == Outlook::WinsIn(self.plan.wins_in() as u32);
        if !self.was_missed() && is_best_play {
            return Some(self.plan.columns().collect());
        }
        session.best_line(after, -score)
    }
}
