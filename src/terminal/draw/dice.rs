//! Two dice.

use super::{BLACK, WHITE, ink, lines, paint};

pub fn dice(roll: [u8; 2]) -> String {
    let [first, second] = roll.map(die);
    let side_by_side = |(left, right)| format!("    {left}  {right}");
    lines(first.into_iter().zip(second).map(side_by_side))
}

fn die(pips: u8) -> [String; 5] {
    let pip = |shown: bool| if shown { '●' } else { ' ' };
    let (centre, sides) = (pip(pips % 2 == 1), pip(pips == 6));
    let (rising, falling) = (pip(pips >= 2), pip(pips >= 4));
    [
        "┌───────┐".into(),
        format!("│ {falling}   {rising} │"),
        format!("│ {sides} {centre} {sides} │"),
        format!("│ {rising}   {falling} │"),
        "└───────┘".into(),
    ]
    .map(|line| paint(&line, ink(BLACK, WHITE)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_die_shows_as_many_pips_as_it_is_worth() {
        for pips in 1..=6 {
            let drawn = super::die(pips).concat().matches('●').count();
            assert_eq!(drawn, usize::from(pips));
        }
    }
}
