//! One place to learn: the next thing to do, what costs a player games, the rating and the lessons.

use axum::extract::Query;
use maud::{Markup, html};
use serde::Deserialize;

use super::parts;
use crate::games::connect4::addresses::{self, LEARN};
use crate::games::connect4::coach::lessons::{COURSE, Lesson, LessonProgress};
use crate::games::connect4::coach::puzzles::{Day, PuzzleProgress, due};
use crate::games::connect4::coach::teaching::theme_title;
use crate::games::connect4::coach::{ReasonCost, costs};
use crate::games::connect4::past_games::{PastGame, past_games};
use crate::html::widgets::{icon, warning};
use crate::html::{Page, PageResult, Plot, Visit};
use crate::platform::blocking;
use crate::record::Name;
use crate::stats::Outcome;
use crate::words::{Text, t};

/// Older games say little about how someone plays now.
const GAMES_JUDGED: usize = 20;
const MOST_PLAYERS_SHOWN: usize = 8;
/// Before that, a plot and a margin of several hundred points only confuse.
const FEWEST_TRIES_PLOTTED: usize = 5;

#[derive(Deserialize)]
pub struct LearnQuery {
    /// A name, or nothing for those who gave none. Left out, it is whoever played last.
    player: Option<String>,
}

pub async fn show(visit: Visit, Query(query): Query<LearnQuery>) -> PageResult<Page> {
    let store = &visit.store;
    let puzzles = blocking(|| PuzzleProgress::load(store))?;
    let lessons = blocking(|| LessonProgress::load(store))?;
    let mut games: Vec<PastGame> = blocking(|| past_games(store).map(Iterator::collect))?;
    let players = latest_players(&games);
    let player = match query.player.as_deref().map(str::trim) {
        Some("") => None,
        Some(name) => Some(name.parse::<Name>()?),
        None => players.first().cloned().flatten(),
    };
    games.retain(|game| game.is_by(player.as_ref()) && game.outcome != Outcome::Won);
    games.truncate(GAMES_JUDGED);
    let count = games.len();
    let costs = visit.searches.run(move |_| costs(&games)).await?;

    let content = html! {
        div.stack.learning {
            (warning(store.warning()))
            (next_step(costs.first(), &lessons, due(&puzzles, Day::today()).count()))
            section.paper.stack { h2 { (t!(connect4_learn_lessons)) } (lesson_list(&lessons)) }
            div.learning-pair {
                section.paper.stack #costs {
                    h2 { (t!(connect4_learn_costs)) }
                    @if players.len() > 1 { (choice_of_player(&players, player.as_ref())) }
                    @if costs.is_empty() {
                        p { (t!(connect4_learn_no_costs)) }
                    } @else {
                        p.soft { @match &player {
                            Some(name) => (t!(connect4_learn_costs_about, count, name).markup()),
                            None => (t!(connect4_learn_costs_yours, count)),
                        } }
                        (cost_list(&costs))
                    }
                    div.actions { a.button href="/new/connect4?vs=adaptive" { (icon("computer")) (t!(connect4_learn_play)) } }
                }
                (rating(&puzzles))
            }
        }
    };
    Ok(parts::tabbed_page(LEARN, content))
}

fn latest_players(games: &[PastGame]) -> Vec<Option<Name>> {
    let mut players: Vec<Option<Name>> = Vec::new();
    for game in games {
        if players.len() < MOST_PLAYERS_SHOWN
            && !players.iter().any(|player| game.is_by(player.as_ref()))
        {
            players.push(game.player.clone());
        }
    }
    players
}

fn called(player: Option<&Name>) -> Text {
    player.map_or_else(|| t!(connect4_learn_unnamed), Name::text)
}

fn address(player: Option<&Name>) -> String {
    addresses::with_query(LEARN, [("player", Some(player.map_or("", Name::as_str)))])
}

fn choice_of_player(players: &[Option<Name>], chosen: Option<&Name>) -> Markup {
    html! {
        nav.actions aria-label=(t!(connect4_learn_players)) { @for player in players.iter().map(Option::as_ref) {
            a.button.primary[player == chosen] href=(address(player)) data-patch aria-current=[(player == chosen).then_some("true")] {
                span { (called(player).markup()) }
            }
        } }
    }
}

/// The costliest fault's lesson, failed puzzles, that fault's puzzles, the course, any puzzle.
fn next_step(worst: Option<&ReasonCost>, lessons: &LessonProgress, due: usize) -> Markup {
    let because = |cost: &ReasonCost| {
        t!(
            connect4_learn_because,
            theme = theme_title(cost.reason),
            games = cost.games
        )
    };
    let take = |lesson: &Lesson| {
        (
            addresses::lesson(lesson.id),
            "rules",
            t!(connect4_lesson_link, title = lesson.title()),
        )
    };
    let solve = |theme, label| (addresses::next_puzzle(theme, None), "puzzle", label);
    let mends_worst = worst
        .map(|cost| cost.lesson)
        .filter(|lesson| lessons.place_in(lesson).is_some());
    let (why, (href, picture, label)) = match (worst, mends_worst, lessons.next_lesson()) {
        (Some(cost), Some(lesson), _) => (because(cost), take(lesson)),
        _ if due > 0 => (
            t!(connect4_puzzles_due, count = due),
            solve(None, t!(connect4_puzzle_next)),
        ),
        (Some(cost), None, _) => (
            because(cost),
            solve(Some(cost.reason.id()), t!(connect4_lesson_practice)),
        ),
        (None, _, Some(lesson)) => (t!(connect4_learn_in_order), take(lesson)),
        (None, _, None) => (
            t!(connect4_learn_all_done),
            solve(None, t!(connect4_puzzle_next)),
        ),
    };
    html! {
        section.paper.puzzle-lead #next-step {
            div { h2 { (t!(connect4_learn_next)) } p { (why) } }
            a.button.primary href=(href) { (icon(picture)) (label) }
        }
    }
}

fn cost_list(costs: &[ReasonCost]) -> Markup {
    let most = costs.first().map_or(1, |cost| cost.games);
    html! {
        ol.costs { @for cost in costs {
            @let theme = theme_title(cost.reason);
            li {
                strong { (theme) } " " span { (t!(connect4_learn_games, games = cost.games)) }
                progress value=(cost.games) max=(most) aria-hidden="true" {}
                small {
                    @if let Some(example) = &cost.example {
                        a href=(example) aria-label=(t!(connect4_learn_example_spoken, theme)) { (t!(connect4_learn_example)) } " "
                    }
                    (parts::lesson_link(cost.lesson))
                }
            }
        } }
    }
}

fn rating(progress: &PuzzleProgress) -> Markup {
    let training = &progress.training;
    let points = training
        .history()
        .map(|(tried, rating)| (tried as f64, f64::from(rating)));
    let plot = Plot::new(
        t!(connect4_learn_plot),
        t!(connect4_learn_plot_across),
        t!(connect4_learn_plot_up),
    );
    html! {
        section.paper.stack #rating {
            h2 { (t!(connect4_learn_rating)) }
            @if training.rated() == 0 {
                p { (t!(connect4_learn_no_rating)) }
            } @else if training.rated() < FEWEST_TRIES_PLOTTED {
                p { strong { (t!(connect4_puzzles_rated, rating = training.rating())) } }
            } @else {
                p { strong { (t!(connect4_learn_rating_now, rating = training.rating(), margin = training.margin())) } }
                (plot.line(t!(connect4_learn_plot_up), points))
            }
            div.actions {
                form method="post" action=(addresses::NEXT_PUZZLE) { button.button { (icon("puzzle")) (t!(connect4_puzzle_next)) } }
            }
        }
    }
}

fn lesson_list(progress: &LessonProgress) -> Markup {
    html! {
        ol.missed.course { @for lesson in &COURSE {
            @let (solved, count) = (progress.done_in(lesson).filter(|&is_done| is_done).count(), lesson.exercises.len());
            li { a.solved[solved == count] href=(addresses::lesson(lesson.id)) {
                b { (lesson.number()) } " "
                span { strong { (lesson.title()) } " " small { (t!(connect4_puzzles_share, solved, count)) } }
                @if solved == count { (icon("check")) span.unseen { ", " (t!(connect4_learn_lesson_done)) } }
            } }
        } }
    }
}
