//! The bets on offer, the pause after each roll, and who is richest.

use std::time::Duration;

use maud::{Markup, html};
use parlor_rules::over_under::{self, Call, MOST_SEVEN_PAYS};
use parlor_rules::{Action, Event, Kind, View};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::example::example;
use super::phone::Phone;
use super::screen::{Bettor, Moment, PlayerMoney, Rolls, Screen};
use crate::night::{
    AwardKind, Best, Now, OfferedRound, Outcome, PlayTime, RESULT_TIME, Reply, RoomResult, Round,
    RoundPhone, RoundScreen, RoundSetting, RoundStart, SharedTable, Style, Subject, Turn, Twist,
    Verdict, slowest_answer,
};
use crate::token::{GameId, GuestId};
use crate::typed::ascii_digits;
use crate::words::{Text, grouped, t};

const USUAL_ROLLS: u32 = 8;
const LEAST_BET: u64 = 5;
/// How long everyone's bets lie on the table before the dice are thrown.
const BETS_TIME: Duration = Duration::from_millis(1500);

const SEVEN_PAYS_TEN: Twist = Twist::new(
    "seven-pays-10",
    || t!(dice_twist_seven),
    || t!(dice_twist_seven_rule),
);
const ALL_IN: Twist = Twist::new(
    "all-in",
    || t!(dice_twist_all_in),
    || t!(dice_twist_all_in_rule),
);
const OPEN_BETS: Twist = Twist::new(
    "open-bets",
    || t!(dice_twist_open),
    || t!(dice_twist_open_rule),
);

const SEVEN_PAYS: RoundSetting = RoundSetting {
    name: "pays",
    check: |typed| match ascii_digits(typed).parse::<u64>() {
        Ok(pays @ 1..=MOST_SEVEN_PAYS) => Ok(pays.to_string()),
        _ => Err(t!(room_out_of_range, least = 1, most = MOST_SEVEN_PAYS)),
    },
    field: |pays| {
        html! {
            label.field { span { (t!(dice_setting_seven_pays)) } input name="pays" inputmode="numeric" autocomplete="off" value=[pays] aria-describedby="about-pays"; }
        }
    },
    button: || t!(night_set_seven),
    describe: |pays| match pays {
        Some(pays) => t!(dice_round_seven_pays, pays = Text::plain(pays)),
        None => t!(dice_round_seven_pays, pays = Call::Seven.payout()),
    },
};

/// Dollars won on one roll.
const LUCKIEST_ROLL: AwardKind = AwardKind {
    id: "LuckiestRoll",
    icon: "flask",
    best: Best::Highest,
    title: || t!(night_luckiest),
    reason: |figure| t!(night_luckiest_for, figure = grouped(figure)),
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Dice {
    table: SharedTable,
    ends_all_in: bool,
    has_open_bets: bool,
    rolls_seen: u32,
    /// The table rolls as soon as the last bet is in, and the screens follow at their own pace.
    moment: Moment,
    since: PlayTime,
}

impl OfferedRound for Dice {
    const ID: &'static str = "dice";
    const GAME: Kind = Kind::OverUnder;
    const ORDER: u8 = 10;
    const STYLE: Style = Style::Luck;
    const TWISTS: &'static [Twist] = &[SEVEN_PAYS_TEN, ALL_IN, OPEN_BETS];
    const MAY_OPEN: bool = true;
    const SETTINGS: &'static [RoundSetting] = &[SEVEN_PAYS];
    const AWARDS: &'static [AwardKind] = &[LUCKIEST_ROLL];

    fn title() -> Text {
        t!(dice_round_title)
    }

    fn rules() -> [Text; 3] {
        [
            t!(dice_round_rule_1),
            t!(dice_round_rule_2, least = LEAST_BET),
            t!(dice_round_rule_3),
        ]
    }

    fn seconds(players: f64, _twist: Option<&Twist>) -> f64 {
        f64::from(USUAL_ROLLS) * (slowest_answer(players) + (BETS_TIME + RESULT_TIME).as_secs_f64())
    }

    fn example() -> Option<Markup> {
        Some(example())
    }

    fn start(mut start: RoundStart, now: Now) -> RoomResult<Self> {
        let seven_pays = if start.has(&SEVEN_PAYS_TEN) {
            Some("10".into())
        } else {
            start.setting(&SEVEN_PAYS)
        };
        let settings = [
            ("rolls", Some(start.stretched(USUAL_ROLLS).to_string())),
            ("seven-pays", seven_pays),
        ];
        start.players.sort();
        let game = now.tables.start(now.tables.request(
            Self::GAME,
            now.seats_for(&start.players)?,
            &settings,
        ))?;
        Ok(Self {
            table: SharedTable { game },
            ends_all_in: start.has(&ALL_IN),
            has_open_bets: start.has(&OPEN_BETS),
            rolls_seen: 0,
            moment: Moment::Betting,
            since: now.time,
        })
    }
}

impl Dice {
    fn state(&self, now: Now) -> Option<over_under::View> {
        match now.tables.view(&self.table.game)? {
            View::OverUnder(view) => Some(view),
            _ => None,
        }
    }

    fn purse(&self, id: GuestId, now: Now) -> Option<over_under::Gambler> {
        self.state(now)?
            .players
            .into_iter()
            .nth(self.table.seat_of(id, now)?.index())
    }

    fn is_all_in(&self, rolls_before: u32, state: &over_under::View) -> bool {
        self.ends_all_in && Some(rolls_before + 1) == state.roll_limit
    }

    /// The amounts to offer, smallest first: the minimum bet, and a tenth, a quarter, half and all
    /// of the guest's money.
    fn stakes(&self, id: GuestId, now: Now) -> Option<Vec<u64>> {
        let state = self.state(now)?;
        let pool = self.purse(id, now)?.pool;
        if self.is_all_in(state.rolls, &state) {
            return Some(vec![pool]);
        }
        let shares = [10, 4, 2, 1].map(|part| pool.div_ceil(part));
        let stakes = [LEAST_BET].into_iter().chain(shares);
        let mut stakes: Vec<u64> = stakes.map(|it| it.max(LEAST_BET).min(pool)).collect();
        stakes.dedup();
        Some(stakes)
    }

    fn rolls(&self, now: Now) -> Option<Rolls> {
        let state = self.state(now)?;
        let unseen = u32::from(self.moment == Moment::BetsIn);
        let rolls_before = state
            .rolls
            .saturating_sub((self.moment != Moment::Betting).into());
        Some(Rolls {
            count: state.rolls.saturating_sub(unseen),
            limit: state.roll_limit?,
            last: (state.recent.first().copied()).filter(|_| self.moment == Moment::Rolled),
            moment: self.moment,
            is_all_in: self.is_all_in(rolls_before, &state),
            seven_pays: now
                .tables
                .read(&self.table.game, |table| table.config().payout(Call::Seven))?,
        })
    }

    /// A player's money and bet at the moment that the screens are showing.
    fn shown(&self, seat: &over_under::Gambler) -> PlayerMoney {
        let (pool, bet, profit) = match self.moment {
            Moment::Betting => (seat.pool, seat.bet, 0),
            Moment::BetsIn => (
                seat.pool.saturating_add_signed(-seat.last_profit),
                seat.last_bet,
                0,
            ),
            Moment::Rolled => (seat.pool, seat.last_bet, seat.last_profit),
        };
        PlayerMoney { pool, bet, profit }
    }
}

impl Round for Dice {
    fn games(&self) -> Vec<GameId> {
        vec![self.table.game.clone()]
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        self.table.update_seats(now)?;
        let rolls = self.state(now).map_or(self.rolls_seen, |state| state.rolls);
        let next = match self.moment {
            _ if rolls != self.rolls_seen => Some(Moment::BetsIn),
            Moment::BetsIn if now.has_passed(BETS_TIME, self.since) => Some(Moment::Rolled),
            Moment::Rolled if now.has_passed(RESULT_TIME, self.since) => Some(Moment::Betting),
            _ => None,
        };
        if let Some(next) = next {
            self.rolls_seen = rolls;
            self.moment = next;
            self.since = now.time;
        }
        Ok(self.moment == Moment::Betting && !now.tables.is_running(&self.table.game))
    }

    fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        match self.moment {
            Moment::Betting => self.table.awaited(now),
            _ => Vec::new(),
        }
    }

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn> {
        let key = self
            .table
            .question(id, now)
            .filter(|_| self.moment == Moment::Betting)?;
        let stakes = self.stakes(id, now)?.into_iter();
        let bets = stakes.flat_map(|stake| Call::ALL.map(|call| Action::Bet(stake, call)));
        Some(Turn::of_moves(key, bets))
    }

    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        now.tables.play(&self.table.game, id, reply.action()?)
    }

    fn time_out(&mut self, id: GuestId, now: Now) -> RoomResult<()> {
        let least = self.stakes(id, now).and_then(|it| it.first().copied());
        let call = if now.tables.rng().random() {
            Call::Low
        } else {
            Call::High
        };
        let bet = least.map_or(Action::Skip, |stake| Action::Bet(stake, call));
        now.tables.play(&self.table.game, id, bet)
    }

    fn subjects(&self, id: GuestId, _made: usize, now: Now) -> Vec<Subject> {
        let may_predict = self.moment == Moment::Betting
            && now.tables.is_running(&self.table.game)
            && self.purse(id, now).is_none_or(|purse| purse.bet.is_none());
        Vec::from_iter(may_predict.then(|| Subject::NextResult(self.table.game.clone())))
    }

    /// The calls, with no money on them.
    fn guesses(&self, _game: &GameId, _now: Now) -> Vec<Reply> {
        (0..Call::ALL.len()).map(Reply::Choice).collect()
    }

    fn verdict(&self, _subject: &Subject, event: &Event) -> Verdict {
        let Event::Rolled([first, second]) = event else {
            return Verdict::Open;
        };
        let won = Call::ALL.iter().position(|call| call.wins(first + second));
        won.map_or(Verdict::Void, |index| Verdict::Was(Reply::Choice(index)))
    }

    fn outcome(&self, now: Now) -> Outcome {
        let settled = now.tables.events(&self.table.game, |event| match *event {
            Event::Settled { seat, profit, .. } => Some((seat, profit)),
            _ => None,
        });
        let players = self
            .state(now)
            .map(|state| state.players)
            .unwrap_or_default();
        let mut outcome = Outcome::default();
        for ((seat, id), player) in self.table.seated(now).into_iter().zip(players) {
            let profits = settled.iter().filter(|(whose, _)| *whose == seat);
            let best = profits.map(|(_, profit)| *profit).max();
            // A guest who came too late to bet still has their starting $100, which scores nothing.
            outcome
                .merits
                .push((id, [best.map_or(0, |_| player.pool as i64), 0, 0]));
            outcome
                .feats
                .extend(best.map(|profit| LUCKIEST_ROLL.feat(id, profit.max(0) as u64)));
        }
        outcome
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        let seated = self
            .table
            .seated(now)
            .into_iter()
            .zip(self.state(now)?.players);
        let rolls = self.rolls(now)?;
        let is_secret = self.moment == Moment::Betting && !self.has_open_bets;
        let have_bet = now.tables.events(&self.table.game, |event| match *event {
            Event::Settled { seat, .. } => Some(seat),
            _ => None,
        });
        let mut bettors = Vec::new();
        let mut face_down = Vec::new();
        let mut richest = Vec::new();
        for ((seat, id), player) in seated {
            let Some(guest) = now.guests.view(id) else {
                continue;
            };
            let mut purse = self.shown(&player);
            if rolls.count == 0 || have_bet.contains(&seat) {
                richest.push((guest.clone(), purse.pool));
            }
            if purse.bet.take_if(|_| is_secret).is_some() {
                face_down.push(guest.clone());
            }
            bettors.push(Bettor { guest, purse });
        }
        richest.sort_by_key(|(_, pool)| std::cmp::Reverse(*pool));
        Some(Box::new(Screen {
            rolls,
            bettors,
            face_down,
            richest,
        }))
    }

    fn phone(
        &self,
        id: GuestId,
        _predicting: Option<&Subject>,
        now: Now,
    ) -> Option<Box<dyn RoundPhone>> {
        Some(Box::new(Phone {
            rolls: self.rolls(now)?,
            purse: self.purse(id, now).map(|seat| self.shown(&seat)),
        }))
    }
}
