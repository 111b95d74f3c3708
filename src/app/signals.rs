//! Locking an invitation for one change at a time, and notifying its open pages.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::token::InviteToken;

/// Holds none of the invitation's data, which is read from the store each time.
#[derive(Default)]
pub struct InvitationSignal {
    pub turn: Mutex<()>,
    pub changed: watch::Sender<usize>,
}

#[derive(Default)]
pub struct InvitationSignals(Mutex<HashMap<InviteToken, Weak<InvitationSignal>>>);

impl InvitationSignals {
    pub fn of(&self, token: &InviteToken) -> Arc<InvitationSignal> {
        let mut signals = self.0.lock();
        if let Some(signal) = signals.get(token).and_then(Weak::upgrade) {
            return signal;
        }
        if signals.len() == signals.capacity() {
            signals.retain(|_, signal| signal.strong_count() > 0);
            let kept = signals.len();
            signals.reserve(kept);
        }
        let signal = Arc::default();
        signals.insert(token.clone(), Arc::downgrade(&signal));
        signal
    }
}
