//! Connect 4 on parallel boards: three pairings, in which like scores meet.

use std::cmp::Reverse;

use parlor_rules::{Event, Kind, Seat, View, connect4};
use serde::{Deserialize, Serialize};

use super::pairing::{Duel, Pairing, Sides};
use super::round::{Feat, RoomNow, RoundOutcome, RoundRules, RoundStart, Turn};
use super::subject::{Subject, open_columns};
use crate::record::Level;
use crate::room::boards::Boards;
use crate::room::error::RoomResult;
use crate::room::member_id::MemberId;
use crate::room::reply::Reply;
use crate::room::view::{AwardKind, PhoneScene, ShowScene, SwissView, Topic};
use crate::token::GameId;

const PAIRINGS: usize = 3;
const COMPUTER: Level = Level::Easy;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Swiss {
    /// Everyone who has been dealt in. Of two with one score, the earlier meets the computer first.
    entrants: Vec<MemberId>,
    current: Pairing,
    earlier: Vec<Pairing>,
    board_size: String,
}

pub fn board(view: View) -> Option<connect4::View> {
    match view {
        View::Connect4(view) => Some(view),
        _ => None,
    }
}

/// Pairs neighbours in `order`, as nearly as it can be done with no two who have `met`.
fn pair_up(
    order: &[MemberId],
    met: &dyn Fn(MemberId, MemberId) -> bool,
) -> Option<Vec<[MemberId; 2]>> {
    let Some((&first, others)) = order.split_first() else {
        return Some(Vec::new());
    };
    others
        .iter()
        .filter(|&&other| !met(first, other))
        .find_map(|&second| {
            let rest: Vec<MemberId> = others.iter().copied().filter(|&id| id != second).collect();
            let mut pairs = pair_up(&rest, met)?;
            pairs.insert(0, [first, second]);
            Some(pairs)
        })
}

impl Swiss {
    pub fn start(start: RoundStart, room: RoomNow, boards: &mut Boards) -> RoomResult<Self> {
        let mut swiss = Self {
            entrants: start.players,
            current: Pairing { duels: Vec::new() },
            earlier: Vec::new(),
            board_size: start.board_size,
        };
        swiss.current = swiss.next_pairing(room, boards)?;
        Ok(swiss)
    }

    fn duels(&self) -> impl Iterator<Item = &Duel> {
        self.earlier
            .iter()
            .chain([&self.current])
            .flat_map(|pairing| &pairing.duels)
    }

    fn score(&self, id: MemberId) -> u32 {
        let own = self.duels().filter(|duel| duel.sides.contains(&Some(id)));
        own.map(|duel| 2 * u32::from(duel.winner() == Some(id)) + u32::from(duel.is_tie()))
            .sum()
    }

    fn have_met(&self, one: MemberId, other: Option<MemberId>) -> bool {
        self.duels()
            .any(|duel| duel.sides.contains(&Some(one)) && duel.sides.contains(&other))
    }

    fn pairs(&self, players: Vec<MemberId>) -> Vec<Sides> {
        let mut order = players;
        order.reverse();
        order.sort_by_cached_key(|&id| Reverse(self.score(id)));
        // From the lowest score up, and never the same player twice while there is another.
        let mut odd_ones: Vec<Option<MemberId>> = vec![None];
        if order.len() % 2 == 1 {
            let is_new = |id: &MemberId| !self.have_met(*id, None);
            let has_new = order.iter().any(is_new);
            odd_ones = order
                .iter()
                .rev()
                .filter(|id| !has_new || is_new(id))
                .copied()
                .map(Some)
                .collect();
        }
        let try_all = |met: &dyn Fn(MemberId, MemberId) -> bool| {
            odd_ones.iter().find_map(|&odd| {
                let even: Vec<MemberId> = order
                    .iter()
                    .copied()
                    .filter(|&id| Some(id) != odd)
                    .collect();
                Some((pair_up(&even, met)?, odd))
            })
        };
        let fresh = try_all(&|one, other| self.have_met(one, Some(other)));
        let (pairs, odd) = fresh.or_else(|| try_all(&|_, _| false)).unwrap_or_default();
        let times_red = |id| {
            self.duels()
                .filter(|duel| duel.seat_of(id) == Some(Seat::FIRST))
                .count()
        };
        let with_colours =
            |[higher, lower]: [MemberId; 2]| match times_red(higher) < times_red(lower) {
                true => [Some(higher), Some(lower)],
                false => [Some(lower), Some(higher)],
            };
        pairs
            .into_iter()
            .map(with_colours)
            .chain(odd.map(|id| [Some(id), None]))
            .collect()
    }

    fn next_pairing(&mut self, room: RoomNow, boards: &mut Boards) -> RoomResult<Pairing> {
        let mut late = room.roster.players();
        late.retain(|id| !self.entrants.contains(id));
        self.entrants.extend(late);
        let players = self
            .entrants
            .iter()
            .copied()
            .filter(|&id| room.roster.can_play(id));
        Pairing::start(
            Kind::Connect4,
            &[("size", self.board_size.clone())],
            self.pairs(players.collect()),
            COMPUTER,
            room,
            boards,
        )
    }
}

impl RoundRules for Swiss {
    fn games(&self) -> Vec<GameId> {
        self.duels().map(|duel| duel.game.clone()).collect()
    }

    fn advance(&mut self, room: RoomNow, boards: &mut Boards) -> RoomResult<bool> {
        if !self.current.advance(COMPUTER, room, boards)? {
            return Ok(false);
        }
        if self.earlier.len() + 1 == PAIRINGS {
            return Ok(true);
        }
        let next = self.next_pairing(room, boards)?;
        self.earlier
            .push(std::mem::replace(&mut self.current, next));
        Ok(self.current.duels.is_empty())
    }

    fn awaited(&self, _room: RoomNow, boards: &Boards) -> Vec<(MemberId, String)> {
        self.current.awaited(boards)
    }

    fn turn(&self, id: MemberId, _room: RoomNow, boards: &Boards) -> Option<Turn> {
        let (game, key) = self.current.turn(id, boards)?;
        Some(Turn::of_moves(key, Topic::Drop, open_columns(game, boards)))
    }

    fn answer(
        &mut self,
        id: MemberId,
        reply: Reply,
        _room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        self.current.answer(id, reply, boards)
    }

    fn time_out(&mut self, id: MemberId, boards: &mut Boards) -> RoomResult<()> {
        self.current.time_out(id, COMPUTER, boards)
    }

    fn subjects(&self, id: MemberId, made: usize, room: RoomNow, _boards: &Boards) -> Vec<Subject> {
        self.current.subjects(id, made, Subject::NextChip, room)
    }

    fn outcome(&self, boards: &Boards) -> RoundOutcome {
        let quick_win = |duel: &Duel| {
            let chips = boards
                .events(&duel.game)
                .iter()
                .filter(|event| matches!(event, Event::Dropped { .. }));
            Some(Feat(
                AwardKind::QuickestWin,
                duel.winner()?,
                chips.count().div_ceil(2) as u64,
            ))
        };
        let against_computer = self.duels().filter(|duel| duel.sides.contains(&None));
        RoundOutcome {
            merits: self
                .entrants
                .iter()
                .map(|&id| (id, [self.score(id).into(), 0, 0]))
                .collect(),
            feats: self.duels().filter_map(quick_win).collect(),
            singled_out: against_computer
                .flat_map(|duel| duel.sides)
                .flatten()
                .collect(),
        }
    }

    fn show(&self, room: RoomNow, boards: &Boards) -> Option<ShowScene> {
        let scored = |&id: &MemberId| Some((room.roster.guest(id)?, self.score(id)));
        let mut scores: Vec<_> = self.entrants.iter().filter_map(scored).collect();
        scores.sort_by_key(|(guest, score)| (Reverse(*score), guest.id));
        Some(ShowScene::Swiss(SwissView {
            pairing: self.earlier.len() + 1,
            pairings: PAIRINGS,
            boards: self
                .current
                .duels
                .iter()
                .filter_map(|duel| duel.view(None, board, room, boards))
                .collect(),
            scores,
        }))
    }

    fn phone(
        &self,
        id: MemberId,
        predicting: Option<&Subject>,
        room: RoomNow,
        boards: &Boards,
    ) -> Option<PhoneScene> {
        let (duel, seat) = self.current.watched(id, predicting, room)?;
        Some(PhoneScene::Connect4 {
            duel: duel.view(seat, board, room, boards)?,
            seat,
        })
    }
}
