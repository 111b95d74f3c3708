//! One game in a few words, for a line of the history.

use parlor_rules::{Kind, count};

use crate::record::{Part, Tally};

/// Who is playing: `Ada`, `Ada and Ben`, or `Ada, Ben and Cy`.
pub fn names(tally: &Tally) -> String {
    list(tally.holders())
}

/// How the game ended, or how far it has got: `Ada won after 21 moves`.
pub fn standing(kind: Kind, tally: &Tally) -> String {
    let rounds = |noun| count(tally.rounds, noun);
    let so_far = match (kind, tally.scores.as_slice()) {
        (Kind::Connect4, _) => format!("after {}", count(tally.moves.len(), "move")),
        (Kind::Memory, _) => format!("after {}", rounds("guess")),
        (Kind::OverUnder, [pool]) => {
            format!("with {} after {}", count(pool, "dollar"), rounds("roll"))
        }
        (Kind::OverUnder, _) => format!("after {}", rounds("roll")),
        (Kind::Rps, &[first, second]) => match tally.winners.as_deref() {
            Some([0]) => format!("{first} to {second}"),
            Some([1]) => format!("{second} to {first}"),
            _ => format!("at {first} to {second}"),
        },
        (Kind::Rps | Kind::Odds, _) => format!("after {}", rounds("dare")),
    };
    let Some(winners) = &tally.winners else {
        return format!("Unfinished {so_far}");
    };
    let mut holders = tally.holders();
    holders.retain(|part| winners.contains(&part.seat));
    match (kind, tally.scores.as_slice(), holders.len()) {
        (Kind::Memory, [pairs], _) => format!("{} in {}", count(pairs, "pair"), rounds("guess")),
        (Kind::OverUnder, [0], _) => format!("Out of money after {}", rounds("roll")),
        (Kind::OverUnder, [_], _) => format!("Left {so_far}"),
        (Kind::Odds, [taken], _) => format!("Took on {taken} of {}", rounds("dare")),
        (Kind::Connect4, _, 0) => format!("Tied {so_far}"),
        (_, _, 0) => format!("No winner {so_far}"),
        (_, _, 1) => format!("{} won {so_far}", list(holders)),
        _ => format!("{} tied {so_far}", list(holders)),
    }
}

fn list(parts: Vec<&Part>) -> String {
    let mut names: Vec<String> = parts.into_iter().map(Part::title).collect();
    let last = names.pop().unwrap_or_default();
    match names.is_empty() {
        true => last,
        false => format!("{} and {last}", names.join(", ")),
    }
}
