//! Who is still writing, and then each duel: two endings, their votes, and their authors.

use maud::{Markup, html};

pub use super::duel::{Duel, DuelStep, Unmasked, Vote};
use crate::games::odds::rounds::card::{Card, Words};
use crate::games::odds::rounds::prompts::Prompt;
use crate::html::night::{avatar, fitted, name_tag, side_name, side_tag};
use crate::html::widgets::icon;
use crate::night::{Countdown, Fact, GuestView, RoundScreen, ScreenFacts, ScreenScene};
use crate::words::{Text, t};

const LEAST_VOTES_IN_A_SWEEP: usize = 3;

#[derive(Debug, PartialEq)]
pub enum Screen {
    Writing {
        /// Each with whether they have finished.
        writers: Vec<(GuestView, bool)>,
        faces_parlor: bool,
    },
    Screening {
        unread: usize,
        timer: Countdown,
    },
    Heats {
        dares: usize,
        votes: usize,
    },
    Duel(Duel),
}

impl RoundScreen for Screen {
    fn commentary_facts(&self) -> Vec<Fact> {
        match self {
            Self::Duel(duel) => duel.facts(),
            _ => Vec::new(),
        }
    }

    fn needs_attention(&self) -> bool {
        !matches!(self, Self::Writing { .. })
    }

    fn draw(&self, _facts: &ScreenFacts) -> ScreenScene {
        match self {
            Self::Writing {
                writers,
                faces_parlor,
            } => writing(writers, *faces_parlor),
            Self::Screening { unread, timer } => {
                let figure = face_down(*unread);
                let note = t!(write_screening_note);
                ScreenScene {
                    timer: Some(*timer),
                    ..notice("screening", t!(write_screening), figure, note)
                }
            }
            Self::Heats { dares, votes } => {
                let figure = face_down(*dares);
                ScreenScene {
                    progress: t!(write_votes_so_far, votes),
                    sound: Some(("chip", *votes)),
                    ..notice(
                        "write-heats",
                        t!(write_heats),
                        figure,
                        t!(write_heats_note, dares),
                    )
                }
            }
            Self::Duel(duel) => duel.draw(),
        }
    }
}

fn notice(name: &'static str, heading: Text, middle: Markup, note: Text) -> ScreenScene {
    ScreenScene {
        name,
        body: html! { div.write-notice { h2 { (heading) } (middle) p { (note) } } },
        news: heading,
        ..ScreenScene::default()
    }
}

fn face_down(dares: usize) -> Markup {
    let cards = html! { ul.face-down-dares aria-hidden="true" { @for _ in 0..dares { li { (icon("eye-off")) } } } };
    fitted("", cards)
}

fn writing(writers: &[(GuestView, bool)], faces_parlor: bool) -> ScreenScene {
    let done = writers.iter().filter(|(_, is_done)| *is_done).count();
    let list = html! {
        ul.writers { @for (guest, is_done) in writers {
            li.is-done[*is_done] id={ "writer-" (guest.id) } {
                (name_tag(guest))
                span.writer-slip { @if *is_done { (icon("check")) } @else { i {} i {} i {} } }
            }
        } }
    };
    let note = if faces_parlor {
        t!(write_for_two_note)
    } else {
        t!(write_writing_note)
    };
    ScreenScene {
        progress: t!(write_done_count, done, of = writers.len()),
        sound: Some(("arrival", done)),
        ..notice("writing", t!(write_writing), fitted("", list), note)
    }
}

pub(super) fn words_text(words: &Option<Words>) -> Text {
    words.as_ref().map(Words::text).unwrap_or_default()
}

/// The prompt and both endings, for a screen reader.
pub(super) fn choice_text(prompt: Prompt, words: &[Option<Words>; 2]) -> Text {
    let [first, second] = words.each_ref().map(words_text);
    Text::paragraph([
        Card::Blank(prompt).sentence(),
        t!(write_either, first, second),
    ])
}

impl Duel {
    fn draw(&self) -> ScreenScene {
        let turned = self.votes.iter().filter(|vote| vote.is_turned).count();
        let (news, sound) = match &self.step {
            DuelStep::Voting => (
                choice_text(self.prompt, &self.words),
                ("start", self.number),
            ),
            DuelStep::Counting => (t!(write_counting), ("chip", turned)),
            DuelStep::Unmasked(sides) => (result(sides), ("fanfare", 1)),
        };
        ScreenScene {
            name: "write-duel",
            body: html! {
                (self.card().draw(self.number))
                div.endings id={ "endings-" (self.number) } { (self.side(0)) (self.side(1)) }
            },
            progress: t!(write_vote_of, number = self.number, of = self.of),
            news,
            sound: Some(sound),
            is_triumph: (0..2).any(|side| self.is_swept_by(side)),
            ..ScreenScene::default()
        }
    }

    /// The winner's words drop into the blank.
    pub fn card(&self) -> Card {
        let winner = (0..2).find(|&side| self.unmasked(side).is_some_and(|it| it.is_winner));
        match winner.and_then(|side| self.words[side].clone()) {
            Some(words) => Card::Finished(self.prompt, words),
            None => Card::Blank(self.prompt),
        }
    }

    fn is_swept_by(&self, side: usize) -> bool {
        self.votes.len() >= LEAST_VOTES_IN_A_SWEEP
            && self.unmasked(side).is_some_and(|it| it.share == 100)
    }

    pub(super) fn unmasked(&self, side: usize) -> Option<&Unmasked> {
        match &self.step {
            DuelStep::Unmasked(sides) => sides.get(side),
            _ => None,
        }
    }

    fn side(&self, side: usize) -> Markup {
        let unmasked = self.unmasked(side);
        let votes = html! {
            ul.ending-votes {
                @for vote in self.votes.iter().filter(|vote| vote.side == side) {
                    li.is-face-down[!vote.is_turned] { (avatar(vote.voter.avatar)) span.unseen { (vote.voter.name.text().markup()) } }
                }
                // Each side has room for every vote, or the size of the first would give the result away.
                @for vote in self.votes.iter().filter(|vote| vote.side != side) {
                    li.is-elsewhere { (avatar(vote.voter.avatar)) }
                }
            }
        };
        html! {
            div.ending-side.is-winner[unmasked.is_some_and(|it| it.is_winner)] {
                div class={ "ending-words ending-" (side) } {
                    (fitted("", html! { p { (words_text(&self.words[side]).markup()) } }))
                    @if unmasked.is_some_and(|it| it.is_kept) { p.dare-stamp.ending-stamp { (t!(write_kept)) } }
                    @if self.is_swept_by(side) { p.dare-stamp.sweep-stamp { (t!(write_sweep)) } }
                }
                (fitted("", votes))
                div.ending-author {
                    @if let Some(unmasked) = unmasked { (author(unmasked)) } @else { span.ending-mask { (t!(write_writer_hidden)) } }
                }
            }
        }
    }
}

pub(super) fn author(unmasked: &Unmasked) -> Markup {
    html! {
        p.unmasked { (side_tag(&unmasked.author)) b { (t!(write_share, share = unmasked.share)) } }
        @if unmasked.is_filled_in { small { (t!(write_filled_in, counts_half = unmasked.counts_half)) } }
    }
}

pub(super) fn result(sides: &[Unmasked; 2]) -> Text {
    let [first, second] = sides.each_ref().map(|side| side_name(&side.author));
    match sides.iter().position(|side| side.is_winner) {
        Some(0) => t!(write_won, winner = first, other = second),
        Some(_) => t!(write_won, winner = second, other = first),
        None => t!(write_tied, first, second),
    }
}
