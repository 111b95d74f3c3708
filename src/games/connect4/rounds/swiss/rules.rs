//! Who plays whom, and how the tournament is scored.

use std::cmp::Reverse;
use std::time::Duration;

use parlor_rules::{Event, Kind, Seat};
use serde::{Deserialize, Serialize};

use super::featured::Featured;
use super::phone::Phone;
use super::screen::Screen;
use super::twists::{self, FADING, Mode, OPENING, TINY, TINY_SIZE, TINY_TIMER};
use crate::games::connect4::rounds::board::{self, COMPUTER, SIZE, board, open_columns};
use crate::games::connect4::rounds::example;
use crate::night::{
    AwardKind, Best, Duel, Now, OfferedRound, Outcome, Pairing, Reply, RoomError, RoomResult,
    Round, RoundPhone, RoundScreen, RoundSetting, RoundStart, Sides, Style, Subject, Turn, Twist,
    Verdict,
};
use crate::token::{GameId, GuestId};
use crate::words::{Text, grouped, t};

const PAIRINGS: u32 = 3;
const TINY_PAIRINGS: u32 = 4;

/// For the fewest chips that a winner played in one game.
const QUICKEST_WIN: AwardKind = AwardKind {
    id: "QuickestWin",
    icon: "flag",
    best: Best::Lowest,
    title: || t!(night_quickest),
    reason: |figure| t!(night_quickest_for, figure = grouped(figure)),
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Swiss {
    /// Everyone who has joined the round. If two have the same score, the earlier one plays the
    /// computer first.
    entrants: Vec<GuestId>,
    current: Pairing,
    earlier: Vec<Pairing>,
    pairings: usize,
    featured: Featured,
    mode: Mode,
    size: Option<String>,
}

impl OfferedRound for Swiss {
    const ID: &'static str = "swiss";
    const GAME: Kind = Kind::Connect4;
    const ORDER: u8 = 40;
    const STYLE: Style = Style::Skill;
    const TWISTS: &'static [Twist] = &[TINY, OPENING, FADING];
    const MAY_END: bool = true;
    const SETTINGS: &'static [RoundSetting] = &[SIZE];
    const AWARDS: &'static [AwardKind] = &[QUICKEST_WIN];

    fn title() -> Text {
        t!(swiss_title)
    }

    fn rules() -> [Text; 3] {
        [t!(swiss_rule_1), t!(swiss_rule_2), t!(swiss_rule_3)]
    }

    fn seconds(players: f64, twist: Option<&Twist>) -> f64 {
        // A pairing lasts as long as its longest game.
        let (pairings, one_game, each_doubling) = match twist {
            Some(twist) if *twist == TINY => (TINY_PAIRINGS, 50.0, 5.0),
            Some(twist) if *twist == OPENING => (PAIRINGS, 95.0, 20.0),
            _ => (PAIRINGS, 115.0, 20.0),
        };
        f64::from(pairings) * (one_game + each_doubling * (players / 2.0).log2())
    }

    fn example() -> Option<maud::Markup> {
        Some(example::tournament())
    }

    fn start(start: RoundStart, now: Now) -> RoomResult<Self> {
        let mode = Mode::of(&start);
        let (usual, size) = match mode {
            Mode::Tiny => (TINY_PAIRINGS, Some(TINY_SIZE.into())),
            Mode::Opening => (PAIRINGS, None),
            Mode::Plain | Mode::Fading => (PAIRINGS, start.setting(&SIZE)),
        };
        let mut swiss = Self {
            pairings: start.stretched(usual).clamp(usual - 1, usual + 1) as usize,
            featured: Featured::first(now),
            mode,
            size,
            entrants: start.players,
            current: Pairing::default(),
            earlier: Vec::new(),
        };
        swiss.current = swiss.next_pairing(now)?;
        Ok(swiss)
    }
}

/// Pairs each guest with the nearest one in `order`, so that no pair has already `met`.
fn pair_up(order: &[GuestId], met: &dyn Fn(GuestId, GuestId) -> bool) -> Option<Vec<[GuestId; 2]>> {
    let Some((&first, others)) = order.split_first() else {
        return Some(Vec::new());
    };
    others
        .iter()
        .filter(|&&other| !met(first, other))
        .find_map(|&second| {
            let rest: Vec<GuestId> = others.iter().copied().filter(|&id| id != second).collect();
            let mut pairs = pair_up(&rest, met)?;
            pairs.insert(0, [first, second]);
            Some(pairs)
        })
}

impl Swiss {
    fn duels(&self) -> impl Iterator<Item = &Duel> {
        self.earlier
            .iter()
            .chain([&self.current])
            .flat_map(|pairing| &pairing.duels)
    }

    fn score(&self, id: GuestId) -> u32 {
        let own = self.duels().filter(|duel| duel.sides.contains(&Some(id)));
        own.map(|duel| 2 * u32::from(duel.winner() == Some(id)) + u32::from(duel.is_tie()))
            .sum()
    }

    fn have_met(&self, one: GuestId, other: Option<GuestId>) -> bool {
        self.duels()
            .any(|duel| duel.sides.contains(&Some(one)) && duel.sides.contains(&other))
    }

    fn pairs(&self, players: Vec<GuestId>) -> Vec<Sides> {
        let mut order = players;
        order.reverse();
        order.sort_by_cached_key(|&id| Reverse(self.score(id)));
        // Candidates to play the computer: lowest score first, and nobody twice until everyone has
        // had a turn.
        let mut odd_ones: Vec<Option<GuestId>> = vec![None];
        if order.len() % 2 == 1 {
            let is_new = |id: &GuestId| !self.have_met(*id, None);
            let has_new = order.iter().any(is_new);
            odd_ones = order
                .iter()
                .rev()
                .filter(|id| !has_new || is_new(id))
                .copied()
                .map(Some)
                .collect();
        }
        let try_all = |met: &dyn Fn(GuestId, GuestId) -> bool| {
            odd_ones.iter().find_map(|&odd| {
                let even: Vec<GuestId> = order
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
        let with_colors = |[higher, lower]: [GuestId; 2]| {
            if times_red(higher) < times_red(lower) {
                [Some(higher), Some(lower)]
            } else {
                [Some(lower), Some(higher)]
            }
        };
        pairs
            .into_iter()
            .map(with_colors)
            .chain(odd.map(|id| [Some(id), None]))
            .collect()
    }

    fn next_pairing(&mut self, now: Now) -> RoomResult<Pairing> {
        let mut late = now.guests.players();
        late.retain(|id| !self.entrants.contains(id));
        self.entrants.extend(late);
        let players = self
            .entrants
            .iter()
            .copied()
            .filter(|&id| now.guests.can_play(id));
        let opening = match self.mode {
            Mode::Opening => twists::draw_opening(&mut now.tables.rng()),
            _ => None,
        };
        self.featured = Featured::first(now);
        Pairing::start(
            Kind::Connect4,
            &[(SIZE.name, self.size.clone()), ("opening", opening)],
            self.pairs(players.collect()),
            COMPUTER,
            now,
        )
    }
}

impl Round for Swiss {
    fn games(&self) -> Vec<GameId> {
        self.duels().map(|duel| duel.game.clone()).collect()
    }

    fn advance(&mut self, now: Now) -> RoomResult<bool> {
        if !self.current.advance(COMPUTER, now)? {
            self.featured.advance(&self.current.duels, now);
            return Ok(false);
        }
        if self.earlier.len() + 1 >= self.pairings {
            return Ok(true);
        }
        let next = self.next_pairing(now)?;
        self.earlier
            .push(std::mem::replace(&mut self.current, next));
        Ok(self.current.duels.is_empty())
    }

    fn awaited(&self, now: Now) -> Vec<(GuestId, String)> {
        self.current.awaited(now)
    }

    fn turn(&self, id: GuestId, now: Now) -> Option<Turn> {
        let (game, key) = self.current.turn(id, now)?;
        Some(Turn {
            key,
            choices: open_columns(game, now),
        })
    }

    fn answer(&mut self, id: GuestId, reply: Reply, now: Now) -> RoomResult<()> {
        self.current.answer(id, reply, now)
    }

    fn timer(&self, usual: Duration) -> Duration {
        match self.mode {
            Mode::Tiny => usual.min(TINY_TIMER),
            _ => usual,
        }
    }

    fn why_not(&self, reply: Reply) -> RoomError {
        board::why_not(reply)
    }

    fn time_out(&mut self, id: GuestId, now: Now) -> RoomResult<()> {
        self.current.time_out(id, COMPUTER, now)
    }

    fn subjects(&self, id: GuestId, made: usize, now: Now) -> Vec<Subject> {
        self.current.subjects(id, made, now)
    }

    fn guesses(&self, game: &GameId, now: Now) -> Vec<Reply> {
        open_columns(game, now)
    }

    fn verdict(&self, subject: &Subject, event: &Event) -> Verdict {
        board::verdict(subject, event)
    }

    fn outcome(&self, now: Now) -> Outcome {
        let quick_win = |duel: &Duel| {
            // With a preset opening, the winner did not play all of their own chips.
            if self.mode == Mode::Opening {
                return None;
            }
            let chips = now.tables.view(&duel.game).and_then(board)?.moves.len();
            Some(QUICKEST_WIN.feat(duel.winner()?, chips.div_ceil(2) as u64))
        };
        let merit = |&id: &GuestId| (id, [self.score(id).into(), 0, 0]);
        let against_computer = self.duels().filter(|duel| duel.sides.contains(&None));
        Outcome {
            merits: self.entrants.iter().map(merit).collect(),
            feats: self.duels().filter_map(quick_win).collect(),
            singled_out: against_computer
                .flat_map(|duel| duel.sides)
                .flatten()
                .collect(),
            ..Outcome::default()
        }
    }

    fn screen(&self, now: Now) -> Option<Box<dyn RoundScreen>> {
        let scored = |&id: &GuestId| Some((now.guests.view(id)?, self.score(id)));
        let mut scores: Vec<_> = self.entrants.iter().filter_map(scored).collect();
        scores.sort_by_key(|(guest, score)| (Reverse(*score), guest.id));
        let duels = self.current.duels.iter();
        Some(Box::new(Screen {
            pairing: self.earlier.len() + 1,
            pairings: self.pairings,
            featured: self.featured.board,
            colors_fade: self.mode == Mode::Fading,
            boards: duels
                .filter_map(|duel| duel.view(None, board, now))
                .collect(),
            scores,
        }))
    }

    fn phone(
        &self,
        id: GuestId,
        predicting: Option<&Subject>,
        now: Now,
    ) -> Option<Box<dyn RoundPhone>> {
        Some(Box::new(Phone {
            duel: self.current.phone_view(id, predicting, board, now)?,
            colors_fade: self.mode == Mode::Fading,
        }))
    }
}
