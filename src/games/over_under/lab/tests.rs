//! Checks the lab's two methods against each other, and against answers worked out by hand.

use parlor_rules::over_under::{BANK, Call};

use super::{Experiment, LabReport, MAX_SEVEN_PAYS, Strategy, odds, percent};

fn plan(call: Call, strategy: Strategy, bet: u64, rounds: u64) -> Experiment {
    Experiment {
        call,
        strategy,
        bet,
        rounds,
        players: 1,
        seven_pays: Call::Seven.payout(),
        seed: 1,
    }
}

fn run(experiment: Experiment) -> LabReport {
    super::run(experiment, 50_000_000, |_| {})
}

#[track_caller]
fn assert_close(found: Option<f64>, expected: f64) {
    assert!(
        (found.unwrap() - expected).abs() < 1e-9,
        "{found:?} is not {expected}"
    );
}

#[test]
fn every_call_loses_a_sixth_and_five_is_fair_for_seven() {
    for call in Call::ALL {
        assert_close(Some(odds::edge(call, call.payout())), -1.0 / 6.0);
    }
    for strategy in Strategy::ALL {
        let fair = run(Experiment {
            seven_pays: 5,
            ..plan(Call::Seven, strategy, 10, 20)
        });
        assert_eq!(fair.edge, 0.0);
        assert_close(fair.end.mean_exact, 100.0);
    }
}

#[test]
fn all_in_survives_only_by_winning_every_round() {
    let report = run(plan(Call::High, Strategy::AllIn, 1, 5));
    assert_close(report.end.ruin_exact, 1.0 - (15.0_f64 / 36.0).powi(5));
    assert_close(report.end.mean_exact, 100.0 * (5.0_f64 / 6.0).powi(5));
}

/// Follows every run of wins and losses, sharing no code with the lab.
fn ruin_by_every_path(plan: &Experiment, pool: u64, losses: u32, rounds: u64) -> f64 {
    if pool == 0 || rounds == 0 {
        return f64::from(pool == 0);
    }
    let bet = pool.min(match plan.strategy {
        Strategy::Flat => plan.bet,
        Strategy::Martingale => plan.bet << losses,
        Strategy::AllIn => pool,
    });
    let (chance, payout) = if plan.call == Call::Seven {
        (6.0 / 36.0, 4)
    } else {
        (15.0 / 36.0, 1)
    };
    chance * ruin_by_every_path(plan, pool + bet * payout, 0, rounds - 1)
        + (1.0 - chance) * ruin_by_every_path(plan, pool - bet, losses + 1, rounds - 1)
}

#[test]
fn exact_ruin_agrees_with_following_every_path() {
    for (call, strategy) in Call::ALL
        .into_iter()
        .flat_map(|call| Strategy::ALL.map(|strategy| (call, strategy)))
    {
        for bet in [7, 30, 100, 250] {
            let plan = plan(call, strategy, bet, 12);
            assert_close(
                run(plan).end.ruin_exact,
                ruin_by_every_path(&plan, 100, 0, 12),
            );
        }
    }
}

#[test]
fn the_simulation_lands_within_four_standard_errors_of_the_exact_chance() {
    for (call, strategy) in Call::ALL
        .into_iter()
        .flat_map(|call| Strategy::ALL.map(|strategy| (call, strategy)))
    {
        let players = 3000;
        for row in run(Experiment {
            players,
            ..plan(call, strategy, 15, 20)
        })
        .timeline
        {
            let exact = row.ruin_exact.unwrap();
            let error = (exact * (1.0 - exact) / players as f64).sqrt() + 0.5 / players as f64;
            assert!(
                (row.ruin_simulated - exact).abs() <= 4.0 * error,
                "{call} {strategy:?}: {row:?}"
            );
            assert!([row.p5, row.p25, row.median, row.p75, row.p95, row.richest].is_sorted());
        }
    }
}

#[test]
fn percentiles_count_the_ruined() {
    let end = run(Experiment {
        players: 2000,
        ..plan(Call::High, Strategy::AllIn, 1, 1)
    })
    .end;
    assert_eq!(
        [end.p5, end.p25, end.median, end.p75, end.p95],
        [0, 0, 0, 200, 200]
    );
    assert_close(Some(end.ahead + end.ruin_simulated), 1.0);
}

#[test]
fn a_player_stops_at_the_bank() {
    let report = run(Experiment {
        seven_pays: MAX_SEVEN_PAYS,
        players: 50_000,
        ..plan(Call::Seven, Strategy::AllIn, BANK, 1_000_000_000)
    });
    // Five wins in a row multiply 100 dollars past a trillion.
    assert_eq!(report.end.richest, 100 * 101_u64.pow(5));
    assert_close(report.end.ruin_exact, 1.0 - 6.0_f64.powi(-5));
    assert_close(
        Some(report.end.broke_the_bank + report.end.ruin_simulated),
        1.0,
    );
}

#[test]
fn the_exact_values_stop_where_the_budget_does() {
    let report = super::run(
        plan(Call::Seven, Strategy::Martingale, 1, 100),
        100_000,
        |_| {},
    );
    assert!(report.timeline[5].ruin_exact.is_some());
    assert_eq!(report.end.ruin_exact, None);
}

#[test]
fn a_first_bet_above_the_pool_is_described_as_it_is_made() {
    let described = |bet| {
        plan(Call::High, Strategy::Flat, bet, 5)
            .description()
            .to_string()
    };
    assert!(described(100).starts_with("1 player bet 100 dollars on high for 5 rounds"));
    assert!(described(500).contains("all they have (100 dollars at first), up to 500 dollars, on"));
}

#[test]
fn a_percentage_is_never_rounded_to_certainty() {
    assert_eq!(
        [0.0, 1e-9, 0.5, 0.99999, 1.0].map(percent),
        ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]
    );
}
