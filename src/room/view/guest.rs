//! People, as every screen knows them.

use serde::{Deserialize, Serialize};

use crate::record::Name;
use crate::room::member_id::MemberId;
use crate::room::piece::Piece;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub id: MemberId,
    pub name: Name,
    pub piece: Piece,
    /// They have left, timed out twice, or have no page open.
    #[serde(skip)]
    pub is_away: bool,
}

/// For someone who has the link and has not joined.
#[derive(Clone, Debug, PartialEq)]
pub struct DoorView {
    /// Those who are or were here, any of whom this may be on another device.
    pub known: Vec<Guest>,
    /// Who this device has asked to be, until the host answers.
    pub asked_to_be: Option<Guest>,
    /// A piece that nobody has.
    pub free_piece: Piece,
}
