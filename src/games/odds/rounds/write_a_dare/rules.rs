//! The stages of the round: writing, the host's approval, voting, and revealing the authors.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use maud::Markup;
use parlor_rules::Kind;
use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::contest::{Contest, Ending, Entry};
use super::dealing::Plan;
use super::example::example;
use super::heats::Heats;
use crate::games::odds::rounds::prompts::{Prompt, ReadyEnding};
use crate::night::{
    AwardKind, Best, Countdown, DareChanges, GuestDare, Now, OfferedRound, Outcome, PlayTime,
    Reply, RoomError, RoomResult, Round, RoundPhone, RoundScreen, RoundStart, Style, Subject, Turn,
    Twist, slowest_answer,
};
use crate::token::{GameId, GuestId};
use crate::words::{Text, grouped, t};

/// Writing gets the usual timer, plus this, plus `TIME_FOR_A_DARE` for each dare.
const TIME_TO_THINK: Duration = Duration::from_secs(15);
const TIME_FOR_A_DARE: Duration = Duration::from_secs(30);
const TIME_FOR_HEATS: Duration = Duration::from_secs(30);
/// A guest who arrives later than this only votes, since writing would keep the others waiting.
const LAST_ARRIVAL: Duration = Duration::from_secs(40);
const MOST_DUELS_FOR_ARRIVALS: usize = 2;
/// This timer restarts after each of the host's decisions.
const SCREENING_TIME: Duration = Duration::from_secs(25);
/// Used until the host accepts a first entry, since they may not have noticed that the round is
/// waiting for them.
const FIRST_SCREENING_TIME: Duration = Duration::from_secs(60);
const TURNING_TIME: Duration = Duration::from_millis(500);
/// More votes than this are turned over several at a time.
const MOST_TURNINGS: usize = 8;
const UNMASKED_TIME: Duration = Duration::from_secs(5);
/// For comparison, winning every vote in a duel is worth 100.
const FOR_READING_THE_ROOM: u32 = 20;

const BLIND: Twist = Twist::new("blind", || t!(write_blind_title), || t!(write_blind_rule));

const READ_THE_ROOM: Twist = Twist {
    least_guests: 5,
    ..Twist::new(
        "read-the-room",
        || t!(write_read_the_room_title),
        || t!(write_read_the_room_rule),
    )
};

/// Duels won with their own words.
const WITTIEST: AwardKind = AwardKind {
    id: "Wittiest",
    icon: "hint",
    best: Best::HighestTotal,
    title: || t!(write_wittiest),
    reason: |figure| t!(write_wittiest_for, figure = grouped(figure)),
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WriteADare {
    /// Distinguishes this round's questions from those of another Write a Dare round.
    id: u32,
    /// At least two.
    pub(super) contests: Vec<Contest>,
    /// For late arrivals.
    spare_prompts: Vec<Prompt>,
    dares_each: u32,
    pub(super) heats: Option<Heats>,
    /// Whether there were only two guests, so that Parlor is in every duel and takes a place.
    pub(super) faces_parlor: bool,
    pub(super) is_blind: bool,
    pub(super) scores_voters: bool,
    /// The index of the contest whose duel is current or next.
    pub(super) duel: usize,
    pub(super) stage: Stage,
    since: PlayTime,
    is_hurried: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Stage {
    Writing,
    /// The host has this many entries left to read.
    Screening(usize),
    Heats,
    Voting,
    /// This many votes have been turned over.
    Counting(usize),
    Unmasked,
}

/// A contest, and one of its entries.
pub(super) type Place = (usize, usize);

impl OfferedRound for WriteADare {
    const ID: &'static str = "write-a-dare";
    const GAME: Kind = Kind::Odds;
    const ORDER: u8 = 55;
    const STYLE: Style = Style::Performing;
    const TWISTS: &'static [Twist] = &[BLIND, READ_THE_ROOM];
    const FOLLOWED_BY: Option<&'static str> = Some("dares");
    const AWARDS: &'static [AwardKind] = &[WITTIEST];

    fn title() -> Text {
        t!(write_title)
    }

    fn rules() -> [Text; 3] {
        [t!(write_rule_1), t!(write_rule_2), t!(write_rule_3)]
    }

    fn example() -> Option<Markup> {
        Some(example())
    }

    fn seconds(players: f64, _twist: Option<&Twist>) -> f64 {
        let plan = Plan::new(players as usize, 1.0);
        let writing = plan.dares_each as f64 * 4.5 * slowest_answer(players);
        let heats = if plan.has_heats { 34.0 } else { 0.0 };
        let turnings = (players - 2.0).clamp(1.0, MOST_TURNINGS as f64) + 2.0;
        let reveal = turnings * TURNING_TIME.as_secs_f64() + UNMASKED_TIME.as_secs_f64();
        writing + heats + plan.duels as f64 * (slowest_answer(players) + reveal)
    }

    fn start(start: RoundStart, now: Now) -> RoomResult<Self> {
        let plan = Plan::new(start.players.len(), start.stretch);
        let mut rng = now.tables.rng();
        let mut prompts = Prompt::shuffled(now).into_iter();
        let groups = plan.authors(&start.players, &mut rng).into_iter();
        let contests = groups
            .zip(&mut prompts)
            .map(|(authors, prompt)| Contest::new(prompt, authors));
        Ok(Self {
            id: rng.random(),
            contests: contests.collect(),
            spare_prompts: prompts.take(MOST_DUELS_FOR_ARRIVALS).collect(),
            dares_each: plan.dares_each as u32,
            heats: plan.has_heats.then(Heats::default),
            faces_parlor: start.players.len() == 2,
            is_blind: start.has(&BLIND),
            scores_voters: start.has(&READ_THE_ROOM),
            duel: 0,
            stage: Stage::Writing,
            since: now.time,
            is_hurried: false,
        })
    }
}

impl WriteADare {
    pub(super) fn entry(&self, (contest, entry): Place) -> &Entry {
        &self.contests[contest].entries[entry]
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.contests.iter().flat_map(|contest| &contest.entries)
    }

    pub(super) fn places_of(&self, id: GuestId) -> Vec<Place> {
        let place =
            |(index, contest): (usize, &Contest)| Some((index, contest.entry_of(Some(id))?));
        self.contests.iter().enumerate().filter_map(place).collect()
    }

    pub(super) fn unwritten(&self, id: GuestId) -> Option<Place> {
        let mut places = self.places_of(id).into_iter();
        places.find(|&place| self.entry(place).ending.is_none())
    }

    /// The entry that this guest may write now: their next empty one, else a vetoed one, else their
    /// last one again.
    pub(super) fn writing(&self, id: GuestId, now: Now) -> Option<Place> {
        if self.stage != Stage::Writing {
            return None;
        }
        let places = self.places_of(id);
        let vetoed = places
            .iter()
            .find(|&&place| self.entry(place).is_vetoed(now));
        self.unwritten(id).or(vetoed.or(places.last()).copied())
    }

    pub(super) fn screening_timer(&self, now: Now) -> Countdown {
        let is_accepted = |entry: &Entry| entry.dare_id().is_some() && !entry.is_unread(now);
        let time = if self.entries().any(is_accepted) {
            SCREENING_TIME
        } else {
            FIRST_SCREENING_TIME
        };
        Countdown::new(self.since, time, now.time)
    }

    fn enter(&mut self, stage: Stage, now: Now) {
        self.stage = stage;
        self.since = now.time;
        self.is_hurried = false;
    }

    /// A late arrival joins the smallest heat, or replaces Parlor in a duel, or gets a new duel
    /// against Parlor.
    fn deal_in(&mut self, id: GuestId, now: Now) {
        let parlors_place =
            |(index, contest): (usize, &Contest)| Some((index, contest.entry_of(None)?));
        let free = self.contests.iter().enumerate().find_map(parlors_place);
        if self.heats.is_some() {
            let smallest = self.contests.iter_mut().min_by_key(|it| it.entries.len());
            smallest
                .into_iter()
                .for_each(|it| it.entries.push(Entry::by(Some(id))));
        } else if let Some((contest, entry)) = free.filter(|_| !self.faces_parlor) {
            self.contests[contest].entries[entry].author = Some(id);
        } else if let Some(prompt) = self.spare_prompts.pop() {
            let mut authors = [Some(id), None];
            authors.shuffle(&mut now.tables.rng());
            self.contests.push(Contest::new(prompt, authors));
        }
    }

    fn fill(&mut self, (contest, entry): Place, ending: fn(ReadyEnding) -> Ending, now: Now) {
        let taken: Vec<_> = self.entries().filter_map(|it| it.ending?.ready()).collect();
        let contest = &mut self.contests[contest];
        let ready = ReadyEnding::draw(contest.prompt.blank, &taken, now);
        contest.entries[entry].ending = Some(ending(ready));
    }

    /// Replaces entries that cannot be shown with Parlor's own words. This happens only when an
    /// entry is needed, so the host can keep reading during earlier duels.
    fn replace_unshowable_entries(&mut self, now: Now) {
        let shown = match self.stage {
            Stage::Writing | Stage::Screening(_) => return,
            Stage::Heats => 0..self.contests.len(),
            _ => self.duel..self.duel + 1,
        };
        for contest in shown {
            for index in 0..self.contests[contest].entries.len() {
                let entry = self.entry((contest, index));
                if entry.words(now).is_some() {
                    continue;
                }
                let gets_full_score = entry.author.is_none() || entry.is_unread(now);
                let ending = if gets_full_score {
                    Ending::StandIn
                } else {
                    Ending::FilledIn
                };
                self.fill((contest, index), ending, now);
            }
        }
    }

    /// What each entry of a contest scored in the heats.
    fn heat_scores(&self, index: usize) -> Vec<u32> {
        let entries = &self.contests[index].entries;
        let shares = self
            .heats
            .iter()
            .flat_map(|heats| heats.shares(index, entries.len()));
        entries
            .iter()
            .zip(shares)
            .map(|(entry, share)| entry.score(share))
            .collect()
    }

    fn choose_finalists(&mut self) {
        for index in 0..self.contests.len() {
            let scores = self.heat_scores(index);
            let mut ranking: Vec<usize> = (0..scores.len()).collect();
            ranking.sort_by_key(|&entry| Reverse(scores[entry]));
            if let [best, second, ..] = ranking[..] {
                self.contests[index].finalists = [best.min(second), best.max(second)];
            }
        }
    }

    /// Goes on to the heats or the first duel, unless the host has more to read and time for it.
    fn wait_for_approval(&mut self, now: Now) {
        let unread = self.entries().filter(|entry| entry.is_unread(now)).count();
        if self.stage != Stage::Screening(unread) {
            self.enter(Stage::Screening(unread), now);
        }
        if unread == 0 || self.is_hurried || self.screening_timer(now).left.is_zero() {
            self.enter(
                if self.heats.is_some() {
                    Stage::Heats
                } else {
                    Stage::Voting
                },
                now,
            );
        }
    }

    fn turn_votes_over(&mut self, now: Now) {
        let votes = self.contests[self.duel].votes_in_turn().len();
        let turnings = votes.clamp(1, MOST_TURNINGS);
        let turned = ((now.time - self.since).as_millis() / TURNING_TIME.as_millis()) as usize;
        if self.is_hurried || turned > turnings + 1 {
            self.enter(Stage::Unmasked, now);
        } else {
            self.stage = Stage::Counting(votes * turned.min(turnings) / turnings);
        }
    }

    fn decided(&self) -> &[Contest] {
        &self.contests[..self.duel + usize::from(self.stage == Stage::Unmasked)]
    }

    /// The scores by author. `None` is Parlor.
    fn scores(&self) -> BTreeMap<Option<GuestId>, u32> {
        let mut scores: BTreeMap<_, _> = self.entries().map(|entry| (entry.author, 0)).collect();
        let mut add = |author, score| *scores.entry(author).or_default() += score;
        if matches!(
            self.stage,
            Stage::Voting | Stage::Counting(_) | Stage::Unmasked
        ) {
            for (index, contest) in self.contests.iter().enumerate() {
                let heats = contest.entries.iter().zip(self.heat_scores(index));
                heats.for_each(|(entry, score)| add(entry.author, score));
            }
        }
        for contest in self.decided() {
            for side in 0..2 {
                let entry = contest.finalist(side);
                add(entry.author, entry.score(contest.share(side)));
                let is_right = self.scores_voters && contest.winner() == Some(side);
                for voter in contest.voters(side) {
                    add(Some(voter), u32::from(is_right) * FOR_READING_THE_ROOM);
                }
            }
        }
        scores
    }
}

impl Round for WriteADare {
    fn games(&self) -> Vec<GameId> {
        Vec::new()
    }

    fn dares_shown(&self) -> Vec<u32> {
        let contests = match self.stage {
            Stage::Writing | Stage::Screening(_) => 0,
            _ if self.heats.is_some() => self.contests.len(),
            _ => self.duel + 1,
        };
        let entries = self
            .contests
            .iter()
            .take(contests)
            .flat_map(|it| &it.entries);
        entries.filter_map(Entry::dare_id).collect()
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        let players = now.guests.players();
        if self.stage == Stage::Writing && !now.has_passed(LAST_ARRIVAL, self.since) {
            for &id in &players {
                if self.places_of(id).is_empty() {
                    self.deal_in(id, now);
                }
            }
        }
        let is_answered = self.awaited(now).is_empty();
        match self.stage {
            Stage::Writing if is_answered => self.wait_for_approval(now),
            Stage::Screening(_) => self.wait_for_approval(now),
            Stage::Heats if is_answered => {
                self.choose_finalists();
                self.enter(Stage::Voting, now);
            }
            Stage::Voting if is_answered => self.enter(Stage::Counting(0), now),
            Stage::Counting(_) => self.turn_votes_over(now),
            Stage::Unmasked if self.is_hurried || now.has_passed(UNMASKED_TIME, self.since) => {
                if self.duel + 1 == self.contests.len() {
                    return Ok(true);
                }
                self.duel += 1;
                self.enter(Stage::Voting, now);
            }
            _ => {}
        }
        self.replace_unshowable_entries(now);
        if let Some(heats) = self.heats.as_mut().filter(|_| self.stage == Stage::Heats) {
            heats.deal_in(&players, &self.contests);
        }
        Ok(false)
    }

    /// One timer runs for all of a guest's dares, and one for all their pairs in the heats.
    fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        let key = |id: GuestId| match (self.stage, &self.heats) {
            (Stage::Writing, _) => self.unwritten(id).map(|_| "write".into()),
            (Stage::Heats, Some(heats)) => heats.is_awaited(id).then(|| "heats".into()),
            (Stage::Voting, _) => Some(self.turn(id, now)?.key),
            _ => None,
        };
        let players = now.guests.players().into_iter();
        players.filter_map(|id| Some((id, key(id)?))).collect()
    }

    fn timer(&self, usual: Duration) -> Duration {
        match self.stage {
            Stage::Writing => usual + TIME_TO_THINK + TIME_FOR_A_DARE * self.dares_each,
            Stage::Heats => usual + TIME_FOR_HEATS,
            _ => usual,
        }
    }

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn> {
        let sides = || vec![Reply::Choice(0), Reply::Choice(1)];
        let (question, choices) = match self.stage {
            Stage::Writing => {
                let place = self.writing(id, now)?;
                let (version, is_own) = match self.entry(place).ending {
                    None => (String::new(), false),
                    Some(Ending::Own(dare)) => (dare.to_string(), now.dares.get(dare).is_some()),
                    Some(Ending::FilledIn(ready) | Ending::StandIn(ready)) => (ready.id(), false),
                };
                // `Yes` asks Parlor to fill in the blank.
                let choices = Vec::from_iter((!is_own).then_some(Reply::Yes));
                (format!("write{}-{version}", place.0), choices)
            }
            Stage::Heats => (
                format!("heat{}", self.heats.as_ref()?.open_pair(id)?.1),
                sides(),
            ),
            Stage::Voting if !self.contests[self.duel].choices.contains_key(&id) => {
                (format!("vote{}", self.duel), sides())
            }
            _ => return None,
        };
        Some(Turn {
            key: format!("{}{question}", self.id),
            choices,
        })
    }

    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        match (self.stage, reply, &mut self.heats) {
            (Stage::Heats, Reply::Choice(side), Some(heats)) => {
                heats.vote(id, side, &self.contests)
            }
            (Stage::Voting, Reply::Choice(side), _) => {
                self.contests[self.duel].choices.insert(id, Some(side));
            }
            _ => {
                let place = self.writing(id, now).ok_or(RoomError::NotOnOffer)?;
                self.fill(place, Ending::FilledIn, now);
            }
        }
        Ok(())
    }

    fn prompt(&self, id: GuestId, now: Now) -> Option<String> {
        Some(self.contests[self.writing(id, now)?.0].prompt.id())
    }

    fn take_entry(&mut self, dare: &GuestDare) {
        let is_for = |contest: &&mut Contest| Some(contest.prompt.id()) == dare.prompt;
        let entries = self
            .contests
            .iter_mut()
            .filter(is_for)
            .flat_map(|it| &mut it.entries);
        for entry in entries.filter(|entry| entry.author == Some(dare.from)) {
            entry.ending = Some(Ending::Own(dare.id));
        }
    }

    fn time_out(&mut self, id: GuestId, now: Now) -> RoomResult<()> {
        match (self.stage, &mut self.heats) {
            (Stage::Heats, Some(heats)) => heats.stop_dealing_to(id),
            (Stage::Voting, _) => drop(self.contests[self.duel].choices.insert(id, None)),
            _ => {
                while let Some(place) = self.unwritten(id) {
                    self.fill(place, Ending::FilledIn, now);
                }
            }
        }
        Ok(())
    }

    fn hurry(&mut self, _now: Now) {
        self.is_hurried = true;
    }

    fn outcome(&self, _now: Now) -> Outcome {
        let mut outcome = Outcome::default();
        for (author, score) in self.scores() {
            match author {
                Some(id) => outcome.merits.push((id, [score.into(), 0, 0])),
                // Halve Parlor's score, since it is in both guests' duels.
                None if self.faces_parlor => outcome.other_merits.push([(score / 2).into(), 0, 0]),
                None => {}
            }
        }
        let mut kept = Vec::new();
        for contest in self.decided() {
            let Some(side) = contest.kept() else { continue };
            let entry = contest.finalist(side);
            kept.extend(entry.dare_id().map(|id| (Reverse(contest.share(side)), id)));
            let winner = entry
                .author
                .filter(|_| contest.winner().is_some() && !entry.is_filled_in());
            outcome.feats.extend(winner.map(|id| WITTIEST.feat(id, 1)));
        }
        kept.sort();
        let met_parlor = self
            .contests
            .iter()
            .filter(|it| it.entry_of(None).is_some());
        outcome.singled_out = met_parlor
            .flat_map(|it| &it.entries)
            .filter_map(|it| it.author)
            .collect();
        let endings = self
            .entries()
            .filter_map(|entry| Some(entry.ending?.ready()?.id()));
        outcome.dares = DareChanges {
            kept: kept.into_iter().map(|(_, id)| id).collect(),
            used: self
                .contests
                .iter()
                .map(|it| it.prompt.id())
                .chain(endings)
                .collect(),
            ..DareChanges::default()
        };
        outcome
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        Some(Box::new(self.screen_view(now)))
    }

    fn phone(
        &self,
        id: GuestId,
        _predicting: Option<&Subject>,
        now: Now,
    ) -> Option<Box<dyn RoundPhone>> {
        Some(Box::new(self.phone_view(id, now)?))
    }
}
