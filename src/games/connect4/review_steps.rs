//! The review of a finished game, a moment at a time on the window's board.

use std::time::Duration;

use parlor_rules::{Seat, View};

use super::coach::teaching::{self, SideNames};
use super::coach::{BoardMarks, Highlight, WinPlan, highlights};
use super::move_list::MoveList;
use super::picture::BoardPicture;
use super::sizes;
use crate::terminal::{Button, Console, Flow, KeyCode, Question, Session};

const NEXT_KEYS: &[KeyCode] = &[
    KeyCode::Char('r'),
    KeyCode::Char(' '),
    KeyCode::Right,
    KeyCode::Enter,
];
const BACK_KEYS: &[KeyCode] = &[KeyCode::Left, KeyCode::Backspace];
const DONE_KEYS: &[KeyCode] = &[KeyCode::Esc, KeyCode::Char('q')];
const RETURN_KEYS: &[KeyCode] = &[
    KeyCode::Char('r'),
    KeyCode::Char('q'),
    KeyCode::Enter,
    KeyCode::Esc,
    KeyCode::Left,
];
const TIME_TO_READ: Duration = Duration::from_millis(1500);

/// A board with what is said about it.
struct Step {
    board: BoardPicture,
    sentence: String,
}

/// Keeps the end of the game in the window, and shows the review each time that the player asks for
/// it.
pub fn offer(session: &mut Session) -> Flow {
    let View::Connect4(view) = session.view() else {
        return Ok(());
    };
    if !session.console.shows_picture() {
        return Ok(());
    }
    let game = MoveList::on(sizes::for_solver(view.board.size()), &view.moves)
        .filter(|game| !game.is_empty());
    let Some(game) = game else {
        return session.wait_at_end("Press Enter to leave.", None).map(drop);
    };
    let players = session.table.progress().players();
    let review = Review {
        // A computer goes by its color, since "The computer" does not fit inside a sentence.
        names: SideNames([Seat::FIRST, Seat::SECOND].map(|seat| {
            let player = &players[seat.index()];
            player.is_person().then(|| player.name.clone())
        })),
        ending: BoardPicture::of_game(&view, session.table.news(), session.roster()),
        game,
    };
    let button = Button::word("Review").with_keys(&[KeyCode::Char('r')]);
    while session.wait_at_end(
        "Press R to review the game, or Q to leave.",
        Some(button.clone()),
    )? {
        let found = highlights(&review.game, session.roster().you);
        let closing = if found.is_empty() {
            "No moment of this game stands out."
        } else {
            "That is the end of the review."
        };
        review.step_through(&mut session.console, &found)?;
        let mut board = review.ending.clone();
        board.is_falling = false;
        show(
            &mut session.console,
            Step {
                board,
                sentence: closing.into(),
            },
        )?;
    }
    Ok(())
}

struct Review {
    game: MoveList,
    names: SideNames,
    ending: BoardPicture,
}

impl Review {
    fn step_through(&self, console: &mut Console, found: &[Highlight]) -> Flow {
        let mut index = 0;
        while let Some(highlight) = found.get(index) {
            let board = self.board(&self.game.first(highlight.number() - 1), highlight.marks());
            let sentence = highlight.sentence(&self.names).to_string();
            show(console, Step { board, sentence })?;

            let title = highlight.title();
            let number = index + 1;
            let count = found.len();
            let mut question = Question::new(format!("{title} ({number} of {count}). R: next."));
            question = question.buttons([Button::word("Next").with_keys(NEXT_KEYS)]);
            if highlight.plan().is_some() {
                question.text += " S: show me.";
                question = question
                    .buttons([Button::new("Show me", "show").with_keys(&[KeyCode::Char('s')])]);
            }
            question.text += " Q: done.";
            match (ask(console, question)?.as_deref(), highlight.plan()) {
                (Some("next"), _) => index += 1,
                (Some("back"), _) => index = index.saturating_sub(1),
                (Some("show"), Some(plan)) => self.play_out(console, plan)?,
                _ => break,
            }
        }
        Ok(())
    }

    /// Drops the plan's chips one after another, and leaves the last position on screen.
    fn play_out(&self, console: &mut Console, plan: &WinPlan) -> Flow {
        let mut line = self.game.first(plan.start().chips() as usize);
        let mut columns = plan.columns();
        for played in 0.. {
            let mut board = self.board(&line, BoardMarks::of_showing(plan, played));
            board.is_falling = played > 0;
            let sentence = teaching::commentary(plan, played, &self.names).to_string();
            show(console, Step { board, sentence })?;
            let Some(column) = columns.next() else {
                break;
            };
            console.pause("Space plays the next chip at once.", TIME_TO_READ)?;
            line = line.then(column)?;
        }
        let question = Question::new("That is how it would end. R goes back to the review.");
        let back = Button::word("Back").with_keys(RETURN_KEYS);
        console.choose(question.buttons([back]), None).map(drop)
    }

    fn board(&self, line: &MoveList, marks: BoardMarks) -> BoardPicture {
        let mut board = BoardPicture::new(&line.view(), self.ending.scores.clone());
        board.marks = marks;
        board
    }
}

/// Shows a step in the window only. The scrollback keeps the game's real ending.
fn show(console: &mut Console, step: Step) -> Flow {
    console.animate(Box::new(step.board))?;
    if let Some(window) = console.window() {
        window.replace_sentences(&[step.sentence]);
    }
    Ok(())
}

fn ask(console: &mut Console, question: Question) -> Flow<Option<String>> {
    let back = Button::word("Back").with_keys(BACK_KEYS);
    console.choose(
        question.buttons([back, Button::word("Done").with_keys(DONE_KEYS)]),
        None,
    )
}
