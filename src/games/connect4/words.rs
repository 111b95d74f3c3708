//! The rules and events of Connect 4, for a page.

use parlor_rules::connect4::color;
use parlor_rules::{Cell, Config, Event, Seat};

use crate::html::scene::{Audience, about};
use crate::words::{Text, comma_list, t};

pub fn rules(config: &Config) -> Vec<Text> {
    let rows = config.size().rows();
    let columns = config.size().columns();
    let placing = t!(
        connect4_rule_placing,
        placement = config.placement().id(),
        bottom = rows
    );
    vec![
        t!(connect4_rule_goal),
        Text::paragraph([placing, t!(connect4_rule_falling)]),
        t!(connect4_rule_board, rows, columns),
    ]
}

pub fn tell(event: &Event, audience: Audience) -> Vec<Text> {
    match *event {
        Event::Dropped { seat, cell } => vec![t!(
            connect4_dropped,
            name = audience.name(seat),
            color = color(seat),
            column = cell.column,
            row = cell.row
        )],
        Event::Connected { seat, ref line } => vec![wins(seat, audience), winning_line(line)],
        Event::BoardFull => vec![t!(connect4_board_full)],
        Event::Resigned(seat) => vec![
            t!(connect4_resigned, name = audience.name(seat)),
            wins(seat.other(), audience),
        ],
        Event::TimedOut(seat) => vec![
            t!(connect4_timed_out, name = audience.name(seat)),
            wins(seat.other(), audience),
        ],
        Event::UndoAsked(seat) => vec![about!(audience.mention(seat), connect4_undo_asked)],
        Event::UndoDenied(seat) => vec![about!(audience.mention(seat), connect4_undo_denied)],
        Event::Undone { seat, chips } => {
            vec![about!(audience.mention(seat), connect4_undone, chips)]
        }
        _ => audience.tell_common(event),
    }
}

pub fn wins(seat: Seat, audience: Audience) -> Text {
    t!(connect4_wins, name = audience.name(seat))
}

pub fn winning_line(line: &[Cell]) -> Text {
    let cells = line
        .iter()
        .map(|cell| t!(connect4_line_cell, row = cell.row, column = cell.column));
    t!(connect4_line, cells = comma_list(cells))
}
