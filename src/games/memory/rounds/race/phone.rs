//! A guest's own cards, or those of the racer whom they are predicting.

use maud::{Markup, html};
use parlor_rules::memory::Face;

use super::look::{LookMode, LookView};
use super::screen::{Racer, found};
use crate::games::memory::page::SCRIPT;
use crate::games::memory::spread::{read_out, spread, turned_up};
use crate::html::assets;
use crate::html::night::{answer_keys, decline_button, fitted, name_tag};
use crate::night::{Countdown, GuestView, PhoneScene, Question, Reply, RoundPhone, Subject};
use crate::words::{Text, t};

#[derive(Debug, PartialEq)]
pub struct Phone {
    /// `None` for a latecomer who is predicting who finishes next.
    pub racer: Option<Racer>,
    pub is_own: bool,
    /// Their look at their own cards, until it is over.
    pub look: Option<LookView>,
    /// The racers to choose from when predicting who finishes next.
    pub rivals: Vec<GuestView>,
    pub time_left: Option<Countdown>,
}

impl RoundPhone for Phone {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        let flip = question.filter(|question| question.is_turn());
        // There is no question while the game night is paused, so a pause hides the cards.
        if let (Some(look), Some(racer), Some(question)) = (&self.look, &self.racer, flip) {
            return first_look(look, racer, question);
        }
        // A guest who turns no card for a while is marked away, so that timer must show too.
        let timers = self
            .time_left
            .into_iter()
            .chain(flip.and_then(|flip| flip.countdown));
        let label = |reply| match reply {
            Reply::Guest(id) => self
                .rivals
                .iter()
                .find(|guest| guest.id == id)
                .map(name_tag),
            _ => Some(html! { (t!(night_pair_or_miss, is_yes = reply == Reply::Yes)) }),
        };
        let prediction = question.filter(|question| !question.is_turn());
        PhoneScene {
            name: "race",
            body: self
                .racer
                .as_ref()
                .map(|racer| cards(racer, flip, turned_up(&racer.cards, &racer.faces)))
                .unwrap_or_default(),
            prompt: self.prompt(question),
            answers: prediction
                .map(|question| answer_keys(question, label))
                .unwrap_or_default(),
            timer: timers.min_by_key(|timer| timer.left),
            // Signal the guest's turn only once for the whole race.
            turn: flip.map(|_| "race".into()),
            takes_answers_ahead: prediction.is_none(),
        }
    }
}

impl Phone {
    fn prompt(&self, question: Option<&Question>) -> Text {
        match (question.map(Question::subject), &self.racer) {
            (Some(None), _) => t!(night_ask_flip),
            (Some(Some(Subject::FirstToFinish(_))), _) => t!(night_predict_finisher),
            (Some(Some(_)), _) => t!(night_predict_pair),
            (None, Some(racer)) if racer.finished.is_some() => {
                t!(
                    night_all_found,
                    is_you = self.is_own,
                    name = &racer.guest.name,
                    guesses = racer.cards.guesses
                )
            }
            (None, _) => t!(night_look_up),
        }
    }
}

fn first_look(look: &LookView, racer: &Racer, question: &Question) -> PhoneScene {
    let scene = PhoneScene {
        name: "race",
        turn: Some("race".into()),
        ..PhoneScene::default()
    };
    match look {
        LookView::Offered => {
            let show = |reply| (reply == LookMode::Pictures.reply()).then(|| t!(race_look_show));
            PhoneScene {
                body: cards(racer, None, Text::default()),
                prompt: t!(race_look_ask),
                answers: html! { (answer_keys(question, show)) (decline_button(question, LookMode::Words.reply(), t!(race_look_read))) },
                ..scene
            }
        }
        LookView::Open {
            mode: LookMode::Pictures,
            deal,
            time_left,
        } => {
            let mut shown = racer.clone();
            for (slot, &card) in shown.cards.cards.iter_mut().zip(deal) {
                slot.face = Face::Up(card);
            }
            PhoneScene {
                body: cards(&shown, None, Text::default()),
                prompt: t!(race_look_now),
                timer: Some(*time_left),
                ..scene
            }
        }
        LookView::Open {
            mode: LookMode::Words,
            deal,
            time_left,
        } => PhoneScene {
            body: cards(racer, None, read_out(deal, &racer.faces)),
            prompt: t!(race_look_listen),
            answers: answer_keys(question, |_| Some(t!(race_look_done))),
            timer: Some(*time_left),
            ..scene
        },
    }
}

fn cards(racer: &Racer, flip: Option<&Question>, spoken: Text) -> Markup {
    let cards = &racer.cards;
    let found = found(racer);
    // The game's script turns a miss face down again, and uses this value to tell one move from the
    // next.
    let shown = cards.cards.iter().filter(|slot| slot.face.card().is_some());
    let moment = flip.map_or_else(
        || format!("{}-{}", cards.guesses, shown.count()),
        |it| it.key.clone(),
    );
    html! {
        p.phone-tally {
            (name_tag(&racer.guest)) " "
            span { (t!(night_pairs_found, found, of = cards.cards.len() / 2)) " · " (t!(memory_guesses, guesses = cards.guesses)) }
        }
        div.own-cards id={ "deal-" (racer.guest.id) } data-moment=(moment) data-cue="flip" data-script=(assets::url(SCRIPT)) {
            (fitted("", spread(cards, &racer.faces, flip.is_some())))
        }
        p.unseen role="status" { (spoken) }
    }
}
