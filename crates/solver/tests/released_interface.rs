//! A program that uses all that release a8b8a46 made public. It must go on compiling.
//! `scripts/check-compatible` is the fuller check, whose tool takes minutes to build.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use parlor_solver::{
    BookError, Bounds, Column, Limits, MoveError, Options, OptionsError, Outlook, ParseMovesError,
    ParsePositionError, Position, Precision, Size, SizeError, Solver,
};

trait Value: Copy + Debug + Eq + Send + Sync + 'static {}
impl<T: Copy + Debug + Eq + Send + Sync + 'static> Value for T {}

#[test]
fn the_types_keep_their_traits() {
    fn is_value<T: Value>() {}
    fn is_error<T: Value + Error>() {}
    fn is_shared<T: Debug + Default + Send + Sync>() {}
    fn is_parsed<T: Value + Default + Hash + FromStr<Err = E>, E>() {}
    fn is_sorted<T: Value + Display + Hash + Ord>() {}

    is_value::<(Bounds, Options, Outlook, Precision)>();
    is_error::<BookError>();
    is_error::<MoveError>();
    is_error::<OptionsError>();
    is_error::<ParseMovesError>();
    is_error::<ParsePositionError>();
    is_error::<SizeError>();
    is_shared::<(Solver, Limits<'_>, Options)>();
    is_parsed::<Position, ParsePositionError>();
    is_parsed::<Size, SizeError>();
    is_sorted::<Column>();
    assert_eq!(Size::STANDARD.to_string(), "7x6");
}

#[test]
fn boards_and_positions() -> Result<(), Box<dyn Error>> {
    const SIZE: Result<Size, SizeError> = Size::new(5, 4);
    const EMPTY: Position = Position::empty(Size::STANDARD).mirrored();
    const MIDDLE: Column = Column::ALL[3];
    const SHAPE: (u8, u8, u32) = (
        EMPTY.size().width(),
        Size::STANDARD.height(),
        Size::STANDARD.stride(),
    );
    const STATE: (u32, bool, bool, [u64; 2]) = (
        EMPTY.chips(),
        EMPTY.is_full(),
        EMPTY.can_play(MIDDLE),
        EMPTY.bitboards(),
    );
    const INDEX: usize = MIDDLE.index();
    assert_eq!(
        (SHAPE, STATE, INDEX),
        ((7, 6, 7), (0, false, true, [0; 2]), 3)
    );
    assert_eq!(Column::from_index(3), Column::from_digit('4'));
    assert_eq!(SIZE?.columns().clone().rev().len(), 5);

    let parsed: Result<Position, ParseMovesError> = Position::parse(SIZE?, "414141");
    let position = parsed?;
    let [own, _]: [u64; 2] = position.threats();
    assert!(own != 0 && position.wins_now(MIDDLE));
    assert_eq!(position.playable_columns().next(), Column::from_index(0));
    assert!(match position.play(MIDDLE) {
        Ok(_) | Err(MoveError::Full) => false,
        Err(MoveError::Wins) => true,
    });
    let fault: (usize, char) = match "4x".parse::<Position>().unwrap_err() {
        ParsePositionError::NotAColumn { number, found } => (number, found),
        ParsePositionError::Full { number, column }
        | ParsePositionError::Won { number, column } => (number + column.index(), '?'),
    };
    assert_eq!(fault, (2, 'x'));
    Ok(())
}

#[test]
fn the_solver() -> Result<(), Box<dyn Error>> {
    let refused = Solver::new(Options::default().threads(0)).unwrap_err();
    assert!(matches!(
        refused,
        OptionsError::Threads(0) | OptionsError::TableSize(0) | OptionsError::OutOfMemory(0)
    ));
    let solver = Solver::new(Options::default().table_mb(1).threads(1).book(false))?;
    let loaded: Result<(), BookError> = solver.load_book(vec![1]);
    assert!(loaded.is_err());

    let position = "4455".parse()?;
    let cancel = AtomicBool::new(false);
    let later = Instant::now() + Duration::from_secs(600);
    let limits = Limits::default()
        .cancel(&cancel)
        .deadline(later)
        .nodes(1000);
    let scores: [i8; 2] = [solver.score(position), solver.weak_score(position)];
    assert_eq!(scores, [18, 1]);
    assert!(match position.outlook(18) {
        Outlook::WinsIn(moves) => moves == 2_u32,
        Outlook::Draw | Outlook::LosesIn(_) => false,
    });
    let bounds = solver.bounds(position, Precision::Exact, limits);
    assert_eq!(
        -bounds,
        Bounds {
            lower: -18,
            upper: -18
        }
    );
    assert_eq!((bounds.exact(), bounds.weak()), (Some(18), Some(1)));
    assert_eq!(solver.reaches(position, 19, limits), Some(false));
    let best: Vec<Column> = solver.best_columns(position);
    assert_eq!(solver.best_columns_within(position, limits), Some(best));
    let seven: [Option<Bounds>; 7] = solver.column_bounds(position, Precision::Weak, limits);
    let all: Vec<Option<Bounds>> = solver.bounds_by_column(position, Precision::Weak, limits);
    assert_eq!(seven.len(), all.len());
    let columns: [Option<i8>; 7] = Solver::default().column_scores(position);
    assert_eq!(columns[2], Some(18));
    assert!(solver.nodes() > 0_u64);
    Ok(())
}
