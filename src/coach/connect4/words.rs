//! The coach's turns of phrase, shared by the terminal and the pages.

use parlor_rules::Seat;
use parlor_solver::Column;

/// Who moves when `chips` chips are down.
pub fn mover(chips: usize) -> Seat {
    match chips % 2 {
        0 => Seat::FIRST,
        _ => Seat::SECOND,
    }
}

/// "column 3", "columns 3 and 5" or "columns 1, 3 and 5".
pub fn columns(columns: &[Column]) -> String {
    let numbers: Vec<String> = columns.iter().map(Column::to_string).collect();
    match numbers.split_last() {
        None => "no column".into(),
        Some((only, [])) => format!("column {only}"),
        Some((last, rest)) => format!("columns {} and {last}", rest.join(", ")),
    }
}
