//! What the host, or the guest who holds the remote, can tell the room to do.

use std::ops::RangeInclusive;

use parlor_rules::Seat;

use super::audience::Audience;
use super::error::{RoomError, RoomResult};
use super::room::{Room, RoomContext, Step};
use super::single_game::SeatChoice;
use super::variant::Variant;
use crate::record::Name;
use crate::token::GuestId;

const MINUTES: RangeInclusive<u64> = 5..=120;
const TIMER_SECONDS: RangeInclusive<u64> = 5..=120;
const TIME_FACTORS: RangeInclusive<u64> = 1..=4;

#[derive(Clone, Debug)]
pub enum Command {
    ChooseAudience(Audience),
    ChooseMinutes(u64),
    /// Draw another line-up.
    Shuffle,
    /// Leave a round out of the line-up in the lobby.
    DropRound(Variant),
    AllowDroppedRounds,
    /// Begin the line-up in the lobby.
    Start,
    /// Start again from the podium.
    PlayAgain,
    PlayOneRound(Variant),
    /// Go to the lobby from the podium or a single game.
    Lobby,

    Pause,
    Resume,
    /// Stop waiting for answers or for a timer.
    Hurry,
    /// In a lesson, press the button with this key.
    Next(String),
    /// End the round with this number.
    Skip(usize),
    /// Go to the podium.
    Finish,
    /// Move an upcoming round one place earlier. Holds its index, and the round that the host saw
    /// at that index.
    BringForward(usize, Variant),
    LeaveOut(usize, Variant),
    Add(Variant),

    /// `None` turns the timer off.
    SetTimer {
        seconds: Option<u64>,
    },
    /// Change a round setting. It applies to rounds that have not begun. `None` restores the
    /// default.
    Set {
        name: String,
        value: Option<String>,
    },
    AcceptDare(u32),
    /// Accept every waiting dare, up to the newest one that the host saw.
    AcceptDaresUpTo(u32),
    DiscardDare(u32),

    Lock(bool),
    AllowReactions(bool),
    GiveTime {
        to: GuestId,
        factor: u64,
    },
    /// Give the remote to a guest. `None` returns it to the host.
    HandRemote(Option<GuestId>),
    /// Add a guest who has no device and plays on the host's screen.
    AddGuest(Name),
    Remove(GuestId),
    /// Any guest may send this command for themselves.
    Leave(GuestId),
    BringBack(GuestId),
    /// Add a guest to the single game. Any guest may send this command for themselves.
    DealIn(GuestId),
    HandOver(Seat, SeatChoice),
}

fn within(range: RangeInclusive<u64>, number: u64) -> RoomResult<u32> {
    if !range.contains(&number) {
        return Err(RoomError::OutOfRange(range));
    }
    Ok(number as u32)
}

impl Command {
    fn needs_a_line_up(&self) -> bool {
        matches!(
            self,
            Self::Pause
                | Self::Resume
                | Self::Hurry
                | Self::Next(_)
                | Self::Skip(_)
                | Self::Finish
                | Self::BringForward(..)
                | Self::LeaveOut(..)
                | Self::Add(_)
        )
    }
}

impl Room {
    pub(super) fn run_command(
        &mut self,
        command: Command,
        context: &RoomContext,
    ) -> RoomResult<()> {
        if command.needs_a_line_up() && !self.is_running_line_up() {
            return Err(RoomError::MOVED_ON);
        }
        let pace = self.pace(context.catalog);
        match command {
            Command::Start | Command::PlayOneRound(_) if self.is_mid_game(context) => {
                return Err(RoomError::GameRunning);
            }
            Command::ChooseAudience(_) | Command::DropRound(_) | Command::Lobby
                if self.is_running_line_up() =>
            {
                return Err(RoomError::LineUpRunning);
            }
            Command::ChooseAudience(audience) => self.choose_audience(audience),
            Command::ChooseMinutes(minutes) => self.wishes.minutes = within(MINUTES, minutes)?,
            Command::Shuffle => self.shuffle(context),
            Command::DropRound(round) => self.drop_round(round, context)?,
            Command::AllowDroppedRounds => self.wishes.dropped.clear(),
            Command::Start => self.start_line_up(context)?,
            Command::PlayAgain => self.play_again(context)?,
            Command::PlayOneRound(round) => self.start_one_round(round, context)?,
            Command::Lobby => {
                self.leave_podium();
                self.enter(Step::Lobby);
            }

            Command::Pause => self.is_paused = true,
            Command::Resume => self.is_paused = false,
            Command::Hurry => self.hurry(context)?,
            Command::Next(key) => self.press_next(&key, context)?,
            Command::Skip(number) => self.skip(number, context)?,
            Command::Finish => self.cut_short(context)?,
            Command::BringForward(index, round) => self.line_up.bring_forward(index, round)?,
            Command::LeaveOut(index, round) => {
                self.line_up.remove(index, round, pace)?;
                self.wishes.drop_round(round.kind.id);
            }
            Command::Add(round) => self.line_up.add(round, pace)?,

            Command::SetTimer { seconds } => {
                self.timer_seconds = seconds.map(|it| within(TIMER_SECONDS, it)).transpose()?;
            }
            Command::Set { name, value } => self.set(name, value, context)?,
            Command::AcceptDare(id) => self.dares.accept(id)?,
            Command::AcceptDaresUpTo(id) => self.dares.accept_up_to(id),
            Command::DiscardDare(id) => self.dares.waiting.retain(|dare| dare.id != id),

            Command::Lock(is_locked) => self.is_locked = is_locked,
            Command::AllowReactions(are_allowed) => self.bars_reactions = !are_allowed,
            Command::GiveTime { to, factor } => {
                self.guests.guest_mut(to)?.extra_timers = within(TIME_FACTORS, factor)? - 1;
            }
            Command::HandRemote(to) => {
                self.remote = to.map(|id| self.guests.guest(id).map(|_| id)).transpose()?;
            }
            Command::AddGuest(name) => self.guests.admit(name, None, None).map(drop)?,
            Command::Remove(id) => self.remove_guest(id, false, context)?,
            Command::Leave(id) => self.remove_guest(id, true, context)?,
            Command::BringBack(id) => self.guests.bring_back(id)?,
            Command::DealIn(id) => self.deal_in(id, context)?,
            Command::HandOver(seat, to) => self.hand_over(seat, to, context)?,
        }
        Ok(())
    }

    fn set(
        &mut self,
        name: String,
        value: Option<String>,
        context: &RoomContext,
    ) -> RoomResult<()> {
        let mut settings = context.catalog.settings().into_iter();
        let setting = settings
            .find(|it| it.name == name)
            .ok_or(RoomError::NotOnOffer)?;
        match value {
            Some(value) => self
                .settings
                .insert(name, (setting.check)(&value).map_err(RoomError::Setting)?),
            None => self.settings.remove(&name),
        };
        Ok(())
    }

    fn remove_guest(
        &mut self,
        id: GuestId,
        by_choice: bool,
        context: &RoomContext,
    ) -> RoomResult<()> {
        self.unseat(id, context)?;
        self.guests.remove_guest(id, by_choice);
        self.remote.take_if(|holder| *holder == id);
        Ok(())
    }
}
