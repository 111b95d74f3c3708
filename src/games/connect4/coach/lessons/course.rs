//! The lessons, in the order in which they build on each other.

use crate::games::connect4::coach::four::LineDirection;
use crate::games::connect4::coach::moment::NEAR;
use crate::games::connect4::coach::reason::Reason;
use crate::games::connect4::coach::win_plan::WinPlan;
use crate::words::{Text, t};

#[derive(Debug)]
pub struct Lesson {
    /// Names the lesson in its URL and in the message catalog.
    pub id: &'static str,
    /// The mistake that the lesson teaches players to avoid, which is also the theme of its
    /// practice puzzles.
    pub theme: Option<Reason>,
    pub exercises: &'static [Exercise],
}

#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    /// The columns that lead to it.
    pub start: &'static str,
    pub goal: ExerciseGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseGoal {
    /// Make four, without throwing the win away with any move.
    Win,
    /// Make one move that allows no win within `against` moves.
    Defend { against: usize },
    /// For this many moves, take the cell that is in the most possible fours, or play a best move.
    Build { moves: usize },
}

impl ExerciseGoal {
    /// How many correct moves reach the goal. `None` means as many as it takes to make four.
    pub fn moves(self) -> Option<usize> {
        match self {
            Self::Win => None,
            Self::Defend { .. } => Some(1),
            Self::Build { moves } => Some(moves),
        }
    }
}

const fn win(start: &'static str) -> Exercise {
    Exercise {
        start,
        goal: ExerciseGoal::Win,
    }
}

const fn defend(start: &'static str, against: usize) -> Exercise {
    Exercise {
        start,
        goal: ExerciseGoal::Defend { against },
    }
}

const fn build(start: &'static str, moves: usize) -> Exercise {
    Exercise {
        start,
        goal: ExerciseGoal::Build { moves },
    }
}

#[rustfmt::skip]
pub static COURSE: [Lesson; 13] = [
    Lesson { id: "four", theme: Some(Reason::MissedWin), exercises: &[
        win("44466432436263"), win("54435432"), win("5675546763416"), win("43435445556"),
    ] },
    Lesson { id: "blocking", theme: Some(Reason::MissedBlock), exercises: &[
        defend("5253634723", 1), defend("1655364", 1), defend("4232464433", 1), defend("72544555644", 1),
    ] },
    Lesson { id: "centre", theme: None, exercises: &[
        build("", 1), build("17", 1), build("44", 2),
    ] },
    Lesson { id: "under-a-threat", theme: Some(Reason::UnderThreat), exercises: &[
        defend("3546555443657463473", 1), defend("4574232444455331553", 1), defend("4232462466245245142", 1),
    ] },
    Lesson { id: "two-threats", theme: Some(Reason::DoubleThreat), exercises: &[
        win("457265442553434"), win("62652344234"), win("6432223464455"), win("5222754653343433"),
    ] },
    Lesson { id: "open-three", theme: Some(Reason::DoubleThreat), exercises: &[
        win("4424"), defend("445", 2), defend("446", 2), win("23424444716554"),
    ] },
    Lesson { id: "stacked-threats", theme: Some(Reason::DoubleThreat), exercises: &[
        win("5553434444"), win("355555522464344"), win("42444355343367"),
    ] },
    Lesson { id: "forcing-chains", theme: Some(Reason::ForcingLine), exercises: &[
        win("43444442336532"), win("4623435555446"), win("43423544656554154"), win("65256466355242235"),
    ] },
    Lesson { id: "quiet-moves", theme: Some(Reason::Deep), exercises: &[
        win("455443564523"), win("5345344552443521"), win("46423344334767665634"),
    ] },
    Lesson { id: "running-out", theme: Some(Reason::NoSafeMove), exercises: &[
        win("42636544454556456526276222111"), win("534376433447243413117171175"),
        win("43224443433345376225552257665"),
    ] },
    Lesson { id: "following", theme: Some(Reason::OddEven), exercises: &[
        win("44414544252333333222665551526"), win("745426425432554654611566622277"),
        win("4553412445232254165334223536666"),
    ] },
    Lesson { id: "odd-and-even", theme: Some(Reason::OddEven), exercises: &[
        win("5657366675244353522561233322644447"), win("41653441354653524455633366621"),
        win("454454454366775556766623322333"), win("33351352463544542344667775527"),
    ] },
    Lesson { id: "first-moves", theme: None, exercises: &[
        build("", 3), build("2", 1), build("42", 1), build("3", 2),
    ] },
];

impl Lesson {
    pub fn named(id: &str) -> Option<&'static Self> {
        COURSE.iter().find(|lesson| lesson.id == id)
    }

    /// The lesson that teaches a reason.
    pub fn on(reason: Reason) -> &'static Self {
        Self::listed(match reason {
            Reason::MissedWin => "four",
            Reason::MissedBlock => "blocking",
            Reason::UnderThreat => "under-a-threat",
            Reason::DoubleThreat => "two-threats",
            Reason::ForcingLine => "forcing-chains",
            Reason::OddEven => "odd-and-even",
            Reason::NoSafeMove => "running-out",
            Reason::Deep => "quiet-moves",
        })
    }

    /// Like [`Self::on`], but for a double threat it picks the lesson on the pattern that `plan`
    /// uses.
    pub fn on_win(reason: Reason, plan: &WinPlan) -> &'static Self {
        let is_open_three = plan.supporting_cells().count_ones() == 3
            && plan
                .fours()
                .all(|four| four.direction == LineDirection::Across);
        match reason {
            Reason::DoubleThreat if plan.is_stacked() => Self::listed("stacked-threats"),
            Reason::DoubleThreat if is_open_three => Self::listed("open-three"),
            _ if plan.wins_in() <= NEAR as usize => Self::on(reason.as_seen()),
            _ => Self::on(reason),
        }
    }

    /// Whether this lesson or an earlier one teaches the idea in `plan`.
    pub(super) fn has_taught(&self, plan: &WinPlan) -> bool {
        let taught_in = match plan.idea {
            Reason::DoubleThreat if plan.is_stacked() => Self::on_win(plan.idea, plan),
            idea => Self::on(idea.as_seen()),
        };
        taught_in.number() <= self.number()
    }

    fn listed(id: &str) -> &'static Self {
        Self::named(id).expect("the course has every lesson that is named here")
    }

    /// The lesson's number, from 1.
    pub fn number(&self) -> usize {
        COURSE
            .iter()
            .take_while(|lesson| lesson.id != self.id)
            .count()
            + 1
    }

    pub fn title(&self) -> Text {
        t!(connect4_lesson_title, lesson = self.id)
    }

    pub fn idea(&self) -> Text {
        t!(connect4_lesson_idea, lesson = self.id)
    }

    /// What to do in the position at `index`.
    pub fn task(&self, index: usize) -> Text {
        t!(
            connect4_lesson_task,
            position = format!("{}-{}", self.id, index + 1)
        )
    }
}
