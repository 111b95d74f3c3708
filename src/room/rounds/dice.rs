//! Over/Under Seven with one table and one roll for all.

use parlor_rules::over_under::{self, Call};
use parlor_rules::{Action, Event, Kind, Seat, View};
use serde::{Deserialize, Serialize};

use super::round::{Feat, RESULT_TIME, RoomNow, RoundOutcome, RoundRules, RoundStart, Turn};
use super::shared_table::SharedTable;
use super::subject::Subject;
use crate::games::over_under::class;
use crate::room::boards::Boards;
use crate::room::clock::PlayTime;
use crate::room::error::RoomResult;
use crate::room::member_id::MemberId;
use crate::room::reply::Reply;
use crate::room::view::{AwardKind, Bettor, ClassCurve, DiceView, PhoneScene, ShowScene, Topic};
use crate::token::GameId;

const USUAL_ROLLS: u32 = 8;
/// The dice are not rolled while nobody bets, so the round ends once all have sat out this often.
const MOST_SIT_OUTS: usize = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Dice {
    table: SharedTable,
    is_class: bool,
    rolls_seen: u32,
    showing_since: Option<PlayTime>,
}

/// A tenth, a quarter, half and all of a pool.
fn stakes(pool: u64) -> Vec<u64> {
    let mut stakes: Vec<u64> = [10, 4, 2, 1].map(|part| pool.div_ceil(part)).into();
    stakes.dedup();
    stakes
}

impl Dice {
    pub fn start(mut start: RoundStart, room: RoomNow, boards: &mut Boards) -> RoomResult<Self> {
        let mut settings = vec![("rolls", start.stretched(USUAL_ROLLS).to_string())];
        settings.extend(
            start
                .seven_pays
                .map(|pays| ("seven-pays", pays.to_string())),
        );
        start.players.sort();
        Ok(Self {
            table: SharedTable::start(
                Kind::OverUnder,
                start.players,
                &settings,
                Vec::new(),
                room,
                boards,
            )?,
            is_class: start.seven_pays.is_some(),
            rolls_seen: 0,
            showing_since: None,
        })
    }

    fn state(&self, boards: &Boards) -> Option<over_under::View> {
        match boards.view(&self.table.game)? {
            View::OverUnder(view) => Some(view),
            _ => None,
        }
    }

    fn has_stalled(&self, boards: &Boards) -> bool {
        let since_a_bet = boards
            .events(&self.table.game)
            .iter()
            .rev()
            .take_while(|event| !matches!(event, Event::Bet { .. } | Event::Rolled(_)));
        let mut skips = [0; Seat::LIMIT];
        since_a_bet.into_iter().any(|event| match event {
            Event::Skipped(seat) => {
                skips[seat.index()] += 1;
                skips[seat.index()] >= MOST_SIT_OUTS
            }
            _ => false,
        })
    }

    fn view(
        &self,
        shown: impl Fn(MemberId) -> bool,
        room: RoomNow,
        boards: &Boards,
    ) -> Option<DiceView> {
        let state = self.state(boards)?;
        let bettor = |(seat, id): (Seat, MemberId)| {
            Some(Bettor {
                guest: room.roster.guest(id)?,
                purse: state.players.get(seat.index())?.clone(),
            })
        };
        Some(DiceView {
            bettors: self
                .table
                .seated()
                .filter(|(_, id)| shown(*id))
                .filter_map(bettor)
                .collect(),
            rolls: state.rolls,
            roll_limit: state.roll_limit?,
            recent: state.recent.clone(),
            is_showing_roll: self.showing_since.is_some(),
            seven_pays: boards.get(&self.table.game)?.config().payout(Call::Seven),
            class: None,
        })
    }

    fn class_curve(&self, room: RoomNow, boards: &Boards) -> Option<ClassCurve> {
        let table = boards.get(&self.table.game).filter(|_| self.is_class)?;
        let luck = class::ClassLuck::of(table);
        let pools = self.table.seated().filter_map(|(seat, id)| {
            Some((
                room.roster.guest(id)?,
                luck.pools.get(seat.index())?.clone(),
            ))
        });
        Some(ClassCurve {
            pools: pools.collect(),
            average: luck.average,
            exact: luck.exact,
            call: luck.call,
            stake: luck.stake,
        })
    }
}

impl RoundRules for Dice {
    fn games(&self) -> Vec<GameId> {
        vec![self.table.game.clone()]
    }

    fn advance(&mut self, room: RoomNow, boards: &mut Boards) -> RoomResult<bool> {
        self.table.seat_the_room(room, boards)?;
        if self.has_stalled(boards) {
            self.table.move_on(Action::Stop, boards)?;
        }
        if let Some(state) = self
            .state(boards)
            .filter(|state| state.rolls != self.rolls_seen)
        {
            (self.rolls_seen, self.showing_since) = (state.rolls, Some(room.time));
        }
        self.showing_since
            .take_if(|since| room.has_passed(RESULT_TIME, *since));
        Ok(self.showing_since.is_none() && !boards.is_running(&self.table.game))
    }

    fn awaited(&self, _room: RoomNow, boards: &Boards) -> Vec<(MemberId, String)> {
        match self.showing_since {
            Some(_) => Vec::new(),
            None => self.table.awaited(boards),
        }
    }

    fn turn(&self, id: MemberId, _room: RoomNow, boards: &Boards) -> Option<Turn> {
        let key = self
            .table
            .question(id, boards)
            .filter(|_| self.showing_since.is_none())?;
        let pool = self
            .state(boards)?
            .players
            .get(self.table.seat_of(id)?.index())?
            .pool;
        let bets = stakes(pool)
            .into_iter()
            .flat_map(|stake| Call::ALL.map(|call| Action::Bet(stake, call)));
        Some(Turn::of_moves(key, Topic::Bet, bets.chain([Action::Skip])))
    }

    fn answer(
        &mut self,
        id: MemberId,
        reply: Reply,
        _room: RoomNow,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        self.table.answer(id, reply, boards)
    }

    fn time_out(&mut self, id: MemberId, boards: &mut Boards) -> RoomResult<()> {
        self.table.answer(id, Reply::Move(Action::Skip), boards)
    }

    fn subjects(
        &self,
        id: MemberId,
        _made: usize,
        _room: RoomNow,
        boards: &Boards,
    ) -> Vec<Subject> {
        let has_bet = || {
            Some(
                self.state(boards)?
                    .players
                    .get(self.table.seat_of(id)?.index())?
                    .bet
                    .is_some(),
            )
        };
        match self.showing_since.is_none()
            && boards.is_running(&self.table.game)
            && has_bet() != Some(true)
        {
            true => vec![Subject::NextRoll(self.table.game.clone())],
            false => Vec::new(),
        }
    }

    fn outcome(&self, boards: &Boards) -> RoundOutcome {
        let events = boards.events(&self.table.game);
        let players = self
            .state(boards)
            .map(|state| state.players)
            .unwrap_or_default();
        // Sitting every roll out keeps the hundred dollars, and earns nothing.
        let has_bet = |whose| {
            events
                .iter()
                .any(|event| matches!(event, Event::Settled { seat, .. } if *seat == whose))
        };
        let merit = |(seat, id): (Seat, MemberId)| {
            let pool = players
                .get(seat.index())
                .filter(|_| has_bet(seat))
                .map_or(0, |player| player.pool);
            (id, [pool as i64, 0, 0])
        };
        let win = |event: &Event| match *event {
            Event::Settled {
                seat,
                profit: profit @ 1..,
                ..
            } => Some(Feat(
                AwardKind::LuckiestRoll,
                self.table.holder(seat)?,
                profit as u64,
            )),
            _ => None,
        };
        RoundOutcome {
            merits: self.table.seated().map(merit).collect(),
            feats: events.iter().filter_map(win).collect(),
            singled_out: Vec::new(),
        }
    }

    fn show(&self, room: RoomNow, boards: &Boards) -> Option<ShowScene> {
        Some(ShowScene::Dice(DiceView {
            class: self.class_curve(room, boards),
            ..self.view(|_| true, room, boards)?
        }))
    }

    fn phone(
        &self,
        id: MemberId,
        _predicting: Option<&Subject>,
        room: RoomNow,
        boards: &Boards,
    ) -> Option<PhoneScene> {
        self.view(|bettor| bettor == id, room, boards)
            .map(PhoneScene::Dice)
    }
}
