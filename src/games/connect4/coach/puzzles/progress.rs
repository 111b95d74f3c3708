//! Which puzzles have been tried and solved, kept between runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::collection::{ListedPuzzle, Puzzle};
use super::daily::{SolvedDays, daily_puzzle};
use super::offers::Offers;
use super::rush::Rush;
use super::training::{Day, Training};
use crate::store::{Exported, ExportedType, Store, StoreError, Stored};

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleMark {
    /// A wrong move was made or a hint taken, and it is not solved yet.
    Tried,
    /// Solved after that.
    Solved,
    /// Solved on the first try, without a hint.
    Flawless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    /// A wrong move or a hint.
    Failed,
    Solved,
}

/// Each puzzle's mark. A puzzle is named by its starting moves, so changing the collection loses no
/// marks.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Marks(BTreeMap<String, PuzzleMark>);

impl Stored for Marks {
    const NAME: &'static str = "connect4-puzzles";
}

impl Exported for Marks {
    fn merge(&mut self, theirs: Self) {
        for (puzzle, mark) in theirs.0 {
            let ours = self.0.entry(puzzle).or_insert(mark);
            *ours = mark.max(*ours);
        }
    }
}

#[derive(Default)]
pub struct PuzzleProgress {
    marks: Marks,
    pub training: Training,
    pub days: SolvedDays,
}

impl PuzzleProgress {
    pub const EXPORTED: [ExportedType; 5] = [
        ExportedType::of::<Marks>(),
        ExportedType::of::<Training>(),
        ExportedType::of::<SolvedDays>(),
        ExportedType::of::<Offers>(),
        ExportedType::of::<Rush>(),
    ];

    pub fn load(store: &Store) -> Result<Self, StoreError> {
        Ok(Self {
            marks: store.load()?.unwrap_or_default(),
            training: store.load()?.unwrap_or_default(),
            days: store.load()?.unwrap_or_default(),
        })
    }

    /// How many days in a row the daily puzzle has been solved.
    pub fn streak(&self, today: Day) -> usize {
        self.days.streak(today)
    }

    pub fn mark(&self, name: &str) -> Option<PuzzleMark> {
        self.marks.0.get(name).copied()
    }

    pub fn is_solved(&self, name: &str) -> bool {
        matches!(
            self.mark(name),
            Some(PuzzleMark::Solved | PuzzleMark::Flawless)
        )
    }

    /// Whether the puzzle was failed and is now due to be tried again.
    pub fn is_due(&self, listed: &ListedPuzzle, today: Day) -> bool {
        match self.training.card(listed) {
            Some(card) => card.due.is_some_and(|due| due <= today),
            // It was failed before puzzles had ratings.
            None => self.mark(listed.name) == Some(PuzzleMark::Tried),
        }
    }

    pub fn record(
        store: &Store,
        puzzle: &Puzzle,
        event: PuzzleEvent,
        today: Day,
    ) -> Result<(), StoreError> {
        store.update_both(|marks: &mut Marks, training: &mut Training| {
            let mut progress = Self {
                marks: std::mem::take(marks),
                training: std::mem::take(training),
                ..Self::default()
            };
            progress.note(puzzle, event, today);
            *marks = progress.marks;
            *training = progress.training;
        })?;
        if event != PuzzleEvent::Solved {
            return Ok(());
        }
        if daily_puzzle(today).puzzle == *puzzle {
            store.update(|days: &mut SolvedDays| days.add(today))?;
        }
        store.update(|offers: &mut Offers| offers.withdraw(&puzzle.start.to_string()))
    }

    /// Updates the puzzle's mark. The rating changes only for the first event of a first try, or of
    /// a retry that is due.
    pub(super) fn note(&mut self, puzzle: &Puzzle, event: PuzzleEvent, today: Day) {
        let name = puzzle.start.to_string();
        let mark = self.mark(&name);
        if let Some(listed) = ListedPuzzle::find(&puzzle.start)
            && (mark.is_none() || self.is_due(listed, today))
        {
            self.training
                .rate(listed, event == PuzzleEvent::Solved, today);
        }
        let next = match (event, mark) {
            (PuzzleEvent::Failed, mark) => mark.unwrap_or(PuzzleMark::Tried),
            (PuzzleEvent::Solved, None | Some(PuzzleMark::Flawless)) => PuzzleMark::Flawless,
            (PuzzleEvent::Solved, Some(PuzzleMark::Tried | PuzzleMark::Solved)) => {
                PuzzleMark::Solved
            }
        };
        self.marks.0.insert(name, next);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect4::coach::puzzles::collection::COLLECTION;

    #[test]
    fn a_failed_puzzle_is_rated_once_a_visit_and_comes_back_less_and_less_often() {
        let listed = &COLLECTION[100];
        let mut progress = PuzzleProgress::default();
        let start = progress.training.rating();
        progress.note(&listed.puzzle, PuzzleEvent::Failed, Day(0));
        let fallen = progress.training.rating();
        assert!(fallen < start && progress.training.rating_of(listed) > listed.rating);
        progress.note(&listed.puzzle, PuzzleEvent::Failed, Day(0));
        progress.note(&listed.puzzle, PuzzleEvent::Solved, Day(0));
        assert_eq!(progress.training.rating(), fallen);

        let mut returns = Vec::new();
        for day in 0..100 {
            if progress.is_due(listed, Day(day)) {
                returns.push(day);
                progress.note(&listed.puzzle, PuzzleEvent::Solved, Day(day));
            }
        }
        assert_eq!(returns, [1, 4, 14]);
        assert!(progress.training.rating() > fallen);
    }

    #[test]
    fn marks_from_before_the_ratings_stand_and_their_failures_are_due() {
        let [solved, tried] = [&COLLECTION[0], &COLLECTION[1]];
        let saved = format!(
            r#"{{"{}":"flawless","{}":"tried"}}"#,
            solved.name, tried.name
        );
        let mut progress = PuzzleProgress {
            marks: serde_json::from_str(&saved).unwrap(),
            ..PuzzleProgress::default()
        };
        assert!(progress.is_due(tried, Day(0)) && !progress.is_due(solved, Day(0)));
        progress.note(&solved.puzzle, PuzzleEvent::Failed, Day(0));
        assert_eq!(progress.mark(solved.name), Some(PuzzleMark::Flawless));
        assert_eq!(progress.training.rated(), 0);
    }
}
