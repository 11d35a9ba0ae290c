//! CPU affinity and per-thread scheduler statistics. Only Linux provides them.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "unsupported.rs")]
mod system;

pub(crate) use system::{Cores, Thread};

use crate::units::Seconds;

/// Cumulative statistics of one thread.
#[derive(Clone, Copy)]
pub(crate) struct ThreadCounters {
    cpu_time: Seconds,
    run_queue_time: Seconds,
    voluntary_switches: u64,
    thread_count: u64,
}

/// What a worker's main thread did between a request and its response.
#[derive(Clone, Copy, Debug, Default)]
pub struct ThreadUsage {
    /// Time spent running.
    pub cpu_time: Seconds,
    /// Time spent ready to run while another thread held the core.
    pub run_queue_time: Seconds,
    /// It waited for a clock, input, a thread or a process.
    pub has_blocked: bool,
    /// The process has more threads than before.
    pub has_started_threads: bool,
}

impl ThreadCounters {
    /// The usage since `earlier`.
    pub(crate) fn subtract(self, earlier: ThreadCounters) -> ThreadUsage {
        ThreadUsage {
            cpu_time: self.cpu_time - earlier.cpu_time,
            run_queue_time: self.run_queue_time - earlier.run_queue_time,
            // A worker always blocks once, to wait for the next request.
            has_blocked: self.voluntary_switches > earlier.voluntary_switches + 1,
            has_started_threads: self.thread_count > earlier.thread_count,
        }
    }
}
