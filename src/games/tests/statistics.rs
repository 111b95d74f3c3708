use parlor_rules::Kind;
use serde_json::{Value, json};

use super::playout;
use crate::games::rps::habits;
use crate::games::saved::{self, read_record};
use crate::stats::{PlayerStats, Results, Statistics};
use crate::store::Store;

const ADA_AND_BEN: &str = "seat 1 person Ada\nseat 2 person Ben";

/// The statistics of these games, played in this order.
fn stats(games: &[String]) -> Statistics {
    let store = Store::in_memory().unwrap();
    for (minute, game) in games.iter().enumerate() {
        let (kind, rest) = game.split_once('\n').unwrap();
        let text =
            format!("Parlor record 1\ngame {kind}\nstarted 2026-01-01T00:{minute:02}:00Z\n{rest}");
        let reading = read_record(text.as_bytes()).unwrap();
        saved::import(&store, reading, [0; 32]).unwrap();
    }
    saved::statistics(&store).unwrap()
}

fn player<'a>(stats: &'a Statistics, name: &str) -> &'a PlayerStats {
    let named = |player: &&PlayerStats| player.name.to_string() == name;
    stats.players.iter().find(named).unwrap()
}

/// A player's figures at one game, as `parlor stats --json` has them.
fn figures(player: &PlayerStats, key: &str) -> Value {
    json!(player)[key].take()
}

fn connect4(log: &str) -> String {
    format!("connect4\n{ADA_AND_BEN}\n{log}")
}

#[test]
fn a_loss_ends_a_streak_and_an_assisted_win_does_not_add_to_one() {
    let win = "2 resign";
    let loss = "1 resign";
    let logs = [win, win, win, loss, win, "1 hint\n2 resign", "1 drop 4"];
    let stats = stats(&logs.map(connect4));
    assert_eq!((stats.games, stats.finished), (7, 6));
    let ada = Results {
        game: Kind::Connect4,
        played: 7,
        won: 5,
        tied: 0,
        lost: 1,
        assisted: 1,
        assisted_wins: 1,
        streak: 1,
        best_streak: 3,
    };
    assert_eq!(player(&stats, "Ada").results, [ada]);
    let ben = player(&stats, "Ben");
    assert_eq!(ben.results[0].assisted, 0);
    assert_eq!(ben.form.back(), Some(&(6, -4)));
    let met = &ben.head_to_head[0];
    assert_eq!(
        (&*met.opponent.to_string(), met.won, met.lost),
        ("Ada", 1, 5)
    );
}

#[test]
fn a_game_that_settled_nothing_is_no_tie() {
    let stats = stats(&[
        format!("rps\nfirst-to 3\n{ADA_AND_BEN}\n1 throw paper\n2 throw rock\n1 stop"),
        format!("over-under\n{ADA_AND_BEN}\n1 bet 5 high\n2 stop"),
        "odds\nseat 1 person Ada\n* dare Bow.\n1 pass\n* dare Hop.\n1 stop".into(),
    ]);
    let ada = player(&stats, "Ada");
    let counts = |it: &Results| [it.played, it.won, it.tied, it.lost];
    assert_eq!(
        ada.results.iter().map(counts).collect::<Vec<_>>(),
        [[1, 0, 0, 0]; 3]
    );
    assert!(ada.head_to_head.is_empty() && stats.finished == 3);
}

#[test]
fn people_go_by_name_in_any_case_and_computers_by_level() {
    let against = |person, computer| {
        format!("connect4\nseat 1 person {person}\nseat 2 computer {computer}\n1 resign")
    };
    let stats = stats(&[
        against("ada", "hard The computer"),
        against("Ada", "hard Computer 1"),
        against("hard", "easy The computer"),
    ]);
    let names: Vec<String> = stats.players.iter().map(|it| it.name.to_string()).collect();
    assert_eq!(names, ["Ada", "hard", "Computer (hard)", "Computer (easy)"]);
    assert_eq!(player(&stats, "Computer (hard)").results[0].won, 2);
}

#[test]
fn a_seat_that_changed_hands_splits_the_throws_and_gives_the_result_to_its_last_holder() {
    let stats = stats(&[format!(
        "rps\nfirst-to 2\n{ADA_AND_BEN}\n1 throw rock\n2 throw scissors\n\
         1 person Cy\n1 throw paper\n2 throw rock"
    )]);
    let ada = player(&stats, "Ada");
    let cy = player(&stats, "Cy");
    assert_eq!((ada.results[0].played, ada.results[0].won), (1, 0));
    assert_eq!((cy.results[0].won, cy.results[0].assisted_wins), (1, 1));
    let thrown = |player| ["rock", "paper"].map(|throw| figures(player, "throws")[throw].take());
    assert_eq!([thrown(ada), thrown(cy)], [[1, 0], [0, 1]]);
    assert_eq!(
        player(&stats, "Ben").head_to_head[0].opponent.to_string(),
        "Cy"
    );
}

#[test]
fn memory_keeps_a_best_for_each_size_and_deal() {
    let game = |deal, first: &str| {
        format!(
            "memory\npairs 2\ndeal {deal}\nseat 1 person Ada\n* deal AH 2S AH 2S\n{first}\
             1 flip 1 1\n1 flip 2 1\n1 flip 1 2\n1 flip 2 2"
        )
    };
    let miss = "1 flip 1 1\n1 flip 1 2\n";
    let stats = stats(&[
        game("halves", miss),
        game("halves", ""),
        game("mixed", miss),
        game("mixed", "1 hint\n"),
    ]);
    let bests = json!([
    { "pairs": 2, "deal": "halves", "games": 2, "best_guesses": 2, "mean_guesses": 2.5 },
    { "pairs": 2, "deal": "mixed", "games": 1, "best_guesses": 3, "mean_guesses": 3.0 },
    ]);
    assert_eq!(figures(&stats.players[0], "memory"), bests);
}

#[test]
fn the_pool_is_followed_from_game_to_game() {
    let game = |log| format!("over-under\nseat 1 person Ada\n{log}");
    let stats = stats(&[
        game("1 bet 10 seven\n* roll 3 4\n1 bet 20 low\n* roll 6 6\n1 stop"),
        game("1 bet 100 low\n* roll 6 6"),
    ]);
    let ada = &stats.players[0];
    let pool = figures(ada, "pool");
    let points = pool_points(ada);
    assert_eq!(points, [(0, 100), (1, 140), (2, 120), (2, 100), (3, 0)]);
    assert_eq!([&pool["highest"], &pool["profit"]], [140, -80]);
    assert_eq!((ada.results[0].won, ada.results[0].lost), (1, 1));
}

#[test]
fn a_long_game_is_thinned_to_true_points() {
    let log = "1 bet 1 high\n* roll 6 6\n".repeat(1001);
    let stats = stats(&[format!("over-under\nseat 1 person Ada\n{log}")]);
    let points = pool_points(&stats.players[0]);
    assert!((32..=65).contains(&points.len()));
    assert!(points.iter().all(|(bet, dollars)| *dollars == 100 + bet));
    assert_eq!(points.last().unwrap().0, 1001);
}

#[test]
fn habits_are_those_that_the_coach_finds_in_the_rounds() {
    use parlor_rules::rps::Throw;
    let theirs = Throw::ALL.into_iter().cycle().take(60);
    let rounds: Vec<[Throw; 2]> = theirs.map(|throw| [throw.counter(), throw]).collect();
    let line = |[own, other]: &[Throw; 2]| format!("2 throw {own}\n1 throw {other}\n");
    let log: String = rounds.iter().map(line).collect();
    let stats = stats(&[format!("rps\n{ADA_AND_BEN}\n{log}1 throw rock")]);
    let told = habits::of(rounds.into_iter());
    assert!(!told.is_empty());
    assert_eq!(
        figures(player(&stats, "Ben"), "throws")["habits"],
        json!(told)
    );
    // The throw that is still secret is not counted.
    assert_eq!(figures(player(&stats, "Ada"), "throws")["rock"], 20);
}

#[test]
fn in_random_games_every_win_is_someone_elses_loss() {
    let store = Store::in_memory().unwrap();
    for seed in 0..100 {
        let reading = read_record(playout::random(seed).to_string().as_bytes()).unwrap();
        let tally = saved::tally(&reading.record).unwrap();
        assert_eq!(tally.sheet.seated().len(), reading.end.players().len());
        assert!(!tally.standing().is_empty());
        saved::import(&store, reading, [0; 32]).unwrap();
    }
    let stats = saved::statistics(&store).unwrap();
    let meetings = || stats.players.iter().flat_map(|player| &player.head_to_head);
    let won: u64 = meetings().map(|met| met.won).sum();
    assert!(won > 0);
    assert_eq!(won, meetings().map(|met| met.lost).sum::<u64>());
}

fn pool_points(player: &PlayerStats) -> Vec<(u64, u64)> {
    let point = |point: &Value| {
        (
            point["bet"].as_u64().unwrap(),
            point["dollars"].as_u64().unwrap(),
        )
    };
    figures(player, "pool")["over_time"]
        .as_array()
        .unwrap()
        .iter()
        .map(point)
        .collect()
}

#[test]
fn a_game_counts_once_however_many_computers_sat_in_it() {
    let computers: String = (2..=4)
        .map(|seat| format!("seat {seat} computer sharp Computer {seat}\n"))
        .collect();
    let stats = stats(&[format!(
        "memory\npairs 2\nseat 1 person Ada\n{computers}* deal AH 2S AH 2S\n1 flip 1 1\n1 flip 1 2\n\
         2 flip 1 1\n2 flip 2 1\n2 flip 1 2\n2 flip 2 2"
    )]);
    let computer = &player(&stats, "Computer (sharp)").results[0];
    assert_eq!((computer.played, computer.won, computer.lost), (1, 1, 0));
    assert_eq!(player(&stats, "Ada").head_to_head[0].lost, 1);
}
