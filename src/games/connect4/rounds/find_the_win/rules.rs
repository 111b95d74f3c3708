//! Asking each puzzle, showing its answer, and scoring the picks.

use std::time::Duration;

use parlor_rules::{Action, Kind};
use serde::{Deserialize, Serialize};

use super::phone::Phone;
use super::puzzle::{self, Goal, Puzzle};
use super::screen::{Score, Screen, Shown};
use crate::games::connect4::rounds::board::{self, columns_with_room};
use crate::games::connect4::rounds::example;
use crate::games::connect4::rounds::piles::{Piles, counting_time};
use crate::night::{
    AwardKind, Best, Now, OfferedRound, Outcome, PlayTime, Reply, RoomError, RoomResult, Round,
    RoundPhone, RoundScreen, RoundStart, Style, Subject, Turn, Twist, slowest_answer,
};
use crate::token::{GameId, GuestId};
use crate::words::{Text, t};

const PUZZLES: u32 = 6;
const FEWEST_PUZZLES: u32 = 4;

const FOR_RIGHT: u64 = 50;
/// The bonus for an instant answer. It falls linearly to zero at [`SLOW`].
const FOR_SPEED: u64 = 50;
const SLOW: Duration = Duration::from_secs(20);

/// The pause between the piles landing and the answer.
const SUSPENSE: Duration = Duration::from_millis(600);
const ANSWER_TIME: Duration = Duration::from_millis(1600);
const CHIP_TIME: Duration = Duration::from_millis(800);
const FOUR_TIME: Duration = Duration::from_millis(2600);

const ONLY_BLOCK: Twist = Twist::new(
    "only-block",
    || t!(find_only_block),
    || t!(find_only_block_rule),
);

const SHARPEST_EYE: AwardKind = AwardKind {
    id: "SharpestEye",
    icon: "puzzle",
    best: Best::HighestTotal,
    title: || t!(find_award),
    reason: |figure| t!(find_award_for, figure),
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindTheWin {
    puzzles: Vec<Puzzle>,
    /// The picks for each puzzle asked so far, in the order they arrived.
    picks: Vec<Vec<Pick>>,
    /// Everyone who was there at the start, or has been asked since.
    entrants: Vec<GuestId>,
    reveal: Option<Reveal>,
    /// When the puzzle was asked, or when the current step of its reveal began.
    since: PlayTime,
    is_hurried: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Pick {
    guest: GuestId,
    /// `None` if time ran out.
    column: Option<u8>,
    /// The time taken, divided by the guest's time factor.
    millis: u64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Reveal {
    /// The chips that each step adds to the puzzle. The first has none, and shows only the picks.
    steps: Vec<Vec<u8>>,
    step: usize,
}

impl OfferedRound for FindTheWin {
    const ID: &'static str = "find-the-win";
    const GAME: Kind = Kind::Connect4;
    const ORDER: u8 = 55;
    const STYLE: Style = Style::Skill;
    const TWISTS: &'static [Twist] = &[ONLY_BLOCK];
    const MAY_OPEN: bool = true;
    const MAY_END: bool = true;
    const AWARDS: &'static [AwardKind] = &[SHARPEST_EYE];

    fn title() -> Text {
        t!(find_title)
    }

    fn rules() -> [Text; 3] {
        [t!(find_rule_1), t!(find_rule_2), t!(find_rule_3)]
    }

    fn seconds(players: f64, twist: Option<&Twist>) -> f64 {
        let counting = counting_time(players as usize).as_secs_f64();
        let explaining = if twist.is_some() { 8.0 } else { 6.0 };
        f64::from(PUZZLES) * (slowest_answer(players) + counting + explaining)
    }

    fn example() -> Option<maud::Markup> {
        Some(example::puzzle())
    }

    fn start(start: RoundStart, now: Now) -> RoomResult<Self> {
        let count = start.stretched(PUZZLES).max(FEWEST_PUZZLES) as usize;
        let rng = &mut now.tables.rng();
        let puzzles = if start.has(&ONLY_BLOCK) {
            puzzle::blocks(count, rng)
        } else {
            puzzle::wins(count, rng)
        };
        Ok(Self {
            puzzles,
            picks: vec![Vec::new()],
            entrants: start.players,
            reveal: None,
            since: now.time,
            is_hurried: false,
        })
    }
}

impl Pick {
    fn score(&self, puzzle: &Puzzle) -> u64 {
        if self.column != Some(puzzle.answer) {
            return 0;
        }
        let slow = SLOW.as_millis() as u64;
        FOR_RIGHT + FOR_SPEED * slow.saturating_sub(self.millis) / slow
    }
}

impl Reveal {
    fn is_last(&self) -> bool {
        self.step + 1 >= self.steps.len()
    }

    fn time(&self, picks: usize) -> Duration {
        match self.step {
            0 => counting_time(picks) + SUSPENSE,
            _ if self.is_last() => FOUR_TIME,
            1 => ANSWER_TIME,
            _ => CHIP_TIME,
        }
    }
}

impl FindTheWin {
    fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles.get(self.picks.len().checked_sub(1)?)
    }

    fn latest_picks(&self) -> &[Pick] {
        self.picks.last().map_or(&[], Vec::as_slice)
    }

    fn chosen_columns(&self) -> impl Iterator<Item = (GuestId, u8)> + Clone {
        let picks = self.latest_picks().iter();
        picks.filter_map(|pick| Some((pick.guest, pick.column?)))
    }

    fn is_answer_shown(&self) -> bool {
        self.reveal.as_ref().is_some_and(|reveal| reveal.step > 0)
    }

    /// What a guest scored in each puzzle whose answer has been shown.
    fn scores(&self, id: GuestId) -> impl Iterator<Item = u64> {
        let shown = self.picks.len() - usize::from(!self.is_answer_shown());
        let puzzles = self.puzzles.iter().zip(&self.picks).take(shown);
        puzzles.map(move |(puzzle, picks)| {
            let own = picks.iter().find(|pick| pick.guest == id);
            own.map_or(0, |pick| pick.score(puzzle))
        })
    }

    fn score(&self, id: GuestId) -> Score {
        let gained = self.scores(id).last().filter(|_| self.is_answer_shown());
        Score {
            total: self.scores(id).sum(),
            gained: gained.unwrap_or(0),
        }
    }

    fn key(&self, id: GuestId, now: Now) -> Option<String> {
        let has_picked = self.latest_picks().iter().any(|pick| pick.guest == id);
        let is_asked = self.reveal.is_none() && !has_picked && now.guests.can_play(id);
        let start = &self.puzzle().filter(|_| is_asked)?.start;
        Some(
            start
                .iter()
                .fold("puzzle-".into(), |key, it| format!("{key}{it}")),
        )
    }

    fn pick(&mut self, guest: GuestId, column: Option<u8>, now: Now) {
        let taken = (now.time - self.since) / now.guests.time_factor(guest);
        if !self.entrants.contains(&guest) {
            self.entrants.push(guest);
        }
        if let Some(picks) = self.picks.last_mut() {
            picks.push(Pick {
                guest,
                column,
                millis: taken.as_millis() as u64,
            });
        }
    }

    fn begin_reveal(&mut self, now: Now) {
        let votes = |column| self.chosen_columns().filter(|it| it.1 == column).count();
        let mut steps = vec![Vec::new()];
        steps.extend(
            self.puzzle()
                .into_iter()
                .flat_map(|it| it.explanation(votes)),
        );
        self.reveal = Some(Reveal { steps, step: 0 });
        self.since = now.time;
    }

    /// What every screen may see.
    fn shown(&self) -> Option<Shown> {
        let puzzle = self.puzzle()?;
        let reveal = self.reveal.as_ref();
        let played = reveal.and_then(|it| it.steps.get(it.step)).cloned();
        let played = played.unwrap_or_default();
        Some(Shown {
            number: self.picks.len(),
            of: self.puzzles.len(),
            seat: puzzle.seat(),
            goal: puzzle.goal,
            board: puzzle.view(&played)?,
            answer: self.is_answer_shown().then_some(puzzle.answer),
            is_what_if: matches!(puzzle.goal, Goal::Block(_))
                && played.first().is_some_and(|first| *first != puzzle.answer),
            played,
        })
    }
}

impl Round for FindTheWin {
    fn games(&self) -> Vec<GameId> {
        Vec::new()
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        let picks = self.chosen_columns().count();
        let Some(reveal) = &mut self.reveal else {
            if self.awaited(now).is_empty() {
                self.begin_reveal(now);
            }
            return Ok(false);
        };
        if std::mem::take(&mut self.is_hurried) {
            reveal.step = reveal.steps.len().saturating_sub(1);
        } else if !now.has_passed(reveal.time(picks), self.since) {
            return Ok(false);
        }
        self.since = now.time;
        if !reveal.is_last() {
            reveal.step += 1;
        } else if self.picks.len() < self.puzzles.len() {
            self.reveal = None;
            self.picks.push(Vec::new());
        } else {
            return Ok(true);
        }
        Ok(false)
    }

    fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        let players = now.guests.players().into_iter();
        players
            .filter_map(|id| Some((id, self.key(id, now)?)))
            .collect()
    }

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn> {
        Some(Turn {
            key: self.key(id, now)?,
            choices: columns_with_room(&self.puzzle()?.view(&[])?),
        })
    }

    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        let Reply::Move(Action::Drop(column)) = reply else {
            return Err(RoomError::NotOnOffer);
        };
        self.pick(id, Some(column), now);
        Ok(())
    }

    /// A new board takes a while to read.
    fn timer(&self, usual: Duration) -> Duration {
        usual * 4 / 3
    }

    fn why_not(&self, reply: Reply) -> RoomError {
        board::why_not(reply)
    }

    fn time_out(&mut self, id: GuestId, now: Now) -> RoomResult<()> {
        self.pick(id, None, now);
        Ok(())
    }

    fn hurry(&mut self, _now: Now) {
        self.is_hurried = self.reveal.is_some();
    }

    fn outcome(&self, _now: Now) -> Outcome {
        let merit = |&id: &GuestId| (id, [self.score(id).total as i64, 0, 0]);
        let solved = |&id: &GuestId| {
            SHARPEST_EYE.feat(id, self.scores(id).filter(|&it| it > 0).count() as u64)
        };
        Outcome {
            merits: self.entrants.iter().map(merit).collect(),
            feats: self.entrants.iter().map(solved).collect(),
            ..Outcome::default()
        }
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        let shown = self.shown()?;
        let here = self
            .entrants
            .iter()
            .filter_map(|&id| now.guests.guest(id).ok());
        let mut scores: Vec<_> = here.map(|it| (it.view(), self.score(it.id))).collect();
        scores.sort_by_key(|(guest, score)| (std::cmp::Reverse(score.total), guest.id));
        let right = self.latest_picks().iter();
        let right = right.filter(|pick| shown.answer.is_some() && pick.column == shown.answer);
        let columns = shown.board.board.size().columns();
        Some(Box::new(Screen {
            piles: (self.reveal.is_some())
                .then(|| Piles::of(columns, self.chosen_columns(), now.guests)),
            fastest: (right.min_by_key(|pick| pick.millis))
                .and_then(|pick| now.guests.view(pick.guest)),
            shown,
            scores,
        }))
    }

    fn phone(
        &self,
        id: GuestId,
        _predicting: Option<&Subject>,
        _now: Now,
    ) -> Option<Box<dyn RoundPhone>> {
        let own = self.chosen_columns().find(|(guest, _)| *guest == id);
        Some(Box::new(Phone {
            shown: self.shown()?,
            pick: own.map(|(_, column)| column),
            score: self.score(id),
        }))
    }
}
