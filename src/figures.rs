//! Numbers as people read them.

/// `1,250,000`.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}
