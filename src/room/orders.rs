//! What the host, or the guest who holds the remote, can tell the room to do.

use std::ops::RangeInclusive;
use std::time::Duration;

use parlor_rules::over_under::MOST_SEVEN_PAYS;
use parlor_solver::Size;

use super::boards::Boards;
use super::error::{RoomError, RoomResult};
use super::member_id::MemberId;
use super::party::Party;
use super::plan::Plan;
use super::round_kind::RoundKind;
use super::seating::Seating;

const MINUTES: RangeInclusive<u64> = 5..=120;
const CLOCK_SECONDS: RangeInclusive<u64> = 5..=120;
const TIME_FACTORS: RangeInclusive<u64> = 1..=4;

#[derive(Clone, Copy, Debug)]
pub enum Order {
    Start {
        minutes: u64,
    },
    PlayOneRound(RoundKind),
    Pause,
    Resume,
    /// Stop waiting.
    Hurry,
    /// End the round with this number.
    Skip(usize),
    /// Go to the podium.
    Finish,
    /// Go from the podium to the lobby.
    Lobby,
    /// A round to come, by its index and what the host saw there.
    BringForward(usize, RoundKind),
    LeaveOut(usize, RoundKind),
    Add(RoundKind),
    /// `None` turns the clock off.
    SetClock {
        seconds: Option<u64>,
    },
    GiveTime {
        to: MemberId,
        factor: u64,
    },
    SevenPays(Option<u64>),
    /// For the Connect 4 rounds that have not begun.
    BoardSize(Size),
    /// `None` takes it back to the shared screen.
    HandRemote(Option<MemberId>),
    Remove(MemberId),
    /// The one order that any guest may give, of themselves.
    Leave(MemberId),
    BringBack(MemberId),
    AnswerClaim {
        id: u32,
        is_granted: bool,
    },
    AcceptDare(u32),
    DiscardDare(u32),
}

fn within(range: RangeInclusive<u64>, number: u64) -> RoomResult<u64> {
    range
        .contains(&number)
        .then_some(number)
        .ok_or(RoomError::OutOfRange(range))
}

impl Party {
    pub(super) fn obey(
        &mut self,
        order: Order,
        seating: Seating,
        boards: &mut Boards,
    ) -> RoomResult<()> {
        let Self {
            evening, roster, ..
        } = self;
        let players = roster.players().len();
        match order {
            Order::Start { minutes } => self.begin(
                Plan::lasting(Duration::from_secs(60 * within(MINUTES, minutes)?)),
                seating,
            )?,
            Order::PlayOneRound(kind) => self.begin(Plan::only(kind), seating)?,
            Order::Pause => evening.running()?.is_paused = true,
            Order::Resume => evening.running()?.is_paused = false,
            Order::Hurry => evening.hurry(roster, boards)?,
            Order::Skip(number) => evening.skip(number, roster, boards)?,
            Order::Finish => evening.cut_short(roster, boards)?,
            Order::Lobby if evening.is_running() => return Err(RoomError::ProgrammeRunning),
            Order::Lobby => evening.programme = None,
            Order::BringForward(index, kind) => {
                evening.running()?.plan.bring_forward(index, kind)?
            }
            Order::LeaveOut(index, kind) => evening.running()?.plan.remove(index, kind, players)?,
            Order::Add(kind) => evening.running()?.plan.add(kind, players)?,
            Order::SetClock { seconds } => {
                let seconds = seconds
                    .map(|seconds| within(CLOCK_SECONDS, seconds))
                    .transpose()?;
                evening.clock_seconds = seconds.map(|seconds| seconds as u32);
            }
            Order::GiveTime { to, factor } => {
                roster.member_mut(to)?.extra_clocks = within(TIME_FACTORS, factor)? as u32 - 1
            }
            Order::SevenPays(pays) => {
                evening.seven_pays = pays
                    .map(|pays| within(1..=MOST_SEVEN_PAYS, pays))
                    .transpose()?
            }
            Order::BoardSize(size) => evening.board_size = size.to_string(),
            Order::HandRemote(to) => {
                self.remote = to.map(|id| roster.member(id).map(|_| id)).transpose()?
            }
            Order::Remove(id) => seating.remove(self, id, false)?,
            Order::Leave(id) => seating.remove(self, id, true)?,
            Order::BringBack(id) => roster.bring_back(id)?,
            Order::AnswerClaim { id, is_granted } => roster.answer_claim(id, is_granted)?,
            Order::AcceptDare(id) => evening.dares.accept(id)?,
            Order::DiscardDare(id) => evening.dares.waiting.retain(|dare| dare.id != id),
        }
        Ok(())
    }

    fn begin(&mut self, plan: Plan, seating: Seating) -> RoomResult<()> {
        if seating.is_mid_game(self) {
            return Err(RoomError::GameRunning);
        }
        seating.clear(self);
        self.evening.begin(plan, &mut self.roster)
    }
}
