//! The big screen after a round: the standings and the podium.

use maud::{Markup, html};

use super::parts::confetti;
use super::podium::{awards, score_list, steps, winners};
use crate::html::night::{fitted, name_tag};
use crate::night::{Award, Podium, ScoreLine, ScreenScene};
use crate::words::t;

/// How many more guests are listed under the podium's steps.
const MOST_RUNNERS_UP: usize = 5;
/// More could not be read from across a room. The phones have them all.
const MOST_AWARDS: usize = 4;

pub fn standings(lines: &[ScoreLine]) -> ScreenScene {
    let best = lines.first().map_or(0, |line| line.points).max(1);
    let columns = match lines.len() {
        ..=8 => 1,
        9..=20 => 2,
        21..=39 => 3,
        _ => 4,
    };
    let had_places = lines.iter().any(|line| line.place_before > 1);
    let ladder = html! {
        ol class={ "ladder ladder-" (columns) } { @for line in lines { (standings_line(line, best, had_places, columns == 1)) } }
    };
    let leader = lines.first().map(|line| &line.guest.name);
    let count = lines.iter().filter(|line| line.place == 1).count();
    ScreenScene {
        name: "standings",
        body: fitted("", ladder),
        progress: t!(night_standings),
        news: leader
            .map(|name| t!(night_leads, name, count))
            .unwrap_or_default(),
        sound: Some(("standings", 1)),
        ..ScreenScene::default()
    }
}

/// One row of the standings. The script animates it from its place and points before the round.
fn standings_line(line: &ScoreLine, best: u32, had_places: bool, is_wide: bool) -> Markup {
    let gained = line.last_round.map_or(0, |score| score.total());
    let climbed = line.place_before.cmp(&line.place);
    html! {
        li.leads[line.place == 1] id={ "rung-" (line.guest.id) } data-before=(line.place_before) data-points=(line.points) data-gained=(gained) {
            svg.reach aria-hidden="true" { rect width={ (100 * u64::from(line.points) / u64::from(best)) "%" } height="100%" {} }
            span.rank { (line.place) }
            span.climb.up[climbed.is_gt()].down[had_places && climbed.is_lt()] {}
            (name_tag(&line.guest))
            span.gained {
                @if gained == 0 {}
                @else if is_wide { (t!(night_gained_this_round, points = gained)) }
                @else { (t!(night_gained, points = gained)) }
            }
            b { (line.points) }
        }
    }
}

pub fn podium(view: &Podium) -> ScreenScene {
    let others = view.standings.iter().position(|line| line.place > 3);
    let others = &view.standings[others.unwrap_or(view.standings.len())..];
    ScreenScene {
        name: "podium",
        body: html! {
            (confetti())
            p.drum-roll aria-hidden="true" { (t!(screen_winner_is)) }
            h2 { (winners(view).markup()) }
            (fitted("podium-steps", steps(view)))
            @if !view.awards.is_empty() { (fitted("podium-awards", awards(awards_to_show(&view.awards)))) }
            @if !others.is_empty() { (fitted("runners-up", score_list(&others[..others.len().min(MOST_RUNNERS_UP)], None))) }
        },
        news: winners(view),
        ..ScreenScene::default()
    }
}

/// Picks awards so that as many different guests as possible are shown.
fn awards_to_show(awards: &[Award]) -> impl Iterator<Item = &Award> {
    let mut order = Vec::from_iter(awards.iter().enumerate());
    order.sort_by_key(|&(index, award)| {
        let earlier = awards[..index].iter();
        earlier.filter(|it| it.guest.id == award.guest.id).count()
    });
    order.into_iter().take(MOST_AWARDS).map(|(_, award)| award)
}
