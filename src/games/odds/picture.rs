//! What Are the Odds in the window: the dare on a card, above the two numbers.

use std::time::Duration;

use parlor_rules::odds::{Phase, Reveal, View};
use parlor_rules::{Event, Narrator, Seat, count};

use crate::terminal::paint::clip;
use crate::terminal::picture::colors::{
    BLACK, BRASS, CLARET, CREAM, FELT_LIGHT, FELT_TEXT, NAVY, WHITE,
};
use crate::terminal::picture::{
    Canvas, Ink, Picture, Rect, ResultBox, Score, Shape, Tone, center, centered, columns,
    large_text,
};
use crate::terminal::{Roster, wrap};

pub struct DarePicture {
    view: View,
    /// The dared player and the challenger, each with whether they have picked.
    sides: [(String, bool); 2],
    scores: Vec<Score>,
    has_revealed: bool,
    result: Option<ResultBox>,
}

impl DarePicture {
    pub fn new(view: &View, news: &[Event], roster: Roster) -> Self {
        let status = roster.progress.status();
        let next = status.waiting().first().filter(|_| roster.you.is_none());
        let side = |seat: Seat| {
            let has_picked = view.phase == Phase::Picking && !status.waiting().contains(&seat);
            (roster.subject(seat), has_picked)
        };
        // After the numbers are shown, the view already looks ahead to the next dare.
        let reveal = current_reveal(view);
        let next = next.filter(|_| reveal.is_none());
        let (dared, challenger) = reveal.map_or((view.dared, view.challenger), |it| {
            (it.dared, it.challenger)
        });
        let unnamed = if view.present.len() > 1 {
            "The challenger"
        } else {
            Narrator::COMPUTER
        };
        let challenger = challenger.map_or((unnamed.into(), false), side);
        let mut scores = vec![Score::new("Round", view.round)];
        for (seat, (dares, present)) in Seat::all().zip(view.dares_taken.iter().zip(&view.present))
        {
            let dares = count(dares, "dare") + if *present { "" } else { ", left" };
            scores.push(Score::new(roster.subject(seat), dares).active(next == Some(&seat)));
        }
        let result = news.iter().find_map(|event| match event {
            Event::Revealed(reveal) => Some(match reveal.falls_to {
                Some(seat) if roster.you == Some(seat) => Tone::Bad.says("The same: do the dare!"),
                Some(seat) => {
                    Tone::Bad.says(format!("{} does the dare!", clip(&roster.name(seat))))
                }
                None => Tone::Good.says("Different: no dare this time"),
            }),
            Event::Boldest {
                winners,
                dares: 1..,
            } if view.present.len() > 1 => Some(roster.winners_box(winners)),
            _ => None,
        });
        Self {
            view: view.clone(),
            sides: [side(dared), challenger],
            scores,
            has_revealed: news.iter().any(|event| matches!(event, Event::Revealed(_))),
            result,
        }
    }

    fn draw_dare(&self, canvas: &mut Canvas, area: Rect) {
        canvas.block(area, CREAM);
        let width = usize::from(area.width - 6);
        let mut lines = wrap::forced(wrap::words(&self.view.dare, width), width);
        let room = usize::from(area.height - 1);
        if lines.len() > room {
            lines.truncate(room);
            lines[room - 1] = "… (Page Up shows it all)".into();
        }
        let text = centered(area, area.width, lines.len() as u16);
        for (row, line) in (0..).zip(&lines) {
            canvas.centered_text(text, row, line, Ink::Bold(CLARET));
        }
    }

    fn draw_side(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let (name, has_picked) = &self.sides[index];
        canvas.centered_text(area, 0, name, Ink::Bold(CREAM));
        let card = Rect::new(area.x, area.y + 1, area.width, area.height - 1);
        let reveal = current_reveal(&self.view);
        match (canvas.progress, reveal) {
            (Some(progress), _) => {
                let side = if progress < 0.5 { FELT_LIGHT } else { WHITE };
                canvas.fill(&Shape::turning(card, progress), side);
            }
            (None, Some(reveal)) => {
                number_card(canvas, card, &reveal.picks[index].to_string(), WHITE, NAVY)
            }
            (None, None) if *has_picked => {
                canvas.block(card, FELT_LIGHT);
                canvas.centered_text(card, card.height / 2, "Ready", Ink::Bold(WHITE));
            }
            (None, None) => number_card(canvas, card, "?", FELT_LIGHT, FELT_TEXT),
        }
    }
}

impl Picture for DarePicture {
    fn draw(&self, canvas: &mut Canvas) {
        let all = centered(canvas.area, 100, 30);
        let (gap, card_rows) = if all.height >= 26 { (5, 10) } else { (3, 6) };
        let dare_rows = all.height - gap - card_rows - 2;
        let dare = Rect::new(all.x + 2, all.y + 1, all.width - 4, dare_rows);
        self.draw_dare(canvas, dare);
        let between = Rect {
            y: dare.bottom(),
            height: gap,
            ..all
        };
        canvas.result_area = Some(between);

        let sides = Rect {
            y: between.bottom(),
            height: card_rows,
            ..all
        };
        for (index, area) in columns::<2>(sides, 4 * card_rows - 1, 4)
            .into_iter()
            .enumerate()
        {
            self.draw_side(canvas, area, index);
        }
        // Put this on the same row as the names, to keep two right-to-left names from swapping
        // places.
        canvas.centered_text(sides, 0, "vs", Ink::Plain(FELT_TEXT));
        let last = current_reveal(&self.view);
        if let Some(odds) = self.view.odds.or(last.map(|reveal| reveal.odds)) {
            let text = format!("1 in {odds}");
            let label = centered(between, text.len() as u16 + 4, 1);
            canvas.block(label, BRASS);
            canvas.centered_text(label, 0, &text, Ink::Bold(BLACK));
        }
    }

    fn scores(&self) -> Vec<Score> {
        self.scores.clone()
    }

    fn animation(&self) -> Duration {
        Duration::from_millis(if self.has_revealed { 400 } else { 0 })
    }

    fn result(&self) -> Option<ResultBox> {
        self.result.clone()
    }
}

/// The two numbers, while they are being shown.
fn current_reveal(view: &View) -> Option<Reveal> {
    view.last.filter(|_| view.phase == Phase::Revealed)
}

/// A card with `text` on it, as large as fits.
fn number_card(canvas: &mut Canvas, area: Rect, text: &str, paper: u8, ink: u8) {
    canvas.block(area, paper);
    let scale = (area.width / (4 * text.len() as u16 + 1)).min(2 * area.height / 7);
    if scale == 0 {
        return canvas.centered_text(area, area.height / 2, text, Ink::Bold(ink));
    }
    // Align to whole cells and half rows, to keep the digits sharp.
    let (x, y) = center(area);
    let half = f32::from(scale % 2) / 2.0;
    let scale = f32::from(scale);
    let place = (x.floor() + half, y + half);
    canvas.fill(&large_text(text).scaled(scale, scale).at(place), ink);
}

/// Draws the game's emblem: one card with a number, and one with a question mark.
pub fn emblem(canvas: &mut Canvas, area: Rect) {
    let height = if area.height > 5 {
        area.height - 2
    } else {
        area.height
    };
    let width = (area.width / 2 - 2) | 1;
    let both = centered(area, 2 * width + 2, height);
    number_card(canvas, Rect { width, ..both }, "7", WHITE, NAVY);
    let right = Rect::new(both.right() - width, both.y, width, height);
    number_card(canvas, right, "?", BRASS, CLARET);
}
