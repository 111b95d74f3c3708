//! The lab's form, and the query that it sends.

use clap::ValueEnum;
use maud::{Markup, html};
use parlor_rules::over_under::{BANK, Call};
use serde::Deserialize;

use crate::lab::{Experiment, MAX_SEVEN_PAYS, Strategy};
use crate::phrases::{capitalised, grouped};
use crate::web::error::{WebError, WebResult};
use crate::web::widgets::{choice, icon};

/// A field for a whole number from 1 up.
struct Count {
    name: &'static str,
    label: &'static str,
    most: u64,
}

// The page's limits keep a run to a fraction of a second; the command has far higher ones.
const BET: Count = Count {
    name: "bet",
    label: "First bet",
    most: BANK,
};
const SEVEN_PAYS: Count = Count {
    name: "seven_pays",
    label: "Seven pays",
    most: MAX_SEVEN_PAYS,
};
const ROUNDS: Count = Count {
    name: "rounds",
    label: "Rounds",
    most: 1000,
};
const PLAYERS: Count = Count {
    name: "players",
    label: "Players",
    most: 20_000,
};

impl Count {
    fn read(&self, typed: &str, usual: u64) -> WebResult<u64> {
        if typed.trim().is_empty() {
            return Ok(usual);
        }
        let number = typed
            .trim()
            .parse()
            .ok()
            .filter(|number| (1..=self.most).contains(number));
        number.ok_or_else(|| {
            WebError::refused(format!(
                "{} must be a whole number from 1 to {}.",
                self.label,
                grouped(self.most)
            ))
        })
    }

    fn field(&self, value: u64) -> Markup {
        html! {
            label.field {
                span { (self.label) }
                input type="number" inputmode="numeric" name=(self.name) value=(value) min="1" max=(self.most) required;
            }
        }
    }
}

/// The fields as they were typed; an empty one takes its usual value.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    call: String,
    strategy: String,
    bet: String,
    seven_pays: String,
    rounds: String,
    players: String,
    seed: String,
}

impl Settings {
    pub fn experiment(&self, fresh_seed: impl FnOnce() -> u64) -> WebResult<Experiment> {
        let call = if self.call.is_empty() {
            Call::High
        } else {
            self.call.parse()?
        };
        let strategy = match self.strategy.as_str() {
            "" => Strategy::Flat,
            name => Strategy::from_str(name, true).map_err(|_| {
                WebError::refused("The strategy must be flat, martingale or all-in.")
            })?,
        };
        let seed = match self.seed.trim() {
            "" => fresh_seed(),
            seed => seed
                .parse()
                .map_err(|_| WebError::refused("The seed must be a whole number, or empty."))?,
        };
        Ok(Experiment {
            call,
            strategy,
            bet: BET.read(&self.bet, 10)?,
            seven_pays: SEVEN_PAYS.read(&self.seven_pays, Call::Seven.payout())?,
            rounds: ROUNDS.read(&self.rounds, 100)?,
            players: PLAYERS.read(&self.players, 2000)?,
            seed,
        })
    }

    pub fn form(&self, experiment: &Experiment) -> Markup {
        let calls = Call::ALL.map(|call| (call.to_string(), capitalised(&call.to_string())));
        let strategies = Strategy::value_variants()
            .iter()
            .map(|strategy| (strategy.name(), capitalised(strategy.name())));
        html! {
            form.paper.stack.lab-form data-patch method="get" action="/lab" aria-labelledby="plan" {
                h2 #plan { "Everyone starts with 100 dollars" }
                (choice("They all call", "call", &experiment.call.to_string(), calls))
                (choice("Their strategy", "strategy", experiment.strategy.name(), strategies))
                p.soft.lab-note { "Flat bets the same each round. Martingale doubles after a loss. All-in bets everything." }
                div.lab-fields {
                    (BET.field(experiment.bet))
                    (SEVEN_PAYS.field(experiment.seven_pays))
                    (ROUNDS.field(experiment.rounds))
                    (PLAYERS.field(experiment.players))
                }
                p.soft.lab-note { "In the game, Seven pays " (Call::Seven.payout()) " times the bet. Call Seven, and see if you can find the payout that is fair." }
                label.field {
                    span { "Seed, to repeat a run" }
                    input type="text" inputmode="numeric" name="seed" value=(self.seed) placeholder="New dice every time" autocomplete="off";
                }
                button.button.primary { (icon("flask")) "Roll the dice" }
            }
        }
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
