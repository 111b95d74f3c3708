//! The Connect 4 rounds.

use std::collections::BTreeSet;

use parlor::games::connect4::cells;
use parlor::games::connect4::rounds::{find_the_win, swiss, teams};
use parlor::night::{Command, DuelView, PhoneStep, Side, Subject};

use parlor::token::GuestId;
use parlor::words::Language;

use super::{awaited, seconds, set};
use crate::simulation::{Night, round};

/// Zero stands for the computer.
fn sides<Board>(duel: &DuelView<Board>) -> BTreeSet<u32> {
    let number = |side: &Side| match side {
        Side::Guest(guest) => guest.id.0,
        Side::Computer => 0,
    };
    duel.sides.iter().map(number).collect()
}

#[test]
fn in_swiss_no_pair_meets_twice_and_the_computer_meets_someone_new() {
    for guests in [3, 4, 7] {
        let mut night = Night::playing("swiss", guests, 2);
        let mut met = BTreeSet::new();
        for pairing in 1..=3 {
            night.play_until(|night| {
                night
                    .round_screen()
                    .is_some_and(|view: swiss::screen::Screen| view.pairing == pairing)
            });
            let view: swiss::screen::Screen = night.round_screen().unwrap();
            assert_eq!(view.boards.len(), guests.div_ceil(2));
            assert!(
                view.boards.iter().all(|board| met.insert(sides(board))),
                "{guests} guests: {met:?}"
            );
            if (guests, pairing) == (4, 2) {
                let leaders: BTreeSet<u32> = view.scores[..2]
                    .iter()
                    .map(|(guest, _)| guest.id.0)
                    .collect();
                assert_eq!(sides(&view.boards[0]), leaders);
            }
        }
    }
}

#[test]
fn a_late_arrival_predicts_at_once_and_is_dealt_in_at_the_next_pairing() {
    let mut night = Night::playing("swiss", 3, 1);
    let late = night.arrive();
    assert!(matches!(
        night.question(late).unwrap().subject(),
        Some(Subject::Winner(_))
    ));
    night.play_until(|night| {
        night
            .round_screen()
            .is_some_and(|view: swiss::screen::Screen| view.pairing == 2)
    });
    let view: swiss::screen::Screen = night.round_screen().unwrap();
    assert!(
        view.boards
            .iter()
            .any(|board| sides(board).contains(&late.0))
    );
}

#[test]
fn votes_turn_over_before_the_chip_falls_and_the_earliest_breaks_a_tie() {
    let mut night = Night::playing("teams", 8, 1);
    let screen = |night: &Night| night.round_screen::<teams::screen::Screen>().unwrap();
    for (chips, votes) in [[1, 5, 5, 2], [6, 3, 3, 6]].into_iter().enumerate() {
        for (id, column) in awaited(&night).into_iter().zip(votes) {
            night.say(id, &format!("drop {column}"));
        }
        let counting = screen(&night);
        assert_eq!(counting.board.moves.len(), chips);
        assert_eq!(counting.votes.unwrap().0, chips);
        // Nobody can predict a chip whose votes are on the screen.
        assert!((1..=8).all(|id| night.question(GuestId(id)).is_none()));
        night.wait(seconds(2));
    }
    let view = screen(&night);
    assert_eq!(view.board.moves, [5, 6]);
    assert_eq!(view.votes.unwrap().1.counts(), [0, 0, 2, 0, 0, 2, 0]);
}

#[test]
fn too_few_for_two_teams_play_the_computer_and_a_late_arrival_votes_at_once() {
    let mut night = Night::playing("teams", 2, 1);
    let late = night.arrive();
    night.wait(seconds(1));
    assert_eq!(awaited(&night).len(), 3);
    for (id, column) in [(GuestId(1), 1), (GuestId(2), 4), (late, 4)] {
        night.say(id, &format!("drop {column}"));
    }
    night.wait(seconds(3));
    let view: teams::screen::Screen = night.round_screen().unwrap();
    assert_eq!((view.board.moves[0], view.board.moves.len()), (4, 2));
    let stars = view
        .stars
        .unwrap()
        .into_iter()
        .map(|(guest, stars)| (guest.id.0, stars));
    assert_eq!(Vec::from_iter(stars), [(2, 1), (3, 1), (1, 0)]);
}

#[test]
fn the_tensest_board_is_featured_once_the_first_has_had_its_time() {
    let mut night = Night::playing("swiss", 6, 1);
    let screen = |night: &Night| night.round_screen::<swiss::screen::Screen>().unwrap();
    let players = screen(&night).boards[2]
        .sides
        .clone()
        .map(|side| match side {
            Side::Guest(guest) => guest.id,
            Side::Computer => panic!("six guests need no computer"),
        });
    for (id, column) in players.into_iter().cycle().zip([1, 2, 1, 2, 1]) {
        night.say(id, &format!("drop {column}"));
    }
    assert_eq!(screen(&night).featured, 0);
    night.wait(seconds(10));
    assert_eq!(screen(&night).featured, 2);
    night.say(players[1], "drop 7");
    night.say(players[0], "drop 1");
    night.wait(seconds(3));
    assert_eq!(screen(&night).featured, 2);
    night.wait(seconds(1));
    assert_eq!(screen(&night).featured, 0);
}

#[test]
fn the_tournaments_twists_set_the_board_and_the_timer() {
    let screen = |night: &Night| night.round_screen::<swiss::screen::Screen>().unwrap();
    let tiny = Night::playing("swiss/tiny", 4, 1);
    assert_eq!(
        screen(&tiny).boards[0].board.board.size().to_string(),
        "5x4"
    );
    assert_eq!(tiny.screen().countdown.unwrap().total, seconds(5));

    let boards = screen(&Night::playing("swiss/opening", 4, 1)).boards;
    assert_eq!(boards[0].board.moves.len(), 6);
    assert_eq!(boards[0].board, boards[1].board);
}

#[test]
fn a_faded_chips_color_is_neither_shown_nor_said_until_the_game_ends() {
    let night = Night::playing("swiss/fading", 2, 1);
    let faded = || {
        let PhoneStep::Round(phone) = night.phone(GuestId(1)).step else {
            panic!("the round is over");
        };
        let body = Language::ENGLISH.speak(|| phone.draw(None).body.0);
        ["c4-faded", "a faded chip"].map(|sign| body.matches(sign).count())
    };
    for (column, count) in [(1, 0), (2, 0), (1, 0), (2, 0), (1, 1), (2, 2), (1, 0)] {
        night.say(awaited(&night)[0], &format!("drop {column}"));
        assert_eq!(faded(), [count; 2]);
    }
}

#[test]
fn a_right_and_fast_pick_scores_most_and_more_time_costs_nothing() {
    let mut night = Night::playing("find-the-win", 4, 1);
    let screen = |night: &Night| {
        night
            .round_screen::<find_the_win::screen::Screen>()
            .unwrap()
    };
    let position = cells::position_of(&screen(&night).shown.board).unwrap();
    let (right, wrong): (Vec<_>, Vec<_>) = position
        .playable_columns()
        .partition(|&it| position.wins_now(it));
    night.command(Command::GiveTime {
        to: GuestId(4),
        factor: 3,
    });
    night.say(GuestId(1), &format!("drop {}", wrong[0]));
    for (id, wait) in [(2, 2), (3, 4), (4, 0)] {
        night.wait(seconds(wait));
        assert_eq!(screen(&night).piles, None);
        night.say(GuestId(id), &format!("drop {}", right[0]));
    }
    let totals = |night: &Night| {
        Vec::from_iter(
            screen(night)
                .scores
                .iter()
                .map(|(guest, it)| (guest.id.0, it.total)),
        )
    };
    assert_eq!(screen(&night).piles.unwrap().counts()[right[0].index()], 3);
    assert_eq!(screen(&night).shown.answer, None);
    assert!(totals(&night).iter().all(|(_, total)| *total == 0));
    night.wait(seconds(3));
    assert_eq!(totals(&night), [(2, 95), (4, 95), (3, 85), (1, 0)]);
    assert_eq!(screen(&night).shown.board.line.len().min(4), 4);
}

#[test]
fn connect4_rounds_are_played_on_the_board_that_the_host_chose() {
    for kind in ["swiss", "teams"] {
        let mut night = Night::gather(4, 1);
        for command in [
            set("size", "9x4"),
            Command::PlayOneRound(round(kind)),
            Command::Hurry,
        ] {
            night.command(command);
        }
        awaited(&night)
            .into_iter()
            .for_each(|id| night.say(id, "drop 9"));
        night.wait(seconds(2));
        let view = match night.round_screen::<swiss::screen::Screen>() {
            Some(view) => view.boards[0].board.clone(),
            None => night.round_screen::<teams::screen::Screen>().unwrap().board,
        };
        assert_eq!(
            (view.board.size().to_string(), view.moves),
            ("9x4".into(), vec![9])
        );
    }
}

#[test]
fn a_full_column_is_refused_as_full() {
    let night = Night::playing("swiss", 2, 1);
    let drop_in_one = || {
        let id = awaited(&night)[0];
        let key = night.question(id).unwrap().key;
        night.room.answer(id, &key, "drop 1".parse().unwrap())
    };
    for _ in 0..6 {
        drop_in_one().unwrap();
    }
    assert!(drop_in_one().unwrap_err().to_string().contains("full"));
}
