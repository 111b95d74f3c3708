//! How long to wait, in words.

use std::time::Duration;

use super::messages::t;
use super::text::Text;

/// Rounded up, so that whoever waits this long has waited enough.
pub fn wait_in_words(wait: Duration) -> Text {
    match wait.as_secs() + u64::from(wait.subsec_nanos() > 0) {
        seconds @ ..120 => t!(server_wait_seconds, count = seconds),
        seconds => t!(server_wait_minutes, count = seconds.div_ceil(60)),
    }
}
