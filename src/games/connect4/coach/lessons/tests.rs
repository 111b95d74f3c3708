//! Every column is tried at each step of every lesson.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use parlor_solver::{Column, Position};

use super::course::{COURSE, ExerciseGoal, Lesson};
use super::exercise::ExerciseState;
use crate::games::connect4::coach::four::open_fours;
use crate::games::connect4::coach::hint::hint;
use crate::games::connect4::coach::reason::Reason;
use crate::games::connect4::coach::referee::Referee;
use crate::games::connect4::coach::teaching::SideNames;
use crate::games::connect4::coach::win_plan::WinPlan;
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::solver::{SOLVER, SolverSession};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Follows the hints to the end, and returns the coach's comment on every possible wrong move along
/// the way.
fn play_through(lesson: &Lesson, index: usize, session: &mut SolverSession<'_>) -> Vec<String> {
    let exercise = lesson.exercises[index];
    let mut played = Vec::new();
    let mut said = Vec::new();
    loop {
        let attempt = lesson.attempt(index, &played, session).unwrap();
        if matches!(attempt.state, ExerciseState::Done) {
            let has_won = attempt
                .line
                .winner()
                .is_some_and(|seat| seat.index() == exercise.start.len() % 2);
            assert!(
                has_won || exercise.goal.moves() == Some(played.len()),
                "{exercise:?}"
            );
            return said;
        }
        assert_eq!(attempt.played, played, "{exercise:?} refuses its own hint");
        let position = attempt.line.open().unwrap();
        let grid = Referee::after(
            attempt
                .line
                .moves()
                .iter()
                .map(|(_, column)| column.index()),
        );
        for column in Column::ALL {
            let tried = lesson.attempt(index, &[&played[..], &[column]].concat(), session);
            let is_accepted = match tried.unwrap().state {
                ExerciseState::NoRoom(_) => {
                    assert!(!position.can_play(column));
                    continue;
                }
                ExerciseState::Wrong(refutation) => {
                    said.push(refutation.sentence(&SideNames::default()).to_string());
                    false
                }
                ExerciseState::Weak(_) => {
                    said.push("fewer fours".into());
                    false
                }
                ExerciseState::Open { .. } | ExerciseState::Done => true,
            };
            let is_fair = match exercise.goal {
                ExerciseGoal::Win => !is_accepted || still_wins(position, column),
                ExerciseGoal::Defend { against } => {
                    is_accepted != grid.then(column.index()).wins_within(against)
                }
                ExerciseGoal::Build { .. } => {
                    is_accepted
                        || position
                            .playable_columns()
                            .any(|other| open_fours(position, other) > open_fours(position, column))
                }
            };
            assert!(is_fair, "{exercise:?} after {played:?}: {column}");
        }
        played.push(hint(position, &NEVER).unwrap().column);
    }
}

fn still_wins(position: Position, column: Column) -> bool {
    position
        .play(column)
        .map_or(true, |after| SOLVER.weak_score(after) < 0)
}

#[test]
fn every_position_is_judged_fairly_and_by_what_has_been_taught() {
    // Phrases that name an idea, and the lesson that introduces it.
    let ideas = [
        ("threaten", "two-threats"),
        ("twice", "stacked-threats"),
        ("keep threatening", "forcing-chains"),
        ("one threat after another", "forcing-chains"),
        ("runs out", "running-out"),
    ];
    let session = &mut SolverSession::thorough(&NEVER);
    for lesson in &COURSE {
        assert!(lesson.exercises.len() >= 3);
        for (index, exercise) in lesson.exercises.iter().enumerate() {
            let said = play_through(lesson, index, session);
            assert!(!said.is_empty(), "{exercise:?} cannot be failed");
            let teaching = [lesson.idea(), lesson.task(index)].map(|words| words.to_string());
            for (words, taught_in) in ideas {
                let is_early = lesson.number() < Lesson::named(taught_in).unwrap().number();
                let slip = said
                    .iter()
                    .chain(&teaching)
                    .find(|it| is_early && it.contains(words));
                assert_eq!(slip, None, "{}", lesson.id);
            }
            if exercise.goal == ExerciseGoal::Win {
                let position = exercise.start.parse::<MoveList>().unwrap().open().unwrap();
                let plan = WinPlan::fastest(position, SOLVER.best_columns(position)[0], session);
                assert_eq!(Some(plan.unwrap().idea), lesson.theme, "{exercise:?}");
            }
        }
    }
}

#[test]
fn every_reason_has_a_lesson_and_every_position_its_own_words() {
    assert!(
        Reason::ALL
            .into_iter()
            .all(|reason| Lesson::on(reason).theme == Some(reason))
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
