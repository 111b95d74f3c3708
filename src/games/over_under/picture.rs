//! Over/Under Seven in the window: the dice, and the three calls on the felt.

use std::f32::consts::PI;
use std::time::Duration;

use parlor_rules::over_under::{Call, View};
use parlor_rules::{Event, Seat};

use crate::terminal::Roster;
use crate::terminal::picture::colors::{
    BLACK, BRASS, CREAM, CURSOR, FELT_LIGHT, FELT_TEXT, GRAY, GREEN, WHITE,
};
use crate::terminal::picture::{
    Canvas, Ink, Picture, Point, Rect, ResultBox, Score, Shape, Tone, center, centered, columns,
    large_text,
};

/// How many other faces a die shows as it rolls.
const TUMBLES: f32 = 7.0;

pub struct DicePicture {
    view: View,
    scores: Vec<Score>,
    /// What a correct call wins per dollar, in the order of [`Call::ALL`].
    payouts: [u64; 3],
    has_rolled: bool,
    result: Option<ResultBox>,
    /// The amount of a bet whose call has not been chosen yet.
    pub stake: Option<u64>,
}

impl DicePicture {
    pub fn new(view: &View, news: &[Event], roster: Roster) -> Self {
        let has_rolled = news.iter().any(|event| matches!(event, Event::Rolled(_)));
        let status = roster.progress.status();
        let next = status.waiting().first().filter(|_| roster.you.is_none());
        let rolls = match view.roll_limit {
            Some(limit) => format!("{} of {limit}", view.rolls),
            None => view.rolls.to_string(),
        };
        let mut scores = vec![Score::new("Rolls", rolls)];
        for (seat, player) in Seat::all().zip(&view.players) {
            let note = match (player.present, player.last_bet) {
                (false, _) => ", left".into(),
                (true, Some(_)) if has_rolled => format!(" {:+}", player.last_profit),
                _ => String::new(),
            };
            let money = format!("${}{note}", player.pool);
            scores.push(Score::new(roster.subject(seat), money).active(next == Some(&seat)));
        }
        if !view.recent.is_empty() && view.players.len() < 3 {
            let sums = view.recent.iter().take(6).map(|[a, b]| (a + b).to_string());
            scores.push(Score::new(
                "Latest sums",
                sums.collect::<Vec<_>>().join(" "),
            ));
        }
        Self {
            view: view.clone(),
            scores,
            payouts: Call::ALL.map(|call| roster.progress.config().payout(call)),
            has_rolled,
            result: result(view, news, roster),
            stake: None,
        }
    }

    fn draw_dice(&self, canvas: &mut Canvas, area: Rect) {
        let side = (2 * area.height - 2).min(26) & !1;
        let (middle, y) = center(area);
        for (index, way) in [(0, -1.0), (1, 1.0)] {
            let rest = middle.floor() + way * (f32::from(side) / 2.0 + 2.0);
            let pips = self.view.recent.first().map(|roll| roll[index]);
            let left = canvas
                .progress
                .map_or(0.0, |progress| (1.0 - progress).powi(2));
            let tumbles = (left * TUMBLES).ceil() as u8;
            let pips = pips.map(|pips| (pips - 1 + tumbles * (1 + 4 * index as u8)) % 6 + 1);
            let place = (rest + way * left * f32::from(area.width) / 4.0, y);
            die(canvas, place, side.into(), -way * left * 1.5 * PI, pips);
        }
    }

    fn draw_call(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let call = Call::ALL[index];
        let (name, sums, large) = match call {
            Call::Low => ("LOW", "2 to 6", "2-6"),
            Call::Seven => ("SEVEN", "7", "7"),
            Call::High => ("HIGH", "8 to 12", "8-12"),
        };
        let has_cursor = canvas.target(area, &name.to_lowercase());
        let sum = self.view.recent.first().map(|[a, b]| a + b);
        let is_shown = self.has_rolled && canvas.progress.is_none() && !canvas.is_asking;
        let (background, title, detail) = if has_cursor {
            (CURSOR, BLACK, BLACK)
        } else if canvas.is_asking {
            (CREAM, BLACK, GRAY)
        } else if is_shown && sum.is_some_and(|sum| call.wins(sum)) {
            (GREEN, WHITE, WHITE)
        } else {
            (FELT_LIGHT, WHITE, FELT_TEXT)
        };
        canvas.block(area, background);

        let name = if has_cursor {
            format!("▸{name}◂")
        } else {
            name.into()
        };
        let mut words = centered(area, area.width, 3);
        if area.height >= 9 {
            words = centered(area, area.width, 7);
            let x = f32::from(area.x + area.width / 2) + 0.5;
            canvas.fill(
                &large_text(large).at((x, f32::from(2 * words.y) + 6.5)),
                title,
            );
        } else {
            canvas.centered_text(words, 1, sums, Ink::Plain(title));
        }
        canvas.centered_text(words, 0, &name, Ink::Bold(title));
        let pays = format!("pays {} to 1", self.payouts[index]);
        canvas.centered_text(words, words.height - 1, &pays, Ink::Plain(detail));

        // The bets lie on the felt until the dice have stopped.
        let bets = self.view.players.iter();
        let bets =
            bets.filter_map(|player| canvas.progress.map_or(player.bet, |_| player.last_bet));
        let dollars: u64 = bets
            .filter(|bet| bet.call == call)
            .map(|bet| bet.dollars)
            .sum();
        if dollars > 0 {
            chip(
                canvas,
                Rect {
                    y: area.y - 1,
                    ..area
                },
                &format!("${dollars}"),
            );
        }
    }
}

impl Picture for DicePicture {
    fn draw(&self, canvas: &mut Canvas) {
        let all = centered(canvas.area, 120, 32);
        let call_rows = if all.height >= 26 { 9 } else { 5 };
        let calls = Rect::new(all.x, all.bottom() - call_rows, all.width, call_rows);
        let gap = if all.height >= 20 { 5 } else { 3 };
        let between = Rect::new(all.x, calls.y - gap - 1, all.width, gap);
        self.draw_dice(
            canvas,
            Rect {
                height: between.y - all.y,
                ..all
            },
        );
        canvas.result_area = Some(between);
        if let Some(stake) = self.stake {
            chip(
                canvas,
                centered(between, all.width, 1),
                &format!("Put ${stake} on…"),
            );
        }
        canvas.start_at("seven");
        for (index, area) in columns::<3>(calls, 32, 2).into_iter().enumerate() {
            self.draw_call(canvas, area, index);
        }
    }

    fn scores(&self) -> Vec<Score> {
        self.scores.clone()
    }

    fn animation(&self) -> Duration {
        Duration::from_millis(if self.has_rolled { 650 } else { 0 })
    }

    fn result(&self) -> Option<ResultBox> {
        self.result.clone()
    }
}

/// The result box for `news`: the end of the game if there is one, otherwise the roll.
fn result(view: &View, news: &[Event], roster: Roster) -> Option<ResultBox> {
    let sum = view.recent.first().map(|[a, b]| a + b)?;
    let call = Call::ALL.into_iter().find(|call| call.wins(sum))?;
    let roll = match call {
        Call::Seven => "Seven".into(),
        _ => format!("{sum} is {call}"),
    };
    let is_alone = view.players.len() == 1;
    news.iter().rev().find_map(|event| match event {
        Event::Richest { pool: 0, .. } => Some(Tone::Bad.says("The house wins")),
        Event::Richest { winners, .. } => Some(roster.winners_box(winners)),
        Event::Ruined(_) if is_alone => Some(Tone::Bad.says(format!("{roll}: no money is left"))),
        Event::Settled { profit, .. } if is_alone => Some(if profit.is_positive() {
            Tone::Good.says(format!("{roll}: you win ${profit}"))
        } else {
            Tone::Bad.says(format!("{roll}: you lose ${}", -profit))
        }),
        Event::Rolled(_) => Some(Tone::Neutral.says(roll.as_str())),
        _ => None,
    })
}

/// A label in the middle of the first row of `area`.
fn chip(canvas: &mut Canvas, area: Rect, text: &str) {
    let place = centered(
        Rect { height: 1, ..area },
        text.chars().count() as u16 + 2,
        1,
    );
    canvas.block(place, BRASS);
    canvas.centered_text(place, 0, text, Ink::Bold(BLACK));
}

/// With no `pips`, a die that has not been rolled yet.
fn die(canvas: &mut Canvas, place: Point, side: f32, angle: f32, pips: Option<u8>) {
    let placed = |shape: Shape| shape.turned(angle).at(place);
    canvas.fill(&placed(Shape::rounded(side, side, side / 6.0)), WHITE);
    let Some(pips) = pips else {
        let scale = (side / 9.0).floor();
        let mark = large_text("?")
            .scaled(scale, scale)
            .at((scale / 2.0, scale / 2.0));
        return canvas.fill(&placed(mark), GRAY);
    };
    let step = (0.27 * side).round();
    for (x, y) in pip_places(pips) {
        let pip = Shape::circle(side / 11.0).at((x * step, y * step));
        canvas.fill(&placed(pip), BLACK);
    }
}

fn pip_places(pips: u8) -> Vec<Point> {
    let pairs = [(2, (1.0, -1.0)), (4, (1.0, 1.0)), (6, (1.0, 0.0))].into_iter();
    let pairs = pairs.filter(|&(least, _)| pips >= least);
    let pairs = pairs.flat_map(|(_, (x, y)): (u8, Point)| [(x, y), (-x, -y)]);
    pairs.chain((pips % 2 == 1).then_some((0.0, 0.0))).collect()
}

/// Draws the game's emblem: two dice that add up to seven.
pub fn emblem(canvas: &mut Canvas, area: Rect) {
    // Pips this small would be lost among the blocks.
    if area.height < 5 {
        let faces = [["    ●", "  ●  ", "●    "], ["●   ●", "     ", "●   ●"]];
        for (left, face) in [area.x, area.x + 8].into_iter().zip(faces) {
            let die = Rect::new(left + (area.width - 15) / 2, area.y, 7, 3);
            canvas.block(die, WHITE);
            for (row, pips) in (0..).zip(face) {
                canvas.centered_text(die, row, pips, Ink::Plain(BLACK));
            }
        }
        return;
    }
    let side = if area.height > 5 {
        2 * area.height - 4
    } else {
        2 * area.height
    };
    let side = f32::from(side);
    let (x, y) = center(area);
    let apart = side / 2.0 + (side / 8.0).ceil();
    die(canvas, (x - apart, y), side, 0.0, Some(3));
    die(canvas, (x + apart, y), side, 0.0, Some(4));
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_die_shows_as_many_pips_as_it_is_worth() {
        for pips in 1..=6 {
            assert_eq!(super::pip_places(pips).len(), usize::from(pips));
        }
    }
}
