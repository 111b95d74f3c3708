//! The addresses that a screen shows or posts to.

#[derive(Clone)]
pub struct RoomLinks {
    /// `/room/TOKEN`, under which its forms post.
    pub base: String,
    /// The whole link for the QR code.
    pub join: String,
    /// Where the short code is typed, like `192.168.1.5:7447`.
    pub bare: String,
    /// The whole link for a screen that can only watch.
    pub watch: String,
}

impl RoomLinks {
    pub(super) fn to(&self, route: &str) -> String {
        format!("{}/{route}", self.base)
    }
}
