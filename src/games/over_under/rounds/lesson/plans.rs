//! Can a betting plan beat the odds? Each pupil's runs are drawn over the odds lab's exact curves.

use std::sync::OnceLock;

use maud::{Markup, html};
use parlor_rules::Kind;
use parlor_rules::over_under::{Call, STARTING_POOL};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::games::lesson::{Pupil, Slide, Topic, figures};
use crate::games::over_under::lab::{self, Experiment, Strategy};
use crate::html::Plot;
use crate::html::night::answer_keys;
use crate::night::{Cell, Question, Reply};
use crate::words::{Text, grouped, t};

const ROLLS: u64 = 500;
/// Enough for every plan's whole curve.
const EXACT_STEPS: u64 = 40_000_000;
/// The top of the class's plots, so that one lucky run does not flatten the rest.
const CEILING: f64 = 300.0;

/// Each has a call, a strategy and a first bet. Low would go just as High does.
const PLANS: [(Call, Strategy, u64); 6] = [
    (Call::High, Strategy::Flat, 1),
    (Call::High, Strategy::Flat, 5),
    (Call::High, Strategy::Martingale, 1),
    (Call::Seven, Strategy::Flat, 1),
    (Call::Seven, Strategy::Flat, 5),
    (Call::High, Strategy::AllIn, STARTING_POOL),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans(Vec<Run>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Run {
    plan: Plan,
    /// The seed that determines the rolls.
    seed: u32,
}

/// An index into [`PLANS`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Plan(usize);

impl Plan {
    fn all() -> impl Iterator<Item = Self> {
        (0..PLANS.len()).map(Self)
    }

    fn experiment(self, seed: u32) -> Experiment {
        let (call, strategy, bet) = PLANS[self.0];
        Experiment {
            call,
            strategy,
            bet,
            rounds: ROLLS,
            players: 1,
            seven_pays: Call::Seven.payout(),
            seed: seed.into(),
        }
    }

    fn name(self) -> Text {
        let (call, strategy, bet) = PLANS[self.0];
        let call = t!(dice_call_title, call = call.to_string());
        match strategy {
            Strategy::Flat => t!(lesson_plan_flat, bet, call),
            Strategy::Martingale => t!(lesson_plan_double, call),
            Strategy::AllIn => t!(lesson_plan_all, call),
        }
    }

    /// The exact average, at the same rolls as [`Run::counters`].
    fn exact(self) -> &'static [f64] {
        static CURVES: [OnceLock<Vec<f64>>; PLANS.len()] = [const { OnceLock::new() }; PLANS.len()];
        CURVES[self.0].get_or_init(|| lab::exact_means(&self.experiment(0), EXACT_STEPS))
    }
}

impl Run {
    /// The pupil's counters at evenly spaced rolls, from before the first roll to after the last.
    fn counters(self) -> Vec<f64> {
        let pools = lab::one_player(&self.plan.experiment(self.seed));
        pools.into_iter().map(|pool| pool as f64).collect()
    }
}

fn end(counters: &[f64]) -> u64 {
    counters.last().map_or(0, |last| last.round() as u64)
}

/// Odd and even rolls allow different amounts, so every other point is left out to avoid a sawtooth.
fn points(counters: &[f64]) -> Vec<(f64, f64)> {
    let gap = ROLLS as f64 / (counters.len().max(2) - 1) as f64;
    let points = (0..).zip(counters).step_by(2);
    points
        .map(|(index, &value)| (f64::from(index) * gap, value))
        .collect()
}

fn average(curves: &[impl AsRef<[f64]>]) -> Vec<f64> {
    let length = curves.iter().map(|curve| curve.as_ref().len()).min();
    let at = |index| {
        curves
            .iter()
            .map(|curve| curve.as_ref()[index])
            .sum::<f64>()
            / curves.len() as f64
    };
    (0..length.unwrap_or(0)).map(at).collect()
}

fn plot(title: Text) -> Plot {
    let start = STARTING_POOL as f64;
    Plot::new(title, t!(lesson_rolls), t!(lesson_counters)).band(
        t!(lesson_plans_below),
        [(0.0, 0.0, start), (ROLLS as f64, 0.0, start)],
    )
}

fn with_runs(title: Text, curves: &[Vec<f64>]) -> Plot {
    plot(title)
        .up_to(CEILING)
        .threads(t!(lesson_plans_each), curves.iter().map(|it| points(it)))
}

fn runs(class: &[Pupil<Plans>]) -> impl Iterator<Item = Run> {
    class.iter().flat_map(|pupil| pupil.play.0.iter().copied())
}

fn all_runs(class: &[Pupil<Plans>], is_explained: bool) -> Markup {
    let curves: Vec<_> = runs(class).map(Run::counters).collect();
    let ours = average(&curves);
    let mut plot =
        with_runs(Text::default(), &curves).line(t!(lesson_plans_average), points(&ours));
    if is_explained {
        let exact = average(&Vec::from_iter(runs(class).map(|run| run.plan.exact())));
        plot = plot.dashes(t!(lesson_exact), points(&exact));
    }
    let count = |test: fn(u64) -> bool| curves.iter().filter(|it| test(end(it))).count() as u64;
    html! {
        div.lesson-runs {
            (plot)
            (figures([
                (t!(lesson_plans_runs), count(|_| true)),
                (t!(lesson_plans_ahead), count(|end| end > STARTING_POOL)),
                (t!(lesson_plans_broke), count(|end| end == 0)),
                (t!(lesson_plans_average), end(&ours)),
            ]))
        }
    }
}

fn each_plan(class: &[Pupil<Plans>]) -> Markup {
    let panel = |plan: Plan| {
        let curves = runs(class)
            .filter(|run| run.plan == plan)
            .map(Run::counters);
        let plot = with_runs(plan.name(), &Vec::from_iter(curves));
        plot.dashes(t!(lesson_exact), points(plan.exact()))
    };
    html! { div.lesson-panels { @for plan in Plan::all() {
        div { (panel(plan)) p { (t!(lesson_plans_exact_end, counters = end(plan.exact()))) } }
    } } }
}

impl Topic for Plans {
    const ID: &'static str = "plans";
    const GAME: Kind = Kind::OverUnder;
    const ORDER: u8 = 204;
    const OPTIONS: &'static [&'static str] = &["more than 100", "about 100", "less than 100"];
    const MOVES: usize = 3;
    const CHOICES: usize = PLANS.len();
    const LAB: Option<&'static str> =
        Some("/lab?unit=counters&call=high&strategy=martingale&bet=1&rounds=500");

    fn title() -> Text {
        t!(lesson_plans_title)
    }

    fn question() -> Slide {
        Slide {
            headline: t!(lesson_plans_question),
            picture: html! { ul.lesson-plans { @for plan in Plan::all() { li { (plan.name()) } } } },
            note: t!(lesson_plans_setting, payout = Call::Seven.payout()),
        }
    }

    fn option(index: usize) -> Text {
        match index {
            0 => t!(lesson_plans_more),
            1 => t!(lesson_plans_same),
            _ => t!(lesson_plans_less),
        }
    }

    fn answer(_class: &[Pupil<Self>]) -> usize {
        2
    }

    fn playing(class: &[Pupil<Self>]) -> Slide {
        Slide {
            headline: t!(lesson_plans_task),
            picture: all_runs(class, false),
            note: t!(lesson_plans_watch),
        }
    }

    fn explanation(slide: usize, class: &[Pupil<Self>]) -> Slide {
        if slide == 0 {
            return Slide {
                headline: t!(lesson_plans_why),
                picture: all_runs(class, true),
                note: t!(lesson_plans_why_note),
            };
        }
        Slide {
            headline: t!(lesson_plans_compare),
            picture: each_plan(class),
            note: t!(lesson_plans_compare_note),
        }
    }

    fn moves(&self) -> usize {
        self.0.len()
    }

    fn play(&mut self, choice: usize, rng: &mut ChaCha8Rng) {
        self.0.push(Run {
            plan: Plan(choice),
            seed: rng.random(),
        });
    }

    fn ask(&self, question: &Question) -> (Text, Markup) {
        let name = |reply| match reply {
            Reply::Choice(index) => Some(Plan(index).name()),
            _ => None,
        };
        (
            t!(
                lesson_plans_ask,
                number = self.0.len() + 1,
                of = Self::MOVES
            ),
            answer_keys(question, name),
        )
    }

    fn picture(&self) -> Markup {
        let Some(run) = self.0.last() else {
            return html! { p.lesson-task { (t!(lesson_plans_task)) } };
        };
        let earlier = self.0[..self.0.len() - 1]
            .iter()
            .map(|run| points(&run.counters()));
        let counters = run.counters();
        let plot = plot(run.plan.name())
            .threads(t!(lesson_plans_each), earlier)
            .line(t!(lesson_your_counters), points(&counters))
            .dashes(t!(lesson_exact), points(run.plan.exact()));
        html! {
            div.lesson-own-run id={ "run-" (self.0.len()) } { (plot) }
            div role="status" { (figures([
                (t!(lesson_your_counters), grouped(end(&counters)).to_string()),
                (t!(lesson_exact), end(run.plan.exact()).to_string()),
            ])) }
        }
    }

    fn results(&self) -> Vec<(String, Cell)> {
        let cells = |(number, run): (usize, &Run)| {
            let (call, strategy, bet) = PLANS[run.plan.0];
            let plan = format!("{} from {bet} on {call}", strategy.name());
            [
                (format!("run {number} plan"), Cell::Text(plan)),
                (
                    format!("run {number} counters left"),
                    Cell::Number(end(&run.counters()) as i64),
                ),
            ]
        };
        (1..).zip(&self.0).flat_map(cells).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_plan_loses_on_average_as_the_lesson_says() {
        for plan in Plan::all() {
            let exact = plan.exact();
            assert_eq!(exact.len(), Run { plan, seed: 1 }.counters().len());
            assert!(exact.is_sorted_by(|a, b| a >= b), "{plan:?}");
            assert!(end(exact) < 50, "{plan:?}: {}", end(exact));
        }
    }

    #[test]
    fn many_runs_of_a_plan_average_out_to_its_exact_curve() {
        for plan in [Plan(0), Plan(3)] {
            let curves = (0..500).map(|seed| Run { plan, seed }.counters());
            let ours = end(&average(&Vec::from_iter(curves)));
            assert!(ours.abs_diff(end(plan.exact())) <= 5, "{plan:?}: {ours}");
        }
    }
}
