//! Rock Paper Scissors as a knockout, first to two.

use parlor_rules::rps::{self, Throw};
use parlor_rules::{Action, Kind, View};
use serde::{Deserialize, Serialize};

use super::pairing::{Duel, Pairing};
use super::round::{RoomNow, RoundOutcome, RoundRules, RoundStart, Turn};
use super::subject::Subject;
use crate::record::Level;
use crate::room::boards::Boards;
use crate::room::error::RoomResult;
use crate::room::member_id::MemberId;
use crate::room::reply::Reply;
use crate::room::view::{KnockoutView, PhoneScene, ShowScene, Topic};
use crate::token::GameId;

const FIRST_TO: u32 = 2;
const COMPUTER: Level = Level::Random;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Knockout {
    /// The earlier someone stands here, the sooner a bye is theirs.
    entrants: Vec<MemberId>,
    current: KnockoutStage,
    earlier: Vec<KnockoutStage>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct KnockoutStage {
    matches: Pairing,
    /// There is at most one a stage, so that as many as possible play.
    bye: Option<MemberId>,
}

fn board(view: View) -> Option<rps::View> {
    match view {
        View::Rps(view) => Some(view),
        _ => None,
    }
}

impl KnockoutStage {
    fn start(
        mut players: Vec<MemberId>,
        bye: Option<MemberId>,
        room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<Self> {
        let bye = bye.filter(|_| players.len() % 2 == 1);
        players.retain(|&id| Some(id) != bye);
        let pairs = players
            .as_chunks::<2>()
            .0
            .iter()
            .map(|pair| pair.map(Some))
            .collect();
        let settings = [("first-to", FIRST_TO.to_string())];
        Ok(Self {
            matches: Pairing::start(Kind::Rps, &settings, pairs, COMPUTER, room, boards)?,
            bye,
        })
    }

    /// Whoever had the bye comes first, and so plays next time.
    fn survivors(&self) -> impl Iterator<Item = MemberId> {
        self.bye
            .into_iter()
            .chain(self.matches.duels.iter().filter_map(Duel::winner))
    }
}

impl Knockout {
    pub fn start(start: RoundStart, room: RoomNow, boards: &mut Boards) -> RoomResult<Self> {
        let current = KnockoutStage::start(
            start.players.clone(),
            start.players.first().copied(),
            room,
            boards,
        )?;
        Ok(Self {
            entrants: start.players,
            current,
            earlier: Vec::new(),
        })
    }

    fn stages(&self) -> impl Iterator<Item = &KnockoutStage> {
        self.earlier.iter().chain([&self.current])
    }
}

impl RoundRules for Knockout {
    fn games(&self) -> Vec<GameId> {
        self.stages()
            .flat_map(|stage| &stage.matches.duels)
            .map(|duel| duel.game.clone())
            .collect()
    }

    fn advance(&mut self, room: RoomNow, boards: &mut Boards) -> RoomResult<bool> {
        if !self.current.matches.advance(COMPUTER, room, boards)? {
            return Ok(false);
        }
        let players: Vec<MemberId> = self
            .current
            .survivors()
            .filter(|&id| room.roster.can_play(id))
            .collect();
        if players.len() < 2 {
            return Ok(true);
        }
        let byes = |id: &MemberId| self.stages().filter(|stage| stage.bye == Some(*id)).count();
        let bye = self
            .entrants
            .iter()
            .copied()
            .filter(|id| players.contains(id))
            .min_by_key(byes);
        let next = KnockoutStage::start(players, bye, room, boards)?;
        self.earlier
            .push(std::mem::replace(&mut self.current, next));
        Ok(false)
    }

    fn awaited(&self, _room: RoomNow, boards: &Boards) -> Vec<(MemberId, String)> {
        self.current.matches.awaited(boards)
    }

    fn turn(&self, id: MemberId, _room: RoomNow, boards: &Boards) -> Option<Turn> {
        let (_, key) = self.current.matches.turn(id, boards)?;
        Some(Turn::of_moves(
            key,
            Topic::Throw,
            Throw::ALL.map(Action::Throw),
        ))
    }

    fn answer(
        &mut self,
        id: MemberId,
        reply: Reply,
        _room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        self.current.matches.answer(id, reply, boards)
    }

    fn time_out(&mut self, id: MemberId, boards: &mut Boards) -> RoomResult<()> {
        self.current.matches.time_out(id, COMPUTER, boards)
    }

    fn subjects(&self, id: MemberId, made: usize, room: RoomNow, _boards: &Boards) -> Vec<Subject> {
        self.current
            .matches
            .subjects(id, made, Subject::NextThrow, room)
    }

    fn outcome(&self, _boards: &Boards) -> RoundOutcome {
        let survived = |id| {
            self.stages()
                .filter(|stage| stage.survivors().any(|it| it == id))
                .count()
        };
        RoundOutcome {
            merits: self
                .entrants
                .iter()
                .map(|&id| (id, [survived(id) as i64, 0, 0]))
                .collect(),
            feats: Vec::new(),
            singled_out: self.stages().filter_map(|stage| stage.bye).collect(),
        }
    }

    fn show(&self, room: RoomNow, boards: &Boards) -> Option<ShowScene> {
        let matches = |stage: &KnockoutStage| {
            stage
                .matches
                .duels
                .iter()
                .filter_map(|duel| duel.view(None, board, room, boards))
                .collect()
        };
        let champion = match (&self.current.matches.duels[..], self.current.bye) {
            ([last], None) => last.winner(),
            _ => None,
        };
        Some(ShowScene::Knockout(KnockoutView {
            stages: self.stages().map(matches).collect(),
            byes: self
                .stages()
                .map(|stage| room.roster.guest(stage.bye?))
                .collect(),
            champion: champion.and_then(|id| room.roster.guest(id)),
        }))
    }

    fn phone(
        &self,
        id: MemberId,
        predicting: Option<&Subject>,
        room: RoomNow,
        boards: &Boards,
    ) -> Option<PhoneScene> {
        let (duel, seat) = self.current.matches.watched(id, predicting, room)?;
        Some(PhoneScene::Rps {
            duel: duel.view(seat, board, room, boards)?,
            seat,
        })
    }
}
