//! What the commentator looks at in each part of a game night.

use std::collections::BTreeMap;
use std::time::Duration;

use super::commentator::{Cue, Source, Waiting};
use super::fact::{DUEL_WON, Fact, GameLog, Topic};
use super::{highlights, results};
use crate::night::room::{Room, RoomContext, Step};
use crate::night::round_in_play::RoundInPlay;
use crate::table::Table;

const WELCOME: Topic = Topic::new("welcome", 5);
const FINALE: Topic = Topic::new("finale", 5);
const INTRO: Topic = Topic::new("intro", 3);
const SMALL_TALK: Topic = Topic::new("aside", 1);
const REVENGE: Topic = Topic::new("revenge", 7);
const GIANT: Topic = Topic::new("giant", 6);

/// How long the standings animation and the finale's fanfare take.
const STANDINGS_MOVE: Duration = Duration::from_secs(3);
const FANFARE: Duration = Duration::from_secs(5);
/// How long guests get to read a new screen before the commentator talks about it.
const NEW_SCREEN_DELAY: Duration = Duration::from_secs(1);
/// Avoids rebuilding a round's view for each of sixty answers.
const SCREEN_CHECK_INTERVAL: Duration = Duration::from_millis(400);

impl Room {
    /// Collects what has happened since the last call, and makes a remark if one is due.
    pub(in crate::night) fn commentate(&mut self, context: &RoomContext) {
        let guests = self.guests.here.len();
        // When guests come or go, places may change, so waiting facts may no longer be true.
        if std::mem::replace(&mut self.commentator.notes.guests, guests) != guests {
            self.commentator.notes.waiting.clear();
        }
        let cue = self.cue();
        if cue != self.commentator.cue {
            let notes = &mut self.commentator.notes;
            notes.waiting.retain(|it| it.source == Source::Cue);
            notes.screen_read_at = None;
            notes.on_screen.clear();
            notes.small_talk.clear();
            self.start_cue(cue, context);
            self.commentator.cue = cue;
        }
        if let Cue::Playing(_) = cue {
            self.read_logs(context);
            self.read_screen(context);
        }
        let audience = self.wishes.audience;
        let seed = self.wishes.seed;
        self.commentator
            .speak(self.time, audience, &self.guests, seed);
    }

    fn cue(&self) -> Cue {
        let number = self.line_up.begun.len();
        match self.step {
            Step::Rules { .. } => Cue::Rules(number),
            Step::Playing if self.single_game().is_none() => Cue::Playing(number),
            Step::Standings => Cue::Standings(number),
            Step::Podium => Cue::Podium,
            _ => Cue::Silence,
        }
    }

    fn start_cue(&mut self, cue: Cue, context: &RoomContext) {
        let standings = self.standings();
        let intro = self.heading(context).map(|it| INTRO.of_round(it.kind.id));
        let is_lesson = self.is_teaching(context.catalog);
        let (facts, wait) = match cue {
            Cue::Rules(1) if self.results.is_empty() => {
                self.commentator.begin_night();
                self.commentator.notes.guests = standings.len();
                (vec![WELCOME.fact()], NEW_SCREEN_DELAY)
            }
            Cue::Rules(_) if self.line_up.finale_factor.is_some() => {
                let leader = results::leader(&standings).map(|id| FINALE.about(id));
                (Vec::from_iter(leader.or(intro)), FANFARE)
            }
            Cue::Rules(number) => {
                // Play time has restarted from zero.
                if number == 1 {
                    self.commentator.clear_remarks();
                }
                (Vec::from_iter(intro), NEW_SCREEN_DELAY)
            }
            Cue::Playing(_) => {
                self.commentator.notes.read = Some(BTreeMap::new());
                // A lesson goes from one step to the next without showing rules.
                if !is_lesson {
                    return;
                }
                (Vec::from_iter(intro), NEW_SCREEN_DELAY)
            }
            // A round that could not start has no result.
            Cue::Standings(number) if self.commentator.cue != Cue::Playing(number) => return,
            Cue::Standings(_) => {
                let mut facts =
                    results::of_round(&self.results, &standings, self.round_win_topic(context));
                facts.extend(results::of_standings(&standings));
                (facts, STANDINGS_MOVE)
            }
            Cue::Podium => {
                self.commentator.clear_remarks();
                if self.has_scores() {
                    self.card_holders
                        .extend(standings.iter().map(|it| it.guest.id));
                }
                (results::of_podium(&standings), Duration::ZERO)
            }
            Cue::Silence => return self.commentator.clear_remarks(),
        };
        self.commentator.notes.waiting.clear();
        for fact in facts {
            self.queue_fact(fact, wait, Source::Cue);
        }
        // The win itself may be someone's best moment.
        if let Some(podium) = &mut self.final_podium {
            podium.cards = highlights::cards(&self.guests, &self.results, &self.commentator);
        }
    }

    fn round_win_topic(&self, context: &RoomContext) -> Option<Topic> {
        let round = self.heading(context)?.kind;
        let mut wins = round.commentary?.wins.iter();
        wins.find(|(id, _)| *id == round.id).map(|(_, it)| *it)
    }

    fn queue_fact(&mut self, fact: Fact, wait: Duration, source: Source) {
        self.commentator.remember(&fact);
        self.commentator.notes.waiting.push(Waiting {
            fact,
            due: self.time + wait,
            source,
        });
    }

    fn read_screen(&mut self, context: &RoomContext) {
        let last = self.commentator.notes.screen_read_at;
        if last.is_some_and(|then| self.time - then < SCREEN_CHECK_INTERVAL) {
            return;
        }
        let play = self.play.as_ref();
        let screen = play.and_then(|play| play.round.screen(self.now(context)));
        let Some((screen, heading)) = screen.zip(self.heading(context)) else {
            return;
        };
        let shown = screen.commentary_facts();
        let notes = &mut self.commentator.notes;
        notes.screen_read_at = Some(self.time);
        notes.small_talk = if screen.needs_attention() || heading.kind.is_lesson {
            Vec::new()
        } else {
            vec![SMALL_TALK.of_round(heading.kind.id), SMALL_TALK.fact()]
        };
        let is_current = |it: &Waiting| it.source != Source::Screen || shown.contains(&it.fact);
        notes.waiting.retain(is_current);
        let before = std::mem::replace(&mut notes.on_screen, shown.clone());
        // After a restart, the commentator may already have remarked on what the screen shows.
        for fact in shown.into_iter().filter(|_| last.is_some()) {
            if !before.contains(&fact) {
                self.queue_fact(fact, NEW_SCREEN_DELAY, Source::Screen);
            }
        }
    }

    fn read_logs(&mut self, context: &RoomContext) {
        // A lesson's games are experiments, so one pupil's luck is not worth a remark.
        let round = self.heading(context).map(|heading| heading.kind);
        let round = round.filter(|round| !round.is_lesson);
        let Some((round, game)) = round.and_then(|round| Some((round.id, round.commentary?)))
        else {
            return;
        };
        let notes = &mut self.commentator.notes;
        let has_restarted = notes.read.is_none();
        let moves = context.tables.changes();
        if std::mem::replace(&mut notes.moves, moves) == moves && !has_restarted {
            return;
        }
        let games = self.games();
        let read = self.commentator.notes.read.get_or_insert_default();
        let mut facts = Vec::new();
        for id in games {
            let read_news = |table: &Table| {
                let events = table.events();
                let from = read.insert(id.clone(), events.len()).unwrap_or(0);
                for (index, last) in events.iter().enumerate().skip(from) {
                    let earlier = &events[..index];
                    let log = GameLog {
                        round,
                        earlier,
                        last,
                        table,
                    };
                    facts.extend((game.read)(&log));
                }
            };
            context.tables.read(&id, read_news);
        }
        // Don't credit a guest with a move that the timer made for them.
        let was_their_own_move = |fact: &Fact, play: &RoundInPlay| {
            if fact.is_result {
                fact.guest.is_none_or(|id| play.took_part(id))
            } else {
                !fact.named().any(|id| play.was_moved_for(id))
            }
        };
        let play = self.play.as_ref().filter(|_| !has_restarted);
        facts.retain(|fact| play.is_some_and(|play| was_their_own_move(fact, play)));
        for fact in facts {
            if let Some(fact) = self.check_rivalry(fact) {
                self.queue_fact(fact, game.reveal, Source::Log);
            }
        }
    }

    /// Records who won a two-player game, which is worth a remark only if it is revenge or the
    /// leader lost. Other facts pass through unchanged.
    fn check_rivalry(&mut self, fact: Fact) -> Option<Fact> {
        if !fact.is(DUEL_WON) {
            return Some(fact);
        }
        let (winner, loser) = fact.guest.zip(fact.other)?;
        let defeats = &mut self.commentator.defeats;
        defeats.insert((winner, loser));
        if defeats.remove(&(loser, winner)) {
            return Some(REVENGE.between(winner, loser));
        }
        (results::leader(&self.standings()) == Some(loser)).then(|| GIANT.between(winner, loser))
    }
}
