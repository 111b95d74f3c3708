//! The Connect 4 dialogue.

use clap::{Arg, ArgMatches};
use parlor_rules::connect4::{Dimensions, View as Board};
use parlor_rules::{Action, Event, Kind, Seat, View};

use super::coach::BoardMarks;
use super::coach::phrases::side;
use super::picture::{self, BoardPicture};
use super::solver::is_always_solved;
use super::{cells, coach, drawing, review_steps, sizes};
use crate::platform::CancelOnDrop;
use crate::record::{Level, Player};
use crate::table::{GameRequest, SeatRequest};
use crate::terminal::paint::lines;
use crate::terminal::picture::{Canvas, Picture, Rect};
use crate::terminal::{
    Button, Console, Dialogue, Flow, Halt, NextMover, Presenter, Question, Roster, Session, flag,
    read_cell, read_number, welcome,
};
use crate::words::t;

pub struct Connect4Dialogue;

impl Presenter for Connect4Dialogue {
    fn commands(&self) -> &'static str {
        "A move is a column (4), a row and a column (6 4), hint, undo or resign."
    }

    fn standing(&self, view: &View, roster: Roster, plain: bool) -> String {
        match view {
            View::Connect4(board) if plain => lines(drawing::describe(board, roster)),
            View::Connect4(board) => drawing::board(board, roster),
            _ => String::new(),
        }
    }

    fn picture(&self, view: &View, news: &[Event], roster: Roster) -> Option<Box<dyn Picture>> {
        let View::Connect4(view) = view else {
            return None;
        };
        Some(Box::new(BoardPicture::of_game(view, news, roster)))
    }

    /// No summary is needed, because the picture shows everything.
    fn summary(&self, _: &View, _: Roster) -> String {
        String::new()
    }

    fn tell(&self, console: &mut Console, event: &Event, words: &str, _: Roster) {
        match event {
            Event::Connected { .. }
            | Event::BoardFull
            | Event::Resigned(_)
            | Event::TimedOut(_) => console.announce(words),
            _ => console.say(words),
        }
    }

    fn draws_before(&self, event: &Event) -> bool {
        matches!(event, Event::Connected { .. } | Event::BoardFull)
    }
}

impl Dialogue for Connect4Dialogue {
    fn pitch(&self) -> &'static str {
        "Drop chips, and line up four."
    }

    fn emblem(&self, canvas: &mut Canvas, area: Rect) {
        picture::emblem(canvas, area);
    }

    fn setting_flags(&self) -> Vec<Arg> {
        let placement = "Which cells you can pick to drop a chip in their column: `cell` allows any empty cell, `strict` also requires the game's first chip to be in the bottom row, and `column` allows filled cells too [default: cell]";
        let opening = "Start with these columns already played, such as 4453";
        let size = "The board size: 4 to 9 columns by 4 to 7 rows, except 9x7 [default: 7x6]";
        vec![
            flag("size", "COLUMNSxROWS", size),
            flag("placement", "RULE", placement),
            flag("opening", "COLUMNS", opening).long("moves"),
        ]
    }

    /// Asks for the colors and names. They replace the request's players, except for a computer.
    fn introduce(&self, console: &mut Console, request: &mut GameRequest) -> Flow {
        if !console.yes_no("Do you want to play Connect 4?")? {
            console.say("Goodbye!");
            return Err(Halt::Declined);
        }
        welcome(console, Kind::Connect4);
        let setup = request.setup()?;
        let question = Question::new("Do you want to be player 1 (red) or 2 (black)?")
            .buttons([Button::new("Red", 1), Button::new("Black", 2)]);
        let seat = console.ask(&question, &setup.config().rules(), |answer| match answer {
            "1" => Ok(Seat::FIRST),
            "2" => Ok(Seat::SECOND),
            _ => Err("Enter 1 for red, which moves first, or 2 for black."),
        })?;

        let [own_side, other_side] = [seat, seat.other()].map(|seat| side(seat).to_string());
        let you = SeatRequest::Person(console.name("What is your name?", &own_side)?);
        let other = match setup.players().iter().find_map(|player| player.level) {
            Some(level) => SeatRequest::Computer(level),
            None => {
                SeatRequest::Person(console.name("What is the other player's name?", &other_side)?)
            }
        };
        request.seats = vec![you, other];
        request.seats.swap(0, seat.index());
        Ok(())
    }

    fn play(&self, session: &mut Session, _: &ArgMatches) -> Flow {
        let size = sizes::for_solver(session.table.config().size());
        let is_perfect = |player: &Player| player.level == Some(Level::Perfect);
        if !is_always_solved(size) && session.table.progress().players().iter().any(is_perfect) {
            session.console.say(&t!(connect4_rule_guessing).to_string());
        }
        // Plain mode draws no board, so a preset opening has to be described.
        if session.console.plain
            && session.table.progress().entries() == 0
            && !session.table.config().opening().is_empty()
        {
            session.look();
        }
        while let (Some(turn), View::Connect4(board)) = (session.next_mover(), session.view()) {
            match (turn, board.undo_asked) {
                (NextMover::Person(seat), Some(asker)) => ask_consent(session, seat, asker)?,
                (NextMover::Person(seat), None) => take_turn(session, seat, board)?,
                (NextMover::Computer(turn), _) => {
                    session.redraw();
                    session.let_computer_play(*turn)?;
                }
            }
        }
        if let View::Connect4(board) = session.view()
            && !board.moves.is_empty()
        {
            let moves: String = board.moves.iter().map(u8::to_string).collect();
            let flag = sizes::unusual(size)
                .map(|size| format!("--size {size} "))
                .unwrap_or_default();
            let pointer = format!("To judge each move: parlor review {flag}{moves}");
            session.console.say(&pointer);
        }
        Ok(())
    }

    fn show_ending(&self, session: &mut Session) -> Flow {
        review_steps::offer(session)
    }
}

enum TurnAnswer {
    Move(Action),
    Hint,
    Undo,
}

fn take_turn(session: &mut Session, seat: Seat, board: Board) -> Flow {
    session.redraw();
    let name = drawing::with_color(&session.roster().name(seat), seat);
    let size = board.board.size();
    let resign = Button::word("Resign").pressed_twice();
    let question = Question::new(format!("{name}, which column?"))
        .on_picture("column")
        .commands([Button::word("Hint"), Button::word("Undo"), resign]);
    match session.ask(&question, |answer| read_answer(answer, size))? {
        Some(TurnAnswer::Move(action)) => session.play(seat, action).map(drop),
        Some(TurnAnswer::Hint) => hint(session, seat, board),
        Some(TurnAnswer::Undo) => {
            // With two people at one terminal, Undo takes back the last chip, so the request comes
            // from the player who dropped it.
            let asker = if session.is_shared() {
                seat.other()
            } else {
                seat
            };
            session.play(asker, Action::Undo).map(drop)
        }
        None => Ok(()),
    }
}

fn read_answer(answer: &str, size: Dimensions) -> Result<TurnAnswer, String> {
    let rows = size.rows();
    let columns = size.columns();
    match answer.to_ascii_lowercase().as_str() {
        "hint" => Ok(TurnAnswer::Hint),
        "undo" => Ok(TurnAnswer::Undo),
        "resign" => Ok(TurnAnswer::Move(Action::Resign)),
        _ => read_number(answer)
            .map(Action::Drop)
            .or_else(|| read_cell(answer).map(Action::Place))
            .map(TurnAnswer::Move)
            .ok_or_else(|| format!("Enter a column from 1 to {columns}, a row and a column like {rows} 4, hint, undo or resign.")),
    }
}

fn ask_consent(session: &mut Session, seat: Seat, asker: Seat) -> Flow {
    let question = format!("may {} take it back?", session.roster().name(asker));
    let question = session.address(seat, &question);
    let action = if session.console.yes_no(&question)? {
        Action::Allow
    } else {
        Action::Deny
    };
    session.play(seat, action).map(drop)
}

fn hint(session: &mut Session, seat: Seat, board: Board) -> Flow {
    let search = CancelOnDrop::default();
    let cancel = search.flag();
    let mut picture = BoardPicture::of_game(&board, &[], session.roster());
    let position = cells::position_of(&board);
    let job = move || coach::hint(position?, &cancel);
    if let Some(hint) = session.console.wait_for(job)?
        && session.change(|table| table.note_hint(seat))?
    {
        session
            .console
            .say_wrapped(&format!("Hint: {}", hint.sentence()));
        if let Some(position) = position {
            picture.marks = BoardMarks::default().advising(position, hint.column);
            session.console.set_picture(picture);
        }
    }
    Ok(())
}
