//! Connect 4's win check against a naive one, and its placement settings.

use parlor_rules::connect4::View as Position;
use parlor_rules::{Action, Cell, Config, Event, Game, Kind, Refusal, Seat, Status, View, Viewer};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

fn all_lines() -> Vec<[Cell; 4]> {
    let mut lines = Vec::new();
    for (row, column) in (1..=6).flat_map(|row| (1..=7).map(move |column| (row, column))) {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (-1, 1)] {
            if (1..=6).contains(&(row + 3 * down)) && column + 3 * right <= 7 {
                lines.push([0, 1, 2, 3].map(|step: i8| Cell {
                    row: (row + step * down) as u8,
                    column: (column + step * right) as u8,
                }));
            }
        }
    }
    lines
}

fn position(game: &Game) -> Position {
    match game.view(Viewer::Spectator) {
        View::Connect4(view) => view,
        other => panic!("{other:?}"),
    }
}

fn act(game: &mut Game, action: Action) -> Result<Vec<Event>, Refusal> {
    game.play(position(game).turn.unwrap_or(Seat::FIRST), action)
}

fn after(placement: &str, moves: &str) -> Game {
    let mut config = Config::new(Kind::Connect4);
    config.set("placement", placement).expect("a placement");
    let mut game = Game::new(&config);
    for digit in moves.bytes() {
        act(&mut game, Action::Drop(digit - b'0')).expect("a legal move");
    }
    game
}

fn won_by(seat: Seat) -> Status {
    let winners = vec![seat];
    Status::Over { winners }
}

/// Plays to the end, comparing each move with the naive check. Returns who moved last, and the
/// lines that they made.
fn play_checked(
    lines: &[[Cell; 4]],
    mut choose: impl FnMut(&Position) -> u8,
) -> (Seat, Vec<[Cell; 4]>) {
    let mut game = after("cell", "");
    loop {
        let before = position(&game);
        let mover = before.turn.expect("the game is running");
        act(&mut game, Action::Drop(choose(&before))).expect("an open column");

        let now = position(&game);
        let is_made = |line: &&[Cell; 4]| line.iter().all(|&c| now.board.chip(c) == Some(mover));
        let made: Vec<[Cell; 4]> = lines.iter().filter(is_made).copied().collect();
        let mut expected = made.concat();
        let mut marked = now.line.clone();
        expected.sort();
        expected.dedup();
        marked.sort();
        assert_eq!(marked, expected, "{:?}", now.moves);
        assert_eq!(game.status() == won_by(mover), !made.is_empty());
        assert_eq!(
            game.status().is_over(),
            !made.is_empty() || now.moves.len() == 42
        );
        if game.status().is_over() {
            return (mover, made);
        }
    }
}

fn landings(position: &Position) -> Vec<Cell> {
    (1..=7)
        .flat_map(|column| position.board.landing(column))
        .collect()
}

#[test]
fn random_games_end_exactly_when_the_naive_check_says() {
    let lines = all_lines();
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for _ in 0..1000 {
        play_checked(&lines, |now| landings(now).choose(rng).unwrap().column);
    }
}

#[test]
fn each_of_the_69_lines_wins_for_either_color() {
    let lines = all_lines();
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    assert_eq!(lines.len(), 69);
    for (line, seat) in lines
        .iter()
        .flat_map(|line| [(line, Seat::FIRST), (line, Seat::SECOND)])
    {
        // Both sides build up to the line, and only `seat` puts chips in it.
        let mut steer = |now: &Position| {
            let worth = |cell: &Cell| {
                let is_above = |other: &Cell| other.column == cell.column && other.row < cell.row;
                if line.contains(cell) && now.turn == Some(seat) {
                    1000.0
                } else if line.contains(cell) {
                    0.001
                } else if line.iter().any(is_above) {
                    30.0
                } else {
                    1.0
                }
            };
            landings(now).choose_weighted(rng, worth).unwrap().column
        };
        let mut games = (0..2000).map(|_| play_checked(&lines, &mut steer));
        let made = games.any(|(winner, made)| winner == seat && made.contains(line));
        assert!(made, "seat {seat} never made {line:?}");
    }
}

#[test]
fn the_last_chip_can_win_or_tie() {
    let win = after("cell", "672472556214263117215631561535627373344744");
    assert_eq!(win.status(), won_by(Seat::SECOND));
    let mut tie = after("cell", "64342642125236167731715341453437152265567");
    assert_eq!(act(&mut tie, Action::Drop(7)).unwrap()[1], Event::BoardFull);
    assert_eq!(tie.status(), Status::Over { winners: vec![] });
}

#[test]
fn five_in_a_row_is_one_win() {
    let mut game = after("cell", "11224455");
    let events = act(&mut game, Action::Drop(3)).unwrap();
    assert!(matches!(&events[1..], [Event::Connected { line, .. }] if line.len() == 5));
}

#[test]
fn a_cell_is_judged_by_the_placement() {
    let cell = |row, column| Cell { row, column };
    for (placement, moves, chosen, expected) in [
        ("cell", "", cell(1, 4), Ok(cell(6, 4))),
        ("cell", "4", cell(6, 4), Err(Refusal::CellTaken(cell(6, 4)))),
        (
            "strict",
            "",
            cell(5, 4),
            Err(Refusal::FirstChipTooHigh { bottom: 6 }),
        ),
        ("strict", "", cell(6, 4), Ok(cell(6, 4))),
        ("strict", "4", cell(1, 4), Ok(cell(5, 4))),
        (
            "strict",
            "4",
            cell(6, 4),
            Err(Refusal::CellTaken(cell(6, 4))),
        ),
        (
            "cell",
            "444444",
            cell(1, 4),
            Err(Refusal::CellInFullColumn(cell(1, 4))),
        ),
        ("column", "4", cell(6, 4), Ok(cell(5, 4))),
        ("column", "444444", cell(6, 4), Err(Refusal::ColumnFull(4))),
    ] {
        let mut game = after(placement, moves);
        let landed = act(&mut game, Action::Place(chosen)).map(|_| position(&game).last.unwrap());
        assert_eq!(landed, expected, "{placement} after {moves}");
    }
}

#[test]
fn a_take_back_gives_the_asker_their_last_move_again() {
    for (asker, left) in [(Seat::FIRST, "44"), (Seat::SECOND, "4")] {
        let mut game = after("cell", "445");
        game.play(asker, Action::Undo).unwrap();
        assert_eq!(game.play(asker, Action::Allow), Err(Refusal::NotYourTurn));
        game.play(asker.other(), Action::Allow).unwrap();
        assert_eq!(game, after("cell", left));
    }
}
