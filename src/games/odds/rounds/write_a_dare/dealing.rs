//! Who writes for which prompt, so that the big screen has a fair number of duels for any room.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::token::GuestId;

const USUAL_DARES_EACH: f64 = 2.0;
const MOST_DUELS: f64 = 8.0;
/// Fewer, since the heats take time too.
const DUELS_AFTER_HEATS: f64 = 6.0;
const LEAST_IN_A_HEAT: usize = 3;

#[derive(Clone, Copy)]
pub struct Plan {
    pub dares_each: usize,
    pub duels: usize,
    pub has_heats: bool,
}

impl Plan {
    pub fn new(players: usize, stretch: f64) -> Self {
        let stretched = |usual: f64| ((usual * stretch).round() as usize).max(1);
        let players = players.max(2);
        let dares_each = stretched(USUAL_DARES_EACH).min(2 * stretched(MOST_DUELS) / players);
        let duels = match (players, dares_each) {
            (2, _) => 2 * dares_each,
            (_, 0) => stretched(DUELS_AFTER_HEATS).min(players / LEAST_IN_A_HEAT),
            _ => (players * dares_each).div_ceil(2),
        };
        Self {
            dares_each: dares_each.max(1),
            duels,
            has_heats: dares_each == 0,
        }
    }

    /// The authors for each prompt. `None` is Parlor, who faces the first player when the number of
    /// players is odd.
    pub fn authors(self, players: &[GuestId], rng: &mut ChaCha8Rng) -> Vec<Vec<Option<GuestId>>> {
        let players: Vec<_> = players.iter().copied().map(Some).collect();
        let mut groups: Vec<Vec<_>> = if self.has_heats {
            let group = |first| {
                players
                    .iter()
                    .copied()
                    .skip(first)
                    .step_by(self.duels)
                    .collect()
            };
            (0..self.duels).map(group).collect()
        } else if players.len() == 2 {
            let in_turn = players.iter().cycle().take(self.duels);
            in_turn.map(|&player| vec![player]).collect()
        } else {
            pairs(&players, self.dares_each)
        };
        for group in &mut groups {
            group.resize(group.len().max(2), None);
            group.shuffle(rng);
        }
        groups.shuffle(rng);
        groups
    }
}

/// Puts everyone in `each` pairs. One pass around the ring puts everyone in two.
fn pairs<T: Copy>(ring: &[T], each: usize) -> Vec<Vec<T>> {
    let mut pairs = Vec::new();
    for gap in 1..=each / 2 {
        let pair = |index: usize| vec![ring[index], ring[(index + gap) % ring.len()]];
        pairs.extend((0..ring.len()).map(pair));
    }
    if each % 2 == 1 {
        pairs.extend(ring.rchunks(2).map(<[T]>::to_vec));
    }
    pairs
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn everyone_writes_as_many_and_nobody_meets_themselves() {
        for count in 2..=60 {
            for stretch in [0.5, 0.8, 1.0, 1.3, 2.0] {
                let players: Vec<_> = (1..=count).map(GuestId).collect();
                let plan = Plan::new(players.len(), stretch);
                let groups = plan.authors(&players, &mut ChaCha8Rng::seed_from_u64(1));
                assert_eq!(groups.len(), plan.duels);
                assert!((2.0..=(8.0 * stretch).round()).contains(&(plan.duels as f64)));
                assert!(
                    groups
                        .iter()
                        .all(|group| (group.len() > 2) == plan.has_heats)
                );
                for player in players {
                    let own = groups.iter().filter(|group| group.contains(&Some(player)));
                    assert_eq!(own.count(), plan.dares_each, "{count} at {stretch}");
                }
            }
        }
    }
}
