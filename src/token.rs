//! Unguessable IDs and secrets for games, rooms and seats. They never come from `--seed`.

use rand::seq::IndexedRandom;

/// Digits and the letters that are not mistaken for them.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// At five bits each, a hundred bits.
const LENGTH: usize = 20;

/// From a cryptographic generator that the operating system seeds.
pub fn random_letters() -> String {
    let mut rng = rand::rng();
    let letters = (0..LENGTH).filter_map(|_| ALPHABET.choose(&mut rng));
    letters.map(|&letter| char::from(letter)).collect()
}

macro_rules! token {
    ($(#[$about:meta])* $name:ident) => {
        $(#[$about])*
        #[derive(Clone, Debug, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        impl $name {
            pub fn fresh() -> Self {
                Self(random_letters())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        /// Compares in constant time.
        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                subtle::ConstantTimeEq::ct_eq(self.0.as_bytes(), other.0.as_bytes()).into()
            }
        }

        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.0.hash(state);
            }
        }

        /// Wraps text from a request or the store, without checking that it is a valid token.
        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&self.0)
            }
        }
    };
}

token! {
    /// Names a saved game.
    GameId
}
token! {
    /// Lets a program play one seat through the JSON routes.
    SeatToken
}
token! {
    /// The secret in a room's link.
    RoomToken
}
token! {
    /// The secret in the link that can only watch a room.
    WatchToken
}
token! {
    /// Identifies a game night in the history. It is not a secret and grants no access.
    NightId
}
token! {
    /// The secret in a visitor's cookie. Whoever has it is that owner.
    OwnerSecret
}
token! {
    /// The secret in an invitation's link.
    InviteToken
}
token! {
    /// Names one of an owner's decks of photos.
    DeckId
}
token! {
    /// The secret in a photo's address.
    PhotoId
}

/// A guest's ID in a room, which is independent of their name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct GuestId(pub u32);

impl std::fmt::Display for GuestId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl RoomToken {
    /// A hash of the token, so the link can find the game night's scores but the scores do not
    /// reveal the link.
    pub fn night(&self) -> NightId {
        let hash = <sha2::Sha256 as sha2::Digest>::digest(&self.0);
        let letter = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
        NightId(hash[..LENGTH].iter().map(letter).collect())
    }

    /// An ID for a device that is specific to this room. It reveals neither the link nor the device.
    pub fn mark(&self, device: OwnerId) -> String {
        let hash = <sha2::Sha256 as sha2::Digest>::digest([self.0.as_bytes(), &device.0].concat());
        data_encoding::HEXLOWER.encode(&hash[..16])
    }
}

/// Identifies an owner. It is a hash of the owner's secret, so the database holds no secrets, and a
/// visitor can be recognized without a row in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct OwnerId([u8; 16]);

impl OwnerId {
    /// The owner of what the terminal saves, and of all that was saved before there were owners.
    pub const HOST: Self = Self([0; 16]);

    /// The paired owner that holds this owner's games during a restore. No secret hashes to it.
    pub fn staging(self) -> Self {
        Self(self.0.map(|byte| !byte))
    }

    pub fn from_hex(text: &str) -> Option<Self> {
        let bytes = data_encoding::HEXLOWER_PERMISSIVE.decode(text.as_bytes());
        bytes.ok()?.try_into().ok().map(Self)
    }

    pub fn to_hex(self) -> String {
        data_encoding::HEXLOWER.encode(&self.0)
    }
}

fn is_token(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|it| ALPHABET.contains(&it))
}

impl DeckId {
    /// `None` unless `text` has the form of a generated token.
    pub fn offered(text: &str) -> Option<Self> {
        is_token(text).then(|| text.into())
    }
}

impl OwnerSecret {
    /// `None` unless `text` has the form of a generated token, so that nobody picks an easy one.
    pub fn offered(text: &str) -> Option<Self> {
        is_token(text).then(|| text.into())
    }

    pub fn owner(&self) -> OwnerId {
        let hash = <sha2::Sha256 as sha2::Digest>::digest(&self.0);
        OwnerId(std::array::from_fn(|index| hash[index]))
    }
}

impl rusqlite::ToSql for OwnerId {
    fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl rusqlite::types::FromSql for OwnerId {
    fn column_result(value: rusqlite::types::ValueRef) -> rusqlite::types::FromSqlResult<Self> {
        <[u8; 16]>::column_result(value).map(Self)
    }
}
