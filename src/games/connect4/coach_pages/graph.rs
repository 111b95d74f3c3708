//! Who was winning after each move: red above the line, black below.

use maud::{Markup, html};
use parlor_rules::Seat;
use parlor_solver::Outlook;

use crate::games::connect4::cells;
use crate::games::connect4::coach::phrases::side;
use crate::games::connect4::coach::{GameReview, JudgedMove, MoveVerdict, ReviewedMove};
use crate::words::t;

/// The height of the slowest win's bar, as a share of its half of the graph. Every win must look
/// clearly different from a draw.
const SLOWEST_WIN: f64 = 0.3;

/// Draws only the picture. The list of moves gives the same information in words.
pub fn graph(review: &GameReview, at: Option<usize>, address: impl Fn(usize) -> String) -> Markup {
    let count = review.moves.len();
    let width = 100.0 / count as f64;
    let percent = |share: f64| format!("{share:.2}%");
    let middle = |number: usize| percent(width * (number as f64 - 0.5));
    let every = if count > 12 { 5 } else { 1 };
    html! {
        figure.swing {
            figcaption { (t!(connect4_graph_title)) }
            div.swing-frame {
                div.swing-sides aria-hidden="true" { span { (side(Seat::FIRST)) } span { (t!(connect4_graph_draw)) } span { (side(Seat::SECOND)) } }
                svg role="img" aria-label=(t!(connect4_graph_spoken)) {
                    @for (index, reviewed) in review.moves.iter().enumerate() { @if let Some(ReviewedMove::Guessed(_)) = reviewed {
                        rect.swing-unknown x=(percent(width * index as f64)) width=(percent(width)) height="100%" {}
                    } }
                    @if let Some(at) = at { rect.swing-now x=(percent(width * (at - 1) as f64)) width=(percent(width)) height="100%" {} }
                    @for judged in review.judged() {
                        @let left = width * (judged.number() - 1) as f64;
                        @let top = bar_end(judged);
                        rect class=(if top < 50.0 { "swing-red" } else { "swing-black" })
                            x=(percent(left + 0.08 * width)) width=(percent(0.84 * width))
                            y=(percent(top.min(50.0))) height=(percent((top - 50.0).abs())) {}
                    }
                    line.swing-level x1="0" x2="100%" y1="50%" y2="50%" {}
                    @for judged in review.judged().filter(|judged| judged.verdict() >= MoveVerdict::Mistake) {
                        circle.swing-mark.(judged.verdict().id()) cx=(middle(judged.number())) cy=(percent(bar_end(judged))) r="4.5" {}
                    }
                    @for number in 1..=count {
                        @if number % every == 0 {
                            text x=(middle(number)) y="100%" dy="1.2em" text-anchor="middle" { (number) }
                        }
                        rect.swing-pick data-href=(address(number))
                            x=(percent(width * (number - 1) as f64)) width=(percent(width)) height="100%" {}
                    }
                }
            }
            p.soft { (t!(connect4_graph_key)) @if review.guesses() > 0 { " " (t!(connect4_graph_unknown)) } }
        }
    }
}

/// Where a move's bar ends, in percent from the top.
fn bar_end(judged: &JudgedMove) -> f64 {
    let (Outlook::WinsIn(moves) | Outlook::LosesIn(moves)) = judged.outlook() else {
        return 50.0;
    };
    let most_moves = cells::layout(judged.position).cells().div_ceil(2);
    let height = 1.0 - (1.0 - SLOWEST_WIN) * f64::from(moves) / f64::from(most_moves);
    50.0 - 46.0 * f64::from(judged.score_for_red().signum()) * height
}
