//! A second count of the Knockout, from who played whom in each stage.

use std::collections::BTreeMap;

use parlor::games::rps::rounds::knockout::screen::Screen;
use parlor::token::GuestId;

/// `pairs` are the players in the logs, in the order that the games began. The last `screen` says
/// only where each stage ends, who had a bye, and who was crowned.
pub fn scores(mut pairs: &[Vec<GuestId>], screen: &Screen) -> BTreeMap<GuestId, i64> {
    let mut stages = Vec::new();
    for (matches, bye) in screen.stages.iter().zip(&screen.byes) {
        let mut stage = pairs.split_off(..matches.len()).unwrap().to_vec();
        stage.extend(bye.iter().map(|guest| vec![guest.id]));
        stages.push(stage);
    }
    stages.push(Vec::from_iter(screen.champion.iter().map(|it| vec![it.id])));

    let score = |id: GuestId| {
        let last = stages
            .iter()
            .rposition(|it| it.concat().contains(&id))
            .unwrap();
        let mut favorite = id;
        let mut cheers = 0;
        for pair in stages[last..].windows(2) {
            let players = &pair[0];
            let next = pair[1].concat();
            let theirs = players.iter().find(|it| it.contains(&favorite)).unwrap();
            let Some(&winner) = theirs.iter().find(|it| next.contains(it)) else {
                break;
            };
            cheers += i64::from(winner == favorite && screen.fans.is_some());
            favorite = winner;
        }
        (id, 2 * last as i64 + cheers)
    };
    stages[0].concat().into_iter().map(score).collect()
}
