//! Computer players for Memory. They know only the cards that were shown, and every level but
//! `perfect` forgets them.
//!
//! As with people, a card just seen is the easiest to recall, a card seen several times is
//! remembered longer, and a forgotten card stays forgotten until it is shown again.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use parlor_rules::memory::{Card, Deal, Face, View};
use parlor_rules::{Action, Cell, Event};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::record::Level;
use crate::table::Opponent;

#[derive(Clone)]
pub struct CardPicker {
    /// For how many flips a card seen once is remembered, on average. `None` means forever.
    span: Option<u64>,
    flips: u64,
    /// A hash of every card shown. It seeds the random forgetting, which therefore differs between
    /// deals but is the same when a game is resumed.
    digest: u64,
    memories: BTreeMap<Cell, RecalledCard>,
}

/// What the player remembers about a card that was shown.
#[derive(Clone, Copy)]
struct RecalledCard {
    card: Card,
    sightings: u64,
    /// The last flip after which it is still recalled.
    lasts_until: u64,
}

impl CardPicker {
    pub const LEVELS: [Level; 4] = [
        Level::Forgetful,
        Level::Average,
        Level::Sharp,
        Level::Perfect,
    ];

    /// A level that belongs to another game plays like `perfect`.
    pub fn new(level: Level) -> Self {
        Self {
            span: match level {
                Level::Forgetful => Some(3),
                Level::Average => Some(9),
                Level::Sharp => Some(27),
                _ => None,
            },
            flips: 0,
            digest: 0,
            memories: BTreeMap::new(),
        }
    }

    /// The card to turn next, or `None` if none is face down.
    fn pick(&self, view: &View, rng: &mut impl Rng) -> Option<Cell> {
        let mut first = None;
        let mut known = Vec::new();
        let mut unknown = Vec::new();
        for slot in &view.cards {
            match slot.face {
                Face::Matched(_) => {}
                Face::Up(card) => first = Some((slot.cell, card)),
                Face::Missed(card) => known.push((slot.cell, card)),
                Face::Down => match self.recall(slot.cell) {
                    Some(card) => known.push((slot.cell, card)),
                    None => unknown.push(slot.cell),
                },
            }
        }
        let twin = |&(cell, card): &(Cell, Card)| {
            let twin = known.iter().find(|it| it.1 == card && it.0 != cell);
            twin.map(|it| it.0)
        };
        let sure = match first {
            Some(first) => twin(&first),
            None => known.iter().filter_map(twin).choose(rng),
        };
        sure.or_else(|| self.explore(view, first.map(|(cell, _)| cell), &unknown, rng))
    }

    fn recall(&self, cell: Cell) -> Option<Card> {
        let memory = self.memories.get(&cell)?;
        (self.flips <= memory.lasts_until).then_some(memory.card)
    }

    /// Picks among the `unknown` cards, making use of a deal in halves.
    fn explore(
        &self,
        view: &View,
        first: Option<Cell>,
        unknown: &[Cell],
        rng: &mut impl Rng,
    ) -> Option<Cell> {
        let on_top = |cell: Cell| cell.row <= view.rows / 2;
        // A solo player with perfect recall does best by learning the top half first. With
        // opponents, that would teach them too.
        let learns_top_first = view.pairs.len() == 1 && self.span.is_none();
        let unknown_on_top = unknown.iter().chain(&first).filter(|&&cell| on_top(cell));
        let look_on_top = match (view.deal, first) {
            (Deal::Mixed, _) => None,
            _ if learns_top_first && unknown_on_top.count() > 2 => Some(true),
            (_, Some(first)) => Some(!on_top(first)),
            (_, None) => learns_top_first.then_some(false),
        };
        let likely = |cell: &Cell| look_on_top.is_none_or(|top| on_top(*cell) == top);
        let pick = unknown.iter().copied().filter(likely).choose(rng);
        pick.or_else(|| unknown.choose(rng).copied())
    }
}

impl Opponent for CardPicker {
    fn see(&mut self, event: &Event) {
        let &Event::Flipped { cell, card, .. } = event else {
            return;
        };
        let shown = u32::from_le_bytes([cell.row, cell.column, card.rank(), card.suit() as u8]);
        let mut rng = ChaCha8Rng::seed_from_u64(self.digest ^ u64::from(shown));
        self.digest = rng.random();
        self.flips += 1;

        let earlier = self.memories.get(&cell);
        let sightings = earlier.map_or(1, |memory| memory.sightings + 1);
        let lasts_until = self.span.map_or(u64::MAX, |span| {
            self.flips + rng.random_range(0..=2 * span * sightings)
        });
        let memory = RecalledCard {
            card,
            sightings,
            lasts_until: lasts_until.max(earlier.map_or(0, |memory| memory.lasts_until)),
        };
        self.memories.insert(cell, memory);
    }

    fn choose(
        &self,
        view: parlor_rules::View,
        rng: &mut ChaCha8Rng,
        _: &AtomicBool,
    ) -> Option<Action> {
        let parlor_rules::View::Memory(view) = view else {
            return None;
        };
        self.pick(&view, rng).map(Action::Flip)
    }
}

#[cfg(test)]
mod tests {
    use parlor_rules::Deck;
    use parlor_rules::{Config, Game, Kind, Viewer};

    use super::*;
    use crate::games::memory::coach::par;

    /// Plays a game to its end, and returns the last view.
    fn play(levels: &[Level], pairs: usize, deal: Deal, seed: u64) -> View {
        let mut config = Config::new(Kind::Memory);
        config.set("players", &levels.len().to_string()).unwrap();
        config.set("pairs", &pairs.to_string()).unwrap();
        config.set("deal", deal.id()).unwrap();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Game::new(&config);
        let cards = game.sample(&mut rng, &Deck::default()).unwrap();
        game.resolve(&cards).unwrap();
        let mut players: Vec<CardPicker> = levels.iter().copied().map(CardPicker::new).collect();
        loop {
            let parlor_rules::View::Memory(view) = game.view(Viewer::Spectator) else {
                panic!("not Memory");
            };
            let Some(seat) = view.turn else { return view };
            let cell = players[seat.index()].pick(&view, &mut rng).unwrap();
            for event in game.play(seat, Action::Flip(cell)).unwrap() {
                players.iter_mut().for_each(|player| player.see(&event));
            }
        }
    }

    fn mean_guesses(level: Level, pairs: usize, deal: Deal, games: u32) -> f64 {
        let guesses = (0..games).map(|seed| play(&[level], pairs, deal, seed.into()).guesses);
        f64::from(guesses.sum::<u32>()) / f64::from(games)
    }

    #[test]
    fn perfect_recall_averages_par() {
        for deal in [Deal::Halves, Deal::Mixed] {
            for (pairs, games) in [(2, 200), (7, 200), (26, 60)] {
                let mean = mean_guesses(Level::Perfect, pairs, deal, games);
                // The standard deviation of a game's guesses is below 1, so this is three standard
                // errors.
                let margin = 3.0 / f64::from(games).sqrt();
                let off = mean - par(pairs, deal);
                assert!(off.abs() < margin, "{pairs} pairs, {deal:?}: {mean}");
            }
        }
    }

    #[test]
    fn each_level_beats_the_one_below() {
        for deal in [Deal::Halves, Deal::Mixed] {
            for step in CardPicker::LEVELS.windows(2) {
                let wins = (0..20).filter(|&game| {
                    let better = game % 2;
                    let seats = [step[1 - better], step[better]];
                    let pairs = play(&seats, 26, deal, game as u64).pairs;
                    pairs[better] > pairs[1 - better]
                });
                assert!(wins.count() > 10, "{step:?}, {deal:?}");
            }
        }
    }

    #[test]
    fn four_players_finish_a_table_of_any_size() {
        for pairs in 2..=26 {
            let deal = [Deal::Halves, Deal::Mixed][pairs % 2];
            let view = play(&CardPicker::LEVELS, pairs, deal, 1);
            assert_eq!(view.pairs.iter().sum::<u32>() as usize, pairs);
        }
    }

    #[test]
    #[ignore = "prints the table in the docs"]
    fn figures() {
        const GAMES: usize = 400;
        let ladder = CardPicker::LEVELS;
        for (place, &level) in ladder.iter().enumerate() {
            let [halves, mixed] =
                [Deal::Halves, Deal::Mixed].map(|deal| mean_guesses(level, 26, deal, GAMES as u32));
            let below = ladder[place.saturating_sub(1)];
            let wins = (0..GAMES).filter(|&game| {
                let mut seats = [below; 2];
                seats[game % 2] = level;
                play(&seats, 26, Deal::Halves, game as u64).pairs[game % 2] > 13
            });
            let percent = 100 * wins.count() / GAMES;
            eprintln!("{level}: {halves:.1} halves, {mixed:.1} mixed, beats {below} in {percent}%");
        }
    }
}
