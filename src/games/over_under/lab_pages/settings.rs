//! The lab's form, and the query that it sends.

use maud::{Markup, html};
use parlor_rules::over_under::{BANK, Call, STARTING_POOL};
use serde::Deserialize;

use super::outcomes::call_name;
use super::unit::Unit;
use crate::games::over_under::lab::{Experiment, MAX_SEVEN_PAYS, Strategy};
use crate::html::widgets::{choice, folded, icon};
use crate::html::{PageError, PageResult};
use crate::typed::{ascii_digits, whole_number};
use crate::words::{Text, grouped, t};

/// A field for a whole number from 1 up.
struct CountField {
    name: &'static str,
    label: fn() -> Text,
    usual: u64,
    most: u64,
}

// The page's limits keep a run to a fraction of a second; the command has far higher ones.
const BET: CountField = CountField {
    name: "bet",
    label: || t!(lab_first_bet),
    usual: 10,
    most: BANK,
};
const SEVEN_PAYS: CountField = CountField {
    name: "seven_pays",
    label: || t!(lab_seven_pays),
    usual: Call::Seven.payout(),
    most: MAX_SEVEN_PAYS,
};
const ROUNDS: CountField = CountField {
    name: "rounds",
    label: || t!(lab_rounds),
    usual: 100,
    most: 1000,
};
const PLAYERS: CountField = CountField {
    name: "players",
    label: || t!(lab_players),
    usual: 2000,
    most: 20_000,
};

impl CountField {
    fn read(&self, typed: &str) -> PageResult<u64> {
        if typed.trim().is_empty() {
            return Ok(self.usual);
        }
        let number = whole_number(typed).filter(|number| (1..=self.most).contains(number));
        number.ok_or_else(|| {
            PageError::refused(t!(
                lab_bad_count,
                field = (self.label)(),
                most = grouped(self.most)
            ))
        })
    }

    fn field(&self, value: u64) -> Markup {
        html! {
            label.field {
                span { ((self.label)()) }
                input type="text" inputmode="numeric" name=(self.name) value=(value) autocomplete="off" required;
            }
        }
    }
}

/// The fields as they were typed. An empty one gets its default.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LabQuery {
    call: String,
    strategy: String,
    bet: String,
    seven_pays: String,
    rounds: String,
    players: String,
    seed: String,
    /// The seed to use when none is typed. Each new form has a new one, and a reload repeats the
    /// same rolls.
    dice: u32,
    pub unit: Unit,
}

impl LabQuery {
    pub fn experiment(&self) -> PageResult<Experiment> {
        let call = if self.call.is_empty() {
            Call::High
        } else {
            self.call.parse()?
        };
        let strategy = match self.strategy.as_str() {
            "" => Strategy::Flat,
            name => Strategy::ALL
                .into_iter()
                .find(|known| known.name().eq_ignore_ascii_case(name))
                .ok_or_else(|| PageError::refused(t!(lab_bad_strategy)))?,
        };
        let seed = match self.seed.trim() {
            "" => self.dice.into(),
            seed => ascii_digits(seed)
                .parse()
                .map_err(|_| PageError::refused(t!(lab_bad_seed)))?,
        };
        Ok(Experiment {
            call,
            strategy,
            bet: BET.read(&self.bet)?,
            seven_pays: SEVEN_PAYS.read(&self.seven_pays)?,
            rounds: ROUNDS.read(&self.rounds)?,
            players: PLAYERS.read(&self.players)?,
            seed,
        })
    }

    pub fn form(&self, experiment: &Experiment, next_dice: u32) -> Markup {
        let calls = Call::ALL.map(|call| (call.to_string(), call_name(call)));
        let strategies = Strategy::ALL.map(|strategy| (strategy.name(), strategy_label(strategy)));
        let counts = [
            (BET, experiment.bet),
            (SEVEN_PAYS, experiment.seven_pays),
            (ROUNDS, experiment.rounds),
            (PLAYERS, experiment.players),
        ];
        let more = html! {
            div.lab-fields { @for (count, value) in &counts { (count.field(*value)) } }
            p.soft.lab-note { (t!(lab_seven_note, payout = Call::Seven.payout())) }
            label.field {
                span { (t!(lab_seed)) }
                input type="text" inputmode="numeric" name="seed" value=(self.seed) placeholder=(t!(lab_seed_placeholder)) autocomplete="off";
            }
        };
        // A class, which plays for counters, comes here to change what Seven pays.
        let is_unusual = self.unit == Unit::Counters
            || !self.seed.is_empty()
            || counts.iter().any(|(count, value)| *value != count.usual);
        html! {
            form.paper.stack.lab-form data-patch method="get" action="/lab" aria-labelledby="plan" {
                h2 #plan { (t!(lab_question)) }
                p { (self.unit.start(STARTING_POOL)) }
                (choice(t!(lab_call), "call", &experiment.call.to_string(), calls))
                (choice(t!(lab_strategy), "strategy", experiment.strategy.name(), strategies))
                (folded(is_unusual, more))
                input type="hidden" name="dice" value=(next_dice);
                @if self.unit == Unit::Counters { input type="hidden" name="unit" value="counters"; }
                button.button.primary { (icon("flask")) (t!(lab_roll)) }
            }
        }
    }
}

fn strategy_label(strategy: Strategy) -> Text {
    match strategy {
        Strategy::Flat => t!(lab_flat),
        Strategy::Martingale => t!(lab_martingale),
        Strategy::AllIn => t!(lab_all_in),
    }
}

/// The query that repeats an experiment exactly.
pub fn query(experiment: &Experiment) -> String {
    let Experiment {
        call,
        bet,
        rounds,
        players,
        seven_pays,
        seed,
        ..
    } = experiment;
    let strategy = experiment.strategy.name();
    format!(
        "call={call}&strategy={strategy}&bet={bet}&seven_pays={seven_pays}&rounds={rounds}&players={players}&seed={seed}"
    )
}
