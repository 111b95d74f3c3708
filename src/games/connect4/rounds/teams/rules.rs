//! The teams, their votes, and the move that the votes choose.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlor_rules::{Action, Event, Kind, Seat};
use serde::{Deserialize, Serialize};

use super::phone::Phone;
use super::screen::Screen;
use crate::games::connect4::rounds::board::{self, COMPUTER, SIZE, board, open_columns};
use crate::games::connect4::rounds::example;
use crate::games::connect4::rounds::piles::{Piles, counting_time};
use crate::html::night::SEATS;
use crate::night::{
    Audience, AwardKind, Best, COMPUTER_TIME, GuestView, Now, OfferedRound, Outcome, PlayTime,
    RESULT_TIME, Reply, RoomError, RoomResult, Round, RoundPhone, RoundScreen, RoundSetting,
    RoundStart, Style, Subject, Turn, Twist, Verdict, slowest_answer,
};
use crate::record::Level;
use crate::table::{Holder, SeatRequest};
use crate::token::{GameId, GuestId};
use crate::words::{Language, Text, t};

const AGAINST_THE_COMPUTER: Twist = Twist::new(
    "computer",
    || t!(teams_computer),
    || t!(teams_computer_rule),
);

/// For the most votes cast with the team's majority.
const VOICE_OF_THE_TEAM: AwardKind = AwardKind {
    id: "VoiceOfTheTeam",
    icon: "people",
    best: Best::HighestTotal,
    title: || t!(teams_award),
    reason: |figure| t!(teams_award_for, figure),
};

/// Votes in the order they arrived. A guest who timed out has no column.
type Votes = Vec<(GuestId, Option<u8>)>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Teams {
    game: GameId,
    teams: [Vec<GuestId>; 2],
    /// Whether the whole room is the first team, and the computer plays black.
    is_against_computer: bool,
    /// How many chips were on the board when this vote opened.
    chips: usize,
    /// When the vote opened, when counting began, or when the game ended.
    since: PlayTime,
    is_hurried: bool,
    votes: Votes,
    /// Whether all votes are in and are being revealed.
    is_counting: bool,
    /// The votes for each chip that had any, with the number of chips before it.
    counted: Vec<(usize, Votes)>,
}

impl OfferedRound for Teams {
    const ID: &'static str = "teams";
    const GAME: Kind = Kind::Connect4;
    const ORDER: u8 = 50;
    const STYLE: Style = Style::Skill;
    const TWISTS: &'static [Twist] = &[AGAINST_THE_COMPUTER];
    const LEAST_GUESTS: usize = 4;
    const SETTINGS: &'static [RoundSetting] = &[SIZE];
    const AWARDS: &'static [AwardKind] = &[VOICE_OF_THE_TEAM];

    fn title() -> Text {
        t!(teams_title)
    }

    fn rules() -> [Text; 3] {
        [t!(teams_rule_1), t!(teams_rule_2), t!(teams_rule_3)]
    }

    fn seconds(players: f64, twist: Option<&Twist>) -> f64 {
        let vote = |voters| slowest_answer(voters) + counting_time(voters as usize).as_secs_f64();
        // A larger team makes fewer mistakes, so its game comes nearer to filling the board.
        let chips = 24.0 + 3.0 * (players / 2.0).log2();
        match twist {
            Some(_) => 13.0 * (vote(players) + COMPUTER_TIME.as_secs_f64()),
            None => chips * vote(players / 2.0),
        }
    }

    fn example() -> Option<maud::Markup> {
        Some(example::teams())
    }

    fn start(start: RoundStart, now: Now) -> RoomResult<Self> {
        let is_against_computer = start.has(&AGAINST_THE_COMPUTER);
        let half = |side| start.players.iter().copied().skip(side).step_by(2);
        // The team names are saved, so they must not be in the language of whoever answered last.
        let names = Language::ENGLISH.speak(|| [t!(room_red_team), t!(room_black_team)]);
        let mut seats = names.map(|name| SeatRequest::Person(name.to_string().parse().ok()));
        // The smaller team moves first.
        let mut teams = [half(1).collect(), half(0).collect()];
        if is_against_computer {
            seats[1] = SeatRequest::Computer(opponent_level(now.audience));
            teams = [start.players.clone(), Vec::new()];
        }
        let seats = seats.map(|seat| (seat, Holder::Room));
        let settings = [(SIZE.name, start.setting(&SIZE))];
        Ok(Self {
            game: now
                .tables
                .start(now.tables.request(Self::GAME, seats.into(), &settings))?,
            teams,
            is_against_computer,
            chips: 0,
            since: now.time,
            is_hurried: false,
            votes: Vec::new(),
            is_counting: false,
            counted: Vec::new(),
        })
    }
}

/// The computer level that plays against the whole room.
fn opponent_level(audience: Audience) -> Level {
    match audience {
        Audience::Family => Level::Easy,
        _ => Level::Medium,
    }
}

fn cast(votes: &Votes) -> impl Iterator<Item = (GuestId, u8)> + Clone {
    votes.iter().filter_map(|&(id, vote)| Some((id, vote?)))
}

/// The votes for the column that has the most, or for each of those that tie.
fn majority(votes: &Votes) -> impl Iterator<Item = (GuestId, u8)> {
    let mut counts = BTreeMap::<u8, usize>::new();
    for (_, column) in cast(votes) {
        *counts.entry(column).or_default() += 1;
    }
    let most = counts.values().copied().max();
    cast(votes).filter(move |(_, column)| counts.get(column).copied() == most)
}

impl Teams {
    fn side_to_move(&self) -> usize {
        self.chips % 2
    }

    fn side_of(&self, id: GuestId) -> Option<usize> {
        self.teams.iter().position(|team| team.contains(&id))
    }

    fn key(&self, now: Now) -> Option<String> {
        now.tables.question(&self.game, SEATS[self.side_to_move()])
    }

    fn must_vote(&self, id: GuestId, now: Now) -> bool {
        let has_voted = self.votes.iter().any(|(voter, _)| *voter == id);
        !self.is_counting && !has_voted && now.guests.can_play(id)
    }

    /// How often each guest has voted with the majority.
    fn stars(&self) -> BTreeMap<GuestId, u64> {
        let mut stars = BTreeMap::new();
        for (id, _) in self.counted.iter().flat_map(|(_, votes)| majority(votes)) {
            *stars.entry(id).or_default() += 1;
        }
        stars
    }

    /// Drops the chip, when it is time to. The earliest vote breaks a tie.
    fn drop_chip(&mut self, now: Now) -> RoomResult<()> {
        let seat = SEATS[self.side_to_move()];
        let Some((_, column)) = majority(&self.votes).next() else {
            if !self.is_hurried && !now.has_passed(COMPUTER_TIME, self.since) {
                return Ok(());
            }
            let is_opponent = self.is_against_computer && seat == Seat::SECOND;
            let level = if is_opponent {
                opponent_level(now.audience)
            } else {
                COMPUTER
            };
            return now.tables.play_as(level, &self.game, seat);
        };
        if !self.is_counting {
            self.is_counting = true;
            self.since = now.time;
        }
        let time = counting_time(cast(&self.votes).count());
        if !self.is_hurried && !now.has_passed(time, self.since) {
            return Ok(());
        }
        now.tables
            .play_or_close(&self.game, seat, Action::Drop(column))
    }

    fn catch_up(&mut self, now: Now) {
        let view = now.tables.view(&self.game).and_then(board);
        let Some(view) = view.filter(|view| view.moves.len() != self.chips) else {
            return;
        };
        let votes = std::mem::take(&mut self.votes);
        if std::mem::take(&mut self.is_counting) {
            self.counted.push((self.chips, votes));
        }
        self.chips = view.moves.len();
        self.since = now.time;
        self.is_hurried = false;
    }
}

impl Round for Teams {
    fn games(&self) -> Vec<GameId> {
        vec![self.game.clone()]
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        self.catch_up(now);
        if !now.tables.is_running(&self.game) {
            return Ok(self.is_hurried || now.has_passed(RESULT_TIME, self.since));
        }
        if self.is_against_computer {
            let mut late = now.guests.players();
            late.retain(|&id| self.side_of(id).is_none());
            self.teams[0].extend(late);
        }
        if self.awaited(now).is_empty() {
            self.drop_chip(now)?;
            self.catch_up(now);
        }
        Ok(false)
    }

    fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        let key = self.key(now);
        let voters = self.teams[self.side_to_move()]
            .iter()
            .filter(|&&id| self.must_vote(id, now));
        voters.filter_map(|&id| Some((id, key.clone()?))).collect()
    }

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn> {
        let is_asked = self.side_of(id) == Some(self.side_to_move()) && self.must_vote(id, now);
        Some(Turn {
            key: is_asked.then(|| self.key(now))??,
            choices: open_columns(&self.game, now),
        })
    }

    fn answer(&mut self, id: GuestId, reply: Reply, _now: Now) -> RoomResult<()> {
        let Reply::Move(Action::Drop(column)) = reply else {
            return Err(RoomError::NotOnOffer);
        };
        self.votes.push((id, Some(column)));
        Ok(())
    }

    fn why_not(&self, reply: Reply) -> RoomError {
        board::why_not(reply)
    }

    fn time_out(&mut self, id: GuestId, _now: Now) -> RoomResult<()> {
        self.votes.push((id, None));
        Ok(())
    }

    fn hurry(&mut self, _now: Now) {
        self.is_hurried = true;
    }

    fn subjects(&self, id: GuestId, made: usize, now: Now) -> Vec<Subject> {
        // No predictions while votes are being revealed, since they give the move away, or against
        // the computer, which does not wait.
        if self.is_counting || self.is_against_computer || !now.tables.is_running(&self.game) {
            return Vec::new();
        }
        let side = match self.side_of(id) {
            Some(own) => Some(self.side_to_move()).filter(|&side| side != own),
            None => Some(made % 2),
        };
        Vec::from_iter(side.map(|side| Subject::NextMove(self.game.clone(), side)))
    }

    fn guesses(&self, game: &GameId, now: Now) -> Vec<Reply> {
        open_columns(game, now)
    }

    fn verdict(&self, subject: &Subject, event: &Event) -> Verdict {
        board::verdict(subject, event)
    }

    fn outcome(&self, now: Now) -> Outcome {
        let winner = now.tables.winner(&self.game);
        let stars = self.stars();
        let mut outcome = Outcome::default();
        for (seat, team) in Seat::all().zip(&self.teams) {
            for &id in team {
                let own = stars.get(&id).copied().unwrap_or(0);
                let scored = if self.is_against_computer { own } else { 0 };
                let merit = [(winner == Some(seat)).into(), scored as i64, 0];
                outcome.merits.push((id, merit));
                outcome.feats.push(VOICE_OF_THE_TEAM.feat(id, own));
            }
        }
        // The computer takes the first place or the last.
        if let Some(winner) = winner.filter(|_| self.is_against_computer) {
            let has_won = winner == Seat::SECOND;
            outcome.other_merits.push([has_won.into(), 0, 0]);
        }
        outcome
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        let board = board(now.tables.view(&self.game)?)?;
        let last = self.counted.last().map(|(chips, votes)| (*chips, votes));
        let shown = self
            .is_counting
            .then_some((self.chips, &self.votes))
            .or(last);
        let columns = board.board.size().columns();
        let teams = (self.teams.each_ref()).map(|team| now.guests.views(team.iter().copied()));
        let stars = self.is_against_computer.then(|| {
            let stars = self.stars();
            let starred =
                |guest: &GuestView| (guest.clone(), stars.get(&guest.id).copied().unwrap_or(0));
            let mut stars: Vec<_> = teams[0].iter().map(starred).collect();
            stars.sort_by_key(|(guest, stars)| (Reverse(*stars), guest.id));
            stars
        });
        Some(Box::new(Screen {
            teams,
            stars,
            board,
            voted: cast(&self.votes).count(),
            votes: shown.map(|(chips, votes)| (chips, Piles::of(columns, cast(votes), now.guests))),
            is_over: !now.tables.is_running(&self.game),
            winner: now.tables.winner(&self.game),
        }))
    }

    fn phone(
        &self,
        id: GuestId,
        _predicting: Option<&Subject>,
        now: Now,
    ) -> Option<Box<dyn RoundPhone>> {
        let own = cast(&self.votes).find(|(voter, _)| *voter == id);
        Some(Box::new(Phone {
            board: board(now.tables.view(&self.game)?)?,
            team: self.side_of(id).and_then(Seat::at),
            is_against_computer: self.is_against_computer,
            vote: own.map(|(_, column)| column),
            is_over: !now.tables.is_running(&self.game),
            winner: now.tables.winner(&self.game),
        }))
    }
}
