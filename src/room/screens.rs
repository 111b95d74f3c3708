//! Making each screen's view from the party and its boards.

use super::boards::Boards;
use super::error::RoomResult;
use super::evening::{Programme, ProgrammeStep};
use super::member_id::MemberId;
use super::party::Party;
use super::plan::expected_time;
use super::points;
use super::roster::Member;
use super::rounds::RoomNow;
use super::view::{
    DareOffer, GuestControls, PhoneScene, PhoneView, PodiumView, ProgrammeControls, RemoteView,
    ShowScene, ShowView,
};

impl Party {
    fn at(&self, programme: &Programme) -> RoomNow<'_> {
        RoomNow {
            roster: &self.roster,
            time: programme.now,
        }
    }

    fn is_paused(&self) -> bool {
        self.evening
            .programme
            .as_ref()
            .is_some_and(|programme| programme.is_paused)
    }

    pub fn podium(&self) -> PodiumView {
        points::podium(&self.roster, &self.evening.results)
    }

    pub(super) fn show_view(&self, boards: &Boards) -> ShowView {
        let (roster, programme) = (&self.roster, self.evening.programme.as_ref());
        let standings = || points::standings(roster, &self.evening.results);
        let (mut waiting_for, mut countdown) =
            (Vec::new(), programme.and_then(|it| it.countdown(roster)));
        let scene = programme.map(|programme| match &programme.step {
            ProgrammeStep::Rules { ready } => ShowScene::Rules {
                ready: roster.guests(ready.iter().copied()),
            },
            ProgrammeStep::Playing(play) => {
                let (room, awaited) = (self.at(programme), || {
                    play.awaited().filter(|&id| roster.can_play(id))
                });
                waiting_for = roster.guests(awaited());
                countdown = awaited()
                    .filter_map(|id| play.countdown(id, room, self.evening.clock()))
                    .max_by_key(|it| it.left);
                play.round
                    .get()
                    .show(room, boards)
                    .unwrap_or_else(|| ShowScene::Standings(standings()))
            }
            ProgrammeStep::Standings => ShowScene::Standings(standings()),
            ProgrammeStep::Podium => ShowScene::Podium(self.podium()),
        });
        ShowView {
            code: self.code.clone(),
            guests: roster.members.iter().map(Member::as_guest).collect(),
            round: programme.and_then(Programme::heading),
            scene: scene.unwrap_or_else(|| ShowScene::Lobby(standings())),
            waiting_for,
            countdown,
            is_paused: self.is_paused(),
        }
    }

    pub(super) fn phone_view(&self, id: MemberId, boards: &Boards) -> RoomResult<PhoneView> {
        let (member, programme) = (self.roster.member(id)?, self.evening.programme.as_ref());
        let mut prediction = None;
        let scene = programme.map_or(PhoneScene::Lobby, |programme| match &programme.step {
            ProgrammeStep::Rules { .. } => PhoneScene::Rules,
            ProgrammeStep::Playing(play) => {
                prediction = play.predictions.of(id).latest();
                play.phone(id, self.at(programme), boards)
                    .filter(|_| member.can_play())
                    .unwrap_or(PhoneScene::LookUp)
            }
            ProgrammeStep::Standings => PhoneScene::Standings,
            ProgrammeStep::Podium => PhoneScene::Podium(self.podium()),
        });
        let own_dares = self
            .evening
            .dares
            .waiting
            .iter()
            .filter(|dare| dare.from == id);
        Ok(PhoneView {
            you: points::score_line(member, &self.roster, &self.evening.results),
            round: programme.and_then(Programme::heading),
            scene,
            question: self.evening.question(id, &self.roster, boards),
            prediction,
            dares: own_dares
                .map(|dare| (dare.text.clone(), dare.is_accepted))
                .collect(),
            is_paused: self.is_paused(),
            has_remote: self.remote == Some(id),
        })
    }

    pub fn remote_view(&self) -> RemoteView {
        let (roster, players) = (&self.roster, self.roster.players().len());
        let programme = self
            .evening
            .programme
            .as_ref()
            .map(|programme| ProgrammeControls {
                round: programme.heading(),
                upcoming: programme
                    .plan
                    .upcoming
                    .iter()
                    .map(|&kind| (kind, expected_time(kind, players)))
                    .collect(),
                minutes_left: programme
                    .plan
                    .time_left(programme.elapsed(), players)
                    .as_secs()
                    .div_ceil(60),
                is_paused: programme.is_paused,
            });
        let controls = |member: &Member| GuestControls {
            guest: member.as_guest(),
            time_factor: 1 + member.extra_clocks,
            has_remote: self.remote == Some(member.id),
            has_phone: member.token.is_some(),
        };
        let dares = self.evening.dares.waiting.iter().filter_map(|dare| {
            Some(DareOffer {
                id: dare.id,
                dare: dare.text.clone(),
                from: roster.guest(dare.from)?,
                is_accepted: dare.is_accepted,
            })
        });
        RemoteView {
            programme,
            guests: roster.members.iter().map(controls).collect(),
            gone: roster.guests(roster.gone.iter().map(|member| member.id)),
            claims: roster.claim_views(),
            dares: dares.collect(),
            clock_seconds: self.evening.clock_seconds,
            seven_pays: self.evening.seven_pays,
            board_size: self.evening.board_size.parse().unwrap_or_default(),
        }
    }
}
