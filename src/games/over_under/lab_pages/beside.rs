//! The panel beside a game of Over/Under Seven: its odds, and how this game's luck compares.

use maud::{Markup, html};
use parlor_rules::over_under::{Call, STARTING_POOL};
use parlor_rules::{Config, Event, Seat};

use super::outcomes;
use super::unit::Unit;
use crate::games::over_under::lab::odds;
use crate::html::Plot;
use crate::html::widgets::icon;
use crate::table::Table;
use crate::words::{Text, t};

/// A long game's path is thinned to about this many points.
const MOST_POINTS: usize = 200;

/// The panel, which starts closed. It plots the money of each of `seats`.
pub fn odds_panel(table: &Table, seats: &[Seat]) -> Markup {
    let events = table.events();
    let sums: Vec<u8> = events.iter().filter_map(sum_rolled).collect();
    let players = table
        .progress()
        .seats()
        .filter(|(seat, _)| seats.contains(seat));
    html! {
        details.paper.odds-panel #odds-panel {
            summary { (icon("flask")) (t!(lab_show_odds)) }
            div.stack {
                (outcomes::both(table.config().payout(Call::Seven), Unit::Dollars))
                @if sums.is_empty() {
                    p { (t!(lab_before_first_roll)) }
                } @else {
                    div.lab-pair {
                        (rolls_plot(&sums))
                        @for (seat, player) in players {
                            @let title = if seats.len() > 1 { t!(lab_pool_plot_of, name = &player.name) } else { t!(lab_pool_plot) };
                            (pool_plot(title, &path(events, seat, table.config())))
                        }
                    }
                }
            }
        }
    }
}

fn sum_rolled(event: &Event) -> Option<u8> {
    match event {
        Event::Rolled([first, second]) => Some(first + second),
        _ => None,
    }
}

/// A seat's money at the start and after each roll, with the expected value of the same bets.
fn path(events: &[Event], whose: Seat, config: &Config) -> Vec<(u64, f64)> {
    let mut path = vec![(STARTING_POOL, STARTING_POOL as f64)];
    // A bet counts once it is settled: its player may leave before the roll.
    let mut worth = 0.0;
    for event in events {
        let last = path.len() - 1;
        match *event {
            Event::Bet {
                seat,
                dollars,
                call,
            } if seat == whose => worth = dollars as f64 * odds::edge(call, config.payout(call)),
            Event::Rolled(_) => path.push(path[last]),
            Event::Settled { seat, pool, .. } if seat == whose => {
                path[last] = (pool, path[last].1 + worth)
            }
            _ => {}
        }
    }
    path
}

fn rolls_plot(sums: &[u8]) -> Plot {
    let rolled = |sum| sums.iter().filter(|&&other| other == sum).count() as f64;
    let expected = |sum| (sums.len() * odds::ways_to_roll(sum)) as f64 / odds::OUTCOMES as f64;
    Plot::new(t!(lab_rolls_plot), t!(lab_sum_axis), t!(lab_times_axis))
        .bars(
            t!(lab_rolled),
            (2..=12_u8).map(|sum| (sum.into(), rolled(sum))),
        )
        .dashes(
            t!(lab_expected),
            (2..=12_u8).map(|sum| (sum.into(), expected(sum))),
        )
}

fn pool_plot(title: Text, path: &[(u64, f64)]) -> Plot {
    let last = path.len() - 1;
    let shown = || {
        (0..last)
            .step_by(path.len().div_ceil(MOST_POINTS))
            .chain([last])
    };
    Plot::new(title, t!(lab_roll_axis), t!(lab_dollars_axis))
        .line(
            t!(lab_pool),
            shown().map(|roll| (roll as f64, path[roll].0 as f64)),
        )
        .dashes(
            t!(lab_expected_pool),
            shown().map(|roll| (roll as f64, path[roll].1)),
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_expected_path_loses_a_sixth_of_the_seats_own_settled_bets() {
        let mut seats = Seat::all();
        let me = seats.next().unwrap();
        let other = seats.next().unwrap();
        let bet = |seat, dollars| Event::Bet {
            seat,
            dollars,
            call: Call::Seven,
        };
        let events = [
            bet(me, 12),
            bet(other, 60),
            Event::Rolled([3, 4]),
            Event::Settled {
                seat: me,
                profit: 48,
                pool: 148,
            },
            Event::Settled {
                seat: other,
                profit: 240,
                pool: 340,
            },
            bet(me, 30),
            Event::Left(me),
            Event::Rolled([1, 1]),
        ];
        assert_eq!(
            path(&events, me, &Config::new(parlor_rules::Kind::OverUnder)),
            [(100, 100.0), (148, 98.0), (148, 98.0)]
        );
    }
}
