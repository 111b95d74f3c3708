//! What the big screen and each phone may know about a game night. Their pages are drawn only from
//! these views.

use std::sync::Arc;

use super::audience::Audience;
use super::catalog::RoundKind;
use super::code::ShortCode;
use super::commentary::Remark;
use super::guests::{Guest, GuestView};
use super::points::{Podium, ScoreLine};
use super::predictions::PredictionResult;
use super::question::Question;
use super::room::{Room, RoomContext, Step};
use super::scene::{RoundPhone, RoundScreen};
use super::timer::Countdown;
use super::twist::Twist;
use super::variant::Variant;
use crate::store::StoreError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundHeading {
    pub kind: &'static RoundKind,
    pub twist: Option<&'static Twist>,
    /// From 1.
    pub number: usize,
    pub of: usize,
    /// In the finale, the factor that its points are multiplied by.
    pub finale_factor: Option<u32>,
}

#[derive(Debug, PartialEq)]
pub struct ScreenView {
    pub code: ShortCode,
    pub is_locked: bool,
    pub audience: Audience,
    /// In the lobby, the line-up that Start would begin.
    pub preview: Vec<Variant>,
    /// In order of arrival.
    pub guests: Vec<GuestView>,
    pub round: Option<RoundHeading>,
    pub step: ScreenStep,
    /// The guests whose move or vote the round is waiting for.
    pub waiting_for: Vec<GuestView>,
    /// The longest of those guests' timers, or the time left for the rules or the standings.
    pub countdown: Option<Countdown>,
    pub is_paused: bool,
    /// The error to show the host, if the game night paused because saving failed.
    pub pause_reason: Option<StoreError>,
    pub remark: Option<Remark>,
    /// During the finale, the top three at its start.
    pub leaders: Vec<ScoreLine>,
}

#[derive(Debug, PartialEq)]
pub enum ScreenStep {
    Lobby,
    /// The round's rules, and who has read them. It waits here while fewer than two can play.
    Rules {
        ready: Vec<GuestView>,
    },
    Round(Box<dyn RoundScreen>),
    Standings(Vec<ScoreLine>),
    Podium(Podium),
}

#[derive(Debug, PartialEq)]
pub struct PhoneView {
    pub you: ScoreLine,
    pub round: Option<RoundHeading>,
    pub step: PhoneStep,
    /// `None` while paused.
    pub question: Option<Question>,
    /// Their latest prediction in this round.
    pub prediction: Option<PredictionResult>,
    /// The dares that they have sent in, and whether each can be drawn yet.
    pub dares: Vec<(String, bool)>,
    pub is_paused: bool,
    pub has_remote: bool,
    pub may_react: bool,
    /// Whether they have reached a podium in this room.
    pub has_card: bool,
}

#[derive(Debug, PartialEq)]
pub enum PhoneStep {
    Lobby,
    Rules,
    /// The phone has nothing to show, so the guest should look at the big screen.
    LookUp,
    Round(Box<dyn RoundPhone>),
    /// Their own line is in [`PhoneView::you`].
    Standings,
    Podium(Arc<Podium>),
}

/// Builds the phones' views, computing what they share only once.
pub(super) struct PhoneViews<'a> {
    room: &'a Room,
    context: &'a RoomContext,
    pub standings: Vec<ScoreLine>,
    podium: Option<Arc<Podium>>,
}

impl Room {
    /// The heading of the line-up's current round.
    pub fn heading(&self, context: &RoomContext) -> Option<RoundHeading> {
        let number = self.line_up.begun.len();
        let round = self.line_up.current(context.catalog);
        let Variant { kind, twist } = round.filter(|_| self.is_running())?;
        Some(RoundHeading {
            kind,
            twist,
            finale_factor: self.line_up.finale_factor,
            number,
            of: number + self.line_up.upcoming.len(),
        })
    }

    pub(super) fn screen_view(&self, context: &RoomContext) -> ScreenView {
        let now = self.now(context);
        let mut awaited = Vec::new();
        let mut countdown = self.countdown(context);
        if let Some(play) = &self.play {
            awaited.extend(play.awaited().filter(|&id| self.guests.can_play(id)));
            let timers = awaited
                .iter()
                .filter_map(|&id| play.countdown(id, self.timer(), now));
            countdown = timers.max_by_key(|timer| timer.left);
        }
        let step = match &self.step {
            Step::Lobby => ScreenStep::Lobby,
            Step::Rules { ready } => ScreenStep::Rules {
                ready: self.guests.views(ready.iter().copied()),
            },
            Step::Podium => ScreenStep::Podium(self.podium(context.catalog)),
            Step::Playing | Step::GameOver | Step::Standings => {
                let screen = self.play.as_ref().and_then(|play| play.round.screen(now));
                screen.map_or_else(
                    || ScreenStep::Standings(self.standings()),
                    ScreenStep::Round,
                )
            }
        };
        let is_in_finale = self.line_up.finale_factor.is_some() && self.is_running();
        let leaders = is_in_finale.then(|| self.standings());
        ScreenView {
            leaders: leaders.into_iter().flatten().take(3).collect(),
            code: self.code.clone(),
            is_locked: self.is_locked,
            audience: self.wishes.audience,
            preview: self.preview.to_come(context.catalog),
            guests: self.guests.here.iter().map(Guest::view).collect(),
            round: self.heading(context),
            step,
            waiting_for: self.guests.views(awaited),
            countdown,
            is_paused: self.is_paused,
            pause_reason: None,
            remark: self.commentator.remark(&self.guests),
        }
    }
}

impl<'a> PhoneViews<'a> {
    pub fn of(room: &'a Room, context: &'a RoomContext) -> Self {
        Self {
            room,
            context,
            standings: room.standings(),
            podium: (room.step == Step::Podium).then(|| room.podium(context.catalog).into()),
        }
    }

    /// The view for the guest on this line of the standings.
    pub fn view(&self, you: &ScoreLine) -> PhoneView {
        let Self { room, context, .. } = *self;
        let id = you.guest.id;
        let step = match (&room.step, &self.podium) {
            (_, Some(podium)) => PhoneStep::Podium(podium.clone()),
            (Step::Lobby, _) => PhoneStep::Lobby,
            (Step::Rules { .. }, _) => PhoneStep::Rules,
            (Step::Standings, _) => PhoneStep::Standings,
            _ => {
                let play = room.play.as_ref().filter(|_| room.guests.can_play(id));
                let phone = play.and_then(|play| play.phone(id, room.now(context)));
                phone.map_or(PhoneStep::LookUp, PhoneStep::Round)
            }
        };
        let own_dares = room.dares.sent_in_by(id);
        PhoneView {
            you: you.clone(),
            round: room.heading(context),
            step,
            question: room.question(id, context),
            prediction: room
                .play
                .as_ref()
                .and_then(|play| play.answers.predictions.of(id).latest()),
            dares: own_dares
                .map(|dare| {
                    (
                        dare.text.clone(),
                        dare.may_be_shown(room.now(context).audience),
                    )
                })
                .collect(),
            is_paused: room.is_paused,
            has_remote: room.remote == Some(id),
            may_react: !room.bars_reactions,
            has_card: room.card_holders.contains(&id),
        }
    }
}
