//! Charging searches to visitors, and keeping analysis out of the way of moves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::account::{Account, Accounts, SolverTime};
use crate::platform::{SearchMeter, SearchPurpose};

fn solver_time(account: &Account, purpose: SearchPurpose) -> &SolverTime {
    match purpose {
        SearchPurpose::Move => &account.moves,
        SearchPurpose::Analysis => &account.analysis,
    }
}

impl SearchMeter for Accounts {
    fn turn(&self, purpose: SearchPurpose) -> Arc<Semaphore> {
        solver_time(&self.visitor, purpose).turn.clone()
    }

    fn required_wait(&self, purpose: SearchPurpose) -> Option<Duration> {
        self.wait(|it| &solver_time(it, purpose).milliseconds)
    }

    fn run(&self, purpose: SearchPurpose, search: &mut (dyn FnMut() + Send)) {
        let started = Instant::now();
        match purpose {
            SearchPurpose::Move => search(),
            SearchPurpose::Analysis => at_lowest_priority(search),
        }
        let spent = started.elapsed().as_secs_f64() * 1e3;
        self.spend(|it| &solver_time(it, purpose).milliseconds, spent);
    }
}

/// On a thread of its own, since one that has lowered its priority may not raise it again.
#[cfg(target_os = "linux")]
fn at_lowest_priority(search: &mut (dyn FnMut() + Send)) {
    let language = crate::words::Language::current();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let _ = thread_priority::ThreadPriority::Min.set_for_current();
            language.speak(search);
        });
    });
}

#[cfg(not(target_os = "linux"))]
fn at_lowest_priority(search: &mut (dyn FnMut() + Send)) {
    search();
}
