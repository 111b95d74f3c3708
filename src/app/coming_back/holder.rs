//! The trait for anything that has places which a new device can ask for.

use super::requests::Wanted;
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::html::PageResult;
use crate::record::Name;
use crate::token::OwnerId;
use crate::words::{Text, t};

/// A seat, or someone's data.
pub struct Place {
    /// Unique among its holder's places.
    pub key: String,
    pub name: Text,
}

/// A room, an invitation or an owner's data. Every method may block on locks and the disk.
pub trait PlaceHolder: Sized + Send + 'static {
    /// Its link is `/SECTION/TOKEN`. Anyone who has the link may ask.
    const SECTION: &'static str;

    fn find(parlor: &Parlor, token: &str) -> PageResult<Self>;

    /// The places that `asker` may ask for.
    fn places(&self, asker: &Identity) -> PageResult<Vec<Place>>;

    /// Whether a device with no place here may ask for a new one.
    fn takes_new_devices(&self) -> bool {
        false
    }

    /// A warning to show the asker before they choose.
    fn note_for(&self, _asker: &Identity) -> PageResult<Option<Text>> {
        Ok(None)
    }

    /// The question shown to whoever can approve the request.
    fn question(&self, place: Place) -> Text {
        t!(back_asks_for_place, name = place.name)
    }

    /// The same question, for a device that asks for a new place.
    fn question_about_new(&self, name: &Name) -> Text {
        t!(back_asks_as_new, name)
    }

    /// A sentence that tells the asker who must approve, and where.
    fn who_agrees(&self) -> Text;

    fn may_agree(&self, you: OwnerId, wanted: &Wanted) -> PageResult<bool>;

    fn hand_over(&self, wanted: &Wanted, asker: &Identity) -> PageResult<()>;

    /// Where the asker goes once it is allowed, or if it gives up.
    fn page(&self) -> String;
}

impl Wanted {
    /// The question shown to whoever can approve it. `None` if the place no longer exists.
    pub(super) fn question(
        &self,
        holder: &impl PlaceHolder,
        asker: &Identity,
    ) -> PageResult<Option<Text>> {
        Ok(match self {
            Self::Place(key) => {
                let place = holder.places(asker)?.into_iter().find(|it| it.key == *key);
                place.map(|it| holder.question(it))
            }
            Self::New(name) => holder
                .takes_new_devices()
                .then(|| holder.question_about_new(name)),
        })
    }
}
