//! The 36 ways that two dice can fall, and the odds of each call.

use parlor_rules::over_under::Call;

/// How many ways two dice can fall.
pub const OUTCOMES: usize = 36;

/// The sum of each outcome: 1 and 1, 1 and 2, and so on.
pub fn sums() -> impl Iterator<Item = u8> {
    (1..=6).flat_map(|first| (1..=6).map(move |second| first + second))
}

/// How many outcomes come to `sum`.
pub fn ways_to_roll(sum: u8) -> usize {
    sums().filter(|&other| other == sum).count()
}

/// How many outcomes `call` wins on.
pub fn ways_to_win(call: Call) -> usize {
    sums().filter(|&sum| call.wins(sum)).count()
}

/// The chance that `call` is right.
pub fn chance(call: Call) -> f64 {
    ways_to_win(call) as f64 / OUTCOMES as f64
}

/// The average profit on each dollar bet, when a right call adds `payout` times the bet.
pub fn edge(call: Call, payout: u64) -> f64 {
    let wins = ways_to_win(call);
    (wins as f64 * payout as f64 - (OUTCOMES - wins) as f64) / OUTCOMES as f64
}
