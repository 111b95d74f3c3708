//! The rated puzzles in a terminal. They share their progress with the pages.

use anyhow::Context;
use parlor_rules::Seat;
use parlor_solver::Column;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::cells::{self, mover};
use super::coach::phrases::side;
use super::coach::puzzles::{
    AttemptState, Day, ListedPuzzle, Puzzle, PuzzlePlay, PuzzleProgress, daily_puzzle, next_puzzle,
};
use super::coach::teaching::{SideNames, theme_title};
use super::coach::{HintStep, Reason};
use super::drawing;
use super::move_list::MoveList;
use super::picture::{BoardPicture, side_score};
use crate::platform::CancelOnDrop;
use crate::store::Store;
use crate::terminal::picture::{Score, Tone};
use crate::terminal::{Button, Console, Flow, Halt, Question, read_cell, read_number};
use crate::typed::ascii_digits;
use crate::words::t;

const HELP: [&str; 3] = [
    "Each puzzle is a Connect 4 position with a task. The other side answers your moves as well as it can.",
    "A move is a column, like 4. Type hint for a hint, and again for more. A hint or a wrong move counts against your rating. Type skip for another puzzle.",
    "Type look for the board, or quit to leave. Your rating and the puzzles that you have solved are the same as in the browser.",
];

/// Which puzzles are asked for.
pub struct PuzzleRequest {
    /// A puzzle to show before those that Parlor chooses.
    pub first: Option<Puzzle>,
    pub theme: Option<Reason>,
    pub seed: [u8; 32],
}

/// Shows one puzzle after another until the player stops.
pub fn solve_puzzles(console: &mut Console, store: &Store, request: PuzzleRequest) -> Flow {
    let rng = &mut ChaCha8Rng::from_seed(request.seed);
    let mut first = request.first;
    let mut left = None::<String>;
    console
        .say_wrapped("A move is a column (4), hint or skip. Type help for more, or quit to leave.");
    loop {
        let puzzle = match first.take() {
            Some(puzzle) => puzzle,
            None => next_puzzle(store, request.theme, left.as_deref(), Day::today(), rng)?,
        };
        left = Some(puzzle.start.to_string());
        let is_solved = Solving::begin(console, store, puzzle.start)?.finish()?;
        if is_solved && !console.yes_no("Another puzzle?")? {
            return Err(Halt::Left);
        }
        console.screen.gap();
        if let Some(window) = console.window() {
            window.replace_sentences(&[]);
        }
    }
}

enum Answer {
    Move(Column),
    Hint,
    Skip,
    Look,
}

/// One puzzle, from its task to its solution.
struct Solving<'a> {
    console: &'a mut Console,
    store: &'a Store,
    play: PuzzlePlay,
    progress: PuzzleProgress,
}

impl<'a> Solving<'a> {
    fn begin(console: &'a mut Console, store: &'a Store, start: MoveList) -> Flow<Self> {
        let mut solving = Self {
            play: judge(console, start, Vec::new(), None)?,
            progress: PuzzleProgress::load(store)?,
            console,
            store,
        };
        let title = match solving.listed() {
            Some(listed) => {
                let rating = solving.progress.training.rating_of(listed);
                format!(
                    "{}, rated {rating}",
                    t!(connect4_puzzle_title, number = listed.number)
                )
            }
            None => "From one of your games".into(),
        };
        solving.draw(false)?;
        solving.look();
        let task = solving.play.puzzle.task();
        solving.console.announce(&format!("{title}: {task}."));
        solving
            .console
            .say_wrapped(&solving.play.instruction().to_string());
        Ok(solving)
    }

    /// Asks for moves. Returns `true` if the player solved the puzzle, and `false` if they skipped
    /// it.
    fn finish(mut self) -> Flow<bool> {
        let question = Question::new(format!("{}, which column?", side(self.seat())))
            .on_picture("column")
            .commands([Button::word("Hint"), Button::word("Skip")]);
        while self.play.attempt.state != AttemptState::Solved {
            let Some(answer) = self
                .console
                .answer(&question, || HELP.map(String::from).to_vec())?
            else {
                continue;
            };
            match read_answer(&ascii_digits(&answer), &self.play.attempt.line) {
                Ok(Answer::Move(column)) => self.take(Some(column), None)?,
                Ok(Answer::Hint) => {
                    let given = self.play.hint.as_ref().map(|(_, step)| *step);
                    self.take(None, Some(HintStep::next(given)))?;
                }
                Ok(Answer::Skip) => return Ok(false),
                Ok(Answer::Look) => self.look(),
                Err(allowed) => self.console.refuse(&allowed),
            }
        }
        Ok(true)
    }

    /// Handles a move or a request for a hint. Saves the player's progress first, and then reports
    /// the result.
    fn take(&mut self, column: Option<Column>, hint: Option<HintStep>) -> Flow {
        let chips = self.play.attempt.line.len();
        let columns = self
            .play
            .attempt
            .played
            .iter()
            .copied()
            .chain(column)
            .collect();
        let play = judge(self.console, self.play.puzzle.start.clone(), columns, hint)?;
        if let Some(event) = play.event() {
            PuzzleProgress::record(self.store, &play.puzzle, event, Day::today())?;
        }
        let rating = self.progress.training.rating();
        let line = &play.attempt.line;
        if line.len() > chips + 1 {
            self.console
                .animate(Box::new(self.board(&line.first(chips + 1), true)))?;
        }
        let has_moved = line.len() > chips;
        self.play = play;
        self.progress = PuzzleProgress::load(self.store)?;
        self.draw(has_moved)?;
        if has_moved {
            self.look();
        }
        self.comment();
        let now = self.progress.training.rating();
        if now != rating {
            let change = i32::from(now) - i32::from(rating);
            self.console
                .say(&format!("Your rating is now {now} ({change:+})."));
        }
        Ok(())
    }

    fn comment(&mut self) {
        let sentence = if let Some((hint, step)) = &self.play.hint {
            format!("Hint: {}", hint.sentence(*step))
        } else if let Some(refutation) = &self.play.refutation {
            let why = refutation.sentence(&SideNames::default());
            format!("{} {why}", t!(connect4_puzzle_wrong))
        } else if let Some(reply) = self.play.attempt.reply() {
            format!("{} {reply}", t!(connect4_puzzle_right))
        } else if self.play.attempt.state == AttemptState::Solved {
            return self.congratulate();
        } else {
            t!(connect4_puzzle_wrong).to_string()
        };
        self.console.say_wrapped(&sentence);
    }

    fn congratulate(&mut self) {
        let praise = self.play.praise(&self.progress);
        let mut words = format!("{} {praise}", t!(connect4_puzzle_solved));
        if let Some(listed) = self.listed() {
            words += &format!(
                " {}",
                t!(connect4_puzzle_theme, theme = theme_title(listed.theme))
            );
        }
        self.console.announce(&words);
        let days = self.progress.streak(Day::today());
        if days > 0 && daily_puzzle(Day::today()).puzzle == self.play.puzzle {
            self.console.say(&t!(connect4_streak, days).to_string());
        }
    }

    /// Updates the window, and the text drawing that replaces it in the scrollback.
    fn draw(&mut self, has_moved: bool) -> Flow {
        let mut board = self.board(&self.play.attempt.line, has_moved);
        board.marks = self.play.marks();
        // Show a result box only when solved. After a wrong move it would hide chips that the
        // player needs to see.
        let is_solved = self.play.attempt.state == AttemptState::Solved;
        board.result = is_solved.then(|| Tone::Good.says("You solved it!"));
        let task = self.play.puzzle.task();
        let rating = self.progress.training.rating();
        let title = self
            .listed()
            .map(|listed| format!("Puzzle {}: ", listed.number));
        let caption = format!(
            "{}{task}. Your rating is {rating}.",
            title.unwrap_or_default()
        );
        self.console
            .set_scrollback_drawing(format!("{}\n{caption}\n", self.drawing()));
        self.console.animate(Box::new(board))
    }

    /// Shows the board where there is no window.
    fn look(&mut self) {
        if self.console.plain {
            let view = self.play.attempt.line.view();
            self.console.explain(&drawing::describe_chips(&view));
        } else {
            self.console.show(&self.drawing());
        }
    }

    fn drawing(&self) -> String {
        let key = [Seat::FIRST, Seat::SECOND].map(|seat| side(seat).to_string());
        drawing::with_key(&self.play.attempt.line.view(), &key)
    }

    fn board(&self, line: &MoveList, is_falling: bool) -> BoardPicture {
        let task = match self.play.attempt.state {
            AttemptState::Open(left) | AttemptState::Wrong(_, left) => {
                format!("{} to find", parlor_rules::count(left, "move"))
            }
            AttemptState::Solved => "solved".into(),
        };
        let scores = vec![
            side_score(self.seat(), format!("You play {}", side(self.seat())), task),
            Score::new("Your rating", self.progress.training.rating()),
        ];
        let mut board = BoardPicture::new(&line.view(), scores);
        board.is_falling = is_falling;
        board
    }

    fn seat(&self) -> Seat {
        mover(self.play.puzzle.start.len())
    }

    fn listed(&self) -> Option<&'static ListedPuzzle> {
        ListedPuzzle::find(&self.play.puzzle.start)
    }
}

fn judge(
    console: &mut Console,
    start: MoveList,
    columns: Vec<Column>,
    hint: Option<HintStep>,
) -> Flow<PuzzlePlay> {
    let search = CancelOnDrop::default();
    let cancel = search.flag();
    let play = console.wait_for(move || PuzzlePlay::of(start, &columns, hint, &cancel))?;
    Ok(play.context("That position is not a puzzle.")?)
}

/// A typed cell counts as its column, as it does in the browser. Choosing a full column is not
/// counted as a mistake.
fn read_answer(answer: &str, line: &MoveList) -> Result<Answer, String> {
    match answer.to_ascii_lowercase().as_str() {
        "hint" => return Ok(Answer::Hint),
        "skip" => return Ok(Answer::Skip),
        "look" => return Ok(Answer::Look),
        _ => {}
    }
    let board = line.view().board;
    let cell = read_cell(answer).filter(|cell| (1..=board.size().rows()).contains(&cell.row));
    let number = read_number(answer).or(cell.map(|cell| cell.column));
    let Some(column) = number.and_then(|number| cells::numbered(line.size(), number)) else {
        let last = board.size().columns();
        return Err(format!("Enter a column from 1 to {last}, hint or skip."));
    };
    let landing = board.landing(cells::number(column));
    landing
        .map(|_| Answer::Move(column))
        .map_err(|full| full.to_string())
}
