//! The lessons, in the order in which they build on each other.

use super::exercise::Exercise;
use crate::games::connect4::coach::reason::Reason;
use crate::words::{Text, t};

#[derive(Debug)]
pub struct Lesson {
    /// Its address, and what its words are listed under.
    pub id: &'static str,
    /// The fault that it mends, and the theme of the puzzles that follow from it.
    pub theme: Reason,
    pub exercises: &'static [Exercise],
}

const fn win(start: &'static str) -> Exercise {
    Exercise { start, moves: None }
}

const fn hold(start: &'static str, moves: usize) -> Exercise {
    Exercise {
        start,
        moves: Some(moves),
    }
}

#[rustfmt::skip]
pub static COURSE: [Lesson; 12] = [
    Lesson { id: "four", theme: Reason::MissedWin, exercises: &[
        win("44466432436263"), win("54435432"), win("5675546763416"), win("43435445556"),
    ] },
    Lesson { id: "blocking", theme: Reason::MissedBlock, exercises: &[
        hold("5253634723", 1), hold("1655364", 1), hold("4232464433", 1), hold("72544555644", 1),
    ] },
    Lesson { id: "centre", theme: Reason::Deep, exercises: &[
        hold("", 1), hold("17", 1), hold("44", 2),
    ] },
    Lesson { id: "under-a-threat", theme: Reason::UnderThreat, exercises: &[
        hold("3546555443657463473", 1), hold("4574232444455331553", 1), hold("4232462466245245142", 2),
    ] },
    Lesson { id: "two-threats", theme: Reason::DoubleThreat, exercises: &[
        win("457265442553434"), win("62652344234"), win("6432223464455"), win("5222754653343433"),
    ] },
    Lesson { id: "open-three", theme: Reason::DoubleThreat, exercises: &[
        win("4424"), hold("445", 1), hold("446", 1), win("23424444716554"),
    ] },
    Lesson { id: "stacked-threats", theme: Reason::DoubleThreat, exercises: &[
        win("5553434444"), win("355555522464344"), win("42444355343367"),
    ] },
    Lesson { id: "forcing-chains", theme: Reason::ForcingLine, exercises: &[
        win("43444442336532"), win("4623435555446"), win("43423544656554154"), win("65256466355242235"),
    ] },
    Lesson { id: "odd-and-even", theme: Reason::OddEven, exercises: &[
        win("5657366675244353522561233322644447"), win("41653441354653524455633366621"),
        win("454454454366775556766623322333"), win("33351352463544542344667775527"),
    ] },
    Lesson { id: "following", theme: Reason::OddEven, exercises: &[
        win("44414544252333333222665551526"), win("745426425432554654611566622277"),
        win("4553412445232254165334223536666"),
    ] },
    Lesson { id: "running-out", theme: Reason::NoSafeMove, exercises: &[
        win("42636544454556456526276222111"), win("534376433447243413117171175"),
        win("43224443433345376225552257665"),
    ] },
    Lesson { id: "first-moves", theme: Reason::Deep, exercises: &[
        hold("", 3), hold("2", 1), hold("42", 1), hold("3", 2),
    ] },
];

impl Lesson {
    pub fn named(id: &str) -> Option<&'static Self> {
        COURSE.iter().find(|lesson| lesson.id == id)
    }

    /// The first lesson on a reason.
    pub fn on(reason: Reason) -> Option<&'static Self> {
        COURSE.iter().find(|lesson| lesson.theme == reason)
    }

    /// From 1.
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
