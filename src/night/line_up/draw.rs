//! Drawing a line-up: a quick opener, a mix of luck, skill and performing, and a finale.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{LineUp, Wishes};
use crate::night::audience::Audience;
use crate::night::catalog::{Catalog, RoundKind, Style};
use crate::night::variant::Variant;
use crate::store::{Store, StoreError};

const MOST_OF_A_KIND: usize = 2;
/// The largest share of a game night that one round of luck or skill is planned to take.
const LARGEST_SHARE: f64 = 0.34;
/// When less than this share of the time is left to fill, rounds are stretched instead of repeated.
const SHARE_FOR_A_REPEAT: f64 = 0.15;
/// In seconds.
const LONGEST_OPENER: f64 = 200.0;
/// Beyond this stretch, add another performing round instead of making them longer.
const COMFORTABLE_STRETCH: f64 = 1.45;
const PERFORMING_STRETCHES: (f64, f64) = (0.6, 1.7);

// The round with the lowest cost is drawn next. Each cost includes a random amount from 0 to 1.
/// Cost if the same round and twist were played at the last game night. It halves for each game
/// night further back.
const PLAYED_LATELY: f64 = 3.0;
/// The same, if the round was played with any twist.
const KIND_PLAYED_LATELY: f64 = 0.6;
/// Cost of a twist on a round that this host has not played lately, and so may not know.
const TWIST_ON_UNFAMILIAR_ROUND: f64 = 0.3;
const AGAIN_TONIGHT: f64 = 6.0;
/// Cost for each round of the same style already drawn. Luck costs more, so that skill decides the
/// winner.
const EACH_OF_LUCK: f64 = 0.9;
const EACH_OF_SKILL: f64 = 0.4;
/// Cost for each round of the same game already drawn.
const EACH_OF_ITS_GAME: f64 = 0.4;

struct Draw<'a> {
    wishes: &'a Wishes,
    players: usize,
    /// The rounds that suit the room and that the host has not dropped.
    offered: Vec<Variant>,
    taken: Vec<Variant>,
}

impl Wishes {
    pub(in crate::night) fn draw(
        &self,
        catalog: &'static Catalog,
        players: usize,
        store: &Store,
    ) -> Result<LineUp, StoreError> {
        if self.audience == Audience::Class {
            let lesson = catalog.rounds().iter().filter(|round| round.is_lesson);
            return Ok(LineUp {
                upcoming: lesson.map(|round| round.id.into()).collect(),
                ..LineUp::default()
            });
        }
        let mut offered = Vec::new();
        for round in catalog.variants() {
            if !self.dropped.iter().any(|id| id == round.kind.id) && round.suits(players, store)? {
                offered.push(round);
            }
        }
        let draw = Draw {
            wishes: self,
            players,
            offered,
            taken: Vec::new(),
        };
        Ok(draw.line_up())
    }
}

impl Draw<'_> {
    fn line_up(mut self) -> LineUp {
        let length = f64::from(60 * self.wishes.minutes);
        let players = self.players;
        let fits = |round: Variant, spare: f64| {
            let seconds = round.seconds(players);
            round.kind.style != Style::Performing
                && seconds / 2.0 < spare
                && seconds <= LARGEST_SHARE * length
        };
        let finale = self.take(|round| round.kind.may_end && fits(round, length));
        let opener =
            self.take(|round| round.kind.may_open && round.seconds(players) <= LONGEST_OPENER);
        let mut spare = length - self.seconds(&self.taken);

        let wanted = self.wishes.audience.performing_share() * length;
        let acts = self.take_acts(wanted);
        let usual = self.seconds(&acts.concat());
        let (least, most) = PERFORMING_STRETCHES;
        let stretch = (wanted / usual.max(1.0)).clamp(least, most);
        spare -= usual * stretch;

        let mut others = Vec::new();
        loop {
            let had: Vec<_> = self.taken.iter().map(|it| it.kind).collect();
            let may_repeat = spare > SHARE_FOR_A_REPEAT * length;
            let is_wanted = |round: Variant| may_repeat || !had.contains(&round.kind);
            let Some(round) = self.take(|round| fits(round, spare) && is_wanted(round)) else {
                break;
            };
            spare -= round.seconds(players);
            others.push(round);
        }
        let rounds = self.arrange(opener, others, acts, finale);
        LineUp {
            length: Some(length),
            upcoming: rounds.iter().map(Variant::to_string).collect(),
            performing_stretch: Some(stretch),
            has_finale: rounds.len() > 1,
            ..LineUp::default()
        }
    }

    fn seconds(&self, rounds: &[Variant]) -> f64 {
        rounds.iter().map(|round| round.seconds(self.players)).sum()
    }

    /// A random number from 0 to 1. A round gets the same number whichever other rounds are
    /// available.
    fn chance(&self, round: Variant, purpose: &str) -> f64 {
        let mut hasher = DefaultHasher::new();
        (self.wishes.seed, round.to_string(), purpose).hash(&mut hasher);
        hasher.finish() as f64 / u64::MAX as f64
    }

    fn times_taken(&self, kind: &RoundKind) -> usize {
        self.taken.iter().filter(|it| it.kind == kind).count()
    }

    fn cost(&self, round: Variant) -> f64 {
        let name = round.to_string();
        let mut cost = self.chance(round, "cost");
        let mut is_known = false;
        for (age, night) in (0..).zip(&self.wishes.recent.rounds) {
            let had_kind = night
                .iter()
                .any(|it| Variant::round_id(it) == round.kind.id);
            let lately = f64::from(night.contains(&name)) * PLAYED_LATELY
                + f64::from(had_kind) * KIND_PLAYED_LATELY;
            cost += lately * 0.5_f64.powi(age);
            is_known |= had_kind;
        }
        cost += f64::from(round.twist.is_some() && !is_known) * TWIST_ON_UNFAMILIAR_ROUND;
        for taken in &self.taken {
            cost +=
                AGAIN_TONIGHT * (f64::from(taken.kind == round.kind) + f64::from(*taken == round));
            cost += f64::from(taken.kind.game == round.kind.game) * EACH_OF_ITS_GAME;
            cost += match (taken.kind.style, round.kind.style) {
                (Style::Luck, Style::Luck) => EACH_OF_LUCK,
                (Style::Skill, Style::Skill) => EACH_OF_SKILL,
                _ => 0.0,
            };
        }
        cost
    }

    /// Takes the lowest-cost round that `may_be` accepts.
    fn take(&mut self, may_be: impl Fn(Variant) -> bool) -> Option<Variant> {
        let open = self.offered.iter().copied();
        let open =
            open.filter(|&round| may_be(round) && self.times_taken(round.kind) < MOST_OF_A_KIND);
        let round = cheapest(open, |round| self.cost(round))?;
        self.taken.push(round);
        Some(round)
    }

    /// Takes acts, which are runs of performing rounds that belong together, until they can be
    /// stretched to `wanted` seconds.
    fn take_acts(&mut self, wanted: f64) -> Vec<Vec<Variant>> {
        let followers: Vec<_> = self
            .offered
            .iter()
            .filter_map(|it| it.kind.followed_by)
            .collect();
        let begins_an_act = |round: Variant| {
            round.kind.style == Style::Performing && !followers.contains(&round.kind.id)
        };
        let mut acts: Vec<Vec<Variant>> = Vec::new();
        while self.seconds(&acts.concat()) * COMFORTABLE_STRETCH < wanted
            && let Some(first) = self.take(begins_an_act)
        {
            let next = |round: &Variant| {
                let id = round.kind.followed_by?;
                self.take(|it| it.kind.id == id)
            };
            acts.push(std::iter::successors(Some(first), next).collect());
        }
        acts
    }

    /// Orders the rounds: `acts` are spaced evenly after a warm-up, and similar rounds are kept
    /// apart.
    fn arrange(
        &self,
        opener: Option<Variant>,
        mut others: Vec<Variant>,
        acts: Vec<Vec<Variant>>,
        finale: Option<Variant>,
    ) -> Vec<Variant> {
        let mut rounds = Vec::from_iter(opener);
        let count = others.len();
        let parts = acts.len() + 1;
        let mut acts = (1..).zip(acts).peekable();
        loop {
            let placed = count - others.len();
            while let Some((_, act)) = acts.next_if(|(number, _)| placed * parts >= number * count)
            {
                rounds.extend(act);
            }
            let order_cost = |round: Variant| {
                let before = rounds
                    .iter()
                    .rev()
                    .zip(1..)
                    .map(|(&other, steps)| (other, steps));
                let after = finale.map(|finale| (finale, others.len()));
                let near = before
                    .chain(after)
                    .map(|(other, steps)| similarity(round, other) / steps as f64);
                // Play rounds that resemble the finale early, so that they are far from it.
                let urgency = finale.map_or(0.0, |finale| similarity(round, finale) / 2.0);
                near.sum::<f64>() - urgency + self.chance(round, "order")
            };
            let Some(next) = cheapest(others.iter().copied(), order_cost) else {
                break;
            };
            if let Some(index) = others.iter().position(|it| *it == next) {
                rounds.push(others.remove(index));
            }
        }
        rounds.extend(finale);
        rounds
    }
}

fn similarity(a: Variant, b: Variant) -> f64 {
    let a = a.kind;
    let b = b.kind;
    4.0 * f64::from(a == b) + 2.0 * f64::from(a.game == b.game) + f64::from(a.style == b.style)
}

fn cheapest(
    rounds: impl Iterator<Item = Variant>,
    cost: impl Fn(Variant) -> f64,
) -> Option<Variant> {
    let costed = rounds.map(|round| (cost(round), round));
    Some(costed.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
}
