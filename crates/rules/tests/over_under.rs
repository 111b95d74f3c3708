//! The payouts of Over/Under Seven, and the limits on a player's money.

use parlor_rules::over_under::{BANK, Call, read_bet};
use parlor_rules::{
    Action, Chance, Config, Event, Game, Kind, Refusal, Seat, Status, View, Viewer,
};

fn pool(game: &Game) -> u64 {
    match game.view(Viewer::Spectator) {
        View::OverUnder(view) => view.players[0].pool,
        other => panic!("{other:?}"),
    }
}

fn bet(game: &mut Game, dollars: u64, call: Call, [a, b]: [u8; 2]) -> Vec<Event> {
    game.play(Seat::FIRST, Action::Bet(dollars, call))
        .expect("a legal bet");
    game.resolve(&Chance::Roll(a, b)).expect("a legal roll")
}

fn alone() -> Game {
    Game::new(&Config::new(Kind::OverUnder))
}

#[test]
fn every_call_on_every_roll_pays_as_the_rules_say() {
    for (a, b) in (1..=6).flat_map(|a| (1..=6).map(move |b| (a, b))) {
        let expected = match a + b {
            2..=6 => [110, 90, 90],
            7 => [90, 140, 90],
            _ => [90, 90, 110],
        };
        let pools = [Call::Low, Call::Seven, Call::High].map(|call| {
            let mut game = alone();
            bet(&mut game, 10, call, [a, b]);
            pool(&game)
        });
        assert_eq!(pools, expected, "{a} and {b}");
    }
}

#[test]
fn the_bank_breaks_at_a_trillion_and_not_a_dollar_sooner() {
    let mut game = alone();
    while pool(&game) < BANK - 1 {
        let stake = pool(&game).min(BANK - 1 - pool(&game));
        bet(&mut game, stake, Call::High, [6, 6]);
    }
    assert_eq!(game.status(), Status::Waiting(vec![Seat::FIRST]));

    // The least and the most that can be won from here.
    for (dollars, call, roll, expected) in [
        (1, Call::High, [6, 6], 1_000_000_000_000),
        (BANK - 1, Call::Seven, [3, 4], 4_999_999_999_995),
    ] {
        let mut game = game.clone();
        let events = bet(&mut game, dollars, call, roll);
        assert_eq!(events.last(), Some(&Event::BrokeTheBank(Seat::FIRST)));
        assert_eq!(pool(&game), expected);
        assert_eq!(
            game.status(),
            Status::Over {
                winners: vec![Seat::FIRST]
            }
        );
    }
}

#[test]
fn an_empty_pool_ends_the_game() {
    let mut game = alone();
    let events = bet(&mut game, 100, Call::Seven, [1, 1]);
    assert_eq!(events.last(), Some(&Event::Ruined(Seat::FIRST)));
    assert_eq!(game.status(), Status::Over { winners: vec![] });
}

#[test]
fn a_typed_bet_is_whole_dollars_up_to_the_pool() {
    for (typed, dollars) in [("0", 0), (" $20 ", 20), ("1,000", 1000)] {
        assert_eq!(read_bet(typed, 1000), Ok(dollars));
    }
    for typed in [
        "",
        "$",
        "1001",
        "-5",
        "+5",
        "2.5",
        "1,5",
        "1e9",
        "٣",
        &"9".repeat(40),
    ] {
        assert_eq!(
            read_bet(typed, 1000),
            Err(Refusal::BetOutOfRange { pool: 1000 }),
            "{typed}"
        );
    }
}

#[test]
fn when_everyone_leaves_in_turn_the_richest_wins() {
    let mut config = Config::new(Kind::OverUnder);
    config.set("players", "2").unwrap();
    for first_to_leave in [Seat::FIRST, Seat::SECOND] {
        let mut game = Game::new(&config);
        game.play(Seat::SECOND, Action::Bet(10, Call::Low)).unwrap();
        bet(&mut game, 10, Call::High, [1, 2]);
        game.play(first_to_leave, Action::Leave).unwrap();
        game.play(first_to_leave.other(), Action::Leave).unwrap();
        assert_eq!(
            game.status(),
            Status::Over {
                winners: vec![Seat::SECOND]
            }
        );
    }
}

#[test]
fn what_seven_pays_is_a_setting_that_is_listed_only_when_it_is_changed() {
    let mut config = Config::new(Kind::OverUnder);
    let is_listed = |config: &Config| {
        config
            .settings()
            .iter()
            .any(|(name, _)| *name == "seven-pays")
    };
    assert!(!is_listed(&config));
    assert!(config.set("seven-pays", "101").is_err());
    config.set("seven-pays", "5").expect("a legal payout");
    assert!(is_listed(&config));
    let mut game = Game::new(&config);
    bet(&mut game, 10, Call::Seven, [3, 4]);
    bet(&mut game, 10, Call::High, [6, 4]);
    assert_eq!(pool(&game), 160);
}

fn several(kind: Kind, settings: &[(&str, &str)], log: &[&str]) -> Game {
    let mut config = Config::new(kind);
    for (name, value) in settings {
        config.set(name, value).expect("a legal setting");
    }
    let mut game = Game::new(&config);
    for (who, what) in log.iter().filter_map(|line| line.split_once(' ')) {
        let played = match who.parse().ok().and_then(Seat::numbered) {
            Some(seat) => game.play(seat, what.parse().expect("an action")),
            None => game.resolve(&what.parse().expect("a chance")),
        };
        played.expect("a legal entry");
    }
    game
}

#[test]
fn only_someone_who_played_and_is_there_wins() {
    let log = ["1 bet 10 high", "3 join", "2 bet 20 high", "* roll 1 1"];
    let dice = several(Kind::OverUnder, &[("players", "2"), ("rolls", "1")], &log);
    assert_eq!(
        dice.status(),
        Status::Over {
            winners: vec![Seat::FIRST]
        }
    );

    let log = [
        "* dare Bow.",
        "1 odds 1",
        "1 pick 1",
        "2 pick 1",
        "1 leave",
        "2 stop",
    ];
    let odds = several(Kind::Odds, &[("players", "3")], &log);
    assert_eq!(
        odds.status(),
        Status::Over {
            winners: Vec::new()
        }
    );
}

#[test]
fn sixty_play_and_others_take_the_places_of_those_who_leave() {
    let mut game = several(Kind::OverUnder, &[("players", "60")], &[]);
    for (leaver, newcomer) in Seat::all().zip(Seat::all().skip(60)).take(60) {
        assert_eq!(game.play(newcomer, Action::Join), Err(Refusal::TableFull));
        game.play(leaver, Action::Leave).expect("anyone may leave");
        game.play(newcomer, Action::Join).expect("a place is free");
    }
    assert_eq!(game.status().waiting().len(), 60);
}
