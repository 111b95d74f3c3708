//! Joining the site by short code. It has no server to limit wrong guesses, so the host must approve.

use axum::Router;
use maud::Markup;

use crate::app::coming_back::{self, Place, PlaceHolder, Wanted};
use crate::app::identity::Identity;
use crate::app::night;
use crate::app::parlor::Parlor;
use crate::html::{PageResult, Sources};
use crate::night::{OpenRoom, RoomError, ShortCode};
use crate::record::Name;
use crate::token::{OwnerId, RoomToken};
use crate::words::{Text, t};

pub fn path(code: &ShortCode) -> String {
    format!("/{}/{code}", ByCode::SECTION)
}

/// Only the site has these routes.
pub fn routes(parlor: &Parlor) -> Router<Parlor> {
    match parlor.site() {
        Some(_) => coming_back::routes::<ByCode>(),
        None => Router::new(),
    }
}

/// The requests from people who typed the code, for a live page of the room. Takes the room's lock.
pub fn requests_by_code(
    parlor: &Parlor,
    you: OwnerId,
    sources: &mut Sources,
) -> PageResult<Markup> {
    if parlor.site().is_none() || you != OwnerId::HOST {
        return Ok(Markup::default());
    }
    let room = ByCode::of(parlor)?;
    coming_back::requests_for(parlor, &room, &room.code.to_string(), you, sources)
}

struct ByCode {
    open: OpenRoom,
    token: RoomToken,
    code: ShortCode,
}

impl ByCode {
    fn of(parlor: &Parlor) -> PageResult<Self> {
        let open = parlor.app_of(OwnerId::HOST).room();
        let (token, code) = open.room().map(|it| (it.token.clone(), it.code.clone()))?;
        Ok(Self { open, token, code })
    }
}

impl PlaceHolder for ByCode {
    const SECTION: &'static str = "code";

    fn find(parlor: &Parlor, code: &str) -> PageResult<Self> {
        let found = Self::of(parlor)?;
        if found.code.to_string() != code {
            return Err(RoomError::WrongCode.into());
        }
        Ok(found)
    }

    /// Empty, so that someone who has only the code learns no guest's name.
    fn places(&self, _asker: &Identity) -> PageResult<Vec<Place>> {
        Ok(Vec::new())
    }

    fn takes_new_devices(&self) -> bool {
        true
    }

    fn question_about_new(&self, name: &Name) -> Text {
        t!(site_asks_to_join, name)
    }

    fn who_agrees(&self) -> Text {
        t!(site_host_agrees)
    }

    fn may_agree(&self, you: OwnerId, _: &Wanted) -> PageResult<bool> {
        Ok(you == OwnerId::HOST)
    }

    fn hand_over(&self, wanted: &Wanted, asker: &Identity) -> PageResult<()> {
        let Wanted::New(name) = wanted else {
            return Err(RoomError::NoSuchGuest.into());
        };
        match self.open.let_in(name.clone(), None, asker.owner) {
            // If the name is taken, they reach the join page, where they can pick another or take
            // their old place.
            Ok(_) | Err(RoomError::NameTaken(_)) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    fn page(&self) -> String {
        night::path(&self.token)
    }
}
