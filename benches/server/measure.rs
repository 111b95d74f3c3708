//! Measurement helpers. Memory and processor time come from `/proc`, so they need Linux.

use std::io;
use std::time::Duration;

use parlor_test_client::{Server, between};
use tempfile::TempDir;

/// Creates a folder on the project's disk, because the system's temporary folder may be in memory.
pub fn folder() -> io::Result<TempDir> {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))
}

/// Reads the server's resident memory: `VmRSS` for the current amount, or `VmHWM` for the peak.
pub fn memory(server: &Server, field: &str) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()));
    status.map_or("unknown".into(), |status| {
        let kibibytes = between(&status, &format!("{field}:"), "kB").trim();
        format!("{:.1} MB", kibibytes.parse::<f64>().unwrap() * 1024e-6)
    })
}

/// The processor time that the server has used. Other running programs barely affect it.
pub fn processor_time(server: &Server) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.process.id())).ok()?;
    let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let ticks: Option<u32> = user_and_system.map(|ticks| ticks.parse::<u32>().ok()).sum();
    Some(TICK * ticks?)
}

/// The smallest figure that is at least as large as `share` percent of `figures`.
pub fn percentile<T: Ord + Copy>(figures: &mut [T], share: usize) -> T {
    figures.sort_unstable();
    figures[(figures.len() * share).div_ceil(100) - 1]
}
