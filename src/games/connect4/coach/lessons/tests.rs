//! The solver goes through every lesson.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use parlor_solver::Column;

use super::course::{COURSE, Lesson};
use super::exercise::{Exercise, ExerciseState};
use crate::games::connect4::coach::reason::Reason;
use crate::games::connect4::coach::session::SolverSession;
use crate::games::connect4::coach::win_plan::WinPlan;
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::solver::SOLVER;

static NEVER: AtomicBool = AtomicBool::new(false);

/// Tries every column at each step of the best line, and gives the reasons for the wrong ones.
fn play_through(exercise: Exercise, session: &mut SolverSession<'_>) -> HashSet<Reason> {
    let (mut played, mut reasons) = (Vec::new(), HashSet::new());
    loop {
        let attempt = exercise.attempt(&played, session).unwrap();
        if matches!(attempt.state, ExerciseState::Done) {
            let has_won = attempt
                .line
                .winner()
                .is_some_and(|seat| seat.index() == exercise.start.len() % 2);
            assert!(
                has_won || exercise.moves == Some(played.len()),
                "{exercise:?}"
            );
            return reasons;
        }
        let position = attempt.line.open().unwrap();
        let result = SOLVER.weak_score(position);
        assert!(result >= i8::from(exercise.moves.is_none()), "{exercise:?}");
        for column in Column::ALL {
            let keeps_it = position
                .play(column)
                .map_or(true, |after| -SOLVER.weak_score(after) == result);
            match exercise
                .attempt(&[&played[..], &[column]].concat(), session)
                .unwrap()
                .state
            {
                ExerciseState::NoRoom(_) => assert!(!position.can_play(column)),
                ExerciseState::Wrong(explanation) => {
                    assert!(!keeps_it, "{exercise:?} refuses {column}");
                    reasons.insert(explanation.reason);
                }
                _ => assert!(
                    keeps_it && position.can_play(column),
                    "{exercise:?} accepts {column}"
                ),
            }
        }
        played.push(SOLVER.best_columns(position)[0]);
    }
}

#[test]
fn every_right_move_is_accepted_and_every_wrong_one_has_a_reason() {
    let session = &mut SolverSession::thorough(&NEVER);
    for lesson in &COURSE {
        assert!(lesson.exercises.len() >= 3);
        for &exercise in lesson.exercises {
            let reasons = play_through(exercise, session);
            assert!(!reasons.is_empty(), "{exercise:?} cannot be failed");
            let position = exercise.start.parse::<MoveList>().unwrap().open().unwrap();
            let is_on_its_theme = match exercise.moves {
                None => {
                    WinPlan::fastest(position, SOLVER.best_columns(position)[0], session)
                        .unwrap()
                        .idea
                        == lesson.theme
                }
                Some(_) => lesson.theme == Reason::Deep || reasons.contains(&lesson.theme),
            };
            assert!(is_on_its_theme, "{exercise:?}");
        }
    }
}

#[test]
fn every_reason_has_a_lesson_and_every_position_its_own_words() {
    assert!(
        Reason::ALL
            .into_iter()
            .all(|reason| Lesson::on(reason).is_some())
    );
    let mut said = HashSet::new();
    for lesson in &COURSE {
        let tasks = (0..lesson.exercises.len()).map(|index| lesson.task(index));
        for words in tasks.chain([lesson.title(), lesson.idea()]) {
            assert!(
                said.insert(words.to_string()),
                "{} repeats {words}",
                lesson.id
            );
        }
    }
}
