//! A board's size, between the rules, the solver and the reader.

use maud::Markup;
use parlor_rules::connect4::Dimensions;
use parlor_rules::{Config, Kind};
use parlor_solver::Size;

use crate::html::widgets::select;
use crate::html::{PageError, PageResult};
use crate::words::{Text, t};

/// The solver's name for a board of the rules. A test shows that it knows them all.
pub fn for_solver(size: Dimensions) -> Size {
    Size::new(size.columns(), size.rows()).unwrap_or_default()
}

/// The board that a page's address names, if any.
pub fn asked(size: Option<&str>) -> PageResult<Size> {
    size.map_or(Ok(Size::STANDARD), str::parse)
        .map_err(|_| PageError::refused(t!(connect4_no_such_size)))
}

/// The usual settings, on a board of `size`.
pub fn config(size: Size) -> Config {
    let mut config = Config::new(Kind::Connect4);
    config
        .set("size", &size.to_string())
        .expect("the rules have every board of the solver");
    config
}

/// The name of any board but 7x6, which goes without saying.
pub fn unusual(size: Size) -> Option<String> {
    (size != Size::STANDARD).then(|| size.to_string())
}

/// What an address adds to name its board.
pub fn in_address(size: Size) -> String {
    unusual(size)
        .map(|size| format!("&size={size}"))
        .unwrap_or_default()
}

pub fn title(size: Size) -> Text {
    t!(connect4_size, columns = size.width(), rows = size.height())
}

/// A form's field `size`.
pub fn field(label: Text, chosen: Size) -> Markup {
    let every_size = Dimensions::all().map(|size| (size.to_string(), title(for_solver(size))));
    select(label, "size", &chosen.to_string(), every_size)
}

/// The classes that give the style sheet the shape of a board other than 7x6.
pub fn classes(size: Size) -> String {
    match size {
        Size::STANDARD => String::new(),
        _ => format!(" c4-columns-{} c4-rows-{}", size.width(), size.height()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_and_the_solver_have_the_same_boards() {
        let solved =
            (0..12).flat_map(|width| (0..12).flat_map(move |height| Size::new(width, height)));
        assert_eq!(solved.map(config).count(), Dimensions::all().count());
        for size in Dimensions::all() {
            assert_eq!(for_solver(size).to_string(), size.to_string());
        }
    }
}
