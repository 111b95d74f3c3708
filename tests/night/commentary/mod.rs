//! The commentator says nothing untrue and nothing twice, and everyone's card is true.

mod logs;
mod results;
mod saved;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use parlor::night::{Audience, Cell, Command, Fact, Moment, Remark, ScreenStep};
use parlor::token::GameId;
use parlor::words::{Language, Text, has_message, message_with};
use parlor_rules::Seat;

use crate::simulation::{Night, round, seed_count};
use logs::Log;
use results::Scores;
use saved::SavedRound;

/// Someone who watches a night, and checks each remark as it appears.
#[derive(Default)]
struct Listener {
    heard: Vec<(Duration, Remark)>,
    showing: Option<String>,
    games: Vec<GameId>,
    /// Where the round that is on starts among the games.
    round_from: usize,
    scores: Scores,
    /// All that the big screen has offered to remark on, whether or not it was said.
    offered: Vec<Fact>,
    transcript: String,
}

impl Listener {
    fn listen(&mut self, night: &Night) {
        let view = night.screen();
        let (games, podium) = {
            let room = night.room.room().unwrap();
            let is_due = !matches!(view.step, ScreenStep::Round(_) | ScreenStep::Rules { .. });
            (
                room.games(),
                is_due.then(|| room.podium(parlor::games::catalog())),
            )
        };
        if let Some(podium) = podium.filter(|it| it.rounds.len() > self.scores.rounds.len()) {
            self.scores.add(&podium);
            self.round_from = self.games.len();
            let totals = podium.standings.iter().take(8);
            let totals = totals.map(|it| format!("{}:{}", it.guest.id, it.points));
            let kind = &podium.rounds.last().unwrap().0;
            self.transcript += &format!("      -- {kind}: {}\n", Vec::from_iter(totals).join(" "));
        }
        for game in games {
            if !self.games.contains(&game) {
                self.games.push(game);
            }
        }
        if let ScreenStep::Round(screen) = &view.step {
            for fact in screen.commentary_facts() {
                if !self.offered.contains(&fact) {
                    assert!(self.round_shows(night, &fact), "untrue: {fact:?}");
                    self.offered.push(fact);
                }
            }
        }
        let line = view.remark.as_ref().map(|remark| remark.line.clone());
        if std::mem::replace(&mut self.showing, line.clone()) == line {
            return;
        }
        let Some(remark) = view.remark else { return };
        let seconds = night.now.as_secs();
        let text = remark.text();
        self.transcript += &format!("{:02}:{:02} {text}\n", seconds / 60, seconds % 60);
        let is_new = self.heard.iter().all(|(_, it)| it.line != remark.line);
        assert!(is_new, "said twice:\n{}", self.transcript);
        assert!(
            remark
                .line
                .starts_with(&format!("say_{}_", remark.fact.topic))
        );
        let is_finale = view.round.is_some_and(|it| it.finale_factor.is_some());
        let is_over = matches!(view.step, ScreenStep::Podium(_));
        let round = view.round.map(|it| it.kind.id.replace('-', "_"));
        let holds = match remark.fact.topic.split_once('_') {
            Some(("intro" | "aside", own)) => round.as_deref() == Some(own),
            None if remark.fact.topic == "aside" => round.is_some(),
            _ => (self.scores.shows(&remark.fact, is_finale, is_over))
                .unwrap_or_else(|| self.round_shows(night, &remark.fact)),
        };
        assert!(holds, "untrue: {:?}\n{}", remark.fact, self.transcript);
        self.heard.push((night.now, remark));
    }

    fn round_shows(&self, night: &Night, fact: &Fact) -> bool {
        (SavedRound::read(night).shows(fact)).unwrap_or_else(|| self.logs_show(night, fact))
    }

    /// Between two remarks.
    fn longest_silence(&self) -> Duration {
        let gaps = self.heard.windows(2).map(|two| two[1].0 - two[0].0);
        gaps.max().unwrap_or_default()
    }

    fn logs_show(&self, night: &Night, fact: &Fact) -> bool {
        let read = |games: &[GameId]| Vec::from_iter(games.iter().map(|id| Log::read(night, id)));
        let current = read(&self.games[self.round_from..]);
        let guest = fact.guest;
        let other = fact.other;
        let has_won = || current.iter().any(|log| log.was_won(guest, other));
        let lead = || current.iter().map(|log| log.lead(Seat::FIRST)).sum::<i32>();
        match fact.topic.as_str() {
            "revenge" => has_won() && read(&self.games).iter().any(|it| it.was_won(other, guest)),
            "room_won" => lead() > 0,
            "machine_won" => lead() < 0,
            "giant" => has_won() && self.scores.leader() == other,
            _ => current.iter().any(|log| log.shows(fact)),
        }
    }

    fn play_to_the_podium(&mut self, night: &mut Night, restart_every: Option<u64>) {
        while night.is_running() {
            night.step();
            if restart_every
                .is_some_and(|every| (night.now.as_millis() as u64).is_multiple_of(every))
            {
                night.kill_and_restart();
            }
            self.listen(night);
        }
    }

    fn check_cards(&self, night: &Night) {
        let podium = night.podium();
        let logs = Vec::from_iter(self.games.iter().map(|id| Log::read(night, id)));
        assert_eq!(podium.cards.len(), podium.standings.len());
        for card in &podium.cards {
            assert!(self.scores.has_earned(card.guest, &card.honor), "{card:?}");
            let holds = match &card.moment {
                Moment::BestRound(kind, points) => self.scores.gave(card.guest, kind, *points),
                Moment::BeingThere => true,
                Moment::Noticed {
                    topic,
                    other,
                    figure,
                } => {
                    assert!(card.moment.text().is_some());
                    let mut fact = parlor::night::Topic::new("", 0).about(card.guest);
                    fact.topic = topic.clone();
                    fact.other = other.as_ref().and_then(|it| logs::guest(it.as_str()));
                    fact.figure = *figure;
                    let is_duel = ["revenge", "giant"].contains(&topic.as_str());
                    let was_offered = self.offered.iter().any(|it| {
                        (&it.topic, it.guest, it.other, it.figure)
                            == (topic, fact.guest, fact.other, *figure)
                    });
                    was_offered
                        || self.scores.ever_showed(&fact).unwrap_or_else(|| {
                            logs.iter().any(|log| {
                                if is_duel {
                                    log.was_won(fact.guest, fact.other)
                                } else {
                                    log.shows(&fact)
                                }
                            })
                        })
                }
            };
            assert!(holds, "{card:?}");
        }
    }
}

fn hear_a_night(guests: usize, minutes: u64, seed: u64, restart_every: Option<u64>) -> Listener {
    let audience = [Audience::Friends, Audience::Family, Audience::Office][seed as usize % 3];
    let mut night = Night::gather(guests, seed);
    let mut listener = Listener::default();
    night.command(Command::ChooseAudience(audience));
    night.start_line_up(minutes);
    listener.play_to_the_podium(&mut night, restart_every);
    listener.check_cards(&night);
    for (_, remark) in &listener.heard {
        let others = Audience::ALL.into_iter().filter(|it| *it != audience);
        let mut marks = others.map(|it| format!("_{}_", it.id()));
        assert!(!marks.any(|it| remark.line.contains(&it)), "{remark:?}");
    }
    listener
}

#[test]
fn it_is_truthful_and_neither_mute_nor_chattering() {
    for (guests, seed) in [(2, 1), (3, 2), (8, 3)] {
        let listener = hear_a_night(guests, 15, seed, None);
        let heard = &listener.heard;
        let transcript = &listener.transcript;
        assert!(listener.longest_silence().as_secs() <= 90, "{transcript}");
        assert!((20..=70).contains(&heard.len()), "{transcript}");
        // The podium's remark waits for the winner to be shown.
        let mut gaps = heard[..heard.len() - 1].windows(2);
        let is_spaced = gaps.all(|two| two[1].0 - two[0].0 >= Duration::from_secs(7));
        assert!(is_spaced, "{transcript}");
    }
}

#[test]
fn it_has_true_things_to_say_of_every_round_under_every_twist() {
    for (seed, variant) in (0..).zip(parlor::games::catalog().variants()) {
        let mut night = Night::gather(6, seed);
        let mut listener = Listener::default();
        if night.try_command(Command::PlayOneRound(variant)).is_err() {
            // It needs something of the host's, such as photos.
            continue;
        }
        listener.play_to_the_podium(&mut night, None);
        listener.check_cards(&night);
        assert!(
            listener.heard.len() > 3,
            "{variant}\n{}",
            listener.transcript
        );
        let intro = format!("say_intro_{}_1", variant.kind.id.replace('-', "_"));
        assert!(has_message(&intro), "{intro}");
    }
}

#[test]
fn it_follows_each_step_of_a_lesson_and_names_no_pupil_before_the_end() {
    let mut night = Night::gather(9, 2);
    let mut listener = Listener::default();
    night.command(Command::ChooseAudience(Audience::Class));
    night.command(Command::Start);
    let next = |night: &Night| {
        night
            .room
            .room()
            .unwrap()
            .next_button(parlor::games::catalog())
    };
    let mut verdicts = Vec::new();
    while let Some(button) = next(&night) {
        let heard = listener.heard.len();
        for _ in 0..50 {
            night.step();
            listener.listen(&night);
        }
        let round = night.screen().round.unwrap().kind.id;
        for (_, Remark { fact, .. }) in &listener.heard[heard..] {
            assert_eq!(fact.guest, None);
            if ["class_right", "class_surprised"].contains(&fact.topic.as_str()) {
                verdicts.push((round, fact.topic == "class_right"));
            }
        }
        night.command(Command::Next(button.key));
    }
    println!("{}", listener.transcript);
    assert!(listener.heard.len() >= 18 && verdicts.len() >= 4);
    let columns = night.podium().sheet.columns;
    for (round, were_most_right) in verdicts {
        let heading = format!("({round}): right");
        let column = columns.iter().find(|it| it.heading.ends_with(&heading));
        let cells = &column.unwrap().cells;
        let right = cells.values().filter(|it| **it == Cell::Number(1)).count();
        assert_eq!(2 * right > cells.len(), were_most_right, "{round}");
    }
}

#[test]
fn it_repeats_nothing_across_restarts_and_falls_silent_when_lines_run_out() {
    assert!(hear_a_night(4, 15, 4, Some(20_500)).heard.len() > 5);

    let mut night = Night::gather(5, 5);
    let mut listener = Listener::default();
    night.command(Command::PlayOneRound(round("knockout")));
    for _ in 0..9 {
        night.command(Command::Add(round("knockout")));
    }
    listener.play_to_the_podium(&mut night, Some(30_000));
    let said = |topic: &str| {
        listener
            .heard
            .iter()
            .filter(|it| it.1.fact.topic == topic)
            .count()
    };
    assert!(said("clean_sweep") > 1, "{}", listener.transcript);
}

#[test]
fn it_credits_nobody_with_a_move_that_the_timer_made() {
    for seed in 0..3 {
        let mut night = Night::playing("knockout", 4, seed);
        while !night.room.room().unwrap().games().is_empty() {
            night.command(Command::Hurry);
            night.wait(Duration::from_secs(3));
            let view = night.screen();
            let is_playing = matches!(view.step, ScreenStep::Round(_));
            let named = view.remark.and_then(|remark| remark.fact.guest);
            assert!(!is_playing || named.is_none());
        }
    }
}

#[test]
fn every_line_can_be_reached_and_keeps_a_name_as_text() {
    let catalog = std::fs::read_to_string("locales/en/commentary.ftl").unwrap();
    let ids = catalog.lines().filter_map(|it| it.split_once(" = "));
    let ids: BTreeSet<_> = ids.map(|(id, _)| id).collect();
    let lines = Vec::from_iter(ids.iter().filter(|id| id.starts_with("say_")));
    assert!(lines.len() >= 150);
    for id in lines {
        let (series, number) = id.rsplit_once('_').unwrap();
        let before = format!("{series}_{}", number.parse::<u32>().unwrap() - 1);
        assert!(
            number == "1" || ids.contains(&*before),
            "{id} follows a gap"
        );
    }
    let name = Text::verbatim("<b>{ $figure }");
    for (language, id) in Language::all().flat_map(|it| ids.iter().map(move |id| (it, id))) {
        let words = || message_with(id, &[("name", &name), ("other", &name), ("figure", &3)]);
        let markup = language.speak(words).markup().0;
        let rest = markup.replace("<bdi translate=\"no\">&lt;b&gt;{ $figure }</bdi>", "");
        assert!(!rest.is_empty() && !rest.contains(['<', '{']), "{markup}");
    }
}

/// `SEEDS=4 GUESTS="3 8" cargo test --test night transcripts -- --ignored --nocapture`
#[test]
#[ignore = "it plays many whole nights, and prints them"]
fn transcripts() {
    let seeds = seed_count(2);
    let mut topics = BTreeMap::<String, usize>::new();
    let sizes = std::env::var("GUESTS").unwrap_or_else(|_| "2 3 8 30 60".into());
    let sizes = sizes.split(' ').map(|it| it.parse::<usize>().unwrap());
    for (guests, seed) in sizes.flat_map(|it| (0..seeds).map(move |seed| (it, seed))) {
        let listener = hear_a_night(
            guests,
            [30, 60][seed as usize % 2],
            seed + guests as u64,
            None,
        );
        let count = listener.heard.len();
        let silence = listener.longest_silence();
        let transcript = &listener.transcript;
        println!("{guests} guests, {count} remarks, at most {silence:?} apart\n{transcript}");
        for (_, remark) in listener.heard {
            *topics.entry(remark.fact.topic).or_default() += 1;
        }
    }
    println!("{} remarks: {topics:?}", topics.values().sum::<usize>());
}
