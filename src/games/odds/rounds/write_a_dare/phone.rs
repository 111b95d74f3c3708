//! A blank to fill, or two endings to choose between.

use maud::{Markup, html};

use super::heats::PAIRS_EACH;
use super::screen::{Duel, DuelStep, author, choice_text, result, words_text};
use crate::games::odds::rounds::card::{Card, Words};
use crate::games::odds::rounds::prompts::{Blank, Prompt};
use crate::html::assets;
use crate::html::night::fitted;
use crate::html::widgets::icon;
use crate::night::{LONGEST_ENTRY, PhoneScene, Question, Reply, RoundPhone};
use crate::words::{Text, t};

#[derive(Debug, PartialEq)]
pub enum Phone {
    Writing(Sheet),
    Screening,
    Heat {
        ballot: Ballot,
        /// From 1.
        number: usize,
    },
    Duel {
        ballot: Ballot,
        number: usize,
        is_author: bool,
    },
    Result {
        duel: Duel,
        own_side: Option<usize>,
        /// How their own dare for this prompt did in the heats.
        heat_share: Option<u32>,
        /// Whether they score for voting with most of the room.
        read_the_room: bool,
    },
}

#[derive(Debug, PartialEq)]
pub struct Sheet {
    /// Among their own dares, from 1.
    pub number: usize,
    pub of: usize,
    pub blank: Blank,
    /// `None` when they write blind.
    pub prompt: Option<Prompt>,
    pub draft: Draft,
}

#[derive(Debug, PartialEq)]
pub enum Draft {
    Empty,
    Vetoed,
    /// It can be changed for as long as others write.
    Sent(Words),
}

#[derive(Debug, PartialEq)]
pub struct Ballot {
    pub prompt: Prompt,
    pub words: [Option<Words>; 2],
}

impl RoundPhone for Phone {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        match self {
            Self::Writing(sheet) => sheet.draw(question),
            Self::Screening => PhoneScene {
                name: "screening",
                body: html! { div.write-hint { (icon("search")) p { (t!(write_screening_note)) } } },
                prompt: t!(write_screening),
                ..PhoneScene::default()
            },
            Self::Heat { ballot, number } => {
                let prompt = if *number <= PAIRS_EACH {
                    t!(write_ask_heat, number, of = PAIRS_EACH)
                } else {
                    t!(write_ask_another)
                };
                ballot.draw("write-heat", *number, prompt, question)
            }
            Self::Duel {
                ballot,
                number,
                is_author,
            } => {
                let prompt = match question {
                    None => t!(night_look_up),
                    Some(_) if *is_author => t!(write_ask_decoy),
                    Some(_) => t!(write_ask_vote),
                };
                ballot.draw("write-vote", *number, prompt, question)
            }
            Self::Result {
                duel,
                own_side,
                heat_share,
                read_the_room,
            } => {
                let own = own_side.and_then(|side| duel.unmasked(side));
                let mut news = match (own, heat_share, &duel.step) {
                    (Some(own), ..) => vec![t!(write_your_share, share = own.share)],
                    (None, Some(share), _) => vec![t!(write_your_heats, share)],
                    (None, None, DuelStep::Unmasked(sides)) => vec![result(sides)],
                    _ => Vec::new(),
                };
                news.extend(read_the_room.then(|| t!(write_you_read_the_room)));
                PhoneScene {
                    name: "write-result",
                    body: fitted("", results(duel)),
                    prompt: Text::paragraph(news),
                    ..PhoneScene::default()
                }
            }
        }
    }
}

impl Sheet {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        let is_sent = matches!(self.draft, Draft::Sent(_));
        let prompt = match self.draft {
            Draft::Empty => t!(write_ask_words),
            Draft::Vetoed => t!(write_ask_again),
            Draft::Sent(_) => t!(write_sent),
        };
        PhoneScene {
            name: "writing",
            body: html! {
                div.write-hint {
                    @if is_sent {
                        (icon("check"))
                        button.button type="button" data-open="own-dares" { (t!(night_send_a_dare)) }
                    } @else {
                        p.round-count { (t!(dares_round_number, number = self.number, of = self.of)) }
                    }
                }
            },
            prompt,
            answers: question.map(|it| self.form(it)).unwrap_or_default(),
            ..PhoneScene::default()
        }
    }

    /// The prompt is the field's label, so that it stays in sight above a phone's keyboard.
    fn form(&self, question: &Question) -> Markup {
        let sent = match &self.draft {
            Draft::Sent(Words::Typed(text)) => Some(text.clone()),
            Draft::Sent(Words::Ready(ending)) => Some(ending.text().to_string()),
            _ => None,
        };
        let capitals = if self.blank == Blank::Line {
            "sentences"
        } else {
            "none"
        };
        let script = assets::url("games/odds/rounds/write_a_dare/draft.js");
        html! {
            label.write-sheet #write-sheet data-script=(script) {
                span {
                    @if let Some(prompt) = self.prompt { (Card::Blank(prompt).markup()) }
                    @else { (t!(write_blind_prompt, blank = self.blank.id())) }
                }
                input name="words" value=[&sent] placeholder=(t!(write_hint, blank = self.blank.id())) required maxlength=(LONGEST_ENTRY) autocomplete="off"
                    autocapitalize=(capitals) enterkeyhint="send" dir="auto" data-fresh=(question.key) data-focus;
            }
            div.write-buttons #write-buttons {
                button.key #write-send { @if sent.is_some() { (t!(write_change)) } @else { (t!(night_send)) } }
                @if question.choices.contains(&Reply::Yes) {
                    button.button name="action" value=(Reply::Yes) formnovalidate { (t!(write_fill_in, is_again = sent.is_some())) }
                }
            }
        }
    }
}

impl Ballot {
    /// An author's ballot looks like anyone else's, since neighbors look at each other's phones.
    fn draw(
        &self,
        name: &'static str,
        number: usize,
        prompt: Text,
        question: Option<&Question>,
    ) -> PhoneScene {
        PhoneScene {
            name,
            body: Card::Blank(self.prompt).draw(number),
            prompt,
            answers: html! { @if let Some(question) = question {
                div.ending-keys id={ "endings-" (question.key) } role="group" aria-label=(choice_text(self.prompt, &self.words)) {
                    @for (side, words) in self.words.iter().enumerate() {
                        button class={ "key ending-" (side) } name="action" value=(Reply::Choice(side)) data-key=(side + 1) data-focus[side == 0] {
                            (words_text(words).markup())
                        }
                    }
                }
            } },
            ..PhoneScene::default()
        }
    }
}

fn results(duel: &Duel) -> Markup {
    html! { @for (side, words) in duel.words.iter().enumerate() { @if let Some(unmasked) = duel.unmasked(side) {
        div.ending-side.is-winner[unmasked.is_winner] {
            p class={ "ending-words ending-" (side) } { (words_text(words).markup()) }
            div.ending-author { (author(unmasked)) }
        }
    } } }
}
