//! The buttons that answer a question on a phone, and the prompts for two-player games.

use maud::{Markup, Render, html};
use parlor_rules::Seat;

use super::parts::{side_name, side_tag};
use crate::night::{DuelView, Question, Reply, Subject};
use crate::words::{Text, t};

/// A large button for each choice that `label` returns a label for. Each button's keyboard shortcut
/// is its position.
pub fn answer_keys<L: Render>(question: &Question, label: impl Fn(Reply) -> Option<L>) -> Markup {
    let labeled = |&reply: &Reply| Some((reply, label(reply)?));
    let keys: Vec<_> = question.choices.iter().filter_map(labeled).collect();
    html! {
        div class={ "keys keys-" (keys.len()) } { @for (number, (reply, label)) in (1..).zip(keys) {
            button.key name="action" value=(reply) data-key=(number) data-focus[number == 1] { (label) }
        } }
    }
}

/// A small button for declining, if the question has that choice.
pub fn decline_button(question: &Question, reply: Reply, label: Text) -> Markup {
    html! { @if question.choices.contains(&reply) { button.button.decline name="action" value=(reply) { (label) } } }
}

/// The two sides, when the question is who wins.
pub fn duel_answers<Board>(duel: &DuelView<Board>, question: &Question) -> Option<Markup> {
    let side = |reply| match reply {
        Reply::Side(seat) => duel.sides.get(seat.index()).map(side_tag),
        _ => None,
    };
    matches!(question.subject(), Some(Subject::Winner(_))).then(|| answer_keys(question, side))
}

/// The prompt for a two-player game. `on_turn` asks for the guest's move, and `predict_move` asks
/// them to predict the named side's move.
pub fn duel_prompt<Board>(
    duel: &DuelView<Board>,
    question: Option<&Question>,
    on_turn: Text,
    predict_move: impl Fn(Text) -> Text,
) -> Text {
    let name = |seat: Seat| side_name(&duel.sides[seat.index()]);
    match question.map(Question::subject) {
        Some(None) => on_turn,
        Some(Some(Subject::NextMove(_, side))) => {
            predict_move(duel.sides.get(*side).map(side_name).unwrap_or_default())
        }
        Some(Some(_)) => t!(night_predict_winner),
        None => match (duel.winner, duel.you) {
            (Some(winner), Some(you)) if winner == you => t!(night_you_win),
            (Some(winner), _) => t!(night_wins, name = name(winner)),
            _ if duel.is_over => t!(night_tie),
            (None, Some(you)) => t!(night_waiting_for_one, name = name(you.other())),
            (None, None) => t!(night_look_up),
        },
    }
}
