//! Who is at game night: joining, renaming, leaving and coming back.

use serde::{Deserialize, Serialize};

use super::avatar::Avatar;
use super::error::{RoomError, RoomResult};
use crate::record::Name;
use crate::token::{GuestId, OwnerId};

pub const MOST_GUESTS: usize = 60;
/// How many former guests are remembered, so that they can come back with their points.
const MOST_GONE: usize = 120;
/// A guest who times out this many times in a row is no longer waited for.
const TIMEOUTS_TO_AWAY: u8 = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub id: GuestId,
    pub name: Name,
    /// `None` for someone who plays on the host's screen.
    pub device: Option<OwnerId>,
    pub points: u32,
    /// Higher for guests who played a single game more recently.
    pub last_played: u32,
    pub avatar: Avatar,
    /// Extra time for each answer, as a multiple of the usual timer.
    pub extra_timers: u32,
    pub(super) timeouts: u8,
    /// For a former guest: true if they left, false if they were removed.
    pub left_by_choice: bool,
    #[serde(skip)]
    pub(super) open_pages: usize,
}

impl Guest {
    pub fn is_away(&self) -> bool {
        self.device.is_some() && (self.open_pages == 0 || self.has_timed_out())
    }

    pub fn has_timed_out(&self) -> bool {
        self.timeouts >= TIMEOUTS_TO_AWAY
    }

    /// Whether rounds include this guest and wait for them. A phone going to sleep does not by
    /// itself change that.
    pub fn can_play(&self) -> bool {
        self.device.is_some() && !self.has_timed_out()
    }

    pub fn view(&self) -> GuestView {
        GuestView {
            id: self.id,
            name: self.name.clone(),
            avatar: self.avatar,
            is_away: self.is_away(),
        }
    }
}

/// What any screen may show about a guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuestView {
    pub id: GuestId,
    pub name: Name,
    pub avatar: Avatar,
    /// They have left, timed out twice, or have no page open.
    #[serde(skip)]
    pub is_away: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct GuestList {
    /// Sorted by ID.
    pub here: Vec<Guest>,
    pub gone: Vec<Guest>,
    arrivals: u32,
}

impl GuestList {
    /// The guest's count of open pages. Former guests are counted too, since they may be brought
    /// back.
    pub fn open_pages(&mut self, id: GuestId) -> Option<&mut usize> {
        let mut everyone = self.here.iter_mut().chain(&mut self.gone);
        everyone
            .find(|guest| guest.id == id)
            .map(|guest| &mut guest.open_pages)
    }

    fn index_of(&self, id: GuestId) -> RoomResult<usize> {
        let found = self.here.binary_search_by_key(&id, |guest| guest.id);
        found.map_err(|_| RoomError::NoSuchGuest)
    }

    pub fn guest(&self, id: GuestId) -> RoomResult<&Guest> {
        Ok(&self.here[self.index_of(id)?])
    }

    pub fn guest_mut(&mut self, id: GuestId) -> RoomResult<&mut Guest> {
        let index = self.index_of(id)?;
        Ok(&mut self.here[index])
    }

    /// Finds a current or former guest.
    pub fn view(&self, id: GuestId) -> Option<GuestView> {
        let gone = || self.gone.iter().find(|guest| guest.id == id);
        let away = |guest: &Guest| GuestView {
            is_away: true,
            ..guest.view()
        };
        self.guest(id)
            .ok()
            .map(Guest::view)
            .or_else(|| gone().map(away))
    }

    pub fn views(&self, ids: impl IntoIterator<Item = GuestId>) -> Vec<GuestView> {
        ids.into_iter().filter_map(|id| self.view(id)).collect()
    }

    pub fn on_device(&self, device: OwnerId) -> Option<&Guest> {
        self.here.iter().find(|guest| guest.device == Some(device))
    }

    pub fn can_play(&self, id: GuestId) -> bool {
        self.guest(id).is_ok_and(Guest::can_play)
    }

    pub fn players(&self) -> Vec<GuestId> {
        let players = self.here.iter().filter(|guest| guest.can_play());
        players.map(|guest| guest.id).collect()
    }

    /// Lets someone in. A device that has been here before gets its points back.
    pub fn admit(
        &mut self,
        name: Name,
        avatar: Option<Avatar>,
        device: Option<OwnerId>,
    ) -> RoomResult<GuestId> {
        let before = self
            .gone
            .iter()
            .position(|gone| device.is_some() && gone.device == device);
        let guest = match before {
            Some(index) => Guest {
                name,
                ..self.gone.remove(index)
            },
            None => {
                self.arrivals += 1;
                Guest {
                    id: GuestId(self.arrivals),
                    name,
                    device,
                    points: 0,
                    last_played: 0,
                    avatar: self.free_avatar(None, None),
                    extra_timers: 0,
                    timeouts: 0,
                    left_by_choice: false,
                    open_pages: 0,
                }
            }
        };
        self.seat(Guest {
            avatar: avatar.unwrap_or(guest.avatar),
            ..guest
        })
    }

    fn seat(&mut self, mut guest: Guest) -> RoomResult<GuestId> {
        self.check_name(&guest.name, guest.id)?;
        if self.here.len() >= MOST_GUESTS {
            return Err(RoomError::Full(MOST_GUESTS));
        }
        let id = guest.id;
        guest.avatar = self.free_avatar(Some(guest.avatar), None);
        guest.timeouts = 0;
        self.here.push(guest);
        self.here.sort_by_key(|guest| guest.id);
        Ok(id)
    }

    fn check_name(&self, name: &Name, whose: GuestId) -> RoomResult<()> {
        let has_name = |other: &Guest| other.id != whose && other.name.is_like(name);
        if self.here.iter().any(has_name) {
            return Err(RoomError::NameTaken(name.clone()));
        }
        Ok(())
    }

    fn free_avatar(&self, wanted: Option<Avatar>, whose: Option<GuestId>) -> Avatar {
        let others = self.here.iter().filter(|guest| Some(guest.id) != whose);
        Avatar::nearest_free(
            wanted,
            &others.map(|guest| guest.avatar).collect::<Vec<_>>(),
        )
    }

    /// Moves whoever is on device `old` to device `new`, unless a guest is already using `new`.
    pub fn change_device(&mut self, old: OwnerId, new: OwnerId) {
        if self.on_device(new).is_none() {
            for guest in self.here.iter_mut().chain(&mut self.gone) {
                if guest.device == Some(old) {
                    guest.device = Some(new);
                }
            }
        }
    }

    /// The factor that this guest's timers are multiplied by.
    pub fn time_factor(&self, id: GuestId) -> u32 {
        1 + self.guest(id).map_or(0, |guest| guest.extra_timers)
    }

    /// Everyone in the order they are offered a seat: guests who are not away first, then by
    /// longest wait.
    pub fn queue(&self) -> Vec<&Guest> {
        let mut queue: Vec<&Guest> = self.here.iter().collect();
        queue.sort_by_key(|guest| (guest.is_away(), guest.last_played));
        queue
    }

    pub fn rename(&mut self, id: GuestId, name: Name, avatar: Option<Avatar>) -> RoomResult<()> {
        self.check_name(&name, id)?;
        let avatar = self.free_avatar(avatar.or(Some(self.guest(id)?.avatar)), Some(id));
        let guest = self.guest_mut(id)?;
        guest.name = name;
        guest.avatar = avatar;
        Ok(())
    }

    pub fn remove_guest(&mut self, id: GuestId, by_choice: bool) {
        if let Ok(index) = self.index_of(id) {
            self.gone.insert(
                0,
                Guest {
                    left_by_choice: by_choice,
                    ..self.here.remove(index)
                },
            );
            self.gone.truncate(MOST_GONE);
        }
    }

    pub fn bring_back(&mut self, id: GuestId) -> RoomResult<()> {
        let Some(index) = self.gone.iter().position(|guest| guest.id == id) else {
            return self.guest(id).map(drop);
        };
        let mut guest = self.gone.remove(index);
        // Their device may be someone else's by now.
        guest
            .device
            .take_if(|device| self.on_device(*device).is_some());
        self.seat(guest).map(drop)
    }

    /// Moves a current or former guest to another device. Their old device loses access.
    pub fn move_to_device(&mut self, id: GuestId, device: OwnerId) -> RoomResult<()> {
        self.bring_back(id)?;
        let guest = self.guest_mut(id)?;
        guest.device = Some(device);
        guest.timeouts = 0;
        Ok(())
    }

    /// The current and former guests that a new device may ask to come back as.
    pub fn known(&self) -> impl Iterator<Item = &Guest> {
        let is_free = |gone: &&Guest| self.check_name(&gone.name, gone.id).is_ok();
        self.here.iter().chain(self.gone.iter().filter(is_free))
    }

    /// The guest on this device, if the host has removed them.
    pub fn removed_on(&self, device: OwnerId) -> Option<GuestId> {
        let last = self.gone.iter().find(|it| it.device == Some(device));
        last.filter(|it| !it.left_by_choice).map(|it| it.id)
    }

    /// An avatar that nobody has.
    pub fn unused_avatar(&self) -> Avatar {
        self.free_avatar(None, None)
    }
}
